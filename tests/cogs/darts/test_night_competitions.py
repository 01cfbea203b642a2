"""Nights that call the fixtures of a league or a cup."""

from collections import Counter

import pytest

from tests.cogs.darts.test_night_season import WEEK, chalk, sides
from tests.support.nights import GUESTS, choose, end, offers, open_night, points, win


async def begin(person, kind, name, players, **options):
    card = await person.type(f"darts {kind}", name=name, players=players, points=40, **options)
    answer = await person.press(card, "Start")
    if "As listed" in answer.buttons:
        await person.press(answer, "As listed")
    return await person.press(card, "Refresh")


async def play_out(person, card, winner=min):
    """Start the night and play every match. Gives who met, and the summary."""
    board, met = await person.press(card, "Start"), []
    while board:
        met.append(sides(person.pub))
        result = await win(person, board, winner(met[-1]).partition(" + ")[0])
        board = offers(result) and await person.press(result, offers(result)[0])
    return met, await person.press(card, "Refresh")


async def test_a_night_calls_one_divisions_fixtures_among_those_who_came(pub):
    ann = pub.ann
    first = await begin(ann, "league", "Division 1", "Cy, Di, Ed, Flo", win=3)
    second = await begin(ann, "league", "Division 2", "Cy, Di, Gus")
    card = await ann.type("darts night", competition="division 1", players="Cy, Di, Ed, Gus")
    assert "Not in Division 1: Gus\n3 matches" in card.text
    met, summary = await play_out(ann, card)
    assert sorted(map(sorted, met)) == [["Cy", "Di"], ["Cy", "Ed"], ["Di", "Ed"]]
    assert points(summary) == {"Cy": 6, "Di": 3, "Ed": 0}
    assert points(await ann.press(first, "Refresh")) == {"Cy": 6, "Di": 3, "Ed": 0, "Flo": 0}
    assert set(points(await ann.press(second, "Refresh")).values()) == {0}
    pub.now += WEEK
    card = await ann.type("darts night", players="Cy, Di, Flo")
    assert "2 matches" in card.text
    assert "Division 1" in card.text


async def test_a_cup_night_plays_the_ties_that_it_can_and_a_later_one_the_final(pub):
    ann = pub.ann
    cup = await begin(ann, "cup", "Shield", "Cy, Di, Ed, Flo")
    card = await ann.type("darts night", competition="Shield", players="Cy, Di, Flo")
    assert "1 match:" in card.text
    met, summary = await play_out(ann, card)
    assert met == [["Cy", "Flo"]]
    assert "Tonight's ties of Shield are played" in summary.text
    pub.now += WEEK
    card = await ann.type("darts night", players="Cy, Di, Ed")
    assert "2 matches:" in card.text
    met, summary = await play_out(ann, card, max)
    assert met == [["Di", "Ed"], ["Cy", "Ed"]]
    assert "Ed wins Shield\nFinal: Ed 1-0 Cy" in summary.text
    assert "🏆" in (await ann.press(cup, "Refresh")).text


async def test_a_cup_tie_at_a_night_needs_a_winner(pub):
    await begin(pub.ann, "cup", "Shield", "Cy, Di")
    card = await pub.ann.type("darts night", competition="Shield", players="Cy, Di")
    await pub.ann.press(card, "Start")
    assert "needs a winner" in (await chalk(pub.ann, "Cy, Di", "1-1")).text


async def test_a_pairs_league_keeps_its_pairs_however_they_arrive(pub):
    ann = pub.ann
    await begin(ann, "league", "Doubles", "Cy + Di, Ed + Flo, Gus + Hal", pairs=True)
    card = await ann.type("darts night", competition="Doubles", players="Cy, Ed, Gus, Flo, Di")
    assert "No partner: Gus" in card.text
    await ann.press(card, "Start")
    assert sorted(sides(pub)) == ["Cy + Di", "Ed + Flo"]
    await choose(ann, card, "Hal")
    assert "Gus + Hal" in (await ann.press(card, "Refresh")).text


async def test_the_competitions_own_game_and_length_hold(pub):
    ann = pub.ann
    await ann.press(await open_night(ann, 2, game="cricket", legs=5), "Start")
    pub.now += WEEK
    await begin(ann, "league", "Division 1", "Cy, Di", legs=2)
    card = await ann.type("darts night", competition="Division 1")
    assert "Division 1 · 40 · first to 2 legs" in card.text
    card = await ann.type("darts night", game="cricket", legs=4)
    assert "are the competition's own" in card.text
    assert "Division 1 · 40 · first to 2 legs" in card.text


async def test_the_settings_offer_each_competition_that_is_under_way(pub):
    ann = pub.ann
    await begin(ann, "league", "Division 1", "Cy, Di")
    await begin(ann, "league", "Division 2", "Ed, Flo")
    assert "several leagues" in (await ann.type("darts night", format="league")).text
    card = await open_night(ann, 4)
    chosen = {"game": ["501"], "length": ["One leg"], "boards": ["1"], "sides": ["Singles"]}
    form = await ann.press(card, "Settings")
    await ann.fill(form, format=["competition:Division 2"], **chosen)
    assert "Not in Division 2: Cy, Di" in card.text
    await ann.fill(await ann.press(card, "Settings"), format=["Knockout"], **chosen)
    assert "Division" not in card.text


@pytest.mark.parametrize(
    ("options", "refusal"),
    [
        ({"competition": "Division 2"}, "no league or cup called"),
        ({"competition": "Division 1"}, "has not started"),
        ({"format": "knockout", "matches": 2}, "is for a league's"),
        ({"format": "league", "matches": -1}, "1 to 20 matches"),
    ],
)
async def test_a_night_that_cannot_be_played_is_refused(pub, options, refusal):
    await pub.ann.type("darts league", name="Division 1")
    assert refusal in (await pub.ann.type("darts night", **options)).text
    assert not pub.query("SELECT * FROM dart_nights")


async def test_a_league_night_of_twelve_is_limited_to_three_matches_each(pub):
    ann = pub.ann
    card = await open_night(ann, 12, format="league")
    assert "66 matches" in card.text
    assert "18 matches" in (await ann.pick(card, "Up to 3 matches each")).text
    met, _ = await play_out(ann, card)
    assert Counter(name for two in met for name in two) == dict.fromkeys(GUESTS, 3)
    pub.now += WEEK
    assert "12 matches" in (await open_night(ann, 12, matches=2)).text
    assert "48 matches" in (await ann.type("darts night", matches=0)).text


async def test_a_night_outlives_its_league_and_the_next_one_does_not_need_it(pub):
    ann = pub.ann
    league = await begin(ann, "league", "Division 1", "Cy, Di, Ed")
    card = await ann.type("darts night", competition="Division 1", players="Cy, Di, Ed")
    await win(ann, await ann.press(card, "Start"))
    question = await choose(ann, league, "Delete")
    await ann.press(question, next(iter(question.buttons)))
    assert "wins the night" in (await ann.press(card, "Refresh")).text
    assert "Winner stays on" in (await ann.type("darts night", players="Cy, Di")).text
    assert not pub.query("SELECT * FROM dart_competitions")


async def test_someone_who_leaves_keeps_their_fixtures(pub):
    ann = pub.ann
    card = await open_night(ann, 3, format="league")
    await ann.press(card, "Start")
    await ann.press(await choose(ann, card, f"Remove {sides(pub)[0]}"), "Yes, remove")
    await end(ann, card)
    assert "3 matches" in (await open_night(ann, 3)).text


@pytest.mark.parametrize(("answer", "matches"), [("Same person", 2), ("Someone else", 3)])
async def test_a_picked_member_with_a_guests_name_is_asked_about_once(pub, answer, matches):
    mod = pub.moderator()
    await mod.press(await open_night(mod, players="Bo, Cy", format="league"), "Start")
    await chalk(mod, "Bo, Cy", "1-0")
    card = await open_night(mod, 2)
    question = await mod.pick_members(card, pub.bo)
    assert "A guest called Bo has played here. Is that this member?" in question.text
    await mod.press(question, answer)
    assert "Already on the list" in (await mod.pick_members(card, pub.bo)).text
    assert "Already on the list" in (await pub.bo.press(card, "Join")).text
    assert f"{matches} matches" in card.text


async def test_many_namesakes_take_one_answer_or_one_each(pub):
    mod, cy = pub.moderator(), pub.person("Cy")
    await chalk(mod, "Ann + Bo, Cy + Di")
    card = await open_night(mod)
    question = await mod.pick_members(card, pub.ann, pub.bo, cy)
    assert "The same question stands for Bo, Cy." in question.text
    await mod.press(await mod.press(question, "Someone else"), "Same for all 2")
    assert "3 players: Ann, Bo, Cy" in (await mod.press(card, "Refresh")).text
    standing_for = pub.query("SELECT user_id FROM dart_night_events WHERE kind = 'is'")
    assert sorted(standing_for) == sorted([(pub.bo.id,), (cy.id,)])


async def test_a_regular_who_stood_for_a_guest_is_asked_about_too(pub):
    mod, bo = pub.moderator(), pub.bo
    await chalk(bo, "me, Flo")
    card = await open_night(mod, players="Cy, Di, Kit", format="league")
    await mod.press(card, "Start")
    await mod.pick_members(await mod.press(card, "More"), bo)
    await end(mod, card)
    pub.query("UPDATE dart_players SET name = 'Bo', folded_name = 'bo' WHERE name = 'Kit'")
    card = await open_night(mod)
    question = await mod.pick(card, "Bo")
    assert "1 player: Bo" in (await mod.press(question, "Same person")).text


async def test_a_league_night_goes_on_when_a_season_that_closed_under_it_is_carried_on(pub):
    mod = pub.moderator()
    card = await open_night(mod, 4, format="league")
    result = await win(mod, await mod.press(card, "Start"))
    board = await mod.press(result, offers(result)[0])
    pub.now += 60
    question = await mod.pick(await mod.type("darts table"), "Start a new season")
    assert "A night is under way" in question.text
    final = await mod.press(question, "Yes, start")
    await mod.press(await mod.pick(final, "Reopen season 1"), "Carry on")
    assert offers(await win(mod, board))
    assert sum(points(await mod.type("darts table")).values()) == 4
    assert "Next: " in (await mod.type("darts night")).text


async def test_the_next_night_plays_the_next_season(pub):
    ann = pub.ann
    league = await begin(ann, "league", "Division 1", "Cy, Di")
    await play_out(ann, await ann.type("darts night", competition="Division 1", players="Cy, Di"))
    closed = await ann.press(await choose(ann, league, "Close"), "Yes, close")
    await ann.press(await ann.press(closed, "Next season"), "Start")
    card = await ann.pick(await ann.type("darts night"), "All 2")
    assert "1 match:" in card.text
    assert "Division 1, season 2" in card.text
