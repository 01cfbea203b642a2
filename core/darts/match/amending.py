"""Entering a result as a score, and correcting, voiding, disputing and settling one."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from core.actor import Actor
from core.darts import reported
from core.darts.format import Format
from core.darts.match import render
from core.darts.match.amendments import Amendment, score_line
from core.darts.match.commands import Agree, Amend, CountIn, Decline, Dispute, Request, Undo
from core.darts.match.context import Occasion
from core.darts.match.match import Match
from core.darts.match.replay import GivenScore
from core.darts.match.rights import Rights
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


class Notice(NamedTuple):
    """A sentence on a result, and the members who must hear it."""

    news: str
    users: Sequence[int]


def decide(
    match: Match,
    occasion: Occasion,
    command: Amend | Undo | Dispute | Agree | Decline,
    by: Amendment,
    now: float,
) -> Match | Ask[Request]:
    """Return the match after the change. `by` says who makes it, and on what basis."""
    only_typed = match.given and not match.log and not occasion.arranged
    if isinstance(command, Undo):
        command = Amend("voided" if only_typed else "reopened")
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
    warning = _warning(occasion, match, after)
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


def give(
    match: Match,
    occasion: Occasion,
    by: Amendment,
    score: GivenScore,
    confirmed: Collection[str],
    nearby: Sequence[Result],
    now: float,
) -> Match | Doubt:
    """Decide a match by a score, or correct its score, once each doubt has been confirmed."""
    require_open_to_a_result(match)
    if score.winner is None and not occasion.allows_draws:
        raise InputError("This match needs a winner.", "2-1")
    reported.check(score.figures, score.legs, match.format)
    amendment = by._replace(change="entered" if match.running else "corrected", score=score)
    after = match.amend(_in_answer(match, amendment), now)
    doubts = [_about_length(match, score, match.format), *_about_ending(match, score, nearby)]
    if warning := _warning(occasion, match, after):
        doubts.append(Doubt("later matches", warning, "Yes, change it", "Leave it"))
    return next((doubt for doubt in doubts if doubt and doubt.name not in confirmed), after)


def count(
    match: Match, occasion: Occasion, command: CountIn, actor: Actor
) -> Notice | Ask[Request]:
    """Return what to tell the other side, if a friendly may be counted in a competition."""
    title, format_ = occasion.require_countable(command.competition, actor)
    if not command.sure and (doubt := _about_length(match, match.score, format_)):
        return doubt.ask(Request(replace(command, sure=True), match.id))
    users = occasion.rights.to_notify(match, occasion.rights.side_of(match, actor.user_id))
    return Notice(f"{actor.name} counted {render.versus(match)} in {title}", users)


def make_friendly(
    match: Match, occasion: Occasion, command: CountIn, by: Amendment
) -> Notice | Ask[Request]:
    """Ask, and then return what to tell the other side, if a result may leave its competition."""
    title, versus = occasion.require_uncountable(by), render.versus(match)
    if not command.sure:
        question = occasion.warning(replace(match, void=True)) or f"Take {versus} out of {title}?"
        yes = Answer(
            "Yes, a friendly", Request(replace(command, sure=True), match.id), destructive=True
        )
        note = "It stays in the statistics, and its fixture is open again."
        return Ask(question, [yes], note, cancel="Leave it")
    users = occasion.rights.to_notify(match, by.side)
    return Notice(f"{by.name} took {versus} out of {title}", users)


def notice(before: Match, after: Match, rights: Rights) -> Notice | None:
    """Return the news of a dispute, a request, or a result that the other side may not know."""
    if before.amendments == after.amendments:
        return None
    last, sides = after.amendments[-1], render.side_names(after, 20)
    users = rights.to_notify(after, last.side)
    if last.change == "finished":
        unseen = rights.fixture and after.scorers.isdisjoint(users)
        told = after.can_be_disputed and (unseen or before.rulings != after.rulings)
    else:
        unasked = last.basis != "agreed" and not after.running
        told = last.basis == "asked" or (unasked and _may_hurt(before.result, after.result))
    if not told:
        return None
    score = "" if last.score else f": {score_line(after.score, sides)}"
    return Notice(last.sentence(sides) + score, users)


def _may_hurt(old: Result | None, new: Result | None) -> bool:
    """Return whether a result has come or gone, has another winner, or has a wider margin."""
    if not (old and new):
        return old != new
    return old.winner != new.winner or max(new.legs) - min(new.legs) > max(old.legs) - min(old.legs)


def _about_length(match: Match, score: GivenScore, format_: Format) -> Doubt | None:
    most, least, needed = max(score.legs), min(score.legs), format_.legs_to_win
    won = most == needed > least and most + least <= (format_.best_of or 2 * needed)
    drawn = most == least == (format_.best_of or 0) / 2
    # One leg is what a match has when nobody gave it a length.
    if won or drawn or not most or format_.sets > 1 or not format_.length:
        return None
    line = score_line(score, render.side_names(match, 32))
    question = f"This match is {format_.length[0]}. Was it really {line}?"
    return Doubt("length", question, "Yes, count it")


def _about_ending(match: Match, score: GivenScore, nearby: Sequence[Result]) -> Iterator[Doubt]:
    if not match.running:
        return
    line = score_line(score, render.side_names(match, 32))
    if match.log:
        question = f"{render.versus(match)} is being scored. End it with {line}?"
        yield Doubt("darts", f"{question} Its darts stay in the statistics.", "Yes, end it")
    # Whoever opened this match after an equal result has already said that they played again.
    since = (result for result in nearby if result.match_id > match.id)
    if equal := count_equal(since, map(ids_of, match.sides), score.legs):
        what = line if any(score.legs) else "That walkover"
        question = f"{what} is in already. Did they play again?"
        yield Doubt(f"{equal} equal", question, "Count it again", "No, once only")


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


def _warning(occasion: Occasion, before: Match, after: Match) -> str | None:
    """Return a question, if changing this result would change more at its night or in its cup."""
    if before.running or (before.result == after.result and not after.running):
        return None
    return occasion.warning(after)


def _before_voiding(match: Match, amendment: Amendment) -> tuple[str, str]:
    if amendment.basis == "asked":
        return f"Voiding {render.versus(match)} needs the other side's yes. Ask them?", "Yes, ask"
    return f"Void {render.versus(match)}? It will count in no table or statistics.", "Yes, void"
