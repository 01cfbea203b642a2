"""What a cog registers about the data that it stores."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field

from bot.db.database import Database


@dataclass(frozen=True)
class Feature:
    """The SQL for `/mydata` and for a server that has removed the bot.

    Features are forgotten in the order of registering, all in one transaction.
    """

    name: str
    export_user: Mapping[str, str] = field(default_factory=dict)
    """For each table, a SELECT of the rows about `:user` that names its columns."""
    forget_user: Sequence[str] = ()
    """Statements that remove `:user`, at the time `:now`."""
    after_forget_user: Callable[[Database], Awaitable[None]] | None = None
    """Brings up to date what was worked out from the rows that are gone."""
    forget_place: Sequence[str] = ()
    """Statements that remove what `:place` had when the bot left it, at `:removed_at`."""
    stays: str = ""
    """A sentence on what deleting a user leaves, which they are told before and after."""
    upkeep: Callable[[], Awaitable[None]] | None = None
    """Work that no interaction asks for. It runs at the start, and then every 20 seconds."""
