"""Puzzle games."""

import json
from collections.abc import Collection
from datetime import date

from bot.db.database import Conflict, Database, Row
from core.errors import Outdated
from core.fifteen.board import Board
from core.fifteen.contests import Contest
from core.fifteen.deals import Deal
from core.fifteen.decisions import PuzzleContext
from core.fifteen.game import Game, Plan, Slot

CONTEST_NAME = """
    CASE game.slot
        WHEN 'daily' THEN 'daily-' || game.day
        WHEN 'shared' THEN 'route-' || game.id
        WHEN 'own' THEN 'own-' || game.id
        ELSE game.slot
    END
"""
"""`Game.contest_name`, for a row of puzzle_games that is called `game`."""

# Help that was asked for elsewhere marks a game when it is read. Its next turn stores the mark.
_COLUMNS = f"""
    game.*,
    finished_at IS NULL AND EXISTS (
        SELECT 1 FROM puzzle_help WHERE user_id = game.user_id AND contest = {CONTEST_NAME}
    ) AS helped_elsewhere,
    CASE slot WHEN 'shared' THEN (
        SELECT group_concat(ifnull(user_id, 0), ' ')
        FROM (SELECT user_id FROM puzzle_movers WHERE game_id = game.id ORDER BY turn)
    ) END AS movers,
    CASE slot WHEN 'shared' THEN (
        SELECT group_concat(user_id, ' ') FROM puzzle_shut_out WHERE game_id = game.id
    ) END AS shut_out,
    CASE slot WHEN 'shared' THEN (
        SELECT json_group_object(user_id, name) FROM puzzle_players
        WHERE channel_id = game.channel_id AND user_id IN (
            SELECT user_id FROM puzzle_movers WHERE game_id = game.id
            UNION SELECT user_id FROM puzzle_shut_out WHERE game_id = game.id
        )
    ) END AS names
"""
_SELECT = f"SELECT {_COLUMNS} FROM puzzle_games AS game"


async def by_id(database: Database, game_id: int | None) -> Game | None:
    return await _one(database, "id = ?", game_id)


async def finished(database: Database, game_id: int) -> Game:
    """Return the finished game that a button names. Raise Outdated if there is none."""
    game = await by_id(database, game_id)
    if not (game and game.finished):
        raise Outdated
    return game


async def by_ids(database: Database, ids: Collection[int]) -> dict[int, Game]:
    rows = await database.read(
        f"{_SELECT} WHERE id IN (SELECT value FROM json_each(?))", [json.dumps(list(ids))]
    )
    return {row["id"]: _game(row) for row in rows}


async def current(database: Database, slot: Slot, holder: int) -> Game | None:
    return await _one(database, f"id = ({_newest_in(slot)})", holder, slot)


async def context(
    database: Database, slot: Slot, holder: int, user_id: int, channel_id: int, name: str
) -> PuzzleContext:
    """Read the game in play, with the user's focus and settings. Every press needs just this."""
    [row] = await database.read(
        f"""
        SELECT {_COLUMNS}, letters, private, EXISTS (
            SELECT 1 FROM puzzle_help WHERE user_id = ?3 AND contest = {CONTEST_NAME}
        ) AS had_help, EXISTS (
            SELECT 1 FROM puzzle_players
            WHERE user_id = ?3 AND channel_id = ?4 AND slot = ?2 AND name = ?5
        ) AS in_focus
        FROM (SELECT 1)
        LEFT JOIN puzzle_games AS game ON id = ({_newest_in(slot)})
        LEFT JOIN puzzle_settings AS settings ON settings.user_id = ?3
        """,
        [holder, slot, user_id, channel_id, name],
    )
    game = _game(row) if row["id"] else None
    private = bool(row["private"]) if slot == "own" else slot != "shared"
    had_help, in_focus = bool(row["had_help"]), bool(row["in_focus"])
    return PuzzleContext(slot, holder, game, row["letters"] or "gap", private, had_help, in_focus)


async def unsearched(database: Database) -> Game | None:
    """Return a finished game whose optimum has yet to be looked for."""
    return await _one(database, "finished_at IS NOT NULL AND NOT searched")


async def create(database: Database, game: Game, place_id: int) -> Game:
    """Store a game that has just been dealt, and return it with its id."""
    deal, shared = game.deal, game.slot == "shared"
    async with database.transaction():
        # Every try at a daily has the same start, so the first one's search serves them all.
        [(game_id,)] = await database.write(
            """
            WITH known AS (
                SELECT optimum, shortest FROM puzzle_games
                WHERE day = :day AND start = :start AND searched LIMIT 1
            )
            INSERT INTO puzzle_games (
                slot, user_id, channel_id, place_id, day, challenge, route, to_beat, moves_before,
                closes_at, start, in_place, loaded, distance, retry, relay, dealt_at,
                starter_user_id, searched, optimum, shortest
            ) VALUES (
                :slot, :user, :channel, :place, :day, :challenge, :route, :to_beat, :moves_before,
                :closes_at, :start, :in_place, :loaded, :distance, :retry, :relay, :dealt_at,
                :starter, :searched OR EXISTS (SELECT 1 FROM known),
                (SELECT optimum FROM known), (SELECT shortest FROM known)
            ) RETURNING id
            """,
            {
                **vars(deal),
                "slot": game.slot,
                "starter": game.starter,
                "user": None if shared else game.holder,
                "channel": game.holder if shared else None,
                "place": place_id if shared else None,
                "day": deal.day and deal.day.isoformat(),
                "challenge": deal.contest and deal.contest.challenge,
                "route": deal.route,
                "searched": deal.route is not None,  # a try's own optimum is never wanted
                "closes_at": deal.contest and deal.contest.closes_at,
                "start": as_text(deal.board),
            },
        )
        if game.shut_out:
            await _save_shut_out(database, game_id, game)
        [row] = await database.write(f"{_SELECT} WHERE id = ?", [game_id])
    return _game(row)


async def save(database: Database, before: Game, game: Game) -> None:
    """Store a game in place of `before`, which is how it was read."""
    if game.slot != "shared":
        await _update(database, before, game)
        return
    async with database.transaction():
        await _update(database, before, game)
        turns = len(game.turns)
        if turns > len(before.turns):
            await database.write(
                "INSERT INTO puzzle_movers (game_id, turn, user_id) VALUES (?, ?, ?)",
                [game.id, turns, game.movers[-1]],
            )
        else:
            await database.write(
                "DELETE FROM puzzle_movers WHERE game_id = ? AND turn > ?", [game.id, turns]
            )
        if game.shut_out != before.shut_out:
            await _save_shut_out(database, game.id, game)


async def _update(database: Database, before: Game, game: Game) -> None:
    saved = await database.write(
        """
        UPDATE puzzle_games SET revision = :revision, turns = :turns, taps = :taps,
            started_at = :started_at, moved_at = :moved_at, finished_at = :finished_at,
            clock_stepped_back = :clock_stepped_back, helped = :helped, helped_from = :helped_from,
            rewound = :rewound, coached = :coached, guide = :guide,
            plan_start = :plan_start, plan_moves = :plan_moves, plan_optimal = :plan_optimal
        WHERE id = :id AND revision = :before RETURNING id
        """,
        {
            **vars(game),
            "before": before.revision,
            "turns": " ".join(game.turns),
            "taps": " ".join(game.taps),
            "plan_start": game.plan and as_text(game.plan.board),
            "plan_moves": game.plan and game.plan.moves,
            "plan_optimal": game.plan and game.plan.optimal,
        },
    )
    if not saved:
        raise Conflict


async def _save_shut_out(database: Database, game_id: int, game: Game) -> None:
    await database.write("DELETE FROM puzzle_shut_out WHERE game_id = ?", [game_id])
    # Someone who has just deleted their data is no longer a player, and must stay forgotten.
    await database.write(
        "INSERT INTO puzzle_shut_out (game_id, user_id) SELECT ?, user_id FROM puzzle_players"
        " WHERE channel_id = ? AND user_id IN (SELECT value FROM json_each(?))",
        [game_id, game.holder, json.dumps(list(game.shut_out))],
    )


async def save_optimum(database: Database, game: Game, shortest: str | None) -> None:
    await database.write(
        "UPDATE puzzle_games SET searched = 1, optimum = ?, shortest = ? WHERE id = ?",
        [game.optimum, shortest, game.id],
    )


async def shortest(database: Database, day: date) -> str | None:
    """Return an optimal solution of a daily, if one was kept."""
    rows = await database.report(
        "SELECT shortest FROM puzzle_games WHERE day = ? AND shortest IS NOT NULL LIMIT 1",
        [day.isoformat()],
    )
    return rows[0]["shortest"] if rows else None


def as_text(board: Board) -> str:
    return " ".join(map(str, board.tiles))


def as_board(text: str) -> Board:
    return Board(_numbers(text))


def _numbers(text: str | None) -> tuple[int, ...]:
    return tuple(map(int, text.split())) if text else ()


def _newest_in(slot: Slot) -> str:
    """Return a query for the id of the game in play, whose parameters are the holder and slot."""
    holder = "channel_id" if slot == "shared" else "user_id"
    return f"SELECT id FROM puzzle_games WHERE {holder} = ?1 AND slot = ?2 ORDER BY id DESC LIMIT 1"


async def _one(database: Database, condition: str, *values: object) -> Game | None:
    rows = await database.read(f"{_SELECT} WHERE {condition} LIMIT 1", values)
    return _game(rows[0]) if rows else None


def _game(row: Row) -> Game:
    names = json.loads(row["names"]) if row["names"] else {}
    plan = None
    if row["plan_start"]:
        plan = Plan(as_board(row["plan_start"]), row["plan_moves"], bool(row["plan_optimal"]))
    return Game(
        id=row["id"],
        slot=row["slot"],
        holder=row["user_id"] or row["channel_id"],
        deal=_deal(row),
        revision=row["revision"],
        turns=tuple(row["turns"].split()),
        movers=tuple(mover or None for mover in _numbers(row["movers"])),
        names={int(user): name for user, name in names.items()},
        taps=tuple(row["taps"].split()),
        started_at=row["started_at"],
        moved_at=row["moved_at"],
        finished_at=row["finished_at"],
        clock_stepped_back=bool(row["clock_stepped_back"]),
        helped=bool(row["helped"] or row["helped_elsewhere"]),
        guide=row["guide"],
        plan=plan,
        searched=bool(row["searched"]),
        optimum=row["optimum"],
        coached=bool(row["coached"]),
        starter=row["starter_user_id"],
        shut_out=frozenset(_numbers(row["shut_out"])),
        helped_from=row["helped_from"],
        rewound=row["rewound"],
    )


def _deal(row: Row) -> Deal:
    contest = None
    if row["closes_at"] is not None:
        day = row["day"] and date.fromisoformat(row["day"])
        contest = Contest(row["closes_at"], day, row["challenge"], row["route"])
    return Deal(
        board=as_board(row["start"]),
        in_place=row["in_place"],
        loaded=bool(row["loaded"]),
        distance=row["distance"],
        retry=bool(row["retry"]),
        relay=bool(row["relay"]),
        contest=contest,
        to_beat=row["to_beat"],
        moves_before=row["moves_before"],
        dealt_at=row["dealt_at"],
    )
