"""/darts result: a result that is typed as a score in legs."""

from discord.ext import commands

from bot.client import Interaction
from bot.interactions.router import handles
from cogs.darts.flow import DartsFlow
from cogs.darts.match import store
from cogs.darts.match.flow import MatchFlow, post_scoreboard
from cogs.darts.people import players
from cogs.darts.records import actions
from cogs.darts.store import nights, results, seasons
from core.darts import entering
from core.darts.entering import Awaited, Entered, EnterResult, ResultContext
from core.darts.match.commands import GiveResult, Request
from core.darts.night.night import Event
from core.darts.records.periods import Span
from core.darts.results import SAME_RESULT_SECONDS
from core.outcomes import Ask


class ResultButtons(commands.Cog):
    @handles(actions.ResultAnswer)
    async def result(self, interaction: Interaction, press: actions.ResultAnswer) -> None:
        await enter(interaction, press.command)


class ResultFlow(DartsFlow[EnterResult, ResultContext, Entered | Awaited]):
    decide = staticmethod(entering.decide)

    async def load(self, command: EnterResult) -> ResultContext:
        database, now = self.database, self.bot.now()
        roster = await players.roster(database, self.place_id)
        when, nearby = entering.decided_at(command, now), []
        if not isinstance(when, Ask):
            span = Span("all", when - SAME_RESULT_SECONDS, when + SAME_RESULT_SECONDS)
            nearby = await results.load(database, self.place_id, roster, span, urgent=True)
        known = await seasons.load(database, self.place_id, now)
        matches = await store.in_channel(database, self.channel_id)
        night = await results.open_night(database, self.channel_id, now)
        return ResultContext(roster, known, nearby, matches, night)

    def action(self, command: EnterResult) -> actions.ResultAnswer:
        return actions.ResultAnswer(command=command)

    async def save(self, state: ResultContext, outcome: Entered | Awaited) -> Entered | Awaited:
        if isinstance(outcome, Awaited):
            return outcome
        here = {"place_id": self.place_id, "channel_id": self.channel_id}
        async with self.database.transaction():
            match = await store.create(self.database, outcome.match.as_seated(), **here)
            await store.touch(self.database, self.user_id, self.channel_id, match.id)
            if state.night and outcome.pairing:
                after = state.night.after(Event.calling(outcome.pairing, match))
                await nights.save(self.database, state.night, after, self.channel_id)
        return Entered(match, outcome.notes)

    def draw(self, state: ResultContext, command: EnterResult, outcome: Entered | Awaited) -> None:
        """`enter` replies, with the match's own scoreboard."""


async def enter(interaction: Interaction, command: EnterResult) -> None:
    match await ResultFlow(interaction).run(command):
        case Entered(match, notes):
            await post_scoreboard(interaction, match.id, notes)
        case Awaited(match, score):
            await MatchFlow(interaction).run(Request(GiveResult(score), match.id, match.revision))
