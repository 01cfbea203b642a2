"""Takes each press and each submitted form to the cog method that handles its id.

discord.py's views live in memory and drop ids that they do not know. Routing by id instead lets
a button work after any restart, and lets every press get an answer.
"""

import inspect
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, TypeVar

import discord

from bot.ui.actions import Action, route_of
from core.errors import Outdated

Handler = Callable[..., Awaitable[None]]
H = TypeVar("H", bound=Handler)


def handles(action: type[Action]) -> Callable[[H], H]:
    """Mark a cog method to be called with the interaction and the parsed action."""

    def mark(method: H) -> H:
        vars(method)["handles"] = action
        return method

    return mark


class Router:
    def __init__(self) -> None:
        self.routes: dict[str, tuple[type[Action], Handler]] = {}
        self.way_back: dict[str, str] = {}
        """By the first part of a route: markdown for the command that brings its game back."""

    def add(self, cog: object) -> None:
        for name, function in inspect.getmembers(type(cog), inspect.isfunction):
            action: type[Action] = vars(function).get("handles", Action)
            for route in action.routes:
                if route in self.routes:
                    raise ValueError(f"{route} has two handlers")
                self.routes[route] = action, getattr(cog, name)

    def remove(self, cog: object) -> None:
        self.routes = {
            route: (action, handler)
            for route, (action, handler) in self.routes.items()
            if getattr(handler, "__self__", None) is not cog
        }

    async def dispatch(self, interaction: discord.Interaction) -> None:
        """Run the handler of what was pressed, picked or submitted."""
        custom_id = _pressed_id(interaction)
        try:
            action_type, handler = self.routes[route_of(custom_id)]
            action = action_type.from_id(custom_id)
        except (KeyError, ValueError):
            raise Outdated from None
        await handler(interaction, action)

    def out_of_date(self, interaction: discord.Interaction) -> str:
        """Return what to say when a press names something that is gone."""
        command = self.way_back.get(_pressed_id(interaction).partition(":")[0], "the command again")
        return f"That button is out of date. Run {command}."

    async def dispatch_stored(
        self, interaction: discord.Interaction, route: str, arguments: Mapping[str, Any]
    ) -> None:
        """Run the handler of an action that was stored as its route and its arguments."""
        try:
            action_type, handler = self.routes[route]
            action = action_type.from_arguments(route, arguments)
        except (KeyError, ValueError):
            raise Outdated from None
        await handler(interaction, action)


def _pressed_id(interaction: discord.Interaction) -> str:
    data: dict[str, Any] = dict(interaction.data or {})
    # Each option of a menu carries an action's id as its value, just as a button would.
    is_menu = data.get("component_type") == discord.ComponentType.string_select.value
    return str((data["values"] or [""])[0] if is_menu else data.get("custom_id", ""))
