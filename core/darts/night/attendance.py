"""The night's list: who joins it, sits out and leaves."""

from collections.abc import Sequence
from dataclasses import replace

from core import names
from core.actor import Actor
from core.darts.games import GAMES
from core.darts.night import knockout, render
from core.darts.night.commands import Changed, Command, Join, Mark, NightContext, Open
from core.darts.night.night import Event, Night
from core.darts.people import roster
from core.darts.people.typed_names import TypedNames, read_sides
from core.darts.players import Player
from core.errors import InputError
from core.outcomes import Answer, Ask

MAX_PLAYERS = 16
MAX_WITH_LEAVERS = 32


def join(night: Night, command: Join, actor: Actor, now: float) -> Changed | Ask[Command]:
    if (own := night.player_of(actor.user_id)) is not None:
        return admit(night, [night.players[own]], actor, now)
    guest = _namesake(night, actor)
    if guest is None or command.as_guest is False:
        return admit(night, [roster.member(actor)], actor, now)
    night.require_open_list(actor)
    if command.as_guest is None:
        question = f"A guest called {night.names[guest]} is on the list already. Is that you?"
        answers = [Answer("That's me", Join(True)), Answer("Someone else", Join(False))]
        return Ask(question, answers, cancel=None)
    known = night.after(Event("is", now, guest, user_id=actor.user_id))
    back = admit(known, [night.players[guest]], actor, now).night
    return Changed(back, f"{night.names[guest]} is here, and can score.")


def add(
    context: NightContext, command: Open, typed: TypedNames, actor: Actor, now: float
) -> Changed | Ask[Command]:
    context.night.require_open_list(actor)
    sides = read_sides(
        typed, context.roster, actor, most=MAX_PLAYERS, resume=lambda t: replace(command, names=t)
    )
    if isinstance(sides, Ask):
        return sides
    if any(len(side) > 1 or side[0].kind == "computer" for side in sides):
        cause = "A night's list is of single people. Teams and computers play with /darts start."
        raise InputError(cause, "Cy, Di, Ed")
    return admit(context.night, [player for (player,) in sides], actor, now)


def mark(context: NightContext, command: Mark, actor: Actor, now: float) -> Changed | Ask[Command]:
    night, presence = context.night, command.presence
    own = night.player_of(actor.user_id)
    if (player := command.player or own) is None:
        raise InputError("You are not on tonight's list. Press Join to play.")
    night.require_player(player)
    if player != own:
        night.require_listed(actor)
        if presence == "left":
            night.require_opener(actor, "Only whoever opened the night can remove people.")
    if presence == "here":
        return admit(night, [night.players[player]], actor, now)
    if night.people[player].presence in (presence, "left"):
        return Changed(night)
    marked, matches = night.after(Event(presence, now, player)), context.in_play((player,))
    if presence == "sitting out":
        return Changed(marked, cut_short=[m.abandon() for m in matches if not m.can_undo])
    # The last two sides of a match with no dart thrown have not played, so it leaves no result.
    played = [m for m in matches if m.can_undo or len(m.state.playing) > 2]
    informed = Mark("left", player, "forfeit" if played else "walkover")
    if matches and command != informed:
        sure = Answer("Yes, leave", informed, destructive=True)
        return Ask(render.leaving(night, player, begun=bool(played)), [sure], cancel="Stay")
    ended = [m.abandon() for m in matches if m not in played]
    ended += [
        match.drop(side, now)
        for match in played
        for side in match.state.playing
        if player in (each.id for each in match.sides[side])
    ]
    return Changed(marked, f"{night.names[player]} has left.", ended)


def admit(before: Night, people: Sequence[Player], actor: Actor, now: float) -> Changed:
    night, keys, arrived = before, [], []
    for person in people:
        keys.append(key := night.key_of(person) or person.id or -1 - len(night.players))
        night = replace(night, players={key: replace(person, start=None), **night.players})
        if key not in night.listed:
            night.require_open_list(actor)
        if person.start:
            night = night.after(Event("points", now, key, person.start))
        if (key,) not in night.progress.who_is("here"):
            night = _arrive(night, key, now)
            arrived.append(key)
    if len(night.listed) > MAX_PLAYERS:
        room = MAX_PLAYERS - len(before.listed)
        raise InputError(f"A night has up to {MAX_PLAYERS} players, and there is room for {room}.")
    if len(night.people) > MAX_WITH_LEAVERS:
        raise InputError(f"A night has up to {MAX_WITH_LEAVERS} players, with those who have left.")
    check_starts(night)
    named = ", ".join(night.names[key] for key in arrived or keys)
    if not arrived:
        return Changed(night, f"Already on the list: {named}." if night == before else "")
    return Changed(night, f"Joined: {named}." if night.started else "")


def check_starts(night: Night) -> None:
    """Refuse players' own starts where the night's options leave no room for them."""
    if night.numbers("points").keys() & night.people.keys():
        if "handicap" not in GAMES[night.settings.game].options:
            raise InputError(f"Nobody has a start of their own in {night.settings.game}.", "Cy, Di")
        if night.settings.handicap:
            raise InputError("Give starts or ask for a handicap, but not both.", "Cy 301, Di")


def _namesake(night: Night, actor: Actor) -> int | None:
    """Return the listed guest with the actor's name, unless another member stands for them."""
    taken = {event.player for event in night.log if event.kind == "is"}
    guests = (key for key in night.listed if night.players[key].kind == "guest")
    same = (key for key in guests if names.fold(night.players[key].name) == names.fold(actor.name))
    return next((key for key in same if key not in taken), None)


def _arrive(night: Night, player: int, now: float) -> Night:
    """In a knockout, nobody comes in where that would set aside a match that has been called."""
    here = night.after(Event("here", now, player))
    if not (night.started and night.settings.style == "knockout"):
        return here
    name, seeded = night.names[player], player in night.numbers("seed")
    byes = sorted({*knockout.seed_order(night.progress.drawn)} - night.progress.seeds.keys())
    for choice in [here] if seeded else [here.after(Event("seed", now, player, n)) for n in byes]:
        if not night.schedule.lost_in(choice.schedule):
            return choice
    if seeded:
        raise InputError(f"The knockout has gone on without {name}.", "/darts start")
    raise InputError(f"The knockout has no bye left for {name} to take.", "/darts start")
