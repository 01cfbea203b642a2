"""Who has whom left to play, and the way from a fixture to its scoreboard or its result."""

import asyncio
from collections.abc import Iterable, Mapping, Sequence

from discord import ButtonStyle
from discord.ext.commands import Cog

from bot.client import Interaction
from bot.interactions import context, replies
from bot.interactions.router import handles
from bot.ui.limits import shorten
from bot.ui.markdown import escape, small, stack
from bot.ui.paging import paged
from bot.ui.screens import Button, Menu, Row, Screen, in_rows
from cogs.darts.competitions import actions
from cogs.darts.match import results
from cogs.darts.match.entering import ResultFlow
from cogs.darts.match.flow import StartFlow
from cogs.darts.people import players
from cogs.darts.people.actions import ChangePlayer
from cogs.darts.store import competitions
from core.actor import Actor
from core.darts.competitions import agenda, render
from core.darts.competitions.agenda import Unplayed
from core.darts.competitions.competition import Competition
from core.darts.competitions.standings import side_name
from core.darts.entering import EnterResult
from core.darts.match.opening import Start, StartRequest
from core.darts.people.decisions import ThatIsMe
from core.darts.people.roster import Roster
from core.darts.people.typed_names import TypedNames
from core.darts.results import SideIds
from core.errors import Outdated

PAGE_LENGTH = 8


class FixtureButtons(Cog):
    @handles(actions.Fixtures)
    async def fixtures(self, interaction: Interaction, press: actions.Fixtures) -> None:
        await show(interaction, press)

    @handles(actions.WhichResult)
    async def which_result(self, interaction: Interaction, press: actions.WhichResult) -> None:
        await show(interaction, press)

    @handles(actions.AskResult)
    async def ask_result(self, interaction: Interaction, press: actions.AskResult) -> None:
        competition, sides = await sides_of(interaction, press)
        names = [render.versus([tuple(side)], competition.names) for side in sides.people]
        typed = actions.TypedResult(**press.arguments())
        await replies.open_form(
            interaction, results.form(names, typed, competition.settings.format)
        )

    @handles(actions.TypedResult)
    async def typed_result(self, interaction: Interaction, form: actions.TypedResult) -> None:
        _, sides = await sides_of(interaction, form)
        command = EnterResult(sides, results.typed_score(interaction), competition=form.competition)
        await ResultFlow(interaction).run(command)

    @handles(actions.Play)
    async def play(self, interaction: Interaction, press: actions.Play) -> None:
        competition, sides = await sides_of(interaction, press)
        start = Start(sides, competition.settings.format, competition=competition.id)
        await StartFlow(interaction).run(StartRequest(start))


async def show(interaction: Interaction, asked: actions.Fixtures) -> None:
    replies.expect_private(interaction)
    database, place = interaction.client.database, context.place_id(interaction)
    if asked.competition:
        found = [await competitions.required(database, place, asked.competition)]
        found[0].require_under_way()
    else:
        found = await competitions.under_way(database, place)
    roster = await players.roster(database, place)
    actor, now = context.actor(interaction), interaction.client.now()
    if isinstance(asked, actions.WhichResult):
        screen = await asyncio.to_thread(_which, found, roster, actor, asked)
    else:
        screen = await asyncio.to_thread(_fixtures, found, roster, actor, now, asked)
    await (replies.update if asked.in_place else replies.send)(interaction, screen)


async def sides_of(
    interaction: Interaction, press: actions.OfFixture
) -> tuple[Competition, TypedNames]:
    database, place = interaction.client.database, context.place_id(interaction)
    competition = await competitions.required(database, place, press.competition)
    by_number = {entrant.number: entrant.side for entrant in competition.entrants}
    if not by_number.keys() >= {press.first, press.second}:
        raise Outdated
    sides = [by_number[press.first], by_number[press.second]]
    return competition, TypedNames("", people=sides)


def _fixtures(
    found: Sequence[Competition], roster: Roster, actor: Actor, now: float, asked: actions.Fixtures
) -> Screen:
    if not found:
        return Screen("No league or cup is under way. `/darts league` makes one.", private=True)
    names, me = roster.labels, _person_of(actor, roster)
    person = roster.person_ids.get(asked.player or 0, 0) if asked.whose == "player" else me
    entered = any(competition.side_of(person) for competition in found)
    # An organiser who does not play has no use for an empty list.
    everyone = asked.whose == "all" or (asked.whose == "mine" and not entered)
    left = agenda.soonest_first(found)
    listed = [each for each in left if everyone or each.fixture.has(person)]
    page = paged(listed, PAGE_LENGTH, asked.page, lambda n: asked.but(page=n, in_place=True))
    name = "All fixtures" if everyone else escape(names.get(person, ""))
    lines = [f"### {name} · {len(listed):,} left to play"]
    lines += [_line(each, names, now) for each in page.items]
    lines.append(small("Whoever is named first throws first.") if listed else "")
    if not everyone:
        late = (each for each in left if each.due_at < now and each.competition.is_run_by(actor))
        if overdue := [render.versus(each.fixture.sides, names) for each in late]:
            lines.append(f"**Overdue:** {escape(render.joined(overdue, 300))}")
        page.buttons.append(Button("All fixtures", asked.but(whose="all", page=0, in_place=True)))
    own = agenda.to_enter(page.items, actor, me)
    unbegun = agenda.to_enter((each for each in page.items if not each.fixture.match), actor, me)
    rows: list[Row] = [
        Menu("Enter a result", _options(own, actions.AskResult, "", names)),
        Menu("Score a match here", _options(unbegun, actions.Play, "Score ", names)),
        page.buttons,
        [] if entered else _claim(found, roster, actor),
    ]
    return Screen(stack(*lines), rows, private=True)


def _which(
    found: Sequence[Competition], roster: Roster, actor: Actor, asked: actions.WhichResult
) -> Screen:
    """Offer a button for each of the actor's opponents, and to the organiser for every fixture."""
    names, me = roster.labels, _person_of(actor, roster)
    mine, others = [], []
    for competition, fixture in agenda.to_enter(agenda.soonest_first(found), actor, me):
        sides = fixture.sides[::-1] if me in fixture.sides[1] else fixture.sides
        action = _action(actions.AskResult, competition, sides)
        if fixture.has(me):
            label = shorten(f"v {side_name(sides[1], names)}", 40)
            mine.append(Button(label, action, ButtonStyle.primary))
        else:
            others.append(Button(shorten(render.versus(sides, names), 80), action))
    if not (mine or others):
        text = f"You have no match to play in {escape(found[0].title)}."
        return Screen(text, [_claim(found, roster, actor)], private=True)
    page = paged(mine + others, 20, asked.page, lambda n: asked.but(page=n, in_place=True))
    return Screen("Which match?", [*in_rows(page.items, 2), page.buttons], private=True)


def _person_of(actor: Actor, roster: Roster) -> int:
    member = roster.member(actor.user_id)
    return member.id if member else 0


def _line(unplayed: Unplayed, names: Mapping[int, str], now: float) -> str:
    competition, fixture = unplayed
    notes = [escape(competition.name), competition.round_title(fixture.round)]
    if fixture.match:
        notes.append("being played")
    elif due := competition.due_at(fixture.round):
        notes.append(f"{'**overdue** since' if due < now else 'due'} <t:{due:.0f}:d>")
    return stack(f"**{escape(render.versus(fixture.sides, names))}**", small(" · ".join(notes)))


def _options(
    listed: Sequence[Unplayed], kind: type[actions.OfFixture], verb: str, names: Mapping[int, str]
) -> list[Button]:
    options, several = [], len({competition.id for competition, _ in listed}) > 1
    for competition, fixture in listed:
        label = verb + render.versus(fixture.sides, names) + f" · {competition.name}" * several
        options.append(Button(shorten(label, 100), _action(kind, competition, fixture.sides)))
    return options


def _action(
    kind: type[actions.OfFixture], competition: Competition, sides: Sequence[SideIds]
) -> actions.OfFixture:
    first, second = (competition.sides[side].number for side in sides)
    return kind(competition=competition.id, first=first, second=second)


def _claim(found: Iterable[Competition], roster: Roster, actor: Actor) -> list[Button]:
    """Offer to claim a guest who has the actor's name and has been entered."""
    guest = roster.guest(actor.name)
    if guest and guest.kind == "guest" and any(each.side_of(guest.id) for each in found):
        return [Button(f"I am the guest {guest.name}", ChangePlayer(command=ThatIsMe(guest.id)))]
    return []
