"""Splits a list of named beads into items, each of which has one count and a name.

Separators and words such as "and" cut the list into runs. Most runs are one item, but text that
was pasted into one line may have no separators left. So a run is cut further by its *shape*, in
which N is a number that may be a count and W is words: `red 4 blue 3` is WNWN, which is two items.
"""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from core.beads.colours import is_colour
from core.beads.numerals import (
    COUNT_WORDS,
    LETTER,
    PIECES,
    SEPARATOR,
    Number,
    Role,
    amount_error,
    find_amount,
)
from core.beads.rules import NAMED_EXAMPLE
from core.errors import InputError
from core.text import AND_WORDS, quoted

_JOINER = rf"[+/\\&]|(?<!\w)(?:plus|then|{'|'.join(AND_WORDS)})(?!\w)"
_FILLERS = f"{PIECES}|{COUNT_WORDS}|of|ea|please|perle|pärla|about|approx|around|ca|circa|chart #"
_PADDING = (
    r"""[\s,;|•·\[\](){}"“”:'.!?→×~-]|(?<=[-=])>""",
    r"(?<!\*)\*(?!\*)",  # one star, but not **
    rf"""=(?!(?<![^\s,;(\[{{"]=)(?:{LETTER}|\d+\+))""",  # but not the = of a formula
    rf"(?<!{LETTER}|\*)(?:{_FILLERS}|x(?!-\w))(?!{LETTER})",  # but not the x of x-ray
    _JOINER,
)
_PADDED_ENDS = re.compile("^(?:{0})++|(?:{0})++$".format("|".join(_PADDING)), re.IGNORECASE)


@dataclass(frozen=True)
class Span:
    """A stretch of the list, with the numbers in it that may be counts."""

    source: str
    start: int
    end: int
    numbers: tuple[Number, ...]

    @property
    def text(self) -> str:
        return self.source[self.start : self.end]

    @cached_property
    def names(self) -> list[str]:
        """The words, or "", before each number and after the last, without their padding."""
        edges = [self.start, *(edge for n in self.numbers for edge in (n.start, n.end)), self.end]
        gaps = [self.source[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
        names = [_trimmed(gap) for gap in gaps]
        # Alone, "perle" is the colour pearl and not "bead", and x is a letter like y and z.
        lone = "perle|pärla|x" if set("".join(names).lower()) <= set("yz") else "perle|pärla"
        for at, gap in enumerate(gaps):
            is_times = 0 < at < len(self.numbers) and gap.strip() in ("x", "X")
            if not (names[at] or is_times):
                names[at] = max(re.findall(rf"(?i)\b(?:{lone})\b", gap), key=len, default="")
        return names

    @property
    def shape(self) -> str:
        return "N".join("W" if name else "" for name in self.names)

    def part(self, start: int, end: int) -> "Span":
        numbers = tuple(number for number in self.numbers if start <= number.start < end)
        return Span(self.source, start, end, numbers)

    def keeping(self, role: Role) -> "Span":
        """Return the span with only the numbers of at least this role. The rest become words."""
        return replace(self, numbers=tuple(n for n in self.numbers if n.role >= role))

    def name_beside(self, count: Number) -> str:
        return " ".join(filter(None, replace(self, numbers=(count,)).names))


def split_items(whole: Span) -> list[Span]:
    """Return the items. Each has one number, or two if the item alone cannot tell its count."""
    runs = [run for piece in _cut(whole, SEPARATOR) for run in _cut_at_joiners(piece)]
    if any(run.shape == "N" for run in runs):  # a count with no name is a cell of a table
        return _table_rows(whole)
    if len(runs) > 1 and all(_may_hold_code(run, least=0) for run in runs):
        return list(map(_likeliest, runs))
    return [item for run in runs for item in _items_in(run)]


def _items_in(run: Span) -> list[Span]:
    """Cut a run into items, giving up its unlikely numbers until the rest have a name each."""
    if _has_only_codes(run):
        return _chunks(run, 2)
    for role in (Role.UNLIKELY, Role.BARE, Role.MARKED):
        reading = run.keeping(role)
        if any(_hides_an_item(run.part(item.start, item.end)) for item in _chunks(reading, 2)):
            continue
        if re.fullmatch("(?:WN|NW)+", reading.shape):
            fours = _chunks(reading, 4)
            if all(_may_hold_code(four, least=100) for four in fours):
                return list(map(_likeliest, fours))
            return _chunks(reading, 2)
        if reading.shape == "WNW" and _is_one_name(reading):
            return [reading]
    reading = run.keeping(Role.UNLIKELY)
    for rows in run, reading:
        if re.fullmatch("(?:NWN)+|(?:WNN)+|(?:NNW)+", rows.shape):  # each has a bare code
            return list(map(_likeliest, _chunks(rows, 3)))
    raise _left_over(reading)


def _hides_an_item(item: Span) -> bool:
    """Return whether the name would hold more than a code: two bare numbers, or a second pair."""
    likely = item.keeping(Role.BARE)
    colours = sum(map(is_colour, likely.names))
    return len(likely.numbers) > 2 or len(likely.numbers) == colours == 2


def _likeliest(item: Span) -> Span:
    return item.keeping(max(number.role for number in item.numbers))


def _has_only_codes(run: Span) -> bool:
    """Return whether what look like codes must be the counts, as in `R4 B3` or `Toho 30`."""
    roles = {number.role for number in run.numbers}
    all_touch = all(number.touches_word for number in run.numbers) and Role.MARKED not in roles
    if not (re.fullmatch("(?:WN|NW)+", run.shape) and (roles == {Role.CODE} or all_touch)):
        return False
    # The letters of the code must be the whole name: "black H18" has no count.
    return not any(
        number.role == Role.CODE and number.touches_word and " " in name
        for number, name in zip(run.numbers, filter(None, run.names), strict=True)
    )


def _may_hold_code(run: Span, least: int) -> bool:
    """Return whether two pairs may be one item with a code, like "Rocaille 401 black 20"."""
    if run.shape not in ("WNWN", "NWNW"):
        return False
    first, second = filter(None, run.names)
    code, count = run.numbers if run.shape == "WNWN" else run.numbers[::-1]
    is_code = code.value >= least and code.role == Role.BARE and count.role >= Role.BARE
    return is_code and is_colour(second) and not is_colour(first)


def _is_one_name(item: Span) -> bool:
    """Return whether the words on both sides of a count are one name: "DB-10 x4 black"."""
    has_clue = item.numbers[0].role == Role.MARKED or re.search(r"\d", "".join(item.names))
    has_weight = find_amount(item.text.partition("(")[0])
    return bool(has_clue) and not has_weight and not all(map(is_colour, item.names))


def _table_rows(whole: Span) -> list[Span]:
    """Return the items of a table, in which the separators part cells and not items."""
    lines = _cut(whole, "\n")
    rows = []
    for run in lines if all("W" in line.shape for line in lines) else [whole]:
        items = _items_in(run)
        table = [_cut(item, SEPARATOR) for item in items]
        for cells in table:
            # A row with a colour or a cell too many has swallowed one whose count is missing.
            if sum(is_colour(cell.text) for cell in cells) > 1 or len(cells) > min(map(len, table)):
                raise _left_over(next((cell for cell in cells if not cell.numbers), cells[0]))
        rows += items
    return rows


def _cut(span: Span, separator: str) -> list[Span]:
    """Cut at each match of `separator`, and drop the parts that are only padding."""
    cuts = [cut.span() for cut in re.compile(separator).finditer(span.source, span.start, span.end)]
    edges = pairwise([(0, span.start), *cuts, (span.end, 0)])
    return [part for (_, start), (end, _) in edges if (part := span.part(start, end)).shape]


def _cut_at_joiners(span: Span) -> list[Span]:
    """Cut at "and", "+" and the like, but not inside a name such as "black and white"."""
    inside_word = rf"(?<={LETTER})/{LETTER}|(?<=\d)/[0o](?![\w/])|(?<==\d)\+"  # S/L, 11/0, =1+1
    runs: list[Span] = []
    for piece in _cut(span, f"(?i)(?!{inside_word})(?:{_JOINER})"):
        left, right = runs[-1].shape if runs else "N", piece.shape
        # In `4 red + blue 3`, the only joiner between two counts must part the items.
        is_only_joiner = (left, right) == ("NW", "WN") and " and " not in runs[-1].text
        if left.endswith("N") or right.startswith("N") or is_only_joiner:
            runs.append(piece)
        else:
            runs[-1] = span.part(runs[-1].start, piece.end)
    return runs


def _chunks(run: Span, size: int) -> list[Span]:
    """Cut the run after every `size` letters of its shape."""
    ends = []
    for name, number in zip(run.names, run.numbers, strict=False):
        ends += [number.start, number.end] if name else [number.end]
    edges = [run.start, *ends[size - 1 : len(run.shape) - 1 : size], run.end]
    return [run.part(start, end) for start, end in pairwise(edges)]


def _trimmed(words: str) -> str:
    name = re.sub(r"<a?:(\w+):\d+>", r"\1", _PADDED_ENDS.sub("", words))
    return re.sub(r'[ \[\](){}"“”]+', " ", name)


def _left_over(run: Span) -> InputError:
    """Return the error for the first name or number that is left when the run is read in pairs."""
    paired = re.findall("^(?:WN|NW)*", run.shape)[0]
    pairs, rest = len(paired) // 2, run.shape[len(paired) :]
    if amount := find_amount(run.text):
        return amount_error(amount)
    if size := re.search(r"(?i)\b(\d{1,4})[x×]([\d.]{1,5}) ?mm", run.text):
        cause = (
            f"{quoted(size[0])} could be {size[1]} beads of {size[2]} mm, or a size with no "
            "count. Put spaces round the x, or add the count."
        )
    elif rest.startswith("W"):
        cause = f"{quoted([name for name in run.names if name][pairs])} has no count."
    else:
        number = run.numbers[min(pairs, len(run.numbers) - 1)]
        cause = (
            f"{quoted(str(number.value))} has no colour. Give each colour one name and one count, "
            "with commas between the colours."
        )
    return InputError(cause, NAMED_EXAMPLE)
