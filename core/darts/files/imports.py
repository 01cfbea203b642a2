"""What a results file would add to a place: whose results, which are new, and where they count."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain
from typing import NamedTuple

from core import names
from core.actor import Actor
from core.darts import lineup
from core.darts.competitions.competition import Competition
from core.darts.competitions.place import FRIENDLY
from core.darts.files import earlier, fixtures
from core.darts.files.choices import Choices, Chosen, Question
from core.darts.files.earlier import NewResult, StoredRow
from core.darts.files.reading import ResultsFile
from core.darts.format import DEFAULT_GAME
from core.darts.people.roster import Roster, identity
from core.darts.players import Player
from core.darts.records.periods import moment_on
from core.darts.results import Result, SideIds, ids_of
from core.errors import InputError
from core.text import quoted


@dataclass(frozen=True, slots=True)
class ImportContext:
    roster: Roster
    season_start: float
    results: Sequence[Result]
    stored_rows: Sequence[StoredRow]
    competitions: Sequence[Competition]
    """The one that the user chose, or else all that are under way."""
    remembered: Mapping[str, Chosen]


class Plan(NamedTuple):
    new: list[NewResult]
    players: dict[int, Player]
    """Everyone in the file, by the id that `new` has."""
    fillings: list[fixtures.Filling]
    known_names: set[str]
    """The names on the rows that are here already."""


def require_right(named: Competition | None, actor: Actor) -> None:
    """Let a moderator import anything, and an organiser the fixtures of the `named` competition."""
    if not (actor.moderator or (named and named.is_run_by(actor))):
        raise InputError(
            "Only a member who may manage messages can import, or the organiser of a league or "
            "a cup who names it as the competition."
        )


def plan(
    state: ImportContext, file: ResultsFile, choices: Choices, actor: Actor, now: float
) -> Plan:
    """Return what to store, or raise `Question`. Its remarks go in the file's notes."""
    if not file.results:
        raise Question(" ".join(["The file holds no results.", *file.notes]), file.other_readings)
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
        rows.append(NewResult(result, row, earlier.hash_of(row)))
    new, gone = earlier.compare(rows, state.stored_rows, state.results)
    new_ids = {each.result.match_id for each in new}
    known = {n for r in rows if r.result.match_id not in new_ids for n in chain(*r.row.sides)}
    if here := len(rows) - len(new):
        file.notes.insert(0, f"Already here, and skipped: {here:,}.")
    if not new:
        hint = ["To move them to a competition, take back their import first."] if named else []
        raise Question(" ".join(["That file has nothing to add.", *file.notes, *hint]))
    players = {player.id: player for player in people.values()}
    for each in {each.row.sides: each for each in reversed(new)}.values():
        _check([[players[person] for person in side] for side in each.result.sides], each.row.row)

    replacing = choices if actor.moderator else replace(choices, replace_corrected=True)
    new = earlier.with_corrections(new, gone, state.roster.labels, replacing, is_grown=bool(here))
    if not actor.moderator:
        corrected = [each.row.row for each in new if each.replaces]
        file.note("Skipped {} that only a moderator can import, as a correction", corrected)
        new = [each for each in new if not each.replaces]
    file.note("Replacing an earlier result", [each.row.row for each in new if each.replaces])
    unplaced = [each for each in new if not each.takes_over]
    fillings = _fillings(state, [each.result for each in unplaced], players, choices, now)
    file.notes += [filling.note for filling in fillings]
    if state.competitions:
        filled = {number for filling in fillings for number in filling.filled}
        friendlies = [each.row.row for each in unplaced if each.result.match_id not in filled]
        if actor.moderator:
            file.note("Friendlies, with no fixture to fill", friendlies)
        else:
            file.note("Skipped {} with no fixture to fill", friendlies)
            new = [each for each in new if each.result.match_id in filled]
            fillings = [
                filling._replace(offered=sorted(filling.filled, reverse=True))
                for filling in fillings
            ]
    if not new:
        raise Question(" ".join(["That file has nothing to add.", *file.notes]))
    return Plan(new, players, fillings, known)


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
        raise Question(f"Row {row}: A team has at most {lineup.MAX_TEAM} players.")
    for player in seated:
        if seated.count(player) > 1:
            raise Question(f"Row {row}: {quoted(player.name)} is on it under two names.")
        if player.id < 0 and len(player.name.removesuffix(" (guest)")) > lineup.MAX_NAME:
            cause = f"{quoted(player.name)} is too long: a name has {lineup.MAX_NAME} characters."
            raise Question(f"Row {row}: {cause}")


def _fillings(
    state: ImportContext,
    results: Sequence[Result],
    players: Mapping[int, Player],
    choices: Choices,
    now: float,
) -> list[fixtures.Filling]:
    """Settle where the results count. Unless it is named, only the place's own league takes any."""
    if (
        results
        and choices.competition is None
        and not all(each.automatic for each in state.competitions)
    ):
        answers = {c.name: replace(choices, competition=c.name) for c in state.competitions}
        friendly = {"Friendlies": replace(choices, competition=FRIENDLY)}
        raise Question("Where do these results count?", friendly | answers)
    if choices.competition is None:
        results = [result for result in results if result.decided_at >= state.season_start]
    found = (fixtures.plan(each, results, players, choices, now) for each in state.competitions)
    return [filling for filling in found if filling.filled]
