"""Where a match counts: in the competition that is named or chosen, or else in none."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple, TypeVar

from core.darts.competitions.competition import Competition, Fixture
from core.darts.games import GAMES
from core.darts.people.roster import Roster
from core.darts.players import Side
from core.darts.results import ids_of
from core.errors import InputError
from core.outcomes import Answer, Ask

Command = TypeVar("Command")

NOWHERE = 0
"""Stands for a competition's id where a match is to be a friendly."""


class Counted(NamedTuple):
    """The fixture that a match is to fill."""

    competition: Competition
    """As it is stored, which in the place's league may be without the two sides."""
    fixture: Fixture
    sides: tuple[Side, ...]
    """In the fixture's order of throwing."""


def fixture_for(
    competition: Competition, sides: Sequence[Side], game: str | None, roster: Roster, now: float
) -> Counted:
    """Return the next fixture of two sides, or refuse with the reason that they have none."""
    title, unstored = competition.title, count(-1, -1)
    competition.require_under_way()
    if game and not competition.plays(game):
        raise InputError(f"{title} is played at {GAMES[competition.settings.format.game].name}.")
    if len(sides) != 2:
        raise InputError(f"A match of {title} has two sides.", "Ann, Bo")
    # A mention has no id, even if that member is stored.
    known = ([(p.user_id and roster.member(p.user_id)) or p for p in side] for side in sides)
    keyed = [tuple(replace(p, id=p.id or next(unstored)) for p in side) for side in known]
    entered = competition
    if competition.automatic:
        entered = competition.enter((s for s in keyed if ids_of(s) not in competition.sides), now)
    names = [" + ".join(player.name for player in side) for side in sides]
    for side, name in zip(keyed, names, strict=True):
        if ids_of(side) not in entered.playing:
            raise InputError(f"{name} is not playing in {title}.", "competition:friendly")
    if not (fixtures := entered.open_fixtures(map(ids_of, keyed))):
        cause = f"{' and '.join(names)} have no match to play in {title}."
        raise InputError(cause, "competition:friendly")
    turned = ids_of(keyed[0]) != fixtures[0].sides[0]
    return Counted(competition, fixtures[0], tuple(sides[::-1] if turned else sides))


def choices(
    competitions: Sequence[Competition],
    sides: Sequence[Side],
    game: str | None,
    roster: Roster,
    now: float,
) -> list[Counted]:
    """Return the next fixture of two sides in each competition in which they have one."""
    found = []
    for competition in competitions:
        try:
            found.append(fixture_for(competition, sides, game, roster, now))
        except InputError:
            continue
    return found


def ask_where(found: Sequence[Counted], resume: Callable[[int], Command]) -> Ask[Command]:
    """Return the one question. `resume` is given a competition's id, or `NOWHERE`."""
    answers = [Answer(each.competition.title, resume(each.competition.id)) for each in found[:20]]
    return Ask("Where does it count?", [*answers, Answer("A friendly", resume(NOWHERE))])
