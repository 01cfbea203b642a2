"""One player's form over time, from their legs in every place."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from core.darts.board import Bed
from core.darts.format import DEFAULT_GAME
from core.darts.games import GAMES
from core.darts.records import chart, stats
from core.darts.records.doubles import ENOUGH_DARTS, HitRate
from core.darts.records.periods import BREAK_SECONDS, Period
from core.darts.records.stats import Totals
from core.text import plural, table

FEWEST_LEGS, MOST_LEGS = 5, 20
"""The trend compares the latest legs with as many before them."""


class OwnLeg(NamedTuple):
    game: str
    first_at: float
    last_at: float
    in_season: bool
    """Whether it is in the present season of the place where it was played."""
    totals: Totals


def within(legs: Sequence[OwnLeg], period: Period, now: float) -> Sequence[OwnLeg]:
    """Return those of `legs`, which are oldest first, that fall in the period."""
    if period != "tonight":
        return [leg for leg in legs if leg.in_season or period == "all"]
    start, since = len(legs), now
    while start and since - legs[start - 1].last_at < BREAK_SECONDS:
        start -= 1
        since = legs[start].first_at
    return legs[start:]


def summary(legs: Sequence[OwnLeg]) -> list[str]:
    """Return a few lines for x01, and one for each other game that was played."""
    lines = []
    for game, rules in GAMES.items():
        own = [leg for leg in legs if leg.game == game]
        for tally in stats.tallies((leg.totals for leg in own), wins={}):
            best = f"highest finish {tally.highest_finish}" if tally.highest_finish else None
            average = f"{rules.measure.name.lower()} {rules.measure.written(tally.average)}"
            drilled = (
                f"{plural(tally.checkouts, 'checkout')} in {plural(tally.attempts, 'attempt')}"
            )
            figures = (drilled if rules.practice else average, best)
            lines.append(f"{rules.name}: {', '.join(filter(None, figures))}")
            if game == DEFAULT_GAME and (count := min(len(own) // 2, MOST_LEGS)) >= FEWEST_LEGS:
                latest, before = _average(own[-count:]), _average(own[-2 * count : -count])
                lines.append(f"Last {count} legs: {latest:.1f}. The {count} before: {before:.1f}.")
    return lines


def trend_chart(legs: Sequence[OwnLeg]) -> bytes | None:
    """Return a PNG of the x01 average over runs of legs, if there are enough legs."""
    own = [leg for leg in legs if leg.game == DEFAULT_GAME]
    if len(own) < FEWEST_LEGS:
        return None
    steps = min(len(own), chart.MOST_POINTS)
    runs = pairwise(step * len(own) // steps for step in range(steps + 1))
    line = [(step / (steps - 1), _average(own[a:b])) for step, (a, b) in enumerate(runs)]
    return chart.draw(GAMES[DEFAULT_GAME].measure.name, [line], own[0].first_at, own[-1].last_at)


def doubles_table(rates: Mapping[Bed, HitRate]) -> str | None:
    """Return the hit rates that rest on enough darts, best first."""
    known = [bed for bed, rate in rates.items() if rate.darts >= ENOUGH_DARTS]
    rows = [["Rate", "Hits", "Darts", "Double"]]
    for bed in sorted(known, key=lambda bed: -rates[bed].hits / rates[bed].darts):
        hits, darts = rates[bed]
        rows.append([f"{hits / darts:.0%}", str(hits), str(darts), str(bed)])
    return table(rows) if known else None


def few_darts_line(rates: Mapping[Bed, HitRate]) -> str | None:
    few = [f"{bed} {r.hits} of {r.darts}" for bed, r in rates.items() if r.darts < ENOUGH_DARTS]
    return f"Too few darts to tell: {', '.join(few)}" if few else None


def _average(legs: Sequence[OwnLeg]) -> float:
    return 3 * sum(leg.totals.points for leg in legs) / sum(leg.totals.darts for leg in legs)
