"""The 121 drill, and the registry that it comes from."""

import random

import pytest

from core.darts.board import BEDS, MISS
from core.darts.format import Format
from core.darts.games import GAMES, format_for, registry
from core.darts.games.rules import Rules
from core.darts.match.match import Match
from core.darts.players import Player
from core.darts.visits import Visit
from tests.cogs.darts.test_scoring import score


async def start(pub, players="me", **options):
    return await pub.ann.type("darts start", players=players, game="121", **options)


async def test_the_target_rises_and_falls_and_the_end_names_ones_best(pub):
    await start(pub, rounds=4)
    assert "finished 121. The target is now 122." in (await score(pub.ann, 81, "D20")).text
    assert "No finish on 122. The target is now 121." in (await score(pub.ann, 60, "bust", 0)).text
    result = await score(pub.ann, 121, 122)
    assert result.text.startswith("# Ann finished 122\n")
    assert "Ann: 3 checkouts · highest 122 · a first best" in result.text
    await pub.ann.press(result, "Again")
    await pub.restart()
    result = await score(pub.ann, 121, *[0] * 9)
    assert "Ann: 1 checkout · highest 121 · best so far 122" in result.text
    await pub.ann.press(result, "Again")
    assert "a new best (was 122)" in (await score(pub.ann, 121, 122, 123, 0, 0, 0)).text


async def test_each_dart_gets_advice_and_the_last_goes_for_the_finish(pub):
    await pub.ann.type("darts profile", average=45.0)
    board = await start(pub)
    assert "Target 121: 9 darts left" in board.text
    await pub.ann.press(board, "S20")
    assert "# Ann to throw: 101\n## " in board.text
    assert "8 darts left" in board.text
    await pub.ann.press(board, "Rest missed")
    board = await score(pub.ann, 51)
    await pub.ann.fill(await pub.ann.press(board, "Other bed"), "miss miss")
    assert "# Ann to throw: 50\n## BULL\n" in board.text
    await pub.ann.press(board, "BULL")
    assert "# Ann to throw: 122" in board.text


async def test_a_drill_in_turns_stays_out_of_the_table_and_the_average(pub):
    await start(pub, "Cy, bot 90", rounds=1)
    for _ in range(3):
        result = await score(pub.ann, 0)
    assert "Again" in result.buttons
    assert pub.query("SELECT result FROM dart_sides") == [(None,), (None,)]
    assert pub.query("SELECT DISTINCT scoring FROM dart_visits") == [(0,)]
    assert "Cy" not in (await pub.ann.type("darts table")).text
    assert "does not apply to 121" in (await start(pub, legs=2)).text


def test_random_drills_agree_with_a_count_by_hand():
    rng = random.Random(121)
    for _ in range(20):
        match = Match(1, Format(game="121"), ((Player("guest", "Cy", id=1),),))
        target, finished = 121, []
        for _ in range(10):
            left = target
            for _ in range(3):
                assert (match.running, match.state.score) == (True, left)
                rest, beds = left, []
                while len(beds) < 3 and rest > 1:
                    exact = [bed for bed in BEDS if bed.value == rest]
                    beds.append(rng.choice(exact or BEDS))
                    rest -= beds[-1].value
                match = match.enter(Visit.of(tuple(beds)), 0)
                left = rest if rest > 1 or (rest == 0 and beds[-1].multiplier == 2) else left
                if not left:
                    break
            finished += [] if left else [target]
            target = max(target - 1, 121) if left else target + 1
        assert not match.running
        assert [visit.finish for visit in match.state.played if visit.finish] == finished


def test_a_game_that_lacks_a_part_cannot_be_registered():
    class Half(Rules):
        key = name = "half"

    with pytest.raises(TypeError, match=r"Half lacks explanation, measure, aim, play"):
        registry(Half)


async def test_the_last_visit_of_the_last_attempt_has_all_three_darts(pub):
    await start(pub, rounds=1)
    board = await score(pub.ann, 81, 0)
    await pub.ann.press(board, "S20")
    assert "# Ann to throw: 20\n" in board.text
    assert (await pub.ann.press(board, "D10")).text.startswith("# Ann finished 121\n")


@pytest.mark.parametrize("game", GAMES)
def test_in_no_game_does_a_miss_end_a_visit_early(game):
    rng, sides = random.Random(1), ((Player("guest", "Cy"),), (Player("guest", "Di"),))
    format_ = format_for(game=game, rounds=2 if "rounds" in GAMES[game].options else None)
    match = Match.open(format_, sides, starter=None, now=0, seed="")
    while match.running and not match.state.bull_is_due and len(match.log) < 100:
        for misses in (1, 2):
            assert not match.rules.ends_visit(*match.turn_at(None), (MISS,) * misses)
        match = match.enter(Visit.of((rng.choice(BEDS),)), 0)


async def test_a_drop_out_leaves_the_other_player_their_drill(pub):
    board = await start(pub, "me, Cy", rounds=2)
    await pub.ann.pick(await pub.ann.press(await pub.ann.press(board, "More"), "Drop out"), "Cy")
    assert "# Ann to throw: 122" in (await score(pub.ann, 121)).text
    assert (await score(pub.ann, 122)).text.startswith("# Ann finished 122\n")


async def test_an_open_drill_does_not_take_a_typed_result(pub):
    await start(pub, "me, Cy")
    assert "Ann wins" in (await pub.ann.type("darts result", players="me, Cy", score="3-1")).text


async def test_the_last_dart_of_an_attempt_sets_nothing_up(pub):
    await start(pub)
    board = await score(pub.ann, 59, 0)
    await pub.ann.fill(await pub.ann.press(board, "Other bed"), "miss miss")
    assert "no finish" in board.text
    assert "Set up" not in board.text


async def test_a_drill_ends_with_a_private_button_for_the_doubles(pub):
    await pub.ann.type("darts start", players="me", game="121", rounds=1)
    result = await pub.ann.type("darts score", visit="T20 T11 D14")
    own = await pub.ann.press(result, "My doubles")
    assert own.private
    assert "D14 1 of 1" in own.text
    card = (await pub.ann.type("darts stats", player="me")).text
    assert "1 Checkouts in 1 attempt" in card
    assert "Wins" not in card
