"""The screens that are read from many matches: statistics, the history and the CSV of visits."""

import asyncio
from collections import Counter
from collections.abc import AsyncGenerator, Awaitable, Callable, Mapping, Sequence
from contextlib import aclosing
from typing import cast

from discord import ButtonStyle

from bot.client import Interaction
from bot.db.database import Row as StoredRow
from bot.interactions import context, replies
from bot.ui.downloads import download
from bot.ui.limits import shorten
from bot.ui.markdown import code_block, escape, small, stack
from bot.ui.paging import paged
from bot.ui.screens import Attachment, Button, Menu, Row, Screen
from cogs.darts.games.actions import OnScoreboard
from cogs.darts.games.drill121 import MyDoubles
from cogs.darts.match import actions as match_actions
from cogs.darts.match import store
from cogs.darts.match.flow import context_of
from cogs.darts.match.results import dispute_button, history
from cogs.darts.people import players
from cogs.darts.records import actions
from cogs.darts.store import finishing, reported, results, seasons, summaries
from core.darts.competitions import standings
from core.darts.competitions.rights import Rights
from core.darts.competitions.standings import Record
from core.darts.format import DEFAULT_GAME
from core.darts.games import GAMES
from core.darts.match.amendments import Change
from core.darts.match.commands import Amend, Post
from core.darts.people.roster import Roster
from core.darts.records import chart, doubles, export, render, stats
from core.darts.records.history import HistoryEntry
from core.darts.records.periods import Period, Seasons, Span
from core.darts.records.stats import Tally
from core.darts.results import Result
from core.errors import Outdated
from core.text import clip

PERIODS: Mapping[Period, str] = {"tonight": "Tonight", "season": "Season", "all": "All time"}
CHANGES: Mapping[Change, str] = {"reopened": "Reopen", "voided": "Void", "restored": "Restore"}
TABLE_LINES = 16
RIVALS_ON_CARD = 3
HISTORY_LINES = 8
HISTORY_CHANGES = 12
KEY_TO_BESTS = "Leg: fewest darts. Out: highest finish."

Maker = Callable[["Report"], Awaitable[Screen]]


async def show(interaction: Interaction, make: Maker) -> None:
    await replies.show(interaction, await _made(interaction, make))


async def post(interaction: Interaction, make: Maker) -> None:
    await replies.send(interaction, await _made(interaction, make))


async def send_private(interaction: Interaction, make: Maker) -> None:
    replies.expect_private(interaction)
    await post(interaction, make)


async def _made(interaction: Interaction, make: Maker) -> Screen:
    """Make a screen while holding a turn at reports. It is sent afterwards: uploads are slow."""
    async with interaction.client.reports.turn(interaction.user.id):
        roster = await players.roster(interaction.client.database, context.place_id(interaction))
        return await make(Report(interaction, roster))


class Report:
    """Reads a place's records for one interaction, and draws them."""

    def __init__(self, interaction: Interaction, roster: Roster) -> None:
        self.interaction, self.roster = interaction, roster
        self.database = interaction.client.database
        self.place_id = context.place_id(interaction)
        self._seasons: Seasons | None = None

    def find(self, text: str | None) -> int | None:
        return None if text is None else self.roster.find(text, context.actor(self.interaction)).id

    async def stats(self, asked: actions.Stats, *, or_all_time: bool = False) -> Screen:
        span, only = await self.span(asked.period, asked.season), self._ids(asked.player)
        everyone = self.roster.person_ids if only is None else only
        figures = await summaries.by_game(self.database, self.roster, everyone, span)
        found = await results.scores(self.database, self.place_id, self.roster, span, only)
        played = {*figures, *(result.game for result in found)}
        games = [game for game in GAMES if game in played]
        if not games and or_all_time:
            return await self.stats(asked.but(period="all"))
        title = self._title(asked.player, span)
        periods = other_periods(span, asked)
        if not games:
            return Screen(f"{title}\nNo darts thrown yet.", [periods])

        game = asked.game if asked.game in games else games[0]
        at_game = Counter({result: times for result, times in found.items() if result.game == game})
        records = await asyncio.to_thread(standings.records, at_game)
        people = {self.roster.person_ids[player] for player in everyone}
        wins = {person: record.won for person, record in records.items() if person in people}
        tallies = stats.tallies(figures.get(game, ()), wins)
        page = paged(tallies, len(chart.COLOURS), asked.page, lambda n: asked.but(page=n))
        picture = await self._chart(game, page.items, span)
        more = [*page.buttons]
        if only is None:
            keyed = zip(chart.COLOURS, page.items, strict=False)
            key = (f"{dot} {escape(clip(self.roster.labels[t.player_id], 12))}" for dot, t in keyed)
            body = stack(
                code_block(render.tally_tables(game, page.items, self.roster.labels)),
                small(KEY_TO_BESTS) if picture and GAMES[game].scoring_figures else None,
                small(page.label) if page.buttons else None,
                " ".join(key) if picture else None,
            )
        else:
            rivals = await self._rivals(found, tallies[0].player_id)
            overall = (await asyncio.to_thread(standings.records, found)).get(tallies[0].player_id)
            visits = await finishing.visits(self.database, only, [game], span)
            body = stack(
                code_block(render.tally_card(game, tallies[0])),
                render.hit_rate(await asyncio.to_thread(doubles.overall_rate, visits)),
                await self._reported(tallies[0].player_id, span) if game == DEFAULT_GAME else None,
                "**All games**" if overall and len(games) > 1 else None,
                render.record(overall) if overall else None,
                self._against(rivals[:RIVALS_ON_CARD]) if rivals else None,
            )
            own = self.roster.member(self.interaction.user.id)
            if visits and own and own.id in only:
                more.append(Button("My doubles", MyDoubles()))
            if len(rivals) > RIVALS_ON_CARD:
                versus = actions.HeadToHead(
                    period=span.period, player=tallies[0].player_id, season=span.season
                )
                more.append(Button("Head to head", versus))
        csv = actions.StatsCsv(period=span.period, player=asked.player, season=span.season)
        others = [Button(GAMES[g].name, asked.but(game=g, page=0)) for g in games if g != game]
        buttons = [*periods, Button("CSV", csv)] if figures else periods
        rows: list[Row] = [buttons, more, Menu("Another game", others)]
        named = None if games == [DEFAULT_GAME] else f"**{GAMES[game].name}**"
        return Screen(stack(title, named, body), rows, picture)

    async def head_to_head(self, asked: actions.HeadToHead) -> Screen:
        span, only = await self.span(asked.period, asked.season), self._ids(asked.player)
        found = await results.scores(self.database, self.place_id, self.roster, span, only)
        rivals = await self._rivals(found, self.roster.person_ids[asked.player])
        page = paged(rivals, TABLE_LINES, asked.page, lambda n: asked.but(page=n))
        text = stack(
            self._title(asked.player, span),
            self._against(page.items),
            small(page.label) if page.buttons else None,
        )
        card = actions.Stats(period=span.period, player=asked.player, season=span.season)
        return Screen(text, [[*page.buttons, Button("Back", card)]])

    async def history(self, asked: actions.History) -> Screen:
        found = await results.history(
            self.database,
            self.place_id,
            self.roster,
            only=self._ids(asked.player),
            up_to=asked.up_to,
            most=HISTORY_LINES + 1,
        )
        title = self._title(asked.player, "history")
        if not found:
            return Screen(f"{title}\nNo matches yet. `/darts start` begins one.")
        listed, older = found[:HISTORY_LINES], found[HISTORY_LINES:]
        options = [
            Button(
                shorten(f"#{match.id} {match.headline}", 100),
                actions.PastMatch(player=asked.player, up_to=asked.up_to, match=match.id),
            )
            for match in listed
        ]
        turns = [Button("Newest", asked.but(up_to=None))] if asked.up_to else []
        turns += [Button("Older", asked.but(up_to=match.id)) for match in older]
        return Screen(stack(title, *map(_entry, listed)), [Menu("Open a match", options), turns])

    async def past_match(self, asked: actions.PastMatch) -> Screen:
        match = await self._match(asked.match)
        back = actions.History(player=asked.player, up_to=asked.up_to)
        board = OnScoreboard(match=match.id, revision=0, command=Post(in_place=True))
        look = [Button("Scoreboard", board), Button("Back", back)]
        if not match.given:
            look.insert(1, Button("CSV", match_actions.MatchCsv(match=match.id, revision=0)))
        changes = [
            Button(
                CHANGES[change],
                match_actions.OnMatch(match=match.id, command=Amend(change)),
                ButtonStyle.danger if change == "voided" else ButtonStyle.secondary,
            )
            for change in match.changes
        ]
        if whole := await store.by_id(self.database, self.place_id, match.id):
            around = await context_of(self.interaction, [whole])
            changes[:0] = dispute_button(whole, cast(Rights, around.rights[match.id]))
        if match.import_id:
            changes.append(Button("Take back import", actions.TakeBack(import_id=match.import_id)))
        names = [clip(side.name, 20) for side in match.sides]
        text = stack(_entry(match), *history(match.amendments, names, most=HISTORY_CHANGES))
        return Screen(text, [look, changes])

    async def csv(self, asked: actions.StatsCsv) -> Screen:
        span, only = await self.span(asked.period, asked.season), self._ids(asked.player)
        chosen = self.roster.person_ids if only is None else only
        return await self._csv(results.visits(self.database, self.place_id, span, chosen))

    async def match_csv(self, match_id: int) -> Screen:
        match = await self._match(match_id)
        return await self._csv(results.visits_of_match(self.database, match.id))

    async def _csv(self, batches: AsyncGenerator[list[StoredRow], None]) -> Screen:
        cells = {player: export.as_text(name) for player, name in self.roster.labels.items()}

        async def pieces() -> AsyncGenerator[bytes, None]:
            yield export.HEADER
            async with aclosing(batches):
                async for batch in batches:
                    yield await asyncio.to_thread(export.lines, map(tuple, batch), cells)

        file = await download("darts.csv", pieces(), self.interaction.filesize_limit)
        return Screen("One row for each visit:", attachment=file, private=True)

    async def _match(self, match_id: int) -> HistoryEntry:
        found = await results.history(
            self.database, self.place_id, self.roster, up_to=match_id, most=1
        )
        if not found or found[0].id != match_id:
            raise Outdated
        return found[0]

    async def seasons(self) -> Seasons:
        now = self.interaction.client.now()
        self._seasons = self._seasons or await seasons.load(self.database, self.place_id, now)
        return self._seasons

    async def span(self, period: Period, season: int | None) -> Span:
        if period == "tonight":
            now = self.interaction.client.now()
            return await results.tonight(self.database, self.place_id, now)
        return (await self.seasons()).span(season) if period == "season" else Span("all")

    async def _chart(self, game: str, tallies: Sequence[Tally], span: Span) -> Attachment | None:
        people, measure = [tally.player_id for tally in tallies], GAMES[game].measure
        trends = await summaries.trends(self.database, self.roster, people, game, span)
        if trends is None:
            return None
        png = await asyncio.to_thread(chart.draw, measure.name, *trends)
        overall = ", ".join(
            f"{self.roster.labels[tally.player_id]} {measure.written(tally.average)}"
            for tally in tallies
        )
        return Attachment("average.png", png, f"{measure.name} over time. Overall: {overall}.")

    async def _reported(self, person: int, span: Span) -> str | None:
        if not (own := (await reported.in_period(self.database, self.place_id, span)).get(person)):
            return None
        matches = f"{own.matches:,} {'match' if own.matches == 1 else 'matches'}"
        return stack(f"**Reported**, from {matches}", code_block(render.reported_card(own)))

    async def _rivals(self, found: Counter[Result], person: int) -> list[tuple[int, Record]]:
        rivals = await asyncio.to_thread(standings.head_to_head, found, person)
        return [(rival, record) for rival, record in rivals if self.roster.person(rival)]

    def _against(self, rivals: Sequence[tuple[int, Record]]) -> str:
        return code_block(render.head_to_head(rivals, self.roster.labels))

    def _ids(self, player_id: int | None) -> list[int] | None:
        """Return every id that a person has played under, or None for everyone."""
        if player_id is None:
            return None
        if person := self.roster.person(player_id):
            return self.roster.player_ids(person)
        raise Outdated

    def _title(self, player_id: int | None, subject: Span | str) -> str:
        return f"### {escape(self.roster.labels.get(player_id or 0, 'Darts'))} · {subject}"


def other_periods(span: Span, asked: actions.Stats | actions.Table) -> list[Button]:
    return [
        Button(label, asked.but(period=period, season=None, page=0))
        for period, label in PERIODS.items()
        if period != span.period
    ]


def _entry(match: HistoryEntry) -> str:
    headline = escape(match.headline)
    notes = [f"#{match.id}", f"<t:{int(match.at)}:R>", *map(escape, match.notes)]
    return stack(f"~~{headline}~~" if match.void else f"**{headline}**", small(" · ".join(notes)))
