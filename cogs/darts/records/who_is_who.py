"""/darts players: its buttons, its screens, and the flow that changes who is who."""

from typing import NamedTuple

from discord import ButtonStyle
from discord.ext import commands

from bot.client import Interaction
from bot.interactions import context, replies
from bot.interactions.router import handles
from bot.ui.markdown import escape, small, stack
from bot.ui.paging import paged
from bot.ui.screens import MENU_LENGTH, Button, Form, Menu, Reply, Row, Screen, typed_text
from cogs.darts.flow import DartsFlow
from cogs.darts.people import players
from cogs.darts.people.actions import AskMerge, AskName, ChangePlayer, OnePlayer, Players, TypedName
from cogs.darts.store import nights
from core.actor import Actor
from core.darts.people import decisions
from core.darts.people.decisions import Claim, Command, PeopleContext, RosterChange, SettleClaim
from core.darts.people.roster import Roster
from core.outcomes import Ask


class PlayerButtons(commands.Cog):
    @handles(Players)
    async def players(self, interaction: Interaction, press: Players) -> None:
        await show_list(interaction, press)

    @handles(OnePlayer)
    async def one_player(self, interaction: Interaction, press: OnePlayer) -> None:
        people, actor = await _people(interaction), context.actor(interaction)
        await replies.update(interaction, _one_player(people, press.player, actor))

    @handles(AskName)
    async def ask_name(self, interaction: Interaction, press: AskName) -> None:
        player = (await _people(interaction)).roster.required(press.player)
        form = Form.of_text("Rename a player", "New name", player.name, TypedName(player=player.id))
        await replies.open_form(interaction, form)

    @handles(TypedName)
    async def rename(self, interaction: Interaction, form: TypedName) -> None:
        await PeopleFlow(interaction).run(decisions.Rename(form.player, typed_text(interaction)))

    @handles(AskMerge)
    async def ask_merge(self, interaction: Interaction, press: AskMerge) -> None:
        await replies.update(interaction, _merge_menu((await _people(interaction)).roster, press))

    @handles(ChangePlayer)
    async def change(self, interaction: Interaction, press: ChangePlayer) -> None:
        await PeopleFlow(interaction).run(press.command)


async def show_list(interaction: Interaction, asked: Players) -> None:
    replies.expect_private(interaction)
    screen = _list(await _people(interaction), context.actor(interaction), asked.page)
    await (replies.send if asked.new_message else replies.update)(interaction, screen)


async def _people(interaction: Interaction) -> PeopleContext:
    return await players.people(interaction.client.database, context.place_id(interaction))


class PeopleChanged(NamedTuple):
    change: RosterChange
    people: PeopleContext
    """`save` replaces this with what is stored after the change."""


class PeopleFlow(DartsFlow[Command, PeopleContext, PeopleChanged]):
    async def load(self, command: Command) -> PeopleContext:
        now = self.bot.now()
        return await players.people_for_change(self.database, self.place_id, command.player_id, now)

    def decide(
        self, people: PeopleContext, command: Command, actor: Actor, now: float
    ) -> PeopleChanged | Ask[Command]:
        change = decisions.decide(people, command, actor)
        return change if isinstance(change, Ask) else PeopleChanged(change, people)

    def action(self, command: Command) -> ChangePlayer:
        return ChangePlayer(command=command)

    async def save(self, people: PeopleContext, changed: PeopleChanged) -> PeopleChanged:
        change = await players.apply(self.database, self.place_id, changed.change, self.bot.now())
        await nights.settle(self.database)
        return PeopleChanged(change, await players.people(self.database, self.place_id))

    def draw(
        self, before: PeopleContext, command: Command, changed: PeopleChanged
    ) -> Screen | Reply:
        actor = context.actor(self.interaction)
        match changed.change:
            case Claim() as claim:
                return Reply(_claim(claim), redraw=Screen("Your claim waits for a moderator."))
            case decisions.Dismissed(claim):
                names = map(escape, (actor.name, claim.member.name, claim.guest.name))
                return Screen("{} dropped {}'s claim to be {}.".format(*names))
            case decisions.Merged(guest, into) if isinstance(command, SettleClaim):
                names = map(escape, (actor.name, guest.name, into.name))
                return Screen("{} linked the guest {} to the member {}.".format(*names))
            case decisions.Remove():
                return _list(changed.people, actor, note="Removed.")
        return _one_player(changed.people, command.player_id, actor, note="Done.")


def _list(people: PeopleContext, actor: Actor, number: int = 0, note: str | None = None) -> Screen:
    roster = people.roster
    if not roster.members_and_guests:
        return Screen(stack(note, "No players yet. `/darts start` begins a match."), private=True)
    page = paged(roster.members_and_guests, MENU_LENGTH, number, lambda n: Players(page=n))
    lines = [
        f"**{heading}:** {', '.join(names)}"
        for heading, kind in (("Members", "member"), ("Guests", "guest"))
        if (names := [escape(roster.label(p)) for p in page.items if p.kind == kind])
    ]
    options = [Button(roster.label(p), OnePlayer(player=p.id)) for p in page.items]
    rows: list[Row] = [Menu("Pick a player", options), page.buttons]
    hint = (
        "Played as a guest? Pick that name to claim it. "
        "To rename or merge players, ask a member who may manage messages."
    )
    if actor.moderator:
        hint = "Pick one to rename, merge, link or remove."
        claimed = dict.fromkeys(claim.guest for claim in people.claims)
        waiting = [Button(p.name, OnePlayer(player=p.id)) for p in claimed]
        rows.append(Menu("Claims that wait for you", waiting[:MENU_LENGTH]))
    footer = small(page.label) if page.buttons else None
    return Screen(stack(note, "### Players", *lines, small(hint), footer), rows, private=True)


def _one_player(
    people: PeopleContext, player_id: int, actor: Actor, note: str | None = None
) -> Screen:
    roster = people.roster
    player = roster.required(roster.person_ids.get(player_id, 0))
    merged = roster.merged_into(player)[:MENU_LENGTH]
    claims = [_claim(claim) for claim in people.claims if claim.guest == player][:1]
    text = stack(
        note,
        f"### {escape(player.name)}",
        "A member." if player.user_id else "A guest.",
        f"Also played as {', '.join(escape(guest.name) for guest in merged)}." if merged else None,
        *(claim.text for claim in claims),
    )
    for_anyone = [Button("Back", Players())]
    changes = [Button("Rename", AskName(player=player.id))]
    if player.kind == "guest":
        for_anyone.insert(0, _button("That is me", decisions.ThatIsMe(player.id)))
        changes.append(Button("Merge", AskMerge(player=player.id, kind="guest")))
        changes.append(Button("Link", AskMerge(player=player.id, kind="member")))
    if not actor.moderator:
        return Screen(text, [for_anyone], private=True)
    changes.append(_button("Remove", decisions.Remove(player.id), ButtonStyle.danger))
    unlink = Menu("Unlink", [_button(p.name, decisions.Unlink(p.id)) for p in merged])
    rows = [*(row for claim in claims for row in claim.rows), changes, for_anyone, unlink]
    return Screen(text, rows, private=True)


def _merge_menu(roster: Roster, asked: AskMerge) -> Screen:
    guest = roster.required(asked.player)
    name = escape(guest.name)
    others = [
        player
        for player in roster.members_and_guests
        if player.kind == asked.kind and player != guest
    ]
    page = paged(others, MENU_LENGTH, asked.page, lambda n: asked.but(page=n))
    options = [_button(roster.label(p), decisions.Merge(guest.id, p.id)) for p in page.items]
    if asked.kind == "member":
        text = stack(
            f"Which member is {name}?" if others else "No member has played here yet.",
            small("A member who is not listed can claim the guest in `/darts players`."),
        )
    elif others:
        text = f"Which guest is {name} really? That guest's name is kept."
    else:
        text = "There is no other guest."
    back = Button("Back", OnePlayer(player=guest.id))
    return Screen(text, [Menu("Pick a player", options), [*page.buttons, back]], private=True)


def _claim(claim: Claim) -> Screen:
    member, guest = escape(claim.member.name), escape(claim.guest.name)
    yes = _button("Yes, link", SettleClaim(claim.guest.id, claim.id, True), ButtonStyle.primary)
    no = _button("No", SettleClaim(claim.guest.id, claim.id, False))
    text = f"{member} says they are the guest {guest}. Moderators, is that so?"
    return Screen(text, [[yes, no]])


def _button(label: str, command: Command, style: ButtonStyle = ButtonStyle.secondary) -> Button:
    return Button(label, ChangePlayer(command=command), style)
