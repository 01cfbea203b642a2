"""What comes of a result that is typed as a score in legs, with no darts."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import product

from core import names
from core.actor import Actor
from core.darts.competitions import counting
from core.darts.competitions.competition import Competition
from core.darts.competitions.rights import Rights
from core.darts.games import format_for
from core.darts.match import amending, render
from core.darts.match.amendments import Amendment, score_line
from core.darts.match.match import Match
from core.darts.match.replay import GivenScore
from core.darts.night.night import Night
from core.darts.night.schedule import Pairing
from core.darts.night.scorers import rights_at
from core.darts.people.roster import Roster
from core.darts.people.typed_names import TypedNames, read_two_sides
from core.darts.records import dates
from core.darts.records.periods import Seasons, day_of, moment_on
from core.darts.results import Result, SideIds, ids_of
from core.outcomes import Answer, Ask
from core.text import quoted


@dataclass(frozen=True, slots=True)
class EnterResult:
    names: TypedNames
    score: GivenScore
    game: str | None = None
    played: str | None = None
    settles: int | None = None
    """The disputed match that this is a score for, or 0 if it is for another. None until asked."""
    confirmed: tuple[str, ...] = ()
    """The names of the doubts about it that the user has answered."""
    competition: int | None = None
    """Where it counts: a competition's id, or `NOWHERE`. None until that is said."""


@dataclass(frozen=True, slots=True)
class ResultContext:
    roster: Roster
    seasons: Seasons
    nearby: Sequence[Result]
    """The results that this may be one of, sent again."""
    in_channel: Sequence[Match]
    disputed: Sequence[Match]
    night: Night | None
    """The channel's night, unless it is over."""
    competitions: Sequence[Competition]
    """The one that the command names, or else all that are under way."""


@dataclass(frozen=True, slots=True)
class Entered:
    match: Match
    rights: Rights
    notes: Sequence[str] = ()
    pairing: Pairing | None = None
    """Its place in the night, if the night had it still to play."""
    competition: Competition | None = None
    """The one whose fixture it fills, unless the night sees to that."""


@dataclass(frozen=True, slots=True)
class EndsOpenMatch:
    """The result belongs to a match that is in play in this channel, or is disputed."""

    match: Match
    score: GivenScore
    """In the order of that match's sides."""


def decided_at(command: EnterResult, now: float) -> float | Ask[EnterResult]:
    if not command.played:
        return now
    if len(days := dates.read_day(command.played, now)) == 1:
        return moment_on(days[0], now)
    answers = [Answer(f"{day:%d %B %Y}", replace(command, played=str(day))) for day in days]
    return Ask(f"Which day is {quoted(command.played)}?", answers)


def decide(
    state: ResultContext, command: EnterResult, actor: Actor, now: float
) -> Entered | EndsOpenMatch | Ask[EnterResult]:
    sides = read_two_sides(
        command.names, state.roster, actor, resume=lambda typed: replace(command, names=typed)
    )
    if isinstance(sides, Ask):
        return sides
    when = decided_at(command, now)
    if isinstance(when, Ask):
        return when

    sides = state.roster.with_ids(sides)
    night = _night_under_way(state.night, command) if when == now else None
    # A member may be standing for a guest tonight.
    ids = list(map(ids_of, sides))
    entrants = [night.entrant_of(side) for side in sides] if night else ids
    if ends := _open_match(state, command, (ids, entrants), now if when == now else None):
        return ends

    format_, competition = format_for(game=command.game), None
    pairing = night.schedule.pairing_of(entrants) if night else None
    if night and pairing:
        format_ = night.settings.format
        sides = tuple(tuple(night.players[key] for key in side) for side in entrants)
    elif command.competition:
        [competition] = state.competitions
        counting.fixture_for(competition, sides, command.game, now)
        format_ = competition.settings.amended(
            {"game": command.game} if command.game else {}
        ).format
    match = Match.open(format_, sides, starter=actor.user_id, now=now, seed="")
    rights = rights_at(state.night, match, now) if state.night else Rights()
    if not pairing:
        season = bisect(state.seasons.starts, when) + 1
        closed = f"Season {season}" if season < state.seasons.current else None
        rights = Rights(attends=rights.attends, closed=closed)
    if counts_in := night.competition if night and pairing else competition:
        rights = counting.rights_in(counts_in, rights)
    elif command.competition is None and not pairing:
        answered = partial(_counting_in, command)
        if ask := counting.where(state.competitions, match, command.game, actor, now, answered):
            return ask
    rights.require("enter", match, actor, now)
    draws = not competition or competition.allows_draws
    draws = night.allows_draws(pairing.stage) if night and pairing else draws
    amending.check(match, command.score, allows_draws=draws)
    for doubt in amending.doubts(match, command.score, state.nearby):
        if doubt.name not in command.confirmed:
            return doubt.ask(replace(command, confirmed=(*command.confirmed, doubt.name)))

    side = rights.side_of(match, actor.user_id)
    by = Amendment("entered", actor.user_id, names.tidy(actor.name), side=side, score=command.score)
    notes = [f"Played on {day_of(when):%d %B %Y}."] if when != now else []
    if rights.closed:
        notes.append("It counts in an earlier season, whose table stands until that is reopened.")
    if night and not pairing and night.entrants.keys() >= {*entrants}:
        notes.append("It counts in the season, but is not one of tonight's matches.")
    return Entered(
        replace(match.amend(by, now), decided_at=when), rights, notes, pairing, competition
    )


def _counting_in(command: EnterResult, competition: int) -> EnterResult:
    return replace(command, competition=competition)


def _night_under_way(night: Night | None, command: EnterResult) -> Night | None:
    """Return the night if it has started, and plays the game and the competition that are named."""
    if not (night and night.started and command.game in (None, night.settings.game)):
        return None
    plays = night.settings.competition_id or counting.NOWHERE
    return night if command.competition in (None, plays) else None


def _open_match(
    state: ResultContext, command: EnterResult, known_as: Sequence[list[SideIds]], now: float | None
) -> EndsOpenMatch | Ask[EnterResult] | None:
    """Find the match that a result is for, if it has one. `now` is None for an earlier day's."""
    in_play = [m for m in state.in_channel if now and m.running and not m.is_idle(now)]
    disputed = [match for match in state.disputed if command.settles in (None, match.id)]
    for match, ids in product([*in_play, *disputed], known_as):
        own = list(map(ids_of, match.sides))
        if sorted(own) != sorted(ids) or command.game not in (None, match.format.game):
            continue
        fills = (each.id for each in state.competitions if each.fixture_of(match.id))
        if command.competition not in (None, next(fills, counting.NOWHERE)):
            continue
        if match.disputed and command.settles is None:
            line = score_line(match.score, render.side_names(match, 32))
            that, other = (replace(command, settles=each) for each in (match.id, 0))
            answers = [Answer("That match", that), Answer("Another match", other)]
            return Ask(f"A result of theirs is disputed: {line}. Which is this score for?", answers)
        if match.takes_a_result:
            return EndsOpenMatch(match, command.score if own == ids else command.score.swapped())
    return None
