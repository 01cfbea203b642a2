"""How a night is played."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from core.darts.format import Format, Game
from core.darts.games import GAMES, format_for
from core.darts.night.all_in import AllIn
from core.darts.night.knockout import Knockout
from core.darts.night.round_robin import RoundRobin
from core.darts.night.schedule import Schedule
from core.darts.night.winner_stays import WinnerStays
from core.errors import InputError

Style = Literal["winner-stays", "knockout", "round-robin"]
"""What the command calls `format`. A `Format` is one match's."""

MAX_BOARDS = 4

_SCHEDULES: dict[Style, tuple[str, Schedule]] = {
    "winner-stays": ("Winner stays on", WinnerStays()),
    "knockout": ("Knockout", Knockout()),
    "round-robin": ("Round robin", RoundRobin()),
}


@dataclass(frozen=True, slots=True)
class Settings:
    style: Style = "winner-stays"
    boards: int = 1
    game: Game = "x01"
    points: int | None = None
    legs: int | None = None
    rounds: int | None = None
    handicap: bool = False

    def amended(self, given: Mapping[str, Any]) -> "Settings":
        """With the options `given`. Another game starts from its own defaults."""
        same_game = given.get("game", self.game) == self.game
        settings = replace(self if same_game else Settings(legs=self.legs), **given)
        if not (same_game or GAMES[settings.game].for_everyone):
            settings = replace(settings, **{"style": self.style, "boards": self.boards, **given})
        settings._check()
        return settings

    @property
    def format(self) -> Format:
        return format_for(
            game=self.game,
            points=self.points,
            legs=self.legs,
            rounds=self.rounds,
            handicap=self.handicap,
        )

    @property
    def for_everyone(self) -> bool:
        return GAMES[self.game].for_everyone

    @property
    def title(self) -> str:
        return "Everyone plays" if self.for_everyone else _SCHEDULES[self.style][0]

    @property
    def schedule(self) -> Schedule:
        return AllIn(GAMES[self.game].max_sides) if self.for_everyone else _SCHEDULES[self.style][1]

    def _check(self) -> None:
        game = self.format.game
        if not 1 <= self.boards <= MAX_BOARDS:
            raise InputError(f"A night has 1 to {MAX_BOARDS} boards.", "boards:2")
        if self.for_everyone and (self.style, self.boards) != ("winner-stays", 1):
            raise InputError(
                f"At a night, {game} is one game for everyone, so it has no format and one board.",
                f"game:{game}",
            )
