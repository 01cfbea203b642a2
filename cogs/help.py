"""/help, drawn from the command tree so that it cannot drift."""

from typing import Any

from discord import app_commands
from discord.ext import commands

from bot.client import Interaction, Pubnight
from bot.interactions import replies
from bot.interactions.actions import Action
from bot.interactions.router import Outdated, handles
from bot.ui.markdown import escape, small, stack
from bot.ui.screens import Button, Screen, in_rows

Command = app_commands.Command[Any, ..., Any]


class Topic(Action, route="help:1:topic"):
    command: str = ""
    """Empty for the overview."""


class Help(commands.Cog):
    @app_commands.command()
    async def help(self, interaction: Interaction) -> None:
        """What Pubnight can do"""
        await replies.send(interaction, _overview(interaction))

    @handles(Topic)
    async def topic(self, interaction: Interaction, topic: Topic) -> None:
        screen = _page(interaction, topic.command) if topic.command else _overview(interaction)
        await replies.update(interaction, screen)


def _topics(interaction: Interaction) -> dict[str, Command | app_commands.Group]:
    found = interaction.client.tree.walk_commands()
    return {each.name: each for each in found if not each.parent and each.name != "help"}


def _overview(interaction: Interaction) -> Screen:
    topics = _topics(interaction)
    lines = (f"**/{name}** {command.description}" for name, command in topics.items())
    buttons = [Button(f"/{name}", Topic(command=name)) for name in topics]
    return Screen(stack("### Pubnight", *lines), in_rows(buttons, 3), private=True)


def _page(interaction: Interaction, name: str) -> Screen:
    topic = _topics(interaction).get(name)
    if topic is None:
        raise Outdated
    members = topic.walk_commands() if isinstance(topic, app_commands.Group) else [topic]
    text = "\n\n".join(_entry(each) for each in members if isinstance(each, app_commands.Command))
    return Screen(text, [[Button("Back", Topic())]], private=True)


def _entry(command: Command) -> str:
    name = f"/{command.qualified_name}"
    examples = (f"`{name} {options}`" for options in command.extras.get("examples", ()))
    return stack(f"**{name}** {command.description}", *map(_option, command.parameters), *examples)


def _option(option: app_commands.Parameter) -> str:
    notes = ["needed"] * option.required + [choice.name for choice in option.choices]
    aside = f" ({', '.join(notes)})" if notes else ""
    return small(f"**{escape(option.display_name)}**{aside}: {escape(option.description)}")


async def setup(bot: Pubnight) -> None:
    await bot.add_cog(Help())
