"""Puzzle games."""

import asyncio
from datetime import date

from bot.db.database import Conflict, Database, Row
from core.fifteen.board import Board
from core.fifteen.deals import Deal
from core.fifteen.game import Game, Slot
from core.fifteen.hints import Plan

_COLUMNS = """
    game.*, (
        SELECT group_concat(ifnull(user_id, 0), ' ')
        FROM (SELECT user_id FROM puzzle_movers WHERE game_id = game.id ORDER BY turn)
    ) AS movers
"""
_SELECT = f"SELECT {_COLUMNS} FROM puzzle_games AS game"
_SAVE = """
    UPDATE puzzle_games SET revision = ?, turns = ?, taps = ?, started_at = ?, finished_at = ?
    WHERE id = ? AND revision = ? RETURNING id
"""
_PLAYERS_HERE = "user_id IN (SELECT user_id FROM puzzle_players WHERE place_id = ?)"


async def by_id(database: Database, game_id: int) -> Game | None:
    return await _one(database, "id = ?", game_id)


async def current(database: Database, slot: Slot, holder: int) -> Game | None:
    return await _one(database, _newest_in(slot), holder, slot)


async def current_with_focus(
    database: Database, slot: Slot, holder: int, *, user_id: int, channel_id: int
) -> tuple[Game | None, Slot | None]:
    """`current` and `players.focus` in one trip to the database, since every press needs both."""
    focus = "SELECT slot FROM puzzle_players WHERE user_id = ? AND channel_id = ?"
    rows = await database.read(
        f"SELECT {_COLUMNS}, ({focus}) AS focus FROM puzzle_games AS game"
        f" WHERE {_newest_in(slot)} LIMIT 1",
        [user_id, channel_id, holder, slot],
    )
    return (_game(rows[0]), rows[0]["focus"]) if rows else (None, None)


async def unsearched(database: Database) -> Game | None:
    """A finished game whose optimum has yet to be looked for."""
    return await _one(database, "finished_at IS NOT NULL AND NOT searched")


async def create(
    database: Database, slot: Slot, holder: int, deal: Deal, *, place_id: int, now: float
) -> Game:
    shared = slot == "shared"
    # Every try at a daily has the same start, so the first one's search serves them all.
    [(game_id, searched, optimum)] = await database.write(
        """
        WITH known AS (
            SELECT optimum FROM puzzle_games WHERE day = :day AND start = :start AND searched
            LIMIT 1
        )
        INSERT INTO puzzle_games (
            slot, user_id, channel_id, place_id, day, start, in_place, loaded, dealt_at,
            searched, optimum
        ) VALUES (
            :slot, :user, :channel, :place, :day, :start, :in_place, :loaded, :now,
            (SELECT count(*) FROM known), (SELECT optimum FROM known)
        ) RETURNING id, searched, optimum
        """,
        {
            "slot": slot,
            "user": None if shared else holder,
            "channel": holder if shared else None,
            "place": place_id if shared else None,
            "day": deal.day and deal.day.isoformat(),
            "start": _text(deal.board),
            "in_place": deal.in_place,
            "loaded": deal.loaded,
            "now": now,
        },
    )
    return Game(game_id, slot, holder, deal, searched=bool(searched), optimum=optimum)


async def save(database: Database, game: Game) -> None:
    """Store a game that is one turn or one undo past the revision stored."""
    play = game.revision, " ".join(game.turns), " ".join(game.taps)
    values = [*play, game.started_at, game.finished_at, game.id, game.revision - 1]
    if game.slot != "shared":
        if not await database.write(_SAVE, values):
            raise Conflict
        return
    async with database.transaction() as connection:
        if not await connection.run(_SAVE, values):
            raise Conflict
        turn = len(game.turns)
        await connection.run(
            "DELETE FROM puzzle_movers WHERE game_id = ? AND turn > ?", [game.id, turn]
        )
        if turn:
            await connection.run(
                "INSERT OR IGNORE INTO puzzle_movers VALUES (?, ?, ?)",
                [game.id, turn, game.movers[-1]],
            )


async def record_help(database: Database, game_id: int, plan: Plan) -> None:
    await database.write(
        "UPDATE puzzle_games SET helped = 1, plan_start = ?, plan_moves = ?, plan_optimal = ?"
        " WHERE id = ? AND finished_at IS NULL",
        [_text(plan.board), plan.moves, plan.optimal, game_id],
    )


async def record_optimum(database: Database, game_id: int, optimum: int | None) -> None:
    await database.write(
        "UPDATE puzzle_games SET searched = 1, optimum = ? WHERE id = ?", [optimum, game_id]
    )


async def finished_by(database: Database, user_id: int) -> list[Game]:
    return await _finished(database, "user_id = ?", user_id)


async def finished_dailies(database: Database, place_id: int, day: date) -> list[Game]:
    return await _finished(database, f"day = ? AND {_PLAYERS_HERE}", day.isoformat(), place_id)


async def finished_shuffles(database: Database, place_id: int) -> list[Game]:
    return await _finished(database, f"slot = 'own' AND NOT loaded AND {_PLAYERS_HERE}", place_id)


def _newest_in(slot: Slot) -> str:
    return f"{'channel_id' if slot == 'shared' else 'user_id'} = ? AND slot = ? ORDER BY id DESC"


async def _finished(database: Database, condition: str, *values: object) -> list[Game]:
    rows = await database.report(f"{_SELECT} WHERE finished_at IS NOT NULL AND {condition}", values)
    return await asyncio.to_thread(lambda: [_game(row) for row in rows])


async def _one(database: Database, condition: str, *values: object) -> Game | None:
    rows = await database.read(f"{_SELECT} WHERE {condition} LIMIT 1", values)
    return _game(rows[0]) if rows else None


def _game(row: Row) -> Game:
    day = row["day"] and date.fromisoformat(row["day"])
    plan = None
    if row["plan_start"]:
        plan = Plan(_board(row["plan_start"]), row["plan_moves"], bool(row["plan_optimal"]))
    return Game(
        id=row["id"],
        slot=row["slot"],
        holder=row["user_id"] or row["channel_id"],
        deal=Deal(_board(row["start"]), row["in_place"], bool(row["loaded"]), day),
        revision=row["revision"],
        turns=tuple(row["turns"].split()),
        movers=tuple(int(mover) or None for mover in (row["movers"] or "").split()),
        taps=tuple(row["taps"].split()),
        started_at=row["started_at"],
        finished_at=row["finished_at"],
        helped=bool(row["helped"]),
        plan=plan,
        searched=bool(row["searched"]),
        optimum=row["optimum"],
    )


def _text(board: Board) -> str:
    return " ".join(map(str, board.tiles))


def _board(text: str) -> Board:
    return Board(tuple(map(int, text.split())))
