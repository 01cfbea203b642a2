import subprocess
import sys

import pytest
from click.testing import CliRunner

from bot.cli import main


def test_a_real_process_answers_without_the_heavy_libraries():
    script = "from bot.cli import main; main()"
    arguments = ["140", "124", "--meter-value", "2", "--judges", "17 17,5 17,5 18 19"]
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-c", script, "skijump", *arguments],
        capture_output=True,
        text=True,
        check=True,
    )
    imported = set(done.stderr.split())
    assert done.stdout.splitlines()[:2] == ["145.0 points", "Distance: 92.0"]
    assert "click" in imported
    assert not imported & {"discord", "numpy", "numba"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("140 150", "Give the metre value"),
        ("-5 120", "distance must be from 0"),
        ("140 124 --judges 17,18,18,19", "5 marks, not 4"),
    ],
)
def test_refusals(arguments, cause):
    result = CliRunner().invoke(main, ["skijump", *arguments.split()])
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr


def test_wind_and_gate_may_be_negative():
    result = CliRunner().invoke(main, ["skijump", "68", "65", "--wind", "-4,5", "--gate=-3.6"])
    assert result.stdout.splitlines()[0] == "59.1 points"
