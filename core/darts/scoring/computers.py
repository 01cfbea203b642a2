"""The visits of computer players, in any game."""

import random
from dataclasses import replace
from functools import lru_cache

from core.darts.board import BULL, Bed
from core.darts.checkout.skill import landings, throw_at
from core.darts.countdown import Countdown
from core.darts.match import Match
from core.darts.scoring import forecast
from core.darts.scoring.levels import Levels
from core.darts.visits import Visit


def play(match: Match, levels: Levels, now: float) -> Match:
    """Throw for every computer whose turn it is, within the same revision."""
    revision = match.revision
    while match.running and match.state.thrower.kind == "computer" and not match.state.bull_is_due:
        match = replace(match.enter(_visit(match, levels), now), revision=revision)
    return match


def darts_at_the_bull(match: Match) -> dict[str, Bed]:
    """Return where each side of computers alone lands its dart in a bull-off, by name."""
    rng, sides = random.Random(f"{match.seed} bull {match.state.leg}"), match.sides
    return {
        sides[side][0].name: throw_at(BULL, sides[side][0].average, rng)
        for side in match.state.playing
        if all(player.kind == "computer" for player in sides[side])
    }


def _visit(match: Match, levels: Levels) -> Visit:
    # Seeded by its place in the log, so that Undo is no way to make it throw again.
    rng, state = random.Random(f"{match.seed} {len(match.log)}"), match.state
    beds: tuple[Bed, ...] = ()
    while not beds or not match.rules.ends_visit(state.position, state.turn, beds):
        beds += (throw_at(_aim(match, levels, beds), state.thrower.average, rng),)
    return Visit.of(beds)


def _aim(match: Match, levels: Levels, thrown: tuple[Bed, ...]) -> Bed:
    aim = match.rules.aim(match.state.position, match.state.turn, thrown)
    if isinstance(aim, Countdown):
        return forecast.aim(match, levels, thrown)
    return best_bed(tuple(aim.items()), match.state.thrower.average)


@lru_cache(maxsize=1024)  # most darts miss, and leave the same question for the next
def best_bed(worth: tuple[tuple[Bed, float], ...], average: float | None) -> Bed:
    """Return the aim that is worth most on average to a player of this level."""

    def expected(aim: Bed) -> float:
        chances = landings(aim, average)
        return sum(chances[bed] * value for bed, value in worth)

    return max((bed for bed, _ in worth), key=expected)
