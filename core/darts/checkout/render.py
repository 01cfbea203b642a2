"""Advice as plain text, in lines narrow enough for a phone."""

from core.darts.board import BULL, OUTER_BULL, Bed
from core.darts.checkout.advice import Advice, Miss
from core.darts.checkout.question import Question
from core.darts.checkout.routes import Route


def advice_lines(question: Question, advice: Advice) -> list[str]:
    """The answer on the first line, then whatever else is worth knowing."""
    lines = [_headline(question, advice)]
    miss = [_miss(question, advice.miss)] if advice.miss else []
    setup = _setup(question, advice)
    # The miss follows the route that it is a miss of.
    lines += miss + setup if advice.finish else setup + miss
    if advice.finish and question.average is not None:
        lines.append(f"Chance to finish: {_percent(advice.chance)}")
    return lines


def preview(question: Question, advice: Advice) -> str:
    """The advice in one line, for autocomplete."""
    headline = _headline(question, advice)
    if advice.finish and question.average is not None:
        headline += f" ({_percent(advice.chance)})"
    return f"{headline}. {' '.join(_setup(question, advice))}" if advice.setup else headline


def spoken(bed: Bed) -> str:
    """A bed in words: "treble 20"."""
    if bed in (BULL, OUTER_BULL):
        return "bull" if bed == BULL else "outer bull"
    return f"{('single', 'double', 'treble')[bed.multiplier - 1]} {bed.number}"


def _headline(question: Question, advice: Advice) -> str:
    return f"{question.score}: {advice.finish or 'no finish'}"


def _setup(question: Question, advice: Advice) -> list[str]:
    if not advice.setup:
        return []
    route = _leaving(question.score, advice.setup)
    return ["Better to lay up:", route] if advice.finish else [f"Set up: {route}"]


def _miss(question: Question, miss: Miss) -> str:
    then = _leaving(question.score - miss.bed.value, miss.then) if miss.then else "Bust"
    return f"{spoken(miss.bed).capitalize()}? {then}"


def _leaving(score: int, route: Route) -> str:
    left = score - route.total
    return f"{route} leaves {left}" if left else str(route)


def _percent(chance: float) -> str:
    if chance < 0.001:
        return "under 0.1%"
    if chance > 0.99:
        return "over 99%"
    return f"{chance:.1%}" if chance < 0.0995 else f"{chance:.0%}"
