"""Shanghai: in round n only the number n scores, and its single, double and treble win at once."""

from collections.abc import Sequence
from typing import NamedTuple

from core.darts.board import BEDS, Bed
from core.darts.countdown import DARTS_PER_VISIT
from core.darts.format import Format
from core.darts.games.rules import LENGTH_OPTIONS, Aim, Counted, Measure, Rules, added
from core.darts.visits import Darts, Visit, parse_darts, total_in
from core.errors import InputError
from core.text import clean

DEFAULT_ROUNDS = 7
MAX_ROUNDS = 20


class Totals(NamedTuple):
    points: tuple[int, ...]
    contenders: frozenset[int]
    """The sides that can still win: all of them, or after the last round those who tied."""
    due: frozenset[int]
    """The sides that have yet to throw in this round."""
    round: int = 1
    winner: int | None = None

    @property
    def number(self) -> int:
        return self.round if self.round <= MAX_ROUNDS else 25

    @property
    def beds(self) -> list[Bed]:
        """The beds that score in this round."""
        return [bed for bed in BEDS if bed.number == self.number]

    def worth(self, beds: Sequence[Bed]) -> int:
        return sum(bed.value for bed in beds if bed.number == self.number)

    def is_shanghai(self, beds: Sequence[Bed]) -> bool:
        return len(self.beds) == DARTS_PER_VISIT and set(beds) == set(self.beds)


class Shanghai(Rules[Totals]):
    key = "shanghai"
    name = "Shanghai"
    explanation = (
        "In round 1 only the 1 scores, in round 2 only the 2, and so on.\n"
        "Its single, double and treble in one visit are a Shanghai, which wins at once.\n"
        "Otherwise the highest total wins. Those who tie throw on at the next number."
    )
    measure = Measure("Points per round", "Avg", 1)
    options = LENGTH_OPTIONS | {"rounds"}
    max_sides = 12

    def __init__(self, format_: Format, sides: int, seed: str) -> None:
        super().__init__(format_, sides, seed)
        self.rounds = format_.rounds or DEFAULT_ROUNDS
        if self.rounds > MAX_ROUNDS:
            raise InputError(f"Shanghai has at most {MAX_ROUNDS} rounds.", "rounds:7")

    def start(self, order: Sequence[int]) -> Totals:
        return Totals((0,) * self.sides, frozenset(order), frozenset(order))

    def play(self, position: Totals, side: int, visit: Visit) -> tuple[Totals, Counted]:
        if visit.beds:
            points = position.worth(visit.beds)
        else:
            points = self._checked_total(position, visit.total)
        after = position._replace(
            points=added(position.points, side, points), due=position.due - {side}
        )
        if position.is_shanghai(visit.beds):
            return after._replace(winner=side), Counted(points)
        return self._moved_on(after), Counted(points)

    def winner(self, position: Totals) -> int | None:
        return position.winner

    def score(self, position: Totals, side: int) -> int:
        return position.points[side]

    def aim(self, position: Totals, side: int, thrown: Darts) -> Aim:
        """Go for the dart that would make a Shanghai, or else for the most points."""
        winning = {bed: 1 for bed in position.beds if position.is_shanghai((*thrown, bed))}
        return winning or {bed: bed.value for bed in position.beds}

    def throws(self, position: Totals, side: int) -> bool:
        return side in position.contenders

    def without(self, position: Totals, side: int) -> Totals:
        contenders = position.contenders - {side}
        after = position._replace(contenders=contenders, due=position.due - {side})
        if len(contenders) == 1:
            return after._replace(winner=min(contenders))
        return self._moved_on(after)

    def read(self, position: Totals, side: int, text: str) -> Visit:
        if clean(text).casefold().rstrip(".! ") == self.key:
            if not position.is_shanghai(position.beds):
                raise InputError("The bull has no treble, and so no Shanghai.", _example(position))
            return Visit.of(tuple(position.beds))
        if total := total_in(text):
            return Visit(self._checked_total(position, total))
        return parse_darts(text, example=_example(position), likely=position.beds)

    def continuations(self, position: Totals, side: int, text: str, thrown: Darts) -> list[Visit]:
        raise InputError(
            "That could be the whole visit, or the rest of it. Name the darts that are left.",
            str(position.beds[1]),
        )

    def _checked_total(self, position: Totals, total: int) -> int:
        number, most = position.number, DARTS_PER_VISIT * position.beds[-1].value
        if total % number or total > most:
            cause = f"Only the {number} scores now, so a total is a multiple of it, up to {most}."
            raise InputError(cause, _example(position))
        if position.is_shanghai(position.beds) and total == 6 * number:
            cause = f"{total} could be a Shanghai, or other darts. Name the three."
            raise InputError(cause, _example(position))
        return total

    def _moved_on(self, position: Totals) -> Totals:
        """Once everyone has thrown, begin the next round or name the winner."""
        if position.due:
            return position
        contenders = position.contenders
        if position.round >= self.rounds:
            best = max(position.points[side] for side in contenders)
            contenders = frozenset(side for side in contenders if position.points[side] == best)
            if len(contenders) == 1:
                return position._replace(winner=min(contenders))
        return Totals(position.points, contenders, contenders, position.round + 1)


def _example(position: Totals) -> str:
    return f"{position.beds[0]} {position.beds[-1]} miss"
