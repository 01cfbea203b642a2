"""The competitions of a place: their names, how many it may have, and which is its own league."""

from collections.abc import Sequence
from itertools import chain, count

from core import names
from core.darts.competitions.competition import Competition
from core.darts.competitions.settings import Settings
from core.errors import InputError
from core.text import quoted

MAX_OPEN = 25
MAX_NAME = 32
FRIENDLY = "friendly"
"""What the `competition` option takes for a match that counts in none."""


def named(text: str, competitions: Sequence[Competition]) -> Competition | None:
    """Return the newest competition of that name, with open ones before closed ones."""
    wanted = names.fold(text)
    found = [c for c in competitions if wanted in (names.fold(c.name), names.fold(c.full_name))]
    return max(found, key=lambda each: (not each.closed, each.id), default=None)


def chosen(text: str, competitions: Sequence[Competition]) -> Competition | None:
    """Return what a `competition` option means, which is None for a friendly."""
    if names.fold(text) == FRIENDLY:
        return None
    if found := named(text, competitions):
        return found
    known = [each.name for each in competitions if not each.closed]
    alike = (name for name in known if names.resembles(names.fold(text), names.fold(name)))
    example = next(chain(alike, known), "/darts league")
    raise InputError(f"There is no league or cup called {quoted(text)} here.", example)


def complete_name(typed: str, competitions: Sequence[Competition]) -> list[str]:
    """Return the names that contain the text: the open competitions', then the newest closed."""
    wanted = names.fold(typed[:MAX_NAME])
    ordered = sorted(competitions, key=lambda each: (each.closed, -each.id))
    offers = dict.fromkeys(each.full_name if each.closed else each.name for each in ordered)
    return [name for name in offers if wanted in names.fold(name)][:MAX_OPEN]


def free_name(text: str, others: Sequence[Competition]) -> str:
    """Return a typed name in its tidy form, unless it is unfit or an open competition has it."""
    name = names.tidy(text)
    if not names.fold(name) or len(name) > MAX_NAME or names.MENTION.search(name):
        raise InputError(f"A name is 1 to {MAX_NAME} characters of plain text.", "Division 1")
    if _is_taken(name, others):
        raise InputError(f"The name {quoted(name)} is taken.", "Division 2")
    return name


def place_league(competitions: Sequence[Competition], *, pairs: bool = False) -> Competition | None:
    """Return the league that `meetings` and `format:league` mean, or None if there is none yet."""
    leagues = [c for c in competitions if c.kind == "league" and not c.closed]
    leagues = [league for league in leagues if league.settings.pairs == pairs]
    if automatic := [league for league in leagues if league.automatic]:
        return automatic[-1]
    if len(leagues) > 1:
        raise InputError(
            "There are several leagues here. Give a night the name of one as its competition, "
            "and set each one's meetings with /darts league."
        )
    return next(iter(leagues), None)


def automatic_league(
    others: Sequence[Competition], settings: Settings, season: int, now: float
) -> Competition:
    """Return a league for a place that has none. It is under way at once, and run by moderators."""
    require_room(others)
    name = "Pairs league" if settings.pairs else "League"
    numbered = chain([name], (f"{name} {number}" for number in count(2)))
    free = next(each for each in numbered if not _is_taken(each, others))
    return Competition(0, "league", free, None, now, settings, season, automatic=True).start(now)


def require_room(competitions: Sequence[Competition]) -> None:
    if sum(not each.closed for each in competitions) >= MAX_OPEN:
        raise InputError(f"{MAX_OPEN} leagues and cups are open here. Close or delete one first.")


def _is_taken(name: str, others: Sequence[Competition]) -> bool:
    taken = (names.fold(other.name) for other in others if not other.closed)
    return names.fold(name) in (FRIENDLY, *taken)
