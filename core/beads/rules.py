"""What may be asked, and whether it can be threaded at all."""

from collections.abc import Sequence

from core.errors import InputError, OutOfReach

EXAMPLE = "4 3 2 1"
RING_EXAMPLE = "3 3 2 2"

MAX_BEADS = 1000
MAX_COLOURS = 30
MAX_STOCK = 100_000
"""The beads in a box of which only some are threaded."""
WINDOWS = range(1, 6)


def check(counts: Sequence[int], window: int, ring: bool, length: int | None) -> None:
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
    if length is None:
        if sum(counts) > MAX_BEADS:
            raise OutOfReach(
                f"That is too many beads: the limit is {MAX_BEADS:,}. "
                "Give a length to thread only some of them.",
                example,
            )
    elif not isinstance(length, int) or not 1 <= length <= MAX_BEADS:
        raise InputError(f"The length must be from 1 to {MAX_BEADS:,} beads.", "24")
    elif not is_within_limits(counts, window, ring, length):
        raise OutOfReach(
            f"That is too many beads: a box may hold {MAX_STOCK:,}, of which {MAX_BEADS:,} "
            "could have a place. Give smaller counts, or a shorter length.",
            example,
        )
    if ring and (length or sum(counts)) < window:
        raise InputError(
            f"With a window of {window}, a ring needs at least {window} beads.",
            "24" if length else "2 2 2 2 2",
        )


def is_within_limits(counts: Sequence[int], window: int, ring: bool, length: int) -> bool:
    return (
        len(counts) <= MAX_COLOURS
        and sum(counts) <= MAX_STOCK
        and sum(usable(counts, window, ring, length)) <= MAX_BEADS
    )


def usable(counts: Sequence[int], window: int, ring: bool, length: int) -> list[int]:
    """Each count, cut to the most beads of one colour that `length` places can keep apart."""
    most = length // window if ring else -(-length // window)
    return [min(beads, most) for beads in counts]


def places_needed(counts: Sequence[int], window: int, ring: bool) -> int:
    """The shortest length at which the commonest colours can be kept apart."""
    most = max(counts)
    return most * window if ring else (most - 1) * window + counts.count(most)


def places_filled(counts: Sequence[int], window: int, ring: bool, length: int) -> int:
    """The most beads that can be kept apart in `length` places, were there room for them all.

    Each colour may have a bead in every whole window. What is left at the end of a string takes
    one more bead of as many colours as it has places.
    """
    windows, rest = divmod(length, window)
    extra = 0 if ring else min(rest, sum(beads > windows for beads in counts))
    return sum(min(beads, windows) for beads in counts) + extra


def is_possible(counts: Sequence[int], window: int, ring: bool, length: int | None = None) -> bool:
    """Enough beads that can be kept apart is all it takes: `arrangements.deal` is the proof."""
    length = length or sum(counts)
    return places_filled(counts, window, ring, length) >= length
