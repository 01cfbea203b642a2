"""The screens of /darts players, and the flow that changes who is who."""

from collections.abc import Hashable
from dataclasses import dataclass, replace

from discord import ButtonStyle

from bot.flow import Flow
from bot.ui.markdown import escape, small, stack
from bot.ui.paging import paged
from bot.ui.screens import Button, Menu, Reply, Row, Screen
from cogs.darts.match.flow import lock_key
from cogs.darts.people import players
from cogs.darts.records import actions
from core.actor import Actor
from core.darts.people import identities
from core.darts.people.identities import Change, Claim, Command, Register
from core.darts.people.roster import Roster
from core.darts.players import Player

MENU_LENGTH = 25


@dataclass(frozen=True, slots=True)
class Decided:
    command: Command
    change: Change
    actor: Actor
    register: Register
    """Once the change is saved, this shows it."""


class RegisterFlow(Flow[Command, Register, Decided]):
    @property
    def key(self) -> Hashable:
        return lock_key(self.place_id)

    async def load(self, command: Command) -> Register:
        now = self.bot.now()
        return await players.register_about(self.database, self.place_id, command.player_id, now)

    def decide(self, register: Register, command: Command, actor: Actor, now: float) -> Decided:
        return Decided(command, identities.decide(register, command, actor), actor, register)

    async def save(self, state: Register, decided: Decided) -> Decided:
        await players.apply(self.database, self.place_id, decided.change)
        return replace(decided, register=await players.register(self.database, self.place_id))

    def draw(self, state: Register, command: Command, decided: Decided) -> Screen | Reply:
        register, actor = decided.register, decided.actor
        match decided.change:
            case identities.Claimed(guest, member):
                [claim] = (
                    c
                    for c in register.claims
                    if (c.guest, c.member.user_id) == (guest, member.user_id)
                )
                return Reply(_claim(claim), redraw=Screen("Your claim waits for a moderator."))
            case identities.Dismissed(claim):
                names = map(escape, (actor.name, claim.member.name, claim.guest.name))
                return Screen("{} dropped {}'s claim to be {}.".format(*names))
            case identities.Merged(guest, into) if isinstance(decided.command, identities.Verdict):
                names = map(escape, (actor.name, guest.name, into.name))
                return Screen("{} linked the guest {} to the member {}.".format(*names))
            case identities.Remove():
                return listing(register, actor, note="Removed.")
        return one_player(register, decided.command.player_id, actor, note="Done.")


def listing(register: Register, actor: Actor, number: int = 0, note: str | None = None) -> Screen:
    roster = register.roster
    if not roster.present:
        return Screen(stack(note, "No players yet. `/darts start` begins a match."), private=True)
    page = paged(roster.present, MENU_LENGTH, number, lambda n: actions.Players(page=n))
    lines = [
        f"**{heading}:** {', '.join(names)}"
        for heading, kind in (("Members", "member"), ("Guests", "guest"))
        if (names := [escape(roster.label(p)) for p in page.items if p.kind == kind])
    ]
    options = [Button(roster.label(p), actions.OnePlayer(player=p.id)) for p in page.items]
    rows: list[Row] = [Menu("Pick a player", options), page.buttons]
    hint = "Played as a guest? Pick that name to claim it."
    if actor.moderator:
        hint = "Pick one to rename, merge, link or remove."
        claimed = dict.fromkeys(claim.guest for claim in register.claims)
        if waiting := [Button(p.name, actions.OnePlayer(player=p.id)) for p in claimed]:
            rows.append(Menu("Claims that wait for you", waiting[:MENU_LENGTH]))
    footer = small(page.label) if page.buttons else None
    return Screen(stack(note, "### Players", *lines, small(hint), footer), rows, private=True)


def one_player(register: Register, player_id: int, actor: Actor, note: str | None = None) -> Screen:
    roster = register.roster
    player = identities.present(roster, roster.counts_for.get(player_id, 0))
    merged = roster.merged_into(player)[:MENU_LENGTH]
    claims = [claim for claim in register.claims if claim.guest == player][:1]
    text = stack(
        note,
        f"### {escape(player.name)}",
        "A member." if player.user_id else "A guest.",
        f"Also played as {', '.join(escape(guest.name) for guest in merged)}." if merged else None,
        *(_claim(claim).text for claim in claims),
    )
    first = [Button("Back", actions.Players())]
    if player.kind == "guest":
        first.insert(0, Button("That is me", actions.ThatIsMe(player=player.id)))
    if not actor.moderator:
        return Screen(text, [first], private=True)
    changes = [Button("Rename", actions.AskName(player=player.id))]
    if player.kind == "guest":
        changes += [
            Button("Merge", actions.AskMerge(player=player.id, kind="guest")),
            Button("Link", actions.AskMerge(player=player.id, kind="member")),
        ]
    rows = [*(row for claim in claims for row in _claim(claim).rows), changes, first]
    if merged:
        rows.append(Menu("Unlink", [Button(p.name, actions.Unlink(player=p.id)) for p in merged]))
    rows.append([Button("Remove", actions.Remove(player=player.id), ButtonStyle.danger)])
    return Screen(text, rows, private=True)


def merge_question(roster: Roster, asked: actions.AskMerge) -> Screen:
    guest = identities.present(roster, asked.player)
    name = escape(guest.name)
    others = [player for player in roster.present if player.kind == asked.kind and player != guest]
    page = paged(others, MENU_LENGTH, asked.page, lambda n: asked.model_copy(update={"page": n}))
    options = [
        Button(roster.label(p), actions.Merge(player=guest.id, into=p.id)) for p in page.items
    ]
    if asked.kind == "member":
        text = stack(
            f"Which member is {name}?" if others else "No member has played here yet.",
            small("A member who is not listed can claim the guest in `/darts players`."),
        )
    elif others:
        text = f"Which guest is {name} really? That guest's name is kept."
    else:
        text = "There is no other guest."
    rows: list[Row] = [Menu("Pick a player", options)] if options else []
    back = Button("Back", actions.OnePlayer(player=guest.id))
    return Screen(text, [*rows, [*page.buttons, back]], private=True)


def removal_question(player: Player) -> Screen:
    text = stack(
        f"Remove {escape(player.name)} for good?",
        small("Their name and figures go. Opponents keep their results."),
    )
    yes = Button("Yes, remove", actions.Remove(player=player.id, sure=True), ButtonStyle.danger)
    return Screen(text, [[yes, Button("Keep", actions.OnePlayer(player=player.id))]], private=True)


def _claim(claim: Claim) -> Screen:
    member, guest = escape(claim.member.name), escape(claim.guest.name)
    buttons = [
        Button(label, actions.Verdict(player=claim.guest.id, claim=claim.id, yes=yes), style)
        for label, yes, style in (
            ("Yes, link", True, ButtonStyle.primary),
            ("No", False, ButtonStyle.secondary),
        )
    ]
    return Screen(f"{member} says they are the guest {guest}. Moderators, is that so?", [buttons])
