"""The part of a scoreboard that is a game's own."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from discord import ButtonStyle

from bot.ui.screens import Attachment, Button, Row
from cogs.darts.match.actions import Enter, Throw
from core.darts import render
from core.darts.board import MISS, Bed, written
from core.darts.match import Match
from core.darts.people.profiles import Profile
from core.darts.scoring.levels import Levels
from core.darts.visits import Visit


class Pad(NamedTuple):
    """Markdown for under the heading, and the buttons that enter a visit."""

    text: str | None
    rows: Sequence[Row]


class Review(NamedTuple):
    """Markdown for the summary, and a picture."""

    text: str | None = None
    picture: Attachment | None = None


@dataclass(frozen=True, slots=True)
class Turn:
    """The visit under way, and the buttons that add to it."""

    match: Match
    levels: Levels

    @property
    def thrown(self) -> tuple[Bed, ...]:
        return self.match.thrown

    @property
    def profile(self) -> Profile:
        return self.levels.throwing(self.match)

    def dart(self, label: str, bed: Bed, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        return Button(label, Throw.after(self.match, (*self.thrown, bed)), style)

    def visit(self, label: str, text: str, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        """The whole visit, as the game's rules read `text`."""
        return Button(label, Enter.on(self.match, visit=text), style)

    def rest_missed(self, label: str, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        return self.visit(label, written((*self.thrown, MISS)) if self.thrown else "0", style)


class GameScreen(ABC):
    """Texts are plain unless they say otherwise: the scoreboard escapes them."""

    explanation: ClassVar[str | None] = None
    """The game in a few lines of markdown, for the Rules button."""
    advised: ClassVar[bool] = False
    """Whether it needs the adviser's strategies."""
    typing_label: ClassVar[str] = "The darts"
    typing_example: ClassVar[str] = "T20 5 miss"

    @abstractmethod
    def heading(self, match: Match) -> str:
        """Who throws, and at what."""

    @abstractmethod
    def chalkboard(self, match: Match) -> str:
        """The sides and their scores, in 30 columns."""

    @abstractmethod
    def pad(self, turn: Turn) -> Pad: ...

    def chances(self, turn: Turn) -> str | None:
        """One short line on who is winning."""
        return None

    def form_title(self, name: str, score: int) -> str:
        return f"{name}'s visit"

    def darts_question(self, visit: Visit) -> str:
        return "Game shot: how many darts?"

    def call(self, match: Match, number: int) -> str:
        """What the caller says of a visit. A game adds its own words for a winning one."""
        visit, name = match.state.played[number], match.thrower_of(number).name
        darts = f" ({visit.beds})" if visit.beds else ""
        return f"{name}: {render.counted(match, number)}{darts}"

    def figures(self, match: Match) -> str | None:
        """A table for the summary, in 30 columns."""
        return None

    def review(self, match: Match, levels: Levels) -> Review:
        return Review()
