from dataclasses import replace

import pytest

from core.errors import InputError
from core.fifteen import Board, deals, records
from core.fifteen.game import MAX_MOVES, Game, Plan
from core.fifteen.moves import read_moves

GOAL = Board.goal()
DAY = 86_400


@pytest.mark.parametrize(
    "text",
    [
        "luur",
        "L U2 R",
        "left up up right",
        "LEFT, up2, Right",
        "←↑↑→",
        "⬅️⬆️⬆️➡️",
        "15 7 8",
        "ｌｕ２ｒ",
    ],
)
def test_moves_read_however_they_are_written(text):
    assert read_moves(text, GOAL) == "luur"


def test_letters_may_say_where_the_tile_goes_and_numbers_are_unaffected():
    assert read_moves("R D2 L", GOAL, "tile") == read_moves("15 7 8", GOAL, "tile") == "luur"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("l u d2", "Step 3, “D2”, would take the gap off the bottom edge"),
        ("L999999999", "Step 1.* off the left edge"),
        ("R999999999", "Step 1.* off the right edge.*Letters say where the gap goes"),
        ("15 1", "Step 2, “1”, is not in line with the gap"),
        ("15 99", "Step 2, “99”, is not a tile"),
        ("left 2", "a tile or a count"),
        ("l sideways", "“sideways” is not a direction"),
        ("u0", "count of 0"),
        (" , ", "Give some moves"),
    ],
)
def test_a_bad_step_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read_moves(text, GOAL)


def game_from(moves, **fields):
    return Game(1, "own", 7, deals.Deal(GOAL.play(moves)), **fields)


def test_a_game_has_a_stated_length():
    game = game_from("ul", turns=("lr" * (MAX_MOVES // 2),))
    with pytest.raises(InputError, match="10,000 moves"):
        game.play("l", 7, 0)
    assert game.undo(7).move_count == 0


def test_a_plan_is_followed_from_any_board_on_it_and_skips_its_loops():
    start = GOAL.play("ul")
    plan = Plan(start, "lrrd", optimal=False)
    assert plan.rest_from(start).moves == "rd"
    assert plan.rest_from(start.move("l")).moves == "rrd"
    assert plan.rest_from(start.move("u")) is None


def test_the_daily_changes_at_midnight_utc():
    assert deals.daily(100 * DAY) == deals.daily(101 * DAY - 1)
    boards = {deals.daily(day * DAY).board for day in range(50)}
    assert len(boards) == 50
    assert all(board.solvable and board.size == 4 for board in boards)


def test_unmarked_games_rank_by_moves_over_then_time_and_the_unproven_come_last():
    def finished(holder, moves, at, **fields):
        game = game_from("l", turns=("r" * moves,), finished_at=at, searched=True, optimum=1)
        return replace(game, holder=holder, **fields)

    games = [
        finished(1, 9, at=1),
        finished(1, 5, at=4),
        finished(2, 5, at=3),
        finished(3, 1, at=2, helped=True),
        finished(4, 1, at=2, deal=deals.Deal(GOAL, loaded=True)),
        finished(5, 1, at=2, deal=deals.Deal(GOAL, in_place=10)),
        finished(6, 1, at=DAY, deal=deals.daily(0)),
        finished(7, 3, at=2, optimum=None),
    ]
    results = [result for game in games for result in records.results(game)]
    ranking = records.ranking(results)
    assert [(r.user_id, r.moves) for r in ranking] == [(2, 5), (1, 5), (1, 9), (7, 3)]
    assert {result.ranking for result in ranking} == {records.shuffles(4)}
