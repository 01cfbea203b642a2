"""Reads a list of named beads. Each item has one count, and the rest of it is its name.

1. Separators, and joiners such as "and", cut the list into runs. Most runs are one item.
2. A run is read when its names and numbers pair up. Its *shape* shows that, with W for a name and N
   for a number: `red 4` is WN, and `4 red 3 blue` is NWNW.
3. A number that is a code joins the name. Where a run alone cannot tell a code from a count, the
   other runs settle it, or the list is refused with both readings.
"""

import re
from dataclasses import replace
from itertools import pairwise

from core.beads.colours import is_colour
from core.beads.rules import NAMED_EXAMPLE
from core.beads.tokens import EDGE, NAMES_WHEN_ALONE, Kind, Token, as_words, numbers_in, written
from core.errors import InputError
from core.text import quoted

Run = list[Token]

_ADVICE = "Put a # before a code, and commas between colours."
_CODED_EXAMPLE = "#401 black 4, #402 white 3, #408 red 3"
_MAKERS = {"miyuki", "toho", "preciosa", "matubo", "swarovski", "hama", "artkal", "dmc"}
_BEFORE_CODES = {*_MAKERS, "colour", "color"}
_PRODUCTS = {"delica", "delicas", "rocaille", "rocailles"}


def read_items(tokens: Run, count_is_last: bool | None) -> list[tuple[str, int]]:
    """Return each item's name and count. A table's headings may show where its counts are."""
    runs = _runs(tokens)
    runs = [_likeliest(_with_codes(run, is_alone=len(runs) == 1)) for run in runs]
    runs = _settled(runs, count_is_last)
    if len(runs) > 1 and (doubtful := next(filter(_has_stray_name, runs), None)):
        cause = f"{quoted(written(doubtful))} could be one colour or several."
        raise InputError(f"{cause} {_ADVICE}", _CODED_EXAMPLE)
    items = [item for run in runs for item in _items(run)]
    _refuse_missing_counts(tokens, items)
    return [(" ".join(_cells(name)), count.value or 0) for name, count in items]


def names_in(run: Run) -> list[str]:
    """Return the name, or "", before each number and after the last, without its padding."""
    names = []
    for gap in _split(run, numbers_in(run)):
        words = [at for at, token in enumerate(gap) if token.kind in (Kind.WORD, Kind.AMOUNT)]
        name = written(gap[words[0] : words[-1] + 1]) if words else ""
        names.append(re.sub(r'[ \[\](){}"“”]+', " ", name))
    return names


def _shape(run: Run) -> str:
    return "N".join("W" if name else "" for name in names_in(run))


def _split(run: Run, cuts: Run) -> list[Run]:
    places = [at for at, token in enumerate(run) if token in cuts]
    return [run[start + 1 : end] for start, end in pairwise([-1, *places, len(run)])]


def _without_codes(run: Run) -> Run:
    return as_words(run, [token for token in run if token.kind is Kind.CODE])


def _cells(name: str) -> list[str]:
    return [cell.strip() for cell in re.split(r"[;|•·\n]|,(?!5 ?mm)", name) if cell.strip()]


def _runs(tokens: Run) -> list[Run]:
    """Cut the list. A number left alone means a table, so then only its lines are cut."""
    cuts = [token for token in tokens if token.kind is Kind.SEPARATOR]
    for gap in _split(tokens, cuts + numbers_in(tokens)):
        words = [at for at, token in enumerate(gap) if token.kind is Kind.WORD] or [0]
        ends = gap[: words[0]] + gap[words[-1] :]  # "black and white" stays whole
        cuts += [token for token in ends if token.kind is Kind.JOINER]
    for run in _split(tokens, cuts):
        joiners = [t for t in run if t.kind is Kind.JOINER and (t.spaced or t.text == "+")]
        if _shape(run) == "NWN" and len(joiners) == 1:  # 4 red + blue 3
            cuts += joiners
    for attempt in cuts, [token for token in tokens if token.text == "\n"]:
        runs = [run for run in _split(tokens, attempt) if _shape(run)]
        if all(_shape(_likeliest(run)) != "N" for run in runs):
            return runs
    return [tokens]


def _with_codes(run: Run, *, is_alone: bool) -> Run:
    """Judge each number between a label and a colour. After a maker's name, it is surely a code."""
    sure, doubtful = [], []
    for number, (before, after) in zip(numbers_in(run), pairwise(names_in(run)), strict=True):
        at = run.index(number)
        left, _, right = [EDGE, *run, EDGE][at : at + 3]
        is_linked = left.kind is not Kind.WORD and left.text != right.text  # spacer - 250 blue - 3
        if is_linked or number.kind is Kind.COUNT or not before or is_colour(before):
            continue
        words = set(before.casefold().split())
        digits = sum(map(str.isdecimal, number.text))
        is_makers = words & _BEFORE_CODES or (left.word in ("h", "p") and not number.spaced)
        is_sure = is_makers or (words & _PRODUCTS and digits > 2 and not is_alone)
        most_digits = 2 if is_alone and _shape(run)[0] == "N" else 1  # 12 Toho 24 pearl
        may_be_count = digits <= most_digits and number.text[0] != "0" and number.spaced
        if is_sure and is_colour(after) and not (may_be_count and numbers_in(run[:at])):
            sure.append(number)
        elif is_makers or (is_colour(after) and digits > (1 if words & _PRODUCTS else 2)):
            doubtful.append(number)
    judged = [replace(token, kind=Kind.CODE) if token in doubtful else token for token in run]
    return as_words(judged, sure) if _has_free_number(run) else run


def _has_free_number(run: Run) -> bool:
    """Return whether a number stands apart from its name. `P4 red3` has none, and so no code."""
    return bool(re.search(r"\bx?\d+x?\b", written(run)))


def _likeliest(run: Run) -> Run:
    """Return the first reading in which names and numbers pair up, or else the run as it is."""
    readings = [run, as_words(run, _lone_names(run))]  # x 4 y 3
    kinds = {token.kind for token in run}
    if Kind.JOINER not in kinds:  # or else a number that joined a name might be another item's
        readings.insert(1, _without_codes(run))  # H18 4
        if Kind.PADDING not in kinds and not any(is_colour(token.text) for token in run):
            spelled = [number for number in numbers_in(run) if number.text.isalpha()]
            readings.append(as_words(run, spelled))  # cloud nine 4
    return next(filter(_is_read, readings), run)


def _lone_names(run: Run) -> Run:
    """Return each "x" or "perle" that stands where a name is missing."""
    has_long_number = re.search(r"\b\d\d", written(run))
    marks_count = has_long_number and re.search(r"\bx\d|\dx\b", written(run))  # x4 white 402
    words = [word for word in NAMES_WHEN_ALONE if not (word == "x" and marks_count)]
    lone = [token for token in run[:1] if token.word == "perler" and not any(names_in(run))]
    for gap, name in zip(_split(run, numbers_in(run)), names_in(run), strict=True):
        is_times = written(gap).strip("() ") in ("x", "X") and gap[0] not in (run[0], run[-1])
        if not (name or is_times):
            lone += [token for word in words for token in gap if token.word == word][:1]
    return lone


def _is_read(run: Run) -> bool:
    """Return whether each number has a name. One name may go round it: "DB-10 x4 black"."""
    if _shape(run) != "WNW":
        return bool(re.fullmatch("(?:WN|NW)+", _shape(run)))
    before, after = names_in(run)
    is_code = before[-1].isdecimal() and before[0].isalpha() and not is_colour(before)
    ends_in_weight = any(token.kind is Kind.AMOUNT and token.text == after for token in run)
    return (is_code and is_colour(after)) or ends_in_weight


def _items(run: Run) -> list[tuple[str, Token]]:
    names = [name for name in names_in(run) if name]
    names = [" ".join(names)] if _shape(run) == "WNW" else names
    return list(zip(names, numbers_in(run), strict=True))


def _has_stray_name(run: Run) -> bool:
    """Return whether one of several names looks like part of another: "black 11s x20"."""
    stray = [bool(re.fullmatch(r"s|[\d.]+ ?mm", name)) for name, _ in _items(run)]
    return any(stray) and not all(stray)


def _settled(runs: list[Run], count_is_last: bool | None) -> list[Run]:
    """Settle each run that is in doubt by the others. In a catalogue, every item has a code."""
    clear = [run for run in runs if _is_read(run) and not _may_hide_code(run)]
    is_catalogue = count_is_last is not None or (len(runs) > 1 and all(map(_has_code, clear)))
    twofold = list(filter(_may_hide_code, runs))
    if twofold and not is_catalogue:
        cause = f"{quoted(written(twofold[0]))} could be two colours, or one with a code."
        raise InputError(f"{cause} {_ADVICE}", _CODED_EXAMPLE)
    runs = [_without_codes(run) if run in twofold else run for run in runs]
    shapes = {_shape(run) for run in runs if _is_read(run)}
    if count_is_last is None and shapes in ({"WN"}, {"NW"}):
        count_is_last = shapes == {"WN"}
    return [
        run if _is_read(run) else _with_bare_codes(run, count_is_last, is_catalogue) for run in runs
    ]


def _has_code(run: Run) -> bool:
    words = (token.text for token in run if token.kind is Kind.WORD)
    return any(re.fullmatch(r"(?!#\w{6})[^\s/]*\d[A-Z]*", word) for word in words)


def _may_hide_code(run: Run) -> bool:
    """Return whether the run pairs up both as it is and with its codes in the names: `A3 red 4`."""
    coded = _without_codes(run)
    return coded != run and _is_read(run) and _is_read(coded) and _has_free_number(run)


def _with_bare_codes(run: Run, count_is_last: bool | None, is_catalogue: bool) -> Run:
    """Read items that have two numbers, such as `401 black 20`, by making words of the codes."""
    if not re.fullmatch("(?:NWN)+|(?:WNN)+|(?:NNW)+", _shape(run)):
        raise _left_over(run)
    first, second, *_ = numbers = numbers_in(run)
    if (first.kind is Kind.COUNT) != (second.kind is Kind.COUNT):
        count_is_last = second.kind is Kind.COUNT
    codes = numbers[::2] if count_is_last else numbers[1::2]
    reading = as_words(run, codes)
    # Anything else may be two items with no comma between them, as in `4 red blue 30`.
    coded_name = r"(?=.*\d\d)[\w ,;|-]+" if is_catalogue else r"\d{3,} \w+|\w+ \d{3,}"
    is_sure = count_is_last is not None and all(code.kind is not Kind.COUNT for code in codes)
    is_sure &= is_catalogue or all(map(is_colour, filter(None, names_in(run))))
    names = filter(None, names_in(reading))
    if is_sure and _is_read(reading) and all(re.fullmatch(coded_name, name) for name in names):
        return reading
    item = _split(run, numbers[2:3])[0]
    one, other = (" ".join(names_in(as_words(item, [code]))).strip() for code in (second, first))
    cause = f"That could be {first.value} of {quoted(one)}, or {second.value} of {quoted(other)}."
    raise InputError(f"{cause} {_ADVICE}", _CODED_EXAMPLE)


def _refuse_missing_counts(tokens: Run, items: list[tuple[str, Token]]) -> None:
    """Refuse what may be a colour with no count: a weight, a table's extra cell, or a code."""
    unbracketed = [token for left, token in pairwise([EDGE, *tokens]) if left.text != "("]
    amounts = [token for token in unbracketed if token.kind is Kind.AMOUNT]
    if amounts and not len(amounts) == len(items) > 1:  # a weight in every row is a column
        raise _left_over(amounts)
    names = [name for name, _ in items]
    for name, count in items:
        cells = _cells(name)
        if sum(map(is_colour, cells)) > 1 or any(len(_cells(n)) < len(cells) for n in names):
            raise InputError(f"{quoted(cells[0])} has no count.", NAMED_EXAMPLE)
        is_lettered = count.kind is Kind.CODE and not count.spaced and count is not tokens[0]
        if is_lettered and (_has_code(tokens) or " " in name or len(names) > len(set(names)) == 1):
            fault = "has no count" if " " in name else "looks like a code with no count"
            raise InputError(f"{quoted(name + count.text)} {fault}.", _CODED_EXAMPLE)


def _left_over(run: Run) -> InputError:
    """Return the error for the first name or number that is left when the run is read in pairs."""
    pairs = len(re.findall("^(?:WN|NW)*", _shape(run))[0]) // 2
    amounts = [token.text for token in run if token.kind is Kind.AMOUNT]
    if amounts := amounts or re.findall(r"\d+ (?:g|tubes?)$", written(run)):
        cause = f"{quoted(amounts[0])} is a weight or a pack, and not a count. Say how many beads."
        if re.fullmatch(r"\d+g", amounts[0]):
            cause += f" If g is a colour, write “g {amounts[0][:-1][:9]}”."
    elif size := re.search(r"(?i)\b(\d{1,4})[x×]([\d.]{1,5}) ?mm", written(run)):
        cause = (
            f"{quoted(size[0])} could be {size[1]} beads of {size[2]} mm, or a size with no "
            "count. Put spaces round the x, or add the count."
        )
    elif _shape(run)[2 * pairs :].startswith("W"):
        cause = f"{quoted([name for name in names_in(run) if name][pairs])} has no count."
    else:
        cause = f"{quoted(numbers_in(run)[pairs].text)} has no colour. {_ADVICE}"
    return InputError(cause, NAMED_EXAMPLE)
