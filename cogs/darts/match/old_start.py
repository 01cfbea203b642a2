"""Reads the questions that `/darts start` posted before version 0.3."""

import json

from bot import pending
from bot.client import Interaction
from bot.ui.actions import Action, Natural
from cogs.darts.match.actions import StartMatch
from core.darts.match.opening import Start
from core.darts.people.profiles import LEVELS
from core.errors import Outdated


class OldAnswer(Action, route="darts:1:start"):
    request: Natural
    latest: Natural
    several: bool | None = None
    abandon_at: Natural | None = None
    abandon: Natural | None = None
    alongside: bool = False
    option: Natural | None = None
    average: Natural | None = None


async def read(interaction: Interaction, answer: OldAnswer) -> Start:
    """Return the stored request with the answer in it."""
    stored = await pending.recall(interaction, "darts start", answer.request)
    if stored.user_id != interaction.user.id:
        raise Outdated
    old = {"names": {}, "averages": {}, "options": [], "asking": "", **json.loads(stored.body)}
    if answer.option is not None and answer.option < len(old["options"]):
        old["names"][old["asking"]] = old["options"][answer.option]
    if answer.average in LEVELS.values():
        old["averages"][old["asking"]] = answer.average
    abandon = answer.abandon or answer.latest, answer.abandon_at
    arguments = {
        "names": {
            "text": old["players"],
            "members": old["members"],
            "several": old.get("several") if answer.several is None else answer.several,
            "answers": old["names"],
        },
        "format": old["rules"],
        "handicap": old.get("handicap", False),
        "averages": old["averages"],
        "asked_after": answer.latest,
        "alongside": answer.alongside,
        "abandon": None if answer.abandon_at is None else abandon,
    }
    return StartMatch.from_arguments("darts:2:start", arguments).command
