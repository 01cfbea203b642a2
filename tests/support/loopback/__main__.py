"""`python -m tests.support.loopback PORT` serves until it is stopped, for the image's check."""

import asyncio
import sys

from tests.support.loopback.server import open_loopback


async def serve(port: int) -> None:
    async with open_loopback(port):
        await asyncio.Event().wait()


asyncio.run(serve(int(sys.argv[1])))
