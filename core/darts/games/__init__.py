"""The registry of darts games. Commands, computers and statistics all read it."""

from typing import Any

from core.darts.format import DEFAULT_GAME, Format
from core.darts.games.clock import Clock
from core.darts.games.cricket import Cricket, CutThroat
from core.darts.games.drill121 import Drill121
from core.darts.games.killer import Killer
from core.darts.games.rules import Rules
from core.darts.games.shanghai import Shanghai
from core.darts.games.x01 import X01
from core.errors import InputError


def registry(*games: type[Rules[Any]]) -> dict[str, type[Rules[Any]]]:
    """Return the games by key. A game that lacks a part fails here, not in a match."""
    for game in games:
        missing = [part for part in Rules.__annotations__ if not hasattr(game, part)]
        if missing := missing + sorted(game.__abstractmethods__):
            raise TypeError(f"{game.__name__} lacks {', '.join(missing)}.")
    return {game.key: game for game in games}


GAMES = registry(X01, Cricket, CutThroat, Killer, Shanghai, Clock, Drill121)


def format_for(*, game: str | None = None, handicap: bool | None = None, **given: Any) -> Format:
    """Return the format with the options that are not None, if the game has them all."""
    rules = GAMES[game or DEFAULT_GAME]
    given = {option: value for option, value in given.items() if value is not None}
    for option in [option.rstrip("_") for option in given] + ["handicap"] * bool(handicap):
        if option not in rules.options:
            having = ", ".join(key for key, other in GAMES.items() if option in other.options)
            raise InputError(f"{option} does not apply to {rules.key}. It is for {having}.")
    format_ = Format(game=rules.key, **given)
    rules(format_, rules.max_sides, seed="")  # the rules check the values of their own options
    return format_
