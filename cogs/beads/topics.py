"""What /help says about beads."""

from bot.ui.topics import Topic

TOPICS = [
    Topic(
        "Thread beads",
        "`/beads counts:red 4, blue 3, green 3` counts the ways to keep like colours apart, and "
        "draws one.\n"
        "`/beads counts:pink 40, gold 25, teal 20 ring:True length:24 window:2` makes a bracelet "
        "of 24 from your box.\n"
        "**Another** draws a different one, and **List all** shows them all where there are few.\n"
        "-# The window is how many beads in a row must all differ. It is 3 if you leave it out, "
        "and 1 is no rule. A count that begins with About or Roughly is an estimate.",
        ["beads"],
        order=30,
    ),
]
