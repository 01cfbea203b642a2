"""Reading the day on which a match was played, as people and spreadsheets write it."""

import re
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import lru_cache
from typing import Literal, get_args

from dateutil import parser

from core.darts.records.periods import day_of
from core.errors import InputError
from core.text import clean, quoted

Order = Literal["day-first", "month-first", "year-first"]
ORDERS: tuple[Order, ...] = get_args(Order)
EXAMPLE = "2026-01-31"

_FIGURES = re.compile(r"(?:[^\W\d]+[., ]+)?(\d\d?)([-/. ]+)(\d\d?)(?:[-/. ]+(\d{4}|\d\d))?\.?")
_TIME = re.compile(r"(,? (at )?|(?<=\d)T)\d\d?:\d\d(?!.* \d{4}$).*", re.IGNORECASE)
_WEEKDAY = re.compile(r"^(tues|weds|thurs?|w/c)[., ]+", re.IGNORECASE)  # dateutil knows the rest
_SPREADSHEET_DAY = re.compile(r"([3-6]\d{4})(?:[.,]\d+)?")
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_LONGEST = 60
_FIRST_YEAR = 1970
_LEAP_YEARS = 2000, 2004
_FIRST_ZONE_SECONDS = 14 * 3600
"""How far the earliest time zone is ahead of UTC."""
_LAST_ZONE_SECONDS = 11 * 3600


def latest_day(now: float) -> date:
    """Return the latest day that has begun anywhere, since Discord gives no user's time zone."""
    return day_of(now + _FIRST_ZONE_SECONDS)


def read_day(text: str, now: float) -> list[date]:
    """Return each day that a typed date may mean, unless it is still to come."""
    text = clean(text, example=EXAMPLE).casefold()
    today, latest = day_of(now), latest_day(now)
    if (weekday := parser.parserinfo().weekday(text.removeprefix("last "))) is not None:
        todays = day_of(now - _LAST_ZONE_SECONDS), today, latest
        ends = (day - timedelta(text.startswith("last ")) for day in todays)
        return sorted({day - timedelta((day.weekday() - weekday) % 7) for day in ends})
    days = [day for day in dict.fromkeys(readings(text, latest).values()) if day <= latest]
    if not days:
        raise InputError(f"{quoted(text)} is in the future.", today.isoformat())
    return days


def readings(text: str, latest: date) -> dict[Order, date]:
    """Return the date in each order that fits the text. With no year, it is the latest such day."""
    return _readings(_WEEKDAY.sub("", _TIME.sub("", text[:_LONGEST])), latest)


def lacks_year(text: str) -> bool:
    one, other = (readings(text, date(year, 12, 31)) for year in _LEAP_YEARS)
    return one != other


@lru_cache(maxsize=4096)  # a long file repeats its dates, and parsing one is slow
def _readings(text: str, latest: date) -> dict[Order, date]:
    if serial := _SPREADSHEET_DAY.fullmatch(text):
        return dict.fromkeys(ORDERS, _SPREADSHEET_EPOCH + timedelta(int(serial[1])))
    if figures := _FIGURES.fullmatch(text):
        one, separator, two, year = figures.groups()
        parts = {"day-first": (year, two, one), "month-first": (year, one, two)}
        if separator == "-" and len(text) == len("26-10-14"):
            parts["year-first"] = one, two, year
        days = {order: _day(*parts[order], latest) for order in ORDERS if order in parts}
    else:
        days = dict.fromkeys(ORDERS, _day(*_parse(text), latest))
    if not (found := {order: day for order, day in days.items() if day}):
        raise InputError(f"{quoted(text)} is not a date.", EXAMPLE)
    return found


def _parse(text: str) -> tuple[int | None, int, int]:
    """Return the year, if there is one, the month and the day."""
    # dateutil fills in what is missing from a default, so two defaults show whether anything is.
    defaults = datetime(_LEAP_YEARS[0], 1, 1), datetime(_LEAP_YEARS[1], 3, 3)
    try:
        one, other = (parser.parse(text, default=each, ignoretz=True) for each in defaults)
    except (ValueError, ArithmeticError) as error:
        raise InputError(f"{quoted(text)} is not a date.", EXAMPLE) from error
    if (one.month, one.day) != (other.month, other.day):
        raise InputError(f"The date {quoted(text)} needs a day and a month.", EXAMPLE)
    if one.year < _FIRST_YEAR:
        raise InputError(f"The date {quoted(text)} is before {_FIRST_YEAR}.", EXAMPLE)
    return one.year if one.year == other.year else None, one.month, one.day


def _day(year: str | int | None, month: str | int, day: str | int, latest: date) -> date | None:
    """Return the date, or None if there is no such day."""
    if year is None:
        years = range(latest.year, latest.year - 5, -1)  # back to a leap year
        return next((d for y in years if (d := _day(y, month, day, latest)) and d <= latest), None)
    with suppress(ValueError):
        in_full = parser.parserinfo().convertyear(int(year))
        return date(in_full, int(month), int(day)) if in_full >= _FIRST_YEAR else None
    return None
