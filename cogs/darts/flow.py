"""What the flows of every part of darts have in common."""

from collections.abc import Hashable

from bot.flow import Command, Flow, Outcome, State


class DartsFlow(Flow[Command, State, Outcome]):
    @property
    def key(self) -> Hashable:
        """A place's darts take turns, since its history, players and nights span its channels."""
        return "darts", self.place_id
