import pickle
from collections import Counter
from random import Random

import pytest

from core.beads.answer import answer, is_quick
from core.beads.budget import Budget
from core.beads.counting import tally
from core.beads.dealing import deal
from core.beads.question import Question, ask
from core.beads.rules import is_possible


def is_valid(brute, beads, counts, window, ring):
    return Counter(beads) == dict(enumerate(counts)) and brute.fits(beads, window, ring)


def test_every_answer_has_an_arrangement_or_advice(brute, window, ring):
    for box in brute.boxes(11, 6):
        result = answer(Question(box[::-1], window=window, ring=ring), seed=sum(box))
        if result.ways:
            assert is_valid(brute, result.arrangement, box[::-1], window, ring)
            assert result.advice is None
        else:
            assert result.arrangement is None
            assert result.advice


@pytest.mark.parametrize(
    ("box", "window", "ring"),
    [
        ((4, 3, 2, 1), 3, False),
        ((3, 2, 2, 1), 3, False),
        ((3, 2, 2), 2, False),
        ((2, 2, 2, 1, 1), 5, False),
        ((2, 2, 1, 1, 1), 4, False),
        ((2, 2, 2, 1), 3, True),
    ],
)
def test_the_draw_is_even(brute, box, window, ring):
    expected = set(brute.arrangements(box, window, ring))
    _, walk = tally(box, window, ring, Budget())
    rng, each = Random(1), 40
    seen = Counter(tuple(walk.draw(rng)) for _ in range(each * len(expected)))
    assert set(seen) == expected
    chi_squared = sum((times - each) ** 2 / each for times in seen.values())
    freedom = len(expected) - 1
    assert chi_squared < freedom + 4 * (2 * freedom) ** 0.5


def test_the_seed_decides_the_draw():
    question = ask("6 5 5 4 4")
    assert answer(question, 1) == answer(question, 1)
    assert answer(question, 1).arrangement != answer(question, 2).arrangement


def test_questions_and_answers_cross_to_another_process():
    for text in "red 4, blue 3, green 2, white 1", "8 1 1":
        result = answer(ask(text), 1)
        assert pickle.loads(pickle.dumps(result)) == result


def test_out_of_reach_still_shows_a_string(brute):
    counts = tuple(range(18, 48))
    result = answer(Question(counts), 1)
    assert result.ways is None
    assert is_valid(brute, result.arrangement, counts, 3, False)


def test_dealing_works_whenever_anything_does(brute, window, ring):
    rng = Random(1)
    tight = [(1000 // window,) * window, (150,) * (window - 1) + (6,) * 25]
    for box in [*brute.boxes(12, 6), *tight]:
        if is_possible(box, window, ring):
            assert is_valid(brute, deal(box, window, ring, rng), box, window, ring), box


def test_dealing_varies():
    assert len({tuple(deal([20] * 4, 3, False, Random(seed))) for seed in range(30)}) == 30


def test_everyday_questions_are_quick():
    assert all(is_quick(ask(text)) for text in ["4 3 2 1", "8 8 8 8 8", "900 1 1"])
    assert not is_quick(ask("20 20 20 20 20"))


def test_quick_questions_take_little_work(window, ring):
    rng = Random(1)
    boxes = {
        tuple(rng.randint(most // 2, most) or 1 for _ in range(colours))
        for colours in [*range(2, 10), 15, 30]
        for most in [1, 2, 3, 4, 6, 8, 12, 20, 33]
        for _ in range(3)
    }
    quick = [
        box
        for box in boxes
        if is_possible(box, window, ring) and is_quick(Question(box, window=window, ring=ring))
    ]
    assert quick
    for box in quick:
        tally(box, window, ring, Budget(steps=50_000))
