"""Loading what a match is a part of."""

from collections.abc import Sequence

from bot.client import Pubnight
from cogs.darts.store import competitions, nights, seasons
from core.darts.match.match import Match
from core.darts.occasion import Occasion


async def of_match(bot: Pubnight, place_id: int, match: Match) -> Occasion:
    database, decided = bot.database, match.decided_at
    found = await competitions.around(database, place_id, match)
    return Occasion(
        match,
        bot.now(),
        night=await nights.of_match(database, match.id),
        competition=next((each for each in found if each.gave_fixture_to(match.id)), None),
        closed_season=await seasons.closed_at(database, place_id, decided) if decided else None,
        under_way=[each for each in found if each.under_way],
    )


async def by_id(bot: Pubnight, place_id: int, matches: Sequence[Match]) -> dict[int, Occasion]:
    return {match.id: await of_match(bot, place_id, match) for match in matches}
