"""The matches that a command may be for, and who may do what to them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from core import names
from core.actor import Actor
from core.darts.match import commands
from core.darts.match.levels import Levels
from core.darts.match.match import Match
from core.darts.results import Result
from core.errors import InputError
from core.text import quoted


class Competition(Protocol):
    """What a match may be a part of, such as a night."""

    @property
    def allows_draws(self) -> bool:
        """Whether a result that is given in legs may be level."""

    def may_score(self, user_id: int) -> bool:
        """Return whether someone who is not in the match may score it all the same."""

    def warning(self, before: Match, after: Match) -> str | None:
        """Return a sentence on what else would follow from this change to a result."""


@dataclass(frozen=True, slots=True)
class MatchContext:
    """The matches that a request may mean, oldest first, and by id what goes with each."""

    matches: Sequence[Match]
    competitions: Mapping[int, Competition | None]
    levels: Mapping[int, Levels] = field(default_factory=dict)
    touched: int | None = None
    """The match that the actor last changed in this channel."""
    entered_since: Sequence[Result] = ()
    """When a score in legs is given, the results of matches that were opened after its own."""

    def is_scorer(self, match: Match, actor: Actor) -> bool:
        """Return whether the actor may run the match. Anyone may, once it has no member left."""
        members = {match.starter, *(player.user_id for player in match.players)} - {None}
        if actor.user_id in members or not members or actor.moderator:
            return True
        competition = self.competitions[match.id]
        return competition is not None and competition.may_score(actor.user_id)

    def require_permission(
        self, match: Match, command: commands.Command, actor: Actor, now: float
    ) -> None:
        match command:
            case commands.Post() | commands.Look("rules" | "statistics"):
                return
            case commands.AskEnd() | commands.End() if match.is_idle(now):
                return
        plays_or_looks = isinstance(command, commands.Play | commands.View)
        scores = plays_or_looks and not isinstance(command, commands.Drop)
        if not (self.is_scorer(match, actor) or (scores and match.open_scoring)):
            raise _not_a_scorer(match, actor, scores=scores)
        settled = not match.running and match.is_idle(now)
        if settled and isinstance(command, commands.ChangesResult) and not actor.moderator:
            raise InputError(
                "That match ended over six hours ago, so only members who may manage messages can "
                "change it."
            )


def _not_a_scorer(match: Match, actor: Actor, *, scores: bool) -> InputError:
    sentences = [
        "Only this match's players, whoever started it, and members who may manage messages can "
        "do that."
    ]
    if scores and match.running:
        sentences.append("They can let anyone score, under More.")
    for player in match.players:
        if player.kind == "guest" and names.fold(player.name) == names.fold(actor.name):
            sentences.append(f"{quoted(player.name)} is a guest in this match: claim that name.")
            return InputError(" ".join(sentences), "/darts players")
    return InputError(" ".join(sentences))
