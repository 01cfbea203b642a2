"""One valid arrangement without counting, for when the count is out of reach."""

from collections.abc import Sequence
from random import Random

_SWAPS_PER_BEAD = 10


def deal(counts: Sequence[int], window: int, ring: bool, rng: Random) -> list[int]:
    """An arrangement of beads that have one, as indices into `counts`. The draw is not uniform."""
    beads = _dealt(counts, ring, rng)
    for _ in range(_SWAPS_PER_BEAD * len(beads)):
        # In a crowded string few beads can change places, and mostly with a neighbour.
        here = rng.randrange(len(beads))
        there = rng.choice([(here + 1) % len(beads), rng.randrange(len(beads))])
        beads[here], beads[there] = beads[there], beads[here]
        if _clashes(beads, here, window, ring) or _clashes(beads, there, window, ring):
            beads[here], beads[there] = beads[there], beads[here]
    return beads


def _dealt(counts: Sequence[int], ring: bool, rng: Random) -> list[int]:
    """Deal the beads like cards, commonest colour first, and lay the hands end to end.

    There is a hand for each bead of the commonest colour, so beads of one colour end up a whole
    hand apart, and `rules.is_possible` holds just when every hand is a window long. The last hand
    of a string may be short: it gets only the commonest colours.
    """
    order = sorted(rng.sample(range(len(counts)), len(counts)), key=lambda c: -counts[c])
    hands = max(counts) if ring else max(counts) - 1
    pack = [colour for colour in order for _ in range(min(counts[colour], hands))]
    last_hand = [colour for colour in order if counts[colour] > hands]
    return [colour for hand in range(hands) for colour in pack[hand::hands]] + last_hand


def _clashes(beads: Sequence[int], place: int, window: int, ring: bool) -> bool:
    return any(
        beads[other % len(beads)] == beads[place]
        for other in range(place - window + 1, place + window)
        if other != place and (ring or 0 <= other < len(beads))
    )
