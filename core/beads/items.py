"""Reads a list of named beads. Each item has one count, and the rest of it is its name.

The difficulty is that a name may hold a number too: a maker's code, as in `Miyuki 401 black 20`.

1. `_runs` cuts the list at commas, "and" and the like. Most runs are one item.
2. `_with_codes` marks the numbers that the words round them show to be codes.
3. `_likeliest` looks for a reading of each run in which names and numbers pair up.
4. `_settled` decides the runs that are still in doubt by the others, or refuses the list.
5. What then reads as items is still refused if it looks like a mistake.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from core.beads.colours import is_colour
from core.beads.rules import NAMED_EXAMPLE
from core.beads.tokens import NAMES_WHEN_ALONE, Kind, Run, Token, trimmed, written
from core.errors import InputError
from core.text import quoted

_ADVICE = "Put a # before a code, and commas between colours."
_CODED_EXAMPLE = "#401 black 4, #402 white 3, #408 red 3"
_MAKERS = {"miyuki", "toho", "preciosa", "matubo", "swarovski", "hama", "artkal", "dmc"}
_BEFORE_CODES = {*_MAKERS, "colour", "color"}
_PRODUCTS = {"delica", "delicas", "rocaille", "rocailles"}


def read_items(whole: Run, count_is_last: bool | None) -> list[tuple[str, int]]:
    """Return each item's name and count. A table's headings may show where its counts are."""
    runs = _runs(whole)
    runs = [_likeliest(_with_codes(run, is_alone=len(runs) == 1)) for run in runs]
    runs = _settled(runs, count_is_last)
    if len(runs) > 1 and (doubtful := next(filter(_has_stray_name, runs), None)):
        raise _doubt(f"{quoted(doubtful.text)} could be one colour or several.")
    items = [item for run in runs for item in _items(run)]
    _refuse_missing_counts(whole, items)
    return [(" ".join(_cells(name)), count.value) for name, count in items]


def _items(run: Run) -> list[tuple[str, Token]]:
    """Pair each number with a name. If they do not pair up, there are no items."""
    if re.fullmatch("(?:WN|NW)+", run.shape):
        return list(zip(run.names, run.numbers, strict=True))
    if run.shape == "WNW":  # one name may go round its count: "DB-10 x4 black", "DB-10 4 (1g)"
        before, after = run.names
        is_code = before[-1].isdecimal() and before[0].isalpha() and not is_colour(before)
        is_weight = any(amount.text == after for amount in run.find(Kind.AMOUNT))
        if (is_code and is_colour(after)) or is_weight:
            return [(f"{before} {after}", run.numbers[0])]
    return []


def _runs(whole: Run) -> list[Run]:
    """Cut the list. A number left alone means a table, so then only its lines are cut."""
    cuts = whole.find(Kind.SEPARATOR)
    for gap in (gap for run in whole.split(cuts) for gap in run.gaps):
        name = trimmed(gap, Kind.WORD)  # "black and white" stays whole
        cuts += [token for token in gap if token.kind is Kind.JOINER and token not in name]
    for run in whole.split(cuts):
        joiners = [
            joiner for joiner in run.find(Kind.JOINER) if joiner.spaced or joiner.text == "+"
        ]
        if run.shape == "NWN" and len(joiners) == 1:  # 4 red + blue 3
            cuts += joiners
    line_ends = [token for token in whole.tokens if token.text == "\n"]
    for runs in map(whole.split, [cuts, line_ends]):
        if all(_likeliest(run).shape != "N" for run in runs):
            return runs
    return [whole]


def _with_codes(run: Run, *, is_alone: bool) -> Run:
    if not _has_free_number(run):
        return run
    unsure = run.find(Kind.NUMBER, Kind.CODE)
    return Run([_as_code(run, t, is_alone) if t in unsure else t for t in run.tokens])


def _has_free_number(run: Run) -> bool:
    """Return whether a number stands apart from its name. `P4 red3` has none, and so no code."""
    return bool(re.search(r"\bx?\d+x?\b", run.text))


def _as_code(run: Run, number: Token, is_alone: bool) -> Token:
    """Return a number after a label as a WORD if it is surely a code, or a CODE if it may be.

    In a run that `is_alone`, no comma shows where an item ends, so less is sure.
    """
    at = run.numbers.index(number)
    label, following = run.gap_names[at : at + 2]
    left, right = run.neighbours(number)
    is_linked = left.kind is not Kind.WORD and left.text != right.text  # spacer - 250 blue - 3
    if is_linked or not label or is_colour(label):
        return number
    words, digits = set(label.casefold().split()), sum(map(str.isdecimal, number.text))
    if words & _BEFORE_CODES or (left.word in ("h", "p") and not number.spaced):  # Toho 49, H18
        most_digits = 2 if is_alone and run.shape[0] == "N" else 1  # 12 Toho 24 pearl
        may_be_count = at > 0 and digits <= most_digits and number.text[0] != "0" and number.spaced
        is_sure = is_colour(following) and not may_be_count
    elif is_colour(following) and digits > (1 if words & _PRODUCTS else 2):  # Delica 310 black
        is_sure = bool(words & _PRODUCTS) and digits > 2 and not is_alone
    else:
        return number
    return replace(number, kind=Kind.WORD if is_sure else Kind.CODE)


def _likeliest(run: Run) -> Run:
    """Return the first reading in which names and numbers pair up, or else the run as it is."""
    return next(filter(_items, _readings(run)), run)


def _readings(run: Run) -> Iterator[Run]:
    yield run
    if not run.find(Kind.JOINER):  # or else a number that joined a name might be another item's
        yield _codes_in_names(run)  # H18 4
    yield run.with_words(_lone_names(run))  # x 4 y 3
    if not (run.find(Kind.JOINER, Kind.PADDING) or any(is_colour(t.text) for t in run.tokens)):
        yield run.with_words([n for n in run.numbers if n.text.isalpha()])  # cloud nine 4


def _codes_in_names(run: Run) -> Run:
    return run.with_words(run.find(Kind.CODE))


def _lone_names(run: Run) -> list[Token]:
    """Return each "x" or "perle" that stands where a name is missing."""
    # Where a number is long enough to be a code, an x marks the count: x4 white 402.
    marks_count = re.search(r"\b\d\d", run.text) and re.search(r"\bx\d|\dx\b", run.text)
    words = [word for word in NAMES_WHEN_ALONE if not (word == "x" and marks_count)]
    lone = [token for token in run.tokens[:1] if token.word == "perler" and not run.names]
    ends = run.tokens[0], run.tokens[-1]
    for gap, name in zip(run.gaps, run.gap_names, strict=True):
        is_times = written(gap).strip("() ") in ("x", "X") and gap[0] not in ends  # 4 x 401
        if not (name or is_times):
            lone += [token for word in words for token in gap if token.word == word][:1]
    return lone


def _settled(runs: list[Run], count_is_last: bool | None) -> list[Run]:
    """Settle each run that is in doubt by the others. In a catalogue, every item has a code."""
    twofold = list(filter(_has_two_readings, runs))
    clear = [run for run in runs if _items(run) and run not in twofold]
    is_catalogue = count_is_last is not None or (len(runs) > 1 and all(map(_has_code, clear)))
    if twofold and not is_catalogue:
        raise _doubt(f"{quoted(twofold[0].text)} could be two colours, or one with a code.")
    runs = [_codes_in_names(run) if run in twofold else run for run in runs]
    shapes = {run.shape for run in runs if _items(run)}
    if count_is_last is None and shapes in ({"WN"}, {"NW"}):
        count_is_last = shapes == {"WN"}
    return [
        run if _items(run) else _with_bare_codes(run, count_is_last, is_catalogue) for run in runs
    ]


def _has_two_readings(run: Run) -> bool:
    """Return whether the run pairs up both as it is and with its codes in the names: `A3 red 4`."""
    may_have_code = run.find(Kind.CODE) and _has_free_number(run)
    return bool(may_have_code and _items(run) and _items(_codes_in_names(run)))


def _has_code(run: Run) -> bool:
    return any(re.fullmatch(r"(?!#\w{6})[^\s/]*\d[A-Z]*", w.text) for w in run.find(Kind.WORD))


def _with_bare_codes(run: Run, count_is_last: bool | None, is_catalogue: bool) -> Run:
    """Read items that have two numbers, such as `401 black 20`, by making words of the codes."""
    if not re.fullmatch("(?:NWN)+|(?:WNN)+|(?:NNW)+", run.shape):
        raise _unpaired(run)
    first, second = run.numbers[:2]
    if (first.kind is Kind.COUNT) != (second.kind is Kind.COUNT):
        count_is_last = second.kind is Kind.COUNT
    codes = run.numbers[::2] if count_is_last else run.numbers[1::2]
    reading = run.with_words(codes)
    # Any other name may be two items with no comma between them, as in `4 red blue 30`.
    coded_name = r"(?=.*\d\d)[\w ,;|-]+" if is_catalogue else r"\d{3,} \w+|\w+ \d{3,}"
    if (
        count_is_last is not None
        and _items(reading)
        and all(code.kind is not Kind.COUNT for code in codes)
        and all(re.fullmatch(coded_name, name) for name in reading.names)
        and (is_catalogue or all(map(is_colour, run.names)))
    ):
        return reading
    item = run.split(run.numbers[2:3])[0]
    one, other = (quoted(" ".join(item.with_words([code]).names)) for code in (second, first))
    raise _doubt(f"That could be {first.value} of {one}, or {second.value} of {other}.")


def _has_stray_name(run: Run) -> bool:
    """Return whether one of several names looks like part of another: "black 11s x20"."""
    stray = [bool(re.fullmatch(r"s|[\d.]+ ?mm", name)) for name, _ in _items(run)]
    return any(stray) and not all(stray)


def _refuse_missing_counts(whole: Run, items: list[tuple[str, Token]]) -> None:
    """Refuse what may be a colour with no count: a weight, a table's extra cell, or a code."""
    amounts = [t for t in whole.find(Kind.AMOUNT) if whole.neighbours(t)[0].text != "("]
    if amounts and not len(amounts) == len(items) > 1:  # a weight in every row is a column
        raise _not_a_count(amounts[0].text)
    names = [name for name, _ in items]
    for name, count in items:
        cells = _cells(name)
        if sum(map(is_colour, cells)) > 1 or any(len(_cells(n)) < len(cells) for n in names):
            raise InputError(f"{quoted(cells[0])} has no count.", NAMED_EXAMPLE)
        # `R4 B3` is counts, but `H01 4, H18`, `White H18` and `H18, H22` end in codes.
        is_lettered = count.kind is Kind.CODE and not count.spaced and count is not whole.tokens[0]
        if is_lettered and (_has_code(whole) or " " in name or len(names) > len(set(names)) == 1):
            fault = "has no count" if " " in name else "looks like a code with no count"
            raise InputError(f"{quoted(name + count.text)} {fault}.", _CODED_EXAMPLE)


def _cells(name: str) -> list[str]:
    return [cell.strip() for cell in re.split(r"[;|•·\n]|,(?!5 ?mm)", name) if cell.strip()]


def _doubt(cause: str) -> InputError:
    return InputError(f"{cause} {_ADVICE}", _CODED_EXAMPLE)


def _not_a_count(amount: str) -> InputError:
    cause = f"{quoted(amount)} is a weight or a pack, and not a count. Say how many beads."
    if re.fullmatch(r"\d+g", amount):
        cause += f" If g is a colour, write “g {amount[:-1][:9]}”."
    return InputError(cause, NAMED_EXAMPLE)


def _unpaired(run: Run) -> InputError:
    """Return the error for the first name or number that is left when the run is read in pairs."""
    amounts = [amount.text for amount in run.find(Kind.AMOUNT)]
    if amounts := amounts or re.findall(r"\d+ (?:g|tubes?)$", run.text):
        return _not_a_count(amounts[0])
    pairs = len(re.findall("^(?:WN|NW)*", run.shape)[0]) // 2
    if size := re.search(r"(?i)\b(\d{1,4})[x×]([\d.]{1,5}) ?mm", run.text):
        cause = (
            f"{quoted(size[0])} could be {size[1]} beads of {size[2]} mm, or a size with no "
            "count. Put spaces round the x, or add the count."
        )
    elif run.shape[2 * pairs] == "W":
        cause = f"{quoted(run.names[pairs])} has no count."
    else:
        cause = f"{quoted(run.numbers[pairs].text)} has no colour. {_ADVICE}"
    return InputError(cause, NAMED_EXAMPLE)
