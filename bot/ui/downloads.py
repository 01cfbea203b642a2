"""Files that may outgrow what Discord takes, built in bounded memory."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from bot.ui.screens import Attachment
from core.errors import InputError

MAX_BYTES = 20 * 2**20
"""Some users may upload far more, but the bot holds a file in memory to send it."""


async def download(name: str, pieces: AsyncGenerator[bytes, None], limit: int) -> Attachment:
    """Join the pieces into a file. Zip it if it is over `limit`, and refuse it if it still is."""
    limit, plain = min(limit, MAX_BYTES), bytearray()
    async with aclosing(pieces):
        async for piece in pieces:
            plain += piece
            if len(plain) > limit:
                return Attachment(f"{name}.zip", await _zipped(name, plain, pieces, limit))
    return Attachment(name, bytes(plain))


async def _zipped(
    name: str, start: bytearray, rest: AsyncGenerator[bytes, None], limit: int
) -> bytes:
    zipped = BytesIO()
    with ZipFile(zipped, "w", ZIP_DEFLATED) as archive, archive.open(name, "w") as file:
        await asyncio.to_thread(file.write, start)
        start.clear()
        async for piece in rest:
            await asyncio.to_thread(file.write, piece)
            if zipped.tell() > limit:
                break
    if zipped.tell() > limit:
        raise InputError(
            f"That file is over the {limit:,} bytes that I can send here, even zipped."
        )
    return zipped.getvalue()
