"""Scoreboards, calls and statistics as plain text."""

from collections.abc import Mapping, Sequence

from core.darts.lineup import Side
from core.darts.match import Match
from core.darts.records.stats import Tally, three_dart_average
from core.darts.replay import Standing, Thrown
from core.text import clip, plural, table, width

BIG_FINISH = 100


def side_name(side: Side, columns: int = 40) -> str:
    """A side's names in about `columns`, with the longest cut first."""
    for each in range(columns, 1, -1):
        joined = "+".join(clip(player.name, each) for player in side)
        if width(joined) <= columns:
            break
    return joined


def scoreboard(match: Match) -> str:
    room = 10 if match.rules.sets == 1 else 8
    rows = [["", "S", "L", "Avg", "Last", "Left", ""]]
    for number, (side, line) in enumerate(zip(match.sides, match.state.standings, strict=True)):
        throwing = match.running and number == match.state.turn
        rows.append(
            [
                *(">" if throwing else "", str(line.sets), str(line.legs)),
                *(_decimal(three_dart_average(line.visits)), _last(line)),
                *(str(line.remaining) if line.playing else "out", side_name(side, room)),
            ]
        )
    if match.rules.sets == 1:
        rows = [[row[0], *row[2:]] for row in rows]
    return table(rows)


def format_line(match: Match) -> str:
    rules = match.rules
    parts = [
        str(rules.points),
        f"first to {rules.sets} sets" if rules.sets > 1 else "",
        f"first to {rules.legs} legs" if rules.legs > 1 else "",
        f"{rules.in_} in" if rules.in_ != "straight" else "",
        f"{rules.out} out",
    ]
    return " · ".join(filter(None, parts))


def calls(match: Match, first: int) -> list[str]:
    """What the caller says for each visit from number `first` on."""
    return [_call(match.players[v.player_id].name, v) for v in match.state.thrown[first:]]


def counted(visit: Thrown) -> str:
    return "bust" if visit.bust else str(visit.points)


def tally_tables(tallies: Sequence[Tally], names: Mapping[int, str], *, wins: bool) -> str:
    averages = [["Won", "Avg", "First9", ""]]
    bests = [["Leg", "Out", "100+", "140+", "180", ""]]
    for tally in tallies:
        name = names[tally.player_id]
        averages.append([str(tally.wins), *map(_decimal, (tally.average, tally.first_nine)), name])
        figures = tally.best_leg or "-", tally.highest_finish or "-"
        bests.append([*map(str, (*figures, tally.tons, tally.ton_forties, tally.maximums)), name])
    return f"{table(averages if wins else [row[1:] for row in averages])}\n\n{table(bests)}"


def tally_card(tally: Tally) -> str:
    best_leg = f"Best leg, darts ({tally.best_leg_start})" if tally.best_leg else "Best leg"
    return table(
        [
            (_decimal(tally.average), "Average"),
            (_decimal(tally.first_nine), "First nine"),
            (str(tally.wins), "Wins"),
            (str(tally.best_leg or "-"), best_leg),
            (str(tally.highest_finish or "-"), "Highest finish"),
            (str(tally.tons), "100+"),
            (str(tally.ton_forties), "140+"),
            (str(tally.maximums), "180"),
            (str(tally.visits), "Visits"),
        ]
    )


def _call(name: str, visit: Thrown) -> str:
    darts = f" ({visit.beds})" if visit.beds else ""
    if visit.wins_leg:
        cheer = "🔥 Big finish! " if visit.points >= BIG_FINISH else "🎯 "
        return f"{cheer}Game shot, {name}: {visit.points} in {plural(visit.darts, 'dart')}{darts}"
    if visit.points == 180:
        return f"🎉 {name}: ONE HUNDRED AND EIGHTY!"
    if visit.bust:
        return f"{name}: bust{darts}, still {visit.remaining}"
    return f"{name}: {visit.points}{darts}"


def _last(line: Standing) -> str:
    return counted(line.visits[-1]) if line.visits else "-"


def _decimal(average: float | None) -> str:
    return "-" if average is None else f"{average:.1f}"
