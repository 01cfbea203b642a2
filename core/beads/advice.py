"""The least change that lets beads be threaded when they cannot be."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.beads.rules import is_possible, places_needed


@dataclass(frozen=True, slots=True)
class Advice:
    """Counts that work, in the order of the colours asked about."""

    fewer: tuple[int, ...] | None
    """None for a ring with fewer colours than the window, which taking away cannot mend."""
    more: tuple[int, ...]
    """Any new colours come last."""


def advise(counts: Sequence[int], window: int, ring: bool) -> Advice:
    return Advice(_fewer(counts, window, ring), _more(counts, window, ring))


def _fewer(counts: Sequence[int], window: int, ring: bool) -> tuple[int, ...] | None:
    if ring and len(counts) < window:
        return None
    left = list(counts)
    while not is_possible(left, window, ring):
        left[left.index(max(left))] -= 1
    return tuple(left)


def _more(counts: Sequence[int], window: int, ring: bool) -> tuple[int, ...]:
    # Above this, a colour would itself lengthen the string that is needed.
    ceiling = max(counts) if ring else max(counts) - 1
    missing = places_needed(counts, window, ring) - sum(counts)
    grown = list(counts)
    for colour, beads in enumerate(counts):
        added = min(max(ceiling - beads, 0), missing)
        grown[colour] += added
        missing -= added
    return (*grown, *(min(ceiling, rest) for rest in range(missing, 0, -ceiling)))
