"""Standard input, however it was saved."""

import codecs
import sys

from core.errors import InputError

MAX_BYTES = 1_000_000


def read_stdin() -> str:
    """All of standard input, from UTF-8 or from the UTF-16 that PowerShell writes."""
    data = sys.stdin.buffer.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise InputError(f"The input is too long: the limit is {MAX_BYTES:,} bytes.")
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if is_utf16 else "utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError("The input is not text in UTF-8 or UTF-16.") from error
