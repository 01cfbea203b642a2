"""The stored players of a place."""

from dataclasses import replace

from bot.db.database import Connection, Database
from core import names
from core.darts.players import Player
from core.darts.records.roster import Enrolled, Roster


async def roster(database: Database, place_id: int) -> Roster:
    rows = await database.read(
        "SELECT merged_into, kind, name, user_id, iif(kind = 'computer', average, NULL), id"
        " FROM dart_players WHERE place_id = ? ORDER BY id",
        [place_id],
    )
    return Roster([Enrolled(Player(*player), merged_into) for merged_into, *player in rows])


async def enrol(connection: Connection, place_id: int, player: Player) -> Player:
    """The player as this place knows them. A guest keeps the spelling first given."""
    if player.id:
        return player
    folded = None if player.user_id else names.fold(player.name)
    [(player_id, name)] = await connection.run(
        "INSERT INTO dart_players (place_id, kind, name, user_id, folded_name, average)"
        " VALUES (?, ?, ?, ?, ?, ?)"
        " ON CONFLICT DO UPDATE"
        " SET name = iif(kind = 'member' AND NOT renamed, excluded.name, name)"
        " RETURNING id, name",
        [place_id, player.kind, player.name, player.user_id, folded, player.average],
    )
    return replace(player, id=player_id, name=name)


async def in_place(database: Database, place_id: int) -> list[Player]:
    return list((await roster(database, place_id)).people.values())
