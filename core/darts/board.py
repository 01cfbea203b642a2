"""The beds of a dartboard: what they score, where they lie, and what players call them."""

import math
import re
from bisect import bisect
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, get_args

from core.errors import InputError
from core.number_words import NUMBER_WORDS
from core.text import clean, quoted

Rule = Literal["double", "master", "straight"]
"""Which beds may open ("in") or finish ("out") a leg."""

RULES: tuple[Rule, ...] = get_args(Rule)

MIN_START = 101
"""The lowest start that a handicap gives."""


@dataclass(frozen=True, slots=True)
class Bed:
    """Where a dart lands. The centre is number 25, and a miss is number 0."""

    number: int
    multiplier: int

    @property
    def value(self) -> int:
        return self.number * self.multiplier

    def satisfies(self, rule: Rule) -> bool:
        """Return whether this bed opens or finishes a leg under `rule`."""
        if rule == "double":
            return self.multiplier == 2
        return self.multiplier >= 2 if rule == "master" else self.value > 0

    def __str__(self) -> str:
        return _SPECIAL_NAMES.get(self) or f"{'SDT'[self.multiplier - 1]}{self.number}"


MISS = Bed(0, 1)
OUTER_BULL = Bed(25, 1)
BULL = Bed(25, 2)
CENTRE = (BULL, OUTER_BULL)
BEDS = (
    *(Bed(number, multiplier) for multiplier in (1, 2, 3) for number in range(1, 21)),
    OUTER_BULL,
    BULL,
)
"""Every bed that scores."""

NUMBERS = (20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5)
"""The sectors, clockwise from the top."""
SECTOR = math.tau / len(NUMBERS)
RADII = (6.35, 15.9, 99.0, 107.0, 162.0, 170.0)
"""The outer edge of each ring, in mm: bull, 25, inner single, treble, outer single, double."""

_SPECIAL_NAMES = {MISS: "MISS", OUTER_BULL: "25", BULL: "BULL"}

RINGS = {
    1: ("s", "single", "singel", "enkel"),
    2: ("d", "double", "dbl", "dobbel", "dubbel"),
    3: ("t", "treble", "triple", "trip", "trippel", "tredobbel"),
}
_NICKNAMES = {
    MISS: ("miss", "missed", "m", "0", "x", "-", "ø", "∅", "bom", "bomm", "utenfor", "utanför"),
    OUTER_BULL: ("outer", "outerbull", "outerbullseye", "ob", "b25", "ytterbull", "halvbull"),
    BULL: ("bull", "bullseye", "innerbull", "innerbullseye", "50", "b50", "blink"),
    Bed(20, 2): ("tops", "top", "doubletop", "doubletops"),
    Bed(1, 2): ("madhouse",),
}
_DIGITS = {str(number): number for number in (*range(1, 21), 25)}
_DIGITS |= {f"0{number}": number for number in range(1, 10)}
_BULL_WORDS = dict.fromkeys(("b", "bull", "bullseye"), 25)

_NAMES = {
    **{digits: Bed(number, 1) for digits, number in _DIGITS.items()},
    **{
        ring + name: Bed(number, multiplier)
        for multiplier, rings in RINGS.items()
        for ring in rings
        for name, number in (_DIGITS | NUMBER_WORDS | _BULL_WORDS).items()
        if Bed(number, multiplier) in BEDS
    },
    **{name: bed for bed, names in _NICKNAMES.items() for name in names},
    **{f"{bed.number}{'sdt'[bed.multiplier - 1]}": bed for bed in BEDS},
    **{f"m{number}": MISS for number in range(1, 21)},  # a miss beside that number
}
"""Each name with its words run together, as in "doublesixteen"."""

_AFTER_A_WORD = re.compile(r"(?<=[^\W\d])(?:\s+|['-])(?=\w)")


def bed_named(name: str) -> Bed | None:
    """Return the bed that some clean, lower-case text names, if any."""
    return _NAMES.get(_AFTER_A_WORD.sub("", name))


def parse_bed(text: str) -> Bed:
    """Read one dart: `T20`, `treble 20`, `5`, `tops`, `25`, `bull` or `miss`."""
    if bed := bed_named(clean(text, example="T20").casefold()):
        return bed
    raise InputError(f"{quoted(text)} is not a bed on the board.", "T20")


def written(beds: Iterable[Bed]) -> str:
    """Return darts as `T20 S5 BULL`."""
    return " ".join(map(str, beds))


def read_written(text: str) -> tuple[Bed, ...]:
    """Read what `written` wrote. It avoids `parse_bed`, as loading a match reads every dart."""
    return tuple(_NAMES.get(name.lower()) or parse_bed(name) for name in text.split())


def bed_in(ring: int, sector: int) -> Bed:
    """Return the bed at an index into RADII and an index into NUMBERS."""
    if multiplier := {2: 1, 3: 3, 4: 1, 5: 2}.get(ring):
        return Bed(NUMBERS[sector % len(NUMBERS)], multiplier)
    return {0: BULL, 1: OUTER_BULL}.get(ring, MISS)


def bed_at(x: float, y: float) -> Bed:
    """Return the bed at a point in mm from the centre, with y pointing up."""
    return bed_in(bisect(RADII, math.hypot(x, y)), round(math.atan2(x, y) / SECTOR))


def target(bed: Bed) -> tuple[float, int]:
    """Return the radius and sector to aim at: the middle of the bed, or for 25 the centre."""
    if bed in CENTRE:
        return 0.0, 0
    ring = {1: 4, 2: 5, 3: 3}[bed.multiplier]  # players aim at the outer single, which is larger
    return (RADII[ring - 1] + RADII[ring]) / 2, NUMBERS.index(bed.number)


def point(radius: float, sector: float) -> tuple[float, float]:
    """Return the x and y of a point on the middle line of a sector."""
    return radius * math.sin(sector * SECTOR), radius * math.cos(sector * SECTOR)
