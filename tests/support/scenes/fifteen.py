import random

from core.fifteen import shuffle
from tests.support.puzzles import coached

POSITION = "1 2 3 4/5 6 11 7/13 10 15 8/14 9 12 0"


async def fifteen(pub):
    board = await pub.ann.type("fifteen new", board=POSITION, together=True)
    await pub.ann.press(await pub.bo.press(board, 12), "Teach me")


async def fifteen_challenge(pub):
    pub.now = 1_767_225_600.0  # the preview's own clock, from which it counts "in a day"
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


SCENES = [fifteen_review, fifteen, fifteen_challenge]
