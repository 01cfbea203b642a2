"""The formats that work through a list of meetings: a round robin, or a competition's fixtures."""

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
    counted = _without_replays(progress.matches)
    met, left = {frozenset(called.sides) for called in counted}, progress.who_is("left")
    pairs = all_pairs(progress.entrants) if pairs is None else pairs
    unplayed = [pair for pair in pairs if frozenset(pair) not in met]
    walkovers = [(b, a) if a in left else (a, b) for a, b in unplayed if (a in left) != (b in left)]
    return replace(_in_order(progress, counted, dict.fromkeys(unplayed, 1)), walkovers=walkovers)


def competition_fixtures(progress: Progress) -> Schedule:
    """Call the fixtures of those who came. A leaver's are kept for another day."""
    competition, counted = progress.competition, progress.matches
    if not competition:
        return Schedule(_without_replays(counted), complete=True)
    staying = progress.entrants.keys() - progress.who_is("left")
    matches, planned = Counter(side for each in counted for side in each.sides), []
    # The earliest rounds come first, and a round gives each side one match.
    for fixture in competition.unplayed if competition.under_way else ():
        has_room = all(matches[side] < (progress.most_matches or inf) for side in fixture.sides)
        if has_room and not fixture.match and staying >= {*fixture.sides}:
            planned.append(fixture)
            matches.update(fixture.sides)
    soonest = {frozenset(fixture.sides): fixture for fixture in reversed(planned)}
    in_order = (soonest[frozenset(fixture.sides)].sides for fixture in planned)
    schedule = _in_order(progress, counted, Counter((a, b) for a, b in in_order)).with_pairings(
        lambda pairing: pairing._replace(stage=soonest[frozenset(pairing.sides)].number)
    )
    if competition.kind == "league":
        return schedule
    final = competition.bracket[-1][0].match
    played_tonight = final and any(each.id == final.id for each in counted)
    titles = {frozenset(f.sides): competition.round_title(f.round) for f in competition.fixtures}
    return replace(schedule, winners=competition.champions if played_tonight else [], titles=titles)


def all_pairs(entrants: Iterable[SideIds]) -> list[Pair]:
    return list(chain(*rounds.round_robin(list(entrants))))


def _without_replays(matches: Sequence[CalledMatch]) -> list[CalledMatch]:
    """Keep each meeting's first match, so that restoring a voided result sets its replay aside."""
    first = {(called.seated, called.stage): called for called in reversed(matches)}
    return [called for called in matches if first[called.seated, called.stage] is called]


def _in_order(
    progress: Progress, counted: Sequence[CalledMatch], owed: Mapping[Pair, int]
) -> Schedule:
    """Fill the free boards from the matches `owed`, with a rest for each side where possible."""
    here, left = set(progress.who_is("here")), set(progress.who_is("left"))
    to_play = {pair: count for pair, count in owed.items() if here.issuperset(pair)}
    played = Counter(side for called in counted for side in called.sides)
    queue = {side: place for place, side in enumerate(progress.available(counted))}
    ready = [(a, b) for a, b in to_play if a in queue and b in queue]
    allowed = [Pairing(pair, 0) for pair in ready]
    last_on = {called.board: called.sides for called in counted}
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
        unplayed=[Pairing(p, 0) for p in Counter(owed).elements() if left.isdisjoint(p)],
        complete=all(left.intersection(pair) for pair in owed) and all(m.result for m in counted),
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
