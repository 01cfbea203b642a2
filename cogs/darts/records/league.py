"""The league's screens: its table, who is left to play, its files and its settings."""

import asyncio
from dataclasses import replace

from bot.client import Interaction
from bot.db import places
from bot.interactions import context, replies
from bot.ui.markdown import code_block, escape, small, stack
from bot.ui.paging import paged
from bot.ui.screens import MENU_LENGTH, Attachment, Button, Menu, Row, Screen
from cogs.darts.records import actions, reports
from cogs.darts.records.reports import TABLE_LINES, Report
from cogs.darts.store import results, seasons, summaries
from core.darts.competitions.standings import table_text, title_tie_break
from core.darts.files import imports, results_file
from core.darts.format import DEFAULT_GAME
from core.darts.people.decisions import require_moderator
from core.darts.records import season
from core.darts.records.periods import LeagueRules, Seasons, Span
from core.darts.records.season import Tables
from core.errors import Outdated
from core.text import plural

MOST_OPPONENTS = 32


async def table(report: Report, asked: actions.Table) -> Screen:
    span, known = await report.span(asked.period, asked.season), await report.seasons()
    tables = await _tables(report, span)
    pairs = bool(tables.pairs) and (asked.pairs or not tables.singles)
    title = f"### {'Pairs' if pairs else 'Table'} · {span}"
    periods, menu = reports.other_periods(span, asked), _seasons_menu(known, span)
    if not (lines := tables.pairs if pairs else tables.singles):
        empty = "No results yet. `/darts start` scores a match, and `/darts result` enters one."
        return Screen(stack(title, empty), [periods, menu])

    page = paged(lines, TABLE_LINES, asked.page, lambda n: asked.but(page=n))
    csv = actions.Export(what="results", period=span.period, season=span.season)
    buttons = [*periods, Button("CSV", csv)]
    if tables.singles and tables.pairs:
        other = asked.but(pairs=not pairs, page=0)
        buttons.insert(0, Button("Singles" if pairs else "Pairs", other))
    rows: list[Row] = [buttons, page.buttons]
    honours, in_hand = await _honours(report, tables, span) if span.closed else None, None
    if span == known.span() and await results.runs_a_league(report.database, report.place_id):
        playing = tables.still_playing(page.items)
        behind = ", ".join(f"{name} {n}" for name, n in tables.in_hand(lines, playing))
        in_hand = behind and small(escape(f"Matches in hand: {behind}"))
        options = [
            Button(tables.name(line.side), actions.LeftToPlay(side="+".join(map(str, line.side))))
            for line in playing
        ]
        rows.append(Menu("Who is left to play?", options))
    tie_break = None if asked.page else title_tie_break(lines, tables.names)
    text = stack(
        title,
        honours,
        code_block(table_text(page.items, tables.names)),
        tie_break and small(escape(tie_break)),
        in_hand,
        small(page.label if page.buttons else _points(tables.rules)),
    )
    return Screen(text, [*rows, menu])


async def left_to_play(report: Report, asked: actions.LeftToPlay) -> Screen:
    tables = await _tables(report, await report.span("season", None))
    sides = (line.side for line in tables.still_playing([*tables.singles, *tables.pairs]))
    if not (side := next((s for s in sides if "+".join(map(str, s)) == asked.side), None)):
        raise Outdated
    left = await asyncio.to_thread(tables.left_to_play, side)
    name, total = escape(tables.name(side)), sum(count for _, count in left)
    if not left:
        return Screen(f"**{name}** has played everyone in the table.", private=True)
    listed = [f"{other} ({n})" if n > 1 else other for other, n in left[:MOST_OPPONENTS]]
    opponents = escape(", ".join(listed)) + (", and more" if left[MOST_OPPONENTS:] else "")
    return Screen(f"**{name} has {total:,} left to play**\n{opponents}", private=True)


async def export(report: Report, asked: actions.Export) -> Screen:
    span, roster = await report.span(asked.period, asked.season), report.roster
    if asked.what == "table":
        tables = await _tables(report, span)
        data, what = await asyncio.to_thread(tables.csv), "The table"
        empty = not (tables.singles or tables.pairs)
    else:
        found = await results.load(report.database, report.place_id, roster, span)
        listed = await asyncio.to_thread(imports.exported, found, roster)
        data = await asyncio.to_thread(results_file.write_results, listed)
        what, empty = plural(len(listed), "result"), not listed
    numbers = [n for n in _seasons_around(await report.seasons(), span) if n != span.season]
    options = [Button(f"Season {n}", asked.but(period="season", season=n)) for n in numbers]
    menu = Menu("Another season", options)
    if empty:
        return Screen(f"There are no results for {span}.", [menu], private=True)
    other = asked.but(what="results" if asked.what == "table" else "table", season=span.season)
    rows: list[Row] = [[Button(f"The {other.what}", other)], menu]
    file = Attachment(f"darts-{asked.what}.csv", data)
    return Screen(f"{what} for {span}:", rows, file, private=True)


async def settings(interaction: Interaction, **options: int | None) -> None:
    """Set the options that are not None, and show the settings."""
    database, place = interaction.client.database, context.place_id(interaction)
    rules = (await seasons.load(database, place, interaction.client.now())).rules[-1]
    if given := {name: value for name, value in options.items() if value is not None}:
        require_moderator(context.actor(interaction))
        rules = replace(rules, **given)
        # Both are stored, so that two changes at once cannot leave a draw worth more than a win.
        stored = {"win": rules.win, "draw": rules.draw, **given}
        await places.update(database, place, **{f"darts_{name}": n for name, n in stored.items()})
    times = {1: "once", 2: "twice"}.get(rules.meetings, f"{rules.meetings} times")
    text = f"{_points(rules)}.\nIn a league, each two sides meet {times} a season."
    await replies.send(interaction, Screen(text, private=not given))


async def _tables(report: Report, span: Span) -> Tables:
    rules = (await report.seasons()).rules_for(span)
    return await seasons.tables(report.database, report.place_id, report.roster, span, rules)


async def _honours(report: Report, tables: Tables, span: Span) -> str:
    roster = report.roster
    totals = await summaries.by_game(report.database, roster, roster.person_ids, span)
    champions = (f"🏆 **{escape(line)}**" for line in tables.champions())
    return stack(*champions, *map(escape, season.honours(totals.get(DEFAULT_GAME, ()), roster)))


def _points(rules: LeagueRules) -> str:
    return f"{plural(rules.win, 'point')} for a win, {rules.draw} for a draw"


def _seasons_menu(known: Seasons, span: Span) -> Menu:
    changes = [Button("Start a new season", actions.NewSeason(number=known.current + 1))]
    if span.season and span.closed:
        changes.append(Button(f"Reopen {span}", actions.ReopenSeason(number=span.season)))
    numbers = _seasons_around(known, span)
    options = [Button(f"Season {n}", actions.Table(period="season", season=n)) for n in numbers]
    return Menu("Seasons", options + changes)


def _seasons_around(known: Seasons, span: Span) -> range:
    """Return the seasons' numbers, or those around the one shown if a menu cannot hold all."""
    newest = min(known.current, (span.season or known.current) + MENU_LENGTH // 2)
    return range(newest, 0, -1)[: MENU_LENGTH - 2]
