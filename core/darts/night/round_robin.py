"""Round robin: everyone meets everyone once, with a rest between matches where there can be."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import chain, combinations

from core.darts.night.schedule import Entrant, Fixture, Pairing, Progress, Schedule

Pair = tuple[Entrant, Entrant]

LOOKAHEAD = 8
"""With this few matches to go, every order is weighed. Before that there is room to spare."""


def round_robin(progress: Progress) -> Schedule:
    counted = _without_replays(progress.fixtures)
    met = {frozenset(fixture.sides) for fixture in counted}
    left, here = progress.who_is("left"), progress.who_is("here")
    unplayed = [pair for pair in _pairs(progress.entrants) if frozenset(pair) not in met]
    owed = [(a, b) for a, b in unplayed if a not in left and b not in left]
    playable = [(a, b) for a, b in owed if a in here and b in here]

    free = progress.available(counted)
    allowed = [Pairing((a, b), 0) for a, b in playable if a in free and b in free]
    last_on = {fixture.board: fixture.sides for fixture in counted}
    pairings = []
    for board in progress.free_boards(counted):
        if ready := [(a, b) for a, b in playable if a in free and b in free]:
            pair = _best(ready, playable, free, set(chain(*last_on.values())))
            pairings.append(Pairing(pair, board))
            last_on[board] = pair
            playable.remove(pair)
            free = [side for side in free if side not in pair]
    waiting = free + [side for side in here if side not in free]
    return Schedule(
        counted,
        next=pairings,
        then=_best(playable, playable, waiting, set(chain(*last_on.values()))) if playable else (),
        allowed=allowed,
        walkovers=[
            (b, a) if a in left else (a, b) for a, b in unplayed if (a in left) != (b in left)
        ],
        complete=not owed and not any(fixture.running for fixture in counted),
    )


def _without_replays(fixtures: Sequence[Fixture]) -> list[Fixture]:
    """Keep each meeting's first match, so that restoring a voided result sets its replay aside."""
    first = {fixture.meeting: fixture for fixture in reversed(fixtures)}
    return [fixture for fixture in fixtures if first[fixture.meeting] is fixture]


def _pairs(entrants: Iterable[Entrant]) -> list[Pair]:
    """Return every pair, ordered so that each side throws first in half of its matches."""
    pairs = combinations(enumerate(entrants), 2)
    return [(a, b) if (i + j) % 2 else (b, a) for (i, a), (j, b) in pairs]


def _best(
    ready: Sequence[Pair],
    to_play: Sequence[Pair],
    waiting: Sequence[Entrant],
    tired: Collection[Entrant],
) -> Pair:
    """Pick the rested pair that leaves the best order, has most to play, and waited longest."""
    to_go, remaining = Counter(chain(*to_play)), frozenset(to_play)

    def cost(pair: Pair) -> tuple[int, ...]:
        a, b = pair
        return (
            (a in tired) + (b in tired),
            _fewest_repeats(pair, remaining - {pair}) if len(remaining) <= LOOKAHEAD else 0,
            -to_go[a] - to_go[b],
            waiting.index(a) + waiting.index(b),
        )

    return min(ready, key=cost)


@lru_cache(maxsize=2048)
def _fewest_repeats(last: Pair, remaining: frozenset[Pair]) -> int:
    """Return how often, at best, a side must play twice running in what follows `last`."""
    repeats = (
        (pair[0] in last or pair[1] in last) + _fewest_repeats(pair, remaining - {pair})
        for pair in remaining
    )
    return min(repeats, default=0)
