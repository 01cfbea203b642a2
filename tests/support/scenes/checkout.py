async def checkout(pub):
    await pub.ann.press(await pub.ann.type("checkout", score=121), "Board")


async def checkout_opponent(pub):
    await pub.ann.type("checkout", score=50, darts=1, average=50.0, opponent=32)


SCENES = [checkout, checkout_opponent]
