"""A result's history: who entered it, and each change that was made or asked for since."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from core.darts.match.replay import GivenScore
from core.darts.results import most_legs

Change = Literal["reopened", "voided", "restored"]
Kind = (
    Literal["scored", "finished", "entered", "corrected", "disputed", "declined", "rescored"]
    | Literal["counted in", "taken out"]
    | Change
)
"""Someone's first visit in a match is `scored`, and the one that decides it is `finished`.

A visit that is corrected after the match is `rescored`, which leaves the result as it was.
A friendly may be `counted in` a competition, and a fixture's result `taken out` of it.
"""
Basis = Literal["alone", "asked", "agreed", "organiser", "moderator"]
"""A change is made alone, asked for, agreed to by the other side, or ruled by one of the two."""

_WISHES = {
    "corrected": "make it",
    "voided": "void it",
    "restored": "restore it",
    "reopened": "reopen it",
    "taken out": "make it a friendly",
}
_DEEDS = {
    "rescored": "corrected a visit",
    "counted in": "counted it as a fixture",
    "taken out": "made it a friendly",
}


class Amendment(NamedTuple):
    change: Kind
    user_id: int | None
    name: str
    at: float | None = None
    """None for a change from before times were stored."""
    basis: Basis = "alone"
    side: int | None = None
    """The side that they play on, if any."""
    score: GivenScore | None = None

    @property
    def effect(self) -> tuple[object, ...]:
        """What two sides must have in common to agree. Reported figures are no part of it."""
        return self.change, self.score and (self.score.legs, self.score.winner)

    def wish(self, sides: Sequence[str]) -> str:
        """Write what a change would do: "void it", "make it Ann 3-1 Bo"."""
        score = f" {score_line(self.score, sides)}" if self.score else ""
        return _WISHES[self.change] + score

    def sentence(self, sides: Sequence[str]) -> str:
        if self.basis != "alone":
            did = self.basis if self.basis in ("asked", "agreed") else f"ruled, as {self.basis},"
            return f"{self.name} {did} to {self.wish(sides)}"
        if not self.score:
            return f"{self.name} {_DEEDS.get(self.change, f'{self.change} it')}"
        did = {"finished": "scored", "corrected": "corrected it to"}.get(self.change, self.change)
        return f"{self.name} {did} {score_line(self.score, sides)}"


def described(
    amendments: Sequence[Amendment], sides: Sequence[str]
) -> list[tuple[str, float | None]]:
    """Return a sentence and a time for each step. A result that is unchanged needs no score."""
    steps = [each for each in amendments if each.change != "scored"]
    if len(steps) != 1 or steps[0].change not in ("entered", "finished"):
        return [(each.sentence(sides), each.at) for each in steps]
    if steps[0].change == "entered":
        return [(f"Entered by {steps[0].name}", steps[0].at)]
    scorers = list(dict.fromkeys(each.name for each in amendments))
    return [(f"Scored by {', '.join(scorers[-4:])}", steps[0].at)]


def score_line(score: GivenScore, sides: Sequence[str]) -> str:
    """Write "Ann 3-1 Bo", or name the winner where the legs of two sides do not."""
    if score.winner is not None and (len(sides) > 2 or score.winner != most_legs(score.legs)):
        losers = ", ".join(name for side, name in enumerate(sides) if side != score.winner)
        return (
            f"a {'walkover' if score.walkover else 'win'} for {sides[score.winner]} over {losers}"
        )
    return f"{sides[0]} {score.legs[0]}-{score.legs[1]} {sides[1]}"
