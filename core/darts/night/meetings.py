"""The order of play for a list of meetings, such as those of the competitions' round robin."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain
from math import inf

from core.darts.competitions import round_robin as rounds
from core.darts.night.schedule import CalledMatch, Pair, Pairing, Progress, Schedule
from core.darts.results import SideIds

LOOKAHEAD = 8
"""With this few matches to go, every order is weighed. Before that there is room to spare."""


def round_robin(progress: Progress, pairs: Sequence[Pair] | None = None) -> Schedule:
    """Have each of `pairs` meet once, or else each pair of entrants."""
    counted = without_replays(progress.matches)
    met, left = {frozenset(called.sides) for called in counted}, progress.who_is("left")
    pairs = all_pairs(progress.entrants) if pairs is None else pairs
    unplayed = [pair for pair in pairs if frozenset(pair) not in met]
    walkovers = [(b, a) if a in left else (a, b) for a, b in unplayed if (a in left) != (b in left)]
    schedule = in_order(progress, counted, [Pairing(pair, 0) for pair in unplayed])
    return replace(schedule, walkovers=walkovers)


def all_pairs(entrants: Iterable[SideIds]) -> list[Pair]:
    return list(chain(*rounds.round_robin(list(entrants))))


def without_replays(matches: Sequence[CalledMatch]) -> list[CalledMatch]:
    """Keep each meeting's first match, so that restoring a voided result sets its replay aside."""
    first = {(called.seated, called.stage): called for called in reversed(matches)}
    return [called for called in matches if first[called.seated, called.stage] is called]


def in_order(
    progress: Progress, counted: Sequence[CalledMatch], owed: Sequence[Pairing]
) -> Schedule:
    """Fill the free boards from the meetings `owed`, with a rest for each side where possible."""
    here, left = set(progress.who_is("here")), set(progress.who_is("left"))
    # Of two sides' meetings, the first is played first.
    first = {frozenset(pairing.sides): pairing for pairing in reversed(owed)}
    to_play = Counter(first[frozenset(p.sides)].sides for p in owed if here.issuperset(p.sides))
    played = Counter(side for called in counted for side in called.sides)
    queue = {side: place for place, side in enumerate(progress.available(counted))}
    last_on = {called.board: called.sides for called in counted}
    pairings = []
    for board in progress.free_boards(counted):
        if ready := [pair for pair in to_play if pair[0] in queue and pair[1] in queue]:
            pair = last_on[board] = _best(ready, to_play, played, queue, last_on.values())
            pairings.append(first[frozenset(pair)]._replace(board=board))
            del to_play[pair], queue[pair[0]], queue[pair[1]]
            played.update(pair)
    unplayed = [pairing for pairing in owed if left.isdisjoint(pairing.sides)]
    return Schedule(
        counted,
        next=pairings,
        then=_best(to_play, to_play, played, queue, last_on.values()) if to_play else (),
        unplayed=unplayed,
        complete=not unplayed and all(called.result for called in counted),
    )


def _best(
    ready: Iterable[Pair],
    to_play: Mapping[Pair, int],
    played: Mapping[SideIds, int],
    queue: Mapping[SideIds, int],
    last_on: Iterable[Sequence[SideIds]],
) -> Pair:
    """Pick the pair that goes next. The earlier reasons in `cost` outweigh the later."""
    to_go, remaining = Counter(chain(*to_play)), frozenset(to_play)
    tired = set(chain(*last_on))

    def cost(pair: Pair) -> tuple[float, ...]:
        a, b = pair
        return (
            (a in tired) + (b in tired),
            _fewest_repeats(pair, remaining - {pair}) if len(remaining) <= LOOKAHEAD else 0,
            played[a] + played[b],
            -to_play[pair],
            -to_go[a] - to_go[b],
            queue.get(a, inf) + queue.get(b, inf),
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
