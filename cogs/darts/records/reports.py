"""Statistics for a player or a place, with their chart and their CSV."""

import asyncio
from collections.abc import Mapping, Sequence

from bot.client import Interaction
from bot.interactions import context
from bot.ui.markdown import code_block, escape, small, stack
from bot.ui.paging import paged
from bot.ui.screens import Attachment, Button, Screen
from cogs.darts.match.actions import Period, Stats, StatsCsv
from cogs.darts.records import history, players
from core.darts import render
from core.darts.records import chart, export, stats
from core.darts.replay import Thrown
from core.text import clip

PERIODS: dict[Period, str] = {"tonight": "Tonight", "all": "All time"}


async def find_player(interaction: Interaction, text: str) -> int:
    roster = await players.roster(interaction.client.database, context.place_id(interaction))
    return roster.find(text, context.actor(interaction)).id


async def stats_screen(
    interaction: Interaction, period: Period | None, player: int | None, page: int = 0
) -> Screen:
    """With no period, tonight's if there is a tonight."""
    period, visits, who = await _load(interaction, period, player)
    winners = await history.winners(interaction.client.database, context.place_id(interaction))
    request = Stats(period=period, player=player, page=page)
    return await asyncio.to_thread(_draw, request, visits, winners, who)


async def stats_csv(interaction: Interaction, request: StatsCsv) -> Screen:
    _, visits, who = await _load(interaction, request.period, request.player)
    return await csv_screen(visits, who)


async def csv_screen(visits: Sequence[Thrown], who: Mapping[int, str]) -> Screen:
    file = Attachment("darts.csv", await asyncio.to_thread(export.visits_csv, visits, who))
    return Screen("One row for each visit:", attachment=file, private=True)


async def _load(
    interaction: Interaction, period: Period | None, player: int | None
) -> tuple[Period, Sequence[Thrown], dict[int, str]]:
    bot, place = interaction.client, context.place_id(interaction)
    everything = await history.visits(bot.database, place)
    who = {known.id: known.name for known in await players.in_place(bot.database, place)}
    if period != "all":
        tonight = await asyncio.to_thread(stats.tonight, everything, bot.now())
        tonight = await asyncio.to_thread(stats.thrown_by, player, tonight)
        if tonight or period:
            return "tonight", tonight, who
    return "all", await asyncio.to_thread(stats.thrown_by, player, everything), who


def _draw(
    request: Stats,
    visits: Sequence[Thrown],
    winners: Sequence[tuple[int, int]],
    who: Mapping[int, str],
) -> Screen:
    other: Period = "all" if request.period == "tonight" else "tonight"
    switch = Button(PERIODS[other], Stats(period=other, player=request.player))
    name = escape(who.get(request.player or 0, "Darts"))
    title = f"### {name} · {PERIODS[request.period].lower()}"
    if not visits:
        return Screen(f"{title}\nNo darts thrown yet.", [[switch]])

    tallies = stats.tallies(visits, winners)
    page = paged(
        tallies, len(chart.COLOURS), request.page, lambda n: request.model_copy(update={"page": n})
    )
    ids = [tally.player_id for tally in page.items]
    if request.player:
        figures, key = render.tally_card(tallies[0]), None
    else:
        figures = render.tally_tables(page.items, who, wins=True)
        keyed = zip(chart.COLOURS, ids, strict=False)
        key = " ".join(f"{dot} {escape(clip(who[id_], 12))}" for dot, id_ in keyed)
    png = chart.draw(stats.trends(visits, ids), visits[0].at, visits[-1].at)
    overall = ", ".join(f"{who[tally.player_id]} {tally.average:.1f}" for tally in page.items)
    picture = Attachment("average.png", png, f"Three-dart average over time. Overall: {overall}.")
    text = stack(title, code_block(figures), small(page.label) if page.buttons else None, key)
    csv = Button("CSV", StatsCsv(period=request.period, player=request.player))
    return Screen(text, [[*page.buttons, switch, csv]], picture)
