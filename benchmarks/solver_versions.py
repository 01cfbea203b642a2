"""Compares the solver with another version: `python -m benchmarks.solver_versions --help`."""

import csv
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from typing import NamedTuple, TextIO

import click

from core.fifteen import Board

MOST_EXCESS = 1.0
MOST_TIME = 1.5
"""As a multiple of the other version's."""

_SOLVE_EACH_LINE = """
import resource, sys, time
from core.fifteen import Board, solve
for line in sys.stdin:
    start = time.process_time()
    moves = solve(Board.parse(line)).moves
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(moves, time.process_time() - start, peak, flush=True)
"""


class Answer(NamedTuple):
    excess: int
    seconds: float
    peak_megabytes: float


Solver = Callable[[dict[str, str]], Answer]


@click.command()
@click.argument("file", type=click.File(encoding="utf-8-sig"))
@click.argument("other", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(file: TextIO, other: Path) -> None:
    """Solve the boards in FILE with this checkout, and with the one in the folder OTHER.

    FILE is a tab-separated table with the columns `board` and `optimal`. Each version first
    solves one board with an empty cache. Then the two take turns, in new processes, so that a
    busy spell on the machine slows both. It fails if the length, time or memory misses its target.
    """
    rows = list(csv.DictReader(file, delimiter="\t"))
    solvers, firsts = [], []
    with ExitStack() as stack:
        for checkout in Path(__file__).parents[1], other:
            cache = stack.enter_context(TemporaryDirectory())
            with _solver(checkout, cache) as solver:
                firsts.append(solver(rows[0]))
            # One board need not build every table, and building one would count against the rest.
            subprocess.run(
                [sys.executable, "-c", "from core.fifteen.solver import prepare; prepare()"],
                cwd=checkout,
                env=os.environ | {"CACHE_DIRECTORY": cache},
                check=True,
            )
            solvers.append(stack.enter_context(_solver(checkout, cache)))
            solvers[-1](rows[0])
        ours, theirs = zip(*([solver(row) for solver in solvers] for row in rows), strict=True)
    for name, first, answers in zip(("ours", "other"), firsts, (ours, theirs), strict=True):
        click.echo(
            f"{name}: {mean(each.excess for each in answers):.2f} moves over the optimum, "
            f"shortest on {sum(not each.excess for each in answers)} of {len(rows)}, "
            f"{mean(each.seconds for each in answers):.4f} s a board, "
            f"{answers[-1].peak_megabytes:.0f} MB at peak; with an empty cache "
            f"{first.seconds:.1f} s and {first.peak_megabytes:.0f} MB"
        )
    ratio = sum(each.seconds for each in ours) / sum(each.seconds for each in theirs)
    click.echo(f"ratio: {ratio:.2f} times the other's CPU time")
    met = {
        f"at most {MOST_EXCESS} over": mean(each.excess for each in ours) <= MOST_EXCESS,
        f"at most {MOST_TIME} times the time": ratio <= MOST_TIME,
        "within the other's memory": ours[-1].peak_megabytes <= theirs[-1].peak_megabytes,
    }
    for target, is_met in met.items():
        click.echo(f"{'met' if is_met else 'MISSED'}: {target}")
    sys.exit(not all(met.values()))


@contextmanager
def _solver(checkout: Path, cache: str) -> Iterator[Solver]:
    with subprocess.Popen(
        [sys.executable, "-c", _SOLVE_EACH_LINE],
        cwd=checkout,  # which comes first on the import path
        env=os.environ | {"CACHE_DIRECTORY": cache},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:

        def ask(row: dict[str, str]) -> Answer:
            assert process.stdout
            print(row["board"], file=process.stdin, flush=True)
            moves, seconds, peak = process.stdout.readline().split(" ")
            if not Board.parse(row["board"]).play(moves).solved:
                raise click.ClickException(f"{checkout} does not solve {row['board']}.")
            megabytes = int(peak) * (1 if sys.platform == "darwin" else 1024) / 1e6
            return Answer(len(moves) - int(row["optimal"]), float(seconds), megabytes)

        yield ask


if __name__ == "__main__":
    main()
