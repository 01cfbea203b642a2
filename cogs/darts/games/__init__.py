"""The scoreboard of each darts game. A module in this package is found by itself."""

import pkgutil
from importlib import import_module

from discord.app_commands import Choice

from cogs.darts.games.screen import GameScreen
from core.darts.games import GAMES

_FOUND = {
    screen.rules: screen
    for module in pkgutil.iter_modules(__path__, f"{__name__}.")
    for screen in vars(import_module(module.name)).values()
    if isinstance(screen, type) and issubclass(screen, GameScreen) and hasattr(screen, "rules")
}
if unmatched := sorted(rules.key for rules in _FOUND.keys() ^ GAMES.values()):
    raise TypeError(f"{', '.join(unmatched)} needs both a screen and a place in GAMES.")
SCREENS = {key: _FOUND[rules]() for key, rules in GAMES.items()}


def game_choices(*, practice: bool = True) -> list[Choice[str]]:
    """Return the choices of a `game` option, with or without the drills."""
    keys = (key for key, rules in GAMES.items() if practice or not rules.practice)
    return [Choice(name=key, value=key) for key in keys]
