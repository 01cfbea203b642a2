import pickle
import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.errors import InputError
from core.fifteen import Board, shuffle, solve
from core.fifteen.distance import manhattan
from core.fifteen.solver import Solution, beam
from tests.support.puzzles import HARD, ONE_MOVE, UNSOLVABLE, distances


def solved(board, **options):
    """The solution, once it has been replayed to the goal with no move off the edge."""
    solution = solve(board, **options)
    for move in solution.moves:
        board, before = board.move(move), board
        assert board != before
    assert board.solved
    return solution


def wander(size, length, rng):
    """The board after `length` random moves, none of which undoes the last."""
    previous, board = None, Board.goal(size)
    for _ in range(length):
        options = [after for after in map(board.move, "udlr") if after not in (board, previous)]
        previous, board = board, rng.choice(options)
    return board


def optima(rows):
    return [(Board.parse(row["board"]), int(row["optimal"])) for row in rows]


@pytest.fixture(scope="module")
def every_3x3():
    return {tiles: solve(Board(tiles)) for tiles in distances(3, None)}


def test_a_sample_of_3x3s_matches_breadth_first_search():
    for tiles, distance in random.Random(3).sample(list(distances(3, None).items()), 1000):
        solution = solved(Board(tiles))
        assert (len(solution.moves), solution.optimal) == (distance, True)


@pytest.mark.soak
def test_every_3x3_matches_breadth_first_search(every_3x3):
    assert len(every_3x3) == 181_440
    for tiles, solution in every_3x3.items():
        assert (len(solution.moves), solution.optimal) == (distances(3, None)[tiles], True)
        assert Board(tiles).play(solution.moves).solved


@pytest.mark.soak
def test_3x3_lengths_match_the_published_counts(reference, every_3x3):
    rows = reference("eight_distances.tsv")
    lengths = Counter(len(solution.moves) for solution in every_3x3.values())
    assert lengths == {int(row["distance"]): int(row["boards"]) for row in rows}


def test_a_3x3_is_proven_with_no_budget():
    solution = solved(Board.parse("8 6 7/2 5 4/3 0 1"), budget=0)
    assert (len(solution.moves), solution.optimal) == (31, True)


@pytest.mark.parametrize(("size", "depth"), [(4, 14), (5, 12)])
def test_boards_near_the_goal_match_breadth_first_search(size, depth):
    for tiles, distance in random.Random(size).sample(list(distances(size, depth).items()), 1000):
        solution = solved(Board(tiles))
        assert (len(solution.moves), solution.optimal) == (distance, True)


def test_korfs_hundred_are_proven(reference):
    boards = optima(reference("fifteen_korf100.tsv"))
    assert len(boards) == 100
    for board, optimum in boards:
        solution = solved(board)
        assert (len(solution.moves), solution.optimal) == (optimum, True)


@pytest.mark.soak
@pytest.mark.parametrize(
    ("name", "options"), [("fifteen_hard.tsv", {}), ("fifteen_eighty.tsv", {"budget": 100_000})]
)
def test_the_hardest_boards_get_short_answers_and_no_false_proof(reference, name, options):
    for board, optimum in optima(reference(name)):
        solution = solved(board, **options)
        assert optimum <= len(solution.moves) <= optimum + (0 if solution.optimal else 4)


def test_the_transposed_goal_is_answered_without_a_proof():
    solution = solved(Board.parse(HARD), budget=100_000)
    assert 72 <= len(solution.moves) <= 76
    assert not solution.optimal


def test_no_budget_makes_a_false_proof(monkeypatch):
    # A narrow beam often misses the optimum, which is when a false claim could be made.
    search = beam.search
    monkeypatch.setattr(beam, "search", lambda board: search(board, width=100))
    rng, kinds = random.Random(1), set()
    for board in [shuffle(rng=rng) for _ in range(20)]:
        optimum = len(solved(board, budget=None).moves)
        for budget in (0, 100, 1000, 10_000, 100_000):
            solution = solved(board, budget=budget)
            kinds.add((solution.optimal, len(solution.moves) == optimum))
    assert kinds == {(True, True), (False, True), (False, False)}


def test_the_fallback_is_proven_when_it_meets_the_lower_bound():
    assert solved(Board.goal(4).play("uuulll"), budget=0) == Solution("rrrddd", optimal=True)


@pytest.mark.parametrize("size", [3, 4, 5])
@settings(max_examples=40)
@given(length=st.integers(1, 40), seed=st.integers())
def test_a_scramble_is_undone_in_no_more_moves(size, length, seed):
    solution = solved(wander(size, length, random.Random(seed)))
    assert solution.optimal
    assert len(solution.moves) in range(length, -1, -2)


@pytest.mark.parametrize("size", [3, 4])
@settings(max_examples=20)
@given(seed=st.integers())
def test_the_best_neighbour_is_one_move_nearer(size, seed):
    board = shuffle(size=size, rng=random.Random(seed))
    neighbours = set(map(board.move, "udlr")) - {board}
    nearest = min(len(solved(each, budget=None).moves) for each in neighbours)
    assert len(solved(board, budget=None).moves) == nearest + 1


def test_a_far_5x5_with_a_direct_solution_is_still_proven():
    furthest = [Board.goal(5)]
    for _ in range(70):
        after = dict.fromkeys(board.move(move) for board in furthest for move in "udlr")
        furthest = sorted(after, key=manhattan)[-100:]
    board = furthest[-1]
    assert manhattan(board) >= 60
    assert solved(board).optimal


@pytest.mark.soak
def test_published_5x5s_average_within_a_move_of_the_optimum(reference):
    boards = optima(reference("twentyfour_optimal.tsv"))
    excess = [len(solved(board).moves) - optimum for board, optimum in boards]
    assert min(excess) >= 0
    assert sum(excess) <= len(boards)


def test_a_shuffled_5x5_gets_a_short_repeatable_answer():
    board = shuffle(size=5, rng=random.Random(5))
    solution = solved(board)
    assert len(solution.moves) <= 120
    assert not solution.optimal
    assert solve(board) == solution


@pytest.mark.parametrize("size", [3, 4, 5])
def test_the_goal_needs_no_moves(size):
    assert solve(Board.goal(size)) == Solution("", optimal=True)


def test_one_move_from_the_goal():
    assert solve(Board.parse(ONE_MOVE)) == Solution("d", True)


def test_an_unsolvable_board_is_refused():
    with pytest.raises(InputError, match="unsolvable"):
        solve(Board.parse(UNSOLVABLE))


def test_a_solution_can_be_sent_between_processes():
    solution = Solution("ul", optimal=False)
    assert pickle.loads(pickle.dumps(solution)) == solution
