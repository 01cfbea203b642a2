"""Counts the strings of all the beads by dynamic programming, and draws one uniformly.

The state of a half-threaded string is packed into one integer, its *key*.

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
from dataclasses import dataclass, replace
from itertools import accumulate, islice
from random import Random

from core.errors import OutOfReach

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

# A forecast must stay below the true cost. In a crowded box many early states are dead ends, and
# the plain forecast has been seen at three times the cost.
_CAUTION = 0.2


@dataclass(slots=True)
class Budget:
    """The work that a count may still do. It is counted, not timed, so all machines agree.

    A step is the work of trying one bead on one small state.
    """

    steps: int = 5_500_000
    memory: int = 160_000_000

    def spend(self, *, steps: int, memory: int) -> None:
        self._require(steps, memory)
        self.steps -= steps
        self.memory -= memory

    def check_forecast(self, before: "Budget", done: int, places: int) -> None:
        """Raise OutOfReach if the cost of the last bead shows that the rest will cost too much.

        The states grow in number up to the middle of a string, and then shrink as they grew.
        """
        factor = (places - done) * _CAUTION
        self._require(factor * (before.steps - self.steps), factor * (before.memory - self.memory))

    def _require(self, steps: float, memory: float) -> None:
        if steps > self.steps or memory > self.memory:
            raise OutOfReach("The exact count is out of reach for that many beads.", "8 8 8 8 8")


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
        tail = sum(need * place for need, place in zip(resting, self._places, strict=True))
        return sum(self.unit[need] for need in (*free, *resting)) + tail

    def unpack(self, key: int) -> tuple[list[int], list[int]]:
        """Return the needs of the unfinished free colours, and of the resting ones in order."""
        tail = key % self.tails
        held, _ = self.shift(tail)
        free = [need for need, colours in self.groups(key - held) for _ in range(colours)]
        return free, [tail // place % self._base for place in self._places]

    def groups(self, pool: int) -> Iterator[tuple[int, int]]:
        """Yield each need in `pool`, a sum of units, and how many colours have it."""
        while pool:
            index = bisect_right(self._units, pool) - 1
            colours, pool = divmod(pool, self._units[index])
            yield self.needs[index], colours

    def shift(self, tail: int) -> tuple[int, int]:
        """Return the resting colours' share of a key, and its gain when the oldest goes free."""
        held = tail
        for place in self._places:
            held += self.unit[tail // place % self._base]
        return held, tail * self._base % self.tails - tail

    def move(self, need: int, stride: int) -> int:
        """Return what a shifted key gains when a colour with `need` gives a bead."""
        left = max(need - stride, 0)
        return self.unit[left] - self.unit[need] + left

    def limit(self, places: int) -> int:
        """Return the least key whose neediest colours cannot fit into `places`."""
        need = self.needs[bisect_right(self.needs, places) - 1]
        # Colours with one need must start in different places, and early enough.
        fitting = min(places - need + 1, self._colours)
        return (fitting + 1) * self.unit[need] if need else self.tails


class StateTable:
    """The ways to reach each state, bead by bead, for strings or for loops."""

    def __init__(self, counts: Sequence[int], window: int, loop: bool, budget: Budget) -> None:
        self._needs = [(beads - 1) * window + 1 for beads in counts]
        # A bead lowers its colour's need by the stride of its place. A colour that opens a loop
        # must stay clear of the far end, and a shorter stride leaves it needing that much more.
        length = sum(counts)
        self._strides = [min(place + 1, window) if loop else window for place in range(length)]
        self._window = window
        self._budget = budget
        gap = 1 if loop else window
        reachable = {left for need in set(self._needs) for left in range(need, 0, -gap)}
        self._packing = Packing(reachable, len(counts), window)
        self._shifts: dict[int, tuple[int, int]] = {}
        self._moves: dict[int, dict[int, Moves]] = {stride: {} for stride in self._strides}

        start = self._packing.pack(self._needs, [0] * (window - 1))
        self._bits = start.bit_length()
        self._layers = [{start: 1} if start < self._packing.limit(length) else {}]
        for done, stride in enumerate(self._strides, 1):
            before = replace(budget)
            self._layers.append(self._advance(self._layers[-1], stride, length - done))
            if len(self._layers[-1]) > _BATCH:  # small layers vary too much to go by
                budget.check_forecast(before, done, length - done)
        self.total = sum(self._layers[-1].values())

    def draw(self, rng: Random) -> list[int]:
        """Pick a string uniformly at random, as indices into the counts."""
        left = list(self._needs)
        beads: list[int] = []
        for need, stride in zip(self._trace(rng), self._strides, strict=True):
            resting = beads[1 - self._window :]
            able = [c for c, has in enumerate(left) if has == need and c not in resting]
            beads.append(rng.choice(able))
            left[beads[-1]] -= stride
        return beads

    def _advance(self, layer: Layer, stride: int, places: int) -> Layer:
        """Return the states after one more bead, without those that cannot fit into `places`."""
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
            held, shift = shifts.get(key % tails) or self._cache_shift(key % tails)
            moves = tables.get(key - held) or self._cache_moves(key - held, stride)
            steps += _STATE_STEPS + len(moves)
            shifted = key + shift
            for move, colours in moves:
                moved = shifted + move
                if moved >= limit:
                    break
                following[moved] = following.get(moved, 0) + ways * colours
        return steps

    def _cache_shift(self, tail: int) -> tuple[int, int]:
        self._charge(_TABLE_STEPS * self._window, 2)
        self._shifts[tail] = self._packing.shift(tail)
        return self._shifts[tail]

    def _cache_moves(self, pool: int, stride: int) -> Moves:
        groups = self._packing.groups(pool)
        moves = [(self._packing.move(need, stride), colours) for need, colours in groups]
        self._charge(_TABLE_STEPS * (len(moves) + 1), len(moves) + 1)
        self._moves[stride][pool] = moves
        return moves

    def _charge(self, steps: int, entries: int, value_bits: int = 0) -> None:
        """Spend from the budget. Long integers cost more time and more memory."""
        bits = self._bits + value_bits
        self._budget.spend(
            steps=steps + steps * bits // _BITS_PER_STEP,
            memory=entries * (_ENTRY_BYTES + bits // 7),
        )

    def _trace(self, rng: Random) -> list[int]:
        """Return the need behind each bead of a random string, by going back through the layers."""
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
        """Yield each key that may precede `key`, the need that moved, and its colours."""
        free, (*older, newest) = self._packing.unpack(key)
        for need in [newest + stride] if newest else range(1, stride + 1):
            if need not in self._packing.unit:
                continue
            for oldest in sorted({0, *free}):
                before = [need, *free]
                if oldest:
                    before.remove(oldest)
                yield self._packing.pack(before, [oldest, *older]), need, before.count(need)
