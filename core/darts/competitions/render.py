"""A league or a cup in plain words."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate

from core.darts.competitions.bracket import Bracket, TieMatch
from core.darts.competitions.competition import Competition
from core.darts.competitions.standings import side_name
from core.darts.games import GAMES
from core.darts.results import SideIds
from core.text import clip, plural

MOST_LISTED = 600
"""How many characters a list of names may take, so that the longest names still fit a message."""


def joined(items: Sequence[str], most: int = MOST_LISTED) -> str:
    fitting = sum(end <= most for end in accumulate(len(item) + 2 for item in items))
    rest = f" and {len(items) - fitting} more" if fitting < len(items) else ""
    return ", ".join(items[:fitting]) + rest


def listing(sides: Iterable[SideIds], names: Mapping[int, str], most: int = MOST_LISTED) -> str:
    return joined([side_name(side, names) for side in sides], most)


def versus(sides: Iterable[SideIds], names: Mapping[int, str]) -> str:
    return " v ".join(clip(side_name(side, names), 24) for side in sides)


def points(win: int, draw: int, leg: int = 0) -> str:
    return f"{plural(win, 'point')} for a win, {draw} for a draw" + f", {leg} for a leg" * bool(leg)


def times(meetings: int) -> str:
    return {1: "once", 2: "twice"}.get(meetings, f"{meetings} times")


def terms(competition: Competition) -> str:
    settings, format_ = competition.settings, competition.settings.format
    rules, league = GAMES[format_.game](format_, 2, seed=""), competition.kind == "league"
    parts = [
        "" if competition.automatic else rules.title,
        *(rules.terms if settings.match.keys() & {"out", "in_", "beds"} else ()),
        *format_.length,
        "pairs" if settings.pairs else "",
        f"all meet {times(settings.meetings)}" if league else "",
        f"{plural(settings.days, 'day')} a round" if settings.days else "",
        points(settings.win, settings.draw, settings.leg) if league else "",
    ]
    return " · ".join(filter(None, parts))


def unfinished(competition: Competition) -> list[str]:
    """Return a sentence each on the fixtures that are unplayed, and on those that are disputed."""
    kinds = {
        f"Unplayed in {competition.name}": competition.unplayed,
        "Disputed, and not counted": competition.disputed,
    }
    return [
        f"{kind}: {joined([versus(f.sides, competition.names) for f in fixtures], 120)}."
        for kind, fixtures in kinds.items()
        if fixtures
    ]


def in_hand(
    competition: Competition, sides: Iterable[SideIds], names: Mapping[int, str]
) -> str | None:
    """Name those of `sides` who have more left to play than another entrant, and how many more."""
    left = Counter(side for fixture in competition.unplayed for side in fixture.sides)
    fewest = min((left[side] for side in competition.playing), default=0)
    behind = [f"{side_name(s, names)} {left[s] - fewest}" for s in sides if left[s] > fewest]
    return f"Matches in hand: {joined(behind, 150)}" if behind else None


def champions(competition: Competition, names: Mapping[int, str]) -> str | None:
    if not (sides := competition.champions):
        return None
    title = "Champions" if competition.settings.pairs else "Champion"
    return f"{title}{', shared' if sides[1:] else ''}: {listing(sides, names, 150)}"


def final(rounds: Bracket[TieMatch], names: Mapping[int, str]) -> str | None:
    """Return the result of a bracket's final, with its winner first, once it is decided."""
    tie = rounds[-1][0]
    if not (won := tie.through.side) or len({*tie.sides}) < 2:
        return None
    lost, score = next(side for side in tie.sides if side != won), "w/o"
    if tie.match and (result := tie.match.result) and any(result.legs):
        score = "-".join(str(result.legs[result.sides.index(side)]) for side in (won, lost))
    return f"Final: {side_name(won, names)} {score} {side_name(lost, names)}"
