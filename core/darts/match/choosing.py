"""Which match a command is for, since a channel may have several."""

from collections.abc import Sequence

from core.darts.games.x01 import CountdownRules
from core.darts.match import render
from core.darts.match.commands import Command, End, Post, Request, Score, Undo
from core.darts.match.context import MatchContext
from core.darts.match.match import Match
from core.errors import InputError
from core.outcomes import Answer, Ask


def match_for(
    context: MatchContext, request: Request, user_id: int, now: float
) -> Match | Ask[Request]:
    """Return the match that the request is for, or ask which it is."""
    if request.match_id is not None:
        return context.matches[0]
    command = request.command
    meant = _meant_by(context, command, user_id, now)
    # After the user's match ends, one visit too many must not land in the match beside it.
    beside = meant[0].running and not meant[0].seats(user_id) and _has_just_ended(context)
    if len(meant) == 1 and not (beside and isinstance(command, Score | End)):
        return meant[0]
    command = Post(in_place=True) if isinstance(command, Post) else command
    answers = [Answer(render.versus(m), Request(command, m.id, m.revision)) for m in meant]
    return Ask("Which match is that for?", answers, cancel=None)


def match_to_advise(context: MatchContext, user_id: int, now: float) -> Match | None:
    """Return the match that the user's commands go to, if there is one and it has finishes."""
    match _meant_by(context, Post(), user_id, now) if context.matches else ():
        case [match] if match.running and not match.is_idle(now):
            return match if isinstance(match.rules, CountdownRules) else None
    return None


def _meant_by(context: MatchContext, command: Command, user_id: int, now: float) -> Sequence[Match]:
    """Return the matches that a typed command may be for."""
    if not context.matches:
        raise InputError("There is no match in this channel yet.", "/darts start players:Ann, Bo")
    running = [match for match in context.matches if match.running]
    running = [match for match in running if not match.is_idle(now)] or running
    touched = [match for match in context.matches if match.id == context.touched]
    own = [match for match in running if match.seats(user_id)]
    if not running:
        return [match for match in touched if not match.is_idle(now)] or context.matches[-1:]
    if isinstance(command, Undo) and not own and _has_just_ended(context):
        return touched
    meant = [match for match in touched if match in (own or running)] or own or running
    if isinstance(command, Undo) and len(meant) == 1 and not meant[0].can_undo:
        # Before a rematch's first dart, Undo means the dart that won the match before.
        players = set(meant[0].names)
        earlier = [m for m in context.matches if m.can_undo and set(m.names) == players]
        return earlier[-1:] or meant
    return meant


def _has_just_ended(context: MatchContext) -> bool:
    """Return whether the actor's last match ended while another was already being played."""
    return any(
        ended.id == context.touched
        and not ended.running
        and other.running
        and (other.started_at, other.id) < (ended.active_at, ended.id)
        for ended in context.matches
        for other in context.matches
    )
