"""What a game must define for its part of the scoreboard."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, cast

from discord import ButtonStyle

from bot.ui.markdown import escape, stack
from bot.ui.screens import Attachment, Button, Row
from bot.ui.topics import Topic
from cogs.darts.games.actions import button
from core.darts.board import MISS, Bed, written
from core.darts.games.rules import HitRules, Rules
from core.darts.games.x01 import lists_its_darts
from core.darts.match import render
from core.darts.match.commands import Score, Throw
from core.darts.match.levels import Levels
from core.darts.match.match import Match
from core.darts.visits import Visit
from core.text import plural


class Pad(NamedTuple):
    """Markdown for under the heading, and the buttons that enter a visit."""

    text: str | None
    rows: Sequence[Row]


class Review(NamedTuple):
    """Markdown for the statistics, and a picture."""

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
    topic: ClassVar[Topic | None] = None
    """A page of its own in `/help`."""
    typing_label: ClassVar[str] = "The darts"
    typing_example: ClassVar[str] = "T20 5 miss"

    @abstractmethod
    def heading(self, match: Match) -> str:
        """Say who throws, and what they need."""

    @abstractmethod
    def line(self, match: Match, side: int) -> list[str]:
        """Return a few short phrases on how a side stands, the most important first."""

    @abstractmethod
    def pad(self, turn: Turn) -> Pad:
        """Return the game's own buttons. The scoreboard adds Enter score, Undo and More."""

    def standings(self, match: Match) -> str:
        """Return markdown with a line for each side."""
        lines, format_ = [], match.format
        for side, name in enumerate(render.side_names(match, 24)):
            standing = match.state.standings[side]
            figure, *more = self.line(match, side) if standing.playing else ["dropped out"]
            sets = plural(standing.sets, "set") if format_.sets > 1 else ""
            legs = plural(standing.legs, "leg") if format_.legs_to_win > 1 else ""
            rest = " · ".join(filter(None, [f"**{figure}**", sets, legs, *more]))
            lines.append(f"{escape(name)}: {rest}")
        return stack(*lines)

    def chances(self, turn: Turn) -> str | None:
        """Return one short line on who is winning."""
        return None

    def form_title(self, name: str, score: int) -> str:
        return f"{name}'s visit"

    def darts_question(self, visit: Visit) -> str:
        return "Game shot: how many darts?"

    def call(self, match: Match, number: int) -> str:
        """Return what the caller says of a visit."""
        name = render.thrower(match, number)
        return f"{name}: {self.effect(match, number)}{darts_of(match, number)}"

    def effect(self, match: Match, number: int) -> str:
        """Say in a few words what a visit did."""
        return render.counted(match, number)

    def changes(self, before: Match, after: Match, number: int) -> list[str]:
        """Name each visit after a corrected one that now does something else."""
        return [
            f"{render.thrower(after, later)}'s visit in {render.when(after, later)} has changed: "
            f"now {new}; before, {old}."
            for later in range(number + 1, len(before.log))
            if (old := self.effect(before, later)) != (new := self.effect(after, later))
        ]

    def final_score(self, match: Match, position: Any) -> str:
        """Return the sides' closing figures as a sentence. The result shows none without it."""
        return ""

    def result(self, match: Match, levels: Levels) -> list[str]:
        """Return the headline of a match that is over, and any lines for under it."""
        played_out = match.log and not match.void
        final = self.final_score(match, match.state.position) if played_out else ""
        return [*render.result(match), final]

    def result_buttons(self, match: Match) -> list[Button]:
        """Return the game's own buttons for under a result."""
        return []

    def review(self, match: Match, levels: Levels) -> Review:
        return Review()


class HitScreen(GameScreen):
    """The screen of a game whose visits are entered by tapping the hits."""

    def ending(self, turn: Turn) -> Button:
        return turn.rest_missed("Done" if turn.thrown else "No hits", ButtonStyle.success)

    def call(self, match: Match, number: int) -> str:
        visit, beds = match.state.played[number], match.log[number].visit.beds
        landed = written(bed for bed in beds[: visit.darts] if bed != MISS)
        line = f"{render.thrower(match, number)}: {self.effect(match, number)}"
        line += f" ({landed})" if landed else ""
        if spare := written(bed for bed in beds[visit.darts :] if bed != MISS):
            line += f". {beds[visit.darts - 1]} ended the visit, so {spare} did not count."
        return f"🎯 Game shot, {line}" if visit.wins_leg else line


def darts_of(match: Match, number: int) -> str:
    """Return a visit's darts in brackets, if all of them were entered."""
    visit = match.log[number].visit
    return f" ({written(visit.beds)})" if lists_its_darts(visit) else ""


def so_far(match: Match) -> Any:
    """Return a `HitRules` game's position with the darts that were tapped in this visit."""
    rules = cast(HitRules[Any], match.rules)
    return rules.after(match.state.position, match.state.turn, match.thrown)
