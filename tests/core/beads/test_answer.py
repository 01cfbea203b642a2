import pickle
from collections import Counter
from random import Random

import pytest

from core.beads.answer import answer, quick_answer
from core.beads.arrangements import all_arrangements, canonical, random_arrangement
from core.beads.counts import Estimate, count_exactly
from core.beads.question import BeadQuestion, read_question
from core.beads.rules import is_possible
from core.beads.states import Budget


def is_valid(brute, beads, counts, window, ring):
    return Counter(beads) == dict(enumerate(counts)) and brute.fits(beads, window, ring)


def test_every_answer_has_an_arrangement_or_advice(brute, window, ring):
    for box in brute.boxes(10, 6):
        result = answer(BeadQuestion(box[::-1], window=window, ring=ring), seed=sum(box))
        if result.ways:
            assert is_valid(brute, result.arrangement, box[::-1], window, ring)
            assert result.alternatives is None
        else:
            assert result.arrangement is None
            assert result.alternatives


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
    _, table = count_exactly(box, window, ring, Budget())
    rng, each = Random(1), 40
    seen = Counter(tuple(table.draw(rng)) for _ in range(each * len(expected)))
    assert set(seen) == expected
    chi_squared = sum((times - each) ** 2 / each for times in seen.values())
    freedom = len(expected) - 1
    assert chi_squared < freedom + 4 * (2 * freedom) ** 0.5


def test_the_seed_decides_the_draw():
    question = read_question("6 5 5 4 4")
    assert answer(question, 1) == answer(question, 1)
    assert answer(question, 1).arrangement != answer(question, 2).arrangement


def test_questions_and_answers_cross_to_another_process():
    for text in "red 4, blue 3, green 2, white 1", "8 1 1":
        result = answer(read_question(text), 1)
        assert pickle.loads(pickle.dumps(result)) == result


def test_out_of_reach_still_shows_a_string(brute):
    counts = tuple(range(18, 28))
    result = answer(BeadQuestion(counts), 1)
    assert isinstance(result.ways, Estimate)
    assert is_valid(brute, result.arrangement, counts, 3, False)


def test_dealing_works_whenever_anything_does(brute, window, ring):
    rng = Random(1)
    tight = [(1000 // window,) * window, (150,) * (window - 1) + (6,) * 25]
    for box in [*brute.boxes(12, 6), *tight]:
        if is_possible(box, window, ring):
            assert is_valid(brute, random_arrangement(box, window, ring, rng), box, window, ring), (
                box
            )


def test_dealing_varies():
    assert (
        len({tuple(random_arrangement([20] * 4, 3, False, Random(seed))) for seed in range(30)})
        == 30
    )


def test_everyday_questions_are_quick():
    for text in "4 3 2 1", "8 8 8 8 8", "900 1 1":
        assert quick_answer(read_question(text), 1) == answer(read_question(text), 1)
    assert quick_answer(read_question("120 60 50 30 23", ring=True, length=24), 1)
    assert quick_answer(read_question("20 20 20 20 20"), 1) is None


@pytest.mark.parametrize("window", [1, 2, 3, 4, 5])
def test_the_listing_matches_brute_force(brute, window, ring):
    for box in brute.boxes(min(window + 4, 7), window + 1):
        for length in range(window if ring else 1, sum(box) + 1):
            expected = brute.distinct(box[::-1], window, ring, length)
            assert all_arrangements(box[::-1], window, ring, length) == expected, (box, length)


@pytest.mark.parametrize(
    ("counts", "window", "ring"),
    [((333, 333, 333), 3, False), ((333, 333, 333, 1), 3, True), ((198, 2), 1, True)],
)
def test_a_few_long_arrangements_are_listed(counts, window, ring):
    result = answer(BeadQuestion(counts, window=window, ring=ring), 1)
    assert len(set(result.listing)) == result.ways > 0


@pytest.mark.parametrize("window", [1, 2, 3, 4, 5])
def test_a_length_takes_its_beads_from_the_box(brute, window, ring):
    box = (9, 4, 3, 2, 2, 1)
    for length in range(5, 22, 4):
        result = answer(BeadQuestion(box, window=window, ring=ring, length=length), length)
        if result.ways:
            assert len(result.arrangement) == length
            assert Counter(result.arrangement) <= Counter(dict(enumerate(box)))
            assert brute.fits(result.arrangement, window, ring)


@pytest.mark.parametrize(
    "question",
    [
        read_question("red 4, blue 3, green 3"),
        read_question("2 2 2 2 2", ring=True),
        read_question("9 9 9 9 9", window=5),
    ],
)
def test_another_is_never_the_same(question):
    shown = answer(question, 0)
    for _ in range(60):
        before, shown = shown, answer(question, shown.seed, another=True)
        ring = question.ring
        assert canonical(shown.arrangement, ring) != canonical(before.arrangement, ring)
    assert answer(question, shown.seed) == shown


def test_another_goes_through_a_short_list():
    seen = [answer(read_question("4 3 2 1"), seed, another=True).arrangement for seed in range(10)]
    assert len(set(seen)) == 10
