import re

from discord import app_commands
from discord.ext import tasks

RULES = "double|master|straight"
RELEASED = {
    "beads": "counts window:integer ring:boolean length:integer",
    "checkout": f"*score:integer darts:integer out={RULES} double average:number"
    " opponent:integer opponent_average:number",
    "darts start": f"*players points:integer legs:integer sets:integer out={RULES} in={RULES}"
    " game=x01|cricket|cut-throat|killer|shanghai|clock beds=any|doubles"
    " best_of:integer rounds:integer handicap:boolean",
    "darts score": "*visit",
    "darts undo": "",
    "darts show": "",
    "darts end": "",
    "darts night": "players format=winner-stays|knockout|round-robin boards:integer"
    " game=x01|cricket|cut-throat|killer|shanghai|clock points:integer"
    " legs:integer rounds:integer handicap:boolean",
    "darts stats": "player period=tonight|season|all",
    "darts table": "period=tonight|season|all",
    "darts history": "player",
    "darts players": "",
    "darts profile": "average:number double guest",
    "fifteen play": "together:boolean",
    "fifteen new": "size:integer in_place:integer board together:boolean moves:integer"
    " relay:boolean",
    "fifteen move": "*moves",
    "fifteen undo": "",
    "fifteen hint": "",
    "fifteen solve": "board",
    "fifteen review": "board moves",
    "fifteen export": "",
    "fifteen daily": "",
    "fifteen leaderboard": "kind=daily|yesterday|week|shuffles|together",
    "fifteen stats": "player",
    "fifteen settings": "letters=gap|tile",
    "help": "",
    "mydata export": "",
    "mydata delete": "",
    "skijump": "*distance *k_point meter_value judges wind gate",
}
"""A star marks an option that was needed. One with no type is a string."""


async def test_commands_fit_discords_limits_and_install_anywhere(pub):
    tree = pub.env.bot.tree
    assert pub.env.bot.intents.value == 1
    for command in tree.get_commands():
        payload = command.to_dict(tree)
        assert (payload["contexts"], payload["integration_types"]) == ([0, 1, 2], [0, 1])
    for command in tree.walk_commands():
        options = command.parameters if isinstance(command, app_commands.Command) else []
        # discord.py fills in an ellipsis for a missing description, and cuts a long one short.
        assert not any(each.description.endswith(("…", "...")) for each in (command, *options))


async def test_every_released_command_keeps_its_options(pub):
    commands = {each.qualified_name: each for each in pub.env.bot.tree.walk_commands()}
    for name, options in RELEASED.items():
        check_options(commands[name], options)


def check_options(command, options):
    present = {option.display_name: option for option in command.parameters}
    for written in options.split():
        option_name, kind, choices = re.fullmatch(r"\*?(\w+):?(\w*)=?(.*)", written).groups()
        option = present.pop(option_name)
        assert option.type.name == (kind or "string")
        assert written.startswith("*") or not option.required
        assert {*filter(None, choices.split("|"))} <= {choice.value for choice in option.choices}
    assert not any(option.required for option in present.values())


async def test_no_cog_runs_a_timer(pub):
    """The demo would stand still whenever one was nearly due, since simcord waits for it."""
    members = [member for cog in pub.env.bot.cogs.values() for member in vars(type(cog)).values()]
    assert members
    assert not any(isinstance(member, tasks.Loop) for member in members)
