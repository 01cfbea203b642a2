from io import BytesIO

import pytest
from PIL import Image

from core.darts.checkout.chances import Contender, Position
from core.darts.checkout.strategy import Strategies
from core.darts.checkout.swing import draw, swing_of


def swing_through(*scores, winner):
    positions = [
        Position((Contender(first, 50), Contender(second, 50)), turn=number % 2)
        for number, (first, second) in enumerate(scores)
    ]
    return swing_of(positions, winner, Strategies.solve([50], "double"))


def test_a_180_turns_the_match():
    swing = swing_through(
        (301, 301), (201, 301), (201, 121), (160, 121), (160, 40), (100, 40), winner=1
    )
    assert swing.turning == 1
    assert swing.before < 0.4 < 0.6 < swing.after
    assert swing.chances[-1] == (0, 1)
    assert [sum(point) for point in swing.chances] == pytest.approx([1] * 7)


def test_a_match_of_one_visit_can_be_drawn():
    assert Image.open(BytesIO(draw(swing_through((40, 40), winner=0)))).size == (600, 330)


def test_taking_the_lead_turns_a_match_and_the_winning_dart_only_if_nothing_else_did():
    scores = (170, 170), (130, 170), (130, 110), (120, 110), (120, 60), (110, 60)
    came_back = swing_through(*scores, winner=1)
    assert came_back.before < 0.5
    assert came_back.after - came_back.before < 1 - came_back.chances[-2][1]
    assert swing_through((100, 170), (60, 170), (60, 130), winner=0).turning == 2
