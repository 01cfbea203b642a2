"""Past matches: the list of them, one with its changes, and their visits as a CSV file."""

import asyncio
from collections.abc import AsyncGenerator, Mapping
from contextlib import aclosing

from discord import ButtonStyle

from bot.db.database import Row
from bot.ui.downloads import download
from bot.ui.limits import shorten
from bot.ui.markdown import escape, small, stack
from bot.ui.screens import Button, Menu, Screen
from cogs.darts.games.actions import OnScoreboard
from cogs.darts.match import occasions, store
from cogs.darts.match.actions import MatchCsv, OnMatch
from cogs.darts.match.results import dispute_button, history
from cogs.darts.records import actions
from cogs.darts.records.reports import Report
from cogs.darts.store import results
from core.darts.match.amendments import Change
from core.darts.match.commands import Amend, Post
from core.darts.records import export
from core.darts.records.history import HistoryEntry
from core.errors import Outdated
from core.text import clip

CHANGES: Mapping[Change, str] = {"reopened": "Reopen", "voided": "Void", "restored": "Restore"}
PAGE_LENGTH = 8
MOST_CHANGES = 12


async def listing(report: Report, asked: actions.History) -> Screen:
    only, title = report.ids(asked.player), report.title(asked.player, "history")
    found = await _entries(report, only, asked.up_to, PAGE_LENGTH + 1)
    if not found:
        return Screen(f"{title}\nNo matches yet. `/darts start` begins one.")
    listed, older = found[:PAGE_LENGTH], found[PAGE_LENGTH:]
    lines = await asyncio.to_thread(list, map(_line, listed))
    options = [
        Button(
            shorten(f"#{entry.match.id} {entry.headline}", 100),
            actions.PastMatch(player=asked.player, up_to=asked.up_to, match=entry.match.id),
        )
        for entry in listed
    ]
    turns = [Button("Newest", asked.but(up_to=None))] if asked.up_to else []
    turns += [Button("Older", asked.but(up_to=entry.match.id)) for entry in older]
    return Screen(stack(title, *lines), [Menu("Open a match", options), turns])


async def past_match(report: Report, asked: actions.PastMatch) -> Screen:
    entry = await _entry(report, asked.match)
    match, line = entry.match, await asyncio.to_thread(_line, entry)
    back = actions.History(player=asked.player, up_to=asked.up_to)
    board = OnScoreboard(match=match.id, revision=0, command=Post(in_place=True))
    look = [Button("Scoreboard", board), Button("Back", back)]
    if not match.given:
        look.insert(1, Button("CSV", MatchCsv(match=match.id, revision=0)))
    occasion = await occasions.of_match(report.interaction.client, report.place_id, match)
    changes = dispute_button(match, occasion.rights)
    for change in entry.changes:
        style = ButtonStyle.danger if change == "voided" else ButtonStyle.secondary
        changes.append(
            Button(CHANGES[change], OnMatch(match=match.id, command=Amend(change)), style)
        )
    if entry.import_id:
        changes.append(Button("Take back import", actions.TakeBack(import_id=entry.import_id)))
    names = [clip(name, 20) for name in entry.names]
    return Screen(stack(line, *history(match.amendments, names, MOST_CHANGES)), [look, changes])


async def period_csv(report: Report, asked: actions.StatsCsv) -> Screen:
    span = await report.span(asked.period, asked.season)
    chosen = report.ids(asked.player) or report.roster.person_ids
    return await _csv(report, results.visits(report.database, report.place_id, span, chosen))


async def match_csv(report: Report, asked: MatchCsv) -> Screen:
    match = (await _entry(report, asked.match)).match
    return await _csv(report, results.visits_of_match(report.database, match.id))


async def _csv(report: Report, batches: AsyncGenerator[list[Row], None]) -> Screen:
    cells = {player: export.as_text(name) for player, name in report.roster.labels.items()}

    async def pieces() -> AsyncGenerator[bytes, None]:
        yield export.HEADER
        async with aclosing(batches):
            async for batch in batches:
                yield await asyncio.to_thread(export.lines, map(tuple, batch), cells)

    file = await download("darts.csv", pieces(), report.interaction.filesize_limit)
    return Screen("One row for each visit:", attachment=file, private=True)


async def _entries(
    report: Report, only: list[int] | None, up_to: int | None, most: int
) -> list[HistoryEntry]:
    database, place = report.database, report.place_id
    return [
        HistoryEntry(match, report.roster.labels, left_out, import_id)
        for id_, left_out, import_id in await results.history(database, place, only, up_to, most)
        if (match := await store.by_id(database, place, id_))
    ]


async def _entry(report: Report, match_id: int) -> HistoryEntry:
    found = await _entries(report, None, match_id, 1)
    if not found or found[0].match.id != match_id:
        raise Outdated
    return found[0]


def _line(entry: HistoryEntry) -> str:
    """Return markdown for a match. This replays its log, so call it in a thread."""
    match, headline = entry.match, escape(entry.headline)
    when = f"<t:{int(match.decided_at or match.active_at)}:R>"
    notes = " · ".join([f"#{match.id}", when, *map(escape, entry.notes)])
    return stack(f"~~{headline}~~" if match.void else f"**{headline}**", small(notes))
