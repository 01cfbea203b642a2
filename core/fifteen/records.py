"""Leaderboards and personal bests, from finished games."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from core.fifteen.game import Game
from core.fifteen.notation import SIZES


@dataclass(frozen=True, slots=True)
class Bests:
    """One player's ranked games at one size."""

    size: int
    games: int
    fewest_moves: int
    fastest: float
    least_over: int | None


@dataclass(frozen=True, slots=True)
class Record:
    solved: int
    unranked: int
    days: int
    bests: tuple[Bests, ...]


def moves_over(game: Game) -> int:
    assert game.optimum is not None
    return game.move_count - game.optimum


def daily_ranking(games: Iterable[Game]) -> list[Game]:
    """Each player's best try at one daily: the fewest moves, then the first to finish."""
    return _ranking(games, lambda game: game.move_count)


def shuffle_ranking(games: Iterable[Game], size: int) -> list[Game]:
    """Each player's closest game to a proven optimum."""
    proven = (game for game in games if game.optimum is not None and game.deal.board.size == size)
    return _ranking(proven, moves_over)


def record(games: Sequence[Game]) -> Record:
    ranked = [game for game in games if not game.marks]
    shuffles = [game for game in ranked if game.slot == "own"]
    by_size = ([game for game in shuffles if game.deal.board.size == size] for size in SIZES)
    return Record(
        solved=len(games),
        unranked=len(games) - len(ranked),
        days=len({game.deal.day for game in ranked if game.deal.day}),
        bests=tuple(_bests(games) for games in by_size if games),
    )


def _bests(games: Sequence[Game]) -> Bests:
    return Bests(
        size=games[0].deal.board.size,
        games=len(games),
        fewest_moves=min(game.move_count for game in games),
        fastest=min(game.seconds for game in games),
        least_over=min((moves_over(g) for g in games if g.optimum is not None), default=None),
    )


def _ranking(games: Iterable[Game], cost: Callable[[Game], int]) -> list[Game]:
    best: dict[int, Game] = {}
    for game in sorted(games, key=lambda game: (cost(game), game.finished_at)):
        if not game.marks:
            best.setdefault(game.holder, game)
    return list(best.values())
