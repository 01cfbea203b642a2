"""An answer as plain text, in lines narrow enough for a phone."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from math import gcd

from core.beads.advice import Advice
from core.beads.answer import Answer
from core.beads.question import Question
from core.beads.rules import places_needed
from core.beads.symbols import emoji, letters
from core.text import clip, plural, width

_ROW = 10
_LINE_COLUMNS = 34
_NAME_COLUMNS = 14
_LONG_NUMBER = 10**18
_SHOWN_ROWS = 10
_SHOWN_CHARACTERS = 800


def summary_lines(answer: Answer) -> list[str]:
    """The answer, what was understood, and whatever else the reader should know."""
    question = answer.question
    lines = [_headline(answer), *_understood(question)]
    if answer.contest_ways is not None:
        lines.append(f"Read as the contest format: {answer.contest_ways:,}.")
    if answer.advice:
        lines += [*_reason(question), *_advice(question, answer.advice)]
    elif answer.ways is None:
        lines.append(f"{_noun(question).capitalize()}s do exist, and here is one.")
        lines.append("Not all are equally likely to show.")
    elif answer.ways >= _LONG_NUMBER:
        lines.append(f"Exactly {answer.ways:,}")
    if _may_be_symmetric(question) and answer.ways and answer.ways > 1:
        lines.append("Symmetric rings show less often.")
    return lines


def arrangement_text(answer: Answer) -> str:
    """The arrangement in numbered rows of ten, or "" if there is none."""
    if answer.arrangement is None:
        return ""
    question = answer.question
    pictures = emoji(question)
    symbols = pictures or letters(question)
    beads = [symbols[colour] for colour in answer.arrangement]
    starts = range(0, len(beads), _ROW)
    digits = len(str(starts[-1] + 1))
    gap = "" if pictures else " "
    # Zeros, not spaces, keep the rows in line in a proportional font.
    lines = [f"{start + 1:0{digits}} {gap.join(beads[start : start + _ROW])}" for start in starts]
    if question.names and not pictures:
        key = zip(symbols, _labels(question), strict=True)
        lines += _wrapped(f"{letter} = {name}" for letter, name in key)
    return "\n".join(lines)


def is_long(answer: Answer) -> bool:
    """Whether the arrangement is better attached than shown."""
    too_many = len(answer.arrangement or ()) > _ROW * _SHOWN_ROWS
    return too_many or len(arrangement_text(answer)) > _SHOWN_CHARACTERS


def _noun(question: Question) -> str:
    return "ring" if question.ring else "string"


def _may_be_symmetric(question: Question) -> bool:
    """A ring can repeat itself only with a common factor, and mirror itself only at window 2."""
    return question.ring and (gcd(*question.counts) > 1 or question.window == 2)


def _headline(answer: Answer) -> str:
    noun = _noun(answer.question)
    if answer.ways is None:
        return "The exact count is out of reach"
    if answer.ways < _LONG_NUMBER:
        return plural(answer.ways, noun)
    digits, exponent = f"{Decimal(answer.ways):.2e}".split("e+")
    return f"About {digits} × 10^{exponent} {noun}s"


def _labels(question: Question) -> list[str]:
    names = [clip(name, _NAME_COLUMNS) for name in question.names]
    return names or emoji(question) or letters(question)


def _understood(question: Question) -> list[str]:
    counts = question.counts
    colours = zip(_labels(question), counts, strict=True)
    lines = [
        f"{plural(sum(counts), 'bead')} in {plural(len(counts), 'colour')}:",
        *_wrapped(f"{label} {count}" for label, count in colours),
        f"Any {question.window} in a row differ.",
    ]
    if question.ring:
        lines.append("Turned or flipped is the same ring.")
    return lines


def _reason(question: Question) -> list[str]:
    counts = question.counts
    most = max(counts)
    tied = counts.count(most)
    label = _labels(question)[counts.index(most)]
    crowd = f"{tied} colours of {most}" if tied > 1 and not question.ring else f"{most} {label}"
    needed = places_needed(counts, question.window, question.ring)
    return [
        f"Keeping {crowd} apart takes",
        f"{needed:,} beads in all, not {sum(counts):,}.",
    ]


def _advice(question: Question, advice: Advice) -> list[str]:
    beads = sum(question.counts)
    if advice.fewer:
        fewer = f"{beads - sum(advice.fewer):,} fewer would do: {_spaced(advice.fewer)}"
    else:
        fewer = f"A ring needs {question.window} colours or more."
    new = len(advice.more) - len(question.counts)
    note = f" ({plural(new, 'new colour')})" if new else ""
    return [fewer, f"{sum(advice.more) - beads:,} more would do: {_spaced(advice.more)}{note}"]


def _spaced(counts: Sequence[int]) -> str:
    return " ".join(map(str, counts))


def _wrapped(items: Iterable[str]) -> list[str]:
    """A list with commas, broken only between items."""
    lines: list[str] = []
    for item in items:
        if lines and width(f"{lines[-1]}, {item}") <= _LINE_COLUMNS:
            lines[-1] += f", {item}"
        else:
            lines.append(item)
    return lines
