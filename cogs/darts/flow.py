"""What the flows of every part of darts have in common."""

from collections.abc import Hashable

from bot.flow import Command, Flow, Outcome, State


def place_lock(place_id: int) -> Hashable:
    """Name the one lock of a place, whose history, players and nights span its channels."""
    return "darts", place_id


class DartsFlow(Flow[Command, State, Outcome]):
    @property
    def key(self) -> Hashable:
        return place_lock(self.place_id)
