"""What a results file would add to a place: whose results, which are new, and where they count."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cache, lru_cache
from hashlib import blake2b
from itertools import chain
from typing import NamedTuple

from core import names
from core.actor import Actor
from core.darts import lineup
from core.darts.competitions.competition import FRIENDLY, MAX_ENTRANTS, Competition
from core.darts.competitions.standings import side_name
from core.darts.files import fixtures
from core.darts.files.choices import Choices, Chosen, Question
from core.darts.files.reading import ResultsFile, note_on_rows
from core.darts.files.rows import FileResult
from core.darts.format import DEFAULT_GAME
from core.darts.people.roster import Roster, identity
from core.darts.players import Player
from core.darts.records.periods import day_of, moment_on
from core.darts.results import Result, SideIds, ids_of, most_legs
from core.errors import InputError
from core.text import clip, plural, quoted

CORRECTIONS_SHOWN = 3


class StoredRow(NamedTuple):
    """A match that was imported, even if it has since been voided or corrected."""

    match_id: int
    import_id: int
    row_hash: str


@dataclass(frozen=True, slots=True)
class ImportContext:
    roster: Roster
    season_start: float
    results: Sequence[Result]
    stored_rows: Sequence[StoredRow]
    competitions: Sequence[Competition]
    """The one that the user chose, or else all that are under way."""
    remembered: Mapping[str, Chosen]


class NewResult(NamedTuple):
    result: Result
    """Until it is stored, its id is minus its place in the file. So is a new player's."""
    row: FileResult
    row_hash: str
    replaces: int | None = None


class Plan(NamedTuple):
    new: list[NewResult]
    players: dict[int, Player]
    """Everyone in the file, by the id that `new` has."""
    counts_in: dict[int, list[int]]
    """For each competition's id, the ids of the results that may fill its fixtures."""
    entering: dict[int, list[SideIds]]
    """For each competition's id, the sides to enter in it."""
    notes: list[str]


def plan(
    state: ImportContext, file: ResultsFile, choices: Choices, actor: Actor, now: float
) -> Plan:
    """Return what to store. Raise `Question` if that is nothing, or if the user must choose."""
    if not file.results:
        raise Question(" ".join(["The file holds no results.", *file.notes]))
    people = _people_by_name(file, state.roster, choices, actor)
    named = state.competitions if choices.competition else []
    game = named[0].settings.format.game if named else DEFAULT_GAME

    @cache  # a long file repeats a few sides
    def side_ids(written: tuple[str, ...]) -> SideIds:
        return ids_of(people[name] for name in written)

    rows = []
    for number, row in enumerate(file.results, 1):
        sides, when = tuple(map(side_ids, row.sides)), moment_on(row.played, now)
        result = Result(sides, row.legs, row.winner, when, row.game or game, -number)
        rows.append(NewResult(result, row, _hash(row)))
    new, not_in_file = _compare(state, rows)
    here = len(rows) - len(new)
    notes = [f"Already here, and skipped: {here:,}."] * bool(here)
    if not new:
        hint = ["To move them to a competition, take back their import first."] * bool(named)
        raise Question(" ".join(["That file has nothing to add.", *notes, *hint, *file.notes]))
    players = {player.id: player for player in people.values()}
    for each in {each.row.sides: each for each in reversed(new)}.values():
        _check([[players[person] for person in side] for side in each.result.sides], each.row.row)

    new = _with_corrections(new, not_in_file, bool(here), state.roster, choices)
    notes += note_on_rows(
        "Replaces an earlier result in {}", [n.row.row for n in new if n.replaces]
    )
    return _with_fixtures(Plan(new, players, {}, {}, notes), state, choices, now)


def entered(competition: Competition, sides: Iterable[Sequence[Player]], now: float) -> Competition:
    """Return a competition with more entrants, and under way."""
    competition = competition.enter(map(tuple, sides), now)
    return competition if competition.started else competition.start(now)


def written(result: Result, names_by_id: Mapping[int, str]) -> str:
    sides = [side_name(side, names_by_id) for side in result.sides]
    if any(result.legs) or result.winner is None:
        return ", ".join(f"{clip(s, 30)} {n}" for s, n in zip(sides[:3], result.legs, strict=False))
    return f"{clip(sides.pop(result.winner), 30)} beat {clip(', '.join(sides), 30)}"


def _people_by_name(
    file: ResultsFile, roster: Roster, choices: Choices, actor: Actor
) -> dict[str, Player]:
    """Return whom each name means, as if it were typed. A name that nobody has is a new guest's."""
    in_use = {"me", *map(names.fold, [actor.name, *roster.guests])}
    people = (player for player in roster.people.values() if player.kind != "computer")
    labelled = {names.fold(roster.label(player)): player for player in people}
    unstored: dict[str, Player] = {}

    def person(name: str) -> Player:
        if names.fold(name) not in in_use:
            name = re.sub(r"(?<=\S) *[,;] *(?=\S)", " ", name)  # a typed comma parts two players
        called = roster.called(name, actor) if names.fold(name) in in_use else []
        called = [(player.user_id and roster.member(player.user_id)) or player for player in called]
        # An export has the table's own labels, which tell namesakes apart: "Bo" and "Bo (guest)".
        if names.fold(name) in labelled and (file.is_export or not called):
            return labelled[names.fold(name)]
        player = _the_one_meant(name, called, roster, choices) if called else Player("guest", name)
        numbered = replace(player, id=-len(unstored) - 1)
        return player if player.id else unstored.setdefault(identity(player), numbered)

    in_file = dict.fromkeys(name for row in file.results for side in row.sides for name in side)
    return {name: person(name) for name in in_file}


def _the_one_meant(name: str, called: list[Player], roster: Roster, choices: Choices) -> Player:
    for player in called:
        if len(called) == 1 or identity(player) == choices.people.get(name):
            return player
    answers = {
        roster.label(player) if player.id else f"{player.name} (me)": replace(
            choices, people={**choices.people, name: identity(player)}
        )
        for player in called
    }
    raise Question(f"Several members are called {name}. Which one plays?", answers)


def _check(sides: Sequence[Sequence[Player]], row: int) -> None:
    seated = list(chain(*sides))
    if max(map(len, sides)) > lineup.MAX_TEAM:
        raise InputError(f"Row {row}: A team has at most {lineup.MAX_TEAM} players.")
    for player in seated:
        if seated.count(player) > 1:
            raise InputError(f"Row {row}: {quoted(player.name)} is on it under two names.")
        if player.id < 0 and len(player.name.removesuffix(" (guest)")) > lineup.MAX_NAME:
            cause = f"{quoted(player.name)} is too long: a name has {lineup.MAX_NAME} characters."
            raise InputError(f"Row {row}: {cause}")


def _hash(row: FileResult) -> str:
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


def _compare(
    state: ImportContext, rows: Sequence[NewResult]
) -> tuple[list[NewResult], list[Result]]:
    """Return the rows that are new, and the imported results that the file does not have."""
    in_file, by_import = Counter(row.row_hash for row in rows), defaultdict(list)
    for stored in state.stored_rows:
        by_import[stored.import_id].append(stored)
    undated = {row.row_hash for row in rows if not row.row.played}
    by_hash = defaultdict(list)
    for earlier in by_import.values():
        # In another sheet, an equal row with no date is another match that had the same score.
        shared = (Counter(stored.row_hash for stored in earlier) & in_file).total()
        for stored in earlier:
            if 2 * shared > len(earlier) or stored.row_hash not in undated:
                by_hash[stored.row_hash].append(stored.match_id)
    unmatched, unknown = {result.match_id: result for result in state.results}, []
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
    return new, [unmatched[s.match_id] for s in state.stored_rows if s.match_id in unmatched]


def _with_corrections(
    new: list[NewResult],
    not_in_file: Sequence[Result],
    is_grown: bool,
    roster: Roster,
    choices: Choices,
) -> list[NewResult]:
    """Offer to replace an imported result by a row that differs only in its score.

    If the file has grown from an earlier one, its date or one name may differ instead.
    """

    def likenesses(day: date | None, result: Result) -> list[Hashable]:
        outcome, legs = _outcome(result), frozenset(result.legs)
        others = [outcome, *((day, legs, side) for side in outcome)] if is_grown else []
        return [(day, frozenset(result.sides))] * bool(day or is_grown) + others

    like = defaultdict(list)
    for result in not_in_file:
        for likeness in {
            *likenesses(day_of(result.decided_at), result),
            *likenesses(None, result)[:1],
        }:
            like[likeness].append(result)
    old_of: dict[int, Result] = {}
    used = set()
    for number, each in enumerate(new if like else ()):
        for likeness in likenesses(each.row.played, each.result):
            while number not in old_of and like.get(likeness):
                if (old := like[likeness].pop()).match_id not in used:
                    used.add(old.match_id)
                    old_of[number] = old
    if old_of and choices.replace_corrected is None:
        lines = [
            f"Row {new[n].row.row} is like the earlier {written(old, roster.labels)}, "
            f"of {day_of(old.decided_at):%d %b %Y}."
            for n, old in list(old_of.items())[:CORRECTIONS_SHOWN]
        ]
        cause = f"{plural(len(old_of), 'row')} may have been corrected since an earlier import."
        answers = {
            "Replace": replace(choices, replace_corrected=True),
            "Keep both": replace(choices, replace_corrected=False),
        }
        raise Question("\n".join([cause, *lines]), answers)
    if not choices.replace_corrected:
        return new
    return [
        each._replace(replaces=old_of[n].match_id) if n in old_of else each
        for n, each in enumerate(new)
    ]


def _with_fixtures(plan: Plan, state: ImportContext, choices: Choices, now: float) -> Plan:
    """Settle where the results count, and which sides are entered there."""
    if choices.competition is None and not all(each.automatic for each in state.competitions):
        answers = {
            each.name: replace(choices, competition=each.name) for each in state.competitions
        }
        friendly = {"Friendlies": replace(choices, competition=FRIENDLY)}
        raise Question("Where do these results count?", friendly | answers)
    counted: set[int] = set()
    for competition in state.competitions:
        competition.require_open()
        if competition.kind == "cup" and not competition.started:
            raise InputError(f"{competition.title} has no draw yet. First press Start on its card.")
        # A corrected row keeps the fixture of the result that it replaces.
        held = {f.match.id: {*f.sides} for f in competition.fixtures if f.match}
        counted |= {
            n.result.match_id for n in plan.new if held.get(n.replaces or 0) == {*n.result.sides}
        }
        results = [
            each.result
            for each in plan.new
            if each.result.match_id not in counted
            and fixtures.suits(competition, each.result)
            and (choices.competition or each.result.decided_at >= state.season_start)
        ]
        sides = [
            s
            for s in dict.fromkeys(chain(*(r.sides for r in results)))
            if s not in competition.sides
        ]
        listed = clip(
            ", ".join(" + ".join(plan.players[p].name for p in s) for s in sides[:MAX_ENTRANTS]),
            300,
        )
        if sides and choices.enter_new is None and not competition.automatic:
            answers = {
                "Enter them": replace(choices, enter_new=True),
                "Leave them out": replace(choices, enter_new=False),
            }
            raise Question(f"Not in {competition.title} yet: {listed}. Enter them?", answers)
        if choices.enter_new is False:
            sides = []
        try:
            after = entered(competition, ([plan.players[p] for p in s] for s in sides), now)
        except InputError as error:
            raise Question(
                error.cause, {"Leave them out": replace(choices, enter_new=False)}
            ) from error
        filled = {match for match in fixtures.fill(after, results).matches if match < 0}
        if filled:
            plan.counts_in[competition.id], plan.entering[competition.id] = (
                sorted(filled, reverse=True),
                sides,
            )
            starts = "" if competition.started else ", and start it"
            plan.notes.append(
                f"They fill {plural(len(filled), 'fixture')} of {competition.title}{starts}."
            )
            plan.notes.extend([f"Entered in it: {listed}."] * bool(sides))
        counted |= filled
    if state.competitions:
        friendlies = [each.row.row for each in plan.new if each.result.match_id not in counted]
        plan.notes.extend(note_on_rows("Friendlies, with no fixture to fill, in {}", friendlies))
    return plan
