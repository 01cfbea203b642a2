"""Keeping the bot's help out of the rankings.

Help marks open games of whoever asked for it, and no position is remembered. A board that someone
gave the bot may be a copy of any other, mirrored or some moves in, so help with it marks all that
the asker has open at that size.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from core.errors import InputError
from core.fifteen import deals
from core.fifteen.board import Board
from core.fifteen.deals import Deal
from core.fifteen.game import Game
from core.fifteen.review import Page
from core.outcomes import Answer, Ask
from core.text import plural

Command = TypeVar("Command")

_KINDS = {
    "own": "your own board",
    "daily": "today's daily",
    "challenge": "a challenge",
    "route": "a shared board and its route",
}


@dataclass(frozen=True, slots=True)
class Running:
    """A contest, a shared board or an own shuffle, in which someone's moves would still count."""

    name: str
    """As in `Game.contest_name`."""
    start: Board
    opened: bool


def marked_by_help(game: Game, running: Iterable[Running]) -> list[str]:
    """Return the names of those of `running` that help with `game` would mark."""
    deal = game.deal
    return [
        each.name
        for each in running
        if each.name == game.contest_name
        or each.start == deal.board
        or (deal.loaded and each.opened and each.start.size == deal.board.size)
    ]


def marked_by_review(game: Game, page: Page, reader: int, running: Iterable[Running]) -> list[str]:
    """Like `marked_by_help`, for a page of a review. Those that show how to play are help."""
    if game.slot == "pasted" or page == "slip":
        return marked_by_help(game, running)
    if page == "summary" or reader in game.players:
        return []
    # A route's moves are there for all to build on.
    own_route = game.contest_name if game.slot == "shared" else None
    return [
        each.name for each in running if each.start == game.deal.board and each.name != own_route
    ]


def warning(marked: Iterable[str]) -> str:
    """Say what help will cost, given the names of what it marks."""
    kinds = sorted(Counter(name.partition("-")[0] for name in marked).items())
    games = [_KINDS[kind] if count == 1 else plural(count, kind) for kind, count in kinds]
    return f"With help, your moves from now on will not count for {', or for '.join(games)}."


def ask_first(marked: Iterable[str], command: Command) -> Ask[Command]:
    return Ask(warning(marked), [Answer("Help me anyway", command, destructive=True)])


def ask_for_everyone(game: Game, marked: Iterable[str], command: Command) -> Ask[Command]:
    """Ask before hints or the coach are turned on for all who play a shared board."""
    others = [name for name in marked if name != game.contest_name]
    return Ask(
        "That is help for everyone, so this board will get no route to shorten, and no record.",
        [Answer("Help me anyway", command, destructive=True)],
        note=warning(others) if others else "",
    )


def require_not_todays(deal: Deal, now: float) -> None:
    if deal.board == deals.daily(now).board:
        raise InputError("That is today's daily board: no help or review until midnight UTC.")


def require_help_allowed(game: Game, now: float) -> None:
    require_not_todays(game.deal, now)
    if game.deal.is_entry(now):
        raise InputError("There is no help in a challenge until it has closed.")
