"""Chromium, for the tests that look at simcord's page."""

import os
import shutil

import pytest

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PHONE = {"width": 390, "height": 844}

needs_browser = pytest.mark.skipif(
    not CHROMIUM and not os.environ.get("PUBNIGHT_REQUIRE_BROWSER"),
    reason="Chromium is not on the path",
)
