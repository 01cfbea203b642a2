"""Round robin: everyone meets everyone once, with a rest between matches where there can be."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import chain, combinations

from core.darts.night.schedule import Field, Pairing, Programme, first_meetings

Pair = tuple[int, int]

LOOKAHEAD = 8
"""With this few matches to go, every order is weighed. Before that there is room to spare."""


class RoundRobin:
    def programme(self, field: Field) -> Programme:
        meetings = first_meetings(field.fixtures)
        counted = list(meetings.values())
        left, here = field.who_is("left"), field.who_is("here")
        unplayed = [pair for pair in _pairs(field) if frozenset(pair) not in meetings]
        owed = [(a, b) for a, b in unplayed if a not in left and b not in left]
        playable = [(a, b) for a, b in owed if a in here and b in here]

        free = field.available(counted)
        allowed = [(a, b) for a, b in playable if a in free and b in free]
        last_on = {fixture.board: fixture.players for fixture in counted}
        pairings = []
        for board in field.free_boards(counted):
            if ready := [(a, b) for a, b in playable if a in free and b in free]:
                pair = _best(ready, playable, free, set(chain(*last_on.values())))
                pairings.append(Pairing(pair, board))
                last_on[board] = pair
                playable.remove(pair)
                free = [player for player in free if player not in pair]
        playing = set(chain(*last_on.values()))
        waiting = free + [player for player in here if player not in free]
        return Programme(
            counted,
            next=pairings,
            then=_best(playable, playable, waiting, playing) if playable else (),
            allowed=allowed,
            walkovers=[
                (b, a) if a in left else (a, b) for a, b in unplayed if (a in left) != (b in left)
            ],
            complete=not owed and not any(fixture.running for fixture in counted),
        )


def _pairs(field: Field) -> list[Pair]:
    """Every meeting, ordered so that each player throws first in half of theirs."""
    meetings = combinations(enumerate(field.entrants), 2)
    return [(a, b) if (i + j) % 2 else (b, a) for (i, a), (j, b) in meetings]


def _best(
    ready: Sequence[Pair], to_play: Sequence[Pair], waiting: Sequence[int], tired: Collection[int]
) -> Pair:
    """The rested pair that leaves the best order, has most still to play, and waited longest."""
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
    """How often, at best, someone must play twice running in what follows `last`."""
    return min(
        (
            (pair[0] in last or pair[1] in last) + _fewest_repeats(pair, remaining - {pair})
            for pair in remaining
        ),
        default=0,
    )
