"""Makes every test of a screen a test that its names are escaped.

`escape` is made to mark the names that the tests commonly use. When a screen is sent, a name
with no mark, outside a code block, has come round `escape`.
"""

import ast
import re
from dataclasses import replace
from functools import cache
from pathlib import Path

from bot.ui import markdown
from bot.ui.screens import Screen

NAMES = re.compile(
    r"(?<![^\W_])(?:Ann|Bo|Cy|Di|Ed|Flo|Gus|Hal|Ivy|Kit|Mod|Rosa|Vic|Division|Spring|Winter)\b"
)
CODE_BLOCK = re.compile(r"```\n.*?\n```", re.DOTALL)
_MARK = 0xE000
"""A mark moves the name's first letter into the private use area, so that no length changes."""
_UNMARK = {_MARK + letter: letter for letter in range(128)}


class _Checked(str):
    pass


class _MarkingPattern:
    def __init__(self, pattern):
        self.pattern = pattern

    def sub(self, replacement, text):
        escaped = self.pattern.sub(replacement, text)
        return NAMES.sub(lambda name: chr(_MARK + ord(name[0][0])) + name[0][1:], escaped)


def watch(monkeypatch):
    """Return a list that gains each line in which a name is sent unescaped."""
    leaks = []

    def checking(send):
        def check_and_send(screen):
            if not isinstance(screen.text, _Checked):
                leaks.extend(_unescaped(screen.text))
                screen = replace(screen, text=_Checked(screen.text.translate(_UNMARK)))
            return send(screen)

        return check_and_send

    monkeypatch.setattr(markdown, "_MARKUP", _MarkingPattern(markdown._MARKUP))
    for way in "as_post", "view":
        monkeypatch.setattr(Screen, way, checking(getattr(Screen, way)))
    return leaks


def _unescaped(text):
    lines = [line for line in CODE_BLOCK.sub("", text).splitlines() if NAMES.search(line)]
    return [line.translate(_UNMARK) for line in lines if NAMES.search(_without_examples(line))]


def _without_examples(line):
    line = re.sub(r"</([a-z ]+):\d+>", r"`/\1`", line)
    if re.fullmatch(r"`/[^`]*`", line):  # /help builds these from its examples
        return ""
    for example in _examples():
        line = line.replace(example, "")
    return line


@cache
def _examples():
    """The source's own text with such a name in it, the longest first."""
    root = Path(__file__).parents[2]
    sources = (
        f.read_text("utf-8") for p in ("bot", "cogs", "core") for f in (root / p).rglob("*.py")
    )
    lines = {
        line
        for source in filter(NAMES.search, sources)
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        for line in node.value.splitlines()
        if NAMES.search(line)
    }
    # A short one could be real names too, so it counts only as the example of a refusal.
    return sorted(
        (line if len(line) > 20 else f"Example: `{line}`" for line in lines), key=len, reverse=True
    )
