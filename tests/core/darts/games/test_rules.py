"""What the scorers do not cover: reading, questions, drop-outs and options."""

import pytest

from core.darts.format import Format
from core.darts.match.match import Match
from core.darts.players import Player
from core.errors import InputError

ALL_BUT_THE_BULL = ["T20 T19 T18", "0", "T17 T16 T15", "0"]


def start(game, sides=2, **options):
    players = tuple((Player("guest", f"P{n}", id=n + 1),) for n in range(sides))
    return Match.open(Format(game=game, **options), players, starter=1, now=0, seed="seed")


def play(match, *texts):
    for text in texts:
        (visit,) = match.meanings(match.read(text))
        match = match.enter(visit, 0)
    return match


def asked(match, text):
    return [(str(visit), visit.darts) for visit in match.meanings(match.read(text))]


def test_a_bare_value_is_asked_about_only_where_the_bed_matters():
    assert asked(start("cricket"), "36 miss") == [("D18 MISS", None), ("T12 MISS", None)]
    assert asked(start("cricket"), "24 60") == [("D12 T20", None)]
    assert asked(play(start("shanghai"), "0", "0"), "2 4") == [("S2 S4", None), ("S2 D2", None)]


@pytest.mark.parametrize(
    ("text", "ways"),
    [
        ("39", ["T13", "S20 S19"]),
        ("38", ["D19", "S20 S18"]),
        ("60", ["T20"]),
        ("five 20s", ["S20 S20 T20"]),
        ("three 20s and two 19s", ["S20 D20 D19"]),
    ],
)
def test_a_cricket_visit_as_it_is_called(text, ways):
    assert [way for way, _ in asked(start("cricket"), text)] == ways


def test_two_of_a_number_may_be_the_double_that_a_killer_wants():
    match = start("killer")
    assert asked(match, "two 16s") == [("S16 S16", None), ("D16", None)]
    assert asked(match, "two 7s") == [("S7 S7", None)]


@pytest.mark.parametrize(
    ("text", "points"), [("two 3s and a treble", 15), ("two trebles", 18), ("5 threes", 15)]
)
def test_a_shanghai_visit_as_it_is_called(text, points):
    assert play(start("shanghai"), *["0"] * 4, text).state.position.points == (points, 0)


def test_a_shanghai_is_told_from_other_darts_that_score_as_much():
    on_the_3 = play(start("shanghai"), *["0"] * 4)
    assert play(on_the_3, "single, double, treble").state.winner == 0
    assert [way for way, _ in asked(on_the_3, "six 3s")] == ["S3 D3 T3", "D3 D3 D3"]


@pytest.mark.parametrize(("text", "following"), [("one two three", 4), ("one two miss", 3)])
def test_the_clock_reads_number_words(text, following):
    assert play(start("clock", 1), text).state.score == following


@pytest.mark.parametrize(
    ("text", "darts"),
    [("bull 25", [2, 3]), ("miss bull 25", [None]), ("bull 25 miss", [None]), ("bull", [None])],
)
def test_a_winning_cricket_visit_asks_for_its_darts_only_where_unclear(text, darts):
    assert [d for _, d in asked(play(start("cricket"), *ALL_BUT_THE_BULL), text)] == darts


def test_marks_per_round_counts_the_darts_of_the_winning_visit():
    match = play(start("cricket"), *ALL_BUT_THE_BULL, "bull 25 miss")
    assert (match.state.winner, match.state.standings[0].average) == (0, 3 * 21 / 8)


def test_all_closed_but_behind_plays_on_until_the_leader_drops_out():
    match = play(start("cricket", 3), "T19 T18 T17", "T20 T20", "0")
    match = play(match, "T20 T16 T15", "0", "0", "bull 25")
    assert match.running
    assert match.drop(1, 0).state.winner == 0


def test_killers_are_dealt_different_numbers_that_follow_from_the_seed():
    numbers = start("killer", 12).rules.numbers
    assert len(set(numbers)) == 12
    assert numbers == [16, 5, 13, 1, 15, 18, 2, 17, 4, 12, 14, 9], (
        "stored matches replay by this deal"
    )


def test_a_killer_can_lose_on_their_own_double():
    match = start("killer")
    own = f"D{match.rules.numbers[0]}"
    assert play(match, f"{own}x3", "0", own).state.winner == 1


def test_the_last_alive_wins_when_the_other_drops_out():
    match = start("killer", 3)
    own, second, _ = (f"D{number}" for number in match.rules.numbers)
    match = play(match, f"{own} {second} {second}", "0", "0", second)
    assert match.state.turn == 2
    assert match.drop(2, 0).state.winner == 0


def test_a_shanghai_tie_after_twenty_goes_to_the_bull():
    match = play(start("shanghai", 3, rounds=20), *["0"] * 57, "20", "20", "0", "25", "25")
    assert (match.state.position.number, match.state.turn) == (25, 0)
    assert play(match, "25", "bull").state.winner == 1


def test_a_drop_out_can_end_the_last_round_of_shanghai():
    assert play(start("shanghai", 3, rounds=1), "1", "T1").drop(2, 0).state.winner == 1


@pytest.mark.parametrize(
    ("text", "cause"), [("12", "could be a Shanghai"), ("5", "multiple"), ("20", "up to 18")]
)
def test_a_shanghai_total_must_be_clear_and_possible(text, cause):
    match = play(start("shanghai"), "0", "0")
    assert play(match, "8").state.position.points == (8, 0)
    with pytest.raises(InputError, match=cause) as refusal:
        match.read(text)
    assert play(match, refusal.value.example).state.position.points == (8, 0)


@pytest.mark.parametrize(
    ("text", "following"),
    [("0", 7), ("2", 9), ("3 hits", 10), ("two hits", 9), ("7", 8), ("7 x T8", 9), ("8 7", 8)],
)
def test_a_clock_visit_is_its_hits_or_its_darts(text, following):
    assert play(start("clock", 1), "3 hits", "3 hits", text).state.score == following


@pytest.mark.parametrize(
    ("text", "cause"),
    [("2", "2 hits, or one dart in S2"), ("9", "next to hit is S2"), ("4 hits", "3 hits at most")],
)
def test_an_unclear_clock_visit_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        play(start("clock", 1), "1", text)


def test_the_way_home_asks_for_its_darts_only_where_unclear():
    on_19 = play(start("clock", 1), *["3 hits"] * 6)
    assert [darts for _, darts in asked(on_19, "3 hits")] == [None]
    on_the_bull = play(on_19, "2 hits")
    assert [darts for _, darts in asked(on_the_bull, "1 hit")] == [1, 2, 3]
    assert play(on_the_bull, "miss 25").state.standings[0].darts == 23


@pytest.mark.parametrize(
    ("game", "sides", "options", "cause"),
    [
        ("killer", 1, {}, "2 to 12"),
        ("clock", 13, {}, "1 to 12"),
        ("cricket", 9, {}, "1 to 8"),
        ("shanghai", 2, {"rounds": 21}, "at most 20 rounds"),
    ],
)
def test_a_game_has_its_limits(game, sides, options, cause):
    with pytest.raises(InputError, match=cause):
        start(game, sides, **options)
