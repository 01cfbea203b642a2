"""Turns the size of a piece, such as "18 cm", into a number of beads."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from core.beads.notation import BeadList
from core.beads.rules import MAX_BEADS
from core.errors import InputError
from core.text import clean, quoted

_EXAMPLE = "18 cm, or 7 in with 8mm beads"
_MILLIMETRES = {"mm": 1, "cm": 10, "m": 1000, "in": 25.4}
_NUMBER = r"\d{1,4}(?:[.,]\d\d?)?"
_PIECE = re.compile(
    rf"""(?:about[ ])? (?P<whole>{_NUMBER}) [ -]? (?P<fraction>[1-7]/[248])? [ -]?
    (?: (?P<metric>mm|cm|m)\b | (?P<cm>centimet(?:re|er)s?)
      | in(?:ch|ches)?\b | tommer | tum | ["”″] )
    (?P<rest>.*)""",
    re.VERBOSE,
)
_SEED_BEADS = {15: 1.1, 11: 1.4, 10: 1.6, 8: 2.0, 6: 2.8}
"""Roughly how many millimetres of thread each size covers. Makers differ, so the reply says it."""


@dataclass(frozen=True, slots=True)
class PieceSize:
    text: str
    """The size as it was read, in a short form that reads the same again."""
    widths: tuple[float, ...]
    """The millimetres of thread that one bead of each colour covers."""
    unsized: int
    """How many colours have no size of their own, and so take the average of the others."""
    average: float
    beads: int


def read_size(text: str, beads: BeadList, step: int) -> PieceSize:
    """Read the piece's size, and make it a multiple of `step` beads.

    The beads' sizes come from their names, or else follow the piece's.
    """
    plain = clean(text, example=_EXAMPLE).lower()
    for fraction, digits in {"¼": " 1/4", "½": " 1/2", "¾": " 3/4"}.items():
        plain = plain.replace(fraction, digits)
    if not (found := _PIECE.fullmatch(" ".join(plain.split()))):
        raise InputError(f"The size must be a length in cm or in, not {quoted(text)}.", _EXAMPLE)
    top, _, bottom = (found["fraction"] or "0/1").partition("/")
    number = float(found["whole"].replace(",", ".")) + int(top) / int(bottom)
    unit = found["metric"] or ("cm" if found["cm"] else "in")
    default = None if "cm" in found["rest"] else _width(found["rest"])
    if not default and re.search(r"\d", found["rest"]):
        raise InputError(f"The size must be one length, not {quoted(text)}.", _EXAMPLE)

    own = [_width(name) or default for name in beads.names or [""] * len(beads.counts)]
    if not any(own):
        raise InputError(
            "Give the beads' size too: in the list, as in “8mm red 20”, or after the length.",
            f"{number:g} {unit} with 8mm beads",
        )
    widths = tuple(width or fmean(filter(None, own)) for width in own)
    millimetres = number * _MILLIMETRES[unit]
    average = round(_average_width(widths, beads.counts, millimetres), 6)
    size = PieceSize(
        f"{number:g} {unit}" + (f" of {default:g}mm" if default else ""),
        widths,
        own.count(None),
        average,
        step * round(millimetres / average / step),
    )
    if not 1 <= size.beads <= MAX_BEADS:
        cause = f"That size takes {size.beads:,} of these beads, and must take 1 to {MAX_BEADS:,}."
        raise InputError(cause, _EXAMPLE)
    return size


def _average_width(widths: Sequence[float], counts: Sequence[int], millimetres: float) -> float:
    """Return the mean width in a piece that uses the colours equally, for as long as each lasts."""
    for most in range(1, MAX_BEADS + 1):
        used = [min(count, most) for count in counts]
        if fmean(widths, used) * sum(used) >= millimetres:
            break
    return fmean(widths, used)


def _width(name: str) -> float | None:
    """Return the millimetres that a bead of this name covers. Of 4x6mm, that is the first."""
    if found := re.search(rf"(?i)({_NUMBER})(?: ?[x×-] ?{_NUMBER})* ?(mm|cm)(?![a-wyz])", name):
        return float(found[1].replace(",", ".")) * _MILLIMETRES[found[2].lower()] or None
    if found := re.search(r"(?i)\b(\d\d?)(?:/0|[°º])|\bsize:? (\d\d?)\b", name):
        return _SEED_BEADS.get(int(found[1] or found[2]))
    return None
