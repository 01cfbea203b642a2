"""The forms for a visit and for a dart."""

from bot.interactions.actions import Action
from bot.ui.limits import shorten
from bot.ui.screens import Form

NAME_LENGTH = 32
"""With the rest of a title, this stays inside Discord's 45 characters."""


def visit_form(name: str, remaining: int, action: Action, *, correcting: bool) -> Form:
    title = f"{shorten(name, NAME_LENGTH)}: {remaining} left"
    label = "What the visit really was" if correcting else "Total, darts, bust, or what is left"
    return Form(title, label, "60 · T20 5 1 · bust · left 40", action)


def bed_form(action: Action) -> Form:
    return Form("Where did it land?", "Bed", "T19 · D16 · 5 · 25 · bull · miss", action)
