"""Storing what a button will need when it is pressed, if that does not fit in its id."""

from bot.client import Interaction
from bot.db import requests
from bot.interactions import context
from core.errors import Outdated


async def keep(interaction: Interaction, kind: str, body: str, *, days: int) -> int:
    """Store `body`, and return the number to put in the button."""
    return await requests.store(
        interaction.client.database,
        kind,
        body,
        user_id=interaction.user.id,
        place_id=context.place_id(interaction),
        expires_at=interaction.client.now() + days * 86_400,
    )


async def recall(interaction: Interaction, kind: str, request_id: int) -> requests.Stored:
    """Return what `keep` stored in this place. Raise Outdated if it has expired."""
    bot, place = interaction.client, context.place_id(interaction)
    if stored := await requests.load(bot.database, kind, request_id, place_id=place, now=bot.now()):
        return stored
    raise Outdated
