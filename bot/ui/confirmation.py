"""The question "are you sure?", which several commands ask."""

from discord import ButtonStyle

from bot.ui.actions import Action
from bot.ui.screens import Button, Screen


class Cancel(Action, route="confirm:1:cancel"):
    pass


def confirmation(question: str, yes: str, action: Action, no: str) -> Screen:
    buttons = [Button(yes, action, ButtonStyle.danger), Button(no, Cancel())]
    return Screen(question, [buttons], private=True)
