"""Estimates the number of strings by sequential importance sampling.

Many strings are threaded side by side, each bead drawn among those that the rule allows. One over
the chance of a finished string is, on average, the number of strings. A *guess* at the ways to
finish each one steers the draws, and decides which to drop and which to copy when their weights
drift apart. A poor guess widens the margin, but does not move the average.

Counts, weights and guesses are all kept as natural logarithms.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf, sqrt
from operator import itemgetter

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Integers = NDArray[np.intp]

_PILOT_DRAWS = 300
_PILOT_GAINS = (0.3, 0.1)
_DRAWS = range(2_000, 40_001)
_WANTED_ERROR = 0.003
_MAX_WORK = 160_000_000  # draws * beads * (colours + _DRAW_COLOURS)
_DRAW_COLOURS = 10  # what a draw costs besides its colours
_STRETCH = 8  # beads between looks at the weights
_NEVER = -1e6  # a guess of no ways; -inf would make nan of a difference


@dataclass(frozen=True, slots=True)
class Sample:
    log_count: float
    error: float
    """The relative standard error."""


def sample(stock: Sequence[int], window: int, loop: bool, length: int, seed: int) -> Sample:
    """Estimate the strings of `length` beads or, with `loop`, the loops."""
    samplers = [
        _Sampler(sorted(stock), window, loop, length, worth, seed)
        for worth in _spare_place_worths(stock, window)
    ]
    with np.errstate(divide="ignore", invalid="ignore"):
        error, sampler = min(((each.pilot(), each) for each in samplers), key=itemgetter(0))
        wanted = _PILOT_DRAWS * (error / _WANTED_ERROR) ** 2
        affordable = _MAX_WORK // (length * (len(stock) + _DRAW_COLOURS))
        return sampler.run(int(max(min(wanted, affordable, _DRAWS[-1]), _DRAWS[0])))


def _spare_place_worths(stock: Sequence[int], window: int) -> list[float]:
    """Return the weights to try for a colour's spare places. A colour alone would have 1.

    Crowded colours make room for each other, so it is less. Where they are so crowded that they
    mostly follow each other round in one order, it can be far less.
    """
    crowding = min(window * sum(beads**2 for beads in stock) / sum(stock) ** 2, 1)
    usual = 1 - 0.4 * crowding**2
    return [usual, 0.25] if crowding > 0.85 else [usual]


@dataclass(slots=True)
class _Strings:
    """Half-threaded strings, one in each column."""

    cells: Integers
    """For each colour, its beads left, plus a table row for each last place it is barred from."""
    chosen: Integers
    """For each colour, the beads that it started with."""
    resting: list[Integers]
    """The colours of the last few beads, oldest first."""
    weights: Floats
    families: Integers
    """Which of the first strings each is a copy of."""


class _Sampler:
    def __init__(
        self, stock: list[int], window: int, loop: bool, length: int, worth: float, seed: int
    ) -> None:
        self._stock, self._window, self._loop, self._length = stock, window, loop, length
        self._rng = np.random.default_rng(seed)
        self._row = max(stock) + 1
        guesses = _guesses(stock, window, length, worth)
        self._guesses = guesses.ravel()
        # A colour's odds are its guess if it gives the next bead, over its guess if it waits.
        giving = np.full_like(guesses, _NEVER)
        giving[: 1 - window, 1:] = guesses[window - 1 :, :-1]
        giving[length + 1 :] = _NEVER  # it is barred from this very place
        odds = np.exp(np.minimum(giving - guesses, 30)) * (giving > _NEVER)
        self._odds = odds.astype(np.float32).ravel()
        self._opening_odds = np.tile(np.arange(self._row, dtype=np.float32), window)
        """A loop may start at any of its beads, so a colour opens it as often as it has beads."""
        self._tilts = np.zeros(len(stock))
        """What each bead left of a colour adds to the guess. The pilot runs learn these."""

    def pilot(self) -> float:
        """Learn the tilts on a few small runs, and return the error of the last."""
        runs = [self.run(_PILOT_DRAWS, gain) for gain in _PILOT_GAINS]
        return runs[-1].error

    def run(self, draws: int, gain: float = 0) -> Sample:
        """Thread `draws` strings and, with a `gain`, improve the tilts on the way."""
        strings = self._start(draws)
        tilts = []
        for done in range(1, self._length + 1):
            self._thread(strings, done)
            if done % _STRETCH == 0 and done < self._length and strings.weights.max() > -inf:
                if gain:
                    self._retilt(strings, done, gain)
                    tilts.append(self._tilts)
                self._resample(strings, done)
        if tilts:  # near the ends of a string, they say little
            self._tilts = np.mean(tilts[len(tilts) // 4 : len(tilts) * 3 // 4 + 1], axis=0)
        if strings.weights.max() == -inf:
            return Sample(-inf, inf)
        shares, mean = _shares(strings.weights)
        # Copies of one string rise and fall together, so it is the families that are independent.
        families = np.bincount(strings.families, shares)
        return Sample(mean, sqrt(max(float(families @ families) - 1 / draws, 0)))

    def _start(self, draws: int) -> _Strings:
        """Draw how many beads of each colour a string will have, in proportion to the guess."""
        first = (self._window - 1 if self._loop else 0) * self._row
        options = [
            self._guesses[first : first + beads + 1] + tilt * np.arange(beads + 1)
            for beads, tilt in zip(self._stock, self._tilts, strict=True)
        ]
        if sum(self._stock) == self._length:
            chosen, weights = np.tile(np.c_[self._stock], draws), np.zeros(draws)
        else:
            chosen, weights = _choose(options, self._length, draws, self._rng)
        return _Strings(chosen.copy(), chosen, [], weights, np.arange(draws))

    def _thread(self, strings: _Strings, done: int) -> None:
        """Add bead number `done` to every string."""
        colours, draws = strings.cells.shape
        columns, cells = np.arange(draws), strings.cells.ravel()
        barred = max(self._window - done, 0) if self._loop else 0
        table = self._opening_odds if barred else self._odds[done * self._row :]
        factors = np.exp(-self._tilts * (not barred)).astype(np.float32)
        odds = table.take(strings.cells)
        odds *= factors[:, None]
        for resting in strings.resting:
            odds.ravel()[resting * draws + columns] = 0
        for colour in range(1, colours):  # several times as fast as cumsum down the columns
            odds[colour] += odds[colour - 1]
        mark = self._rng.random(draws, dtype=np.float32) * odds[-1]
        drawn = (odds[:-1] <= mark).sum(axis=0, dtype=np.uint8).astype(np.intp)
        at, alive = drawn * draws + columns, mark < odds[-1]
        chance = table[cells[at]] * factors[drawn] / odds[-1]
        strings.weights += np.where(alive, -np.log(chance), -inf)
        cells[at] += alive * (barred * self._row - 1)
        strings.resting = [*strings.resting, drawn][1 - self._window :]

    def _guess(self, strings: _Strings, done: int) -> Floats:
        table, columns = self._guesses[done * self._row :], np.arange(len(strings.weights))
        guess: Floats = table.take(strings.cells).sum(axis=0)
        for wait, colours in enumerate(strings.resting, 1):
            cells = strings.cells[colours, columns]
            guess += table[cells + wait * self._row] - table[cells]
        guess += np.einsum("c,cd->d", self._tilts, strings.cells % self._row)
        return guess

    def _resample(self, strings: _Strings, done: int) -> None:
        """Drop the light strings and copy the heavy ones, if their weights have drifted apart."""
        guess = self._guess(strings, done)
        shares, mean = _shares(strings.weights + guess)
        draws = len(shares)
        if 1 / (shares @ shares) > 0.7 * draws:
            return
        ends = np.cumsum(shares)
        marks = (np.arange(draws) + self._rng.random()) * ends[-1] / draws
        columns = np.searchsorted(ends, marks)
        strings.cells = strings.cells.take(columns, axis=1)
        strings.resting = [colours[columns] for colours in strings.resting]
        strings.weights = mean - guess[columns]
        strings.families = strings.families[columns]

    def _retilt(self, strings: _Strings, done: int, gain: float) -> None:
        """Raise the odds of colours that lag, because most strings use each at an even pace."""
        shares, _ = _shares(strings.weights + self._guess(strings, done))
        due = strings.chosen[:, strings.families] * (1 - done / self._length)
        behind = strings.cells % self._row - due
        mean = behind @ shares
        variance = behind**2 @ shares - mean**2
        alike = np.equal.outer(self._stock, self._stock)
        mean, variance = (alike @ values / alike.sum(axis=1) for values in (mean, variance))
        mean -= np.clip(mean, -0.5, 0.5)  # beads are whole, so half of one is no lag
        change = np.clip(gain * mean / (variance + 1), -0.3, 0.3)
        self._tilts = np.clip(self._tilts - change, -5, 5)


def _guesses(stock: Sequence[int], window: int, length: int, worth: float) -> Floats:
    """Tabulate a colour's part of the guess, by places lost (rows) and beads left (columns).

    It is the ways to keep that colour apart if it were alone, with its spare places at `worth`.
    """
    room = length - np.arange(length + 2 * window)[:, None]
    beads = np.arange(max(stock) + 1)
    spare = room - (beads - 1) * window - 1
    factorials = np.r_[0, np.log(np.arange(1, length + window + len(beads))).cumsum()]
    spacings = factorials[np.maximum(spare, 0) + beads] - factorials[np.maximum(spare, 0)]
    guesses = worth * spacings - factorials[beads]
    guesses += beads**2 / (2 * np.maximum(room, 1))  # no other colour can take its places
    return np.where(beads == 0, 0, np.where(spare < 0, _NEVER, guesses))


def _choose(
    options: list[Floats], total: int, draws: int, rng: np.random.Generator
) -> tuple[Integers, Floats]:
    """Draw numbers that add up to `total`, one from each of `options`, with their weights."""
    tables = []
    ways = np.where(np.arange(total + 1) == 0, 0, 100 * _NEVER)  # by the sum of the later numbers
    for odds in reversed(options):
        rest = np.arange(total + 1)[:, None] - np.arange(len(odds))
        table = np.where(rest < 0, -inf, ways[rest] + odds)
        ways = np.logaddexp.reduce(table, axis=1)
        tables.append(np.exp(table - ways[:, None]).cumsum(axis=1))
    chosen, left, weights = [], np.full(draws, total), np.full(draws, ways[total])
    for odds, ends in zip(options, reversed(tables), strict=True):
        # Each row runs from 0 to 1. Raised by their numbers, all can be searched as one.
        raised = ends / ends[:, -1:] + np.arange(total + 1)[:, None]
        numbers = np.searchsorted(raised.ravel(), left + rng.random(draws), "right") % len(odds)
        chosen.append(numbers)
        left, weights = left - numbers, weights - odds[numbers]
    return np.array(chosen), weights


def _shares(weights: Floats) -> tuple[Floats, float]:
    """Return each weight as a share of their sum, and the logarithm of their mean."""
    top = weights.max()
    plain = np.exp(weights - top)
    return plain / plain.sum(), float(top + np.log(plain.mean()))
