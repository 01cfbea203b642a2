"""Running leagues and cups through real commands and buttons."""

DAY = 86_400


async def started(organiser, name, players, kind="league", **options):
    """Return the card of a competition that has just started. A cup is seeded as listed."""
    card = await organiser.type(f"darts {kind}", name=name, players=players, **options)
    card = await organiser.press(card, "Start")
    return await organiser.press(card, "As listed") if "As listed" in card.buttons else card


async def more(person, name, kind="league"):
    return await person.press(await person.type(f"darts {kind}", name=name), "More")


async def close(organiser, name, kind="league"):
    question = await organiser.press(await more(organiser, name, kind), "Close")
    return await organiser.press(question, "Yes, close")


async def play(person, competition, *results):
    """Enter results such as "Cy 3-1 Di", and return the last reply."""
    for result in results:
        first, score, second = result.split()
        players = f"{first}, {second}"
        reply = await person.type(
            "darts result", players=players, score=score, competition=competition
        )
    return reply


async def points(person, competition):
    """Return the table from the top, as "Cy 4"."""
    reply = await person.type("darts table", competition=competition)
    return [f"{row[-1]} {row[-2]}" for row in reply.table] if "```" in reply.text else []


async def left(person, **options):
    """Return the first page of fixtures, each as its two names in alphabetical order."""
    lines = (await person.type("darts fixtures", **options)).text.splitlines()
    ties = (line.strip("*") for line in lines if line.startswith("**") and line.endswith("**"))
    return [" ".join(sorted(tie.split(" v "))) for tie in ties]
