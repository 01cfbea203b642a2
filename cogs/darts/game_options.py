"""The options that choose a game and its length, for every command that sets up matches."""

from collections.abc import Callable
from inspect import Parameter, signature
from typing import Any

from discord import app_commands

from cogs.darts.games import game_choices
from core.darts.board import Rule
from core.darts.format import Beds

Callback = Callable[..., Any]

_OPTIONS = {
    "game": (str, "x01 is 501 and the like"),
    "points": (int, "Where x01 starts: 2 to 1001, and usually 501"),
    "legs": (int, "First to this many legs"),
    "sets": (int, "First to this many sets"),
    "best_of": (int, "Play this many legs at most; an even number allows a draw"),
    "rounds": (int, "How many rounds or attempts; in x01, the bull then decides the leg"),
    "out": (Rule, "What the last dart must be; usually a double"),
    "in_": (Rule, "What the first dart must be; usually anything"),
    "beds": (Beds, "Killer: any bed counts as the double. Clock: doubles only"),
}


def game_options(*, practice: bool = False) -> Callable[[Callback], Callback]:
    """Add the options to a command's callback, which takes them as `**match`.

    They are listed after its ordinary parameters, and before its keyword-only ones.
    """

    def decorate(callback: Callback) -> Callback:
        own = [p for p in signature(callback).parameters.values() if p.kind != p.VAR_KEYWORD]
        added = [
            Parameter(name, Parameter.POSITIONAL_OR_KEYWORD, default=None, annotation=type_)
            for name, (type_, _) in _OPTIONS.items()
        ]
        # discord.py reads a command's options from its callback's signature.
        parameters = sorted([*own, *added], key=lambda parameter: parameter.kind)
        vars(callback)["__signature__"] = signature(callback).replace(parameters=parameters)
        app_commands.describe(**{name: text for name, (_, text) in _OPTIONS.items()})(callback)
        app_commands.choices(game=game_choices(practice=practice))(callback)
        return app_commands.rename(in_="in")(callback)

    return decorate


def given(**options: Any) -> dict[str, Any]:
    """Return the options that were not left out."""
    return {name: value for name, value in options.items() if value is not None}
