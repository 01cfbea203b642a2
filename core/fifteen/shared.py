"""Who may do what to a shared board, so that no one person can spoil it for the others."""

from collections import Counter
from dataclasses import dataclass
from itertools import groupby, pairwise

from core.actor import Actor
from core.errors import InputError
from core.fifteen.contests import DAY_SECONDS
from core.fifteen.game import Game
from core.fifteen.review import Review

MANAGERS = "its starter, or a member who may manage messages,"


@dataclass(frozen=True, slots=True)
class Run:
    """Moves that one person made in a row."""

    user_id: int | None
    """None for those who have deleted their data."""
    after: int
    """How many moves the game had before them."""
    moves: int


def may_manage(game: Game, actor: Actor) -> bool:
    is_starter = actor.user_id == game.starter and actor.user_id not in game.shut_out
    return game.slot != "shared" or is_starter or actor.moderator


def require_manager(game: Game, actor: Actor) -> None:
    if not may_manage(game, actor):
        raise InputError(f"Only {MANAGERS} can manage this board. You may undo your own last move.")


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


def last_runs(game: Game) -> list[Run]:
    """Return each mover's last run of moves, the latest first."""
    runs: dict[int | None, Run] = {}
    after = game.move_count
    for mover, run in groupby(reversed(game.mover_of_each_move)):
        moves = len(list(run))
        after -= moves
        runs.setdefault(mover, Run(mover, after, moves))
    return list(runs.values())


def moves_to_best(game: Game, review: Review) -> int | None:
    """Return after how many moves a game was first nearest to solved.

    The game may have moved on since `review`. If it has lost that position, return None.
    """
    best = review.distances.index(min(review.distances))
    return best if game.moves.startswith(review.moves[:best]) else None


def harmers(game: Game, review: Review, after: int) -> list[int]:
    """Return whose moves, `after` so many, brought the board no closer in all. Worst first."""
    steps = [later - earlier for earlier, later in pairwise(review.distances)]
    harm: Counter[int | None] = Counter()
    for mover, step in zip(game.mover_of_each_move[after:], steps[after:], strict=False):
        harm[mover] += step
    return [mover for mover, moves in harm.most_common() if mover and moves >= 0]
