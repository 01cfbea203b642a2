"""Chooses the label, symbol, letter and fill that show each kind of bead."""

import unicodedata
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from colorsys import rgb_to_hsv
from dataclasses import dataclass
from itertools import product, takewhile
from math import dist, hypot, inf
from string import ascii_uppercase

from wcwidth import iter_graphemes

from core.beads.colours import Rgb, in_english, is_emoji, rgb
from core.beads.notation import BeadList
from core.text import clip

_EMOJI = {
    "red": ("🔴", "🟥", "❤️"),
    "blue": ("🔵", "🟦", "💙"),
    "green": ("🟢", "🟩", "💚"),
    "yellow": ("🟡", "🟨", "💛"),
    "purple": ("🟣", "🟪", "💜"),
    "orange": ("🟠", "🟧", "🧡"),
    "brown": ("🟤", "🟫", "🤎"),
    "white": ("⚪", "⬜", "🤍"),
    "black": ("⚫", "⬛", "🖤"),
    "pink": ("🌸", "🎀"),
    "grey": ("🔘",),
}
"""Colours with no names take these in order. Like colours take the later emoji of a row."""
BASIC_EMOJI = {name: emoji[0] for name, emoji in _EMOJI.items()}

_HUE_NAMES = ("red", "orange", "yellow", "green", "blue", "purple", "pink", "red")
_HUE_ENDS = (12, 45, 70, 170, 255, 310, 345, 360)
"""Where each hue ends on the colour wheel, in degrees."""

_MARKS = ascii_uppercase + "aegn"  # digits would run into the counts
_SPARE_COLOURS = list(product((35, 130, 225), (35, 100, 165, 230), (35, 130, 225)))
_UNLIKE = 38  # the least distance at which two beads look different on a phone
_NUDGES = sorted(
    product(range(-75, 76, 25), repeat=3), key=lambda by: hypot(*by) + 2 * (max(by) - min(by))
)
"""Changes to a colour, the least first. A change of hue counts for more than one of shade."""
_LONGEST_EMOJI = 10  # code points, in a kiss with two skin tones


@dataclass(frozen=True, slots=True)
class Swatch:
    name: str
    """Short, and unlike the others. Where no names were given, it is the symbol."""
    symbol: str
    """For text: an emoji, or else the mark."""
    mark: str
    """A letter, which tells the colours apart without colour."""
    fill: Rgb
    is_stand_in: bool
    """Whether its name is no known colour, so that the fill only tells it from the others."""


def palette(beads: BeadList) -> list[Swatch]:
    names = beads.names or [*_EMOJI, *[""] * len(beads.counts)][: len(beads.counts)]
    named = list(map(rgb, names))
    marks = _marks(names)
    symbols = [emoji or mark for emoji, mark in zip(_emoji(names, named), marks, strict=True)]
    labels = _shortened(beads.names, marks) if beads.names else symbols
    stand_ins = [bool(beads.names) and not colour for colour in named]
    return list(map(Swatch, labels, symbols, marks, _fills(names, named), stand_ins))


def _assign(*rounds: Sequence[Iterable[str]]) -> list[str]:
    """Give each colour its first choice that is still free, or "", one round at a time."""
    given = [""] * len(rounds[0])
    for choices in rounds:
        for colour, wanted in enumerate(choices):
            given[colour] = given[colour] or next((w for w in wanted if w not in given), "")
    return given


def _marks(names: Sequence[str]) -> list[str]:
    """Give each name a letter of its own, preferably the initial of a word that is unique to it."""
    plain = [unicodedata.normalize("NFD", name.upper()) for name in names]
    uses = Counter(word for name in plain for word in name.split())
    words = [sorted(name.split(), key=uses.__getitem__) for name in plain]
    initials = [[word[0] for word in name if word[0] in _MARKS] for name in words]
    firsts = [first[:1] for first in initials]
    letters = [[letter for letter in name if letter in _MARKS] for name in plain]
    return _assign(firsts, initials, letters, [_MARKS] * len(names))


def _emoji(names: Sequence[str], named: Sequence[Rgb | None]) -> list[str]:
    return _assign(
        [[name] if _is_one_emoji(name) else [] for name in names],
        [_EMOJI.get(in_english(name), ()) for name in names],
        [_EMOJI[_family(colour)] if colour else () for colour in named],
    )


def _is_one_emoji(name: str) -> bool:
    return len(list(iter_graphemes(name))) == 1 and is_emoji(name) and len(name) <= _LONGEST_EMOJI


def _family(colour: Rgb) -> str:
    hue, saturation, value = rgb_to_hsv(*(part / 255 for part in colour))
    if value < 0.2:
        return "black"
    if saturation < 0.15:
        return "white" if value > 0.85 else "grey"
    family = _HUE_NAMES[bisect_left(_HUE_ENDS, 360 * hue)]
    if family == "red" and saturation < 0.5:
        return "pink"
    return "brown" if family == "orange" and value < 0.85 else family


def _fills(names: Sequence[str], named: Sequence[Rgb | None]) -> list[Rgb]:
    """Give each kind the colour that it names, or the nearest that looks unlike the others.

    Plain names choose first, so that "white" stays white beside "off-white". A name that is no
    colour gets the spare one that is least like any in use.
    """
    fills: dict[int, Rgb] = {}
    plain = [in_english(name) in _EMOJI for name in names]
    for kind in sorted(range(len(names)), key=lambda kind: (not plain[kind], not named[kind])):
        used = list(fills.values())
        spare = max(_SPARE_COLOURS, key=lambda spare: _distance(spare, used or [(255, 255, 255)]))
        near = _nearest_first(wanted) if (wanted := named[kind]) else []
        fills[kind] = next((fill for fill in near if _distance(fill, used) >= _UNLIKE), spare)
    return [fills[kind] for kind in range(len(names))]


def _nearest_first(colour: Rgb) -> Iterator[Rgb]:
    for nudge in _NUDGES:
        red, green, blue = (min(max(a + b, 0), 255) for a, b in zip(colour, nudge, strict=True))
        yield red, green, blue


def _distance(colour: Rgb, others: Iterable[Rgb]) -> float:
    """Return how different `colour` looks from the most similar of the others."""
    return min((dist(colour, other) for other in others), default=inf)


def _shortened(names: Sequence[str], marks: Sequence[str]) -> list[str]:
    """Clip the names. Those that would then be alike lose their shared start instead."""
    columns = 24 if len(names) <= 10 else 14
    cut = [clip(name, columns) for name in names]
    short = []
    for name, label in zip(names, cut, strict=True):
        alike = [other for other, theirs in zip(names, cut, strict=True) if theirs == label]
        shared = len(list(takewhile(lambda same: len(set(same)) == 1, zip(*alike, strict=False))))
        start = name.rfind(" ", 0, shared) + 1 or shared - 1
        short.append(clip(f"…{name[start:]}", columns) if len(alike) > 1 else label)
    return [
        f"{label} ({mark})" if short.count(label) > 1 else label
        for label, mark in zip(short, marks, strict=True)
    ]
