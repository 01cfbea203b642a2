"""Challenges: a finished game, which others are invited to beat."""

from collections.abc import Iterable
from dataclasses import dataclass

from core.errors import InputError, Outdated
from core.fifteen.contests import Contest
from core.fifteen.deals import Deal
from core.fifteen.game import Game
from core.fifteen.records import Result, in_order


@dataclass(frozen=True, slots=True)
class Challenge:
    id: int
    contest: Contest
    """The daily's own, if the game to beat was a daily."""
    deal: Deal
    to_beat: int
    helped: bool
    challenger: int | None
    """A user, or a shared board's channel. None if the user has deleted their data."""
    shared: bool

    def entries(self, bests: Iterable[Result]) -> list[Result]:
        """Put each player's best entry in order, with the helped ones last.

        The game to beat is the first entry, unless it is one of the daily's already.
        """
        moves = self.to_beat
        first = Result(0, self.challenger, "", not self.helped, moves, moves, None, None, 0)
        best: dict[int | None, Result] = {}
        for entry in in_order(bests if self.contest.day and self.challenger else [first, *bests]):
            best.setdefault(entry.user_id, entry)
        return list(best.values())


def require_may_set(game: Game, shortened: Game, user_id: int) -> None:
    """Only its players may make a challenge of a game. `shortened` is the game's route, if any."""
    if game.deal.route:
        raise Outdated
    if user_id not in (*game.players, *shortened.players):
        if game.slot == "shared":
            raise InputError("Only those who solved this board can make a challenge of it.")
        raise InputError("That board is someone else's. Start your own.", "/fifteen play")
