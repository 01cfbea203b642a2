"""What a handicap asks, in a match or at a night, about a player whose level it lacks."""

from collections.abc import Callable

from discord import ButtonStyle

from bot.ui.actions import Action
from bot.ui.markdown import escape, small, stack
from bot.ui.screens import Button, Screen, in_rows

LEVELS = {"Beginner": 25, "Casual": 35, "Regular": 45, "League": 60, "County": 80}


def level_question(name: str, answer: Callable[[int], Action]) -> Screen:
    text = stack(
        f"What is {escape(name)}'s three-dart average?",
        small("The handicap needs it. `/darts profile` stores an exact one."),
    )
    levels = [
        Button(f"{level} {average}", answer(average), ButtonStyle.primary)
        for level, average in LEVELS.items()
    ]
    return Screen(text, in_rows(levels, 2), private=True)
