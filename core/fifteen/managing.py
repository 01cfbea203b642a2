"""Taking moves back on a shared board, and shutting people out of it."""

from collections import Counter
from dataclasses import replace
from itertools import groupby, pairwise

from core.actor import Actor
from core.errors import InputError
from core.fifteen import fairness
from core.fifteen.commands import BackToBest, LetIn, Manage, Request, TakeBack
from core.fifteen.game import Game
from core.fifteen.outcomes import Managing, Run, Shown
from core.fifteen.review import Review
from core.fifteen.shared import MANAGERS, has_moves_by_others, may_manage
from core.outcomes import Needs
from core.text import plural


def decide(
    game: Game, request: Request, actor: Actor, now: float
) -> Shown | Managing | Needs[Game]:
    game.require_unfinished()
    if not may_manage(game, actor):
        raise InputError(f"Only {MANAGERS} can manage this board. You may undo your own last move.")
    keep, shut_out, harmers = game.move_count, game.shut_out, []
    match request.command:
        case Manage(mover):
            return Managing(game, [run for run in _last_runs(game) if mover in (None, run.user_id)])
        case BackToBest():
            if not has_moves_by_others(game, actor.user_id):
                raise InputError("Only you have moved, so that would be a hint. Use Undo or Hint.")
            fairness.require_not_todays(game.deal, now)
            if (review := request.review) is None:
                return Needs(game)
            keep = review.distances.index(min(review.distances))
            if not game.moves.startswith(review.moves[:keep]):  # undone during the review
                return Needs(game)
            harmers = _harmers(game, review, keep)
        case TakeBack(after, user_id, also_shut_out):
            if game.mover_of_each_move[after : after + 1] == [user_id]:  # or it is gone already
                if request.on and has_moves_by_others(game, user_id, request.on.revision):
                    return Managing(game, _last_runs(game), moved_on=True)
                keep, harmers = after, [user_id] if user_id else []
            if also_shut_out and user_id is not None:
                shut_out |= {user_id}
        case LetIn(user_id):
            shut_out -= {user_id}
    if keep < game.move_count:
        note = f"{actor.name} took back {plural(game.move_count - keep, 'move')}."
    elif shut_out != game.shut_out:
        note = f"{actor.name} changed who may play."
    else:
        raise InputError("The board is like that already, so nothing changed.")
    harmers = [harmer for harmer in harmers if harmer not in (actor.user_id, *shut_out)]
    mended = replace(game.rewind(keep, now), shut_out=shut_out)
    return Shown(mended, note, harmers=harmers, new_message=True, closing="Done.")


def _last_runs(game: Game) -> list[Run]:
    """Return each mover's last run of moves, the latest first."""
    runs: dict[int | None, Run] = {}
    after = game.move_count
    for mover, run in groupby(reversed(game.mover_of_each_move)):
        moves = len(list(run))
        after -= moves
        runs.setdefault(mover, Run(mover, after, moves))
    return list(runs.values())


def _harmers(game: Game, review: Review, after: int) -> list[int]:
    """Return whose moves, `after` so many, brought the board no closer in all. Worst first."""
    steps = [later - earlier for earlier, later in pairwise(review.distances)]
    harm: Counter[int | None] = Counter()
    for mover, step in zip(game.mover_of_each_move[after:], steps[after:], strict=False):
        harm[mover] += step
    return [mover for mover, moves in harm.most_common() if mover and moves >= 0]
