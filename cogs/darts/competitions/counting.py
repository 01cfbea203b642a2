"""Counting a friendly's result in a league or a cup after all."""

from discord.ext.commands import Cog

from bot.client import Interaction
from bot.interactions import replies
from bot.interactions.router import handles
from bot.ui.markdown import escape, mention
from bot.ui.screens import Screen
from cogs.darts.flow import DartsFlow
from cogs.darts.match import store
from cogs.darts.match.actions import CountIn
from cogs.darts.match.flow import MatchFlow, context_of
from cogs.darts.store import competitions
from core.actor import Actor
from core.darts.competitions import counting
from core.darts.competitions.counting import Friendly
from core.darts.match.commands import Post, Request
from core.darts.match.render import versus
from core.errors import Outdated
from core.outcomes import Ask


class CountButtons(Cog):
    @handles(CountIn)
    async def count(self, interaction: Interaction, press: CountIn) -> None:
        await CountFlow(interaction).run(press)


class CountFlow(DartsFlow[CountIn, Friendly, Friendly]):
    async def load(self, press: CountIn) -> Friendly:
        if not (match := await store.by_id(self.database, self.place_id, press.match)):
            raise Outdated
        competition = await competitions.required(self.database, self.place_id, press.competition)
        rights = (await context_of(self.interaction, [match])).rights[match.id]
        others = await competitions.around(self.database, self.place_id, match)
        return Friendly(match, rights, competition, others)

    def decide(
        self, friendly: Friendly, press: CountIn, actor: Actor, now: float
    ) -> Friendly | Ask[CountIn]:
        doubt = counting.check_friendly(friendly, actor, now)
        return doubt.ask(press.but(sure=True)) if doubt and not press.sure else friendly

    def action(self, press: CountIn) -> CountIn:
        return press

    async def save(self, state: Friendly, friendly: Friendly) -> Friendly:
        match, competition = friendly.match, friendly.competition
        await competitions.count(self.database, self.place_id, competition, match, self.bot.now())
        return friendly

    def draw(self, state: Friendly, press: CountIn, friendly: Friendly) -> None:
        """`follow_up` redraws the result."""

    async def follow_up(self, press: CountIn, friendly: Friendly) -> None:
        match, title = friendly.match, friendly.competition.title
        await MatchFlow(self.interaction).run(Request(Post(in_place=True), match.id))
        sides = ({player.user_id for player in side} for side in match.sides)
        if told := [user for side in sides if self.user_id not in side for user in side if user]:
            text = escape(f"{self.actor.name} counted {versus(match)} in {title}.")
            notice = Screen(f"{' '.join(map(mention, told))} {text}", ping=told)
            await replies.send(self.interaction, notice)
