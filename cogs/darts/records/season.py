"""The seasons of the table of all matches: their points, closing one, and reopening it."""

from dataclasses import replace

from bot import questions
from bot.client import Interaction
from bot.db import places
from bot.interactions import context, replies
from bot.ui.markdown import escape, stack
from bot.ui.screens import Screen
from cogs.darts.competitions import place_league
from cogs.darts.flow import place_lock
from cogs.darts.match import store
from cogs.darts.match.actions import ShowResult
from cogs.darts.records import actions, reports, tables
from cogs.darts.store import competitions, nights, seasons
from core.darts.competitions import render
from core.darts.match.render import versus
from core.darts.people.decisions import require_moderator
from core.errors import InputError
from core.outcomes import Answer, Ask


async def new_season(interaction: Interaction, press: actions.NewSeason) -> None:
    """Ask, and then close the present season and post its final table."""
    bot, place, number = interaction.client, context.place_id(interaction), press.number - 1
    async with bot.locks[place_lock(place)]:
        known = await seasons.load(bot.database, place, bot.now())
        known.check_start(press.number, context.actor(interaction))
        if press.sure:
            async with bot.database.transaction():
                await seasons.close(bot.database, place, number, now := bot.now())
                await place_league.start_season(bot.database, place, now)
    if press.sure:
        await _post(interaction, number, f"Season {press.number} has started.")
        return
    question = f"Close season {number}, and start season {press.number} with an empty table?"
    disputed = await store.disputed(bot.database, place)
    disputed = [match for match in disputed if (match.decided_at or 0) >= known.span().start]
    leagues = await competitions.automatic(bot.database, place)
    for each in leagues:
        question = " ".join([*render.unfinished(each), question])
    if others := [versus(m) for m in disputed if not any(m.id in c.matches for c in leagues)]:
        question = f"Disputed, and not counted: {render.joined(others, 300)}. {question}"
    if await nights.any_under_way(bot.database, place, bot.now()):
        question = f"A night is under way, and the rest of it would miss this season. {question}"
    note = "I will post the champion and the honours. The final table then stays as it is."
    yes = Answer("Yes, start", press.but(sure=True))
    settle = [Answer(f"Settle {versus(m)}", ShowResult(match=m.id)) for m in disputed[:4]]
    await questions.ask(interaction, Ask(question, [*settle, yes], note, cancel="Not yet"))


async def reopen(interaction: Interaction, press: actions.ReopenSeason) -> None:
    """Ask, and then count a closed season's table again, or go on with the last one."""
    bot, place = interaction.client, context.place_id(interaction)
    actor = context.actor(interaction)
    require_moderator(actor)
    async with bot.locks[place_lock(place)]:
        known, number = await seasons.load(bot.database, place, bot.now()), press.number
        last = number + 1 == known.current
        if not 0 < number < known.current or (press.how == "carry on" and not last):
            raise InputError("The seasons have changed since that was shown.", "/darts table")
        if press.how == "recount":
            await seasons.close(bot.database, place, number, bot.now())
        elif press.how == "carry on":
            async with bot.database.transaction():
                await seasons.carry_on(bot.database, place, number)
                await place_league.carry_on(bot.database, place, known.span(number).end, bot.now())
    if press.how:
        did = "recounted" if press.how == "recount" else "reopened"
        await _post(interaction, number, f"{escape(actor.name)} {did} season {number}.")
        return
    answers = [Answer("Recount", press.but(how="recount"), destructive=True)]
    note = "Recount takes in later corrections and closes it again, perhaps with another champion."
    if last:
        answers.append(Answer("Carry on", press.but(how="carry on"), destructive=True))
        note += f" Carry on makes it the present season, with any results of season {number + 1}."
    await questions.ask(interaction, Ask(f"Reopen season {number}?", answers, note))


async def settings(interaction: Interaction, **options: int | None) -> None:
    """Set the options that are not None, for all matches and the place's league, and show them."""
    bot, place = interaction.client, context.place_id(interaction)
    database, now = bot.database, bot.now()
    async with bot.locks[place_lock(place)]:
        rules = (await seasons.load(database, place, now)).rules[-1]
        leagues = await competitions.automatic(database, place)
        if given := {name: value for name, value in options.items() if value is not None}:
            require_moderator(context.actor(interaction))
            rules = replace(rules, **given)
            async with database.transaction():
                await places.update(database, place, **{f"darts_{o}": n for o, n in given.items()})
                leagues = await place_league.set_rules(database, place, given, now)
    scope = "In the table of all matches: " if await competitions.listed(database, place) else ""
    lines = [f"{scope}{render.points(rules.win, rules.draw)}."]
    lines += (f"{league.title}: {render.terms(league)}." for league in leagues)
    await replies.send(interaction, Screen(escape(stack(*lines)), private=not given))


async def _post(interaction: Interaction, number: int, note: str) -> None:
    async def make(report: reports.Report) -> Screen:
        table = await tables.season_table(report, number)
        return replace(table, text=stack(table.text, note))

    await reports.show(interaction, make)
