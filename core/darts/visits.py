"""A visit as players enter it: a total, the darts, a bust, or what is left.

    visit = total | left | darts ["=" total] | [visit] "bust"
    darts = throw {[separator] throw}
    throw = dart | count times dart | dart times count | count plural
    dart  = the name of a bed | the value of one

A lone `x` is a miss or "times", and a lone `-` is a miss or a separator. Each is tried both ways.
`20s` is a plural after a count, as in `3 20s`, and otherwise the single, like `20d` and `20t`.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import product
from typing import NamedTuple

from core.darts.board import BEDS, MISS, Bed, bed_named, written
from core.darts.countdown import DARTS_PER_VISIT, totals
from core.errors import InputError
from core.text import AND_WORDS, NUMBER_WORDS, clean, quoted, whole_number

EXAMPLE = "T20 5 1"

_BUST = {"bust", "busted", "sprakk", "sprekk", "tjock"}
_GAME_SHOT = {"gameshot", "out", "checkout", "ut"}
_LEFT = {"left", "leaves", "leaving", "remaining", "togo", "igjen", "kvar"}
_POINTS = {"points", "point", "pts", "poeng", "poäng"}
_TEN_WORDS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_BELOW_100 = NUMBER_WORDS | {
    word + unit: 10 * tens + units
    for tens, word in enumerate(_TEN_WORDS, 2)
    for unit, units in [("", 0), *NUMBER_WORDS.items()]
    if units < 10
}
_HUNDRED = re.compile(r"(?:a|one)?(?:ton|hundred)(?:and)?(.*)")
_TOTALS = {
    **_BELOW_100,
    **dict.fromkeys(("noscore", "nohits", "none", "nil", "zero", "null", "noll"), 0),
    **dict.fromkeys(("maximum", "oneeighty"), 180),
}
"""Each with its words run together."""

_COUNTS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "2": 2, "3": 3}
_PAIR = re.compile(r"\b(?:two|2) \S+s\b")
_RING_AFTER = re.compile(r"\b[0-9]+[sdt]\b")

_SEPARATORS = {",", ";", "+", "/", "|", ">", "->", "→", *AND_WORDS}
_TIMES = {"x", "*", "\N{MULTIPLICATION SIGN}"}

# An x beside a digit is a token of its own, as in "2xbull" and "bullx2".
_TOKEN = re.compile(r"[0-9]+ | (?<=[0-9])x | (?:(?!x[0-9])[^\W\d_])+ | -> | \S", re.VERBOSE)
_LONGEST_NAME = 4  # tokens, in "treble 20's"

Darts = tuple[Bed, ...]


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

    def after(self, thrown: Darts) -> Visit:
        """Return these darts as the rest of a visit that began with `thrown`."""
        return _visit_of(thrown + reading.beds for reading in self.readings or (self,))

    def choices(self, judge: Callable[[Visit], object]) -> tuple[Visit, ...]:
        """Return one reading for each different outcome that `judge` gives.

        Readings that `judge` refuses are left out. If it refuses all, its first error is raised.
        """
        outcomes: list[object] = []
        choices, refusals = [], []
        for reading in self.readings or (self,):
            try:
                outcome = judge(reading)
            except InputError as refusal:
                refusals.append(refusal)
                continue
            if outcome not in outcomes:
                outcomes.append(outcome)
                choices.append(reading)
        if not choices:
            raise refusals[0]
        return tuple(choices)

    def __str__(self) -> str:
        return "bust" if self.bust else written(self.beds) or str(self.total)


def parse_visit(text: str, *, remaining: int | None = None) -> Visit:
    """Read `60`, `T20 5 1`, `bust` or, given the score that was `remaining`, `left 40`."""
    example = _example(remaining)
    try:
        return _visit(_normalised(text, example), remaining)
    except InputError as error:
        raise InputError(error.cause, error.example or example) from None


def parse_darts(text: str, *, example: str = EXAMPLE, likely: Sequence[Bed] = ()) -> Visit:
    """Read one to three darts, so that a lone `60` is T20.

    A value up to 20 is the single, or else any `likely` bed that is worth as much.
    """
    text = _normalised(text, example)
    if total_in(text) == 0:
        return Visit.of((MISS,))
    try:
        return _darts(text, likely)
    except InputError as error:
        raise InputError(error.cause, error.example or example) from None


def total_in(text: str) -> int | None:
    """Return the total, possible or not, if `text` gives a total and nothing else."""
    return _total_named(_TOKEN.findall(_normalised(text, "0")))


def _normalised(text: str, example: str) -> str:
    text = " ".join(clean(text, example=example).casefold().replace("∅", "ø").split())
    # As two words, "bulls eye" would begin with a plural.
    return re.sub(r"bull'?s[ -]eye", "bullseye", text).rstrip(".! ")


def _example(remaining: int | None) -> str:
    """Return an example of a visit that does not bust."""
    if remaining is None or remaining > 67:
        return EXAMPLE
    return "5 1 miss" if remaining > 7 else "0"


# Whole visits


def _visit(text: str, remaining: int | None) -> Visit:
    before, _, last = text.rpartition(" ")
    if last.strip("()") in _BUST:
        if thrown := before.rstrip(" ,-="):
            _score(thrown, remaining)  # what was thrown is not kept, but must make sense
        return Visit(0, bust=True)
    return _score(text, remaining)


def _score(text: str, remaining: int | None) -> Visit:
    words = _TOKEN.findall(text)
    if (total := _total_named(words)) is not None:
        return _total(total)
    if (left := _left_named(words)) is not None:
        if remaining is None:
            raise InputError("That needs the score before the visit. Give the total instead.", "60")
        if left > remaining:
            raise InputError(f"Only {remaining} was left before this visit.")
        return replace(_total(remaining - left), left=left)
    if re.fullmatch(r"-[0-9]+|[0-9]+\.[0-9]+", text):
        raise InputError("A visit scores a whole number from 0 to 180.")
    return _darts(text)


def _total_named(words: Sequence[str]) -> int | None:
    """Read `60`, `60 points`, `forty five`, `ton 40` or `no score`."""
    match words:
        case [digits] if digits.isdecimal():
            return int(digits)
        case [*total, unit] if unit in _POINTS and _POINTS.isdisjoint(total):
            return _total_named(total)
        case ["-", *_] | [*_, "-"]:
            return None
    joined = "".join(word for word in words if word != "-")
    if (hundred := _HUNDRED.fullmatch(joined)) and sum(map(str.isdecimal, words)) < 2:
        above = whole_number(hundred[1]) or _BELOW_100.get(hundred[1]) if hundred[1] else 0
        return 100 + above if above is not None and above < 100 else None
    return _TOTALS.get(joined)


def _left_named(words: Sequence[str]) -> int | None:
    """Read `left 40`, `40 left` or `game shot`."""
    match [word for word in words if word not in (":", "=")]:
        case [digits, *rest] if digits.isdecimal() and "".join(rest) in _LEFT:
            return int(digits)
        case [first, digits] if first in _LEFT and digits.isdecimal():
            return int(digits)
    return 0 if "".join(words) in _GAME_SHOT else None


def _total(total: int) -> Visit:
    if total and total not in totals(DARTS_PER_VISIT):
        shown = str(total) if total < 10**6 else "that much"
        raise InputError(f"Three darts cannot score {shown}.")
    return Visit(total)


# Darts


class _Throw(NamedTuple):
    """A dart, or a dart times a count."""

    ways: tuple[Darts, ...]
    number: int | None = None
    """The number, if it was typed with no ring."""
    likely: bool = False
    """Whether that number is the one that the player is throwing at."""


_MISSED = _Throw(((MISS,),))

_Item = _Throw | str
"""A throw, or one of the marks below."""

_COMMA, _STAR, _LONE_X, _LONE_DASH = ",", "*", "x", "-"


def _darts(text: str, likely: Sequence[Bed] = ()) -> Visit:
    thrown, equals, stated = text.partition("=")
    items = _items(thrown, likely)
    if (throws := sum(isinstance(item, _Throw) for item in items)) > 2 * DARTS_PER_VISIT:
        raise _wrong_count(throws)  # early, as the number of readings grows fast
    as_misses = _readings(items, x_is_times=False)
    as_times = _readings(items, x_is_times=True)
    readings = as_misses + as_times
    if len(_RING_AFTER.findall(thrown)) > 1:  # in `2 20s 5t`, the s may be a ring as the t is
        with suppress(InputError):
            readings += _readings(_items(thrown, likely, with_counts=False), x_is_times=False)
    if equals:
        total = total_in(stated)
        if total is None:
            raise InputError("After = comes the total of the darts.", "20 + 20 + 5 = 45")
        adding_up = [darts for darts in readings if Visit.of(darts).total == total]
        if not adding_up:
            made = _visit_of(readings).total
            raise InputError(f"Those darts make {made}, not {quoted(stated)}.")
        return _visit_of(adding_up)
    if as_misses != as_times and _fitting(as_misses) and _fitting(as_times):
        times, miss = (written(_fitting(way)[0]) for way in (as_times, as_misses))
        raise InputError(f"That x could mean times ({times}) or a miss ({miss}).", times)
    return _visit_of(readings)


def _items(text: str, likely: Sequence[Bed], *, with_counts: bool = True) -> list[_Item]:
    """Split `text` into darts and the marks between them."""
    tokens = list(_TOKEN.finditer(text))
    items: list[_Item] = []
    position = 0  # where the last item ended
    for index, token in enumerate(tokens):
        if token.start() < position:
            continue
        if mark := _mark(text, token):
            items.append(mark)
            position = token.end()
            continue
        may_count = with_counts and items[-1:] != [_STAR] and text.startswith(" ", token.end())
        found = _counted(text, tokens[index:], likely) if may_count else None
        found = found or _longest(text, tokens[index:], partial(_named, likely=likely))
        if not found:
            raise _not_a_bed(text, token.start())
        throw, position = found
        items.append(throw)
    return items


def _counted(
    text: str, tokens: Sequence[re.Match[str]], likely: Sequence[Bed]
) -> tuple[_Throw, int] | None:
    """Read a count and its dart: `3 20s`, `two T20`, `a 5`, or the last of `two 20s, one 5`."""
    word, *rest = tokens
    count = _COUNTS.get(word[0], 0)
    plural = _longest(text, rest, partial(_plural, likely=likely)) if count > 1 else None
    # `2 T20` is a 2 and a treble, so only a count in words takes a singular.
    singular = count and word[0].isalpha() and _longest(text, rest, partial(_named, likely=likely))
    if not (found := plural or singular):
        return None
    throw, end = found
    # `one 40` may be 140, and `two 20` a 2 and a 20.
    is_unclear = not plural and throw.number is not None and word[0] in NUMBER_WORDS
    if is_unclear and not (count == 1 and _PAIR.search(text)):
        return None
    return found if count == 1 else (_Throw(tuple(way * count for way in throw.ways)), end)


def _longest(
    text: str, tokens: Sequence[re.Match[str]], read: Callable[[str], _Throw | None]
) -> tuple[_Throw, int] | None:
    """Return the longest name that `tokens` begin with, as "outer bull", and where it ends."""
    for last in reversed(tokens[:_LONGEST_NAME]):
        name, end = text[tokens[0].start() : last.end()], last.end()
        if not _runs_on(name, text[end : end + 1]) and (throw := read(name)):
            return throw, end
    return None


def _named(name: str, likely: Sequence[Bed]) -> _Throw | None:
    if name.isdecimal():
        return _valued(name, likely)
    return _Throw(((bed,),)) if (bed := bed_named(name)) else None


def _plural(name: str, likely: Sequence[Bed]) -> _Throw | None:
    """Read `20s`, `T20's`, `bulls`, `misses` or `twenties` as one such dart."""
    if name.endswith("tops"):  # one dart, so `2 tops` is a 2 and then D20
        return None
    for ending, singular in (("s", ""), ("'s", ""), ("es", ""), ("ies", "y")):
        stem = name.removesuffix(ending) + singular
        if name.endswith(ending) and (throw := _named(str(NUMBER_WORDS.get(stem, stem)), likely)):
            return throw
    return None


def _runs_on(name: str, following: str) -> bool:
    """Return whether `name` is only the start of a word. `T20T20` is two names all the same."""
    if following in _TIMES or not following.isalnum():
        return False
    return not (name[0].isalpha() and name[-1].isdecimal() and following.isalpha())


def _mark(text: str, token: re.Match[str]) -> str | None:
    if token[0] in _SEPARATORS:
        return _COMMA
    before, after = text[: token.start()][-1:], text[token.end() :][:1]
    if token[0] in _TIMES:
        return _LONE_X if token[0] == "x" and not (before + after).strip(" ,;+/|>-") else _STAR
    if token[0] == "-":
        if before.isalnum() and after.isalnum():
            return _COMMA
        if not (before.isalnum() or after.isalnum()):
            return _LONE_DASH
        raise _not_a_bed(text, token.start())
    return None


def _valued(digits: str, likely: Sequence[Bed]) -> _Throw:
    value = int(digits)
    if value <= 20:
        beds = [Bed(value, 1), *(bed for bed in likely if bed.value == value)]
    else:
        beds = [bed for bed in BEDS if bed.value == value]  # a double before a treble
    if not beds:
        raise InputError(f"One dart cannot score {quoted(digits)}.")
    return _Throw(tuple((bed,) for bed in beds), value, any(b.number == value for b in likely))


def _readings(items: Sequence[_Item], *, x_is_times: bool) -> list[Darts]:
    """Return the ways to read `items`, of any length: with dashes as misses, then as separators."""
    items = _multiplied(items, x_is_times=x_is_times)
    readings: list[Darts] = []
    for way in (items, _without_separating_dashes(items)):
        throws = [item if isinstance(item, _Throw) else _MISSED for item in way if item != _COMMA]
        readings += (sum(darts, ()) for darts in product(*(throw.ways for throw in throws)))
    return readings


def _multiplied(items: Sequence[_Item], *, x_is_times: bool) -> list[_Item]:
    """Join each dart, "times" and count into one throw."""
    done: list[_Item] = []
    rest = list(items)
    while rest:
        left, mark, right = [*rest[:3], _COMMA, _COMMA][:3]
        is_times = mark == _STAR or (mark == _LONE_X and x_is_times)
        if is_times and (throw := _times(left, right, sure=mark == _STAR)):
            done.append(throw)
            del rest[:3]
        else:
            done.append(rest.pop(0))
    if _STAR in done:
        raise InputError("Times goes between a dart and a count of 2 or 3.", "3x5")
    return done


def _without_separating_dashes(items: Sequence[_Item]) -> list[_Item]:
    """Drop the dashes that may be separators: those with a dart on each side."""
    padded = [_COMMA, *items, _COMMA]
    return [
        item
        for before, item, after in zip(padded, items, padded[2:], strict=False)
        if item != _LONE_DASH or {before, after} & {_COMMA, _LONE_DASH}
    ]


def _times(left: _Item, right: _Item, *, sure: bool) -> _Throw | None:
    """Read `3x20` as a treble, `T20x3` as three darts, and `16x2` as two darts or the double."""
    if isinstance(left, str) or isinstance(right, str):
        return None
    if left.number in (1, 2, 3) and right.number != 0:
        bed = Bed(right.number or 0, left.number)
        ways = ((bed,),) if bed in BEDS else tuple(way * left.number for way in right.ways)
        if left.likely and right.number in (1, 2, 3) and not right.likely:
            ways += (left.ways[0] * right.number,)  # at the 3, `3x2` may be two of them
        return _Throw(ways)
    if right.number in (2, 3) or (right.number == 1 and sure):  # `20 x 1` has a miss
        bed = Bed(left.number or 0, right.number)
        repeated = tuple(way * right.number for way in left.ways)
        return _Throw((*repeated, (bed,)) if bed in BEDS else repeated)
    return None


def _fitting(readings: Iterable[Darts]) -> list[Darts]:
    return [darts for darts in dict.fromkeys(readings) if 1 <= len(darts) <= DARTS_PER_VISIT]


def _visit_of(readings: Iterable[Darts]) -> Visit:
    readings = list(readings)
    visits = tuple(map(Visit.of, _fitting(readings)))
    if not visits:
        raise _wrong_count(min(map(len, readings)))
    return replace(visits[0], readings=visits) if len(visits) > 1 else visits[0]


def _wrong_count(darts: int) -> InputError:
    return InputError(f"A visit has one to three darts, and that is {darts}.")


def _not_a_bed(text: str, position: int) -> InputError:
    words = re.finditer(r"[^\s,;+/]+", text)
    word = next(word[0] for word in words if word.end() > position)
    return InputError(f"{quoted(word)} is not a bed on the board.")
