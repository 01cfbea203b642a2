"""Threading every string at once, a bead at a time, and tracing one of them back."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, islice
from random import Random

from core.beads.budget import Budget
from core.beads.states import Packing

Layer = dict[int, int]
"""The key of each state, and the number of ways to reach it."""

Moves = list[tuple[int, int]]
"""What each move adds to a key, least first, and the number of colours that can make it."""

_BATCH = 1000  # states between looks at the budget, since one layer alone can exhaust it

# What the work costs on 64-bit CPython.
_STATE_STEPS = 2
_TABLE_STEPS = 3
_ENTRY_BYTES = 130
_BITS_PER_STEP = 1000


class Walk:
    """All the ways to thread colours with the given needs, as `states` defines them.

    Bead `i` lowers its colour's need by `strides[i]`. With `after`, the string goes on from a bead
    of one further colour, which has that need left.
    """

    def __init__(
        self,
        needs: Sequence[int],
        strides: Sequence[int],
        window: int,
        budget: Budget,
        *,
        after: int = 0,
    ) -> None:
        self._needs = needs
        self._strides = strides
        self._window = window
        self._budget = budget
        gap = window if set(strides) == {window} else 1
        reachable = {left for need in {*needs, after} for left in range(need, 0, -gap)}
        self._packing = Packing(reachable, len(needs) + bool(after), window)
        self._shifts: dict[int, tuple[int, int]] = {}
        self._moves: dict[int, dict[int, Moves]] = {stride: {} for stride in set(strides)}

        start = self._packing.pack(needs, [0] * (window - 2) + [after])
        self._bits = start.bit_length()
        self._layers = [{start: 1} if start < self._packing.limit(len(strides)) else {}]
        for done, stride in enumerate(strides, 1):
            self._layers.append(self._advance(self._layers[-1], stride, len(strides) - done))

    @property
    def total(self) -> int:
        return sum(self._layers[-1].values())

    def draw(self, rng: Random) -> list[int]:
        """One of the ways, each as likely as any other, as indices into `needs`."""
        left = list(self._needs)
        beads: list[int] = []
        for need, stride in zip(self._trace(rng), self._strides, strict=True):
            resting = beads[1 - self._window :]
            able = [c for c, has in enumerate(left) if has == need and c not in resting]
            beads.append(rng.choice(able))
            left[beads[-1]] -= stride
        return beads

    def _advance(self, layer: Layer, stride: int, places: int) -> Layer:
        """The states one bead on from `layer`, but for those that cannot fit into `places`."""
        following: Layer = {}
        states = iter(layer.items())
        for _ in range(0, len(layer), _BATCH):
            known = len(following)
            steps = self._extend(following, islice(states, _BATCH), stride, places)
            self._charge(steps, len(following) - known, next(iter(layer.values())).bit_length())
        return following

    def _extend(
        self, following: Layer, states: Iterable[tuple[int, int]], stride: int, places: int
    ) -> int:
        """Add every move from `states` to `following`, and return the steps that it took."""
        # Nearly all the time goes here, hence the local names and the tables.
        limit, tails = self._packing.limit(places), self._packing.tails
        shifts, tables = self._shifts, self._moves[stride]
        steps = 0
        for key, ways in states:
            held, shift = shifts.get(key % tails) or self._learn_shift(key % tails)
            moves = tables.get(key - held) or self._learn_moves(key - held, stride)
            steps += _STATE_STEPS + len(moves)
            shifted = key + shift
            for move, colours in moves:
                moved = shifted + move
                if moved >= limit:
                    break
                following[moved] = following.get(moved, 0) + ways * colours
        return steps

    def _learn_shift(self, tail: int) -> tuple[int, int]:
        self._charge(_TABLE_STEPS * self._window, 2)
        self._shifts[tail] = self._packing.shift(tail)
        return self._shifts[tail]

    def _learn_moves(self, pool: int, stride: int) -> Moves:
        groups = self._packing.groups(pool)
        moves = [(self._packing.move(need, stride), colours) for need, colours in groups]
        self._charge(_TABLE_STEPS * (len(moves) + 1), len(moves) + 1)
        self._moves[stride][pool] = moves
        return moves

    def _charge(self, steps: int, entries: int, value_bits: int = 0) -> None:
        """Long integers take longer to add and hash, and more room to keep."""
        bits = self._bits + value_bits
        self._budget.spend(
            steps=steps + steps * bits // _BITS_PER_STEP,
            memory=entries * (_ENTRY_BYTES + bits // 7),
        )

    def _trace(self, rng: Random) -> list[int]:
        """The need behind each bead of a random way, picked from the last bead to the first."""
        needs = []
        key = 0  # every colour is finished
        for layer, stride in zip(self._layers[-2::-1], self._strides[::-1], strict=True):
            origins = list(self._origins(key, stride))
            # Not rng.choices: its floats cannot hold these weights.
            ends = list(accumulate(layer.get(old, 0) * colours for old, _, colours in origins))
            key, need, _ = origins[bisect_right(ends, rng.randrange(ends[-1]))]
            needs.append(need)
        return needs[::-1]

    def _origins(self, key: int, stride: int) -> Iterator[tuple[int, int, int]]:
        """Each key that may precede `key`, the need that moved, and how many colours had it."""
        free, (*older, newest) = self._packing.unpack(key)
        for need in [newest + stride] if newest else range(1, stride + 1):
            if need not in self._packing.unit:
                continue
            for oldest in sorted({0, *free}):
                before = [need, *free]
                if oldest:
                    before.remove(oldest)
                yield self._packing.pack(before, [oldest, *older]), need, before.count(need)
