import random
from unittest.mock import patch

from core.fifteen import deals, shuffle
from tests.support.puzzles import coached
from tests.support.route_players import one_row
from tests.support.scenes import PREVIEW_NOW

POSITION = "1 2 3 4/5 6 11 7/13 10 15 8/14 9 12 0"


async def fifteen(pub):
    board = await pub.ann.type("fifteen new", board=POSITION, together=True)
    question = await pub.ann.press(board, "Teach me")
    await pub.bo.press(await pub.ann.press(question, "Help me anyway"), 12)


async def fifteen_challenge(pub):
    pub.now = PREVIEW_NOW
    await pub.ann.type("fifteen new", board="1 2 3/7 4 6/5 8 0")
    card = await pub.ann.press(
        await pub.ann.type("fifteen move", moves="ud ud ll u rd r"), "Challenge"
    )
    for person, moves in ((pub.bo, "ud llurdr"), (pub.person("Cy"), "llurdr")):
        await person.press(card, "Play")
        await person.type("fifteen move", moves=moves)
    await pub.ann.press(card, "Repost")


async def fifteen_review(pub):
    board = shuffle(rng=random.Random(4))
    await pub.ann.type("fifteen review", board=str(board), moves="ul" + coached(board.play("ul")))


async def fifteen_route(pub):
    pub.now = PREVIEW_NOW
    start, rng, cy = shuffle(rng=random.Random(4)), random.Random(1), pub.person("Cy")
    with patch.object(deals, "shuffle", return_value=start):
        await pub.ann.type("fifteen play", together=True)
    await pub.ann.type("fifteen move", moves=(moves := coached(start))[:50])
    card = await pub.bo.type("fifteen move", moves=moves[50:])
    for person, rows in ((pub.ann, 0), (pub.bo, 1), (cy, 2)):
        choice = await person.press(card, "Shorten")
        board = (await person.press(choice, list(choice.buttons)[rows])).board
        best = min((one_row(board, rng) for _ in range(20)), key=len)
        await person.type("fifteen move", moves=best)
    return card


async def fifteen_try(pub):
    choice = await pub.ann.press(await fifteen_route(pub), "Shorten")
    board = await pub.ann.press(choice, next(b for b in choice.buttons if "After row 1" in b))
    await pub.ann.press(board, board.board.tiles_moved(coached(board.board))[0])


SCENES = [fifteen_review, fifteen, fifteen_challenge, fifteen_route, fifteen_try]
