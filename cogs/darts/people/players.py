"""The stored players of a place."""

from dataclasses import replace

from bot.db.database import Connection, Database
from core import names
from core.darts.match.match import IDLE_SECONDS
from core.darts.people import decisions
from core.darts.people.decisions import Claim, PeopleContext, RosterChange
from core.darts.people.roster import Roster, RosterEntry
from core.darts.players import Player

PLAYERS_OF_USER = """
    SELECT id FROM dart_players
    WHERE user_id = :user OR merged_into IN (SELECT id FROM dart_players WHERE user_id = :user)
"""
# The guests who were merged with this guest, such as its misspellings, go back with it.
_UNLINK = """
    WITH RECURSIVE leaving (id) AS (
        SELECT :guest UNION SELECT player.id FROM leaving, dart_players AS player
        WHERE merged_into IS NOT NULL AND merged_via = leaving.id
    )
    UPDATE dart_players
    SET merged_into = nullif(:guest, id), merged_via = iif(id = :guest, NULL, merged_via)
    WHERE id IN leaving
"""
# Who is who decides who went through a bracket, and so which of a night's matches count.
_UNSETTLE_NIGHTS = """
    UPDATE dart_nights SET settled = 0
    WHERE place_id = ? AND style NOT IN ('winner-stays', 'league')
"""
_DROP_CLAIMS = """
    DELETE FROM dart_claims WHERE guest_id = :player OR id IN (
        SELECT claim.id FROM dart_claims AS claim
        JOIN dart_players AS guest ON guest.id = guest_id
        JOIN dart_players AS own USING (place_id)
        WHERE own.id = :player AND own.user_id = claim.user_id
    )
"""


async def roster(database: Database, place_id: int) -> Roster:
    rows = await database.read(
        "SELECT merged_into, removed, kind, name, user_id, iif(kind = 'computer', average, NULL),"
        " id FROM dart_players WHERE place_id = ? ORDER BY id",
        [place_id],
    )
    return Roster([RosterEntry(Player(*player), into, bool(gone)) for into, gone, *player in rows])


async def enrol(connection: Connection, place_id: int, player: Player) -> Player:
    """Store a player if new, and return them with their id. A guest keeps their first spelling."""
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


async def people(database: Database, place_id: int) -> PeopleContext:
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
    return PeopleContext(known, claims)


async def people_for_change(
    database: Database, place_id: int, player_id: int, now: float
) -> PeopleContext:
    """Load a place's people, who has shared a match with this player, and who is playing now."""
    met = await database.read(
        """
        SELECT person_id, max(running) FROM dart_seats AS own
        JOIN dart_matches ON dart_matches.id = own.match_id
        JOIN dart_seats AS other ON other.match_id = own.match_id
        JOIN dart_people ON dart_people.id = other.player_id
        WHERE NOT void AND own.player_id IN (
            SELECT id FROM dart_players WHERE id = :player OR merged_into = :player
        )
        GROUP BY person_id
        """,
        {"player": player_id},
    )
    playing = await database.read(
        "SELECT person_id FROM dart_matches JOIN dart_seats ON match_id = dart_matches.id"
        " JOIN dart_people ON dart_people.id = player_id"
        " WHERE dart_matches.place_id = ? AND active_at > ? AND running",
        [place_id, now - IDLE_SECONDS],
    )
    return replace(
        await people(database, place_id),
        met={person: bool(running) for person, running in met},
        playing={person for (person,) in playing},
    )


def anonymising(chosen: str, name: str, *, removed: bool) -> list[str]:
    """Return SQL that erases who the `chosen` people were, but keeps their seats in matches.

    They leave any night that is under way at `:now`, and any league or cup that is open. Earlier
    ones stay as they were played.
    """
    theirs = f"""
        SELECT id FROM dart_players
        WHERE {chosen} OR merged_into IN (SELECT id FROM dart_players WHERE {chosen})
    """
    leave = f"""
        INSERT INTO dart_night_events (night_id, kind, at, player_id)
        SELECT DISTINCT night_id, 'left', :now, player_id FROM dart_night_events AS own
        WHERE player_id IN ({theirs}) AND (
            SELECT max(max(at, coalesce(active_at, at))) > :now - {IDLE_SECONDS}
                AND NOT max(kind = 'end')
            FROM dart_night_events LEFT JOIN dart_matches ON dart_matches.id = match_id
            WHERE night_id = own.night_id
        )
    """
    entries = f"""
        (competition_id, number) IN (
            SELECT competition_id, number FROM dart_entrants
            JOIN dart_competitions ON id = competition_id WHERE player_id IN ({theirs}) AND {{}}
        )
    """
    unlist = f"DELETE FROM dart_entrants WHERE {entries.format('started_at IS NULL')}"
    withdraw = f"""
        UPDATE dart_entrants SET status = '{"removed" if removed else "withdrawn"}'
        WHERE status != 'struck out' AND {entries.format("closed_at IS NULL")}
    """
    erase = f"""
        UPDATE dart_players SET kind = 'former', name = '{name}', user_id = NULL,
            folded_name = NULL, average = NULL, favourite = NULL, removed = {removed:d}
        WHERE id IN ({theirs})
    """
    history = f"""
        UPDATE dart_amendments SET user_id = NULL, name = '{name}' WHERE EXISTS (
            SELECT 1 FROM dart_players AS own JOIN dart_matches USING (place_id)
            WHERE own.id IN ({theirs}) AND own.user_id = dart_amendments.user_id
                AND dart_matches.id = match_id
        )
    """
    return [leave, unlist, withdraw, history, erase]


async def apply(
    database: Database, place_id: int, change: RosterChange, now: float
) -> RosterChange:
    """Store a change, and return it with any new id."""
    async with database.transaction() as connection:
        match change:
            case decisions.Rename(player_id, name):
                await connection.run(
                    "UPDATE dart_players SET name = ?, folded_name = iif(kind = 'guest', ?, NULL),"
                    " renamed = kind = 'member' WHERE id = ?",
                    [name, names.fold(name), player_id],
                )
            case decisions.Merged(guest, into):
                into = await enrol(connection, place_id, into)
                await connection.run(
                    "UPDATE dart_players"
                    " SET merged_into = :into, merged_via = coalesce(merged_via, merged_into)"
                    " WHERE id = :guest OR merged_into = :guest",
                    {"into": into.id, "guest": guest.id},
                )
                await connection.run("DELETE FROM dart_claims WHERE guest_id = ?", [guest.id])
            case decisions.Unlink(player_id):
                await connection.run(_UNLINK, {"guest": player_id})
            case decisions.Remove(player_id):
                erase = anonymising("id = :player", "Removed", removed=True)
                for statement in (_DROP_CLAIMS, *erase):
                    await connection.run(statement, {"player": player_id, "now": now})
            case Claim(_, guest, member):
                [(claim_id,)] = await connection.run(
                    "INSERT INTO dart_claims (guest_id, user_id, name) VALUES (?, ?, ?)"
                    " ON CONFLICT DO UPDATE SET name = excluded.name RETURNING id",
                    [guest.id, member.user_id, member.name],
                )
                return Claim(claim_id, guest, member)
            case decisions.Dismissed(claim):
                await connection.run("DELETE FROM dart_claims WHERE id = ?", [claim.id])
        if isinstance(change, decisions.Merged | decisions.Unlink | decisions.Remove):
            await connection.run(_UNSETTLE_NIGHTS, [place_id])
    return change
