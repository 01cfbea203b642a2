"""The contest's format: the number of colours on one line, and their counts on the next."""

from core.beads.notation import read_numbers
from core.errors import InputError
from core.text import clean, plural

_EXAMPLE = "4 on the first line, and 4 3 2 1 on the second"
_COLOURS = range(3, 6)
_BEADS = range(1, 9)


def read_contest(text: str) -> list[int]:
    """The counts in a contest's input file."""
    try:
        lines = [numbers for line in clean(text).splitlines() if (numbers := read_numbers(line))]
    except InputError as error:
        raise InputError(error.cause, _EXAMPLE) from error
    if not lines:
        raise InputError("The input is empty.", _EXAMPLE)
    if len(lines[0]) != 1:
        raise InputError("The first line must hold just the number of colours.", _EXAMPLE)
    colours = lines[0][0]
    counts = [count for line in lines[1:] for count in line]
    if len(counts) != colours:
        raise InputError(
            f"The first line says {plural(colours, 'colour')}, "
            f"but it is followed by {plural(len(counts), 'count')}.",
            _EXAMPLE,
        )
    return counts


def as_contest(numbers: list[int]) -> tuple[int, ...] | None:
    """The counts, if `numbers` could be a contest input that was pasted as one line."""
    colours, *counts = numbers
    fits = colours == len(counts) and colours in _COLOURS and all(c in _BEADS for c in counts)
    return tuple(counts) if fits else None
