"""Takes each press and each submitted form to the cog method that handles its id.

discord.py's views live in memory and drop ids that they do not know. Routing by id instead lets
a button work after any restart, and lets every press get an answer.
"""

import inspect
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import discord

from bot.ui.actions import Action
from core.errors import Outdated

Handler = Callable[..., Awaitable[None]]
H = TypeVar("H", bound=Handler)


def handles(action: type[Action]) -> Callable[[H], H]:
    """Marks a cog method, which is called with the interaction and the parsed action."""

    def mark(method: H) -> H:
        vars(method)["handles"] = action
        return method

    return mark


class Router:
    def __init__(self) -> None:
        self.routes: dict[str, tuple[type[Action], Handler]] = {}

    def add(self, cog: object) -> None:
        for name, function in inspect.getmembers(type(cog), inspect.isfunction):
            if action := vars(function).get("handles"):
                if action.route in self.routes:
                    raise ValueError(f"{action.route} has two handlers")
                self.routes[action.route] = action, getattr(cog, name)

    def remove(self, cog: object) -> None:
        self.routes = {
            route: (action, handler)
            for route, (action, handler) in self.routes.items()
            if getattr(handler, "__self__", None) is not cog
        }

    async def dispatch(self, interaction: discord.Interaction) -> None:
        data: dict[str, Any] = dict(interaction.data or {})
        # Each option of a menu carries an action's id as its value, just as a button would.
        parts = (data.get("values") or [data.get("custom_id", "")])[0].split(":")
        try:
            action_type, handler = self.routes[":".join(parts[:3])]
            action = action_type.from_arguments(parts[3:])
        except (KeyError, ValueError):
            raise Outdated from None
        await handler(interaction, action)
