from tests.support.competitions import DAY, play, started

PLAYERS = "me, Cy, Di, Ed, Flo, Gus, Hanne, Kristin"


async def darts_league(pub):
    card = await started(pub.ann, "Division 1", PLAYERS, meetings=2, days=7, legs=3)
    await play(pub.ann, "Division 1", "me 3-1 Kristin", "Hanne 3-2 Cy", "Di 3-0 Gus", "Ed 3-2 Flo")
    pub.now += 8 * DAY
    await play(pub.ann, "Division 1", "me 3-2 Cy", "Hanne 3-1 Di", "Gus 3-1 Ed")
    await pub.ann.type("darts league", name="Division 1")
    return card


SCENES = [darts_league]
