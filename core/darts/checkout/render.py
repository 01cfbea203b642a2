"""Advice as plain text, in lines narrow enough for a phone."""

from core.darts.board import BULL, CENTRE, Bed
from core.darts.checkout.advice import Advice, Miss
from core.darts.checkout.question import Question
from core.darts.checkout.routes import Route
from core.darts.countdown import totals
from core.text import plural


def advice_lines(question: Question, advice: Advice) -> list[str]:
    """Return the recommendation, then whatever else is worth knowing."""
    lines = [_headline(question, advice)]
    if not advice.finish and question.visits_left == 0:
        return lines  # there is no next visit to set up
    if advice.setup and not advice.finish:
        lines.append(f"Set up: {_leaving(question.score, advice.setup)}")
    lines += filter(None, [_reason(question, advice), _favourite(question, advice)])
    if advice.miss:
        lines.append(_miss(question, advice.miss))
    if advice.finish and not advice.setup and question.average is not None:
        lines.append(f"Chance to finish: {percent(advice.chance)}")
    return lines


def win_line(advice: Advice) -> list[str]:
    """Return the chance of the leg. It is separate because a scoreboard shows every side's."""
    if advice.win_chance is None:
        return []
    return [f"Chance to win the leg: {percent(advice.win_chance)}"]


def preview(question: Question, advice: Advice) -> str:
    """Return the advice in one line, for autocomplete."""
    headline = _headline(question, advice)
    if advice.setup and not advice.finish:
        return f"{headline}. Set up: {_leaving(question.score, advice.setup)}"
    if advice.finish and not advice.setup and question.average is not None:
        return f"{headline} ({percent(advice.chance)})"
    return headline


def spoken(bed: Bed) -> str:
    """Return a bed in words: "treble 20"."""
    if bed in CENTRE:
        return "bull" if bed == BULL else "outer bull"
    return f"{('single', 'double', 'treble')[bed.multiplier - 1]} {bed.number}"


def _headline(question: Question, advice: Advice) -> str:
    if advice.finish and advice.setup:
        return f"{question.score}: {_leaving(question.score, advice.setup)}"
    return f"{question.score}: {advice.finish or 'no finish'}"


def _reason(question: Question, advice: Advice) -> str | None:
    reason = advice.reason
    if reason is None:
        return None
    if reason.cause == "favourite":
        return f"This steers to your {question.double}."
    if reason.cause == "level":
        return f"Saves {reason.darts_saved:.1f} darts over {reason.instead_of}."
    advice_by_cause = {"go for it": "Go for it:", "no hurry": "Lay up:"}
    lead = advice_by_cause.get(reason.cause, f"Beats {reason.instead_of}, as")
    if question.visits_left == 0:
        return f"{lead} it is the last visit."
    if not question.opponents:
        return f"{lead} you have {plural(question.visits_left or 0, 'more visit')}."
    nearest = min(question.opponents, key=lambda opponent: opponent.score)
    threat = f"{nearest.name} is" if nearest.name else "they are"
    return f"{lead} {threat} on {nearest.score}."


def _favourite(question: Question, advice: Advice) -> str | None:
    """Say why the finish is not on the favourite double, if the player might expect it to be."""
    favourite, finish = question.double, advice.finish
    if not favourite or not finish or advice.setup or finish.beds[-1] == favourite:
        return None
    before = question.score - favourite.value
    if before == 0 or before in totals(question.darts - 1):
        return f"Going for {favourite} costs too much."
    return f"No route ends on {favourite}." if before > 0 and question.darts > 1 else None


def _miss(question: Question, miss: Miss) -> str:
    left = question.score - miss.bed.value
    then = _leaving(left, miss.then) if miss.then else "Bust"
    if miss.then and miss.then.total < left and question.visits_left == 0:
        then = "No finish"
    return f"{spoken(miss.bed).capitalize()}? {then}"


def _leaving(score: int, route: Route) -> str:
    left = score - route.total
    return f"{route} leaves {left}" if left else str(route)


def percent(chance: float) -> str:
    if chance < 0.001:
        return "under 0.1%"
    if chance > 0.99:
        return "over 99%"
    return f"{chance:.1%}" if chance < 0.0995 else f"{chance:.0%}"
