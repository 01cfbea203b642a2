"""What comes of a result that is typed with its players' names: which match it is a score for."""

from bisect import bisect
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

from core.actor import Actor
from core.darts.competitions import counting
from core.darts.competitions.competition import DAY_SECONDS, Competition
from core.darts.games import format_for
from core.darts.match import amending, render
from core.darts.match.amending import Doubt
from core.darts.match.amendments import score_line
from core.darts.match.decisions import Shown
from core.darts.match.match import Match
from core.darts.match.replay import GivenScore
from core.darts.night.night import Night
from core.darts.night.rights import rights_at
from core.darts.night.schedule import Pairing
from core.darts.occasion import Occasion
from core.darts.people.roster import Roster
from core.darts.people.typed_names import TypedNames, read_two_sides
from core.darts.players import Side
from core.darts.records import dates
from core.darts.records.periods import Seasons, day_of, moment_on
from core.darts.results import Result, SideIds, ids_of
from core.errors import InputError
from core.outcomes import Answer, Ask
from core.text import clean, quoted

MOST_ANSWERS = 20
_DAYS_AGO = {"today": 0, "tonight": 0, "yesterday": 1, "last night": 1}
"""These are counted back from now, which is right in every time zone."""


@dataclass(frozen=True, slots=True)
class EnterResult:
    names: TypedNames
    score: GivenScore
    game: str | None = None
    played: str | None = None
    match: int | None = None
    """The stored match that this is a score for, or 0 for a new one. None until that is known."""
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
    open: Sequence[Match]
    """The matches in play in this channel or in the named competition, and the disputed ones."""
    occasions: Mapping[int, Occasion]
    """By id, for those in play and the one that the command names."""
    night: Night | None
    """The channel's night, unless it is over."""
    competitions: Sequence[Competition]
    """The one that the command names, or else all that are under way."""


class Entered(NamedTuple):
    shown: Shown
    occasion: Occasion
    pairing: Pairing | None
    """A new match's place in the night, if the night had it still to play."""


def decided_at(command: EnterResult, now: float) -> float | Ask[EnterResult]:
    if not command.played:
        return now
    if (days_ago := _DAYS_AGO.get(clean(command.played).casefold())) is not None:
        return now - days_ago * DAY_SECONDS
    if len(days := dates.read_day(command.played, now)) == 1:
        return moment_on(days[0], now)
    answers = [Answer(f"{day:%d %B %Y}", replace(command, played=str(day))) for day in days]
    return Ask(f"Which day is {quoted(command.played)}?", answers)


def decide(
    state: ResultContext, command: EnterResult, actor: Actor, now: float
) -> Entered | Ask[EnterResult]:
    sides = read_two_sides(
        command.names, state.roster, actor, resume=lambda typed: replace(command, names=typed)
    )
    if isinstance(sides, Ask):
        return sides
    when = decided_at(command, now)
    if isinstance(when, Ask):
        return when

    sides, score, notes = state.roster.with_ids(sides), command.score, []
    # A date stands for its noon UTC, and is today's in the far west for 24 hours more.
    today = when > now - DAY_SECONDS
    night = _night_under_way(state.night, command) if today else None
    ids = list(map(ids_of, sides))
    # A member may be standing for a guest tonight.
    entrants = [night.entrant_of(side) for side in sides] if night else ids
    pairing = None
    if found := _open_match(state, command, (ids, entrants), now, today=today):
        match, score = found
        if match.disputed and command.match is None:
            return _ask_if_disputed(match, command)
        occasion, command = state.occasions[match.id], replace(command, match=match.id)
    elif command.match:
        raise InputError("That match has been decided since.", "/darts history")
    elif night and (pairing := night.schedule.pairing_of(entrants)):
        sides = tuple(tuple(night.players[key] for key in side) for side in entrants)
        # Typing its result does not make a bystander the starter of a night's match.
        match = Match.open(night.settings.format, sides, starter=night.opener, now=now, seed="")
        occasion = Occasion(match, now, night.calling(pairing, match), night.competition, None)
    else:
        new = _new_match(state, command, sides, actor, when, now)
        if isinstance(new, Ask):
            return new
        match, occasion, notes = new.match, new, _notes(new, when)
        if night and night.entrants.keys() >= {*entrants}:
            notes.append("It is not one of tonight's matches.")

    rights = occasion.rights
    by = rights.author("enter" if match.running else "change", match, actor, now)
    after = amending.give(match, occasion, by, score, command.confirmed, state.nearby, now)
    if isinstance(after, Doubt):
        return after.ask(replace(command, confirmed=(*command.confirmed, after.name)))
    if not (match.id or pairing):
        after = replace(after, decided_at=when)
        if state.night:
            rights = replace(rights, attends=rights_at(state.night, match, now).attends)
    shown = Shown(after, tuple(notes), before=match, notice=amending.notice(match, after, rights))
    return Entered(shown, occasion, pairing)


def _night_under_way(night: Night | None, command: EnterResult) -> Night | None:
    """Return the night if it has started, and plays the game and the competition that are named."""
    if not (night and night.started and command.game in (None, night.settings.game)):
        return None
    plays = night.settings.competition_id or counting.NOWHERE
    return night if command.competition in (None, plays) else None


def _open_match(
    state: ResultContext,
    command: EnterResult,
    known_as: Sequence[list[SideIds]],
    now: float,
    *,
    today: bool,
) -> tuple[Match, GivenScore] | None:
    """Return the stored match that a result is for, if any, and the score in its sides' order."""
    for match, ids in product(state.open, known_as):
        own = list(map(ids_of, match.sides))
        fills = (each.id for each in state.competitions if each.fixture_of(match.id))
        if (
            match.takes_a_result
            and sorted(own) == sorted(ids)
            and (match.disputed or (today and not match.is_idle(now)))
            and command.match in (None, match.id)
            and command.game in (None, match.format.game)
            and command.competition in (None, next(fills, counting.NOWHERE))
        ):
            return match, command.score if own == ids else command.score.swapped()
    return None


def _ask_if_disputed(match: Match, command: EnterResult) -> Ask[EnterResult]:
    line = score_line(match.score, render.side_names(match, 32))
    that, other = replace(command, match=match.id), replace(command, match=0)
    answers = [Answer("That match", that), Answer("Another match", other)]
    return Ask(f"A result of theirs is disputed: {line}. Which is this score for?", answers)


def _new_match(
    state: ResultContext,
    command: EnterResult,
    sides: tuple[Side, ...],
    actor: Actor,
    when: float,
    now: float,
) -> Occasion | Ask[EnterResult]:
    """Open a friendly or the named competition's fixture, or ask which it is to be."""
    format_, competition, game = format_for(game=command.game), None, command.game
    if command.competition:
        [competition] = state.competitions
        counting.fixture_for(competition, sides, game, now)
        format_ = competition.settings.amended({"game": game} if game else {}).format
    match = Match.open(format_, sides, starter=actor.user_id, now=now, seed="")
    fitting = [c for c in state.competitions if c.allows_draws or command.score.winner is not None]
    if command.competition is None and (
        found := counting.could_enter(match, fitting, game, actor, now)
    ):
        answers = [Answer(each.title, replace(command, competition=each.id)) for each in found]
        friendly = Answer("A friendly", replace(command, competition=counting.NOWHERE))
        return Ask("Where does it count?", [*answers[:MOST_ANSWERS], friendly])
    season = bisect(state.seasons.starts, when) + 1
    closed_season = season if season < state.seasons.current else None
    return Occasion(match, now, None, competition, closed_season)


def _notes(occasion: Occasion, when: float) -> list[str]:
    day = "yesterday" if when == occasion.now - DAY_SECONDS else f"on {day_of(when):%d %B %Y}"
    notes = [f"Played {day}."] if when != occasion.now else []
    if occasion.rights.closed:
        notes.append("It counts in an earlier season, whose table stands until that is reopened.")
    return notes
