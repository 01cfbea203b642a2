"""What a finished game is worth, and the rankings and statistics that follow from that."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from core.fifteen import contests
from core.fifteen.contests import Contest
from core.fifteen.game import MAX_MOVES, Game
from core.fifteen.notation import SIZES

WEEK_DAYS = 7


@dataclass(frozen=True, slots=True)
class Result:
    """One player's result in one finished game. It can always be rebuilt from the game."""

    game_id: int
    user_id: int | None
    ranking: str
    """The name of the games that this one is compared with, such as "shuffles-4"."""
    ranked: bool
    cost: int | None
    """What the ranking is sorted by, lowest first. None until the optimum has been looked for."""
    moves: int
    over: int | None
    """The moves over the optimum, if that is proven."""
    seconds: float | None
    """None if the time can be no record."""
    finished_at: float


@dataclass(frozen=True, slots=True)
class Tally:
    """A summary of one player's ranked, or unranked, results in one ranking."""

    ranking: str
    ranked: bool
    games: int
    fewest_moves: int
    least_over: int | None
    fastest: float | None


@dataclass(frozen=True, slots=True)
class Statistics:
    """One player's statistics. A contest counts once, however often it was tried."""

    solved: int
    unranked: int
    together: int
    bests: dict[int, Tally]
    """For each size of shuffle."""
    dailies: dict[date, Tally]
    """The latest first."""
    streak: int
    best_streak: int


@dataclass(frozen=True, slots=True)
class Week:
    """One player's dailies of the last seven days."""

    user_id: int | None
    days: int
    over: int


def shuffles(size: int) -> str:
    return f"shuffles-{size}"


def together(size: int) -> str:
    return f"together-{size}"


def is_ranked_by_optimum(size: int) -> bool:
    return size < 5  # a shuffled 5x5 is never proven


def results(game: Game) -> list[Result]:
    """Return a result for each player of a finished game. A try at a route has none."""
    assert game.finished_at is not None
    if game.deal.route:
        return []
    size, moves, over = game.deal.board.size, game.move_count, game.over
    cost: int | None = moves
    if game.deal.contest:
        ranking = game.deal.contest.ranking
    elif game.slot == "shared":
        ranking = together(size)
    else:
        ranking = shuffles(size)
        if is_ranked_by_optimum(size):
            unproven = MAX_MOVES + moves if game.searched else None  # after all that are proven
            cost = unproven if over is None else over
    # Moves typed all at once were worked out before the clock could see them.
    seconds = game.seconds if 2 * max(map(len, game.turns)) <= moves else None
    return [
        Result(game.id, user, ranking, not game.marks, cost, moves, over, seconds, game.finished_at)
        for user in game.players
    ]


def ranking(bests: Iterable[Result]) -> list[Result]:
    """Put players' best results in order, without those that are not ranked."""
    return in_order(result for result in bests if result.ranked)


def week_until(today: date) -> list[Contest]:
    return [Contest.daily(today - timedelta(back)) for back in range(WEEK_DAYS)]


def week(days: Iterable[Sequence[Result]]) -> list[Week]:
    """Rank by the most dailies solved, and then by the fewest moves over the optimum."""
    overs: dict[int | None, list[int]] = defaultdict(list)
    for day in filter(None, days):
        par = optimum(day) or day[0].moves
        for result in day:
            overs[result.user_id].append(result.moves - par)
    weeks = (Week(user, len(over), sum(over)) for user, over in overs.items())
    return sorted(weeks, key=lambda week: (-week.days, week.over))


def optimum(entries: Iterable[Result]) -> int | None:
    """Return a contest's optimum, if any of its entries has it."""
    return next((entry.moves - entry.over for entry in entries if entry.over is not None), None)


def statistics(tallies: Collection[Tally], today: date) -> Statistics:
    ranked = {tally.ranking: tally for tally in tallies if tally.ranked}
    in_contests = [tally for tally in tallies if contests.is_contest(tally.ranking)]
    others = [tally for tally in tallies if not contests.is_contest(tally.ranking)]
    entered = {tally.ranking for tally in in_contests}
    shared = {together(size) for size in SIZES}
    latest_first = sorted(ranked.items(), reverse=True)
    dailies = {day: tally for name, tally in latest_first if (day := contests.day_ranked(name))}
    runs = _runs(dailies)
    return Statistics(
        solved=len(entered) + sum(tally.games for tally in others),
        unranked=len(entered - ranked.keys()) + sum(t.games for t in others if not t.ranked),
        together=sum(tally.games for tally in others if tally.ranking in shared),
        bests={size: ranked[shuffles(size)] for size in SIZES if shuffles(size) in ranked},
        dailies=dailies,
        # A streak lives until a whole day has been missed.
        streak=runs.get(today) or runs.get(today - timedelta(1), 0),
        best_streak=max(runs.values(), default=0),
    )


def _runs(days: Iterable[date]) -> dict[date, int]:
    """For each day, count the days in a row that end with it."""
    runs: dict[date, int] = {}
    for day in sorted(days):
        runs[day] = runs.get(day - timedelta(1), 0) + 1
    return runs


def in_order(results: Iterable[Result]) -> list[Result]:
    """Sort results, the best first, and those that are not ranked last."""
    return sorted(results, key=lambda result: (not result.ranked, result.cost, result.finished_at))
