"""The path of everything that is asked of a night."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace

from pydantic import BaseModel

from bot.client import Interaction
from bot.interactions import pending
from bot.interactions.flow import Flow
from bot.interactions.router import Outdated
from bot.ui.screens import Form, Reply, Screen
from cogs.darts.checkout import strategies
from cogs.darts.match import settings as match_settings
from cogs.darts.match import store as match_store
from cogs.darts.match.flow import lock_key
from cogs.darts.match.screens import scoreboard
from cogs.darts.night import screens, store
from cogs.darts.night.actions import Origin, View
from cogs.darts.records import levels, players, summaries
from core.actor import Actor
from core.darts.night import organiser
from core.darts.night.night import Event, Night
from core.darts.night.organiser import (
    AboutNames,
    Add,
    Call,
    Changed,
    Command,
    IsThatYou,
    Open,
    Outcome,
    Stale,
    Start,
    SureToEnd,
    Venue,
    WhatLevel,
)
from core.darts.players import Player
from core.darts.records.stats import Tally
from core.darts.scoring.scorer import Shown

REQUEST_KIND = "darts night"


class Waiting(BaseModel):
    """What each answer to a question about names would ask for. It is kept while that waits."""

    night: int | None
    commands: list[Open | Add]


@dataclass
class _ForDrawing:
    """What can be fetched only once the outcome is known."""

    regulars: Sequence[Player] = ()
    tallies: Sequence[Tally] | None = None
    """For a night that is over."""
    setting: match_settings.Setting | None = None
    request: int = 0


class NightFlow(Flow[Command, Venue, Outcome]):
    def __init__(
        self,
        interaction: Interaction,
        night_id: int | None = None,
        origin: Origin = "card",
        view: View = "card",
    ) -> None:
        """With no id, it is for the channel's newest night."""
        super().__init__(interaction)
        self.night_id, self.origin, self.view = night_id, origin, view
        self.extras = _ForDrawing()

    @property
    def key(self) -> Hashable:
        return lock_key(self.place_id)

    async def load(self, command: Command) -> Venue:
        self.command = command
        if self.night_id is None:
            night = await store.latest(self.database, self.channel_id)
        elif not (night := await store.by_id(self.database, self.channel_id, self.night_id)):
            raise Outdated
        venue = Venue(night)
        if isinstance(command, Open | Add):
            return replace(venue, roster=await players.roster(self.database, self.place_id))
        assert night
        running = {
            match_id: match
            for match_id, score in night.scores.items()
            if score.running
            and (match := await match_store.by_id(self.database, self.place_id, match_id))
        }
        venue = replace(venue, running=running, last_time=await self._last_time(night))
        return await self._with_levels(venue, night) if isinstance(command, Start | Call) else venue

    def decide(self, venue: Venue, command: Command, actor: Actor, now: float) -> Outcome:
        return organiser.decide(venue, command, actor, now)

    async def save(self, outcome: Outcome) -> Outcome:
        if isinstance(outcome, AboutNames):
            waiting = Waiting(night=self.night_id, commands=list(outcome.answers.values()))
            body = waiting.model_dump_json()
            self.extras.request = await pending.keep(self.interaction, REQUEST_KIND, body, days=1)
        if isinstance(outcome, Changed) and (outcome.night != outcome.before or outcome.called):
            outcome = await self._store(outcome)
        if isinstance(outcome, Changed | Stale):
            await self._fetch_for_drawing(outcome)
        return outcome

    def draw(self, outcome: Outcome) -> Screen | Form | Reply | None:
        match outcome:
            case AboutNames(question, answers):
                return self._ask(screens.about_names(question, list(answers), self.extras.request))
            case IsThatYou(night, guest):
                return self._ask(screens.is_that_you(night, guest))
            case WhatLevel(night, player):
                waiting = self.command if isinstance(self.command, Call) else None
                return self._ask(screens.what_level(night, player, waiting))
            case SureToEnd(night):
                return Reply(screens.sure_to_end(night))
            case Stale(night, note) if self.origin != "card" and self.extras.tallies is None:
                return self._ask(screens.moved_on(night, note))
            case Changed(called=(_, match)):
                assert self.extras.setting
                notes = (outcome.note,) if outcome.note else ()
                board = scoreboard(Shown(match, notes), self.extras.setting)
                return Reply(board, redraw=self._pressed(outcome.night, "Game on."))
            case Changed() if isinstance(self.command, Start | organiser.Rate):
                return None  # the handler goes on to call the matches
        return self._show(outcome.night, outcome.note)

    def _show(self, night: Night, note: str) -> Screen | Form | Reply:
        if self.view == "guests" and self.extras.tallies is None:
            return screens.guests_form(night)
        card = self._card(night, note)
        if self.view == "repost":
            return Reply(card, redraw=card)
        return card if self.origin == "card" else Reply(card, redraw=self._pressed(night, "Done."))

    def _card(self, night: Night, note: str = "") -> Screen:
        if self.extras.tallies is not None:
            return screens.summary(night, self.extras.tallies)
        return screens.card(night, self.extras.regulars, note, more=self.view == "more")

    def _pressed(self, night: Night, answered: str) -> Screen | None:
        """The new look of the message that was pressed. A result stays as it is."""
        if self.origin == "card":
            return self._card(night)
        return Screen(answered) if self.origin == "question" else None

    def _ask(self, question: Screen) -> Screen | Reply:
        return question if self.origin == "question" else Reply(question)

    async def _last_time(self, night: Night) -> list[Player]:
        previous = await store.previous(self.database, self.place_id, night.id)
        return previous.people if previous else []

    async def _with_levels(self, venue: Venue, night: Night) -> Venue:
        known = await levels.load(self.database, self.place_id, night.people)
        averages = {p.id: level for p in night.people if (level := known.of(p).average)}
        if not (night.settings.handicap and isinstance(self.command, Call)):
            return replace(venue, averages=averages)
        rated = organiser.levels(night, averages)
        wanted = [rated[player] for player in self.command.players if player in rated]
        solved = await strategies.fetch(self.interaction, wanted, night.settings.format.out)
        return replace(venue, averages=averages, strategies=solved)

    async def _store(self, changed: Changed) -> Changed:
        database, night, called = self.database, changed.night, changed.called
        here = {"place_id": self.place_id, "channel_id": self.channel_id}
        async with database.transaction():
            for before, after in changed.matches:
                await match_store.save(database, before, after)
            if called:
                pairing, match = called[0], await match_store.create(database, called[1], **here)
                await match_store.touch(database, self.user_id, self.channel_id, match.id)
                night = night.after(Event.calling(pairing, match))
                called = pairing, match
            night_id = await store.save(database, changed.before, night, **here)
        stored = await store.by_id(database, self.channel_id, night_id)
        assert stored
        return replace(changed, night=stored, called=called)

    async def _fetch_for_drawing(self, outcome: Changed | Stale) -> None:
        night = outcome.night
        self.extras.regulars = organiser.regulars(await self._last_time(night), night)
        if night.is_over(self.bot.now()):
            played = [fixture.match for fixture in night.programme.counted]
            self.extras.tallies = await summaries.of_matches(self.database, played)
        if isinstance(outcome, Changed) and outcome.called:
            self.extras.setting = await match_settings.load(self.interaction, outcome.called[1])
