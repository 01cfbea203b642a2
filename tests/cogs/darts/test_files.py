"""/darts import and /darts export."""

import csv

import pytest

from tests.cogs.darts.records.test_season import close_season, enter, play, table
from tests.support.nights import amend_player
from tests.support.scoreboards import more
from tests.support.workbooks import xlsx

AUTUMN = """Autumn league;;;
Date;Home;Away;Result
14/10/2026;Åse;Cy;3-1
14/10/2026;Cy;Di;2-2
21/10/2026;Dii;Åse;0-3
28/10/2026;Cy;Åse;
"""
TABLE = ["2 2 0 0 +5 4 Åse", "1 0 1 0 0 1 Di", "2 0 1 1 -2 1 Cy", "1 0 0 1 -3 0 Dii"]


async def upload(person, data, **options):
    data = data if isinstance(data, bytes) else data.encode()
    return await person.type("darts import", file=("results.csv", data), **options)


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
        "Dii (like Di), Åse, Di",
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
    assert "In a closed season" in preview.text
    await mod.press(preview, "Import")
    assert (await table(pub), len(await table(pub, period="all"))) == ([], 2)
    assert pub.query("SELECT name FROM dart_players WHERE user_id = ?", mod.id) == [("Mod",)]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (f"{'x' * 40},Di,3-1", "Row 3: “xxx"),
        ("A + B + C + D + E,Di,3-1", "Row 3: A team has at most 4"),
        ("Cy,Di,03-Jan", "Row 3"),
        ("Cy,Di,1-0\n" * 20_000, "20,000 rows"),
        ("x" * 2**22, "4 MB"),
    ],
    ids=["name", "team", "score", "rows", "bytes"],
)
async def test_one_bad_row_refuses_the_whole_file(pub, row, cause):
    reply = await upload(pub.moderator(), f"Home,Away,Score\nCy,Ed,3-1\n{row}\n")
    assert cause in reply.text
    assert pub.query("SELECT * FROM dart_players") == []


async def test_an_import_and_its_taking_back_are_all_or_nothing_on_a_full_disk(pub, caplog):
    mod, long = pub.moderator(), AUTUMN + "".join(f"21/10/2026;P{n};Cy;0-3\n" for n in range(2000))
    preview = await upload(mod, long)
    database = pub.env.bot.database
    before = pub.dump()
    await database.write(f"PRAGMA max_page_count = {pub.query('PRAGMA page_count')[0][0] + 40}")
    assert "nothing changed: my disk may be full" in (await mod.press(preview, "Import")).text
    assert pub.dump() == before
    await database.write("PRAGMA max_page_count = 1000000")
    done = await mod.press(preview, "Import")
    assert "Imported 2,003 results" in done.text

    question = await mod.press(done, "Take back import")
    fault = "BEFORE DELETE ON dart_players BEGIN SELECT raise(ABORT, 'fault'); END"
    pub.query(f"CREATE TRIGGER at_the_last_step {fault}")
    before = pub.dump()
    assert "Took back" not in (await mod.press(question, "Yes, take back")).text
    assert pub.dump() == before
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
    ("row", "now"),
    [
        ("14/10/2026;Åse;Cy;3-2", "2 2 0 0 +4 4 Åse"),
        ("14/10/2026;Åse;Cyril;3-1", "2 2 0 0 +5 4 Åse"),
        ("15/10/2026;Åse;Cy;3-1", "2 2 0 0 +5 4 Åse"),
    ],
    ids=["score", "name", "date"],
)
async def test_a_corrected_row_can_replace_its_result_until_it_is_taken_back(pub, row, now):
    mod = pub.moderator()
    await bring_in(mod, AUTUMN)
    assert "corrected" not in (await upload(mod, f"{AUTUMN}{row}\n")).text
    question = await upload(mod, AUTUMN.replace("14/10/2026;Åse;Cy;3-1", row))
    assert "Row 3 is like the earlier Åse 3, Cy 1, of 14 Oct 2026." in question.text
    done = await mod.press(await mod.press(question, "Replace"), "Import")
    assert (await table(pub))[0] == now
    await mod.press(await mod.press(done, "Take back import"), "Yes, take back")
    assert await table(pub) == TABLE
    changes = pub.query("SELECT change, name FROM dart_amendments WHERE match_id = 1")
    assert changes == [("entered", "Mod"), ("voided", "Mod"), ("restored", "Mod")]


async def test_a_corrected_row_with_no_date_is_asked_about_and_both_can_be_kept(pub):
    mod, header = pub.moderator(), "Home,Away,Winner\n"
    await bring_in(mod, header + "Cy,Di,Cy")
    question = await upload(mod, header + "Cy,Di,Di")
    assert "like the earlier Cy beat Di" in question.text
    await mod.press(await mod.press(question, "Keep both"), "Import")
    assert "2 1 0 1 0 2 Cy" in await table(pub)


async def test_a_preview_says_how_to_join_like_names(pub):
    mod, file = pub.moderator(), "Date,Home,Away,Score\n2027-02-01,Cyril,Di,3-1\n"
    first = await upload(mod, file)
    assert "in the future" in first.text
    assert "merge" not in first.text
    await mod.press(first, "Import")
    second = await upload(mod, file + "2027-01-02,cyrill,DI,3-0\n")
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
    assert "No date, so today: row 3." in (await upload(pub.moderator(), file)).text


async def test_imported_names_can_be_typed(pub):
    await bring_in(pub.moderator(), 'Player,Opponent,Score\nMe,"Smith, John",3-1\n')
    await pub.ann.type("darts result", players="me, Smith John", score="1-3")
    assert await table(pub) == ["1 1 0 0 +2 2 Mod", "2 1 0 1 0 2 Smith John", "1 0 0 1 -2 0 Ann"]


async def test_a_grown_file_says_who_was_renamed_and_skips_a_row_of_two_merged_names(pub):
    mod = pub.moderator()
    await bring_in(mod, AUTUMN + "28/10/2026;Di;Dii;3-0\n")
    await mod.fill(await amend_player(mod, "Cy", "Rename"), "Cyril")
    await mod.press(
        await mod.pick(await amend_player(mod, "Dii", "Merge"), "Di"), "Yes, one person"
    )
    preview = await upload(mod, AUTUMN + "28/10/2026;Di;Dii;3-0\n29/10/2026;Cy;Ed;3-0\n")
    assert "Import 1 result?" in preview.text
    assert "Cy (renamed or removed since an earlier import)" in preview.text


@pytest.mark.parametrize("name", ["Rose & Crown", "Dog and Duck", "AC/DC"])
@pytest.mark.parametrize("between", [", ", " v ", " vs "])
async def test_an_imported_name_can_be_typed_whole(pub, name, between):
    mod = pub.moderator()
    await bring_in(mod, f"Date,Home,Away,Score\n2026-10-14,{name},Red Lion,3-1\n")
    await enter(mod, f"{name.upper()}{between}Red Lion", "3-2")
    assert await table(pub) == [f"2 2 0 0 +3 4 {name}", "2 0 0 2 -3 0 Red Lion"]


GERMAN = "Datum;Heim 1;Heim 2;Gast 1;Gast 2;Tore Gast;Tore Heim\n17.10.2026;Cy;Di;Ed;Flo;1;3\n"


def fields(form):
    return {part["component"]["custom_id"]: part["component"] for part in form.modal["components"]}


async def test_columns_are_named_in_a_form_and_remembered_for_the_same_headers(pub):
    mod = pub.moderator()
    question = await upload(mod, GERMAN)
    assert "Which columns hold the two sides?" in question.text
    assert "Import" not in question.buttons
    form = await mod.press(question, "Columns")
    assert fields(form)["side_1"]["options"][1]["label"] == "B Heim 1: Cy"
    await pub.restart()
    chosen = {"side_1": ["B", "C"], "side_2": ["D", "E"], "score": ["G"], "legs_2": ["F"]}
    preview = await mod.fill(form, **chosen, date=["A"])
    assert preview.id == question.id
    assert "17 Oct 2026: Cy + Di 3, Ed + Flo 1" in preview.text
    assert "Sides: Heim 1 + Heim 2, Gast 1 + Gast 2. Score: Tore Heim, Tore Gast." in preview.text
    await mod.press(preview, "Import")
    assert "Import 1 result?" in (await upload(mod, GERMAN + "24.10.2026;Cy;Ed;Di;Flo;3;0")).text
    away = pub.elsewhere(pub.ann, moderator=True)
    assert "Which columns" in (await upload(away, GERMAN)).text


async def test_other_columns_are_named_as_left_out_and_can_be_read(pub):
    mod = pub.moderator()
    preview = await upload(mod, "Home,Away,Score,Snitt H,Snitt B,Game\nCy,Di,3-1,58.3,51.2,Golf")
    assert "Left out: Snitt H, Snitt B." in preview.text
    assert "unknown game" in preview.text
    preview = await mod.fill(await mod.press(preview, "More columns"), averages=["E", "D"], game=[])
    assert "Averages: Snitt H, Snitt B. Left out: Game." in preview.text
    await mod.press(preview, "Import")
    assert pub.query("SELECT reported_average FROM dart_sides") == [(58.3,), (51.2,)]


async def test_a_sheet_too_wide_for_a_menu_has_its_columns_typed(pub):
    mod, filler = pub.moderator(), ",".join(f"x{n}" for n in range(30))
    form = await mod.press(
        await upload(mod, f"Home,Away,{filler},FT\nCy,Di,{filler},3-1"), "Columns"
    )
    assert fields(form)["side_2"]["value"] == "B"
    assert "Cy 3, Di 1" in (await mod.fill(form, side_1="A", side_2="B", score="ft")).text


async def test_a_workbooks_sheet_is_asked_for_and_bad_rows_can_be_skipped(pub):
    mod, rows = pub.moderator(), [["Home", "Away", "Score"], ["Cy", "Di", "3-1"], ["Cy", "Ed", 3]]
    question = await mod.press(await upload(mod, xlsx(Notes=[["Hello"]], Autumn=rows)), "Autumn")
    assert "Row 3: “3” is not a score" in question.text
    await mod.press(await mod.press(question, "Skip bad rows"), "Import")
    assert await table(pub) == ["1 1 0 0 +2 2 Cy", "1 0 0 1 -2 0 Di"]


async def test_text_that_is_not_unicode_is_asked_about(pub):
    mod = pub.moderator()
    question = await upload(mod, "Home,Away,Score\nŁukasz,Di,3-1".encode("cp1250"))
    assert "not Unicode" in question.text
    assert "£ukasz (Western)" in question.buttons
    assert "Łukasz 3, Di 1" in (await mod.press(question, "Łukasz (Central European)")).text


async def test_a_name_means_whom_it_would_if_typed(pub):
    mod, sams = pub.moderator(), [pub.person("Sam"), pub.person("Sam")]
    await enter(mod, "Bo, Di", "3-0")
    await enter(mod, f"{pub.bo.mention}, {sams[0].mention}", "3-0")
    await enter(mod, f"{sams[1].mention}, Di", "3-0")
    question = await upload(mod, "Home,Away,Score\nBo,Sam,3-2")
    assert "Several members are called Sam" in question.text
    await mod.press(await mod.press(question, "Sam (2)"), "Import")
    seated = "SELECT kind, user_id FROM dart_seats JOIN dart_players ON id = player_id"
    assert pub.query(f"{seated} WHERE match_id = 4") == [("guest", None), ("member", sams[1].id)]


async def test_the_table_opens_beside_take_back(pub):
    mod = pub.moderator()
    done = await bring_in(mod, AUTUMN)
    assert len((await mod.press(done, "Table")).table) == 4
    assert "Take back import" in done.buttons


async def test_awkward_names_stay_text_and_many_similar_ones_fit(pub):
    mod, link = pub.moderator(), "[a](http://e.x)"
    rows = "".join(f"{'_' * 30}{a}x,{'_' * 30}{a}y,3-1\n" for a in "abcdefghijklmnopqrstuvwx")
    preview = await upload(mod, f"Home,Away,Score,{link}\n{link},Di,3-1,x\n{rows}")
    assert "Import 25 results?" in preview.text
    assert preview.text.count("\\[a](http\\://e.x)") == preview.text.count("e.x") >= 2


async def test_walkovers_winners_with_no_legs_and_figures_come_back_in_the_export(pub):
    mod = pub.moderator()
    await bring_in(
        mod,
        "Date,Home,Away,Score,Winner,180s 1,180s 2\n"
        "14/10/2026,Cy,Di,w/o,Di,,\n15/10/2026,Cy,Ed,,Cy,,\n16/10/2026,Di,Ed,3-1,,2,0\n",
    )
    history = await mod.type("darts history")
    assert list(history.options) == [
        "#3 Di beat Ed 3-1",
        "#2 Cy beat Ed",
        "#1 Di beat Cy by walkover",
    ]
    file = await (await mod.type("darts export")).file()
    rows = list(csv.DictReader(file.decode("utf-8-sig").splitlines()))
    assert [(row["winner"], row["walkover"], row["180s_1"]) for row in rows] == [
        ("side_2", "yes", ""),
        ("side_1", "", ""),
        ("", "", "2"),
    ]
    away = pub.elsewhere(pub.ann, moderator=True)
    await bring_in(away, file)
    assert await (await away.type("darts export")).file() == file


async def test_an_import_fills_a_leagues_fixtures_and_offers_to_enter_its_new_names(pub):
    mod = pub.moderator()
    await mod.press(await mod.type("darts league", name="Div 1", players="Cy, Di"), "Start")
    before = pub.query("SELECT * FROM dart_entrants"), pub.query("SELECT * FROM dart_fixtures")
    file = "Home,Away,Score\nDi,Cy,1-3\nCy,Ed,3-0\nCy,Di,0-3\n"
    where = await upload(mod, file)
    assert {"Div 1", "Friendlies"} <= {*where.buttons}
    assert "fixture" not in (await mod.press(where, "Friendlies")).text
    question = await upload(mod, file, competition="div 1")
    assert "Not in Div 1 yet: Ed." in question.text
    preview = await mod.press(question, "Enter them")
    assert "They fill 2 fixtures of Div 1." in preview.text
    assert "no fixture to fill: row 4." in preview.text
    done = await mod.press(preview, "Import")
    assert (await mod.press(done, "Table")).table[0][-3:] == ["+5", "4", "Cy"]

    corrected = await upload(mod, file.replace("1-3", "2-3"), competition="Div 1")
    again = await mod.press(await mod.press(corrected, "Replace"), "Import")
    assert (await mod.press(done, "Table")).table[0][-3:] == ["+4", "4", "Cy"]
    await mod.press(await mod.press(again, "Take back import"), "Yes, take back")
    assert (await mod.press(done, "Table")).table[0][-3:] == ["+5", "4", "Cy"]
    await mod.press(await mod.press(done, "Take back import"), "Yes, take back")
    assert (
        pub.query("SELECT * FROM dart_entrants"),
        pub.query("SELECT * FROM dart_fixtures"),
    ) == before
    assert pub.query("SELECT name FROM dart_players ORDER BY name") == [("Cy",), ("Di",)]


async def test_an_import_starts_an_empty_league_and_plays_out_a_cup_in_any_order(pub):
    mod, file = pub.moderator(), "Home,Away,Score\nCy,Ed,3-2\nCy,Flo,3-0\nEd,Di,3-1\n"
    card = await mod.type("darts cup", name="Cup", players="Cy, Di, Ed, Flo")
    assert "press Start" in (await upload(mod, file, competition="Cup")).text
    await mod.press(await mod.press(card, "Start"), "As listed")
    preview = await upload(mod, file, competition="Cup")
    assert "They fill 3 fixtures of Cup." in preview.text
    await mod.press(preview, "Import")
    assert pub.query("SELECT round FROM dart_fixtures WHERE match_id = 1") == [(2,)]

    await mod.type("darts league", name="Spring")
    question = await upload(mod, "Home,Away,Score\nGus,Hal,3-1", competition="Spring")
    await mod.press(await mod.press(question, "Enter them"), "Import")
    assert [row[-1] for row in (await mod.type("darts table")).table] == ["Gus", "Hal"]


async def test_the_places_own_league_is_filled_with_no_question(pub):
    mod = pub.moderator()
    await mod.type("darts settings", meetings=1)
    await bring_in(mod, AUTUMN)
    assert pub.query("SELECT count(match_id), count(*) FROM dart_fixtures") == [(3, 6)]


async def test_a_competition_or_the_friendlies_are_exported_alone(pub):
    mod = pub.moderator()
    await mod.press(await mod.type("darts league", name="Div_1", players="Cy, Di"), "Start")
    file = "Date,Home,Away,Score\n2026-10-14,Cy,Di,3-1\n2026-10-15,Cy,Di,0-3"
    await mod.press(await upload(mod, file, competition="Div_1"), "Import")

    async def rows(message):
        return (await message.file()).decode().splitlines()[1:]

    league, friendly = "2026-10-14,Cy,Di,3,1,x01", "2026-10-15,Cy,Di,0,3,x01"
    exported = await mod.type("darts export", competition="div_1")
    assert (exported.text, await rows(exported)) == ("1 result for Div\\_1:", [league])
    assert await rows(await mod.press(await mod.type("darts table"), "CSV")) == [league]
    assert await rows(await mod.type("darts export", competition="friendly")) == [friendly]
    assert await rows(await mod.type("darts export")) == [league, friendly]
    table = ["1,Cy,1,1,0,0,2,2", "2,Di,1,0,0,1,-2,0"]
    assert await rows(await mod.type("darts export", what="table")) == table


async def test_a_remembered_column_that_is_gone_is_asked_for_again(pub):
    mod = pub.moderator()
    form = await mod.press(await upload(mod, "Home,Away,\nCy,Di,3-1"), "Columns")
    await mod.fill(form, side_1=["A"], side_2=["B"], score=["C"])
    assert "Columns" in (await upload(mod, "Home,Away,\nCy,Di,")).buttons


async def test_a_corrected_name_fills_its_own_fixture_and_frees_the_old_one(pub):
    mod = pub.moderator()
    await mod.type("darts settings", meetings=1)
    file = "Date,Home,Away,Score\n2026-10-14,Cy,Di,3-1\n2026-10-15,Cy,Ed,3-2\n"
    await bring_in(mod, file)
    before = await table(pub)
    question = await upload(mod, file.replace("Ed", "Flo"))
    done = await mod.press(await mod.press(question, "Replace"), "Import")
    played = {row[-1]: row[0] for row in (await mod.press(done, "Table")).table}
    assert played == {"Cy": "2", "Di": "1", "Flo": "1", "Ed": "0"}
    await mod.press(await mod.press(done, "Take back import"), "Yes, take back")
    assert await table(pub) == before
    assert pub.query("SELECT match_id FROM dart_fixtures WHERE match_id ORDER BY 1") == [(1,), (2,)]


async def test_the_export_of_an_empty_season_leads_to_the_closed_ones_table(pub):
    mod = pub.moderator()
    await bring_in(mod, AUTUMN)
    await close_season(mod)
    closed = await mod.pick(await mod.type("darts export", what="table"), "Season 1")
    assert (await closed.file()).decode().splitlines()[1] == "1,Åse,2,2,0,0,5,4"


async def test_an_organiser_imports_only_the_fixtures_of_their_own_competition(pub):
    ann, file = pub.ann, "Date,Home,Away,Score\n2026-10-14,Cy,Di,3-1\n2026-10-15,Cy,Di,0-3\n"
    await ann.press(await ann.type("darts league", name="Div 1", players="Cy, Di, Ed"), "Start")
    for person, options in (
        (ann, {}),
        (ann, {"competition": "friendly"}),
        (pub.bo, {"competition": "Div 1"}),
    ):
        assert "or the organiser" in (await upload(person, file, **options)).text
    preview = await upload(ann, file, competition="div 1")
    assert "Skipped 1 row with no fixture to fill: row 3." in preview.text
    asked = await upload(ann, f"{file},Cy + Flo,Di + Ed,3-0\n,Flo,Cy,3-0", competition="Div 1")
    assert "1 new name: Flo." in (await ann.press(asked, "Enter them")).text
    done = await ann.press(preview, "Import")
    assert (done.text, list(done.buttons)) == ("Imported 1 result.", ["Table"])

    grown = file.replace("3-1", "1-3") + "2026-10-16,Ed,Di,3-2\n"
    preview = await upload(ann, grown, competition="Div 1")
    assert "only a moderator can import, as a correction: row 2." in preview.text
    await ann.press(preview, "Import")
    assert pub.query("SELECT legs FROM dart_sides") == [(3,), (1,), (3,), (2,)]
    assert pub.query("SELECT count(match_id) FROM dart_fixtures") == [(2,)]
