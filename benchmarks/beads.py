"""Bead counting's speed and memory: `python -m benchmarks.beads [PEER...]`."""

import multiprocessing
import resource
import subprocess
import sys
import time
from statistics import median

import click

from core.beads import count
from core.beads.answer import answer
from core.beads.question import Question

CONTEST = (8,) * 5
CASES = {
    "5x20": Question((20,) * 5),
    "6x12": Question((12,) * 6),
    "13x4": Question((4,) * 13),
    "4x50": Question((50,) * 4),
    "5x8 ring": Question(CONTEST, ring=True),
    "8x10": Question((10,) * 8),
    # These spend the whole budget, each in its own way.
    "4x250": Question((250,) * 4),
    "30x33 window 2": Question((33,) * 30, window=2),
    "30x33 window 5 ring": Question((33,) * 30, window=5, ring=True),
    "1 to 30": Question(tuple(range(1, 31))),
}


def time_count() -> tuple[int, float]:
    """The contest's largest case. `count` keeps nothing between calls, so each one is cold."""
    start = time.process_time()
    ways = count(CONTEST)
    return ways, time.process_time() - start


def time_peer(command: tuple[str, ...]) -> tuple[int, float]:
    case = f"{len(CONTEST)}\n{' '.join(map(str, CONTEST))}\n"
    done = subprocess.run(command, input=case, capture_output=True, text=True, check=True)
    ways, seconds = done.stdout.split()
    return int(ways), float(seconds)


def compare(peer: tuple[str, ...], rounds: int) -> None:
    ours, theirs = [], []
    # Taking turns exposes both to the same load on the machine.
    for _ in range(rounds):
        ways, seconds = time_count()
        ours.append(seconds)
        if peer:
            peer_ways, seconds = time_peer(peer)
            theirs.append(seconds)
            if peer_ways != ways:
                raise click.ClickException(f"The peer counts {peer_ways}, not {ways}.")
    click.echo(f"5x8: {median(ours) * 1000:.2f} ms (median CPU time of {rounds})")
    if peer:
        ratio = median(theirs) / median(ours)
        click.echo(f"peer: {median(theirs) * 1000:.2f} ms, {ratio:.1f} times as long")


def measure(question: Question) -> tuple[float, float, bool]:
    """CPU seconds to count and draw, this process's peak MB, and whether the count was reached."""
    start = time.process_time()
    reached = answer(question, seed=0).ways is not None
    seconds = time.process_time() - start
    unit = 1 if sys.platform == "darwin" else 1024
    return seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6, reached


@click.command(context_settings={"allow_interspersed_args": False})
@click.argument("peer", nargs=-1)
@click.option("--rounds", default=51, type=click.IntRange(1), help="Timings of 5x8.")
def main(peer: tuple[str, ...], rounds: int) -> None:
    """Time the counts, and compare 5x8 with PEER.

    PEER is a command that reads the contest format and prints the count and its own CPU seconds.
    """
    compare(peer, rounds)
    # A new process for each case, since a peak never falls.
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for name, question in CASES.items():
            seconds, peak, reached = pool.apply(measure, (question,))
            outcome = "counted" if reached else "out of reach"
            click.echo(f"{name:<20} {seconds:5.2f} s {peak:4.0f} MB  {outcome}")


if __name__ == "__main__":
    main()
