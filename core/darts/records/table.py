"""The league table, and how players have done against each other."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from core.darts.match import Result as Outcome


class Result(NamedTuple):
    """How one match went for one player. Partners each get their side's."""

    match_id: int
    player_id: int
    side: int
    outcome: Outcome
    legs_for: int
    legs_against: int
    """Those of the best other side."""


class Standing(NamedTuple):
    """A line of the table."""

    player_id: int
    won: int = 0
    drawn: int = 0
    lost: int = 0
    leg_difference: int = 0

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def points(self) -> int:
        return 2 * self.won + self.drawn


class Meetings(NamedTuple):
    """A player's record against one opponent. Two who lost to a third have not met."""

    player_id: int
    opponent_id: int
    won: int
    drawn: int
    lost: int


def standings(results: Iterable[Result]) -> list[Standing]:
    """The ranked table of a few matches. The database adds up many in the same way."""
    by_player, by_match = defaultdict(list), defaultdict(list)
    for result in results:
        by_player[result.player_id].append(result)
        by_match[result.match_id].append(result)
    lines, meetings = [], []
    for player_id, own in by_player.items():
        difference = sum(result.legs_for - result.legs_against for result in own)
        lines.append(Standing(player_id, *_counted(own), difference))
        meetings += [
            Meetings(player_id, other.player_id, *_counted([result]))
            for result in own
            for other in by_match[result.match_id]
            if other.side != result.side and not result.outcome == other.outcome == "lost"
        ]
    return ranked(lines, meetings)


def summed(lines: Iterable[Standing]) -> list[Standing]:
    """One line for each player."""
    by_player = defaultdict(list)
    for player_id, *counts in lines:
        by_player[player_id].append(counts)
    return [
        Standing(player, *map(sum, zip(*own, strict=True))) for player, own in by_player.items()
    ]


def level_on_points(lines: Sequence[Standing]) -> list[int]:
    """The players whose meetings `ranked` needs."""
    sharing = Counter(line.points for line in lines)
    return [line.player_id for line in lines if sharing[line.points] > 1]


def ranked(lines: Sequence[Standing], meetings: Iterable[Meetings]) -> list[Standing]:
    """By points, then by points from the meetings of those level, then by leg difference."""
    points = {line.player_id: line.points for line in lines}
    head_to_head: Counter[int] = Counter()
    for met in meetings:
        if points.get(met.player_id) == points.get(met.opponent_id):
            head_to_head[met.player_id] += 2 * met.won + met.drawn

    def rank(line: Standing) -> tuple[int, ...]:
        return line.points, head_to_head[line.player_id], line.leg_difference, -line.player_id

    return sorted(lines, key=rank, reverse=True)


def _counted(results: Sequence[Result]) -> tuple[int, int, int]:
    outcomes = Counter(result.outcome for result in results)
    return outcomes["won"], outcomes["drawn"], outcomes["lost"]
