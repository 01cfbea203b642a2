import pytest

from core.darts.lineup import SeveralWords, mentions, read_lineup
from core.errors import InputError

MEMBERS = {1: "Ann", 2: "Bo", 3: "Cy", 4: "Di"}


def read(text, **options):
    sides = read_lineup(text, MEMBERS, **options)
    return " | ".join(" & ".join(player.name for player in side) for side in sides)


@pytest.mark.parametrize(
    ("text", "sides"),
    [
        ("Ann", "Ann"),
        *((text, "Ann | Bo") for text in ("Ann, Bo", "Ann vs Bo", " Ann,Bo, ", "Ann VS. Bo")),
        *((text, "Ann | Bo") for text in ("<@1> <@!2>", "<@1><@2>", "<@1> Bo", "Ann and Bo")),
        ("@ann @bo", "@ann | @bo"),
        ("Ann, Bo and Cy", "Ann | Bo | Cy"),
        *(
            (text, "Ann & Bo | Cy & Di")
            for text in (
                "Ann + Bo, Cy + Di",
                "Ann+Bo vs Cy+Di",
                "Ann and Bo v Cy and Di",
                "Ann & Bo, Cy & Di",
                "<@1>+<@2> <@3> + <@4>",
            )
        ),
        ("Mary Ann, Big  Bo", "Mary Ann | Big Bo"),
        ("Ann bot 55", "Ann | Bot 55"),
        ("Ann + BOT40, Robot 5", "Ann & Bot 40 | Robot 5"),
        ("=1+1, C++, **x, ```, @everyone", "=1+1 | C++ | **x | ``` | @everyone"),
        ("Åsa+李, 🎯, <:pint:123>", "Åsa & 李 | 🎯 | :pint:"),
        ("Ann, V", "Ann | V"),
        ("Henry V vs Bo", "Henry V | Bo"),
        ("<@1>vs<@2>", "Ann | Bo"),
        ("Ann <3, Bo", "Ann <3 | Bo"),
    ],
)
def test_players_read_however_they_are_written(text, sides):
    assert read(text) == sides


def test_words_with_no_separator_are_a_question():
    with pytest.raises(SeveralWords):
        read("Mary Ann")
    assert read("Mary Ann", several=False) == "Mary Ann"
    assert read("Mary Ann", several=True) == "Mary | Ann"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (",", "1 to 8 sides, not 0"),
        ("a,b,c,d,e,f,g,h,i", "1 to 8 sides, not 9"),
        ("a+b+c+d+e", "at most 4"),
        ("Ann, ANN", "listed twice"),
        ("<@1> <@1>", "listed twice"),
        ("bot 55, bot 60", "at least one person"),
        ("Ann, bot 200", "from 15 to 120"),
        ("Ann, bot", "its three-dart average"),
        ("Ann, Bo vs Cy", "both separate sides"),
        ("Ann, <@&5>", "not a role"),
        ("x" * 33, "too long"),
    ],
)
def test_a_bad_lineup_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


def test_mentions_are_found_for_naming():
    assert mentions("<@1>, <@!2> + Cy, <@99999999999999999999>") == {1, 2}
