"""What the adviser makes of an x01 match: the route, the chances and the computer's aim."""

from collections.abc import Iterator
from dataclasses import replace

from core.darts.board import Bed
from core.darts.checkout import chances
from core.darts.checkout.chances import Contender, Position
from core.darts.checkout.costs import best_aim
from core.darts.checkout.question import Opponent, Question
from core.darts.checkout.strategy import opening_aim
from core.darts.checkout.swing import Swing, swing_of
from core.darts.checkout.usual import finish_is_plausible, likeliest_totals
from core.darts.countdown import Countdown, totals
from core.darts.games.x01 import CountdownRules
from core.darts.match import render
from core.darts.match.levels import Levels
from core.darts.match.match import Match
from core.darts.match.replay import State

COMMON_TOTALS = (26, 41, 45, 60, 81, 85, 100, 140, 180)
OPENING_TOTALS = (20, 32, 36, 40, 41, 45, 60, 80, 100)
STEADY_AVERAGE = 55
"""Below this, visits vary so much that they are given a third row of buttons."""

LEAST_TURN = 0.05
"""A visit that adds less than this to the favourite's chance is no turning point."""
MOST_SWING_VISITS = 600
"""The picture has no room for more, and each costs a forecast."""


def countdown(match: Match, thrown: tuple[Bed, ...]) -> Countdown:
    assert isinstance(match.rules, CountdownRules)
    return match.rules.follow(match.state.position, match.state.turn, thrown)


def question(match: Match, levels: Levels, thrown: tuple[Bed, ...]) -> Question:
    """Return what the thrower would ask the adviser, after the darts `thrown`."""
    assert isinstance(match.rules, CountdownRules)
    state, limit, names = match.state, match.rules.round_limit, render.side_names(match, 16)
    throw, profile = countdown(match, thrown), levels.throwing(match)
    visits = [limit and limit - standing.rounds for standing in state.standings]
    # A thrower of unknown level is advised as a professional, so the others must be equals.
    opponents = (
        Opponent(
            match.rules.score(state.position, side),
            profile.average and levels.averages[side],
            names[side],
            visits_left=visits[side],
        )
        for side in state.order_from(state.turn)[1:]
    )
    own = visits[state.turn]
    return Question(
        throw.left,
        throw.darts,
        throw.out,
        profile.average,
        profile.double,
        visit_start=throw.start,
        opponents=() if match.rules.practice else tuple(opponents),
        visits_left=own - 1 if own else match.rules.visits_left(state.position, state.turn),
    )


def aim(match: Match, levels: Levels, thrown: tuple[Bed, ...]) -> Bed:
    assert levels.strategies
    asked, opening = question(match, levels, thrown), countdown(match, thrown).opening
    if opening == "straight":
        return best_aim(asked, levels.strategies)
    return opening_aim(levels.strategies[asked.average], asked.score, opening)


def finish_is_on(match: Match, levels: Levels) -> bool:
    """Return whether this thrower has a real chance of the finish that they are on."""
    average = levels.throwing(match).average
    if not (average and levels.strategies):
        return True
    return finish_is_plausible(match.state.score, average, levels.strategies)


def likely_totals(match: Match, levels: Levels) -> list[int]:
    """Return the totals worth a button, lowest first, and then 0. None finishes or busts."""
    throw, average = countdown(match, ()), levels.throwing(match).average
    likely: tuple[int, ...] = COMMON_TOTALS
    if throw.opening != "straight":
        likely = OPENING_TOTALS
    elif average and levels.strategies:
        count = 9 if average >= STEADY_AVERAGE else 14
        likely = likeliest_totals(throw.left, average, levels.strategies, count)
    possible = totals(throw.darts, throw.opening)
    return [*sorted(total for total in likely if total in possible and total < throw.left - 1), 0]


def chance_line(match: Match, levels: Levels) -> str | None:
    """Say who is winning the leg, once the level of everyone in it is known."""
    state = match.state
    contested = len(state.playing) > 1 and not state.bull_is_due
    if not (contested and levels.strategies) or levels.unknown(match):
        return None
    throw, position = countdown(match, match.thrown), _position(state, levels)
    sides = list(position.sides)
    sides[state.turn] = replace(sides[state.turn], score=throw.left)
    position = replace(position, sides=tuple(sides), darts=throw.darts, visit_start=throw.start)
    found = chances.leg_chances(position, levels.strategies)
    by_side = {side: found[side] for side in state.playing}
    return f"Chance of the leg: {render.chances(match, by_side)}"


def swing(match: Match, levels: Levels) -> Swing | None:
    """Return how the chances swung, if the match was won by a finish against someone."""
    state = match.state
    played_out = "won" in match.results and state.played and state.played[-1].wins_leg
    if not levels.strategies or not played_out or not 2 < len(match.log) <= MOST_SWING_VISITS:
        return None
    assert state.winner is not None
    return swing_of(list(_positions(match, levels)), state.winner, levels.strategies)


def turning_point(match: Match, swung: Swing) -> str:
    name, worth = render.thrower(match, swung.turning), render.counted(match, swung.turning)
    visit, winner = match.state.played[swung.turning], render.side_name(match.sides[swung.winner])
    if swung.before > 0.5 and swung.after - swung.before < LEAST_TURN:
        return f"{winner} was the favourite all the way, with no turning point."
    when = f"leg {visit.leg}" if match.state.leg > 1 else f"round {visit.round}"
    draw = 1 - sum(swung.chances[swung.turning])
    return (
        f"Turning point: {name}'s {worth} in {when}. "
        f"{winner} went from {swung.before:.0%} to {swung.after:.0%}"
        + (f". A draw had stood at {draw:.0%}." if draw >= 0.005 else ".")
    )


def _positions(match: Match, levels: Levels) -> Iterator[Position]:
    state = State(match.rules, match.sides)
    for number in range(len(match.log)):
        state.catch_up(match.log[:number], [r for r in match.rulings if r.after_visits <= number])
        yield _position(state, levels)


def _position(state: State, levels: Levels) -> Position:
    format_ = state.rules.format
    sides = (
        Contender(
            state.position[side],
            levels.averages[side],
            format_.start_of(side),
            standing.legs,
            standing.sets,
            standing.playing,
            rounds=standing.rounds,
        )
        for side, standing in enumerate(state.standings)
    )
    return Position(
        tuple(sides),
        state.turn,
        leg_starter=state.leg_opener,
        set_starter=state.set_opener,
        legs=format_.legs_to_win,
        sets=format_.sets,
        in_=format_.in_,
        round_limit=state.rules.round_limit,
        can_draw=bool(format_.best_of and format_.best_of % 2 == 0),
    )
