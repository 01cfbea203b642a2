"""What results add up to: the ranked table, and head-to-head records.

Results may be given as a `Counter`, in which each one counts as often as it came up.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from core.darts.results import Result, SideIds
from core.text import PHONE_COLUMNS, clip, table


class Record(NamedTuple):
    won: int = 0
    drawn: int = 0
    lost: int = 0

    @property
    def played(self) -> int:
        return sum(self)


TieBreak = Literal["head-to-head", "leg difference"]


class Standing(NamedTuple):
    """A line of the table. Sides that are level after every tie-break share a rank."""

    side: SideIds
    won: int
    drawn: int
    lost: int
    leg_difference: int
    points: int
    rank: int
    tie_break: TieBreak | None = None
    """What puts it above the next rank, if the two are level on points."""

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost


def standings(
    results: Iterable[Result],
    win: int = 2,
    draw: int = 1,
    names: Mapping[int, str] | None = None,
    *,
    leg: int = 0,
    entrants: Iterable[SideIds] = (),
    shown: Callable[[SideIds], bool] = bool,
) -> list[Standing]:
    """Return the table, best first, with so many points for a `win`, a `draw` and a `leg` won.

    Sides that are level on points are ranked by their points against each other, and then by leg
    difference. This is repeated among any that are still level. `names` only orders the sides that
    share a rank. `entrants` have a line even if they have not played. A side that is not
    `shown` has no line and takes no rank, but its results count for its opponents.
    """
    counts = defaultdict(lambda: [0, 0, 0], {side: [0, 0, 0] for side in entrants})
    points: Counter[SideIds] = Counter()
    legs: Counter[SideIds] = Counter()
    points_from: defaultdict[SideIds, Counter[SideIds]] = defaultdict(Counter)
    for side, column, legs_won, margin, opponents, times in _entries(results):
        earned = ((win, draw, 0)[column] + leg * legs_won) * times
        counts[side][column] += times
        points[side] += earned
        legs[side] += margin * times
        for opponent in opponents:
            points_from[side][opponent] += earned

    lines: list[Standing] = []
    for _, level in _best_first({side: (points[side],) for side in counts}):
        for group, tie_break in _break_ties(level, points_from, legs):
            rank = len(lines) + 1
            listed = filter(shown, group)
            for side in sorted(listed, key=lambda side: (names and side_name(side, names), side)):
                won, drawn, lost = counts[side]
                counted = won, drawn, lost, legs[side], points[side]
                lines.append(Standing(side, *counted, rank, tie_break))
    return lines


def title_tie_break(lines: Sequence[Standing], names: Mapping[int, str]) -> str | None:
    """Say in plain text which tie-break decides first place in a whole table, if one does."""
    second = next((line for line in lines if line.rank > 1), None)
    if not (second and lines[0].played and lines[0].points == second.points):
        return None
    above, below = (clip(side_name(line.side, names), 40) for line in (lines[0], second))
    return f"{above} {'are' if lines[0].side[1:] else 'is'} above {below} on {lines[0].tie_break}."


def records(results: Iterable[Result]) -> dict[int, Record]:
    """Return each person's record. Partners each get their side's result."""
    counts: defaultdict[int, list[int]] = defaultdict(lambda: [0, 0, 0])
    for side, column, *_, times in _entries(results):
        for person in side:
            counts[person][column] += times
    return {person: Record(*own) for person, own in counts.items()}


def head_to_head(results: Iterable[Result], person: int) -> list[tuple[int, Record]]:
    """Return a person's record against each opponent, with the most played first."""
    counts: defaultdict[int, list[int]] = defaultdict(lambda: [0, 0, 0])
    for side, column, _, _, opponents, times in _entries(results):
        if person in side:
            for opponent in (each for other in opponents for each in other):
                counts[opponent][column] += times
    found = ((opponent, Record(*own)) for opponent, own in counts.items())
    return sorted(found, key=lambda pair: (-pair[1].played, pair[0]))


def side_name(side: SideIds, names: Mapping[int, str]) -> str:
    return " + ".join(_partners(side, names))


def figures(lines: Sequence[Standing]) -> dict[str, list[str]]:
    """Return a table's columns by their headings."""
    return {
        "#": [str(line.rank) for line in lines],
        "P": [str(line.played) for line in lines],
        "W": [str(line.won) for line in lines],
        "D": [str(line.drawn) for line in lines],
        "L": [str(line.lost) for line in lines],
        "+/-": [f"{line.leg_difference:+}" if line.leg_difference else "0" for line in lines],
        "Pts": [str(line.points) for line in lines],
    }


def table_text(lines: Sequence[Standing], names: Mapping[int, str]) -> str:
    """Write the table as narrow as a phone. Partners who do not fit get a line each."""
    columns = figures(lines)

    def room() -> int:
        return PHONE_COLUMNS - sum(max(map(len, [h, *cells])) + 1 for h, cells in columns.items())

    # A long name takes the place of a column that follows from the others.
    lengths = (len(names[p]) + len("+ ") * (len(s.side) > 1) for s in lines for p in s.side)
    if max(lengths, default=0) > room():
        del columns["L" if any(line.drawn for line in lines) else "D"]
    rows, widest = [[*columns, ""]], room()
    for line, *cells in zip(lines, *columns.values(), strict=True):
        name = side_name(line.side, names)
        first, *partners = _partners(line.side, names) if len(name) > widest else [name]
        rows.append([*cells, first])
        rows += ([*("" for _ in cells), f"+ {partner}"] for partner in partners)
    return table(rows)


def _partners(side: SideIds, names: Mapping[int, str]) -> list[str]:
    return sorted((names[person] for person in side), key=str.casefold)


class _Entry(NamedTuple):
    """One side's part in a result."""

    side: SideIds
    column: int
    """Its column in `Record`."""
    legs: int
    margin: int
    """Its lead in legs over the best of the others."""
    opponents: list[SideIds]
    """Two losers to a third are not each other's opponents."""
    times: int


def _entries(results: Iterable[Result]) -> Iterator[_Entry]:
    for (listed, legs, winner, *_), times in Counter(results).items():
        sides = [tuple(sorted(side)) for side in listed]
        for own, side in enumerate(sides):
            others = [number for number in range(len(sides)) if number != own]
            column = 1 if winner is None else 0 if winner == own else 2
            met = [sides[other] for other in others if winner in (None, own, other)]
            margin = legs[own] - max(legs[other] for other in others)
            yield _Entry(side, column, legs[own], margin, met, times)


def _break_ties(
    level: set[SideIds], points_from: Mapping[SideIds, Counter[SideIds]], legs: Counter[SideIds]
) -> Iterator[tuple[set[SideIds], TieBreak | None]]:
    """Yield the groups that nothing parts, best first, each with what puts it above the next."""
    stack: list[tuple[set[SideIds], TieBreak | None]] = [(level, None)]
    while stack:
        group, tie_break = stack.pop()
        among = {s: sum(n for other, n in points_from[s].items() if other in group) for s in group}
        parts = _best_first({side: (among[side], legs[side]) for side in group})
        if len(parts) == 1:
            yield group, tie_break
            continue
        stack.append((parts[-1][1], tie_break))
        for (lower, _), (higher, part) in pairwise(reversed(parts)):
            stack.append((part, "head-to-head" if higher[0] > lower[0] else "leg difference"))


def _best_first(
    scores: Mapping[SideIds, tuple[int, ...]],
) -> list[tuple[tuple[int, ...], set[SideIds]]]:
    """Return each score with the sides that have it."""
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    return [(score, set(group)) for score, group in groupby(ranked, scores.__getitem__)]
