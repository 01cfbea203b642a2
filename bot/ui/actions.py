"""What a button, a menu option or a form asks for, as an id that outlives the process.

An id reads `feature:version:action:arguments`. Posted buttons must keep working, so a released
action's fields keep their order: add optional ones at the end, or add a new version.
"""

from typing import Annotated, Any, ClassVar, Self
from urllib.parse import unquote

from pydantic import BaseModel, ConfigDict, Field

from bot.ui.limits import length

MAX_ID_LENGTH = 100

Natural = Annotated[int, Field(ge=0, lt=2**63)]
"""An id or a count, in the range that SQLite takes."""


class Action(BaseModel):
    """Subclass with `route="feature:version:action"`, and declare the arguments as fields."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)
    route: ClassVar[str]

    def __init_subclass__(cls, route: str | None = None, **options: Any) -> None:
        super().__init_subclass__(**options)
        if route:
            cls.route = route

    @property
    def id(self) -> str:
        return ":".join([self.route, *map(_encode, vars(self).values())])

    @property
    def fits(self) -> bool:
        return length(self.id) <= MAX_ID_LENGTH

    @classmethod
    def from_arguments(cls, arguments: list[str]) -> Self:
        """The reverse of `id`. Raises ValueError for arguments that this action never has."""
        if len(arguments) > len(cls.model_fields):
            raise ValueError("too many arguments")
        pairs = zip(cls.model_fields, arguments, strict=False)
        return cls.model_validate({name: unquote(value) for name, value in pairs if value})


def _encode(value: object) -> str:
    if isinstance(value, str):
        return value.replace("%", "%25").replace(":", "%3A")
    if isinstance(value, bool):
        return str(int(value))
    return "" if value is None else str(value)
