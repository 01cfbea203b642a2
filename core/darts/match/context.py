"""The matches that a command may be for, and what goes with each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from core.actor import Actor
from core.darts.format import Format
from core.darts.match.amendments import Amendment
from core.darts.match.levels import Levels
from core.darts.match.match import Match
from core.darts.match.rights import Rights
from core.darts.results import Result
from core.errors import InputError


class Occasion(Protocol):
    """What a match needs to know of its night and its competition. See `core.darts.occasion`."""

    @property
    def rights(self) -> Rights: ...

    @property
    def arranged(self) -> bool:
        """Whether a night called it or it fills a fixture, so that it needs a result."""

    @property
    def allows_draws(self) -> bool:
        """Whether a result that is given in legs may be level."""

    def warning(self, after: Match) -> str | None:
        """Return a question, if more would follow from this change to its result."""

    def require_countable(self, competition_id: int, actor: Actor) -> tuple[str, Format]:
        """Return the title and the format of a competition, if the actor may count it there."""

    def require_uncountable(self, by: Amendment) -> str:
        """Return the title of its competition, if someone who may void it may take it out."""


@dataclass(frozen=True, slots=True)
class MatchContext:
    """The matches that a request may mean, oldest first, and by id what goes with each."""

    matches: Sequence[Match]
    occasions: Mapping[int, Occasion]
    levels: Mapping[int, Levels] = field(default_factory=dict)
    touched: int | None = None
    """The match that the actor last changed in this channel."""
    nearby: Sequence[Result] = ()
    """When a score in legs is given, the results that it may be one of, sent again."""

    def may_run(self, match: Match, actor: Actor, now: float) -> bool:
        try:
            return bool(self.occasions[match.id].rights.require("run", match, actor, now))
        except InputError:
            return False
