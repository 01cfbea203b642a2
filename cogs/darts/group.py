"""/darts and what /help says about it. The match, the night and the records add subcommands."""

from discord import app_commands

from bot.client import Interaction
from bot.interactions import context
from bot.ui.topics import Topic
from cogs.darts.games import SCREENS
from cogs.darts.store import competitions
from core.darts.competitions.place import complete_name
from core.darts.games import GAMES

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
        "`/darts start players:me, bot 55 legs:3` is first to three, against a computer that "
        "averages 55.\n"
        "Tap the score, or press **Enter score** and type it. **Game shot** ends the leg, and "
        "**Undo** takes back a slip. **More** has the rest.\n"
        "-# A visit is a turn of three darts, and a leg is one game. A bust goes past the finish, "
        "and scores nothing.",
        ["darts start", "darts score", "darts undo", "darts show", "darts end"],
        order=11,
    ),
    Topic(
        "Run a night",
        "`/darts night` opens a card for the evening. Everyone presses **Join**, and "
        "**Add guests** takes those without Discord.\n"
        "**Start** puts on the first match, and each result has a button for the next.\n"
        "The winner stays on, unless you choose another format: "
        "`/darts night format:knockout boards:2`.\n"
        "To play a league's or a cup's fixtures, pick it under **Settings**.\n"
        "Latecomers can still join, and **More** is for sitting out or leaving.\n"
        "-# In a round robin, everyone meets everyone. A bye is a round without a match, and a "
        "walkover is a win over someone who has left.",
        ["darts night"],
        order=12,
    ),
    Topic(
        "Play Cricket or Killer",
        "`/darts start players:Ann, Bo game:cricket` starts Cricket. The games are "
        f"{', '.join(GAMES)}.\n"
        "**Rules** explains the game on the spot.\n"
        "Tap each dart that counted and then **Done**, or tap **No hits**.\n"
        "-# In Cricket, / is one mark, X is two, and (X) is closed.",
        ["darts start"],
        order=13,
    ),
    Topic(
        "See who leads",
        "`/darts table` is your league's table, with the others in a menu.\n"
        "`/darts stats` has the averages and bests, for everyone or for one player.\n"
        "`/darts history` lists past matches, so that a wrong result can be mended.\n"
        "`/darts players` mends a misspelt name, and lets you claim your darts as a guest.\n"
        "-# An average is the points for three darts. A guest is a player known only by name.",
        ["darts table", "darts stats", "darts history", "darts players"],
        order=14,
    ),
    Topic(
        "Enter or dispute a result",
        "`/darts result players:me, Bo score:3-1` enters a match that was scored elsewhere. It "
        "also takes averages, 180s and finishes, and w/o for a walkover.\n"
        "If it is wrong, press **Dispute**. It then leaves the table until both sides agree on a "
        "score, or the organiser or a moderator rules.",
        ["darts result"],
        order=14,
    ),
    Topic(
        "Run a league or a cup",
        "`/darts league name:Division 1 days:7` or `/darts cup name:Winter Cup` posts a card. "
        "Everyone presses **Join**, and **Start** makes the fixtures.\n"
        "The same name brings the card back, with **My matches** and **Enter a result**. "
        "**More** is for latecomers, withdrawing and closing.\n"
        "`/darts fixtures` lists whom you have left to play.\n"
        "-# A fixture is a match that is due. Any other is a friendly, and its result says so.",
        ["darts league", "darts cup", "darts fixtures"],
        order=15,
    ),
    Topic(
        "Run a season",
        "`/darts settings win:3 meetings:2` makes one league for the whole server, with these "
        "points, in which everyone meets twice.\n"
        "`/darts import` brings in a spreadsheet, and `/darts export` gives one back.\n"
        "**Start a new season**, under the table, posts the champion and the honours.",
        ["darts settings", "darts import", "darts export"],
        order=15,
    ),
    *(screen.topic for screen in SCREENS.values() if screen.topic),
]

darts = app_commands.Group(
    name="darts", description="Keep score for a darts night", extras={"topics": TOPICS}
)


async def competition_names(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    """Complete the name of a league or a cup, which many of the subcommands take."""
    known = await competitions.listed(interaction.client.database, context.place_id(interaction))
    return [app_commands.Choice(name=name, value=name) for name in complete_name(typed, known)]
