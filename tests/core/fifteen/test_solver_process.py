"""What the solver needs from, and costs, a fresh process."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import core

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


def test_prepare_does_all_the_compiling_even_with_nowhere_to_cache(tmp_path):
    shutil.copytree(CORE, tmp_path / "core", ignore=shutil.ignore_patterns("__pycache__"))
    # A file where each cache folder would go stops even root from writing there.
    blocker = tmp_path / "core/fifteen/solver/__pycache__"
    blocker.touch()
    folders = ("HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR")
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
    output = run(code, tmp_path, os.environ | dict.fromkeys(folders, str(blocker)))
    assert output == ["rdd", "rdd", "rdd", "True False"]
    assert not list(tmp_path.rglob("*.nbi"))
