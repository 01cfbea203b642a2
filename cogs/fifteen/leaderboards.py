"""A server's leaderboards, and a player's statistics."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import islice

from discord import ButtonStyle

from bot.client import Interaction, Pubnight
from bot.interactions import context
from bot.ui.markdown import code_block, escape, small, stack
from bot.ui.screens import Button, Menu, Screen
from cogs.fifteen import actions, route_cards
from cogs.fifteen.actions import Kind
from cogs.fifteen.screens import name_of
from cogs.fifteen.store import games, players, results, routes
from core import names
from core.errors import InputError
from core.fifteen import contests, records, render
from core.fifteen.contests import Contest
from core.fifteen.game import Names
from core.fifteen.moves import as_written, meaning
from core.fifteen.notation import SIZES
from core.fifteen.records import Result, Statistics, Tally
from core.text import plural, table

SHOWN = 10
LATEST_SHARED = 5
NOBODY_SOLVED = "Nobody here solved it."
UNRANKED = "Loaded, eased, retried, helped and late games are not ranked."

PLAY_DAILY = Button("Play the daily", actions.PlayDaily(), ButtonStyle.primary)

_KINDS: dict[Kind, str] = {
    "daily": "Today's daily",
    "yesterday": "Yesterday's daily",
    "week": "The week's dailies",
    "shuffles": "Shuffles",
    "together": "Solved together",
}
_OTHERS = Menu(
    "Other leaderboards",
    [Button(label, actions.Leaderboard(kind=kind)) for kind, label in _KINDS.items()],
)

Line = tuple[int | None, Sequence[str]]
"""A player, and their figures."""


async def leaderboard(interaction: Interaction, kind: Kind | None) -> Screen:
    bot, place, asker = interaction.client, context.place_id(interaction), interaction.user.id
    async with bot.reports.turn(asker):
        known = await players.names(bot.database, place)
        boards = _Leaderboards(bot, place, known, asker, contests.day_of(bot.now()))
        sections = [getattr(boards, kind)] if kind else [boards.daily, boards.shuffles]
        text = stack(*[await section() for section in sections])
    buttons = [PLAY_DAILY]
    if kind == "yesterday" and not text.endswith(NOBODY_SOLVED):
        buttons.append(Button("Review mine", actions.ReviewDaily(day=boards.today - timedelta(1))))
    if kind == "together":
        _, buttons = await route_cards.invitation(bot, context.channel_id(interaction))
    return Screen(text, [_OTHERS, buttons])


async def stats(interaction: Interaction, player: str | None) -> Screen:
    bot, actor = interaction.client, context.actor(interaction)
    async with bot.reports.turn(actor.user_id):
        known = await players.names(bot.database, context.place_id(interaction))
        known[actor.user_id] = actor.name
        user_id: int | None = actor.user_id
        if player is not None:
            user_id = names.mentioned_id(player) or names.find(player, known)
        if user_id is None or user_id not in known:
            raise InputError(
                "That player has not opened a board here. Pick one from the @ list.", "@Ann"
            )
        figures = records.statistics(
            await results.tallies(bot.database, user_id), contests.day_of(bot.now())
        )
    return Screen(
        stack(
            f"### {escape(known[user_id])}: {plural(figures.solved, 'board')} solved",
            f"{plural(figures.together, 'board')} solved together" if figures.together else None,
            f"Daily solved on {plural(len(figures.dailies), 'day')}" if figures.dailies else None,
            f"Streak: {figures.streak:,} now, {figures.best_streak:,} at best"
            if figures.dailies
            else None,
            _bests(figures),
            _dailies(figures),
            small(f"{figures.unranked:,} not ranked. {UNRANKED}") if figures.unranked else None,
        )
    )


def by_moves(entries: Sequence[Result], known: Names, asker: int) -> str:
    """Draw a table of results by their moves."""
    lines = [(e.user_id, [str(e.moves) if e.ranked else f"*{e.moves}"]) for e in entries]
    helped = not all(entry.ranked for entry in entries)
    return stack(
        _ranks(["Moves"], lines, known, asker),
        small("\\* Helped") if helped else None,
    )


@dataclass(frozen=True, slots=True)
class _Leaderboards:
    """One place's leaderboards as text, with a method for each `Kind`."""

    bot: Pubnight
    place: int
    known: Names
    asker: int
    today: date

    async def daily(self) -> str:
        entries = await self._ranking(Contest.daily(self.today).ranking)
        optimum = records.optimum(entries)
        return stack(
            f"**Daily** · {self.today}" + (f" · shortest {optimum}" if optimum else ""),
            by_moves(entries, self.known, self.asker) or "Nobody has solved it yet.",
        )

    async def yesterday(self) -> str:
        day = self.today - timedelta(1)
        entries = await self._ranking(Contest.daily(day).ranking)
        game = await games.by_id(self.bot.database, entries[0].game_id) if entries else None
        if game is None:
            return f"**Daily** · {day}\n{NOBODY_SOLVED}"
        shortest = await games.shortest(self.bot.database, day)
        start, moves = game.deal.board, shortest or game.moves
        letters = await players.letters(self.bot.database, self.asker)
        written = render.letters(as_written(moves, letters))
        return stack(
            f"### 🏆 {escape(self.known[game.holder])} won in {plural(game.move_count, 'move')}",
            f"**Daily** · {day}",
            by_moves(entries, self.known, self.asker),
            f"**A shortest solution** · {len(moves)} moves"
            if shortest
            else "**The winning moves**",
            code_block(render.grid(start.tiles)),
            f"||{written}||" if len(written) <= 1000 else "They are too many to show.",
            small(meaning(letters)),
        )

    async def week(self) -> str:
        days = [await self._ranking(daily.ranking) for daily in records.week_until(self.today)]
        lines = [(week.user_id, [str(week.days), f"+{week.over}"]) for week in records.week(days)]
        return stack(
            "**Dailies of the last 7 days**",
            _ranks(["Days", "Over"], lines, self.known, self.asker) or "Nobody has solved one yet.",
            small("The most days wins, then the fewest moves over the optimum.") if lines else None,
        )

    async def shuffles(self) -> str:
        sections = []
        for size in SIZES:
            if not (bests := await self._ranking(records.shuffles(size))):
                continue
            if records.is_ranked_by_optimum(size):
                lines = [(best.user_id, [_over(best.over, f"({best.moves})")]) for best in bests]
                sections += [
                    f"**{size}x{size} shuffles** · moves over the optimum",
                    _ranks(["Over"], lines, self.known, self.asker),
                ]
                if any(best.over is None for best in bests):
                    sections.append(small("In brackets: all its moves, as no optimum was proven."))
            else:
                heading = f"**{size}x{size} shuffles** · fewest moves"
                sections += [heading, by_moves(bests, self.known, self.asker)]
        return stack(*sections) or "**Shuffles**\nNone solved yet: `/fifteen play`"

    async def together(self) -> str:
        database, place = self.bot.database, self.place
        latest = await results.latest_shared(database, place, LATEST_SHARED)
        if not latest:
            return "**Solved together**\nNone yet."
        best = [await routes.record(database, place, size) for size in SIZES]
        earlier = [
            await results.record_before_routes(database, place, records.together(size))
            for size in SIZES
        ]
        return stack(
            await self._shared("Server records", [route.game.id for route in best if route]),
            await self._shared("Latest solved together", latest),
            await self._shared("Records from before routes", list(filter(None, earlier))),
        )

    async def _shared(self, title: str, game_ids: Sequence[int]) -> str | None:
        """Draw a table of shared solves, each as its route if it has one."""
        solved, rows = await games.by_ids(self.bot.database, game_ids), []
        for game_id in game_ids:
            game = await routes.shortened(self.bot.database, solved[game_id])
            size, moves = game.deal.board.size, game.move_count
            credited = ", ".join(name_of(user, self.known) for user, _ in game.credits()[:SHOWN])
            rows.append((f"{size}x{size}", str(moves), _over(game.over), credited))
        heading = ("", "Moves", "Over", "")
        return f"**{title}**\n{code_block(table([heading, *rows]))}" if rows else None

    async def _ranking(self, ranking: str) -> list[Result]:
        bests = await results.bests(self.bot.database, self.place, ranking, report=True)
        return records.ranking(bests)


def _ranks(headings: Sequence[str], lines: Sequence[Line], known: Names, asker: int) -> str:
    """Draw the top of a ranking, and the asker's own place in it."""
    rows = [
        (str(rank), *figures, name_of(user, known))
        for rank, (user, figures) in enumerate(lines, 1)
        if rank <= SHOWN or user == asker
    ]
    more = len(lines) - len(rows)
    shown = code_block(table([("#", *headings, ""), *rows]))
    return stack(shown, small(f"and {more:,} more") if more else None) if rows else ""


def _over(over: int | None, unproven: str = "-") -> str:
    return unproven if over is None else f"+{over}"


def _bests(figures: Statistics) -> str | None:
    rows = [
        (f"{size}x{size}", best.games, best.fewest_moves, _over(best.least_over), _time(best))
        for size, best in figures.bests.items()
    ]
    return _titled_table("Personal bests", ("", "Games", "Moves", "Over", "Time"), rows)


def _time(best: Tally) -> str:
    return "-" if best.fastest is None else render.duration(best.fastest)


def _dailies(figures: Statistics) -> str | None:
    latest = islice(figures.dailies.items(), records.WEEK_DAYS)
    rows = [(day, best.fewest_moves, _over(best.least_over)) for day, best in latest]
    return _titled_table("Latest dailies", ("", "Moves", "Over"), rows)


def _titled_table(
    title: str, heading: Sequence[str], rows: Sequence[Sequence[object]]
) -> str | None:
    cells = [(*map(str, row), "") for row in (heading, *rows)]
    return f"**{title}**\n{code_block(table(cells))}" if rows else None
