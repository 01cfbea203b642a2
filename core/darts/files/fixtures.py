"""Which fixtures of a competition the results of a file fill."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from core.darts.competitions.competition import Competition
from core.darts.competitions.fixtures import FixtureMatch
from core.darts.competitions.standings import side_name
from core.darts.files.choices import Choices, Question
from core.darts.players import Player
from core.darts.results import Result, SideIds
from core.errors import InputError
from core.text import clip, plural


class Filling(NamedTuple):
    competition_id: int
    offered: list[int]
    """The ids of the results to give to `fill`."""
    filled: set[int]
    note: str


def plan(
    competition: Competition,
    results: Sequence[Result],
    players: Mapping[int, Player],
    choices: Choices,
    now: float,
) -> Filling:
    """Return what a file does to a competition. Only the place's own enters sides unasked."""
    competition.require_open()
    title = competition.title
    if competition.kind == "cup" and not competition.started:
        raise InputError(f"{title} has no draw yet. First press Start on its card.")
    results = [result for result in results if _suits(competition, result)]
    if choices.enter_new is False:
        results = [result for result in results if not _not_entered(competition, [result])]
    new = _not_entered(competition, results)
    called = {number: player.name for number, player in players.items()}
    listed = clip(", ".join(side_name(side, called) for side in new[:100]), 200)
    leave_out = {"Leave them out": replace(choices, enter_new=False)}
    if new and choices.enter_new is None and not competition.automatic:
        enter = {"Enter them": replace(choices, enter_new=True)}
        raise Question(f"Not in {title} yet: {listed}. Enter them?", enter | leave_out)
    try:
        after = fill(competition, results, players, now)
    except InputError as error:
        raise Question(f"{listed} cannot be entered. {error.cause}", leave_out) from error
    offered = [result.match_id for result in results]
    filled = after.matches.keys() & offered
    note = f"They fill {plural(len(filled), 'fixture')} of {title}"
    note += "." if competition.started else ", and start it."
    return Filling(competition.id, offered, filled, f"{note} New in it: {listed}." if new else note)


def fill(
    competition: Competition, results: Sequence[Result], players: Mapping[int, Player], now: float
) -> Competition:
    """Enter any new sides, and give each result, the earliest first, its soonest open fixture."""
    entering = (tuple(players[n] for n in side) for side in _not_entered(competition, results))
    competition = competition.enter(entering, now)
    if not competition.started:
        competition = competition.start(now)
    in_order = sorted(results, key=lambda result: result.decided_at)
    return competition.filled([FixtureMatch(r.match_id, r.sides, r) for r in in_order])


def _not_entered(competition: Competition, results: Sequence[Result]) -> list[SideIds]:
    sides = dict.fromkeys(side for result in results for side in result.sides)
    return [side for side in sides if side not in competition.sides]


def _suits(competition: Competition, result: Result) -> bool:
    return (
        len(result.sides) == 2
        and all((len(side) > 1) == competition.settings.pairs for side in result.sides)
        and competition.plays(result.game)
        and (result.winner is not None or competition.allows_draws)
    )
