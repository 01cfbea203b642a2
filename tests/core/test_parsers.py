"""Whatever is typed, each parser gives a value or an InputError that can be shown."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from core import beads, darts, fifteen, names, skijump
from core.darts import lineup
from core.darts.checkout.question import parse_double
from core.darts.people.profiles import Profile
from core.darts.visits import parse_darts
from core.errors import InputError
from core.fifteen import deals
from core.fifteen.moves import read_moves

PARSERS = {
    "visit": lambda text: darts.parse_visit(text, remaining=100),
    "beds": parse_darts,
    "double": parse_double,
    "profile": lambda text: Profile().edited(None, text),
    "lineup": lambda text: lineup.read_lineup(text, dict.fromkeys(lineup.mentions(text), "Ann")),
    "several": lambda text: lineup.read_lineup(
        text, dict.fromkeys(lineup.mentions(text), "Ann"), several=True
    ),
    "guest": lineup.guest,
    "player": lambda text: names.mentioned_id(text) or names.find(text, {1: "Ann"}),
    "board": deals.read_position,
    "moves": lambda text: read_moves(text, fifteen.Board.goal()),
    "beads": beads.parse,
    "distance": lambda text: skijump.score(text, "120"),
    "judges": lambda text: skijump.score("120", "120", None, text),
}
WORDS = [
    *("0", "1", "7", "20", "25", "60", "999999999", *"٣६²½", *"tdsulrx", *"+-,./@<>=#"),
    *("bot", "left", "bull", "bust", "vs", "and", "red", "<@1>", "<@0>", "<@&2>", "<:a:1>", "```"),
    *"\n\t\u200d\u0301\ud800🔴←",
]
almost_right = st.lists(st.sampled_from([*WORDS, " ", " ", " "]), max_size=12).map("".join)


@pytest.mark.parametrize("parse", PARSERS.values(), ids=PARSERS)
@settings(max_examples=300)
@given(text=st.text() | almost_right)
@example(text="9" * 6000)
@example(text="9" * 1000)
@example(text="left " + "9" * 990)
@example(text="bot " + "9" * 990)
@example(text="R999999999")
@example(text="L" + "9" * 999)
@example(text=" +" * 500)
@example(text="a" + "\u0301" * 999)
@example(text="\u0958" * 1000)
def test_any_text_gives_a_value_or_an_input_error(parse, text):
    try:
        parse(text)
    except InputError as error:
        message = str(error)
    else:
        return
    assert 0 < len(message.encode()) < 1000


@pytest.mark.parametrize("parse", PARSERS.values(), ids=PARSERS)
def test_text_past_the_limit_is_refused(parse):
    with pytest.raises(InputError, match="too long"):
        parse("1 " * 3000)
