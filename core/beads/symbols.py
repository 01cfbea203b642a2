"""What stands for each colour in a picture of a string."""

import re
import unicodedata
from string import ascii_letters

from wcwidth import iter_graphemes

from core.beads.question import Question

_EMOJI = {
    "red": "🔴",
    "blue": "🔵",
    "green": "🟢",
    "yellow": "🟡",
    "purple": "🟣",
    "orange": "🟠",
    "brown": "🟤",
    "white": "⚪",
    "black": "⚫",
}
_LETTERS = ascii_letters.swapcase()


def emoji(question: Question) -> list[str] | None:
    """An emoji for each colour, unless some colour has none of its own."""
    if question.names:
        found = [_emoji_for(name) for name in question.names]
    else:
        found = list(_EMOJI.values())[: len(question.counts)]
    return found if len(set(found) - {""}) == len(question.counts) else None


def letters(question: Question) -> list[str]:
    """The names' initials where they tell the colours apart, or else the alphabet."""
    initials = [name[0].upper() for name in question.names]
    if len(set(initials).intersection(_LETTERS)) == len(question.counts):
        return initials
    return list(_LETTERS[: len(question.counts)])


def _emoji_for(name: str) -> str:
    is_symbol = unicodedata.category(name[0]) == "So" and len(list(iter_graphemes(name))) == 1
    # The longest emoji, a kiss with two skin tones, has ten code points.
    if is_symbol and len(name) <= 10:
        return name
    return _EMOJI.get(re.sub(r" beads?$", "", name.casefold()), "")
