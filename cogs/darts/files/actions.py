"""The buttons of an import."""

from bot.ui.actions import Action, Natural


class ReadFile(Action, route="darts:1:read"):
    file: Natural
    """The stored request that holds the file."""
    day_first: bool


class Import(Action, route="darts:1:import"):
    rows: Natural
    """The stored request that holds what was read from the file."""
