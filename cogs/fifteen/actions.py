"""What the puzzle's buttons ask for."""

from string import ascii_lowercase
from typing import Annotated, Any, Self

from pydantic import Field

from bot.interactions.actions import Action, Natural
from core.fifteen.deals import Deal
from core.fifteen.game import Game, Slot


class OnBoard(Action):
    """Pressed on the picture of one revision of one game."""

    slot: Slot
    game: Natural
    revision: Natural

    @classmethod
    def on(cls, game: Game, **arguments: Any) -> Self:
        return cls(slot=game.slot, game=game.id, revision=game.revision, **arguments)

    def shows(self, game: Game) -> bool:
        return (self.game, self.revision) == (game.id, game.revision)


class Tap(OnBoard, route="fifteen:1:tap"):
    tile: Natural


class Undo(OnBoard, route="fifteen:1:undo"):
    pass


class Hint(OnBoard, route="fifteen:1:hint"):
    pass


class New(OnBoard, route="fifteen:1:new"):
    pass


class Replace(OnBoard, route="fifteen:1:replace"):
    """Yes, throw the game away for one that is dealt like this."""

    size: Natural | None = None
    in_place: Natural | None = None
    tiles: Annotated[str, Field(pattern="^[a-z]*$")] = ""
    """A loaded position, a letter for each tile: the numbers of a 5x5 might not fit in an id."""

    @classmethod
    def by(cls, game: Game, deal: Deal) -> Self:
        if deal.loaded:
            return cls.on(game, tiles="".join(ascii_lowercase[tile] for tile in deal.board.tiles))
        return cls.on(game, size=deal.board.size, in_place=deal.in_place)

    @property
    def position(self) -> str | None:
        return " ".join(str(ascii_lowercase.index(letter)) for letter in self.tiles) or None
