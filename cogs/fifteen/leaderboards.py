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
from cogs.fifteen import actions, playthroughs
from cogs.fifteen.actions import Kind
from cogs.fifteen.store import games, players, results
from cogs.fifteen.store.players import Names
from core import names
from core.errors import InputError
from core.fifteen import contests, records, render
from core.fifteen.contests import Contest
from core.fifteen.game import Game
from core.fifteen.moves import as_written, meaning
from core.fifteen.notation import SIZES
from core.fifteen.records import Card, Result
from core.text import plural, table

SHOWN = 10
LATEST_SHARED = 5
UNRANKED = "Loaded, eased, retried and helped games are not ranked."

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
        who = await players.everyone(bot.database, place)
        boards = _Leaderboards(bot, place, who, asker, contests.day_of(bot.now()))
        match kind:
            case None:
                text = stack(await boards.daily(), await boards.shuffles())
            case "daily":
                text = await boards.daily()
            case "yesterday":
                text = await boards.yesterday()
            case "week":
                text = await boards.week()
            case "shuffles":
                text = await boards.shuffles()
            case "together":
                text = await boards.together()
    buttons = [PLAY_DAILY]
    if kind == "yesterday":
        buttons.append(Button("Review mine", actions.ReviewDaily(day=boards.today - timedelta(1))))
    return Screen(text, [_OTHERS, buttons])


async def stats(interaction: Interaction, player: str | None) -> Screen:
    bot, actor = interaction.client, context.actor(interaction)
    async with bot.reports.turn(actor.user_id):
        who = await players.everyone(bot.database, context.place_id(interaction))
        who[actor.user_id] = actor.name
        user_id: int | None = actor.user_id
        if player is not None:
            user_id = names.mentioned_id(player) or names.find(player, who)
        if user_id is None or user_id not in who:
            raise InputError(
                "That player has not opened a board here. Pick one from the @ list.", "@Ann"
            )
        card = records.card(
            await results.tallies(bot.database, user_id), contests.day_of(bot.now())
        )
    return Screen(
        stack(
            f"### {escape(who[user_id])}: {plural(card.solved, 'board')} solved",
            f"{plural(card.together, 'board')} solved together" if card.together else None,
            f"Daily solved on {plural(len(card.dailies), 'day')}",
            f"Streak: {card.streak:,} now, {card.best_streak:,} at best" if card.dailies else None,
            _bests(card),
            _dailies(card),
            small(f"{card.unranked:,} not ranked. {UNRANKED}") if card.unranked else None,
        )
    )


def by_moves(entries: Sequence[Result], who: Names, asker: int) -> str:
    """The standings of a contest."""
    lines = [(e.user_id, [str(e.moves) if e.ranked else f"*{e.moves}"]) for e in entries]
    helped = not all(entry.ranked for entry in entries)
    return stack(
        _ranks(["Moves"], lines, who, asker),
        small("\\* Helped: it followed a solution that I gave.") if helped else None,
    )


@dataclass(frozen=True, slots=True)
class _Leaderboards:
    bot: Pubnight
    place: int
    who: Names
    asker: int
    today: date

    async def daily(self) -> str:
        entries = await self._ranking(Contest.daily(self.today).ranking)
        optimum = records.optimum(entries)
        return stack(
            f"**Daily** · {self.today}" + (f" · shortest {optimum}" if optimum else ""),
            by_moves(entries, self.who, self.asker) or "Nobody has solved it yet.",
        )

    async def yesterday(self) -> str:
        day = self.today - timedelta(1)
        entries = await self._ranking(Contest.daily(day).ranking)
        game = await games.by_id(self.bot.database, entries[0].game_id) if entries else None
        if game is None:
            return f"**Daily** · {day}\nNobody here solved it."
        shortest = await games.shortest(self.bot.database, day)
        start, moves = game.deal.board, shortest or game.moves
        await playthroughs.reveal(self.bot, start, start, moves)
        letters = await players.letters(self.bot.database, self.asker)
        written = render.letters(as_written(moves, letters))
        return stack(
            f"### 🏆 {escape(self.who[game.holder])} won in {plural(game.move_count, 'move')}",
            f"**Daily** · {day}",
            by_moves(entries, self.who, self.asker),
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
            _ranks(["Days", "Over"], lines, self.who, self.asker) or "Nobody has solved one yet.",
            small("The most days wins, then the fewest moves over the optimum."),
        )

    async def shuffles(self) -> str:
        sections = []
        for size in SIZES:
            if not (bests := await self._ranking(records.shuffles(size))):
                continue
            if records.is_ranked_by_optimum(size):
                lines = [(best.user_id, [_over(best.over, best.moves)]) for best in bests]
                sections += [
                    f"**{size}x{size} shuffles** · moves over the optimum",
                    _ranks(["Over"], lines, self.who, self.asker),
                ]
                if any(best.over is None for best in bests):
                    sections.append(small("In brackets: all its moves, as no optimum was proven."))
            else:
                heading = f"**{size}x{size} shuffles** · fewest moves"
                sections += [heading, by_moves(bests, self.who, self.asker)]
        none = ["**Shuffles**", "None solved yet: `/fifteen play`"]
        return stack(*(sections or none), small(UNRANKED))

    async def together(self) -> str:
        latest = await results.latest_shared(self.bot.database, self.place, LATEST_SHARED)
        if not latest:
            return "**Solved together**\nNone yet: `/fifteen play together:True`"
        found = [
            await results.record(self.bot.database, self.place, records.together(n)) for n in SIZES
        ]
        best = [record.game_id for record in found if record]
        solved = await games.by_ids(self.bot.database, [*best, *latest])
        return stack(
            "**Server records**",
            self._shared([solved[id_] for id_ in best]) if best else "None yet.",
            "**Latest solved together**",
            self._shared([solved[id_] for id_ in latest]),
            small(UNRANKED),
        )

    def _shared(self, solved: Sequence[Game]) -> str:
        rows = [
            (
                f"{game.deal.board.size}x{game.deal.board.size}",
                str(game.move_count),
                ", ".join(self.who.get(user, "?") for user, _ in game.credits()[:SHOWN]),
            )
            for game in solved
        ]
        return code_block(table([("", "Moves", ""), *rows]))

    async def _ranking(self, ranking: str) -> list[Result]:
        bests = await results.bests(self.bot.database, self.place, ranking, report=True)
        return records.ranking(bests)


def _ranks(headings: Sequence[str], lines: Sequence[Line], who: Names, asker: int) -> str:
    """The top of a ranking, and the asker's own place in it."""
    rows = [
        (str(rank), *figures, who.get(user, "?"))
        for rank, (user, figures) in enumerate(lines, 1)
        if rank <= SHOWN or user == asker
    ]
    more = len(lines) - len(rows)
    shown = code_block(table([("#", *headings, ""), *rows]))
    return stack(shown, small(f"and {more:,} more") if more else None) if rows else ""


def _over(over: int | None, moves: int) -> str:
    return f"({moves})" if over is None else f"+{over}"


def _bests(card: Card) -> str | None:
    rows = [
        (
            f"{size}x{size}",
            str(best.games),
            str(best.fewest_moves),
            "-" if best.least_over is None else f"+{best.least_over}",
            "-" if best.fastest is None else render.duration(best.fastest),
            "",
        )
        for size, best in card.bests.items()
    ]
    heading = ("", "Games", "Moves", "Over", "Time", "")
    return f"**Personal bests**\n{code_block(table([heading, *rows]))}" if rows else None


def _dailies(card: Card) -> str | None:
    rows = [
        (
            str(day),
            str(best.fewest_moves),
            "-" if best.least_over is None else f"+{best.least_over}",
            "",
        )
        for day, best in islice(card.dailies.items(), records.WEEK_DAYS)
    ]
    heading = ("", "Moves", "Over", "")
    return f"**Latest dailies**\n{code_block(table([heading, *rows]))}" if rows else None
