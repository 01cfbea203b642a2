"""The puzzle's buttons. A press that cannot apply changes nothing, and shows the present board."""

from discord.ext import commands

from bot.client import Interaction
from bot.interactions import replies
from bot.interactions.router import handles
from cogs.fifteen import actions, cards, leaderboards
from cogs.fifteen.flow import BoardFlow
from core.fifteen.commands import Dare, Enter, GuideOff, Hint, Open, Start, Tap, Teach, Undo


class FifteenButtons(commands.Cog):
    @handles(actions.Tap)
    async def tap(self, interaction: Interaction, press: actions.Tap) -> None:
        await BoardFlow(interaction, press.slot).play(Tap(press.tile, on=press.picture))

    @handles(actions.Undo)
    async def undo(self, interaction: Interaction, press: actions.Undo) -> None:
        await BoardFlow(interaction, press.slot).play(Undo(on=press.picture))

    @handles(actions.Hint)
    async def hint(self, interaction: Interaction, press: actions.Hint) -> None:
        await BoardFlow(interaction, press.slot).play(Hint(on=press.picture))

    @handles(actions.Teach)
    async def teach(self, interaction: Interaction, press: actions.Teach) -> None:
        await BoardFlow(interaction, press.slot).play(Teach(on=press.picture))

    @handles(actions.GuideOff)
    async def guide_off(self, interaction: Interaction, press: actions.GuideOff) -> None:
        await BoardFlow(interaction, press.slot).play(GuideOff(on=press.picture))

    @handles(actions.New)
    async def new(self, interaction: Interaction, press: actions.New) -> None:
        await BoardFlow(interaction, press.slot).play(Start(on=press.picture))

    @handles(actions.Retry)
    async def retry(self, interaction: Interaction, press: actions.Retry) -> None:
        await BoardFlow(interaction, press.slot).play(Start(retry=press.game, on=press.picture))

    @handles(actions.Replace)
    async def replace(self, interaction: Interaction, press: actions.Replace) -> None:
        await BoardFlow(interaction, press.slot).play(press.start)

    @handles(actions.Dare)
    async def dare(self, interaction: Interaction, press: actions.Dare) -> None:
        await BoardFlow(interaction, press.slot).play(Dare(on=press.picture))

    @handles(actions.Enter)
    async def enter(self, interaction: Interaction, press: actions.Enter) -> None:
        card = await cards.of_challenge(interaction, press.challenge)
        await replies.update(interaction, cards.screen(card))
        await BoardFlow(interaction, card.challenge.contest.slot).play(Enter(card.challenge.deal))

    @handles(actions.Standings)
    async def standings(self, interaction: Interaction, press: actions.Standings) -> None:
        screen = cards.screen(await cards.of_challenge(interaction, press.challenge))
        await (replies.send if press.post else replies.update)(interaction, screen)

    @handles(actions.DailyStandings)
    async def daily_standings(
        self, interaction: Interaction, press: actions.DailyStandings
    ) -> None:
        screen = cards.screen(await cards.of_daily(interaction, press.game))
        await (replies.send if press.post else replies.update)(interaction, screen)

    @handles(actions.Share)
    async def share(self, interaction: Interaction, press: actions.Share) -> None:
        await replies.send(interaction, await cards.shared_daily(interaction, press.game))

    @handles(actions.PlayDaily)
    async def play_daily(self, interaction: Interaction, _: actions.PlayDaily) -> None:
        await BoardFlow(interaction, "daily").play(Open(apart=True))

    @handles(actions.Leaderboard)
    async def leaderboard(self, interaction: Interaction, press: actions.Leaderboard) -> None:
        await replies.update(interaction, await leaderboards.leaderboard(interaction, press.kind))
