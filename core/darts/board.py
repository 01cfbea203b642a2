"""The beds of a dartboard, the names that players give them, and which of them end a leg."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, get_args

from core.errors import InputError
from core.text import NUMBER_WORDS, clean, quoted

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

_RINGS = {
    1: ("s", "single", "singel", "enkel"),
    2: ("d", "double", "dbl", "dobbel", "dubbel"),
    3: ("t", "treble", "triple", "trip", "trippel", "tredobbel"),
}
_NICKNAMES = {
    MISS: ("miss", "missed", "m", "0", "x", "-", "bom", "bomm", "utenfor", "utanför"),
    OUTER_BULL: ("outer", "outerbull", "outerbullseye", "ob", "b25", "ytterbull", "halvbull"),
    BULL: ("bull", "bullseye", "innerbull", "innerbullseye", "50", "b50", "blink"),
    Bed(20, 2): ("tops", "top", "doubletop", "doubletops"),
    Bed(1, 2): ("madhouse",),
}
_NUMBERS = {str(number): number for number in (*range(1, 21), 25)}
_NUMBERS |= {f"0{number}": number for number in range(1, 10)}
_CENTRE = dict.fromkeys(("b", "bull", "bullseye"), 25)

_NAMES = {
    **{digits: Bed(number, 1) for digits, number in _NUMBERS.items()},
    **{
        ring + name: Bed(number, multiplier)
        for multiplier, rings in _RINGS.items()
        for ring in rings
        for name, number in (_NUMBERS | NUMBER_WORDS | _CENTRE).items()
        if Bed(number, multiplier) in BEDS
    },
    **{name: bed for bed, names in _NICKNAMES.items() for name in names},
}
"""Each name with its words run together, as in "doublesixteen"."""

_UNSPACED_NAMES = {
    **{f"{bed.number}{'sdt'[bed.multiplier - 1]}": bed for bed in BEDS},
    **{f"m{number}": MISS for number in range(1, 21)},
}
"""Names that a space would make into two darts: `20T`, and `M18` for a miss beside the 18."""

_AFTER_A_WORD = re.compile(r"(?<=[^\W\d])(?:\s+|['-])(?=\w)")


def bed_named(name: str) -> Bed | None:
    """The bed that some clean, lower-case text names, if any."""
    return _UNSPACED_NAMES.get(name) or _NAMES.get(_AFTER_A_WORD.sub("", name))


def parse_bed(text: str) -> Bed:
    """Read one dart: `T20`, `treble 20`, `5`, `tops`, `25`, `bull` or `miss`."""
    if bed := bed_named(clean(text, example="T20").casefold()):
        return bed
    raise InputError(f"{quoted(text)} is not a bed on the board.", "T20")


def written(beds: Iterable[Bed]) -> str:
    """Darts as `T20 S5 BULL`."""
    return " ".join(map(str, beds))


def read_written(text: str) -> tuple[Bed, ...]:
    """The darts that `written` wrote, by a short cut: loading a match reads every visit."""
    return tuple(_NAMES.get(name.lower()) or parse_bed(name) for name in text.split())
