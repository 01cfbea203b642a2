"""What the puzzle's buttons ask for."""

from datetime import date
from typing import Annotated, Literal, Self

from pydantic import Field

from bot.ui.actions import Action, CommandAction, Natural
from core.fifteen import commands
from core.fifteen.game import Game
from core.fifteen.review import Page

Kind = Literal["daily", "yesterday", "week", "shuffles", "together"]
Slot = Annotated[str, Field(pattern="^(own|shared|daily|(challenge|route)-[0-9]{1,18})$")]


class OnBoard(
    CommandAction,
    commands={
        "fifteen:1:undo": commands.Undo,
        "fifteen:1:hint": commands.Hint,
        "fifteen:1:teach": commands.Teach,
        "fifteen:1:guideoff": commands.GuideOff,
        "fifteen:1:new": commands.New,
        "fifteen:1:retry": commands.Retry,
        "fifteen:1:show": commands.Show,
        "fifteen:1:private": commands.SetPrivate,
        "fifteen:1:manage": commands.Manage,
        "fifteen:1:best": commands.BackToBest,
        "fifteen:1:takeback": commands.TakeBack,
        "fifteen:1:letin": commands.LetIn,
    },
):
    """A command that was pressed on one revision of one game."""

    slot: Slot
    game: Natural
    revision: Natural
    command: commands.Command

    @classmethod
    def of(cls, game: Game, command: commands.Command) -> Self:
        return cls(slot=game.slot, game=game.id, revision=game.revision, command=command)


class Confirmed(
    CommandAction,
    commands={
        "fifteen:2:yesstart": commands.Start,
        "fifteen:1:yesmove": commands.Move,
        "fifteen:1:yesundo": commands.Undo,
        "fifteen:1:yeshint": commands.Hint,
        "fifteen:1:yesteach": commands.Teach,
        "fifteen:1:yessolve": commands.Solve,
    },
):
    """The answer to a question. It is stored with the question, and so need not fit in an id."""

    slot: Slot
    on: commands.Seen | None
    command: commands.Command


class Tile(Action, route="fifteen:1:tap"):
    """A tile. Every press draws up to 25 of these, so they take the quickest way to an id."""

    slot: Slot
    game: Natural
    revision: Natural
    tile: Natural

    @property
    def id(self) -> str:
        return f"fifteen:1:tap:{self.slot}:{self.game}:{self.revision}:{self.tile}"


class ReviewGame(Action, route="fifteen:1:review"):
    game: Natural


class ReviewDaily(Action, route="fifteen:1:reviewdaily"):
    """Review the presser's best game of that day's daily."""

    day: date


class ReviewPage(Action, route="fifteen:2:reviewpage"):
    pasted: bool
    game: Natural
    """The id of the game, or of the request that keeps what was pasted."""
    page: Page
    slip: Natural
    confirmed: bool = False
    """The reader has agreed that it counts as help."""


class Share(Action, route="fifteen:1:share"):
    game: Natural


class PlayDaily(Action, route="fifteen:1:daily"):
    pass


class PlayTogether(Action, route="fifteen:1:together"):
    pass


class Shorten(Action, route="fifteen:1:shorten"):
    route_id: Natural


class BeginTry(Action, route="fifteen:1:try"):
    route_id: Natural
    rows: Natural


class SetChallenge(Action, route="fifteen:2:dare"):
    game: Natural


class PlayChallenge(Action, route="fifteen:1:enter"):
    challenge: Natural


class ChallengeCard(Action, route="fifteen:1:standings"):
    """Redraw a challenge's card, or post it anew."""

    challenge: Natural
    post: bool = False


class Leaderboard(Action, route="fifteen:1:leaderboard"):
    kind: Kind
