"""What a game must define for its part of the scoreboard."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, cast

from discord import ButtonStyle

from bot.ui.screens import Attachment, Button, Row
from cogs.darts.games.actions import button
from core.darts import render
from core.darts.board import MISS, Bed, written
from core.darts.games.rules import HitRules, Rules
from core.darts.match import Match
from core.darts.people.profiles import Profile
from core.darts.scoring.commands import Score, Throw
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
        return button(label, self.match, Throw(written((*self.thrown, bed))), style)

    def visit(self, label: str, text: str, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        """Return a button that enters `text` as the whole visit."""
        return button(label, self.match, Score(text), style)

    def rest_missed(self, label: str, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        return self.visit(label, written((*self.thrown, MISS)) if self.thrown else "0", style)


class GameScreen(ABC):
    """Texts are plain unless they say otherwise: the scoreboard escapes them."""

    rules: ClassVar[type[Rules[Any]]]
    """The game that this draws."""
    typing_label: ClassVar[str] = "The darts"
    typing_example: ClassVar[str] = "T20 5 miss"

    @abstractmethod
    def heading(self, match: Match) -> str:
        """Say who throws, and at what."""

    @abstractmethod
    def chalkboard(self, match: Match) -> str:
        """Show the sides and their scores, in 30 columns."""

    @abstractmethod
    def pad(self, turn: Turn) -> Pad: ...

    def chances(self, turn: Turn) -> str | None:
        """Return one short line on who is winning."""
        return None

    def form_title(self, name: str, score: int) -> str:
        return f"{name}'s visit"

    def darts_question(self, visit: Visit) -> str:
        return "Game shot: how many darts?"

    def call(self, match: Match, number: int) -> str:
        """Return what the caller says of a visit."""
        visit, name = match.state.played[number], match.thrower_of(number).name
        darts = f" ({visit.beds})" if visit.beds else ""
        return f"{name}: {render.counted(match, number)}{darts}"

    def figures(self, match: Match) -> str | None:
        """Return a table for the summary, in 30 columns."""
        return None

    def review(self, match: Match, levels: Levels) -> Review:
        return Review()


class HitScreen(GameScreen):
    """The screen of a game whose visits are entered by tapping the hits."""

    def ending(self, turn: Turn) -> Button:
        return turn.rest_missed("Done" if turn.thrown else "No hits", ButtonStyle.success)

    def call(self, match: Match, number: int) -> str:
        visit, name = match.state.played[number], match.thrower_of(number).name
        landed = written(bed for bed in match.log[number].visit.beds if bed != MISS)
        line = f"{name}: {self.effect(match, number)}" + (f" ({landed})" if landed else "")
        return f"🎯 {line}" if visit.wins_leg else line

    def effect(self, match: Match, number: int) -> str:
        """Say in a few words what a visit did."""
        return match.rules.worth(match.state.played[number].counted)


def so_far(match: Match) -> Any:
    """Return the position with the darts that have been tapped in this visit."""
    rules = cast(HitRules[Any], match.rules)
    return rules.after(match.state.position, match.state.turn, match.thrown)
