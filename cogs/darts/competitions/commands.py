"""/darts league, /darts cup and /darts fixtures, and the buttons of a card."""

from typing import Any

from discord import app_commands
from discord.ext.commands import Cog

from bot.client import Interaction, Pubnight
from bot.interactions import context
from bot.interactions.router import handles
from bot.ui.markdown import mention
from bot.ui.screens import form_values, typed_text
from cogs.darts.competitions import actions, fixtures
from cogs.darts.competitions.feature import FEATURE
from cogs.darts.competitions.flow import CompetitionFlow
from cogs.darts.game_options import game_options, given
from cogs.darts.group import competition_names, darts
from cogs.darts.people import players as stored_players
from cogs.darts.people import suggestions
from cogs.darts.store import competitions
from core.darts.competitions.commands import Edit, Open
from core.darts.competitions.competition import Kind
from core.darts.competitions.place import MAX_NAME, MAX_OPEN
from core.darts.competitions.settings import options_from
from core.errors import InputError

_OF_BOTH = {
    "name": "A new name, or an old one to bring its card back",
    "players": "Names or mentions, with commas between and + in pairs; others can join",
    "days": "How many days each round has; no limit, if left out",
    "pairs": "It is for pairs",
}


async def _new_or_old_name(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    """The name as typed comes first, because Enter takes the first offer."""
    old, new = await competition_names(interaction, typed), typed.strip()
    if not 0 < len(new) <= MAX_NAME:
        return old
    others = [choice for choice in old if choice.value != new]
    return [app_commands.Choice(name=new, value=new), *others[: MAX_OPEN - 1]]


@darts.command(extras={"examples": ["name:Division 1 players:Cy, Di, Ed meetings:2 days:7"]})
@game_options()
@app_commands.autocomplete(name=_new_or_old_name, players=suggestions.lineups)
@app_commands.describe(
    meetings="How often each two entrants meet; once, if left out",
    win="Points for a win; 2, if left out",
    draw="Points for a draw; 1, if left out",
    leg="Points for each leg won; none, if left out",
    **_OF_BOTH,
)
async def league(
    interaction: Interaction,
    name: str,
    players: str | None = None,
    meetings: int | None = None,
    days: int | None = None,
    *,
    win: int | None = None,
    draw: int | None = None,
    leg: int | None = None,
    pairs: bool | None = None,
    **match: Any,
) -> None:
    """Make a league that lasts for weeks, or bring back its card"""
    options = given(meetings=meetings, days=days, win=win, draw=draw, leg=leg, pairs=pairs, **match)
    await _open(interaction, "league", name, players, options)


@darts.command(extras={"examples": ["name:Winter Cup players:Cy, Di, Ed, Flo days:14 legs:3"]})
@game_options()
@app_commands.autocomplete(name=_new_or_old_name, players=suggestions.lineups)
@app_commands.describe(**_OF_BOTH)
async def cup(
    interaction: Interaction,
    name: str,
    players: str | None = None,
    days: int | None = None,
    *,
    pairs: bool | None = None,
    **match: Any,
) -> None:
    """Make a knockout cup that lasts for weeks, or bring back its card"""
    await _open(interaction, "cup", name, players, given(days=days, pairs=pairs, **match))


@darts.command(name="fixtures", extras={"examples": [""]})
@app_commands.autocomplete(player=suggestions.one_player, competition=competition_names)
@app_commands.describe(
    player="A mention or a name; you, if left out",
    competition="A league or a cup; all that are under way, if left out",
)
async def list_fixtures(
    interaction: Interaction, player: str | None = None, competition: str | None = None
) -> None:
    """Whom you have left to play, the soonest first"""
    database, place = interaction.client.database, context.place_id(interaction)
    asked = actions.Fixtures(competition=await competitions.id_of(database, place, competition))
    if player:
        roster = await stored_players.roster(database, place)
        asked = asked.but(whose="player", player=roster.find(player, context.actor(interaction)).id)
    await fixtures.show(interaction, asked)


async def _open(
    interaction: Interaction, kind: Kind, name: str, players: str | None, options: dict[str, Any]
) -> None:
    names = await suggestions.typed_names(interaction, players) if players else None
    await CompetitionFlow(interaction).run(Open(options, names, kind=kind, name=name))


class CardButtons(Cog):
    @handles(actions.OnCompetition)
    async def press(self, interaction: Interaction, press: actions.OnCompetition) -> None:
        await CompetitionFlow(interaction, press.competition).run(press.command)

    @handles(actions.Submit)
    async def submit(self, interaction: Interaction, form: actions.Submit) -> None:
        if form.what == "settings":
            edit = Edit(options_from(form_values(interaction)))
        elif form.what == "rename":
            edit = Edit(new_name=typed_text(interaction))
        else:
            edit = Edit(names=await suggestions.typed_names(interaction, _named(interaction, form)))
        await CompetitionFlow(interaction, form.competition).run(edit)


def _named(interaction: Interaction, form: actions.Submit) -> str:
    """Return who is to be entered, as it would be typed."""
    if form.what == "join":
        return mention(interaction.user.id)
    if form.what == "names":
        return typed_text(interaction)
    if picked := context.picked_members(interaction):
        return (" + " if form.what == "pair" else ", ").join(map(mention, picked))
    raise InputError("Bots cannot be entered. Pick people.")


async def setup(bot: Pubnight) -> None:
    bot.register(FEATURE)
    await bot.add_cog(CardButtons())
    await bot.add_cog(fixtures.FixtureButtons())
