"""The day that someone types with a result, in a time zone that the bot does not know."""

from datetime import UTC, date, datetime

import pytest

from core.darts.records.dates import read_day
from core.errors import InputError

TUESDAY_MORNING = datetime(2026, 1, 20, 8, tzinfo=UTC).timestamp()
TUESDAY_EVENING = datetime(2026, 1, 20, 20, tzinfo=UTC).timestamp()  # Wednesday in Auckland


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("5 jan", ["2026-01-05"]),
        ("28/12", ["2025-12-28"]),
        ("21 jan", ["2025-01-21"]),
        ("monday", ["2026-01-19"]),
        ("wednesday", ["2026-01-14"]),
        ("last Tuesday", ["2026-01-13"]),
        ("tuesday", ["2026-01-13", "2026-01-20"]),  # it is still Monday in Hawaii
        ("last Monday", ["2026-01-12", "2026-01-19"]),
        ("2025-03-04", ["2025-03-04"]),
        ("3/4/25", ["2025-04-03", "2025-03-04"]),
        ("3/1", ["2026-01-03", "2025-03-01"]),
        ("3/1/2026", ["2026-01-03"]),
    ],
)
def test_a_typed_day(text, days):
    assert list(map(str, read_day(text, TUESDAY_MORNING))) == days


@pytest.mark.parametrize("text", ["2026-01-21", "21 January", "21/1"])
def test_a_day_that_has_begun_anywhere_has_come(text):
    assert read_day(text, TUESDAY_EVENING) == [date(2026, 1, 21)]


def test_a_weekday_that_has_begun_only_in_the_east_has_two_readings():
    assert read_day("wed", TUESDAY_EVENING) == [date(2026, 1, 14), date(2026, 1, 21)]
    assert read_day("tue", TUESDAY_EVENING) == [date(2026, 1, 20)]


@pytest.mark.parametrize(("text", "cause"), [("2026-01-21", "future"), ("x", "not a date")])
def test_a_typed_day_that_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read_day(text, TUESDAY_MORNING)
