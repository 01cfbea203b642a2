"""The night's list: who joins it, sits out and leaves."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import replace

from core.actor import Actor
from core.darts.competitions.bracket import seed_order
from core.darts.competitions.render import joined
from core.darts.games import GAMES
from core.darts.night import groups, render, rights
from core.darts.night.commands import (
    Call,
    Changed,
    Command,
    Invite,
    MakeSide,
    Mark,
    NightContext,
    Open,
    WhoIsWho,
)
from core.darts.night.log import Event, Numbered
from core.darts.night.night import Night
from core.darts.people import roster
from core.darts.people.typed_names import TypedNames, read_sides
from core.darts.players import Player, Side
from core.darts.results import SideIds
from core.errors import InputError
from core.outcomes import Answer, Ask

MAX_ENTRANTS = 32
MAX_WITH_LEAVERS = 48


def join(context: NightContext, actor: Actor, now: float) -> Changed | Ask[Command]:
    adding = Open(members={actor.user_id: actor.name})
    return welcome(context, [(roster.member(actor),)], adding, actor, now)


def add(
    context: NightContext, command: Open, typed: TypedNames, actor: Actor, now: float
) -> Changed | Ask[Command]:
    night = context.night
    rights.require_open_list(night, actor)
    sides = read_sides(
        typed,
        context.roster,
        actor,
        most=2 * MAX_ENTRANTS,
        resume=lambda t: replace(command, names=t),
    )
    if isinstance(sides, Ask):
        return sides
    if any(len(side) > 2 or any(p.kind == "computer" for p in side) for side in sides):
        cause = "A night is for single people and pairs. Others play with /darts start."
        raise InputError(cause, "Cy, Di, Ed")
    if any(len(side) == 2 for side in sides) and not night.settings.pairs:
        settings = night.settings
        if not night.started and rights.runs(night, actor):
            settings = settings.with_options({"pairs": "given"}, context.competitions)
        if not settings.pairs:
            raise InputError("Tonight is for single people.", "Cy, Di, Ed")
        night = replace(night, settings=settings)
    return welcome(replace(context, night=night), sides, command, actor, now)


def invite(
    context: NightContext, player: int | None, actor: Actor, now: float
) -> Changed | Ask[Command]:
    """Add one of the regulars, or all. Where pairs are given, last time's come as pairs."""
    wanted = {each.id: each for each in context.regulars if player in (None, each.id)}
    sides: list[Side] = []
    if wanted and context.night.settings.pairs == "given" and not context.night.has_set_pairs:
        free = {key: context.night.players[key] for key in context.night.unpaired} | wanted
        for side in context.recent[0].staying:
            if len(side) == 2 and free.keys() >= {*side} and wanted.keys() & side:
                sides.append(tuple(free.pop(key) for key in side))
        wanted = {key: each for key, each in wanted.items() if key in free}
    sides += [(each,) for each in wanted.values()]
    return welcome(context, sides, Invite(player), actor, now) if sides else Changed(context.night)


def welcome(
    context: NightContext,
    sides: Sequence[Side],
    command: Open | Invite,
    actor: Actor,
    now: float,
) -> Changed | Ask[Command]:
    """Admit people, once it is known which members are the guests of their names."""
    night, answers = context.night, context.same_as_guest
    people = [person for side in sides for person in side]
    guests = {p.user_id: guest for p in people if p.user_id and (guest := _namesake(context, p))}
    if unknown := {user: guest for user, guest in guests.items() if user not in answers}:
        rights.require_open_list(night, actor)
        return _ask_who_is_who(context, unknown, command, actor)
    # Of two members with one name, the first is the guest.
    users = {guest: user for user, guest in reversed(guests.items()) if answers[user]}
    night = night.after(
        *(Event("is", now, guest.id, user_id=user) for guest, user in users.items())
    )
    standing_for = {user: guest for guest, user in users.items()}
    sides = [
        tuple(replace(standing_for.get(p.user_id or 0, p), start=p.start) for p in side)
        for side in sides
    ]
    changed = admit(night, sides, actor, now)
    if guest := standing_for.get(actor.user_id):
        return replace(changed, note=f"{guest.name} is here, and can score.")
    return changed


def mark(context: NightContext, command: Mark, actor: Actor, now: float) -> Changed | Ask[Command]:
    night, presence = context.night, command.presence
    own = night.player_of(actor.user_id)
    if (player := command.player or own) is None:
        raise InputError("You are not on tonight's list. Press Join to play.")
    night.require_player(player)
    if player != own:
        rights.require_listed(night, actor)
        if presence == "left":
            rights.require_opener(night, actor, to="remove people")
    if presence == "here":
        return admit(night, [(night.players[player],)], actor, now)
    if night.people[player].presence in (presence, "left"):
        return Changed(night)
    marked, matches = night.after(Event(presence, now, player)), context.in_play(player)
    if presence == "sitting out":
        return Changed(marked, "", [m.abandon() for m in matches if not m.can_undo])
    note = f"{night.names[player]} has left."
    if any(len(side) == 3 and player in side for side in night.staying):
        changed = [m.without(player, now) if m.can_undo else m.abandon() for m in matches]
        return Changed(marked, note, changed)
    # The last two sides of a match with no dart thrown have not played, so it leaves no result.
    played = [m for m in matches if m.can_undo or len(m.state.playing) > 2]
    informed = Mark("left", player, "forfeit" if played else "walkover")
    if matches and command != informed:
        sure = Answer("Yes, leave" if player == own else "Yes, remove", informed, destructive=True)
        return Ask(render.leaving(night, player, begun=bool(played)), [sure])
    ended = [m.abandon() for m in matches if m not in played]
    ended += [
        match.drop(side, now)
        for match in played
        for side in match.state.playing
        if player in (each.id for each in match.sides[side])
    ]
    return Changed(marked, note, ended)


def admit(before: Night, sides: Sequence[Side], actor: Actor, now: float) -> Changed:
    """Put people on the list or bring them back, and pair any two that were given together."""
    night, named = before, []
    for side in sides:
        earlier, keys = night, []
        for person in side:
            keys.append(key := night.key_of(person) or person.id or -1 - len(night.players))
            night = replace(night, players={key: replace(person, start=None), **night.players})
            if key not in night.listed:
                rights.require_open_list(night, actor)
            if person.start:
                night = night.after(Event("points", now, key, person.start))
            if key not in night.people or night.people[key].presence != "here":
                night = night.after(Event("here", now, key))
                if night.player_of(actor.user_id) == key:
                    night = night.after(Event("joined", now, user_id=actor.user_id))
        night = _seat(earlier, _with_partner(night, keys, now), now)
        named += keys
    if night.size > MAX_ENTRANTS or len(night.unpaired) > 2 * (MAX_ENTRANTS - len(night.staying)):
        room = MAX_ENTRANTS - before.size
        raise InputError(f"A night has up to {MAX_ENTRANTS} sides, and there is room for {room}.")
    if len(night.entrants) > MAX_WITH_LEAVERS and night.started:
        raise InputError(f"A night has up to {MAX_WITH_LEAVERS} sides, with those who have left.")
    check_starts(night)
    if night == before:
        return Changed(night, f"Already on the list: {render.players(night, named)}.")
    arrived = [key for key in named if before.people.get(key) != night.people[key]]
    told = arrived and night.started
    return Changed(night, f"Joined: {render.players(night, arrived)}." if told else "")


def make_side(night: Night, command: MakeSide, actor: Actor, now: float) -> Changed:
    rights.require_listed(night, actor)
    side = tuple(sorted({command.player, command.partner or command.player}))
    if not night.started or night.has_set_pairs or not {*side} <= {*night.unpaired}:
        return Changed(night)
    made = _seat(night, numbered(night, "side", [side], now), now)
    return Changed(
        made, f"{render.name(night, side)} {'play together' if side[1:] else 'plays alone'}."
    )


def with_pairs(night: Night, start: Call, now: float) -> Night | Ask[Command]:
    """Make the sides of a pairs night at its start, or ask what becomes of the odd one out."""
    sides, spare = night.staying, night.spare
    if night.settings.pairs == "drawn":
        random.Random(f"{night.opened_at} {night.revision}").shuffle(spare)
    sides += zip(spare[::2], spare[1::2], strict=False)
    if len(spare) % 2 and sides and not night.competition:  # whose fixtures are for pairs
        if start.odd_one is None:
            answers = [
                Answer("Plays alone", replace(start, odd_one="alone")),
                Answer("Makes a three", replace(start, odd_one="three")),
                Answer("Waits for a partner", replace(start, odd_one="waits")),
            ]
            return Ask(f"{night.names[spare[-1]]} is the odd one out.", answers)
        if start.odd_one != "waits":
            sides.append((*(sides.pop() if start.odd_one == "three" else ()), spare[-1]))
    return numbered(night, "side", sides, now)


def numbered(night: Night, kind: Numbered, sides: Sequence[SideIds], now: float) -> Night:
    """Log each side under the next number of its kind."""
    counted = enumerate(sides, len(list(night.sides(kind))) + 1)
    return night.after(*(Event(kind, now, player, n) for n, side in counted for player in side))


def check_starts(night: Night) -> None:
    """Refuse players' own starts where the night's options leave no room for them."""
    if night.numbers("points").keys() & night.people.keys():
        if "handicap" not in GAMES[night.settings.game].options:
            raise InputError(f"Nobody has a start of their own in {night.settings.game}.", "Cy, Di")
        if night.settings.handicap:
            raise InputError("Give starts or ask for a handicap, but not both.", "Cy 301, Di")


def _namesake(context: NightContext, member: Player) -> Player | None:
    """Return the guest with the name of a member who is new tonight, if they may be one person.

    A guest who is not on the list matters where fixtures are played that the member has none of,
    and for a member who has yet to play under their own name.
    """
    night, guest = context.night, context.roster.guest(member.name)
    taken = {event.player for event in night.log if event.kind == "is"}
    if not guest or guest.kind != "guest" or guest.id in taken or night.key_of(member):
        return None
    stored = context.roster.member(member.user_id or 0)
    entered = stored and night.competition and night.competition.side_of(stored.id)
    matters = not stored or (night.settings.style == "league" and not entered)
    return guest if matters or guest.id in night.listed else None


def _ask_who_is_who(
    context: NightContext, guests: Mapping[int, Player], then: Open | Invite, actor: Actor
) -> Ask[Command]:
    """Ask about the first of these members, who are given by user id with their namesakes."""
    (user, guest), *others = guests.items()

    def answer(label: str, same: Mapping[int, bool]) -> Answer[Command]:
        return Answer(label, WhoIsWho({**context.same_as_guest, **same}, then))

    own = user == actor.user_id
    where = "is on the list already" if guest.id in context.night.listed else "has played here"
    question = f"A guest called {guest.name} {where}. Is that {'you' if own else 'this member'}?"
    answers = [
        answer("That's me" if own else "Same person", {user: True}),
        answer("Someone else", {user: False}),
    ]
    note = "To settle it for good, claim or link the name under Rename or merge."
    if others:
        answers.append(answer(f"Same for all {len(guests)}", dict.fromkeys(guests, True)))
        note = f"The same question stands for {joined([g.name for _, g in others])}. {note}"
    return Ask(question, answers, note, cancel=None if own else "Cancel")


def _with_partner(night: Night, keys: Sequence[int], now: float) -> Night:
    """Pair two who were given together, or a latecomer with whoever waits for a partner."""
    if not night.settings.pairs or night.has_set_pairs or tuple(sorted(keys)) in night.staying:
        return night
    if not night.started:
        return numbered(night, "pair", [tuple(keys)], now) if len(keys) == 2 else night
    waiting = night.spare
    if taken := [key for key in keys if key not in waiting]:
        if len(keys) == 2:
            raise InputError(f"{night.names[taken[0]]} has a partner already.", "Cy, Di")
        return night
    pair = (*keys, *(player for player in waiting if player not in keys))[:2]
    return numbered(night, "side", [pair], now) if len(pair) == 2 else night


def _seat(before: Night, night: Night, now: float) -> Night:
    """Give a side that has come in a place in the draw, where that upsets no match."""
    new = [side for side in night.staying if side not in before.staying]
    if not (new and night.started and night.settings.seeded):
        return night
    side, progress, knockout_only = new[0], night.progress, night.settings.style == "knockout"
    most = groups.LARGEST_GROUP * groups.group_count(progress.drawn)
    places = seed_order(progress.drawn) if knockout_only else range(1, most + 1)
    free = sorted({*places} - progress.seeds.keys())
    choices = [night.after(*(Event("seed", now, player, n) for player in side)) for n in free]
    returning = side in progress.seeds.values()
    for choice in [night] if returning else choices:
        now_held = len(choice.schedule.held) > len(before.schedule.held)
        if not (now_held or before.schedule.lost_in(choice.schedule)):
            return choice
    name = render.name(night, side)
    if returning:
        raise InputError(f"The knockout has gone on without {name}.", "/darts start")
    lack = "The knockout has no bye" if knockout_only else "The groups have no place"
    raise InputError(f"{lack} left for {name} to take.", "/darts start")
