"""Where a match counts: in the competition that is named or chosen, or else in none."""

from collections.abc import Sequence
from contextlib import suppress

from core.actor import Actor
from core.darts.competitions import render
from core.darts.competitions.competition import Competition, with_keys
from core.darts.competitions.fixtures import Fixture
from core.darts.games import GAMES
from core.darts.match.match import IDLE_SECONDS, Match
from core.darts.match.rights import Rights
from core.darts.people.roster import Roster
from core.darts.players import Side
from core.darts.results import ids_of
from core.errors import InputError

NOWHERE = 0
"""Stands for a competition's id where a match is to be a friendly."""


def fixture_for(
    competition: Competition, sides: Sequence[Side], game: str | None, now: float
) -> tuple[Fixture, bool]:
    """Return the next fixture of two sides, and whether the second throws first in it.

    Refuse with the reason if they have none. The place's league would enter newcomers.
    """
    title, keyed = competition.title, with_keys(sides)
    competition.require_under_way()
    if game and (GAMES[game].practice or not competition.plays(game)):
        raise InputError(f"{title} is not played at {GAMES[game].name}.")
    if len(sides) != 2:
        raise InputError(f"A match of {title} has two sides.", "Ann, Bo")
    if competition.automatic and (new := [s for s in keyed if ids_of(s) not in competition.sides]):
        competition = competition.enter(new, now)
    names = [" + ".join(player.name for player in side) for side in sides]
    for side, name in zip(keyed, names, strict=True):
        if ids_of(side) not in competition.playing:
            raise InputError(f"{name} is not playing in {title}.", "competition:friendly")
    if not (fixtures := competition.open_fixtures(map(ids_of, keyed))):
        cause = f"{' and '.join(names)} have no match to play in {title}."
        raise InputError(cause, "competition:friendly")
    return fixtures[0], fixtures[0].sides[0] != ids_of(keyed[0])


def require_entering(competition: Competition, match: Match, actor: Actor, now: float) -> None:
    """Refuse someone who may not fill one of its fixtures with this match."""
    Rights(fixture=True, organiser=competition.organiser).require("enter", match, actor, now)


def could_enter(
    match: Match, competitions: Sequence[Competition], game: str | None, actor: Actor, now: float
) -> list[Competition]:
    """Return those in which the actor could fill a fixture with a new match's result."""
    found = []
    for competition in competitions:
        with suppress(InputError):
            fixture_for(competition, match.sides, game, now)
            require_entering(competition, match, actor, now)
            found.append(competition)
    return found


def seated(
    competition: Competition, roster: Roster, match: Match, actor: Actor, now: float
) -> tuple[Side, ...]:
    """Return the sides of a match that is to start, in the order of its fixture."""
    fixture, turned = fixture_for(competition, roster.with_ids(match.sides), match.format.game, now)
    require_entering(competition, match, actor, now)
    if fixture.match and now - fixture.match.active_at < IDLE_SECONDS:
        cause = "That match is being played already. Finish or end it in its channel."
        raise InputError(cause, "/darts show")
    return match.sides[::-1] if turned else match.sides


def could_count(match: Match, competitions: Sequence[Competition], now: float) -> list[Competition]:
    found = []
    for competition in competitions:
        with suppress(InputError):
            require_place_for(match, competition, now)
            found.append(competition)
    return found


def warning(competition: Competition, after: Match) -> str | None:
    """Return what to confirm before a result is changed, if a cup has gone on from it."""
    changed = competition.with_match(after)
    lost = [
        render.versus(fixture.sides, competition.names)
        for fixture in competition.fixtures
        if fixture.match
        and fixture.match.id != after.id
        and not changed.fixture_of(fixture.match.id)
    ]
    if not lost:
        return None
    follows = "That will not count in the cup unless the same side goes through"
    return f"Play has gone on from this result: {', '.join(lost)}. {follows}. Change the result?"


def require_place_for(match: Match, competition: Competition, now: float) -> None:
    if not (result := match.result):
        raise InputError("That match has no result to count.")
    if result.winner is None and not competition.allows_draws:
        raise InputError(f"A match of {competition.title} needs a winner.")
    if match.started_at < competition.created_at:
        raise InputError(f"That match is from before {competition.title}.")
    fixture, _ = fixture_for(competition, match.sides, match.format.game, now)
    if fixture.match:
        raise InputError(f"Their match in {competition.title} is being played.")
