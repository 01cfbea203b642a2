"""Names in pictures. The font has Latin, Greek and Cyrillic letters, and no emoji."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from font_source_sans_pro import SourceSansProSemibold
from PIL import ImageFont

Key = TypeVar("Key")


def font(size: int = 56) -> ImageFont.FreeTypeFont:
    """Load the font afresh, since threads cannot share one."""
    return ImageFont.truetype(SourceSansProSemibold, size)


def drawable(texts: Sequence[str]) -> list[str]:
    """Return the texts without the characters that the font lacks."""
    mask = font().getmask
    missing = {c for c in set("".join(texts)) if bytes(mask(c)) == bytes(mask("\uffff"))}
    kept = ("".join(c for c in text if c not in missing) for text in texts)
    return [" ".join(text.split()).replace(" ,", ",") for text in kept]


def labels(
    names: Mapping[Key, Sequence[str]], write: Callable[[str, Sequence[str]], str]
) -> tuple[dict[Key, str], dict[Key, int]]:
    """Return what `write` makes of a prefix and each side's names, and the numbers for a key.

    A side gets a number if one of its names has no letter that can be drawn, or if its label
    would be the same as another's.
    """
    spelt = {side: drawable(own) for side, own in names.items()}
    written = {side: write("", own) for side, own in spelt.items()}
    uses = Counter(written.values())
    unclear = [
        side
        for side, label in written.items()
        if uses[label] > 1 or not all(any(map(str.isalnum, name)) for name in spelt[side])
    ]
    numbers = {side: number for number, side in enumerate(unclear, 1)}
    return written | {side: write(f"[{n}] ", spelt[side]) for side, n in numbers.items()}, numbers
