"""Counts strings and rings, exactly or as an estimate, by the best method for the question.

Here and in the methods, a *loop* is a string whose two ends may be joined without breaking the
rule. A ring is a loop that counts once however it is turned or flipped. The *stock* is the beads
to choose from, which may be more than are threaded.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import expm1, gcd, inf, log, log10

from core.beads import formulas
from core.beads.from_stock import count_from_stock
from core.beads.rules import check, is_possible, usable
from core.beads.states import Budget, StateTable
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
    """The logarithm of the count, which is -inf for 0."""
    error: float
    """The relative 95% margin, or inf where the sample gives only the order of magnitude."""


def count(
    counts: Iterable[int], *, window: int = 3, ring: bool = False, length: int | None = None
) -> int:
    """Count the ways to thread the beads, or `length` of them, so any `window` in a row differ.

    A string has a left and a right end. Rings that match when turned or flipped count once.
    Raises `OutOfReach` when the work would pass the budget.
    """
    present = [beads for beads in counts if beads != 0]
    check(present, window, ring, length)
    return count_exactly(present, window, ring, Budget(), length)[0]


def estimate(
    counts: Iterable[int], *, window: int = 3, ring: bool = False, length: int | None = None
) -> Estimate:
    """Estimate `count` for any question within the limits. The result is repeatable."""
    present = [beads for beads in counts if beads != 0]
    check(present, window, ring, length)
    with suppress(OutOfReach):
        return _exact(count_exactly(present, window, ring, Budget(QUICK_STEPS), length)[0])
    found = estimate_by_sampling(present, window, ring, length)
    if found.log10 < _FEW_DIGITS:
        with suppress(OutOfReach):
            return _exact(count_exactly(present, window, ring, Budget(), length)[0])
    return found


def _exact(ways: int) -> Estimate:
    return Estimate(log10(ways) if ways else -inf, _ROUNDING)


def estimate_by_sampling(
    counts: Sequence[int], window: int, ring: bool, length: int | None, seed: int = 0
) -> Estimate:
    """Estimate the count from a random sample. At least one arrangement must exist."""
    from core.beads.sampler import sample  # NumPy takes longer to load than most counts take

    length = length or sum(counts)
    found = sample(usable(counts, window, ring, length), window, ring, length, seed)
    # Among many rings, the symmetric ones are too few to matter.
    digits = max(found.log_count / log(10) - (log10(2 * length) if ring else 0), 0)
    is_poor = found.error > _POOR_ERROR or (ring and digits < _FEW_DIGITS)
    return Estimate(digits, inf if is_poor else expm1(_ERRORS_IN_MARGIN * found.error) + _ROUNDING)


def count_exactly(
    counts: Sequence[int], window: int, ring: bool, budget: Budget, length: int | None = None
) -> tuple[int, StateTable | None]:
    """Return the count and, if one was built, the table from which to draw examples."""
    length = length or sum(counts)
    ways, table = _strings(counts, window, ring, length, budget)
    if not (ring and ways):
        return ways, table
    # Burnside's lemma: the rings number as many as the loops that a turn or a flip leaves
    # unchanged, on average. A turn leaves those that repeat a shorter loop.
    turns = Counter(length // gcd(turn, length) for turn in range(1, length))
    for repeats, alike in turns.items():
        part = [beads // repeats for beads in counts if beads >= repeats]
        ways += alike * _strings(part, window, True, length // repeats, budget)[0]
    ways += _mirrored(usable(counts, window, ring, length), window, length, budget)
    return ways // (2 * length), table


def _strings(
    counts: Sequence[int], window: int, loop: bool, length: int, budget: Budget
) -> tuple[int, StateTable | None]:
    """Count the strings or, with `loop`, the loops."""
    if not is_possible(counts, window, loop, length):
        return 0, None
    stock = usable(counts, window, loop, length)
    if window == 1:
        return formulas.free_strings(stock, length), None
    if sum(stock) > length:
        return count_from_stock(stock, [1] * length, window, loop, budget), None
    try:
        # At window 2 the formula is quicker, but only a table can draw uniformly.
        table = StateTable(stock, window, loop, budget if window > 2 else Budget(QUICK_STEPS // 2))
    except OutOfReach:
        if window > 2:
            raise
        return formulas.alternating(stock, loop), None
    return table.total, table


def _mirrored(stock: Sequence[int], window: int, length: int, budget: Budget) -> int:
    """Count the loops that each flip leaves unchanged, summed over the flips.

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
