"""What the puzzle's buttons ask for."""

from datetime import date
from typing import Annotated, Literal, Self

from pydantic import Field

from bot.ui.actions import Action, CommandAction, Natural
from core.fifteen import commands
from core.fifteen.game import Game

Kind = Literal["daily", "yesterday", "week", "shuffles", "together"]
Page = Literal["summary", "slip", "moves", "replay"]
Slot = Annotated[str, Field(pattern="^(own|shared|daily|challenge-[0-9]+)$")]


class OnBoard(
    CommandAction,
    commands={
        "fifteen:1:undo": commands.Undo,
        "fifteen:1:hint": commands.Hint,
        "fifteen:1:teach": commands.Teach,
        "fifteen:1:guideoff": commands.GuideOff,
        "fifteen:1:new": commands.New,
        "fifteen:1:retry": commands.Retry,
        "fifteen:1:replace": commands.Replace,
        "fifteen:1:dare": commands.SetChallenge,
        "fifteen:1:move": commands.Move,
        "fifteen:1:solve": commands.Solve,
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


class ReviewPage(Action, route="fifteen:1:reviewpage"):
    pasted: bool
    game: Natural
    """The id of the game, or of the request that keeps what was pasted."""
    page: Page
    slip: Natural


class Share(Action, route="fifteen:1:share"):
    game: Natural


class PlayDaily(Action, route="fifteen:1:daily"):
    pass


class PlayChallenge(Action, route="fifteen:1:enter"):
    challenge: Natural


class ChallengeCard(Action, route="fifteen:1:standings"):
    """Redraw a challenge's card, or post it anew."""

    challenge: Natural
    post: bool = False


class DailyCard(Action, route="fifteen:1:dailystandings"):
    """The same for the card that challenges others to beat a game of the daily."""

    game: Natural
    post: bool = False
    day: date | None = None
    moves: Natural | None = None
    """With the day, this keeps the card working if the game's player deletes their data."""


class Leaderboard(Action, route="fifteen:1:leaderboard"):
    kind: Kind
