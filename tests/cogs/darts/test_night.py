"""Whole nights, in each format and game, played by their buttons."""

from io import BytesIO

import pytest
from PIL import Image

from tests.support.nights import (
    GUESTS,
    amend,
    choose,
    end,
    offers,
    open_night,
    points,
    posted_by,
    press_id,
    thrower,
    win,
)
from tests.support.scoreboards import left, more, sides

HOURS = 3600


async def test_twelve_play_with_one_tap_between_matches(pub):
    people = [pub.ann, pub.bo, *map(pub.person, GUESTS[:10])]
    card = await open_night(pub.ann)
    for person in people:
        await person.press(card, "Join")
    board = await pub.bo.press(card, "Start")
    for number, challenger in enumerate([*GUESTS[:10], "Bo"]):
        result = await win(people[number], board)
        assert offers(result) == [f"Next: Ann v {challenger}"]
        assert f"Then {[*GUESTS[1:10], 'Bo', 'Cy'][number]} plays the winner." in result.text
        board = await people[-number].press(result, f"Next: Ann v {challenger}")
        assert "Ann wins" in result.text
    summary = await end(pub.ann, card)
    assert not summary.private
    assert "### Ann wins the night" in summary.text
    assert points(summary) == {"Ann": 22, "Bo": 0} | dict.fromkeys(GUESTS[:10], 0)


async def test_nine_play_a_knockout_on_two_boards_across_a_restart(pub):
    ann, seeds = pub.ann, GUESTS[8::-1]
    for place, name in enumerate(seeds):
        await ann.type("darts profile", average=50 - place / 10, guest=name)
    card = await open_night(ann, format="knockout", boards=2)
    await ann.fill(await ann.press(card, "Add guests"), ", ".join(GUESTS[:9]))
    boards, played = await posted_by(ann, card, "Start"), []
    assert "Board 1 · First round: Di v Cy\nBoard 2 · Quarter-final: Hal v Gus" in card.text
    assert Image.open(BytesIO(await card.file())).format == "PNG"
    while boards:
        on_boards = [list(sides(board)) for board in boards]
        assert len({name for pair in on_boards for name in pair}) == 2 * len(boards) <= 4
        played.append(on_boards[0])
        result = await win(ann, boards.pop(0), min(played[-1], key=seeds.index))
        if len(played) == 3:
            await pub.restart()
        boards += [await ann.press(result, label) for label in offers(result)]
    assert len(played) == 8
    assert played[-3:] == [["Lou", "Hal"], ["Kit", "Ivy"], ["Lou", "Kit"]]
    assert "**Lou wins the night.**" in result.text
    summary = await ann.press(result, "Night's summary")
    assert "### Lou wins the night" in summary.text
    assert list(points(summary).items())[:2] == [("Lou", 6), ("Kit", 4)]
    assert points(await ann.type("darts table", period="tonight")) == points(summary)


async def test_a_round_robin_takes_a_latecomer_and_gives_a_leavers_walkovers(pub):
    ann = pub.ann
    card = await open_night(ann, 3, format="round-robin")
    result = await win(ann, await ann.press(card, "Start"), "Cy")
    await pub.bo.press(card, "Join")
    await choose(ann, card, "Remove Di")
    result = card
    while offers(result):
        board = await ann.press(result, offers(result)[0])
        result = await win(ann, board, min(sides(board)))
    assert points(await ann.press(card, "Refresh")) == {"Bo": 6, "Cy": 4, "Ed": 2, "Di": 0}
    assert "### Bo wins the night" in card.text


async def test_the_summary_has_the_best_average_the_highest_finish_and_the_180s(pub):
    ann = pub.ann
    card = await open_night(ann, 2, points=301)
    await ann.press(card, "Start")
    for visit in ("180", "180", "21", "T20 T11 D14"):
        await ann.type("darts score", visit=visit)
    summary = await end(ann, card)
    assert "Best average: 150.5 by Di\nHighest finish: 121 by Di\n180s: " in summary.text
    assert "Cy ×1" in summary.text
    assert "Di ×1" in summary.text


async def test_a_second_tap_starts_nothing_twice(pub):
    ann = pub.ann
    card = await open_night(ann, 5, boards=2)
    join, start = (card.buttons[label]["custom_id"] for label in ("Join", "Start"))
    for _ in range(2):
        await press_id(pub.ann, join)
    assert "6 players" in (await ann.press(card, "Refresh")).text
    first, _ = await posted_by(ann, card, "Start")
    assert "started already" in await press_id(pub.ann, start)
    result = await win(ann, first)
    await ann.press(result, "Next: Cy v Gus")
    again = await ann.press(result, "Next: Cy v Gus")
    assert again.private
    assert "That match is on already." in again.text
    assert thrower(await ann.press(again, "Score Cy v Gus")) == "Cy"
    assert pub.query("SELECT count(*) FROM dart_matches") == [(3,)]


async def test_an_overtaken_next_offers_the_present_one(pub):
    card = await open_night(pub.ann, 4)
    result = await win(pub.ann, await pub.ann.press(card, "Start"))
    await choose(pub.ann, card, "Ed sits out")
    moved_on = await pub.ann.press(result, "Next: Cy v Ed")
    assert "The order has changed." in moved_on.text
    board = await pub.ann.press(moved_on, "Next: Cy v Flo")
    assert (board.private, thrower(board), moved_on.text) == (False, "Cy", "Game on.")


async def test_a_scoreboard_is_fetched_from_the_card_which_stays(pub):
    card = await open_night(pub.ann, 2)
    await pub.ann.press(card, "Start")
    assert thrower(await pub.bo.press(card, "Score Cy v Di")) == "Cy"
    assert "Playing: Cy v Di" in card.text


async def test_anyone_on_the_list_scores_and_nobody_else(pub):
    card = await open_night(pub.ann, 2)
    assert "Press Join first" in (await pub.bo.press(card, "Start")).text
    board = await pub.ann.press(card, "Start")
    assert (await pub.bo.press(board, "D20")).private
    await pub.bo.press(card, "Join")
    assert "Cy wins" in (await pub.bo.press(board, "D20")).text


async def test_a_typed_score_goes_to_its_own_board(pub):
    ann, bo, marker = pub.ann, pub.bo, pub.person("Marker")
    everyone = f"{ann.mention}, Cy, {bo.mention}, Di, {marker.mention}"
    await ann.press(await open_night(ann, players=everyone, boards=2), "Start")
    assert left(await ann.type("darts score", visit="2")) == {"Ann": 38, "Cy": 40}
    assert left(await bo.type("darts score", visit="4")) == {"Bo": 36, "Di": 40}
    which = await marker.type("darts score", visit="6")
    assert left(await marker.press(which, list(which.buttons)[1])) == {"Bo": 36, "Di": 34}
    assert left(await marker.type("darts score", visit="8")) == {"Bo": 28, "Di": 34}


async def test_undoing_a_result_asks_first_and_then_changes_who_is_on(pub):
    ann = pub.ann
    card = await open_night(ann, 3)
    result = await win(ann, await ann.press(card, "Start"))
    later = await ann.press(result, "Next: Cy v Ed")
    question = await ann.press(result, "Undo")
    assert "gone on from this result: Cy v Ed" in question.text
    mended = await win(ann, await ann.press(question, "Yes, change it"), "Di")
    assert "no longer counts tonight" in (await more(ann, later, "Repost")).text
    await ann.press(mended, "Next: Di v Ed")
    assert pub.query("SELECT id FROM dart_matches WHERE running") == [(3,)]
    assert points(await ann.press(card, "Refresh")) == {"Di": 2, "Cy": 0}


async def test_undoing_the_last_result_asks_nothing(pub):
    card = await open_night(pub.ann, 2, format="knockout")
    result = await win(pub.ann, await pub.ann.press(card, "Start"))
    await win(pub.ann, await pub.ann.press(result, "Undo"), "Di")
    assert "### Di wins the night" in (await pub.ann.press(card, "Refresh")).text


async def test_a_voided_semi_final_is_played_again_and_its_final_set_aside(pub):
    ann = pub.ann
    card = await open_night(ann, 4, format="knockout")
    result = await win(ann, await ann.press(card, "Start"))
    result = await win(ann, await ann.press(result, "Next: Di v Ed"))
    final = await ann.press(result, "Next: Cy v Di")
    question = await amend(ann, "Void")
    assert "gone on from this result: Cy v Di" in question.text
    await ann.press(question, "Yes, change it")
    set_aside = await win(ann, final)
    assert "no longer counts tonight" in set_aside.text
    result = await win(ann, await ann.press(set_aside, "Next: Cy v Flo"), "Flo")
    assert offers(result) == ["Next: Flo v Di"]


async def test_restoring_a_match_that_has_been_called_again_asks_first(pub):
    ann = pub.ann
    card = await open_night(ann, 3, format="round-robin")
    await win(ann, await ann.press(card, "Start"))
    await amend(ann, "Void")
    await ann.press(await ann.press(card, "Refresh"), "Next: Cy v Di")
    question = await amend(ann, "Restore")
    assert "A later match has begun: Cy v Di." in question.text
    await ann.press(question, "Yes, change it")
    assert points(await ann.press(card, "Refresh")) == {"Cy": 2, "Di": 0}
    assert "Playing" not in card.text


async def test_an_abandoned_match_is_called_again(pub):
    ann = pub.ann
    await ann.press(await open_night(ann, 4, format="knockout"), "Start")
    abandoned = await ann.press(await ann.type("darts end"), "Yes, abandon")
    assert offers(abandoned) == ["Next: Cy v Flo"]


async def test_only_the_opener_ends_it_and_a_match_under_way_can_be_finished(pub):
    ann, bo = pub.ann, pub.bo
    card = await open_night(ann, 5, boards=2)
    await bo.press(card, "Join")
    begun, _ = await posted_by(ann, card, "Start")
    await ann.press(begun, "No score")
    assert "Only whoever opened" in await press_id(bo, "night:1:end:1:more")
    assert "no winner" in (await end(ann, card)).text
    assert pub.query("SELECT id FROM dart_matches WHERE running") == [(1,)]
    result = await win(bo, begun)
    assert ("**Di wins the night.**" in result.text, offers(result)) == (True, [])


async def test_a_six_hour_break_ends_it_for_good(pub):
    ann = pub.ann
    card = await open_night(ann, 3)
    result = await win(ann, await ann.press(card, "Start"))
    pub.now += 6 * HOURS - 1
    unfinished = await ann.press(result, "Next: Cy v Ed")
    pub.now += 6 * HOURS
    assert "### Cy wins the night" in (await pub.bo.press(card, "Join")).text
    assert offers(await win(ann, unfinished)) == []
    assert "Press Join to play" in (await ann.type("darts night")).text


async def test_a_new_night_closes_what_the_last_one_left(pub):
    ann = pub.ann
    await ann.press(await open_night(ann, 2), "Start")
    pub.now += 24 * HOURS
    old = await open_night(ann, 2, format="round-robin")
    await win(ann, await ann.press(old, "Start"))
    assert pub.query("SELECT count(*) FROM dart_matches WHERE running") == [(0,)]
    await open_night(ann)
    assert "### Cy wins the night" in (await pub.bo.press(old, "Join")).text


async def test_the_command_shows_the_open_night_whose_options_hold_once_it_starts(pub):
    ann, bo = pub.ann, pub.bo
    await open_night(ann, 2)
    assert "Only whoever opened" in (await bo.type("darts night", boards=2)).text
    card = await ann.type("darts night", format="knockout")
    assert "Knockout · 40" in card.text
    await ann.press(card, "Start")
    assert "keeps its options" in (await ann.type("darts night", legs=3)).text
    assert "Final: Cy v Di" in (await bo.type("darts night")).text


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"boards": 5}, "1 to 4 boards"),
        ({"game": "killer", "format": "knockout"}, "one game for everyone"),
        ({"game": "cricket", "points": 301}, "points"),
        ({"game": "cricket", "handicap": True}, "handicap"),
        ({"game": "cricket", "players": "Cy 301, Di"}, "start of their own"),
        ({"handicap": True, "players": "Cy 301, Di"}, "not both"),
        ({"players": "Cy, bot 55"}, "single people"),
        ({"players": "Cy + Di + Gus vs Ed + Flo"}, "single people and pairs"),
    ],
)
async def test_options_that_do_not_fit_open_nothing(pub, options, cause):
    refusal = await pub.ann.type("darts night", **options)
    assert (refusal.private, cause in refusal.text) == (True, True)
    assert pub.query("SELECT count(*) FROM dart_nights") == [(0,)]


async def test_a_handicap_asks_for_each_level_that_it_lacks(pub):
    ann = pub.ann
    await ann.type("darts profile", average=60.0, guest="Cy")
    card = await open_night(ann, 2, points=501, handicap=True)
    question = await ann.press(card, "Start")
    assert "Di's three-dart average" in question.text
    board = await ann.press(question, "Casual 35")
    strong, weak = left(board).values()
    assert (board.private, strong) == (False, 501)
    assert 245 < weak < 270
    await pub.bo.press(card, "Join")
    await choose(ann, card, "Di sits out")
    question = await ann.press(card, "Next: Cy v Bo")
    board = await ann.press(question, "League 60")
    assert left(board) == {"Cy": 501, "Bo": 501}


async def test_the_last_level_given_starts_every_board(pub):
    question = await pub.ann.press(
        await open_night(pub.ann, 4, boards=2, handicap=True, points=501), "Start"
    )
    for _ in range(3):
        await pub.ann.press(question, "League 60")
    card, *boards = await posted_by(pub.ann, question, "League 60")
    assert "Board 1: Cy v Di" in card.text
    assert [(thrower(board), board.private) for board in boards] == [("Cy", False), ("Ed", False)]
    assert question.text == "Game on."


async def test_a_players_own_start_holds_all_night(pub):
    card = await open_night(pub.ann, players="Cy, Di 101")
    result = await win(pub.ann, await pub.ann.press(card, "Start"))
    board = await pub.ann.press(result, "Next: Cy v Di")
    assert left(board) == {"Cy": 40, "Di": 101}


@pytest.mark.parametrize(
    ("game", "visits", "measure"),
    [
        (
            "cricket",
            ["T20 T19 T18", "miss", "T17 T16 T15", "miss", "miss bull 25"],
            "marks per round: 7.00",
        ),
        ("shanghai", ["S1 D1 T1"], "points per round: 6.0"),
    ],
)
async def test_another_game_is_played_in_pairs(pub, game, visits, measure):
    card = await open_night(pub.ann, 3, game=game)
    await pub.ann.press(card, "Start")
    for visit in visits:
        result = await pub.ann.type("darts score", visit=visit)
    assert offers(result) == ["Next: Cy v Ed"]
    summary = await end(pub.ann, card)
    assert points(summary) == {"Cy": 2, "Di": 0}
    assert f"Best {measure} by Cy" in summary.text


async def test_killer_is_one_game_for_everyone_present(pub):
    ann = pub.ann
    card = await open_night(ann, 3, game="killer")
    board = await ann.press(card, "Start")
    assert list(sides(board)) == ["Cy", "Di", "Ed"]
    await pub.bo.press(card, "Join")
    cy, di, ed = (line[1].removeprefix("on ") for line in sides(board).values())
    for visit in (f"{cy} {di} {di}", "miss", "miss", f"{di} {ed} {ed}", "miss", ed):
        result = await ann.type("darts score", visit=visit)
    assert "Cy wins" in result.text
    board = await ann.press(result, "Next: all 4 players")
    assert list(sides(board)) == ["Di", "Ed", "Bo", "Cy"]
    assert "Best lives taken per round" in (await end(ann, card)).text


async def test_a_night_in_a_direct_message(pub):
    ann = pub.in_private(pub.ann)
    card = await open_night(ann, players="Ann, Cy", format="knockout")
    result = await win(ann, await ann.press(card, "Start"))
    assert "### Ann wins the night" in (await ann.press(result, "Night's summary")).text
    assert "Press Join to play" in (await pub.ann.type("darts night")).text
