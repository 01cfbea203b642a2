"""How a night is played."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from core.darts.format import DEFAULT_GAME, Format
from core.darts.games import GAMES, format_for
from core.darts.night.knockout import knockout
from core.darts.night.queues import everyone_plays, winner_stays
from core.darts.night.round_robin import round_robin
from core.darts.night.schedule import Progress, Schedule
from core.errors import InputError

Style = Literal["winner-stays", "knockout", "round-robin"]
"""What the command calls `format`. In the code, a `Format` belongs to one match."""

MAX_BOARDS = 4

STYLES: dict[Style, tuple[str, Callable[[Progress], Schedule]]] = {
    "winner-stays": ("Winner stays on", winner_stays),
    "knockout": ("Knockout", knockout),
    "round-robin": ("Round robin", round_robin),
}


@dataclass(frozen=True, slots=True)
class NightSettings:
    style: Style = "winner-stays"
    boards: int = 1
    game: str = DEFAULT_GAME
    points: int | None = None
    legs: int | None = None
    rounds: int | None = None
    handicap: bool = False

    def amended(self, given: Mapping[str, Any]) -> "NightSettings":
        """Return these settings with the options `given`. A new game has its own defaults."""
        same_game = given.get("game", self.game) == self.game
        settings = replace(self if same_game else NightSettings(legs=self.legs), **given)
        if not (same_game or settings.for_everyone):
            settings = replace(settings, **{"style": self.style, "boards": self.boards, **given})
        settings._check()
        return settings

    @property
    def format(self) -> Format:
        options = ("game", "points", "legs", "rounds", "handicap")
        return format_for(**{option: getattr(self, option) for option in options})

    @property
    def for_everyone(self) -> bool:
        return GAMES[self.game].for_everyone

    @property
    def title(self) -> str:
        return "Everyone plays" if self.for_everyone else STYLES[self.style][0]

    def schedule(self, progress: Progress) -> Schedule:
        if self.for_everyone:
            return everyone_plays(progress, GAMES[self.game].max_sides)
        return STYLES[self.style][1](progress)

    def _check(self) -> None:
        game = self.format.game
        if not 1 <= self.boards <= MAX_BOARDS:
            raise InputError(f"A night has 1 to {MAX_BOARDS} boards.", "boards:2")
        if self.for_everyone and (self.style, self.boards) != ("winner-stays", 1):
            raise InputError(
                f"At a night, {game} is one game for everyone, so it has no format and one board.",
                f"game:{game}",
            )
