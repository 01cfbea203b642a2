"""Keeps tables and machine code in the platform's cache folder, from one process to the next.

A file is a checksum and a pickle. It is used only if this version of the source wrote it and the
checksum is right, so trouble with the folder costs time, and never gives a wrong answer.
"""

import hashlib
import os
import pickle
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, BinaryIO, TypeVar, cast

import numba
import numpy as np
from platformdirs import user_cache_path

Value = TypeVar("Value")

_CHECKSUM_BYTES = 4

_in_memory: dict[str, object] = {}
_unsaved: dict[str, object] = {}
"""Values that could not be saved, kept so that a process builds nothing twice."""


def folder() -> Path:
    """Return the cache folder: the one that systemd gives a service, or else the user's."""
    root = os.environ.get("CACHE_DIRECTORY") or user_cache_path("pubnight", appauthor=False)
    return Path(root) / "solver"


def cached(name: str, build: Callable[[], Value]) -> Value:
    """Return the value saved as `name`, or else build and save it."""
    value = _unsaved.get(name) or load(name)
    if value is None:
        value = build()
        if not save(name, value):
            _unsaved[name] = value
    return cast(Value, value)


def tables(name: str, build: Callable[[], Value]) -> Value:
    """Return `cached(name, build)`, and keep it in memory until other tables are asked for.

    Tables are large and load quickly, so a process holds only one set at a time.
    """
    value = _in_memory.get(name)
    if value is None:
        _in_memory.clear()
        value = _in_memory[name] = cached(name, build)
    return cast(Value, value)


def load(name: str) -> Any:
    """Return the value saved as `name`, or None if it is missing or damaged."""
    with suppress(OSError), _path(name).open("rb") as file:
        if file.read(_CHECKSUM_BYTES) == _checksum(name, file):
            file.seek(_CHECKSUM_BYTES)
            return pickle.load(file)
    return None


def save(name: str, value: object) -> bool:
    """Save `value`, remove other versions' files, and return whether the saving worked."""
    path = _path(name)
    draft = path.with_name(f"{path.name}.{os.getpid()}.draft")
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        for other in path.parent.iterdir():
            if not other.name.startswith(_version()) or other.match(f"{path.name}.*.draft"):
                with suppress(OSError):
                    other.unlink()
        try:
            with draft.open("x+b") as file:
                file.seek(_CHECKSUM_BYTES)
                pickle.dump(value, file, protocol=5)  # which writes arrays without copying them
                checksum = _checksum(name, file)
                file.seek(0)
                file.write(checksum)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
        return True
    return False


def _path(name: str) -> Path:
    return folder() / f"{_version()}-{name}"


def _checksum(name: str, file: BinaryIO) -> bytes:
    """Return the CRC of a file's name and pickle. The name stops one file passing for another."""
    checksum = zlib.crc32(_path(name).name.encode())
    file.seek(_CHECKSUM_BYTES)
    while block := file.read(1 << 16):
        checksum = zlib.crc32(block, checksum)
    return checksum.to_bytes(_CHECKSUM_BYTES)


@cache
def _version() -> str:
    """Return a hash of the solver's source, and of the versions of Python, NumPy and numba."""
    libraries = sys.version_info[:2], sys.byteorder, np.__version__, numba.__version__
    digest = hashlib.sha256(repr(libraries).encode())
    package = Path(__file__).parent
    for source in [package.parent / "board.py", *sorted(package.glob("*.py"))]:
        digest.update(source.read_bytes())
    return digest.hexdigest()[:12]
