"""Who may do what at a night, and to its matches."""

from dataclasses import replace
from functools import partial

from core.actor import Actor
from core.darts.match.match import Match
from core.darts.match.rights import Rights
from core.darts.night.night import Night
from core.errors import InputError


def may_score(night: Night, user_id: int) -> bool:
    listed = night.player_of(user_id) in night.listed
    return listed or user_id == night.opener or night.anyone_scores


def runs(night: Night, actor: Actor) -> bool:
    """A moderator stands in for the opener, as anyone does once their data is deleted."""
    return actor.moderator or night.opener in (None, actor.user_id)


def require_listed(night: Night, actor: Actor) -> None:
    if not (actor.moderator or may_score(night, actor.user_id)):
        raise InputError("That is for those on tonight's list. Press Join first.")


def require_opener(night: Night, actor: Actor, to: str) -> None:
    if not runs(night, actor):
        raise InputError(f"Only whoever opened the night can {to}.")


def require_open_list(night: Night, actor: Actor) -> None:
    if night.locked and not runs(night, actor):
        raise InputError("The list is locked. Ask whoever opened the night.")


def rights_at(night: Night, match: Match, now: float) -> Rights:
    """Return the rights over one of a night's matches. Whoever joins after its end gains none."""
    then = night
    if match.decided_at is not None and not match.running:
        called = next(n for n, event in enumerate(night.log) if event.match == match.id)
        before = (e for n, e in enumerate(night.log) if n <= called or e.at < match.decided_at)
        then = replace(night, log=tuple(before))
    return Rights(
        scores_at_night=partial(may_score, then),
        stand_ins={e.user_id: e.player for e in then.log if e.user_id and e.player},
        attends=lambda user: _is_known_to_attend(night, user) and not night.has_ended(now),
    )


def _is_known_to_attend(night: Night, user_id: int) -> bool:
    """Anyone can list an absent member, so for fixtures only the organiser's list is trusted."""
    trusted = not night.competition or night.competition.organiser in (None, night.opener)
    joined = any(e.kind == "joined" and e.user_id == user_id for e in night.log)
    return night.player_of(user_id) in night.listed and (trusted or joined)
