"""Turns the size of a piece, such as "18 cm", into a number of beads."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, cycle, islice
from operator import le, mul
from statistics import fmean

from core.beads.notation import BeadList
from core.beads.rules import MAX_BEADS, is_possible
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
    beads: int
    mix: tuple[int, ...] | None
    """The beads of each colour, if their sizes differ. Every design then has the same length."""
    is_off: bool
    """Whether the rule puts the piece more than a bead from its size."""


def read_size(text: str, beads: BeadList, window: int, ring: bool) -> PieceSize:
    """Read the piece's size. The beads' sizes come from their names, or else follow the piece's."""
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
    used, is_off = _fitted(beads.counts, widths, millimetres, window, ring)
    if not millimetres or sum(used) > MAX_BEADS:
        raise InputError(f"The size must take 1 to {MAX_BEADS:,} of these beads.", _EXAMPLE)
    is_mixed = len(set(widths)) > 1 and all(map(le, used, beads.counts))
    return PieceSize(
        f"{number:g} {unit}" + (f" of {default:g}mm" if default else ""),
        widths,
        own.count(None),
        sum(used),
        tuple(filter(None, used)) if is_mixed else None,
        is_off,
    )


def _fitted(
    counts: Sequence[int], widths: Sequence[float], millimetres: float, window: int, ring: bool
) -> tuple[list[int], bool]:
    """Return the beads that come nearest to the size, and whether they miss it by over a bead.

    The colours take turns for as long as each lasts, which is also the easiest mix to keep apart.
    If that cannot make the size, the beads that would are returned, and the count will be 0.
    """
    turns = (c for turn in range(max(counts)) for c, beads in enumerate(counts) if beads > turn)
    used, pieces = [0] * len(counts), []
    for colour in islice(chain(turns, cycle(range(len(counts)))), MAX_BEADS + 1):
        used[colour] += 1
        pieces.append((round(abs(sum(map(mul, used, widths)) - millimetres), 6), used.copy()))
    pieces.sort()
    # With no colour to spare, a ring must repeat its colours a whole number of times.
    slack = max(*widths, sum(widths) / 2 if ring and len(counts) == window else 0)
    for error, used in pieces:
        if error <= slack and is_possible(counts, window, ring, sum(used)):
            return used, error > max(widths)
    return pieces[0][1], False


def _width(name: str) -> float | None:
    """Return the millimetres that a bead of this name covers. Of 4x6mm, that is the first."""
    if found := re.search(rf"(?i)({_NUMBER})(?: ?[x×-] ?{_NUMBER})* ?(mm|cm)(?![a-wyz])", name):
        return float(found[1].replace(",", ".")) * _MILLIMETRES[found[2].lower()] or None
    if found := re.search(r"(?i)\b(\d\d?)(?:/0|[°º])|\bsize:? (\d\d?)\b", name):
        return _SEED_BEADS.get(int(found[1] or found[2]))
    return None
