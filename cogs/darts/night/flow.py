"""The path of everything that is asked of a night."""

from dataclasses import replace
from typing import cast

from bot.client import Interaction
from bot.ui.screens import Form, Reply, Screen
from cogs.darts import strategies
from cogs.darts.flow import DartsFlow
from cogs.darts.match import store as match_store
from cogs.darts.match.flow import post_scoreboard
from cogs.darts.night import screens
from cogs.darts.night.actions import OnNight, Origin
from cogs.darts.people import levels, players
from cogs.darts.tables import nights, summaries
from core.actor import Actor
from core.darts.night import commands, decisions
from core.darts.night.commands import Call, Changed, Command, Look, NightContext, Rate
from core.darts.night.night import Event, Night
from core.darts.night.settings import NightSettings
from core.darts.scoring.levels import Solve
from core.errors import Outdated


class NightFlow(DartsFlow[Command, NightContext, Changed]):
    def __init__(
        self, interaction: Interaction, night_id: int | None = None, origin: Origin = "card"
    ) -> None:
        """With no id, the flow is for the channel's open night, or else for a new one."""
        super().__init__(interaction)
        self.night_id, self.origin = night_id, origin

    async def run(self, command: Command) -> Changed | None:
        outcome = await super().run(command)
        for _, match, notes in outcome.called if outcome else ():
            await post_scoreboard(self.interaction, match.id, notes)
        return outcome

    async def load(self, command: Command) -> NightContext:
        database, night = self.database, await self._night()
        matches = await match_store.in_channel(database, self.channel_id)
        known = await levels.load(database, self.place_id, night.players.values())
        return NightContext(
            night,
            await players.roster(database, self.place_id),
            recent=await nights.recent(database, self.place_id, night, most=1),
            running={match.id: match for match in matches if match.running},
            averages={key: a for key, p in night.players.items() if (a := known.of(p).average)},
        )

    def decide(
        self, context: NightContext, command: Command, actor: Actor, now: float
    ) -> decisions.Outcome:
        return decisions.decide(context, command, actor, now)

    async def work(self, command: Command, job: Solve) -> Command:
        solved = await strategies.fetch(self.interaction, job.averages, job.out)
        return commands.Solved(cast(Call, command), solved)

    def action(self, command: Command) -> OnNight:
        assert not isinstance(command, commands.Solved)
        return OnNight(night=self.night_id, origin="question", command=command)

    async def save(self, context: NightContext, outcome: Changed) -> Changed:
        if outcome.night != context.night or outcome.called or not outcome.night.id:
            outcome = await self._store(context, outcome)
        if (night := outcome.night).is_over(self.bot.now()):
            counted = [fixture.match for fixture in night.schedule.counted]
            return replace(outcome, tallies=await summaries.of_matches(self.database, counted))
        return outcome

    def draw(
        self, context: NightContext, command: Command, outcome: Changed
    ) -> Screen | Form | Reply | None:
        night, on_question = outcome.night, self.origin == "question"
        if isinstance(command, commands.AskGuests) and not outcome.stale:
            return screens.guests_form(night)
        if self.follow_up(command, outcome):
            return None
        if outcome.called and self.origin != "card":
            return Screen("Game on.", private=True) if on_question else None
        if outcome.tallies is not None:
            card = screens.summary(night, outcome.tallies)
        elif outcome.stale and self.origin != "card":
            moved_on = screens.moved_on(night, outcome.note)
            return moved_on if on_question else Reply(moved_on)
        else:
            more = command == Look("more")
            card = screens.card(replace(context, night=night), outcome.note, more=more)
        if self.origin == "card":
            return Reply(card, redraw=card) if command == Look("repost") else card
        return Reply(card, redraw=Screen("Done.") if on_question else None)

    def follow_up(self, command: Command, outcome: Changed) -> Command | None:
        if isinstance(command, Rate) and not outcome.stale:
            return Call(command.board, command.first, command.second)
        return None

    async def _night(self) -> Night:
        if self.night_id is not None:
            if night := await nights.by_id(self.database, self.channel_id, self.night_id):
                return night
            raise Outdated
        latest, now = await nights.latest(self.database, self.channel_id), self.bot.now()
        if latest and not latest.is_over(now):
            return latest
        return Night(0, NightSettings(), self.user_id, now)

    async def _store(self, context: NightContext, outcome: Changed) -> Changed:
        database, night, called = self.database, outcome.night, []
        here = {"place_id": self.place_id, "channel_id": self.channel_id}
        async with database.transaction():
            for match in outcome.cut_short:
                await match_store.save(database, context.running[match.id], match)
            for call in outcome.called:
                match = await match_store.create(database, call.match.as_seated(), **here)
                await match_store.touch(database, self.user_id, self.channel_id, match.id)
                night = night.after(Event.calling(call.pairing, match))
                called.append(call._replace(match=match))
            night_id = await nights.save(database, context.night, night, **here)
        stored = await nights.by_id(database, self.channel_id, night_id)
        assert stored
        return replace(outcome, night=stored, called=called)
