"""The stored players of a place."""

from dataclasses import replace

from bot.db.database import Connection, Database
from core import names
from core.darts.match import IDLE_SECONDS
from core.darts.people.identities import (
    Change,
    Claim,
    Claimed,
    Dismissed,
    Merged,
    Register,
    Remove,
    Rename,
    Unlink,
)
from core.darts.people.roster import Enrolled, Roster
from core.darts.players import Player


async def roster(database: Database, place_id: int) -> Roster:
    rows = await database.read(
        "SELECT merged_into, removed, kind, name, user_id, iif(kind = 'computer', average, NULL),"
        " id FROM dart_players WHERE place_id = ? ORDER BY id",
        [place_id],
    )
    return Roster([Enrolled(Player(*player), into, bool(gone)) for into, gone, *player in rows])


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


async def register(database: Database, place_id: int) -> Register:
    known = await roster(database, place_id)
    rows = await database.read(
        "SELECT claim.id, guest_id, claim.name, claim.user_id"
        " FROM dart_claims AS claim JOIN dart_players ON dart_players.id = guest_id"
        " WHERE place_id = ? ORDER BY claim.id",
        [place_id],
    )
    claims = [
        Claim(claim_id, known.people[guest_id], Player("member", name, user_id))
        for claim_id, guest_id, name, user_id in rows
    ]
    return Register(known, claims)


async def register_about(database: Database, place_id: int, player_id: int, now: float) -> Register:
    # It is read under the place's lock, so it must not queue behind a report.
    rows = await database.read(
        """
        SELECT other.player_id, max(running AND active_at > :idle_before) AS playing
        FROM dart_seats AS own
        JOIN dart_matches ON dart_matches.id = own.match_id
        JOIN dart_seats AS other ON other.match_id = own.match_id
        WHERE NOT void AND own.player_id IN (
            SELECT id FROM dart_players WHERE id = :player OR merged_into = :player
        )
        GROUP BY other.player_id
        """,
        {"player": player_id, "idle_before": now - IDLE_SECONDS},
    )
    met, playing = {row["player_id"] for row in rows}, any(row["playing"] for row in rows)
    return replace(await register(database, place_id), met=met, playing=playing)


def anonymising(chosen: str, name: str, *, removed: bool) -> str:
    """SQL that leaves the `chosen` players, and guests merged into them, a place in the log."""
    return f"""
        UPDATE dart_players SET kind = 'former', name = '{name}', user_id = NULL,
            folded_name = NULL, average = NULL, favourite = NULL, removed = {removed:d}
        WHERE {chosen} OR merged_into IN (SELECT id FROM dart_players WHERE {chosen})
    """


async def apply(database: Database, place_id: int, change: Change) -> None:
    async with database.transaction() as connection:
        match change:
            case Rename(player_id, name):
                await connection.run(
                    "UPDATE dart_players SET name = ?, folded_name = iif(kind = 'guest', ?, NULL),"
                    " renamed = kind = 'member' WHERE id = ?",
                    [name, names.fold(name), player_id],
                )
            case Merged(guest, into):
                into = await enrol(connection, place_id, into)
                await connection.run(
                    "UPDATE dart_players SET merged_into = :into"
                    " WHERE id = :guest OR merged_into = :guest",
                    {"into": into.id, "guest": guest.id},
                )
                await connection.run("DELETE FROM dart_claims WHERE guest_id = ?", [guest.id])
            case Unlink(player_id):
                await connection.run(
                    "UPDATE dart_players SET merged_into = NULL WHERE id = ?", [player_id]
                )
            case Remove(player_id):
                removal = anonymising("id = :player", "Removed", removed=True)
                await connection.run(removal, {"player": player_id})
                await connection.run("DELETE FROM dart_claims WHERE guest_id = ?", [player_id])
            case Claimed(guest, member):
                await connection.run(
                    "INSERT INTO dart_claims (guest_id, user_id, name) VALUES (?, ?, ?)"
                    " ON CONFLICT DO NOTHING",
                    [guest.id, member.user_id, member.name],
                )
            case Dismissed(claim):
                await connection.run("DELETE FROM dart_claims WHERE id = ?", [claim.id])
