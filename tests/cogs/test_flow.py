"""What `Flow.run` does for every game: slow work, questions and follow-ups."""

import asyncio
from dataclasses import dataclass, replace

import pytest
from discord import app_commands
from discord.ext import commands

from bot.flow import MOST_JOBS, Flow
from bot.interactions import context, replies
from bot.interactions.router import handles
from bot.ui.actions import Action, CommandAction
from bot.ui.screens import Choice, Form, Screen, TextField, UserPicker, form_values
from core.outcomes import Answer, Ask, Needs


@dataclass(frozen=True)
class Order:
    drinks: tuple[str, ...]
    size: str | None = None
    ice: bool | None = None
    price: int | None = None


@dataclass(frozen=True)
class Thank:
    times: int = 1


class AtBar(CommandAction, commands={"bar:1:order": Order, "bar:1:thank": Thank}):
    table: int
    command: Order | Thank


class Book(Action, route="bar:1:book"):
    pass


class Invite(Action, route="bar:1:invite"):
    pass


class BarFlow(Flow):
    key = "bar"

    async def load(self, command):
        return None

    def decide(self, state, order, actor, now):
        if isinstance(order, Thank):
            return "Thanks"
        if order.size is None:
            sizes = [Answer(size, replace(order, size=size)) for size in ("Half", "*Pint*")]
            return Ask("What *size*?", sizes)
        if order.ice is None:
            return Ask("Ice?", [Answer("No", replace(order, ice=False))], cancel=None)
        if order.price is None or "water" in order.drinks:
            return Needs(len(order.drinks))
        return f"{order.size} of {' and '.join(order.drinks)} for {order.price}"

    async def work(self, order, job):
        self.bot.get_cog("Bar").lock_was_held.append(self.bot.locks[self.key].locked())
        await asyncio.sleep(0)
        return replace(order, price=4 * job)

    def action(self, command):
        return AtBar(table=1, command=command)

    async def save(self, state, outcome):
        return outcome

    def draw(self, state, command, outcome):
        return Screen(outcome)

    async def follow_up(self, command, outcome):
        if "for 4" in outcome:
            await self.run(Thank())


class Bar(commands.Cog):
    def __init__(self):
        self.lock_was_held = []

    @app_commands.command()
    async def order(self, interaction, drinks: str, plain: bool = False):
        size, ice = ("Half", False) if plain else (None, None)
        await BarFlow(interaction).run(Order(tuple(drinks.split(",")), size, ice))

    @app_commands.command()
    async def book(self, interaction):
        sizes = Choice("seats", "Seats", {"2": "Two", "4": "Four"}, default="2")
        form = Form("Book", Book(), [TextField("name", "Name"), sizes])
        await replies.open_form(interaction, form)

    @handles(AtBar)
    async def press(self, interaction, press):
        await BarFlow(interaction).run(press.command)

    @handles(Book)
    async def booked(self, interaction, _):
        text = "{name}: {seats}".format(**form_values(interaction))
        await replies.send(interaction, Screen(text, [UserPicker("Who?", Invite())]))

    @handles(Invite)
    async def invite(self, interaction, _):
        await replies.update(interaction, Screen(str(context.picked_members(interaction))))


@pytest.fixture
async def bar(pub):
    await pub.env.bot.add_cog(bar := Bar())
    await pub.env.bot.tree.sync()
    return bar


async def test_questions_follow_each_other_and_the_result_is_posted(pub, bar):
    long = "a drink with a name that no button could hold" * 3
    question = await pub.ann.type("order", drinks=f"{long},stout")
    assert (question.text, question.private) == ("What \\*size\\*?", True)
    assert list(question.buttons) == ["Half", "*Pint*", "Cancel"]
    assert (await pub.ann.press(question, "Half")).id == question.id
    assert list(question.buttons) == ["No"]
    result = await pub.ann.press(question, "No")
    assert (result.text, result.private) == (f"Half of {long} and stout for 8", False)
    assert (question.text, question.buttons) == ("You chose **No**.", {})
    assert bar.lock_was_held == [False]


async def test_a_question_lapses_after_a_day(pub, bar):
    question = await pub.ann.type("order", drinks="stout")
    pub.now += 86_401
    assert "out of date" in (await pub.ann.press(question, "Half")).text


async def test_a_follow_up_redraws_the_reply(pub, bar):
    assert (await pub.ann.type("order", drinks="stout", plain=True)).text == "Thanks"


async def test_work_that_never_suffices_is_given_up(pub, bar):
    assert "Ask again" in (await pub.ann.type("order", drinks="water", plain=True)).text
    assert len(bar.lock_was_held) == MOST_JOBS


async def test_a_form_has_several_fields_and_a_picker_names_members(pub, bar):
    booking = await pub.ann.fill(await pub.ann.type("book"), name="Smith", seats=["4"])
    assert booking.text == "Smith: 4"
    jones = pub.person("Jones")
    assert (await pub.ann.pick_members(booking, jones)).text == str({jones.id: "Jones"})


def test_a_command_follows_its_actions_own_fields_in_the_id():
    action = AtBar(table=7, command=Thank(3))
    assert action.id == "bar:1:thank:7:3"
    assert AtBar.from_id(action.id) == action
    assert AtBar.from_id("bar:1:thank:7").command == Thank(1)


@pytest.mark.parametrize("arguments", ["7:-1", f"7:{2**63}", "7:x", "7:1:1", ""])
def test_arguments_that_a_command_never_has_are_refused(arguments):
    with pytest.raises(ValueError, match=r"range|valid|too many"):
        AtBar.from_id(f"bar:1:thank:{arguments}")
