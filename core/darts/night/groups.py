"""Groups: a round robin in each group, then a knockout of each group's best two."""

from dataclasses import replace
from string import ascii_uppercase

from core.darts.competitions.bracket import seed_order
from core.darts.competitions.standings import Standing, standings
from core.darts.night.knockout import knockout
from core.darts.night.meetings import all_pairs, round_robin
from core.darts.night.schedule import Progress, Schedule
from core.darts.results import SideIds

SMALLEST_GROUP, LARGEST_GROUP = 3, 5
GROUP_STAGE, KNOCKOUT_STAGE = 0, 1


def groups(progress: Progress) -> Schedule:
    first = _group_stage(progress)
    if not (finals := knockout_stage(progress)):
        # A knockout match in play waits for a reopened or disputed result, not for a replay.
        mending = not all(called.result for called in first.counted)
        later = (called for called in progress.matches if called.stage == KNOCKOUT_STAGE)
        held = [called for called in later if mending or not called.running]
        offers = [] if any(called.running for called in held) else first.next
        return replace(first, held=held, next=offers, winners=[])
    second = knockout(finals, KNOCKOUT_STAGE)
    return replace(
        second,
        counted=[*first.counted, *second.counted],
        walkovers=[*first.walkovers, *second.walkovers],
    )


def group_count(entrants: int) -> int:
    """Prefer a number of groups that gives the knockout no byes."""
    fitting = (n for n in (1, 2, 4, 8, 3, 6) if SMALLEST_GROUP * n <= entrants <= LARGEST_GROUP * n)
    return next(fitting, 1)


def members(progress: Progress) -> dict[str, list[SideIds]]:
    """Deal the seeds to the groups to and fro, so that the groups are equally strong."""
    letters = ascii_uppercase[: group_count(progress.drawn)]
    order = letters + letters[::-1]
    dealt: dict[str, dict[SideIds, None]] = {letter: {} for letter in letters}
    for seed, side in sorted(progress.seeds.items()):
        dealt[order[(seed - 1) % len(order)]][side] = None
    return {f"Group {letter}": list(sides) for letter, sides in dealt.items()}


def tables(progress: Progress) -> dict[str, list[Standing]]:
    """Return each group's table. Sides that nothing else parts stand in the order of seeding."""
    results, found = _group_stage(progress).results, {}
    for name, sides in members(progress).items():
        own = (result for result in results if {*result.sides} <= {*sides})
        lines = {line.side: line for line in standings(own, *progress.points)}
        everyone = (lines.get(side, Standing(side, 0, 0, 0, 0, 0, len(sides))) for side in sides)
        found[name] = sorted(everyone, key=lambda line: line.rank)
    return found


def knockout_stage(progress: Progress) -> Progress | None:
    """Return the knockout's draw and matches, once the groups have been played."""
    if not _group_stage(progress).complete:
        return None
    matches = [called for called in progress.matches if called.stage == KNOCKOUT_STAGE]
    gone = {  # whoever left before the knockout began gives way to the next in their group
        side
        for side in progress.who_is("left")
        if progress.entrants[side].since.position < progress.knockout_from
    }
    ranked = [[s.side for s in table if s.side not in gone] for table in tables(progress).values()]
    count, order = len(ranked), seed_order(2 * len(ranked))
    top_half, spare = order[: len(order) // 2], list(range(2 * count, count, -1))
    seeds: dict[int, SideIds] = {}
    for seed, sides in enumerate(ranked, 1):
        # The runner-up goes in the other half from the winner, so they can meet only in the final.
        spare.remove(other := next(n for n in spare if (n in top_half) != (seed in top_half)))
        seeds |= dict(zip((seed, other), sides, strict=False))
    return replace(progress, matches=matches, seeds=seeds, drawn=2 * count)


def _group_stage(progress: Progress) -> Schedule:
    named = {pair: name for name, sides in members(progress).items() for pair in all_pairs(sides)}
    titles = {frozenset(pair): name for pair, name in named.items()}
    own = [m for m in progress.matches if m.stage == GROUP_STAGE]
    return replace(round_robin(replace(progress, matches=own), list(named)), titles=titles)
