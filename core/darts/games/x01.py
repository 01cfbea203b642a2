"""301, 501 and the like: count down to exactly zero."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from core.darts.board import BEDS, MISS, Bed, Rule
from core.darts.countdown import DARTS_PER_VISIT, MAX_SCORE, Countdown, is_bust, is_dead, totals
from core.darts.format import Format
from core.darts.games.rules import LENGTH_OPTIONS, Aim, Counted, Measure, Position, Rules, added
from core.darts.visits import Darts, Visit, read_visit
from core.errors import InputError

HIGHEST_FINISH = 170

Scores = tuple[int, ...]
"""What each side has left."""


class CountdownRules(Rules[Position]):
    """A game in which `score` is counted down to a finish, with the adviser's help."""

    def count(self, position: Position, side: int, visit: Visit) -> Counted:
        """Return what a visit takes off the side's score."""
        if visit.bust:
            points, darts = None, DARTS_PER_VISIT
        elif lists_its_darts(visit):
            points, darts = self._count_darts(position, side, visit.beds)
        else:
            points, darts = self._count_total(position, side, visit)
        finish = points if points == self.score(position, side) else None
        return Counted(points or 0, darts, bust=points is None, finish=finish)

    def visits_left(self, position: Position, side: int) -> int | None:
        """Return how many visits the side has for its score after this one, if that is limited."""
        return None

    def with_tapped(self, position: Position, side: int, visit: Visit, thrown: Darts) -> Visit:
        """Keep the tapped darts. If just one more finished on a double, that dart is known too."""
        left = self.follow(position, side, thrown).left
        if visit.darts == len(thrown) + 1 and self.format.out == "double":
            thrown += tuple(bed for bed in BEDS if bed.value == left and bed.satisfies("double"))
        return replace(visit, beds=thrown)

    def ends_visit(self, position: Position, side: int, beds: Darts) -> bool:
        counted = self.count(position, side, Visit.of(beds))
        return counted.bust or bool(counted.finish) or super().ends_visit(position, side, beds)

    def aim(self, position: Position, side: int, thrown: Darts) -> Aim:
        return self.follow(position, side, thrown)

    def read(self, position: Position, side: int, text: str) -> Visit:
        return read_visit(text, self.score(position, side))

    def continuations(self, position: Position, side: int, text: str, thrown: Darts) -> list[Visit]:
        """A total may be that of the whole visit, or of the darts that were still in hand."""
        whole, throw = self.read(position, side, text), self.follow(position, side, thrown)
        if whole.bust:
            return [whole]
        so_far, possible = self.score(position, side) - throw.left, {0, *totals(throw.darts)}
        more = [whole.total - so_far]
        with suppress(InputError):
            more.append(read_visit(text, throw.left).total)
        visits: list[Visit] = []
        for rest in dict.fromkeys(more):
            if rest == throw.left:
                counts = self.darts_to_finish(position, side, thrown)
                visits += (Visit(self.score(position, side), darts=darts) for darts in counts)
            elif rest in possible:
                visits.append(replace(whole, total=so_far + rest))
        if not visits:
            raise InputError(
                f"That does not fit the {so_far} thrown so far. Undo takes a dart back.",
                str(so_far),
            )
        return visits

    def darts_to_ask(self, position: Position, side: int, visit: Visit) -> list[int]:
        if visit.total != self.score(position, side) or visit.beds or visit.darts:
            return []
        possible = self.darts_to_finish(position, side)
        return possible if len(possible) > 1 else []

    def opening(self, position: Position, side: int) -> Rule:
        """Return the rule that the side's next dart must satisfy to score."""
        unopened = self.score(position, side) == self.format.start_of(side)
        return self.format.in_ if unopened else "straight"

    def follow(self, position: Position, side: int, beds: Sequence[Bed] = ()) -> Countdown:
        """Return the side's visit once these darts have landed."""
        start, opening = self.score(position, side), self.opening(position, side)
        return Countdown(start, start, out=self.format.out, opening=opening).after(beds)

    def darts_to_finish(
        self, position: Position, side: int, thrown: Sequence[Bed] = ()
    ) -> list[int]:
        """Return how many darts in all a finish may have taken, misses included."""
        rest = self.follow(position, side, thrown)
        return [len(thrown) + more for more in rest.darts_to_finish()]

    def _count_darts(self, position: Position, side: int, beds: Darts) -> tuple[int | None, int]:
        """Return the points, or None for a bust, and the darts used."""
        throw = self.follow(position, side)
        for used, bed in enumerate(beds, 1):
            throw = throw.after([bed])
            if throw.stage == "bust":
                return None, 3
            if throw.stage == "finished":
                if set(beds[used:]) - {MISS}:
                    raise InputError(f"{bed} finishes, so no dart follows it.", str(bed))
                return self.score(position, side), used
        return self.score(position, side) - throw.left, 3

    def _count_total(self, position: Position, side: int, visit: Visit) -> tuple[int | None, int]:
        remaining, opening = self.score(position, side), self.opening(position, side)
        out = self.format.out
        total = visit.total if visit.left is None else remaining - visit.left
        if total < 0:
            raise InputError(f"Only {remaining} was left before this visit.", "60")
        if total and total not in totals(3):
            raise InputError(f"Three darts cannot score {total}.", "60")
        if total and total not in totals(3, opening):
            raise InputError(f"Three darts cannot score {total} with {opening} in.", "60")
        if total != remaining:
            return None if is_dead(remaining - total, out) else total, 3
        possible = self.darts_to_finish(position, side)
        if not possible:
            raise InputError(
                f"No finish exists on {total} with {out} out. If you hit it, that is a bust.",
                "bust",
            )
        if visit.darts not in (None, *possible):
            raise InputError(f"{total} takes at least {possible[0]} darts to finish.")
        return total, visit.darts or 3


class X01(CountdownRules[Scores]):
    key = "x01"
    name = "x01"
    explanation = ""
    measure = Measure("Three-dart average", "Avg", 1)
    options = LENGTH_OPTIONS | {"points", "out", "in", "rounds", "handicap"}
    scoring_figures = True

    def __init__(self, format_: Format, sides: int, seed: str) -> None:
        super().__init__(format_, sides, seed)
        out, in_ = format_.out, format_.in_
        for points in {format_.points, *format_.starts}:
            if not 2 <= points <= MAX_SCORE:
                raise InputError(f"Points must be from 2 to {MAX_SCORE}.", "301")
            if all(is_bust(points, bed, out) for bed in BEDS if bed.satisfies(in_)):
                raise InputError(f"{points} cannot be won with {in_} in and {out} out.", "301")

    @property
    def title(self) -> str:
        if self.format.handicapped:
            return " v ".join(map(str, self.format.starts))
        return str(self.format.start_of(0))

    @property
    def terms(self) -> Sequence[str]:
        out, in_ = f"{self.format.out} out", f"{self.format.in_} in"
        return [out] if self.format.in_ == "straight" else [in_, out]

    @property
    def round_limit(self) -> int | None:
        return self.format.rounds

    def start(self, order: Sequence[int]) -> Scores:
        return tuple(map(self.format.start_of, range(self.sides)))

    def play(self, position: Scores, side: int, visit: Visit) -> tuple[Scores, Counted]:
        counted = self.count(position, side, visit)
        scoring = position[side] > HIGHEST_FINISH and self.opening(position, side) == "straight"
        return added(position, side, -counted.points), counted._replace(scoring=scoring)

    def winner(self, position: Scores) -> int | None:
        return position.index(0) if 0 in position else None

    def score(self, position: Scores, side: int) -> int:
        return position[side]

    def variant(self, side: int) -> int:
        return self.format.start_of(side)

    def keeps_best_leg(self, team_size: int) -> bool:
        return not self.format.handicapped


def lists_its_darts(visit: Visit) -> bool:
    """Return whether `beds` is the whole visit, and not just the darts tapped before a total."""
    return bool(visit.beds) and not visit.bust and Visit.of(visit.beds).total == visit.total
