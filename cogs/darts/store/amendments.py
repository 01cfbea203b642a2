"""The stored history of results."""

import json

from pydantic import TypeAdapter

from bot.db.database import Connection
from core.darts.match.amendments import Amendment
from core.darts.match.match import Match

OF_MATCH = """(
    SELECT json_group_array(
        json_array(number, change, user_id, name, at, basis, side, json(score))
    )
    FROM dart_amendments WHERE match_id = dart_matches.id
)"""
"""An expression for a query of `dart_matches`, whose value `read` takes."""

_AMENDMENTS = TypeAdapter(tuple[Amendment, ...])


def read(text: str) -> tuple[Amendment, ...]:
    return _AMENDMENTS.validate_python([values for _, *values in sorted(json.loads(text))])


async def add(connection: Connection, match: Match, first: int) -> None:
    """Store a match's amendments from the number `first` on."""
    await connection.run_many(
        "INSERT INTO dart_amendments (match_id, number, change, user_id, name, at, basis, side,"
        " score) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (match.id, number, *values, score and json.dumps(score))
            for number, (*values, score) in enumerate(match.amendments[first:], first)
        ],
    )
