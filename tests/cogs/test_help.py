import re
from pathlib import Path

from discord import app_commands


def commands_of(pub):
    found = pub.env.bot.tree.walk_commands()
    return [command for command in found if isinstance(command, app_commands.Command)]


async def test_every_command_and_option_is_one_press_away(pub):
    reply = await pub.ann.type("help")
    assert reply.private
    assert len(reply.text.splitlines()) <= 8
    for command in commands_of(pub):
        if command.name != "help":
            await pub.ann.press(reply, f"/{command.qualified_name.split()[0]}")
            assert f"/{command.qualified_name}**" in reply.text
            assert all(
                option.display_name in reply.text.replace("\\", "") for option in command.parameters
            )
            await pub.ann.press(reply, "Back")


async def try_example(pub, example):
    """Types `/command option:value` on a fresh board or in a match, as the command needs."""
    name, rest = re.fullmatch(r"/([a-z ]+?)((?: \w+:.*)?)", example).groups()
    [command] = (command for command in commands_of(pub) if command.qualified_name == name)
    convert = {"string": str, "integer": int, "number": float, "boolean": lambda v: v == "True"}
    types = {option.display_name: convert[option.type.name] for option in command.parameters}
    options = {key: types[key](value) for key, value in re.findall(r"(\w+):(.*?)(?= \w+:|$)", rest)}
    if not options and any(option.required for option in command.parameters):
        return  # it is only named

    player = pub.person("Cy").at(pub.guild.create_text_channel("room"))
    await player.type("fifteen new", board="1 2 3/4 5 6/7 0 8")
    await player.type("fifteen move", moves="u r d" if name == "fifteen move" else "u")
    await player.type("darts start", players="Cy, Di")
    await player.type("darts score", visit="60")
    await player.type(name, **options)
    assert not pub.env.errors, example


async def test_every_example_in_the_help_works(pub):
    examples = [
        f"/{command.qualified_name} {options}"
        for command in commands_of(pub)
        for options in command.extras.get("examples", ())
    ]
    assert examples
    for example in examples:
        await try_example(pub, example)


async def test_every_example_in_the_manual_works_and_no_command_is_left_out(pub):
    manual = (Path(__file__).parents[2] / "docs" / "commands.md").read_text("utf-8")
    examples = set(re.findall(r"`(/[^`]+)`", manual))
    for command in commands_of(pub):
        assert any(example.startswith(f"/{command.qualified_name}") for example in examples)
    for example in sorted(examples):
        await try_example(pub, example)
