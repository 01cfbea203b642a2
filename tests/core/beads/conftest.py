"""Brute force, which shares nothing with the code under test."""

from functools import cache

import pytest


class BruteForce:
    def boxes(self, most_beads, most_colours):
        """Every list of counts, largest first, within the limits."""

        def grow(box):
            yield box
            if len(box) < most_colours:
                for beads in range(1, min([most_beads - sum(box), *box]) + 1):
                    yield from grow((*box, beads))

        return list(grow(()))[1:]

    def fits(self, beads, window, ring):
        row = [*beads, *beads[: window - 1]] if ring else beads
        return all(row[i] not in row[i + 1 : i + window] for i in range(len(row)))

    def arrangements(self, counts, window, ring, length=None):
        """Every string or, for a ring, every string whose ends may be joined."""

        def grow(beads):
            if len(beads) == (length or sum(counts)):
                if self.fits(beads, window, ring):
                    yield beads
                return
            recent = beads[max(len(beads) - window + 1, 0) :]
            for colour, count in enumerate(counts):
                if colour not in recent and beads.count(colour) < count:
                    yield from grow((*beads, colour))

        return grow(())

    def distinct(self, counts, window, ring, length=None):
        """The arrangements in order, with each ring in its first form."""
        found = set(self.arrangements(counts, window, ring, length))
        if not ring:
            return sorted(found)
        rings = []
        while found:
            beads = found.pop()
            forms = {row[i:] + row[:i] for row in (beads, beads[::-1]) for i in range(len(row))}
            found -= forms
            rings.append(min(forms))
        return sorted(rings)

    def count(self, counts, window, ring, length=None):
        return len(self.distinct(counts, window, ring, length))

    def exists(self, counts, window, ring):
        return _exists(tuple(sorted(filter(None, counts), reverse=True)), window, ring)


@cache
def _exists(counts, window, ring):
    if sum(counts) < (window if ring else 1):
        return False

    @cache
    def completes(left, opening, recent):
        if not any(left):
            return not ring or BruteForce().fits(recent + opening, window, False)
        return any(
            completes(
                (*left[:colour], beads - 1, *left[colour + 1 :]),
                (*opening, colour)[: window - 1] if ring else (),
                (*recent, colour)[1 - window :],
            )
            for colour, beads in enumerate(left)
            if beads and colour not in recent
        )

    # Any ring can be turned to start with the first colour.
    if ring:
        return completes((counts[0] - 1, *counts[1:]), (0,), (0,))
    return completes(counts, (), ())


@pytest.fixture(scope="session")
def brute():
    return BruteForce()


@pytest.fixture(params=[2, 3, 4, 5], ids="window {}".format)
def window(request):
    return request.param


@pytest.fixture(params=[False, True], ids=["string", "ring"])
def ring(request):
    return request.param
