"""The averages, 180s and finishes that come with a typed result."""

from itertools import product

import pytest

from core.darts import reported
from core.darts.format import Format
from core.darts.reported import Figures
from core.errors import InputError


@pytest.mark.parametrize(
    "text",
    [
        "58.3, 51.2",
        "58.3,51.2",
        "58,3 51,2",
        "58,3, 51,2",
        "58,3;51,2",
        "58.3 – 51.2",
        "58.30/51.2",
    ],
)
def test_averages_are_read_however_they_are_parted(text):
    assert reported.read_both(averages=text) == (Figures(58.3), Figures(51.2))


@pytest.mark.parametrize("text", ["120, -", "120,", "120, 0", "120-0", "120 ?"])
def test_a_side_may_have_no_figure(text):
    assert reported.read_both(finishes=text) == (Figures(finish=120), Figures())


def test_no_180s_is_a_figure_and_nothing_typed_is_none():
    assert reported.read_both(maximums="0,0") == (Figures(maximums=0), Figures(maximums=0))
    assert reported.read_both() == reported.read_both(" ", "-, -", "0, 0") == ()


@pytest.mark.parametrize(
    "typed",
    [
        {"averages": "58,3"},
        {"averages": "58.3"},
        {"averages": "nan, inf"},
        {"averages": "50, 51, 52"},
        {"maximums": "1"},
        {"maximums": "-1"},
        {"maximums": "1.5, 0"},
        {"finishes": "tops, 76"},
    ],
)
def test_what_is_not_one_figure_for_each_side_is_refused(typed):
    with pytest.raises(InputError, match="Give each side's"):
        reported.read_both(**typed)


def test_written_figures_read_back():
    sides = (Figures(58.35, 0, 120), Figures(None, 2, None))
    assert reported.read_both(*reported.written(sides)) == sides
    assert reported.written(()) == ["", "", ""]


def allowed(figures, legs=(3, 1), format_=None):
    try:
        reported.check([figures, Figures()], legs, format_ or Format())
    except InputError:
        return False
    return True


def test_a_finish_is_allowed_exactly_if_three_darts_make_it():
    doubles = [*range(2, 41, 2), 50]
    darts = {n * times for n in range(21) for times in (1, 2, 3)} | {25, 50}
    possible = set(map(sum, product(darts, darts, doubles)))
    assert {n for n in range(1, 200) if allowed(Figures(finish=n))} == possible
    assert 169 not in possible
    assert allowed(Figures(finish=180), format_=Format(out="master"))
    assert not allowed(Figures(finish=120), format_=Format(points=101))
    assert not allowed(Figures(finish=40), legs=(0, 3))


def test_nothing_is_better_than_perfect_darts():
    assert allowed(Figures(167, 6), legs=(3, 0))
    assert not allowed(Figures(167.1), legs=(3, 0))
    assert not allowed(Figures(maximums=7), legs=(3, 0))
    assert allowed(Figures(180, 6), legs=(0, 3))
    assert not allowed(Figures(583), legs=(0, 3))


def test_a_walkover_and_another_game_have_no_figures():
    assert not allowed(Figures(50), legs=(0, 0))
    assert not allowed(Figures(50), format_=Format(game="cricket"))
    assert allowed(Figures(), legs=(0, 0), format_=Format(game="cricket"))
