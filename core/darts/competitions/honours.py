"""An honour of a competition or a season, such as its best average."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

MOST_NAMED = 3
"""How many are named of those who share a title or an honour."""


class Honour(NamedTuple):
    title: str
    holders: Sequence[int]
    figure: str

    def text(self, names: Mapping[int, str]) -> str:
        holders = sorted(names.get(person, "Removed") for person in self.holders)
        return f"{self.title}: {listed(holders)}, {self.figure}"


def listed(names: Sequence[str]) -> str:
    others = [f"{len(names) - MOST_NAMED} more"] if len(names) > MOST_NAMED else []
    return " and ".join([*names[:MOST_NAMED], *others])
