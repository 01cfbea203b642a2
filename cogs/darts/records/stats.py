"""A place's statistics: everyone's figures, one player's card, and their head-to-head records."""

import asyncio
from collections import Counter
from collections.abc import Sequence

from bot.ui.markdown import code_block, escape, small, stack
from bot.ui.paging import paged
from bot.ui.screens import Attachment, Button, Menu, Screen
from cogs.darts.games.drill121 import MyDoubles
from cogs.darts.records import actions, reports
from cogs.darts.records.reports import Report
from cogs.darts.store import finishing, reported, results, summaries
from core.darts.competitions import standings
from core.darts.competitions.standings import Record
from core.darts.format import DEFAULT_GAME
from core.darts.games import GAMES
from core.darts.records import chart, doubles, render, stats
from core.darts.records.periods import Span
from core.darts.records.stats import Tally
from core.darts.results import Result
from core.text import clip

RIVALS_ON_CARD = 3
RIVALS_ON_PAGE = 16
KEY_TO_BESTS = "Leg: fewest darts. Out: highest finish."


async def screen(report: Report, asked: actions.Stats, *, or_all_time: bool = False) -> Screen:
    database, roster = report.database, report.roster
    span, only = await report.span(asked.period, asked.season), report.ids(asked.player)
    everyone = only or roster.person_ids
    figures = await summaries.by_game(database, roster, everyone, span)
    found = await results.scores(database, report.place_id, roster, span, only)
    played = {*figures, *(result.game for result in found)}
    games = [game for game in GAMES if game in played]
    if not games and or_all_time:
        return await screen(report, asked.but(period="all"))
    title, buttons = report.title(asked.player, span), reports.other_periods(span, asked)
    if not games:
        return Screen(f"{title}\nNo darts thrown yet.", [buttons])

    game = asked.game if asked.game in games else games[0]
    at_game = Counter({result: times for result, times in found.items() if result.game == game})
    records = await asyncio.to_thread(standings.records, at_game)
    people = {roster.person_ids[player] for player in everyone}
    wins = {person: record.won for person, record in records.items() if person in people}
    tallies = stats.tallies(figures.get(game, ()), wins)
    page = paged(tallies, len(chart.COLOURS), asked.page, lambda n: asked.but(page=n))
    picture = await _chart(report, game, page.items, span)
    if only:
        card, more = await _card(report, game, tallies[0], span, only)
        record, versus = await _record(report, found, tallies[0].player_id, span, len(games))
        body, more = stack(card, record), more + versus
    else:
        keyed = zip(chart.COLOURS, page.items, strict=False)
        key = (f"{dot} {escape(clip(roster.labels[t.player_id], 12))}" for dot, t in keyed)
        more = page.buttons
        body = stack(
            code_block(render.tally_tables(game, page.items, roster.labels)),
            small(KEY_TO_BESTS) if picture and GAMES[game].scoring_figures else None,
            small(page.label) if page.buttons else None,
            " ".join(key) if picture else None,
        )
    if figures:
        csv = actions.StatsCsv(period=span.period, player=asked.player, season=span.season)
        buttons.append(Button("CSV", csv))
    others = [Button(GAMES[g].name, asked.but(game=g, page=0)) for g in games if g != game]
    named = None if games == [DEFAULT_GAME] else f"**{GAMES[game].name}**"
    return Screen(stack(title, named, body), [buttons, more, Menu("Another game", others)], picture)


async def head_to_head(report: Report, asked: actions.HeadToHead) -> Screen:
    span, only = await report.span(asked.period, asked.season), report.ids(asked.player)
    found = await results.scores(report.database, report.place_id, report.roster, span, only)
    rivals = await _rivals(report, found, report.roster.person_ids[asked.player])
    page = paged(rivals, RIVALS_ON_PAGE, asked.page, lambda n: asked.but(page=n))
    text = stack(
        report.title(asked.player, span),
        code_block(render.head_to_head(page.items, report.roster.labels)),
        small(page.label) if page.buttons else None,
    )
    card = actions.Stats(period=span.period, player=asked.player, season=span.season)
    return Screen(text, [[*page.buttons, Button("Back", card)]])


async def _card(
    report: Report, game: str, tally: Tally, span: Span, player_ids: list[int]
) -> tuple[str, list[Button]]:
    """Return markdown for one player's figures at a game, and My doubles if they are the asker."""
    visits = await finishing.visits(report.database, player_ids, [game], span)
    rate = await asyncio.to_thread(doubles.overall_rate, visits)
    text = stack(code_block(render.tally_card(game, tally)), render.hit_rate(rate))
    typed = await reported.in_period(report.database, report.place_id, span)
    if game == DEFAULT_GAME and (own := typed.get(tally.player_id)):
        matches = f"{own.matches:,} {'match' if own.matches == 1 else 'matches'}"
        text = stack(text, f"**Reported**, from {matches}", code_block(render.reported_card(own)))
    asker = report.roster.member(report.interaction.user.id)
    is_own = asker and asker.id == tally.player_id
    return text, [Button("My doubles", MyDoubles())] if visits and is_own else []


async def _record(
    report: Report, found: Counter[Result], person: int, span: Span, games: int
) -> tuple[str, list[Button]]:
    """Return markdown for a player's results at all games, and a button for any more rivals."""
    rivals = await _rivals(report, found, person)
    overall = (await asyncio.to_thread(standings.records, found)).get(person)
    against = render.head_to_head(rivals[:RIVALS_ON_CARD], report.roster.labels)
    text = stack(
        "**All games**" if overall and games > 1 else None,
        render.record(overall) if overall else None,
        code_block(against) if rivals else None,
    )
    versus = actions.HeadToHead(period=span.period, player=person, season=span.season)
    return text, [Button("Head to head", versus)] if len(rivals) > RIVALS_ON_CARD else []


async def _rivals(report: Report, found: Counter[Result], person: int) -> list[tuple[int, Record]]:
    rivals = await asyncio.to_thread(standings.head_to_head, found, person)
    return [(rival, record) for rival, record in rivals if report.roster.person(rival)]


async def _chart(
    report: Report, game: str, tallies: Sequence[Tally], span: Span
) -> Attachment | None:
    people, measure = [tally.player_id for tally in tallies], GAMES[game].measure
    trends = await summaries.trends(report.database, report.roster, people, game, span)
    if trends is None:
        return None
    png = await asyncio.to_thread(chart.draw, measure.name, *trends)
    overall = ", ".join(
        f"{report.roster.labels[tally.player_id]} {measure.written(tally.average)}"
        for tally in tallies
    )
    return Attachment("average.png", png, f"{measure.name} over time. Overall: {overall}.")
