"""Reading the day on which a match was played, as people and spreadsheets write it."""

import re
from datetime import date, datetime, timedelta
from functools import lru_cache

from dateutil import parser

from core.darts.records.periods import day_of
from core.errors import InputError
from core.text import clean, quoted

EXAMPLE = "2026-01-31"

_DAY_AND_MONTH = re.compile(r"(?:[^\W\d]+[., ]+)?(\d\d?)[-/. ]+(\d\d?)(?:[-/. ]+\d+\b(?!:)|\.?$)")
_SPREADSHEET_DAY = re.compile(r"([3-6]\d{4})(?:[.,]\d+)?")
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_LONGEST = 60
_FIRST_YEAR = 1970
_FIRST_ZONE_SECONDS = 14 * 3600
"""How far the earliest time zone is ahead of UTC."""


class AmbiguousDate(InputError):
    """A date such as 03/04/2026. `readings` has it with the day first, then the month first."""

    readings: tuple[date, date]


def read_day(text: str, now: float) -> list[date]:
    """Return each day that a typed date may mean. Without a year, it is the latest such day.

    Discord does not give the user's time zone, so a day has come once it has begun anywhere.
    """
    text = clean(text, example=EXAMPLE).casefold()
    today, latest = day_of(now), day_of(now + _FIRST_ZONE_SECONDS)
    if text in ("today", "yesterday"):
        return [today - timedelta(text == "yesterday")]
    if (weekday := parser.parserinfo().weekday(text.removeprefix("last "))) is not None:
        if text.startswith("last "):
            return [today - timedelta((today.weekday() - weekday) % 7 or 7)]
        return sorted({day - timedelta((day.weekday() - weekday) % 7) for day in (today, latest)})
    days = []
    for day_first in (True, False) if (shown := shows_day_first(text)) is None else (shown,):
        day = read_date(text, day_first, latest.year)
        if day > latest and (day.month, day.day) != (2, 29):
            day = read_date(text, day_first, latest.year - 1)
        if day <= latest and day not in days:
            days.append(day)
    if not days:
        raise InputError(f"{quoted(text)} is in the future.", today.isoformat())
    return days


def shows_day_first(text: str) -> bool | None:
    """Return whether a date in figures has its day first, or None if it does not show."""
    figures = _DAY_AND_MONTH.match(text)
    if not figures or (int(figures[1]) > 12) == (int(figures[2]) > 12):
        return None
    return int(figures[1]) > 12


@lru_cache(maxsize=1024)  # a long file repeats its dates, and parsing one is slow
def read_date(text: str, day_first: bool | None, year: int | None = None) -> date:
    """Return the date in `text`, which must give its year unless `year` does."""
    if serial := _SPREADSHEET_DAY.fullmatch(text):
        return _SPREADSHEET_EPOCH + timedelta(int(serial[1]))
    if not _DAY_AND_MONTH.match(text):
        return _parse(text, False, year)
    if day_first is not None:
        return _parse(text, day_first, year)
    one, other = _parse(text, True, year), _parse(text, False, year)
    if one != other:
        cause = f"{quoted(text)} could be {one.day} {one:%B} or {other.day} {other:%B}."
        error = AmbiguousDate(f"{cause} Is the day or the month first?", one.isoformat())
        error.readings = one, other
        raise error
    return one


def _parse(text: str, day_first: bool, year: int | None) -> date:
    # dateutil fills in what is missing from a default, so two defaults show whether anything is.
    defaults = datetime(year or 2000, 1, 1), datetime(year or 2004, 3, 3)
    try:
        one, other = (
            parser.parse(text[:_LONGEST], default=default, dayfirst=day_first, ignoretz=True).date()
            for default in defaults
        )
    except (ValueError, ArithmeticError) as error:
        raise InputError(f"{quoted(text)} is not a date.", EXAMPLE) from error
    if one != other or one.year < _FIRST_YEAR:
        raise InputError(f"The date {quoted(text)} needs a day, a month and a year.", EXAMPLE)
    return one
