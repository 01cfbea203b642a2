import random
from dataclasses import replace
from functools import cache
from itertools import product

import pytest

from benchmarks.checkout import agreement, like_professionals
from core.darts.board import BULL, MISS, RULES, Bed, bed_at, point, target
from core.darts.checkout.advice import advise
from core.darts.checkout.question import Question
from core.darts.checkout.routes import finishes, likeness
from core.darts.checkout.skill import spread_for
from core.darts.countdown import can_finish, is_bust
from tests.core.darts.checkout.asking import answer, best_first


def test_121_dart_by_dart():
    first = advise(121)
    assert (str(first.finish), first.setup) == ("T20 T11 D14", None)
    assert (str(first.miss.bed), str(first.miss.then)) == ("S20", "T17 BULL")
    assert str(advise(101, darts=2, visit_start=121).finish) == "T17 BULL"
    last = advise(84, darts=1, visit_start=121)
    assert (last.finish, len(last.setup.beds), last.chance, last.miss) == (None, 1, 0, None)


@pytest.mark.parametrize(
    ("score", "options", "finish"),
    [
        (61, {}, "25 D18"),
        (82, {}, "BULL D16"),
        (170, {}, "T20 T20 BULL"),
        (50, {"darts": 1}, "BULL"),
        (60, {"darts": 1, "out": "master"}, "T20"),
        (1, {"out": "straight"}, "S1"),
        (80, {}, "T20 D10"),
        (80, {"average": 40}, "T20 D10"),
        (170, {"average": 25}, "T20 T20 BULL"),
        (100, {"average": 25}, "T20 D20"),
        (65, {"average": 30}, "25 D20"),
        (6, {"darts": 1, "average": 50}, "D3"),
        (8, {"out": "straight"}, "S8"),
        (68, {"out": "straight"}, "T20 S8"),
        (140, {"average": 40, "double": "tops"}, "T20 T20 D10"),
        (122, {}, "T18 T18 D7"),
    ],
)
def test_routes_as_players_say_them(score, options, finish):
    assert str(advise(score, **options).route) == finish


@pytest.mark.parametrize("average", [None, 15, 25, 40])
def test_a_single_sets_up_a_double(average):
    for score in range(2, 61):
        *setup, _ = advise(score, average=average).finish.beds
        assert all(bed.multiplier == 1 for bed in setup)


def test_first_darts_agree_with_published_charts(reference):
    some, commonest = agreement(reference("darts_first_dart.tsv"))
    assert some >= 0.92
    assert commonest >= 0.81


def test_first_darts_agree_with_the_professionals(reference):
    assert like_professionals(reference("darts_pro_legs.tsv")) >= 0.88


@pytest.mark.parametrize("average", [None, 15, 25, 40, 120])
def test_scoring_darts_go_at_20_or_19(average):
    for score in (*range(159, 170, 3), *range(171, 502, 7)):
        assert advise(score, average=average).route.beds[0].number in (19, 20)


@pytest.mark.parametrize("average", [25, 40])
def test_a_first_dart_is_the_usual_one_or_has_a_reason_worth_noticing(average):
    for score, darts in product(range(2, 171), (1, 3)):
        advice = advise(score, darts=darts, average=average)
        usual = advise(score, darts=darts).route.beds[0]
        if advice.reason:
            assert advice.reason.instead_of == usual
            assert advice.reason.darts_saved > 0.1
        else:
            assert target(advice.route.beds[0]) == target(usual)


@pytest.mark.parametrize(("score", "route"), [(66, "T10 D18"), (68, "T12 D16"), (70, "T10 D20")])
def test_a_treble_is_the_setup_and_not_a_double_of_the_same_value(score, route):
    assert route in map(str, best_first(Question(score, darts=2)))


@pytest.mark.parametrize("out", ["double", "master"])
def test_one_has_no_finish_and_no_setup(out):
    advice = advise(1, out=out)
    assert (advice.route, advice.chance, advice.outcomes) == (None, 0, ())


@pytest.mark.parametrize("out", RULES)
@pytest.mark.parametrize(
    "options",
    [
        {"average": 40, "opponent": 301, "double": 16},
        pytest.param({}, marks=pytest.mark.soak),
        pytest.param({"average": 15, "double": 20}, marks=pytest.mark.soak),
        pytest.param({"average": 120, "double": 16}, marks=pytest.mark.soak),
        pytest.param(
            {"average": 15, "opponent": 2, "opponent_average": 120}, marks=pytest.mark.soak
        ),
    ],
)
def test_all_advice_is_legal(options, out):
    for score, darts in product((*range(2, 190), 501, 1001), (1, 2, 3)):
        advice = advise(score, darts=darts, out=out, **options)
        assert bool(advice.finish) == can_finish(score, darts, out) == (0 < advice.chance <= 1)
        routes = [route for route in (advice.finish, advice.setup) if route]
        for route in routes:
            left = score
            for bed in route.beds:
                assert not is_bust(left, bed, out)
                left -= bed.value
            assert (left == 0) == (route is advice.finish)
            assert len(route.beds) <= darts if left == 0 else len(route.beds) == darts
        assert advice.outcomes[0] == advice.route.beds[0]
        assert len(set(advice.outcomes)) == len(advice.outcomes) <= 5


@pytest.mark.parametrize("average", [None, 25])
@pytest.mark.parametrize("double", [None, Bed(16, 2)])
def test_replanning_keeps_the_advice(average, double):
    for score in range(2, 200):
        question = Question(score, average=average, double=double, visit_start=score)
        advice = answer(question)
        hit, *rest = advice.route.beds
        if rest:
            after = answer(replace(question, score=score - hit.value, darts=2))
            assert list(after.route.beds) == rest
        if advice.miss.then:
            after = answer(replace(question, score=score - advice.miss.bed.value, darts=2))
            assert after.route == advice.miss.then


def test_a_club_player_lays_up_on_50_and_a_professional_does_not():
    club = advise(50, darts=1, average=40)
    assert (str(club.finish), str(club.setup)) == ("BULL", "S18")
    assert advise(50, darts=1).setup is None


def test_a_bust_that_costs_more_makes_the_player_more_careful():
    def first_darts(fall):
        scores = range(3, 41)
        return [advise(s, darts=2, average=15, visit_start=s + fall).route.beds[0] for s in scores]

    assert first_darts(0) != first_darts(60)


@pytest.mark.parametrize("double", ["tops", "D20", 20, Bed(20, 2)])
def test_a_favourite_that_costs_little_is_taken(double):
    assert str(advise(48).finish) == "S16 D16"
    assert str(advise(48, double=double).finish) == "S8 D20"


def test_a_favourite_that_costs_much_is_not():
    assert str(advise(40, double=16).finish) == "D20"
    assert str(advise(60, double=1).finish) == "S20 D20"


def test_a_setup_steers_to_the_favourite():
    assert str(advise(52, darts=1).setup) == "S20"
    assert str(advise(52, darts=1, double="tops").setup) == "S12"


@pytest.mark.parametrize("average", [None, 40, 120])
def test_setups_leave_a_finish_rather_than_a_bogey(average):
    for score in (159, 162, 169, 180, 216, 220, 221, 224, 227):
        left = score - advise(score, darts=1, average=average).setup.total
        assert can_finish(left, 3, "double")


def test_outcomes_of_a_double_include_a_miss():
    assert advise(40).outcomes == (Bed(20, 2), MISS, Bed(20, 1))


def test_a_miss_may_bust():
    assert (advise(2).miss.bed, advise(2).miss.then) == (Bed(1, 1), None)


@pytest.mark.parametrize(
    "question",
    [
        Question(40, average=40),
        Question(121),
        Question(61, average=120),
        Question(50, darts=1, average=40),
        Question(48, average=40, double=Bed(1, 2)),
        Question(57, darts=2, out="master", average=120),
    ],
)
def test_the_chance_against_thrown_darts(question):
    rng, spread, visits = random.Random(2), spread_for(question.average), 20_000

    @cache
    def finish_from(score, darts):
        return answer(
            replace(question, score=score, darts=darts, visit_start=question.score)
        ).finish

    def goes_out(score, darts):
        if score == 0 or darts == 0 or not finish_from(score, darts):
            return score == 0
        x, y = point(*target(finish_from(score, darts).beds[0]))
        bed = bed_at(rng.gauss(x, spread), rng.gauss(y, spread))
        return not is_bust(score, bed, question.out) and goes_out(score - bed.value, darts - 1)

    wins = sum(goes_out(question.score, question.darts) for _ in range(visits))
    assert answer(question).chance == pytest.approx(wins / visits, abs=0.01)


@pytest.mark.parametrize("out", RULES)
@pytest.mark.parametrize("score", [2, 12, 61, 100, 170])
def test_the_full_list_has_each_finish_once_and_the_advice_first(score, out):
    question = Question(score, out=out, average=40, double=Bed(16, 2))
    routes = best_first(question)
    assert routes[0] == answer(question).finish
    assert len(routes) == len(set(map(likeness, routes)))
    assert set(map(likeness, routes)) == set(map(likeness, finishes(score, out=out)))


def test_the_full_list_puts_good_routes_and_good_orders_first():
    routes = [str(route) for route in best_first(Question(40))]
    assert routes[:2] == ["D20", "S8 D16"]
    assert "D4 D16" not in routes
    assert best_first(Question(167))[0].beds == (Bed(20, 3), Bed(19, 3), BULL)
    assert best_first(Question(159)) == ()
