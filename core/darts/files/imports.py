"""Between a results file and a place: what a file would add, and the rows to export."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache
from hashlib import blake2b
from itertools import chain
from typing import NamedTuple

from core import names
from core.actor import Actor
from core.darts import lineup
from core.darts.files.results_file import FileResult, ResultsFile, note_on_rows
from core.darts.format import DEFAULT_GAME
from core.darts.games import GAMES
from core.darts.people.roster import Roster, member
from core.darts.players import Player, Side
from core.darts.records.periods import Seasons, day_of, moment_on
from core.darts.records.season import in_tables
from core.darts.results import Result, Score, SideIds, ids_of, score_key
from core.errors import InputError
from core.text import clip, plural, quoted

NEW_NAMES_SHOWN = 24
RESULTS_SHOWN = 3

_GAMES = {names.fold(n): g.key for g in GAMES.values() for n in (g.key, g.name) if not g.practice}
_DatedScore = tuple[date | None, Score]


class ImportedResult(NamedTuple):
    sides: tuple[Side, ...]
    legs: tuple[int, ...]
    winner: int | None
    decided_at: float
    game: str
    row_hash: str


@dataclass(frozen=True, slots=True)
class ImportContext:
    roster: Roster
    seasons: Seasons
    results: Sequence[Result]
    imports: Sequence[Sequence[str]]
    """The hashes of each earlier import's rows, even of those since voided or corrected."""


def new_results(
    state: ImportContext, file: ResultsFile, actor: Actor, now: float
) -> list[ImportedResult]:
    """Return what a file would add. Raise InputError if that is nothing, or if a row is wrong."""
    new, _ = _compare(state, file, actor, now)
    return list(new.values())


def preview(state: ImportContext, file: ResultsFile, actor: Actor, now: float) -> list[str]:
    """Return the question whether to import a file, and then what the asker should know."""
    new, not_in_file = _compare(state, file, actor, now)
    results, today, start = list(new.values()), day_of(now), state.seasons.span().start
    games = {row.game for row in new if row.game and not row.game.isdecimal()}
    counts = {
        "Already here, and skipped": len(file.results) - len(new),
        "In earlier seasons": sum(result.decided_at < start for result in results),
        "With no date, and counted as today": sum(not row.played for row in new),
        "Dated in the future, and counted as today": sum((r.played or today) > today for r in new),
        f"Unknown games, counted as {DEFAULT_GAME}": len(set(map(names.fold, games)) - set(_GAMES)),
    }
    return [
        f"Import {plural(len(new), 'result')}?",
        *_sample(results),
        *_new_names(results, state.roster),
        *_former_names(file, new),
        *(f"{what}: {count:,}." for what, count in counts.items() if count),
        *_corrections(new, not_in_file),
        *file.notes,
    ]


def _compare(
    state: ImportContext, file: ResultsFile, actor: Actor, now: float
) -> tuple[dict[FileResult, ImportedResult], Iterable[_DatedScore]]:
    """Return the file's new rows, and the stored results that the file lacks."""
    people = _people_by_name(file, state.roster, actor)

    @cache  # a long file repeats a few sides
    def read_side(written: tuple[str, ...]) -> tuple[Side, SideIds]:
        side = tuple(people[name] for name in written)
        return side, ids_of(side)

    in_file = list(map(_hash, file.results))
    dated, undated = Counter(chain(*state.imports)), _from_same_sheet(state.imports, in_file)
    stored: Counter[_DatedScore] = Counter(
        (day_of(result.decided_at), score_key(result.sides, result.legs))
        for result in state.results
    )
    new, checked, skipped_undated = {}, set(), Counter[Score]()
    for row, row_hash in zip(file.results, in_file, strict=True):
        sides, ids = zip(*map(read_side, row.sides), strict=True)
        score, hashes = (row.played, score_key(ids, row.legs)), dated if row.played else undated
        if hashes.get(row_hash):
            hashes[row_hash] -= 1
            skipped_undated[score[1]] += not row.played
        elif not stored.get(score):
            if row.sides not in checked:
                _check(sides, row.row)
                checked.add(row.sides)
            game = _GAMES.get(names.fold(row.game or ""), DEFAULT_GAME)
            when = moment_on(row.played, now)
            new[row] = ImportedResult(sides, row.legs, row.winner, when, game, row_hash)
        if stored.get(score):
            stored[score] -= 1
    if not new:
        skipped = f"Already here: {plural(len(file.results), 'result')}."
        raise InputError(" ".join(["That file has nothing to add.", skipped, *file.notes]))
    for score, count in stored.items():  # a row with no date was stored under its import's day
        stored[score] -= (same := min(count, skipped_undated[score[1]]))
        skipped_undated[score[1]] -= same
    return new, +stored


def _hash(row: FileResult) -> str:
    facts = str(row.played), sorted(zip(map(_folded, row.sides), row.legs, strict=True))
    return blake2b(ascii(facts).encode(), digest_size=8).hexdigest()


@lru_cache(maxsize=1024)
def _folded(side: tuple[str, ...]) -> list[str]:
    return sorted(map(names.fold, side))


def _from_same_sheet(imports: Iterable[Sequence[str]], in_file: Iterable[str]) -> Counter[str]:
    """Return the rows of the earlier imports of which the file has more than half.

    In any other file, an equal row with no date is another match that had the same score.
    """
    present = Counter(in_file)
    same = (rows for rows in imports if 2 * (Counter(rows) & present).total() > len(rows))
    return Counter(chain(*same))


def _people_by_name(file: ResultsFile, roster: Roster, actor: Actor) -> dict[str, Player]:
    """Return whom each name in a file means. A name that nobody has is a new guest's."""
    people = [player for player in roster.people.values() if player.kind != "computer"]
    importer = roster.member(actor.user_id) or member(actor)
    known = {"me": importer, names.fold(actor.name): importer}
    known |= {names.fold(name): guest for name in roster.guests if (guest := roster.guest(name))}
    # The table's own labels come last, so that an exported "Bo" and "Bo (guest)" stay apart.
    known |= {names.fold(roster.labels[player.id]): player for player in people}
    written = dict.fromkeys(name for row in file.results for side in row.sides for name in side)

    def person(name: str) -> Player:
        typeable = re.sub(r"(?<=\S) *[,;] *(?=\S)", " ", name)  # a typed comma parts two players
        found = known.get(names.fold(name))
        return found or known.setdefault(names.fold(typeable), Player("guest", typeable))

    return {name: person(name) for name in written}


def _check(sides: Sequence[Side], row: int) -> None:
    seated = [player for side in sides for player in side]
    if max(map(len, sides)) > lineup.MAX_TEAM:
        raise InputError(f"Row {row}: A team has at most {lineup.MAX_TEAM} players.")
    for player in seated:
        if seated.count(player) > 1:
            raise InputError(f"Row {row}: {quoted(player.name)} is on it under two names.")
        if not player.id and len(player.name.removesuffix(" (guest)")) > lineup.MAX_NAME:
            cause = f"{quoted(player.name)} is too long: a name has {lineup.MAX_NAME} characters."
            raise InputError(f"Row {row}: {cause}")


def _corrections(
    new: Mapping[FileResult, ImportedResult], not_in_file: Iterable[_DatedScore]
) -> list[str]:
    """Warn of rows that differ only in the day, the score or a side from a result not in the file.

    That is how a row looks which was corrected in the spreadsheet after an earlier import.
    """

    def likenesses(day: date | None, score: Score) -> list[Hashable]:
        legs = frozenset(legs for _, legs in score)
        sides = frozenset(side for side, _ in score)
        return [score, (day, sides), *((day, legs, one) for one in score)]

    stored = {like for day, score in not_in_file for like in likenesses(day, score)}
    stored |= {(None, frozenset(side for side, _ in score)) for _, score in not_in_file}
    rows = [
        row.row
        for row, (sides, legs, *_) in new.items()
        if stored
        and stored.intersection(likenesses(row.played, score_key(map(ids_of, sides), legs)))
    ]
    warning = "A like result is here already, with another date, score or name, for {}"
    advice = ["If it is the same match, void the old one in /darts history."] if rows else []
    return note_on_rows(warning, rows) + advice


def _sample(results: Sequence[ImportedResult]) -> list[str]:
    lines = []
    for result in results[:RESULTS_SHOWN]:
        sides = (" + ".join(player.name for player in side) for side in result.sides)
        scored = (f"{side} {legs}" for side, legs in zip(sides, result.legs, strict=True))
        lines.append(f"{day_of(result.decided_at):%d %b %Y}: {clip(', '.join(scored), 80)}")
    if more := len(results[RESULTS_SHOWN:]):
        last = day_of(max(result.decided_at for result in results))
        lines.append(f"and {more:,} more, up to {last:%d %b %Y}")
    return lines


def _new_names(results: Sequence[ImportedResult], roster: Roster) -> list[str]:
    """List the new guests, and for each any name that it may be a misspelling of."""
    players = (player for result in results for side in result.sides for player in side)
    new = list(dict.fromkeys(p.name for p in players if p.kind == "guest" and not p.id))
    known, listed = {names.fold(player.name): player.name for player in roster.present}, []
    for name in new[:NEW_NAMES_SHOWN]:
        folded = names.fold(name)
        like = next((known[other] for other in known if names.resembles(folded, other)), None)
        listed.append(f"{name} (like {like})" if like else name)
        known[folded] = name
    more = f", and {len(new) - len(listed):,} more" if len(new) > len(listed) else ""
    lines = [f"{plural(len(new), 'new name')}: {', '.join(listed)}{more}."] if new else []
    if listed != new[:NEW_NAMES_SHOWN]:
        lines.append(
            "If two names are one person, merge or link them afterwards in /darts players."
        )
    return lines


def _former_names(file: ResultsFile, new: Mapping[FileResult, ImportedResult]) -> list[str]:
    """Point out the new guests who are also in rows that were imported before."""
    before = {name for row in file.results if row not in new for name in chain(*row.sides)}
    players = (player for result in new.values() for player in chain(*result.sides))
    again = [*dict.fromkeys(p.name for p in players if p.kind == "guest" and not p.id)]
    listed = ", ".join([name for name in again if name in before][:NEW_NAMES_SHOWN])
    advice = "Use the present name in the file, or merge the two afterwards."
    return [f"Renamed or removed since an earlier import: {listed}. {advice}"] if listed else []


def exported(results: Iterable[Result], roster: Roster) -> list[FileResult]:
    """Return the results that are in a table as the rows of a file, the oldest first."""
    return [
        FileResult(
            sides=tuple(tuple(roster.labels[person] for person in side) for side in result.sides),
            legs=result.legs,
            winner=result.winner,
            played=day_of(result.decided_at),
            game=result.game,
        )
        for result in sorted(results, key=lambda result: (result.decided_at, result.match_id))
        if in_tables(result, roster)
    ]
