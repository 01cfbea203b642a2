"""/darts night, and the handlers of its buttons."""

import asyncio

from discord import app_commands
from discord.ext import commands

from bot.client import Interaction, Pubnight
from bot.interactions import context, pending
from bot.interactions.router import Outdated, handles
from bot.ui.screens import typed_text
from cogs.darts.group import darts
from cogs.darts.match import occasions
from cogs.darts.match.flow import MatchFlow
from cogs.darts.night import actions, occasion
from cogs.darts.night.feature import FEATURE
from cogs.darts.night.flow import REQUEST_KIND, NightFlow, Waiting
from cogs.darts.records import suggestions
from core.darts import lineup
from core.darts.format import Game
from core.darts.night import organiser
from core.darts.night.organiser import Changed, Command, Names, Outcome
from core.darts.night.settings import Style
from core.darts.scoring import scorer


@darts.command(
    extras={
        "examples": [
            "",
            "players:Cy, Di, Ed format:knockout legs:2",
            "format:round-robin boards:2 points:301 rounds:15",
            "game:cricket",
            "handicap:True",
        ]
    }
)
@app_commands.rename(style="format")
@app_commands.describe(
    players="Names or mentions, with commas between; others can join later",
    style="Winner stays on, if left out",
    boards="1 to 4 matches side by side",
    game="x01 (501 and the like), if left out",
    points="2 to 1001; 501 if left out",
    legs="Each match is first to this many legs",
    rounds="After this many rounds the bull decides a leg. Shanghai: how many numbers",
    handicap="Pick starts that make each leg even",
)
async def night(
    interaction: Interaction,
    players: str | None = None,
    style: Style | None = None,
    boards: int | None = None,
    game: Game | None = None,
    points: int | None = None,
    legs: int | None = None,
    rounds: int | None = None,
    handicap: bool | None = None,
) -> None:
    """Run the whole evening from one card"""
    options = {
        "style": style,
        "boards": boards,
        "game": game,
        "points": points,
        "legs": legs,
        "rounds": rounds,
        "handicap": handicap,
    }
    given = {option: value for option, value in options.items() if value is not None}
    names = await _names(interaction, players) if players else None
    await NightFlow(interaction).run(organiser.Open(given, names))


night.autocomplete("players")(suggestions.lineups)


class NightButtons(commands.Cog):
    @handles(actions.Look)
    async def look(self, interaction: Interaction, press: actions.Look) -> None:
        await NightFlow(interaction, press.night, press.origin, press.view).run(organiser.Look())

    @handles(actions.Join)
    async def join(self, interaction: Interaction, press: actions.Join) -> None:
        await _run(interaction, press, organiser.Join(press.as_guest))

    @handles(actions.TypedGuests)
    async def add_guests(self, interaction: Interaction, form: actions.TypedGuests) -> None:
        names = await _names(interaction, typed_text(interaction))
        await _run(interaction, form, organiser.Add(names))

    @handles(actions.Answer)
    async def answer(self, interaction: Interaction, press: actions.Answer) -> None:
        stored = await pending.recall(interaction, REQUEST_KIND, press.request)
        waiting = Waiting.model_validate_json(stored.body)
        if stored.user_id != interaction.user.id or press.option >= len(waiting.commands):
            raise Outdated
        await NightFlow(interaction, waiting.night, "question").run(waiting.commands[press.option])

    @handles(actions.Invite)
    async def invite(self, interaction: Interaction, press: actions.Invite) -> None:
        await _run(interaction, press, organiser.Invite(press.player))

    @handles(actions.Mark)
    async def mark(self, interaction: Interaction, press: actions.Mark) -> None:
        await _run(interaction, press, organiser.Mark(press.presence, press.player))

    @handles(actions.Lock)
    async def lock(self, interaction: Interaction, press: actions.Lock) -> None:
        await _run(interaction, press, organiser.Lock(press.locked))

    @handles(actions.Start)
    async def start(self, interaction: Interaction, press: actions.Start) -> None:
        await _start(interaction, press)

    @handles(actions.Call)
    async def call(self, interaction: Interaction, press: actions.Call) -> None:
        await _run(interaction, press, press.call)

    @handles(actions.Rate)
    async def rate(self, interaction: Interaction, press: actions.Rate) -> None:
        rated = await _run(interaction, press, organiser.Rate(press.player, press.average))
        if not isinstance(rated, Changed):
            return
        if not press.board:
            await _start(interaction, press)
        else:
            await _run(interaction, press, press.call)

    @handles(actions.Watch)
    async def watch(self, interaction: Interaction, press: actions.Watch) -> None:
        await MatchFlow(interaction).run(scorer.Request(scorer.Post(), press.match))

    @handles(actions.End)
    async def end(self, interaction: Interaction, press: actions.End) -> None:
        await _run(interaction, press, organiser.End(sure=press.origin == "question"))


async def _run(interaction: Interaction, press: actions.OnNight, command: Command) -> Outcome:
    return await NightFlow(interaction, press.night, press.origin).run(command)


async def _start(interaction: Interaction, press: actions.OnNight) -> None:
    """Start the night, and put a match on every board."""
    if isinstance(started := await _run(interaction, press, organiser.Start()), Changed):
        for call in organiser.calls(started.night):
            await _run(interaction, press, call)


async def _names(interaction: Interaction, text: str) -> Names:
    user_ids = list(lineup.mentions(text))
    found = await asyncio.gather(*(context.display_name(interaction, id_) for id_ in user_ids))
    return Names(text, dict(zip(user_ids, found, strict=True)))


async def setup(bot: Pubnight) -> None:
    bot.register(FEATURE)
    occasions.FINDERS["night"] = occasion.find
    await bot.add_cog(NightButtons())
