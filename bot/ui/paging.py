"""Long lists, a page at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Generic, TypeVar

from bot.ui.actions import Action
from bot.ui.screens import Button

Item = TypeVar("Item")


@dataclass(frozen=True)
class Page(Generic[Item]):
    items: Sequence[Item]
    start: int
    label: str
    buttons: list[Button]


def paged(
    items: Sequence[Item], length: int, number: int, turn_to: Callable[[int], Action]
) -> Page[Item]:
    """Return page `number`, counted from 0, or the last page if the list has shrunk since."""
    pages = max(ceil(len(items) / length), 1)
    number = min(number, pages - 1)
    buttons = [
        Button("Previous", turn_to(max(number - 1, 0)), disabled=number == 0),
        Button("Next", turn_to(number + 1), disabled=number == pages - 1),
    ]
    start = number * length
    label = f"page {number + 1} of {pages}"
    return Page(items[start : start + length], start, label, buttons if pages > 1 else [])
