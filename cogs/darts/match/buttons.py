"""Presses and forms on a scoreboard, a question or a report."""

import asyncio
from functools import partial

from discord.ext import commands

from bot.client import Interaction
from bot.interactions import replies
from bot.interactions.router import handles
from bot.ui.screens import Form, Screen, typed_text
from cogs.darts.match import actions, forms, scoring, screens, starting
from cogs.darts.match.scoring import Shown
from cogs.darts.records import reports
from core.darts import render
from core.darts.board import Bed
from core.darts.checkout.question import Question
from core.darts.match import Match
from core.darts.throwing import darts_to_finish, follow
from core.darts.visits import Visit, parse_beds


class DartsButtons(commands.Cog):
    @handles(actions.Enter)
    async def enter(self, interaction: Interaction, press: actions.Enter) -> None:
        step = partial(
            scoring.enter_text,
            interaction,
            text=press.visit,
            number=press.number,
            darts=press.darts,
        )
        await scoring.act(interaction, step, press)

    @handles(actions.AskVisit)
    async def ask_visit(self, interaction: Interaction, press: actions.AskVisit) -> None:
        async def step(match: Match) -> Form:
            number, state = press.number, match.state
            remaining = match.remaining_at(number)
            player = state.thrower if number is None else match.thrower_of(number)
            action = actions.TypedVisit.on(match, number=number)
            return forms.visit_form(player.name, remaining, action, correcting=number is not None)

        await scoring.act(interaction, step, press)

    @handles(actions.TypedVisit)
    async def typed_visit(self, interaction: Interaction, form: actions.TypedVisit) -> None:
        text = typed_text(interaction)
        step = partial(scoring.enter_text, interaction, text=text, number=form.number)
        await scoring.act(interaction, step, form)

    @handles(actions.Throw)
    async def throw(self, interaction: Interaction, press: actions.Throw) -> None:
        await scoring.act(interaction, partial(_throw, interaction, press.beds), press)

    @handles(actions.AskBed)
    async def ask_bed(self, interaction: Interaction, press: actions.AskBed) -> None:
        async def step(match: Match) -> Form:
            return forms.bed_form(actions.TypedBed.after(match, press.beds))

        await scoring.act(interaction, step, press)

    @handles(actions.TypedBed)
    async def typed_bed(self, interaction: Interaction, form: actions.TypedBed) -> None:
        beds = form.beds + await asyncio.to_thread(parse_beds, typed_text(interaction))
        await scoring.act(interaction, partial(_throw, interaction, beds), form)

    @handles(actions.GameShot)
    async def game_shot(self, interaction: Interaction, press: actions.GameShot) -> None:
        async def step(match: Match) -> Shown | Screen:
            total = match.remaining_at(None)
            choices = darts_to_finish(_visit_start(match), press.beds)
            if len(choices) > 1:
                return screens.darts_used_screen(match, total, choices, None)
            return await scoring.enter(interaction, match, Visit(total, darts=choices[0]))

        await scoring.act(interaction, step, press)

    @handles(actions.Undo)
    async def undo(self, interaction: Interaction, press: actions.Undo) -> None:
        await scoring.act(interaction, partial(scoring.undo, interaction), press)

    @handles(actions.ListVisits)
    async def list_visits(self, interaction: Interaction, press: actions.ListVisits) -> None:
        async def step(match: Match) -> Screen:
            return await asyncio.to_thread(screens.visits_screen, match, press.page)

        await scoring.act(interaction, step, press)

    @handles(actions.ListSides)
    async def list_sides(self, interaction: Interaction, press: actions.ListSides) -> None:
        async def step(match: Match) -> Screen:
            return await asyncio.to_thread(screens.sides_screen, match)

        await scoring.act(interaction, step, press)

    @handles(actions.Drop)
    async def drop(self, interaction: Interaction, press: actions.Drop) -> None:
        async def step(match: Match) -> Shown:
            after = await scoring.change(interaction, match, partial(match.drop, press.side))
            news = f"{render.side_name(match.sides[press.side])} dropped out."
            return Shown(after, [news, *render.calls(after, len(match.log))])

        await scoring.act(interaction, step, press)

    @handles(actions.Repost)
    async def repost(self, interaction: Interaction, _: actions.Repost) -> None:
        await scoring.post_latest(interaction)

    @handles(actions.End)
    async def end(self, interaction: Interaction, yes: actions.End) -> None:
        ended = None
        async with scoring.turn_in_channel(interaction):
            match = await scoring.named_by(interaction, yes)
            scoring.require_scorer(interaction, match)
            if not match.running:
                answer = Screen("That match is over already.")
            elif not yes.shows(match):
                answer = scoring.ask_before_ending(match)
            else:
                answer = Screen("Match abandoned.")
                ended = await scoring.change(interaction, match, lambda _: match.abandon())
        await replies.update(interaction, answer)
        if ended:
            await replies.send(interaction, await scoring.draw(interaction, Shown(ended)))

    @handles(actions.Start)
    async def start(self, interaction: Interaction, answer: actions.Start) -> None:
        await starting.resume(interaction, answer)

    @handles(actions.Rematch)
    async def rematch(self, interaction: Interaction, press: actions.Rematch) -> None:
        await starting.rematch(interaction, press)

    @handles(actions.MatchCsv)
    async def match_csv(self, interaction: Interaction, press: actions.MatchCsv) -> None:
        match = await scoring.named_by(interaction, press)
        await replies.send(interaction, await reports.csv_screen(match.state.thrown, match.names))

    @handles(actions.Stats)
    async def stats(self, interaction: Interaction, press: actions.Stats) -> None:
        screen = await reports.stats_screen(interaction, press.period, press.player, press.page)
        await replies.update(interaction, screen)

    @handles(actions.StatsCsv)
    async def stats_csv(self, interaction: Interaction, press: actions.StatsCsv) -> None:
        await replies.send(interaction, await reports.stats_csv(interaction, press))


def _visit_start(match: Match) -> Question:
    return Question(match.remaining_at(None), out=match.rules.out)


async def _throw(interaction: Interaction, beds: tuple[Bed, ...], match: Match) -> Shown | Screen:
    if follow(_visit_start(match), beds).stage == "throwing":
        return Shown(match, beds=beds)
    return await scoring.enter(interaction, match, Visit.of(beds))
