"""Which fixtures of a competition the results of a file fill."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from core.darts.competitions.competition import Competition, FixtureMatch
from core.darts.competitions.standings import side_name
from core.darts.files.choices import Choices, Question
from core.darts.files.earlier import NewResult
from core.darts.players import Player
from core.darts.results import Result, SideIds
from core.errors import InputError
from core.text import clip, plural


class Filling(NamedTuple):
    competition_id: int
    entering: list[SideIds]
    results: list[int]
    """The ids of the results that fill an open fixture."""
    kept: set[int]
    """The ids of those that take over the fixture of the result that they replace."""
    note: str


def plan(
    competition: Competition,
    new: Sequence[NewResult],
    players: Mapping[int, Player],
    choices: Choices,
    now: float,
) -> Filling:
    """Return what a file does to a competition. Only the place's own enters sides unasked."""
    competition.require_open()
    if competition.kind == "cup" and not competition.started:
        raise InputError(f"{competition.title} has no draw yet. First press Start on its card.")
    held = {f.match.id: {*f.sides} for f in competition.fixtures if f.match}
    kept = {n.result.match_id for n in new if held.get(n.replaces or 0) == {*n.result.sides}}
    results = [n.result for n in new if _suits(competition, n.result)]
    results = [result for result in results if result.match_id not in kept]
    in_file = dict.fromkeys(side for result in results for side in result.sides)
    sides = [s for s in in_file if s not in competition.sides and choices.enter_new is not False]
    called = {number: player.name for number, player in players.items()}
    listed = clip(", ".join(side_name(side, called) for side in sides[:100]), 200)
    leave_out = {"Leave them out": replace(choices, enter_new=False)}
    if sides and choices.enter_new is None and not competition.automatic:
        enter = {"Enter them": replace(choices, enter_new=True)}
        raise Question(f"Not in {competition.title} yet: {listed}. Enter them?", enter | leave_out)
    try:
        after = fill(entered(competition, sides, players, now), results)
    except InputError as error:
        raise Question(f"{listed} cannot be entered. {error.cause}", leave_out) from error
    filled = [result.match_id for result in results if result.match_id in after.matches]
    note = f"They fill {plural(len(filled) + len(kept), 'fixture')} of {competition.title}"
    note += (
        ", and start it" * (not competition.started) + "." + f" New in it: {listed}." * bool(sides)
    )
    return Filling(competition.id, sides, filled, kept, note)


def entered(
    competition: Competition, sides: Iterable[SideIds], players: Mapping[int, Player], now: float
) -> Competition:
    """Return a competition with more entrants, and under way."""
    competition = competition.enter((tuple(players[n] for n in side) for side in sides), now)
    return competition if competition.started else competition.start(now)


def fill(competition: Competition, results: Sequence[Result]) -> Competition:
    """Give each result the soonest fixture that its sides have left, the earliest result first."""
    waiting = {r.match_id: r for r in sorted(results, key=lambda result: result.decided_at)}
    while True:  # a cup's ties appear only as the round before is filled
        filled: dict[int, Result] = {}
        for result in list(waiting.values()):
            fixtures = competition.open_fixtures(result.sides)
            if free := [f.number for f in fixtures if not f.match and f.number not in filled]:
                filled[free[0]] = waiting.pop(result.match_id)
        if not filled:
            return competition
        rows = [
            row._replace(match_id=filled[row.number].match_id) if row.number in filled else row
            for row in competition.rows
        ]
        matches = {r.match_id: FixtureMatch(r.match_id, r.sides, r) for r in filled.values()}
        competition = replace(competition, rows=rows, matches={**competition.matches, **matches})


def _suits(competition: Competition, result: Result) -> bool:
    return (
        len(result.sides) == 2
        and all((len(side) > 1) == competition.settings.pairs for side in result.sides)
        and competition.plays(result.game)
        and (result.winner is not None or competition.allows_draws)
    )
