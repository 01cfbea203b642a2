"""Where a match counts: in the competition that is named or chosen, or else in none."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, TypeVar

from core.actor import Actor
from core.darts.competitions import render
from core.darts.competitions.competition import Competition, Fixture, with_keys
from core.darts.competitions.rights import Rights
from core.darts.games import GAMES
from core.darts.match import context
from core.darts.match.amending import Doubt, doubts
from core.darts.match.match import IDLE_SECONDS, Match
from core.darts.people.roster import Roster
from core.darts.players import Side
from core.darts.results import ids_of
from core.errors import InputError
from core.outcomes import Answer, Ask

Command = TypeVar("Command")

NOWHERE = 0
"""Stands for a competition's id where a match is to be a friendly."""
MOST_ANSWERS = 20


class Friendly(NamedTuple):
    """A result that is to be counted in `competition` after all."""

    match: Match
    rights: context.Rights
    competition: Competition
    others: Sequence[Competition]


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


def rights_in(competition: Competition, otherwise: Rights | None = None) -> Rights:
    """Return the rights over a match that is to fill one of an open competition's fixtures."""
    return replace(
        otherwise or Rights(), fixture=True, organiser=competition.organiser, closed=None
    )


def where(
    competitions: Sequence[Competition],
    match: Match,
    game: str | None,
    actor: Actor,
    now: float,
    resume: Callable[[int], Command],
) -> Ask[Command] | None:
    """Ask where a typed result counts, if the actor could fill a fixture with it.

    `resume` is given a competition's id, or `NOWHERE`.
    """
    answers = []
    for competition in competitions:
        with suppress(InputError):
            fixture_for(competition, match.sides, game, now)
            rights_in(competition).require("enter", match, actor, now)
            answers.append(Answer(competition.title, resume(competition.id)))
    friendly = Answer("A friendly", resume(NOWHERE))
    return Ask("Where does it count?", [*answers[:MOST_ANSWERS], friendly]) if answers else None


def seated(
    competition: Competition, roster: Roster, match: Match, actor: Actor, now: float
) -> tuple[Side, ...]:
    """Return the sides of a match that is to start, in the order of its fixture."""
    fixture, turned = fixture_for(competition, roster.with_ids(match.sides), match.format.game, now)
    rights_in(competition).require("enter", match, actor, now)
    if fixture.match and now - fixture.match.active_at < IDLE_SECONDS:
        cause = "That match is being played already. Finish or end it in its channel."
        raise InputError(cause, "/darts show")
    return match.sides[::-1] if turned else match.sides


def could_count(match: Match, competitions: Sequence[Competition], now: float) -> list[Competition]:
    found = []
    for competition in competitions:
        with suppress(InputError):
            _require_place_for(match, competition, now)
            found.append(competition)
    return found


def check_friendly(friendly: Friendly, actor: Actor, now: float) -> Doubt | None:
    """Refuse to count a friendly, or return a question if it has not the competition's length."""
    match, rights, competition, others = friendly
    if own := next((each for each in others if each.fixture_of(match.id)), None):
        raise InputError(f"That match counts in {own.title} already.")
    _require_place_for(match, competition, now)
    rights_in(competition).require("enter", match, actor, now)
    if not competition.is_run_by(actor):
        rights.require("change", match, actor, now)
    fixture = Match.open(competition.settings.format, match.sides, starter=None, now=now, seed="")
    return next(doubts(fixture, match.score, ()), None)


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


def _require_place_for(match: Match, competition: Competition, now: float) -> None:
    if not (result := match.result):
        raise InputError("That match has no result to count.")
    if result.winner is None and not competition.allows_draws:
        raise InputError(f"A match of {competition.title} needs a winner.")
    if match.started_at < competition.created_at:
        raise InputError(f"That match is from before {competition.title}.")
    fixture, _ = fixture_for(competition, match.sides, match.format.game, now)
    if fixture.match:
        raise InputError(f"Their match in {competition.title} is being played.")
