"""Averages, bests and counts. Visits are summed by leg, and those sums make a player's tally."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from core.darts.match.match import Match
from core.darts.match.replay import Played
from core.darts.records.periods import BREAK_SECONDS

MOST_VISITS = 100
"""The most in one summary. Every visit rebuilds one, which must stay cheap in a long leg."""


class Totals(NamedTuple):
    """Sums over some of one player's visits at one game, in that game's own points."""

    player_id: int
    variant: int
    """The start in x01, or the beds in the Clock. Only legs of one variant are compared."""
    visits: int
    darts: int
    points: int
    nine_darts: int
    nine_points: int
    tons: int
    """100 to 139. Each visit counts in one band only."""
    ton_forties: int
    maximums: int
    attempts: int
    """A drill's attempts that have ended."""
    checkouts: int
    """How many of those succeeded."""
    record_legs: int
    """How many won legs could be a best leg."""
    best_leg: int | None
    highest_finish: int | None


class LegSummary(NamedTuple):
    """One player's part of a leg. A long break starts a new one, so that none straddles tonight."""

    number: int
    """The number of the first visit that anyone threw in it."""
    leg: int
    first_at: float
    last_at: float
    totals: Totals


@dataclass(frozen=True, slots=True)
class Tally:
    """One player's statistics at one game."""

    player_id: int
    wins: int
    visits: int
    average: float | None
    """Points for three darts."""
    first_nine: float | None
    best_legs: Mapping[int, int]
    """In darts, by variant, with the variant that the player has won most often first."""
    highest_finish: int | None
    tons: int
    ton_forties: int
    maximums: int
    attempts: int
    checkouts: int

    @property
    def best_leg(self) -> int | None:
        return next(iter(self.best_legs.values()), None)


def _per_visit(points: int, darts: int) -> float | None:
    return 3 * points / darts if darts else None


def summary_start(match: Match, number: int) -> int:
    """Return the first visit of the summary that holds visit `number`."""
    return next(n for n in range(number, -1, -1) if _opens_summary(match.state.played, n))


def leg_summaries(match: Match, first: int = 0) -> Iterator[LegSummary]:
    """Yield a match's summaries, from the one that opens with visit `first`."""
    played = match.state.played
    starts = [n for n in range(first, len(played)) if _opens_summary(played, n)]
    for start, end in pairwise([*starts, len(played)]):
        by_player = defaultdict(list)
        for number in range(start, end):
            by_player[played[number].player_id].append(number)
        for own in by_player.values():
            times = [played[number].at for number in own]
            yield LegSummary(start, played[start].leg, min(times), max(times), _totals(match, own))


def tallies(totals: Iterable[Totals], wins: Mapping[int, int]) -> list[Tally]:
    """Return each player's tally, best first. Everyone in `wins` has one, even with no visits."""
    by_player: dict[int, list[Totals]] = {player_id: [] for player_id in wins}
    for each in totals:
        by_player.setdefault(each.player_id, []).append(each)
    found = (_tally(player, own, wins.get(player, 0)) for player, own in by_player.items())
    return sorted(found, key=lambda tally: (-tally.wins, -(tally.average or 0), tally.player_id))


def commonest_variants(totals: Iterable[Totals]) -> list[int]:
    """Return the variants, in the order of how many legs were won at each."""
    legs: Counter[int] = Counter()
    for each in totals:
        legs[each.variant] += each.record_legs
    return sorted(legs, key=lambda variant: (legs[variant], variant), reverse=True)


def match_tallies(match: Match) -> list[Tally]:
    return tallies((summary.totals for summary in leg_summaries(match)), wins={})


def _opens_summary(played: Sequence[Played], number: int) -> bool:
    if number % MOST_VISITS == 0:
        return True
    before, visit = played[number - 1], played[number]
    return visit.leg != before.leg or visit.at - before.at >= BREAK_SECONDS


def _totals(match: Match, numbers: Sequence[int]) -> Totals:
    state = match.state
    visits = [state.played[number] for number in numbers]
    rules, last = match.rules, visits[-1]
    scored = visits if rules.scoring_figures else []
    nine = [visit for visit in scored if visit.round <= 3]
    ended = [state.played[n] for n in numbers if rules.ended_attempt(state.after[n], last.side)]
    record = last.wins_leg and rules.keeps_best_leg(len(match.sides[last.side]))
    return Totals(
        player_id=last.player_id,
        variant=rules.variant(last.side),
        visits=len(visits),
        darts=sum(visit.darts for visit in visits),
        points=sum(visit.points for visit in visits),
        nine_darts=sum(visit.darts for visit in nine),
        nine_points=sum(visit.points for visit in nine),
        tons=sum(100 <= visit.points < 140 for visit in scored),
        ton_forties=sum(140 <= visit.points < 180 for visit in scored),
        maximums=sum(visit.points == 180 for visit in scored),
        attempts=len(ended),
        checkouts=sum(bool(visit.finish) for visit in ended),
        record_legs=int(record),
        best_leg=3 * (last.round - 1) + last.darts if record else None,
        highest_finish=max(filter(None, (visit.finish for visit in visits)), default=None),
    )


def _tally(player_id: int, own: Sequence[Totals], wins: int) -> Tally:
    best_legs: dict[int, int] = {}
    for variant in commonest_variants(own):
        if legs := [each.best_leg for each in own if each.variant == variant and each.best_leg]:
            best_legs[variant] = min(legs)
    return Tally(
        player_id=player_id,
        wins=wins,
        visits=sum(each.visits for each in own),
        average=_per_visit(sum(each.points for each in own), sum(each.darts for each in own)),
        first_nine=_per_visit(
            sum(each.nine_points for each in own), sum(each.nine_darts for each in own)
        ),
        best_legs=best_legs,
        highest_finish=max(filter(None, (each.highest_finish for each in own)), default=None),
        tons=sum(each.tons for each in own),
        ton_forties=sum(each.ton_forties for each in own),
        maximums=sum(each.maximums for each in own),
        attempts=sum(each.attempts for each in own),
        checkouts=sum(each.checkouts for each in own),
    )
