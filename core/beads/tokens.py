"""Cuts a list of beads into tokens: words, numbers and signs.

Figures that cannot be a count, such as the size 6mm or the code DB-10, make a word.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import pairwise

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
    value: int = 0

    @property
    def word(self) -> str:
        return self.text.casefold()


class Run:
    """Tokens in a row, seen as numbers and the names between them.

    `4 red beads 3 blue` has the numbers 4 and 3, and a gap before, between and after them. The
    gaps' names are "", "red" and "blue". Its shape, with N for a number and W for a name, is NWNW.
    """

    def __init__(self, tokens: list[Token]) -> None:
        self.tokens = tokens
        self.text = written(tokens)
        self.numbers = self.find(Kind.NUMBER, Kind.COUNT, Kind.CODE)
        self.gaps = _split(tokens, self.numbers)
        self.gap_names = [_name(gap) for gap in self.gaps]
        self.names = [name for name in self.gap_names if name]
        self.shape = "N".join("W" if name else "" for name in self.gap_names)

    def find(self, *kinds: Kind) -> list[Token]:
        return [token for token in self.tokens if token.kind in kinds]

    def neighbours(self, token: Token) -> tuple[Token, Token]:
        edge = Token("", Kind.SEPARATOR, spaced=True)
        at, padded = self.tokens.index(token), [edge, *self.tokens, edge]
        return padded[at], padded[at + 2]

    def split(self, cuts: list[Token]) -> list["Run"]:
        """Return the runs between `cuts`, except those that have no name and no number."""
        return [run for run in map(Run, _split(self.tokens, cuts)) if run.shape]

    def with_words(self, chosen: list[Token]) -> "Run":
        """Return the run with the chosen tokens made words, so that they join a name."""
        return Run([replace(t, kind=Kind.WORD) if t in chosen else t for t in self.tokens])


def written(tokens: list[Token]) -> str:
    return "".join(" " * token.spaced + token.text for token in tokens).strip(" ")


def trimmed(tokens: list[Token], *kinds: Kind) -> list[Token]:
    """Return the tokens from the first to the last that is of one of these kinds."""
    places = [at for at, token in enumerate(tokens) if token.kind in kinds]
    return tokens[places[0] : places[-1] + 1] if places else []


def _name(gap: list[Token]) -> str:
    return re.sub(r'[ \[\](){}"“”]+', " ", written(trimmed(gap, Kind.WORD, Kind.AMOUNT)))


def _split(tokens: list[Token], cuts: list[Token]) -> list[list[Token]]:
    places = [at for at, token in enumerate(tokens) if token in cuts]
    return [tokens[start + 1 : end] for start, end in pairwise([-1, *places, len(tokens)])]


def tokenise(text: str) -> Run:
    if odd := next((c for c in text if unicodedata.category(c) == "No"), None):  # ½, ²
        raise InputError(f"{quoted(odd)} is not a whole number in digits.", EXAMPLE)
    if re.search(r"\d ?%", text):
        raise InputError("Give each colour's count, and not its percentage.", NAMED_EXAMPLE)
    run = Run(list(_tokens(text)))
    if labels := _labels(run):
        run = run.with_words(labels)
    return Run([_marked(t, *run.neighbours(t)) if t.kind is Kind.NUMBER else t for t in run.tokens])


def _tokens(text: str) -> Iterator[Token]:
    coded = {at for code in re.finditer(_HYPHENED_CODE, text) for at in range(*code.span())}
    for found in _TOKEN.finditer(text):
        piece, spaced = found["server_emoji"] or found[0].lstrip(" "), bool(found["space"])
        next_word = re.split(r"[^\w/]", text[found.end() :].lstrip(" "))[0]
        if found["fraction"]:
            raise InputError(f"{quoted(piece)} is not a whole number.", EXAMPLE)
        if found["unit"] and _unit_is_a_name(found, next_word):
            yield Token(found["figure"], Kind.NUMBER, spaced, int(found["figure"]))
            yield Token(found["unit"], Kind.WORD, " " in piece)
        elif found["unit"]:
            yield Token(piece, Kind.AMOUNT, spaced)
        elif (value := _value(piece.casefold(), next_word)) is not None:
            kind = Kind.CODE if found.end() - 1 in coded else Kind.NUMBER
            yield Token(piece, kind, spaced, value)
        else:
            yield Token(piece, _kind(piece.casefold()), spaced)


def _value(word: str, next_word: str) -> int | None:
    if word.isdecimal():
        return int(word)
    if word in _NORDIC and is_nordic(next_word):  # "fire røde", but not "fire opal"
        return _NORDIC[word]
    values = [_ENGLISH.get(part, 0) for part in re.split("[ -]", word)]  # twenty-one
    return sum(values) if all(values) else None


def _kind(word: str) -> Kind:
    if word in {*",;|•·\n"}:
        return Kind.SEPARATOR
    if word in _JOINERS:
        return Kind.JOINER
    return Kind.PADDING if word in _SIGNS or re.fullmatch(_FILLERS, word) else Kind.WORD


def _unit_is_a_name(found: re.Match[str], next_word: str) -> bool:
    """Return whether the unit is a name: green in "4r 3g 2b", or a shape in "4 round, 3 tubes"."""
    text, amount = found.string, found[0].strip()
    if not re.fullmatch(r"(?i)\d+ ?(?:gr?|tubes?)", amount) or f"({amount})" in text:
        return False
    is_repeated = len(re.findall(rf"\d ?{found['unit']}\b", text)) > 1
    is_grams = re.fullmatch(r"\d+gr?", amount) and re.search("(?i)[a-z]{4}|red", text)
    name_follows = re.match(r"[^\W\dx]|\d+(?:/0|mm)", next_word) and next_word not in _JOINERS
    return not (is_repeated or is_grams or name_follows)


def _labels(run: Run) -> list[Token]:
    """Return the 1 and the 2 of `1: 4, 2: 3`, which are names. `4:3` and `4:3:2` are counts."""
    plain = [token for token in run.tokens if token.text not in "\"'"]
    counts = {
        label: count
        for label, link, count in zip(plain, plain[1:], plain[2:], strict=False)
        if label.kind is count.kind is Kind.NUMBER and link.text in (":", "=")
    }
    return list(counts) if len(counts) > 1 and counts.keys().isdisjoint(counts.values()) else []


def _marked(number: Token, before: Token, after: Token) -> Token:
    """Return a number as a count or a code, if its neighbours say so."""
    # An x between two numbers goes with the one that it touches, or else with the outer one.
    is_count = (
        (before.word in TIMES and not (number.spaced and after.kind is Kind.WORD))  # x4
        or (after.word in TIMES and not (after.spaced and before.kind is Kind.WORD))  # 4x
        or (before.text in (":", "=") and after.kind is not Kind.WORD)  # red: 4
        or re.fullmatch(COUNT_WORDS, before.word)  # qty 4
        or re.fullmatch(f"{PIECES}|of", after.word)  # 4 pcs
    )
    if is_count:
        return replace(number, kind=Kind.COUNT)
    has_letters = not number.spaced and re.fullmatch("(?!AB|RED)[A-Z]{1,3}|[hp]", before.text)
    is_code = has_letters or re.match(r"0\d|\d{5}", number.text)
    return replace(number, kind=Kind.CODE) if is_code else number
