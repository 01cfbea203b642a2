"""Finds the numbers in a list of beads, and judges how likely each is to be a count."""

import re
import unicodedata
from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

from core.beads.colours import is_colour, is_emoji, is_nordic
from core.beads.rules import EXAMPLE, NAMED_EXAMPLE
from core.errors import InputError
from core.text import NUMBER_WORDS, quoted

LETTER = r"[^\W\d]"
SEPARATOR = r"[,;|•·\n](?<!\b\d,(?=5 ?[mc]m\b))"  # but not the decimal comma of 2,5mm
PIECES = "beads?|pcs?|pieces?|perler|pärlor|stk|st"
COUNT_WORDS = "count|qty|quantity|amount|antall?"

_TENS = ["thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_ENGLISH = NUMBER_WORDS | {word: 10 * tens for tens, word in enumerate(_TENS, 3)}
_ONE_TO_TWELVE = """en/ett/én to/två tre fire/fyra fem seks/sex sju/syv åtte/åtta ni/nio ti/tio
elleve/elva tolv"""
_NORDIC = {w: n for n, words in enumerate(_ONE_TO_TWELVE.split(), 1) for w in words.split("/")}
_WORDS = _ENGLISH | _NORDIC

_MAKERS = r"(?:\b(?:miyuki|delicas?|toho|preciosa|matubo|swarovski|hama|artkal|dmc)|^ ?perler)\b"
_ENDS_LABEL = r"""["']?(?: ?:|=| = )"""  # as after the 1 of "1: red"
_UNITS = (
    "g|gr|grams?|kg|oz|inch(?:es)?|strands?|strings?|tubes?|packs?|packets?|bags?|box(?:es)?"
    "|hanks?|vials?|poser?|påsar|påse"
)
_DECIMAL = r"(?:\d,5|\d+(?:\.\d+)?)"
_TIMES = rf"(?:(?<!{LETTER})x(?!{LETTER})|[×*])"

_NEVER_COUNTS = (
    r"<a?:\w+:\d+>",  # a server's emoji
    r"(?<![^\W\d])#:?\w+",  # #ff8800, #401
    r'(?<![^\s,;(\[{"])=\d+(?:\+\d+)+',  # =1+1, since a formula stays text
    rf"(?<!\d){_DECIMAL}(?:[x×-]{_DECIMAL})* ?[mc]m\b",  # 6mm, 4x6mm
    r"(?<![\d/])\d\d?(?:/[0o](?![\w/])|[°º])",  # 11/0
    r"\b(?:size|sz|str|storlek|størrelse|code|ref|sku|no\.|nr)[ .:#]*\d+(?:/0)?",  # size 8
    r"\b(?:db[cslm]{0,2}[ -]?\d|tr-|ss)\d+(?:-\d+)*[a-wyz]{0,3}\b",  # DB-10, TR-11-49F
    r"\b[a-wyz]{1,2}-?0\d+",  # H01
    r"(?<![\w-])(?:6|8|11|15|80)-\d{3,}(?![\d-])",  # 11-401, 80-19001
    r"\b(?:[1-4]|two|three)[ -](?:hole|cut|tone)",  # 2-hole
    r"\bfire[ -]?(?:pol|opal|agat)",  # "fire" is four in Norwegian
    rf"\bAB ?2x\b|\b(?:14|18|22|24)(?:kt?| kt)(?= {LETTER}{{2}})",  # finishes: AB 2x, 24k gold
)
_WORD = f"(?:(?:twenty|{'|'.join(_TENS)})[ -](?:{'|'.join(list(_ENGLISH)[:9])})|{'|'.join(_WORDS)})"
_FIGURES = re.compile(
    f"(?P<never>{'|'.join(_NEVER_COUNTS)})"
    rf"|(?P<amount>(?:{_DECIMAL}|\b{_WORD}) ?(?P<unit>{_UNITS})\b)"
    rf"|(?P<fraction>\d*\.\d+)|\d+|(?<!{LETTER}){_WORD}(?!{LETTER})",
    re.IGNORECASE,
)


class Role(IntEnum):
    """What the text around a number suggests. In one item, the highest role is the count."""

    CODE = 0  # H18, Miyuki 401
    UNLIKELY = 1  # the "nine" of "cloud nine"
    BARE = 2
    MARKED = 3  # x4, 4 pcs, count: 4


class Number(NamedTuple):
    start: int
    end: int
    value: int
    role: Role
    touches_word: bool = False


def find_numbers(text: str) -> list[Number]:
    """Return the numbers that might be counts. Sizes, weights and sure codes are left out."""
    if odd := next((c for c in text if unicodedata.category(c) == "No"), None):
        raise InputError(f"{quoted(odd)} is not a whole number in digits.", EXAMPLE)
    if re.search(r"\d ?%", text):
        raise InputError("Give each colour's count, and not its percentage.", NAMED_EXAMPLE)
    words = _WORDS if is_nordic(text) else _ENGLISH
    numbers: list[Number] = []
    for found in _FIGURES.finditer(text):
        if found["fraction"]:
            raise InputError(f"{quoted(found[0])} is not a whole number.", EXAMPLE)
        if found["never"] or (found["amount"] and not _is_named_like_a_unit(found)):
            continue
        figures = found[0].removesuffix(found["unit"] or "").strip().casefold()
        start, end = found.start(), found.start() + len(figures)
        run = re.split(SEPARATOR, text[:start])[-1]
        before = text[max(start - len(run), numbers[-1].end if numbers else 0) : start]
        if figures.isdecimal():
            _refuse_minus(text[:start], figures)
            beside = before.removesuffix("-")[-1:] + text[end : end + 1]
            touches_word = any(c.isalpha() or is_emoji(c) for c in beside)
            role = _role(before, figures, text[end:], count_first=run.lstrip()[:1].isdecimal())
            numbers.append(Number(start, end, int(figures), role, touches_word))
        elif all(word in words for word in re.split("[ -]", figures)):
            value = sum(words[word] for word in re.split("[ -]", figures))
            role = Role.BARE if is_colour(text[end:].lstrip().partition(" ")[0]) else Role.UNLIKELY
            numbers.append(Number(start, end, value, role))
    return numbers


def find_amount(text: str) -> str | None:
    """Return the first weight or number of packs in `text`, such as "5g"."""
    return next((found[0] for found in _FIGURES.finditer(text) if found["amount"]), None)


def amount_error(amount: str) -> InputError:
    cause = f"{quoted(amount)} is a weight or a pack, and not a count. Say how many beads."
    return InputError(cause, NAMED_EXAMPLE)


def _is_named_like_a_unit(found: re.Match[str]) -> bool:
    """Return whether the unit is a name: green in "4r 3g 2b", or a shape in "4 round, 3 tubes"."""
    text, unit = re.sub(r"\band\b", "  ,", found.string), found["unit"]
    is_bracketed = text[: found.start()].endswith("(")
    if is_bracketed or not re.fullmatch(r"(?i)\w+ ?(?:gr?|tubes?)", found[0]):
        return False
    is_repeated = len(re.findall(rf"\d ?{unit}\b", text)) > 1
    name = rf" (?!beads?\b|x ?\d|og\b|och\b)(?:{LETTER}|{'|'.join(_NEVER_COUNTS)})"
    word_follows = re.match(name, text[found.end() :])
    is_grams = unit in ("g", "gr") and " " not in found[0] and re.search(f"{LETTER}{{3}}", text)
    return not (is_repeated or word_follows or is_grams)


def _role(before: str, digits: str, after: str, *, count_first: bool) -> Role:
    """Judge a number by the text since the last number or separator, and the text after it."""
    if _is_marked(before, after):
        return Role.MARKED
    if _is_part_of_code(before, digits, after):
        return Role.CODE
    # "Toho 1 crystal 20" has a code, but "4 Delica 3 red" and "40 Delica 30 Toho" have two counts.
    is_two_kinds = (count_first and len(digits) == 1) or re.match(
        f"(?i) {_MAKERS}| of |[.:]", after
    )
    follows_maker = re.search(rf"(?i){_MAKERS}[\w /]*$|\bcolou?r $", before) and not is_two_kinds
    if follows_maker or re.match(r"0\d|\d{5}", digits):
        # After a colour it is more often the count: "red Delica 40".
        return Role.UNLIKELY if is_colour(before) else Role.CODE
    return Role.UNLIKELY if re.match(_ENDS_LABEL, after) else Role.BARE


def _is_marked(before: str, after: str) -> bool:
    """Return whether the number is written as a count: x4, 4x, 4 pcs, qty 4 or "black: 4"."""
    # An x between two numbers goes with the outer one: "4 x 401 black", and "black 401 x 4".
    if before.lower() in (" x ", " × ") and re.match(f" ?{LETTER}", after):
        return False
    is_inner = re.match(rf"(?i) ?[x×*] ?(?:\d+ *(?:$|[,;\n])|{_DECIMAL} ?mm)", after)
    return bool(
        re.search(rf"(?i)(?:{_TIMES}|\b(?:{COUNT_WORDS})\W*) ?$", before)
        or (re.match(rf"(?i) ?(?:{_TIMES}(?!\d)|(?:{PIECES})\b)", after) and not is_inner)
        or (before.rstrip().endswith(":") and not re.match(_ENDS_LABEL, after))
    )


def _is_part_of_code(before: str, digits: str, after: str) -> bool:
    """Return whether a few letters touch the digits, as in H7, h18 or 401F, but not in RED4."""
    is_long = len(digits) > 1
    prefix = re.search(r"\b([A-Z]{1,3}|[a-z]{1,2})-?$", before)
    if prefix and (is_long or prefix[1].isupper()):
        return prefix[1] != "AB" and not is_colour(prefix[1])  # AB is a finish
    suffix = re.match(rf"(?!(?i:{PIECES}))[A-WYZ]{{1,3}}\b", after)
    return bool(is_long and suffix and not is_colour(suffix[0]))


def _refuse_minus(before: str, digits: str) -> None:
    if not before.endswith("-"):
        return
    if re.search(f"(?i){_TIMES}-$", before):
        fault = "could have a minus sign or a dash. Put a space there instead."
    elif len(before) > 1 and (before[-2].isalnum() or is_emoji(before[-2])):
        return
    else:
        fault = "is negative, and a count cannot be."
    raise InputError(f"{quoted('-' + digits)} {fault}", EXAMPLE)


def refuse_doubtful_signs(text: str, numbers: list[Number], *, named: bool) -> None:
    """Refuse two numbers that the sign between them could make into one, as in 3-5 or 1,200."""
    gaps = [text[left.end : right.start] for left, right in pairwise(numbers)]
    for (left, right), gap in zip(pairwise(numbers), gaps, strict=True):
        # Among names, a sign with a space or a code beside it only parts two items or columns.
        if named and (gap not in ("-", "/", ",") or min(left.role, right.role) < Role.BARE):
            continue
        if fault := _sign_fault(gap, text[right.start : right.end], gaps, named):
            raise InputError(f"{quoted(text[left.start : right.end])} {fault}", EXAMPLE)


def _sign_fault(gap: str, right: str, gaps: list[str], named: bool) -> str | None:
    sign, signs = gap.strip(" ").casefold(), {other.strip(" ") for other in gaps}
    is_list = len(gaps) > 1 and signs == {sign}  # 4-3-2 is no range, and 4/3/2 no fraction
    if sign in ("x", "×", "*"):
        return "could be read either way round. Give each colour's count."
    if sign == "-" and not is_list:
        return "could be a range or a list. Put spaces or commas between counts."
    if sign == "/" and not (is_list or gap.endswith(" ")):
        return "is not a whole number."
    if sign in (":", "=") and signs != {":"}:
        return "could be two counts, or a name and its count. Write all the counts alike."
    others_are_spaced = any(other.strip(" ") == "," and other.endswith(" ") for other in gaps)
    is_padded = right[0] == "0" and (gap == "," or not sign)
    if len(right) == 3 and (is_padded or (gap == "," and (named or others_are_spaced))):
        return "could be one count or two. Write thousands in plain digits."
    if gap == "," and "" in signs and not (named or others_are_spaced):
        return "could be a fraction or two counts. Put either spaces or commas between all counts."
    return None
