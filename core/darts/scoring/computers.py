"""The visits of computer players, in any game."""

import random
from dataclasses import replace

from core.darts.board import BULL, Bed
from core.darts.checkout.computer import throw_at
from core.darts.match import Match
from core.darts.scoring import forecast
from core.darts.scoring.aims import AIMS
from core.darts.scoring.levels import Levels
from core.darts.visits import Visit


def play(match: Match, levels: Levels, now: float) -> Match:
    """The match once every computer whose turn it is has thrown, as part of the same revision."""
    revision = match.revision
    while match.running and match.state.thrower.kind == "computer" and not match.state.bull_is_due:
        match = replace(match.enter(_visit(match, levels), now), revision=revision)
    return match


def darts_at_the_bull(match: Match) -> dict[str, Bed]:
    """For a bull-off, where the dart of each side with no person to throw it landed, by name."""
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
    """By the game's rule of thumb, or else as the adviser would."""
    state = match.state
    if rule_of_thumb := AIMS.get(match.format.game):
        assert state.thrower.average
        return rule_of_thumb(match.rules, state.position, state.turn, thrown, state.thrower.average)
    return forecast.aim(match, levels, thrown)
