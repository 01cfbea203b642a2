"""A visit as players enter it: a total, the darts, a bust, or what is left.

    visit = total | left | darts ["=" total] | [visit] "bust"
    darts = throw {[separator] throw}
    throw = dart | count times dart | dart times count | count plural
    dart  = the name of a bed | the value of one | a ring, where its number is known

A number word is its figure. A lone `x` is a miss or "times", and a lone `-` is a miss or a
separator. Every reading is kept, and the scorer is asked only if they count differently.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice, product
from typing import NamedTuple, TypeVar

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
    **dict.fromkeys(("noscore", "nohits", "none", "nil", "zero", "null", "noll"), 0),
    **dict.fromkeys(("bedandbreakfast", "bed&breakfast", "breakfast"), 26),
    **dict.fromkeys(("maximum", "oneeighty"), 180),
}
"""Each with its words run together."""

_FIGURES = {word: str(number) for word, number in NUMBER_WORDS.items()}
_FIGURES |= {f"{word}s": f"{figure}s" for word, figure in _FIGURES.items()}
_FIGURES |= {"sixes": "6s", "twenties": "20s", "fifties": "50s", "sixties": "60s"}
_NUMBER_WORD = re.compile(rf"(?:\b|(?<=ty))({'|'.join(_FIGURES)})(?:\b|(?<=ty))([ -]?)")
_COUNTED = re.compile(r"\b[2-9] ([0-9]+)'?s\b")
_RING_AFTER = re.compile(r"\b([0-9]+)([sdt])\b")
_MOST_SPELLINGS = 32

_SEPARATORS = {",", ";", "+", "/", "|", ">", "->", "→", *AND_WORDS}
_TIMES = {"x", "*", "\N{MULTIPLICATION SIGN}"}

# An x beside a digit is a token of its own, as in "2xbull" and "bullx2".
_TOKEN = re.compile(r"[0-9]+ | (?<=[0-9])x | (?:(?!x[0-9])[^\W\d_])+ | -> | \S", re.VERBOSE)
_LONGEST_NAME = 4  # tokens, in "treble 20's"

Darts = tuple[Bed, ...]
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
        if thrown := before.rstrip(" ,-="):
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
    """Return the total, possible or not, if `text` gives a total and nothing else."""
    return _total_named(_spellings(_normalised(text))[0])


def _normalised(text: str) -> str:
    text = re.sub(r"\ban? ", "", " ".join(clean(text).casefold().replace("∅", "ø").split()))
    # As two words, "bulls eye" would begin with a plural.
    return re.sub(r"bull'?s[ -]eye", "bullseye", text).rstrip(".! ")


def _spellings(text: str) -> list[str]:
    """Return the ways to write `text` with figures for its number words, the plainest first."""
    has_count = _COUNTED.search(_NUMBER_WORD.sub(lambda word: _FIGURES[word[1]] + word[2], text))
    first, *parts = _NUMBER_WORD.split(text)
    pieces = [[first]]
    for n in range(0, len(parts), 3):
        word, gap, rest = parts[n : n + 3]
        figure, following = _FIGURES[word], rest or _FIGURES.get("".join(parts[n + 3 : n + 4]), "")
        ways = [figure + gap]
        if word.endswith("ty") and not rest and re.fullmatch("[1-9]s?", following):
            ways.insert(0, figure[0])  # "twenty five" is 25, or 20 and 5
        if word == "one" and gap and re.match("[1-9][0-9]", following):
            ways.append(figure)  # "one forty" may be 140
        if figure in ("1", "2", "3") and gap and (has_count or re.match("(?!miss).", rest)):
            ways.append(f"{figure}*")  # a count in "two tops", but not in "one two miss"
        pieces.append([way + rest for way in ways])
    return ["".join(way) for way in islice(product(*pieces), _MOST_SPELLINGS)]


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
    plain, *others = _spellings(text)
    if (total := _total_named(plain)) is not None:
        return _total(total)
    if said := _LEFT.fullmatch(plain):
        left = int(said[1] or said[2] or 0)
        if remaining is None:
            raise InputError("That needs the score before the visit. Give the total instead.", "60")
        if left > remaining:
            raise InputError(f"Only {remaining} was left before this visit.")
        return replace(_total(remaining - left), left=left)
    if re.fullmatch(r"-[0-9]+|[0-9]+\.[0-9]+", text):
        raise InputError("A visit scores a whole number from 0 to 180.")
    readers = [partial(_total, total) for other in others if (total := _total_named(other))]
    return Visit.any_of(_accepted(lambda read: read(), [*readers, partial(_darts, text)]))


def _total_named(text: str) -> int | None:
    """Read `60`, `60 points`, `ton 40` or `no score`."""
    text = _POINTS.sub("", text)
    if hundred := _HUNDRED.fullmatch(text):
        return 100 + int(hundred[1] or 0)
    return int(text) if text.isdecimal() else _TOTALS.get(re.sub("[ -]", "", text))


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
    spellings = _spellings(thrown.strip())
    if len(_RING_AFTER.findall(thrown)) > 1:  # in `2 20s 5t`, the s may be a ring as the t is
        spellings.append(_RING_AFTER.sub(r"\2\1", spellings[0]))
    # `3 20s` is three singles, but `5 20s` needs doubles or trebles to fit in a visit.
    for rings in (likely, BEDS):
        found = _accepted(partial(_readings, likely=likely, rings=rings), spellings)
        if _fitting(readings := [darts for ways in found for darts in ways]):
            break
    visit = _visit_of(readings)
    if not equals:
        return visit
    if (total := total_in(stated)) is None:
        raise InputError("After = comes the total of the darts.", "20 + 20 + 5 = 45")
    if adding_up := [each for each in visit.readings or (visit,) if each.total == total]:
        return Visit.any_of(adding_up)
    raise InputError(f"Those darts make {visit.total}, not {quoted(stated)}.")


def _readings(text: str, likely: Sequence[Bed], rings: Sequence[Bed]) -> list[Darts]:
    """Return the ways to read `text`, of any length, with each lone x and dash tried both ways."""
    items, readings = _items(text, likely, rings), list[Darts]()
    for joined in (_multiplied(items, x_is_times=x_is_times) for x_is_times in (False, True)):
        for way in (joined, _without_separating_dashes(joined)):
            throws = [i if isinstance(i, _Throw) else _MISSED for i in way if i != _COMMA]
            if len(throws) > DARTS_PER_VISIT:  # no way can fit, and there may be very many
                throws = [_Throw(throw.ways[-1:]) for throw in throws]
            ways = product(*(throw.ways for throw in throws))
            readings += (sum(darts, ()) for darts in ways)
    return readings


def _items(text: str, likely: Sequence[Bed], rings: Sequence[Bed]) -> list[_Item]:
    """Split `text` into darts and the marks between them."""
    tokens, counted = list(_TOKEN.finditer(text)), _COUNTED.findall(text)
    in_play = likely or [bed for bed in BEDS if str(bed.number) in counted]
    items: list[_Item] = []
    position = 0  # where the last item ended
    for index, token in enumerate(tokens):
        if token.start() < position:
            continue
        if mark := _mark(text, token):
            items.append(mark)
            position = token.end()
            continue
        found = None
        if items[-1:] != [_STAR] and re.match("[2-9] ", text[token.start() :]):
            plural = partial(_plural, count=int(token[0]), likely=likely, rings=rings)
            found = _longest(text, tokens[index + 1 :], partial(plural, in_play=in_play))
        # `20 treble` may be one dart or two, so there a ring needs its number.
        after_a_number = text[: token.start()].rstrip()[-1:].isdecimal()
        named = partial(_named, likely=likely, in_play=() if after_a_number else in_play)
        if not (found := found or _longest(text, tokens[index:], named)):
            raise _not_a_bed(text, token.start())
        throw, position = found
        items.append(throw)
    return items


def _longest(
    text: str, tokens: Sequence[re.Match[str]], read: Callable[[str], _Throw | None]
) -> tuple[_Throw, int] | None:
    """Return the longest name that `tokens` begin with, as "outer bull", and where it ends."""
    for last in reversed(tokens[:_LONGEST_NAME]):
        name, end = text[tokens[0].start() : last.end()], last.end()
        if not _runs_on(name, text[end : end + 1]) and (throw := read(name)):
            return throw, end
    return None


def _named(name: str, likely: Sequence[Bed], in_play: Sequence[Bed]) -> _Throw | None:
    """Read a value, the name of a bed, or a ring of a number that is `in_play`."""
    if name.isdecimal():
        return _valued(name, likely)
    if bed := bed_named(name):
        return _Throw(((bed,),))
    ways = tuple((bed,) for bed in in_play if name in RINGS[bed.multiplier])
    return _Throw(ways) if ways else None


def _plural(
    name: str, count: int, likely: Sequence[Bed], rings: Sequence[Bed], in_play: Sequence[Bed]
) -> _Throw | None:
    """Read `20s`, `T20's` or `misses` as `count` such darts, or as that many 20s in `rings`."""
    stem = re.fullmatch("(.+?)(?<!top)(?:'s|(?<=ss)es|s)", name)  # `2 tops` is a 2 and then D20
    if not stem or not (throw := _named(stem[1], likely, in_play)):
        return None
    beds = [bed for bed in BEDS if bed.number == throw.number]
    beds = [bed for bed in beds if bed.multiplier == 1 or bed in rings]
    mixes = (darts for length in (3, 2, 1) for darts in product(beds, repeat=length))
    ways = [darts for darts in mixes if sum(bed.multiplier for bed in darts) == count]
    return _Throw(tuple(dict.fromkeys([*(way * count for way in throw.ways), *ways])))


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


def _visit_of(readings: Sequence[Darts]) -> Visit:
    if not _fitting(readings):
        raise InputError(f"A visit has one to three darts, and that is {min(map(len, readings))}.")
    return Visit.any_of(map(Visit.of, _fitting(readings)))


def _not_a_bed(text: str, position: int) -> InputError:
    words = re.finditer(r"[^\s,;+/]+", text)
    word = next(word[0] for word in words if word.end() > position)
    return InputError(f"{quoted(word)} is not a bed on the board.")
