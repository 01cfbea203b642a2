"""A visit as players enter it: a total, the darts, a bust, or what is left.

    visit = total | left | darts ["=" total] | [visit] "bust"
    darts = throw {[separator] throw}
    throw = dart | count times dart | dart times count | count plural
    dart  = the name of a bed | the value of one | a ring, where its number is known

A number word is its figure. Where a darts player could mean two things, both readings are kept,
and the scorer is asked only if they count differently.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from typing import TypeVar

from core.darts.board import BEDS, MISS, RINGS, Bed, bed_named, written
from core.darts.countdown import DARTS_PER_VISIT, totals
from core.errors import InputError
from core.number_words import NUMBER_WORDS
from core.text import AND_WORDS, clean, quoted

EXAMPLE = "T20 5 1"

_BUST = {"bust", "busted", "sprakk", "sprekk", "tjock"}
_GAME_SHOT = "game ?shot|out|check ?out|ut"
_LEFT_WORDS = "(?:left|leaves|leaving|remaining|to ?go|igjen|kvar)"
_LEFT = re.compile(f"([0-9]+)[ :=]*{_LEFT_WORDS}|{_LEFT_WORDS}[ :=]*([0-9]+)|{_GAME_SHOT}")
_POINTS = re.compile(" ?(?:points?|pts|poeng|poäng)$")
_HUNDRED = re.compile(r"(?:1[ -])?(?:ton|hundred)(?: and)?(?:[ -]?([0-9]{1,2}))?")
_TOTALS = {
    **dict.fromkeys(("noscore", "nohits"), 0),
    **dict.fromkeys(("bedandbreakfast", "bed&breakfast", "breakfast"), 26),
    "maximum": 180,
}
"""Each with its words run together."""

_FIGURES = {word: str(number) for word, number in NUMBER_WORDS.items()}
_FIGURES |= {f"{word}s": f"{figure}s" for word, figure in _FIGURES.items()}
_FIGURES |= {"sixes": "6s", "twenties": "20s", "fifties": "50s", "sixties": "60s"}
_FIGURES |= dict.fromkeys(("zero", "nothing", "none", "nil", "null", "noll"), "0")
_TENS = "|".join(word for word, number in NUMBER_WORDS.items() if number >= 20)
_UNITS = "|".join(word for word, number in NUMBER_WORDS.items() if number < 10)
_TENS_AND_UNITS = re.compile(rf"\b({_TENS})[ -]?({_UNITS})(?=s?\b)")
_RING = "|".join(name for names in RINGS.values() for name in names)
_NAMED_BED = rf"(?:{_RING})(?![a-z])|[0-9]+[dt]\b|bull|outer|top"
_PLURAL = re.compile(r"\b[2-9] ([0-9]+)s\b")

_REWRITES = (
    (r"\ban? ", ""),  # not sooner, since `twenty a five` is not 25
    (rf"\b({_RING})[ -](?=[0-9]|bull|top)", r"\1"),  # treble 20
    (r"\b(outer|inner|ytter|halv)[ -](?=bull)", r"\1"),
    (r"(?<=[0-9])x|x(?=[0-9])|[*×]", " * "),  # 3x20
    (r"([a-z][0-9]+)(?=[a-z]\w)", r"\1 "),  # T20T20
    (rf"->|[,;+/|>→]|(?<=\w)-(?=\w)|(?<!\S)(?:{'|'.join(AND_WORDS)})(?!\S)", " , "),
)
"""These leave each dart as one word, "times" as a star, and each separator as a comma."""

Darts = tuple[Bed, ...]
Ways = list[Darts]
"""What some words may mean, the likeliest first."""
_In = TypeVar("_In")
_Out = TypeVar("_Out")


@dataclass(frozen=True, slots=True)
class Visit:
    """What was entered. The match decides what it counts for."""

    total: int
    beds: Darts = ()
    bust: bool = False
    darts: int | None = None
    """How many darts a winning visit took, where its beds do not tell."""
    left: int | None = field(default=None, compare=False)
    """The score that was said to be left. It still holds if an earlier visit is corrected."""
    readings: tuple[Visit, ...] = field(default=(), compare=False, repr=False)
    """Where the text allows several (24 is D12 or T8), all of them, with this one first."""

    @classmethod
    def of(cls, beds: Darts) -> Visit:
        return cls(sum(bed.value for bed in beds), beds)

    @classmethod
    def any_of(cls, visits: Iterable[Visit]) -> Visit:
        """Return the first visit, with the readings of them all."""
        readings = tuple(dict.fromkeys(r for visit in visits for r in visit.readings or (visit,)))
        return replace(readings[0], readings=readings) if len(readings) > 1 else readings[0]

    def after(self, thrown: Darts) -> Visit:
        """Return these darts as the rest of a visit that began with `thrown`."""
        return _visit_of([thrown + reading.beds for reading in self.readings or (self,)])

    def choices(self, judge: Callable[[Visit], object]) -> tuple[Visit, ...]:
        """Return one reading for each different outcome that `judge` gives.

        Readings that `judge` refuses are left out. If it refuses all, its first error is raised.
        """
        by_outcome: dict[object, Visit] = {}
        for outcome, visit in _accepted(lambda each: (judge(each), each), self.readings or (self,)):
            by_outcome.setdefault(outcome, visit)
        return tuple(by_outcome.values())

    def __str__(self) -> str:
        return "bust" if self.bust else written(self.beds) or str(self.total)


def parse_visit(text: str, *, remaining: int | None = None) -> Visit:
    """Read `60`, `T20 5 1`, `bust` or, given the score that was `remaining`, `left 40`."""
    visit = read_visit(text, remaining)
    if other := next((each for each in visit.readings if each.total != visit.total), None):
        raise InputError(f"That could be {visit} or {other}.", str(visit))
    return visit


def read_visit(text: str, remaining: int | None) -> Visit:
    """Read as `parse_visit` does, but keep readings whose totals differ."""
    example = _example(remaining)
    try:
        text = _normalised(text)
        before, _, last = text.rpartition(" ")
        if last.strip("()") not in _BUST:
            return _score(text, remaining)
        if (thrown := before.rstrip(" ,-=")) not in ("", "a"):
            _score(thrown, remaining)  # what was thrown is not kept, but must make sense
        return Visit(0, bust=True)
    except InputError as error:
        raise InputError(error.cause, error.example or example) from None


def parse_darts(text: str, *, example: str = EXAMPLE, likely: Sequence[Bed] = ()) -> Visit:
    """Read one to three darts, so that a lone `60` is T20.

    `likely` are the beds being thrown at. If D8 is one, `16` and `two 8s` may also mean it.
    """
    try:
        return Visit.of((MISS,)) if total_in(text) == 0 else _darts(_normalised(text), likely)
    except InputError as error:
        raise InputError(error.cause, error.example or example) from None


def total_in(text: str) -> int | None:
    """Return the total, possible or not, if `text` is one: `60 points`, `ton 40`, `no score`."""
    text = _POINTS.sub("", _in_figures(_normalised(text)))
    if re.fullmatch("an? (1?[1-9]|[12]0)", text):
        return None  # "a 3" is one dart
    text = re.sub("^an? ", "", text)
    if hundred := _HUNDRED.fullmatch(text):
        return 100 + int(hundred[1] or 0)
    return int(text) if text.isdecimal() else _TOTALS.get(re.sub("[ -]", "", text))


def _normalised(text: str) -> str:
    text = " ".join(clean(text).casefold().replace("∅", "ø").split())
    return re.sub("bulls[ -]eye", "bullseye", text.replace("'s", "s")).rstrip(".! ")


def _in_figures(text: str) -> str:
    text = _TENS_AND_UNITS.sub(lambda two: str(NUMBER_WORDS[two[1]] + NUMBER_WORDS[two[2]]), text)
    return re.sub("[a-z]+", lambda word: _FIGURES.get(word[0], word[0]), text)


def _accepted(read: Callable[[_In], _Out], candidates: Iterable[_In]) -> list[_Out]:
    """Return what `read` makes of each candidate. If it refuses all, raise its first error."""
    results, refusals = [], []
    for candidate in candidates:
        try:
            results.append(read(candidate))
        except InputError as refusal:
            refusals.append(refusal)
    if not results:
        raise refusals[0]
    return results


def _example(remaining: int | None) -> str:
    """Return an example of a visit that does not bust."""
    if remaining is None or remaining > 67:
        return EXAMPLE
    return "5 1 miss" if remaining > 7 else "0"


# Whole visits


def _score(text: str, remaining: int | None) -> Visit:
    if (total := total_in(text)) is not None:
        return _total(total)
    text = text.removeprefix("a ")
    if said := _LEFT.fullmatch(_in_figures(text)):
        left = int(said[1] or said[2] or 0)
        if remaining is None:
            raise InputError("That needs the score before the visit. Give the total instead.", "60")
        if left > remaining:
            raise InputError(f"Only {remaining} was left before this visit.")
        return replace(_total(remaining - left), left=left)
    if re.fullmatch(r"-[0-9]+|[0-9]+\.[0-9]+", text):
        raise InputError("A visit scores a whole number from 0 to 180.")
    # "One forty" is 140, but "one twenty" may also be two darts.
    above = total_in(text.removeprefix("one").lstrip(" -")) if text.startswith("one") else None
    if not above or not 10 <= above < 100:
        return _darts(text)
    return _total(100 + above) if above >= 30 else Visit.any_of([_total(100 + above), _darts(text)])


def _total(total: int) -> Visit:
    if total and total not in totals(DARTS_PER_VISIT):
        shown = str(total) if total < 10**6 else "that much"
        raise InputError(f"Three darts cannot score {shown}.")
    return Visit(total)


# Darts


def _darts(text: str, likely: Sequence[Bed] = ()) -> Visit:
    thrown, equals, stated = text.partition("=")
    try:
        visit = _Reader(likely, counted_in=likely).read(thrown)
    except InputError:
        # `3 20s` is three singles, but `5 20s` needs doubles or trebles to fit in a visit.
        visit = _Reader(likely, counted_in=BEDS).read(thrown)
    if not equals:
        return visit
    if (total := total_in(stated)) is None:
        raise InputError("After = comes the total of the darts.", "20 + 20 + 5 = 45")
    if adding_up := [each for each in visit.readings or (visit,) if each.total == total]:
        return Visit.any_of(adding_up)
    raise InputError(f"Those darts make {visit.total}, not {quoted(stated)}.")


def _spellings(text: str) -> list[str]:
    """Return the ways to write darts in figures, the plainest first."""
    text = re.sub(r"\b(two|three) tops", r"\1 d20s", text)  # but `2 tops` is how 42 is finished
    counted = re.sub(rf"\b(one|two|three) (?={_NAMED_BED})", r"\1 * ", text)  # "two treble twenty"
    if _PLURAL.search(_in_figures(text)):
        counted = re.sub(r"\bone (?=\w)", "1 * ", counted)  # "two twenties, one five"
    parted = text.replace("twenty ", "20 ")  # "twenty five" may be two darts
    spellings = [_in_figures(each) for each in (text, parted, counted)]
    # In `2 20s 5t` or `5s 2 20s`, the s may be a ring, as it is in the other dart.
    if re.search(r"\b[0-9]+[dt]\b|(?<!\b[2-9] )\b[0-9]+s\b", text):
        spellings.append(re.sub(r"\b([0-9]+)s\b", r"s\1", text))
    return list(dict.fromkeys(spellings))


@dataclass(frozen=True, slots=True)
class _Reader:
    likely: Sequence[Bed]
    """The beds that are being thrown at."""
    counted_in: Sequence[Bed]
    """The doubles and trebles that may make up a count, as in `5 20s`."""

    def read(self, text: str) -> Visit:
        return Visit.any_of(_accepted(self._visit, _spellings(text)))

    def _visit(self, text: str) -> Visit:
        throws = self._throws(text)
        shortest = sum((min(ways, key=len) for ways in throws), ())
        if len(shortest) > DARTS_PER_VISIT:
            return _visit_of([shortest])  # which refuses it, before the ways multiply
        return _visit_of([sum(darts, ()) for darts in product(*throws)])

    def _throws(self, text: str) -> list[Ways]:
        in_play = self.likely or [bed for bed in BEDS if str(bed.number) in _PLURAL.findall(text)]
        for pattern, replacement in _REWRITES:
            text = re.sub(pattern, replacement, text)
        words, previous, throws = text.split(), ",", []
        ways: Ways
        while words:
            match words:
                case [",", *_]:
                    ways, used = [()], 1
                case ["-", following, *_] if not {previous, following} & {",", "-"}:
                    ways, used = [(MISS,), ()], 1  # a dash between darts may only part them
                case [left, "*" | "x" as sign, right, *_] if ways := self._times(left, sign, right):
                    used = 3
                case [count, name, *_] if ways := self._plural(count, name, in_play):
                    used = 2
                case [name, *_]:
                    # `20 treble` may be one dart or two, so there a ring needs its number.
                    ways, used = self._dart(name, () if previous.isdecimal() else in_play), 1
            if not ways:
                raise _unreadable(words[0])
            throws.append(ways)
            previous, words = words[used - 1], words[used:]
        return throws

    def _dart(self, name: str, in_play: Sequence[Bed] = ()) -> Ways:
        """Read a value, the name of a bed, or a ring of a number that is `in_play`."""
        if not name.isdecimal():
            named = bed_named(name)
            return [(named,)] if named else [(b,) for b in in_play if name in RINGS[b.multiplier]]
        if (value := int(name)) > 20:
            return [(bed,) for bed in BEDS if bed.value == value]  # a double before a treble
        return [(Bed(value, 1),), *((bed,) for bed in self.likely if bed.value == value)]

    def _plural(self, count: str, name: str, in_play: Sequence[Bed]) -> Ways:
        """Read `3 20s`, `2 T20s` or `2 misses`."""
        stem = re.fullmatch("(.+?)(?<!top)(?:(?<=ss)es|s)", name)
        if not (stem and re.fullmatch("[2-9]", count)):
            return []
        beds = [bed for bed in BEDS if str(bed.number) == stem[1]]
        beds = [bed for bed in beds if bed.multiplier == 1 or bed in self.counted_in]
        mixes = (darts for length in (3, 2, 1) for darts in product(beds, repeat=length))
        ways = [darts for darts in mixes if sum(bed.multiplier for bed in darts) == int(count)]
        return [*(way * int(count) for way in self._dart(stem[1], in_play)), *ways]

    def _times(self, left: str, sign: str, right: str) -> Ways:
        """Read `3x20` as a treble, `T20x3` as three darts, and `16x2` as two darts or D16."""
        first, second, counts = self._dart(left), self._dart(right), ("1", "2", "3")
        aimed_at = {str(bed.number) for bed in self.likely}
        if {left, right} & {"x", "-"}:
            return []  # whoever writes one miss as a sign means `2 x x` as two of them
        if left in counts and right != "0":
            ways = _multiple(right, left) or [way * int(left) for way in second]
            if left in aimed_at and right in counts and right not in aimed_at:
                ways.append(first[0] * int(right))  # at the 3, `3x2` may be two of them
        elif right in counts and (sign, right) != ("x", "1"):
            ways = [way * int(right) for way in first] + _multiple(left, right)
        else:
            return []
        # Between spaces, x may also be a miss: in `20 x 3`, or at the 2 in `2 x 3`.
        if sign == "x" and left.isdecimal() and (left not in ("2", "3") or left in aimed_at):
            ways += [(*one, MISS, *other) for one, other in product(first, second)]
        return ways


def _multiple(number: str, count: str) -> Ways:
    """Return the single, double or treble of a number, if the board has it."""
    return [(bed,) for bed in BEDS if (str(bed.number), str(bed.multiplier)) == (number, count)]


def _visit_of(readings: Ways) -> Visit:
    fitting = [darts for darts in readings if 1 <= len(darts) <= DARTS_PER_VISIT]
    if not fitting:
        raise InputError(f"A visit has one to three darts, and that is {min(map(len, readings))}.")
    return Visit.any_of(map(Visit.of, fitting))


def _unreadable(word: str) -> InputError:
    if word == "*":
        return InputError("Times goes between a dart and a count of 2 or 3.", "3x5")
    if word.isdecimal():
        return InputError(f"One dart cannot score {quoted(word)}.")
    return InputError(f"{quoted(word)} is not a bed on the board.")
