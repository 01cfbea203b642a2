"""Between a results file and a place: what a file would add, and the rows to export."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from hashlib import blake2b
from typing import NamedTuple

from core import names
from core.actor import Actor
from core.darts import lineup
from core.darts.format import DEFAULT_GAME
from core.darts.games import GAMES
from core.darts.people.roster import Roster, member
from core.darts.players import Player, Side
from core.darts.records.decisions import ids_of, score_key
from core.darts.records.periods import Seasons, day_of, moment_on
from core.darts.records.results_file import FileResult, ResultsFile
from core.darts.replay import GivenScore
from core.darts.results import Result
from core.errors import InputError
from core.text import clip, plural, quoted

NEW_NAMES_SHOWN = 24
RESULTS_SHOWN = 3


class ImportedResult(NamedTuple):
    sides: tuple[Side, ...]
    score: GivenScore
    decided_at: float
    game: str
    row_hash: str


@dataclass(frozen=True, slots=True)
class ImportContext:
    roster: Roster
    seasons: Seasons
    results: Sequence[Result]
    row_hashes: Sequence[str]
    """Of the rows imported earlier, even those that have since been voided or corrected."""


@dataclass(frozen=True, slots=True)
class ImportPlan:
    results: Sequence[ImportedResult]
    """Those that the place does not have yet."""
    preview: Sequence[str]


def plan_import(state: ImportContext, file: ResultsFile, actor: Actor, now: float) -> ImportPlan:
    """Return what a file would add. Raise InputError if that is nothing, or if a row is wrong."""
    people = _people_by_name(file, state.roster, actor)
    fold = cache(names.fold)
    games = {
        names.fold(n): g.key for g in GAMES.values() for n in (g.key, g.name) if not g.practice
    }
    hashes = Counter(state.row_hashes)
    scores: Counter[Hashable] = Counter(
        (day_of(result.decided_at), score_key(result.sides, result.legs))
        for result in state.results
    )
    new = []
    for number, row in enumerate(file.results):
        sides, row_hash = _sides(row, people), _row_hash(row, number, fold)
        score = row.played, score_key(map(ids_of, sides), row.legs)
        if hashes[row_hash] <= 0 and scores[score] <= 0:
            game = games.get(fold(row.game or ""), DEFAULT_GAME)
            given = GivenScore(row.legs, row.winner)
            new.append(ImportedResult(sides, given, moment_on(row.played, now), game, row_hash))
        hashes[row_hash] -= 1
        scores[score] -= 1

    other_games = {row.game for row in file.results if row.game and not row.game.isdecimal()}
    counts = {
        "Already here, and skipped": len(file.results) - len(new),
        "In earlier seasons": sum(each.decided_at < state.seasons.span().start for each in new),
        "Dated in the future, and counted as today": sum(
            row.played > day_of(now) for row in file.results if row.played
        ),
        f"Unknown games, counted as {DEFAULT_GAME}": sum(
            names.fold(game) not in games for game in other_games
        ),
    }
    notes = [f"{what}: {count:,}." for what, count in counts.items() if count]
    if not new:
        raise InputError(" ".join(["That file has nothing to add.", *notes, *file.notes]))
    return ImportPlan(new, [*_sample(new), *_new_names(new, state.roster), *notes, *file.notes])


def _people_by_name(file: ResultsFile, roster: Roster, actor: Actor) -> dict[str, Player]:
    """Return whom each name in a file means. A name that nobody has is a new guest's."""
    people = [player for player in roster.people.values() if player.kind != "computer"]
    known = {names.fold(actor.name): roster.member(actor.user_id) or member(actor)}
    known |= {names.fold(name): guest for name in roster.guests if (guest := roster.guest(name))}
    # The table's own labels come last, so that an exported "Bo" and "Bo (guest)" stay apart.
    known |= {names.fold(roster.labels[player.id]): player for player in people}
    written = dict.fromkeys(name for row in file.results for side in row.sides for name in side)
    return {name: known.setdefault(names.fold(name), Player("guest", name)) for name in written}


def _sides(row: FileResult, people: Mapping[str, Player]) -> tuple[Side, ...]:
    sides = tuple(tuple(people[name] for name in side) for side in row.sides)
    seated = [player for side in sides for player in side]
    if max(map(len, sides)) > lineup.MAX_TEAM:
        raise InputError(f"Row {row.row}: A team has at most {lineup.MAX_TEAM} players.")
    for player in seated:
        if seated.count(player) > 1:
            raise InputError(f"Row {row.row}: {quoted(player.name)} is on it under two names.")
        if not player.id and len(player.name.removesuffix(" (guest)")) > lineup.MAX_NAME:
            cause = f"{quoted(player.name)} is too long: a name has {lineup.MAX_NAME} characters."
            raise InputError(f"Row {row.row}: {cause}")
    return sides


def _row_hash(row: FileResult, number: int, fold: Callable[[str], str]) -> str:
    """Without a date, a row is known by its place: in another place it is another match."""
    sides = (sorted(map(fold, side)) for side in row.sides)
    facts = str(row.played or number), sorted(zip(sides, row.legs, strict=True))
    return blake2b(ascii(facts).encode(), digest_size=8).hexdigest()


def _sample(results: Sequence[ImportedResult]) -> list[str]:
    lines = []
    for result in results[:RESULTS_SHOWN]:
        sides = (" + ".join(player.name for player in side) for side in result.sides)
        scored = (f"{side} {legs}" for side, legs in zip(sides, result.score.legs, strict=True))
        lines.append(f"{day_of(result.decided_at):%d %b %Y}: {clip(', '.join(scored), 80)}")
    if more := len(results[RESULTS_SHOWN:]):
        lines.append(
            f"and {more:,} more, up to {day_of(max(r.decided_at for r in results)):%d %b %Y}"
        )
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
    return [f"{plural(len(new), 'new name')}: {', '.join(listed)}{more}."] if new else []


def exported(results: Iterable[Result], labels: Mapping[int, str]) -> list[FileResult]:
    """Return results as the rows of a file, the oldest first."""
    return [
        FileResult(
            sides=tuple(tuple(labels[person] for person in side) for side in result.sides),
            legs=result.legs,
            winner=result.winner,
            played=day_of(result.decided_at),
            game=result.game,
        )
        for result in sorted(results, key=lambda result: (result.decided_at, result.match_id))
    ]
