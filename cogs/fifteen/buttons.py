"""The puzzle's buttons. A press that cannot apply changes nothing, and shows the present board."""

from discord.ext import commands

from bot.client import Interaction
from bot.interactions import replies
from bot.interactions.router import handles
from cogs.fifteen import actions, cards, leaderboards
from cogs.fifteen.flow import BoardFlow
from core.fifteen.commands import Enter, Open, Request, Seen, Tap


class FifteenButtons(commands.Cog):
    @handles(actions.Tile)
    async def tile(self, interaction: Interaction, press: actions.Tile) -> None:
        request = Request(Tap(press.tile), Seen(press.game, press.revision))
        await BoardFlow(interaction, press.slot).run(request)

    @handles(actions.OnBoard)
    async def on_board(self, interaction: Interaction, press: actions.OnBoard) -> None:
        request = Request(press.command, Seen(press.game, press.revision))
        await BoardFlow(interaction, press.slot).run(request)

    @handles(actions.PlayChallenge)
    async def play_challenge(self, interaction: Interaction, press: actions.PlayChallenge) -> None:
        standings = await cards.of_challenge(interaction, press.challenge)
        await replies.update(interaction, cards.screen(standings, interaction.user.id))
        challenge = standings.challenge
        await BoardFlow(interaction, challenge.contest.slot).run(Request(Enter(challenge.deal)))

    @handles(actions.ChallengeCard)
    async def challenge_card(self, interaction: Interaction, press: actions.ChallengeCard) -> None:
        card = cards.screen(
            await cards.of_challenge(interaction, press.challenge), interaction.user.id
        )
        await (replies.send if press.post else replies.update)(interaction, card)

    @handles(actions.DailyCard)
    async def daily_card(self, interaction: Interaction, press: actions.DailyCard) -> None:
        card = cards.screen(await cards.of_daily(interaction, press), interaction.user.id)
        await (replies.send if press.post else replies.update)(interaction, card)

    @handles(actions.Share)
    async def share(self, interaction: Interaction, press: actions.Share) -> None:
        await replies.send(interaction, await cards.shared_daily(interaction, press.game))

    @handles(actions.PlayDaily)
    async def play_daily(self, interaction: Interaction, _: actions.PlayDaily) -> None:
        await BoardFlow(interaction, "daily").run(Request(Open(new_message=True)))

    @handles(actions.Leaderboard)
    async def leaderboard(self, interaction: Interaction, press: actions.Leaderboard) -> None:
        await replies.update(interaction, await leaderboards.leaderboard(interaction, press.kind))
