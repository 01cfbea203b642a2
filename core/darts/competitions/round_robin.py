"""The round robin: everyone meets everyone, in rounds."""

from collections.abc import Sequence
from itertools import combinations
from typing import TypeVar

Side = TypeVar("Side")


def round_robin(sides: Sequence[Side], meeting: int = 0) -> list[list[tuple[Side, Side]]]:
    """Return the fewest rounds in which each two sides meet once, and nobody plays twice.

    Each side is named first, and so throws first, in half of its matches. The next `meeting` turns
    each pair round. Adding a side at the end changes no earlier pair's first throw.
    """
    count = len(sides) - 1 + len(sides) % 2
    rounds: list[list[tuple[Side, Side]]] = [[] for _ in range(count)]
    for (i, a), (j, b) in combinations(enumerate(sides), 2):
        # The circle method. Of an even number, the last side meets whoever would have the bye.
        number = (i + (j if j < count else i)) % count
        rounds[number].append((a, b) if (i + j + meeting) % 2 else (b, a))
    return [pairs for pairs in rounds if pairs]
