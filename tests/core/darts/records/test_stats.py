import csv
import io

import pytest

from core.darts.format import Format
from core.darts.match.match import Match
from core.darts.people.profiles import ENOUGH_VISITS, Profile
from core.darts.players import Player
from core.darts.records import export, render, stats


def played(*visits, sides=1, **format_):
    players = tuple((Player("guest", f"P{n}", id=n),) for n in range(1, sides + 1))
    match = Match(1, Format(**format_), players)
    for text in visits:
        match = match.enter(match.read(str(text)), 0)
    return match


def tally(match, player=1):
    return next(each for each in stats.match_tallies(match) if each.player_id == player)


def test_statistics_count_darts_and_bands_as_players_do():
    assert tally(played("T20 5 1")).average == 66
    own = tally(played(180, 140, 100, "bust", "T19 D12"))
    assert (own.maximums, own.ton_forties, own.tons) == (1, 1, 1)
    assert (own.average, own.first_nine) == (3 * 501 / 14, 140)
    assert (own.best_leg, own.highest_finish) == (14, 81)


def test_a_drill_counts_checkouts_out_of_attempts_and_no_wins():
    match = played(60, "25 D18", 0, 0, 0, 0, 0, "T20 T11 D14", 26, game="121")
    assert render.tally_card("121", tally(match)).split("\n")[:3] == [
        "   2 Checkouts in 3 attempts",
        "30.9 Points per round",
        " 121 Highest finish",
    ]
    assert render.match_figures(match).split() == ["Finished", "Best", "2/3", "121", "P1"]


def test_a_leg_won_on_the_bull_has_no_finish_and_no_best_leg():
    match = played(100, 60, sides=2, rounds=1).win_on_the_bull(0, 0)
    assert match.results == ["won", "lost"]
    assert (tally(match).best_leg, tally(match).highest_finish) == (None, None)


def test_a_handicapped_leg_sets_no_best_leg_but_its_finish_counts():
    own = tally(played("T20 1 D20", sides=2, starts=(101, 501)))
    assert (own.best_leg, own.highest_finish) == (None, 101)


def test_cricket_has_marks_per_round_and_no_x01_figures():
    own = tally(played("T20 19 5", "miss", "T20 T20 T20", sides=2, game="cricket"))
    assert (own.average, own.maximums, own.first_nine) == (6.5, 0, None)
    assert "6.50 Marks per round" in render.tally_card("cricket", own)


@pytest.mark.parametrize(("beds", "label"), [(None, "darts\n"), ("doubles", "darts, doubles")])
def test_the_clock_keeps_a_personal_best_for_each_kind_of_bed(beds, label):
    own = tally(played("0", *["3 hits"] * 7, game="clock", beds=beds))
    assert f"24 Fewest {label}" in render.tally_card("clock", own)


def test_measured_scoring_needs_enough_visits_and_stays_in_range():
    assert Profile().or_measured([60] * (ENOUGH_VISITS - 1)).average is None
    assert Profile(average=33).or_measured([60] * 50).average == 33
    assert [Profile().or_measured([n] * 50).average for n in (0, 180)] == [15, 120]


def test_csv_keeps_names_as_text():
    risky = ["=1+1", "@x", "007", "1/2", "1e3", ".5", "$5", "(5)", "5%", "May 5", "3 pm", "TRUE"]
    plain = ['Åsa "the, Ace"', "Bot 55", "2Pac", "May", "Player 2"]
    names = dict(enumerate(map(export.as_text, risky + plain)))
    data = export.HEADER + export.lines([("", 1, 1, n, 501) for n in names], names)
    assert data.startswith(b"\xef\xbb\xbf")
    rows = csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline=""))
    assert [row["player"] for row in rows] == [f"'{name}" for name in risky] + plain
