"""`/darts stats` in a DM with the bot: the asker's own play in every place, and their doubles."""

import asyncio
import json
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
from cogs.darts.match.actions import Practise
from cogs.darts.people import levels
from cogs.darts.people.players import PLAYERS_OF_USER
from cogs.darts.records.actions import Stats
from core.darts.board import Bed
from core.darts.checkout.question import parse_double
from core.darts.games import GAMES
from core.darts.games.x01 import CountdownRules
from core.darts.people.roster import member
from core.darts.records import doubles, progress
from core.darts.records.periods import Period
from core.darts.records.stats import Totals

TITLES = {"tonight": "tonight", "season": "this season", "all": "all time"}

_GAMES = json.dumps([key for key, rules in GAMES.items() if issubclass(rules, CountdownRules)])
# The 0 stands for the player's id, which differs from place to place.
_LEGS = f"""
    SELECT game, first_at, last_at, NOT EXISTS (
        SELECT 1 FROM dart_seasons WHERE place_id = leg.place_id AND started_at > leg.last_at
    ), 0, {", ".join(Totals._fields[1:])}
    FROM dart_stints AS leg WHERE player_id IN ({PLAYERS_OF_USER}) ORDER BY last_at
"""
# As in `stats`, a total counts only in a leg where a finish had its darts recorded before it.
_ATTEMPTS = f"""
    SELECT remaining, beds, points, darts, bust, count(*) FROM (
        SELECT remaining, visit.beds, visit.points, darts, bust, max(visit.beds != '') OVER (
            PARTITION BY match_id, leg, player_id ORDER BY number
        ) AS recorded
        FROM dart_visits AS visit
        JOIN dart_matches ON id = match_id JOIN dart_sides USING (match_id, side)
        WHERE player_id IN ({PLAYERS_OF_USER}) AND scoring = 0 AND NOT void
            AND game IN (SELECT value FROM json_each(:games)) AND out_rule = 'double'
            AND (in_rule = 'straight' OR remaining != start)
    )
    WHERE recorded GROUP BY remaining, beds, points, darts, bust
"""
_ANY_GUEST = "SELECT 1 FROM dart_players WHERE place_id = ? AND kind = 'guest' LIMIT 1"


class MakeFavourite(Action, route="darts:1:favourite"):
    double: str
    period: Period = "all"


class ProgressButtons(commands.Cog):
    @handles(MakeFavourite)
    async def make_favourite(self, interaction: Interaction, press: MakeFavourite) -> None:
        database, place_id = interaction.client.database, context.place_id(interaction)
        asker = member(context.actor(interaction))
        profile = (await levels.load(database, place_id, [asker])).stated(asker)
        chosen = replace(profile, double=parse_double(press.double))
        await levels.set_profile(database, place_id, asker, chosen)
        await show(interaction, press.period)


async def show(interaction: Interaction, period: Period) -> None:
    bot, place_id = interaction.client, context.place_id(interaction)
    asker = member(context.actor(interaction))
    async with bot.reports.turn(interaction.user.id):
        legs = await bot.database.report(_LEGS, {"user": asker.user_id})
        visits = await bot.database.report(_ATTEMPTS, {"user": asker.user_id, "games": _GAMES})
        favourite = (await levels.load(bot.database, place_id, [asker])).stated(asker).double
        has_guests = bool(await bot.database.read(_ANY_GUEST, [place_id]))
        screen = await asyncio.to_thread(
            _screen, legs, visits, favourite, period, bot.now(), has_guests=has_guests
        )
    await replies.show(interaction, screen)


def _screen(
    leg_rows: list[Row],
    visit_rows: list[Row],
    favourite: Bed | None,
    period: Period,
    now: float,
    *,
    has_guests: bool,
) -> Screen:
    every_leg = [progress.OwnLeg._make((*row[:4], Totals._make(row[4:]))) for row in leg_rows]
    legs = progress.within(every_leg, period, now)
    rates = doubles.hit_rates((doubles.Attempt(*visit), times) for *visit, times in visit_rows)
    best, verdict, buttons = doubles.best_double(rates), None, []
    if best and best == favourite:
        verdict = f"**{best} is your best double**, and advice steers to it."
    elif best:
        verdict = f"**{best} is clearly your best double.**"
        choose = MakeFavourite(double=str(best), period=period)
        buttons.append(Button(f"Make {best} my favourite", choose, ButtonStyle.primary))
    buttons.append(Button("Practise 121", Practise(game="121")))
    if has_guests:
        buttons.append(Button("Players in this chat", Stats(period=period)))
    table, few = progress.doubles_table(rates), progress.few_darts_line(rates)
    text = stack(
        f"### Your darts · {TITLES[period]}",
        stack(*map(escape, progress.summary(legs))) or "No darts thrown yet.",
        verdict,
        "Doubles, over all time:" if rates and period != "all" else None,
        table and code_block(table),
        few and small(few),
        small("Enter finishes dart by dart to see your doubles.") if legs and not rates else None,
    )
    png = progress.trend_chart(legs)
    picture = Attachment("average.png", png, "Your three-dart average over time.") if png else None
    return Screen(text, [buttons], picture)
