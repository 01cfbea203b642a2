import re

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


async def test_every_example_works(pub):
    convert = {"string": str, "integer": int, "number": float, "boolean": lambda v: v == "True"}
    await pub.ann.type("fifteen play")
    for command in commands_of(pub):
        types = {option.display_name: option.type.name for option in command.parameters}
        for example in command.extras.get("examples", ()):
            if command.name == "move":
                await pub.ann.type("fifteen new")
            pairs = re.findall(r"(\w+):(.*?)(?= \w+:|$)", example)
            options = {name: convert[types[name]](value) for name, value in pairs}
            reply = await pub.ann.type(command.qualified_name, **options)
            assert "Example:" not in reply.text, example
