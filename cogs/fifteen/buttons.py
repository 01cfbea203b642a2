"""The puzzle's buttons. A press that cannot apply changes nothing, and shows the present board."""

from discord.ext import commands

from bot.client import Interaction
from bot.interactions import context, replies
from bot.interactions.router import handles
from cogs.fifteen import actions, cards, leaderboards, route_cards
from cogs.fifteen.flow import BoardFlow
from cogs.fifteen.store import challenges
from core.fifteen.commands import Enter, Open, Request, Seen, Tap, Try
from core.fifteen.contests import route_slot


class FifteenButtons(commands.Cog):
    @handles(actions.Tile)
    async def tile(self, interaction: Interaction, press: actions.Tile) -> None:
        request = Request(Tap(press.tile), Seen(press.game, press.revision))
        await BoardFlow(interaction, press.slot).run(request)

    @handles(actions.OnBoard)
    async def on_board(self, interaction: Interaction, press: actions.OnBoard) -> None:
        request = Request(press.command, Seen(press.game, press.revision))
        await BoardFlow(interaction, press.slot).run(request)

    @handles(actions.Confirmed)
    async def confirmed(self, interaction: Interaction, press: actions.Confirmed) -> None:
        request = Request(press.command, press.on, confirmed=True)
        await BoardFlow(interaction, press.slot).run(request)

    @handles(actions.PlayTogether)
    async def play_together(self, interaction: Interaction, _: actions.PlayTogether) -> None:
        await BoardFlow(interaction, "shared").run(Request(Open()))

    @handles(actions.Shorten)
    async def shorten(self, interaction: Interaction, press: actions.Shorten) -> None:
        starts = await route_cards.starts(interaction, press.route_id)
        on_a_try = interaction.message and interaction.message.flags.ephemeral
        await (replies.update if on_a_try else replies.send)(interaction, starts)

    @handles(actions.BeginTry)
    async def begin_try(self, interaction: Interaction, press: actions.BeginTry) -> None:
        await BoardFlow(interaction, route_slot(press.route_id)).run(Request(Try(press.rows)))

    @handles(actions.SetChallenge)
    async def set_challenge(self, interaction: Interaction, press: actions.SetChallenge) -> None:
        challenge_id = await cards.set_challenge(interaction, press.game)
        await replies.send(interaction, await cards.challenge_card(interaction, challenge_id))

    @handles(actions.PlayChallenge)
    async def play_challenge(self, interaction: Interaction, press: actions.PlayChallenge) -> None:
        await replies.update(interaction, await cards.challenge_card(interaction, press.challenge))
        database, place_id = interaction.client.database, context.place_id(interaction)
        challenge = await challenges.by_id(database, place_id, press.challenge)
        await BoardFlow(interaction, challenge.contest.slot).run(Request(Enter(challenge.deal)))

    @handles(actions.ChallengeCard)
    async def challenge_card(self, interaction: Interaction, press: actions.ChallengeCard) -> None:
        card = await cards.challenge_card(interaction, press.challenge)
        await (replies.send if press.post else replies.update)(interaction, card)

    @handles(actions.Share)
    async def share(self, interaction: Interaction, press: actions.Share) -> None:
        await replies.send(interaction, await cards.shared_daily(interaction, press.game))

    @handles(actions.PlayDaily)
    async def play_daily(self, interaction: Interaction, _: actions.PlayDaily) -> None:
        await BoardFlow(interaction, "daily").run(Request(Open()))

    @handles(actions.Leaderboard)
    async def leaderboard(self, interaction: Interaction, press: actions.Leaderboard) -> None:
        await replies.update(interaction, await leaderboards.leaderboard(interaction, press.kind))
