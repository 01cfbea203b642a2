import random
from dataclasses import replace
from functools import cache
from itertools import product

import pytest

from benchmarks.checkout import agreement, like_professionals
from core.darts.board import BULL, MISS, RULES, Bed, bed_at, point, target
from core.darts.checkout.advice import advise
from core.darts.checkout.costs import best_aim
from core.darts.checkout.question import Opponent, Question
from core.darts.checkout.routes import finishes, likeness
from core.darts.checkout.skill import spread_for
from core.darts.countdown import can_finish, is_bust
from tests.core.darts.checkout.asking import answer, best_first, solved_for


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
        (170, {"average": 40, "opponent": 300}, "T20 T20 S18"),
        (50, {"darts": 1, "average": 40, "visit_start": 170}, "BULL"),
        (70, {"darts": 2, "average": 60, "opponent": 300}, "S20 S18"),
        (70, {"darts": 2, "average": 40, "opponent": 200}, "T20 D5"),
        (129, {}, "T19 T20 D6"),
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
    assert some >= 0.98
    assert commonest >= 0.88


def test_first_darts_agree_with_the_professionals(reference):
    legs = reference("darts_pro_legs.tsv")
    agreed, scores = like_professionals(legs[len(legs) // 2 :], often=10)  # never tuned on
    assert agreed / scores >= 78 / 86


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


def check_replanning(question):
    """Hit each advised bed, and then the likeliest miss, and ask again as the buttons do."""
    advice = answer(question)

    def after(bed):
        left, darts = question.score - bed.value, question.darts - 1
        return replace(question, score=left, darts=darts, visit_start=question.bust_score)

    if advice.miss and advice.miss.then:
        assert answer(after(advice.miss.bed)).route == advice.miss.then, question
    hit, *rest = advice.route.beds
    if rest:
        assert check_replanning(after(hit)) == tuple(rest), question
    return advice.route.beds


SITUATIONS = [
    {},
    {"double": Bed(16, 2)},
    *({"opponents": (Opponent(score),)} for score in (32, 120, 300)),
    {"opponents": (Opponent(200, 45, visits_left=2),), "visits_left": 1, "double": Bed(20, 2)},
]


def test_the_route_is_what_is_advised_after_each_hit():
    rng = random.Random(8)
    for _ in range(300):
        score, darts, out = rng.randint(2, 170), rng.randint(2, 3), rng.choice(RULES)
        average = rng.choice([None, 25, 40])
        check_replanning(Question(score, darts, out, average, **rng.choice(SITUATIONS)))


@pytest.mark.soak
@pytest.mark.parametrize("out", RULES)
@pytest.mark.parametrize("average", [None, *range(25, 111, 5)])
def test_no_advice_contradicts_itself(average, out):
    for score, darts, situation in product(range(2, 171), (1, 2, 3), SITUATIONS):
        check_replanning(Question(score, darts, out, average, **situation))


@pytest.mark.parametrize("opponents", [(), (Opponent(249, visits_left=1),)])
def test_nobody_lays_up_in_the_last_round(opponents):
    for score, darts in product(range(2, 171), (1, 2, 3)):
        question = Question(score, darts, average=25, opponents=opponents, visits_left=0)
        if can_finish(score, darts, "double"):
            assert answer(question).route.total == score
            aim = best_aim(question, solved_for(question))
            assert darts > 1 or target(aim) == target(finishes(score, darts=1)[0].beds[0])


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
    long = [route for route in routes if not route.is_short]
    assert len(routes) == len(set(routes))
    assert len(long) == len(set(map(likeness, long)))
    assert set(routes) >= set(finishes(score, darts=2, out=out))
    assert set(map(likeness, routes)) == set(map(likeness, finishes(score, out=out)))


def test_the_full_list_puts_good_routes_and_good_orders_first():
    routes = [str(route) for route in best_first(Question(40))]
    assert routes[:2] == ["D20", "S8 D16"]
    assert routes.index("S8 D16") < routes.index("D4 D16")
    assert "S4 D2 D16" not in routes
    assert best_first(Question(167))[0].beds == (Bed(20, 3), Bed(19, 3), BULL)
    assert best_first(Question(159)) == ()
