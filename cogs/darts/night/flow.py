"""The path of everything that is asked of a night."""

from dataclasses import replace

from bot.client import Interaction
from bot.ui.markdown import stack
from bot.ui.screens import Form, Reply, Screen
from cogs.darts import strategies
from cogs.darts.flow import DartsFlow
from cogs.darts.match import store as match_store
from cogs.darts.match.flow import post_scoreboard
from cogs.darts.night import screens
from cogs.darts.night.actions import OnNight, Origin
from cogs.darts.people import levels, players
from cogs.darts.store import competitions, nights, results, seasons, summaries
from core.darts.night import commands, decisions, render
from core.darts.night.commands import Call, Changed, Command, Look, NightContext
from core.darts.night.night import Night
from core.darts.records.season import in_tables
from core.errors import Outdated

RECENT_NIGHTS = 4
"""How many nights back to look for the regulars, their levels and the pace of play."""


class NightFlow(DartsFlow[Command, NightContext, Changed]):
    decide = staticmethod(decisions.decide)

    def __init__(
        self, interaction: Interaction, night_id: int | None = None, origin: Origin = "card"
    ) -> None:
        """With no id, the flow is for the channel's open night, or else for a new one."""
        super().__init__(interaction)
        self.night_id, self.origin = night_id, origin

    async def follow_up(self, command: Command, outcome: Changed) -> None:
        called_off = [*filter(None, [render.called_off(outcome.night, outcome.cut_short)])]
        for pairing, match, notes in outcome.called:
            ping = outcome.night.to_ping(pairing)
            await post_scoreboard(self.interaction, match.id, [*called_off, *notes], ping)
        if isinstance(outcome.then, Call):
            await self.run(outcome.then)
        elif outcome.then:
            await NightFlow(self.interaction, origin="result").run(outcome.then)

    async def load(self, command: Command) -> NightContext:
        return await self._context(await self._night())

    async def work(self, command: Command, job: commands.HandicapJob) -> Command:
        return commands.Solved(job, await strategies.fetch(self.interaction, job.averages, job.out))

    def action(self, command: Command) -> OnNight:
        assert not isinstance(command, commands.Solved)
        return OnNight(night=self.night_id, origin="question", command=command)

    async def save(self, context: NightContext, outcome: Changed) -> Changed:
        database, night, called = self.database, outcome.night, []
        chosen = not night.id or night.settings != context.night.settings
        needs_league = (
            chosen and night.settings.style == "league" and not night.settings.competition_id
        )
        if night.id and night == context.night and not outcome.called:
            return outcome
        here = {"place_id": self.place_id, "channel_id": self.channel_id}
        async with database.transaction():
            if needs_league:
                night = await self._with_new_league(night)
            for match in outcome.cut_short:
                await match_store.save(database, context.running[match.id], match)
                night = night.with_match(match) if match.id in night.matches else night
            for call in outcome.called:
                match = await match_store.create(database, call.match.as_seated(), **here)
                await match_store.touch(database, self.user_id, self.channel_id, match.id)
                night = night.calling(call.pairing, match)
                called.append(call._replace(match=match))
            night_id = await nights.save(database, context.night, night, self.channel_id)
        saved = await self._context(await self._stored(night_id))
        return replace(outcome, night=saved.night, called=called, saved=saved)

    def draw(
        self, context: NightContext, command: Command, outcome: Changed
    ) -> Screen | Form | Reply | None:
        """Redraw the pressed screen if it is the answer. Otherwise send a new message."""
        if isinstance(outcome.then, Call):
            return None
        done = Screen("Game on." if outcome.called else "Done.", private=True)
        if outcome.called and self.origin != "card" and context.night.started:
            return done if self.origin == "question" else None  # the scoreboard is the answer
        kind, answer = self._answer(outcome.saved or context, command, outcome)
        if isinstance(answer, Form) or kind == self.origin:
            return answer
        return Reply(answer, redraw=done if self.origin in ("more", "question") else None)

    def _answer(
        self, context: NightContext, command: Command, outcome: Changed
    ) -> tuple[Origin | None, Screen | Form]:
        """Return what to show, and the kind of message whose place it can take."""
        night, view = outcome.night, command.view if isinstance(command, Look) else None
        note = stack(outcome.note, render.called_off(night, outcome.cut_short))
        if view == "picture":
            return None, screens.picture(night, context.tallies)
        if context.tallies is not None:
            return "card", screens.summary(night, context.tallies, self.bot.now())
        if view == "guests form":
            return None, screens.guests_form(night, self.origin)
        if view == "settings form":
            return None, screens.settings_form(context)
        if view == "standings":
            return None, screens.standings(night)
        if view == "more" or self.origin == "more":
            return "more", screens.more(context, self.actor, note)
        if outcome.stale and self.origin != "card" and night.started:
            return "question", screens.moved_on(night, note)
        return "card", screens.card(context, note)

    async def _with_new_league(self, night: Night) -> Night:
        database, place, pairs = self.database, self.place_id, bool(night.settings.pairs)
        league = await competitions.league_of(database, place, self.bot.now(), pairs=pairs)
        stored = await competitions.save(database, place, league, league)
        return replace(night, settings=replace(night.settings, competition_id=stored.id))

    async def _night(self) -> Night:
        if self.night_id is not None:
            return await self._stored(self.night_id)
        database, now = self.database, self.bot.now()
        if night := await nights.open_in(database, self.channel_id, now):
            return night
        settings = await nights.last_settings(database, self.place_id)
        return Night(
            id=0, settings=settings, opener=self.user_id, opened_at=now, place_id=self.place_id
        )

    async def _stored(self, night_id: int) -> Night:
        if night := await nights.by_id(self.database, self.channel_id, night_id):
            return night
        raise Outdated

    async def _context(self, night: Night) -> NightContext:
        database, tallies = self.database, None
        if night.is_over(self.bot.now()):
            counted = [called.id for called in night.schedule.counted]
            tallies = await summaries.of_matches(database, counted, night.settings.game)
        matches = await match_store.in_channel(database, self.channel_id)
        known = await levels.load(database, self.place_id, night.players.values())
        roster = await players.roster(database, self.place_id)
        context = NightContext(
            night,
            roster,
            await nights.recent(database, night, RECENT_NIGHTS),
            running={match.id: match for match in matches if match.running},
            averages={key: a for key, p in night.players.items() if (a := known.of(p).average)},
            tallies=tallies,
            competitions=await competitions.listed(database, self.place_id),
        )
        if night.started:
            return context
        present, found = await seasons.load(database, self.place_id, self.bot.now()), []
        if night.settings.style == "groups":
            found = await results.load(database, self.place_id, roster, present.span(), urgent=True)
        season = [result for result in found if in_tables(result, roster)]
        return replace(context, rules=present.rules[-1], season=season)
