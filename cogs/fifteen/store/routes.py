"""The routes of solved shared boards, and the turns that they are searched from."""

import json
from dataclasses import replace

from bot.db.database import Database
from cogs.fifteen.store import games
from core.errors import Outdated
from core.fifteen import records
from core.fifteen.game import Game
from core.fifteen.route import Route
from core.fifteen.route_search import Played, Turn


async def by_id(database: Database, game_id: int | None) -> Route | None:
    rows = await database.read(
        """
        WITH movers AS (
            SELECT turn, user_id FROM puzzle_route_turns WHERE game_id = ?1 AND turn IN (
                SELECT value FROM puzzle_routes, json_tree(ways)
                WHERE game_id = ?1 AND type = 'integer'
            )
        )
        SELECT closes_at, shortened_at, ways, joint,
            (SELECT max(turn) FROM puzzle_route_turns WHERE game_id = ?1),
            (SELECT json_group_object(turn, user_id) FROM movers),
            (
                SELECT json_group_object(user_id, name) FROM puzzle_players
                WHERE user_id IN (SELECT user_id FROM movers)
                    AND channel_id = (SELECT channel_id FROM puzzle_games WHERE id = ?1)
            )
        FROM puzzle_routes WHERE game_id = ?1
        """,
        [game_id],
    )
    if not (rows and (game := await games.by_id(database, game_id))):
        return None
    [(closes_at, shortened_at, stored, joint, turns, movers, names)] = rows
    game = replace(game, names={int(user): name for user, name in json.loads(names).items()})
    mover_of = json.loads(movers)
    ways = tuple(
        tuple(Played(move, turn, mover_of[str(turn)]) for move, turn in way)
        for way in json.loads(stored)
    )
    return Route(game, closes_at, shortened_at, ways, turns, bool(joint))


async def in_channel(database: Database, channel_id: int, game_id: int) -> Route:
    """Return the route that a button names. Raise Outdated if the channel has no such route."""
    route = await by_id(database, game_id)
    if route is None or route.game.holder != channel_id:
        raise Outdated
    return route


async def shortened(database: Database, game: Game) -> Game:
    """Return a finished game's route as a game or, if it has no route, the game itself."""
    route = await by_id(database, game.id)
    return route.as_game() if route else game


async def open_in(database: Database, channel_id: int, now: float) -> Route | None:
    """Return the newest of a channel's open routes."""
    [(game_id,)] = await database.read(
        "SELECT max(game_id) FROM puzzle_routes AS route JOIN puzzle_games ON id = game_id"
        " WHERE channel_id = ? AND route.closes_at > ? AND moves IS NOT optimum",
        [channel_id, now],
    )
    return await by_id(database, game_id) if game_id else None


async def record(database: Database, place_id: int, size: int) -> Route | None:
    """Return a place's joint route with the fewest moves over its optimum.

    Those without a proven optimum follow the others, by their moves.
    """
    rows = await database.read(
        """
        SELECT game_id FROM puzzle_results
        JOIN puzzle_routes AS route USING (game_id) JOIN puzzle_games ON id = game_id
        WHERE puzzle_results.place_id = ? AND ranking = ? AND ranked = 1 AND joint AND searched
        ORDER BY optimum IS NULL, route.moves - ifnull(optimum, 0), shortened_at, game_id LIMIT 1
        """,
        [place_id, records.together(size)],
    )
    return await by_id(database, rows[0]["game_id"]) if rows else None


async def turns_after(database: Database, game_id: int, turn: int) -> list[Turn]:
    rows = await database.read(
        "SELECT position, moves, user_id FROM puzzle_route_turns"
        " WHERE game_id = ? AND turn > ? ORDER BY turn",
        [game_id, turn],
    )
    return [Turn(bytes(map(int, tiles.split())), moves, user_id) for tiles, moves, user_id in rows]


async def save(database: Database, route: Route) -> None:
    """Store a route with its unsaved turns."""
    game_id, first = route.game.id, route.turns - len(route.unsaved) + 1
    ways = json.dumps([[(played.move, played.turn) for played in way] for way in route.ways])
    async with database.transaction() as connection:
        await connection.run(
            "INSERT INTO puzzle_routes (game_id, closes_at, ways, moves, shortened_at, joint)"
            " VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (game_id) DO UPDATE"
            " SET (closes_at, ways, moves, shortened_at, joint) = (?2, ?3, ?4, ?5, ?6)",
            [game_id, route.closes_at, ways, route.moves, route.shortened_at, route.joint],
        )
        await connection.run_many(
            "INSERT INTO puzzle_route_turns (game_id, turn, position, moves, user_id)"
            " VALUES (?, ?, ?, ?, ?)",
            [
                (game_id, number, " ".join(map(str, tiles)), moves, user_id)
                for number, (tiles, moves, user_id) in enumerate(route.unsaved, first)
            ],
        )
