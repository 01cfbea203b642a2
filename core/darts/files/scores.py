"""What the score's cells in a results file say: legs, a forfeit, or a word in their place."""

import re
from collections.abc import Sequence

from core.darts.files.headers import key
from core.darts.results import SCORE, WALKOVER, most_legs
from core.errors import InputError
from core.text import quoted

Legs = tuple[int, ...]

BLANK = frozenset(
    {"", "tbc", "tbd", "na", "none", "v", "vs", "p", "pp", "postponed", "cancelled", "void"}
    | {"unreported", "unplayed", "notplayed", "pending", "scheduled"}
)
_GAVE_UP = r"ff?|forfeit(s|ed)?|dq|default(ed)?|no.?show|conceded|dns|absent"
FORFEIT = re.compile(rf"-1(\.0+)?|{_GAVE_UP}", re.IGNORECASE)
UNPLAYED = re.compile(rf"(^| )({WALKOVER.pattern}|{_GAVE_UP})$", re.IGNORECASE)
_LEGS = re.compile(r"(\d{1,3})(?:[.,]0+)?")
_HALF = r"(?:½|1[/⁄]2|0?[.,]5)"
_DRAWN = re.compile(rf"d|drawn?|tied?|remis|=|{_HALF}( ?[-:] ?{_HALF})?", re.IGNORECASE)
_WON, _LOST = {"w", "win", "wins", "won"}, {"l", "loss", "lost", "lose", "loses"}
_FORFEITED = re.compile(rf"({FORFEIT.pattern}|\d+) ?[-:] ?({FORFEIT.pattern}|\d+)", re.IGNORECASE)
_WORDED = re.compile(r"(?:([A-Za-z]+) )?([0-9]{1,3}) ?(?:[-xà]|a|zu) ?([0-9]{1,3})")
SCORE_AS_TIME = re.compile(r"0(\d):0(\d)(?::00)?")
"""What a spreadsheet makes of `3:1`. Hardly any match starts at such a time."""
_REMARK = re.compile(r"(?<=\d) ?\(.*\)$")
_TIME_OR_DATE = re.compile(
    r"""(1?\d|2[0-3]):(0\d|15|[2-5][05]) | 0\d:\d\d | \d+:\d\d(:\d\d)?\ ?[ap]m | \d+:\d\d:\d\d
    | \d{5} | \d+[-/.]\d+[-/.]\d+.* | \d\d?[-/. ]+[a-z]{3} | [a-z]{3}[-/. ]\d\d?""",
    re.IGNORECASE | re.VERBOSE,
)


def meaning(word: str) -> str | None:
    """Return whether a word says that a side has "won", "lost" or "drawn"."""
    if _DRAWN.fullmatch(word):
        return "drawn"
    return "won" if key(word) in _WON else "lost" if key(word) in _LOST else None


def is_word(cell: str) -> bool:
    """Return whether a cell tells the result without legs."""
    says_something = key(cell) not in BLANK or "+" in cell  # as in chess's "-/+"
    return bool(meaning(cell)) or (says_something and not any(map(str.isdecimal, cell)))


def parted(cells: Sequence[str]) -> list[str]:
    """Drop what stands around a score, and give each side its own part of one such as `0--1`."""
    cells = [_REMARK.sub("", cell) for cell in cells]
    if len(cells) == 1 and (score := _WORDED.fullmatch(cells[0])):
        word, one, other = score.groups()
        by_legs = {0: "won", 1: "lost", None: "drawn"}[most_legs((int(one), int(other)))]
        return [f"{one}-{other}"] if not word or meaning(word) == by_legs else cells
    if len(cells) == 1 and not SCORE.fullmatch(cells[0]) and _FORFEITED.fullmatch(cells[0]):
        return re.split(r"(?<=\w) ?[-:] ?", cells[0], maxsplit=1)
    return cells


def legs(cells: Sequence[str], count: int) -> tuple[Legs, list[int]]:
    """Return each side's legs, which are 0 if none are given, and the sides that forfeited."""
    has_figures = any(map(str.isdecimal, "".join(cells)))
    if len(cells) != count:
        if not has_figures or is_word(cells[0]):
            return (0,) * count, []
        if _TIME_OR_DATE.fullmatch(cells[0]):
            raise InputError(
                f"{quoted(cells[0])} is a date or a time. If the spreadsheet made it from a score, "
                "format that column as text, and type the score again with a dash."
            )
        if not (score := SCORE.fullmatch(cells[0])):
            raise InputError(
                f"{quoted(cells[0])} is not a score. I need the legs that each side won, as in 3-1."
            )
        return (int(score[1]), int(score[2])), []
    numbers = [_LEGS.fullmatch(cell) for cell in cells]
    won = tuple(int(number[1]) if number else 0 for number in numbers)
    # Some sheets put "w/o" beside the winner, so it marks the loser only against legs won.
    forfeits = [
        side
        for side, cell in enumerate(cells)
        if FORFEIT.fullmatch(cell) or (WALKOVER.fullmatch(cell) and any(won))
    ]
    unread = [c for c, n in zip(cells, numbers, strict=True) if not (n or is_word(c))]
    if has_figures and unread and not forfeits:
        cause = f"{quoted(unread[0])} is not a number of legs."
        raise InputError(cause if unread[0] else "One side's legs are missing.")
    return won, forfeits
