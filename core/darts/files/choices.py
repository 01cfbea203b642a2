"""What a user has said about a results file, and the questions that ask for it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from core.darts.records.dates import Order
from core.errors import InputError

Chosen = Mapping[str, Sequence[str]]
"""For a role such as "score", its columns by header or letter. Partners are written `C+D`."""


@dataclass(frozen=True, slots=True)
class Choices:
    """None means that the user has not said."""

    sheet: str | None = None
    encoding: str | None = None
    columns: Chosen = field(default_factory=dict)
    date_order: Order | None = None
    count_once: bool | None = None
    """Whether a row that mirrors another is the same match, sent in by the other side."""
    swap_scores: bool | None = None
    """Whether to turn round the scores in which the winner has fewer legs."""
    meanings: Mapping[str, str] = field(default_factory=dict)
    """For a word in place of a score, whether its side has "won", "lost" or "drawn"."""
    pairs: bool | None = None
    """Whether "&", "and" and a comma join partners."""
    times_as_scores: bool | None = None
    """Whether 03:01 is the score 3:1, which a spreadsheet took for a time."""
    skip_bad_rows: bool | None = None
    people: Mapping[str, str] = field(default_factory=dict)
    """For a name that several members have, the `identity` of the one meant."""
    replace_corrected: bool | None = None
    competition: str | None = None
    enter_new: bool | None = None
    """Whether to enter the sides that the competition lacks."""


class Question(InputError):
    """The file cannot be read until the user picks an answer, or other columns."""

    def __init__(self, cause: str, answers: Mapping[str, Choices] | None = None) -> None:
        super().__init__(cause)
        self.answers = answers or {}
