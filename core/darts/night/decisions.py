"""The running of a night: opening it, starting it, calling its matches and ending it."""

from dataclasses import replace

from core.actor import Actor
from core.darts.checkout.strategy import Strategies
from core.darts.night import attendance, commands
from core.darts.night.commands import Call, Called, Changed, Command, End, NightContext, Open, Rate
from core.darts.night.night import Event, Night
from core.darts.night.schedule import Pairing
from core.darts.people.profiles import Profile, ask_level
from core.darts.players import check_average
from core.darts.scoring import opening
from core.darts.scoring.levels import Solve
from core.errors import InputError
from core.outcomes import Answer, Ask, Needs

MAX_EVENTS = 2000

Outcome = Changed | Ask[Command] | Needs[Solve]


def decide(context: NightContext, command: Command, actor: Actor, now: float) -> Outcome:
    night = context.night
    if night.has_ended(now):
        return Changed(night, "That night is over.", stale=True)
    if isinstance(command, commands.Look):
        return Changed(night)
    if len(night.log) >= MAX_EVENTS and not isinstance(command, End) and command != Open():
        raise InputError("This night is as long as one can be. End it, and open another.")
    match command:
        case Open():
            return _open(context, command, actor, now)
        case commands.Join():
            return attendance.join(night, command, actor, now)
        case commands.AskGuests():
            night.require_open_list(actor)
            return Changed(night)
        case commands.Invite(player):
            wanted = [regular for regular in context.regulars if player in (None, regular.id)]
            return attendance.admit(night, wanted, actor, now) if wanted else Changed(night)
        case commands.Mark():
            return attendance.mark(context, command, actor, now)
        case commands.Lock(locked):
            night.require_opener(actor, "Only whoever opened the night can lock its list.")
            return Changed(night.after(Event("lock" if locked else "unlock", now)))
        case Call():
            return _call(context, command, None, actor, now)
        case commands.Solved(call, strategies):
            return _call(context, call, strategies, actor, now)
        case Rate(player=player, average=average):
            night.require_listed(actor)
            night.require_player(player)
            check_average(average)
            return Changed(night.after(Event("level", now, player, average)))
        case End():
            return _end(context, command, actor, now)


def call_for(night: Night, pairing: Pairing) -> Call:
    """Return the command that calls a pairing. A game for everyone names nobody."""
    if night.settings.for_everyone:
        return Call(pairing.board)
    return Call(pairing.board, pairing.sides[0][0], pairing.sides[1][0])


def _open(context: NightContext, command: Open, actor: Actor, now: float) -> Outcome:
    night = context.night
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
        return attendance.add(replace(context, night=night), command, command.names, actor, now)
    return Changed(night)


def _call(
    context: NightContext, call: Call, strategies: Strategies | None, actor: Actor, now: float
) -> Outcome:
    night, levels = context.night, context.levels
    night.require_listed(actor)
    if call.board:
        if not (pairings := _on_offer(night, call)):
            on = (call_for(night, Pairing(f.sides, call.board)) for f in night.playing)
            note = "That match is on already." if call in on else "The order has changed."
            return Changed(night, note, stale=True)
    elif night.started:
        return Changed(night, "The night has started already.", stale=True)
    else:
        night = _started(context, now)
        pairings = list(night.schedule.next)

    if night.settings.handicap:
        called = [player for pairing in pairings for side in pairing.sides for player in side]
        # At the start everybody is asked about, so that no question comes between matches.
        wanted = called if call.board else [p for (p,) in night.progress.who_is("here")]
        if unrated := [player for player in wanted if player not in levels]:
            rate = Rate(call.board, call.first, call.second, unrated[0])
            return ask_level(night.names[rate.player], lambda n: replace(rate, average=n))
        if not strategies:
            averages = frozenset(round(levels[player]) for player in called)
            return Needs(Solve(averages, night.settings.format.out, required=True))

    # A match that was set aside, or left unfinished on an earlier evening, makes way.
    aside = {fixture.match for fixture in night.set_aside}
    unwanted = [
        match.abandon()
        for match in context.running.values()
        if match.id in aside or (match.is_idle(now) and match.id not in night.matches)
    ]
    if len(context.running) - len(unwanted) + len(pairings) > opening.MAX_RUNNING:
        cause = f"A channel has at most {opening.MAX_RUNNING} matches at a time."
        raise InputError(cause, "/darts end")
    matches = [_match_for(context, pairing, strategies, actor, now) for pairing in pairings]
    return Changed(night, cut_short=unwanted, called=matches)


def _started(context: NightContext, now: float) -> Night:
    night, levels, seeds = context.night, context.levels, []
    if len(night.progress.who_is("here")) < 2:
        raise InputError("A night takes two players or more. Press Join, or Add guests.")
    if night.settings.style == "knockout":
        best_first = sorted(night.listed, key=lambda player: -levels.get(player, 0))
        seeds = [Event("seed", now, player, seed) for seed, player in enumerate(best_first, 1)]
    return night.after(*seeds, Event("start", now, number=len(night.listed)))


def _on_offer(night: Night, call: Call) -> list[Pairing]:
    """Return the pairing that was pressed, if it may still be played on its board or another."""
    offers, free = night.schedule.next, night.progress.free_boards(night.schedule.kept)
    for pairing in (*night.schedule.allowed, *offers) if offers else ():
        if call_for(night, pairing._replace(board=call.board)) == call:
            board = pairing.board or (call.board if call.board in free else offers[0].board)
            return [pairing._replace(board=board)]
    return []


def _match_for(
    context: NightContext, pairing: Pairing, strategies: Strategies | None, actor: Actor, now: float
) -> Called:
    night, levels, starts = context.night, context.levels, context.night.numbers("points")
    sides = tuple(
        tuple(replace(night.players[player], start=starts.get(player)) for player in side)
        for side in pairing.sides
    )
    match = opening.draft(
        night.settings.format,
        sides,
        lambda player: Profile(levels.get(player.id)),
        actor.user_id,
        now,
        handicap=night.settings.handicap,
    )
    match = replace(match, seed=f"{now} {night.id} {len(night.log)} {pairing.board}", earlier=None)
    return Called(pairing, *opening.with_handicap(match, strategies) if strategies else (match, ()))


def _end(context: NightContext, command: End, actor: Actor, now: float) -> Outcome:
    night = context.night
    night.require_opener(actor, "Only whoever opened the night can end it.")
    if not command.sure:
        note = "A match that is under way can still be finished." if night.playing else ""
        yes = Answer("Yes, end it", End(sure=True), destructive=True)
        return Ask("End the night, and post its summary?", [yes], note, cancel="Keep playing")
    unwanted = [context.running[fixture.match] for fixture in night.set_aside if fixture.running]
    unwanted += [match for match in context.in_play() if not match.can_undo]
    return Changed(night.after(Event("end", now)), cut_short=[m.abandon() for m in unwanted])
