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

_ENGLISH_VARIANTS = {"golden", "pale", "gray", "grays", "sort", "rosa"}
"""Spellings above that English has too, and so are no sign of a Nordic list."""

_BEAD_COLOURS = {
    "alabaster": "#f2f0e6",
    "brass": "#b5a642",
    "champagne": "#f0dcb4",
    "citrine": "#e4c20a",
    "clear": "#dceef5",
    "crystal": "#dceef5",
    "garnet": "#7b1e2b",
    "hematite": "#55585e",
    "jet": "#101010",
    "obsidian": "#1c1a22",
    "onyx": "#202225",
    "opal": "#e3ece9",
    "pearl": "#f4f0e6",
    "peridot": "#a8c63c",
    "pewter": "#8e9294",
    "rose gold": "#d99a8a",
    "rose quartz": "#f5c6cb",
    "siam": "#a8101e",
    "topaz": "#e0a030",  # in the survey it is blue-green, but topaz glass is golden
    "transparent": "#dceef5",
}
"""Stones, metals and glass that the survey lacks. The values were chosen for this picture."""
_MATERIALS = {"clear", "crystal", "transparent", "pearl", "opal", "jade", "stone", "steel"}
"""These give the colour only when nothing else does: "pink pearl" is pink."""
_DECORATION = r"\b(?:with|med)\b.*|\w+[ -](?:lined|striped|dotted|spotted|speckled|flecked)\b"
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
    # Cn lets in emoji that are newer than this Python's Unicode tables.
    return unicodedata.category(grapheme[0]) in ("So", "Cn")


def described(name: str) -> str:
    """Return `name` in English or, for an emoji, what Unicode calls it."""
    if not is_emoji(name):
        return in_english(name)
    words = unicodedata.name(name[0], "").lower().split()
    return _EMOJI_NAMES.get(name[0]) or " ".join(word for word in words if word not in _SHAPES)


def is_nordic(text: str) -> bool:
    """Return whether `text` has a Norwegian or Swedish word for a colour or for beads."""
    return any(
        word in ("perler", "pärlor")
        or (_translated(word) not in (word, word[:-1]) and word not in _ENGLISH_VARIANTS)
        for word in re.findall(r"\w+", text.casefold())
    )


def is_colour(text: str) -> bool:
    """Return whether `text` names a colour, other than by a code (#401) or a chart's symbol (■)."""
    words = re.sub("[#■-◿★☆♠-♧]", "", text).strip()
    return bool(words and rgb(words))


def rgb(name: str) -> Rgb | None:
    """Return the colour that `name` mentions, if any: gold for "6mm gold spacer"."""
    if re.fullmatch(r"#(?:[0-9a-f]{3}){1,2}", name, re.IGNORECASE):
        return _read(name)
    english = in_english(" ".join(re.findall(r"[^\W\d]+|&|/", described(name))))
    # A pattern takes its base colour, which is the first of "blue and white".
    base = re.split(r" (?:and|og|och|&|/) ", re.sub(_DECORATION, "", english))[0]
    return _longest_named(base.split()) or _longest_named(english.split())


def _longest_named(words: list[str]) -> Rgb | None:
    """Return the colour with the longest name among `words`, or the last of equals."""
    found = [
        (size, words[at] not in _MATERIALS, at, colour)
        for at in range(len(words))
        for size in range(1, min(len(words) - at, 3) + 1)
        if (colour := _named_colours().get("".join(words[at : at + size])))
    ]
    if not found:
        return None
    *_, at, colour = max(found)
    return _shaded(_read(colour), words[at - 1] if at else "")


@cache
def _named_colours() -> dict[str, str]:
    """Return each colour as Pillow reads it, by its name without spaces, as in "offwhite"."""
    lines = files("core.beads").joinpath("xkcd_colours.tsv").read_text("utf-8").splitlines()
    survey = dict(line.split("\t") for line in lines if not line.startswith("#"))
    web = {name: name for name in ImageColor.colormap}
    return {
        re.sub(r"\W", "", name): value for name, value in (web | survey | _BEAD_COLOURS).items()
    }


def _read(value: str) -> Rgb:
    red, green, blue, *_ = ImageColor.getrgb(value)
    return red, green, blue


def _shaded(colour: Rgb, shade: str) -> Rgb:
    parts = zip(colour, _SHADES.get(shade, colour), strict=True)
    red, green, blue = ((3 * own + 2 * other) // 5 for own, other in parts)
    return red, green, blue
