import tracemalloc
from math import factorial

import pytest

import core.beads
from core.beads import count
from core.beads.budget import Budget
from core.beads.counting import tally
from core.errors import InputError, OutOfReach


def test_only_parse_and_count_are_public():
    assert sorted(core.beads.__all__) == ["count", "parse"]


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
        ((4, 4, 4, 4), 3),
        ((3, 3, 3, 3, 3), 4),
        ((2, 2, 2, 2, 2, 2), 5),
    ],
)
def test_rings_with_symmetries_match_brute_force(brute, box, window):
    assert count(box, window=window, ring=True) == brute.count(box, window, True) > 0


@pytest.mark.parametrize("counts", [[12] * 6, [50] * 4, [10] * 8])
def test_large_boxes_are_within_the_budget(counts):
    ways = count(counts)
    # Swapping colours of equal count maps strings to other strings.
    assert ways > 0
    assert ways % factorial(len(counts)) == 0


def test_the_budget_is_spent_alike_each_time_and_enforced():
    first, second = Budget(), Budget()
    tally([5, 4, 4, 3], 3, True, first)
    tally([5, 4, 4, 3], 3, True, second)
    assert first == second
    steps, memory = Budget().steps - first.steps, Budget().memory - first.memory
    tally([5, 4, 4, 3], 3, True, Budget(steps, memory))
    for short in Budget(steps - 1, memory), Budget(steps, memory - 1):
        with pytest.raises(OutOfReach):
            tally([5, 4, 4, 3], 3, True, short)


@pytest.mark.parametrize(("counts", "window"), [([250] * 4, 3), ([33] * 30, 5)])
def test_memory_stays_within_the_budget(counts, window, ring):
    allowed = 4_000_000
    tracemalloc.start()
    try:
        with pytest.raises(OutOfReach):
            tally(counts, window, ring, Budget(memory=allowed))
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
        ([2, 2], {"window": 1}, "from 2 to 5"),
        ([2, 2], {"window": 6}, "from 2 to 5"),
        ([1, 1], {"ring": True}, "at least 3 beads"),
    ],
)
def test_refusals(counts, options, cause):
    with pytest.raises(InputError, match=cause):
        count(counts, **options)
