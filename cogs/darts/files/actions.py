"""The buttons and forms of an import. The answers to its questions are stored, and need no id."""

from bot.ui.actions import Action, Natural
from core.darts.files.choices import Choices
from core.darts.files.columns import Layout


class ReadFile(Action, route="darts:2:read"):
    file: Natural
    """The stored request that holds the file."""
    choices: Choices
    sure: bool = False
    """Whether to import it, and not only show what it would add."""


class OpenColumns(ReadFile, route="darts:1:columns"):
    layout: Layout
    more: bool = False
    """Whether it is the second form, since one holds only five fields."""


class SetColumns(Action, route="darts:1:setcolumns"):
    form: Natural
    """The stored request that holds the `OpenColumns`."""


class ShowTable(Action, route="darts:1:importtable"):
    """Opens the table as a message of its own, so that Take back import stays in view."""

    competition: Natural | None = None
