async def cricket(pub):
    await pub.ann.type("darts start", players="Cy, Di", game="cricket")
    for visit in ("T20 20 19", "T19 20 miss", "D18 18 20", "S20 D17"):
        await pub.ann.type("darts score", visit=visit)


async def killer(pub):
    board = await pub.ann.type("darts start", players="Cy, Di, Ed, Flo", game="killer")
    for label in ("Become", "Hit Di", "Done", "No hits", "Become", "Done", "No hits"):
        board = await pub.ann.press(board, next(b for b in board.buttons if b.startswith(label)))


async def drill(pub):
    await pub.ann.type("darts start", players="me", game="121")
    for visit in (81, "D20", 60):
        await pub.ann.type("darts score", visit=str(visit))


SCENES = [cricket, killer, drill]
