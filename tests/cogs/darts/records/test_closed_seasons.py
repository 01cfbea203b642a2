"""A closed season keeps its table, until a moderator reopens it."""

from tests.cogs.darts.records.test_season import DAY, close_season, enter, play, table
from tests.cogs.darts.test_files import bring_in
from tests.support.nights import amend_player, end, open_night


async def season(person, number):
    return await person.pick(await person.type("darts table"), f"Season {number}")


async def remove(mod, name):
    await mod.press(await amend_player(mod, name, "Remove"), "Yes, remove")


async def test_the_table_stands_when_its_champion_is_removed_or_its_players_are_merged(pub):
    mod = pub.moderator()
    for players in ("Vic, Cy", "Vic, Di", "Cy, Di", "Ed, Di"):
        await enter(mod, players, "3-1")
    final = await close_season(mod)
    await remove(mod, "Vic")
    await mod.pick(await amend_player(mod, "Ed", "Merge"), "Cy")
    old = await season(pub.ann, 1)
    assert [row[:-1] for row in old.table] == [row[:-1] for row in final.table]
    assert "Champion: Removed" in old.text
    assert "Vic" not in "".join(pub.dump())


async def test_honours_stand_when_their_holder_is_removed(pub):
    mod = pub.moderator()
    await mod.type("darts settings", meetings=1)
    await enter(mod, "Vic, Cy", "3-1", averages="60, 50", competition="League")
    await enter(mod, "Cy, Di", "3-1", finishes="120, 40", competition="League")
    await close_season(mod)
    await remove(mod, "Vic")
    for table_of, title in (({}, "League"), ({"period": "season"}, "All matches")):
        old = await mod.pick(await mod.type("darts table", **table_of), "Season 1")
        assert title in old.text
        assert "Best reported average: Removed, 60.0" in old.text
        assert "Highest reported finish: Cy, 120" in old.text


async def test_an_open_table_closes_up_when_a_player_is_removed(pub):
    mod = pub.moderator()
    for players in ("Vic, Cy", "Cy, Di"):
        await enter(mod, players, "3-1")
    await remove(mod, "Vic")
    reply = await pub.ann.type("darts table")
    assert "1 2 1 0 1   0   2 Cy\n2 1 0 0 1  -2   0 Di" in reply.text
    assert "is above" not in reply.text


async def test_a_removed_members_claim_goes_with_their_name(pub):
    await enter(pub.bo, "me, Cy", "3-1")
    await amend_player(pub.bo, "Cy", "That is me")
    await remove(pub.moderator(), "Bo")
    assert not pub.query("SELECT * FROM dart_claims")


async def test_a_final_table_names_the_tie_break_that_decided_it(pub):
    mod = pub.moderator()
    for players, score in (("Flo, Ed", "3-1"), ("Ed, Cy", "3-0"), ("Cy, Flo", "3-2")):
        await enter(mod, players, score)
    assert "Flo is above Ed on head-to-head." in (await close_season(mod)).text


async def test_closing_during_a_night_says_so_and_can_be_taken_back(pub):
    mod = pub.moderator()
    card = await open_night(mod, 3, format="round-robin")
    await mod.press(card, "Start")
    pub.now += 60
    await mod.type("darts score", visit="D20")
    pub.now += 60
    question = await mod.pick(await mod.type("darts table"), "Start a new season")
    assert "A night is under way" in question.text
    final = await mod.press(question, "Yes, start")
    await enter(mod, "Gus, Hal", "1-0")
    late = await mod.pick(final, "Reopen season 1")
    reopened = await mod.press(await mod.pick(final, "Reopen season 1"), "Carry on")
    assert "Champion" not in reopened.text
    assert len(await table(pub)) == 4
    assert "seasons have changed" in (await mod.press(late, "Carry on")).text
    await end(mod, card)
    assert "night" not in (await mod.pick(reopened, "Start a new season")).text


async def test_only_the_last_closed_season_can_be_carried_on(pub):
    mod = pub.moderator()
    for _ in range(2):
        await enter(mod, "Cy, Di", "3-1", played="today")
        pub.now += 2 * DAY
        await close_season(mod)
    question = await mod.pick(await season(mod, 1), "Reopen season 1")
    assert list(question.buttons) == ["Recount", "Cancel"]


async def test_a_closed_seasons_table_is_exported_from_the_command_and_from_the_table(pub):
    mod = pub.moderator()
    await enter(mod, "Cy, Di", "3-1")
    final = await close_season(mod)
    typed = await mod.pick(await mod.type("darts export", what="table"), "Season 1")
    pressed = await mod.press(await mod.press(final, "CSV"), "The table")
    for reply in (typed, pressed):
        assert (await reply.file()).splitlines()[1:] == [b"1,Cy,1,1,0,0,2,2", b"2,Di,1,0,0,1,-2,0"]


async def test_a_season_that_was_closed_with_no_stored_table_gets_one_at_the_start(pub):
    mod = pub.moderator()
    await enter(mod, "Cy, Di", "3-1")
    await pub.env.bot.database.write(
        "INSERT INTO dart_seasons (place_id, number, started_at, last_win) VALUES (?, 2, ?, 5)",
        [pub.guild.id, pub.now],
    )
    await enter(mod, "Di, Cy", "3-0")
    await pub.restart()
    await remove(mod, "Cy")
    assert [row[-2:] for row in (await season(mod, 1)).table] == [["5", "Removed"], ["0", "Di"]]


async def test_a_season_that_began_while_the_clock_was_ahead_gets_the_later_results(pub):
    mod = pub.moderator()
    await enter(mod, "Cy, Di", "3-1")
    pub.now += 365 * DAY
    await enter(mod, "Cy, Di", "3-2")
    await close_season(mod)
    pub.now -= 365 * DAY
    await play(pub.ann, "Ed, Flo", "D20", points=40)
    await enter(pub.ann, "me, Ed", "2-0")
    assert [row.split()[-1] for row in await table(pub)] == ["Ann", "Ed", "Flo"]
    recounted = await mod.press(await mod.pick(await season(mod, 1), "Reopen season 1"), "Recount")
    assert [(row[0], row[-1]) for row in recounted.table] == [("2", "Cy"), ("2", "Di")]


async def test_a_closed_table_is_exported_after_its_import_is_taken_back(pub):
    mod = pub.moderator()
    done = await bring_in(mod, "player 1,player 2,score\nCy,Di,3-1\n")
    pub.now += 60
    await close_season(mod)
    await mod.press(await mod.press(done, "Take back import"), "Yes, take back")
    assert "Champion: Removed" in (await season(mod, 1)).text
    table = await mod.pick(await mod.type("darts export", what="table"), "Season 1")
    assert (await table.file()).splitlines()[1] == b"1,Removed,1,1,0,0,2,2"
