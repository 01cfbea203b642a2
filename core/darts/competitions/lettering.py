"""Names in pictures. The fonts have Latin, Greek, Cyrillic, Chinese, Japanese and Korean."""

from unicodedata import category, east_asian_width

from anyascii import anyascii
from font_source_sans_pro import SourceSansProSemibold
from noto_cjk_sans_jp_bold import FONT_PATH
from PIL import ImageDraw, ImageFont

from core.pictures import Point
from core.text import clip

SIZE = 56
_WIDEST_NAME = 64


def font(text: str = "", size: int = SIZE) -> ImageFont.FreeTypeFont:
    """Load the font for `text`, afresh since threads cannot share one."""
    wide = any(c.isalpha() and east_asian_width(c) in "WH" for c in text)
    return ImageFont.truetype(str(FONT_PATH) if wide else SourceSansProSemibold, size)


def drawable(text: str, *, symbols: bool = False) -> str:
    """Spell in Latin letters what the font lacks. Emoji are left out, unless `symbols` is set."""
    mask = font(text, 16).getmask  # small letters are quicker to compare
    blank = bytes(mask("\uffff"))
    spellings = {
        ord(c): anyascii(c) if symbols or not category(c).startswith("S") else ""
        for c in set(text)
        if bytes(mask(c)) == blank
    }
    return " ".join(text.translate(spellings).split()).replace(" ,", ",")


def label(name: str, *, symbols: bool = False) -> str:
    """Return a name that can be drawn. One that is all emoji has them spelt out, as `:dart:`."""
    spelt = drawable(name, symbols=symbols or not any(map(str.isalnum, drawable(name))))
    return clip(spelt, _WIDEST_NAME) or "?"


def write(
    canvas: ImageDraw.ImageDraw, point: Point, text: str, ink: str, anchor: str, size: int = SIZE
) -> None:
    canvas.text(point, drawable(text), ink, font(text, size), anchor)
