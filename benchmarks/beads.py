"""Bead counting's speed, memory and accuracy: `python -m benchmarks.beads --help`."""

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

import click

from core.beads import count, picture
from core.beads.answer import answer
from core.beads.counts import Estimate, sampled
from core.beads.question import Question
from core.beads.rules import MAX_BEADS, MAX_COLOURS, is_possible
from core.errors import OutOfReach

BASELINE = Path(__file__).with_name("beads_baseline.c")
CONTEST = (8,) * 5
MAX_SECONDS, MAX_MEGABYTES = 3, 300


@click.group()
def main() -> None:
    """Every time is CPU time."""


@main.command()
@click.option("--rounds", default=51, type=click.IntRange(1))
def contest(rounds: int) -> None:
    """Five colours of eight, against the usual method in C. Needs `cc`."""
    case = f"{len(CONTEST)}\n{' '.join(map(str, CONTEST))}\n"
    ours, theirs = [], []
    with TemporaryDirectory() as folder:
        program = Path(folder) / "baseline"
        subprocess.run(["cc", "-O3", "-march=native", "-o", program, BASELINE], check=True)
        # Taking turns exposes both to the same load. Neither keeps anything between counts.
        for _ in range(rounds):
            start = time.process_time()
            ways = count(CONTEST)
            ours.append(time.process_time() - start)
            their_ways, seconds = subprocess.check_output(program, input=case, text=True).split()
            theirs.append(float(seconds))
            if int(their_ways) != ways:
                raise click.ClickException(f"The baseline counts {their_ways}, not {ways}.")
    click.echo(f"Pubnight {median(ours) * 1000:.2f} ms, baseline {median(theirs) * 1000:.2f} ms")
    click.echo(f"{median(theirs) / median(ours):.1f} times as fast")


def seeded_questions(seed: int, most_beads: int, most_colours: int) -> Iterator[Question]:
    """Even and uneven boxes that can be threaded, a third of them with a length."""
    rng = Random(seed)
    while True:
        colours = rng.randint(2, rng.choice([min(8, most_colours), most_colours]))
        beads = rng.choice([most_beads, rng.randint(most_beads // 30 + colours, most_beads)])
        unevenness = rng.choice([0, 0.5, 1, 2])
        shares = [rng.random() ** unevenness for _ in range(colours)]
        counts = tuple(1 + int((beads - colours) * share / sum(shares)) for share in shares)
        length = rng.choice([None, None, rng.randint(1, sum(counts))])
        window, ring = rng.choice([1, 2, 2, 3, 3, 3, 4, 4, 5, 5]), rng.random() < 0.5
        if is_possible(counts, window, ring, length):
            yield Question(counts, window=window, ring=ring, length=length)


def measure(question: Question) -> tuple[float, float, float | None]:
    """Seconds to answer and draw, this process's peak MB so far, and an estimate's margin."""
    start = time.process_time()
    found = answer(question, seed=0)
    picture.draw(found)
    seconds = time.process_time() - start
    unit = 1 if sys.platform == "darwin" else 1024
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6
    return seconds, peak, found.ways.error if isinstance(found.ways, Estimate) else None


@main.command()
@click.option("--number", default=200, type=click.IntRange(2))
def boxes(number: int) -> None:
    """Seeded boxes up to the limits, one after another in one process, as in the bot."""
    questions = list(islice(seeded_questions(1, MAX_BEADS, MAX_COLOURS), number))
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        times, peaks, errors = zip(*pool.map(measure, questions), strict=True)
    margins = [error for error in errors if error is not None and error < inf]
    click.echo(
        f"{errors.count(None)} exact, {len(margins)} with a margin, {errors.count(inf)} rough"
    )
    if len(margins) > 1:
        middle, high = median(margins), quantiles(margins, n=10)[-1]
        click.echo(
            f"margins: median {middle:.1%}, 9 in 10 under {high:.1%}, widest {max(margins):.0%}"
        )
    click.echo(
        f"median {median(times):.2f} s, slowest {max(times):.2f} s, peak {max(peaks):.0f} MB"
    )
    click.echo(f"the slowest: {questions[times.index(max(times))]}")
    if max(times) > MAX_SECONDS or max(peaks) > MAX_MEGABYTES:
        raise click.ClickException(f"That is over {MAX_SECONDS} s or {MAX_MEGABYTES} MB.")


@main.command()
@click.option("--number", default=200, type=click.IntRange(1))
def margins(number: int) -> None:
    """How often an estimate's margin holds, on seeded boxes that can also be counted."""
    held: list[bool] = []
    small, large = seeded_questions(2, 90, 7), seeded_questions(3, 600, 8)
    for seed, pair in enumerate(zip(small, large, strict=True)):
        for question in pair:
            counts, window, ring, length = (
                question.counts,
                question.window,
                question.ring,
                question.length,
            )
            try:
                exact = count(counts, window=window, ring=ring, length=length) if window > 1 else 0
            except OutOfReach:
                continue
            if exact > 10**12:
                found = sampled(counts, window, ring, length, seed)
                if found.error < inf:
                    held.append(abs(10 ** (found.log10 - log10(exact)) - 1) <= found.error)
        if len(held) >= number:
            break
    click.echo(f"The margin held in {sum(held)} of {len(held)} trials.")


if __name__ == "__main__":
    main()
