"""/help: each game's topics, and a page for each command, made from its own descriptions."""

from operator import attrgetter
from typing import Any

from discord import app_commands
from discord.ext import commands

from bot import privacy
from bot.client import Interaction, Pubnight
from bot.interactions import replies
from bot.interactions.router import handles
from bot.ui.actions import Action
from bot.ui.markdown import escape, small, stack
from bot.ui.screens import Button, Menu, Row, Screen, in_rows
from bot.ui.topics import Topic
from core.errors import Outdated

Command = app_commands.Command[Any, ..., Any]
Tree = app_commands.CommandTree[Any]


class ShowTopic(Action, route="help:1:wish"):
    wish: str


class ShowCommand(Action, route="help:1:topic"):
    command: str = ""
    """Empty for the overview."""
    back_to: str = ""


class Help(commands.Cog):
    @app_commands.command()
    async def help(self, interaction: Interaction) -> None:
        """What Pubnight can do"""
        await replies.send(interaction, _overview(interaction.client.tree))

    @handles(ShowTopic)
    async def topic(self, interaction: Interaction, press: ShowTopic) -> None:
        found = (topic for topic in topics(interaction.client.tree) if topic.wish == press.wish)
        if (topic := next(found, None)) is None:
            raise Outdated
        await replies.update(interaction, _topic_page(topic))

    @handles(ShowCommand)
    async def command(self, interaction: Interaction, press: ShowCommand) -> None:
        tree = interaction.client.tree
        screen = _command_page(tree, press) if press.command else _overview(tree)
        await replies.update(interaction, screen)


def topics(tree: Tree) -> list[Topic]:
    """Return the topics in the commands' `extras`, plus one for any commands that they omit."""
    roots = [each for each in tree.walk_commands() if not each.parent and each.name != "help"]
    found: list[Topic] = [topic for root in roots for topic in root.extras.get("topics", ())]
    covered = {name for topic in found for name in topic.commands}
    for root in roots:
        if left_out := [each for each in _subcommands(root) if each.qualified_name not in covered]:
            names = [each.qualified_name for each in left_out]
            found.append(Topic(root.description[:80], stack(*map(_summary, left_out)), names, 99))
    return sorted(found, key=attrgetter("order"))


def _overview(tree: Tree) -> Screen:
    buttons = [Button(topic.wish, ShowTopic(wish=topic.wish)) for topic in topics(tree)]
    return Screen(
        "### What do you want to do?", in_rows([*buttons, privacy.BUTTON], 2), private=True
    )


def _topic_page(topic: Topic) -> Screen:
    options = [
        Button(f"/{name}", ShowCommand(command=name, back_to=topic.wish)) for name in topic.commands
    ]
    rows: list[Row] = [Menu("Every option of a command", options), [Button("Back", ShowCommand())]]
    return Screen(stack(f"### {topic.wish}", topic.text), rows, private=True)


def _command_page(tree: Tree, press: ShowCommand) -> Screen:
    found = next((c for c in tree.walk_commands() if c.qualified_name == press.command), None)
    if found is None:
        raise Outdated
    if isinstance(found, app_commands.Group):
        text = stack(*map(_summary, _subcommands(found)))
    else:
        name, examples = found.qualified_name, found.extras.get("examples", ())
        typed = (f"`/{name} {options}".strip() + "`" for options in examples)
        text = stack(_summary(found), *map(_option, found.parameters), *typed)
    back = ShowTopic(wish=press.back_to) if press.back_to else ShowCommand()
    return Screen(text, [[Button("Back", back)]], private=True)


def _subcommands(root: Command | app_commands.Group) -> list[Command]:
    members = root.walk_commands() if isinstance(root, app_commands.Group) else [root]
    return [each for each in members if isinstance(each, app_commands.Command)]


def _summary(command: Command) -> str:
    return f"**/{command.qualified_name}** {command.description}"


def _option(option: app_commands.Parameter) -> str:
    notes = ["needed"] * option.required + [choice.name for choice in option.choices]
    aside = f" ({', '.join(notes)})" if notes else ""
    return small(f"**{escape(option.display_name)}**{aside}: {escape(option.description)}")


async def setup(bot: Pubnight) -> None:
    await bot.add_cog(Help())
