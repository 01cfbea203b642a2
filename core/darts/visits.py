"""A visit as players enter it: a total, the darts, a bust, or what is left."""

import re
from dataclasses import dataclass, field
from functools import cache

from core.darts.board import BEDS, Bed, Rule, parse_bed, written
from core.errors import InputError
from core.text import clean, quoted, whole_number

EXAMPLE = "T20 5 1"

_BUST = re.compile(r"bust(ed)?")
_NO_SCORE = re.compile(r"no ?score|none|nil|zero")
_GAME_SHOT = re.compile(r"game ?shot|out|check ?out")
_LEFT = re.compile(r"(?:left|leaves)[ :=]*([0-9]+)|([0-9]+) *left")
_DART = re.compile(
    r"""(?:[sdt]|single|double|dbl|treble|triple|trip)\ *[0-9]+
    | (?:single|double|inner|outer)\ +(?:bull|tops?) | bull'?s\ ?eye
    | [^\s,;+/]+""",
    re.VERBOSE,
)
# Of two beds with one value, the later stands: a double, since only that matters to the rules.
_BY_VALUE = {bed.value: bed for bed in sorted(BEDS, key=lambda bed: bed.multiplier == 2)}


@dataclass(frozen=True, slots=True)
class Visit:
    """What was entered. The match decides what it counts for."""

    total: int
    beds: tuple[Bed, ...] = ()
    bust: bool = False
    darts: int | None = None
    """How many darts a finish took, where it was given as a total."""
    left: int | None = field(default=None, compare=False)
    """What was said to be left, which still holds if an earlier visit is corrected."""

    @classmethod
    def of(cls, beds: tuple[Bed, ...]) -> "Visit":
        return cls(sum(bed.value for bed in beds), beds)

    def __str__(self) -> str:
        return "bust" if self.bust else written(self.beds) or str(self.total)


def parse_visit(text: str, *, remaining: int | None = None) -> Visit:
    """Read `60`, `T20 5 1`, `bust` or, given the score that was `remaining`, `left 40`."""
    spoken = " ".join(clean(text, example=EXAMPLE).casefold().split()).rstrip(".!")
    if _BUST.fullmatch(spoken):
        return Visit(0, bust=True)
    if _NO_SCORE.fullmatch(spoken):
        return Visit(0)
    if _GAME_SHOT.fullmatch(spoken):
        return _leaving(0, remaining)
    if left := _LEFT.fullmatch(spoken):
        return _leaving(int(left[1] or left[2]), remaining)
    if spoken.isdecimal():
        return _total(int(spoken))
    if re.fullmatch(r"-[0-9]+|[0-9]+\.[0-9]+", spoken):
        raise InputError("A visit scores a whole number from 0 to 180.", "60")
    return Visit.of(parse_beds(spoken))


def parse_beds(text: str) -> tuple[Bed, ...]:
    """One to three darts."""
    words = _DART.findall(clean(text, example=EXAMPLE).casefold())
    beds = tuple(map(parse_dart, words))
    if not 1 <= len(beds) <= 3:
        raise InputError(f"A visit has one to three darts, and that is {len(beds)}.", EXAMPLE)
    return beds


def parse_dart(word: str) -> Bed:
    """A bed, or the value of one: up to 20 that is the single, and 57 can only be T19."""
    value = whole_number(clean(word, example="T20"))
    if value is None or value <= 20:
        return parse_bed(word)
    if value not in _BY_VALUE:
        raise InputError(f"One dart cannot score {quoted(word)}.", "T20")
    return _BY_VALUE[value]


@cache
def totals(darts: int, first: Rule = "straight", last: Rule = "straight") -> frozenset[int]:
    """What at most `darts` darts can score, where the first and the last must satisfy a rule."""
    if darts == 1:
        return frozenset(bed.value for bed in BEDS if bed.satisfies(first) and bed.satisfies(last))
    longer = {before + end for before in totals(darts - 1, first) for end in totals(1, last=last)}
    return totals(1, first, last) | longer


def _leaving(left: int, remaining: int | None) -> Visit:
    if remaining is None:
        raise InputError("That needs the score before the visit. Give the total instead.", "60")
    if left > remaining:
        raise InputError(f"Only {remaining} was left before this visit.", "60")
    return Visit(_total(remaining - left).total, left=left)


def _total(total: int) -> Visit:
    if total and total not in totals(3):
        shown = str(total) if total < 10**6 else "that much"
        raise InputError(f"Three darts cannot score {shown}.", "60")
    return Visit(total)
