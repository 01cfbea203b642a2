"""The state of a match, worked out from its log."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from core.darts.board import written
from core.darts.lineup import Player, Side
from core.darts.rules import Format
from core.darts.visits import Visit
from core.errors import InputError

HIGHEST_FINISH = 170


class Entry(NamedTuple):
    visit: Visit
    at: float


class Dropout(NamedTuple):
    side: int
    after_visits: int


class Thrown(NamedTuple):
    """What a visit counted for. A tuple, since statistics build these by the 100,000."""

    match_id: int
    at: float
    player_id: int
    start: int
    """The points that the leg began on."""
    leg: int
    round: int
    """Which of its side's visits in the leg this was."""
    remaining: int
    points: int
    darts: int
    bust: bool
    beds: str

    @property
    def wins_leg(self) -> bool:
        return self.points == self.remaining


@dataclass(frozen=True, slots=True)
class Standing:
    """One side's line on the scoreboard."""

    sets: int
    legs: int
    remaining: int
    visits: tuple[Thrown, ...]
    playing: bool


@dataclass(frozen=True, slots=True)
class State:
    standings: tuple[Standing, ...]
    thrown: tuple[Thrown, ...]
    leg: int
    turn: int
    thrower: Player
    winner: int | None
    over: bool

    @property
    def remaining(self) -> int:
        return self.standings[self.turn].remaining


def replay(
    match_id: int,
    rules: Format,
    sides: Sequence[Side],
    log: Sequence[Entry],
    dropouts: Sequence[Dropout],
) -> State:
    scorer = _Scorer(match_id, rules, sides)
    for number in range(len(log) + 1):
        for dropout in dropouts:
            if dropout.after_visits == number:
                scorer.drop(dropout.side)
        if number < len(log):
            scorer.score(log[number])
    return scorer.state()


def is_scoring(visit: Thrown, rules: Format) -> bool:
    """Whether the player was after points alone: opened, and out of reach of a finish."""
    return visit.remaining > HIGHEST_FINISH and rules.opening(visit.remaining) == "straight"


class _Scorer:
    def __init__(self, match_id: int, rules: Format, sides: Sequence[Side]) -> None:
        self.match_id, self.rules, self.sides = match_id, rules, sides
        self.playing = list(range(len(sides)))
        self.sets, self.legs = [0] * len(sides), [0] * len(sides)
        self.visits: list[list[Thrown]] = [[] for _ in sides]
        self.thrown: list[Thrown] = []
        self.winner: int | None = None
        self.leg = 1
        self.turn = self.leg_starter = self.set_starter = 0
        self.remaining, self.rounds = [rules.points] * len(sides), [0] * len(sides)

    def score(self, entry: Entry) -> None:
        if self.winner is not None:
            raise InputError("The match is over.")
        side = self.turn
        outcome = self.rules.judge(entry.visit, self.remaining[side])
        self.rounds[side] += 1
        thrown = Thrown(
            *(self.match_id, entry.at, self._thrower().id, self.rules.points),
            *(self.leg, self.rounds[side], self.remaining[side]),
            *outcome,
            beds=written(entry.visit.beds),
        )
        self.thrown.append(thrown)
        self.visits[side].append(thrown)
        self.remaining[side] -= outcome.points
        if thrown.wins_leg:
            self._win_leg(side)
        else:
            self.turn = self._after(side)

    def drop(self, side: int) -> None:
        self.playing.remove(side)
        if len(self.playing) == 1:
            self.winner = self.playing[0]
        if self.turn == side:
            self.turn = self._after(side)
            if not any(self.rounds):
                self.leg_starter = self.turn

    def state(self) -> State:
        standings = (
            Standing(self.sets[s], self.legs[s], self.remaining[s], tuple(v), s in self.playing)
            for s, v in enumerate(self.visits)
        )
        people = any(p.kind != "computer" for side in self.playing for p in self.sides[side])
        return State(
            standings=tuple(standings),
            thrown=tuple(self.thrown),
            leg=self.leg,
            turn=self.turn,
            thrower=self._thrower(),
            winner=self.winner,
            over=self.winner is not None or not people,
        )

    def _win_leg(self, side: int) -> None:
        self.legs[side] += 1
        if self.legs[side] < self.rules.legs:
            self._begin_leg(self._after(self.leg_starter))
            return
        self.sets[side] += 1
        if self.sets[side] == self.rules.sets:
            self.winner = side
            return
        self.legs = [0] * len(self.sides)
        self.set_starter = self._after(self.set_starter)
        self._begin_leg(self.set_starter)

    def _begin_leg(self, starter: int) -> None:
        self.leg += 1
        self.turn = self.leg_starter = starter
        self.remaining = [self.rules.points] * len(self.sides)
        self.rounds = [0] * len(self.sides)

    def _after(self, side: int) -> int:
        return next((other for other in self.playing if other > side), self.playing[0])

    def _thrower(self) -> Player:
        team = self.sides[self.turn]
        return team[len(self.visits[self.turn]) % len(team)]
