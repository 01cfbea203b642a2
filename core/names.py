"""Telling which player a piece of text names."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import TypeVar

from rapidfuzz.distance import OSA

from core.errors import InputError
from core.text import clean, quoted

Key = TypeVar("Key")

MENTION = re.compile(r"<@!?([0-9]{1,19})>")


def mentioned_id(text: str) -> int | None:
    """Return the user whom `text` mentions, if it is one mention and nothing else."""
    mention = MENTION.fullmatch(clean(text))
    return int(mention[1]) if mention and 0 < int(mention[1]) < 2**63 else None


@lru_cache(maxsize=4096)  # every press tidies its user's name
def tidy(name: str) -> str:
    """Put a name on one line, with nothing invisible."""
    return " ".join(clean(name).split())


def fold(name: str) -> str:
    """Return a form of the name that is the same however it was typed."""
    return unicodedata.normalize("NFKC", tidy(name)).casefold().removeprefix("@")


def find(text: str, names: Mapping[Key, str]) -> Key | None:
    """Return the key of the one name that `text` spells."""
    wanted = fold(text)
    found = [key for key, name in names.items() if fold(name) == wanted]
    if len(found) > 1:
        raise InputError(
            f"Several players are called {quoted(text)}. Pick one from the @ list.", "@Ann"
        )
    return found[0] if found else None


def resembles(typed: str, known: str) -> bool:
    """Return whether one folded name may be a slip for another, or is its first word.

    Names that differ in a number, as Player 1 and Player 2 do, are meant to differ.
    """
    if re.findall(r"[0-9]+", typed) != re.findall(r"[0-9]+", known):
        return False
    typed, known = _without_accents(typed), _without_accents(known)
    if typed in (known, known.partition(" ")[0]):
        return True
    # A slip is one letter added, dropped or changed, or two swapped.
    return max(len(typed), len(known)) >= 3 and OSA.distance(typed, known) <= 1


def _without_accents(name: str) -> str:
    letters = unicodedata.normalize("NFD", name)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
