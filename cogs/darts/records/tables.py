"""/darts table, for a competition or for all matches, and its picture."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from math import inf

from bot.ui.limits import shorten
from bot.ui.markdown import code_block, escape, small, stack
from bot.ui.paging import paged
from bot.ui.screens import MENU_LENGTH, Button, Menu, Row, Screen
from cogs.darts.competitions.actions import Fixtures, OnCompetition, Picture, Standings
from cogs.darts.competitions.flow import honours_of
from cogs.darts.competitions.posters import poster_screen
from cogs.darts.competitions.screens import TABLE_LINES, picture_button, standings
from cogs.darts.records import actions, reports
from cogs.darts.records.reports import Report
from cogs.darts.store import competitions, results, seasons
from core.darts.competitions import render
from core.darts.competitions.commands import Look
from core.darts.competitions.competition import Competition
from core.darts.competitions.standings import side_name, table_text, title_tie_break
from core.darts.competitions.table_picture import Poster, by_round_reached
from core.darts.records import season
from core.darts.records.periods import Period, Seasons, Span, day_of
from core.darts.records.season import Tables
from core.errors import InputError


async def opening_table(report: Report, period: Period | None, name: str | None) -> Screen:
    """Show what was asked for, or else the asker's league, any other league, or all matches."""
    database, me = report.database, report.roster.member(report.interaction.user.id)
    found = await competitions.id_of(database, report.place_id, name)
    if found and period:
        raise InputError("A period is for the table of all matches. Give it or a competition.")
    if found is None and not period:
        found = await competitions.league_to_show(database, report.place_id, me.id if me else 0)
    if found:
        return await competition_table(report, Standings(competition=found))
    return await table(report, actions.Table(period=period or "season"))


async def competition_table(report: Report, asked: Standings) -> Screen:
    database, roster = report.database, report.roster
    shown = await competitions.required(database, report.place_id, asked.competition)
    now = report.interaction.client.now()
    screen = await asyncio.to_thread(
        standings, shown, roster.labels, now, asked.page, lambda n: asked.but(page=n)
    )
    card = Button("Card", OnCompetition(competition=shown.id, command=Look()))
    csv = Button("CSV", actions.Export(what="results", competition=shown.id))
    rows: list[Row] = [*screen.rows, [card, *picture_button(shown), *[csv] * bool(shown.results)]]
    if shown.kind == "league" and shown.under_way:
        left = Fixtures(competition=shown.id, whose="player")
        options = [
            Button(shorten(side_name(line.side, roster.labels), 80), left.but(player=line.side[0]))
            for line in paged(shown.table, TABLE_LINES, asked.page, lambda _: asked).items
            if line.side in shown.playing
        ]
        rows.append(Menu("Who is left to play?", options))
    listed = await competitions.listed(database, report.place_id)
    if shown.automatic:
        known = await report.seasons()
        ended = (n for n, start in enumerate(known.starts, 1) if start == shown.closed_at)
        rows.append(_seasons_menu(known, known.span(next(ended, None)), listed))
    return replace(screen, rows=[*rows, _other_tables(listed, shown.id)])


async def table(report: Report, asked: actions.Table) -> Screen:
    span, known = await report.span(asked.period, asked.season), await report.seasons()
    tables = await tables_of(report, span)
    names, rules = tables.names(report.roster), known.rules_for(span)
    pairs = bool(tables.pairs) and (asked.pairs or not tables.singles)
    listed = await competitions.listed(report.database, report.place_id)
    title = f"### {'Pairs' if pairs else 'All matches' if listed else 'Table'} · {span}"
    periods = reports.other_periods(span, asked)
    menus = [_seasons_menu(known, span, ()), _other_tables(listed, None)]
    if not (lines := tables.pairs if pairs else tables.singles):
        empty = "No results yet. `/darts start` scores a match, and `/darts result` enters one."
        return Screen(stack(title, empty), [periods, *menus])

    page = paged(lines, TABLE_LINES, asked.page, lambda n: asked.but(page=n))
    csv = actions.Export(what="results", period=span.period, season=span.season)
    picture = actions.TablePicture(period=span.period, season=span.season, pairs=pairs)
    buttons = [*periods, Button("CSV", csv)]
    if tables.singles and tables.pairs:
        other = asked.but(pairs=not pairs, page=0)
        buttons.insert(0, Button("Singles" if pairs else "Pairs", other))
    rows: list[Row] = [buttons, [*page.buttons, Button("Picture", picture)]]
    champions = tables.champions(names) if span.closed else []
    tie_break = None if asked.page else title_tie_break(lines, names)
    text = stack(
        title,
        *(f"🏆 **{escape(line)}**" for line in champions),
        *(escape(honour.text(report.roster.labels)) for honour in tables.honours),
        code_block(table_text(page.items, names)),
        tie_break and small(escape(tie_break)),
        small(page.label if page.buttons else render.points(rules.win, rules.draw)),
    )
    return Screen(text, [*rows, *menus])


async def competition_picture(report: Report, asked: Picture) -> Screen:
    shown = await competitions.required(report.database, report.place_id, asked.competition)
    names, lines, won = shown.names | report.roster.labels, shown.table, []
    if shown.closed or shown.kind == "cup":
        won = [render.champions(shown, names)]
    if shown.kind == "league":
        played, total = len(shown.fixtures) - len(shown.unplayed), len(shown.fixtures)
        won += [f"{played:,} of {total:,} matches played", title_tie_break(lines, names)]
    elif shown.started:
        lines = by_round_reached(lines, shown.bracket)
        won.append(render.final(shown.bracket, names))
    held = await honours_of(report.database, shown, report.roster)
    notes = [*won, *(honour.text(names) for honour in held)]
    day = day_of(shown.closed_at or report.interaction.client.now())
    poster = Poster(shown.title, day, lines, names, shown.results, notes)
    return await asyncio.to_thread(poster_screen, poster)


async def table_picture(report: Report, asked: actions.TablePicture) -> Screen:
    span, roster = await report.span(asked.period, asked.season), report.roster
    tables = await tables_of(report, span)
    found = await results.load(report.database, report.place_id, roster, span)
    names, lines = tables.names(roster), tables.pairs if asked.pairs else tables.singles
    champions, held = tables.champions(names), tables.honours
    if not span.closed:
        champions = []
        held = await seasons.honours_in(report.database, report.place_id, roster, span)
    counted = [result for result in found if season.in_tables(result, roster)]
    poster = Poster(
        f"{'Pairs' if asked.pairs else 'All matches'} · {span}",
        day_of(min(span.end, report.interaction.client.now())),
        lines,
        names,
        [result for result in counted if season.has_partners(result) == asked.pairs],
        [*champions, title_tie_break(lines, names), *(each.text(roster.labels) for each in held)],
    )
    return await asyncio.to_thread(poster_screen, poster)


async def tables_of(report: Report, span: Span) -> Tables:
    rules = (await report.seasons()).rules_for(span)
    return await seasons.tables(report.database, report.place_id, report.roster, span, rules)


def _other_tables(listed: Sequence[Competition], shown: int | None) -> Menu:
    """List the open competitions, and as many of the newest closed ones as there is room for."""
    ordered = sorted(listed, key=lambda each: (each.closed, -each.id if each.closed else each.id))
    options = [
        Button(each.full_name if each.closed else each.title, Standings(competition=each.id))
        for each in ordered
        if each.id != shown
    ]
    everything = [Button("All matches", actions.Table(period="season"))] if shown else []
    return Menu("Other tables", (everything + options)[:MENU_LENGTH])


def _seasons_menu(known: Seasons, span: Span, listed: Sequence[Competition]) -> Menu:
    """List the seasons, each as the place's league if one of `listed` was, or as all matches."""
    leagues = _leagues_by_end(listed)
    options = [
        Button(f"Season {n}", Standings(competition=league))
        if (league := leagues.get(known.span(n).end))
        else Button(f"Season {n}", actions.Table(period="season", season=n))
        for n in seasons_around(known, span)
    ]
    options.append(Button("Start a new season", actions.NewSeason(number=known.current + 1)))
    if span.season and span.closed:
        options.append(Button(f"Reopen {span}", actions.ReopenSeason(number=span.season)))
    return Menu("Seasons", options)


async def season_table(report: Report, number: int) -> Screen:
    """Show what a season was played for: the place's league if it had one, or else all matches."""
    end = (await report.seasons()).span(number).end
    listed = await competitions.listed(report.database, report.place_id)
    if league := _leagues_by_end(listed).get(end):
        return await competition_table(report, Standings(competition=league))
    return await table(report, actions.Table(period="season", season=number))


def _leagues_by_end(listed: Sequence[Competition]) -> dict[float, int]:
    played = (each for each in listed if not each.final or each.final.champions)
    return {c.closed_at or inf: c.id for c in played if c.automatic and not c.settings.pairs}


def seasons_around(known: Seasons, span: Span) -> range:
    """Return the seasons' numbers, or those around the one shown if a menu cannot hold all."""
    newest = min(known.current, (span.season or known.current) + MENU_LENGTH // 2)
    return range(newest, 0, -1)[: MENU_LENGTH - 2]
