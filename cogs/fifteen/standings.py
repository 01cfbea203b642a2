"""Leaderboards and a player's statistics."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from typing import Literal

from bot.client import Interaction
from bot.interactions import context
from bot.ui.markdown import code_block, escape, small, stack
from bot.ui.screens import Screen
from cogs.fifteen.store import games, players
from core import names
from core.errors import InputError
from core.fifteen import deals, records
from core.fifteen.game import Game
from core.fifteen.notation import SIZES
from core.fifteen.render import duration
from core.text import plural, table

Kind = Literal["daily", "shuffles"]

SHOWN = 10
UNRANKED = "Loaded, eased and helped games are not ranked."


async def leaderboard(interaction: Interaction, kind: Kind | None) -> Screen:
    database, place = interaction.client.database, context.place_id(interaction)
    who = await players.names(database, place)
    asker, sections = interaction.user.id, []
    if kind != "shuffles":
        day = deals.day_of(interaction.client.now())
        tries = await games.finished_dailies(database, place, day)
        ranking = await asyncio.to_thread(records.daily_ranking, tries)
        shortest = f" · shortest {ranking[0].optimum}" if ranking and ranking[0].optimum else ""
        sections += [
            f"**Daily** · {day}{shortest}",
            _ranks(ranking, "Moves", lambda game: str(game.move_count), who, asker)
            or "Nobody has solved it yet: `/fifteen daily`",
        ]
    if kind != "daily":
        shuffles = await games.finished_shuffles(database, place)
        tables = []
        for size in SIZES:
            if ranking := await asyncio.to_thread(records.shuffle_ranking, shuffles, size):
                ranks = _ranks(ranking, "Over", lambda g: f"+{records.moves_over(g)}", who, asker)
                tables += [f"**{size}x{size} shuffles** · moves over the optimum", ranks]
        sections += tables or ["**Shuffles**", "None solved yet: `/fifteen play`"]
    return Screen(stack(*sections, small(UNRANKED)))


async def stats(interaction: Interaction, player: str | None) -> Screen:
    database = interaction.client.database
    who = await players.names(database, context.place_id(interaction))
    who[interaction.user.id] = names.tidy(interaction.user.display_name)
    user_id = interaction.user.id
    if player is not None:
        user_id = names.mentioned_id(player) or names.find(player, who) or 0
    if user_id not in who:
        raise InputError(
            "That player has not opened a board here. Pick one from the @ list.", "@Ann"
        )
    record = await asyncio.to_thread(records.record, await games.finished_by(database, user_id))
    return Screen(
        stack(
            f"### {escape(who[user_id])}: {plural(record.solved, 'board')} solved",
            f"Daily solved on {plural(record.days, 'day')}",
            _bests(record.bests),
            small(f"{record.unranked:,} not ranked. {UNRANKED}") if record.unranked else None,
        )
    )


def _ranks(
    ranking: Sequence[Game],
    heading: str,
    figure: Callable[[Game], str],
    who: Mapping[int, str],
    asker: int,
) -> str:
    """The top of a ranking, and the asker's own place in it."""
    rows = [
        (str(rank), figure(game), who.get(game.holder, "?"))
        for rank, game in enumerate(ranking, 1)
        if rank <= SHOWN or game.holder == asker
    ]
    more = len(ranking) - len(rows)
    shown = code_block(table([("#", heading, ""), *rows]))
    return stack(shown, small(f"and {more:,} more") if more else None) if rows else ""


def _bests(bests: Sequence[records.Bests]) -> str | None:
    rows = [
        (
            f"{best.size}x{best.size}",
            str(best.games),
            str(best.fewest_moves),
            "-" if best.least_over is None else f"+{best.least_over}",
            duration(best.fastest),
            "",
        )
        for best in bests
    ]
    heading = ("", "Games", "Moves", "Over", "Time", "")
    return f"**Personal bests**\n{code_block(table([heading, *rows]))}" if rows else None
