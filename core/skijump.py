"""Scores a ski jump: points for distance and style, and for the wind and the gate."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from itertools import pairwise

from core.errors import InputError
from core.text import AND_WORDS, clean, quoted

__all__ = ["distance_points", "style_points"]

Number = int | float | str | Decimal

_JUDGES = 5
_TOP_MARK = 20
_FLYING_K = 180
_MARKS_EXAMPLE = "17 17.5 17.5 18 19"

_METER_VALUES = {
    20: "4.8",
    25: "4.4",
    30: "4.0",
    35: "3.6",
    40: "3.2",
    50: "2.8",
    60: "2.4",
    70: "2.2",
    80: "2.0",
    100: "1.8",
    135: None,
    _FLYING_K: "1.2",
}
"""The points for a metre, from each K point up to the next."""

_METRES = ("", "m", "metres", "meters", "meter")
_POINTS = ("", "p", "pts", "points", "poeng", "poäng")
_NUMBER = re.compile(
    r"""(?:k[ -]?)?                               # as in K-120
    (?P<sign>[+-]?) [ ]?
    (?P<digits>[0-9]+ (?:[.,][0-9]{1,2})?) [ ]*
    (?P<unit>.*)""",
    re.VERBOSE,
)
_BETWEEN_MARKS = re.compile(
    r"[\s;/|+\[\]()] | [,-](?![0-9]) | (?<![0-9]), | (?<=[0-9])-", re.VERBOSE
)
_DECIMALS_OF_A_MARK = ("0", "00", "5", "50")


@dataclass(frozen=True, slots=True)
class _Quantity:
    """An input, with its range and the units that may follow it."""

    name: str
    most: int
    example: str
    least: int | None = None
    """None for anything above 0."""
    units: tuple[str, ...] = _METRES

    def read(self, given: Number) -> Decimal:
        # Through str, the float 1.8 is 1.8 and not its binary neighbour.
        value = self._typed(given) if isinstance(given, str) else Decimal(str(given))
        if not (value.is_finite() and self._allows(value)):
            span = "above 0 and at most" if self.least is None else f"from {self.least} to"
            raise InputError(
                f"{self.name} must be {span} {self.most}, not {quoted(str(given))}.", self.example
            )
        return value or Decimal(0)  # never -0

    def _allows(self, value: Decimal) -> bool:
        return value <= self.most and (value > 0 if self.least is None else value >= self.least)

    def _typed(self, text: str) -> Decimal:
        found = _NUMBER.fullmatch(clean(text, example=self.example).lower())
        if not found or found["unit"] not in self.units:
            kind = "points" if self.units is _POINTS else "a number"
            raise InputError(
                f"{self.name} must be {kind} with at most two decimals, not {quoted(text)}.",
                self.example,
            )
        return Decimal(found["sign"] + found["digits"].replace(",", "."))


_DISTANCE = _Quantity("The distance", 400, "137.5", least=0)
_K_POINT = _Quantity("The K point", 300, "120")
_METER_VALUE = _Quantity("The metre value", 20, "1.8")
_MARK = _Quantity("A mark", _TOP_MARK, _MARKS_EXAMPLE, least=0, units=("",))
_WIND = _Quantity("The wind", 100, "+13.2", least=-100, units=_POINTS)
_GATE = _Quantity("The gate", 100, "-3.6", least=-100, units=_POINTS)


@dataclass(frozen=True, slots=True)
class Jump:
    distance: Decimal
    k_point: Decimal
    meter_value: Decimal
    marks: tuple[Decimal, ...]
    """Lowest first, or empty when the jump was not judged."""
    wind: Decimal | None = None
    gate: Decimal | None = None

    @property
    def distance_points(self) -> Decimal:
        return distance_points(self.distance, self.k_point, self.meter_value)

    @property
    def style_points(self) -> Decimal:
        return style_points(self.marks) if self.marks else Decimal(0)

    @property
    def raw_total(self) -> Decimal:
        return self.distance_points + self.style_points + (self.wind or 0) + (self.gate or 0)

    @property
    def total(self) -> Decimal:
        return max(self.raw_total, Decimal(0))


def distance_points(distance: Number, k_point: Number, meter_value: Number) -> Decimal:
    """Return 60 at the K point (120 in ski flying), plus `meter_value` a metre beyond it."""
    hill = _K_POINT.read(k_point)
    return _base(hill) + (_DISTANCE.read(distance) - hill) * _METER_VALUE.read(meter_value)


def style_points(marks: Iterable[Number]) -> Decimal:
    """Return the sum of five marks, without one highest and one lowest."""
    return sum(_read_marks(marks)[1:-1], Decimal(0))


def score(
    distance: str,
    k_point: str,
    meter_value: str | None = None,
    judges: str | None = None,
    wind: str | None = None,
    gate: str | None = None,
) -> Jump:
    """Read a jump from text as people type it."""
    metres, hill = _DISTANCE.read(distance), _K_POINT.read(k_point)
    return Jump(
        metres,
        hill,
        _METER_VALUE.read(meter_value) if meter_value else _usual_meter_value(hill),
        _read_marks(judges) if judges else (),
        _WIND.read(wind) if wind else None,
        _GATE.read(gate) if gate else None,
    )


def score_lines(jump: Jump) -> list[str]:
    """Return the total, and then the working."""
    beyond = jump.distance - jump.k_point
    sign = "-" if beyond < 0 else "+"
    lines = [
        f"{_points(jump.total)} points",
        f"Distance: {_points(jump.distance_points)}",
        f"{_plain(jump.distance)} m on a K {_plain(jump.k_point)} hill",
        f"{_base(jump.k_point)} {sign} {_plain(abs(beyond))} m × {_plain(jump.meter_value)}",
        *_style_lines(jump),
    ]
    if jump.wind is not None:
        lines.append(f"Wind: {_points(jump.wind):+}")
    if jump.gate is not None:
        lines.append(f"Gate: {_points(jump.gate):+}")
    if jump.raw_total < 0:
        lines.append("A total is never below 0.")
    return lines


def _style_lines(jump: Jump) -> list[str]:
    if not jump.marks:
        return ["Style: no marks given"]
    lowest, *counted, highest = map(_plain, jump.marks)
    return [
        f"Style: {_points(jump.style_points)}",
        " + ".join(counted),
        f"Struck out: {lowest} and {highest}",
    ]


def _base(k_point: Decimal) -> int:
    return 120 if k_point >= _FLYING_K else 60


def _usual_meter_value(k_point: Decimal) -> Decimal:
    size = max((least for least in _METER_VALUES if least <= k_point), default=0)
    if value := _METER_VALUES.get(size):
        return Decimal(value)
    raise InputError(
        f"Give the metre value for a K {_plain(k_point)} hill: "
        f"it has a default only for K 20 to 134, and from K {_FLYING_K}.",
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
    words = _BETWEEN_MARKS.split(clean(text, example=_MARKS_EXAMPLE).replace("½", ".5"))
    words = [word for word in words if word and word.lower() not in AND_WORDS]
    return [mark for word in words for mark in _marks_in(word)]


def _marks_in(figures: str) -> list[str]:
    """Split figures with no space in them, where a comma is a decimal comma or parts two marks."""
    if not re.fullmatch("-?[0-9]+(?:[.,][0-9]+)*", figures):
        raise InputError(f"{quoted(figures)} is not a mark.", _MARKS_EXAMPLE)
    parts = figures.split(",")
    if len(parts) == 2 and "." not in figures and (len(parts[1]) == 1 or parts[1] in ("00", "50")):
        return [figures]
    for whole, decimals in pairwise(parts):
        # Judges differ little, so a 5 is an ordinary mark only beside another below 10.
        if len(whole) == 2 and decimals in _DECIMALS_OF_A_MARK:
            raise InputError(
                f"“{whole},{decimals}” could be the mark {whole}.{decimals}, or the two marks "
                f"{whole} and {decimals}. With decimal commas, put spaces between the marks.",
                _MARKS_EXAMPLE,
            )
    return parts


def _points(points: Decimal) -> Decimal:
    return points.quantize(Decimal("0.1"), ROUND_HALF_UP) or Decimal("0.0")


def _plain(number: Decimal) -> str:
    return f"{number.normalize():f}"
