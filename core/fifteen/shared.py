"""Who may do what to a shared board, so that no one person can spoil it for the others."""

from core.actor import Actor
from core.errors import InputError
from core.fifteen.contests import DAY_SECONDS
from core.fifteen.game import Game

MANAGERS = "its starter, or a member who may manage messages,"


def may_manage(game: Game, actor: Actor) -> bool:
    is_starter = actor.user_id == game.starter and actor.user_id not in game.shut_out
    return game.slot != "shared" or is_starter or actor.moderator


def require_not_shut_out(game: Game, actor: Actor) -> None:
    if actor.user_id in game.shut_out and not (actor.moderator or game.finished):
        raise InputError("You have been shut out of this board. Play your own.", "/fifteen play")


def require_may_replace(game: Game, actor: Actor, now: float) -> None:
    """Refuse to throw away other people's moves, unless they have left them for a day."""
    is_theirs = may_manage(game, actor) or set(game.movers) == {actor.user_id}
    if not (is_theirs or _is_abandoned(game, now)):
        raise InputError(
            f"Only {MANAGERS} can replace the shared game until it has been left for a day. "
            "Join in, or start your own.",
            "/fifteen play",
        )


def next_starter(replaced: Game | None, actor: Actor, now: float) -> int | None:
    """Return who manages a new board. Nobody takes that over by dealing before the first move."""
    if not replaced or replaced.finished or replaced.starter in replaced.shut_out:
        return actor.user_id
    stays = not (may_manage(replaced, actor) or _is_abandoned(replaced, now))
    return replaced.starter if stays else actor.user_id


def still_shut_out(replaced: Game | None) -> frozenset[int]:
    """Return who is shut out of a new board. Dealing before the first move lets nobody back in."""
    return replaced.shut_out if replaced and not replaced.turns else frozenset()


def has_moves_by_others(game: Game, user_id: int | None, since: int = 0) -> bool:
    """Return whether anyone else has moved, after the revision `since` or at all."""
    behind = game.revision - since
    return behind > 0 and any(mover != user_id for mover in game.movers[-behind:])


def require_may_finish_helped(game: Game, actor: Actor) -> None:
    """Someone who had help cannot make the last move, since that cannot be taken back."""
    if not (game.helped or may_manage(game, actor) or {*game.movers} <= {actor.user_id}):
        raise InputError("You have had help with this board, so leave its last move to the others.")


def _is_abandoned(game: Game, now: float) -> bool:
    return now - (game.moved_at or game.deal.dealt_at or now) >= DAY_SECONDS
