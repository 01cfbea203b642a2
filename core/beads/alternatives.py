"""What to change when the beads cannot be threaded as asked."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.beads.rules import is_possible, is_within_limits, places_filled, places_needed


@dataclass(frozen=True, slots=True)
class Alternatives:
    """Changes that each work alone. Counts are in the order of the question's colours."""

    window: int | None
    """The widest narrower window that works, down to 1, which is no rule."""
    longest: int | None
    """The greatest shorter length. A ring with fewer colours than the window has none."""
    fewer: tuple[int, ...] | None
    """The most beads that can all be used, unless a length was asked for."""
    more: tuple[int, ...] | None
    """The fewest beads that work, with new colours last. None if they would pass the limits."""


def find_alternatives(
    counts: Sequence[int], window: int, ring: bool, length: int | None = None
) -> Alternatives:
    beads = length or sum(counts)
    allowed = (w for w in range(window - 1, 0, -1) if is_within_limits(counts, w, ring, beads))
    narrower = (w for w in allowed if is_possible(counts, w, ring, beads))
    lengths = range(beads - 1, 0, -1)
    longest = next((n for n in lengths if is_possible(counts, window, ring, n)), None)
    if length:
        more = _more_to_fill(counts, window, ring, length)
    else:
        more = _more_to_use_all(counts, window, ring)
    return Alternatives(
        next(narrower, None),
        longest,
        _fewer(counts, longest) if longest and not length else None,
        more if is_within_limits(more, window, ring, length or sum(more)) else None,
    )


def _fewer(counts: Sequence[int], total: int) -> tuple[int, ...]:
    left = list(counts)
    for _ in range(sum(counts) - total):
        left[left.index(max(left))] -= 1
    return tuple(left)


def _more_to_use_all(counts: Sequence[int], window: int, ring: bool) -> tuple[int, ...]:
    """Return the counts with enough beads added to keep the commonest colours apart."""
    # Above this, a colour would itself lengthen the string that is needed.
    ceiling = max(counts) if ring else max(counts) - 1
    missing = places_needed(counts, window, ring) - sum(counts)
    grown = list(counts)
    for colour, beads in enumerate(counts):
        added = min(max(ceiling - beads, 0), missing)
        grown[colour] += added
        missing -= added
    return (*grown, *(min(ceiling, rest) for rest in range(missing, 0, -ceiling)))


def _more_to_fill(counts: Sequence[int], window: int, ring: bool, length: int) -> tuple[int, ...]:
    """Return the counts with enough beads added to fill `length` places."""
    grown = list(counts)
    while (filled := places_filled(grown, window, ring, length)) < length:
        rarest = grown.index(min(grown))
        grown[rarest] += 1
        if places_filled(grown, window, ring, length) == filled:  # not even that colour has room
            grown[rarest] -= 1
            grown.append(1)
    return tuple(grown)
