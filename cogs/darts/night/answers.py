"""Answering a command in full: the night's flow, and whatever its outcome leaves to be done."""

from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel

from bot import pending
from bot.client import Interaction
from bot.interactions import context, replies
from cogs.darts.match import flow as match_flow
from cogs.darts.night import actions, screens
from cogs.darts.night.actions import Origin, View
from cogs.darts.night.flow import NightFlow
from core.darts import lineup
from core.darts.match import Match
from core.darts.night.commands import Add, Command, Names, Open
from core.darts.night.outcomes import AboutNames, Changed
from core.errors import Outdated

REQUEST_KIND = "darts night"


class Waiting(BaseModel):
    """What is kept while a question about names waits."""

    night: int | None
    """None where the names came with `/darts night`."""
    options: Mapping[str, Any]
    answers: list[Names]


async def run(
    interaction: Interaction,
    command: Command,
    night_id: int | None = None,
    origin: Origin = "card",
    view: View = "card",
) -> None:
    decided = await NightFlow(interaction, night_id, origin, view).run(command)
    match decided.outcome:
        case AboutNames(question, answers):
            options = command.options if isinstance(command, Open) else {}
            waiting = Waiting(night=night_id, options=options, answers=list(answers.values()))
            kept = await pending.keep(interaction, REQUEST_KIND, waiting.model_dump_json(), days=1)
            show = replies.show if origin == "question" else replies.send
            await show(interaction, screens.about_names(question, list(answers), kept))
        case Changed(called=(_, match, notes)):
            await post_scoreboard(interaction, match, notes)
        case Changed(then=commands):
            for following in commands:
                await run(interaction, following, night_id, origin)


async def resume(interaction: Interaction, press: actions.Answer) -> None:
    stored = await pending.recall(interaction, REQUEST_KIND, press.request)
    waiting = Waiting.model_validate_json(stored.body)
    if stored.user_id != interaction.user.id or press.option >= len(waiting.answers):
        raise Outdated
    names = waiting.answers[press.option]
    command = Add(names) if waiting.night else Open(waiting.options, names)
    await run(interaction, command, waiting.night, "question")


async def post_scoreboard(
    interaction: Interaction, match: Match, notes: tuple[str, ...] = ()
) -> None:
    await match_flow.post_scoreboard(interaction, match.id, notes)


async def names_in(interaction: Interaction, text: str) -> Names:
    return Names(text, await context.display_names(interaction, lineup.mentions(text)))
