import random

import pytest

from core.fifteen import Board, coach, shuffle
from core.fifteen.board import opposite
from core.fifteen.deals import Deal
from core.fifteen.game import Game
from tests.support.puzzles import MIXED


def game_on(board, slot="own"):
    return Game(1, slot, 7, Deal(board))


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
