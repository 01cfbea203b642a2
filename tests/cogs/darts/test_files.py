"""/darts import and /darts export."""

import csv
import sqlite3
from contextlib import closing

import pytest

from cogs.darts.store.imports import BATCH
from tests.cogs.darts.records.test_season import close_season, enter, play, table
from tests.support.nights import amend_player
from tests.support.scoreboards import more

AUTUMN = """Autumn league;;;
Date;Home;Away;Result
14/10/2026;Åse;Cy;3-1
14/10/2026;Cy;Di;2-2
21/10/2026;Dii;Åse;0-3
28/10/2026;Cy;Åse;
"""
TABLE = ["2 2 0 0 +5 4 Åse", "1 0 1 0 0 1 Di", "2 0 1 1 -2 1 Cy", "1 0 0 1 -3 0 Dii"]


async def upload(person, data):
    data = data if isinstance(data, bytes) else data.encode("cp1252")
    return await person.type("darts import", file=("results.csv", data))


async def bring_in(person, data):
    return await person.press(await upload(person, data), "Import")


async def test_a_file_is_shown_first_counts_once_and_is_taken_back_whole(pub):
    mod = pub.moderator()
    assert "manage messages" in (await upload(pub.ann, AUTUMN)).text
    await mod.type("darts profile", guest="Cy", average=40.0)
    preview, twin = await upload(mod, AUTUMN), await upload(mod, AUTUMN)
    assert preview.private
    for line in (
        "Import 3 results?",
        "14 Oct 2026: Åse 3, Cy 1",
        "Åse, Di, Dii (like Di)",
        "row 6",
    ):
        assert line in preview.text
    assert await table(pub) == []
    await pub.restart()
    done = await mod.press(preview, "Import")
    assert await table(pub) == TABLE
    assert "nothing to add" in (await mod.press(twin, "Import")).text
    assert "nothing to add" in (await upload(mod, AUTUMN)).text
    assert "no match" in (await mod.type("darts undo")).text

    await mod.press(await mod.press(done, "Take back import"), "Yes, take back")
    assert pub.query("SELECT * FROM dart_matches") == []
    assert pub.query("SELECT name FROM dart_players") == [("Cy",)]
    await bring_in(mod, AUTUMN)
    assert await table(pub) == TABLE


async def test_a_grown_file_adds_only_its_new_rows_whatever_was_mended_since(pub):
    mod = pub.moderator()
    await bring_in(mod, AUTUMN)
    history = await mod.type("darts history")
    await mod.pick(history, "#1 Åse beat Cy 3-1")
    assert "manage messages" in (await pub.ann.press(history, "Take back import")).text
    await mod.press(await mod.press(history, "Void"), "Yes, void")
    form = await mod.press(await mod.pick(await mod.type("darts players"), "Cy"), "Rename")
    await mod.fill(form, "Cyril")
    grown = AUTUMN + "21/10/2026;Dii;Åse;0-3\n"
    assert "Imported 1 result." in (await bring_in(mod, grown)).text
    assert (await table(pub))[0] == "2 2 0 0 +6 4 Åse"


async def test_an_undated_row_in_another_file_is_another_match(pub):
    mod, header = pub.moderator(), "Player 1,Player 2,Score\n"
    await bring_in(mod, header + "Cy,Di,3-1\nCy,Di,3-1\n")
    pub.now += 7 * 86_400
    assert "nothing to add" in (await upload(mod, header + "Cy,Di,3-1\nCy,Di,3-1\n")).text
    await bring_in(mod, header + "Ed,Di,3-0\nEd,Cy,3-0\nCy,Di,3-1\n")
    assert "4 3 0 1 +3 6 Cy" in await table(pub)


async def test_doubtful_dates_are_asked_about_and_fall_in_their_own_season(pub):
    mod = pub.moderator()
    await close_season(mod)
    question = await upload(mod, "Date,Home,Away,Score\n03/04/2026,Cy,Mod,3-1\n")
    assert "Row 2" in question.text
    preview = await mod.press(question, "Month first")
    assert "04 Mar 2026" in preview.text
    assert "In earlier seasons: 1" in preview.text
    await mod.press(preview, "Import")
    assert (await table(pub), len(await table(pub, period="all"))) == ([], 2)
    assert pub.query("SELECT name FROM dart_players WHERE user_id = ?", mod.id) == [("Mod",)]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (f"{'x' * 40},Di,3-1", "Row 3: “xxx"),
        ("A + B + C + D + E,Di,3-1", "Row 3: A team has at most 4"),
        ("Cy,Di,03-Jan", "Row 3"),
        ("Cy,Di,1-0\n" * 10_000, "10,000 rows"),
        ("x" * 2**20, "1 MB"),
    ],
    ids=["name", "team", "score", "rows", "bytes"],
)
async def test_one_bad_row_refuses_the_whole_file(pub, row, cause):
    reply = await upload(pub.moderator(), f"Home,Away,Score\nCy,Ed,3-1\n{row}\n")
    assert cause in reply.text
    assert pub.query("SELECT * FROM dart_players") == []


@pytest.mark.parametrize("killed", [False, True])
async def test_a_write_that_fails_midway_saves_none_of_the_file(pub, caplog, killed):
    mod, long = pub.moderator(), AUTUMN + "21/10/2026;Di;Cy;0-3\n" * 2 * BATCH
    preview = await upload(mod, long)
    faults = [f"INSERT ON dart_seats WHEN new.match_id > {BATCH}"]
    faults += ["DELETE ON dart_matches"] * killed  # so that it cannot tidy up either
    with closing(sqlite3.connect(pub.path)) as connection:
        for n, when in enumerate(faults):
            connection.execute(
                f"CREATE TRIGGER t{n} BEFORE {when} BEGIN SELECT raise(ABORT, 'fault'); END"
            )
        assert "Imported" not in (await mod.press(preview, "Import")).text
        connection.executescript("DROP TRIGGER t0; DROP TRIGGER IF EXISTS t1")
    assert await table(pub) == []
    if killed:
        assert pub.query("SELECT count(*) FROM dart_matches") == [(BATCH,)]
        await pub.restart()
    assert pub.query("SELECT * FROM dart_matches") == pub.query("SELECT * FROM dart_players") == []
    assert f"Imported {2 * BATCH + 3} results" in (await bring_in(mod, long)).text
    assert "fault" in caplog.text
    caplog.clear()


async def test_an_export_gives_the_same_tables_in_an_empty_server_and_adds_nothing_here(pub):
    mod = pub.moderator()
    await enter(mod, "=1+1, Bo", "3-1", played="2026-11-20")
    await enter(mod, f"007, {pub.bo.mention}", "2-2", game="cricket")
    await enter(mod, "C++ + Bo, Cy + Di", "0-3")
    await play(pub.ann, "Cy, Di, Ann", "0", "D20", points=40)
    await play(pub.ann, "Cy, bot 40", "D20", points=40)
    board = await pub.ann.type("darts start", players="Di, Ann")
    await pub.ann.pick(await more(pub.ann, board, "Drop out"), "Di")
    file = await (await pub.bo.type("darts export")).file()
    header, first, *_ = csv.reader(file.decode("utf-8-sig").splitlines())
    assert header[:6] == ["played", "side_1", "side_2", "legs_1", "legs_2", "game"]
    assert first[:6] == ["2026-11-20", "'=1+1", "Bo (guest)", "3", "1", "x01"]

    pub.now += 86_400
    away = pub.elsewhere(pub.ann, moderator=True)
    assert "Imported 5 results" in (await bring_in(away, file)).text
    here, there = await mod.type("darts table"), await away.type("darts table")
    assert (len(here.table), here.text) == (7, there.text)
    assert (await mod.press(here, "Pairs")).text == (await away.press(there, "Pairs")).text
    assert await (await away.type("darts export")).file() == file
    assert "nothing to add" in (await upload(mod, file)).text


async def test_the_table_is_exported_with_names_as_text(pub):
    assert "no results" in (await pub.ann.type("darts export", what="table")).text
    await enter(pub.ann, "=1+1, me", "3-1")
    file = await (await pub.ann.type("darts export", what="table")).file()
    assert file.decode("utf-8-sig").splitlines() == [
        "rank,side,played,won,drawn,lost,leg_difference,points",
        "1,'=1+1,1,1,0,0,2,2",
        "2,Ann,1,0,0,1,-2,0",
    ]


@pytest.mark.parametrize(
    ("row", "warns"),
    [("Åse;Cy;3-2", True), ("Åse;Cyril;3-1", True), ("Åse;Ed;3-0", False)],
    ids=["score", "name", "another match"],
)
async def test_a_row_that_was_corrected_in_the_spreadsheet_is_pointed_out(pub, row, warns):
    mod = pub.moderator()
    await bring_in(mod, AUTUMN)
    preview = await upload(mod, AUTUMN.replace("Åse;Cy;3-1", row))
    assert "Import 1 result?" in preview.text
    assert ("with another date, score or name, for 1 row: row 3" in preview.text) == warns
    rematch = await upload(mod, f"{AUTUMN}14/10/2026;{row}\n")
    assert "score or name" not in rematch.text


async def test_a_preview_speaks_only_of_new_rows_and_says_how_to_join_like_names(pub):
    mod, file = pub.moderator(), "Date,Home,Away,Score\n2027-02-01,Cyril,Di,3-1\n"
    first = await upload(mod, file)
    assert "in the future" in first.text
    assert "merge" not in first.text
    await mod.press(first, "Import")
    second = await upload(mod, file + "2027-01-02,cyrill,DI,3-0\n")
    assert "in the future" not in second.text
    assert "1 new name: cyrill (like Cyril).\nIf two names are one person, merge" in second.text


async def test_an_undated_sheet_that_is_filled_in_and_sorted_adds_only_its_new_row(pub):
    mod, header = pub.moderator(), "Home,Away,Score\n"
    await bring_in(mod, header + "Cy,Di,3-1\nEd,Flo,\nCy,Ed,3-2\nDi,Flo,1-3\n")
    pub.now += 7 * 86_400
    preview = await upload(mod, header + "Cy,Ed,3-2\nEd,Flo,3-0\nCy,Di,3-1\nDi,Flo,1-3\n")
    assert "Import 1 result?" in preview.text
    assert "Ed 3, Flo 0" in preview.text


@pytest.mark.parametrize(
    "file",
    [
        "Home,Away,Sets 1,Sets 2,Legs 1,Legs 2\nCy,Di,2,1,6,7\n",
        "Home,Away,Sets,Legs\nCy,Di,2-1,6-7\n",
    ],
)
async def test_sets_decide_a_match_that_also_lists_its_legs(pub, file):
    await bring_in(pub.moderator(), file)
    assert await table(pub) == ["1 1 0 0 -1 2 Cy", "1 0 0 1 +1 0 Di"]


async def test_the_preview_says_that_a_row_has_no_date(pub):
    file = "Date,Home,Away,Score\n14/10/2026,Cy,Di,3-1\n,Ed,Flo,3-2\n"
    assert "With no date, and counted as today: 1." in (await upload(pub.moderator(), file)).text


async def test_imported_names_can_be_typed(pub):
    await bring_in(pub.moderator(), 'Player,Opponent,Score\nMe,"Smith, John",3-1\n')
    await pub.ann.type("darts result", players="me, Smith John", score="1-3")
    assert await table(pub) == ["1 1 0 0 +2 2 Mod", "2 1 0 1 0 2 Smith John", "1 0 0 1 -2 0 Ann"]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (",Cy,Di,3-1", "2026-10-14,Cy,Di,3-1"),
        ("2026-10-14,Cy,Di,3-1", "2026-10-15,Cy,Di,3-1"),
        (",Cy,Di,3-1", ",Cy,Di,3-2"),
    ],
    ids=["date filled in", "date corrected", "score with no date"],
)
async def test_a_row_whose_date_has_changed_or_is_missing_is_pointed_out(pub, first, second):
    mod, header = pub.moderator(), "Date,Home,Away,Score\n,Ed,Flo,2-0\n,Ed,Gus,2-0\n"
    await bring_in(mod, header + first)
    assert "score or name, for 1 row: row 4" in (await upload(mod, header + second)).text
    grown = await upload(mod, f"{header}{first}\n,Ed,Flo,2-1")
    assert "Import 1 result?" in grown.text
    assert "score or name" not in grown.text


async def test_a_grown_file_says_who_was_renamed_and_skips_a_row_of_two_merged_names(pub):
    mod = pub.moderator()
    await bring_in(mod, AUTUMN + "28/10/2026;Di;Dii;3-0\n")
    await mod.fill(await amend_player(mod, "Cy", "Rename"), "Cyril")
    await mod.press(
        await mod.pick(await amend_player(mod, "Dii", "Merge"), "Di"), "Yes, one person"
    )
    preview = await upload(mod, AUTUMN + "28/10/2026;Di;Dii;3-0\n29/10/2026;Cy;Ed;3-0\n")
    assert "Import 1 result?" in preview.text
    assert "Renamed or removed since an earlier import: Cy." in preview.text


@pytest.mark.parametrize("name", ["Rose & Crown", "Dog and Duck", "Cy / Di"])
@pytest.mark.parametrize("between", [", ", " v ", " vs "])
async def test_an_imported_name_can_be_typed_whole(pub, name, between):
    mod = pub.moderator()
    await bring_in(mod, f"Date,Home,Away,Score\n2026-10-14,{name},Red Lion,3-1\n")
    await enter(mod, f"{name.upper()}{between}Red Lion", "3-2")
    assert await table(pub) == [f"2 2 0 0 +3 4 {name}", "2 0 0 2 -3 0 Red Lion"]
