"""The figures that players report with a typed result. They are never mixed with scored darts."""

import re
from collections.abc import Sequence
from math import ceil
from typing import Literal, NamedTuple

from core.darts.countdown import DARTS_PER_VISIT, can_finish
from core.darts.format import DEFAULT_GAME, Format
from core.errors import InputError
from core.text import clean, plural, quoted

Kind = Literal["average", "maximums", "finish"]

MAXIMUM = 180
EXAMPLES = {"average": "58.3, 51.2", "maximums": "1, 0", "finish": "120, 76"}

_WHOLE = "[0-9]{1,4}"
_NUMBERS = {"average": _WHOLE + "(?:[.,][0-9]+)?", "maximums": _WHOLE, "finish": _WHOLE}
_BETWEEN = r" ?(?:[,;:/]|and|vs?) ?|(?<=[0-9]) ?- ?(?=[0-9])| "
_NAMES = {"average": "average", "maximums": "number of 180s", "finish": "highest finish"}


class Figures(NamedTuple):
    """What one side reported of a match. None means that the figure was not given."""

    average: float | None = None
    maximums: int | None = None
    """How many 180s."""
    finish: int | None = None
    """The highest finish."""

    @classmethod
    def read(cls, average: str = "", maximums: str = "", finish: str = "") -> "Figures":
        """Read one side's figures. A blank or a dash is no figure, and nor is a finish of 0."""
        count, highest = _number("maximums", maximums), _number("finish", finish)
        return cls(
            _number("average", average) or None,
            None if count is None else int(count),
            int(highest) if highest else None,
        )


class Summary(NamedTuple):
    """What one person has reported in singles. A pair's figures are neither partner's own."""

    matches: int
    average: float | None
    """The mean of the matches' averages, each weighted by its legs."""
    legs: int
    """How many legs that average rests on."""
    maximums: int | None
    finish: int | None


def read_both(averages: str = "", maximums: str = "", finishes: str = "") -> tuple[Figures, ...]:
    """Read two sides' figures, each kind typed as a pair. Return () if none was given."""
    pairs = _pair("average", averages), _pair("maximums", maximums), _pair("finish", finishes)
    return given([Figures.read(*side) for side in zip(*pairs, strict=True)])


def given(sides: Sequence[Figures]) -> tuple[Figures, ...]:
    """Return each side's figures, or () if no side has any."""
    return tuple(sides) if any(side != Figures() for side in sides) else ()


def check(sides: Sequence[Figures], legs: Sequence[int], format_: Format) -> None:
    """Refuse figures that cannot come from a match of this format in which these legs were won."""
    if not given(sides):
        return
    if format_.game != DEFAULT_GAME:
        raise InputError("Averages, 180s and finishes are for x01 only.")
    if not any(legs):
        raise InputError("A walkover has no averages, 180s or finishes.")
    for side, (average, maximums, finish) in enumerate(sides):
        start, won, lost = format_.start_of(side), legs[side], sum(legs) - legs[side]
        if average and average > (best := _best_average(start, won, lost)):
            cause = f"An average of {average:g} is impossible here: the most is {best:.1f}."
            raise InputError(cause, EXAMPLES["average"])
        if maximums and maximums > (most := sum(legs) * (start // MAXIMUM)):
            played = f"{plural(sum(legs), 'leg')} of {start}"
            cause = f"One side can throw at most {most} 180s in {played}, not {maximums}."
            raise InputError(cause, EXAMPLES["maximums"])
        if finish and not won:
            cause = f"A side that won no leg has no finish, so {finish} cannot be theirs."
            raise InputError(cause, "120, 0" if side else "0, 120")
        if finish and (finish > start or not can_finish(finish, DARTS_PER_VISIT, format_.out)):
            raise InputError(f"A finish of {finish} is impossible.", EXAMPLES["finish"])


def written(sides: Sequence[Figures]) -> list[str]:
    """Write the averages, the 180s and the finishes as `read_both` reads them."""
    return [
        ", ".join("-" if n is None else f"{n:g}" for n in pair) if {*pair} != {None} else ""
        for pair in zip(*sides or [Figures()], strict=True)
    ]


def _best_average(start: int, won: int, lost: int) -> float:
    """Return the average of a side that wins its legs in the fewest darts, and else throws 180s."""
    visits = lost * (start // MAXIMUM)
    darts = won * ceil(DARTS_PER_VISIT * start / MAXIMUM) + visits * DARTS_PER_VISIT
    return DARTS_PER_VISIT * (won * start + visits * MAXIMUM) / darts if darts else MAXIMUM


def _number(kind: Kind, text: str) -> float | None:
    if (text := clean(text)) in ("", "-", "?"):
        return None
    if not re.fullmatch(_NUMBERS[kind], text):
        raise InputError(f"I cannot read {quoted(text)} as the {_NAMES[kind]}.")
    return float(text.replace(",", "."))


def _pair(kind: Kind, text: str) -> tuple[str, ...]:
    text, figure = clean(text, example=EXAMPLES[kind]), f"({_NUMBERS[kind]}|[-?]|)"
    pair = re.fullmatch(f"{figure}(?:{_BETWEEN}){figure}", " ".join(text.split()))
    # An average such as "58,3" is one figure with a decimal comma, and not two.
    if text and (not pair or re.fullmatch(_NUMBERS[kind], text)):
        cause = f"Give each side's {_NAMES[kind]}, in the order of the sides, or - if not known."
        raise InputError(cause, EXAMPLES[kind])
    return pair.groups() if pair else ("", "")
