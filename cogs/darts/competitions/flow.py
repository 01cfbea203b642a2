"""The path of everything that is asked of a league or a cup."""

from collections.abc import Sequence
from dataclasses import replace

from bot.client import Interaction
from bot.db.database import Database
from bot.ui.actions import Action
from bot.ui.markdown import escape
from bot.ui.screens import Form, Reply, Screen
from cogs.darts.competitions import screens
from cogs.darts.competitions.actions import OnCompetition
from cogs.darts.flow import DartsFlow
from cogs.darts.people import players
from cogs.darts.people.actions import ChangePlayer
from cogs.darts.store import competitions, reported, summaries
from core.darts.competitions import decisions
from core.darts.competitions.commands import (
    Changed,
    Command,
    CompetitionContext,
    Exchange,
    Look,
    Manage,
    Open,
)
from core.darts.competitions.competition import Competition
from core.darts.competitions.honours import Honour
from core.darts.competitions.place import named
from core.darts.people.decisions import ThatIsMe
from core.darts.people.roster import Roster
from core.darts.records.season import honours

NEXT_SEASON = Manage("next season")


class CompetitionFlow(DartsFlow[Command, CompetitionContext, Changed]):
    decide = staticmethod(decisions.decide)

    def __init__(self, interaction: Interaction, competition_id: int | None = None) -> None:
        super().__init__(interaction)
        self.competition_id = competition_id

    async def load(self, command: Command) -> CompetitionContext:
        listed = await competitions.listed(self.database, self.place_id)
        roster = await players.roster(self.database, self.place_id)
        found = named(command.name, listed) if isinstance(command, Open) else None
        if isinstance(command, Open) and not found:
            return CompetitionContext(None, listed, roster)
        own, related = await self._whole(found.id if found else self.competition_id or 0), []
        if command == NEXT_SEASON or isinstance(command, Exchange):
            ids = [own.id, command.other] if isinstance(command, Exchange) else [own.id]
            wanted = (each for each in listed if each.id in ids or each.previous in ids)
            related = [await self._whole(each.id) for each in wanted]
        closing = command == Manage("close", sure=True)
        won = await honours_of(self.database, own, roster) if closing else ()
        return CompetitionContext(own, listed, roster, related, won)

    def action(self, command: Command) -> Action:
        if isinstance(command, ThatIsMe):
            return ChangePlayer(command=command)
        return OnCompetition(competition=self.competition_id, command=command)

    async def save(self, context: CompetitionContext, outcome: Changed) -> Changed:
        before = {each.id: each for each in (context.competition, *context.related) if each}
        if outcome.deleted:
            await competitions.delete(self.database, outcome.competitions[0])
        if all(each is before.get(each.id) for each in outcome.competitions):
            return outcome
        async with self.database.transaction():
            saved = [
                await competitions.save(self.database, self.place_id, before.get(new.id, new), new)
                for new in outcome.competitions
            ]
        return replace(outcome, competitions=saved)

    def draw(
        self, context: CompetitionContext, command: Command, outcome: Changed
    ) -> Screen | Form | Reply:
        message, first = self.interaction.message, outcome.competitions[0]
        private = message is not None and message.flags.ephemeral
        if outcome.deleted:
            return Screen(escape(outcome.note))
        look = command if isinstance(command, Look) else Look()
        if look.view == "more":
            more = screens.more(context, first, self.actor, look.page)
            return more if private else Reply(more)
        if look.view not in ("card", "page"):
            return screens.form(first, look.view)
        card, *others = (
            screens.card(context, each, self.bot.now(), outcome.note, look.page)
            for each in outcome.competitions
        )
        # The bot cannot edit the card from a private screen, so it posts a new one.
        if private or command == NEXT_SEASON or isinstance(command, Exchange):
            return Reply(card, Screen("Done.") if private else None, others)
        return card

    async def _whole(self, competition_id: int) -> Competition:
        return await competitions.required(self.database, self.place_id, competition_id)


async def honours_of(
    database: Database, competition: Competition, roster: Roster
) -> Sequence[Honour]:
    if competition.final:
        return competition.final.honours
    counted = [result.match_id for result in competition.results]
    totals = await summaries.totals_of_matches(database, counted)
    return honours(totals, roster, await reported.in_matches(database, counted))
