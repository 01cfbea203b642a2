"""Dealing, replacing and showing games: the steps that commands and buttons share."""

from contextlib import suppress

from bot.client import Interaction
from bot.errors import TryAgain
from bot.interactions import context, replies
from bot.ui.confirmation import confirmation
from bot.ui.screens import Screen
from cogs.fifteen import optima, seating
from cogs.fifteen.actions import Replace
from cogs.fifteen.screens import board_screen, title
from cogs.fifteen.store import games
from core.errors import InputError
from core.fifteen.deals import Deal
from core.fifteen.game import Game, Slot
from core.text import plural


async def start(interaction: Interaction, slot: Slot, deal: Deal) -> Game:
    """Put a new game in `slot`, whose turn the caller holds."""
    await seating.touch(interaction, slot)
    return await games.create(
        interaction.client.database,
        slot,
        seating.holder(interaction, slot),
        deal,
        place_id=context.place_id(interaction),
        now=interaction.client.now(),
    )


def require_may_replace(interaction: Interaction, game: Game) -> None:
    guarded = game.slot == "shared" and game.in_progress
    if guarded and interaction.user.id not in game.movers and not context.is_moderator(interaction):
        raise InputError(
            "Only its players, or a member who may manage messages, can replace the shared game. "
            "Join in, or start your own.",
            "/fifteen play",
        )


def ask_before_replacing(interaction: Interaction, game: Game, deal: Deal) -> Screen:
    require_may_replace(interaction, game)
    question = f"{title(game)} is {plural(game.move_count, 'move')} in. Throw it away?"
    return confirmation(question, "Yes, new game", Replace.by(game, deal), "Keep playing")


async def show(interaction: Interaction, game: Game, note: str | None = None) -> None:
    """Show the board at once, and again with its optimum if that is wanted and not yet known."""
    await replies.show(interaction, board_screen(game, note))
    if game.finished and not game.searched:
        with suppress(TryAgain):  # the game stands, and `Optima` comes back to it
            game = await optima.search(interaction.client, game, interaction.user.id)
            now_in_slot = await seating.in_slot(interaction, game.slot)
            if game.optimum is not None and now_in_slot and now_in_slot.id == game.id:
                await replies.update(interaction, board_screen(game, note))
