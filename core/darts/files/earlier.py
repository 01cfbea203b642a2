"""Which rows of a file a place has already, and which correct a result that was imported before."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from hashlib import blake2b
from itertools import islice
from typing import NamedTuple

from core import names
from core.darts.competitions.standings import side_name
from core.darts.files.choices import Choices, Question
from core.darts.files.rows import FileResult
from core.darts.records.periods import day_of
from core.darts.results import Result, SideIds, most_legs
from core.text import clip, plural

CORRECTIONS_SHOWN = 3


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
    replaces: Result | None = None

    @property
    def takes_over(self) -> bool:
        """Whether it counts where the result that it replaces did, since it has the same sides."""
        return bool(self.replaces and {*self.replaces.sides} == {*self.result.sides})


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
    dated = [row for row in unknown if row.row.played]
    equal = _pair_off(dated, unmatched, lambda r: (day_of(r.decided_at), _outcome(r)))
    new = [row for row in unknown if row.result.match_id not in equal]
    return new, [unmatched[s.match_id] for s in stored_rows if s.match_id in unmatched]


def with_corrections(
    new: list[NewResult],
    gone: Sequence[Result],
    labels: Mapping[int, str],
    choices: Choices,
    *,
    is_grown: bool,
) -> list[NewResult]:
    """Offer to replace each imported result that a row differs from only in its score.

    If the file has grown from an earlier one, the date or one name may differ instead.
    """
    dated = [each for each in new if each.row.played]
    undated = [each for each in new if not each.row.played]
    earlier = {old.match_id: old for old in gone}
    old_by_id = _pair_off(dated, earlier, lambda r: (day_of(r.decided_at), frozenset(r.sides)))
    if is_grown:
        old_by_id |= _pair_off(dated, earlier, _outcome)
        old_by_id |= _pair_off(dated, earlier, lambda r: (day_of(r.decided_at), r.legs, r.sides[0]))
        old_by_id |= _pair_off(dated, earlier, lambda r: (day_of(r.decided_at), r.legs, r.sides[1]))
    _pair_off(undated, earlier, _outcome)  # these correct nothing
    old_by_id |= _pair_off(undated, earlier, lambda r: frozenset(r.sides))
    replacing = [each._replace(replaces=old_by_id.get(each.result.match_id)) for each in new]
    if old_by_id and choices.replace_corrected is None:
        lines = (
            f"Row {each.row.row} is like the earlier {written(old, labels)}, "
            f"of {day_of(old.decided_at):%d %b %Y}."
            for each in replacing
            if (old := each.replaces)
        )
        cause = f"{plural(len(old_by_id), 'row')} may have been corrected since an earlier import."
        yes, no = (replace(choices, replace_corrected=answer) for answer in (True, False))
        question = "\n".join([cause, *islice(lines, CORRECTIONS_SHOWN)])
        raise Question(question, {"Replace": yes, "Keep both": no})
    return replacing if choices.replace_corrected else new


def _pair_off(
    rows: list[NewResult], earlier: dict[int, Result], key: Callable[[Result], Hashable]
) -> dict[int, Result]:
    """Remove the rows and earlier results that have equal keys. Return the latter by row id."""
    by_key, found = defaultdict(list), {}
    for old in reversed(earlier.values()):
        by_key[key(old)].append(old.match_id)
    for each in rows if earlier else ():
        if alike := by_key.get(key(each.result)):
            found[each.result.match_id] = earlier.pop(alike.pop())
    rows[:] = [each for each in rows if each.result.match_id not in found]
    return found
