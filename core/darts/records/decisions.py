"""What comes of a result that is typed as a score in legs, with no darts."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from core.actor import Actor
from core.darts.games import format_for
from core.darts.match import Match
from core.darts.people.roster import Roster, identity, member
from core.darts.people.typed_names import TypedNames, read_sides
from core.darts.players import Player, Side
from core.darts.records import dates
from core.darts.records.periods import Seasons, day_of, moment_on
from core.darts.records.standings import SideIds
from core.darts.replay import GivenScore
from core.darts.results import Result, read_score
from core.errors import InputError
from core.outcomes import Answer, Ask
from core.text import quoted

SAME_RESULT_SECONDS = 86_400
"""An equal result decided within this time may be the same one, sent again."""

Score = frozenset[tuple[SideIds, int]]
"""Each side with its legs."""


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


@dataclass(frozen=True, slots=True)
class Entered:
    match: Match
    notes: Sequence[str]


@dataclass(frozen=True, slots=True)
class Awaited:
    """The result belongs to a match that is open in this channel, and will end it."""

    match: Match
    score: str
    """In the order of that match's sides."""


def decided_at(command: EnterResult, now: float) -> float | Ask[EnterResult]:
    try:
        day = dates.read_day(command.played, day_of(now)) if command.played else None
    except dates.AmbiguousDate as doubt:
        past = [day for day in doubt.readings if day <= day_of(now)] or doubt.readings
        answers = [Answer(f"{day:%d %B %Y}", replace(command, played=str(day))) for day in past]
        return Ask(f"Which day is {quoted(command.played or '')}?", answers)
    return moment_on(day, now)


def decide(
    state: ResultContext, command: EnterResult, actor: Actor, now: float
) -> Entered | Awaited | Ask[EnterResult]:
    legs = read_score(command.score)
    if not any(legs):
        raise InputError("A result needs at least one leg.", "3-1")
    typed = replace(command.names, several=True)  # "Ann Bo" cannot be one player here
    sides = read_sides(typed, state.roster, actor, resume=lambda new: replace(command, names=new))
    if isinstance(sides, Ask):
        return sides
    if len(sides) != len(legs) or any(p.kind == "computer" for side in sides for p in side):
        raise InputError("A result is between two players, or two teams.", "Ann + Bo, Cy + Di")
    when = decided_at(command, now)
    if isinstance(when, Ask):
        return when

    # A mention has no id, even if that member is stored.
    ids = [ids_of((p.user_id and state.roster.member(p.user_id)) or p for p in s) for s in sides]
    legs_of = dict(zip(ids, legs, strict=True))
    for match in state.in_channel:
        same_game = command.game in (None, match.format.game) and not match.rules.practice
        is_open = match.running and not match.is_idle(now) and when == now and same_game
        if is_open and set(map(ids_of, match.sides)) == set(legs_of):
            return Awaited(match, "-".join(str(legs_of[ids_of(side)]) for side in match.sides))

    closed = when < state.seasons.span().start
    _require_permission(sides, actor, closed=closed)
    score = score_key(ids, legs)
    equal = sum(score_key(result.sides, result.legs) == score for result in state.nearby)
    if equal > command.equal_results:
        again = Answer("Count it again", replace(command, equal_results=equal))
        first, second = (" + ".join(player.name for player in side) for side in sides)
        question = f"{first} {legs[0]}-{legs[1]} {second} is in already. Did they play again?"
        return Ask(question, [again], cancel="No, once only")
    match = Match.open(
        format_for(game=command.game), sides, starter=actor.user_id, now=now, seed=""
    )
    match = replace(match.give(GivenScore.of(legs), now), decided_at=when)
    notes = [f"Played on {day_of(when):%d %B %Y}."] if when != now else []
    return Entered(match, [*notes, "It counts in an earlier season."] if closed else notes)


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


def ids_of(side: Iterable[Player]) -> SideIds:
    return tuple(sorted(player.id for player in side))


def score_key(sides: Iterable[SideIds], legs: Iterable[int]) -> Score:
    """Return a key that is the same for equal results, whichever side is named first."""
    return frozenset(zip(sides, legs, strict=True))
