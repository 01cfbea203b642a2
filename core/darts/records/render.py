"""Tables and statistics as plain text."""

from collections.abc import Mapping, Sequence

from core.darts.records.table import Standing
from core.text import table


def league_table(standings: Sequence[Standing], names: Mapping[int, str]) -> str:
    rows = [["P", "W", "D", "L", "+/-", "Pts", ""]]
    for line in standings:
        counts = line.played, line.won, line.drawn, line.lost
        difference = f"{line.leg_difference:+}" if line.leg_difference else "0"
        rows.append([*map(str, counts), difference, str(line.points), names[line.player_id]])
    return table(rows)
