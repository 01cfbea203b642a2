"""Opening a match: its starts, the matches in its way, and the questions that come first."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean

from core.actor import Actor
from core.darts import render
from core.darts.checkout import handicaps
from core.darts.checkout.strategy import Strategies
from core.darts.format import Format
from core.darts.games import GAMES
from core.darts.match import Match
from core.darts.people.profiles import Profile
from core.darts.players import Player, Side
from core.darts.scoring import computers
from core.darts.scoring.decisions import Channel, Setting, is_scorer
from core.darts.scoring.levels import Levels
from core.errors import InputError

MAX_RUNNING = 8
"""In one channel."""


@dataclass(frozen=True, slots=True)
class Open:
    """A match that someone wants, with their answers so far."""

    format: Format
    sides: tuple[Side, ...]
    handicap: bool = False
    told: Mapping[str, float] = field(default_factory=dict)
    """Averages that were asked for, by name."""
    asked_after: int | None = None
    """The channel's newest match when the question now answered was put."""
    alongside: bool = False
    abandon: tuple[int, int] | None = None
    """A match to abandon, and the revision at which that was agreed."""
    rematch_of: Match | None = None


@dataclass(frozen=True, slots=True)
class Opened:
    match: Match
    notes: tuple[str, ...]
    closed: Sequence[tuple[Match, Match]]
    """Each match that made way, before and after."""


@dataclass(frozen=True, slots=True)
class WhatLevel:
    player: Player


@dataclass(frozen=True, slots=True)
class InTheWay:
    running: Sequence[Match]
    replaceable: Match | None


@dataclass(frozen=True, slots=True)
class StartedSince:
    pass


Outcome = Opened | WhatLevel | InTheWay | StartedSince


def rematch(old: Match) -> Open:
    """The same sides again, with the next one throwing first."""
    starts, averages = old.format.starts, old.format.averages
    format_ = replace(
        old.format, starts=starts[1:] + starts[:1], averages=averages[1:] + averages[:1]
    )
    return Open(format_, old.sides[1:] + old.sides[:1], alongside=True, rematch_of=old)


def draft(wish: Open, profile_of: Callable[[Player], Profile], starter: int, now: float) -> Match:
    """The match as far as it can be made without a strategy: enough to say which it needs."""
    format_ = wish.format
    if any(player.start for side in wish.sides for player in side):
        if "handicap" not in GAMES[format_.game].options:
            raise InputError(f"Nobody has a start of their own in {format_.game}.", "Cy, Di")
        if wish.handicap:
            raise InputError("Give starts or ask for a handicap, but not both.", "Cy 301, Di 501")
        format_ = replace(format_, starts=tuple(s[0].start or format_.points for s in wish.sides))
    if wish.handicap:
        if len(wish.sides) == 1:
            raise InputError("A handicap takes two sides or more.", "Ann, bot 55")
        format_ = replace(format_, averages=_handicap_averages(wish, profile_of))
    return Match.open(format_, wish.sides, starter=starter, now=now, seed="")


def with_handicap(match: Match, strategies: Strategies) -> tuple[Match, tuple[str, ...]]:
    """The match with starts that suit its format's averages, and a word if they fall short."""
    format_ = match.format
    fair = handicaps.fair(format_.averages, strategies, format_.points, format_.in_)
    match = replace(match, format=replace(format_, starts=fair.starts), earlier=None)
    if fair.even:
        return match, ()
    chances = render.chances(match, dict(enumerate(fair.chances)))
    return match, (f"No starts make this even. Chance of a leg: {chances}",)


def decide(
    channel: Channel,
    wish: Open,
    match: Match,
    levels: Levels,
    actor: Actor,
    now: float,
) -> Outcome:
    """`match` is the `draft`, and `levels` are its players'."""
    since = (m for m in channel.matches if wish.asked_after is not None and m.id > wish.asked_after)
    if any(started.starter == actor.user_id for started in since):
        return StartedSince()
    if wish.rematch_of:
        _require_rematch(channel, wish.rematch_of, actor)
    if wish.handicap and not match.format.averages:
        return WhatLevel(next(p for p in levels.unknown(match) if p.name not in wish.told))

    running = [each for each in channel.matches if each.running]
    closing = [each for each in running if _makes_way(each, channel, wish, actor, now)]
    others = [each for each in running if each not in closing]
    if len(others) >= MAX_RUNNING:
        raise InputError(f"A channel has at most {MAX_RUNNING} matches at a time.", "/darts end")
    if others and not wish.alongside:
        own = [each for each in others if is_scorer(each, channel.settings[each.id], actor)]
        return InTheWay(others, own[0] if len(own) == 1 else None)

    notes = tuple(f"Closed {render.versus(m)}, which lay idle." for m in closing if m.is_idle(now))
    newest = max((each.id for each in channel.matches), default=0)
    match = replace(match, seed=f"{now} {newest}", earlier=None)
    if wish.handicap:
        assert levels.strategies
        match, shortfall = with_handicap(match, levels.strategies)
        notes += shortfall
    return Opened(computers.play(match, levels, now), notes, [(m, m.abandon()) for m in closing])


def _handicap_averages(wish: Open, profile_of: Callable[[Player], Profile]) -> tuple[float, ...]:
    """One for each side, or none while anybody's is unknown."""
    teams = [
        [wish.told.get(player.name) or profile_of(player).average or 0 for player in side]
        for side in wish.sides
    ]
    return tuple(round(fmean(team)) for team in teams) if all(map(all, teams)) else ()


def _makes_way(match: Match, channel: Channel, wish: Open, actor: Actor, now: float) -> bool:
    agreed = wish.abandon == (match.id, match.revision)
    return match.is_idle(now) or (agreed and is_scorer(match, channel.settings[match.id], actor))


def _require_rematch(channel: Channel, old: Match, actor: Actor) -> None:
    setting: Setting = channel.settings[old.id]
    if not (is_scorer(old, setting, actor) or old.open_scoring):
        raise InputError("Only this match's players can ask for a rematch.", "/darts start")
    if any(player.kind == "former" for player in old.players):
        raise InputError("One of its players has left the list. Start a new match.", "/darts start")
    if any(match.running and set(match.names) == set(old.names) for match in channel.matches):
        raise InputError("Their match is under way here already.", "/darts show")
