import random


async def beads(pub):
    random.seed(1)
    counts = "pink 40, gold 25, teal 20, white 9"
    await pub.ann.type("beads", counts=counts, ring=True, length=24)


async def beads_string(pub):
    random.seed(1)
    await pub.ann.type("beads", counts="4 3 2 1")


async def beads_none(pub):
    await pub.ann.type("beads", counts="red 10, blue 6, green 4")


async def beads_unclear(pub):
    await pub.ann.type("beads", counts="401 black 20, 402 white 30, 408 red 24")


SCENES = [beads, beads_string, beads_none, beads_unclear]
