"""The one path of a typed result that has no match yet, from the command or from a card's form."""

from dataclasses import replace
from typing import NamedTuple

from bot.ui.actions import CommandAction
from bot.ui.screens import Reply
from cogs.darts.flow import DartsFlow
from cogs.darts.match import occasions, screens, store
from cogs.darts.match.flow import MatchFlow
from cogs.darts.match.results import notice_of
from cogs.darts.people import players
from cogs.darts.store import competitions, nights, results, seasons
from core.darts.entering import decisions
from core.darts.entering.decisions import EndsOpenMatch, Entered, EnterResult, ResultContext
from core.darts.match.commands import GiveResult, Request
from core.darts.match.decisions import Shown
from core.darts.match.levels import Levels
from core.outcomes import Ask


class Stored(NamedTuple):
    """A new result, with what it has become a part of."""

    entered: Entered
    occasion: occasions.Occasion


Outcome = Entered | Stored | EndsOpenMatch


class ResultAnswer(CommandAction, commands={"darts:2:newresult": EnterResult}):
    """An answer to a question of `/darts result`. It is stored, being too long for an id."""

    command: EnterResult


class ResultFlow(DartsFlow[EnterResult, ResultContext, Outcome]):
    decide = staticmethod(decisions.decide)

    async def load(self, command: EnterResult) -> ResultContext:
        database, place, now = self.database, self.place_id, self.bot.now()
        roster, when = await players.roster(database, place), decisions.decided_at(command, now)
        when = now if isinstance(when, Ask) else when
        if command.competition:
            found = [await competitions.required(database, place, command.competition)]
        else:
            found = await competitions.under_way(database, place)
        return ResultContext(
            roster,
            await seasons.load(database, place, now),
            await results.like_one_at(database, place, roster, when, now),
            await store.in_channel(database, self.channel_id),
            await store.disputed(database, place),
            await nights.open_in(database, self.channel_id, now),
            found,
        )

    def action(self, command: EnterResult) -> ResultAnswer:
        return ResultAnswer(command=command)

    async def save(self, state: ResultContext, outcome: Outcome) -> Outcome:
        if not isinstance(outcome, Entered):
            return outcome
        here = {"place_id": self.place_id, "channel_id": self.channel_id}
        async with self.database.transaction():
            match = await store.create(self.database, outcome.match.as_seated(), **here)
            await store.touch(self.database, self.user_id, self.channel_id, match.id)
            if own := outcome.competition:
                await competitions.count(self.database, self.place_id, own, match, self.bot.now())
            if state.night and outcome.pairing:
                after = state.night.calling(outcome.pairing, match)
                await nights.save(self.database, state.night, after, self.channel_id)
        return Stored(
            replace(outcome, match=match), await occasions.of_match(self.bot, self.place_id, match)
        )

    def draw(self, state: ResultContext, command: EnterResult, outcome: Outcome) -> Reply | None:
        if not isinstance(outcome, Stored):
            return None
        match, rights = outcome.entered.match, outcome.entered.rights
        shown = Shown(match, tuple(outcome.entered.notes))
        result = screens.scoreboard(shown, Levels((), ()), outcome.occasion, rights)
        notice = notice_of(None, match, rights)
        return Reply(notice, then=[result]) if notice else Reply(result)

    async def follow_up(self, command: EnterResult, outcome: Outcome) -> None:
        if isinstance(outcome, EndsOpenMatch):
            give, match = GiveResult(outcome.score), outcome.match
            await MatchFlow(self.interaction).run(Request(give, match.id, match.revision))
