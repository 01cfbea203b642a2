import errno
from pathlib import Path

import numpy as np
import pytest

from core.fifteen.solver import cache


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("CACHE_DIRECTORY", str(tmp_path))
    monkeypatch.setattr(cache, "_unsaved", {})


def was_built(name="squares"):
    """Whether asking for a table had to build it. Either way it must be right."""
    builds = []

    def build():
        builds.append(name)
        return {name: np.arange(5000) ** 2, "bytes": np.ones(3, np.uint8)}

    value = cache.cached(name, build)
    assert value[name].tolist() == [n * n for n in range(5000)]
    assert value["bytes"].tolist() == [1, 1, 1]
    assert value[name].flags.aligned
    return bool(builds)


def files():
    return sorted(cache.folder().iterdir())


def test_a_table_is_built_once_and_then_loaded():
    assert [was_built(), was_built()] == [True, False]
    assert not cache.load("squares")["squares"].flags.owndata


def test_the_folder_is_the_users_unless_systemd_names_one(monkeypatch, tmp_path):
    assert cache.folder() == tmp_path / "solver"
    monkeypatch.delenv("CACHE_DIRECTORY")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    assert cache.folder() == tmp_path / "pubnight" / "solver"


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:5],
        lambda data: data[:-1],
        lambda data: data + b"\0",
        lambda data: bytes(len(data)),
        lambda data: data[:999] + b"\xff" + data[1000:],
        lambda data: data[:-30] + b"\xff" + data[-29:],
    ],
    ids=["emptied", "stub", "cut", "longer", "zeroed", "in a table", "in the pickle"],
)
def test_a_damaged_file_is_built_again(damage):
    was_built()
    [file] = files()
    file.write_bytes(damage(file.read_bytes()))
    assert [was_built(), was_built()] == [True, False]


def test_one_file_cannot_stand_in_for_another():
    was_built("a"), was_built("b")
    a, b = files()
    b.write_bytes(a.read_bytes())
    assert was_built("b")


def test_a_new_version_ignores_and_removes_the_old(monkeypatch):
    was_built("a"), was_built("b")
    monkeypatch.setattr(cache, "_version", lambda: "next")
    assert was_built("a")
    assert [file.name for file in files()] == ["next-a"]


def test_the_draft_of_a_killed_process_is_removed():
    was_built()
    [file] = files()
    file.rename(f"{file}.1.draft")
    assert was_built()
    assert files() == [file]


def test_a_table_in_use_outlives_its_file():
    was_built()
    loaded = cache.load("squares")["squares"]
    cache.save("squares", np.zeros(1))
    assert loaded[-1] == 4999**2


def test_with_no_folder_a_process_builds_once():
    cache.folder().touch()
    assert [was_built(), was_built()] == [True, False]


def test_a_full_disk_leaves_no_draft(monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "replace", fail)
    assert [was_built(), was_built()] == [True, False]
    assert files() == []
