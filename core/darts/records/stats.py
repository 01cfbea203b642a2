"""Averages, bests and counts, from visits."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from core.darts.replay import Thrown

BREAK_SECONDS = 6 * 3600


@dataclass(frozen=True, slots=True)
class Tally:
    player_id: int
    wins: int
    visits: int
    average: float
    first_nine: float | None
    best_leg: int | None
    """In darts, among won legs of the length that the player has won most often."""
    best_leg_start: int | None
    highest_finish: int | None
    tons: int
    """100 to 139. Each visit counts in one band only."""
    ton_forties: int
    maximums: int


def three_dart_average(visits: Sequence[Thrown]) -> float | None:
    darts = sum(visit.darts for visit in visits)
    return 3 * sum(visit.points for visit in visits) / darts if darts else None


def tonight(visits: Sequence[Thrown], now: float) -> Sequence[Thrown]:
    """The visits since the last six-hour break, given all of them in order of time."""
    first, later = len(visits), now
    while first and later - visits[first - 1].at < BREAK_SECONDS:
        first -= 1
        later = visits[first].at
    return visits[first:]


def thrown_by(player_id: int | None, visits: Sequence[Thrown]) -> Sequence[Thrown]:
    """One player's visits, or for None everyone's."""
    return visits if player_id is None else [v for v in visits if v.player_id == player_id]


def tallies(visits: Sequence[Thrown], winners: Iterable[tuple[int, int]] = ()) -> list[Tally]:
    """A tally for each player, best first. `winners` pairs a match with a player who won it."""
    by_player = defaultdict(list)
    for visit in visits:
        by_player[visit.player_id].append(visit)
    matches = {visit.match_id for visit in visits}
    wins = Counter(player_id for match_id, player_id in winners if match_id in matches)
    found = (_tally(player_id, own, wins[player_id]) for player_id, own in by_player.items())
    return sorted(found, key=lambda tally: (-tally.wins, -tally.average))


def trends(
    visits: Sequence[Thrown], player_ids: Sequence[int], most_points: int = 24
) -> list[list[tuple[float, float]]]:
    """For each player, their average over runs of legs, against how far through the legs that is.

    The axis counts legs rather than hours, or each evening would be a dot between empty weeks.
    """
    legs = dict.fromkeys((visit.match_id, visit.leg) for visit in visits)
    steps = min(len(legs), most_points)
    step_of = {leg: index * steps // len(legs) for index, leg in enumerate(legs)}
    runs: dict[int, dict[int, list[Thrown]]] = {player: defaultdict(list) for player in player_ids}
    for visit in visits:
        if visit.player_id in runs:
            runs[visit.player_id][step_of[visit.match_id, visit.leg]].append(visit)
    return [
        [
            (step / (steps - 1) if steps > 1 else 0.5, three_dart_average(run) or 0.0)
            for step, run in sorted(own.items())
        ]
        for own in runs.values()
    ]


def _tally(player_id: int, visits: Sequence[Thrown], wins: int) -> Tally:
    won = [visit for visit in visits if visit.wins_leg]
    starts = Counter(visit.start for visit in won)
    usual = max(starts, key=lambda start: (starts[start], start), default=None)
    big = [visit.points for visit in visits if visit.points >= 100]
    return Tally(
        player_id=player_id,
        wins=wins,
        visits=len(visits),
        average=three_dart_average(visits) or 0.0,
        first_nine=three_dart_average([visit for visit in visits if visit.round <= 3]),
        best_leg=min((3 * (v.round - 1) + v.darts for v in won if v.start == usual), default=None),
        best_leg_start=usual,
        highest_finish=max((visit.points for visit in won), default=None),
        tons=sum(points < 140 for points in big),
        ton_forties=sum(140 <= points < 180 for points in big),
        maximums=big.count(180),
    )
