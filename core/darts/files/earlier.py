"""Which rows of a file a place has already, and which correct a result that was imported before."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import lru_cache
from hashlib import blake2b
from itertools import chain, islice
from typing import NamedTuple

from core import names
from core.darts.competitions.standings import side_name
from core.darts.files.choices import Choices, Question
from core.darts.files.rows import FileResult
from core.darts.records.periods import day_of
from core.darts.results import Result, SideIds, most_legs
from core.text import clip, plural

CORRECTIONS_SHOWN = 3
_MOST_COMPARED = 50
"""How many like results a row is compared with, so that the work grows only with the rows."""


class StoredRow(NamedTuple):
    """A match that was imported, even if it has since been voided or corrected."""

    match_id: int
    import_id: int
    row_hash: str


class NewResult(NamedTuple):
    result: Result
    """Until it is stored, its id is minus its place in the file. So is a new player's."""
    row: FileResult
    row_hash: str
    replaces: int | None = None


def written(result: Result, names_by_id: Mapping[int, str]) -> str:
    sides = [side_name(side, names_by_id) for side in result.sides]
    if any(result.legs) or result.winner is None:
        return ", ".join(f"{clip(s, 30)} {n}" for s, n in zip(sides[:3], result.legs, strict=False))
    return f"{clip(sides.pop(result.winner), 30)} beat {clip(', '.join(sides), 30)}"


def hash_of(row: FileResult) -> str:
    facts: tuple[object, ...]
    facts = str(row.played), sorted(zip(map(_folded, row.sides), row.legs, strict=True))
    if row.winner is not None and row.winner != most_legs(row.legs):
        facts += (_folded(row.sides[row.winner]),)
    return blake2b(ascii(facts).encode(), digest_size=8).hexdigest()


@lru_cache(maxsize=1024)
def _folded(side: tuple[str, ...]) -> list[str]:
    return sorted(map(names.fold, side))


def _outcome(result: Result) -> frozenset[tuple[SideIds, int, bool]]:
    """Return what is the same for equal results, whichever side is named first."""
    sides = enumerate(zip(result.sides, result.legs, strict=True))
    return frozenset((side, legs, number == result.winner) for number, (side, legs) in sides)


def compare(
    rows: Sequence[NewResult], stored_rows: Sequence[StoredRow], results: Sequence[Result]
) -> tuple[list[NewResult], list[Result]]:
    """Return the rows that are new, and the imported results that the file does not have."""
    in_file, by_import = Counter(row.row_hash for row in rows), defaultdict(list)
    for stored in stored_rows:
        by_import[stored.import_id].append(stored)
    undated = {row.row_hash for row in rows if not row.row.played}
    by_hash = defaultdict(list)
    for earlier in by_import.values():
        # In another sheet, an equal row with no date is another match that had the same score.
        shared = (Counter(stored.row_hash for stored in earlier) & in_file).total()
        for stored in earlier:
            if 2 * shared > len(earlier) or stored.row_hash not in undated:
                by_hash[stored.row_hash].append(stored.match_id)
    unmatched, unknown = {result.match_id: result for result in results}, []
    for row in rows:
        if by_hash.get(row.row_hash):
            unmatched.pop(by_hash[row.row_hash].pop(), None)
        else:
            unknown.append(row)
    by_outcome, new = defaultdict(list), []
    for result in unmatched.values():
        by_outcome[day_of(result.decided_at), _outcome(result)].append(result.match_id)
    for row in unknown:
        if row.row.played and (same := by_outcome.get((row.row.played, _outcome(row.result)))):
            del unmatched[same.pop()]
        else:
            new.append(row)
    return new, [unmatched[s.match_id] for s in stored_rows if s.match_id in unmatched]


def with_corrections(
    new: list[NewResult],
    not_in_file: Sequence[Result],
    labels: Mapping[int, str],
    choices: Choices,
    *,
    is_grown: bool,
) -> list[NewResult]:
    """Offer to replace each imported result that a row differs from only in its score.

    If the file has grown from an earlier one, the date or one name may differ instead.
    """

    def likenesses(day: date | None, result: Result) -> Iterator[Hashable]:
        yield day, frozenset(result.sides)
        if is_grown:
            yield _outcome(result)
            yield from ((day, frozenset(result.legs), side) for side in _outcome(result))

    like = defaultdict(list)
    for old in not_in_file:
        for likeness in [*likenesses(day_of(old.decided_at), old), (None, frozenset(old.sides))]:
            like[likeness].append(old)
    corrected: dict[int, tuple[NewResult, Result]] = {}  # by the earlier result's id
    for each in new if like else ():
        alike = (like.get(likeness, ()) for likeness in likenesses(each.row.played, each.result))
        for old in islice(chain(*alike), _MOST_COMPARED):
            differs = each.row.played or _outcome(old) != _outcome(each.result)
            if differs and old.match_id not in corrected:
                corrected[old.match_id] = each, old
                break
    if corrected and choices.replace_corrected is None:
        lines = [
            f"Row {each.row.row} is like the earlier {written(old, labels)}, "
            f"of {day_of(old.decided_at):%d %b %Y}."
            for each, old in islice(corrected.values(), CORRECTIONS_SHOWN)
        ]
        cause = f"{plural(len(corrected), 'row')} may have been corrected since an earlier import."
        answers = {
            "Replace": replace(choices, replace_corrected=True),
            "Keep both": replace(choices, replace_corrected=False),
        }
        raise Question("\n".join([cause, *lines]), answers)
    if not choices.replace_corrected:
        return new
    replaced = {each.result.match_id: old.match_id for each, old in corrected.values()}
    return [each._replace(replaces=replaced.get(each.result.match_id)) for each in new]
