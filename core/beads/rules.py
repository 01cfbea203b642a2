"""The limits on a question, and whether its beads can be threaded at all."""

from collections.abc import Sequence

from core.errors import InputError, OutOfReach

EXAMPLE = "4 3 2 1"
NAMED_EXAMPLE = "red 4, blue 3, green 2, white 1"
RING_EXAMPLE = "3 3 2 2"

MAX_BEADS = 1000
MAX_COLOURS = 30
MAX_STOCK = 100_000
"""The most beads in a list, when a length says that only some are threaded."""
WINDOWS = range(1, 6)


def check(counts: Sequence[int], window: int, ring: bool, length: int | None) -> None:
    """Raise InputError if the question is malformed or past the limits."""
    example = RING_EXAMPLE if ring else EXAMPLE
    if not isinstance(window, int) or window not in WINDOWS:
        raise InputError(f"The window must be from {WINDOWS[0]} to {WINDOWS[-1]}.", "3")
    if not all(isinstance(count, int) and count > 0 for count in counts):
        raise InputError("Counts must be whole numbers, and not negative.", example)
    if not counts:
        raise InputError("There are no beads to thread.", example)
    check_colours(len(counts), example)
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


def check_colours(colours: int, example: str = EXAMPLE) -> int:
    """Return this number of colours, unless it is past the limit."""
    if colours > MAX_COLOURS:
        raise OutOfReach(f"That is too many colours: the limit is {MAX_COLOURS}.", example)
    return colours


def is_within_limits(counts: Sequence[int], window: int, ring: bool, length: int) -> bool:
    return (
        len(counts) <= MAX_COLOURS
        and sum(counts) <= MAX_STOCK
        and sum(usable(counts, window, ring, length)) <= MAX_BEADS
    )


def usable(counts: Sequence[int], window: int, ring: bool, length: int) -> list[int]:
    """Return each count, cut to the most beads that `length` places can keep apart."""
    most = length // window if ring else -(-length // window)
    return [min(beads, most) for beads in counts]


def places_needed(counts: Sequence[int], window: int, ring: bool) -> int:
    """Return the shortest length at which the commonest colours can be kept apart."""
    most = max(counts)
    return most * window if ring else (most - 1) * window + counts.count(most)


def places_filled(counts: Sequence[int], window: int, ring: bool, length: int) -> int:
    """Return the most beads that can be kept apart in `length` places. It may exceed `length`.

    Each colour may have a bead in every whole window. What is left at the end of a string takes
    one more bead of as many colours as it has places.
    """
    windows, rest = divmod(length, window)
    extra = 0 if ring else min(rest, sum(beads > windows for beads in counts))
    return sum(min(beads, windows) for beads in counts) + extra


def is_possible(counts: Sequence[int], window: int, ring: bool, length: int | None = None) -> bool:
    """Return whether any arrangement exists. If so, `random_arrangement` builds one."""
    length = length or sum(counts)
    return places_filled(counts, window, ring, length) >= length
