import random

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
        *((f"Ann {word} Bo", "Ann | Bo") for word in ("og", "och", "OG", "mot", "-", "/")),
        ("A+ vs Henry V+Bo", "A+ | Henry V & Bo"),
        ("Henry V + Bo", "Henry V & Bo"),
        ("Ann, Bo, og Cy", "Ann | Bo | Cy"),
        ("Ann og Bo mot Cy och Di", "Ann & Bo | Cy & Di"),
        ("Big OG, OG Bo, Og", "Big OG | OG Bo | Og"),
        ("Player 1+Player 2, Cy+ Di", "Player 1 & Player 2 | Cy & Di"),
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
        ("Cy 5001, Di", "its start, from 101 to 1001"),
        ("Cy, bot 301", "from 15 to 120"),
        ("Ann 301 + Bo 501, Cy", "shares one start"),
    ],
)
def test_a_bad_lineup_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


def test_mentions_are_found_for_naming():
    assert mentions("<@1>, <@!2> + Cy, <@99999999999999999999>") == {1, 2}


@pytest.mark.parametrize(
    ("text", "sides"),
    [
        ("Cy 301, Di 501", [("Cy", 301), ("Di", 501)]),
        ("Cy 301 Di 501", [("Cy", 301), ("Di", 501)]),
        ("Cy: 301 vs Mary Ann (101)", [("Cy", 301), ("Mary Ann", 101)]),
        ("Cy 301", [("Cy", 301)]),
        ("<@1> 301 <@2>", [("Ann", 301), ("Bo", None)]),
        ("Ann + Bo 301, Cy", [("Ann", 301), ("Bo", 301), ("Cy", None)]),
        ("Cy, bot 110", [("Cy", None), ("Bot 110", None)]),
        ("Cy, bot 110 701", [("Cy", None), ("Bot 110", 701)]),
        ("Player 2, Player 100, 301", [("Player 2", None), ("Player 100", None), ("301", None)]),
        ("room 101", [("room 101", None)]),
        ("Room 101 301, Room 102", [("Room 101", 301), ("Room", 102)]),
    ],
)
def test_a_trailing_number_from_101_is_a_start(text, sides):
    lineup = read_lineup(text, MEMBERS, guests=["Room 101"])
    assert [(player.name, player.start) for side in lineup for player in side] == sides


def test_the_caller_says_how_many_sides_fit():
    assert len(read_lineup(",".join("abcdefghijklmnop"), {}, most=16)) == 16
    with pytest.raises(InputError, match="1 to 12 sides, not 13"):
        read(",".join("abcdefghijklm"), most=12)


def test_any_lineup_in_any_mix_of_styles_reads_back():
    rng = random.Random(12)
    typed = {name: name for name in ("Ed", "Mary Ann", "Åsa", "李", "Player 2", "O'Neil", "R&B")}
    typed |= {"Ann": "<@1>", "Bo": "<@!2>", "Bot 55": "bot 55", "Bot 110": "BOT110"}
    for _ in range(500):
        left = rng.sample(list(typed), len(typed))
        sides = [
            ([left.pop() for _ in range(rng.randint(1, 2))], rng.choice([None, 101, 301, 1001]))
            for _ in range(rng.randint(3, 5))
        ]
        between = rng.choice(
            [[", ", ",", ";", "\n", " / "], [" vs ", " VS. ", " versus "], [" v "]]
        )
        joins = [" + ", "+", " +", "+ "]
        if "," not in between or all(len(team) > 1 for team, _ in sides):
            joins = rng.choice([joins, [" and ", " & ", " og ", " och "]])
        text = "".join(
            rng.choice(between) * bool(place)
            + rng.choice(joins).join(typed[name] for name in team)
            + (f" {start}" if start else "")
            for place, (team, start) in enumerate(sides)
        )
        lineup = read_lineup(text, MEMBERS)
        assert [([p.name for p in side], side[0].start) for side in lineup] == sides, text
