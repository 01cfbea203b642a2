"""The number of strings, and of rings."""

from collections.abc import Iterable, Sequence
from math import gcd

from core.beads.budget import Budget
from core.beads.rules import check, is_possible
from core.beads.states import need_of
from core.beads.walk import Walk


def count(counts: Iterable[int], *, window: int = 3, ring: bool = False) -> int:
    """The ways to thread all the beads so that any `window` neighbours differ in colour.

    A string has a left and a right end. Rings that match when turned or flipped count once.
    Raises `OutOfReach` when the work would pass the budget.
    """
    present = [beads for beads in counts if beads != 0]
    check(present, window, ring)
    if not is_possible(present, window, ring):
        return 0
    return tally(present, window, ring, Budget())[0]


def tally(counts: Sequence[int], window: int, ring: bool, budget: Budget) -> tuple[int, Walk]:
    """The count, and a walk to draw examples from."""
    walk = _walk(counts, window, ring, budget)
    if not ring:
        return walk.total, walk
    # Burnside's lemma: the rings number as many as the loops that a turn or a flip leaves
    # unchanged, on average.
    unchanged = walk.total + _turned(counts, window, budget) + _flipped(counts, window, budget)
    return unchanged // (2 * sum(counts)), walk


def _walk(counts: Sequence[int], window: int, loop: bool, budget: Budget) -> Walk:
    """Strings or, with `loop`, those strings whose ends may be joined."""
    # A colour that opens a loop must stay clear of the far end. A shorter stride leaves it
    # needing just that many places more.
    strides = [min(place + 1, window) if loop else window for place in range(sum(counts))]
    return Walk([need_of(beads, window) for beads in counts], strides, window, budget)


def _loops_of_part(counts: Sequence[int], parts: int, window: int, budget: Budget) -> int:
    part = [beads // parts for beads in counts]
    return _walk(part, window, True, budget).total if sum(part) >= window else 0


def _turned(counts: Sequence[int], window: int, budget: Budget) -> int:
    """The loops that each real turn leaves unchanged, summed: those that repeat a shorter loop."""
    common = gcd(*counts)
    repeats = [common // gcd(turn, common) for turn in range(1, common)]
    return sum(
        repeats.count(parts) * _loops_of_part(counts, parts, window, budget)
        for parts in sorted(set(repeats))
    )


def _flipped(counts: Sequence[int], window: int, budget: Budget) -> int:
    """The loops that each flip leaves unchanged, summed.

    Beads that mirror each other across the axis are alike. So the axis cannot pass between two
    beads, and can pass through two only at window 2. Half of the loop then settles the rest.
    """
    odd = [beads for beads in counts if beads % 2]
    if window > 2 or len(odd) not in (0, 2):
        return 0
    axes = sum(counts) // 2
    if not odd:
        return axes * _loops_of_part(counts, 2, window, budget)
    # The odd colours lie on the axis, either way up. The half between them must not start with
    # the one, nor end with the other, which therefore needs one place more.
    first, last = (need_of(beads // 2, window) for beads in odd)
    needs = [need_of(beads // 2, window) for beads in counts if beads % 2 == 0]
    if last:
        needs.append(last + 1)
    return 2 * axes * Walk(needs, [window] * (axes - 1), window, budget, after=first).total
