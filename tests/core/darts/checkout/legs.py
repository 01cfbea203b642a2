"""Legs thrown dart by dart between computers, to check the chances against."""

from functools import cache

from core.darts.checkout.costs import best_aim
from core.darts.checkout.question import Opponent, Question
from core.darts.checkout.skill import throw_at
from core.darts.checkout.strategy import Strategies, opening_aim
from core.darts.countdown import Countdown
from tests.core.darts.checkout.asking import solved_for


@cache
def _aim(visit, average, opponents):
    if visit.opening != "straight":
        return opening_aim(
            Strategies.solve([average], "double")[average], visit.left, visit.opening
        )
    question = Question(visit.left, visit.darts, "double", average, None, visit.start, opponents)
    return best_aim(question, solved_for(question))


def winner(starts, averages, first, rng, *, in_="straight", watchful=False):
    """`watchful` computers play the opponents, which is slow as their aims seldom repeat."""
    scores, turn = list(starts), first
    while True:
        opening = in_ if scores[turn] == starts[turn] else "straight"
        visit = Countdown(scores[turn], scores[turn], opening=opening)
        others = (side for side in range(len(scores)) if side != turn)
        opponents = tuple(Opponent(scores[side], averages[side]) for side in others)
        while visit.stage == "throwing":
            # From so far out, neither a bust nor an opponent bears on the aim.
            far = visit.left > 240
            asked = visit._replace(start=visit.left) if far else visit
            aim = _aim(asked, averages[turn], opponents if watchful and not far else ())
            visit = visit.after([throw_at(aim, averages[turn], rng)])
        if visit.stage == "finished":
            return turn
        scores[turn], turn = visit.left, (turn + 1) % len(scores)
