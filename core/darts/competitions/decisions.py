"""What comes of each command to a league or a cup."""

import random
from dataclasses import replace
from itertools import chain

from core.actor import Actor
from core.darts.competitions import next_season, render
from core.darts.competitions.commands import (
    Changed,
    Command,
    CompetitionContext,
    Edit,
    Exchange,
    Look,
    Manage,
    Open,
    Start,
    Withdraw,
)
from core.darts.competitions.competition import MAX_ENTRANTS, Competition, with_keys
from core.darts.competitions.place import free_name, require_room
from core.darts.people.decisions import ThatIsMe, require_moderator
from core.darts.people.roster import Roster
from core.darts.people.typed_names import read_sides
from core.darts.results import ids_of
from core.errors import InputError, Outdated
from core.outcomes import Answer, Ask
from core.text import quoted

Decided = Changed | Ask[Command]


def decide(context: CompetitionContext, command: Command, actor: Actor, now: float) -> Decided:
    competition = context.competition
    if isinstance(command, Open):
        if not competition:
            require_room(context.listed)
            name = free_name(command.name, context.listed)
            competition = Competition(0, command.kind, name, actor.user_id, now)
        elif competition.kind != command.kind:
            cause = f"{quoted(competition.name)} is a {competition.kind}. Pick another name."
            raise InputError(cause, f"/darts {competition.kind}")
    assert competition
    match command:
        case Edit():
            return _edit(context, competition, command, actor, now)
        case Withdraw():
            return _withdraw(competition, command, actor)
        case Exchange():
            return next_season.exchange(context, competition, command, actor, now)
        case Manage("next season"):
            season = next_season.following(context, competition, actor, now)
            return Changed([season.start(now) if season.automatic and not season.id else season])
        case Manage("reopen") if competition.closed:
            require_moderator(actor)
            require_room(context.listed)
            return Changed([competition.reopen(context.roster)])
        case Manage("delete", sure):
            competition.require_organiser(actor)
            return _delete(competition, sure=sure)
        case Manage("close", sure) if competition.under_way:
            competition.require_organiser(actor)
            if sure:
                return Changed([competition.close(now, context.honours)])
            return _ask_close(competition)
        case Start(shuffle) if not competition.started:
            competition.require_organiser(actor)
            return _start(competition, shuffle, now)
        case Look("names" | "settings" | "rename"):
            competition.require_organiser(actor)
    return Changed([competition])


def _delete(competition: Competition, *, sure: bool) -> Decided:
    if sure:
        return Changed([competition], f"{competition.title} is deleted.", deleted=True)
    note = "Its table and fixtures go for good. Its matches stay, as friendlies."
    yes = Answer("Yes, delete", Manage("delete", sure=True), destructive=True)
    return Ask(f"Delete {competition.title}?", [yes], note, cancel="Keep")


def _ask_close(competition: Competition) -> Decided:
    question = " ".join([*render.unfinished(competition), f"Close {competition.title}?"])
    note = "I will post the champion and the honours. Only a moderator can reopen it."
    return Ask(question, [Answer("Yes, close", Manage("close", sure=True))], note, cancel="Not yet")


def _edit(
    context: CompetitionContext, competition: Competition, command: Edit, actor: Actor, now: float
) -> Decided:
    note = ""
    if command.new_name is not None:
        competition.require_organiser(actor)
        others = [other for other in context.listed if other.id != competition.id]
        competition = replace(competition, name=free_name(command.new_name, others))
    if command.options:
        competition.require_organiser(actor)
        before, competition = competition, competition.with_options(command.options, now)
        if lost := len(before.results) - len(competition.results):
            note = f"Results beyond that many meetings are now friendlies: {lost}."
    if command.names:
        return _enter(context.roster, competition, command, actor, now)
    return Changed([competition], note)


def _enter(
    roster: Roster, competition: Competition, command: Edit, actor: Actor, now: float
) -> Decided:
    """Enter the sides that are named. Anyone may enter a side that they are in."""
    typed = command.names
    assert typed
    read = read_sides(
        typed, roster, actor, most=MAX_ENTRANTS, resume=lambda new: replace(command, names=new)
    )
    if isinstance(read, Ask):
        return read
    if any(len(side) > 2 or side[0].start for side in read):
        raise InputError("An entrant is one name, or a pair.", "Ann + Bo, Cy + Di")
    sides = with_keys(roster.with_ids(read))
    for side in sides:
        withdrew = ids_of(side) in competition.sides.keys() - competition.playing
        if withdrew or actor.user_id not in (player.user_id for player in side):
            competition.require_organiser(actor)
    for player in () if command.namesakes_differ else chain(*sides):
        guest = roster.guest(player.name) if player.id not in competition.names else None
        if player.user_id and guest and guest.kind == "guest" and guest.id in competition.names:
            question = f"A guest called {guest.name} is in {competition.title} already."
            other = Answer("Someone else", replace(command, namesakes_differ=True))
            if player.user_id == actor.user_id:
                mine = Answer("That's me", ThatIsMe(guest.id))
                return Ask(f"{question} Is that you?", [mine, other], cancel=None)
            note = "If so, a moderator can link the two in /darts players."
            return Ask(f"{question} Is that this member?", [other], note, cancel="Same person")
    if not competition.entrants and competition.is_run_by(actor) and len(sides[0]) == 2:
        competition = competition.with_options({"pairs": True}, now)
    entered = competition.enter(sides, now)
    new = [side for side in entered.playing if side not in competition.playing]
    if not new:
        return Changed([entered], "Entered already.")
    # Until the start, the card lists the entrants.
    note = f"Joined: {render.listing(new, entered.names)}." if entered.started else ""
    return Changed([entered], note)


def _start(competition: Competition, shuffle: bool | None, now: float) -> Decided:
    entrants = [competition.sides[side] for side in competition.playing]
    if len(entrants) < 2:
        raise InputError("It takes two entrants to start. Press Join, or add the others.")
    if competition.kind == "cup" and len(entrants) > 2 and shuffle is None:
        answers = [Answer("At random", Start(True)), Answer("As listed", Start(False))]
        note = "As listed, the first names are seeded: they have any byes, and meet last."
        return Ask("How shall I make the draw?", answers, note)
    if shuffle:
        random.Random(f"{competition.id} {now}").shuffle(entrants)
    numbered = [entrant._replace(number=number) for number, entrant in enumerate(entrants, 1)]
    return Changed([replace(competition, entrants=numbered).start(now)])


def _withdraw(competition: Competition, command: Withdraw, actor: Actor) -> Decided:
    """Take a side off the list, or out of the play. Only the organiser strikes out its results."""
    competition.require_open()
    entrant = next((e for e in competition.entrants if e.number == command.entrant), None)
    if not entrant:
        raise Outdated
    runs_it, side = competition.is_run_by(actor), entrant.side
    own = actor.user_id in (player.user_id for player in entrant.players)
    if not own or command.status == "struck out" or entrant.status != "playing":
        competition.require_organiser(actor)
    name = render.listing([side], competition.names)
    if not competition.started:
        others = [other for other in competition.entrants if other.side != side]
        return Changed([replace(competition, entrants=others)], f"{name} has left.")
    if command.status:
        return Changed([competition.with_status(side, command.status)], f"{name} has withdrawn.")
    answers = [Answer("Yes, withdraw", replace(command, status="withdrawn"), destructive=True)]
    note = "Their next opponent goes through."
    if competition.kind == "league":
        note = "Their unplayed fixtures go. The organiser chooses whether their results stand."
        if runs_it:
            answers = [
                replace(answers[0], label="Results stand"),
                Answer("Strike them out", replace(command, status="struck out"), destructive=True),
            ]
    return Ask(f"Withdraw {name} from {competition.title}?", answers, note)
