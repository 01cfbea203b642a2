"""Who may score a match, and who may enter, change or dispute its result."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from core import names
from core.actor import Actor
from core.darts.match import commands
from core.darts.match.amendments import Amendment, Basis
from core.darts.match.match import Match
from core.errors import InputError
from core.text import quoted

Act = Literal["run", "score", "enter", "change", "void", "dispute", "agree", "decline"]
"""To `run` a match is to abandon it, play it again, or say who may score it."""

CHANGE_SECONDS = 6 * 3600
"""For how long a result can be changed without a dispute or a moderator."""

_MODERATOR = "a member who may manage messages"


@dataclass(frozen=True, slots=True)
class Rights:
    """What is known of a match's competition, season and night. By default it is a friendly."""

    fixture: bool = False
    organiser: int | None = None
    closed: str | None = None
    """The name of its competition, or for a friendly its season, if that is closed."""
    scores_at_night: Callable[[int], bool] = lambda user: False
    """Whether a member could score at its night when it ended, or can now if it has not."""
    stand_ins: Mapping[int, int] = field(default_factory=dict)
    """The guest whom each of some members stood for at that night."""
    attends: Callable[[int], bool] = lambda user: False
    """Whether a member is at the night where its result is entered."""

    def author(self, act: Act | None, match: Match, actor: Actor, now: float) -> Amendment:
        """Refuse the actor, or return the start of a line of history: who, and on what basis."""
        basis = self.require(act, match, actor, now) if act else "alone"
        side = self.side_of(match, actor.user_id)
        return Amendment("scored", actor.user_id, names.tidy(actor.name), now, basis, side)

    def require(self, act: Act, match: Match, actor: Actor, now: float) -> Basis:
        """Return the basis on which the actor may do this to the match, or refuse them."""
        user, side = actor.user_id, self.side_of(match, actor.user_id)
        plays, organises = side is not None, user == self.organiser
        # A competition's table is read from its results, but a closed season's is stored.
        if self.closed and act != "run" and (self.fixture or not actor.moderator):
            cause = f"{self.closed} is closed, so its results are fixed"
            raise InputError(f"{cause} unless {_MODERATOR} reopens it.")
        if act in ("run", "score", "enter"):
            if not (actor.moderator or self._takes_part(act, match, user)):
                raise self._refusal(act, match, actor)
            return "alone"

        may_overrule = actor.moderator or (organises and match.ruled_by == "organiser")
        if match.ruled_by and not may_overrule:
            who = "A moderator" if match.ruled_by == "moderator" else "The organiser"
            raise InputError(f"{who} has settled that result. To change it, ask {_MODERATOR}.")
        if act == "dispute":
            if not plays:
                raise InputError("Only its players can dispute a result.")
            return "alone"
        if act == "agree" and plays and match.offers and match.offers[0].side != side:
            return "agreed"
        lost = side is not None and match.state.winner not in (None, side)
        # The organiser answers for guests, but never rules on their own defeat by a member.
        judges = organises and not (lost and self.members(match)[match.state.winner or 0])
        if match.disputed or act in ("agree", "decline"):
            if actor.moderator or judges:
                return "moderator" if actor.moderator else "organiser"
            if plays and act != "agree":
                return "asked"
            who = "the other side" if plays else "its players"
            organiser = "the organiser or " if self.fixture else ""
            raise InputError(f"That is for {who} to settle, or for {organiser}{_MODERATOR}.")

        if actor.moderator:
            return "moderator" if act == "void" or not plays else "alone"
        if not self._takes_part("enter", match, user):
            raise self._refusal(act, match, actor)
        # A backdated result was decided before it was entered, and its time runs from the entry.
        since = max(match.decided_at or match.active_at, match.started_at)
        if now - since >= CHANGE_SECONDS and (match.decided_at or not match.running):
            way_on = "Dispute it, or ask" if plays and self.allows_dispute(match) else "Ask"
            cause = f"That match ended over six hours ago. {way_on} {_MODERATOR}."
            raise InputError(cause, "/darts history")
        return "asked" if self.fixture and lost and not judges else "alone"

    def members(self, match: Match) -> list[set[int]]:
        """Return the members on each side. A name never makes a member one of the guests."""
        return [
            {player.user_id for player in side if player.user_id}
            | {user for user, guest in self.stand_ins.items() if guest in {p.id for p in side}}
            for side in match.sides
        ]

    def side_of(self, match: Match, user_id: int) -> int | None:
        return next((n for n, own in enumerate(self.members(match)) if user_id in own), None)

    def allows_dispute(self, match: Match) -> bool:
        """Return whether there is anyone who may dispute the match's result now."""
        settled = self.closed or match.ruled_by
        return match.can_be_disputed and any(self.members(match)) and not settled

    def to_notify(self, match: Match, side: int | None) -> list[int]:
        """Return the members who are told of what someone on this side, or on none, has done."""
        others = (own for number, own in enumerate(self.members(match)) if number != side)
        return sorted(user for own in others for user in own if not self.attends(user))

    def _takes_part(self, act: Act, match: Match, user: int) -> bool:
        plays = self.side_of(match, user) is not None
        if plays or user == self.organiser or self.scores_at_night(user):
            return True
        guests_only = not any(player.user_id for player in match.players)
        # Anyone stands in for a starter who has deleted their data, if no member is left.
        runs = not self.fixture and (match.starter == user or (guests_only and not match.starter))
        scores = runs or match.open_scoring
        if act != "enter":
            return scores if act == "score" else runs
        scored = user in match.scorers and (scores or not match.running)
        started = guests_only and (match.starter == user or (runs and match.running))
        return not self.fixture and (scored or started)

    def _refusal(self, act: Act, match: Match, actor: Actor) -> InputError:
        who = "whoever started it" if act in ("run", "score") else "whoever scored its darts"
        who = "the organiser" if self.fixture else who
        cause = f"Only this match's players, {who}, or {_MODERATOR} can do that."
        if act == "score" and match.running:
            cause += " They can let anyone score, under More."
        for player in match.players:
            if player.kind == "guest" and names.fold(player.name) == names.fold(actor.name):
                cause += f" {quoted(player.name)} is a guest in this match: claim that name."
                return InputError(cause, "/darts players")
        return InputError(cause)


def act_of(command: commands.Command, match: Match, now: float) -> Act | None:
    """Return the right that a command needs, or None if it needs none over the match alone."""
    match command:
        case commands.CountIn(competition=0):
            return "void"
        case commands.Post() | commands.Look("rules" | "statistics") | commands.CountIn():
            return None
        case commands.End():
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
