"""Cuts a list of beads into words, and says which of them are numbers."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from wcwidth import iter_graphemes

from core.beads.colours import in_english, is_emoji
from core.number_words import NUMBER_WORDS
from core.text import AND_WORDS


class Kind(Enum):
    NAME = auto()  # any other word, even with figures in it: DB-1, H01, 8mm, 11/0, #401
    NUMBER = auto()  # a free number
    COUNT = auto()  # a number that is marked as a count: x4, 4 pcs, qty 4
    CODE = auto()  # a number that is marked as a code: 01, no. 5
    AMOUNT = auto()  # a quantity, but not of beads: 5g, 2 tubes, 2.5
    FILLER = auto()  # is left off the ends of a name
    AND = auto()
    COMMA = auto()
    COLON = auto()
    LINE = auto()


@dataclass(frozen=True, slots=True, eq=False)
class Word:
    text: str
    kind: Kind

    @property
    def value(self) -> int:
        return int(re.sub(r"\D", "", self.text))


Words = list[Word]

NUMBERS = (Kind.NUMBER, Kind.COUNT, Kind.CODE)
PIECES = "beads|pcs?|pieces?|ct|perler|pärlor|stk|st"
COUNT_WORDS = "count|qty|quantity|amount|antall?"
SIZE = r"(?:(?:\d{1,3}(?:\.\d+)?(?:mm)?[x×-])?\d+(?:\.\d+)? ?[mc]m|\d+/0)"

_PACKS = "(?:strand|pack|packet|pkg|pk|bag|hank|vial|lot|pair|dozen|hundred|thousand)s?"
_UNITS = f"{_PACKS}|gr?|gm|grams?|kg|oz|%|tubes|boxes|strings?|sets|inch|inches"
_LETTER = r"""[^\s,;|•·:=()\[\]{}"“”!?~→]"""
_PATTERNS = [  # the first that matches whole words gives their kind
    (Kind.NAME, rf"{SIZE}|size:? \d+(?: ?x ?\d+(?=\n))?|\d (?:hole|cut)|\d+ kt?|=\d+\+\d+"),
    (Kind.AMOUNT, rf"[\d.]+ ?(?:{_UNITS})|{_PACKS}|1 (?:tube|box)|\d*\.\d+|\d/[2-8]|\d*[½¼¾²]"),
    (Kind.NUMBER, rf"\d+ [x×*](?= {SIZE})|(?<=[^,;\n] )\d+ [x×*](?= \d+ \S)"),  # oval 8 x 6mm
    (Kind.COUNT, rf"(?:[x×*]|(?<=[^,;\n] )[x×*] |(?:{COUNT_WORDS})[ :=]*)\d+"),
    (Kind.COUNT, rf"\d+(?:[x×*]| [x×*](?= \D| \d+[^\d,;\n])| ?(?:{PIECES})| of)"),
    (Kind.CODE, r"0\d+|(?:colou?r|code|no|nr|ref|sku|#)[ :]+\d+"),
    (Kind.NUMBER, r"(?<=[a-z] )\d+\)|\d+"),  # a number that ends a note keeps its bracket
    (Kind.FILLER, rf"beads?|pcs|{COUNT_WORDS}|of|about|approx|around|roughly|ca|please|[-*@×]+"),
    (Kind.AND, "|".join([*AND_WORDS, "plus", "then"])),
    (Kind.NAME, f"{_LETTER}+"),
]
_WORD = "|".join(f"({pattern})(?!{_LETTER})" for _, pattern in _PATTERNS) + r"|([,;|•·])|(:)|(\n)"
_KINDS = [*(kind for kind, _ in _PATTERNS), Kind.COMMA, Kind.COLON, Kind.LINE]

_SURROUNDINGS = (
    r"^(?:(?:i|we|you)(?:'ve|'ll| have| will)? (?:got|have|need)|there are|j[ea]g har)\b:?",
    r"^(?:colou?rs|materials|supplies|legend|key|(?:\w+ )?(?:needed|required)):(?! \d+\n)",
    r"(?:[$£€]\d+(?:[.,]\d\d\b)?|\b\d+(?:[.,]\d\d)? ?(?:€|kr\b))(?: each|/\w+)?",  # a price
)
_RESPACINGS = {
    r"(?i)\brow [\d&]+(?: \([LR]\):?|:)|\bchart #": "\n",  # a loom pattern's labels
    r"<a?:(\w+):\d+>": r" \1 ",  # a server's own emoji
    r"(?<![\d,])(\d),(5 ?mm|\d mm)": r"\1.\2",  # 2,5 mm
    r"(?<=[ (x])(\d),(\d{3})(?!\w|,\S)": r"\1\2",  # 1,200
    r",(?=[^()\n]*\))": " ",  # a note in brackets is part of its item
    r"(?<=\d)\.(?!\S)|\.(?= \w+: \d+ \w)|(?<!=\d)\+": ",",  # some stops, and a plus, part items
    r"(?<=\d)/(?!\d|o\b)|(?<=\D)[/\\](?=[\W\d])|(?<=pcs)/": ",",  # but not 11/0 or red/white
    r"\.(?!\S)|[-=]>|(?<!\w)'|'(?!\w)": " ",  # stops, arrows and quotes mean nothing
    r"(?<=\d)x(?=[^\W\d])": "x ",  # 4xred
    r"(?:(?<=mm)x|(?<=[^\W\d])[×*])(?=\d+\b(?! ?mm))": " x",  # red*4
    r": *\n": ": ",  # a title goes with the line after it
    " +": " ",
}

_TO_TWELVE = "en/ett to/två tre fire/fyra fem seks/sex sju/syv åtte/åtta ni/nio ti/tio elva tolv"
_NORDIC = {w: n for n, words in enumerate(_TO_TWELVE.split(), 1) for w in words.split("/")}


def tidied(text: str) -> str:
    """Return the list with its number words as figures, and without what only surrounds items."""
    text = re.sub(r"(?s)^(`{1,3})(.*)\1$|^\(([^()]*)\)$", r"\2\3", re.sub(" +", " ", text)).strip()
    text = re.sub("(?i)" + "|".join(_SURROUNDINGS), "", text).strip()
    if re.search(r"(?ms)^1[.)] .*\s2[.)] ", text):  # a numbered list
        text = re.sub(r"(?<!\S)\d+[.)] ", "\n", text)
    english, nordic = (f"(?a:{'|'.join(words)})" for words in (NUMBER_WORDS, _NORDIC))
    number = rf"(?<![\w-]){english}(?:(?<=ty)[ -]{english})?(?![\w-]| tone| hole)"
    return re.sub(rf"(?i){number}|\b{nordic}(?= (\w+))", _in_figures, text.replace("a dozen", "12"))


def _in_figures(found: re.Match[str]) -> str:
    if (word := found[0].lower()) in _NORDIC:  # "fire røde" is four, but "fire opal" is a stone
        return str(_NORDIC[word]) if in_english(found[1]) != found[1].lower() else found[0]
    return str(sum(NUMBER_WORDS[part] for part in re.split("[ -]", word)))


def read_words(text: str) -> Words:
    text = "".join(f" {each} " if is_emoji(each) else each for each in iter_graphemes(text))
    for pattern, replacement in _RESPACINGS.items():
        text = re.sub(pattern, replacement, text)
    if re.search(r"[:=] ?\d+\W*$", text):  # a list that ends like "black: 20" marks counts so
        text = re.sub(r"(?i)(?<!code)(?<!size)[:=] ?(?=\d+(?![\w.+-]|/\d| mm))", " x", text)
    words = re.finditer(_WORD, text, re.IGNORECASE)
    return [Word(found[0], _KINDS[(found.lastindex or 0) - 1]) for found in words]


def of_kind(words: Words, *kinds: Kind) -> Words:
    return [word for word in words if word.kind in kinds]


def split(words: Words, cuts: Words) -> list[Words]:
    """Return the words before, between and after `cuts`, without fillers at their ends."""
    places = [-1, *(at for at, word in enumerate(words) if word in cuts), len(words)]
    return [_trimmed(words[start + 1 : end]) for start, end in pairwise(places)]


def written(words: Words) -> str:
    punctuation = (Kind.COMMA, Kind.COLON, Kind.LINE)
    return " ".join(word.text for word in _trimmed(words) if word.kind not in punctuation)


def _trimmed(words: Words) -> Words:
    kept = of_kind(words, Kind.NAME, Kind.AMOUNT, *NUMBERS)
    return words[words.index(kept[0]) : words.index(kept[-1]) + 1] if kept else []
