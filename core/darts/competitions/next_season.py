"""What follows a closed competition: its next season, with promotion and relegation."""

from collections.abc import Sequence
from dataclasses import replace

from core.actor import Actor
from core.darts.competitions import render
from core.darts.competitions.commands import Changed, CompetitionContext, Exchange
from core.darts.competitions.competition import Competition
from core.darts.competitions.place import require_room
from core.darts.people.roster import Roster
from core.darts.results import SideIds
from core.errors import InputError, Outdated
from core.outcomes import Answer, Ask

MOST_EXCHANGED = 8


def following(
    context: CompetitionContext, closed: Competition, actor: Actor, now: float
) -> Competition:
    """Return the next season. A new one has the same settings, and those who played to the end."""
    if made := next((each for each in context.related if each.previous == closed.id), None):
        return made
    closed.require_organiser(actor)
    if not closed.closed:
        raise InputError(f"{closed.title} is still open. Close it first.")
    require_room(context.listed)
    return closed.next_season(now)


def partners(league: Competition, listed: Sequence[Competition]) -> list[Competition]:
    """Return the leagues that it can exchange with, newest first. Neither may have gone on."""
    gone_on = {each.previous for each in listed if each.started}
    if league.kind != "league" or league.id in gone_on:
        return []
    alike = (c for c in listed if c.kind == "league" and c.settings.pairs == league.settings.pairs)
    return [each for each in alike if each.started and each.id not in {league.id, *gone_on}][::-1]


def exchange(
    context: CompetitionContext, own: Competition, command: Exchange, actor: Actor, now: float
) -> Changed | Ask[Exchange]:
    """Return both leagues' next seasons. Doing it again replaces the earlier exchange."""
    other = next((each for each in context.related if each.id == command.other), None)
    if not other:
        raise Outdated
    upper, lower = (own, other) if command.other_is_lower else (other, own)
    above = following(context, upper, actor, now)
    below = following(replace(context, listed=[*context.listed, above]), lower, actor, now)
    for closed, season in ((upper, above), (lower, below)):
        season.require_organiser(actor)
        if not closed.closed:
            raise InputError(f"{closed.title} is still open. Close it first.")
        if season.started:
            raise InputError(f"{season.title} has started. Withdraw and add entrants on its card.")
    worst, best = _ranked(upper, context.roster)[::-1], _ranked(lower, context.roster)
    if not (count := command.count):
        most = min(len(worst), len(best), MOST_EXCHANGED)
        answers = [Answer(str(n), replace(command, count=n)) for n in range(1, most + 1)]
        return Ask(f"How many go down from {upper.name}, and up from {lower.name}?", answers)
    for league, lines in ((upper, worst), (lower, best)):
        if count < len(lines) and lines[count - 1][0] == lines[count][0]:
            level = render.listing([side for _, side in lines[count - 1 : count + 1]], league.names)
            raise InputError(
                f"Nothing parts these two in {league.name}: {level}. Exchange another number, or "
                "press Next season and move entrants on its card."
            )
    down, up = [side for _, side in worst[:count]], [side for _, side in best[:count]]
    entered = {side: entrant.players for side, entrant in (above.sides | below.sides).items()}

    def with_sides(season: Competition, sides: Sequence[SideIds]) -> Competition:
        ranked = {side for _, side in (*worst, *best)}
        newcomers = [entrant for entrant in season.entrants if entrant.side not in ranked]
        placed = [entered[side] for side in sides if side in entered]
        return replace(season, entrants=newcomers).enter(placed, now)

    above = with_sides(above, [*(side for _, side in worst[count:][::-1]), *up])
    below = with_sides(below, [*down, *(side for _, side in best[count:])])
    known = upper.names | lower.names
    note = f"Up: {render.listing(up, known)}. Down: {render.listing(down, known)}."
    return Changed([above, below], note)


def taken_back(league: Competition, later: Competition, now: float) -> Competition:
    """Return a reopened league with its next season's entrants, and the matches that fit in it."""
    newcomers = (later.sides[side].players for side in later.playing if side not in league.sides)
    played = sorted(fixture.match for fixture in later.fixtures if fixture.match)
    return league.enter(newcomers, now).filled(played)


def _ranked(league: Competition, roster: Roster) -> list[tuple[int, SideIds]]:
    """Return the rank and the side of those in the final table who can play on, the best first."""
    ranks: dict[SideIds, int] = {}
    for line in league.table:
        ranks.setdefault(tuple(sorted(roster.person_ids.get(p, 0) for p in line.side)), line.rank)
    return [(rank, side) for side, rank in ranks.items() if side in league.returning]
