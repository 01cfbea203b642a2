"""The speed of checkout advice, and how well the model agrees with charts and professionals."""

import csv
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

import click

from core.darts.board import BULL, OUTER_BULL, RULES, Bed, parse_bed, read_written
from core.darts.checkout.advice import advise, answer, best_first
from core.darts.checkout.chances import Contender, Position, leg_chances, match_chances
from core.darts.checkout.handicaps import fair
from core.darts.checkout.picture import draw
from core.darts.checkout.question import Opponent, Question
from core.darts.checkout.strategy import Strategies, solve_strategy
from core.darts.countdown import Countdown

AVERAGES = (None, 15, 40, 80, 120)

Rows = Iterable[dict[str, str]]


class RealVisit(NamedTuple):
    position: Position
    first_dart: Bed
    won_the_leg: bool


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


def agreement(charts: Rows) -> tuple[float, float]:
    """The shares of scores whose first dart is that of some chart, and the commonest one."""
    some, commonest = [], []
    for row in charts:
        votes: Counter[Bed] = Counter()
        for tally in row["first_darts"].split():
            bed, count = tally.split(":")
            votes[_aim(parse_bed(bed))] += int(count)
        finish = advise(int(row["score"])).finish
        ours = votes[_aim(finish.beds[0])] if finish else 0
        some.append(ours > 0)
        commonest.append(ours == max(votes.values()))
    return statistics.fmean(some), statistics.fmean(commonest)


def real_visits(legs: Rows) -> Iterator[RealVisit]:
    """Each visit of each leg, with its thrower as side 0."""
    for leg in legs:
        sides = [Contender(501, float(leg[key])) for key in ("first_average", "second_average")]
        visits = [read_written(visit) for visit in leg["visits"].split("/")]
        for number, beds in enumerate(visits):
            yield RealVisit(Position(tuple(sides)), beds[0], (len(visits) - number) % 2 == 1)
            thrower, other = sides
            left = Countdown(thrower.score, thrower.score).after(beds).left
            sides = [other, Contender(left, thrower.average)]


def like_professionals(legs: Rows, often: int) -> tuple[int, int]:
    """Count the finishes from 61 that open on the professionals' commonest number, and them all.

    Only finishes that were faced at least `often` times count.
    """
    numbers: defaultdict[int, Counter[int]] = defaultdict(Counter)
    for visit in real_visits(legs):
        numbers[visit.position.sides[0].score][visit.first_dart.number] += 1
    agreed = [
        votes[finish.beds[0].number] == max(votes.values())
        for score, votes in numbers.items()
        if 61 <= score <= 170 and votes.total() >= often and (finish := advise(score).finish)
    ]
    return sum(agreed), len(agreed)


def calibration(legs: Rows) -> list[tuple[float, float]]:
    """For each tenth of predicted chance, the mean prediction and the real share of wins."""
    visits = list(real_visits(legs))
    strategies = Strategies.solve({v.position.sides[0].average for v in visits}, "double")
    tenths = defaultdict(list)
    for visit in visits:
        chance = leg_chances(visit.position, strategies)[0]
        tenths[min(int(10 * chance), 9)].append((chance, visit.won_the_leg))
    return [
        (statistics.fmean(c for c, _ in tenth), statistics.fmean(won for _, won in tenth))
        for _, tenth in sorted(tenths.items())
    ]


def _aim(bed: Bed) -> Bed:
    return BULL if bed == OUTER_BULL else bed


def _read(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def _speed() -> None:
    report("new level", (partial(solve_strategy, a, out) for a in AVERAGES for out in RULES))
    solved = {out: Strategies.solve(AVERAGES, out) for out in RULES}
    for name, double, opponents in (
        ("warm advice", None, ()),
        ("... with a favourite", Bed(16, 2), ()),
        ("... with an opponent", None, (Opponent(32, 40),)),
    ):
        questions = [
            Question(score, 3, out, average, double, opponents=opponents)
            for average in AVERAGES
            for out in RULES
            for score in range(2, 231)
        ]
        report(name, (partial(answer, q, solved[q.out]) for q in questions))
    strategies = solved["double"]
    report("full list", (partial(best_first, Question(s), strategies) for s in range(2, 171)))
    positions = (Position((Contender(s, 40), Contender(100, 80)), legs=3) for s in range(2, 502))
    report("chance of the match", (partial(match_chances, p, strategies) for p in positions))
    report("fair starts", (partial(fair, (40, 80), strategies, p) for p in range(301, 1002, 50)))
    routes = (advise(score).route for score in range(2, 171, 8))
    report("picture", (partial(draw, route) for route in routes if route))


@click.command()
@click.argument("charts", required=False, type=click.Path(exists=True, path_type=Path))
@click.argument("legs", required=False, type=click.Path(exists=True, path_type=Path))
def main(charts: Path | None, legs: Path | None) -> None:
    """Time the adviser, and compare it with two TSV files if they are given.

    CHARTS has the columns `score` and `first_darts`: 41, "S9:9 S1:2". LEGS has `first_average`,
    `second_average` and `visits`: "T20 S20 S5/S20 S1 S20/...", of which the last wins.
    """
    _speed()
    if charts:
        some, commonest = agreement(_read(charts))
        click.echo(f"first dart: {some:.1%} in some chart, {commonest:.1%} the commonest choice")
    if legs:
        rows = _read(legs)
        middle = len(rows) // 2
        for name, half in (("first", rows[:middle]), ("second", rows[middle:])):
            agreed, scores = like_professionals(half, often=10)
            click.echo(f"first dart: {agreed} of {scores} as the professionals, {name} half")
        for predicted, real in calibration(rows):
            click.echo(f"predicted {predicted:5.1%}   won {real:5.1%}")


if __name__ == "__main__":
    main()
