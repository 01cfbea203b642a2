"""Playing puzzles through the bot, with a solver that the bot does not know of."""

from cogs.fifteen.searches import WORKER
from core.fifteen import solve

DAY = 86_400
FAR = "8 6 7/2 5 4/3 0 1"
"""31 moves from solved."""


async def solution(pub, board):
    return (await pub.workers.run(WORKER, None, solve, board)).moves


async def finish(pub, person, board, detour=""):
    """Solve a board in the fewest moves after a detour, without the bot's help."""
    return await person.type("fifteen move", moves=detour + await solution(pub, board.board))


def lit(message):
    """The numbers of the tiles that are highlighted."""
    buttons = message.buttons.items()
    return [int(label) for label, button in buttons if label.isdigit() and button["style"] == 1]
