from tests.support.scenes import PREVIEW_NOW


async def _play(pub, *visits):
    for visit in visits:
        pub.now += 40
        await pub.ann.type("darts score", visit=str(visit))


async def darts(pub):
    await pub.ann.type("darts profile", average=55.0, guest="Cy")
    await pub.ann.type("darts profile", average=60.0, guest="Di")
    await pub.ann.type("darts start", players="Cy, Di", points=301, legs=2)
    await _play(pub, 60, 100, 85, 45, 74, 116)


async def darts_result(pub):
    pub.now = PREVIEW_NOW - 1600
    await darts(pub)
    await _play(pub, 50, "miss D20", 45, 60, 100, 41, 26, 140, 90, "20 D20", 26, 100, 60, 81)
    await _play(pub, 45, 60, 26, "20 miss D20")


SCENES = [darts, darts_result]
