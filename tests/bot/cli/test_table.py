import random
import re
from pathlib import Path

from click.testing import CliRunner

from bot.cli import main
from tests.support import tables


def run(text, *arguments):
    return CliRunner().invoke(main, ["table", "-", *arguments], input=text.encode())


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
