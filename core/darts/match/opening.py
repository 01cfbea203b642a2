"""Starting a match: who plays, their starts, and the matches in its way."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import Any, NamedTuple

from core.actor import Actor
from core.darts.checkout import handicaps
from core.darts.checkout.strategy import Strategies
from core.darts.format import Format
from core.darts.games import GAMES
from core.darts.match import computers, render
from core.darts.match.context import MatchContext, Occasion
from core.darts.match.levels import Levels
from core.darts.match.match import Match
from core.darts.people.profiles import KnownLevels, Profile, ask_level
from core.darts.people.roster import Roster
from core.darts.people.typed_names import TypedNames, read_sides
from core.darts.players import Player, Side
from core.errors import InputError, Outdated
from core.outcomes import Answer, Ask, Needs
from core.text import plural

MAX_RUNNING = 8
"""The most matches that one channel may have in play."""


@dataclass(frozen=True, slots=True)
class Start:
    """A match that someone wants, with their answers so far."""

    names: TypedNames | None = None
    format: Format = field(default_factory=Format)
    handicap: bool = False
    averages: Mapping[str, float] = field(default_factory=dict)
    """The averages that were asked for, by name."""
    asked_after: int | None = None
    """The channel's newest match when the last question was asked."""
    alongside: bool = False
    abandon: tuple[int, int] | None = None
    """A match to abandon, and the revision at which that was agreed."""
    rematch_of: int | None = None
    """The match whose sides and format stand in for `names` and `format`."""
    competition: int | None = None
    """The league or the cup whose fixture it is."""


@dataclass(frozen=True, slots=True)
class StartRequest:
    """A start, and what has been looked up for it since its players became known."""

    start: Start
    known: KnownLevels | None = None
    levels: Levels | None = None


class StartContext(NamedTuple):
    channel: MatchContext
    roster: Roster
    seated: Callable[[Match], tuple[Side, ...]] | None
    """For a fixture, puts the sides in their order of throwing, or refuses them."""


class Unsolved(NamedTuple):
    """A new match whose levels still lack their strategies."""

    match: Match
    levels: Levels


@dataclass(frozen=True, slots=True)
class Opened:
    match: Match
    levels: Levels
    notes: tuple[str, ...]
    closing: Sequence[Match]
    """The matches that are abandoned to make way."""
    competition: int | None
    occasion: Occasion | None = None
    """What the match is a part of, once it is stored."""


def _sides(
    start: Start, channel: MatchContext, roster: Roster, actor: Actor, now: float
) -> tuple[Side, ...] | Ask[StartRequest]:
    """Return who plays, or a question about a name. In a rematch, the next side throws first."""
    if not start.names:
        return _rotated(_old_match(start, channel, actor, now).sides)
    since = (
        m for m in channel.matches if start.asked_after is not None and m.id > start.asked_after
    )
    if any(match.starter == actor.user_id for match in since):
        raise InputError("A match has started since.", "/darts show")
    return read_sides(
        start.names,
        roster,
        actor,
        most=GAMES[start.format.game].max_sides,
        resume=lambda names: _answered(start, channel, names=names),
    )


def decide(
    context: StartContext, request: StartRequest, actor: Actor, now: float
) -> Opened | Ask[StartRequest] | Needs[list[Player] | Unsolved]:
    channel, start, known = context.channel, request.start, request.known
    sides = _sides(start, channel, context.roster, actor, now)
    if isinstance(sides, Ask):
        return sides
    if seated := context.seated:
        sides = seated(Match.open(start.format, sides, starter=actor.user_id, now=now, seed=""))
    if not known:
        return Needs([player for side in sides for player in side])
    if not start.names:
        old = _old_match(start, channel, actor, now).format
        format_ = replace(old, starts=_rotated(old.starts), averages=_rotated(old.averages))
        start = Start(format=format_, alongside=True)

    def profile_of(player: Player) -> Profile:
        told = start.averages.get(player.name)
        return replace(known.of(player), average=told) if told else known.of(player)

    match = draft(start.format, sides, profile_of, actor.user_id, now, handicap=start.handicap)
    levels = request.levels or Levels.of(match, profile_of)
    if start.handicap and not match.format.averages:
        name = levels.unknown(match)[0].name
        return ask_level(
            name, lambda level: _answered(start, channel, averages={**start.averages, name: level})
        )

    running = [each for each in channel.matches if each.running]
    closing = [each for each in running if _makes_way(each, channel, start, actor, now)]
    others = [each for each in running if each not in closing]
    if len(others) >= MAX_RUNNING:
        raise InputError(f"A channel has at most {MAX_RUNNING} matches at a time.", "/darts end")
    if others and not start.alongside:
        return _ask_alongside(others, channel, start, actor, now)
    if not request.levels:
        return Needs(Unsolved(match, levels))

    notes = tuple(f"Closed {render.versus(m)}, which lay idle." for m in closing if m.is_idle(now))
    match = replace(match, seed=f"{now} {_newest(channel)}", earlier=None)
    if start.handicap:
        assert levels.strategies
        match, explained = with_handicap(match, levels.strategies)
        notes += explained
    return Opened(computers.play(match, levels, now), levels, notes, closing, start.competition)


def draft(
    format_: Format,
    sides: tuple[Side, ...],
    profile_of: Callable[[Player], Profile],
    starter: int,
    now: float,
    *,
    handicap: bool = False,
) -> Match:
    """Return a new match that still lacks its seed, and the starts of any handicap."""
    if any(player.start for side in sides for player in side):
        if "handicap" not in GAMES[format_.game].options:
            raise InputError(f"Nobody has a start of their own in {format_.game}.", "Cy, Di")
        if handicap:
            raise InputError("Give starts or ask for a handicap, but not both.", "Cy 301, Di 501")
        format_ = replace(format_, starts=tuple(side[0].start or format_.points for side in sides))
    if handicap:
        if len(sides) == 1:
            raise InputError("A handicap takes two sides or more.", "Ann, bot 55")
        teams = [[profile_of(player).average or 0 for player in side] for side in sides]
        if all(map(all, teams)):
            format_ = replace(format_, averages=tuple(round(fmean(team)) for team in teams))
    return Match.open(format_, sides, starter=starter, now=now, seed="")


def with_handicap(match: Match, strategies: Strategies) -> tuple[Match, tuple[str, ...]]:
    """Return the match with starts that suit its sides' averages, and notes about them."""
    format_ = match.format
    fair = handicaps.fair(format_.averages, strategies, format_.points, format_.in_, format_.rounds)
    match = replace(match, format=replace(format_, starts=fair.starts), earlier=None)
    if fair.even:
        averages = render.by_side(match, [f"{average:g}" for average in format_.averages])
        return match, (f"Handicap: these starts make a leg even for averages of {averages}.",)
    chances = render.chances(match, dict(enumerate(fair.chances)))
    limit = f" in {plural(format_.rounds, 'round')}" if format_.rounds else ""
    return match, (f"No starts make this even{limit}. Chance of a leg: {chances}",)


def _ask_alongside(
    running: Sequence[Match], channel: MatchContext, start: Start, actor: Actor, now: float
) -> Ask[StartRequest]:
    answers = [Answer("Play alongside", _answered(start, channel, alongside=True))]
    own = [match for match in running if channel.may_run(match, actor, now)]
    if len(own) == 1:
        label = "Abandon it" if len(running) == 1 else "Abandon mine"
        agreed = _answered(start, channel, alongside=True, abandon=(own[0].id, own[0].revision))
        answers.append(Answer(label, agreed, destructive=True))
    return Ask("\n".join(f"{render.versus(match)} is under way." for match in running), answers)


def _answered(start: Start, channel: MatchContext, **answer: Any) -> StartRequest:
    return StartRequest(replace(start, asked_after=_newest(channel), **answer))


def _newest(channel: MatchContext) -> int:
    return max((match.id for match in channel.matches), default=0)


def _makes_way(match: Match, channel: MatchContext, start: Start, actor: Actor, now: float) -> bool:
    agreed = start.abandon == (match.id, match.revision)
    return match.is_idle(now) or (agreed and channel.may_run(match, actor, now))


def _old_match(start: Start, channel: MatchContext, actor: Actor, now: float) -> Match:
    """Return the match to play again, if the actor may ask for that."""
    old = next((match for match in channel.matches if match.id == start.rematch_of), None)
    if not old:
        raise Outdated
    if not (channel.may_run(old, actor, now) or old.open_scoring):
        raise InputError("Only this match's players can ask for a rematch.", "/darts start")
    if any(player.kind == "former" for player in old.players):
        raise InputError("One of its players has left the list. Start a new match.", "/darts start")
    old.require_different_people()
    if any(match.running and set(match.names) == set(old.names) for match in channel.matches):
        raise InputError("Their match is under way here already.", "/darts show")
    return old


def _rotated(values: tuple[Any, ...]) -> tuple[Any, ...]:
    return values[1:] + values[:1]
