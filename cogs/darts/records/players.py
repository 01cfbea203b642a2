"""The players of a place, and their profiles."""

from dataclasses import replace

from bot.db.database import Connection, Database
from core import names
from core.darts.board import parse_bed
from core.darts.lineup import Player
from core.darts.records.profiles import RECENT_VISITS, Profile


async def enrol(connection: Connection, place_id: int, player: Player) -> Player:
    """The player as this place knows them. A guest keeps the spelling first given."""
    if player.id:
        return player
    folded = None if player.user_id else names.fold(player.name)
    [(player_id, name)] = await connection.run(
        "INSERT INTO dart_players (place_id, kind, name, user_id, folded_name, average)"
        " VALUES (?, ?, ?, ?, ?, ?)"
        " ON CONFLICT DO UPDATE SET name = iif(kind = 'member', excluded.name, name)"
        " RETURNING id, name",
        [place_id, player.kind, player.name, player.user_id, folded, player.average],
    )
    return replace(player, id=player_id, name=name)


async def in_place(database: Database, place_id: int) -> list[Player]:
    rows = await database.report(
        "SELECT kind, name, user_id, average, id FROM dart_players WHERE place_id = ?", [place_id]
    )
    return [Player(*row) for row in rows]


async def profile(database: Database, place_id: int, player: Player) -> Profile:
    if player.user_id:
        rows = await database.read(
            "SELECT average, favourite FROM dart_profiles WHERE user_id = ?", [player.user_id]
        )
    else:
        rows = await database.read(
            "SELECT average, favourite FROM dart_players"
            " WHERE place_id = ? AND kind = ? AND folded_name = ?",
            [place_id, player.kind, names.fold(player.name)],
        )
    average, favourite = rows[0] if rows else (None, None)
    return Profile(average, parse_bed(favourite) if favourite else None)


async def set_profile(database: Database, place_id: int, player: Player, new: Profile) -> None:
    values = new.average, new.double and str(new.double)
    async with database.transaction() as connection:
        if player.user_id:
            await connection.run(
                "REPLACE INTO dart_profiles VALUES (?, ?, ?)", [player.user_id, *values]
            )
        else:
            guest = await enrol(connection, place_id, player)
            await connection.run(
                "UPDATE dart_players SET average = ?, favourite = ? WHERE id = ?",
                [*values, guest.id],
            )


async def recent_scoring(database: Database, player_id: int) -> list[int]:
    rows = await database.read(
        "SELECT points FROM dart_visits WHERE player_id = ? AND scoring = 1"
        " ORDER BY match_id DESC, number DESC LIMIT ?",
        [player_id, RECENT_VISITS],
    )
    return [points for (points,) in rows]
