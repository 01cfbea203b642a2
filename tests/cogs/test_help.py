import re
from contextlib import closing
from pathlib import Path
from sqlite3 import connect

import pytest
from discord import app_commands

from bot.demo import open_demo
from bot.demo.pasted import read_command
from cogs.help import topics
from core.errors import InputError
from tests.support.messages import text_of

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
PHONE_SCREEN = 750
"""Characters, which is about twenty lines at phone width."""


def commands_of(pub):
    found = pub.env.bot.tree.walk_commands()
    return [command for command in found if isinstance(command, app_commands.Command)]


def examples_in(text):
    return set(re.findall(r"`(/(?!var|opt|etc|api|tally)[a-z][^`]*)`", text))


async def test_every_command_and_option_is_two_presses_away(pub):
    reply, seen = await pub.ann.type("help"), {"/help"}
    assert reply.private
    commands = {f"/{command.qualified_name}": command for command in commands_of(pub)}
    for wish in [label for label in reply.buttons if label != "Privacy policy"]:
        await pub.ann.press(reply, wish)
        assert len(reply.text) <= PHONE_SCREEN, wish
        for name in reply.options:
            await pub.ann.pick(reply, name)
            assert f"{name}**" in reply.text
            shown = reply.text.replace("\\", "")
            assert all(option.display_name in shown for option in commands[name].parameters)
            seen.add(name)
            await pub.ann.press(reply, "Back")
            assert wish in reply.text
        await pub.ann.press(reply, "Back")
    assert seen == set(commands)


async def test_every_button_that_the_help_names_is_in_a_game(pub):
    sources = (file for file in ROOT.glob("cogs/**/*.py") if file.stem != "topics")
    code = "".join(file.read_text("utf-8") for file in sources)
    text = "\n".join(topic.text for topic in topics(pub.env.bot.tree))
    labels = re.findall(r"\*\*(\w[^*]*)\*\*", text)
    assert labels
    assert [label for label in labels if f'"{label}' not in code] == []


async def try_example(pub, example):
    """Types `/command option:value` on a fresh board or in a match, as the command needs."""
    tree = pub.env.bot.tree
    if example[1:] in {command.qualified_name for command in tree.walk_commands()}:
        return  # it is only named
    name, options = read_command(tree, example)
    player = pub.elsewhere(pub.person("Cy"), moderator=True)
    if name.startswith("fifteen"):
        await player.type("fifteen new", board="1 2 3/4 5 6/7 0 8")
        await player.type("fifteen move", moves="u r d" if name == "fifteen move" else "u")
    elif name.startswith("darts") and name not in ("darts start", "darts night"):
        await player.type("darts start", players="Cy, Di")
        await player.type("darts score", visit="60")
    await player.type(name, **options)
    assert not pub.env.errors, example


def help_examples(tree):
    examples = {
        f"/{command.qualified_name} {options}"
        for command in tree.walk_commands()
        for options in command.extras.get("examples", ())
    }
    assert examples
    return sorted(examples.union(*(examples_in(topic.text) for topic in topics(tree))))


async def test_every_example_in_the_help_works(pub):
    for example in help_examples(pub.env.bot.tree):
        await try_example(pub, example)


async def test_every_example_in_the_help_runs_when_pasted_into_the_demo_as_it_opens():
    async with open_demo() as preview:
        bot, [ann, *_] = preview.env.bot, preview.viewers
        names = {f"/{command.qualified_name}" for command in bot.tree.walk_commands()}
        refused = {}
        with closing(connect(bot.database.path)) as live, closing(connect(":memory:")) as opening:
            live.backup(opening)
            for example in sorted(set(help_examples(bot.tree)) - names):
                errors = len(preview.env.errors)
                reply = await ann.send(preview.channel, example)
                if len(preview.env.errors) > errors or not reply.components:
                    refused[example] = text_of(reply.components) or reply.content
                opening.backup(live)
    assert refused == {}


async def test_every_example_in_the_manual_works_and_no_command_is_left_out(pub):
    examples = examples_in("\n".join(page.read_text("utf-8") for page in PAGES))
    for command in commands_of(pub):
        assert any(example.startswith(f"/{command.qualified_name}") for example in examples)
    for example in sorted(examples):
        await try_example(pub, example)


@pytest.mark.parametrize(
    ("line", "read"),
    [
        ("`/checkout  121 darts: 2`", ("checkout", {"darts": 2, "score": 121})),
        (
            "/beads counts:red: 4, blue: 3 ring:true",
            ("beads", {"counts": "red: 4, blue: 3", "ring": True}),
        ),
        ("/darts undo", ("darts undo", {})),
        (
            "/checkout score:121 average:45,5 out:Master",
            ("checkout", {"score": 121, "average": 45.5, "out": "master"}),
        ),
        ("/fifteen play together:yes", ("fifteen play", {"together": True})),
    ],
)
async def test_a_pasted_command_is_read_as_discord_reads_it(pub, line, read):
    assert read_command(pub.env.bot.tree, line) == read


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("/dart", "not a command"),
        ("/checkout", "needs score"),
        ("/checkout score:lots", "not a value for score"),
        ("/checkout score:40 out:triple", "not a value for out"),
        ("/darts undo twice", "not an option"),
    ],
)
async def test_a_pasted_mistake_is_named(pub, line, cause):
    with pytest.raises(InputError, match=cause):
        read_command(pub.env.bot.tree, line)
