"""What is left to play, across a place's competitions."""

from collections.abc import Iterable
from math import inf
from typing import NamedTuple

from core.actor import Actor
from core.darts.competitions.competition import Competition
from core.darts.competitions.fixtures import Fixture


class Unplayed(NamedTuple):
    competition: Competition
    fixture: Fixture

    @property
    def due_at(self) -> float:
        """This is infinite for a fixture that never falls due."""
        return self.competition.due_at(self.fixture.round) or inf


def soonest_first(competitions: Iterable[Competition]) -> list[Unplayed]:
    left = (Unplayed(each, fixture) for each in competitions for fixture in each.unplayed)
    return sorted(left, key=lambda each: (each.due_at, each.fixture.round))


def present_round(competition: Competition, now: float) -> int:
    """Return the first unfinished round that is not overdue, or else the last unfinished one."""
    left = soonest_first([competition])
    return next((each for each in left if each.due_at >= now), left[-1]).fixture.round


def to_enter(left: Iterable[Unplayed], actor: Actor, person: int | None) -> list[Unplayed]:
    """Return what the actor, who plays as `person`, may enter: one for each two sides who meet."""
    found: dict[object, Unplayed] = {}
    for each in left:
        if each.fixture.has(person) or each.competition.is_run_by(actor):
            found.setdefault((each.competition.id, frozenset(each.fixture.sides)), each)
    return list(found.values())
