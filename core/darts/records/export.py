"""Visits as CSV for a spreadsheet."""

import csv
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from io import StringIO

from core.darts.replay import Thrown

HEADER = "time_utc match leg player remaining points darts bust won_leg beds"


def visits_csv(visits: Sequence[Thrown], names: Mapping[int, str]) -> bytes:
    """UTF-8 with the byte-order mark that Excel needs to tell."""
    cells = {player_id: _as_text(name) for player_id, name in names.items()}
    text = StringIO()
    writer = csv.writer(text)
    writer.writerow(HEADER.split())
    writer.writerows(
        (
            datetime.fromtimestamp(visit.at, UTC).strftime("%Y-%m-%d %H:%M:%S"),
            *(visit.match_id, visit.leg, cells[visit.player_id], visit.remaining),
            *(visit.points, visit.darts, int(visit.bust), int(visit.wins_leg), visit.beds),
        )
        for visit in visits
    )
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """A spreadsheet would run `=1+1` and read `007` or `1/2` as a number or a date."""
    is_formula = name.startswith(("=", "+", "-", "@"))
    is_number = name[:1].isdigit() and not any(map(str.isalpha, name))
    return f"'{name}" if is_formula or is_number else name
