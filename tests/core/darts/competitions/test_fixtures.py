from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from core.darts.competitions.competition import DAY_SECONDS, Competition
from core.darts.competitions.fixtures import FixtureMatch
from core.darts.competitions.settings import Settings
from core.darts.players import Player
from core.darts.results import Result
from core.errors import InputError


def singles(*ids):
    return [(Player("guest", f"P{n}", id=n),) for n in ids]


def started(kind, entrants, **settings):
    new = Competition(1, kind, "Test", None, 0, Settings(**settings))
    return new.enter(singles(*range(1, entrants + 1)), 0).start(0)


def won_by(competition, winner, loser):
    sides = (winner,), (loser,)
    number, match_id = competition.open_fixtures(sides)[0].number, len(competition.matches) + 1
    match = FixtureMatch(match_id, sides, Result(sides, (1, 0), 0, match_id))
    rows = [r._replace(match_id=match_id) if r.number == number else r for r in competition.rows]
    return replace(competition, rows=rows, matches={**competition.matches, match_id: match})


def check_league(league, entrants, meetings):
    met = Counter(frozenset(fixture.sides) for fixture in league.fixtures)
    everyone = [(n,) for n in range(1, entrants + 1)]
    assert met == {frozenset(pair): meetings for pair in combinations(everyone, 2)}
    in_round = Counter((f.round, side) for f in league.fixtures for side in f.sides)
    assert set(in_round.values()) == {1}
    first = Counter(fixture.sides[0] for fixture in league.fixtures)
    assert all(abs(2 * first[side] - (entrants - 1) * meetings) <= 1 for side in everyone)


@pytest.mark.parametrize("meetings", [1, 2, 3])
@pytest.mark.parametrize("entrants", [*range(2, 14), 63, 64])
def test_a_league_has_the_fewest_rounds_and_fair_first_throws(entrants, meetings):
    league = started("league", entrants, meetings=meetings)
    check_league(league, entrants, meetings)
    assert league.fixtures[-1].round == meetings * (entrants - 1 + entrants % 2)


@pytest.mark.parametrize("entrants", range(2, 10))
def test_a_latecomer_gets_fixtures_that_are_not_overdue_and_moves_no_other(entrants):
    league, now = started("league", entrants, meetings=2, days=7), 15 * DAY_SECONDS
    later = league.enter(singles(entrants + 1), now)
    check_league(later, entrants + 1, 2)
    assert set(league.fixtures) < set(later.fixtures)
    assert all(later.due_at(f.round) > now for f in {*later.fixtures} - {*league.fixtures})


@pytest.mark.parametrize("entrants", [2, 3, 5, 8, 13, 64])
def test_a_cup_takes_one_match_for_each_loser_and_the_top_seeds_meet_last(entrants):
    cup = started("cup", entrants)
    while cup.unplayed:
        assert not cup.champions
        cup = won_by(cup, *sorted(person for (person,) in cup.unplayed[0].sides))
    assert (len(cup.results), cup.champions) == (entrants - 1, [(1,)])
    assert cup.fixtures[-1].sides == ((1,), (2,))
    assert cup.round_title(cup.fixtures[-1].round) == "Final"


def test_a_latecomer_takes_a_bye_of_a_cup_until_its_holder_has_played():
    cup = started("cup", 3)
    assert cup.enter(singles(4), 0).open_fixtures([(1,), (4,)])
    with pytest.raises(InputError, match="no place left"):
        won_by(won_by(cup, 2, 3), 1, 2).enter(singles(4), 0)
    with pytest.raises(InputError, match="no place left"):
        cup.enter(singles(4, 5), 0)
