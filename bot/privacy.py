"""The privacy policy as screens, which `/help` and `/mydata` both lead to."""

import re
from pathlib import Path

from bot.ui.actions import Action
from bot.ui.screens import Button, Screen, in_rows

POLICY = Path(__file__).parents[1] / "docs" / "privacy.md"
"""The wheel holds this page at the same relative path."""


class ShowPolicy(Action, route="privacy:1:show"):
    section: str = ""


BUTTON = Button("Privacy policy", ShowPolicy())


def policy_screen(url: str | None, heading: str) -> Screen:
    """Return a link to the host's own policy, or else one section of Pubnight's."""
    if url:
        return Screen(f"### Privacy policy\n<{url}>", private=True)
    sections = _sections()
    if heading not in sections:
        heading = next(iter(sections))
    others = [Button(other, ShowPolicy(section=other)) for other in sections if other != heading]
    return Screen(f"### {heading}\n{sections[heading]}", in_rows(others, 2), private=True)


def _sections() -> dict[str, str]:
    """Return the page's text by heading, with wrapped lines joined, since Discord keeps breaks."""
    text = re.sub(r"(?<!\n)\n *(?![\s#-])", " ", POLICY.read_text("utf-8"))
    _, *parts = re.split(r"(?m)^#+ (.+)", text)
    return dict(zip(parts[::2], map(str.strip, parts[1::2]), strict=True))
