"""Bead counting's speed, memory and accuracy: `python -m benchmarks.beads --help`."""

import csv
import multiprocessing
import resource
import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import islice
from math import inf, log10
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import TextIO

import click

from core.beads import count, estimate, picture
from core.beads.answer import answer
from core.beads.counts import Estimate, estimate_by_sampling
from core.beads.question import BeadQuestion
from core.beads.rules import MAX_BEADS, MAX_COLOURS, is_possible
from core.errors import OutOfReach

BASELINE = Path(__file__).with_name("beads_baseline.c")
CONTEST = (8,) * 5
CONTEST_ROUNDS = 51
PARTS = ("contest", "boxes", "margins")

MIN_SPEED_UP = 5
MAX_SECONDS, MAX_MEGABYTES = 3, 300
MIN_HELD = 0.9
MAX_MISS = 0.05


@click.command()
@click.argument("known_counts", type=click.File(encoding="utf-8"), required=False)
@click.option("--only", type=click.Choice(PARTS), help="Run one part alone.")
@click.option("--number", default=200, type=click.IntRange(2), help="Boxes, and trials.")
def main(known_counts: TextIO | None, only: str | None, number: int) -> None:
    """Measure in CPU time, and fail if a target is missed. The contest needs `cc`.

    KNOWN_COUNTS holds exact counts to compare estimates with. Its tab-separated columns are
    headed counts, window, ring (0 or 1) and count.
    """
    met = {}
    if only in (None, "contest"):
        met["contest"] = contest()
    if only in (None, "boxes"):
        met["boxes"] = boxes(number)
    if only in (None, "margins"):
        met["margins"] = margins(number)
    if known_counts:
        met["known counts"] = known(known_counts)
    if missed := [part for part, is_met in met.items() if not is_met]:
        raise click.ClickException(f"A target was missed: {', '.join(missed)}.")


def contest() -> bool:
    """Five colours of eight, against the usual method in C."""
    case = f"{len(CONTEST)}\n{' '.join(map(str, CONTEST))}\n"
    ours, theirs = [], []
    with TemporaryDirectory() as folder:
        program = Path(folder) / "baseline"
        subprocess.run(["cc", "-O3", "-march=native", "-o", program, BASELINE], check=True)
        # Taking turns exposes both to the same load. Neither keeps anything between counts.
        for _ in range(CONTEST_ROUNDS):
            start = time.process_time()
            ways = count(CONTEST)
            ours.append(time.process_time() - start)
            their_ways, seconds = subprocess.check_output(program, input=case, text=True).split()
            theirs.append(float(seconds))
            if int(their_ways) != ways:
                raise click.ClickException(f"The baseline counts {their_ways}, not {ways}.")
    speed_up = median(theirs) / median(ours)
    click.echo(
        f"contest: {median(ours) * 1000:.1f} ms, the baseline {median(theirs) * 1000:.1f} ms, "
        f"{speed_up:.1f} times as fast"
    )
    return speed_up >= MIN_SPEED_UP


def boxes(number: int) -> bool:
    """Seeded boxes up to the limits, one after another in one process, as in the bot."""
    questions = list(islice(seeded_questions(1, MAX_BEADS, MAX_COLOURS), number))
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        times, peaks, errors = zip(*pool.map(measure, questions), strict=True)
    widths = [error for error in errors if error is not None and error < inf]
    click.echo(
        f"boxes: {errors.count(None)} exact, {len(widths)} with a margin, "
        f"{errors.count(inf)} to an order of magnitude"
    )
    if len(widths) > 1:
        middle, high = median(widths), quantiles(widths, n=10, method="inclusive")[-1]
        click.echo(
            f"  margins: median {middle:.1%}, 9 in 10 under {high:.1%}, widest {max(widths):.0%}"
        )
    click.echo(
        f"  median {median(times):.2f} s, slowest {max(times):.2f} s, peak {max(peaks):.0f} MB"
    )
    click.echo(f"  the slowest: {questions[times.index(max(times))]}")
    return bool(max(times) <= MAX_SECONDS and max(peaks) <= MAX_MEGABYTES)


def measure(question: BeadQuestion) -> tuple[float, float, float | None]:
    """Seconds to answer and draw, this process's peak MB so far, and an estimate's margin."""
    start = time.process_time()
    found = answer(question, seed=0)
    picture.draw(found)
    seconds = time.process_time() - start
    unit = 1 if sys.platform == "darwin" else 1024
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6
    return seconds, peak, found.ways.error if isinstance(found.ways, Estimate) else None


def margins(number: int) -> bool:
    """How often an estimate's margin holds, on seeded boxes that can also be counted."""
    held = list(islice(trials(), number))
    click.echo(f"margins: held in {sum(held)} of {number} trials")
    return sum(held) >= MIN_HELD * number


def trials() -> Iterator[bool]:
    sizes = seeded_questions(2, 60, 12), seeded_questions(3, 120, 7), seeded_questions(4, 600, 8)
    for seed, question in enumerate(each for group in zip(*sizes, strict=True) for each in group):
        counts, window, ring = question.counts, question.window, question.ring
        if window == 1:  # it is never estimated
            continue
        try:
            exact = count(counts, window=window, ring=ring, length=question.length)
        except OutOfReach:
            continue
        if exact > 10**12:
            found = estimate_by_sampling(counts, window, ring, question.length, seed)
            if found.error < inf:
                yield miss(found, exact) <= found.error


def known(table: TextIO) -> bool:
    misses = []
    for row in csv.DictReader(table, delimiter="\t"):
        counts = map(int, row["counts"].split())
        found = estimate(counts, window=int(row["window"]), ring=row["ring"] == "1")
        misses.append(miss(found, int(row["count"])))
    click.echo(f"known counts: the worst of {len(misses)} estimates is {max(misses):.1%} off")
    return max(misses) <= MAX_MISS


def miss(found: Estimate, exact: int) -> float:
    return float(abs(10 ** (found.log10 - log10(exact)) - 1))


def seeded_questions(seed: int, most_beads: int, most_colours: int) -> Iterator[BeadQuestion]:
    """Boxes that can be threaded. About a third have a length, and a quarter are tight."""
    rng = Random(seed)
    while True:
        window, ring = rng.choice([1, 2, 2, 3, 3, 3, 4, 4, 5, 5]), rng.random() < 0.5
        colours = rng.randint(2, rng.choice([min(8, most_colours), most_colours]))
        beads = rng.choice([most_beads, rng.randint(most_beads // 30 + colours, most_beads)])
        # In a tight box, some colours have nearly all the beads that can be kept apart.
        crowded = rng.randint(1, min(window, colours) - 1) if window > 1 else 0
        tight = [max(beads // window - rng.choice([0, 0, 1, 3]), 1) for _ in range(crowded)]
        counts = tight if rng.random() < 0.25 else []
        counts += shared_out(beads - sum(counts), colours - len(counts), rng)
        length = rng.choice([None, None, rng.randint(1, beads)])
        if min(counts) > 0 and is_possible(counts, window, ring, length):
            yield BeadQuestion(tuple(counts), window=window, ring=ring, length=length)


def shared_out(beads: int, colours: int, rng: Random) -> list[int]:
    unevenness = rng.choice([0, 0.5, 1, 2])
    shares = [rng.random() ** unevenness for _ in range(colours)]
    counts = [1 + int((beads - colours) * share / sum(shares)) for share in shares]
    missing = beads - sum(counts)
    return [share + (colour < missing) for colour, share in enumerate(counts)]


if __name__ == "__main__":
    main()
