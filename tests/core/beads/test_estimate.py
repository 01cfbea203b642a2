from math import inf, log10
from random import Random

import pytest

from core.beads import count, estimate, formulas
from core.beads.counts import estimate_by_sampling
from core.beads.rules import is_possible
from core.errors import InputError, OutOfReach


def miss(found, exact):
    return abs(10 ** (found.log10 - log10(exact)) - 1)


def test_large_boxes_are_within_five_percent(reference):
    rows = reference("beads_large.tsv")
    assert rows
    for row in rows:
        counts = map(int, row["counts"].split())
        found = estimate(counts, window=int(row["window"]), ring=row["ring"] == "1")
        assert miss(found, int(row["count"])) < 0.05, row
        assert found.error < 0.05


@pytest.mark.soak
def test_the_margin_holds_nine_times_in_ten():
    rng, held, trials = Random(1), [], 30
    while len(held) < trials:
        window, ring = rng.randint(2, 4), rng.random() < 0.5
        box = [rng.randint(2, 16) for _ in range(rng.randint(window + 1, window + 2))]
        length = rng.choice([None, None, sum(box) * 3 // 4 + 1])
        if not is_possible(box, window, ring, length):
            continue
        found = estimate_by_sampling(box, window, ring, length, seed=len(held))
        if found.error < inf:
            try:
                exact = count(box, window=window, ring=ring, length=length)
            except OutOfReach:
                continue
            held.append(miss(found, exact) <= found.error)
            assert found.error < 0.1
    assert sum(held) >= 0.9 * trials


@pytest.mark.parametrize("window", [2, 3, 4])
def test_a_sample_from_a_box_matches_the_count(window, ring):
    box = [14, 9, 7, 7, 5, 4]
    found = estimate_by_sampling(box, window, ring, 24)
    assert miss(found, count(box, window=window, ring=ring, length=24)) < 0.02


def test_a_long_crowded_string_matches_the_formula():
    found = estimate_by_sampling([70, 55, 20], 2, True, None)
    assert miss(found, count([70, 55, 20], window=2, ring=True)) < found.error < 0.1


def test_a_ring_with_no_place_to_spare_may_start_anywhere():
    # Every third bead is of the first colour. Between them, only neighbours must differ.
    rest = [15] * 8
    exact = 3 * formulas.alternating(rest, loop=True) // (2 * 180)
    found = estimate_by_sampling([60, *rest], 3, True, None)
    assert miss(found, exact) < found.error < 0.02


def test_colours_that_mostly_go_round_in_order_get_a_margin():
    box = [60, 60, 60, 8]
    found = estimate_by_sampling(box, 3, False, None)
    assert miss(found, count(box)) < found.error < 0.03


def test_the_same_beads_get_the_same_estimate():
    assert estimate([20, 18, 15, 12, 10, 8]) == estimate([8, 10, 12, 0, 15, 18, 20])


@pytest.mark.parametrize(
    ("box", "options", "ways"),
    [
        ([4, 3, 2, 1], {}, 10),
        ([2, 2, 2], {"window": 1, "ring": True}, 11),
        ([20] * 5, {"window": 5, "ring": True}, 12),
        ([9, 9, 9], {"length": 5}, 6),
    ],
)
def test_what_is_easily_counted_is_not_sampled(box, options, ways):
    found = estimate(box, **options)
    assert miss(found, ways) <= found.error < 1e-6


def test_none_and_nonsense():
    assert estimate([8, 1, 1]).log10 == -inf
    with pytest.raises(InputError, match="limit is 1,000"):
        estimate([1001])
