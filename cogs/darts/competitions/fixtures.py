"""Who has whom left to play, and the way from a fixture to its scoreboard or its result."""

import asyncio
from collections.abc import Iterable, Mapping, Sequence
from math import inf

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
from cogs.darts.match.flow import StartFlow
from cogs.darts.people import players
from cogs.darts.people.actions import ChangePlayer
from cogs.darts.store import competitions
from core.actor import Actor
from core.darts.competitions import render
from core.darts.competitions.competition import Competition, Fixture
from core.darts.competitions.standings import side_name
from core.darts.match.opening import Start, StartRequest
from core.darts.people.decisions import ThatIsMe
from core.darts.people.roster import Roster
from core.darts.people.typed_names import TypedNames
from core.darts.results import SideIds
from core.errors import Outdated

PAGE_LENGTH = 8

Listed = tuple[Competition, Fixture]


class FixtureButtons(Cog):
    @handles(actions.Fixtures)
    async def fixtures(self, interaction: Interaction, press: actions.Fixtures) -> None:
        await show(interaction, press)

    @handles(actions.WhichResult)
    async def which_result(self, interaction: Interaction, press: actions.WhichResult) -> None:
        competition, roster = await _one(interaction, press.competition), await _roster(interaction)
        competition.require_under_way()
        screen = await asyncio.to_thread(
            _which, competition, roster, context.actor(interaction), press
        )
        await (replies.update if press.in_place else replies.send)(interaction, screen)

    @handles(actions.AskResult)
    async def ask_result(self, interaction: Interaction, press: actions.AskResult) -> None:
        competition, sides = await sides_of(interaction, press)
        names = [render.versus([tuple(side)], competition.names) for side in sides.people]
        typed = actions.TypedResult(**press.arguments())
        await replies.open_form(
            interaction, results.form(names, typed, competition.settings.format)
        )

    @handles(actions.Play)
    async def play(self, interaction: Interaction, press: actions.Play) -> None:
        competition, sides = await sides_of(interaction, press)
        start = Start(sides, competition.settings.format, competition=competition.id)
        await StartFlow(interaction).run(StartRequest(start))


async def show(interaction: Interaction, asked: actions.Fixtures) -> None:
    replies.expect_private(interaction)
    database, place = interaction.client.database, context.place_id(interaction)
    if asked.competition:
        found = [await _one(interaction, asked.competition)]
        found[0].require_under_way()
    else:
        found = await competitions.under_way(database, place)
    roster = await _roster(interaction)
    actor, now = context.actor(interaction), interaction.client.now()
    screen = await asyncio.to_thread(_fixtures, found, roster, actor, now, asked)
    await (replies.update if asked.in_place else replies.send)(interaction, screen)


async def sides_of(
    interaction: Interaction, press: actions.OfFixture
) -> tuple[Competition, TypedNames]:
    competition = await _one(interaction, press.competition)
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
    me, names = roster.member(actor.user_id), roster.labels
    person = roster.person(asked.player or 0) if asked.whose == "player" else me
    entered = person and any(competition.side_of(person.id) for competition in found)
    # An organiser who does not play has no use for an empty list.
    everyone = asked.whose == "all" or (asked.whose == "mine" and not entered)
    listed = _soonest_first(found, None if everyone else person.id if person else 0)
    page = paged(listed, PAGE_LENGTH, asked.page, lambda n: asked.but(page=n, in_place=True))
    name = escape(names.get(person.id, "") if person else "")
    heading = f"### {'All fixtures' if everyone else name} · {len(listed):,} left to play"
    lines = [heading, *(_line(*each, names, now) for each in page.items)]
    lines.append(small("Whoever is named first throws first.") if listed else "")
    run = _soonest_first([each for each in found if each.is_run_by(actor)], None)
    late = [render.versus(f.sides, names) for c, f in run if (c.due_at(f.round) or inf) < now]
    if late and not everyone:
        lines.append(f"**Overdue:** {escape(render.joined(late, 300))}")
    own = [(c, f) for c, f in page.items if c.is_run_by(actor) or (me and _plays(me.id, f))]
    unbegun = [(competition, fixture) for competition, fixture in own if not fixture.match]
    rows: list[Row] = [
        Menu("Enter a result", _options(own, actions.AskResult, "", names)),
        Menu("Score a match here", _options(unbegun, actions.Play, "Score ", names)),
    ]
    if not everyone:
        page.buttons.append(Button("All fixtures", asked.but(whose="all", page=0, in_place=True)))
    claim = [] if entered else _claim(found, roster, actor)
    return Screen(stack(*lines), [*rows, page.buttons, claim], private=True)


def _which(
    competition: Competition, roster: Roster, actor: Actor, asked: actions.WhichResult
) -> Screen:
    """Offer a button for each of the actor's opponents, and to the organiser for every fixture."""
    me, names = roster.member(actor.user_id), roster.labels
    buttons: dict[frozenset[SideIds], Button] = {}
    mine_first = sorted(competition.unplayed, key=lambda f: not (me and _plays(me.id, f)))
    for fixture in mine_first:
        sides = fixture.sides
        if me and _plays(me.id, fixture):
            sides = sides if me.id in sides[0] else sides[::-1]
            label, style = shorten(f"v {side_name(sides[1], names)}", 40), ButtonStyle.primary
        elif competition.is_run_by(actor):
            label, style = render.versus(sides, names), ButtonStyle.secondary
        else:
            break
        action = _action(actions.AskResult, competition, sides)
        buttons.setdefault(frozenset(sides), Button(shorten(label, 80), action, style))
    if not buttons:
        text = f"You have no match to play in {escape(competition.title)}."
        return Screen(text, [_claim([competition], roster, actor)], private=True)
    page = paged([*buttons.values()], 20, asked.page, lambda n: asked.but(page=n, in_place=True))
    return Screen("Which match?", [*in_rows(page.items, 2), page.buttons], private=True)


def _soonest_first(found: Iterable[Competition], person: int | None) -> list[Listed]:
    listed = [(c, f) for c in found for f in c.unplayed if person is None or _plays(person, f)]
    return sorted(listed, key=lambda each: (each[0].due_at(each[1].round) or inf, each[1].round))


def _plays(person: int, fixture: Fixture) -> bool:
    return any(person in side for side in fixture.sides)


def _line(competition: Competition, fixture: Fixture, names: Mapping[int, str], now: float) -> str:
    notes = [escape(competition.name), competition.round_title(fixture.round)]
    if fixture.match:
        notes.append("being played")
    elif due := competition.due_at(fixture.round):
        notes.append(f"{'**overdue** since' if due < now else 'due'} <t:{due:.0f}:d>")
    return stack(f"**{escape(render.versus(fixture.sides, names))}**", small(" · ".join(notes)))


def _options(
    listed: Sequence[Listed], kind: type[actions.OfFixture], verb: str, names: Mapping[int, str]
) -> list[Button]:
    """Return an option for the first fixture of each two sides in each competition."""
    options: dict[object, Button] = {}
    several = len({competition.id for competition, _ in listed}) > 1
    for competition, fixture in listed:
        label = verb + render.versus(fixture.sides, names) + f" · {competition.name}" * several
        option = Button(shorten(label, 100), _action(kind, competition, fixture.sides))
        options.setdefault((competition.id, frozenset(fixture.sides)), option)
    return list(options.values())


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


async def _one(interaction: Interaction, competition_id: int) -> Competition:
    place = context.place_id(interaction)
    return await competitions.required(interaction.client.database, place, competition_id)


async def _roster(interaction: Interaction) -> Roster:
    return await players.roster(interaction.client.database, context.place_id(interaction))
