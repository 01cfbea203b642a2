from itertools import product, zip_longest

from core.beads import count
from core.beads.alternatives import Alternatives, find_alternatives
from core.beads.rules import is_possible


def test_one_colour_crowds_out_the_rest():
    assert find_alternatives((8, 1, 1), 3, False) == Alternatives(
        1, 4, fewer=(2, 1, 1), more=(8, 7, 7)
    )


def test_the_rule_for_existence_matches_brute_force(brute, window, ring):
    for box in brute.boxes(13, 6):
        assert is_possible(box, window, ring) == brute.exists(box, window, ring), box


def impossible(brute, window, ring):
    boxes = [box for box in brute.boxes(9, 5) if not ring or sum(box) >= window]
    return [box for box in boxes if not brute.exists(box, window, ring)]


def test_nothing_less_can_be_taken_away(brute, window, ring):
    for box in impossible(brute, window, ring):
        parts = product(*(range(beads + 1) for beads in box))
        working = [part for part in parts if brute.exists(part, window, ring)]
        fewer = find_alternatives(box, window, ring).fewer
        if working:
            assert fewer in working
            assert sum(fewer) == max(map(sum, working)), box
        else:
            assert fewer is None


def test_nothing_less_can_be_added(brute, window, ring):
    for box in impossible(brute, window, ring):
        if max(box) * window > 16:
            continue
        more = find_alternatives(box, window, ring).more
        assert all(new >= old for new, old in zip_longest(more, box, fillvalue=0))
        assert brute.exists(more, window, ring), box
        for other in brute.boxes(sum(more) - 1, len(box) + window):
            if all(new >= old for new, old in zip_longest(other, box, fillvalue=0)):
                assert not is_possible(other, window, ring), (box, other)


def test_the_widest_window_that_works_is_offered():
    assert find_alternatives((6, 6), 3, False).window == 2
    assert find_alternatives((6, 6, 6), 5, True).window == 3


def test_advice_stays_within_the_limits():
    assert find_alternatives((400, 100, 100), 3, False) == Alternatives(
        1, 301, (101, 100, 100), None
    )
    assert find_alternatives((40, *[1] * 29), 5, False).more == (40, 39, 39, 39, 14, *[1] * 25)


def test_advice_for_a_length_can_be_followed(brute, window, ring):
    for box, length in product(brute.boxes(7, 4), range(window, 11)):
        if is_possible(box, window, ring, length):
            continue
        alternatives = find_alternatives(box, window, ring, length)
        assert count(alternatives.more, window=window, ring=ring, length=length) > 0
        shorter = range(window if ring else 1, length)
        made = [n for n in shorter if count(box, window=window, ring=ring, length=n)]
        assert alternatives.longest == max(made, default=None)


def test_no_window_is_offered_that_would_be_refused():
    assert find_alternatives([3000] * 3, 5, False, 600).window == 3
    assert (
        find_alternatives([3000] * 3, 5, False, 1000).window is None
    )  # 1,002 beads could have a place
