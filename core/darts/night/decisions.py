"""The running of a night: opening it, starting it, calling its matches and ending it."""

from dataclasses import replace
from math import inf
from statistics import fmean

from core.actor import Actor
from core.darts.competitions.settings import LENGTH
from core.darts.competitions.standings import standings
from core.darts.match import opening
from core.darts.match.match import IDLE_SECONDS, Match
from core.darts.night import attendance, commands, render, rights
from core.darts.night.commands import Call, Called, Changed, Command, NightContext, Open
from core.darts.night.log import Event, Switch
from core.darts.night.night import Night
from core.darts.night.schedule import Pairing
from core.darts.night.settings import GAME_OPTIONS, NightSettings
from core.darts.people.profiles import Profile, ask_level
from core.darts.players import Player, check_average
from core.errors import InputError
from core.outcomes import Answer, Ask, Needs

MAX_EVENTS = 3000

Outcome = Changed | Ask[Command] | Needs[commands.HandicapJob]


def decide(context: NightContext, command: Command, actor: Actor, now: float) -> Outcome:
    night = context.night
    if night.has_ended(now):
        return Changed(night, "That night is over.", stale=True)
    if isinstance(command, commands.Look):
        if command.view == "guests form":
            rights.require_open_list(night, actor)
        elif command.view == "settings form":
            _require_options_open(night, actor)
        return Changed(night)
    if len(night.log) >= MAX_EVENTS and not isinstance(command, commands.End) and command != Open():
        raise InputError("This night is as long as one can be. End it, and open another.")
    match command:
        case Open():
            try:
                return _open(context, command, actor, now)
            except InputError:
                if night.id or night.settings == NightSettings():
                    raise
            # What was typed does not go with the last night's settings, so begin afresh.
            fresh = replace(context, night=replace(night, settings=NightSettings()))
            return _open(fresh, command, actor, now)
        case commands.Join():
            return attendance.join(context, actor, now)
        case commands.WhoIsWho(same, then):
            return decide(replace(context, same_as_guest=same), then, actor, now)
        case commands.LimitMatches(most):
            _require_options_open(night, actor)
            return _open(context, Open({"most_matches": most}), actor, now)
        case commands.Invite(player):
            return attendance.invite(context, player, actor, now)
        case commands.Mark():
            return attendance.mark(context, command, actor, now)
        case commands.MakeSide():
            return attendance.make_side(night, command, actor, now)
        case commands.SetSwitch(to):
            return _switch(night, to, actor, now)
        case Call():
            return _call(context, command, None, actor, now)
        case commands.Solved(job):
            return _call(context, job.call, command, actor, now)
        case commands.SetLevel(player, average, call):
            rights.require_listed(night, actor)
            night.require_player(player)
            if average is None:
                return ask_level(night.names[player], lambda n: commands.SetLevel(player, n))
            check_average(average)
            return Changed(night.after(Event("level", now, player, average)), then=call)
        case commands.End():
            return _end(context, command, actor, now)


def call_for(night: Night, pairing: Pairing) -> Call:
    """Return the command that calls a pairing. A game for everyone names nobody."""
    if night.settings.for_everyone:
        return Call(pairing.board)
    return Call(pairing.board, pairing.sides[0][0], pairing.sides[1][0])


def _open(context: NightContext, command: Open, actor: Actor, now: float) -> Outcome:
    night = context.night
    settings = night.settings
    if command.options or not night.id:
        settings = settings.with_options(command.options, context.competitions)
    if settings != night.settings:
        anew = Answer("End it", commands.End(True, night.id, command), destructive=True)
        if night.started and rights.runs(night, actor):
            question = "A night is under way here, and keeps its options. End it, and open another?"
            return Ask(question, [anew], cancel="Keep playing")
        if _is_left_waiting(night, now) and not rights.runs(night, actor):
            return Ask("Someone else's card is waiting to start. End it, and open another?", [anew])
        _require_options_open(night, actor)
        night = replace(night, settings=settings)
        attendance.check_starts(night)
    asked = {o: v for o, v in command.options.items() if o in ("game", *LENGTH, *GAME_OPTIONS)}
    overruled = settings.competition_id and settings.amended(asked).format != settings.format
    context = replace(context, night=night)
    outcome: Changed | Ask[Command] = Changed(night)
    if command.names:
        outcome = attendance.add(context, command, command.names, actor, now)
    elif command.members:
        rights.require_open_list(night, actor)
        picked = [(Player("member", name, user_id),) for user_id, name in command.members.items()]
        outcome = attendance.welcome(context, picked, command, actor, now)
    if overruled and isinstance(outcome, Changed):
        return replace(outcome, note="The game and its length are the competition's own.")
    return outcome


def _switch(night: Night, to: Switch, actor: Actor, now: float) -> Changed:
    if to in ("ping", "no ping"):
        note = "You will be pinged when you are on." if to == "ping" else ""
        return Changed(night.after(Event(to, now, user_id=actor.user_id)), note)
    if to in ("lock", "unlock"):
        rights.require_opener(night, actor, to="lock its list")
    else:
        rights.require_listed(night, actor)
    return Changed(night.after(Event(to, now)))


def _is_left_waiting(night: Night, now: float) -> bool:
    """Return whether a card has lain so long before its start that anyone may replace it."""
    return not night.started and now - night.logged_at >= IDLE_SECONDS


def _require_options_open(night: Night, actor: Actor) -> None:
    if night.started:
        raise InputError("A night is under way here, and keeps its options.", "/darts night")
    rights.require_opener(night, actor, to="change its options")


def _call(
    context: NightContext, call: Call, solved: commands.Solved | None, actor: Actor, now: float
) -> Outcome:
    night = context.night
    rights.require_listed(night, actor)
    if night.started and not call.board:
        return Changed(night, "The night has started already.", stale=True)
    if call.revision not in (None, night.revision):
        return Changed(night, "The card had changed, so nothing began. Press again.", stale=True)
    pairings = _on_offer(night, call)
    if call.board and not pairings:
        on = (call_for(night, Pairing(m.sides, call.board)) for m in night.playing)
        begun = replace(call, revision=None) in on
        note = "That match is on already." if begun else "The order has changed."
        return Changed(night, note, stale=True)

    # At the start everybody's level is asked for, so that no question comes between matches.
    here = night.people_who_are("here")
    wanted = [player for side in pairings[0].sides for player in side] if pairings else here
    if night.settings.handicap and (unrated := [p for p in wanted if p not in context.levels]):
        again = Call(call.board, call.first, call.second)
        return ask_level(night.names[unrated[0]], lambda n: commands.SetLevel(unrated[0], n, again))
    if not call.board:
        if isinstance(started := _start(context, call, now), Ask):
            return started
        night, pairings = started, list(started.schedule.next)

    matches = [_draft(context, pairing, actor, now) for pairing in pairings]
    called = [Called(pairing, match, ()) for pairing, match in zip(pairings, matches, strict=True)]
    if night.settings.handicap:
        averages = frozenset(average for match in matches for average in match.format.averages)
        job = commands.HandicapJob(call, averages, night.settings.format.out)
        if not solved or solved.job != job:
            return Needs(job)
        called = [
            Called(c.pairing, *opening.with_handicap(c.match, solved.strategies)) for c in called
        ]

    # A match that was set aside, or left unfinished on an earlier evening, makes way.
    aside = {called.id for called in night.set_aside}
    unwanted = [
        match.abandon()
        for match in context.running.values()
        if match.id in aside or (match.is_idle(now) and match.id not in night.matches)
    ]
    if len(context.running) - len(unwanted) + len(pairings) > opening.MAX_RUNNING:
        cause = f"A channel has at most {opening.MAX_RUNNING} matches at a time."
        raise InputError(cause, "/darts end")
    return Changed(night, cut_short=unwanted, called=called)


def _start(context: NightContext, call: Call, now: float) -> Night | Ask[Command]:
    night, levels = context.night, context.levels
    rules = night.competition.settings if night.competition else context.rules
    settings = replace(night.settings, win=rules.win, draw=rules.draw)
    if night.competition:  # whose organiser may have changed its rules since the card was posted
        settings = settings.with_options({}, [night.competition])
    if settings.pairs and not night.has_set_pairs:
        if isinstance(paired := attendance.with_pairs(night, call, now), Ask):
            return paired
        night = paired
    begun = night.after(Event("start", now))
    sides, fewest = begun.staying, settings.fewest_sides
    if sum(status.presence == "here" for status in begun.entrants.values()) < fewest:
        needed = f"{fewest} {settings.sides_are}"
        raise InputError(f"This night takes {needed} or more. Press Join, or Add guests.")
    if settings.seeded:
        ranks = {line.side: line.rank for line in standings(context.season, rules.win, rules.draw)}
        sides.sort(key=lambda s: (ranks.get(s, inf), -fmean(levels.get(p, 0) for p in s)))
        night = attendance.numbered(night, "seed", sides, now)
    # Levels from earlier nights are logged again, so that they last as long as their players come.
    kept = (levels.keys() & night.listed) - context.averages.keys() - night.numbers("level").keys()
    night = night.after(*(Event("level", now, player, round(levels[player])) for player in kept))
    night = replace(night, settings=settings).after(Event("start", now, number=len(sides)))
    if night.schedule.complete:
        raise InputError(render.no_fixtures(night))
    return night


def _on_offer(night: Night, call: Call) -> list[Pairing]:
    """Return the pairing that was pressed, if it may still be played on its board or another."""
    offers, kept = night.schedule.next, night.schedule.kept
    free, available = night.progress.free_boards(kept), set(night.progress.available(kept))
    # An earlier screen may have offered a meeting that is no longer the next.
    others = [each for each in night.schedule.unplayed if available.issuperset(each.sides)]
    for pairing in (*others, *offers) if offers else ():
        if call_for(night, pairing._replace(board=call.board)) == replace(call, revision=None):
            board = pairing.board or (call.board if call.board in free else offers[0].board)
            return [pairing._replace(board=board)]
    return []


def _draft(context: NightContext, pairing: Pairing, actor: Actor, now: float) -> Match:
    night, levels, starts = context.night, context.levels, context.night.numbers("points")
    format_, sides = night.settings.format, []
    if format_.best_of and not night.allows_draws(pairing.stage):
        format_ = replace(format_, best_of=format_.best_of | 1)  # a deciding leg, if they are level
    for side in pairing.sides:
        start = next((starts[player] for player in side if player in starts), None)
        sides.append(tuple(replace(night.players[player], start=start) for player in side))
    match = opening.draft(
        format_,
        tuple(sides),
        lambda player: Profile(levels.get(player.id)),
        actor.user_id,
        now,
        handicap=night.settings.handicap,
    )
    return replace(match, seed=f"{now} {night.id} {len(night.log)} {pairing.board}", earlier=None)


def _end(context: NightContext, command: commands.End, actor: Actor, now: float) -> Outcome:
    night = context.night
    if command.replacing not in (None, night.id):
        return Changed(night, "That night is over.", stale=True)
    if not _is_left_waiting(night, now):
        rights.require_opener(night, actor, to="end it")
    if not command.sure:
        note = "A match that is under way can still be finished." if night.playing else ""
        yes = Answer("Yes, end it", commands.End(sure=True), destructive=True)
        return Ask("End the night, and post its summary?", [yes], note, cancel="Keep playing")
    unwanted = [context.running[called.id] for called in night.set_aside if called.running]
    unwanted += [match for match in context.in_play() if not match.can_undo]
    called_off = [match.abandon() for match in unwanted]
    return Changed(night.after(Event("end", now)), cut_short=called_off, then=command.then)
