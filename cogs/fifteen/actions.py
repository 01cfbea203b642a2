"""What the puzzle's buttons ask for."""

from datetime import date
from string import ascii_lowercase
from typing import Annotated, Any, Literal, Self

from pydantic import Field

from bot.ui.actions import Action, Natural
from core.fifteen.board import Board
from core.fifteen.commands import Picture, Start
from core.fifteen.deals import Order
from core.fifteen.game import Game

Kind = Literal["daily", "yesterday", "week", "shuffles", "together"]
Page = Literal["summary", "slip", "moves", "replay"]


class OnBoard(Action):
    """Pressed on the picture of one revision of one game."""

    slot: Annotated[str, Field(pattern="^(own|shared|daily|challenge-[0-9]+)$")]
    game: Natural
    revision: Natural

    @classmethod
    def on(cls, game: Game, **arguments: Any) -> Self:
        return cls(slot=game.slot, game=game.id, revision=game.revision, **arguments)

    @property
    def picture(self) -> Picture:
        return Picture(self.game, self.revision)


class Tap(OnBoard, route="fifteen:1:tap"):
    tile: Natural


class Undo(OnBoard, route="fifteen:1:undo"):
    pass


class Hint(OnBoard, route="fifteen:1:hint"):
    pass


class Teach(OnBoard, route="fifteen:1:teach"):
    pass


class GuideOff(OnBoard, route="fifteen:1:guideoff"):
    pass


class New(OnBoard, route="fifteen:1:new"):
    """Another game like this one, which in a contest is another try."""


class Retry(OnBoard, route="fifteen:1:retry"):
    pass


class Dare(OnBoard, route="fifteen:1:dare"):
    pass


class Replace(OnBoard, route="fifteen:1:replace"):
    """Yes, throw the game away for one that is dealt like this."""

    size: Natural | None = None
    in_place: Natural | None = None
    tiles: Annotated[str, Field(pattern="^[a-z]*$")] = ""
    """A loaded position, a letter for each tile: the numbers of a 5x5 might not fit in an id."""
    distance: Natural | None = None
    relay: bool = False
    retry: Natural | None = None

    @classmethod
    def by(cls, game: Game, start: Start) -> Self:
        order = start.order or Order()
        tiles = Board.parse(order.position).tiles if order.position else ()
        return cls.on(
            game,
            size=order.size,
            in_place=order.in_place,
            tiles="".join(ascii_lowercase[tile] for tile in tiles),
            distance=order.distance,
            relay=order.relay,
            retry=start.retry,
        )

    @property
    def start(self) -> Start:
        position = " ".join(str(ascii_lowercase.index(letter)) for letter in self.tiles)
        order = Order(self.size, self.in_place, position or None, self.distance, self.relay)
        return Start(order, self.retry, confirmed=True, on=self.picture)


class Review(Action, route="fifteen:1:review"):
    game: Natural


class ReviewDaily(Action, route="fifteen:1:reviewdaily"):
    """Review the best game of whoever presses."""

    day: date


class ReviewPage(Action, route="fifteen:1:reviewpage"):
    pasted: bool
    playthrough: Natural
    page: Page
    slip: Natural


class Share(Action, route="fifteen:1:share"):
    game: Natural


class PlayDaily(Action, route="fifteen:1:daily"):
    pass


class Enter(Action, route="fifteen:1:enter"):
    challenge: Natural


class Standings(Action, route="fifteen:1:standings"):
    """Redraw a challenge's card, or post it anew."""

    challenge: Natural
    post: bool = False


class DailyStandings(Action, route="fifteen:1:dailystandings"):
    """The same for the card that dares others to beat a game of the daily."""

    game: Natural
    post: bool = False


class Leaderboard(Action, route="fifteen:1:leaderboard"):
    kind: Kind
