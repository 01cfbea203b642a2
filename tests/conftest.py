import csv
import gc
import os
import sys
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """Spread out the tests of the real process, so that others use the cores while they wait."""
    waiting = [item for item in items if item.path.parent.name == "process"]
    items[:] = [item for item in items if item.path.parent.name != "process"]
    step = len(items) // (len(waiting) + 1) + 1
    for number, item in enumerate(waiting):
        items.insert(number * step, item)


def pytest_collection_finish():
    gc.freeze()  # or each full collection would scan every module and every collected test


@pytest.fixture(autouse=True)
def same_cog_modules():
    """discord.py forgets an unloaded cog's modules, and later tests would patch the old ones."""
    loaded = {name: module for name, module in [*sys.modules.items()] if name.startswith("cogs.")}
    yield
    sys.modules.update(loaded)


@pytest.fixture(scope="session")
def reference():
    """Reads a table of published results by file name, as a list of dicts."""
    folder = os.environ.get("PUBNIGHT_REFERENCE_DATA")
    if not folder:
        pytest.skip("PUBNIGHT_REFERENCE_DATA is not set")

    def read(name):
        with (Path(folder) / name).open(encoding="utf-8", newline="") as file:
            return list(csv.DictReader(file, delimiter="\t"))

    return read
