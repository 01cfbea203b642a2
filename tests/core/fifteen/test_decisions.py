import random

import pytest

from core.actor import Actor
from core.fifteen import Board, coach, shuffle
from core.fifteen.board import opposite
from core.fifteen.commands import Move, Request, Undo
from core.fifteen.deals import Deal
from core.fifteen.decisions import PuzzleContext, decide
from core.fifteen.game import Game
from tests.support.puzzles import MIXED


def game_on(board, slot="own"):
    return Game(1, slot, 7, Deal(board))


def answer(game, command, lost=None, user=7):
    actor = Actor(user, "Ann", unconfirmed={lost: 7} if lost else {})
    return decide(PuzzleContext(game.slot, 7, game), Request(command), actor, 0)


@pytest.mark.parametrize("slot", ["own", "shared"])
def test_every_tap_of_a_solution_counts_once_however_old_its_picture(slot):
    rng = random.Random(1)
    for _ in range(20):
        game, meant, seen = game_on(shuffle(size=3, rng=rng), slot), "", 0
        while not game.finished:
            move = coach(game.board).moves[0]
            [tile] = game.board.tiles_moved(move)
            # Whoever slides a tile straight back has seen it move.
            if meant.endswith(opposite(move)):
                seen = game.revision
            elif rng.random() < 0.1:
                seen = rng.randint(seen, game.revision)
            for _ in range(rng.choice([1, 1, 2, 3])):
                game = game.tap(tile, seen, 7, 0)
            meant += move
            assert game.moves == meant


def test_a_line_of_taps_that_is_retried_counts_once():
    game = game_on(Board.parse(MIXED))
    for tile in (13, 14, 13, 14):
        game = game.tap(tile, 0, 7, 0)
    assert game.moves == "rr"


@pytest.mark.parametrize(
    ("first", "again"), [("ud", "U D"), ("u r", "9 10"), ("uuu", "u3"), ("rrr", "rrr")]
)
def test_the_same_moves_after_a_lost_reply_are_queried(first, again):
    lost = answer(game_on(Board.parse(MIXED)), Move(first))
    query = answer(lost.game, Move(again), lost.receipt)
    assert (query.game, query.change, query.receipt) == (lost.game, None, lost.receipt)
    assert "counted already" in query.note


def test_other_moves_count_and_so_do_the_same_once_the_reply_has_come():
    lost = answer(game_on(Board.parse(MIXED)), Move("u"))
    assert answer(lost.game, Move("r"), lost.receipt).game.moves == "ur"
    assert answer(lost.game, Move("d"), lost.receipt).game.moves == "ud"
    assert answer(lost.game, Move("u")).game.moves == "uu"


def test_a_repeat_is_known_after_someone_else_has_moved():
    lost = answer(game_on(Board.parse(MIXED), "shared"), Move("9"))
    game = answer(lost.game, Move("r"), user=8).game
    assert answer(game, Move("9"), lost.receipt).game == game


def test_a_typed_undo_after_a_lost_reply_is_queried():
    game = game_on(Board.parse(MIXED)).play("u", 7, 0).play("u", 7, 0)
    lost = answer(game, Undo())
    assert answer(lost.game, Undo(), lost.receipt).game.moves == "u"
