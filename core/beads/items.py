"""Reads named beads by four rules, and returns each reading where they leave a doubt.

1. Commas, semicolons, line breaks and "and" part the items. With none of them, names and counts
   must alternate.
2. Figures that are joined to letters or signs belong to the name, unless the item has no other.
3. The count is the marked number, or else the only free number.
4. Of two free numbers, a heading decides. Or else the count is the one at the item's start or
   end, if the other follows a name that is no colour, as a code follows its maker.
"""

import re
from itertools import pairwise
from string import digits

from core.beads.colours import is_colour, rgb
from core.beads.rules import NAMED_EXAMPLE
from core.beads.words import NUMBERS, SIZE, Kind, Word, Words, of_kind, read_words, split, written
from core.errors import InputError
from core.text import quoted

Item = tuple[str, int]
"""A name and its count."""

_NOT_BEADS = r"(?i)\b(order|shipping|subtotal|pattern|chain|page|width|height|rows|colou?rs)\b"


def read_items(words: Words, column: int | None) -> tuple[list[list[Item]], str]:
    """Return the readings, and any reason to doubt even one that stands alone.

    `column` is 0 or -1 if headings show that a row's count is its first number or its last.
    """
    parts = [_with_count(part, words) for part in _parts(words)]
    counted = _under_titles(list(filter(_has_count, parts)))
    doubts = list(filter(None, map(_doubt, parts)))
    if not counted:
        raise InputError(doubts[0], NAMED_EXAMPLE)
    readings = []
    for items in _run_together(counted[0]) if len(counted) == 1 else [counted]:
        choices = [_counts(item, column) for item in items]
        # One answer settles the whole list, so each doubtful item is read in the same way.
        for way in range(max(map(len, choices))):
            counts = [choice[min(way, len(choice) - 1)] for choice in choices]
            readings.append(list(map(_item, items, counts)))
    if len(readings) == 1:
        twofold = map(written, filter(_has_two_colours, items))
        doubts += [f"{quoted(item)} could be two colours." for item in twofold]
    return readings, next(iter(doubts), "")


def _parts(words: Words) -> list[Words]:
    """Part the items by rule 1. Where that leaves a number alone, commas part a table's cells."""
    lines, commas = of_kind(words, Kind.LINE), of_kind(words, Kind.COMMA)
    ands = [
        word
        for before, word, after in zip(words, words[1:], words[2:], strict=False)
        if word.kind is Kind.AND and not (_is_plain(before) and _is_plain(after))  # red and white
    ]
    rows = list(filter(None, split(words, lines)))
    if len(rows) > 1 and all(len(of_kind(row, *NUMBERS)) == 1 for row in rows):
        return rows
    for cuts in lines + commas + ands, lines + commas, lines:
        parts = list(filter(None, split(words, cuts)))
        if not any(len(part) == 1 and part[0].kind in NUMBERS for part in parts):
            return parts
    return split(words, [])


def _with_count(part: Words, whole: Words) -> Words:
    """Give an item with no free number the count of "a red bead", or by rule 2 of "red4"."""
    text = written(part)
    if of_kind(part, *NUMBERS):
        return part
    if re.match("(?i)an? ", text):
        return [Word("1", Kind.COUNT), *part[1:]]
    # Initials look like codes, so they need a list of nothing else: R4 B3, but not H18 H22.
    stems = [word.text.strip(digits) for word in of_kind(whole, Kind.NAME, Kind.AMOUNT)]
    are_initials = re.fullmatch(r"(?:(?:[A-Za-z]+\d+|\d+[A-Za-z]+)(?: |$))+", written(whole))
    if not (are_initials and len(set(stems)) == len(stems) and not re.search(SIZE, text)):
        joined = re.search(r"([^\W\d]+)-?[1-9]\d*$|^\d+([^\W\d]+)\b", text)
        stem = joined[1] or joined[2] if joined and not of_kind(part, Kind.AMOUNT) else ""
        if not (is_colour(stem) or re.search("[a-z]{3}", stem)):
            return part
    spaced = re.findall(rf"{SIZE}|\d+|[^\d -]+", text)
    return [Word(piece, Kind.NUMBER if piece.isdecimal() else Kind.NAME) for piece in spaced]


def _under_titles(parts: list[Words]) -> list[Words]:
    """Drop each title, but add its size or colour to the items under it: "8mm: 10 red, 10 blue"."""
    if all(of_kind(part, Kind.COLON) for part in parts):  # then they are labels: "A: 20 seed beads"
        return parts
    items, shared = [], Words()
    for part in parts:
        title, *rest = split(part, of_kind(part, Kind.COLON)[:1])
        if rest and of_kind(rest[0], Kind.NAME) and not of_kind(title, *NUMBERS):
            part, shared = rest[0], [w for w in title if re.search(r"\d", w.text) or rgb(w.text)]
        elif is_colour(written(shared)) and is_colour(written(part)):  # red: 10 large, blue 10
            shared = []
        at = int(part[0].kind in NUMBERS)
        items.append(part[:at] + shared + part[at:])
    return items


def _counts(item: Words, column: int | None) -> Words:
    """Return the item's count by rules 3 and 4, or each number that could be its count."""
    sides, marked = _free_numbers(item), of_kind(item, Kind.COUNT)
    numbers = marked or list(sides)
    if column is not None:
        return [numbers[column]]
    if len(marked) == 2:  # 2 x jade (50 pcs)
        return [*marked, Word(str(marked[0].value * marked[1].value), Kind.COUNT)]
    inner = [n for n in numbers if n not in (item[0], item[-1]) or n.text.endswith(")")]
    are_cells = of_kind(item, Kind.COMMA)  # which a table may have in any order
    if len(numbers) == 2 and len(inner) == 1 and not are_cells:
        before, _ = sides[inner[0]]
        if before and not is_colour(before):
            return [number for number in numbers if number not in inner]
    return [numbers[-1], *numbers[:-1]][:3]


def _free_numbers(words: Words) -> dict[Word, tuple[str, str]]:
    """Return the numbers that are not surely codes, each with the names on its two sides."""
    numbers = of_kind(words, *NUMBERS)
    sides = dict(zip(numbers, pairwise(map(written, split(words, numbers))), strict=True))
    for number, (before, after) in list(sides.items()):
        # The colour table may know the code, and the name after it then confirms it.
        if not is_colour(before) and rgb(f"{before} {number.text}") == rgb(after) is not None:
            del sides[number]
    return {number: sides[number] for number in sides if number.kind is not Kind.CODE} or sides


def _run_together(words: Words) -> list[list[Words]]:
    """Return the ways to part a list that has no commas or line breaks between its items."""
    sides = _free_numbers(words)
    free, marked, every = list(sides), of_kind(words, Kind.COUNT), of_kind(words, *NUMBERS)
    codes = [number for number in free if _may_be_code(number, *sides[number], len(free))]
    sure = {number for number in free if all(map(is_colour, sides[number]))}
    alternating = _cut(words, free) if len(free) > 1 else [words]
    if alternating and (len(free) == 1 or not codes):
        return [alternating]
    if len(free) <= 2 * len(marked) and sure <= {*marked} and (items := _cut(words, marked)):
        return [items]
    if alternating:
        counts = [number for number in free if number not in codes]
        if len(free) % 2 == 0 and sure <= {*(pairs := free[words[0] not in free :: 2])}:
            counts = pairs
        return list(filter(None, [_cut(words, counts), alternating]))
    for row in 2, 3, 4:  # the rows of a table, each with so many numbers
        counts = every[0 if words[0] in every and words[-1] not in every else row - 1 :: row]
        items = _cut(words, counts) if len(every) % row == 0 and sure <= {*counts} else []
        if len({not of_kind(item, Kind.NAME) for item in items}) == 1:
            return [items]
    cause = f"Names and counts do not alternate in {quoted(written(words))}."
    raise InputError(f"{cause} Put commas between the colours.", NAMED_EXAMPLE)


def _may_be_code(number: Word, before: str, after: str, numbers: int) -> bool:
    """Return whether it could be the 21 of "Delica 21 nickel 10", and not a count of Delicas."""
    if not (number.text.isdecimal() and before and after) or is_colour(before):
        return False
    signs = [any(map(_is_plain, read_words(before))), is_colour(after)]
    # Few codes have one figure, so such a number needs every sign of being one.
    return any(signs) if number.value > 9 else all(signs) and numbers % 2 == 0


def _cut(words: Words, counts: Words) -> list[Words]:
    """Cut the words into an item for each of `counts`, or into none if one would lack a name."""
    if len(counts) < 2:
        return [words] * len(counts)
    first, *names, last = split(words, counts)
    if not first:
        items = [[count, *name] for count, name in zip(counts, [*names, last], strict=True)]
        return items if all(names) and last else []
    # Each name goes on past its count for as many words as the last does: red x10 8mm.
    heads = [first, *(name[len(last) :] for name in names)]
    tails = [name[: len(last)] for name in [*names, last]]
    if not all(heads) or (is_colour(written(first)) and is_colour(written(last))):
        return []
    return [[*head, n, *tail] for head, n, tail in zip(heads, counts, tails, strict=True)]


def _item(words: Words, count: Word) -> Item:
    name = [word for side in split(words, [count]) for word in side]
    if name == of_kind(name, Kind.AMOUNT):
        raise InputError(_doubt(words) or f"{count.value} has no colour.", NAMED_EXAMPLE)
    return written(name), count.value


def _doubt(part: Words) -> str:
    """Return why this may not give a number of beads, if there is a reason."""
    if amounts := of_kind(part, Kind.AMOUNT):
        fault = "a weight or a pack" if re.search("[A-Za-z]", amounts[0].text) else "a fraction"
        return f"{quoted(amounts[0].text)} is {fault}, and not a whole number of beads."
    return "" if _has_count(part) else f"{quoted(written(part))} has no count."


def _has_two_colours(item: Words) -> bool:
    cells = map(written, split(item, of_kind(item, Kind.COMMA, *NUMBERS)))
    are_joined = re.fullmatch(r"[a-z]+\d+( [a-z]+\d+)+", written(item))  # x4 y3
    return bool(are_joined) or len(set(map(rgb, filter(is_colour, cells)))) > 1


def _has_count(part: Words) -> bool:
    text = written(part)
    return bool(_free_numbers(part)) and (is_colour(text) or not re.search(_NOT_BEADS, text))


def _is_plain(word: Word) -> bool:
    """Return whether it is all letters, and no initial, article or filler."""
    return word.kind is Kind.NAME and bool(re.fullmatch(r"(?!an$)[^\W\d]{2,}", word.text))
