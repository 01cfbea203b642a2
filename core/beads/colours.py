"""Finds the colour that a name means, in English, Norwegian or Swedish."""

import re
import unicodedata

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

_BEAD_COLOURS = {
    "brown": "#8b4f24",  # the web's brown is a red
    "amber": "#ffa200",
    "amethyst": "#9966cc",
    "bronze": "#a8722e",
    "burgundy": "#800020",
    "copper": "#b86533",
    "cream": "#fffdd0",
    "emerald": "#1fa860",
    "jade": "#00a86b",
    "lilac": "#c8a2e0",
    "mint": "#98f0b8",
    "onyx": "#202225",
    "peach": "#ffc09f",
    "pearl": "#f4f0e6",
    "rose": "#ff8fb0",
    "ruby": "#d0114a",
    "sapphire": "#0f52ba",
}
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


def rgb(name: str) -> Rgb | None:
    """Return the colour that `name` mentions, if any: gold for "6mm gold spacer"."""
    if re.fullmatch(r"#(?:[0-9a-f]{3}){1,2}", name, re.IGNORECASE):
        return _known(name)
    words = re.findall(r"[a-z]+", described(name))
    # A plain colour outranks a material, as in "pink pearl", and the last outranks the first.
    places = sorted(range(len(words)), key=lambda at: (words[at] in _BEAD_COLOURS, -at))
    for at in places:
        before = words[at - 1] if at else ""
        if colour := _known(words[at]):
            return _known(before + words[at]) or _shaded(colour, before)
    return None


def _known(name: str) -> Rgb | None:
    try:
        red, green, blue, *_ = ImageColor.getrgb(_BEAD_COLOURS.get(name, name))
    except ValueError:
        return None
    return red, green, blue


def _shaded(colour: Rgb, shade: str) -> Rgb:
    red, green, blue = (
        (3 * own + 2 * other) // 5
        for own, other in zip(colour, _SHADES.get(shade, colour), strict=True)
    )
    return red, green, blue
