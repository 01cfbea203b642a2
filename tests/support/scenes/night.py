from tests.support.nights import GUESTS, offers, open_night, posted_by, thrower


async def _win(person, scoreboard, name):
    """A leg of 301."""
    visits = ["100", "60", "81", "45", "T20 20 D20"]
    for visit in visits if thrower(scoreboard) == name else ["26", *visits]:
        await person.fill(await person.press(scoreboard, "Enter score"), visit)


async def night(pub):
    ann, people = pub.ann, f"{pub.ann.mention}, {pub.bo.mention}, Cy, Di, Ed, Flo"
    board = await ann.press(await open_night(ann, players=people, points=301), "Start")
    for winner in ("Ann", "Ann", "Di", "Di"):
        await _win(ann, board, winner)
        board = await ann.press(board, offers(board)[0])
    await ann.type("darts night")


async def night_knockout(pub):
    ann = pub.ann
    card = await open_night(ann, 9, format="knockout", boards=2, points=301)
    boards = await posted_by(ann, card, "Start")
    for winner in ("Kit", "Gus", "Cy", "Ivy"):
        await _win(ann, board := boards.pop(0), winner)
        boards += [await ann.press(board, label) for label in offers(board)]
    await ann.type("darts night")


async def night_league(pub):
    ann, club = pub.ann, ", ".join(GUESTS[:10])
    await ann.press(
        await ann.type("darts league", name="Division 1", players=club, legs=2), "Start"
    )
    came = ", ".join([*GUESTS[:8], "Pam"])
    await ann.type("darts night", competition="Division 1", players=came, boards=2, matches=3)


SCENES = [night, night_knockout, night_league]
