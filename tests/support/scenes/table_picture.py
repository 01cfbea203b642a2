import random
from itertools import combinations

PLAYERS = ["Ann", "Bjørn Åge Lindqvist", "Cy", "Di", "Дмитрий", "Flo"]


async def table_picture(pub):
    mod, rng = pub.moderator(), random.Random(3)
    for pair in combinations(PLAYERS, 2):
        pub.now += 600
        score = rng.choice(["3-0", "3-1", "3-2", "1-3"])
        await mod.type("darts result", players=", ".join(pair), score=score)
    await pub.ann.press(await pub.ann.type("darts table"), "Picture")


SCENES = [table_picture]
