"""Knockout: a seeded draw, whose every later pairing follows from the results."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from core.darts.night.schedule import Field, Fixture, Pairing, Programme, first_meetings

TITLES = ("Final", "Semi-final", "Quarter-final", "First round")


@dataclass(frozen=True, slots=True)
class Line:
    """A place in the bracket. Once it is settled, no player means a bye."""

    player: int | None = None
    settled: bool = True
    hopefuls: frozenset[int] = frozenset()
    """Who may yet come through to it from a match that is being played."""

    @property
    def bye(self) -> bool:
        return self.settled and self.player is None


@dataclass(frozen=True, slots=True)
class Tie:
    """Two lines of the bracket, their match if they have one, and who goes through."""

    lines: tuple[Line, Line]
    fixture: Fixture | None
    through: Line

    @property
    def players(self) -> tuple[int, ...]:
        return tuple(line.player for line in self.lines if line.player is not None)


Bracket = Sequence[Sequence[Tie]]
"""The rounds, from the first to the final."""


class Knockout:
    def programme(self, field: Field) -> Programme:
        rounds = bracket(field)
        ties = list(chain(*rounds))
        counted = [tie.fixture for tie in ties if tie.fixture]
        open_ties = [tie for tie in ties if not tie.through.settled and not tie.fixture]
        held = [
            fixture
            for fixture in first_meetings(field.fixtures).values()
            if any(_may_become(tie, fixture) for tie in open_ties)
        ]
        free = field.available([*counted, *held])
        ready = [tie for tie in open_ties if sum(player in free for player in tie.players) == 2]
        boards = field.free_boards([*counted, *held])
        called = ready[: len(boards)]
        later = [*ready[len(boards) :], *(tie for tie in open_ties if tie not in ready)]
        return Programme(
            counted,
            held,
            [Pairing(tie.players, board) for tie, board in zip(called, boards, strict=False)],
            then=tuple(line.player for line in later[0].lines) if later else (),
            allowed=[tie.players for tie in ready],
            walkovers=[
                (winner, leaver)
                for tie in ties
                if not tie.fixture and (winner := tie.through.player) is not None
                for leaver in tie.players
                if leaver != winner
            ],
            complete=ties[-1].through.settled,
            champion=ties[-1].through.player,
            titles={
                frozenset(tie.players): title
                for title, round_ in zip(TITLES, reversed(rounds), strict=False)
                for tie in round_
            },
        )


def bracket(field: Field) -> Bracket:
    seeded = {entry.seed: player for player, entry in field.entrants.items() if entry.seed}
    lines = [Line(seeded.get(seed)) for seed in _seed_order(field.drawn)]
    meetings, left = first_meetings(field.fixtures), field.who_is("left")
    rounds = []
    while len(lines) > 1:
        pairs = zip(lines[::2], lines[1::2], strict=True)
        rounds.append([_tie(a, b, meetings, left) for a, b in pairs])
        lines = [tie.through for tie in rounds[-1]]
    return rounds


def byes(field: Field) -> list[int]:
    """The seeds that nobody holds. The first is the one that would meet the lowest seed."""
    taken = {entry.seed for entry in field.entrants.values() if entry.seed}
    return sorted(set(_seed_order(field.drawn)) - taken)


def _seed_order(entrants: int) -> list[int]:
    """Seeds from top to bottom, so that the best meet last and have the byes."""
    order = [1, 2]
    while len(order) < entrants:
        order = [seed for high in order for seed in (high, 2 * len(order) + 1 - high)]
    return order


def _tie(a: Line, b: Line, meetings: dict[frozenset[int], Fixture], left: Sequence[int]) -> Tie:
    players = [line.player for line in (a, b) if line.player is not None]
    if a.bye or b.bye:
        return Tie((a, b), None, b if a.bye else a)
    if len(players) < 2:
        hopefuls = a.hopefuls | b.hopefuls | set(players)
        return Tie((a, b), None, Line(settled=False, hopefuls=hopefuls))
    if fixture := meetings.get(frozenset(players)):
        playing = frozenset(players if fixture.running else ())
        return Tie((a, b), fixture, Line(fixture.winner, not fixture.running, playing))
    staying = [player for player in players if player not in left]
    through = Line(settled=False) if len(staying) == 2 else Line(next(iter(staying), None))
    return Tie((a, b), None, through)


def _may_become(tie: Tie, fixture: Fixture) -> bool:
    return all({line.player, *line.hopefuls} & set(fixture.players) for line in tie.lines)
