import random
from statistics import mean

import pytest

from core.fifteen import Board, route, shuffle
from core.fifteen.board import opposite
from core.fifteen.route_search import RouteSearch
from tests.support.puzzles import MIXED, coached
from tests.support.route_players import Oracle, after_thirty_players, one_row, solved, tried, wander


@pytest.mark.parametrize(
    ("size", "seeds"),
    [(3, 25), (4, 4), (5, 3), pytest.param(3, 500, marks=pytest.mark.soak)],
)
def test_the_route_and_its_checkpoints_equal_an_independent_search(size, seeds):
    gains = 0
    for seed in range(seeds):
        rng = random.Random(seed)
        start = shuffle(size=size, rng=rng)
        detour = wander(start, 15, rng)
        moves = detour + coached(start.play(detour))
        (found, search), oracle = solved(start, (moves, 1)), Oracle(start)
        oracle.play(start, moves, 1)
        stored, reached = [*found.unsaved], start.walk(moves)[:-1]
        for _ in range(30):
            oracle.check(found)
            board = rng.choice([found.deal(rng.choice(found.starts())).board, rng.choice(reached)])
            moves = wander(board, rng.choice([0, 0, 3, 12]), rng)
            moves += one_row(board.play(moves), rng)[: rng.choice([5, None])]
            if rng.random() < 0.2:  # and part of the way back
                moves += opposite(moves[::-1])[:8]
            earlier, found = found, tried(found, search, board, moves, mover := rng.randint(1, 5))
            oracle.play(board, moves, mover)
            stored += found.unsaved
            reached += board.walk(moves)
            gains += found.saving_since(earlier) is not None

        again = RouteSearch(start)
        assert all(map(again.add, stored))
        assert (again.ways(), again.turns) == (found.ways, found.turns)
    assert gains >= seeds


def test_a_loop_drops_out_and_its_player_is_not_credited():
    found, _ = solved(Board.parse(MIXED), ("r", 1), ("urdl" * 3, 2), ("rr", 3))
    assert (found.as_game().moves, found.as_game().credits()) == ("rrr", [(3, 2), (1, 1)])


def test_two_partial_tries_join_up_and_the_newest_move_names_the_checkpoint():
    start = Board.parse(MIXED)  # twelve moves round a square come back to where they began
    found, search = solved(start, ("urdlurdlurd" + "rr", 1))
    assert found.moves == 13
    found = tried(found, search, start, "r", 2)
    assert (found.as_game().movers, found.checkpoints[-1].by) == ((2, 1, 1), 2)


def test_a_route_stays_joint_when_one_person_replaces_all_of_it():
    start = Board.parse("1 2 3/4 5 6/7 0 8")
    found, search = solved(start, ("urdlurdlurd", 1))
    assert not found.joint
    found = tried(found, search, start, "r", 2)
    assert (found.as_game().movers, found.joint) == ((2,), True)


def test_a_start_whose_rows_are_done_offers_no_checkpoint_for_them():
    found, _ = solved(Board.parse(MIXED), ("rrr", 1))
    assert found.starts() == [0]
    assert found.deal(2).board == Board.parse(MIXED)


def test_a_route_closes_when_its_search_is_full(monkeypatch):
    monkeypatch.setattr(route, "MAX_POSITIONS", 7)
    start = Board.parse(MIXED)
    found, search = solved(start, ("rrr", 1))
    assert not (found := tried(found, search, start, "uu", 2, now=5)).is_closed(5)
    assert tried(found, search, start, "uuu", 2, now=5).is_closed(5)


def test_thirty_players_who_each_play_one_row_bring_it_well_under_the_first_solve():
    firsts, routes = zip(*map(after_thirty_players, range(20)), strict=True)
    assert mean(routes) < 0.9 * mean(firsts)
