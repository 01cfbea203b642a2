import tracemalloc
from math import comb, factorial
from random import Random

import pytest

import core.beads
from core.beads import count, formulas
from core.beads.counts import count_exactly
from core.beads.from_stock import count_from_stock
from core.beads.rules import is_possible
from core.beads.states import Budget, StateTable
from core.errors import InputError, OutOfReach


def test_what_is_public():
    assert sorted(core.beads.__all__) == ["count", "estimate", "parse"]


@pytest.mark.parametrize(
    ("counts", "window", "ring", "ways"),
    [
        ([4, 3, 2, 1], 3, False, 10),
        ([1, 0, 3, 4, 2], 3, False, 10),
        ([8] * 5, 3, False, 229119103997291520),
        ([8, 1, 1], 3, False, 0),
        ([2, 1], 5, False, 0),
        ([1] * 30, 5, False, factorial(30)),
        ([500, 500], 2, False, 2),
        ([2, 2, 2], 3, True, 1),
        ([3, 3, 2, 2], 3, True, 8),
        ([2] * 5, 3, True, 414),
        ([4, 3, 2, 1], 3, True, 0),
        ([8] * 5, 3, True, 1438469818410510),
        ([4, 3, 2, 1], 2, True, 42),
        ([1] * 30, 5, True, factorial(29) // 2),
        ([200] * 5, 5, True, 12),
        ([2, 2, 2], 1, True, 11),
        ([3, 2, 1], 1, True, 6),
        ([25] * 4, 1, False, factorial(100) // factorial(25) ** 4),
    ],
)
def test_known_counts(counts, window, ring, ways):
    assert count(counts, window=window, ring=ring) == ways


def test_published_counts(reference):
    rows = reference("beads_counts.tsv")
    assert rows
    for row in rows:
        counts = map(int, row["counts"].split())
        assert count(counts, window=int(row["window"])) == int(row["ways"]), row


def test_small_boxes_match_brute_force(brute, window, ring):
    boxes = {*brute.boxes(7, 7), *brute.boxes(10, window + 1), *brute.boxes(12, window)}
    for box in sorted(boxes):
        if not ring or sum(box) >= window:
            assert count(box, window=window, ring=ring) == brute.count(box, window, ring), box


@pytest.mark.parametrize(
    ("box", "window"),
    [
        ((4, 4, 4), 2),
        ((6, 3, 3), 2),
        ((3, 4, 5), 2),
        ((4, 2, 2, 2), 2),
        ((1, 4, 3, 2), 2),
        ((3, 3, 3, 3), 3),
        ((4, 4, 2, 2), 3),
        pytest.param((4, 4, 4, 4), 3, marks=pytest.mark.soak),
        pytest.param((3, 3, 3, 3, 3), 4, marks=pytest.mark.soak),
        ((2, 2, 2, 2, 2, 2), 5),
    ],
)
def test_rings_with_symmetries_match_brute_force(brute, box, window):
    assert count(box, window=window, ring=True) == brute.count(box, window, True) > 0


@pytest.mark.parametrize(
    "counts", [[12] * 6, [50] * 4, pytest.param([10] * 8, marks=pytest.mark.soak)]
)
def test_large_boxes_are_within_the_budget(counts):
    ways = count(counts)
    # Swapping colours of equal count maps strings to other strings.
    assert ways > 0
    assert ways % factorial(len(counts)) == 0


def test_the_budget_is_spent_alike_each_time_and_enforced():
    first, second = Budget(), Budget()
    count_exactly([5, 4, 4, 3], 3, True, first)
    count_exactly([5, 4, 4, 3], 3, True, second)
    assert first == second
    steps, memory = Budget().steps - first.steps, Budget().memory - first.memory
    count_exactly([5, 4, 4, 3], 3, True, Budget(steps, memory))
    for short in Budget(steps - 1, memory), Budget(steps, memory - 1):
        with pytest.raises(OutOfReach):
            count_exactly([5, 4, 4, 3], 3, True, short)


@pytest.mark.parametrize(("counts", "window"), [([250] * 4, 3), ([33] * 30, 5)])
def test_memory_stays_within_the_budget(counts, window, ring):
    allowed = 4_000_000
    tracemalloc.start()
    try:
        with pytest.raises(OutOfReach):
            count_exactly(counts, window, ring, Budget(memory=allowed))
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 1.3 * allowed


@pytest.mark.parametrize(
    ("counts", "options", "cause"),
    [
        ([], {}, "no beads"),
        ([0], {}, "no beads"),
        ([3, -1], {}, "not negative"),
        ([3, 1.5], {}, "whole numbers"),
        ([1] * 31, {}, "limit is 30"),
        ([1001], {}, "limit is 1,000"),
        ([2, 2], {"window": 0}, "from 1 to 5"),
        ([2, 2], {"window": 6}, "from 1 to 5"),
        ([1, 1], {"ring": True}, "at least 3 beads"),
        ([4, 4, 4], {"ring": True, "length": 2}, "at least 3 beads"),
        ([4, 4, 4], {"length": 0}, "from 1 to 1,000"),
        ([4, 4, 4], {"length": 1001}, "from 1 to 1,000"),
        ([500] * 4, {"length": 900}, "of which 1,000 could have a place"),
        ([10**6, 5], {"length": 5}, "may hold 100,000"),
    ],
)
def test_refusals(counts, options, cause):
    with pytest.raises(InputError, match=cause):
        count(counts, **options)


@pytest.mark.parametrize("window", [1, 2, 3, 4, 5])
def test_every_length_matches_brute_force(brute, window, ring):
    boxes = brute.boxes(6, 4) if window == 1 else brute.boxes(min(window + 5, 8), window + 1)
    for box in [*boxes, (9, 2, 1), (6, 4, 2), (4, 4, 3)]:
        for length in range(window if ring else 1, min(sum(box) + 1, 6 + window) + 1):
            expected = brute.count(box, window, ring, length)
            assert count(box, window=window, ring=ring, length=length) == expected, (box, length)
            assert is_possible(box, window, ring, length) == (expected > 0)


def test_a_plentiful_box_has_the_textbook_counts():
    assert count([500] * 5, length=24) == 5 * 4 * 3**22
    assert count([500] * 5, window=1, length=24) == 5**24
    assert count([12] * 3, window=1, ring=True, length=12) == 22913  # OEIS A027671


def test_the_formula_for_window_2_matches_the_walk(ring):
    rng = Random(1)
    for _ in range(30):
        box = [rng.randint(1, 9) for _ in range(rng.randint(2, 5))]
        assert formulas.alternating(box, ring) == StateTable(box, 2, ring, Budget()).total, box


def test_the_formula_for_flips_matches_the_walk():
    rng = Random(1)
    for odd in [0, 2, 4] * 8:
        box = [2 * rng.randint(1, 6) - (colour < odd) for colour in range(4)]
        axes = sum(box) // 2
        halves = count_from_stock(box, [1, *[2] * (axes - 1), 1], 2, False, Budget())
        assert formulas.alternating_mirrored(box) == axes * halves, box


def test_window_2_is_exact_at_any_size():
    # Every other bead is of the first colour, and the rest go anywhere.
    assert count([301, 150, 150], window=2) == comb(300, 150)
    assert count([300, 299, 1], window=2, ring=True) == 1


def test_what_is_plainly_past_the_budget_spends_little_of_it():
    for box in [60, 50, 40, 30, 20, 10], [250] * 4, [33] * 30:
        budget = Budget()
        with pytest.raises(OutOfReach):
            count_exactly(box, 3, False, budget)
        assert budget.steps > 0.7 * Budget().steps


@pytest.mark.parametrize(
    ("box", "window", "loop"),
    [((9, 8, 7, 6, 5), 3, False), ((7, 6, 5, 4, 3), 3, True), ((9, 8, 8, 7, 5, 3), 4, False)],
)
def test_a_count_that_just_fits_the_budget_is_not_given_up(box, window, loop):
    ample = Budget()
    ways = StateTable(box, window, loop, ample).total
    exact = Budget(Budget().steps - ample.steps, Budget().memory - ample.memory)
    assert StateTable(box, window, loop, exact).total == ways
