"""Presses and forms on a scoreboard or a question. Each becomes a command for `core`."""

from discord.ext import commands

from bot.client import Interaction
from bot.interactions.router import handles
from bot.ui.screens import typed_text
from cogs.darts.match import actions, start_flow
from cogs.darts.match.flow import MatchFlow
from core.darts.scoring import decisions
from core.darts.scoring.decisions import Look, Request, Score


class DartsButtons(commands.Cog):
    @handles(actions.Enter)
    async def enter(self, interaction: Interaction, press: actions.Enter) -> None:
        score = Score(press.visit, press.number, press.darts, whole=not press.typed)
        await _run(interaction, press, score)

    @handles(actions.AskVisit)
    async def ask_visit(self, interaction: Interaction, press: actions.AskVisit) -> None:
        await _run(interaction, press, decisions.AskVisit(press.number))

    @handles(actions.TypedVisit)
    async def typed_visit(self, interaction: Interaction, form: actions.TypedVisit) -> None:
        await _run(interaction, form, Score(typed_text(interaction), form.number))

    @handles(actions.Throw)
    async def throw(self, interaction: Interaction, press: actions.Throw) -> None:
        await _run(interaction, press, decisions.Throw(press.beds))

    @handles(actions.AskBed)
    async def ask_bed(self, interaction: Interaction, press: actions.AskBed) -> None:
        await _run(interaction, press, decisions.AskBed(press.beds))

    @handles(actions.TypedBed)
    async def typed_bed(self, interaction: Interaction, form: actions.TypedBed) -> None:
        await _run(interaction, form, decisions.Throw(form.beds, typed_text(interaction)))

    @handles(actions.GameShot)
    async def game_shot(self, interaction: Interaction, press: actions.GameShot) -> None:
        await _run(interaction, press, Score("game shot", after=press.beds))

    @handles(actions.Undo)
    async def undo(self, interaction: Interaction, press: actions.Undo) -> None:
        await _run(interaction, press, decisions.Undo())

    @handles(actions.Look)
    async def look(self, interaction: Interaction, press: actions.Look) -> None:
        await _run(interaction, press, Look(press.view))

    @handles(actions.ListVisits)
    async def list_visits(self, interaction: Interaction, press: actions.ListVisits) -> None:
        await _run(interaction, press, Look("visits", press.page))

    @handles(actions.ListSides)
    async def list_sides(self, interaction: Interaction, press: actions.ListSides) -> None:
        await _run(interaction, press, Look("dropouts"))

    @handles(actions.Drop)
    async def drop(self, interaction: Interaction, press: actions.Drop) -> None:
        await _run(interaction, press, decisions.Drop(press.side))

    @handles(actions.WinBull)
    async def win_bull(self, interaction: Interaction, press: actions.WinBull) -> None:
        await _run(interaction, press, decisions.WinBull(press.side))

    @handles(actions.OpenScoring)
    async def open_scoring(self, interaction: Interaction, press: actions.OpenScoring) -> None:
        await _run(interaction, press, decisions.OpenScoring(press.to_all))

    @handles(actions.Repost)
    async def repost(self, interaction: Interaction, press: actions.Repost) -> None:
        await _run(interaction, press, decisions.Post(press.in_place))

    @handles(actions.AskEnd)
    async def ask_end(self, interaction: Interaction, press: actions.AskEnd) -> None:
        await _run(interaction, press, decisions.End())

    @handles(actions.End)
    async def end(self, interaction: Interaction, yes: actions.End) -> None:
        await _run(interaction, yes, decisions.End(sure=True))

    @handles(actions.Amend)
    async def amend(self, interaction: Interaction, press: actions.Amend) -> None:
        amend = decisions.Amend(press.change, press.sure)
        await MatchFlow(interaction).run(Request(amend, press.match))

    @handles(actions.Start)
    async def start(self, interaction: Interaction, answer: actions.Start) -> None:
        await start_flow.resume(interaction, answer)

    @handles(actions.Rematch)
    async def rematch(self, interaction: Interaction, press: actions.Rematch) -> None:
        await start_flow.rematch(interaction, press.match)


async def _run(
    interaction: Interaction, press: actions.OnScoreboard, command: decisions.Command
) -> None:
    await MatchFlow(interaction).run(Request(command, press.match, press.revision))
