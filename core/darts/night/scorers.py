"""What a night adds to the rights over a match."""

from dataclasses import replace

from core.darts.match.match import Match
from core.darts.match.rights import Rights
from core.darts.night.night import Night


def rights_at(night: Night, match: Match, now: float) -> Rights:
    """Return the rights over one of a night's matches. Whoever joins after its end gains none."""
    then = night
    if match.decided_at is not None and not match.running:
        called = next(n for n, event in enumerate(night.log) if event.match == match.id)
        before = (e for n, e in enumerate(night.log) if n <= called or e.at < match.decided_at)
        then = replace(night, log=tuple(before))
    return Rights(
        scores_at_night=then.may_score,
        stand_ins={e.user_id: e.player for e in then.log if e.user_id and e.player},
        attends=lambda user: night.player_of(user) in night.listed and not night.has_ended(now),
    )
