"""The flow of a result that names its players, from `/darts result` or a competition's card."""

from dataclasses import replace

from bot.ui.screens import Reply
from cogs.darts.flow import DartsFlow
from cogs.darts.match import occasions, screens, store
from cogs.darts.match.actions import ResultAnswer
from cogs.darts.match.results import notice_of
from cogs.darts.people import players
from cogs.darts.store import competitions, nights, results, seasons
from core.darts import entering
from core.darts.entering import Entered, EnterResult, ResultContext
from core.darts.match.levels import Levels
from core.outcomes import Ask


class ResultFlow(DartsFlow[EnterResult, ResultContext, Entered]):
    decide = staticmethod(entering.decide)

    async def load(self, command: EnterResult) -> ResultContext:
        database, place, now = self.database, self.place_id, self.bot.now()
        roster, when = await players.roster(database, place), entering.decided_at(command, now)
        when = now if isinstance(when, Ask) else when
        if command.competition:
            found = [await competitions.required(database, place, command.competition)]
            anywhere = [match.id for match in found[0].matches.values() if match.running]
        else:
            found, anywhere = await competitions.under_way(database, place), []
        matches = await store.in_channel(database, self.channel_id, *anywhere)
        in_play = [match for match in matches if match.running]
        disputed = await store.disputed(database, place)
        chosen = [match for match in disputed if match.id == command.match]
        return ResultContext(
            roster,
            await seasons.load(database, place, now),
            await results.like_one_at(database, place, roster, when, now),
            in_play + disputed,
            await occasions.by_id(self.bot, place, in_play + chosen),
            await nights.open_in(database, self.channel_id, now),
            found,
        )

    def action(self, command: EnterResult) -> ResultAnswer:
        return ResultAnswer(command=command)

    async def save(self, state: ResultContext, entered: Entered) -> Entered:
        database, place, match = self.database, self.place_id, entered.shown.match
        async with database.transaction():
            if match.id:
                await store.save(database, entered.occasion.match, match)
            else:
                here = {"place_id": place, "channel_id": self.channel_id}
                match = await store.create(database, match.as_seated(), **here)
                if state.night and entered.pairing:
                    after = state.night.calling(entered.pairing, match)
                    await nights.save(database, state.night, after, self.channel_id)
                elif own := entered.occasion.competition:
                    await competitions.count(database, place, own, match, self.bot.now())
            await store.touch(database, self.user_id, self.channel_id, match.id)
        occasion = await occasions.of_match(self.bot, place, match)
        return entered._replace(shown=replace(entered.shown, match=match), occasion=occasion)

    def draw(self, state: ResultContext, command: EnterResult, entered: Entered) -> Reply:
        shown, occasion, _ = entered
        result = screens.scoreboard(self.bot, shown, Levels((), ()), occasion)
        notice = notice_of(shown, occasion.rights)
        return Reply(notice, then=[result]) if notice else Reply(result)
