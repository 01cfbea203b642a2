"""What a button, a menu option or a form asks for, as an id that outlives the process.

An id reads `feature:version:action:arguments`. A posted button must never be misread, so raise
an action's version when its fields change, and only then.
"""

import dataclasses
from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, ClassVar, Self
from urllib.parse import unquote

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from bot.ui.limits import length

MAX_ID_LENGTH = 100

Natural = Annotated[int, Field(ge=0, lt=2**63)]
"""An id or a count, in the range that SQLite takes."""


class Action(BaseModel):
    """Subclass with `route="feature:version:action"`, and declare the arguments as fields."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, defer_build=True)
    routes: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls, route: str | None = None, **options: Any) -> None:
        super().__init_subclass__(**options)
        if route:
            cls.routes = (route,)

    @property
    def route(self) -> str:
        return self.routes[0]

    @property
    def id(self) -> str:
        return ":".join([self.route, *map(_encode, self._values())]).rstrip(":")

    @property
    def fits(self) -> bool:
        return length(self.id) <= MAX_ID_LENGTH

    def but(self, **changes: object) -> Self:
        """Return a copy with some fields changed."""
        return self.model_copy(update=changes)

    @classmethod
    def from_id(cls, custom_id: str) -> Self:
        """Read an `id` back. Raise ValueError for arguments that this action never has."""
        route, values = route_of(custom_id), custom_id.split(":")[3:]
        names = cls._names(route)
        if len(values) > len(names):
            raise ValueError("too many arguments")
        pairs = zip(names, values, strict=False)
        return cls.from_arguments(route, {name: unquote(value) for name, value in pairs if value})

    def arguments(self) -> dict[str, Any]:
        """Return the arguments as JSON values, for an action that is stored and needs no id."""
        return self.model_dump(mode="json")

    @classmethod
    def from_arguments(cls, route: str, arguments: Mapping[str, Any]) -> Self:
        return cls.model_validate(arguments)

    @classmethod
    def _names(cls, route: str) -> list[str]:
        return list(cls.model_fields)

    def _values(self) -> list[object]:
        return list(vars(self).values())


class CommandAction(Action):
    """An action that carries one of `core`'s commands, so that one handler serves them all.

    Subclass with `commands={route: dataclass}`, and declare a `command` field after any others.
    The command's fields follow those in the id, so a change to them needs a new version too.
    """

    model_config = ConfigDict(arbitrary_types_allowed=True)
    _commands: ClassVar[Mapping[str, type]]
    _route_of: ClassVar[Mapping[type, str]]

    def __init_subclass__(cls, commands: Mapping[str, type] | None = None, **options: Any) -> None:
        super().__init_subclass__(**options)
        if commands:
            cls.routes, cls._commands = tuple(commands), commands
            cls._route_of = {command: route for route, command in commands.items()}

    @property
    def route(self) -> str:
        return self._route_of[type(self._command)]

    def arguments(self) -> dict[str, Any]:
        command = _adapter(self._commands[self.route]).dump_python(self._command, mode="json")
        return {**self.model_dump(mode="json", exclude={"command"}), **command}

    @classmethod
    def from_arguments(cls, route: str, arguments: Mapping[str, Any]) -> Self:
        command = _adapter(cls._commands[route]).validate_python(arguments)
        # Commands declare plain integers, and SQLite would overflow on a larger one.
        if any(isinstance(v, int) and not 0 <= v < 2**63 for v in _field_values(command)):
            raise ValueError("a number is out of range")
        return cls.model_validate({**arguments, "command": command})

    @property
    def _command(self) -> Any:
        return vars(self)["command"]

    @classmethod
    def _names(cls, route: str) -> list[str]:
        own = [name for name in cls.model_fields if name != "command"]
        return own + _field_names(cls._commands[route])

    def _values(self) -> list[object]:
        own = [value for name, value in vars(self).items() if name != "command"]
        return own + _field_values(self._command)


def route_of(custom_id: str) -> str:
    return ":".join(custom_id.split(":")[:3])


@cache
def _adapter(command_type: type) -> TypeAdapter[Any]:
    return TypeAdapter(command_type)


@cache
def _field_names(command_type: type) -> list[str]:
    return [field.name for field in dataclasses.fields(command_type)]


def _field_values(command: Any) -> list[object]:
    command_type: type = type(command)
    return [getattr(command, name) for name in _field_names(command_type)]


def _encode(value: object) -> str:
    if isinstance(value, str):
        return value.replace("%", "%25").replace(":", "%3A")
    if isinstance(value, bool):
        return str(int(value))
    return "" if value is None else str(value)
