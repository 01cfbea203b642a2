"""Cuts a list of beads into words, and says what kind each is."""

import re
from dataclasses import dataclass
from enum import Enum
from itertools import pairwise

from wcwidth import iter_graphemes

from core.beads.colours import in_english, is_colour, is_emoji, rgb
from core.number_words import NUMBER_WORDS

PIECES = "beads|pcs?|pieces?|ct|perler|pärlor|stk|st"
QUANTITY = "count|qty|quantity|amount|antall?"
_PACKS = "(?:strand|string|pack|packet|pk|bag|hank|vial|lot|pair|dozen|hundred|thousand)s?"
_MARK = rf"[x×*]\d+|\d+[x×*]|\d+ ?(?:{PIECES})|(?:{QUANTITY})[ :=]*\d+"
_LETTER = r"""[^\s,;|•·+/\\.:=×()\[\]{}"“”!?~→>]"""


class Kind(Enum):
    """A word is of the first kind whose pattern matches all of it."""

    END = r"[,;|•·+\n]|(?<= )/(?= )|row [\d&]+(?: \([LR]\))?:?"
    AND = r"and|&|og|och|plus|then|[/\\]|\.(?!\d)"
    COLON = "[:=]"
    PRICE = r"[$£€] ?\d+(?:[.,]\d\d)?(?: each)?|\d+(?:[.,]\d\d)? ?(?:€|kr)"
    SIZE = r"(?:[\d.]+[x×-])?\d+(?:[.,]\d+)? ?[mc]m|\d+/[0o]|size:? \d+(?!/| x)|\d (?:hole|cut)"
    CODE = r"(?:code|no|nr|ref|sku|#)[.: ]+\d+|0+[1-9]\d*|\d+ kt?"
    WEIGHT = rf"[\d.]+ ?(?:gr?|gm|grams?|kg|oz|tubes|boxes|sets|{_PACKS})|1 (?:tube|box)|{_PACKS}"
    NOT_WHOLE = r"\d*\.\d+|\d+/\d+|\d*[½¼¾²%]|-\d+|000"
    VAGUE = r"\d\d?-\d\d?|\d+ (?:or \d+|to \d+|colou?rs|inch|inches)|few|couple|each|different"
    TIMES = r"\d+ [x×*](?= \d)"  # a count, or half of a size: 8 x 6mm
    MARKED = rf"{_MARK}|\((?:{_MARK})\)|\d+ (?:[x×*](?= )|of)|(?<=[^,;\n] )[x×*] \d+"
    FREE = r"\d\d?,\d{3}|\d+|\(\d+\)"
    NOTE = r"\([^()\n]*\)"
    OPENING = r"(?:i|we|you)(?:'ve|'ll| will| have)? (?:have|got|need)|there are|j[ea]g har"
    FILLER = rf"beads?|pcs|{QUANTITY}|of|about|approx|around|roughly|ca|please|[-*@]+"
    WORD = f"{_LETTER}+"  # even with figures in it: DB-1, H01, #401


_ANY_KIND = "|".join(f"(?P<{kind.name}>{kind.value})" for kind in Kind)
_WORD = re.compile(f"(?i)(?:{_ANY_KIND})(?!(?<={_LETTER}){_LETTER})")
_ENGLISH = f"(?a:{'|'.join(NUMBER_WORDS)})"
_NUMBER_WORD = re.compile(rf"(?i)\b{_ENGLISH}(?:(?<=ty)[ -]{_ENGLISH})?(?![\w-]| tone)")
_TO_TWELVE = "en/ett to/två tre fire/fyra fem seks/sex sju/syv åtte/åtta ni/nio ti/tio elva tolv"
_NORDIC = {w: n for n, words in enumerate(_TO_TWELVE.split(), 1) for w in words.split("/")}


@dataclass(eq=False)
class Word:
    text: str
    kind: Kind

    @property
    def value(self) -> int:
        return int("".join(filter(str.isdecimal, self.text)))


class Phrase(list[Word]):
    def __str__(self) -> str:
        shown = [word.text for word in self.trimmed() if word.text not in (":", "=", ".")]
        return re.sub(r"(?<=\d) [x×*]$", "", " ".join(shown).replace(" / ", "/"))

    @property
    def numbers(self) -> "Phrase":
        return self.of(Kind.FREE, Kind.MARKED, Kind.TIMES)

    @property
    def names(self) -> "Phrase":
        return self.of(Kind.WORD, Kind.SIZE, Kind.CODE, Kind.NOTE)

    @property
    def amounts(self) -> "Phrase":
        return self.of(Kind.WEIGHT, Kind.NOT_WHOLE, Kind.VAGUE)

    @property
    def has_colour(self) -> bool:
        return is_colour(str(self))

    def of(self, *kinds: Kind) -> "Phrase":
        return Phrase(word for word in self if word.kind in kinds)

    def split(self, cuts: list[Word]) -> list["Phrase"]:
        places = [-1, *(at for at, word in enumerate(self) if word in cuts), len(self)]
        return [Phrase(self[start + 1 : end]) for start, end in pairwise(places)]

    def trimmed(self) -> "Phrase":
        """Return the phrase without the fillers and signs at its ends."""
        loose = Kind.END, Kind.AND, Kind.COLON, Kind.OPENING, Kind.FILLER
        kept = [at for at, word in enumerate(self) if word.kind not in loose]
        return Phrase(self[kept[0] : kept[-1] + 1] if kept else [])


def in_figures(text: str) -> str:
    """Return the text with its number words as figures."""
    for word, following in pairwise(re.findall(r"\w+", text)):
        # "fire røde" is four, but "fire opal" is a stone.
        if word.lower() in _NORDIC and in_english(following) != following.lower():
            text = re.sub(rf"\b{word}(?= {following}\b)", str(_NORDIC[word.lower()]), text)
    return _NUMBER_WORD.sub(
        lambda found: str(sum(NUMBER_WORDS[word] for word in re.split("[ -]", found[0].lower()))),
        re.sub(r"(?i)\b(half )?a dozen", lambda found: "6" if found[1] else "12", text),
    )


def read_words(text: str) -> Phrase:
    text = "".join(f" {each} " if is_emoji(each) else each for each in iter_graphemes(text))
    matches = _WORD.finditer(re.sub(" +", " ", text))
    words = [Word(found[0], Kind[str(found.lastgroup)]) for found in matches]
    for maker, number, name in zip(words, words[1:], words[2:], strict=False):
        # The colour table knows a few codes, and the name confirms them: Miyuki 401 black.
        known = number.kind is Kind.FREE and rgb(f"{maker.text} {number.text}")
        if known and known == rgb(name.text) and not is_colour(maker.text):
            number.kind = Kind.CODE
    return Phrase(word for word in words if word.kind is not Kind.PRICE)
