"""Legs thrown dart by dart between computers, to check the chances against."""

import math
from functools import cache

from core.darts.checkout.costs import best_aim
from core.darts.checkout.question import Opponent, Question
from core.darts.checkout.skill import spread_for, throw_at
from core.darts.checkout.strategy import Strategies, opening_aim
from core.darts.countdown import Countdown
from tests.core.darts.checkout.asking import solved_for


@cache
def _aim(visit, average, opponents, visits_left):
    if visit.opening != "straight":
        return opening_aim(
            Strategies.solve([average], "double")[average], visit.left, visit.opening
        )
    options = "double", average, None, visit.start, opponents, visits_left
    question = Question(visit.left, visit.darts, *options)
    return best_aim(question, solved_for(question))


def winner(starts, averages, first, rng, *, in_="straight", watchful=False, rounds=None):
    """`watchful` computers play the opponents, which is slow as their aims seldom repeat."""
    scores, turn = list(starts), first
    thrown = [0 for _ in starts]
    while thrown[turn] != rounds:
        opening = in_ if scores[turn] == starts[turn] else "straight"
        visit = Countdown(scores[turn], scores[turn], opening=opening)
        others = (side for side in range(len(scores)) if side != turn)
        thrown[turn] += 1
        left = [rounds and rounds - count for count in thrown]
        opponents = tuple(Opponent(scores[n], averages[n], visits_left=left[n]) for n in others)
        while visit.stage == "throwing":
            # From so far out, neither a bust nor an opponent bears on the aim.
            far = visit.left > 240
            asked = visit._replace(start=visit.left) if far else visit
            aim = _aim(asked, averages[turn], opponents if watchful and not far else (), left[turn])
            visit = visit.after([throw_at(aim, averages[turn], rng)])
        if visit.stage == "finished":
            return turn
        scores[turn], turn = visit.left, (turn + 1) % len(scores)
    spreads = map(spread_for, averages)
    distances = [math.hypot(rng.gauss(0, spread), rng.gauss(0, spread)) for spread in spreads]
    return distances.index(min(distances))
