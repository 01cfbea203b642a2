"""Receipts, which keep a typed entry from counting twice.

People type again when they see no reply. So a change is saved together with a receipt, which is
deleted when the reply has arrived. While it is open, `Flow.run` asks about a repeat.
"""

from collections.abc import Callable
from contextlib import suppress

import discord

from bot.db.database import Database
from bot.db.feature import Feature
from bot.errors import TryAgain
from bot.interactions.admission import Admission
from bot.interactions.responder import LIFE_SECONDS, Responder

OPEN_SECONDS = 300
"""Someone who sees no reply types again within this, even across a restart."""
CROSSING_SECONDS = 0.5
"""The next command can reach the bot before Discord's word that the last reply arrived."""

FEATURE = Feature(
    "receipts",
    export_user={
        "receipts": "SELECT user_id, channel_id, entry, interaction_id, expires_at FROM receipts"
        " WHERE user_id = :user"
    },
    forget_user=["DELETE FROM receipts WHERE user_id = :user"],
)


class Receipts:
    def __init__(self, database: Database, admission: Admission, now: Callable[[], float]) -> None:
        self._database, self._admission, self._now = database, admission, now
        self._open_ids: set[int] = set()
        """The interactions that may have a receipt, so that most presses need no query."""

    async def discard_expired(self) -> None:
        await self._database.write("DELETE FROM receipts WHERE expires_at <= ?", [self._now()])
        known = set(self._open_ids)
        stored = await self._database.read("SELECT interaction_id FROM receipts")
        self._open_ids = {row[0] for row in stored} | self._open_ids - known

    async def issue(self, interaction: discord.Interaction, entry: str) -> None:
        """Open a receipt. Call this in the transaction that saves the change."""
        self._open_ids.add(interaction.id)
        await self._database.write(
            "REPLACE INTO receipts (user_id, channel_id, entry, interaction_id, expires_at)"
            " VALUES (?, ?, ?, ?, ?)",
            [
                interaction.user.id,
                interaction.channel_id,
                entry,
                interaction.id,
                self._now() + OPEN_SECONDS,
            ],
        )

    async def is_open(self, interaction: discord.Interaction, entry: str) -> bool:
        """Return whether this entry was saved in the channel, and its reply may have been lost."""
        if ids := await self._open_when_typed(interaction, entry):
            await self._admission.wait_for(ids, CROSSING_SECONDS)
            ids = await self._open_when_typed(interaction, entry)
        return bool(ids)

    async def settle(self, interaction: discord.Interaction, entry: str) -> None:
        """Close the channel's receipts for `entry`, now that the reply has been delivered."""
        responder = Responder.of(interaction)
        which = "WHERE channel_id = ? AND entry = ? AND interaction_id <= ?"
        values = [interaction.channel_id, entry, interaction.id]
        with suppress(TryAgain):  # the change is saved, and at worst its repeat is asked about
            if responder.age < LIFE_SECONDS:
                await self._database.write(f"DELETE FROM receipts {which}", values)
                self._open_ids.discard(interaction.id)
            elif responder.deferred:
                # A second try that was typed during the wait may still be on its way.
                sql = f"UPDATE receipts SET expires_at = ? {which}"
                await self._database.write(sql, [self._now(), *values])

    async def settle_pressed(self, message: discord.Message) -> None:
        """Close the receipt of a message that was pressed, since it has evidently arrived."""
        origin = message.interaction_metadata
        if origin and origin.id in self._open_ids:
            with suppress(TryAgain):
                sql = "DELETE FROM receipts WHERE interaction_id = ?"
                await self._database.write(sql, [origin.id])
                self._open_ids.discard(origin.id)

    async def _open_when_typed(self, interaction: discord.Interaction, entry: str) -> list[int]:
        """Return the interactions whose reply the user may have given up on."""
        typed_at = self._now() - Responder.of(interaction).age
        rows = await self._database.read(
            "SELECT user_id, interaction_id FROM receipts"
            " WHERE channel_id = ? AND entry = ? AND expires_at > ?",
            [interaction.channel_id, entry, typed_at],
        )
        return [
            earlier
            for user_id, earlier in rows
            if user_id == interaction.user.id or not self._admission.is_awaited(earlier)
        ]
