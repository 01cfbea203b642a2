import subprocess
import sys

import pytest
from click.testing import CliRunner

from bot.cli import main


def beads(*arguments, stdin=None):
    return CliRunner().invoke(main, ["beads", *arguments], input=stdin)


@pytest.mark.parametrize(
    ("arguments", "headline"),
    [
        ("4 3 2 1", "10 strings"),
        ("red 4, blue 3, green 2, white 1", "10 strings"),
        ("4 3 2 1 --window 2 --ring", "42 rings"),
        ("8 1 1", "0 strings"),
        ("2 2 2 --window 1 --ring", "11 rings"),
        ("9 9 9 --length 5", "6 strings"),
    ],
)
def test_arguments(arguments, headline):
    result = beads(*arguments.split())
    assert result.exit_code == 0
    assert result.stdout.splitlines()[0] == headline


def test_an_arrangement_is_shown():
    last = beads("4", "3", "2", "1").stdout.splitlines()[-1]
    assert [last.count(bead) for bead in "🔴🔵🟢🟡"] == [4, 3, 2, 1]


@pytest.mark.parametrize(
    "stdin",
    [
        b"4\n4 3 2 1\n",
        b"4\r\n4 3 2 1\r\n",
        b"\xef\xbb\xbf4\n4 3 2 1",
        b"\n\n 4 \n\n4\t3  2 1\n\n",
        b"4\n4\n3\n2\n1\n",
        "4\r\n4 3 2 1\r\n".encode("utf-16"),
        "\ufeff4\r\n4 3 2 1\r\n".encode("utf-16-be"),
    ],
)
def test_the_contest_format_gives_the_bare_number(stdin):
    result = beads(stdin=stdin)
    assert (result.exit_code, result.stdout) == (0, "10\n")


def test_options_apply_to_the_contest_format():
    assert beads("--window", "2", "--ring", stdin="4\n4 3 2 1\n").stdout == "42\n"


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        ("", "5\n4 3 2 1\n", "says 5 colours, but it is followed by 4 counts"),
        ("", "4 3 2 1\n", "first line must hold just the number"),
        ("", "", "empty"),
        ("", b"4\n4 3 2 \xff", "not Unicode"),
        ("", "3\n2 two 2\n", "“two” is not a count"),
        ("", "6\n20 18 15 12 10 8\n", "out of reach"),
        ("4 -3", None, "“-3” is not a count"),
        ("4 3 --window 9", None, "from 1 to 5"),
        ("red 4 --windw 2", None, "--windw"),
    ],
)
def test_refusals(arguments, stdin, cause):
    result = beads(*arguments.split(), stdin=stdin)
    assert result.exit_code != 0
    assert result.stdout == ""
    assert cause in result.stderr


def test_a_real_process_answers_without_the_heavy_libraries():
    script = "from bot.cli import main; main()"
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-c", script, "beads"],
        input="5\n8 8 8 8 8\n",
        capture_output=True,
        text=True,
        check=True,
    )
    imported = set(done.stderr.split())
    assert done.stdout == "229119103997291520\n"
    assert "click" in imported
    assert not imported & {"discord", "numpy", "numba"}


def test_a_closed_standard_input_is_empty():
    command = [sys.executable, "-c", "from bot.cli import main; main()", "beads"]
    done = subprocess.run(["sh", "-c", '"$@" <&-', "sh", *command], capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.startswith("Error: The input is empty.")


def test_past_the_budget_there_is_an_estimate():
    headline, margin, *_ = beads("20 18 15 12 10 8").stdout.splitlines()
    assert headline.startswith("About 3.4")
    assert margin.startswith("An estimate")


def test_the_longest_is_offered():
    assert "--length 4 " in beads("8 1 1").stdout


def test_a_listing_and_a_picture(tmp_path):
    result = beads("4 3 2 1", "--list", "--picture", str(tmp_path / "beads.png"))
    assert len({line[3:] for line in result.stdout.split("\n\n")[1].splitlines()}) == 10
    assert (tmp_path / "beads.png").read_bytes().startswith(b"\x89PNG")


def test_a_list_is_read_from_standard_input():
    result = beads("-", stdin="Code,Colour,Count\r\nH01,White,4\r\nH18,Black,3\r\nH05,Red,3\r\n")
    assert result.stdout.startswith("2 strings\n10 beads in 3 colours:")


def test_a_size():
    assert "18 cm takes 30 beads." in beads("20 20 20", "--size", "18 cm of 6mm").stdout
