"""The darts games, by the name that `game` takes."""

from typing import Any

from core.darts.format import Format, Game
from core.darts.games.clock import Clock
from core.darts.games.cricket import Cricket, CutThroat
from core.darts.games.killer import Killer
from core.darts.games.rules import Rules
from core.darts.games.shanghai import Shanghai
from core.darts.games.x01 import X01
from core.errors import InputError

GAMES: dict[Game, type[Rules[Any]]] = {
    "x01": X01,
    "cricket": Cricket,
    "cut-throat": CutThroat,
    "killer": Killer,
    "shanghai": Shanghai,
    "clock": Clock,
}


def format_for(*, game: Game | None = None, handicap: bool | None = None, **given: Any) -> Format:
    """The format with the options that are not None. Refuses one that the game does not have."""
    game = game or "x01"
    given = {option: value for option, value in given.items() if value is not None}
    named = [option.rstrip("_") for option in given] + ["handicap"] * bool(handicap)
    for option in named:
        if option not in {"legs", "sets", "best_of", *GAMES[game].options}:
            having = ", ".join(name for name, rules in GAMES.items() if option in rules.options)
            raise InputError(f"{option} does not apply to {game}. It is for {having}.")
    format_ = Format(game=game, **given)
    GAMES[game](format_, GAMES[game].max_sides, seed="")  # which checks the values
    return format_
