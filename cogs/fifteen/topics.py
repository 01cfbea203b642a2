"""What /help says about the puzzle."""

from bot.ui.topics import Topic

_LEARNING = ("play", "new", "move", "undo", "hint", "solve", "review", "export", "settings")

TOPICS = [
    Topic(
        "Learn the puzzle",
        "`/fifteen new size:3` deals a small board. Put the tiles in order, with the gap last.\n"
        "Tap a tile in the gap's row or column to slide it. Green tiles are in place.\n"
        "**Teach me** takes you through one goal at a time, and **Hint** lights the quickest way. "
        "Afterwards, **Review** or `/fifteen review` shows where you lost moves.\n"
        "`/fifteen play` brings your board back.",
        [f"fifteen {name}" for name in _LEARNING],
        order=20,
    ),
    Topic(
        "Puzzle with friends",
        "`/fifteen daily` is the same board for everyone, and the fewest moves wins. "
        "**Share** posts your result without the board.\n"
        "**Challenge** on a solved board invites the channel to beat you.\n"
        "`/fifteen play together:True` is one board that anyone may move. Once it is solved, "
        "**Shorten** lets anyone do a row of it in fewer moves, for a week.\n"
        "`/fifteen leaderboard` shows who leads.\n"
        "-# The optimum is the fewest moves possible. A game with help is not ranked.",
        ["fifteen daily", "fifteen leaderboard", "fifteen stats", "fifteen announce"],
        order=21,
    ),
]
