"""What may be asked, and whether it can be threaded at all."""

from collections.abc import Sequence

from core.errors import InputError, OutOfReach

EXAMPLE = "4 3 2 1"
RING_EXAMPLE = "3 3 2 2"

MAX_BEADS = 1000
MAX_COLOURS = 30
WINDOWS = range(2, 6)


def check(counts: Sequence[int], window: int, ring: bool) -> None:
    """Name what keeps this from being a fair question, if anything does."""
    example = RING_EXAMPLE if ring else EXAMPLE
    if not isinstance(window, int) or window not in WINDOWS:
        raise InputError(f"The window must be from {WINDOWS[0]} to {WINDOWS[-1]}.", "3")
    if not all(isinstance(count, int) and count > 0 for count in counts):
        raise InputError("Counts must be whole numbers, and not negative.", example)
    if not counts:
        raise InputError("There are no beads to thread.", example)
    if len(counts) > MAX_COLOURS:
        raise OutOfReach(f"That is too many colours: the limit is {MAX_COLOURS}.", example)
    if sum(counts) > MAX_BEADS:
        raise OutOfReach(f"That is too many beads: the limit is {MAX_BEADS:,}.", example)
    if ring and sum(counts) < window:
        raise InputError(
            f"With a window of {window}, a ring needs at least {window} beads.", "2 2 2 2 2"
        )


def places_needed(counts: Sequence[int], window: int, ring: bool) -> int:
    """The shortest length at which the commonest colours can be kept apart."""
    most = max(counts)
    return most * window if ring else (most - 1) * window + counts.count(most)


def is_possible(counts: Sequence[int], window: int, ring: bool) -> bool:
    """Room for the commonest colours is all it takes: `dealing` builds the proof."""
    return places_needed(counts, window, ring) <= sum(counts)
