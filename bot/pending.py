"""What a button will need when it is pressed, stored because it does not fit in its id."""

from typing import Any, NamedTuple

import discord

from bot.db.database import Database
from bot.db.feature import Feature
from bot.interactions import context
from core.errors import Outdated

FEATURE = Feature(
    "requests",
    export_user={
        "requests": "SELECT id, kind, body, user_id, place_id, expires_at FROM requests"
        " WHERE user_id = :user"
    },
    # Someone else's request may mention the user.
    forget_user=["DELETE FROM requests WHERE user_id = :user OR instr(body, :user)"],
    forget_place=["DELETE FROM requests WHERE place_id = :place"],
)


class Stored(NamedTuple):
    user_id: int
    body: str


async def keep(interaction: discord.Interaction[Any], kind: str, body: str, days: int = 1) -> int:
    """Store `body`, and return the number to put in the button."""
    bot = interaction.client
    [(number,)] = await bot.database.write(
        "INSERT INTO requests (kind, body, user_id, place_id, expires_at) VALUES (?, ?, ?, ?, ?)"
        " RETURNING id",
        [kind, body, interaction.user.id, context.place_id(interaction), bot.now() + days * 86_400],
    )
    return int(number)


async def recall(interaction: discord.Interaction[Any], kind: str, number: int) -> Stored:
    """Return what `keep` stored in this place. Raise Outdated if it has expired."""
    rows = await interaction.client.database.read(
        "SELECT user_id, body FROM requests"
        " WHERE id = ? AND kind = ? AND place_id = ? AND expires_at > ?",
        [number, kind, context.place_id(interaction), interaction.client.now()],
    )
    if not rows:
        raise Outdated
    return Stored(*rows[0])


async def discard_expired(database: Database, now: float) -> None:
    await database.write("DELETE FROM requests WHERE expires_at <= ?", [now])
