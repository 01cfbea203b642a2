"""Reading a darts scoreboard as a player would."""

import re


def thrower(board):
    return re.search(r"(?m)^# (.*) to throw", board.text)[1]


def sides(board):
    """The phrases on each side's line, by name: {"Cy": ["301 left", "average 60.0"]}."""
    lines = re.findall(r"(?m)^(.+): (\*\*.*)$", board.text)
    return {name: line.replace("**", "").split(" · ") for name, line in lines}


def left(board):
    """What each side of an x01 match has left."""
    return {name: int(line[0].split()[0]) for name, line in sides(board).items()}


async def more(person, board, label):
    """Press a button under More. What changes the match posts a new scoreboard."""
    return await person.press(await person.press(board, "More"), label)


async def void(person, message):
    """Press Void, and say yes."""
    return await person.press(await person.press(message, "Void"), "Yes, void")
