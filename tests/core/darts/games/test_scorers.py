"""Each game against a plain scorer that shares no code with it, over random play with undo."""

import random

import pytest

from core.darts.board import Bed
from core.darts.format import Format
from core.darts.match.match import Match
from core.darts.players import Player
from core.darts.visits import Visit

CRICKET = [15, 16, 17, 18, 19, 20, 25]


def cricket(sides, visits, *, cut_throat):
    """One mark at a time. Each scorer gives the scores, the winner, the turn and what counted."""
    hits = [dict.fromkeys(CRICKET, 0) for _ in range(sides)]
    points, marks = [0] * sides, [0] * sides
    for count, visit in enumerate(visits):
        me = count % sides
        for number, multiplier in visit:
            for _ in range(multiplier if number in CRICKET else 0):
                still_open = [s for s in range(sides) if s != me and hits[s][number] < 3]
                marks[me] += hits[me][number] < 3 or bool(still_open)
                if hits[me][number] >= 3 and still_open:
                    for side in still_open if cut_throat else [me]:
                        points[side] += number
                hits[me][number] += 1
            best = min(points) if cut_throat else max(points)
            for side in [me, *range(sides)]:
                if min(hits[side].values()) >= 3 and points[side] == best:
                    return points, side, None, marks
    return points, None, len(visits) % sides, marks


def killer(numbers, visits, *, any_bed):
    sides = len(numbers)
    lives, armed, taken, me = [3] * sides, [False] * sides, [0] * sides, 0
    for visit in visits:
        for number, multiplier in visit:
            if number not in numbers or not (any_bed or multiplier == 2) or not lives[me]:
                continue
            owner = numbers.index(number)
            if armed[me] and lives[owner]:
                lives[owner] -= 1
                taken[me] += owner != me
            armed[me] |= owner == me
            if lives.count(0) == sides - 1:
                return lives, lives.index(max(lives)), None, taken
        me = next(s % sides for s in range(me + 1, me + 1 + sides) if lives[s % sides])
    return lives, None, me, taken


def shanghai(sides, visits, *, rounds):
    points, throwing, visits = [0] * sides, list(range(sides)), list(visits)
    for count in range(1, 1000):
        target = count if count <= 20 else 25
        for me in throwing:
            if not visits:
                return points, None, me, points
            rings = [multiplier for number, multiplier in visits.pop(0) if number == target]
            points[me] += target * sum(rings)
            if sorted(rings) == [1, 2, 3]:
                return points, me, None, points
        if count >= rounds:
            throwing = [s for s in throwing if points[s] == max(points)]
            if len(throwing) == 1:
                return points, throwing[0], None, points
    raise AssertionError


def clock(sides, visits, *, doubles):
    to_hit = [[*range(1, 21), 25, 0] for _ in range(sides)]
    winner = None
    for count, visit in enumerate(visits):
        mine = to_hit[count % sides]
        for number, multiplier in visit:
            if mine[0] and number == mine[0] and (multiplier == 2 or not doubles):
                mine.pop(0)
        if mine == [0]:
            winner = count % sides
    turn = len(visits) % sides if winner is None else None
    return [left[0] for left in to_hit], winner, turn, [22 - len(left) for left in to_hit]


def scored(match, visits):
    format_, sides = match.format, len(match.sides)
    match format_.game:
        case "killer":
            return killer(match.rules.numbers, visits, any_bed=format_.beds == "any")
        case "shanghai":
            return shanghai(sides, visits, rounds=format_.rounds or 7)
        case "clock":
            return clock(sides, visits, doubles=format_.beds == "doubles")
    return cricket(sides, visits, cut_throat=format_.game == "cut-throat")


def numbers_in_play(match):
    match match.format.game:
        case "killer":
            return match.rules.numbers
        case "shanghai":
            return [match.state.position.number, 0]
        case "clock":
            return [n if n <= 20 else 25 for n in (match.state.score, match.state.score + 1)]
    return CRICKET


def random_dart(match, rng):
    number = rng.choice(numbers_in_play(match) * 4 + [0, rng.randint(1, 20)])
    return number, rng.randint(1, {0: 1, 25: 2}.get(number, 3))


FORMATS = [
    Format(game="cricket"),
    Format(game="cut-throat"),
    Format(game="killer"),
    Format(game="killer", beds="any"),
    Format(game="shanghai"),
    Format(game="shanghai", rounds=1),
    Format(game="shanghai", rounds=20),
    Format(game="clock"),
    Format(game="clock", beds="doubles"),
]


@pytest.mark.parametrize("legs", [8, pytest.param(60, marks=pytest.mark.soak)])
@pytest.mark.parametrize("format_", FORMATS, ids=lambda f: f"{f.game}-{f.beds}-{f.rounds}")
def test_a_game_agrees_with_its_scorer(format_, legs):
    rng = random.Random(14)
    for leg in range(legs):
        count = rng.randint(1 + (format_.game == "killer"), 5)
        sides = tuple((Player("guest", f"P{n}", id=n + 1),) for n in range(count))
        match, visits = Match.open(format_, sides, starter=1, now=0, seed=str(leg)), []
        while match.running:
            visits.append([random_dart(match, rng) for _ in range(rng.choice([1, 2, 3, 3, 3]))])
            match = match.enter(Visit.of(tuple(Bed(*dart) for dart in visits[-1])), 0)
            if rng.random() < 0.1:
                match = match.undo(0)
                visits.pop()
            state = match.state
            assert scored(match, visits) == (
                [match.rules.score(state.position, side) for side in range(count)],
                state.winner,
                state.turn if match.running else None,
                [standing.points for standing in state.standings],
            )
