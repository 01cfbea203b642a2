import random

from wcwidth import wcswidth

from core.darts.competitions.standings import Standing, standings, table_text, title_tie_break
from core.darts.results import Result
from tests.support import tables


def result(home, away, scored, conceded):
    sides = tuple(side if isinstance(side, tuple) else (side,) for side in (home, away))
    winner = None if scored == conceded else int(scored < conceded)
    return Result(sides=sides, legs=(scored, conceded), winner=winner)


def table(*scores, **points):
    return standings([result(*score) for score in scores], **points)


def order(*scores):
    return [line.side[0] for line in table(*scores)]


def test_a_win_is_two_points_and_a_draw_one_unless_others_are_given():
    scores = (1, 2, 6, 6), (2, 1, 7, 3)
    assert table(*scores) == [Standing((2,), 1, 1, 0, 4, 3, 1), Standing((1,), 0, 1, 1, -4, 1, 2)]
    assert [(line.played, line.points) for line in table(*scores, win=3, draw=2)] == [
        (2, 5),
        (2, 2),
    ]


def test_a_tie_goes_to_head_to_head_before_leg_difference():
    assert order((2, 1, 3, 2), (1, 3, 3, 0)) == [2, 1, 3]


def test_a_circle_of_wins_goes_to_leg_difference():
    assert order((1, 2, 3, 2), (2, 3, 3, 2), (3, 1, 3, 0)) == [3, 2, 1]


def test_two_who_are_still_level_are_parted_by_their_own_meeting():
    assert order((2, 1, 3, 1), (1, 3, 3, 0), (3, 2, 3, 2)) == [2, 1, 3]


def test_sides_that_nothing_parts_share_a_rank_and_go_by_name():
    lines = standings([result(1, 2, 1, 1)], names={1: "Di", 2: "Cy"})
    assert [(line.side, line.rank) for line in lines] == [((2,), 1), ((1,), 1)]


def test_a_pair_is_one_side_in_either_order():
    lines = table(((1, 2), (3, 4), 1, 0), ((4, 3), (2, 1), 0, 2))
    assert [(line.side, line.won) for line in lines] == [((1, 2), 2), ((3, 4), 0)]


def test_random_tables_equal_an_independent_one():
    rng = random.Random(0)
    for _ in range(500):
        win, draw = rng.choice([(2, 1), (3, 1), (1, 0)])
        scores = [
            (*rng.sample(range(5), 2), rng.randrange(2), rng.randrange(2))
            for _ in range(rng.randrange(12))
        ]
        found = [
            (line.played, *line[1:6], line.side[0]) for line in table(*scores, win=win, draw=draw)
        ]
        assert found == tables.table(scores, win, draw)


def test_a_long_season_fits_a_phone():
    lines = [Standing((n,), 99, 10, 99, -120, 208, 1) for n in range(12)]
    text = table_text(lines, dict.fromkeys(range(12), "Bartholomew the Bold"))
    assert max(map(wcswidth, text.splitlines())) <= 30


NAMES = {1: "Ann", 2: "Bo", 3: "Cy"}


def test_the_tie_break_that_decides_first_place_is_named():
    def reason(*scores):
        return title_tie_break(table(*scores), NAMES)

    assert reason((2, 1, 3, 2), (1, 3, 3, 0)) == "Bo is above Ann on head-to-head."
    assert reason((1, 2, 3, 2), (2, 3, 3, 2), (3, 1, 3, 0)) == "Cy is above Bo on leg difference."
    # Ann and Bo pass Cy on legs, and have equal figures.
    assert reason((2, 1, 3, 1), (1, 3, 3, 0), (3, 2, 3, 2)) == "Bo is above Ann on head-to-head."
    assert reason((1, 2, 3, 0)) is reason((1, 2, 1, 1)) is reason() is None


def test_legs_can_earn_points_which_also_count_between_sides_that_are_level():
    lines = table((1, 2, 3, 2), (2, 3, 3, 0), (1, 3, 2, 3), win=1, leg=1)
    assert [(line.side[0], line.points) for line in lines] == [(1, 6), (2, 6), (3, 4)]
    assert lines[0].tie_break == "head-to-head"


def test_an_entrant_who_has_not_played_has_a_line():
    lines = table((1, 2, 3, 0), entrants=[(1,), (2,), (3,)])
    assert [(line.side[0], line.played) for line in lines] == [(1, 1), (3, 0), (2, 1)]


def test_a_thousand_players_who_each_beat_the_next_are_ranked_in_that_order():
    assert order(*((n, n + 1, 1, 0) for n in range(999))) == list(range(1000))


def test_a_row_runs_from_the_position_to_the_points_and_the_name():
    lines = table((1, 2, 3, 1), (3, 2, 3, 1))
    assert table_text(lines, NAMES).splitlines() == [
        "# P W D L +/- Pts",
        "1 1 1 0 0  +2   2 Ann",
        "1 1 1 0 0  +2   2 Cy",
        "3 2 0 0 2  -4   0 Bo",
    ]
    long = table_text(lines, NAMES | {1: "Annabel Archer"}).splitlines()
    assert long[:2] == ["# P W L +/- Pts", "1 1 1 0  +2   2 Annabel Archer"]
