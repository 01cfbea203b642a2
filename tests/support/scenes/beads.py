import random


async def beads(pub):
    random.seed(1)
    counts = "pink 40, gold 25, teal 20, white 9"
    await pub.ann.type("beads", counts=counts, ring=True, length=24)


SCENES = [beads]
