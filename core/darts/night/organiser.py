"""What people ask of a night, who may ask it, and what comes of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from core import names
from core.actor import Actor
from core.darts import lineup
from core.darts.checkout.strategy import Strategies
from core.darts.games import GAMES
from core.darts.match import Match
from core.darts.night import knockout
from core.darts.night.night import Event, Night
from core.darts.night.schedule import Pairing, Presence
from core.darts.night.settings import Settings
from core.darts.players import Player, check_average
from core.darts.records import roster
from core.darts.records.profiles import Profile
from core.darts.records.roster import Roster, WhoIs
from core.darts.scoring import opening
from core.errors import InputError
from core.text import quoted

MAX_PLAYERS = 16
MAX_ENTRANTS = 32
"""With those who have left."""
MAX_EVENTS = 2000


@dataclass(frozen=True, slots=True)
class Names:
    """People as someone typed them, with the answers to any questions so far."""

    text: str
    members: Mapping[int, str] = field(default_factory=dict)
    several: bool | None = None
    answers: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Open:
    """Open a night, or show the open one, with any options and people that were given."""

    options: Mapping[str, Any] = field(default_factory=dict)
    names: Names | None = None


@dataclass(frozen=True, slots=True)
class Look:
    pass


@dataclass(frozen=True, slots=True)
class Join:
    as_guest: bool | None = None
    """Whether the member is the listed guest of their name, once they have been asked."""


@dataclass(frozen=True, slots=True)
class Add:
    names: Names


@dataclass(frozen=True, slots=True)
class Invite:
    """Add someone from last time's list, or for None all of them."""

    player: int | None


@dataclass(frozen=True, slots=True)
class Mark:
    """Say where a player is. None is whoever asks."""

    presence: Presence
    player: int | None = None


@dataclass(frozen=True, slots=True)
class Lock:
    locked: bool


@dataclass(frozen=True, slots=True)
class Start:
    pass


@dataclass(frozen=True, slots=True)
class Call:
    board: int
    players: tuple[int, ...]
    """Empty for whoever is next, as in a game for everyone."""


@dataclass(frozen=True, slots=True)
class Rate:
    player: int
    average: int


@dataclass(frozen=True, slots=True)
class End:
    sure: bool = False


Command = Open | Look | Join | Add | Invite | Mark | Lock | Start | Call | Rate | End


@dataclass(frozen=True, slots=True)
class Venue:
    """A channel's night, and what deciding needs to know of the things around it."""

    night: Night | None
    running: Mapping[int, Match] = field(default_factory=dict)
    """The night's matches in play."""
    last_time: Sequence[Player] = ()
    averages: Mapping[int, float] = field(default_factory=dict)
    """Of the players whose level is known."""
    roster: Roster | None = None
    """Needed to read names."""
    strategies: Strategies | None = None
    """Needed to call a match with a handicap."""


@dataclass(frozen=True, slots=True)
class Changed:
    before: Night | None
    """None for a night that has just been opened."""
    night: Night
    note: str = ""
    matches: Sequence[tuple[Match, Match]] = ()
    """Each match that was cut short, before and after."""
    called: tuple[Pairing, Match] | None = None


@dataclass(frozen=True, slots=True)
class Stale:
    """Asked of a night that has moved on."""

    night: Night
    note: str


@dataclass(frozen=True, slots=True)
class AboutNames:
    """A question about typed names. Each answer, by its label, is the command to run next."""

    question: str
    answers: Mapping[str, Open | Add]


@dataclass(frozen=True, slots=True)
class IsThatYou:
    night: Night
    guest: int


@dataclass(frozen=True, slots=True)
class WhatLevel:
    night: Night
    player: int


@dataclass(frozen=True, slots=True)
class SureToEnd:
    night: Night


Outcome = Changed | Stale | AboutNames | IsThatYou | WhatLevel | SureToEnd


def decide(venue: Venue, command: Command, actor: Actor, now: float) -> Outcome:
    if isinstance(command, Open):
        return _open(venue, command, actor, now)
    night = venue.night
    assert night
    if isinstance(command, Look):
        return Changed(night, night)
    if night.has_ended(now):
        return Stale(night, "That night is over.")
    if len(night.log) >= MAX_EVENTS and not isinstance(command, End):
        raise InputError("This night is as long as one can be. End it, and open another.")
    match command:
        case Join():
            return _join(night, command, actor, now)
        case Add():
            return _add(venue, night, command, actor, now)
        case Invite():
            wanted = [p for p in regulars(venue.last_time, night) if command.player in (None, p.id)]
            return _admit(night, wanted, actor, now)
        case Mark():
            return _mark(venue, night, command, actor, now)
        case Lock():
            _require_opener(night, actor, "Only whoever opened the night can lock its list.")
            return Changed(night, night.after(Event("lock" if command.locked else "unlock", now)))
        case Start():
            return _start(venue, night, actor, now)
        case Call():
            return _call(venue, night, command, actor, now)
        case Rate():
            _require_listed(night, actor)
            check_average(command.average)
            level = Event("level", now, _entrant(night, command.player), command.average)
            return Changed(night, night.after(level))
        case End():
            _require_opener(night, actor, "Only whoever opened the night can end it.")
            if not command.sure:
                return SureToEnd(night)
            unwanted = _strays(venue, night) + _unbegun(venue, night)
            return Changed(night, night.after(Event("end", now)), matches=_called_off(unwanted))


def calls(night: Night) -> list[Call]:
    """The matches that can begin now. A game for everyone is for whoever is there by then."""
    everyone = night.settings.for_everyone
    return [Call(offer.board, () if everyone else offer.players) for offer in night.programme.next]


def regulars(last_time: Sequence[Player], night: Night) -> list[Player]:
    """Those of last time's list who have not been on this one."""
    return [player for player in last_time if player.id not in night.entrants]


def levels(night: Night, averages: Mapping[int, float]) -> dict[int, float]:
    return {**night.numbers("level"), **averages}


def _open(venue: Venue, command: Open, actor: Actor, now: float) -> Outcome:
    before = venue.night if venue.night and not venue.night.is_over(now) else None
    night = before or Night(0, Settings(), actor.user_id, now)
    if (settings := night.settings.amended(command.options)) != night.settings:
        if night.started:
            raise InputError(
                "A night is under way here, and keeps its options. To play another way, end it "
                "first: End night is under More.",
                "/darts night",
            )
        _require_opener(night, actor, "Only whoever opened the night can change its options.")
        night = replace(night, settings=settings)
    added = _add(venue, night, command, actor, now) if command.names else Changed(night, night)
    if not isinstance(added, Changed):
        return added
    _check_starts(added.night)
    return replace(added, before=before)


def _join(night: Night, command: Join, actor: Actor, now: float) -> Outcome:
    if (own := night.player_of(actor.user_id)) is not None:
        return _admit(night, [night.players[own]], actor, now)
    answered_for = {event.player for event in night.log if event.user_id}
    for key in night.listed:
        player = night.players[key]
        namesake = player.kind == "guest" and names.fold(player.name) == names.fold(actor.name)
        if namesake and key not in answered_for and command.as_guest is not False:
            if command.as_guest is None:
                return IsThatYou(night, key)
            if night.locked:
                break
            known = night.after(Event("is", now, key, user_id=actor.user_id))
            return Changed(night, known, f"{player.name} is here, and can score.")
    return _admit(night, [roster.member(actor)], actor, now)


def _add(venue: Venue, night: Night, command: Open | Add, actor: Actor, now: float) -> Outcome:
    assert venue.roster
    assert command.names
    typed = command.names

    def again(**answer: Any) -> Open | Add:
        return replace(command, names=replace(typed, **answer))

    _require_open_list(night, actor)
    try:
        sides = lineup.read_lineup(
            typed.text,
            typed.members,
            several=typed.several,
            most=MAX_PLAYERS,
            guests=venue.roster.guests,
        )
    except lineup.SeveralWords:
        answers = {"One player": again(several=False), "Several players": again(several=True)}
        return AboutNames(f"Is {quoted(typed.text)} one player, or several?", answers)
    if any(len(side) > 1 or side[0].kind == "computer" for side in sides):
        raise InputError(
            "A night's list is of single people. Teams and computers play with /darts start.",
            "Cy, Di, Ed",
        )
    resolved = roster.resolve(sides, venue.roster, actor, typed.answers)
    if isinstance(resolved, WhoIs):
        answers = {
            label: again(answers={**typed.answers, resolved.typed: answer})
            for label, answer in resolved.options
        }
        return AboutNames(resolved.text, answers)
    return _admit(night, [player for (player,) in resolved], actor, now)


def _admit(before: Night, people: Sequence[Player], actor: Actor, now: float) -> Changed:
    night, arrived = before, []
    for person in people:
        key = _key(night, person)
        night = replace(night, players={key: replace(person, start=None), **night.players})
        if person.start:
            night = night.after(Event("points", now, key, person.start))
        entry = night.entrants.get(key)
        if entry and entry.presence == "here":
            continue
        if key not in night.listed:
            _require_open_list(night, actor)
        night = _arrive(night, key, now)
        arrived.append(night.names[key])
    if len(night.listed) > MAX_PLAYERS or len(night.entrants) > MAX_ENTRANTS:
        raise InputError(f"The list is full: a night has up to {MAX_PLAYERS} players.")
    _check_starts(night)
    if not arrived:
        return Changed(before, night, "Already on the list.")
    return Changed(before, night, f"Joined: {', '.join(arrived)}." if night.started else "")


def _key(night: Night, person: Player) -> int:
    def identity(player: Player) -> object:
        return player.user_id or (player.kind, names.fold(player.name))

    known = (key for key, player in night.players.items() if identity(player) == identity(person))
    return person.id or next(known, -1 - len(night.players))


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


def _check_starts(night: Night) -> None:
    if night.numbers("points").keys() & night.entrants.keys():
        if "handicap" not in GAMES[night.settings.game].options:
            raise InputError(f"Nobody has a start of their own in {night.settings.game}.", "Cy, Di")
        if night.settings.handicap:
            raise InputError("Give starts or ask for a handicap, but not both.", "Cy 301, Di")


def _mark(venue: Venue, night: Night, command: Mark, actor: Actor, now: float) -> Outcome:
    own, presence = night.player_of(actor.user_id), command.presence
    if command.player is None and own is None:
        raise InputError("You are not on tonight's list. Press Join to play.")
    player = _entrant(night, command.player or own)
    if player != own:
        _require_listed(night, actor)
        if presence == "left":
            _require_opener(night, actor, "Only whoever opened the night can remove people.")
    name = night.names[player]
    if presence == "here":
        return _admit(night, [night.players[player]], actor, now)
    if night.entrants[player].presence in (presence, "left"):
        return Changed(night, night)
    after = night.after(Event(presence, now, player))
    if presence == "sitting out":
        waiting = [m for m in _unbegun(venue, night) if player in m.names]
        return Changed(night, after, f"{name} sits out.", _called_off(waiting))
    walkovers = [
        (match, match.drop(side, now))
        for fixture in night.playing
        if player in fixture.players
        for match, side in [(venue.running[fixture.match], fixture.players.index(player))]
        if side in match.state.playing
    ]
    return Changed(night, after, f"{name} has left.", walkovers)


def _start(venue: Venue, night: Night, actor: Actor, now: float) -> Outcome:
    _require_listed(night, actor)
    if night.started:
        return Stale(night, "The night has started already.")
    here = night.field.who_is("here")
    if len(here) < 2:
        raise InputError("A night takes two players or more. Press Join, or Add guests.")
    known = levels(night, venue.averages)
    if night.settings.handicap and (unrated := [player for player in here if player not in known]):
        return WhatLevel(night, unrated[0])
    seeds = []
    if night.settings.style == "knockout":
        best_first = sorted(night.listed, key=lambda player: -known.get(player, 0))
        seeds = [Event("seed", now, player, seed) for seed, player in enumerate(best_first, 1)]
    return Changed(night, night.after(*seeds, Event("start", now, number=len(night.listed))))


def _call(venue: Venue, night: Night, command: Call, actor: Actor, now: float) -> Outcome:
    _require_listed(night, actor)
    if not (pairing := _on_offer(night, command)):
        begun = any(set(command.players) <= set(fixture.players) for fixture in night.playing)
        return Stale(night, "That match is on already." if begun else "The order has changed.")
    settings, known = night.settings, levels(night, venue.averages)
    if settings.handicap and (unrated := [p for p in pairing.players if p not in known]):
        return WhatLevel(night, unrated[0])
    starts = night.numbers("points")
    sides = tuple((replace(night.players[p], start=starts.get(p)),) for p in pairing.players)
    wish = opening.Open(settings.format, sides, settings.handicap)
    match = opening.draft(wish, lambda p: Profile(known.get(p.id)), actor.user_id, now)
    match = replace(match, seed=f"{now} {night.id} {len(night.log)}", earlier=None)
    notes: Sequence[str] = ()
    if settings.handicap:
        assert venue.strategies
        match, notes = opening.with_handicap(match, venue.strategies)
    called_off = _called_off(_strays(venue, night))
    return Changed(night, night, " ".join(notes), called_off, called=(pairing, match))


def _on_offer(night: Night, call: Call) -> Pairing | None:
    """The pairing that was pressed, if it may still be played, on its board or on another."""
    offers = night.programme.next
    if offers and call.players in night.programme.allowed:
        free = night.field.free_boards(night.playing)
        return Pairing(call.players, call.board if call.board in free else offers[0].board)
    return next((offer for offer in offers if call.players in ((), offer.players)), None)


def _strays(venue: Venue, night: Night) -> list[Match]:
    return [venue.running[fixture.match] for fixture in night.strays]


def _unbegun(venue: Venue, night: Night) -> list[Match]:
    matches = (venue.running[fixture.match] for fixture in night.playing)
    return [match for match in matches if not match.can_undo]


def _called_off(matches: Sequence[Match]) -> list[tuple[Match, Match]]:
    return [(match, match.abandon()) for match in matches]


def _entrant(night: Night, player: int | None) -> int:
    if player is None or player not in night.entrants:
        raise InputError("That player is no longer on the list.", "/darts night")
    return player


def _require_listed(night: Night, actor: Actor) -> None:
    if not (actor.moderator or night.may_score(actor.user_id)):
        raise InputError("That is for those on tonight's list. Press Join first.", "/darts night")


def _require_opener(night: Night, actor: Actor, refusal: str) -> None:
    """A moderator stands in for them, and so does anyone once their data has been deleted."""
    if not (actor.moderator or night.opener in (None, actor.user_id)):
        raise InputError(refusal)


def _require_open_list(night: Night, actor: Actor) -> None:
    if night.locked:
        _require_opener(night, actor, "The list is locked. Ask whoever opened the night.")
