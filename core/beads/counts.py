"""The number of strings and of rings: exactly, or as an estimate."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import expm1, gcd, inf, log, log10

from core.beads import formulas
from core.beads.rules import check, is_possible, usable
from core.beads.stock_walk import count_from_stock
from core.beads.walk import Budget, Walk
from core.errors import OutOfReach

QUICK_STEPS = 60_000
"""A budget that is spent in about 20 ms."""

_ROUNDING = 1e-9  # the margin of an exact count, once it is a float
_ERRORS_IN_MARGIN = 2.3  # more than 1.96, since the standard error is itself estimated
_POOR_ERROR = 0.3
_FEW_DIGITS = 12


@dataclass(frozen=True, slots=True)
class Estimate:
    log10: float
    """Of the count, and so -inf for none."""
    error: float
    """The relative 95% margin, or inf where the sample gives only the order of magnitude."""


def count(
    counts: Iterable[int], *, window: int = 3, ring: bool = False, length: int | None = None
) -> int:
    """The ways to thread the beads, or `length` of them, so that any `window` in a row differ.

    A string has a left and a right end. Rings that match when turned or flipped count once.
    Raises `OutOfReach` when the work would pass the budget.
    """
    present = [beads for beads in counts if beads != 0]
    check(present, window, ring, length)
    return tally(present, window, ring, Budget(), length)[0]


def estimate(
    counts: Iterable[int], *, window: int = 3, ring: bool = False, length: int | None = None
) -> Estimate:
    """What `count` would give, for any question within the limits. It is the same every time."""
    present = [beads for beads in counts if beads != 0]
    check(present, window, ring, length)
    with suppress(OutOfReach):
        return _known(tally(present, window, ring, Budget(QUICK_STEPS), length)[0])
    found = sampled(present, window, ring, length)
    if found.log10 < _FEW_DIGITS:
        with suppress(OutOfReach):
            return _known(tally(present, window, ring, Budget(), length)[0])
    return found


def _known(ways: int) -> Estimate:
    return Estimate(log10(ways) if ways else -inf, _ROUNDING)


def sampled(
    counts: Sequence[int], window: int, ring: bool, length: int | None, seed: int = 0
) -> Estimate:
    """An estimate from a sample, for beads that can be threaded."""
    from core.beads.sampler import sample  # NumPy takes longer to load than most counts take

    length = length or sum(counts)
    found = sample(usable(counts, window, ring, length), window, ring, length, seed)
    # Among many rings, the symmetric ones are too few to matter.
    digits = max(found.log_count / log(10) - (log10(2 * length) if ring else 0), 0)
    is_poor = found.error > _POOR_ERROR or (ring and digits < _FEW_DIGITS)
    return Estimate(digits, inf if is_poor else expm1(_ERRORS_IN_MARGIN * found.error) + _ROUNDING)


def tally(
    counts: Sequence[int], window: int, ring: bool, budget: Budget, length: int | None = None
) -> tuple[int, Walk | None]:
    """The count and, if it came from one, a walk to draw examples from."""
    length = length or sum(counts)
    ways, walk = _rows(counts, window, ring, length, budget)
    if not (ring and ways):
        return ways, walk
    # Burnside's lemma: the rings number as many as the loops that a turn or a flip leaves
    # unchanged, on average. A turn leaves those that repeat a shorter loop.
    turns = Counter(length // gcd(turn, length) for turn in range(1, length))
    for repeats, alike in turns.items():
        part = [beads // repeats for beads in counts if beads >= repeats]
        ways += alike * _rows(part, window, True, length // repeats, budget)[0]
    ways += _mirrored(usable(counts, window, ring, length), window, length, budget)
    return ways // (2 * length), walk


def _rows(
    counts: Sequence[int], window: int, loop: bool, length: int, budget: Budget
) -> tuple[int, Walk | None]:
    """The strings or, with `loop`, those strings whose ends may be joined."""
    if not is_possible(counts, window, loop, length):
        return 0, None
    stock = usable(counts, window, loop, length)
    if window == 1:
        return formulas.free_strings(stock, length), None
    if sum(stock) > length:
        return count_from_stock(stock, [1] * length, window, loop, budget), None
    try:
        # At window 2 the formula is quicker, but only a walk can draw evenly.
        walk = Walk(stock, window, loop, budget if window > 2 else Budget(QUICK_STEPS // 2))
    except OutOfReach:
        if window > 2:
            raise
        return formulas.alternating(stock, loop), None
    return walk.total, walk


def _mirrored(stock: Sequence[int], window: int, length: int, budget: Budget) -> int:
    """The loops that each flip leaves unchanged, summed.

    Beads that mirror each other are alike. So with any rule the axis cannot pass between two
    beads, and it can pass through two only at window 2.
    """
    if window == 1:
        return formulas.free_mirrored(stock, length)
    if window > 2 or length % 2:
        return 0
    if sum(stock) == length:
        return formulas.alternating_mirrored(stock)
    axes = length // 2
    return axes * count_from_stock(stock, [1, *[2] * (axes - 1), 1], window, False, budget)
