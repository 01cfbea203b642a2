"""Button ids: one that is out of date says so, and none may do harm."""

import random
import re

import pytest
from discord import ui

from tests.support.messages import text_of


@pytest.fixture
async def press(pub):
    """Presses a button with any id, in a channel with a puzzle and a match under way."""
    await pub.ann.type("fifteen new", board="1 2 3/4 5 6/0 7 8")
    await pub.ann.type("fifteen move", moves="r")
    await pub.ann.type("darts start", players="Ann, Bo", points=40)
    await pub.ann.type("darts score", visit="2")
    await pub.ann.type("darts start", players="Cy, Di")

    async def press(custom_id, person=pub.ann):
        view = ui.LayoutView().add_item(ui.ActionRow(ui.Button(label="x", custom_id=custom_id)))
        view.stop()
        message = await pub.env.bot.get_channel(pub.channel.id).send(view=view)
        result = await person.actor.click(message, custom_id=custom_id)
        assert result.acknowledged
        return result.modal["title"] if result.modal else text_of(result.response.components)

    return press


@pytest.mark.parametrize(
    "custom_id",
    [
        "x",
        "fifteen:2:tap:own:1:1:8",
        "fifteen:1:tap",
        "fifteen:1:tap:own:1:1:8:9",
        "fifteen:1:tap:own:99:1:8",
        "fifteen:1:tap:shared:1:1:8",
        f"fifteen:1:tap:own:{2**70}:1:8",
        "darts:1:undo:99:1",
        "darts:1:start:99:1::1",
        "checkout:2:at:aim:121:3:double:nan:::",
        "beads:1:another:3:0::1",
        "mydata:1:delete:5",
        "help:1:topic:gone",
    ],
)
async def test_an_unknown_id_is_answered_and_changes_nothing(pub, press, custom_id):
    before = pub.dump()
    assert "out of date" in await press(custom_id)
    assert pub.dump() == before


@pytest.mark.parametrize(
    ("custom_id", "command"),
    [
        ("checkout:1:advise:121:3:double", "/checkout"),
        ("darts:1:start:1:1", "/darts show"),
        ("fifteen:1:carryon:own:1:1", "/fifteen play"),
        ("night:0:gone:1", "/darts night"),
        ("beads:0:gone", "/beads"),
    ],
)
async def test_an_earlier_versions_button_names_the_command_for_its_game(press, custom_id, command):
    assert (await press(custom_id)).startswith(f"That button is out of date. Run `{command}`")


@pytest.mark.parametrize("rounds", [1, pytest.param(4, marks=pytest.mark.soak)])
async def test_mangled_ids_crash_nothing_and_let_a_stranger_change_nothing(pub, press, rounds):
    rng, values = (
        random.Random(1),
        ["", "0", "1", "1", "1", "2", "99", "-1", "x", "T20 T20 T20 T20", "%ff"],
    )

    def stored():  # anyone may claim a guest, or be asked a question
        return [line for line in pub.dump() if not re.search("dart_claims|requests", line)]

    deals = ("fifteen:1:daily", "fifteen:1:together")  # anyone may be dealt these boards
    routes = [route for route in pub.env.bot.router.routes if route not in deals]
    for person in (pub.bo, pub.ann):
        before = stored()
        for route in routes * rounds:
            # Most routes begin with a game and its revision, so these get past the parsing.
            game = ["own", "1", "1"] if route.startswith("fifteen") else ["1", "1"]
            parts = [route, *game[: rng.choice([0, 1, 3, 3, 3])]]
            parts += rng.choices(values, k=rng.choice([0, 0, 1, 2]))
            assert "went wrong" not in await press(":".join(parts), person)
        await press("darts:1:undo:1:1", person)
        assert (stored() == before) == (person is pub.bo)
