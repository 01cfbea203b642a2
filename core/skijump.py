"""Scoring a ski jump: points for distance, and the judges' points for style."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

from core.errors import InputError
from core.text import clean, quoted

__all__ = ["distance_points", "style_points"]

Number = int | float | str | Decimal

_JUDGES = 5
_TOP_MARK = 20
_FLYING_K = 180
_MARKS_EXAMPLE = "17 17.5 17.5 18 19"


@dataclass(frozen=True, slots=True)
class _Quantity:
    name: str
    most: int
    example: str
    may_be_zero: bool = False

    def read(self, given: Number) -> Decimal:
        # Through str, the float 1.8 is 1.8 and not its binary neighbour.
        value = self._typed(given) if isinstance(given, str) else Decimal(str(given))
        if not (value.is_finite() and 0 <= value <= self.most and (value or self.may_be_zero)):
            span = "from 0 to" if self.may_be_zero else "above 0 and at most"
            raise InputError(
                f"{self.name} must be {span} {self.most}, not {quoted(str(given))}.", self.example
            )
        return abs(value)

    def _typed(self, text: str) -> Decimal:
        found = re.fullmatch(
            r"(?:k[ -]?)?(-?[0-9]+(?:[.,][0-9]{1,2})?) *(?:m|metres|meters)?",
            clean(text, example=self.example).lower(),
        )
        if not found:
            raise InputError(
                f"{self.name} must be a number with at most two decimals, not {quoted(text)}.",
                self.example,
            )
        return Decimal(found[1].replace(",", "."))


_DISTANCE = _Quantity("The distance", 400, "137.5", may_be_zero=True)
_K_POINT = _Quantity("The K point", 300, "120")
_METER_VALUE = _Quantity("The metre value", 20, "1.8")
_MARK = _Quantity("A mark", _TOP_MARK, _MARKS_EXAMPLE, may_be_zero=True)


@dataclass(frozen=True, slots=True)
class Score:
    distance: Decimal
    k_point: Decimal
    meter_value: Decimal
    marks: tuple[Decimal, ...]
    """Lowest first, or empty when the jump was not judged."""

    @property
    def distance_points(self) -> Decimal:
        return distance_points(self.distance, self.k_point, self.meter_value)

    @property
    def style_points(self) -> Decimal:
        return style_points(self.marks) if self.marks else Decimal(0)

    @property
    def total(self) -> Decimal:
        return self.distance_points + self.style_points


def distance_points(distance: Number, k_point: Number, meter_value: Number) -> Decimal:
    """60 at the K point (120 in ski flying), and `meter_value` for each metre more or less."""
    hill = _K_POINT.read(k_point)
    return _base(hill) + (_DISTANCE.read(distance) - hill) * _METER_VALUE.read(meter_value)


def style_points(marks: Iterable[Number]) -> Decimal:
    """The sum of five marks, without one highest and one lowest."""
    return sum(_read_marks(marks)[1:-1], Decimal(0))


def score(
    distance: str, k_point: str, meter_value: str | None = None, judges: str | None = None
) -> Score:
    """Score a jump from text as people type it."""
    metres, hill = _DISTANCE.read(distance), _K_POINT.read(k_point)
    value = _METER_VALUE.read(meter_value) if meter_value else _usual_meter_value(hill)
    return Score(metres, hill, value, _read_marks(judges) if judges else ())


def score_lines(score: Score) -> list[str]:
    """The total, and then the working."""
    beyond = score.distance - score.k_point
    sign = "-" if beyond < 0 else "+"
    lines = [
        f"{_points(score.total)} points",
        f"Distance: {_points(score.distance_points)}",
        f"{_plain(score.distance)} m on a K {_plain(score.k_point)} hill",
        f"{_base(score.k_point)} {sign} {_plain(abs(beyond))} m × {_plain(score.meter_value)}",
    ]
    if not score.marks:
        return [*lines, "Style: no marks given"]
    lowest, *counted, highest = map(_plain, score.marks)
    return [
        *lines,
        f"Style: {_points(score.style_points)}",
        " + ".join(counted),
        f"Struck out: {lowest} and {highest}",
    ]


def _base(k_point: Decimal) -> int:
    return 120 if k_point >= _FLYING_K else 60


def _usual_meter_value(k_point: Decimal) -> Decimal:
    if 80 <= k_point < 100:
        return Decimal("2.0")
    if 100 <= k_point < 135:
        return Decimal("1.8")
    if k_point >= _FLYING_K:
        return Decimal("1.2")
    raise InputError(
        f"Give the metre value for a K {_plain(k_point)} hill: "
        f"it has a default only for K 80 to 134, and from K {_FLYING_K}.",
        _METER_VALUE.example,
    )


def _read_marks(given: Iterable[Number]) -> tuple[Decimal, ...]:
    marks = sorted(map(_MARK.read, _split_marks(given) if isinstance(given, str) else given))
    if len(marks) != _JUDGES:
        raise InputError(
            f"There must be {_JUDGES} marks, not {len(marks)}. "
            "With decimal commas, put spaces between them.",
            _MARKS_EXAMPLE,
        )
    for mark in marks:
        if mark * 2 % 1:
            raise InputError(f"Marks go in halves, and {mark} is not one.", _MARKS_EXAMPLE)
    return tuple(marks)


def _split_marks(text: str) -> list[str]:
    """A word's only comma is a decimal comma, unless what follows could be a mark of its own."""
    marks: list[str] = []
    for word in re.findall(r"[^\s;/|\[\]()]+", clean(text, example=_MARKS_EXAMPLE)):
        is_decimal = re.fullmatch(r"[0-9]+,(?:[0-9]|[05]0),?", word)
        marks += [word.rstrip(",")] if is_decimal else word.split(",")
    return [mark for mark in marks if mark]


def _points(points: Decimal) -> str:
    return f"{points.quantize(Decimal('0.1'), ROUND_HALF_UP):z}"


def _plain(number: Decimal) -> str:
    return f"{number.normalize():f}"
