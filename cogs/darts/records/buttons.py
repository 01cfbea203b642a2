"""The buttons, menus and forms of the records."""

from discord.ext import commands

from bot.client import Interaction
from bot.interactions import context, replies
from bot.interactions.router import handles
from bot.ui.confirmation import confirmation
from bot.ui.screens import Form, Screen, typed_text
from cogs.darts.people import players
from cogs.darts.records import actions, register, reports
from cogs.darts.records.register import RegisterFlow
from cogs.darts.tables import results
from core.darts.people import identities
from core.darts.people.identities import Register


class RecordsButtons(commands.Cog):
    @handles(actions.Stats)
    async def stats(self, interaction: Interaction, press: actions.Stats) -> None:
        await reports.show(interaction, lambda report: report.stats(press))

    @handles(actions.StatsCsv)
    async def stats_csv(self, interaction: Interaction, press: actions.StatsCsv) -> None:
        await reports.send_file(interaction, lambda report: report.csv(press))

    @handles(actions.HeadToHead)
    async def head_to_head(self, interaction: Interaction, press: actions.HeadToHead) -> None:
        await reports.show(interaction, lambda report: report.head_to_head(press))

    @handles(actions.Table)
    async def table(self, interaction: Interaction, press: actions.Table) -> None:
        await reports.show(interaction, lambda report: report.table(press))

    @handles(actions.History)
    async def history(self, interaction: Interaction, press: actions.History) -> None:
        await reports.show(interaction, lambda report: report.history(press))

    @handles(actions.PastMatch)
    async def past_match(self, interaction: Interaction, press: actions.PastMatch) -> None:
        await reports.show(interaction, lambda report: report.past_match(press))

    @handles(actions.NewSeason)
    async def new_season(self, interaction: Interaction, press: actions.NewSeason) -> None:
        bot, place = interaction.client, context.place_id(interaction)
        seasons = await results.seasons(bot.database, place)
        seasons.check_start(press.number, context.actor(interaction))
        if press.sure:
            await results.start_season(bot.database, place, press.number, bot.now())
            await replies.update(interaction, Screen(f"Season {press.number} has started."))
            return
        question = f"Start season {press.number} with an empty table? The old one stays readable."
        yes = actions.NewSeason(number=press.number, sure=True)
        await replies.send(interaction, confirmation(question, "Yes, start", yes, "Not yet"))

    @handles(actions.Players)
    async def listing(self, interaction: Interaction, press: actions.Players) -> None:
        known, actor = await _register(interaction), context.actor(interaction)
        await replies.update(interaction, register.listing(known, actor, press.page))

    @handles(actions.OnePlayer)
    async def one_player(self, interaction: Interaction, press: actions.OnePlayer) -> None:
        known, actor = await _register(interaction), context.actor(interaction)
        await replies.update(interaction, register.one_player(known, press.player, actor))

    @handles(actions.AskName)
    async def ask_name(self, interaction: Interaction, press: actions.AskName) -> None:
        player = identities.present((await _register(interaction)).roster, press.player)
        form = Form.of_text(
            "Rename a player", "New name", player.name, actions.Rename(player=player.id)
        )
        await replies.open_form(interaction, form)

    @handles(actions.Rename)
    async def rename(self, interaction: Interaction, form: actions.Rename) -> None:
        await RegisterFlow(interaction).run(identities.Rename(form.player, typed_text(interaction)))

    @handles(actions.AskMerge)
    async def ask_merge(self, interaction: Interaction, press: actions.AskMerge) -> None:
        known = await _register(interaction)
        await replies.update(interaction, register.merge_question(known.roster, press))

    @handles(actions.Merge)
    async def merge(self, interaction: Interaction, press: actions.Merge) -> None:
        await RegisterFlow(interaction).run(identities.Merge(press.player, press.into))

    @handles(actions.Unlink)
    async def unlink(self, interaction: Interaction, press: actions.Unlink) -> None:
        await RegisterFlow(interaction).run(identities.Unlink(press.player))

    @handles(actions.Remove)
    async def remove(self, interaction: Interaction, press: actions.Remove) -> None:
        if press.sure:
            await RegisterFlow(interaction).run(identities.Remove(press.player))
            return
        player = identities.present((await _register(interaction)).roster, press.player)
        await replies.update(interaction, register.removal_question(player))

    @handles(actions.ThatIsMe)
    async def claim(self, interaction: Interaction, press: actions.ThatIsMe) -> None:
        await RegisterFlow(interaction).run(identities.ThatIsMe(press.player))

    @handles(actions.Verdict)
    async def verdict(self, interaction: Interaction, press: actions.Verdict) -> None:
        await RegisterFlow(interaction).run(
            identities.Verdict(press.player, press.claim, press.yes)
        )


async def _register(interaction: Interaction) -> Register:
    return await players.register(interaction.client.database, context.place_id(interaction))
