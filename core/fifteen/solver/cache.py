"""What is slow to make, kept in the platform's cache folder from one process to the next.

A file is used only if this very source code wrote it and its checksum holds, and it takes its
name only once it is whole. So trouble with the folder costs time, and never a wrong answer.
"""

import hashlib
import mmap
import os
import pickle
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from platformdirs import user_cache_path

Value = TypeVar("Value")

_WORD = 8
_ALIGNMENT = 4096

_unsaved: dict[str, object] = {}
"""What the folder would not take, so that a process builds nothing twice."""


def folder() -> Path:
    """systemd names a service's cache folder. Anywhere else it is the user's."""
    root = os.environ.get("CACHE_DIRECTORY") or user_cache_path("pubnight", appauthor=False)
    return Path(root) / "solver"


def cached(name: str, build: Callable[[], Value]) -> Value:
    """What `build` returns, from the cache if it is there."""
    value = _unsaved.get(name) or load(name)
    if value is None:
        value = build()
        if not save(name, value):
            _unsaved[name] = value
    return cast(Value, value)


def load(name: str) -> Any:
    """The value saved as `name`, or None. Its arrays are mapped from the file, not copied.

    The mapping is private and writable only so that numba sees the same types as in a new array.
    """
    try:
        with _path(name).open("rb") as file:
            data = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY))
    except (OSError, ValueError):  # an empty file cannot be mapped
        return None
    if _word(zlib.crc32(data[:-_WORD], _seed(name))) != data[-_WORD:]:
        return None
    pickled, spans = pickle.loads(data[int.from_bytes(data[-2 * _WORD : -_WORD]) :])
    return pickle.loads(pickled, buffers=[data[span] for span in spans])


def save(name: str, value: object) -> bool:
    """Keep `value`, and remove what other versions have left. False if the folder refuses."""
    path = _path(name)
    draft = path.with_name(f"{path.name}.{os.getpid()}.draft")
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        for other in path.parent.iterdir():
            if not other.name.startswith(_version()) or other.match(f"{path.name}.*.draft"):
                with suppress(OSError):
                    other.unlink()
        try:
            _write(draft, _pieces(value), _seed(name))
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
        return True
    return False


def _pieces(value: object) -> list[bytes | memoryview]:
    """Each array's bytes, then a pickle of all else, and then where that pickle starts."""
    arrays: list[pickle.PickleBuffer] = []
    pickled = pickle.dumps(value, protocol=5, buffer_callback=arrays.append)
    pieces: list[bytes | memoryview] = []
    spans, end = [], 0
    for array in map(pickle.PickleBuffer.raw, arrays):
        padding = bytes(-len(array) % _ALIGNMENT)
        pieces += [array, padding]
        spans.append(slice(end, end + len(array)))
        end += len(array) + len(padding)
    return [*pieces, pickle.dumps((pickled, spans)), _word(end)]


def _write(path: Path, pieces: list[bytes | memoryview], checksum: int) -> None:
    with path.open("xb") as file:
        for piece in pieces:
            file.write(piece)
            checksum = zlib.crc32(piece, checksum)
        file.write(_word(checksum))


def _word(number: int) -> bytes:
    return number.to_bytes(_WORD)


def _path(name: str) -> Path:
    return folder() / f"{_version()}-{name}"


def _seed(name: str) -> int:
    """A checksum starts from the file's name, so that no file can stand in for another."""
    return zlib.crc32(_path(name).name.encode())


@cache
def _version() -> str:
    """Changes with the solver's source code, and with the libraries that pickle its results."""
    libraries = sys.version_info[:2], sys.byteorder, np.__version__, numba.__version__
    digest = hashlib.sha256(repr(libraries).encode())
    package = Path(__file__).parent
    for source in [package.parent / "board.py", *sorted(package.glob("*.py"))]:
        digest.update(source.read_bytes())
    return digest.hexdigest()[:12]
