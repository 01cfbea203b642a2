"""A solved shared board's route, which anyone may shorten for a week.

A move that was played without help counts for good, even if it is undone or its player deletes
their data. So the route can only get shorter.
"""

from dataclasses import dataclass, replace
from operator import attrgetter

from core.errors import InputError
from core.fifteen.contests import DAY_SECONDS, Contest
from core.fifteen.deals import Deal
from core.fifteen.game import Game
from core.fifteen.route_search import RouteSearch, Turn, Way

OPEN_SECONDS = 7 * DAY_SECONDS
MAX_POSITIONS = 100_000
"""A route closes when its tries have reached this many, which bounds the search's memory."""
MAX_MOVES_EACH = 10_000
"""The new moves that one person may add, so that nobody can close a route by filling it."""


@dataclass(frozen=True, slots=True)
class Checkpoint:
    """The fewest moves so far that meet a goal: some top rows in place, or the board solved."""

    name: str
    way: Way

    def __str__(self) -> str:
        return f"{self.name} in {self.moves:,}"

    @property
    def moves(self) -> int:
        return len(self.way)

    @property
    def by(self) -> int | None:
        """Who played the newest of its moves, and so made it as short as it is."""
        return max(self.way, key=attrgetter("turn")).user_id


@dataclass(frozen=True, slots=True)
class Saving:
    """The furthest checkpoint that a turn has bettered, and by how many moves."""

    checkpoint: Checkpoint
    moves: int


@dataclass(frozen=True, slots=True)
class Route:
    game: Game
    """The first solve, with the names of the route's players. Its id is the route's."""
    closes_at: float
    shortened_at: float
    ways: tuple[Way, ...] = ()
    """The shortest way to each goal. The last is the route itself."""
    turns: int = 0
    """How many turns it has, counting `unsaved`."""
    joint: bool = False
    """Two people have had moves on it, so it can be the server's record."""
    unsaved: tuple[Turn, ...] = ()

    @property
    def moves(self) -> int:
        return len(self.ways[-1])

    @property
    def checkpoints(self) -> list[Checkpoint]:
        """One for each goal. That of a goal which the start meets has no moves."""
        rows = ("row 1", "two rows", "three rows")[: len(self.ways) - 1]
        return list(map(Checkpoint, (*rows, "solved"), self.ways))

    @property
    def is_shortest(self) -> bool:
        return self.moves == self.game.optimum

    def is_closed(self, now: float) -> bool:
        return now >= self.closes_at or self.is_shortest

    def require_open(self, now: float) -> None:
        if self.is_closed(now):
            raise InputError(
                "That route has closed. Solve a new board.", "/fifteen play together:True"
            )

    def as_game(self) -> Game:
        """Return the route as a game with a turn for each move, to review or to challenge."""
        moves, _, movers = zip(*self.ways[-1], strict=True)
        return replace(self.game, turns=moves, movers=movers)

    def starts(self) -> list[int]:
        """Return the numbers of finished rows from which a try can begin. 0 is the start."""
        lengths = [0, *map(len, self.ways)]
        last = len(self.ways)
        return [0, *(n for n in range(1, last) if lengths[n - 1] < lengths[n] < self.moves)]

    def deal(self, rows: int) -> Deal:
        """Return the start of a try from the checkpoint with so many finished rows."""
        # The checkpoints may have changed since they were offered.
        rows = max(n for n in self.starts() if n <= rows)
        way, first = self.ways[rows - 1] if rows else (), self.game.deal
        return Deal(
            first.board.play(played.move for played in way),
            loaded=first.loaded,
            contest=Contest(self.closes_at, route=self.game.id),
            moves_before=len(way),
        )

    def after(self, turns: list[Turn], search: RouteSearch, now: float) -> "Route":
        """Add `turns` to this route's `search`, and return the route that follows."""
        new = tuple(turn for turn in turns if search.add(turn))
        ways = search.ways()
        is_shorter = not self.ways or len(ways[-1]) < self.moves
        movers = {played.user_id for way in (*self.ways[-1:], ways[-1]) for played in way}
        return replace(
            self,
            closes_at=self.closes_at if len(search) < MAX_POSITIONS else now,
            shortened_at=now if is_shorter else self.shortened_at,
            ways=ways,
            turns=search.turns,
            joint=self.joint or len(movers - {None}) > 1,
            unsaved=new,
        )

    def saving_since(self, earlier: "Route") -> Saving | None:
        pairs = zip(self.checkpoints, earlier.checkpoints, strict=True)
        savings = [Saving(new, old.moves - new.moves) for new, old in pairs]
        return next((saving for saving in reversed(savings) if saving.moves), None)


def require_room(search: RouteSearch, user_id: int) -> None:
    if search.moves_by[user_id] >= MAX_MOVES_EACH:
        cause = f"One person can add {MAX_MOVES_EACH:,} moves to a route. Play your own board."
        raise InputError(cause, "/fifteen play")


def begin(game: Game, now: float) -> Route:
    """Return the route of a shared game that has just been solved without help."""
    turns, board = [], game.deal.board
    for moves, user_id in zip(game.turns, game.movers, strict=True):
        turns.append(Turn(bytes(board.tiles), moves, user_id))
        board = board.play(moves)
    return Route(game, now + OPEN_SECONDS, now).after(turns, RouteSearch(game.deal.board), now)
