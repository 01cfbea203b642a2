"""On a phone, a screen's answer and the button that is wanted next are in view together."""

import re

from playwright.async_api import async_playwright

from tests.support.browser import CHROMIUM, PHONE, needs_browser
from tests.support.nights import offers, open_night, posted_by, win
from tests.support.puzzles import MIXED

SIXTEEN = (
    "Alexandra, Bartholomew, Christina, Dominic, Eleanor, Frederick, Gabriella, Humphrey, "
    "Isabella, Jonathan, Katherine, Leopold, Margaret, Nathaniel, Ophelia, Percival"
)
DRAWN = "() => window.simcordPreview.ready && [...document.images].every(each => each.complete)"
PIXELS_ABOVE_THE_CHAT = """(part) => {
    const chat = part.closest(".channel-timeline");
    part.closest("article").scrollIntoView({block: "end", behavior: "instant"});
    return Math.round(chat.getBoundingClientRect().top - part.getBoundingClientRect().top);
}"""
"""Discord shows a new message from its end, so it is the top of a tall one that is lost."""


async def screens(pub):
    """Yield each screen's name, its message, and the label of the button that is wanted next."""
    ann = pub.ann
    start = pub.env.bot.tree.get_command("darts").get_command("start")
    for game in (choice.value for choice in start.get_parameter("game").choices):
        options = {"points": 301} if game == "x01" else {}
        await ann.type("darts start", players="Cy, Di, Ed, Flo", game=game, **options)
        visits = {"x01": ["180", "100", "85", "60"], "121": ["41"]}.get(game, ["20 19 1"] * 4)
        for visit in visits:
            board = await ann.type("darts score", visit=visit)
        assert "to throw" in board.text, game
        yield game, board, next(iter(board.buttons))
        await ann.press(question := await ann.type("darts end"), next(iter(question.buttons)))

    board = await ann.type("fifteen new", board=MIXED, together=True)
    question = await ann.press(await ann.press(board, 9), "Teach me")
    yield "4x4 with its coach", await ann.press(question, "Help me anyway"), "15"

    for style in ("winner-stays", "knockout", "league", "groups"):
        card = await open_night(ann, players=SIXTEEN, format=style, boards=2)
        if "End it" in card.buttons:
            card = await ann.press(card, "End it")
        else:
            yield "the card before the start", card, "Start"
        first, second = await posted_by(ann, card, "Start")
        await win(ann, first)
        result = await win(ann, second)
        yield f"{style} result", result, offers(result)[0]
        card = await ann.type("darts night")
        yield f"{style} card", card, next(iter(card.buttons))


@needs_browser
async def test_the_answer_and_the_next_button_are_in_view_together(pub):
    assert CHROMIUM
    hidden = {}
    async with (
        async_playwright() as playwright,
        pub.env.preview(pub.channel, viewers=[pub.ann.actor], layout="channel") as preview,
    ):
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        page = await browser.new_page(viewport=PHONE)
        await page.goto(preview.url)
        async for name, message, label in screens(pub):
            await preview.refresh()
            shown = page.locator(f'article[data-message-id="{message.id}"]')
            button = shown.get_by_role("button", name=re.compile(rf"^\W*{re.escape(label)}$"))
            await button.wait_for()
            await page.wait_for_function(DRAWN)
            for part in (shown.get_by_role("heading").first, button):
                hidden[name] = max(
                    hidden.get(name, -999), await part.evaluate(PIXELS_ABOVE_THE_CHAT)
                )
    assert {name: pixels for name, pixels in hidden.items() if pixels > 0} == {}
