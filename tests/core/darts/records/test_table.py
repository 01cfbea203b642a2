from wcwidth import wcswidth

from core.darts.records import render
from core.darts.records.table import Result, Standing, standings


def results(*scores):
    for match, (home, away, scored, conceded) in enumerate(scores):
        for side, (player, own, other) in enumerate(
            [(home, scored, conceded), (away, conceded, scored)]
        ):
            outcome = "won" if own > other else "lost" if own < other else "drawn"
            yield Result(match, player, side, outcome, own, other)


def order(*scores):
    return [line.player_id for line in standings(results(*scores))]


def test_a_win_is_two_points_and_a_draw_one():
    table = standings(results((1, 2, 6, 6), (2, 1, 7, 3)))
    assert table == [Standing(2, 1, 1, 0, 4), Standing(1, 0, 1, 1, -4)]
    assert [(line.played, line.points) for line in table] == [(2, 3), (2, 1)]


def test_a_tie_goes_to_head_to_head_before_leg_difference():
    assert order((2, 1, 3, 2), (1, 3, 3, 0)) == [2, 1, 3]


def test_a_circle_of_wins_goes_to_leg_difference():
    assert order((1, 2, 3, 2), (2, 3, 3, 2), (3, 1, 3, 0)) == [3, 2, 1]


def test_a_long_season_fits_a_phone():
    lines = [Standing(n, 99, 10, 99, -120) for n in range(12)]
    text = render.league_table(lines, dict.fromkeys(range(12), "Bartholomew the Bold"))
    assert max(map(wcswidth, text.splitlines())) <= 30
