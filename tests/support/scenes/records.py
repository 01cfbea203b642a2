import random
from itertools import combinations

PLAYERS = ["Ann", "Cy", "Di", "Ed", "Flo", "Gus", "Hanne", "Ivar", "Jo", "Kristin", "Liv", "Mats"]
LEGS = [
    ["60", "45", "100", "26", "41", "60", "T20 miss 20", "85", "miss D10"],
    ["45", "60", "85", "41", "26", "45", "60", "26", "45", "60", "miss 20 D10"],
    ["100", "41", "81", "60", "60", "45", "20 miss miss", "26", "D20"],
]
"""Each is a leg of 301 that its first thrower wins."""


async def _season(pub):
    rng = random.Random(3)
    for _ in range(30):
        pub.now += 600
        # Those who are listed first win more.
        pair = sorted(rng.sample(PLAYERS, 2), key=lambda name: PLAYERS.index(name) * rng.random())
        if "Ann" not in pair and rng.random() < 0.2:
            pair[rng.randrange(2)] = "Ann"
        await pub.ann.type("darts start", players=", ".join(pair), points=301)
        for visit in rng.choice(LEGS):
            pub.now += 20
            await pub.ann.type("darts score", visit=visit)


async def darts_table(pub):
    mod, rng = pub.moderator(), random.Random(3)
    await mod.type("darts settings", meetings=1)
    rows = [
        f"{home},{away},{rng.choice(['4-0', '3-1', '3-1', '2-2', '1-3'])}"
        for home, away in combinations(PLAYERS, 2)
        if {home, away} not in ({"Cy", "Di"}, {"Cy", "Liv"})
    ]
    file = "results.csv", "\n".join(["Home,Away,Score", *rows]).encode()
    await mod.press(await mod.type("darts import", file=file), "Import")
    await pub.ann.type("darts table")


async def darts_card(pub):
    await _season(pub)
    await pub.ann.type("darts stats", player="Ann")


SCENES = [darts_table, darts_card]
