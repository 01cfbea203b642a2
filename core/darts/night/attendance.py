"""The night's list: who joins it, sits out and leaves."""

from collections.abc import Sequence
from dataclasses import replace

from core import names
from core.actor import Actor
from core.darts import lineup
from core.darts.games import GAMES
from core.darts.night import knockout
from core.darts.night.commands import Invite, Join, Mark, Names
from core.darts.night.night import Event, Night
from core.darts.night.outcomes import AboutNames, Changed, IsThatYou
from core.darts.night.venue import Venue
from core.darts.people import roster
from core.darts.players import Player
from core.errors import InputError
from core.text import quoted

MAX_PLAYERS = 16
MAX_ENTRANTS = 32
"""With those who have left."""


def join(night: Night, command: Join, actor: Actor, now: float) -> Changed | IsThatYou:
    if (own := night.player_of(actor.user_id)) is not None:
        return _admit(night, [night.players[own]], actor, now)
    guest = _namesake(night, actor)
    if guest is None or command.as_guest is False:
        return _admit(night, [roster.member(actor)], actor, now)
    night.require_open_list(actor)
    if command.as_guest is None:
        return IsThatYou(night, guest)
    known = night.after(Event("is", now, guest, user_id=actor.user_id))
    back = _admit(known, [night.players[guest]], actor, now).night
    return Changed(back, f"{night.names[guest]} is here, and can score.")


def add(venue: Venue, typed: Names, actor: Actor, now: float) -> Changed | AboutNames:
    venue.night.require_open_list(actor)
    try:
        sides = lineup.read_lineup(
            typed.text,
            typed.members,
            several=typed.several,
            most=MAX_PLAYERS,
            guests=venue.roster.guests,
        )
    except lineup.SeveralWords:
        answers = {
            "One player": replace(typed, several=False),
            "Several players": replace(typed, several=True),
        }
        return AboutNames(f"Is {quoted(typed.text)} one player, or several?", answers)
    if any(len(side) > 1 or side[0].kind == "computer" for side in sides):
        raise InputError(
            "A night's list is of single people. Teams and computers play with /darts start.",
            "Cy, Di, Ed",
        )
    resolved = roster.resolve(sides, venue.roster, actor, typed.answers)
    if isinstance(resolved, roster.WhoIs):
        answers = {
            label: replace(typed, answers={**typed.answers, resolved.typed: answer})
            for label, answer in resolved.options
        }
        return AboutNames(resolved.text, answers)
    return _admit(venue.night, [player for (player,) in resolved], actor, now)


def invite(venue: Venue, command: Invite, actor: Actor, now: float) -> Changed:
    wanted = [player for player in venue.regulars if command.player in (None, player.id)]
    return _admit(venue.night, wanted, actor, now) if wanted else Changed(venue.night)


def mark(venue: Venue, command: Mark, actor: Actor, now: float) -> Changed:
    night, presence = venue.night, command.presence
    own = night.player_of(actor.user_id)
    if (player := command.player or own) is None:
        raise InputError("You are not on tonight's list. Press Join to play.")
    night.require_entrant(player)
    if player != own:
        night.require_listed(actor)
        if presence == "left":
            night.require_opener(actor, "Only whoever opened the night can remove people.")
    if presence == "here":
        return _admit(night, [night.players[player]], actor, now)
    if night.entrants[player].presence in (presence, "left"):
        return Changed(night)
    if presence == "sitting out":
        waiting = [(match, match.abandon()) for match in venue.unbegun if player in match.names]
        return Changed(night.after(Event(presence, now, player)), cut_short=waiting)
    gone = night.after(*(Event("left", now, key) for key in night.keys_of(night.players[player])))
    walkovers = [
        (match, match.drop(side, now))
        for match in venue.playing
        for side in match.state.playing
        if match.sides[side][0].id == player
    ]
    return Changed(gone, f"{night.names[player]} has left.", walkovers)


def check_starts(night: Night) -> None:
    """Refuse players' own starts where the night's options leave no room for them."""
    if night.numbers("points").keys() & night.entrants.keys():
        if "handicap" not in GAMES[night.settings.game].options:
            raise InputError(f"Nobody has a start of their own in {night.settings.game}.", "Cy, Di")
        if night.settings.handicap:
            raise InputError("Give starts or ask for a handicap, but not both.", "Cy 301, Di")


def _namesake(night: Night, actor: Actor) -> int | None:
    """The listed guest with the actor's name, unless another member answers for them."""
    answered_for = {event.player for event in night.log if event.kind == "is"}
    for key in night.listed:
        player = night.players[key]
        same_name = names.fold(player.name) == names.fold(actor.name)
        if player.kind == "guest" and same_name and key not in answered_for:
            return key
    return None


def _admit(before: Night, people: Sequence[Player], actor: Actor, now: float) -> Changed:
    night, keys, arrived = before, [], []
    for person in people:
        keys.append(key := _key(night, person))
        night = replace(night, players={key: replace(person, start=None), **night.players})
        if key not in night.listed:
            night.require_open_list(actor)
        if person.start:
            night = night.after(Event("points", now, key, person.start))
        if key not in night.field.who_is("here"):
            night = _arrive(night, key, now)
            arrived.append(key)
    if len(night.listed) > MAX_PLAYERS:
        room = MAX_PLAYERS - len(before.listed)
        raise InputError(f"A night has up to {MAX_PLAYERS} players, and there is room for {room}.")
    if len(night.entrants) > MAX_ENTRANTS:
        raise InputError(f"A night has up to {MAX_ENTRANTS} players, with those who have left.")
    check_starts(night)
    named = ", ".join(night.names[key] for key in arrived or keys)
    if not arrived:
        return Changed(night, f"Already on the list: {named}." if night == before else "")
    return Changed(night, f"Joined: {named}." if night.started else "")


def _key(night: Night, person: Player) -> int:
    """The one that the night has for them, or else their id, or else a new negative one."""
    known = night.keys_of(person)
    new = person.id or -1 - len(night.players)
    return min(known, key=lambda key: key not in night.listed, default=new)


def _arrive(night: Night, player: int, now: float) -> Night:
    """In a knockout, nobody comes in where that would undo a match that has been called."""
    here = night.after(Event("here", now, player))
    if not (night.started and night.settings.style == "knockout"):
        return here
    name, seeded = night.names[player], player in night.numbers("seed")
    seats = [here.after(Event("seed", now, player, seed)) for seed in knockout.byes(night.field)]
    for choice in [here] if seeded else seats:
        if not night.displaced_by(choice):
            return choice
    if seeded:
        raise InputError(f"The knockout has gone on without {name}.", "/darts start")
    raise InputError(f"The knockout has no bye left for {name} to take.", "/darts start")
