import subprocess
import sys

import pytest
from click.testing import CliRunner

from bot.cli import main


def run(arguments):
    return CliRunner().invoke(main, ["checkout", *arguments.split()])


@pytest.mark.parametrize(
    ("arguments", "first_line"),
    [
        ("121", "121: T20 T11 D14"),
        ("159 --all", "159: no finish"),
        ("60 --darts 1 --out master", "60: T20"),
        ("48 --double tops", "48: S8 D20"),
        ("50 --darts 1 --average 45,5", "50: S18 leaves 32"),
        ("50 --darts 1 --average 50 --opponent 32", "50: BULL"),
        ("50 --darts 1 --average 50 --opponent 150 --opponent-average 15", "50: S18 leaves 32"),
    ],
)
def test_the_answer_comes_first(arguments, first_line):
    result = run(arguments)
    assert result.exit_code == 0
    assert result.output.splitlines()[0] == first_line


def test_the_full_list():
    assert run("4 --darts 2 --all").output.endswith("\n3 routes, best first:\nD2\nS2 D1\nD1 D1\n")


@pytest.mark.parametrize(
    "arguments",
    [
        "0",
        "40 --darts 4",
        "40 --average nan",
        "40 --double T20",
        "40 --opponent 1",
        "40 --opponent-average 50",
    ],
)
def test_bad_input_gets_one_line_with_an_example(arguments):
    result = run(arguments)
    assert result.exit_code == 1
    assert len(result.output.splitlines()) == 1
    assert "Example:" in result.output


def test_nothing_heavy_is_loaded():
    script = (
        "import sys; from bot.cli import main; main(['checkout', '121'], standalone_mode=False);"
        "print(sorted({'discord', 'numba', 'scipy', 'PIL'} & set(sys.modules)))"
    )
    output = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert output.splitlines() == ["121: T20 T11 D14", "Single 20? T17 BULL", "[]"]
