"""Asking the user a question, and going on when it is answered.

Each answer is an action, like any button's. The answers are stored, since they may hold more than
a button's id can, and a press hands the chosen one to its ordinary handler.
"""

import json

from discord import ButtonStyle

from bot import pending
from bot.client import Interaction
from bot.interactions import replies
from bot.ui.actions import Action, Natural
from bot.ui.markdown import escape, small, stack
from bot.ui.screens import Button, Screen, in_rows
from core.outcomes import Answer, Ask

REQUEST_KIND = "question"
SHORT_LABEL = 4
"""Five buttons with labels no longer than this fit one row on a phone."""


class Choose(Action, route="question:1:answer"):
    request: Natural
    answer: Natural


class Cancel(Action, route="confirm:1:cancel"):
    pass


async def ask(interaction: Interaction, question: Ask[Action]) -> None:
    """Put a question privately. It replaces an earlier question, but no other message."""
    answers = [(a.label, a.command.route, a.command.arguments()) for a in question.answers]
    request = await pending.keep(interaction, REQUEST_KIND, json.dumps(answers))
    buttons = [
        Button(answer.label, Choose(request=request, answer=number), _style(answer))
        for number, answer in enumerate(question.answers)
    ]
    if question.cancel:
        buttons.append(Button(question.cancel, Cancel()))
    short = all(len(answer.label) <= SHORT_LABEL for answer in question.answers)
    text = stack(escape(question.question), question.note and small(escape(question.note)))
    screen = Screen(text, in_rows(buttons, 5 if short else 2), private=True)
    await (replies.update if replies.is_answer(interaction) else replies.send)(interaction, screen)


def _style(answer: Answer[Action]) -> ButtonStyle:
    return ButtonStyle.danger if answer.destructive else ButtonStyle.primary
