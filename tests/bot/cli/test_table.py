import os
import random
import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.cli import main
from tests.support import tables
from tests.support.workbooks import xlsx


def run(text, *arguments):
    data = text if isinstance(text, bytes) else text.encode()
    return CliRunner().invoke(main, ["table", "-", *arguments], input=data)


def test_the_manuals_example(tmp_path):
    page = (Path(__file__).parents[3] / "docs/results-files.md").read_text()
    file, printed = re.findall(r"```\w+\n(?:\$.*\n)?((?s:.*?))```", page)[:2]
    (path := tmp_path / "autumn.csv").write_text(file)
    assert CliRunner().invoke(main, ["table", str(path)]).output == printed


def test_a_season_equals_the_independent_table():
    rng = random.Random(1)
    players = [f"A long name that a phone would cut {letter}" for letter in "ABCDEFGH"]
    scores = [(*rng.sample(players, 2), rng.randint(0, 3), rng.randint(1, 3)) for _ in range(40)]
    text = "Home;Away;Score\n" + "".join("{};{};{}-{}\n".format(*score) for score in scores)
    rows = [line.split(None, 6) for line in run(text, "--win=3", "--draw=2").stdout.splitlines()]
    assert [(*map(int, row[:6]), row[6]) for row in rows[1:]] == tables.table(scores, 3, 2)


def test_a_name_is_one_player_in_any_case_and_pairs_have_their_own_table():
    text = "Home,Away,Score\nAnn,Bo,3-1\nANN,bo,3-1\nAnn + Bo,Cy + Di,0-3\nDi+Cy,Bo+Ann,3-0\n"
    printed = [table.splitlines()[1:] for table in run(text).stdout.split("\n\n")]
    assert [[line.split(None, 5)[5] for line in table] for table in printed] == [
        ["4  Ann", "0  Bo"],
        ["4  Cy + Di", "0  Ann + Bo"],
    ]


def test_an_ambiguous_date_names_the_flags_that_settle_it():
    text = "Date,Home,Away,Score\n03/04/2026,Ann,Bo,3-1\n"
    refused = run(text)
    assert (refused.exit_code, refused.stdout) == (1, "")
    assert re.search("Row 2: .* --day-first or --month-first", refused.stderr)
    assert run(text, "--month-first").exit_code == 0


def test_a_file_of_fixtures_has_no_table():
    refused = run("Home,Away,Score\nAnn,Bo,\n")
    assert refused.exit_code == 1
    assert (
        refused.stderr == "Skipped 1 row with no score: row 2.\nError: The file holds no results.\n"
    )


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("Datum;Spieler 1;Spieler 2;Ergebnis\n17.05.2026;Ann;Bo;3:1", "Ann"),
        ("Home,Score,,Away\nAnn,3,1,Bo", "Ann"),
        ("7,Ann,Bo,1,3", "Bo"),
        ("Spieler 1;Spieler 2;Sieger\nAnn;Bo;Bo", "Bo"),
        ("Player 1,Partner 1,Player 2,Partner 2,Score\nAnn,Bo,Cy,Di,3-1", "Ann + Bo"),
        ("Time,Home,Away,H,A\n20:00,Ann,Bo,0,3", "Bo"),
        ("red_1,red_2,blue_1,blue_2,red_score,blue_score\nAnn,Bo,Cy,Di,3,1", "Ann + Bo"),
    ],
)
def test_the_error_lists_the_columns_and_its_command_works(text, first):
    refused = run(text)
    assert (refused.exit_code, refused.stdout) == (1, "")
    assert re.search(r"\n  [A-C][^:]*: Ann\n", refused.stderr)
    _, _, _, *flags = shlex.split(refused.stderr.rpartition("try it: ")[2])
    assert run(text, *flags).stdout.splitlines()[1].endswith(f"2  {first}")


def test_the_command_to_try_keeps_the_sheet():
    book = xlsx(A=[["Hello"]], B=[["Heim", "Gast", "Tore"], ["Ann", "Bo", "3:1"]])
    assert "- --sheet B --side Heim --side Gast --score Tore\n" in run(book, "--sheet", "B").stderr


@pytest.mark.parametrize(
    ("data", "flags", "first"),
    [
        ("Home,Away,Score\nŁukasz,Bo,3-1".encode("cp1250"), "--encoding windows-1250", "Łukasz"),
        (xlsx(A=[["Hello"]], B=[["Winner", "Loser"], ["Ann", "Bo"]]), "--sheet B", "Ann"),
        (b"Home,Away,Score\nAnn,Bo,3-1\nAnn,Bo,20:00", "--skip-bad-rows", "Ann"),
        (b"Winner,Loser,Score\nAnn,Bo,1-3", "--swap-scores", "Ann"),
        (b"Date,Home,Away,Score\n26-10-14,Ann,Bo,3-1", "--year-first", "Ann"),
        (b"Home,Away,Legs 1,Legs 2\nAnn,Bo,Opgave,", "--lost opgave", "Bo"),
        (b"Home,Away,Score\nAnn,Bo,03:01", "--times-as-scores", "Ann"),
    ],
    ids=["encoding", "sheet", "bad row", "winner", "year", "word", "time"],
)
def test_each_question_names_a_flag_that_answers_it(data, flags, first):
    assert flags in run(data).stderr
    assert run(data, *flags.split()).stdout.splitlines()[1].endswith(f"2  {first}")


@pytest.mark.parametrize(
    ("name", "flags", "right"),
    [
        (
            "time_as_score.csv",
            "--score FTHG --score FTAG",
            "Bo 2-0-0 +5, Cy 0-1-1 -2, Ann 0-1-1 -3",
        ),
        ("fixtures_with_time.csv", "", ""),
        ("winner_loser.csv", "", "Ann 2-0-1 +1, Cy 1-0-0 +3, Bo 0-0-2 -4"),
        ("winner_only.csv", "", "Bo 2-0-0 0, Cy 1-0-1 0, Ann 0-0-2 0"),
        ("walkover_word.csv", "", "Cy 1-0-1 +1, Ann 1-0-1 0, Bo 1-0-1 -1"),
        ("minus_one.csv", "", "Cy 1-0-0 0, Ann 1-0-1 +2, Bo 0-0-1 -2"),
        ("unreported.csv", "", "Ann 1-0-0 +2, Bo 0-0-1 -2"),
        ("points_columns.csv", "--score D --score E", "Ann 2-0-0 +4, Cy 0-0-1 -1, Bo 0-0-1 -3"),
        ("no_year.csv", "", "Ann 2-0-0 +5, Cy 0-0-1 -2, Bo 0-0-1 -3"),
        (
            "other_language.csv",
            "--side B --side C --score D",
            "Cy 1-0-0 +1, Ann 1-0-1 +1, Bo 0-0-1 -2",
        ),
        (
            "no_header.csv",
            "--side B --side C --score D --score E",
            "Bo 2-0-0 +5, Ann 1-0-1 -1, Cy 0-0-2 -4",
        ),
        (
            "partner_columns.csv",
            "--side A+B --side C+D --score E --score F",
            "Ann + Bo 1-0-1 +1, Cy + Di 1-0-1 -1",
        ),
        ("slash_pairs.csv", "", "Ann + Bo 2-0-0 +3, Cy + Di 0-0-2 -3"),
        ("both_reported.csv", "", "Ann 1-0-0 +2, Bo 0-0-1 -2"),
        ("bye.csv", "", "Ann 1-0-0 +2, Bo 1-0-1 -1, Cy 0-0-1 -1"),
        ("cross_table.csv", "", "Ann 2-0-0 +3, Cy 0-1-1 -1, Bo 0-1-1 -2"),
        ("workbook.xlsx", "", "Bo 1-0-0 +2, Cy 1-0-0 +1, Ann 0-0-2 -3"),
        ("game_scores.csv", "", ""),
        ("row_per_leg.csv", "", ""),
    ],
)
@pytest.mark.usefixtures("reference")
def test_the_reference_files(name, flags, right):
    done = run(
        (Path(os.environ["PUBNIGHT_REFERENCE_DATA"]) / "results" / name).read_bytes(),
        *flags.split(),
    )
    rows = (line.split(None, 6) for line in done.stdout.splitlines()[1:])
    assert ", ".join("{6} {1}-{2}-{3} {4}".format(*row) for row in rows) == right
    assert done.exit_code == (not right)
