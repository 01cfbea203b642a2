"""The asker's own play in every place: `/darts stats` in a DM, and the button My doubles."""

import asyncio
from dataclasses import replace

from discord import ButtonStyle
from discord.ext import commands

from bot.client import Interaction
from bot.db.database import Row
from bot.interactions import context, replies
from bot.interactions.router import handles
from bot.ui.actions import Action
from bot.ui.markdown import code_block, escape, small, stack
from bot.ui.screens import Attachment, Button, Screen
from cogs.darts.games.drill121 import MyDoubles
from cogs.darts.match.actions import Practise
from cogs.darts.people import levels
from cogs.darts.people.players import PLAYERS_OF_USER
from cogs.darts.records.actions import Stats
from cogs.darts.store import finishing
from core.darts.checkout.question import parse_double
from core.darts.games import GAMES
from core.darts.people.roster import member
from core.darts.records import doubles, progress, render
from core.darts.records.periods import Period, Span
from core.darts.records.stats import Totals

TITLES = {"tonight": "tonight", "season": "this season", "all": "all time"}

# The 0 stands for the player's id, which differs from place to place.
_LEGS = f"""
    SELECT game, first_at, last_at, NOT EXISTS (
        SELECT 1 FROM dart_seasons WHERE place_id = leg.place_id AND started_at > leg.last_at
    ), 0, {", ".join(Totals._fields[1:])}
    FROM dart_stints AS leg WHERE player_id IN ({PLAYERS_OF_USER}) ORDER BY last_at
"""
_ANY_GUEST = "SELECT 1 FROM dart_players WHERE place_id = ? AND kind = 'guest' LIMIT 1"


class MakeFavourite(Action, route="darts:2:favourite"):
    double: str
    period: Period | None = None
    """That of the statistics to draw again, or None for the doubles alone."""


class ProgressButtons(commands.Cog):
    @handles(MakeFavourite)
    async def make_favourite(self, interaction: Interaction, press: MakeFavourite) -> None:
        database, place_id = interaction.client.database, context.place_id(interaction)
        asker = member(context.actor(interaction))
        profile = (await levels.load(database, place_id, [asker])).stated(asker)
        chosen = replace(profile, double=parse_double(press.double))
        await levels.set_profile(database, place_id, asker, chosen)
        if press.period:
            await show(interaction, press.period)
        else:
            await replies.update(interaction, await _doubles_screen(interaction))

    @handles(MyDoubles)
    async def my_doubles(self, interaction: Interaction, _: MyDoubles) -> None:
        replies.expect_private(interaction)
        await replies.send(interaction, await _doubles_screen(interaction))


async def show(interaction: Interaction, period: Period) -> None:
    bot = interaction.client
    own_doubles, buttons = await _doubles(interaction, period)
    async with bot.reports.turn(interaction.user.id):
        rows = await bot.database.report(_LEGS, {"user": interaction.user.id})
        lines, png = await asyncio.to_thread(_summary, rows, period, bot.now())
    buttons.append(Button("Practise 121", Practise(game="121")))
    if await bot.database.read(_ANY_GUEST, [context.place_id(interaction)]):
        buttons.append(Button("Players in this chat", Stats(period=period)))
    text = stack(
        f"### Your darts · {TITLES[period]}",
        stack(*map(escape, lines)) or "No darts thrown yet.",
        "Doubles, over all time:" if own_doubles and period != "all" else None,
        own_doubles,
    )
    picture = Attachment("average.png", png, "Your three-dart average over time.") if png else None
    await replies.show(interaction, Screen(text, [buttons], picture))


def _summary(rows: list[Row], period: Period, now: float) -> tuple[list[str], bytes | None]:
    every_leg = [progress.OwnLeg._make((*row[:4], Totals._make(row[4:]))) for row in rows]
    legs = progress.within(every_leg, period, now)
    return progress.summary(legs), progress.trend_chart(legs)


async def _doubles_screen(interaction: Interaction) -> Screen:
    text, buttons = await _doubles(interaction, None)
    text = stack("### Your doubles", text or "You have thrown no darts at a double yet.")
    return Screen(text, [buttons], private=True)


async def _doubles(interaction: Interaction, period: Period | None) -> tuple[str, list[Button]]:
    """Return markdown for the asker's hit rates, and any button that makes the best a favourite."""
    bot, asker = interaction.client, member(context.actor(interaction))
    async with bot.reports.turn(interaction.user.id):
        own = await bot.database.report(PLAYERS_OF_USER, {"user": asker.user_id})
        visits = await finishing.visits(bot.database, [row[0] for row in own], GAMES, Span("all"))
        rates = await asyncio.to_thread(doubles.hit_rates, visits)
        overall = await asyncio.to_thread(doubles.overall_rate, visits)
    stored = await levels.load(bot.database, context.place_id(interaction), [asker])
    best, verdict, buttons = doubles.best_double(rates), None, []
    if best and best == stored.stated(asker).double:
        verdict = f"**{best} is your best double**, and advice steers to it."
    elif best:
        verdict = f"**{best} is clearly your best double.**"
        choose = MakeFavourite(double=str(best), period=period)
        buttons.append(Button(f"Make {best} my favourite", choose, ButtonStyle.primary))
    table, few = progress.doubles_table(rates), progress.few_darts_line(rates)
    hint = "To see each double, tap the beds of finishes and misses alike."
    text = stack(
        verdict,
        render.hit_rate(overall),
        table and code_block(table),
        few and small(few),
        small(hint) if visits and not rates else None,
    )
    return text, buttons
