"""Turns each press and each form into a command for a flow."""

from discord.ext import commands

from bot.client import Interaction
from bot.interactions.router import handles
from bot.ui.screens import typed_text
from cogs.darts.games.actions import OnScoreboard
from cogs.darts.match import actions, results
from cogs.darts.match.entering import ResultFlow
from cogs.darts.match.flow import MatchFlow, StartFlow, post_scoreboard
from cogs.darts.people import suggestions
from core.darts.games import GAMES, format_for
from core.darts.match.commands import GiveResult, Request, Score, Throw
from core.darts.match.opening import Start, StartRequest
from core.errors import Outdated


class MatchButtons(commands.Cog):
    @handles(OnScoreboard)
    async def on_scoreboard(self, interaction: Interaction, press: OnScoreboard) -> None:
        await MatchFlow(interaction).run(Request(press.command, press.match, press.revision))

    @handles(actions.OnMatch)
    async def on_match(self, interaction: Interaction, press: actions.OnMatch) -> None:
        await MatchFlow(interaction).run(Request(press.command, press.match))

    @handles(actions.TypedVisit)
    async def typed_visit(self, interaction: Interaction, form: actions.TypedVisit) -> None:
        score = Score(typed_text(interaction), number=form.number, typed=True)
        await MatchFlow(interaction).run(Request(score, form.match, form.revision))

    @handles(actions.TypedBed)
    async def typed_bed(self, interaction: Interaction, form: actions.TypedBed) -> None:
        throw = Throw(form.thrown, typed_text(interaction))
        await MatchFlow(interaction).run(Request(throw, form.match, form.revision))

    @handles(actions.TypedResult)
    async def typed_result(self, interaction: Interaction, form: actions.TypedResult) -> None:
        give = GiveResult(results.typed_score(interaction))
        await MatchFlow(interaction).run(Request(give, form.match, form.revision))

    @handles(actions.ResultAnswer)
    async def result_answer(self, interaction: Interaction, press: actions.ResultAnswer) -> None:
        await ResultFlow(interaction).run(press.command)

    @handles(actions.ShowResult)
    async def show_result(self, interaction: Interaction, press: actions.ShowResult) -> None:
        await post_scoreboard(interaction, press.match)

    @handles(actions.Practise)
    async def practise(self, interaction: Interaction, press: actions.Practise) -> None:
        if press.game not in GAMES:
            raise Outdated
        names = await suggestions.typed_names(interaction, interaction.user.mention)
        await StartFlow(interaction).run(StartRequest(Start(names, format_for(game=press.game))))

    @handles(actions.StartMatch)
    async def start(self, interaction: Interaction, press: actions.StartMatch) -> None:
        await StartFlow(interaction).run(StartRequest(press.command))

    @handles(actions.Rematch)
    async def rematch(self, interaction: Interaction, press: actions.Rematch) -> None:
        await StartFlow(interaction).run(StartRequest(Start(rematch_of=press.match)))
