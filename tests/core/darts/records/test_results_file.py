import csv
import io
import pickle
from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core import names
from core.darts.files.results_file import (
    MAX_BYTES,
    MAX_ROWS,
    FileResult,
    read_results,
    write_results,
)
from core.darts.records.dates import AmbiguousDate
from core.darts.results import read_score
from core.errors import InputError

CLEAN = "Date,Player 1,Player 2,Score\n2026-01-05,Åse,Bo,3-1\n2026-01-19,Bo,Zoë,2-2\n"
MATCHES = [((("Åse",), ("Bo",)), (3, 1), 0), ((("Bo",), ("Zoë",)), (2, 2), None)]
DAYS = [date(2026, 1, 5), date(2026, 1, 19)]


def read(text, **options):
    return read_results(text.encode(), **options)


def matches(file):
    return [(each.sides, each.legs, each.winner) for each in file.results]


def refusal(text):
    with pytest.raises(InputError) as caught:
        read(text)
    return pickle.loads(pickle.dumps(caught.value)).cause


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("delimiter", [",", ";", "\t", ", "])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_every_way_of_saving_reads_alike(encoding, delimiter, newline):
    text = CLEAN.replace(",", delimiter).replace("\n", newline).replace("Date", '"Date"')
    file = read_results(text.encode(encoding))
    assert (matches(file), file.notes) == (MATCHES, [])
    assert [(each.played, each.row) for each in file.results] == [(DAYS[0], 2), (DAYS[1], 3)]


def test_titles_empty_rows_repeated_headers_and_totals_are_passed_over():
    file = read(
        "sep=;\nThe Crown, autumn, 2026;;\n\nHOME;AWAY;RESULT\n;;\nÅse;Bo;3-1\n\n"
        "HOME;AWAY;RESULT\nBo;Zoë;2-2\nTotal;;5-3\n"
    )
    assert (matches(file), file.notes) == (MATCHES, [])
    assert [(each.row, each.played) for each in file.results] == [(6, None), (9, None)]


@pytest.mark.parametrize(
    "sides",
    [
        *("player 1,player 2", "PLAYER A,PLAYER B", "Home,Away", "Home team,Away team"),
        *("Team1,Team2", "team_a,team_b", "side_1,side_2", "HomePlayer,AwayPlayer", "P1,P2"),
        *(
            "Player,Opponent",
            "Player,Player",
            "Player One,Player Two",
            "Player 1 name,Player 2 name",
        ),
    ],
)
def test_the_usual_headers_for_the_sides(sides):
    assert matches(read(CLEAN.replace("Player 1,Player 2", sides))) == MATCHES


@pytest.mark.parametrize(
    "legs",
    [
        *("Legs 1,Legs 2", "legs_a,legs_b", "Home legs,Away legs", "HomeScore,AwayScore", "H,A"),
        *("Player 1 legs,Player 2 legs", "Score,Score", "Home,Away", "For,Against", "Score,", ","),
    ],
)
def test_the_score_in_two_columns(legs):
    text = f"Week,Home,Away,{legs},Board,Notes\n1,Åse,Bo,3,1,1,close\n2,Bo,Zoë,2.0,2,1,\n"
    assert matches(read(text)) == MATCHES


def test_legs_go_by_their_headers_and_a_guess_is_noted():
    text = "Away legs,Away,Points 1,Points 2,Home,Home legs\n1,Bo,2,0,Åse,3\n2,Zoë,1,1,Bo,2\n"
    assert matches(read(text)) == MATCHES
    file = read("Home,x,y,Away\nÅse,3,1,Bo\nBo,2,2,Zoë\n")
    assert matches(file) == MATCHES
    assert file.notes == ["The legs were read from “x” for “Home” and “y” for “Away”."]


@pytest.mark.parametrize("header", ["Score", "How it went", "", "Match", "Played"])
@pytest.mark.parametrize("dash", ["-", " - ", "–", ":"])
def test_the_score_in_one_column_under_any_header(header, dash):
    text = f"Start,Home,{header},Away,Week\n19:30,Åse,3{dash}1,Bo,1\n20:15,Bo,2{dash}2,Zoë,2\n"
    assert matches(read(text)) == MATCHES


@pytest.mark.parametrize(
    ("header", "score"), [("Away,Home,Score", "Score"), ("Home,Away,Game", "Game")]
)
def test_a_doubtful_column_of_scores_is_noted(header, score):
    file = read(f"{header}\nAnn,Bo,3-1")
    assert file.notes == [f"Scores were read from “{score}”, with “Home” first."]
    assert file.results[0].game is None


@pytest.mark.parametrize("header", ["Date", "Night"])
@pytest.mark.parametrize(
    "spelling",
    [
        *("%Y-%m-%d", "%Y/%m/%d", "%d/%m/%Y", "%m/%d/%Y", "%d.%m.%y", "%m-%d-%y", "%d-%b-%y"),
        *("%d %B %Y", "%b %d, %Y", "%A %d %B %Y", "%a %d/%m/%Y", "%A, %B %d, %Y", "%B %dth %Y"),
        *("%d/%m/%Y 19:30", "%m/%d/%Y 7:30:00 PM", "%Y-%m-%dT23:30:00+01:00"),
    ],
)
def test_the_usual_date_spellings(header, spelling):
    text = CLEAN.replace("Date", header)
    for day in DAYS:
        text = text.replace(str(day), f'"{day:{spelling}}"')
    assert [each.played for each in read(text).results] == DAYS


def test_a_date_may_be_a_spreadsheets_day_number_or_be_missing():
    text = CLEAN.replace("2026-01-05", "46027").replace("2026-01-19", "")
    assert [each.played for each in read(text).results] == [DAYS[0], None]


def test_day_or_month_first_is_asked_when_no_row_settles_it():
    text = "Date,Home,Away,Score\n01/01/2026,Ann,Bo,3-1\n03/04/2026,Ann,Bo,3-1\n"
    with pytest.raises(AmbiguousDate, match=r"Row 3: “03/04/2026” could be 3 April or 4 March"):
        read(text)
    assert read(text, day_first=False).results[1].played == date(2026, 3, 4)
    assert read(f"{text}25/04/2026,Ann,Bo,\n").results[1].played == date(2026, 4, 3)
    mixed = f"{text}25/04/2026,Ann,Bo,3-1\n04/26/2026,Ann,Bo,3-1\n"
    assert refusal(mixed) == "Row 4 has the day first, but row 5 has the month first."


@pytest.mark.parametrize("header", ["Score", "How it went"])
@pytest.mark.parametrize(
    "spoilt", ["03-Jan", "1-Mar", "Mar-01", "03.jan", "03/01/2026", "2026-03-01"]
)
def test_a_score_that_became_a_date_is_named(header, spoilt):
    for other in "3-0", spoilt:
        text = CLEAN.replace("Score", header).replace("3-1", spoilt).replace("2-2", other)
        assert refusal(text).startswith("Row 2: The spreadsheet has turned the score into a date")


@pytest.mark.parametrize("score", ["", "-", "v", "postponed"])
def test_a_fixture_is_skipped_with_a_note(score):
    file = read(f"{CLEAN}TBC,Åse,Zoë,{score}\n")
    assert (matches(file), file.notes) == (MATCHES, ["Skipped 1 row with no score: row 4."])


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (",Ann,,3-1", "A name is missing."),
        (",Ann,ANN,3-1", "“ann” is listed twice."),
        (",Ann,Bo,3", "“3” is not a score. Give the legs that each side won."),
        (",Ann,Bo,-3-1", "“-3-1” is not a score. Give the legs that each side won."),
        ("2026-02-30,Ann,Bo,3-1", "“2026-02-30” is not a date."),
        ("5 Jan,Ann,Bo,3-1", "The date “5 Jan” needs a day, a month and a year."),
        (',"Ann,Bo,3-1\n,Cy,Di,3-1', "A quotation mark is out of place."),
        (
            ",Lee, Ann,Bo,3-1",
            "The score is in the wrong column. Put a name with a comma in quotes.",
        ),
    ],
)
def test_a_bad_row_is_named_with_its_cause(row, cause):
    assert refusal(CLEAN + row) == f"Row 4: {cause}"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "No header row"),
        ("Ann,Bo,3-1", "No header row"),
        ("PK\3\4\0\0", "not a CSV file"),
        ("Home,Away,Week\nAnn,Bo,1", "No column holds the score"),
        ("Home,Away,x,y\nAnn,Bo,3-1,1-0", "“x” and “y” both hold scores"),
        ("Home,Away,Team 1,Score\nAnn,Bo,Crown,3-1", "“Home” and “Team 1” both name one side"),
        ("Home,Away,Legs 1,Legs 2\nAnn,Bo,3,", "Row 2: One side's legs are missing"),
        ("P1,P2,P3,P4,Score\nAnn,Bo,Cy,Di,3-1", "Put partners in one cell"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(text, cause):
    assert cause in refusal(text)


def test_the_limits():
    most = "Home,Away,Score\n" + "Ann,Bo,3-1\n\n" * MAX_ROWS
    assert len(read(most).results) == MAX_ROWS
    assert "10,000 rows" in refusal(most + "Ann,Bo,3-1")
    assert "1 MB" in refusal(CLEAN + " " * MAX_BYTES)


def test_only_a_plus_joins_partners():
    file = read("Home,Away,Score\nAnn+Bo,Cy + Di,3-1\nRose & Crown,C++,3-1\n'Arry,'007,3-1")
    assert [each.sides for each in file.results] == [
        (("Ann", "Bo"), ("Cy", "Di")),
        (("Rose & Crown",), ("C++",)),
        (("'Arry",), ("007",)),
    ]


def test_a_winner_column_settles_a_walkover():
    file = read("Home,Away,Score,Winner\nAnn,Bo,0-0,bo\nAnn,Bo,3-1,Ann\nAnn,Bo,0-0,\n")
    assert [each.winner for each in file.results] == [1, 0, None]
    assert [note[-6:] for note in file.notes] == ["row 2.", "row 4."]


def test_the_exported_columns_and_names_that_stay_text():
    sides = [(("=1+1",), ("007",)), (("@Ann", "Bo"), ("May 5",))]
    data = write_results(FileResult(each, (3, 1), 0, DAYS[0], "x01") for each in sides)
    assert list(csv.reader(io.StringIO(data.decode()))) == [
        ["\ufeffplayed", "side_1", "side_2", "legs_1", "legs_2", "game"],
        ["2026-01-05", "'=1+1", "'007", "3", "1", "x01"],
        ["2026-01-05", "'@Ann + Bo", "'May 5", "3", "1", "x01"],
    ]


NAMES = st.one_of(
    st.text("ab1+'\\ =,;\"é", min_size=1, max_size=6),
    st.text(min_size=1, max_size=8),
    st.sampled_from(["Total", "draw", "side_1", "side_2", "3-1", "Home", "Away", "2026-01-05"]),
).map(names.tidy)


@st.composite
def results(draw):
    players = draw(st.lists(NAMES.filter(names.fold), min_size=2, max_size=6, unique_by=names.fold))
    count = draw(st.integers(2, len(players)))
    return FileResult(
        tuple(tuple(players[side::count]) for side in range(count)),
        tuple(draw(st.integers(0, 3)) for _ in range(count)),
        draw(st.none() | st.integers(0, count - 1)),
        draw(st.none() | st.dates(date(1990, 1, 1), date(2060, 1, 1))),
        draw(st.sampled_from([None, "x01", "cricket", "121"])),
    )


@settings(max_examples=200)
@given(st.lists(results(), max_size=4))
def test_an_exported_file_imports_unchanged(exported):
    file = read_results(write_results(exported))
    assert [each._replace(row=0) for each in file.results] == exported


@settings(max_examples=200)
@given(st.integers(0, len(CLEAN)), st.binary(max_size=4) | st.text('09-/:,"\r\n e').map(str.encode))
def test_a_damaged_file_is_read_or_refused_but_never_crashes(place, damage):
    with suppress(InputError):
        file = read_results(CLEAN[:place].encode() + damage + CLEAN[place:].encode())
        assert all(len(each.sides) == len(each.legs) for each in file.results)


@pytest.mark.parametrize("text", ["3-1", " 3 – 1 ", "3:1", "3 1", "3 to 1", "３-１"])
def test_a_typed_score(text):
    assert read_score(text) == (3, 1)


@pytest.mark.parametrize(
    "text",
    [
        "Away,Score,Home,Score\nBo,1,Åse,3",
        "Player,Opponent,Against,For\nÅse,Bo,1,3",
        "Player,Opponent,Legs against,Legs for\nÅse,Bo,1,3",
        "Home,Away,Score,Home won,Away won\nÅse,Bo,3-1,1,0",
        "Home,Away,Score,,Name,Played,Won,Lost\nÅse,Bo,3-1,,Åse,1,1,0",
    ],
)
def test_each_side_gets_its_own_legs_whatever_else_the_sheet_counts(text):
    assert matches(read(text)) == MATCHES[:1]


def test_the_date_played_comes_before_a_scheduled_one():
    file = read("Scheduled date,Date played,Home,Away,Score\n2026-01-01,2026-01-05,Åse,Bo,3-1")
    assert file.results[0].played == DAYS[0]
