"""The game that docs/architecture.md adds, dropped in beside the others."""

import json
import shutil
from pathlib import Path

import cogs
import migrations

NEW_GAME = Path(__file__).parents[1] / "support" / "new_game"


async def test_a_package_and_a_migration_are_all_that_a_game_needs(pub, tmp_path, monkeypatch):
    folder = shutil.copytree(migrations.__path__[0], tmp_path / "migrations")
    shutil.copy(NEW_GAME / "9999_tally.sql", folder)
    monkeypatch.setattr(migrations.__spec__.loader, "path", str(folder / "__init__.py"))
    monkeypatch.setattr(cogs, "__path__", [*cogs.__path__, str(NEW_GAME)])
    await pub.restart()

    tally = await pub.ann.press(await pub.ann.type("tally"), "Add")
    await pub.restart()
    assert (await pub.ann.press(tally, "Add")).text == "### 2"

    topic = await pub.ann.press(await pub.ann.type("help"), "Keep a count")
    assert "/tally" in topic.text
    export = json.loads(await (await pub.ann.type("mydata export")).file())
    assert export["tallies"] == [{"user_id": str(pub.ann.id), "tally": 2}]
    await pub.ann.press(await pub.ann.type("mydata delete"), "Yes, delete")
    assert pub.query("SELECT * FROM tallies") == []


async def test_every_extension_reloads_and_its_buttons_go_on_working(pub):
    bot = pub.env.bot
    board = await pub.ann.type("darts start", players="Ann, Bo")
    puzzle = await pub.ann.type("fifteen new", board="1 2 3/4 5 6/0 7 8")
    routes, commands = set(bot.router.routes), {c.qualified_name for c in bot.tree.walk_commands()}
    for name in list(bot.extensions):
        await bot.reload_extension(name)
    assert set(bot.router.routes) == routes
    assert {command.qualified_name for command in bot.tree.walk_commands()} == commands
    assert "Bo to throw" in (await pub.ann.press(board, 60)).text
    assert "Ann to throw" in (await pub.ann.type("darts score", visit="26")).text
    assert "1 move" in (await pub.ann.press(puzzle, 7)).text
