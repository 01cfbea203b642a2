"""Decides what comes of a command: what it changes in a match, and what to show."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from core.actor import Actor
from core.darts.board import read_written
from core.darts.match import amending, choosing, computers, render
from core.darts.match.amending import Doubt, Notice
from core.darts.match.amendments import Amendment
from core.darts.match.commands import (
    Agree,
    Amend,
    AskBed,
    AskResult,
    AskVisit,
    Command,
    CountIn,
    Decline,
    Dispute,
    Drop,
    End,
    FormCommand,
    GameShot,
    GiveResult,
    ListVisits,
    Look,
    OpenScoring,
    Play,
    Post,
    Request,
    Score,
    Throw,
    Undo,
    View,
    WinBull,
)
from core.darts.match.context import MatchContext, Occasion
from core.darts.match.match import Match
from core.darts.match.rights import act_of
from core.darts.visits import Visit, parse_darts
from core.errors import InputError
from core.outcomes import Answer, Ask


class Readings(NamedTuple):
    """The visits that unclear text may mean, for the scorer to choose from."""

    visits: tuple[Visit, ...]
    number: int | None = None
    by_dart: bool = False
    """Whether they are the darts so far, and not whole visits."""


@dataclass(frozen=True, slots=True)
class Shown:
    """A scoreboard, with what to say above it: `notes`, and then the calls of the new visits."""

    match: Match
    notes: tuple[str, ...] = ()
    calls_from: int | None = None
    """The number of the first visit to call."""
    ask: Readings | None = None
    """A question in place of the usual buttons."""
    corrected: int | None = None
    """The visit that was corrected, after which others may count differently."""
    before: Match | None = None
    """The match as it is stored, if it has changed."""
    notice: Notice | None = None
    counted_in: int | None = None
    """The competition that it is to count in, or 0 if it is to become a friendly."""
    occasion: Occasion | None = None
    """What the match is a part of, if saving has changed that."""


class FormWanted(NamedTuple):
    match: Match
    command: FormCommand


class ViewWanted(NamedTuple):
    match: Match
    view: View


Outcome = Shown | FormWanted | ViewWanted


def decide(
    context: MatchContext, request: Request, actor: Actor, now: float
) -> Outcome | Ask[Request]:
    command = request.command
    stored = choosing.match_for(context, request, actor.user_id, now)
    if isinstance(stored, Ask):
        return stored
    rights, act = context.occasions[stored.id].rights, act_of(command, stored, now)
    by = rights.author(act, stored, actor, now)
    levels = context.levels[stored.id]
    match = computers.play(stored, levels, now)  # a stored match may stand at a computer's turn
    moved_on = request.revision not in (None, match.revision) or match.running != stored.running
    if moved_on and isinstance(command, Play):
        # Call the last visit, which may be this very one if its reply was lost.
        note = "The score had moved on, so that did not count."
        last = None if match.thrown else match.last_by_a_person() or 0
        outcome: Outcome | Ask[Request] = Shown(match, (note,), last)
    else:
        command = End() if moved_on and isinstance(command, End) else command
        outcome = _apply(context, match, command, actor, by, now)
    if not isinstance(outcome, Shown):
        return outcome

    after = computers.play(outcome.match, levels, now)
    if act in ("score", "enter") and not isinstance(command, GiveResult):
        after = _with_scorer(match, after, by, now)
    if outcome.corrected is not None and not match.running:
        after = after.noting(by._replace(change="rescored", basis="alone"), now)
    notes = outcome.notes
    if request.match_id is None and sum(each.running for each in context.matches) > 1:
        versus = render.versus(match)
        notes = (versus if after.running else f"That was {versus}.", *notes)
    return replace(
        outcome,
        match=after,
        notes=notes,
        calls_from=len(stored.log) if outcome.calls_from is None else outcome.calls_from,
        before=None if after is stored else stored,
        notice=outcome.notice or amending.notice(stored, after, rights),
    )


def _apply(
    context: MatchContext, match: Match, command: Command, actor: Actor, by: Amendment, now: float
) -> Outcome | Ask[Request]:
    occasion = context.occasions[match.id]
    match command:
        case Score() | AskVisit() | ListVisits() if by.basis == "asked":
            raise InputError("Ask its winner or the organiser to correct a visit of your defeat.")
        case Score():
            return _score(match, command, now)
        case GameShot(thrown):
            tapped = match.with_thrown(read_written(thrown))
            return _score(tapped, Score("game shot", typed=True), now)
        case Throw():
            return _throw(match, command, now)
        case AskVisit() | AskBed():
            match.turn_at(command.number if isinstance(command, AskVisit) else None)
            return FormWanted(match, command)
        case AskResult():
            amending.require_open_to_a_result(match)
            return FormWanted(match, command)
        case Undo() if match.running or not match.can_undo:
            undone = match.undo(now)
            return Shown(undone, (render.undone(match, undone),))
        case Undo() | Amend() | Dispute() | Agree() | Decline():
            after = amending.decide(match, occasion, command, by, now)
            return after if isinstance(after, Ask) else Shown(after, _reopened(match, after))
        case GiveResult(score, confirmed):
            given = amending.give(match, occasion, by, score, confirmed, context.nearby, now)
            if isinstance(given, Doubt):
                again = GiveResult(score, (*confirmed, given.name))
                return given.ask(Request(again, match.id, match.revision))
            return Shown(given)
        case CountIn(competition):
            news = (
                amending.count(match, occasion, command, actor)
                if competition
                else amending.make_friendly(match, occasion, command, by)
            )
            if isinstance(news, Ask):
                return news
            noted = by._replace(change="counted in" if competition else "taken out")
            return Shown(match.noting(noted, now), notice=news, counted_in=competition)
        case Drop(side):
            after = match.drop(side, now)
            note = f"{render.side_name(match.sides[side])} dropped out."
            won = after.state.won_legs[len(match.state.won_legs) :]
            calls = (render.announce(after, leg) for leg in won)
            return Shown(after, (note, *calls))
        case WinBull(side):
            after = match.win_on_the_bull(side, now)
            notes = computers.darts_at_the_bull(match)
            notes.append(f"{render.side_name(match.sides[side])} won the leg on the bull.")
            if after.state.won_legs[-1].wins_set and after.running:
                notes.append(render.announce(after, after.state.won_legs[-1]))
            return Shown(after, tuple(notes))
        case OpenScoring(to_all):
            note = "Anyone may score now." if to_all else "Only the players may score now."
            return Shown(replace(match, open_scoring=to_all, earlier=match.state), (note,))
        case Look("board"):
            return Shown(match.with_thrown(match.thrown) if match.choices else match)
        case Look("rules" | "statistics"):
            return ViewWanted(match, command)
        case ListVisits() if match.correctable():
            return ViewWanted(match, command)
        case Look() | ListVisits():
            return ViewWanted(match, command) if match.running else Shown(match)
        case Post():
            return Shown(match)
        case End(sure=False):
            match.require_running()
            question = f"Abandon {render.versus(match)}?"
            sure = Request(End(sure=True), match.id, match.revision)
            yes = Answer("Yes, abandon", sure, destructive=True)
            note = "Its visits stay in the statistics, and nobody wins."
            return Ask(question, [yes], note, cancel="Keep playing")
        case End():
            return Shown(match.abandon())


def _score(match: Match, score: Score, now: float) -> Shown:
    number = score.number
    follows_taps = score.typed and number is None
    visit = match.continued(score.text) if follows_taps else match.read(score.text, number)
    if score.darts:
        visit = replace(visit, darts=score.darts, readings=())
    meanings = match.meanings(visit, number)
    if number is not None:
        return _correct(match, number, meanings, now)
    answers = any(each in match.choices or match.ends_leg(each) for each in meanings)
    if match.choices and not answers:
        return Shown(match, ("That did not count. Answer this first.",))
    if len(meanings) > 1:
        return Shown(match.with_thrown(match.thrown, meanings))
    return Shown(match.enter(meanings[0], now))


def _throw(match: Match, throw: Throw, now: float) -> Shown:
    position, side = match.turn_at(None)
    beds = tapped = read_written(throw.thrown)
    if throw.typed is not None:
        typed = parse_darts(throw.typed).after(beds)
        readings = typed.choices(lambda visit: match.rules.play(position, side, visit))
        if len(readings) > 1:
            return Shown(match, ask=Readings(readings, by_dart=True))
        beds = readings[0].beds
    if len(beds) > 3:
        raise InputError("That is more darts than the visit has.", "T20")
    if not beds or not match.rules.ends_visit(position, side, beds):
        return Shown(match.throw(beds, now))
    meanings = match.meanings(Visit.of(beds))
    if len(meanings) > 1:
        return Shown(match.with_thrown(tapped if throw.typed else beds[:-1], meanings))
    return Shown(match.enter(meanings[0], now))


def _correct(match: Match, number: int, meanings: tuple[Visit, ...], now: float) -> Shown:
    after = match.correct(number, meanings[0], now)
    if len(meanings) > 1:
        return Shown(match, ask=Readings(meanings, number))
    note = f"Corrected. {render.thrower(after, number)}: {render.counted(after, number)}"
    return Shown(after, (note,), corrected=number)


def _reopened(before: Match, after: Match) -> tuple[str, ...]:
    if not after.running or before.void:
        return ()
    name = after.amendments[-1].name
    return (f"{name} reopened this match." if before.abandoned else render.undone(before, after),)


def _with_scorer(before: Match, after: Match, by: Amendment, now: float) -> Match:
    """Note who scores a match, the first time that they do and when they finish it."""
    if after.result and not before.state.decided:
        return after.noting(by._replace(change="finished", score=after.score), now)
    if len(after.log) > len(before.log) and by.user_id not in after.scorers:
        return after.noting(by, now)
    return after
