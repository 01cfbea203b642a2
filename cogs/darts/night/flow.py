"""The path of everything that is asked of a night."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace

from bot.client import Interaction
from bot.flow import Flow
from bot.ui.screens import Form, Reply, Screen
from cogs.darts import strategies
from cogs.darts.match import store as match_store
from cogs.darts.match.flow import lock_key
from cogs.darts.night import screens, store
from cogs.darts.night.actions import Origin, View
from cogs.darts.people import levels, players
from cogs.darts.tables import summaries
from core.actor import Actor
from core.darts.night import decisions
from core.darts.night.commands import Call, Command, Start
from core.darts.night.night import Event, Night
from core.darts.night.outcomes import (
    AboutNames,
    Changed,
    IsThatYou,
    Outcome,
    Stale,
    SureToEnd,
    WhatLevel,
    WhichGuests,
)
from core.darts.night.settings import Settings
from core.darts.night.venue import Venue
from core.darts.records.stats import Tally
from core.errors import Outdated


@dataclass(frozen=True, slots=True)
class Decided:
    venue: Venue
    """As it was before the command."""
    outcome: Outcome
    tallies: Sequence[Tally] | None = None
    """For the summary, if the night is over once the outcome is saved."""


class NightFlow(Flow[Command, Venue, Decided]):
    def __init__(
        self,
        interaction: Interaction,
        night_id: int | None,
        origin: Origin = "card",
        view: View = "card",
    ) -> None:
        """With no id, it is for the channel's open night, or else for a new one."""
        super().__init__(interaction)
        self.night_id, self.origin, self.view = night_id, origin, view

    @property
    def key(self) -> Hashable:
        return lock_key(self.place_id)

    async def load(self, command: Command) -> Venue:
        night = await self._night()
        previous = await store.previous(self.database, self.place_id, night)
        matches = await match_store.in_channel(self.database, self.channel_id)
        venue = Venue(
            night,
            await players.roster(self.database, self.place_id),
            last_time=list(previous.entrants) if previous else [],
            running={match.id: match for match in matches if match.running},
        )
        if isinstance(command, Start | Call):
            people = {key: night.players[key] for key in night.listed}
            known = await levels.load(self.database, self.place_id, people.values())
            averages = {key: level for key, p in people.items() if (level := known.of(p).average)}
            venue = replace(venue, averages=averages)
        if isinstance(command, Call) and night.settings.handicap:
            wanted = [level for key, level in venue.levels.items() if key in command.players]
            solved = await strategies.fetch(self.interaction, wanted, night.settings.format.out)
            venue = replace(venue, strategies=solved)
        return venue

    def decide(self, venue: Venue, command: Command, actor: Actor, now: float) -> Decided:
        return Decided(venue, decisions.decide(venue, command, actor, now))

    async def save(self, state: Venue, decided: Decided) -> Decided:
        before, outcome = decided.venue.night, decided.outcome
        if isinstance(outcome, Changed) and (
            outcome.night != before or outcome.called or not before.id
        ):
            outcome = await self._store(before, outcome)
        if isinstance(outcome, Changed | Stale) and outcome.night.is_over(self.bot.now()):
            tallies = await summaries.of_matches(self.database, list(outcome.night.scores))
            return Decided(decided.venue, outcome, tallies)
        return Decided(decided.venue, outcome)

    def draw(
        self, state: Venue, command: Command, decided: Decided
    ) -> Screen | Form | Reply | None:
        match outcome := decided.outcome:
            case AboutNames() | Changed(then=[_, *_]):
                return None  # the handler has more to do first
            case WhichGuests(night):
                return screens.guests_form(night)
            case IsThatYou(night, guest):
                return self._asking(screens.is_that_you(night, guest))
            case WhatLevel(night, player, waiting):
                return self._asking(screens.what_level(night, player, waiting))
            case SureToEnd(night):
                return Reply(screens.sure_to_end(night))
            case Stale(night, note) if self.origin != "card" and decided.tallies is None:
                return self._asking(screens.moved_on(night, note))
        called = isinstance(outcome, Changed) and outcome.called
        if called and self.origin != "card":  # the handler posts the scoreboard
            return Screen("Game on.") if self.origin == "question" else None
        card = self._card(decided, outcome)
        if self.view == "repost":
            return Reply(card, redraw=card)
        if self.origin == "card":
            return card
        return Reply(card, redraw=Screen("Done.") if self.origin == "question" else None)

    def _card(self, decided: Decided, outcome: Changed | Stale) -> Screen:
        if decided.tallies is not None:
            return screens.summary(outcome.night, decided.tallies)
        regulars = replace(decided.venue, night=outcome.night).regulars
        return screens.card(outcome.night, regulars, outcome.note, more=self.view == "more")

    def _asking(self, question: Screen) -> Screen | Reply:
        """A question takes the place of the one before it, but never of a card or a result."""
        return question if self.origin == "question" else Reply(question)

    async def _night(self) -> Night:
        if self.night_id is not None:
            if night := await store.by_id(self.database, self.channel_id, self.night_id):
                return night
            raise Outdated
        latest, now = await store.latest(self.database, self.channel_id), self.bot.now()
        if latest and not latest.is_over(now):
            return latest
        return Night(0, Settings(), self.user_id, now)

    async def _store(self, before: Night, changed: Changed) -> Changed:
        database, night, called = self.database, changed.night, changed.called
        here = {"place_id": self.place_id, "channel_id": self.channel_id}
        async with database.transaction():
            for was, now in changed.cut_short:
                await match_store.save(database, was, now)
            if called:
                match = await match_store.create(database, called.match, **here)
                await match_store.touch(database, self.user_id, self.channel_id, match.id)
                night = night.after(Event.calling(called.pairing, match))
                called = called._replace(match=match)
            night_id = await store.save(database, before, night, **here)
        stored = await store.by_id(database, self.channel_id, night_id)
        assert stored
        return replace(changed, night=stored, called=called)
