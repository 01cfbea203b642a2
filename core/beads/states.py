"""The state of a half-threaded string, packed into one integer.

A colour is known only by its *need*: the places that its remaining beads take up when they are
as close together as the window allows. Three beads at window 3 need 7 (`x..x..x`), and a finished
colour needs 0. Colours with equal needs are interchangeable, which keeps the states few.

The colours of the last `window - 1` beads are *resting*, and the others are *free*. A key is

    sum(unit[need] for every colour) + the resting needs, as digits with the newest last

so its high digits say how many colours have each need, the greatest need first. Threading a bead
is then an addition, and a key is too large exactly when its neediest colours no longer fit.
"""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence


def need_of(beads: int, window: int) -> int:
    return max((beads - 1) * window + 1, 0)


class Packing:
    """Turns states into keys and back, for `colours` colours that only ever have these `needs`."""

    def __init__(self, needs: Iterable[int], colours: int, window: int) -> None:
        self.needs = sorted({0, *needs})
        self._colours = colours
        # Odd bases mix the low bits of a key, which are the ones that a dict looks at first.
        self._base = (self.needs[-1] + 1) | 1
        radix = (colours + 1) | 1
        self._places = [self._base**power for power in reversed(range(window - 1))]
        self.tails: int = self._base ** (window - 1)
        """`key % tails` is a key's tail: the digits of its resting colours."""
        self._units = [0] + [self.tails * radix**power for power in range(len(self.needs) - 1)]
        self.unit = dict(zip(self.needs, self._units, strict=True))

    def pack(self, free: Iterable[int], resting: Sequence[int]) -> int:
        return sum(self.unit[need] for need in (*free, *resting)) + self._tail(resting)

    def unpack(self, key: int) -> tuple[list[int], list[int]]:
        """The needs of the unfinished free colours, and of the resting ones, oldest first."""
        tail = key % self.tails
        held, _ = self.shift(tail)
        free = [need for need, colours in self.groups(key - held) for _ in range(colours)]
        return free, self._resting(tail)

    def groups(self, pool: int) -> Iterator[tuple[int, int]]:
        """Each need in `pool`, a sum of units, and how many colours have it; greatest first."""
        while pool:
            index = bisect_right(self._units, pool) - 1
            colours, pool = divmod(pool, self._units[index])
            yield self.needs[index], colours

    def shift(self, tail: int) -> tuple[int, int]:
        """The resting colours' share of a key, and what a key gains when the oldest goes free."""
        held = tail
        for place in self._places:
            held += self.unit[tail // place % self._base]
        return held, tail * self._base % self.tails - tail

    def move(self, need: int, stride: int) -> int:
        """What a shifted key gains when a colour with `need` gives a bead and starts to rest."""
        left = max(need - stride, 0)
        return self.unit[left] - self.unit[need] + left

    def limit(self, places: int) -> int:
        """The least key whose neediest colours cannot fit into `places`."""
        need = self.needs[bisect_right(self.needs, places) - 1]
        # Colours with one need must start in different places, and early enough.
        fitting = min(places - need + 1, self._colours)
        return (fitting + 1) * self.unit[need] if need else self.tails

    def _tail(self, resting: Sequence[int]) -> int:
        return sum(need * place for need, place in zip(resting, self._places, strict=True))

    def _resting(self, tail: int) -> list[int]:
        return [tail // place % self._base for place in self._places]
