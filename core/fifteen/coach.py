"""A coach that solves as people do: a row at a time, then the last two rows by columns.

It remembers nothing. The present goal is the first that is not met, and the way to it is the
shortest that leaves the earlier goals alone. So it follows a player who strays, and each move
that it suggests brings the goal one nearer, which is why it cannot go round in circles.
"""

from dataclasses import dataclass
from functools import cache

from core.fifteen.board import Board, neighbours, opposite

Cells = tuple[int, ...]
"""Where the gap is, and then each of a goal's tiles."""


@dataclass(frozen=True, slots=True)
class Step:
    """The present goal. On a solved board it has no tiles and no moves."""

    tiles: tuple[int, ...]
    """The tiles to place."""
    moves: str
    """The gap's moves that place them, in letters of "udlr"."""
    next_tile: int
    """The tile that the first of those moves slides."""
    goal: str
    tip: str | None
    """How to go about it from this very position."""
    number: int
    of: int


@dataclass(frozen=True, slots=True)
class _Goal:
    tiles: tuple[int, ...]
    task: str
    reached: str

    def is_met(self, board: Board) -> bool:
        return all(board.is_in_place(tile - 1) for tile in self.tiles)


def coach(board: Board) -> Step:
    """Return what to do next on `board`, which must be solvable."""
    board.require_solvable()
    goals, met = _goals(board.size), _goals_met(board)
    if met == len(goals):
        return Step((), "", 0, goals[-1].reached, None, met, met)
    goal, moves = goals[met], _shortest_way(board, met)
    next_tile = board.tiles_moved(moves[0])[0]
    tip = _tip(board, goal.tiles, moves)
    return Step(goal.tiles, moves, next_tile, goal.task, tip, met + 1, len(goals))


def next_tiles(board: Board) -> tuple[int, ...]:
    """Return the tiles of the present goal on an unsolved board, without looking for a way."""
    return _goals(board.size)[_goals_met(board)].tiles


def praise(before: Board, after: Board) -> str | None:
    """Return a remark if a turn has reached a goal, or has broken one that was reached."""
    goals, were_met, met = _goals(after.size), _goals_met(before), _goals_met(after)
    if met < were_met:
        tile = next(tile for tile in goals[met].tiles if not after.is_in_place(tile - 1))
        return f"That took {tile} out of its place."
    if met == were_met:
        return None
    return goals[-1 if after.solved else were_met].reached


@cache
def _goals(size: int) -> tuple[_Goal, ...]:
    goals = []
    for row in range(1, size - 1):
        *singles, first, last = range((row - 1) * size + 1, row * size + 1)
        for column, tile in enumerate(singles):
            if column:
                task = f"Bring {tile} to the right of {tile - 1}."
            elif row > 1:
                task = f"Start row {row}: bring {tile} under {tile - size}."
            else:
                task = "Bring 1 to the top left corner."
            goals.append(_Goal((tile,), task, f"{tile} is in place."))
        task = f"Finish row {row} with {first} and {last} together."
        goals.append(_Goal((first, last), task, f"Row {row} is done."))
    *uppers, first, second = range((size - 2) * size + 1, (size - 1) * size + 1)
    for column, upper in enumerate(uppers, 1):
        task = f"Finish column {column} with {upper} and {upper + size} together."
        goals.append(_Goal((upper, upper + size), task, f"Column {column} is done."))
    third = first + size
    task = f"Turn {first}, {second} and {third} round until they are in place."
    return (*goals, _Goal((first, second, third), task, "The board is solved."))


def _goals_met(board: Board) -> int:
    goals = _goals(board.size)
    return next((met for met, goal in enumerate(goals) if not goal.is_met(board)), len(goals))


def _shortest_way(board: Board, met: int) -> str:
    best_moves = _best_moves(board.size, met)
    cells = tuple(map(board.tiles.index, (0, *_goals(board.size)[met].tiles)))
    moves = ""
    while move := best_moves[cells]:
        moves += move
        cells = _after(cells, neighbours(board.size)[cells[0]][move])
    return moves


@cache
def _best_moves(size: int, met: int) -> dict[Cells, str]:
    """Find the best move for every placing of the gap and a goal's tiles, breadth first."""
    goals = _goals(size)
    free = {*range(size * size)} - {tile - 1 for goal in goals[:met] for tile in goal.tiles}
    homes = [tile - 1 for tile in goals[met].tiles]
    best: dict[Cells, str] = {(gap, *homes): "" for gap in sorted(free.difference(homes))}
    queue = list(best)
    for cells in queue:
        for move, cell in neighbours(size)[cells[0]].items():
            if cell in free and (before := _after(cells, cell)) not in best:
                best[before] = opposite(move)
                queue.append(before)
    return best


def _after(cells: Cells, new_gap: int) -> Cells:
    gap, *tiles = cells
    return (new_gap, *[gap if cell == new_gap else cell for cell in tiles])


def _tip(board: Board, tiles: tuple[int, ...], moves: str) -> str:
    if len(tiles) == 2:
        return _pair_tip(board, tiles, moves)
    if len(tiles) == 3:
        return f"They go round {_way_round(board, moves[0])}."
    [tile] = tiles
    waiting = board.tiles_moved(moves).index(tile)
    move = moves[waiting]
    if waiting:
        return f"To move {tile} {_SLIDES[move]}, first bring the gap {_WAITS[opposite(move)]} it."
    return f"The gap is ready, so slide {tile} {_SLIDES[move]}."


def _way_round(board: Board, move: str) -> str:
    """Say which way the tiles turn in the last four cells. The gap goes the other way."""
    row, column = (line - (board.size - 2) for line in divmod(board.gap, board.size))
    return "anticlockwise" if move == ("rd", "ul")[row][column] else "clockwise"


_SLIDES = {"u": "down", "d": "up", "l": "right", "r": "left"}
"""Where a tile goes for each move of the gap."""

_WAITS = {"u": "above", "d": "under", "l": "to the left of", "r": "to the right of"}
"""Where a tile stands, seen from the gap, for each move of the gap."""


def _pair_tip(board: Board, tiles: tuple[int, ...], moves: str) -> str:
    """Explain what is left of the trick for the last two tiles of a line.

    Whichever went home first would shut the other out. So one *leads*: it is parked in the
    other's place, the other queues behind it, and the last two moves take both home.
    """
    *_, last = board.tiles_moved(moves)
    if len(moves) == 1:
        return f"Slide {last} {_SLIDES[moves]}, and both are in place."
    [leader] = set(tiles) - {last}
    if len(moves) == 2:
        return f"Now slide {leader} {_SLIDES[moves[0]]}, and {last} follows it in."
    moved = board.tiles_moved(moves[:-2])
    behind = _WAITS[moves[-1]]
    if leader not in moved and last not in moved:
        return f"They are lined up. Leave them, and bring the gap to where {leader} belongs."
    if leader not in moved:
        return f"{leader} is parked where {last} belongs. Now bring {last} {behind} it."
    if board.is_in_place(leader - 1):
        return (
            f"{leader} seems to be in place, but it shuts {last} out. "
            f"The trick: park {leader} where {last} belongs, with {last} {behind} it."
        )
    if board.is_in_place(last - 1):
        return (
            f"{last} seems to be in place, but it shuts {leader} out. "
            f"The trick: park {leader} there instead, with {last} {behind} it."
        )
    if board.tiles[last - 1] == leader:
        return f"{leader} has to step aside to let {last} past. Then park it there again."
    return (
        "If one went in first, it would shut the other out. "
        f"The trick: park {leader} where {last} belongs, with {last} {behind} it."
    )
