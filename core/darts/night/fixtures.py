"""The night of a league or a cup: which of its fixtures are played."""

from collections import Counter, defaultdict, deque
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain

from core.darts.night.meetings import in_order, without_replays
from core.darts.night.schedule import Pairing, Progress, Schedule
from core.darts.results import SideIds


def competition_fixtures(progress: Progress) -> Schedule:
    """Call the fixtures of those who came. A leaver's are kept for another day."""
    competition, counted = progress.competition, progress.matches
    if not competition:
        return Schedule(without_replays(counted), complete=True)
    staying = progress.entrants.keys() - progress.who_is("left")
    owed = [
        Pairing(fixture.sides, 0, stage=fixture.number)
        for fixture in (competition.unplayed if competition.under_way else ())
        if not fixture.match and staying.issuperset(fixture.sides)
    ]
    if most := progress.most_matches:
        played = Counter(side for called in counted for side in called.sides)
        owed = within_limit(owed, {side: most - played[side] for side in staying})
    schedule = in_order(progress, counted, owed)
    if competition.kind == "league":
        return schedule
    final = competition.bracket[-1][0].match
    played_tonight = final and any(each.id == final.id for each in counted)
    titles = {frozenset(f.sides): competition.round_title(f.round) for f in competition.fixtures}
    return replace(schedule, winners=competition.champions if played_tonight else [], titles=titles)


def within_limit(owed: Sequence[Pairing], limits: Mapping[SideIds, int]) -> list[Pairing]:
    """Choose the earliest fixtures that fit, then swap some so that more sides reach the limit."""
    room, chosen = Counter(limits), set()
    for fixture in owed:
        if all(room[side] > 0 for side in fixture.sides):
            chosen.add(fixture)
            room.subtract(fixture.sides)
    while (+room).total() > 1 and (swap := _swap(owed, chosen, room)):
        chosen.symmetric_difference_update(swap)
        room.subtract(chain(*(fixture.sides for fixture in swap[::2])))
        room.update(chain(*(fixture.sides for fixture in swap[1::2])))
    return [fixture for fixture in owed if fixture in chosen]


def _swap(
    owed: Sequence[Pairing], chosen: set[Pairing], room: Mapping[SideIds, int]
) -> list[Pairing] | None:
    """Find a chain of fixtures, to add and to drop in turn, that joins two sides with room.

    Those two gain a match, and each side between them loses one and gains one. The search
    takes each fixture once in each direction, which keeps it quick but can miss a rare chain.
    """
    opponents = defaultdict(list)
    for fixture in owed:
        a, b = fixture.sides
        opponents[a].append((b, fixture))
        opponents[b].append((a, fixture))
    for start in (side for side in opponents if room[side] > 0):
        chains, tried = deque([(start, list[Pairing]())]), set()
        while chains:
            end, swap = chains.popleft()
            dropping = len(swap) % 2 == 1
            if dropping and room[end] > (1 if end == start else 0):
                return swap
            for side, fixture in opponents[end]:
                is_new = (side, fixture) not in tried and fixture not in swap
                if is_new and (fixture in chosen) == dropping:
                    tried.add((side, fixture))
                    chains.append((side, [*swap, fixture]))
    return None
