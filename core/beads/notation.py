"""Reads a list of beads as people type or paste it.

A list is a table with headings, a textbook's phrase, counts alone, a row of emoji, or named items.
The last is the common case, and `items` reads it.
"""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from wcwidth import iter_graphemes

from core.beads.colours import in_english, is_emoji
from core.beads.items import read_items
from core.beads.rules import EXAMPLE, MAX_BEADS, NAMED_EXAMPLE, check_colours
from core.beads.spreadsheet import read_rows, without_headings
from core.beads.tokens import NAMES_WHEN_ALONE, PIECES, TIMES, Kind, Run, tokenise, written
from core.errors import InputError
from core.text import clean, quoted

_LEAD_IN = re.compile(
    r"(?i)(?:i|we|you)(?:'ve|'ll| have| will)? (?:got|have|need)\b|there are\b|j[ea]g har\b"
    r"|(?:colou?rs|counts|materials|supplies|legend|key|pattern|(?:\w+ )?(?:needed|required)):"
)
_TOTAL = "(?:(?:in |grand |sub)?totalt?|sum|number of beads)"
_TOTALS = (
    rf"""(?<![\w=]){_TOTAL}(?: (?:{PIECES}))?[ :=,;|"]*(\d+)(?: ?(?:{PIECES}))?""",  # total: 7
    rf"(?<![\w/.-])(\d+)(?: (?:{PIECES}))? (?:in )?totalt?\b",  # 7 beads in total
    rf"^(\d+) (?:{PIECES}):(?=[^,;\n]*\d)",  # 7 beads: 4 red, 3 blue
)

_DIFFERENT = "(?:different|distinct|unique|olika|forskjellige|ulike)"
_COLOURS = rf"(?P<colours>\d+) (?:{_DIFFERENT} )?(?:colou?rs?|farger|färger)"
_UNLIMITED = f"(?:beads (?:of|in) )?{_COLOURS}(?: of beads)?"
_TEXTBOOK_PHRASES = (
    rf"(?P<colours>\d+) {_DIFFERENT}(?:(?:ly)? colou?red)? (?:{PIECES})",
    rf"(?P<colours>\d+) beads (?:all )?(?:of |in )?{_DIFFERENT}(?: colou?rs)?",
    rf"{_COLOURS} (?:with |of )?(?P<each>\d+) (?:beads )?(?:of )?each",
    rf"(?P<each>\d+) (?:beads )?(?:of )?each (?:of|in) {_COLOURS}",
    _UNLIMITED,
)

_NOT_COLOURS = {
    r"window|length|ring:true": "is an option, and not a colour.",
    r"total|each|different|distinct|or|sets": "is not a colour. Give each colour its count.",
    r"colou?rs": "is not a colour. Give each its count, or only “3 colours” with a length.",
    r"dozen|hundred|thousand": "is not a colour. Write counts in digits.",
}


@dataclass(frozen=True, slots=True)
class BeadList:
    """The colours that have beads, in the order given."""

    counts: tuple[int, ...]
    names: tuple[str, ...] = ()
    """One for each count, or none when only numbers were given."""
    unlimited: bool = False
    """Whether there are as many of each colour as needed. The counts then only stand in."""


def parse(text: str, *, allow_unlimited: bool = False) -> BeadList:
    """Read `4 3 2 1`, `red 4, blue 3`, `DB-10 black x4`, `5 different beads` and the like."""
    tidied = _tidied(text)  # first, because it refuses a text that is too long
    rows = read_rows(text)
    if rows is None:
        tidied, count_is_last = without_headings(tidied)
        tidied, total = _without_total(tidied)
        beads = _read_text(tidied, count_is_last)
    else:
        totals = [row for row in rows if re.fullmatch(f"(?i){_TOTAL}:?", row[0])]
        total = totals[-1][1] if totals else None
        beads = _merged([row for row in rows if row not in totals])
    if not beads.counts:
        raise InputError("There are no beads to thread.", EXAMPLE)
    if beads.unlimited and not allow_unlimited:
        raise InputError("Give a length too, or the count of each colour.", EXAMPLE)
    if total not in (None, sum(beads.counts)):
        raise InputError(
            f"The total is given as {quoted(str(total))}, but the counts do not add up to that.",
            NAMED_EXAMPLE,
        )
    return beads


def read_numbers(text: str) -> list[int]:
    """Read a plain list of counts in digits, zeros included."""
    run = tokenise(_tidied(text))
    run = run.with_words([number for number in run.numbers if number.text[0].isalpha()])
    _refuse_doubtful_signs(run, named=False)
    if run.names:
        raise InputError(f"{quoted(run.names[0])} is not a count.", EXAMPLE)
    return [number.value for number in run.numbers]


def _tidied(text: str) -> str:
    """Return the list without code fences, opening words or the numbers of a numbered list."""
    text = re.sub(r"(?s)^(`{1,3})(.*)\1$", r"\2", clean(text, example=EXAMPLE)).strip()
    text = re.sub(r"(?i)(?<=\d)x(?=[^\W\d])", "x ", re.sub(" +", " ", text))  # 4xred
    text = re.sub(r"(?i)\brow [\d&]+(?: \([LR]\):?|:)|\bchart #", "\n", text)  # Row 1 (L):
    if lead_in := _LEAD_IN.match(text):
        text = text[lead_in.end() :].lstrip(": \n")
    labels: list[re.Match[str]] = []
    for label in re.finditer(r"(?<![\w(./-])(\d+)[.)](?=\D)", text):
        if label[1] == str(len(labels) + 1):
            labels.append(label)
    if len(labels) > 1 and labels[0].start() == 0:
        for label in reversed(labels):
            text = f"{text[: label.start()]}\n{text[label.end() :]}"
    return text


def _read_text(text: str, count_is_last: bool | None) -> BeadList:
    run = tokenise(text)
    if beads := _textbook(run) or _emoji(run):
        return beads
    _refuse_doubtful_signs(run, named=bool(run.names))
    if not (run.names or any(token.word in NAMES_WHEN_ALONE for token in run.tokens)):
        return BeadList(tuple(number.value for number in run.numbers if number.value))
    if repeat := re.search(r"\([^()]*\d [^()]*, ?\d[^()]*\) ?[x×*] ?\d+", text):
        cause = f"{quoted(repeat[0])} is a repeat. Give each colour's total."
        raise InputError(cause, NAMED_EXAMPLE)
    return _merged([(_checked(name), count) for name, count in read_items(run, count_is_last)])


def _without_total(text: str) -> tuple[str, int | None]:
    """Drop a stated total, such as "total 7" or the end of "4 + 3 = 7", and return it."""
    for pattern in _TOTALS:
        if found := re.search(pattern, text, re.IGNORECASE):
            return f"{text[: found.start()]}\n{text[found.end() :]}", int(found[1])
    if found := re.fullmatch(r"([^=]*\d|[^=]*\+ ?\d+ [^=+,\d]*) ?= ?(\d+)", text):
        terms, total = tokenise(found[1]), int(found[2])
        last = terms.tokens[-1]
        ends_in_code = last.kind is Kind.WORD and last.text[-1].isdecimal()  # 4 red & #401 = 4
        if not ends_in_code and total == sum(number.value for number in terms.numbers):
            return found[1], total
    return text, None


def _textbook(run: Run) -> BeadList | None:
    phrase = " ".join(str(t.value or t.word) for t in run.tokens if t.text not in ",.-")
    for pattern in _TEXTBOOK_PHRASES:
        if found := re.fullmatch(pattern, phrase):
            unlimited = pattern == _UNLIMITED
            each = MAX_BEADS if unlimited else int(found.groupdict().get("each", 1))
            colours = check_colours(int(found["colours"])) if each else 0
            return BeadList((each,) * colours, unlimited=unlimited)
    return None


def _emoji(run: Run) -> BeadList | None:
    """Return a bead for each emoji, if there is nothing else."""
    drawn = list(iter_graphemes("".join(word.text for word in run.find(Kind.WORD))))
    if run.numbers or not drawn or not all(map(is_emoji, drawn)):
        return None
    return _merged([(emoji, 1) for emoji in drawn])


def _checked(name: str) -> str:
    has_word = any(c.isalnum() or is_emoji(c) or unicodedata.category(c) == "Sk" for c in name)
    if not (has_word or name.startswith(("#", "="))):
        raise InputError(f"{quoted(name)} is not a colour or a count.", NAMED_EXAMPLE)
    for word in name.split():
        for pattern, fault in _NOT_COLOURS.items():
            if re.fullmatch(pattern, word.casefold()):
                raise InputError(f"{quoted(word)} {fault}", NAMED_EXAMPLE)
    return name


def _merged(pairs: list[tuple[str, int]]) -> BeadList:
    """Add up the counts of names that mean the same, such as "Red" and "rød"."""
    spellings: dict[str, str] = {}
    totals = Counter[str]()
    for name, count in pairs:
        totals[spellings.setdefault(in_english(name), name)] += count
    present = +totals
    return BeadList(tuple(present.values()), tuple(present))


def _refuse_doubtful_signs(run: Run, *, named: bool) -> None:
    """Refuse a sign that gives a count two readings, as in -3, 3-5 or 1,200."""
    if found := re.search(r"(?i)(?:\bx|[×*])(-\d+)", run.text):
        raise InputError(f"{quoted(found[1])} could have a minus sign or a dash.", EXAMPLE)
    if found := re.search(r"(?:^|[\s,;|:=+/(\[{-])(-\d+)", run.text):
        raise InputError(f"{quoted(found[1])} is negative, and a count cannot be.", EXAMPLE)
    neighbours = zip(pairwise(run.numbers), run.gaps[1:-1], strict=True)
    spans = [(left, written([left, *gap, right]), right) for (left, right), gap in neighbours]
    signs = [text[len(left.text) : -len(right.text)].lower() for left, text, right in spans]
    for (left, text, right), sign in zip(spans, signs, strict=True):
        # Among names, a sign with a space or a code beside it only parts two items or columns.
        is_tight = sign in ("-", "/", ",") and left.kind is not Kind.CODE
        if (is_tight or not named) and (fault := _sign_fault(sign, right.text, signs, named)):
            raise InputError(f"{quoted(text)} {fault}", EXAMPLE)


def _sign_fault(spaced_sign: str, right: str, all_signs: list[str], named: bool) -> str | None:
    sign, signs = spaced_sign.strip(" "), {other.strip(" ") for other in all_signs}
    is_list = len(all_signs) > 1 and signs == {sign}  # 4-3-2 is no range, and 4/3/2 no fraction
    if sign in TIMES:
        return "could be read either way round. Give each colour's count."
    if sign == "-" and not is_list:
        return "could be a range or a list. Put spaces or commas between counts."
    if sign == "/" and not (is_list or spaced_sign.endswith(" ")):
        return "is not a whole number."
    if sign in (":", "=") and signs != {":"}:
        return "could be two counts, or a name and its count. Write all the counts alike."
    is_odd_comma = spaced_sign == "," and (named or ", " in all_signs)
    is_padded = spaced_sign in (",", " ") and right[0] == "0"
    if re.fullmatch(r"\d{3}", right) and (is_odd_comma or is_padded):
        return "could be one count or two. Write thousands in plain digits."
    if spaced_sign == "," and "" in signs and not is_odd_comma:
        return "could be a fraction or two counts. Put either spaces or commas between all counts."
    return None
