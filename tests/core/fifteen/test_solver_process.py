"""What the solver needs from, and costs, a fresh process."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import core
from core.fifteen import Board, solver
from core.fifteen.solver import cache

CORE = Path(core.__file__).parent


def run(code, folder, environment=None):
    result = subprocess.run(
        [sys.executable, "-c", code], cwd=folder, env=environment, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stderr
    return result.stdout.splitlines()


def test_an_unsolvable_board_is_refused_before_numpy_or_numba_loads():
    code = """
import sys
from core.errors import InputError
from core.fifteen import Board
from core.fifteen import solve
try:
    solve(Board.parse("2 1 3/4 5 6/7 8 0"))
except InputError:
    print(sorted({"numpy", "numba"} & set(sys.modules)))
"""
    assert run(code, CORE.parent) == ["[]"]


SOLVE = """
from numba.core.event import install_recorder
from core.fifteen import Board, solve
with install_recorder("numba:compile") as compiling:
    print(len(solve(Board.parse("8 6 7/2 5 4/3 0 1")).moves), bool(compiling.buffer))
"""


def caching_in(folder):
    return os.environ | {"CACHE_DIRECTORY": str(folder)}


def test_compiled_code_is_reused_wherever_the_package_lies(tmp_path):
    solver.solve(Board.parse("1 2 3/4 5 6/7 0 8"))
    shutil.copytree(CORE, tmp_path / "core", ignore=shutil.ignore_patterns("__pycache__"))
    (tmp_path / "core/fifteen/solver/__pycache__").touch()  # stops even root from writing there
    assert run(SOLVE, tmp_path) == ["31 False"]


@pytest.mark.soak
def test_processes_that_start_together_mend_a_damaged_cache(tmp_path):
    solver.solve(Board.parse("1 2 3/4 5 6/7 0 8"))
    (tmp_path / "solver").mkdir()
    for file in cache.folder().iterdir():
        if file.stat().st_size < 1_000_000:
            data = bytearray(file.read_bytes())
            data[len(data) // 2] ^= 1
            (tmp_path / "solver" / file.name).write_bytes(data)
    with ThreadPoolExecutor() as threads:
        both = [threads.submit(run, SOLVE, CORE.parent, caching_in(tmp_path)) for _ in range(2)]
    assert sorted(each.result() for each in both)[-1] == ["31 True"]
    assert all(each.result()[0].startswith("31 ") for each in both)
    assert run(SOLVE, CORE.parent, caching_in(tmp_path)) == ["31 False"]


@pytest.mark.soak
def test_prepare_does_all_the_compiling_even_with_nowhere_to_cache(tmp_path):
    (blocker := tmp_path / "file").touch()  # stops even root from making a folder there
    code = """
from numba.core.event import install_recorder
from core.fifteen import Board
from core.fifteen import solver
with install_recorder("numba:compile") as preparing:
    solver.prepare()
with install_recorder("numba:compile") as solving:
    for size in (3, 4, 5):
        print(solver.solve(Board.goal(size).play("uul"), budget=0).moves)
print(bool(preparing.buffer), bool(solving.buffer))
"""
    assert run(code, CORE.parent, caching_in(blocker)) == ["rdd", "rdd", "rdd", "True False"]
