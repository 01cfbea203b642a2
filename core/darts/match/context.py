"""The matches that a command may be for, and who may do what to them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, Protocol

from core.actor import Actor
from core.darts.match import commands
from core.darts.match.amendments import Basis
from core.darts.match.levels import Levels
from core.darts.match.match import Match
from core.darts.results import Result
from core.errors import InputError

Act = Literal["run", "score", "enter", "change", "void", "dispute", "agree", "decline"]
"""To `run` a match is to abandon it, play it again, or say who may score it."""


class Rights(Protocol):
    """Who may do what to a match. The rules are in `core.darts.competitions.rights`."""

    def require(self, act: Act, match: Match, actor: Actor, now: float) -> Basis: ...

    def side_of(self, match: Match, user_id: int) -> int | None: ...


class Occasion(Protocol):
    """What a match is a part of: a night, a fixture, both or neither."""

    @property
    def arranged(self) -> bool:
        """Whether a night called it or it fills a fixture, so that it needs a result."""

    @property
    def allows_draws(self) -> bool:
        """Whether a result that is given in legs may be level."""

    def warning(self, before: Match, after: Match) -> str | None:
        """Return a sentence on what else would follow from this change to a result."""


@dataclass(frozen=True, slots=True)
class MatchContext:
    """The matches that a request may mean, oldest first, and by id what goes with each."""

    matches: Sequence[Match]
    occasions: Mapping[int, Occasion]
    rights: Mapping[int, Rights]
    levels: Mapping[int, Levels] = field(default_factory=dict)
    touched: int | None = None
    """The match that the actor last changed in this channel."""
    entered_since: Sequence[Result] = ()
    """When a score in legs is given, the results of matches that were opened after its own."""

    def may_run(self, match: Match, actor: Actor, now: float) -> bool:
        try:
            return bool(self.rights[match.id].require("run", match, actor, now))
        except InputError:
            return False


def act_of(command: commands.Command, match: Match, now: float) -> Act | None:
    """Return the right that a command needs, or None if anyone may give it."""
    match command:
        case commands.Post() | commands.Look("rules" | "statistics"):
            return None
        case commands.AskEnd() | commands.End():
            return None if match.is_idle(now) else "run"
        case commands.OpenScoring():
            return "run"
        case commands.Dispute():
            return "dispute"
        case commands.Agree():
            return "agree"
        case commands.Decline():
            return "decline"
        case commands.Amend(change):
            return "void" if change == "voided" else "change"
        case (
            commands.Undo()
            | commands.ListVisits()
            | commands.AskVisit(number=int())
            | commands.Score(number=int())
        ) if not match.running:
            return "change"
        case commands.AskResult() | commands.GiveResult():
            return "enter" if match.running else "change"
        case commands.WinBull():
            return "score" if match.state.bull_is_due else "enter"
        case commands.Drop():
            return "enter"
    return "score"
