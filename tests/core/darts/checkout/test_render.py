import pytest

from core.darts.board import Bed
from core.darts.checkout.question import Opponent, Question
from core.darts.checkout.render import advice_lines, preview
from tests.core.darts.checkout.asking import answer


@pytest.mark.parametrize(
    ("question", "lines"),
    [
        (Question(121), ["121: T20 T11 D14", "Single 20? T17 BULL"]),
        (Question(61), ["61: 25 D18", "Bull? S3 D4"]),
        (Question(2), ["2: D1", "Single 1? Bust"]),
        (Question(1, average=40), ["1: no finish"]),
        (
            Question(501),
            ["501: no finish", "Set up: T20 T20 T20 leaves 321", "Single 20? T20 T20 leaves 361"],
        ),
        (
            Question(50, darts=1, average=40),
            ["50: S18 leaves 32", "Saves 0.4 darts over BULL."],
        ),
        (
            Question(50, darts=1, average=50, opponents=(Opponent(200), Opponent(32, name="Bo"))),
            ["50: BULL", "Go for it: Bo is on 32.", "Chance to finish: 7.5%"],
        ),
        (
            Question(50, darts=1, average=50, opponents=(Opponent(300),)),
            ["50: S18 leaves 32", "Lay up: they are on 300."],
        ),
        (
            Question(170, average=40, opponents=(Opponent(300),)),
            [
                "170: T20 T20 S18 leaves 32",
                "Lay up: they are on 300.",
                "Single 20? T20 T18 leaves 36",
            ],
        ),
        (
            Question(50, 1, average=50, opponents=(Opponent(249, visits_left=1),), visits_left=0),
            ["50: BULL", "Go for it: it is the last visit.", "Chance to finish: 7.5%"],
        ),
        (
            Question(50, 1, average=40, visits_left=2),
            ["50: S18 leaves 32", "Lay up: you have 2 more visits."],
        ),
        (
            Question(96, double=Bed(16, 2)),
            ["96: T20 D18", "Going for D16 costs too much.", "Single 20? T20 D8"],
        ),
        (
            Question(170, double=Bed(16, 2)),
            ["170: T20 T20 BULL", "No route ends on D16.", "Single 20? T20 T18 leaves 36"],
        ),
        (
            Question(48, double=Bed(20, 2)),
            ["48: S8 D20", "This steers to your D20.", "Single 11? S5 D16"],
        ),
    ],
)
def test_lines(question, lines):
    assert advice_lines(question, answer(question)) == lines


@pytest.mark.parametrize(
    ("question", "line"),
    [
        (Question(121), "121: T20 T11 D14"),
        (Question(52, darts=1), "52: no finish. Set up: S20 leaves 32"),
        (Question(40, average=40), "40: D20 (31%)"),
        (Question(50, darts=1, average=40), "50: S18 leaves 32"),
        (Question(170, average=40), "170: T20 T20 BULL (under 0.1%)"),
        (Question(20, out="straight", average=120), "20: S20 (over 99%)"),
    ],
)
def test_preview(question, line):
    assert preview(question, answer(question)) == line


@pytest.mark.parametrize("average", [None, 15, 40, 120])
def test_everything_fits_a_phone(average):
    for score in (*range(1, 200), 501, 1001):
        question = Question(score, average=average)
        advice = answer(question)
        assert max(map(len, advice_lines(question, advice))) <= 34
        assert len(preview(question, advice)) <= 100


@pytest.mark.parametrize("opponents", [(), (Opponent(200, visits_left=1),)])
def test_the_last_visit_sets_nothing_up(opponents):
    lines = [
        line
        for score in range(2, 171, 3)
        for darts in (1, 2, 3)
        for asked in [Question(score, darts, average=45, opponents=opponents, visits_left=0)]
        for line in advice_lines(asked, answer(asked))
    ]
    assert [line for line in lines if "leaves" in line] == []
    assert "Single 20? No finish" in lines
