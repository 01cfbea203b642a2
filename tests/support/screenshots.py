"""Redraws the manual's pictures at phone width: python -m tests.support.screenshots"""

import asyncio
import random
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord
from PIL import Image
from playwright.async_api import async_playwright

from bot.workers import JOB_SECONDS, Workers
from tests.support.pub import Pub

IMAGES = Path(__file__).parents[2] / "docs" / "images"
GAP = 24


async def checkout(pub):
    await pub.ann.press(await pub.ann.type("checkout", score=121), "Board")


async def darts(pub):
    rng = random.Random(3)
    await pub.ann.type("darts start", players="Ann, Bo", legs=3)
    for leg in range(3):
        board = await pub.ann.type("darts show")
        while "Game shot" not in board.buttons or board.buttons["Game shot"].get("disabled"):
            pub.now += 40
            score = rng.choice(["26", "41", "45", "60", "60", "81", "85", "100", "140"])
            board = await pub.ann.type("darts score", visit=score)
        if leg < 2:
            board = await pub.ann.press(board, "Game shot")
            if "3 darts" in board.buttons:
                await pub.ann.press(board, "3 darts")


async def stats(pub):
    await pub.ann.type("darts stats")


async def fifteen(pub):
    await pub.ann.type("fifteen play", together=True)
    position = "1 2 3 4/5 6 11 7/13 10 15 8/14 9 12 0"
    board = await pub.ann.type("fifteen new", board=position, together=True)
    await pub.ann.press(await pub.bo.press(board, 12), "Hint")


async def photograph(pub, browser, scene):
    await scene(pub)
    async with pub.env.preview(pub.channel, viewers=[pub.ann.actor], layout="channel") as preview:
        page = await browser.new_page(
            viewport={"width": 390, "height": 1400}, device_scale_factor=2
        )
        await page.goto(preview.url)
        await page.wait_for_timeout(2000)  # for fonts and attachments
        await page.get_by_role("article").last.screenshot(path=IMAGES / f"{scene.__name__}.png")
        await page.close()


def side_by_side(names):
    pictures = [Image.open(IMAGES / f"{name}.png") for name in names]
    width = sum(picture.width + GAP for picture in pictures) - GAP
    height = max(picture.height for picture in pictures)
    sheet, left = Image.new("RGB", (width, height), pictures[0].getpixel((0, 0))), 0
    for picture in pictures:
        sheet.paste(picture, (left, 0))
        left += picture.width + GAP
    sheet.save(IMAGES / "overview.png", optimize=True)


async def main():
    with TemporaryDirectory() as folder, Workers() as workers:
        pub = Pub(Path(folder) / "pubnight.sqlite3", workers)
        async with async_playwright() as playwright, pub.resources:
            browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
            bot = await pub.new_bot()
            async with simcord.run(bot, settle_timeout=JOB_SECONDS) as env:
                await bot.user.edit(username="Pubnight")
                pub.open(env)
                for scene in (checkout, darts, stats, fifteen):
                    await photograph(pub, browser, scene)
    side_by_side(["checkout", "darts", "fifteen"])


if __name__ == "__main__":
    asyncio.run(main())
