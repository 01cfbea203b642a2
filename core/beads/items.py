"""Reads named beads by four rules, and returns each reading where they leave a doubt.

1. Commas, semicolons, line breaks and "and" part the items. With none of them, names and counts
   must alternate.
2. Figures that are joined to letters or signs belong to the name, unless the item has no other.
3. The count is the marked number, or else the only free number.
4. Of two free numbers, a heading decides. Or else the count is the one at the item's start or
   end, unless the other has a colour before it and more words after it.
"""

import re

from core.beads.colours import is_colour, rgb
from core.beads.rules import NAMED_EXAMPLE
from core.beads.words import Kind, Phrase, Word, read_words
from core.errors import InputError
from core.text import quoted

Reading = list[tuple[str, int]]
"""Each item's name and count."""
Readings = tuple[list[Reading], list[str]]
"""Each way to read a list, and the reasons to ask even if there is only one."""

_NAME_THEN_FIGURES = re.compile(r"(?![A-Z]{2,3}-?\d)([^\d#(]+?)[-*]?[1-9]\d*")
_FIGURES_THEN_NAME = re.compile(r"[1-9]\d*x?([^\W\d]\D*)")


def read_items(words: Phrase, column: slice | None) -> Readings:
    """Read the items. In a table, `column` picks those of a row's numbers that may be its count."""
    parts = _under_titles([_with_count(part) for part in _parts(words) if part.trimmed()])
    doubts = list(filter(None, map(_doubt, parts)))
    items, names = [], list[Word]()
    for part in parts:  # A number alone is offered with the names before it: red, 6mm, 20.
        if part.numbers:
            items.append(Phrase(names + part) if len(part) == 1 else part)
        names = [] if part.numbers else names + part
    partings = _alternating(items[0]) if len(items) == 1 else [items]
    if items[1:] and any(word.text == "\n" for word in words) and _may_be_title(items[0]):
        partings.append(items[1:])
        doubts.append(f"{quoted(str(items[0]))} could be a title. A colon after it makes it one.")
    doubts += [f"{quoted(str(two))} could be two items." for two in partings[0] if _is_two(two)]
    readings = []
    for parting in partings:
        choices = [_counts(item, column) for item in parting]
        # One answer settles the whole list, so each doubtful item is read in the same way.
        for way in range(max(map(len, choices), default=1)):
            counts = [choice[min(way, len(choice) - 1)] for choice in choices]
            readings.append(list(map(_named, parting, counts)))
    return readings, doubts


def _parts(words: Phrase) -> list[Phrase]:
    """Rule 1. An "and" inside a name, as in "4 black and white", parts nothing."""
    parts = []
    for line in words.split(words.of(Kind.END)):
        first, *pieces = line.split(line.of(Kind.AND))
        parts.append(first)
        for joint, piece in zip(line.of(Kind.AND), pieces, strict=True):
            is_whole = parts[-1].names and parts[-1][-1] in parts[-1].numbers
            if is_whole or (_may_have_count(piece) and _may_have_count(parts[-1])):
                parts.append(piece)
            else:
                parts[-1] += [joint, *piece]
    return parts


def _may_have_count(part: Phrase) -> bool:
    return bool(_with_count(part).numbers or re.search(r"\d", str(part.of(Kind.WORD))))


def _alternating(words: Phrase) -> list[list[Phrase]]:
    """Rule 1. Return the ways to part a list that has nothing between its items."""
    numbers, marked = words.numbers, words.of(Kind.MARKED)
    items = _cut(words, marked) if words[0] in marked or words[-1] in marked else []
    if items and not any(map(_is_two, items)):
        return [items]
    if items := _cut(words, numbers):
        counts = list[Word]()
        for at, (name, number) in enumerate(zip(words.split(numbers), numbers, strict=False)):
            follows_code = at and numbers[at - 1] not in counts
            if follows_code or number is words[-1] or not _may_be_code(name, number):
                counts.append(number)
        return list(filter(None, [items, _cut(words, counts)]))
    rows = _cut(words, numbers[words[-1] in numbers :: 2])  # a table, with a code in each row
    if len(numbers) % 2 == 0 and len({tuple(map(bool, row.split(numbers))) for row in rows}) == 1:
        return [rows]
    cause = f"Names and counts do not alternate in {quoted(str(words))}."
    raise InputError(f"{cause} Put commas between the colours.", NAMED_EXAMPLE)


def _may_be_code(name: Phrase, number: Word) -> bool:
    """Return whether it could be the 21 of "Delica 21 nickel 10", and not a count of Delicas."""
    is_maker = any(len(word.text) > 1 and word.text.isalpha() for word in name.names)
    return is_maker and name[-1] in name.names and number.text.isdecimal() and not name.has_colour


def _cut(words: Phrase, counts: list[Word]) -> list[Phrase]:
    """Cut the words into an item for each of `counts`, or into none if one would lack a name."""
    if len(counts) < 2:
        return [words] * len(counts)
    first, *names, last = (name.trimmed() for name in words.split(counts))
    if not first:
        items = [Phrase([n, *name]) for n, name in zip(counts, [*names, last], strict=True)]
        return items if all(names) and last else []
    # Each name goes on past its count for as many words as the last does: red x10 8mm.
    heads = [first, *(name[len(last) :] for name in names)]
    tails = [name[: len(last)] for name in [*names, last]]
    items = [Phrase([*head, n, *tail]) for head, n, tail in zip(heads, counts, tails, strict=True)]
    return items if all(heads) else []


def _with_count(part: Phrase) -> Phrase:
    """Rule 2. An item with no other number takes the 4 of "red4", or the 1 of "a red bead"."""
    if part.numbers or part.amounts:
        return part
    if str(part).lower().startswith(("a ", "an ")):
        return Phrase([Word("1", Kind.FREE), *part.trimmed()[1:]])
    words = Phrase()
    for word in part:
        pair = [Word(_joined_name(word), Kind.WORD), Word(word.text, Kind.FREE)]
        in_order = pair[::-1] if word.text[0].isdecimal() else pair
        words += in_order if pair[0].text else [word]
    return words


def _joined_name(word: Word) -> str:
    """Return the "red" of "red4" or "4red". Capitals, as in "DB-10", always make a code."""
    found = _NAME_THEN_FIGURES.fullmatch(word.text) or _FIGURES_THEN_NAME.fullmatch(word.text)
    return found[1] if found and word.kind in (Kind.WORD, Kind.FREE) else ""


def _counts(item: Phrase, column: slice | None) -> list[Word]:
    """Rules 3 and 4. Return the item's count, or each number that could be its count."""
    numbers: list[Word] = item.numbers
    ends = [number for number in numbers if number in (item[0], item[-1])]
    if column:
        numbers = numbers[column]
    elif item.of(Kind.MARKED):
        numbers = item.of(Kind.MARKED, Kind.TIMES)
        if len(numbers) == 2:  # 2 x jade (50 pcs)
            return [*numbers, Word(str(numbers[0].value * numbers[1].value), Kind.MARKED)]
    elif len(item) == 3 and len(ends) == 2 and item[1].text == ":":  # numbered colours, as in 1: 4
        return [item[-1]]
    elif len(numbers) == 2 and len(ends) == 1:
        before, after = item.split(numbers)[1:] if ends[0] is item[0] else item.split(numbers)[:2]
        is_code = not before or (before.names and not before.has_colour)  # Delica 250 blue 3
        # "black 401 20" is plain, but "black 1 200" may be 1200.
        thousands = re.search(r"\b\d\d? \d{3}$", str(item))
        if is_code or not (after or thousands or any(n.text[0] == "(" for n in numbers)):
            return ends
    return [numbers[-1], *numbers[:-1]][:3]


def _named(item: Phrase, count: Word) -> tuple[str, int]:
    name = Phrase(word for side in item.split([count]) for word in side.trimmed())
    if name == name.amounts:
        raise InputError(_doubt(item), NAMED_EXAMPLE)
    return str(name), count.value


def _under_titles(parts: list[Phrase]) -> list[Phrase]:
    """Drop each title, but add its size or colour to the items under it: "8mm: 10 red, 10 blue"."""
    if parts[1:] and all(part.trimmed().of(Kind.COLON) for part in parts):  # A: 20 seed beads
        return [part.trimmed() for part in parts]
    items, shared = [], []
    for part in parts:
        title, *rest = part.split(part.of(Kind.COLON))
        is_title = len(rest) == 1 and (not rest[0] or (rest[0].names and rest[0].numbers))
        if is_title and not (title.has_colour and rest[0].has_colour):
            shared = [w for w in title.names if is_colour(w.text) or re.search(r"\d", w.text)]
            part = rest[0]
        if part := part.trimmed():
            at = int(part[0] in part.numbers)
            items.append(Phrase(part[:at] + shared + part[at:]))
    return items


def _may_be_title(line: Phrase) -> bool:
    """Return whether it is like "Blue bracelet 2": the word before its number is no colour."""
    name = str(line.split(line.numbers)[0].names)
    start, _, last = name.rpartition(" ")
    has_count_or_code = line.of(Kind.MARKED) or line.of(Kind.FREE)[1:] or re.search(r"\d", name)
    ends_in_colour = is_colour(last) or rgb(name) != rgb(start)  # "tiger eye" does
    return len(last) > 1 and last[0].isalpha() and not (has_count_or_code or ends_in_colour)


def _doubt(part: Phrase) -> str:
    """Return why this may not give a number of beads, if there is a reason."""
    for word in part:
        note = read_words(word.text[1:-1]) if word.kind is Kind.NOTE else Phrase()
        if word in part.amounts or note.numbers or note.amounts:
            return f"{quoted(word.text)} is not a count. Give a whole number of beads."
        if re.search(r"\d,\d", word.text):
            return f"{quoted(word.text)} could be two numbers. Write 1200 or 2.5, with no comma."
        name = _joined_name(word)  # It is odd to take a count from "H18", or none from "red4".
        if name and bool(is_colour(name) or re.search("[a-z]{4}", name)) != (word in part.numbers):
            return f"{quoted(word.text)} could be a code. Put a space between name and count."
    if len(part) == len(part.numbers) == 1:
        return f"{quoted(str(part))} has no colour. Put its name beside it, with no comma."
    return "" if part.numbers else f"{quoted(str(part))} has no count."


def _is_two(item: Phrase) -> bool:
    """Return whether it may lack a comma, as "red 4 blue 3" and "spacers 4 total 7" do."""
    colours = sum(name.has_colour for name in item.split(item.numbers))
    return len(item.numbers) > 1 and (colours > 1 or "total" in str(item).lower())
