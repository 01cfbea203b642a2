import sys
from datetime import date, datetime, time
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from core.errors import InputError
from tests.core.darts.files.test_reading import question, read, scores
from tests.support.workbooks import ods, xlsx

ROWS = [["Home", "Away", "Legs 1", "Legs 2"], ["Åse", "Bo", 3, 1]]


@pytest.mark.parametrize("data", [xlsx(Empty=[], Results=ROWS), ods(ROWS)], ids=["xlsx", "ods"])
def test_a_workbook_reads_as_its_text_does(data):
    assert scores(data) == ["Åse* 3-1 Bo"]


def test_dates_and_times_in_cells_are_read_and_rows_keep_their_numbers():
    rows = [
        [],
        [None, "Date", "Time", *ROWS[0]],
        [None, date(2026, 4, 3), time(20), *ROWS[1]],
        [None, datetime(2026, 3, 4, 19, 30), time(20), *ROWS[1]],
    ]
    results = read(xlsx(Results=rows)).results
    assert [(r.row, r.played) for r in results] == [(3, date(2026, 4, 3)), (4, date(2026, 3, 4))]


@pytest.mark.parametrize("spoilt", [date(2026, 1, 3), time(3, 1)])
def test_a_score_that_the_spreadsheet_took_for_a_date_or_a_time_is_named(spoilt):
    data = xlsx(Results=[["Home", "Away", "Score"], ["Ann", "Bo", spoilt]])
    assert "is a date or a time" in question(data).cause


def test_which_sheet_is_asked_if_several_hold_rows():
    data = xlsx(Table=[["Name", "Points"]], Empty=[], Results=ROWS)
    assert list(question(data).answers) == ["Table", "Results"]
    assert scores(data, sheet="Results") == ["Åse* 3-1 Bo"]


def test_a_small_file_that_unpacks_to_a_huge_one_is_refused():
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", bytes(2**27))
    with pytest.raises(InputError, match="unpacks to over 64 MB"):
        read(file.getvalue())


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap on memory")
@pytest.mark.parametrize(
    "data",
    [
        xlsx(Far={"A1": "Home", "CA1000000": "Away"}),
        ods([["x" * 1000]], repeat=900_000, across=100),
        ods([["x" * 1000]], repeat=400, across=100),
    ],
    ids=["a far cell", "repeated cells", "much text"],
)
def test_a_small_file_that_describes_a_huge_sheet_is_refused(data):
    assert len(data) < 10_000
    with pytest.raises(InputError, match="too large"):
        read(data)
