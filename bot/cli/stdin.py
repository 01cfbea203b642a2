"""Reading standard input, for the commands that accept it."""

import sys

from core.errors import InputError
from core.text import decode

MAX_BYTES = 1_000_000


def is_typed() -> bool:
    """Return whether standard input is a person at a terminal."""
    return sys.stdin is not None and sys.stdin.isatty()


def read_stdin() -> str:
    """Return all of standard input, decoded from UTF-8 or the UTF-16 that PowerShell writes."""
    if sys.stdin is None:  # it is closed, so it holds nothing
        return ""
    data = sys.stdin.buffer.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise InputError(f"The input is too long: the limit is {MAX_BYTES:,} bytes.")
    try:
        return decode(data)
    except UnicodeDecodeError as error:
        raise InputError("The input is not Unicode text. Save it as UTF-8.") from error
