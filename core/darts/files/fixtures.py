"""Which fixtures of a competition the results of a file fill."""

from collections.abc import Sequence
from dataclasses import replace

from core.darts.competitions.competition import Competition, FixtureMatch
from core.darts.results import Result


def suits(competition: Competition, result: Result) -> bool:
    """Return whether a result could count in a competition, if its sides had a fixture."""
    return (
        len(result.sides) == 2
        and all((len(side) > 1) == competition.settings.pairs for side in result.sides)
        and competition.plays(result.game)
        and (result.winner is not None or competition.allows_draws)
    )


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
