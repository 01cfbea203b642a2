"""The counts that have a formula: window 1, and all the beads at window 2."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from math import comb, factorial, prod
from operator import mul

Rows = Counter[int]
"""The number of rows of beads of each length."""


def free_strings(stock: Sequence[int], length: int) -> int:
    """Count the strings with no rule. With all the beads, this is the multinomial."""
    rows, unused = Counter({0: 1}), sum(stock)
    for beads in stock:
        unused -= beads
        rows = _mixed(rows, beads, length - unused, length)
    return rows[length]


def free_mirrored(stock: Sequence[int], length: int) -> int:
    """Count the loops with no rule that each flip leaves unchanged, summed over the flips."""
    # One side of the axis settles the other. `sides[n]` are those for which n colours have
    # put one bead on the axis.
    half, unused = length // 2, sum(beads // 2 for beads in stock)
    sides: list[Rows] = [Counter({0: 1}), Counter(), Counter()]
    for beads in stock:
        unused -= beads // 2
        least = half - 1 - unused
        off_axis = [_mixed(rows, beads // 2, least, half) for rows in sides]
        on_axis = [_mixed(rows, (beads - 1) // 2, least, half) for rows in sides[:2]]
        sides = [off_axis[0], off_axis[1] + on_axis[0], off_axis[2] + on_axis[1]]
    if length % 2:
        return length * sides[1][half]
    # An axis through two beads of one colour uses a pair, just as an axis between beads does.
    return length * (sides[0][half] + sides[2][half - 1])


def _mixed(rows: Rows, most: int, shortest: int, longest: int) -> Rows:
    """Insert up to `most` beads of a new colour into `rows`, keeping the wanted lengths."""
    mixed: Rows = Counter()
    for length, ways in rows.items():
        fewest = max(shortest - length, 0)
        ways *= comb(length + fewest, fewest)
        for added in range(fewest, min(most, longest - length) + 1):
            mixed[length + added] += ways
            ways = ways * (length + added + 1) // (added + 1)
    return mixed


def alternating(counts: Sequence[int], loop: bool) -> int:
    """Count the strings or loops of two colours or more in which no neighbours are alike.

    By inclusion and exclusion, like beads are glued into blocks in every way. A colour's ways to
    make k blocks are, with their signs, the coefficient of t^k in a Laguerre polynomial.
    """
    length = sum(counts)
    orders = _factorials(length)
    if loop:
        orders = [0, *(length * ways for ways in orders[:-1])]
    return _laguerre_product(orders, [(beads, -1) for beads in counts])


def alternating_mirrored(counts: Sequence[int]) -> int:
    """Count the loops with no like neighbours that each flip leaves unchanged, summed.

    The beads on both sides of the axis are alike, so it must pass through two beads.
    """
    halves = [beads // 2 for beads in counts]
    odd = sum(beads % 2 for beads in counts)
    if odd == 0:
        return sum(halves) * alternating(halves, loop=True)
    if odd == 2:
        # The odd colours lie on the axis, either way up, and each has its first block there.
        colours = [(beads // 2, 0 if beads % 2 else -1) for beads in counts]
        return sum(counts) * _laguerre_product(_factorials(sum(halves)), colours)
    return 0


def _factorials(last: int) -> list[int]:
    return list(accumulate(range(1, last + 1), mul, initial=1))


def _laguerre_product(orders: list[int], colours: Sequence[tuple[int, int]]) -> int:
    """Multiply the Laguerre polynomials (degree, alpha), and put `orders[k]` for t^k.

    Their recurrence is run on `orders` itself, where multiplying by t is a shift. So no two long
    integers are ever multiplied.
    """
    for degree, alpha in colours:
        earlier = orders
        for n in range(degree):
            first, second = 2 * n + 1 + alpha, n * (n + alpha)
            terms = zip(orders[1:], orders, earlier, strict=False)
            earlier, orders = orders, [up - first * now - second * old for up, now, old in terms]
    return orders[0] // prod(factorial(degree) for degree, _ in colours)
