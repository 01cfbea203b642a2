"""Following one visit dart by dart."""

from dataclasses import dataclass, replace
from typing import Literal

from core.darts.board import Bed, is_bust
from core.darts.checkout.question import Question
from core.darts.checkout.routes import can_finish
from core.errors import InputError


@dataclass(frozen=True, slots=True)
class Progress:
    """How a visit stands, and the question to ask next unless the leg is won."""

    stage: Literal["throwing", "finished", "bust", "over"]
    next: Question


def follow(question: Question, beds: tuple[Bed, ...]) -> Progress:
    progress = Progress("throwing", question)
    for bed in beds:
        if progress.stage != "throwing":
            raise InputError("That is more darts than the visit has.", "T20")
        progress = _after(progress.next, bed)
    return progress


def darts_to_finish(question: Question, beds: tuple[Bed, ...]) -> list[int]:
    """How many darts in all a finish may have taken, given the first of them."""
    progress = follow(question, beds)
    rest = progress.next
    in_hand = range(1, rest.darts + 1) if progress.stage == "throwing" else ()
    possible = [len(beds) + more for more in in_hand if can_finish(rest.score, more, rest.out)]
    if not possible:
        raise InputError("There is no finish with the darts in hand.")
    return possible


def _after(question: Question, bed: Bed) -> Progress:
    start, left = question.bust_score, question.score - bed.value
    if is_bust(question.score, bed, question.out):
        return Progress("bust", replace(question, score=start, darts=3, visit_start=None))
    if left == 0:
        return Progress("finished", question)
    if question.darts == 1:
        return Progress("over", replace(question, score=left, darts=3, visit_start=None))
    darts = question.darts - 1
    return Progress("throwing", replace(question, score=left, darts=darts, visit_start=start))
