"""The running of a night: opening it, starting it, calling its matches and ending it."""

from collections.abc import Sequence
from dataclasses import replace

from core.actor import Actor
from core.darts.match import Match
from core.darts.night import attendance
from core.darts.night.commands import (
    Add,
    Call,
    Command,
    End,
    Invite,
    Join,
    Lock,
    Look,
    Mark,
    Open,
    Rate,
    Start,
)
from core.darts.night.night import Event, Night
from core.darts.night.outcomes import (
    Called,
    Changed,
    Outcome,
    Stale,
    SureToEnd,
    WhatLevel,
    WhichGuests,
)
from core.darts.night.schedule import Pairing
from core.darts.night.venue import Venue
from core.darts.people.profiles import Profile
from core.darts.players import check_average
from core.darts.scoring import opening
from core.errors import InputError

MAX_EVENTS = 2000


def decide(venue: Venue, command: Command, actor: Actor, now: float) -> Outcome:
    night = venue.night
    if night.has_ended(now):
        return Stale(night, "That night is over.")
    if len(night.log) >= MAX_EVENTS and not isinstance(command, Look | End) and command != Open():
        raise InputError("This night is as long as one can be. End it, and open another.")
    match command:
        case Open():
            return _open(venue, command, actor, now)
        case Look():
            return Changed(night)
        case Join():
            return attendance.join(night, command, actor, now)
        case Add(names):
            night.require_open_list(actor)
            return attendance.add(venue, names, actor, now) if names else WhichGuests(night)
        case Invite():
            return attendance.invite(venue, command, actor, now)
        case Mark():
            return attendance.mark(venue, command, actor, now)
        case Lock(locked):
            night.require_opener(actor, "Only whoever opened the night can lock its list.")
            return Changed(night.after(Event("lock" if locked else "unlock", now)))
        case Start():
            return _start(venue, actor, now)
        case Call():
            return _call(venue, command, actor, now)
        case Rate(player, average, waiting):
            night.require_listed(actor)
            night.require_entrant(player)
            check_average(average)
            return Changed(night.after(Event("level", now, player, average)), then=[waiting])
        case End(sure):
            night.require_opener(actor, "Only whoever opened the night can end it.")
            if not sure:
                return SureToEnd(night)
            unwanted = _called_off(venue.strays + venue.unbegun)
            return Changed(night.after(Event("end", now)), cut_short=unwanted)


def calls(night: Night) -> list[Call]:
    """The matches that can begin now. A game for everyone is for whoever is there by then."""
    everyone = night.settings.for_everyone
    return [Call(offer.board, () if everyone else offer.players) for offer in night.programme.next]


def _open(venue: Venue, command: Open, actor: Actor, now: float) -> Outcome:
    night = venue.night
    if (settings := night.settings.amended(command.options)) != night.settings:
        if night.started:
            raise InputError(
                "A night is under way here, and keeps its options. To play another way, end it "
                "first: End night is under More.",
                "/darts night",
            )
        night.require_opener(actor, "Only whoever opened the night can change its options.")
        night = replace(night, settings=settings)
        attendance.check_starts(night)
    if command.names:
        return attendance.add(replace(venue, night=night), command.names, actor, now)
    return Changed(night)


def _start(venue: Venue, actor: Actor, now: float) -> Outcome:
    night, levels = venue.night, venue.levels
    night.require_listed(actor)
    if night.started:
        return Stale(night, "The night has started already.")
    here = night.field.who_is("here")
    if len(here) < 2:
        raise InputError("A night takes two players or more. Press Join, or Add guests.")
    if night.settings.handicap and (unrated := [player for player in here if player not in levels]):
        return WhatLevel(night, unrated[0], Start())
    seeds = []
    if night.settings.style == "knockout":
        best_first = sorted(night.listed, key=lambda player: -levels.get(player, 0))
        seeds = [Event("seed", now, player, seed) for seed, player in enumerate(best_first, 1)]
    started = night.after(*seeds, Event("start", now, number=len(night.listed)))
    return Changed(started, then=calls(started))


def _call(venue: Venue, command: Call, actor: Actor, now: float) -> Outcome:
    night, levels = venue.night, venue.levels
    night.require_listed(actor)
    if not (pairing := _on_offer(night, command)):
        begun = any(set(command.players) <= set(fixture.players) for fixture in night.playing)
        return Stale(night, "That match is on already." if begun else "The order has changed.")
    if night.settings.handicap and (unrated := [p for p in pairing.players if p not in levels]):
        return WhatLevel(night, unrated[0], command)
    strays = venue.strays
    unwanted = [
        match for match in venue.running.values() if match in strays or _lapsed(venue, match, now)
    ]
    if len(venue.running) - len(unwanted) >= opening.MAX_RUNNING:
        cause = f"A channel has at most {opening.MAX_RUNNING} matches at a time."
        raise InputError(cause, "/darts end")
    called = Called(pairing, *_match_for(venue, pairing, actor, now))
    return Changed(night, cut_short=_called_off(unwanted), called=called)


def _on_offer(night: Night, call: Call) -> Pairing | None:
    """The pairing that was pressed, if it may still be played, on its board or on another."""
    offers = night.programme.next
    if night.settings.for_everyone:
        return next(iter(offers), None)
    if offers and call.players in night.programme.allowed:
        free = night.field.free_boards(night.playing)
        return Pairing(call.players, call.board if call.board in free else offers[0].board)
    return next((offer for offer in offers if offer.players == call.players), None)


def _lapsed(venue: Venue, match: Match, now: float) -> bool:
    """Whether it was left unfinished on an earlier evening."""
    return match.is_idle(now) and match.id not in venue.night.scores


def _match_for(
    venue: Venue, pairing: Pairing, actor: Actor, now: float
) -> tuple[Match, tuple[str, ...]]:
    night, levels = venue.night, venue.levels
    starts = night.numbers("points")
    sides = tuple((replace(night.players[p], start=starts.get(p)),) for p in pairing.players)
    match = opening.draft(
        night.settings.format,
        sides,
        lambda player: Profile(levels.get(player.id)),
        actor.user_id,
        now,
        handicap=night.settings.handicap,
    )
    match = replace(match, seed=f"{now} {night.id} {len(night.log)}", earlier=None)
    if not night.settings.handicap:
        return match, ()
    assert venue.strategies
    return opening.with_handicap(match, venue.strategies)


def _called_off(matches: Sequence[Match]) -> list[tuple[Match, Match]]:
    return [(match, match.abandon()) for match in matches]
