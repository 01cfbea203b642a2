"""The state of a match, worked out from its log: turns, legs and sets, whatever the game."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from core.darts.board import written
from core.darts.games.rules import Rules
from core.darts.players import Player, Side
from core.darts.reported import Figures
from core.darts.results import WALKOVER, most_legs, read_score
from core.darts.visits import Visit
from core.errors import InputError
from core.text import clean

RulingKind = Literal["dropout", "withdrawal", "bull", "leaver"]


class Entry(NamedTuple):
    visit: Visit
    at: float


class Ruling(NamedTuple):
    """A side's drop-out or won bull-off, and its place in the log.

    A withdrawal is a drop-out before a set's first dart, so the next side opens that set.
    A leaver is the one player in `seat`, whose partners play on and take over their turns.
    """

    side: int
    after_visits: int
    kind: RulingKind = "dropout"
    seat: int = 0


class GivenScore(NamedTuple):
    """The score of a match that was played without a record of its darts."""

    legs: tuple[int, ...]
    winner: int | None
    """None for a draw."""
    figures: tuple[Figures, ...] = ()
    """Each side's, if any were reported."""
    walkover: bool = False
    """A winner with no legs has a walkover, unless the legs are merely not known."""

    @classmethod
    def read(cls, text: str, figures: tuple[Figures, ...] = ()) -> GivenScore:
        """Read two sides' legs, or `w/o` for a walkover to the first."""
        if WALKOVER.fullmatch(clean(text, example="3-1")):
            return cls((0, 0), 0, figures, walkover=True)
        if not any(legs := read_score(text)):
            raise InputError("A result needs at least one leg. For a walkover, type w/o.", "3-1")
        return cls(legs, most_legs(legs), figures)

    def swapped(self) -> GivenScore:
        winner = None if self.winner is None else 1 - self.winner
        return GivenScore(self.legs[::-1], winner, self.figures[::-1], self.walkover)


class Played(NamedTuple):
    """What a visit counted for. `remaining` and `points` are in the game's own unit."""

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
    wins_leg: bool = False
    side: int = 0
    seat: int = 0
    scoring: bool = False
    finish: int | None = None


class WonLeg(NamedTuple):
    side: int
    after_visits: int
    wins_set: bool


@dataclass(slots=True)
class SideState:
    seats: tuple[int, ...]
    """Its players, in the order in which they throw from now on."""
    sets: int = 0
    legs: int = 0
    """Legs won in this set."""
    legs_won: int = 0
    """Legs won in the whole match."""
    rounds: int = 0
    """Visits thrown in this leg."""
    points: int = 0
    darts: int = 0
    visits: list[Played] = field(default_factory=list)
    playing: bool = True

    @property
    def average(self) -> float | None:
        """The points for three darts."""
        return 3 * self.points / self.darts if self.darts else None


class State:
    """A match after some part of its log. It is changed only while `Match.state` builds it."""

    def __init__(self, rules: Rules[Any], sides: Sequence[Side]) -> None:
        self.rules, self.sides = rules, sides
        self.standings = [SideState(tuple(range(len(side)))) for side in sides]
        self.played: list[Played] = []
        self.before: list[Any] = []
        """The position before each visit."""
        self.after: list[Any] = []
        self.won_legs: list[WonLeg] = []
        self.winner: int | None = None
        self.drawn = False
        self.position: Any = None
        """How the leg stands, in the terms of its game."""
        self.leg = self.turn = self.leg_opener = self.set_opener = self._rulings = 0
        self._begin_leg(0)

    @property
    def playing(self) -> list[int]:
        return [side for side, standing in enumerate(self.standings) if standing.playing]

    @property
    def seat(self) -> int:
        return self.standings[self.turn].seats[0]

    @property
    def thrower(self) -> Player:
        return self.sides[self.turn][self.seat]

    @property
    def score(self) -> int:
        return self.rules.score(self.position, self.turn)

    @property
    def decided(self) -> bool:
        return self.winner is not None or self.drawn

    @property
    def over(self) -> bool:
        people = (p.kind != "computer" for side in self.playing for p in self.sides[side])
        return self.decided or not any(people)

    @property
    def bull_is_due(self) -> bool:
        limit = self.rules.round_limit
        return limit is not None and self.standings[self.turn].rounds >= limit and not self.over

    @property
    def set_has_begun(self) -> bool:
        return any(standing.legs or standing.rounds for standing in self.standings)

    def order_from(self, first: int) -> list[int]:
        return sorted(self.playing, key=lambda side: (side < first, side))

    def copy(self) -> State:
        twin = copy(self)
        twin.standings = [replace(line, visits=line.visits[:]) for line in self.standings]
        twin.played, twin.won_legs = self.played[:], self.won_legs[:]
        twin.before, twin.after = self.before[:], self.after[:]
        return twin

    def has_seen(self, log: Sequence[Entry], rulings: Sequence[Ruling]) -> bool:
        return (len(self.played), self._rulings) == (len(log), len(rulings))

    def catch_up(self, log: Sequence[Entry], rulings: Sequence[Ruling]) -> None:
        """Play what the log has beyond this state."""
        while not self.has_seen(log, rulings):
            ruling = rulings[self._rulings] if self._rulings < len(rulings) else None
            if ruling and ruling.after_visits == len(self.played):
                self._rule(ruling)
            else:
                self._play(log[len(self.played)])

    def give(self, score: GivenScore) -> None:
        for standing, legs in zip(self.standings, score.legs, strict=True):
            standing.legs = standing.legs_won = legs
        self.winner, self.drawn = score.winner, score.winner is None

    def _play(self, entry: Entry) -> None:
        if self.decided:
            raise InputError("The match is over.")
        side, standing = self.turn, self.standings[self.turn]
        position, counted = self.rules.play(self.position, side, entry.visit)
        winner = self.rules.winner(position)
        played = Played(
            at=entry.at,
            player_id=self.thrower.id,
            start=self.rules.format.start_of(side),
            leg=self.leg,
            round=standing.rounds + 1,
            remaining=self.score,
            beds=written(entry.visit.beds),
            wins_leg=winner == side,
            side=side,
            seat=self.seat,
            **counted._asdict(),
        )
        self.played.append(played)
        self.before.append(self.position)
        self.after.append(position)
        self.position = position
        standing.visits.append(played)
        standing.seats = (*standing.seats[1:], played.seat)
        standing.rounds += 1
        standing.points += counted.points
        standing.darts += counted.darts
        if winner is None:
            self._pass_turn()
        else:
            self._win_leg(winner)

    def _rule(self, ruling: Ruling) -> None:
        self._rulings += 1
        side, standing = ruling.side, self.standings[ruling.side]
        if ruling.kind == "bull":
            self._win_leg(side)
            return
        if ruling.kind == "leaver":
            partners = tuple(seat for seat in standing.seats if seat != ruling.seat)
            standing.seats = partners or standing.seats
            return
        standing.playing = False
        if len(self.playing) == 1 and not self.rules.practice:
            self.winner = self.playing[0]
            return
        self.position = self.rules.without(self.position, side)
        if (winner := self.rules.winner(self.position)) is not None:
            self._win_leg(winner)
        elif self.turn == side or not self.rules.throws(self.position, self.turn):
            self._pass_turn()
            if not any(standing.rounds for standing in self.standings):
                self.leg_opener = self.turn
            if ruling.kind == "withdrawal":
                self.set_opener = self.turn

    def _win_leg(self, side: int) -> None:
        format_, standing = self.rules.format, self.standings[side]
        standing.legs += 1
        standing.legs_won += 1
        wins_set = standing.legs == format_.legs_to_win
        standing.sets += wins_set
        self.won_legs.append(WonLeg(side, len(self.played), wins_set))
        if standing.sets == format_.sets:
            self.winner = side
        elif self.leg == format_.best_of:
            self.drawn = True
        elif wins_set:
            for other in self.standings:
                other.legs = 0
            self.set_opener = self.order_from(self.set_opener + 1)[0]
            self._begin_leg(self.set_opener)
        else:
            self._begin_leg(self.order_from(self.leg_opener + 1)[0])

    def _begin_leg(self, opener: int) -> None:
        self.leg += 1
        self.turn = self.leg_opener = opener
        self.position = self.rules.start(self.order_from(opener))
        for standing in self.standings:
            standing.rounds = 0

    def _pass_turn(self) -> None:
        order = self.order_from(self.turn + 1)
        self.turn = next(side for side in order if self.rules.throws(self.position, side))
