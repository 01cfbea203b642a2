"""How a league or a cup is played."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

from core.darts.format import DEFAULT_GAME, Format
from core.darts.games import GAMES, format_for
from core.errors import InputError
from core.text import clean, quoted

MOST_POINTS = 100
MOST_MEETINGS = 20
MOST_DAYS = 90
LENGTH = ("legs", "sets", "best_of")


@dataclass(frozen=True, slots=True)
class Settings:
    win: int = 2
    draw: int = 1
    leg: int = 0
    """The points for a win, for a draw, and for each leg won."""
    meetings: int = 1
    days: int = 0
    """How long each round has. With 0, nothing falls due."""
    pairs: bool = False
    match: Mapping[str, Any] = field(default_factory=dict)
    """The options of `format_for` that were chosen. With no length, a result may have any."""

    def __post_init__(self) -> None:
        if not 0 <= self.leg <= MOST_POINTS:
            raise InputError(f"A leg is worth 0 to {MOST_POINTS} points.", "leg:1")
        if not (0 if self.leg else 1) <= self.win <= MOST_POINTS:
            cause = f"A win is worth 1 to {MOST_POINTS} points, or 0 if legs earn points."
            raise InputError(cause, "win:3")
        if not 0 <= self.draw <= self.win:
            raise InputError(f"A draw is worth 0 to {self.win}: no more than a win.", "draw:1")
        if not 1 <= self.meetings <= MOST_MEETINGS:
            raise InputError(f"Two sides meet 1 to {MOST_MEETINGS} times.", "meetings:2")
        if not 0 <= self.days <= MOST_DAYS:
            raise InputError(f"A round has up to {MOST_DAYS} days, or 0 for no limit.", "days:7")

    def amended(self, options: Mapping[str, Any]) -> "Settings":
        """Return these settings with some changed. A new game or length replaces all of the old."""
        own = {f.name: options[f.name] for f in fields(self) if f.name in options}
        given = {option: value for option, value in options.items() if option not in own}
        kept = dict(self.match)
        if given.get("game", self.format.game) != self.format.game:
            kept = {option: value for option, value in kept.items() if option in LENGTH}
        if given.keys() & LENGTH:
            kept = {option: value for option, value in kept.items() if option not in LENGTH}
        match = {option: value for option, value in (kept | given).items() if value is not None}
        format_for(**match)  # which refuses an option that the game lacks
        return replace(self, **own, match=match)

    @property
    def format(self) -> Format:
        return format_for(**self.match)

    @property
    def has_length(self) -> bool:
        return any(option in self.match for option in LENGTH)


def game_choices() -> dict[str, dict[str, Any]]:
    """Return the games that a form offers. Each has a label, and the options that it sets."""
    x01 = {str(points): {"game": DEFAULT_GAME, "points": points} for points in (501, 301, 701)}
    others = (rules for rules in GAMES.values() if not rules.practice and rules.key != DEFAULT_GAME)
    return x01 | {rules.name: {"game": rules.key} for rules in others}


def length_choices(*, draws: bool = True) -> dict[str, dict[str, Any]]:
    """Return the lengths of match that a form offers, as `game_choices` does the games."""
    lengths: dict[str, tuple[int, int | None]] = {"One leg": (1, None)}
    lengths |= {f"First to {n} legs": (n, None) for n in range(2, 7)}
    lengths |= {f"Best of {n} legs, with draws": (1, n) for n in (2, 4, 6) if draws}
    return {label: {"legs": n, "sets": 1, "best_of": most} for label, (n, most) in lengths.items()}


def options_from(form: Mapping[str, str]) -> dict[str, Any]:
    """Read a submitted form of settings. A cup's has no meetings or points."""
    options = game_choices().get(form.get("game", ""), {})
    options |= length_choices().get(form.get("length", ""), {})
    for name, parts, example in (
        ("days", ["days"], "7"),
        ("meetings", ["meetings"], "2"),
        ("points", ["win", "draw", "leg"], "2, 1, 0"),
    ):
        if name in form:
            numbers = re.split(r"[ ,;/-]+", clean(form[name]))
            if len(numbers) > len(parts) or not all(re.fullmatch("[0-9]{1,9}", n) for n in numbers):
                raise InputError(f"I cannot read {quoted(form[name])} as the {name}.", example)
            options |= zip(parts, map(int, numbers), strict=False)
    return options
