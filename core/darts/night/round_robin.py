"""The formats in which everyone meets everyone: tonight in a round robin, or over a season."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain
from math import inf

from core.darts.competitions import round_robin as rounds
from core.darts.night.schedule import Entrant, Fixture, Pair, Pairing, Progress, Schedule

LOOKAHEAD = 8
"""With this few matches to go, every order is weighed. Before that there is room to spare."""


def round_robin(progress: Progress, pairs: Sequence[Pair] | None = None) -> Schedule:
    """Have each of `pairs` meet once, or else each pair of entrants."""
    counted = _without_replays(progress.fixtures)
    met, left = {frozenset(fixture.sides) for fixture in counted}, progress.who_is("left")
    pairs = all_pairs(progress.entrants) if pairs is None else pairs
    unplayed = [pair for pair in pairs if frozenset(pair) not in met]
    walkovers = [(b, a) if a in left else (a, b) for a, b in unplayed if (a in left) != (b in left)]
    return replace(_in_order(progress, counted, dict.fromkeys(unplayed, 1)), walkovers=walkovers)


def league(progress: Progress) -> Schedule:
    """Call the meetings that are still owed this season. A leaver's stay owed, with no walkover."""
    counted, stages = _without_replays(progress.fixtures), defaultdict(list)
    for fixture in counted:
        stages[frozenset(fixture.sides)].append(fixture.stage)
    owed = {}
    for pair, before_tonight in progress.owed.items():
        a, b = sorted(pair)
        if (count := before_tonight - len(stages[frozenset(pair)])) > 0:
            owed[(a, b) if (a[0] + b[0] + count) % 2 else (b, a)] = count  # first throws alternate

    def numbered(pairing: Pairing) -> Pairing:
        taken = stages[frozenset(pairing.sides)]
        return pairing._replace(stage=min({*range(len(taken) + 1)} - {*taken}))

    return _in_order(progress, counted, owed).with_pairings(numbered)


def all_pairs(entrants: Iterable[Entrant]) -> list[Pair]:
    return list(chain(*rounds.round_robin(list(entrants))))


def _without_replays(fixtures: Sequence[Fixture]) -> list[Fixture]:
    """Keep each meeting's first match, so that restoring a voided result sets its replay aside."""
    first = {(fixture.seated, fixture.stage): fixture for fixture in reversed(fixtures)}
    return [fixture for fixture in fixtures if first[fixture.seated, fixture.stage] is fixture]


def _in_order(progress: Progress, counted: Sequence[Fixture], owed: Mapping[Pair, int]) -> Schedule:
    """Fill the free boards from the matches `owed`, with a rest for each side where possible."""
    here, left = set(progress.who_is("here")), set(progress.who_is("left"))
    to_play = {pair: count for pair, count in owed.items() if here.issuperset(pair)}
    played = Counter(side for fixture in counted for side in fixture.sides)
    queue = {side: place for place, side in enumerate(progress.available(counted))}
    ready = [(a, b) for a, b in to_play if a in queue and b in queue]
    allowed = [Pairing(pair, 0) for pair in ready]
    last_on = {fixture.board: fixture.sides for fixture in counted}
    pairings = []
    for board in progress.free_boards(counted):
        if ready:
            pair = last_on[board] = _best(ready, to_play, played, queue, last_on.values())
            pairings.append(Pairing(pair, board))
            del to_play[pair], queue[pair[0]], queue[pair[1]]
            played.update(pair)
            ready = [(a, b) for a, b in ready if a in queue and b in queue]
    return Schedule(
        counted,
        next=pairings,
        then=_best(to_play, to_play, played, queue, last_on.values()) if to_play else (),
        allowed=allowed,
        unplayed=[Pairing(pair, 0) for pair in owed if left.isdisjoint(pair)],
        complete=all(left.intersection(pair) for pair in owed) and all(f.result for f in counted),
    )


def _best(
    ready: Iterable[Pair],
    to_play: Mapping[Pair, int],
    played: Mapping[Entrant, int],
    queue: Mapping[Entrant, int],
    last_on: Iterable[Sequence[Entrant]],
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
