"""Around the Clock: 1 to 20 in order, then the bull."""

import re
from collections.abc import Sequence

from core.darts.board import Bed
from core.darts.countdown import DARTS_PER_VISIT
from core.darts.games.rules import LENGTH_OPTIONS, Aim, Counted, HitRules, Measure, added
from core.darts.visits import Darts, Visit, parse_darts, total_in
from core.errors import InputError
from core.text import clean, plural

NUMBERS = (*range(1, 21), 25)

Hits = tuple[int, ...]
"""How many of NUMBERS each side has hit."""

_BEST_LEGS = {0: ("Best", "Fewest darts"), 1: ("Dbls", "Fewest darts, doubles")}
_RUN = re.compile(r"([1-9]|1[0-8]) ?- ?([0-9]+)")
"""`1-3` may be the 1 and the 3, or all three numbers."""
_HITS = re.compile(r"(.+?) ?(?:hits?|treff|träff(?:ar)?)[.!]*", re.IGNORECASE)


class Clock(HitRules[Hits]):
    """A visit is its darts, or else its total is the number of hits."""

    key = "clock"
    name = "Around the Clock"
    explanation = (
        "Hit 1 to 20 in order, then either ring of the bull. Any bed of a number counts once.\n"
        "The first one home wins. Alone, try for the fewest darts.\n"
        "With `beds:doubles`, only doubles count, and then only the inner bull."
    )
    measure = Measure("Hits per round", "Hits", 2)
    options = LENGTH_OPTIONS | {"beds"}
    max_sides = 12
    best_leg_labels = _BEST_LEGS

    @property
    def terms(self) -> Sequence[str]:
        return ["doubles"] if self.doubles else []

    @property
    def doubles(self) -> bool:
        return self.format.beds == "doubles"

    def ahead(self, position: Hits, side: int) -> list[Bed]:
        """Return the side's next three targets, as singles unless only doubles count."""
        numbers = NUMBERS[position[side] :][:DARTS_PER_VISIT]
        return [Bed(number, 2 if self.doubles else 1) for number in numbers]

    def start(self, order: Sequence[int]) -> Hits:
        return (0,) * self.sides

    def land(self, position: Hits, side: int, bed: Bed) -> tuple[Hits, int]:
        hit = bed.number == self.score(position, side) and (bed.multiplier == 2 or not self.doubles)
        return added(position, side, hit), int(hit)

    def play(self, position: Hits, side: int, visit: Visit) -> tuple[Hits, Counted]:
        if visit.beds:
            return super().play(position, side, visit)
        if visit.total > (most := len(self.ahead(position, side))):
            raise InputError(f"This visit can have {plural(most, 'hit')} at most.", "1 hit")
        after = added(position, side, visit.total)
        darts = visit.darts if self.winner(after) == side else None
        return after, Counted(visit.total, darts or DARTS_PER_VISIT)

    def winner(self, position: Hits) -> int | None:
        return position.index(len(NUMBERS)) if len(NUMBERS) in position else None

    def score(self, position: Hits, side: int) -> int:
        """Return the number to hit next, or 0 for a side that is home."""
        return (*NUMBERS, 0)[position[side]]

    def aim(self, position: Hits, side: int, thrown: Darts) -> Aim:
        position = self.after(position, side, thrown)
        return self.aim_at(position, side, self.score(position, side))

    def variant(self, side: int) -> int:
        return int(self.doubles)

    def keeps_best_leg(self, team_size: int) -> bool:
        return team_size == 1

    def read(self, position: Hits, side: int, text: str) -> Visit:
        ahead = self.ahead(position, side)
        counted = _HITS.fullmatch(clean(text, example="1 hit"))
        if counted and (hits := total_in(counted[1])) is not None:
            return Visit(hits)
        if (run := _RUN.fullmatch(clean(text))) and int(run[2]) - int(run[1]) == 2:
            ends = parse_darts(text, example="1 hit", likely=ahead)
            whole = (Bed(int(run[1]) + n, ahead[0].multiplier) for n in range(DARTS_PER_VISIT))
            return Visit.any_of([ends, Visit.of(tuple(whole))])
        number = total_in(text)
        is_target = number in (ahead[0].number, ahead[0].value)
        if number is not None and number <= DARTS_PER_VISIT:
            if is_target and number > 1:
                cause = f"That could be {number} hits, or one dart in {ahead[0]}."
                raise InputError(cause, f"{number} hits")
            return Visit(number)
        if number is not None and number <= NUMBERS[-2] and not is_target:
            cause = f"The next to hit is {ahead[0]}. Give the darts, or how many of them hit."
            raise InputError(cause, "1 hit")
        return parse_darts(text, example="1 hit", likely=ahead)

    def darts_to_ask(self, position: Hits, side: int, visit: Visit) -> list[int]:
        if visit.beds or visit.darts:
            return super().darts_to_ask(position, side, visit)
        home = position[side] + visit.total == len(NUMBERS)
        possible = list(range(visit.total, DARTS_PER_VISIT + 1))
        return possible if home and len(possible) > 1 else []
