"""The beds of a dartboard, the names that players give them, and which of them end a leg."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, get_args

from core.errors import InputError
from core.text import clean, quoted

Rule = Literal["double", "master", "straight"]
"""Which beds may open ("in") or finish ("out") a leg."""

RULES: tuple[Rule, ...] = get_args(Rule)

DARTS_PER_VISIT = 3
MAX_SCORE = 1001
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
        """Whether this bed opens or finishes a leg under `rule`."""
        if rule == "double":
            return self.multiplier == 2
        return self.multiplier >= 2 if rule == "master" else self.value > 0

    def __str__(self) -> str:
        return _SPECIAL_NAMES.get(self) or f"{'SDT'[self.multiplier - 1]}{self.number}"


MISS = Bed(0, 1)
OUTER_BULL = Bed(25, 1)
BULL = Bed(25, 2)
BEDS = (
    *(Bed(number, multiplier) for multiplier in (1, 2, 3) for number in range(1, 21)),
    OUTER_BULL,
    BULL,
)
"""Every bed that scores."""

_SPECIAL_NAMES = {MISS: "MISS", OUTER_BULL: "25", BULL: "BULL"}
_MULTIPLIERS = {"": 1, "s": 1, "single": 1, "d": 2, "double": 2, "dbl": 2}
_MULTIPLIERS |= {"t": 3, "treble": 3, "triple": 3, "trip": 3}
_NICKNAMES = {
    **dict.fromkeys(("miss", "m", "0", "x", "-"), MISS),
    **dict.fromkeys(("outer", "outerbull", "singlebull", "sbull", "sb", "ob"), OUTER_BULL),
    **dict.fromkeys(("bull", "bullseye", "innerbull", "doublebull", "dbull", "db", "50"), BULL),
    **dict.fromkeys(("tops", "top", "doubletop", "doubletops"), Bed(20, 2)),
    "madhouse": Bed(1, 2),
}


def parse_bed(text: str) -> Bed:
    """Read one dart: `T20`, `treble 20`, `5`, `tops`, `25`, `bull` or `miss`."""
    spoken = clean(text, example="T20").casefold()
    if nicknamed := _NICKNAMES.get(re.sub(r"(?<=[a-z])[\s'-]+(?=[a-z])", "", spoken)):
        return nicknamed
    parts = re.fullmatch(r"([a-z]*) *([0-9]{1,2})", spoken)
    if parts and parts[1] in _MULTIPLIERS:
        bed = Bed(int(parts[2]), _MULTIPLIERS[parts[1]])
        if bed in BEDS:
            return bed
    raise InputError(f"{quoted(text)} is not a bed on the board.", "T20")


def written(beds: Iterable[Bed]) -> str:
    """Darts as `T20 S5 BULL`."""
    return " ".join(map(str, beds))


def read_written(text: str) -> tuple[Bed, ...]:
    return tuple(map(parse_bed, text.split()))


def is_bust(remaining: int, bed: Bed, out: Rule) -> bool:
    """Whether a dart in `bed`, thrown with `remaining` left, busts the visit."""
    left = remaining - bed.value
    if left == 0:
        return not bed.satisfies(out)
    return left < 0 or (left == 1 and out != "straight")
