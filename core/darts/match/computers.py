"""The visits of computer players, in any game."""

import math
import random
from dataclasses import replace
from functools import lru_cache

from core.darts.board import Bed, bed_at
from core.darts.checkout.skill import landings, spread_for, throw_at
from core.darts.countdown import Countdown
from core.darts.match import forecast
from core.darts.match.levels import Levels
from core.darts.match.match import Match
from core.darts.visits import Visit


def are_due(match: Match) -> bool:
    """Return whether it is a computer's turn to throw."""
    return match.running and match.state.thrower.kind == "computer" and not match.state.bull_is_due


def play(match: Match, levels: Levels, now: float) -> Match:
    """Throw for every computer whose turn it is, within the same revision."""
    revision = match.revision
    while are_due(match):
        match = replace(match.enter(_visit(match, levels), now), revision=revision)
    return match


def darts_at_the_bull(match: Match) -> list[str]:
    """Say where each side of computers alone lands its dart in this leg's bull-off."""
    rng, lines = random.Random(f"{match.seed} bull {match.state.leg}"), []
    for side in (match.sides[number] for number in match.state.playing):
        if all(player.kind == "computer" for player in side):
            x, y = (rng.gauss(0, spread_for(side[0].average)) for _ in "xy")
            lines.append(
                f"{side[0].name} hit {bed_at(x, y)}, {math.hypot(x, y):.0f} mm from the centre."
            )
    return lines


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
