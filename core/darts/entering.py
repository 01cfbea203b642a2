"""What comes of a result that is typed as a score in legs, with no darts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

from core.actor import Actor
from core.darts.games import format_for
from core.darts.match.match import Match
from core.darts.match.replay import GivenScore
from core.darts.night.night import Night
from core.darts.night.schedule import Pairing
from core.darts.people.roster import Roster, identity, member
from core.darts.people.typed_names import TypedNames, read_two_sides
from core.darts.players import Player, Side
from core.darts.records import dates
from core.darts.records.periods import Seasons, day_of, moment_on
from core.darts.results import Result, ask_if_played_again, count_equal, ids_of, read_score
from core.errors import InputError
from core.outcomes import Answer, Ask
from core.text import quoted


@dataclass(frozen=True, slots=True)
class EnterResult:
    names: TypedNames
    score: str
    game: str | None = None
    played: str | None = None
    equal_results: int = 0
    """How many equal results the user has been warned of. If there are more, they are asked."""


@dataclass(frozen=True, slots=True)
class ResultContext:
    roster: Roster
    seasons: Seasons
    nearby: Sequence[Result]
    """The results within `SAME_RESULT_SECONDS` of the time that the command gives."""
    in_channel: Sequence[Match]
    night: Night | None
    """The channel's night, unless it is over."""


@dataclass(frozen=True, slots=True)
class Entered:
    match: Match
    notes: Sequence[str] = ()
    pairing: Pairing | None = None
    """Its place in the night, if the night had it still to play."""


@dataclass(frozen=True, slots=True)
class Awaited:
    """The result belongs to a match that is open in this channel, and will end it."""

    match: Match
    score: str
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
) -> Entered | Awaited | Ask[EnterResult]:
    legs = read_score(command.score)
    if not any(legs):
        raise InputError("A result needs at least one leg.", "3-1")
    sides = read_two_sides(
        command.names, state.roster, actor, resume=lambda names: replace(command, names=names)
    )
    if isinstance(sides, Ask):
        return sides
    when = decided_at(command, now)
    if isinstance(when, Ask):
        return when

    # A mention has no id, even if that member is stored.
    ids = [ids_of((p.user_id and state.roster.member(p.user_id)) or p for p in s) for s in sides]
    night = _night_under_way(state.night, command.game) if when == now else None
    # A member may be standing for a guest tonight.
    entrants = [night.entrant_of(side) for side in sides] if night else ids
    waiting = _open_matches(state.in_channel, command.game, now) if when == now else []
    for match, known_as in product(waiting, (ids, entrants)):
        if set(map(ids_of, match.sides)) == set(known_as):
            in_order = (legs[known_as.index(ids_of(side))] for side in match.sides)
            return Awaited(match, "-".join(map(str, in_order)))

    closed, format_ = when < state.seasons.span().start, format_for(game=command.game)
    pairing = night.schedule.pairing_of(entrants) if night else None
    if not (night and pairing and night.may_score(actor.user_id)):
        _require_permission(sides, actor, closed=closed)
    if night and pairing:
        if legs[0] == legs[1] and not night.settings.allows_draws(pairing.stage):
            raise InputError("That is a match of tonight's, and it needs a winner.", "2-1")
        ids, format_ = entrants, night.settings.format
        sides = tuple(tuple(night.players[key] for key in side) for side in entrants)

    if (equal := count_equal(state.nearby, ids, legs)) > command.equal_results:
        return ask_if_played_again(sides, legs, replace(command, equal_results=equal))

    match = Match.open(format_, sides, starter=actor.user_id, now=now, seed="")
    match = replace(match.give(GivenScore.of(legs), now), decided_at=when)
    notes = [f"Played on {day_of(when):%d %B %Y}."] if when != now else []
    if closed:
        notes.append("It counts in an earlier season.")
    if night and not pairing and night.entrants.keys() >= {*entrants}:
        notes.append("It counts in the season, but is not one of tonight's matches.")
    return Entered(match, notes, pairing)


def _night_under_way(night: Night | None, game: str | None) -> Night | None:
    return night if night and night.started and game in (None, night.settings.game) else None


def _open_matches(matches: Sequence[Match], game: str | None, now: float) -> list[Match]:
    """Return the matches that a typed result for this game could end."""
    in_play = (match for match in matches if match.running and not match.is_idle(now))
    return [m for m in in_play if game in (None, m.format.game) and not m.rules.practice]


def _require_permission(sides: Sequence[Side], actor: Actor, *, closed: bool) -> None:
    """Allow moderators and the match's players. A guest with the actor's name counts as them."""
    if actor.moderator:
        return
    if closed:
        raise InputError("That season is closed. Ask a member who may manage messages.")
    own = {identity(member(actor)), identity(Player("guest", actor.name))}
    if own.isdisjoint(identity(player) for side in sides for player in side):
        raise InputError(
            "Only its players, or a member who may manage messages, can enter a result. "
            "If you are one of these guests, claim the name.",
            "/darts players",
        )
