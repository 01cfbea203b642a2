import csv
import io
import pickle
from contextlib import suppress
from dataclasses import asdict
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core import names
from core.darts.files.choices import Choices, Question
from core.darts.files.export import write_results
from core.darts.files.reading import open_sheet, read_results
from core.darts.files.rows import FileResult
from core.darts.files.sheets import MAX_BYTES, MAX_ROWS
from core.darts.reported import Figures
from core.errors import InputError

CLEAN = "Date,Player 1,Player 2,Score\n2026-01-05,Åse,Bo,3-1\n2026-01-19,Bo,Zoë,2-2\n"
MATCHES = [((("Åse",), ("Bo",)), (3, 1), 0), ((("Bo",), ("Zoë",)), (2, 2), None)]
DAYS = [date(2026, 1, 5), date(2026, 1, 19)]


TODAY = date(2026, 12, 1)


def read(data, columns=None, **options):
    choices = Choices(columns=columns or {}, **options)
    data = data if isinstance(data, bytes) else data.encode()
    return read_results(open_sheet(data, choices), choices, TODAY)


def question(data, **options):
    with pytest.raises(Question) as caught:
        read(data, **options)
    return caught.value


def scores(data, **options):
    """Write each result as "Ann 3-1 Bo", with a star on the winner."""
    lines = []
    for result in read(data, **options).results:
        one, other = ("+".join(s) + "*" * (n == result.winner) for n, s in enumerate(result.sides))
        legs = "w/o" if result.walkover else "{}-{}".format(*result.legs)
        lines.append(f"{one} {legs} {other}")
    return lines


def matches(file):
    return [(each.sides, each.legs, each.winner) for each in file.results]


def refusal(text):
    with pytest.raises(InputError) as caught:
        read(text)
    return pickle.loads(pickle.dumps(caught.value)).cause


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("delimiter", [",", ";", "\t", ", "])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_every_way_of_saving_reads_alike(encoding, delimiter, newline):
    text = CLEAN.replace(",", delimiter).replace("\n", newline).replace("Date", '"Date"')
    file = read(text.encode(encoding))
    assert (matches(file), file.notes) == (MATCHES, [])
    assert [(each.played, each.row) for each in file.results] == [(DAYS[0], 2), (DAYS[1], 3)]


def test_titles_empty_rows_repeated_headers_and_totals_are_passed_over():
    file = read(
        "sep=;\nThe Crown, autumn, 2026;;\n\nHOME;AWAY;RESULT\n;;\nÅse;Bo;3-1\n\n"
        "HOME;AWAY;RESULT\nBo;Zoë;2-2\nTotal;;5-3\n"
    )
    assert matches(file) == MATCHES
    assert file.notes == [
        "Skipped 1 row with the header again: row 8.",
        "Skipped 1 row with no names: row 10.",
    ]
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
        *("Legs 1,Legs 2", "legs_a,legs_b", "Home legs,Away legs", "HomeScore,AwayScore"),
        *(
            "Player 1 legs,Player 2 legs",
            "Score,Score",
            "For,Against",
            "Legs won,Legs lost",
            "Score,Score2",
        ),
    ],
)
def test_the_score_in_two_columns(legs):
    text = f"Week,Home,Away,{legs},Board,Notes\n1,Åse,Bo,3,1,1,close\n2,Bo,Zoë,2.0,2,1,\n"
    assert matches(read(text)) == MATCHES


def test_legs_go_by_their_headers():
    text = "Away legs,Away,Points 1,Points 2,Home,Home legs\n1,Bo,2,0,Åse,3\n2,Zoë,1,1,Bo,2\n"
    assert matches(read(text)) == MATCHES


@pytest.mark.parametrize("dash", ["-", " - ", "–", ":"])
def test_the_score_in_one_column(dash):
    text = f"Start,Home,Result,Away,Week\n19:30,Åse,3{dash}1,Bo,1\n20:15,Bo,2{dash}2,Zoë,2\n"
    assert matches(read(text)) == MATCHES


@pytest.mark.parametrize(
    "spelling",
    [
        *(
            "%Y-%m-%d",
            "%Y/%m/%d",
            "%d/%m/%Y",
            "%m/%d/%Y",
            "%d.%m.%y",
            "%m-%d-%Y",
            "%d/%m",
            "%d %b",
            "%d-%b-%y",
        ),
        *("%d %B %Y", "%b %d, %Y", "%A %d %B %Y", "%a %d/%m/%Y", "%A, %B %d, %Y", "%B %dth %Y"),
        *("%d/%m/%Y 19:30", "%m/%d/%Y 7:30:00 PM", "%Y-%m-%dT23:30:00+01:00"),
    ],
)
def test_the_usual_date_spellings(spelling):
    text = CLEAN
    for day in DAYS:
        text = text.replace(str(day), f'"{day:{spelling}}"')
    assert [each.played for each in read(text).results] == DAYS


def test_a_date_may_be_a_spreadsheets_day_number_or_be_missing():
    text = CLEAN.replace("2026-01-05", "46027").replace("2026-01-19", "")
    assert [each.played for each in read(text).results] == [DAYS[0], None]


def test_day_or_month_first_is_asked_when_no_row_settles_it():
    text = "Date,Home,Away,Score\n01/01/2026,Ann,Bo,3-1\n03/04/2026,Ann,Bo,3-1\n"
    assert question(text).cause == "Row 3: “03/04/2026” could be 3 April 2026 or 4 March 2026."
    assert read(text, date_order="month-first").results[1].played == date(2026, 3, 4)
    assert read(f"{text}25/04/2026,Ann,Bo,\n").results[1].played == date(2026, 4, 3)
    mixed = f"{text}25/04/2026,Ann,Bo,3-1\n04/26/2026,Ann,Bo,3-1\n"
    assert refusal(mixed) == "Row 4 has the day first, but row 5 has the month first."


@pytest.mark.parametrize(
    "spoilt",
    ["03-Jan", "1-Mar", "Mar-01", "03.jan", "03/01/2026", "2026-03-01", "03:01", "19:30", "20:00"],
)
def test_a_date_or_a_time_is_never_a_score(spoilt):
    assert refusal(CLEAN.replace("3-1", spoilt)).startswith(
        f"Row 2: “{spoilt}” is a date or a time"
    )


@pytest.mark.parametrize("score", ["", "-", "v", "postponed"])
def test_a_fixture_is_skipped_with_a_note(score):
    file = read(f"{CLEAN}TBC,Åse,Zoë,{score}\n")
    assert (matches(file), file.notes) == (MATCHES, ["Skipped 1 row with no score: row 4."])


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (",Ann,,3-1", "A name is missing."),
        (",Ann,-,3-0", "A name is missing."),
        ("1873-03-08,Ann,Bo,3-1", "The date “1873-03-08” is before 1970."),
        (",Ann,ANN,3-1", "“ann” is listed twice."),
        (",Ann,Bo,3", "“3” is not a score. I need the legs that each side won, as in 3-1."),
        (",Ann,Bo,-3-1", "“-3-1” is not a score. I need the legs that each side won, as in 3-1."),
        ("2026-02-30,Ann,Bo,3-1", "“2026-02-30” is not a date."),
        ("Jan 2026,Ann,Bo,3-1", "The date “Jan 2026” needs a day and a month."),
        (',"Ann,Bo,3-1\n,Cy,Di,3-1', "A quotation mark is out of place."),
        (",Ann,Bo,forfeit", "It does not say who won the walkover. Name the winner."),
        (",Ann,Bo," + "3" * 2**20, "A cell is too long: the limit is 131,072 characters."),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_row_is_named_with_its_cause(row, cause):
    assert refusal(CLEAN + row) == f"Row 4: {cause}"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("Ann,Bo,3-1", "Which columns hold the two sides?"),
        ("\x89PNG\0\0", "not a CSV file"),
        ("PK\3\4\0\0", "damaged"),
        ("Time,Home,Away,Week\n20:00,Ann,Bo,1", "which columns hold the score"),
        ("Home,x,y,Away\nAnn,3,1,Bo", "which columns hold the score"),
        ("Home,Away,Score,Legs\nAnn,Bo,2-1,6-7", "which columns hold the score"),
        ("Home,Away,Winner,Ergebnis\nAnn,Bo,Ann,3-1", "Which columns hold the score?"),
        ("Home,Away,Team 1,Score\nAnn,Bo,Crown,3-1", "“Team 1” may hold players too"),
        ("Player,Partner,Opponent,Score\nAnn,Bo,Cy,3-1", "“Partner” may hold players too"),
        ("Home,Away,Legs 1,Legs 2\nAnn,Bo,3,", "Row 2: One side's legs are missing"),
        ("Home,Away,Legs 1,Legs 2\nAnn,Bo,w/o,", "Row 2: I do not know what “w/o” says of Ann"),
        ("P1,P2,P3,P4,Score\nAnn,Bo,Cy,Di,3-1", "Which are partners?"),
        ("Home,Away,Score,Winner\nAnn,Bo,3-1,Anne", "Row 2: The winner, “Anne”, is neither side"),
        ('Home,Away,Score\nAnn,Bo,"11-3, 11-8"', "I need the legs that each side won"),
        ("Home,,Away,,Score\nAnn,Bo,Cy,Di,3-1", "“column B” may hold players too"),
        ("Team,Opponent,Result,GF,GA\nAnn,Bo,W,3,1", "Which columns hold the score?"),
        ("Home,Away,Game 1,Game 2\nAnn,Bo,11-3,11-8", "I need the legs that each side won"),
        ("Home,Away,Score\nAnn,Bo,L 3-1", "is not a score"),
        ("Match,Game,Home,Away,Score\n1,1,Ann,Bo,11-3", "I need a row for each match"),
        ("Player,Opponent,Leg #,Result\nAnn,Bo,1,W", "I need a row for each match"),
        ("Team,First name,Win,Leg\nOwls,Ann,W,1", "I need a row for each match"),
        ("Home,Away,Score,Finish 1,Finish 2\nAnn,Bo,3-1,169,", "Row 2: A finish of 169"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(text, cause):
    assert cause in refusal(text)


def test_the_limits():
    most = "Home,Away,Score\n" + "Ann,Bo,3-1\n\n" * MAX_ROWS
    assert len(read(most).results) == MAX_ROWS
    assert "20,000 rows" in refusal(most + "Ann,Bo,3-1")
    assert "4 MB" in refusal(CLEAN + " " * MAX_BYTES)


def test_a_plus_joins_partners_and_an_and_does_not():
    file = read("Home,Away,Score\nAnn+Bo,Cy + Di,3-1\nRose & Crown,C++,3-1\n'Arry,'007,3-1")
    assert [each.sides for each in file.results] == [
        (("Ann", "Bo"), ("Cy", "Di")),
        (("Rose & Crown",), ("C++",)),
        (("'Arry",), ("007",)),
    ]


def test_the_exported_columns_and_names_that_stay_text():
    sides = [(("=1+1",), ("007",)), (("@Ann", "Bo"), ("May 5",))]
    data = write_results(FileResult(each, (3, 1), 0, DAYS[0], "x01") for each in sides)
    assert list(csv.reader(io.StringIO(data.decode()))) == [
        ["\ufeffplayed", "side_1", "side_2", "legs_1", "legs_2", "game"],
        ["2026-01-05", "'=1+1", "'007", "3", "1", "x01"],
        ["2026-01-05", "'@Ann + Bo", "'May 5", "3", "1", "x01"],
    ]


NAMES = st.one_of(
    st.text("ab1+/[]'\\ =,;\"é", min_size=1, max_size=6),
    st.text(st.characters(codec="utf-8", exclude_characters="\ufffd"), min_size=1, max_size=8),
    st.sampled_from(
        [
            "Total",
            "draw",
            "side_1",
            "side_2",
            "3-1",
            "Bye",
            "a/b",
            "c/d",
            "Cy [2]",
            "Home",
            "Away",
            "2026-01-05",
        ]
    ),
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
        draw(st.sampled_from([None, "x01", "cricket"])),
    )


@settings(max_examples=200)
@given(st.lists(results(), min_size=1, max_size=4))
def test_an_exported_file_imports_unchanged(exported):
    file = read(write_results(exported))
    assert [each._replace(row=0) for each in file.results] == exported


@settings(max_examples=200)
@given(st.integers(0, len(CLEAN)), st.binary(max_size=4) | st.text('09-/:,"\r\n e').map(str.encode))
def test_a_damaged_file_is_read_or_refused_but_never_crashes(place, damage):
    with suppress(InputError):
        file = read(CLEAN[:place].encode() + damage + CLEAN[place:].encode())
        assert all(len(each.sides) == len(each.legs) for each in file.results)


@pytest.mark.parametrize(
    "text",
    [
        "Away,Score,Home,Score\nBo,1,Åse,3",
        "Player,Opponent,Against,For\nÅse,Bo,1,3",
        "Player,Opponent,Legs against,Legs for\nÅse,Bo,1,3",
        "Home,Away,Score,Home won,Away won\nÅse,Bo,3-1,1,0",
        "Home,Away,Score,,Name,P,Won,Lost\nÅse,Bo,3-1,,Åse,1,1,0",
    ],
)
def test_each_side_gets_its_own_legs_whatever_else_the_sheet_counts(text):
    assert matches(read(text)) == MATCHES[:1]


def test_the_date_played_comes_before_a_scheduled_one():
    file = read("Scheduled date,Date played,Home,Away,Score\n2026-01-01,2026-01-05,Åse,Bo,3-1")
    assert file.results[0].played == DAYS[0]


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("Winner,Score,Score2,Loser\nAnn,5,3,Bo", ["Ann* 5-3 Bo"]),
        ("Loser,Legs 1,Legs 2,Winner\nBo,3,5,Ann", ["Ann* 5-3 Bo"]),
        ("loser_name,winner_name,loser_score,winner_score\nBo,Ann,3,5", ["Ann* 5-3 Bo"]),
        ("Home,Away,Sets,Score\nAnn,Bo,5,3-1", ["Ann* 3-1 Bo"]),
        ("Home,Away,Score\n#N/A,#N/A,#N/A\nAnn,Bo,3-1", ["Ann* 3-1 Bo"]),
        ("Winner,Loser,Score\nAnn,Bo,2-2", ["Ann 2-2 Bo"]),
        ("Winner,Loser,Draw?\nAnn,Bo,yes\nCy,Di,", ["Ann 0-0 Bo", "Cy* 0-0 Di"]),
        ("White,Black,Result\nAnn,Bo,1/2-1/2\nCy,Di,½-½", ["Ann 0-0 Bo", "Cy 0-0 Di"]),
        ("White,Black,Result\nAnn,Bo,L\nCy,Di,W", ["Ann 0-0 Bo*", "Cy* 0-0 Di"]),
        ("P1,P2,Score\nAnn,Bo,0--1\nCy,Di,-1-0", ["Ann* w/o Bo", "Cy w/o Di*"]),
        ("P1,P2,Score\nAnn,Bo,Bo won\nCy,Di,Di forfeit", ["Ann 0-0 Bo*", "Cy* w/o Di"]),
        ("Home,Away,Score\nAnn,Bo,Away walkover\nCy,,bye", ["Ann w/o Bo*"]),
        ("P1,P2,Score\nAnn,Bo,3:1 (1:0)\nCy,Di,L 1-3", ["Ann* 3-1 Bo", "Cy 1-3 Di*"]),
        (
            "Home,Away,Legs 1,Legs 2,Result\nAnn,Bo,,,Away win\nCy,Di,3,1,2\nCy,Bo,,,Draw",
            ["Ann 0-0 Bo*", "Cy* 3-1 Di"],
        ),
        ("Date,Home,Away,Score\n2027-01-05,Ann,Bo,20:10\nTues 5 May,Cy,Di,3-1", ["Cy* 3-1 Di"]),
        ("Home,Away,Score,Avg 1,Avg 2\nAnn,Bo,3-1,n/a,#DIV/0!", ["Ann* 3-1 Bo"]),
        ("Winner,Loser\nAnn,Bo", ["Ann* 0-0 Bo"]),
        ("side_1,side_2,legs_1,legs_2\nAnn,Bo,0,0\nCy,Di,,", ["Ann 0-0 Bo"]),
        ("P1,P2,Winner\nAnn,Bo,bo\nCy,Di,\nCy,Ed,Draw\nCy,Bo,TBD", ["Ann 0-0 Bo*", "Cy 0-0 Ed"]),
        (
            "Home,Away,Result\nAnn,Bo,A\nCy,Di,H\nEd,Flo,Flo",
            ["Ann 0-0 Bo*", "Cy* 0-0 Di", "Ed 0-0 Flo*"],
        ),
        ("Player A,Player B,Winner\nAnn,Bo,A", ["Ann* 0-0 Bo"]),
        ("Player,Opponent,Result\nAnn,Bo,W\nAnn,Cy,Loss", ["Ann* 0-0 Bo", "Ann 0-0 Cy*"]),
        ("P1,P2,Score 1,Score 2\nAnn,Bo,2,forfeit\nCy,Di,-1,0", ["Ann* 2-0 Bo", "Cy w/o Di*"]),
        (
            "P1,P2,Score 1,Score 2\nAnn,Bo,FF,\nCy,Di,FF,FF\nEd,Cy,w/o,3",
            ["Ann w/o Bo*", "Ed 0-3 Cy*"],
        ),
        ("P1,P2,Score,Winner\nAnn,Bo,w/o,Bo\nCy,Di,W.O.,", ["Ann w/o Bo*", "Cy* w/o Di"]),
        ("P1,P2,Winner,Walkover\nAnn,Bo,Bo,yes\nCy,Di,Cy,no", ["Ann w/o Bo*", "Cy* 0-0 Di"]),
        (
            "P1,P2,Score,Winner\nAnn,Bo,0-0,\nCy,Di,0-0,draw\nEd,Flo,1-2,Ed",
            ["Cy 0-0 Di", "Ed* 1-2 Flo"],
        ),
        ("P1,P2,Score\nAnn,BYE,3-0\n(bye),Bo,\nCy,Di,8:10", ["Cy 8-10 Di*"]),
        (
            "P1,P2,Score\nAnn / Bo,Cy [2]/Di,3-1\nAC/DC,Crown,1-1",
            ["Ann+Bo* 3-1 Cy+Di", "AC/DC 1-1 Crown"],
        ),
        ("Player,Opponent,For,Against\nAnn,Bo,3,1\nBo,Ann,1,3", ["Ann* 3-1 Bo"]),
        ("Home,Away,Score\nAnn,Bo,3-1\nBo,Ann,1-3", ["Ann* 3-1 Bo", "Bo 1-3 Ann*"]),
        (
            "Date,Player,Opponent,Score\n1 May,Ann,Bo,3-1\n2 May,Bo,Ann,1-3\n9 May,Bo,Ann,1-3",
            ["Ann* 3-1 Bo", "Bo 1-3 Ann*"],
        ),
    ],
)
def test_what_a_row_says(text, right):
    assert scores(text) == right


@pytest.mark.parametrize(
    "text",
    [
        "Autumn\n#;Name;1;2;3;Pts\n1;Ann;*;3-1;3-2;4\n2;Bo;1-3;*;2-2;1\n3;Cy;2-3;2-2;*;1",
        "Club,Name,1,2,3\nOwls,Ann,x,3-1,3-2\nFoxes,Bo,,x,2-2\nCrown,Cy,,,x",
        ",Name,A,B,C\nA,Ann,,3-1,3-2\nB,Bo,,,2-2\nC,Cy,,,",
        ",Ann,Bo,Cy\n\nAnn,,3-1,3-2\n\nBo,,,2-2\n\nCy,,,",
        "Team,AN,BO,CY\nAnn,,3-1,3-2\nBo,,,2-2\nCy,,,",
        "Group A\n,Ann,Bo,Di\nAnn,,3-1,\nBo\nDi\n\nGroup B\n,Ann,Bo,Cy\nAnn,,,3-2\nBo,,,2-2\nCy",
        ",Ann,Bo,Cy\nAnn,,3-1,3-2\nBo,,,2-2\nCy,,,\nUpdated weekly",
        "Player,Cy,Ann,Bo,Total\nAnn,3,x,3,6\nBo,2,1,x,3\nCy,x,2,2,4",
    ],
)
def test_a_grid_of_players_against_players(text):
    assert scores(text) == ["Ann* 3-1 Bo", "Ann* 3-2 Cy", "Bo 2-2 Cy"]


def test_a_grid_of_home_and_away_counts_both_and_asks_if_only_some_scores_mirror():
    grid = ",Ann,Bo,Cy\nAnn,,3-1,3-2\nBo,3-0,,\nCy,{},,"
    assert len(scores(grid.format("0-3"))) == 4
    answers = question(grid.format("2-3")).answers
    assert [len(scores(grid.format("2-3"), count_once=a.count_once)) for a in answers.values()] == [
        3,
        4,
    ]


@pytest.mark.parametrize(
    ("text", "columns", "right"),
    [
        ("1,Ann,Bo,1,3", {"sides": ["B", "c"], "score": ["D", "E"]}, "Ann 1-3 Bo*"),
        ("Match,Score\nAnn v Bo,3-1", {"sides": ["A", "A"]}, "Ann* 3-1 Bo"),
        ("Ann,Bo,Bo", {"sides": ["A", "B"], "winner": ["C"]}, "Ann 0-0 Bo*"),
        ("Sieger;Verlierer\nAnn;Bo", {"sides": ["A", "B"], "winner": ["A"]}, "Ann* 0-0 Bo"),
        (
            "Liga\nHeim;Gast;Tore\nAnn;Bo;3:1",
            {"sides": ["heim", "Gast"], "score": ["Tore"]},
            "Ann* 3-1 Bo",
        ),
        (
            "a1,a2,b1,b2,s\nAnn,Bo,Cy,,3-1",
            {"sides": ["a1+a2", "C+D"], "score": ["s"]},
            "Ann+Bo* 3-1 Cy",
        ),
        ("Home,Away,A,H\nAnn,Bo,1,3", {"score": ["H", "A"]}, "Ann* 3-1 Bo"),
        ("Home,Away,A,H\nAnn,Bo,1,3", {"sides": ["$B", "$A"], "score": ["C", "D"]}, "Bo 1-3 Ann*"),
        ("Home,Away,Score,Date\nAnn,Bo,3-1,week 1", {"date": []}, "Ann* 3-1 Bo"),
    ],
)
def test_columns_are_chosen_by_header_or_letter(text, columns, right):
    assert scores(text, columns=columns) == [right]


@pytest.mark.parametrize(
    ("text", "label", "right"),
    [
        ("P1,P2,Legs 1,Legs 2\nAnn,Bo,,W/O", "Won", ["Ann w/o Bo*"]),
        (
            "P1,P2,Legs 1,Legs 2\nAnn,Bo,opgave,\nCy,Di,3,Opgave",
            "Lost",
            ["Ann 0-0 Bo*", "Cy* 3-0 Di"],
        ),
        ("P1,P2,Result\nAnn,Bo,2", "Lost", ["Ann 0-0 Bo*"]),
        ("P1,P2,Score\nAnn,Bo,03:01:00", "Times as scores", ["Ann* 3-1 Bo"]),
        ("Date,P1,P2,Score\n3 mei,Ann,Bo,3-1", "Leave dates out", ["Ann* 3-1 Bo"]),
        (
            "Player,Opponent,Result,Score\nAnn,Bo,L,3-1\nAnn,Cy,W,3-0",
            "Swap scores",
            ["Ann 1-3 Bo*", "Ann* 3-0 Cy"],
        ),
        (
            "P1,P2,Score\nAnn & Bo,Cy & Di,3-1\nBo & Ann,Cy and Ed,3-0",
            "Read as pairs",
            ["Ann+Bo* 3-1 Cy+Di", "Bo+Ann* 3-0 Cy+Ed"],
        ),
        (
            "Timestamp,Winner,Loser,Score\n1 May,Ann,Bo,3-1\n4 May,Ann,Bo,3-1",
            "Count once",
            ["Ann* 3-1 Bo"],
        ),
    ],
)
def test_what_has_two_readings_is_asked_about(text, label, right):
    assert scores(text, **asdict(question(text).answers[label])) == right


def test_a_mirrored_score_under_unknown_headers_is_asked_about():
    text, columns = "Spieler,Gegner,Score\nAnn,Bo,3-1\nBo,Ann,1-3", {"sides": ["A", "B"]}
    assert list(question(text, columns=columns).answers) == ["Count once", "Count twice"]


def test_a_skipped_0_0_can_be_counted_as_a_draw():
    text = "Home,Away,Score\nAnn,Bo,0-0"
    assert scores(text, **asdict(read(text).other_readings["Count 0-0 as a draw"])) == [
        "Ann 0-0 Bo"
    ]


def test_a_score_that_may_have_the_winners_legs_first_is_asked_about():
    text = "P1,P2,Score,Winner\nAnn,Bo,3-1,Ann\nAnn,Cy,3-2,Cy"
    assert question(text).cause == "The winner has fewer legs: row 3."
    assert scores(text, swap_scores=True) == ["Ann* 3-1 Bo", "Ann 2-3 Cy*"]
    assert scores(text, swap_scores=False) == ["Ann* 3-1 Bo", "Ann 3-2 Cy*"]


def test_a_date_that_may_begin_with_its_year_is_asked_about():
    text = "Date,Home,Away,Score\n26-10-14,Ann,Bo,3-1"
    assert list(question(text).answers) == ["Day first", "Year first"]
    assert read(text, date_order="year-first").results[0].played == date(2026, 10, 14)


def test_every_default_names_its_row():
    file = read(
        "Date,Home,Away,Score,Game\n24 Dec,Ann,Bo,3-1,501\n2027-01-01,Ann,Cy,3-1,Cricket\n"
        ",Ann,Di,3-1,Golf\n,Ann,Ed,3,\n",
        skip_bad_rows=True,
    )
    assert [(r.played, r.game) for r in file.results] == [
        (date(2025, 12, 24), "x01"),
        (date(2027, 1, 1), "cricket"),
        (None, "x01"),
    ]
    assert file.notes == [
        "No year, so the latest such day: row 2.",
        "A date in the future, counted as today: row 3.",
        "An unknown game, counted as x01: row 4.",
        "Skipped 1 row that I cannot read: row 5.",
    ]


def test_each_sides_figures_are_read_and_written():
    file = read(
        "Away;Home;Score;Home avg;Away avg;180s home;180s away;Home high finish;Away high finish\n"
        "Bo;Ann;3-1;58,3;51.2;1;0;120;\n"
    )
    assert file.results[0].figures == (Figures(58.3, 1, 120), Figures(51.2, 0, None))
    walkover = FileResult((("Cy",), ("Di",)), (0, 0), 1, walkover=True, row=3)
    assert read(write_results([*file.results, walkover])).results == [*file.results, walkover]


@pytest.mark.parametrize(
    ("data", "label"),
    [
        ("Łukasz".encode("cp1250"), "Łukasz (Central European)"),
        ("Åse".encode("cp1252"), "Åse (Western)"),
        ("Bjørn".encode() + b",caf\xe9", "caf\ufffd, Bjørn (damaged UTF-8)"),
    ],
)
def test_text_that_is_not_unicode_is_asked_about_with_its_names(data, label):
    data = b"Score,Home,Away,Notes\n3-1,Bo," + data
    asked = question(data)
    assert "not Unicode" in asked.cause
    [result] = read(data, encoding=asked.answers[label].encoding).results
    assert f"{result.sides[1][0]} (" in label


def test_an_encoding_is_offered_even_if_only_a_late_name_shows_it():
    data = "Home,Away,Score\nRené,Léo,3-1\nZoë,Michał,3-1".encode("cp1250")
    assert "windows-1250" in [answer.encoding for answer in question(data).answers.values()]


def test_rows_in_which_the_same_names_come_again_are_no_grid():
    text = "x,Ann,Bo,Cy\nAnn,Bo,Cy,3-1\nBo,3-0,Cy,Ann\nCy,3-2,Ann,Bo"
    assert "Which columns" in question(text).cause
