"""The speed of checkout advice, and how well it agrees with published charts."""

import csv
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

import click

from core.darts.board import BULL, OUTER_BULL, RULES, Bed, parse_bed
from core.darts.checkout.advice import advise, answer, best_first
from core.darts.checkout.picture import draw
from core.darts.checkout.question import Question
from core.darts.checkout.strategy import solve_strategy, strategy_for

AVERAGES = (None, 15, 40, 80, 120)


def report(name: str, jobs: Iterable[Callable[[], object]]) -> None:
    """Print the CPU time of the jobs, which other load on the machine disturbs least."""
    milliseconds = []
    for job in jobs:
        start = time.process_time()
        job()
        milliseconds.append(1000 * (time.process_time() - start))
    median = statistics.median(milliseconds)
    p99 = statistics.quantiles(milliseconds, n=100, method="inclusive")[-1]
    click.echo(f"{name:24} median {median:7.2f} ms   99% {p99:7.2f} ms   n={len(milliseconds)}")


def agreement(rows: Iterable[dict[str, str]]) -> tuple[float, float]:
    """The shares of scores whose first dart is that of some chart, and the commonest one."""
    some, commonest = [], []
    for row in rows:
        votes: Counter[Bed] = Counter()
        for tally in row["first_darts"].split():
            bed, count = tally.split(":")
            votes[_aim(parse_bed(bed))] += int(count)
        finish = advise(int(row["score"])).finish
        ours = votes[_aim(finish.beds[0])] if finish else 0
        some.append(ours > 0)
        commonest.append(ours == max(votes.values()))
    return statistics.fmean(some), statistics.fmean(commonest)


def _aim(bed: Bed) -> Bed:
    return BULL if bed == OUTER_BULL else bed


@click.command()
@click.argument("charts", required=False, type=click.Path(exists=True, path_type=Path))
def main(charts: Path | None) -> None:
    """CHARTS is a TSV file with columns `score` and `first_darts`: 41, "S9:9 S1:2"."""
    levels = [(average, out) for average in AVERAGES for out in RULES]
    report("new average", (partial(solve_strategy, *level) for level in levels))
    for level in levels:
        strategy_for(*level)
    for name, double in (("warm advice", None), ("... with a favourite", Bed(16, 2))):
        questions = [Question(s, 3, out, a, double) for a, out in levels for s in range(2, 231)]
        report(name, (partial(answer, question) for question in questions))
    report("full list", (partial(best_first, Question(score)) for score in range(2, 171)))
    routes = (advise(score).route for score in range(2, 171, 8))
    report("picture", (partial(draw, route) for route in routes if route))
    if charts:
        with charts.open(encoding="utf-8", newline="") as file:
            some, commonest = agreement(csv.DictReader(file, delimiter="\t"))
        click.echo(f"first dart: {some:.1%} in some chart, {commonest:.1%} the commonest choice")


if __name__ == "__main__":
    main()
