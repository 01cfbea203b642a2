"""Times the puzzle's solver, coach and review: `python -m benchmarks.fifteen --help`."""

import csv
import random
import resource
import shlex
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from typing import NamedTuple, TextIO

import click
import psutil

from core.fifteen import Board, pictures, shuffle, solve
from core.fifteen.board import neighbours
from core.fifteen.solver import prepare
from tests.support.puzzles import coached

SEED = 15
BASELINE = Path(__file__).with_name("fifteen_baseline.c")
REVIEWS = 40
REVIEWED_MOVES = 150
COACHED = 1000

LEAST_SPEED = 1.5
"""As a multiple of the baseline's."""
MOST_EXCESS = 1
MOST_COACHED_MOVES = 110
MOST_REVIEW_SECONDS = 2


class Answer(NamedTuple):
    length: int
    proven: bool
    seconds: float


Solver = Callable[[Board], Answer]


@click.command()
@click.argument("file", type=click.File(encoding="utf-8-sig"), required=False)
@click.argument("peer", required=False)
@click.option("--size", type=click.IntRange(3, 5), default=4, help="Width of the seeded boards.")
@click.option("--count", type=click.IntRange(1), default=100, help="How many seeded boards.")
@click.option("--rounds", type=click.IntRange(1), default=5, help="Times through the boards.")
@click.option("--baseline", is_flag=True, help="Compile fifteen_baseline.c, and use it as PEER.")
def main(
    file: TextIO | None, peer: str | None, size: int, count: int, rounds: int, baseline: bool
) -> None:
    """Report the solver's CPU time and memory on the boards in FILE, or on seeded shuffles.

    FILE has one board a line, or is a tab-separated table with a `board` column. With an
    `optimal` column too, the report says how far the solutions are from the shortest.

    PEER is the command of another optimal solver. It is sent a board a line, as numbers with 0
    for the gap, and must answer each at once with a line of "length CPU-seconds". The two take
    turns, so that a busy spell on the machine slows both.

    It also times the coach, reviews of 150-move 4x4 games, and a new process's first answer.
    It fails if the coach, a review or the speed against the baseline misses its target.
    """
    rng = random.Random(SEED)
    boards, optima = (
        _read(file) if file else ([shuffle(size=size, rng=rng) for _ in range(count)], [])
    )
    if baseline and {board.size for board in boards} != {4}:
        raise click.UsageError("The baseline solves only 4x4 boards.")
    start = time.process_time()
    prepare()
    click.echo(f"prepare: {time.process_time() - start:.1f} s")

    with ExitStack() as stack:
        peer = stack.enter_context(_compiled_baseline()) if baseline else peer
        solvers = [_ours, stack.enter_context(_peer(peer))] if peer else [_ours]
        turns = [[list(map(solver, boards)) for solver in solvers] for _ in range(rounds)]
    ours = _report("ours", [turn[0] for turn in turns])
    met = {}
    if optima:
        excess = mean(answer.length for answer in turns[0][0]) - mean(optima)
        click.echo(f"over the optimum: {excess:.2f} moves a board")
        met[f"at most {MOST_EXCESS} move over the optimum"] = excess <= MOST_EXCESS
    if peer:
        theirs = _report("peer", [turn[1] for turn in turns])
        _check_agreement(boards, *turns[0])
        click.echo(f"ratio: {theirs / ours:.2f} times the peer's speed")
        if baseline:
            met[f"{LEAST_SPEED} times the baseline's speed"] = theirs / ours >= LEAST_SPEED
    met[f"a coach under {MOST_COACHED_MOVES} moves"] = _report_coach() < MOST_COACHED_MOVES
    met[f"each review within {MOST_REVIEW_SECONDS} s"] = _report_reviews() <= MOST_REVIEW_SECONDS
    _report_first_answer()
    _report_memory()
    for target, is_met in met.items():
        click.echo(f"{'met' if is_met else 'MISSED'}: {target}")
    sys.exit(not all(met.values()))


@contextmanager
def _compiled_baseline() -> Iterator[str]:
    with TemporaryDirectory() as folder:
        program = f"{folder}/baseline"
        subprocess.run(["cc", "-O3", "-march=native", "-o", program, BASELINE], check=True)
        yield shlex.quote(program)


def _read(file: TextIO) -> tuple[list[Board], list[int]]:
    """Return the boards, and their optimal lengths if the file gives them."""
    lines = [line for line in file if line.strip()]
    table = csv.DictReader(lines, delimiter="\t")
    if "board" in (table.fieldnames or ()):
        rows = list(table)
        optima = [int(row["optimal"]) for row in rows if row.get("optimal")]
        return [Board.parse(row["board"]) for row in rows], optima if len(optima) == len(
            rows
        ) else []
    return [Board.parse(line) for line in lines], []


def _ours(board: Board) -> Answer:
    start = time.process_time()
    solution = solve(board)
    seconds = time.process_time() - start
    if not board.play(solution.moves).solved:
        raise click.ClickException(f"The solution for {board} does not solve it.")
    return Answer(len(solution.moves), solution.optimal, seconds)


@contextmanager
def _peer(command: str) -> Iterator[Solver]:
    pipe = subprocess.PIPE
    with subprocess.Popen(shlex.split(command), stdin=pipe, stdout=pipe, text=True) as process:

        def ask(board: Board) -> Answer:
            assert process.stdout
            print(*board.tiles, file=process.stdin, flush=True)
            length, seconds = process.stdout.readline().split()
            return Answer(int(length), True, float(seconds))

        yield ask


def _report(name: str, rounds: list[list[Answer]]) -> float:
    """Describe one solver's rounds, and return the CPU time of the median one."""
    answers = rounds[0]
    seconds = median(sum(answer.seconds for answer in each) for each in rounds)
    slowest = max(answer.seconds for each in rounds for answer in each)
    click.echo(
        f"{name}: {seconds:.3f} s a round, slowest board {slowest:.3f} s, "
        f"{sum(answer.proven for answer in answers)} of {len(answers)} proven, "
        f"{mean(answer.length for answer in answers):.2f} moves on average"
    )
    return seconds


def _check_agreement(boards: list[Board], ours: list[Answer], theirs: list[Answer]) -> None:
    for board, our, their in zip(boards, ours, theirs, strict=True):
        if our.proven and our.length != their.length:
            raise click.ClickException(f"{board}: {our.length} moves, the peer's {their.length}.")


def _report_coach() -> float:
    """Describe the coach's way through 4x4 shuffles, and return its mean number of moves."""
    rng = random.Random(SEED)
    boards = [shuffle(rng=rng) for _ in range(COACHED)]
    start = time.process_time()
    moves = mean(len(coached(board)) for board in boards)
    milliseconds = (time.process_time() - start) * 1000 / COACHED
    click.echo(f"coach: {moves:.1f} moves on average, {milliseconds:.1f} ms a board")
    return moves


def _report_reviews() -> float:
    """Describe reviews with their charts, and return the CPU time of the slowest.

    Each game wanders first and is then coached home, so most of it is far from solved.
    """
    rng, seconds, proven = random.Random(SEED), [], 0
    for _ in range(REVIEWS):
        start = board = shuffle(rng=rng)
        moves = ""
        while len(game := moves + coached(board)) < REVIEWED_MOVES:
            move = rng.choice(list(neighbours(board.size)[board.gap]))
            board, moves = board.move(move), moves + move
        began = time.process_time()
        review, _ = pictures.charted(start, game, False, None)
        seconds.append(time.process_time() - began)
        proven += review.exact
    click.echo(
        f"review: {median(seconds):.2f} s at the median, slowest {max(seconds):.2f} s, "
        f"{proven} of {REVIEWS} proven throughout"
    )
    return max(seconds)


def _report_first_answer() -> None:
    code = (
        "import random, time; from core.fifteen import shuffle, solve; "
        f"solve(shuffle(rng=random.Random({SEED}))); print(time.process_time())"
    )
    start = time.perf_counter()
    seconds = float(subprocess.check_output([sys.executable, "-c", code]))
    waited = time.perf_counter() - start
    click.echo(f"new process: a 4x4 in {seconds:.2f} s of CPU, and {waited:.2f} s until it exits")


def _report_memory() -> None:
    unit = 1 if sys.platform == "darwin" else 1024
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit
    resting = psutil.Process().memory_info().rss
    click.echo(f"memory: {peak / 1e6:.0f} MB at peak, {resting / 1e6:.0f} MB at rest")


if __name__ == "__main__":
    main()
