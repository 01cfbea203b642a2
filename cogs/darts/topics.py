"""What /help says about darts."""

from bot.ui.topics import Topic

TOPICS = [
    Topic(
        "Finish a leg",
        "`/checkout score:121` gives the best route.\n"
        "`/checkout score:50 darts:1 average:45 opponent:32` plays for your level, and against "
        "what the other side has left.\n"
        "After each dart, press the bed that it landed in, and the route is planned again.\n"
        "-# S20, D20 and T20 are the single, double and treble 20. 25 is the outer bull. "
        "To lay up is to leave an easier finish for your next visit.",
        ["checkout", "darts profile"],
        order=10,
    ),
    Topic(
        "Score a match",
        "`/darts start players:Ann, Bo` starts a leg of 501.\n"
        "`/darts start players:Ann, bot 55 game:cricket` plays Cricket against the computer.\n"
        "Tap the score, or press **Enter score** and type it. **Game shot** ends the leg, and "
        "**Undo** takes back a slip. **More** has the rest.\n"
        "-# A visit is a turn of three darts, and a leg is one game. A bust goes past the finish, "
        "and scores nothing.",
        ["darts start", "darts score", "darts undo", "darts show", "darts end"],
        order=11,
    ),
]
