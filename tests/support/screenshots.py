"""Redraws the manual's pictures at phone width: python -m tests.support.screenshots [SCENE...]"""

import asyncio
import pkgutil
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord
from PIL import Image
from playwright.async_api import async_playwright

from bot.workers import JOB_SECONDS, Workers
from tests.support import scenes
from tests.support.browser import CHROMIUM
from tests.support.pub import Pub

IMAGES = Path(__file__).parents[2] / "docs" / "images"
GAP = 24
OVERVIEW = ("checkout", "darts", "fifteen")


def all_scenes():
    modules = pkgutil.iter_modules(scenes.__path__, f"{scenes.__name__}.")
    return [scene for module in modules for scene in import_module(module.name).SCENES]


async def photograph(scene, browser, workers, folder=IMAGES):
    with TemporaryDirectory() as scratch:
        pub = Pub(Path(scratch) / "pubnight.sqlite3", workers)
        async with pub.resources:
            bot = await pub.new_bot()
            async with simcord.run(bot, settle_timeout=JOB_SECONDS) as env:
                await bot.user.edit(username="Pubnight")
                pub.open(env)
                await scene(pub)
                viewers = [pub.ann.actor]
                async with env.preview(pub.channel, viewers=viewers, layout="channel") as preview:
                    path = folder / f"{scene.__name__.replace('_', '-')}.png"
                    await save_last_message(browser, preview.url, path)


async def save_last_message(browser, url, path):
    page = await browser.new_page(viewport={"width": 390, "height": 1400}, device_scale_factor=2)
    await page.goto(url)
    await page.wait_for_function("() => window.simcordPreview?.ready")
    status = await page.evaluate("() => window.simcordPreview")
    assert status["complete"], status["diagnostics"]
    await page.get_by_role("article").last.screenshot(path=path)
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


async def main(names):
    with Workers() as workers:
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=CHROMIUM)
            for scene in all_scenes():
                if not names or scene.__name__ in names:
                    await photograph(scene, browser, workers)
    if not names or set(names) & set(OVERVIEW):
        side_by_side(OVERVIEW)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:]))
