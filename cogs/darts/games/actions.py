"""The buttons of a scoreboard, each of which carries one of `core`'s commands."""

from discord import ButtonStyle

from bot.ui.actions import CommandAction, Natural
from bot.ui.screens import Button
from core.darts.match import commands
from core.darts.match.match import Match

ROUTES = {
    "darts:1:enter": commands.Score,
    "darts:1:throw": commands.Throw,
    "darts:1:shot": commands.GameShot,
    "darts:1:ask": commands.AskVisit,
    "darts:1:bed": commands.AskBed,
    "darts:1:undo": commands.Undo,
    "darts:1:drop": commands.Drop,
    "darts:1:bull": commands.WinBull,
    "darts:1:open": commands.OpenScoring,
    "darts:1:look": commands.Look,
    "darts:1:visits": commands.ListVisits,
    "darts:1:repost": commands.Post,
    "darts:2:end": commands.End,
    "darts:2:result": commands.GiveResult,
    "darts:1:dispute": commands.Dispute,
    "darts:1:agree": commands.Agree,
    "darts:1:decline": commands.Decline,
}


class OnScoreboard(CommandAction, commands=ROUTES):
    """A press on the scoreboard of one revision of one match."""

    match: Natural
    revision: Natural
    command: commands.Command


def button(
    label: str, match: Match, command: commands.Command, style: ButtonStyle = ButtonStyle.secondary
) -> Button:
    action = OnScoreboard(match=match.id, revision=match.revision, command=command)
    return Button(label, action, style)
