"""Finds the colour that a name means, in English, Norwegian or Swedish."""

import re
import unicodedata
from functools import cache
from importlib.resources import files

from PIL import ImageColor

Rgb = tuple[int, int, int]

_SPELLINGS = {
    "red": "reds rød røde rødt röd röda rött",
    "blue": "blues blå blåe blått blåa",
    "green": "greens grønn grønne grønt grön gröna grönt",
    "yellow": "yellows gul gule gult gula",
    "purple": "purples lilla lila",
    "violet": "fiolett fiolette violett violetta",
    "orange": "oranges oransje orangea",
    "brown": "browns brun brune brunt bruna",
    "white": "whites hvit hvite hvitt kvit kvite vit vita vitt",
    "black": "blacks svart svarte svarta sort sorte",
    "pink": "pinks rosa",
    "grey": "greys gray grays grå gråe grått gråa",
    "gold": "golden gull guld",
    "silver": "sølv",
    "turquoise": "turkis turkise turkos turkosa",
    "light": "lys lyse ljus ljusa pale",
    "dark": "mørk mørke mörk mörka",
}
_ENGLISH = {word: english for english, words in _SPELLINGS.items() for word in words.split()}
_SHADES = {"light": (255, 255, 255), "dark": (0, 0, 0)}

_MATERIALS = {"clear", "crystal", "transparent", "pearl", "opal", "quartz", "stone", "iris"}
"""These give the colour only when nothing else does: "pink pearl" is pink."""
_DECORATION = r"\b(?:with|med)\b.*|\w+ (?:lined|striped|dotted|spotted|speckled|flecked)\b"
_SHAPES = {"large", "medium", "circle", "square"}
_EMOJI_NAMES = {
    "❤": "red heart",
    "🌸": "pink",
    "🔘": "grey",
    "🩷": "pink heart",
    "🩶": "grey heart",
}
"""Where Unicode's own name gives no colour, or a wrong one."""


def in_english(name: str) -> str:
    """Return `name` in lower case, with one English spelling for each colour word."""
    # Some keyboards add a variation selector to an emoji, and some do not.
    words = name.casefold().replace("\ufe0f", "").split()
    return " ".join(map(_translated, words))


def _translated(word: str) -> str:
    # The Nordic languages join the shade to the colour: lyseblå, mörkgrön.
    for cut in range(1, len(word)):
        if _ENGLISH.get(word[:cut]) in _SHADES and word[cut:] in _ENGLISH:
            return f"{_ENGLISH[word[:cut]]} {_ENGLISH[word[cut:]]}"
    return _ENGLISH.get(word, word)


def is_emoji(grapheme: str) -> bool:
    # Cn lets in emoji that are newer than this Python's Unicode tables. ° and ® are none.
    return grapheme > "\xff" and unicodedata.category(grapheme[0]) in ("So", "Cn")


def described(name: str) -> str:
    """Return `name` in English or, for an emoji, what Unicode calls it."""
    if not is_emoji(name) or " " in name:
        return in_english(name)
    words = unicodedata.name(name[0], "").lower().split()
    return _EMOJI_NAMES.get(name[0]) or " ".join(word for word in words if word not in _SHAPES)


def is_colour(text: str) -> bool:
    """Return whether `text` names a colour, other than by a code (#401) or a chart's symbol (■)."""
    return rgb(re.sub("[#■-◿★☆♠-♧]", "", text).strip()) is not None


def rgb(name: str) -> Rgb | None:
    """Return the colour that `name` mentions, if any: gold for "6mm gold spacer"."""
    if re.fullmatch(r"#(?:[0-9a-f]{3}){1,2}", name, re.IGNORECASE):
        return _read(name)
    english = in_english(" ".join(re.findall(r"[^\W\d]+|[1-9]\d*|&|/", described(name))))
    # A pattern takes its base colour, which is the first of "blue and white".
    base = re.split(r" (?:and|og|och|&|/) ", re.sub(_DECORATION, "", english))[0].split()
    # A lining shows through clear glass, so "gold-lined crystal" is gold.
    found = [named for named in _mentioned(base) if named[0]] or _mentioned(english.split())
    return max(found)[-1] if found else None


def _mentioned(words: list[str]) -> list[tuple[int, int, int, Rgb]]:
    """Return each colour that `words` name, after its rank, its name's length and its place.

    A colour ranks above a stone, as in "blue tiger eye", and a stone above a mere material.
    """
    survey, beads = _table("xkcd_colours.tsv"), _table("bead_colours.tsv")
    found, at = [], 0
    while at < len(words):
        for size in 3, 2, 1:
            name = "".join(words[at : at + size])
            value = beads.get(name) or survey.get(name) or (name in ImageColor.colormap and name)
            if value and at + size <= len(words):
                rank = 0 if name in _MATERIALS else 1 if name in beads else 2
                colour = _shaded(_read(survey.get(value, value)), words[at - 1] if at else "")
                found.append((rank, size, at, colour))
                break
        at += size
    return found


@cache
def _table(file: str) -> dict[str, str]:
    """Return each colour by its name without spaces, as in "offwhite"."""
    lines = files("core.beads").joinpath(file).read_text("utf-8").splitlines()
    rows = (line.replace(" ", "").split("\t") for line in lines[::-1] if not line.startswith("#"))
    return {re.sub(r"\W", "", name): value for name, value in rows}


def _read(value: str) -> Rgb:
    red, green, blue, *_ = ImageColor.getrgb(value)
    return red, green, blue


def _shaded(colour: Rgb, shade: str) -> Rgb:
    parts = zip(colour, _SHADES.get(shade, colour), strict=True)
    red, green, blue = ((3 * own + 2 * other) // 5 for own, other in parts)
    return red, green, blue
