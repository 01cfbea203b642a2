import pytest
from click.testing import CliRunner

from bot.cli import COMMANDS, main


@pytest.mark.parametrize("command", ["", *COMMANDS, "fifteen solve"])
def test_both_help_flags_work_everywhere(command):
    short, long = (CliRunner().invoke(main, [*command.split(), flag]) for flag in ("-h", "--help"))
    assert (short.exit_code, short.output) == (0, long.output)
    assert "Usage:" in short.output
