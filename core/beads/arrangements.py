"""Finds strings and rings without counting them: one at random, or all when they are few."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from random import Random

from core.beads.rules import usable

Arrangement = tuple[int, ...]
"""Each bead's colour, as an index into the counts."""

_State = tuple[tuple[int, ...], Arrangement, Arrangement]
"""The beads left of each colour, the first few beads if they matter, and the last few."""

_SWAPS_PER_BEAD = 10


def pick_counts(
    stock: Sequence[int], window: int, ring: bool, length: int, rng: Random
) -> list[int]:
    """Pick at random how many of each colour to use, so that `length` can be threaded."""
    most = usable(stock, window, ring, length)
    # As in `rules.places_filled`, only a few colours can have a bead past the last whole window.
    longer = [colour for colour, beads in enumerate(most) if beads > length // window]
    for colour in rng.sample(longer, len(longer))[length % window :]:
        most[colour] -= 1
    taken = Counter(rng.sample(range(len(most)), length, counts=most))
    return [taken[colour] for colour in range(len(most))]


def random_arrangement(counts: Sequence[int], window: int, ring: bool, rng: Random) -> list[int]:
    """Return a random arrangement, which must exist. It is uniform only at window 1."""
    if window == 1:
        return rng.sample(range(len(counts)), sum(counts), counts=counts)
    beads = _spread_evenly(counts, ring, rng)
    for _ in range(_SWAPS_PER_BEAD * len(beads)):
        # In a crowded string few beads can change places, and mostly with a neighbour.
        here = rng.randrange(len(beads))
        there = rng.choice([(here + 1) % len(beads), rng.randrange(len(beads))])
        beads[here], beads[there] = beads[there], beads[here]
        if _clashes(beads, here, window, ring) or _clashes(beads, there, window, ring):
            beads[here], beads[there] = beads[there], beads[here]
    return beads


def _spread_evenly(counts: Sequence[int], ring: bool, rng: Random) -> list[int]:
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


def canonical(beads: Sequence[int], ring: bool) -> Arrangement:
    """Return the same form for a ring however it is turned or flipped."""
    if not ring:
        return tuple(beads)
    sides = bytes(beads), bytes(reversed(beads))
    return tuple(min(side[turn:] + side[:turn] for side in sides for turn in range(len(side))))


def all_arrangements(
    stock: Sequence[int], window: int, ring: bool, length: int
) -> list[Arrangement]:
    """Return every arrangement, sorted. The work grows with their number."""
    if not ring:
        return sorted(_strings(stock, window, length, None))
    # A ring is met once for each bead that could start it, so start with its rarest colour.
    rings: set[Arrangement] = set()
    left = list(stock)
    for first in sorted(range(len(stock)), key=stock.__getitem__):
        rings.update(canonical(loop, ring) for loop in _strings(left, window, length, first))
        left[first] = 0
    return sorted(rings)


def _strings(
    stock: Sequence[int], window: int, length: int, first: int | None
) -> list[Arrangement]:
    """Return every string or, given a `first` colour, those whose ends may be joined."""
    # States are gathered forwards and followed backwards, so that no dead end is walked twice.
    states: list[_State] = [(tuple(stock), (), ())]
    origins: list[dict[_State, list[tuple[_State, int]]]] = []
    for done in range(length):
        origins.append(defaultdict(list))
        for state in states:
            for colour, following in _moves(state, window, length - done, first is not None):
                if done or first in (None, colour):
                    origins[-1][following].append((state, colour))
        states = list(origins[-1])
    ends = [(state, b"") for state in states]
    for layer in reversed(origins):
        ends = [(old, bytes([c]) + beads) for state, beads in ends for old, c in layer[state]]
    return [tuple(beads) for _, beads in ends]


def _moves(state: _State, window: int, places: int, loop: bool) -> Iterator[tuple[int, _State]]:
    """Yield each colour that may come next with its new state, if `places` can be filled."""
    left, opening, recent = state
    waits = {colour: window - 1 - age for age, colour in enumerate(reversed(recent))}
    barred = {colour: window - 1 - place for place, colour in enumerate(opening)}
    rooms = [places - waits.get(c, 0) - barred.get(c, 0) for c in range(len(left))]
    fitting = [
        min(beads, max(-(-room // window), 0)) for beads, room in zip(left, rooms, strict=True)
    ]
    if sum(fitting) < places:
        return
    for colour, beads in enumerate(fitting):
        if beads and colour not in recent:
            fewer = (*left[:colour], left[colour] - 1, *left[colour + 1 :])
            opened = (*opening, colour)[: window - 1] if loop else ()
            yield colour, (fewer, opened, (*recent, colour)[1 - window :] if window > 1 else ())
