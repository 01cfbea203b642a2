"""Simulated people who solve a row at a time, and an independent search for their route."""

import heapq
import random
from collections import defaultdict
from functools import cache

from core.fifteen import route, shuffle
from core.fifteen.deals import Deal
from core.fifteen.game import Game
from core.fifteen.route_search import RouteSearch, Turn

SLIPS = 0.03
"""The share of a player's moves that go anywhere at all."""
LEFT_END, EITHER_END = (1,), (1, -1)


def steps(size, cell):
    row, column = divmod(cell, size)
    ways = {"u": (-1, 0), "d": (1, 0), "l": (0, -1), "r": (0, 1)}
    return {
        move: (row + down) * size + column + right
        for move, (down, right) in ways.items()
        if 0 <= row + down < size and 0 <= column + right < size
    }


def slid(cells, to):
    """Where the gap and some tiles are, after the gap has moved."""
    return (to, *(cells[0] if cell == to else cell for cell in cells[1:]))


@cache
def moves_left(size, tiles, fixed):
    """For each placing of the gap and `tiles`, the fewest moves home that leave `fixed` alone."""
    homes, free = [tile - 1 for tile in tiles], {*range(size * size)} - {t - 1 for t in fixed}
    left = {(gap, *homes): 0 for gap in sorted(free - {*homes})}
    queue = list(left)
    for cells in queue:
        for to in steps(size, cells[0]).values():
            if to in free and slid(cells, to) not in left:
                left[slid(cells, to)] = left[cells] + 1
                queue.append(slid(cells, to))
    return left


def one_row(board, rng, ends=EITHER_END):
    """Place the next row from one of `ends`: single tiles, then the last two together.

    The last two rows are one job, done a column at a time. Each goal is reached by any of its
    shortest ways, with a slip now and then.
    """
    size = board.size
    done = min(rows_done(board.tiles), size - 2)
    fixed, row = tuple(range(1, done * size + 1)), [*range(done * size + 1, (done + 1) * size + 1)]
    if done < size - 2:
        *singles, first, last = row[:: rng.choice(ends)]
        goals = [*((tile,) for tile in singles), (first, last)]
    else:
        *uppers, first, last = row
        goals = [*((tile, tile + size) for tile in uppers), (first, last, first + size)]
    moves = ""
    for goal in goals:
        left = moves_left(size, goal, fixed)
        while left[cells := tuple(map(board.tiles.index, (0, *goal)))]:
            after = {move: left.get(slid(cells, to)) for move, to in steps(size, cells[0]).items()}
            allowed = [move for move in after if after[move] is not None]
            best = [move for move in allowed if after[move] < left[cells]]
            moves += rng.choice(allowed if rng.random() < SLIPS else best)
            board = board.play(moves[-1])
        fixed += goal
    return moves


def wander(board, count, rng):
    moves = ""
    for _ in range(count):
        moves += rng.choice([move for move in "udlr" if board.move(move) != board])
        board = board.move(moves[-1])
    return moves


def whole_board(board, rng, ends=EITHER_END):
    moves = ""
    while not board.solved:
        row = one_row(board, rng, ends)
        board, moves = board.play(row), moves + row
    return moves


def rows_done(tiles):
    size = round(len(tiles) ** 0.5)
    goal = (*range(1, size * size), 0)
    return max(rows for rows in range(size + 1) if tiles[: rows * size] == goal[: rows * size])


def solved(start, *turns):
    """The route of a shared game with these moves and movers, and its search."""
    game = Game(1, "shared", 7, Deal(start))
    for moves, mover in turns:
        game = game.play(moves, mover, 0)
    first, search = route.begin(game, 0), RouteSearch(start)
    for turn in first.unsaved:
        search.add(turn)
    return first, search


def tried(found, search, board, moves, mover, now=0):
    return found.after([Turn(bytes(board.tiles), moves, mover)], search, now)


def after_thirty_players(seed, ends=EITHER_END):
    """The moves of a first solve and of its route, after 30 people have each played one row."""
    rng = random.Random(seed)
    start = shuffle(rng=rng)
    found, search = solved(start, (whole_board(start, rng, LEFT_END), 1))  # as "Next" leads it
    for player in range(2, 32):
        board = found.deal(rng.choice(found.starts())).board
        found = tried(found, search, board, one_row(board, rng, ends), player)
    return found.game.move_count, found.moves


class Oracle:
    """Dijkstra's search, from scratch, over every move that it has been told of."""

    def __init__(self, start):
        self.start, self.onward, self.first_mover = start, defaultdict(set), {}

    def play(self, board, moves, mover):
        for move in moves:
            after = board.play(move)
            self.onward[board.tiles].add(after.tiles)
            self.first_mover.setdefault((board.tiles, move), mover)
            board = after

    def fewest(self):
        """The fewest moves to each row that is solved on its own, and then to solved."""
        found, heap, size = {}, [(0, self.start.tiles)], self.start.size
        while heap:
            moves, tiles = heapq.heappop(heap)
            if tiles not in found:
                found[tiles] = moves
                for after in self.onward[tiles]:
                    heapq.heappush(heap, (moves + 1, after))
        done = {tiles: rows_done(tiles) for tiles in found}
        return [
            min(moves for tiles, moves in found.items() if done[tiles] >= rows)
            for rows in (*range(1, size - 1), size)
        ]

    def check(self, route):
        """Each way is as short as can be, meets its goal, and credits each move's first player."""
        assert [len(way) for way in route.ways] == self.fewest()
        size = self.start.size
        for rows, way in zip((*range(1, size - 1), size), route.ways, strict=True):
            board = self.start
            for played in way:
                assert self.first_mover[board.tiles, played.move] == played.user_id
                board = board.play(played.move)
            assert rows_done(board.tiles) >= rows

    def forget(self, mover):
        self.first_mover = {k: None if v == mover else v for k, v in self.first_mover.items()}
