"""Cuts a list of beads into words, numbers and signs. A size or a sure code is a word."""

import re
import unicodedata
from dataclasses import dataclass, replace
from enum import Enum, auto

from core.beads.colours import is_nordic
from core.beads.rules import EXAMPLE, NAMED_EXAMPLE
from core.errors import InputError
from core.text import AND_WORDS, NUMBER_WORDS, quoted

PIECES = "beads?|pcs?|pieces?|perler|pärlor|stk|st"
COUNT_WORDS = "count|qty|quantity|amount|antall?"
TIMES = ("x", "×", "*")
NAMES_WHEN_ALONE = ("perle", "pärla", "x")  # beside a name, they mean "bead" and "times"

_FILLERS = f"{PIECES}|{COUNT_WORDS}|of|ea|please|about|approx|around|ca|circa"
_SIGNS = {*"[](){}\"“”:='!?→~-", "->", "=>", *TIMES, *NAMES_WHEN_ALONE}
_JOINERS = {*"+/\\.", "plus", "then", *AND_WORDS}
_UNITS = (
    "(?:g|gr|gm|gram|kg|oz|strand|string|tube|pack|packet|package|pkg|pk|bag|hank|vial|pose)s?"
    "|(?:inch|box)(?:es)?(?![ ]clasp)"
)

_TENS = ["thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_ENGLISH = NUMBER_WORDS | {word: 10 * tens for tens, word in enumerate(_TENS, 3)}
_ONE_TO_TWELVE = """en/ett/én to/två tre fire/fyra fem seks/sex sju/syv åtte/åtta ni/nio ti/tio
elleve/elva tolv"""
_NORDIC = {w: n for n, words in enumerate(_ONE_TO_TWELVE.split(), 1) for w in words.split("/")}

_WORDS_WITH_FIGURES = (
    r"(?<![^\W\d])#\w+",  # #ff8800, #401
    r'(?<![^\s,;(\[{"])=(?:[^\W\d]+|\d+(?:\+\d+)+)',  # =1+1, since a formula stays text
    r"(?:\d,5|\d+(?:(?:[.x×-]|mmx)\d+)*) ?[mc]m(?:\b|(?=x\d))",  # 6mm, 4x6mm
    r"(?<![\d/])\d\d?(?:/[0o](?![\w/])|[°º])",  # 11/0
    r"(?:size|sz|str|code|ref|no\.|nr)[ .:#]*\d+(?:/0)?|rocailles? [68]\b",  # size 8
    r"(?:db[cslm]*[ -]?\d|tr-|ss)\d+(?:-[a-z]{0,2}\d+)*[a-wyz]{0,3}\b",  # DB-10, TR-11-49F
    r"[a-wyz]{1,2}-?0\d+|\d{3,}(?-i:FR?|L)\b|\d\d(?-i:FR?|L)(?= [^\W\d])",  # H01, 401F, 49F jet
    r"(?<!-)(?:8|11|15|80)-\d{3,}(?![\d-])|20\d-\d\d\b",  # 11-401, 80-19001, 207-18
    r"(?:[1-4]|two|three)[ -](?:hole|cut|tone)|(?:14|18|22|24)(?:kt\b|k gold)",  # 2-hole, 24k gold
    r"AB ?2x\b(?! [^\dx(-]| \d+ ?mm)",  # a finish, unless a name follows
)
_HYPHENED_CODE = r"\b(?!RED)[A-Z]{2,3}\d*(?:-\d\d+)+(?= [^\W\d])"  # DP-401 black, TT-01-49 jet
_TOKEN = re.compile(
    rf"""(?P<space> [ ]* )
    (?: <a?: (?P<server_emoji> \w+ ) :\d+>
      | (?-x:{"|".join(_WORDS_WITH_FIGURES)})
      | (?P<figure> \d,5 | \d+(?:\.\d+)? ) [ ]? (?! (?-i:G|tube)[ ]beads ) (?P<unit> {_UNITS} ) \b
      | (?P<fraction> \d*\.\d+ )
      | (?: twenty|{"|".join(_TENS)} ) [ -] (?: {"|".join(list(_ENGLISH)[:9])} ) \b
      | x-[^\W\d]+ | \b[a-z]/[a-z]\b | \*\*+x? | [-=]>      # x-ray and S/L have no sign in them
      | \d+ | [^\W\d]+ | [^ ] )""",
    re.VERBOSE | re.IGNORECASE,
)


class Kind(Enum):
    WORD = auto()
    AMOUNT = auto()  # a weight or a pack: 5g, 2 tubes
    PADDING = auto()  # is left off the ends of a name: "of", "beads", a colon
    JOINER = auto()  # parts two items, unless it is inside a name: "and", a slash
    SEPARATOR = auto()
    NUMBER = auto()
    COUNT = auto()  # a number that is marked as a count: x4, 4 pcs
    CODE = auto()  # a number that may well be a code: H18, 05


@dataclass(frozen=True, slots=True, eq=False)
class Token:
    text: str
    kind: Kind
    spaced: bool  # whether a space comes before it
    value: int | None = None

    @property
    def word(self) -> str:
        return self.text.casefold()


EDGE = Token("", Kind.SEPARATOR, spaced=True)  # the neighbour of a first or last token


def tokenise(text: str) -> list[Token]:
    if odd := next((c for c in text if unicodedata.category(c) == "No"), None):
        raise InputError(f"{quoted(odd)} is not a whole number in digits.", EXAMPLE)
    if re.search(r"\d ?%", text):
        raise InputError("Give each colour's count, and not its percentage.", NAMED_EXAMPLE)
    tokens = []
    coded = {at for code in re.finditer(_HYPHENED_CODE, text) for at in range(*code.span())}
    for found in _TOKEN.finditer(text):
        piece, spaced = found["server_emoji"] or found[0].lstrip(" "), bool(found["space"])
        next_word = re.split(r"[^\w/]", text[found.end() :].lstrip(" "))[0]
        if found["fraction"]:
            raise InputError(f"{quoted(piece)} is not a whole number.", EXAMPLE)
        if not found["unit"]:
            value = _value(piece.casefold(), next_word)
            is_code = value is not None and found.end() - 1 in coded
            kind = Kind.CODE if is_code else _kind(piece.casefold(), value)
            tokens.append(Token(piece, kind, spaced, value))
        elif _is_named_like_a_unit(found, next_word):
            tokens.append(Token(found["figure"], Kind.NUMBER, spaced, int(found["figure"])))
            tokens.append(Token(found["unit"], Kind.WORD, " " in piece))
        else:
            tokens.append(Token(piece, Kind.AMOUNT, spaced))
    tokens = as_words(tokens, _labels(tokens))
    return list(map(_judged, [EDGE, *tokens], tokens, [*tokens[1:], EDGE]))


def numbers_in(tokens: list[Token]) -> list[Token]:
    return [token for token in tokens if token.value is not None]


def as_words(tokens: list[Token], chosen: list[Token]) -> list[Token]:
    return [Token(t.text, Kind.WORD, t.spaced) if t in chosen else t for t in tokens]


def written(tokens: list[Token]) -> str:
    return "".join(" " * token.spaced + token.text for token in tokens).strip(" ")


def _value(word: str, next_word: str) -> int | None:
    if word in _NORDIC and is_nordic(next_word):  # "fire røde", but not "fire opal"
        return _NORDIC[word]
    values = [_ENGLISH.get(part, 0) for part in re.split("[ -]", word)]
    return int(word) if word.isdecimal() else sum(values) if all(values) else None


def _kind(word: str, value: int | None = None) -> Kind:
    if value is not None:
        return Kind.NUMBER
    if word in {*",;|•·\n"}:
        return Kind.SEPARATOR
    if word in _JOINERS:
        return Kind.JOINER
    return Kind.PADDING if word in _SIGNS or re.fullmatch(_FILLERS, word) else Kind.WORD


def _is_named_like_a_unit(found: re.Match[str], next_word: str) -> bool:
    """Return whether the unit is a name: green in "4r 3g 2b", or a shape in "4 round, 3 tubes"."""
    text, amount = found.string, found[0].strip()
    if not re.fullmatch(r"(?i)\d+ ?(?:gr?|tubes?)", amount) or f"({amount})" in text:
        return False
    is_repeated = len(re.findall(rf"\d ?{found['unit']}\b", text)) > 1
    is_grams = re.fullmatch(r"\d+gr?", amount) and re.search("(?i)[a-z]{4}|red", text)
    name_follows = re.match(r"[^\W\dx]|\d+(?:/0|mm)", next_word) and next_word not in _JOINERS
    return not (is_repeated or is_grams or name_follows)


def _labels(tokens: list[Token]) -> list[Token]:
    """Return the 1 and the 2 of `1: 4, 2: 3`, which are names. `4:3` and `4:3:2` are counts."""
    plain = [token for token in tokens if token.text not in "\"'"]
    counts = {
        label: count
        for label, link, count in zip(plain, plain[1:], plain[2:], strict=False)
        if label.kind is count.kind is Kind.NUMBER and link.text in (":", "=")
    }
    return list(counts) if len(counts) > 1 and counts.keys().isdisjoint(counts.values()) else []


def _judged(before: Token, token: Token, after: Token) -> Token:
    """Return a number as a count or a code, if its neighbours say so."""
    if token.kind is not Kind.NUMBER:
        return token
    # An x between two numbers goes with the one that it touches, or else with the outer one.
    is_marked = (
        (before.word in TIMES and not (token.spaced and after.kind is Kind.WORD))
        or (after.word in TIMES and not (after.spaced and before.kind is Kind.WORD))
        or (before.text in (":", "=") and after.kind is not Kind.WORD)
        or re.fullmatch(COUNT_WORDS, before.word)
        or re.fullmatch(f"{PIECES}|of", after.word)
    )
    if is_marked:
        return replace(token, kind=Kind.COUNT)
    has_letters = not token.spaced and re.fullmatch("(?!AB|RED)[A-Z]{1,3}|[hp]", before.text)
    is_code = has_letters or re.match(r"0\d|\d{5}", token.text)
    return replace(token, kind=Kind.CODE) if is_code else token
