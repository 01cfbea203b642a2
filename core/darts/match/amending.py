"""Entering a result as a score, and correcting, voiding, disputing and settling one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from core.darts import reported
from core.darts.match import render
from core.darts.match.amendments import Amendment, score_line
from core.darts.match.commands import (
    Agree,
    Amend,
    Decline,
    Dispute,
    GiveResult,
    OnResult,
    Request,
    Undo,
)
from core.darts.match.context import MatchContext
from core.darts.match.match import Match
from core.darts.match.replay import GivenScore
from core.darts.results import Result, count_equal, ids_of
from core.errors import InputError
from core.outcomes import Answer, Ask

Command = TypeVar("Command")


class Doubt(NamedTuple):
    """Something to confirm before a score counts. The command then carries its name."""

    name: str
    question: str
    yes: str
    no: str = "Cancel"

    def ask(self, confirmed: Command) -> Ask[Command]:
        return Ask(self.question, [Answer(self.yes, confirmed)], cancel=self.no)


def decide(
    context: MatchContext, match: Match, command: OnResult | Amend | Undo, by: Amendment, now: float
) -> Match | Ask[Request]:
    """Return the match after the change. `by` says who makes it, and on what basis."""
    only_typed = match.given and not match.log and not context.occasions[match.id].arranged
    if isinstance(command, Undo):
        command = Amend("voided" if only_typed else "reopened")
    if isinstance(command, GiveResult):
        return _give(context, match, command, by, now)
    if isinstance(command, Agree | Decline) and not match.offers:
        raise InputError("Nobody is waiting for an answer about that result.", "/darts history")
    match command:
        case Decline() if match.disputed:
            raise InputError("To settle a dispute, agree, or give another score.")
        case Decline():
            return match.amend(by._replace(change="declined", basis="alone"), now)
        case Agree():
            amendment = by._replace(change=match.offers[0].change, score=match.offers[0].score)
        case Dispute() if not match.can_be_disputed:
            raise InputError("That match has no result to dispute now.", "/darts history")
        case Dispute():
            amendment = by._replace(change="disputed")
        case Amend("reopened") if only_typed:
            raise InputError("That result has no darts to go back to. Correct it, or void it.")
        case Amend(change):
            amendment = _in_answer(match, by._replace(change=change))

    after = match.amend(amendment, now)
    warning = _warning(context, match, after)
    voids = isinstance(command, Amend) and command.change == "voided"
    if command.sure or not (warning or voids):
        return after
    question, yes = (warning, "Yes, change it") if warning else _before_voiding(match, amendment)
    again = Request(replace(command, sure=True), match.id, match.revision)
    return Ask(question, [Answer(yes, again, destructive=True)], cancel="Leave it")


def require_open_to_a_result(match: Match) -> None:
    if not match.takes_a_result:
        cause = "A score can be typed only for a match of two sides that is in play, or was typed."
        raise InputError(cause, "/darts show")


def check(match: Match, score: GivenScore, *, allows_draws: bool) -> None:
    """Refuse a score that the match cannot have."""
    if score.winner is None and not allows_draws:
        raise InputError("This match needs a winner.", "2-1")
    reported.check(score.figures, score.legs, match.format)


def doubts(match: Match, score: GivenScore, others: Sequence[Result]) -> Iterator[Doubt]:
    """Yield what to confirm about a score. It may be one of the `others`, sent again."""
    format_, line = match.format, score_line(score, render.side_names(match, 32))
    most, least, needed = max(score.legs), min(score.legs), format_.legs_to_win
    won = most == needed > least and most + least <= (format_.best_of or 2 * needed)
    fits = won or most == least == (format_.best_of or 0) / 2 or not most
    # One leg is what a match has when nobody gave it a length.
    if not fits and format_.sets == 1 and (format_.best_of or needed > 1):
        length = f"best of {format_.best_of}" if format_.best_of else f"first to {needed}"
        question = f"This match is {length} legs. Was it really {line}?"
        yield Doubt("length", question, "Yes, count it")
    if match.running and match.log:
        question = f"{render.versus(match)} is being scored. End it with {line}?"
        yield Doubt("darts", f"{question} Its darts stay in the statistics.", "Yes, end it")
    if match.running and (equal := count_equal(others, map(ids_of, match.sides), score.legs)):
        question = f"{line if most else 'That walkover'} is in already. Did they play again?"
        yield Doubt(f"{equal} equal", question, "Count it again", "No, once only")


def _give(
    context: MatchContext, match: Match, give: GiveResult, by: Amendment, now: float
) -> Match | Ask[Request]:
    require_open_to_a_result(match)
    score = give.score
    check(match, score, allows_draws=context.occasions[match.id].allows_draws)
    amendment = by._replace(change="entered" if match.running else "corrected", score=score)
    after = match.amend(_in_answer(match, amendment), now)
    found = list(doubts(match, score, context.entered_since))
    if warning := _warning(context, match, after):
        found.append(Doubt("later matches", warning, "Yes, change it", "Leave it"))
    for doubt in found:
        if doubt.name not in give.confirmed:
            sure = replace(give, confirmed=(*give.confirmed, doubt.name))
            return doubt.ask(Request(sure, match.id, match.revision))
    return after


def _in_answer(match: Match, amendment: Amendment) -> Amendment:
    """Return the change as an agreement, if it is what the other side last asked for."""
    if amendment.side is None or not match.offers:
        return amendment
    theirs = next((each for each in match.offers if each.side != amendment.side), None)
    if theirs and theirs.effect == amendment.effect:
        score = amendment.score if amendment.score and amendment.score.figures else theirs.score
        return amendment._replace(basis="agreed", score=score)
    if amendment.basis == "asked" and amendment.effect == match.offers[0].effect:
        raise InputError("The other side has been asked that already.")
    return amendment


def _warning(context: MatchContext, before: Match, after: Match) -> str | None:
    """Return a question, if changing this result would change more at its night or in its cup."""
    if before.running or (before.result == after.result and not after.running):
        return None
    return context.occasions[before.id].warning(before, after)


def _before_voiding(match: Match, amendment: Amendment) -> tuple[str, str]:
    if amendment.basis == "asked":
        return f"Voiding {render.versus(match)} needs the other side's yes. Ask them?", "Yes, ask"
    return f"Void {render.versus(match)}? It will count in no table or statistics.", "Yes, void"
