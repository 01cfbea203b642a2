import random

import pytest

from core.darts.board import read_written
from core.darts.checkout.skill import throw_at
from core.darts.format import Format
from core.darts.games import GAMES
from core.darts.match.computers import best_bed
from core.darts.visits import Visit


def best_aim(rules, position, side, thrown, average):
    return best_bed(tuple(rules.aim(position, side, thrown).items()), average)


def aim(game, visits, thrown="", average=70, sides=2):
    rules = GAMES[game](Format(game=game), sides, "seed")
    position = rules.start(range(sides))
    for count, visit in enumerate(visits):
        visit = visit.format(*getattr(rules, "numbers", ()))
        position, _ = rules.play(position, count % sides, Visit.of(read_written(visit)))
    return best_aim(rules, position, len(visits) % sides, read_written(thrown), average)


@pytest.mark.parametrize("game", ["cricket", "cut-throat"])
@pytest.mark.parametrize(
    ("visits", "number"),
    [
        pytest.param([], 20, id="opens at the top"),
        pytest.param(["T18", "T20 T20"], 18, id="scores when behind"),
        pytest.param(["miss", "T20 T20"], 19, id="opens a number to score on"),
        pytest.param(["T20 T20", "T16"], 16, id="closes when ahead"),
    ],
)
def test_cricket_aims_by_the_score(game, visits, number):
    assert aim(game, visits).number == number


def test_shanghai_goes_for_the_third_bed():
    assert str(aim("shanghai", [], "T1 S1")) == "D1"


def test_the_clock_follows_the_darts_in_the_visit():
    assert str(aim("clock", [], "S1 D2")) == "S3"


def test_a_killer_arms_itself_and_then_goes_for_the_other_killer():
    own, _, third = GAMES["killer"](Format(), 3, "seed").numbers
    assert str(aim("killer", [], sides=3)) == f"D{own}"
    assert str(aim("killer", ["D{0}", "miss", "D{2}"], sides=3)) == f"D{third}"


def cricket_winner(averages, first, rng):
    rules = GAMES["cricket"](Format(game="cricket"), 2, "")
    position, side = rules.start([first, 1 - first]), first
    while position.winner is None:
        beds = ()
        while not beds or not rules.ends_visit(position, side, beds):
            target = best_aim(rules, position, side, beds, averages[side])
            beds += (throw_at(target, averages[side], rng),)
        position, side = rules.play(position, side, Visit.of(beds))[0], 1 - side
    return position.winner


@pytest.mark.parametrize("legs", [60, pytest.param(200, marks=pytest.mark.soak)])
def test_bot_70_beats_bot_40_in_four_legs_of_five(legs):
    rng = random.Random(14)
    wins = sum(cricket_winner((70, 40), leg % 2, rng) == 0 for leg in range(legs))
    assert wins >= 0.8 * legs
