"""What results add up to: the ranked table, head-to-head records, and the meetings still owed.

Results may be given as a `Counter`, in which each one counts as often as it came up.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations, groupby
from typing import NamedTuple

from core.darts.results import Result, SideIds
from core.text import PHONE_COLUMNS, table


class Record(NamedTuple):
    won: int = 0
    drawn: int = 0
    lost: int = 0

    @property
    def played(self) -> int:
        return sum(self)


class Standing(NamedTuple):
    """A line of the table. Sides that are level after every tie-break share a rank."""

    side: SideIds
    won: int
    drawn: int
    lost: int
    leg_difference: int
    points: int
    rank: int

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost


def standings(
    results: Iterable[Result], win: int = 2, draw: int = 1, names: Mapping[int, str] | None = None
) -> list[Standing]:
    """Return the table, best first. `names` only orders the sides that share a rank.

    Sides that are level on points are ranked by their points against each other, and then by leg
    difference. This is repeated among any that are still level.
    """
    counts: defaultdict[SideIds, list[int]] = defaultdict(lambda: [0, 0, 0])
    legs: Counter[SideIds] = Counter()
    points_from: defaultdict[SideIds, Counter[SideIds]] = defaultdict(Counter)
    worth = win, draw, 0
    for side, column, margin, opponents, times in _entries(results):
        counts[side][column] += times
        legs[side] += margin * times
        for opponent in opponents:
            points_from[side][opponent] += worth[column] * times
    points = {side: win * won + draw * drawn for side, (won, drawn, _) in counts.items()}

    def break_ties(level: set[SideIds]) -> Iterator[set[SideIds]]:
        among = {s: sum(n for other, n in points_from[s].items() if other in level) for s in level}
        for group in _best_first({side: (among[side], legs[side]) for side in level}):
            yield from [group] if group == level else break_ties(group)

    lines: list[Standing] = []
    for level in _best_first({side: (total,) for side, total in points.items()}):
        for group in break_ties(level):
            rank = len(lines) + 1
            for side in sorted(group, key=lambda side: (names and side_name(side, names), side)):
                won, drawn, lost = counts[side]
                lines.append(Standing(side, won, drawn, lost, legs[side], points[side], rank))
    return lines


def records(results: Iterable[Result]) -> dict[int, Record]:
    """Return each person's record. Partners each get their side's result."""
    counts: defaultdict[int, list[int]] = defaultdict(lambda: [0, 0, 0])
    for side, column, _, _, times in _entries(results):
        for person in side:
            counts[person][column] += times
    return {person: Record(*own) for person, own in counts.items()}


def head_to_head(results: Iterable[Result], person: int) -> list[tuple[int, Record]]:
    """Return a person's record against each opponent, with the most played first."""
    counts: defaultdict[int, list[int]] = defaultdict(lambda: [0, 0, 0])
    for side, column, _, opponents, times in _entries(results):
        if person in side:
            for opponent in (each for other in opponents for each in other):
                counts[opponent][column] += times
    found = ((opponent, Record(*own)) for opponent, own in counts.items())
    return sorted(found, key=lambda pair: (-pair[1].played, pair[0]))


def owed(
    results: Iterable[Result], sides: Iterable[SideIds], meetings: int
) -> dict[tuple[SideIds, SideIds], int]:
    """Return how many matches each two of `sides` have left, if they are to meet so often.

    Pairs keep the order of `sides`.
    """
    met = meetings_played(results)
    pairs = combinations(sides, 2)
    left = {pair: meetings - met[frozenset(tuple(sorted(s)) for s in pair)] for pair in pairs}
    return {pair: count for pair, count in left.items() if count > 0}


def meetings_played(results: Iterable[Result]) -> Counter[frozenset[SideIds]]:
    """Count the matches of each set of sides. A match of three is no meeting of any two."""
    met: Counter[frozenset[SideIds]] = Counter()
    for result, times in Counter(results).items():
        met[frozenset(tuple(sorted(side)) for side in result.sides)] += times
    return met


def side_name(side: SideIds, names: Mapping[int, str]) -> str:
    return " + ".join(_partners(side, names))


def table_text(lines: Sequence[Standing], names: Mapping[int, str]) -> str:
    """Write the table as narrow as a phone. Partners who do not fit get a line each."""
    rows = [["P", "W", "D", "L", "+/-", "Pts", ""]]
    for line in lines:
        counts = map(str, (line.played, line.won, line.drawn, line.lost))
        difference = f"{line.leg_difference:+}" if line.leg_difference else "0"
        rows.append([*counts, difference, str(line.points), side_name(line.side, names)])
    room = PHONE_COLUMNS - len(table(rows).partition("\n")[0]) - 1
    fitted = rows[:1]
    for line, (*figures, name) in zip(lines, rows[1:], strict=True):
        first, *partners = _partners(line.side, names) if len(name) > room else [name]
        fitted.append([*figures, first])
        fitted += ([*("" for _ in figures), f"+ {partner}"] for partner in partners)
    return table(fitted)


def _partners(side: SideIds, names: Mapping[int, str]) -> list[str]:
    return sorted((names[person] for person in side), key=str.casefold)


def _entries(results: Iterable[Result]) -> Iterator[tuple[SideIds, int, int, list[SideIds], int]]:
    """Yield, for each side of each result: the side, its column in `Record`, its lead in legs,
    its opponents, and how often the result came up. Two losers to a third are not opponents.
    """
    for (listed, legs, winner, *_), times in Counter(results).items():
        sides = [tuple(sorted(side)) for side in listed]
        for own, side in enumerate(sides):
            others = [number for number in range(len(sides)) if number != own]
            column = 1 if winner is None else 0 if winner == own else 2
            met = [sides[other] for other in others if winner in (None, own, other)]
            yield side, column, legs[own] - max(legs[other] for other in others), met, times


def _best_first(scores: Mapping[SideIds, tuple[int, ...]]) -> list[set[SideIds]]:
    """Group the sides by their score."""
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    return [set(group) for _, group in groupby(ranked, scores.__getitem__)]
