"""Reads a list of beads as people type it.

box   = [lead-in] (counts | pairs | emoji)
counts = count {[separator] count} ["=" their sum]
pairs = pair {[separator] pair}
pair  = name [link | times] count  |  count [link | times] name
name  = whatever else stands between counts and separators, if it has a letter or an emoji
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from wcwidth import iter_graphemes

from core.beads.colours import in_english, is_emoji
from core.beads.rules import EXAMPLE
from core.errors import InputError
from core.text import AND_WORDS, NUMBER_WORDS, clean, quoted

NAMED_EXAMPLE = "red 4, blue 3, green 2, white 1"

_TOKEN = re.compile(
    r"""(?P<space> [ ]* )
    (?: <a?: (?P<server_emoji> \w+ ) :[0-9]+>
      | (?P<word>
          (?<!\w) \# \w+                                         # a code: #ff8800
        | (?<![^\s,;(\[{"]) = (?: [^\W0-9]\w* | \d+(?:\+\d+)+ )  # a formula is text: =1+1
        | (?<![0-9]) [0-9]+ (?:[.x×][0-9]+)? [ ]? [mc]m \b       # a size: 6mm
        | \*{2,} | [-=]>
        | [^\W0-9]+ )
      | (?P<fraction> [0-9]*\.[0-9]+ )
      | (?P<count> [0-9]+ )
      | (?P<sign> [^ ] ) )""",
    re.VERBOSE | re.IGNORECASE,
)

_SEPARATORS = {*",;|\n"}
_JOINTS = {*"+/\\•·", "plus", "then", *AND_WORDS}
"""These are separators too, but inside a name they belong to it: "black and white"."""
_LINKS = {*"=:-'.!?→", "->", "=>"}
_BRACKETS = {*'[](){}"“”'}
_TIMES = {*"x×*"}
_LEAD_INS = (
    *("i have got", "i've got", "i have", "i got", "we have", "there are", "jeg har", "jag har"),
    *("colours:", "colors:", "counts:"),
)
_FILLERS = {"of", "bead", "beads", "pcs", "please", "perler", "pärlor", "stk", "st"}
_NAMES_WHEN_ALONE = {"x", "perle", "pärla"}
"""Beside a name they mean "times" and "bead". Alone, they are a letter and the colour pearl."""
_TENS = ["thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_NUMBER_WORDS = NUMBER_WORDS | {word: 10 * tens for tens, word in enumerate(_TENS, 3)}
_NOT_COLOURS = {
    **dict.fromkeys(["window", "length", "ring:true"], "is an option, and not a colour."),
    **dict.fromkeys(
        ["total", "each", "colours", "colors"], "is not a colour. Give each its count."
    ),
    **dict.fromkeys(["dozen", "hundred", "thousand"], "is not a colour. Write counts in digits."),
}


@dataclass(frozen=True, slots=True)
class BeadList:
    """The colours that have beads, in the order given."""

    counts: tuple[int, ...]
    names: tuple[str, ...] = ()
    """One for each count, or none when only numbers were given."""


@dataclass(frozen=True, slots=True)
class _Token:
    text: str
    spaced: bool
    """Whether a space comes before it."""
    count: int | None = None

    @property
    def word(self) -> str:
        return self.text.casefold()


_Item = list[int | str]
"""The counts and names between one separator and the next."""


def parse(text: str) -> BeadList:
    """Read `4 3 2 1`, `red 4, blue 3`, `4 red 3 blue`, `🔴🔴🔵` and the like."""
    tokens = _tokens(text)
    # A number word is a count, unless that cannot be read: "two tone 4".
    try:
        return _box(_with_number_words(tokens))
    except InputError:
        if not any(token.word in _NUMBER_WORDS for token in tokens):
            raise
        beads = _box(tokens)
        for words in (set(name.casefold().split()) for name in beads.names):
            if words & _JOINTS and words & _NUMBER_WORDS.keys():
                raise  # more likely two colours than one such name
        return beads


def read_numbers(text: str) -> list[int]:
    """A plain list of counts in digits, zeros included."""
    numbers = []
    for part in (part for item in _items(_tokens(text)) for part in item):
        if isinstance(part, str):
            raise InputError(f"{quoted(part)} is not a count.", EXAMPLE)
        numbers.append(part)
    return numbers


def _box(tokens: list[_Token]) -> BeadList:
    items = _items(tokens)
    parts = [part for item in items for part in item]
    numbers = [part for part in parts if isinstance(part, int)]
    if len(numbers) == len(parts):
        beads = BeadList(tuple(number for number in numbers if number))
    elif not numbers and (drawn := _drawn_beads(parts)):
        beads = _merged(drawn)
    else:
        # As in a spreadsheet's rows, every name and count may have a cell of its own.
        beads = _merged(_pairs([parts] if len(parts) == len(items) else items))
    if not beads.counts:
        raise InputError("There are no beads to thread.", EXAMPLE)
    return beads


def _tokens(text: str) -> list[_Token]:
    text = re.sub(r"(?s)^(`{1,3})(.*)\1$", r"\2", clean(text, example=EXAMPLE)).strip()
    if odd := next((c for c in text if unicodedata.category(c) == "No"), None):
        raise InputError(f"{quoted(odd)} is not a whole number in digits.", EXAMPLE)
    if re.search("[0-9] ?%", text):
        raise InputError("Give each colour's count, and not its percentage.", NAMED_EXAMPLE)
    lead_in = next(
        (words for words in _LEAD_INS if re.match(rf"(?i){words}(?![^\W0-9])", text)), ""
    )
    tokens = []
    for found in _TOKEN.finditer(text, len(lead_in)):
        if found["fraction"]:
            raise InputError(f"{quoted(found['fraction'])} is not a whole number.", EXAMPLE)
        word = found["server_emoji"] or found[0].lstrip(" ")
        tokens.append(_Token(word, bool(found["space"]), int(word) if found["count"] else None))
    return _without_sum(_with_labels(_without_numbering(tokens)))


def _without_numbering(tokens: list[_Token]) -> list[_Token]:
    """In `1. red 4 2. blue 3`, the 1 and the 2 only number the list."""
    places: list[int] = []
    for at, (number, stop) in enumerate(pairwise(tokens[:-1])):
        if number.count == len(places) + 1 and stop.text in (".", ")"):
            places.append(at)
    if len(places) < 2 or places[0]:
        return tokens
    dropped = {*places, *(at + 1 for at in places)}
    return [_Token(",", False) if at in dropped else token for at, token in enumerate(tokens)]


def _with_labels(tokens: list[_Token]) -> list[_Token]:
    """In `1: 4, 2: 3`, the 1 and the 2 are names. `4:3` and `4:3:2` are counts."""
    plain = [(at, token) for at, token in enumerate(tokens) if token.text not in "\"'"]
    labels = [
        at
        for (at, label), (_, link), (_, count) in zip(plain, plain[1:], plain[2:], strict=False)
        if label.count is not None and link.text in (":", "=") and count.count is not None
    ]
    if len(labels) < 2 or any(later - at == 2 for at, later in pairwise(labels)):
        return tokens
    return [
        replace(token, count=None) if at in labels else token for at, token in enumerate(tokens)
    ]


def _without_sum(tokens: list[_Token]) -> list[_Token]:
    """`4+3+2=9` has three counts."""
    match tokens:
        case [*terms, _Token(count=int()) as last, _Token(text="="), _Token(count=int(total))]:
            if total == sum(token.count or 0 for token in (*terms, last)):
                return [*terms, last]
    return tokens


def _with_number_words(tokens: list[_Token]) -> list[_Token]:
    read: list[_Token] = []
    for token in tokens:
        count = _NUMBER_WORDS.get(token.word, token.count)
        start = len(read) - 2 if read and read[-1].text == "-" else len(read) - 1
        tens = _NUMBER_WORDS.get(read[start].word, 0) if start >= 0 else 0
        if tens >= 20 and _NUMBER_WORDS.get(token.word, 10) < 10:  # twenty-one
            words = _written([*read[start:], token])
            read[start:] = [_Token(words, read[start].spaced, tens + _NUMBER_WORDS[token.word])]
        else:
            read.append(replace(token, count=count))
    return read


def _items(tokens: list[_Token]) -> list[_Item]:
    _refuse_two_readings(tokens)
    items: list[_Item] = [[]]
    for kind, run in groupby(_unbracketed(tokens), key=_kind):
        phrase = list(run)
        if kind == "separator":
            items.append([])
        elif kind == "count":
            items[-1] += [token.count or 0 for token in phrase]
        else:
            _add_phrase(items, phrase)
    return [item for item in items if item]


def _kind(token: _Token) -> str:
    if token.count is not None:
        return "count"
    return "separator" if token.text in _SEPARATORS else "phrase"


def _unbracketed(tokens: list[_Token]) -> Iterator[_Token]:
    for before, token in pairwise([_Token("", False), *tokens]):
        if token.text not in _BRACKETS:
            yield replace(token, spaced=True) if before.text in _BRACKETS else token


def _add_phrase(items: list[_Item], phrase: list[_Token]) -> None:
    """Add the name in `phrase`, if it has one, and start an item for a joint at either end."""
    kept = [at for at in range(len(phrase)) if not _is_padding(phrase, at)]
    start, end = (kept[0], kept[-1] + 1) if kept else (len(phrase), len(phrase))
    if any(token.word in _JOINTS for token in phrase[:start]):
        items.append([])
    if kept:
        items[-1].append(_written(phrase[start:end]))
    if any(token.word in _JOINTS for token in phrase[end:]):
        items.append([])


def _is_padding(phrase: list[_Token], at: int) -> bool:
    """Whether the token at this place may be left off the end of a name."""
    word = phrase[at].word
    if word not in _NAMES_WHEN_ALONE:
        return any(word in words for words in (_JOINTS, _LINKS, _TIMES, _FILLERS))
    if _written(phrase[at : at + 2]).casefold() == f"{word}-":  # x-ray
        return False
    words = [token.word for token in phrase]
    others = set(words) - {word, "x"} - _JOINTS - _LINKS
    return word in words[:at] or any(map(_is_name, others))


def _written(tokens: Sequence[_Token]) -> str:
    return "".join(" " * token.spaced + token.text for token in tokens).strip()


def _is_name(text: str) -> bool:
    has_word = any(c.isalpha() or is_emoji(c) or unicodedata.category(c) == "Sk" for c in text)
    return has_word or text[0] in "#=" or text.isdecimal()


def _refuse_two_readings(tokens: list[_Token]) -> None:
    """Refuse the signs before and between counts that would make them mean something else."""
    counts = [at for at, token in enumerate(tokens) if token.count is not None]
    gaps = [tokens[left : right + 1] for left, right in pairwise(counts)]
    for at in counts:
        if at and (fault := _minus_fault(tokens[:at], tokens[at])):
            raise InputError(f"{quoted(f'-{tokens[at].text}')} {fault}", EXAMPLE)
    for gap in gaps:
        if fault := _gap_fault(gap, gaps):
            raise InputError(f"{quoted(_written(gap))} {fault}", EXAMPLE)


def _minus_fault(before: list[_Token], count: _Token) -> str | None:
    if before[-1].text != "-" or count.spaced:
        return None
    if before[-1].spaced or len(before) == 1:
        return "is negative, and a count cannot be."
    if before[-2].word in _TIMES:
        return "could have a minus sign or a dash. Put a space there instead."
    is_dash = before[-2].text.isalnum() or is_emoji(before[-2].text)
    return None if is_dash else "is negative, and a count cannot be."


def _gap_fault(gap: list[_Token], gaps: list[list[_Token]]) -> str | None:
    """What is wrong with two counts and all that stands between them."""
    sign, right = _sign(gap), gap[-1]
    signs = [_sign(other) for other in gaps]
    is_list = len(gaps) > 1 and set(signs) == {sign}  # 4-3-2 is no range, and 4/3/2 no fraction
    if sign in _TIMES:
        return "could be read either way round. Give each colour's count."
    if sign == "-" and not is_list:
        return "could be a range or a list. Put spaces or commas between counts."
    if sign == "/" and not (is_list or right.spaced):
        return "is not a whole number."
    if sign in (":", "=") and set(signs) != {":"}:
        return "could be two counts, or a name and its count. Write all the counts alike."
    is_tight = sign == "," and not any(token.spaced for token in gap[1:])
    others_are_spaced = any(other[-1].spaced for other in gaps if _sign(other) == ",")
    is_padded = right.text[0] == "0" and (is_tight or not sign)
    if len(right.text) == 3 and (is_padded or (is_tight and others_are_spaced)):
        return "could be one count or two. Write thousands in plain digits."
    if is_tight and "" in signs and not others_are_spaced:
        return "could be a fraction or two counts. Put either spaces or commas between all counts."
    return None


def _sign(gap: list[_Token]) -> str:
    return "".join(token.word for token in gap[1:-1])


def _drawn_beads(parts: _Item) -> list[tuple[str, int]]:
    """A bead for each emoji, if there is nothing else."""
    graphemes = list(iter_graphemes("".join(map(str, parts)).replace(" ", "")))
    return [(emoji, 1) for emoji in graphemes] if all(map(is_emoji, graphemes)) else []


def _pairs(items: list[_Item]) -> list[tuple[str, int]]:
    pairs = []
    for item in map(_parted, items):
        for start in range(0, len(item), 2):
            match item[start : start + 2]:
                case [str(name), int(count)] | [int(count), str(name)]:
                    pairs.append((_checked(name), count))
                case [str(name), *_]:
                    raise InputError(f"{quoted(name)} has no count.", NAMED_EXAMPLE)
                case [count, *_]:
                    raise InputError(
                        f"{quoted(str(count))} has no colour. Give every colour one name, "
                        "without digits, and one whole number.",
                        NAMED_EXAMPLE,
                    )
    return pairs


def _parted(item: _Item) -> _Item:
    """In `4 red + blue 3`, what seemed one name between two counts is two."""
    match item:
        case [int(first), str(names), int(last)]:
            words = names.split()
            joints = [at for at, word in enumerate(words) if word.casefold() in _JOINTS]
            if len(joints) == 1:
                words[joints[0]] = ","
                halves = _items(_tokens(" ".join(words)))
                return [first, *(part for half in halves for part in half), last]
    return item


def _checked(name: str) -> str:
    if not _is_name(name):
        raise InputError(f"{quoted(name)} is not a colour or a count.", NAMED_EXAMPLE)
    for word in name.split():
        if fault := _NOT_COLOURS.get(word.casefold()):
            raise InputError(f"{quoted(word)} {fault}", NAMED_EXAMPLE)
    return name


def _merged(pairs: list[tuple[str, int]]) -> BeadList:
    spellings: dict[str, str] = {}
    totals = Counter[str]()
    for name, count in pairs:
        totals[spellings.setdefault(in_english(name), name)] += count
    present = +totals
    return BeadList(tuple(present.values()), tuple(present))
