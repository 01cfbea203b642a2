"""Starting a match: first who plays, and then the match itself. Either may ask a question."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any

from discord import ButtonStyle
from pydantic import BaseModel

from bot import pending
from bot.client import Interaction
from bot.flow import Flow
from bot.interactions import context, replies
from bot.ui.confirmation import Cancel
from bot.ui.markdown import escape, stack
from bot.ui.screens import Button, Reply, Row, Screen, in_rows
from cogs.darts.match import actions, screens, settings, store
from cogs.darts.match.flow import lock_key
from cogs.darts.match.settings import Setting
from cogs.darts.people import players
from cogs.darts.people.level_question import LEVELS, level_question
from core.actor import Actor
from core.darts import lineup, render
from core.darts.format import Format
from core.darts.games import GAMES
from core.darts.match import Match
from core.darts.people.roster import Roster, WhoIs, resolve
from core.darts.players import Side
from core.darts.scoring import opening
from core.darts.scoring.decisions import Channel, Shown
from core.darts.scoring.levels import Levels
from core.darts.scoring.opening import InTheWay, Open, Opened, WhatLevel
from core.errors import Outdated
from core.text import quoted

REQUEST_KIND = "darts start"


class Wanted(BaseModel):
    """What `/darts start` was given, and the answers so far. It is kept while a question waits."""

    players: str
    members: dict[int, str]
    rules: Format
    handicap: bool = False
    several: bool | None = None
    names: dict[str, str] = {}
    averages: dict[str, float] = {}
    asking: str = ""
    """The name that the waiting question is about."""
    options: list[str] = []
    """What that name may mean."""

    def answered(self, answer: actions.Start) -> "Wanted":
        wanted = self.model_copy(deep=True)
        if answer.several is not None:
            wanted.several = answer.several
        if answer.option is not None and answer.option < len(self.options):
            wanted.names[self.asking] = self.options[answer.option]
        if answer.average and answer.average in LEVELS.values():
            wanted.averages[self.asking] = answer.average
        return wanted


async def start(interaction: Interaction, text: str, format_: Format, *, handicap: bool) -> None:
    members = await context.display_names(interaction, lineup.mentions(text))
    wanted = Wanted(players=text, members=members, rules=format_, handicap=handicap)
    await _attempt(interaction, wanted, None)


async def resume(interaction: Interaction, answer: actions.Start) -> None:
    stored = await pending.recall(interaction, REQUEST_KIND, answer.request)
    if stored.user_id != interaction.user.id:
        raise Outdated
    await _attempt(interaction, Wanted.model_validate_json(stored.body).answered(answer), answer)


async def rematch(interaction: Interaction, match_id: int) -> None:
    database, place = interaction.client.database, context.place_id(interaction)
    if not (old := await store.by_id(database, place, match_id)):
        raise Outdated
    await OpenFlow(interaction).run(opening.rematch(old))


async def _attempt(interaction: Interaction, wanted: Wanted, answer: actions.Start | None) -> None:
    question: Question = await LineupFlow(interaction).run(wanted)
    if isinstance(question, Seated):
        wish = Open(
            wanted.rules,
            question.sides,
            wanted.handicap,
            wanted.averages,
            asked_after=answer.latest if answer else None,
            alongside=bool(answer and answer.alongside),
            abandon=answer.agreed_to_abandon if answer else None,
        )
        question = await OpenFlow(interaction).run(wish)
    if not isinstance(question, Opened):
        await replies.show(interaction, await _ask(interaction, wanted, question))


@dataclass(frozen=True, slots=True)
class Seated:
    sides: tuple[Side, ...]


Lineup = Seated | WhoIs | lineup.SeveralWords
Question = Lineup | opening.Outcome


class LineupFlow(Flow[Wanted, Roster, Lineup]):
    """From a typed line-up to players. It stores and shows nothing."""

    @property
    def key(self) -> Hashable:
        return lock_key(self.place_id)

    async def load(self, wanted: Wanted) -> Roster:
        return await players.roster(self.database, self.place_id)

    def decide(self, roster: Roster, wanted: Wanted, actor: Actor, now: float) -> Lineup:
        most = GAMES[wanted.rules.game].max_sides
        try:
            sides = lineup.read_lineup(
                wanted.players,
                wanted.members,
                several=wanted.several,
                most=most,
                guests=roster.guests,
            )
        except lineup.SeveralWords as question:
            return question
        found = resolve(sides, roster, actor, wanted.names)
        return found if isinstance(found, WhoIs) else Seated(found)

    async def save(self, state: Roster, outcome: Lineup) -> Lineup:
        return outcome

    def draw(self, state: Roster, command: Wanted, outcome: Lineup) -> None:
        return None


class OpenFlow(Flow[Open, tuple[Channel, Match], opening.Outcome]):
    setting: Setting
    """The new match's."""
    is_rematch: bool

    @property
    def key(self) -> Hashable:
        return lock_key(self.place_id)

    async def load(self, wish: Open) -> tuple[Channel, Match]:
        self.is_rematch = wish.rematch_of is not None
        old = wish.rematch_of.id if wish.rematch_of else None
        matches = await store.in_channel(self.database, self.channel_id, old)
        around = {m.id: await settings.load(self.interaction, m, solved=False) for m in matches}
        profile_of = await settings.profiles(self.interaction, list(chain(*wish.sides)))
        draft = opening.draft(wish, profile_of, self.user_id, self.bot.now())
        levels = Levels.of(draft, profile_of)
        self.setting = Setting(await settings.with_strategies(self.interaction, draft, levels))
        return Channel(matches, around), draft

    def decide(
        self, state: tuple[Channel, Match], wish: Open, actor: Actor, now: float
    ) -> opening.Outcome:
        channel, draft = state
        return opening.decide(channel, wish, draft, self.setting.levels, actor, now)

    async def save(self, state: tuple[Channel, Match], outcome: opening.Outcome) -> opening.Outcome:
        if not isinstance(outcome, Opened):
            return outcome
        async with self.database.transaction():
            for before, after in outcome.closed:
                await store.save(self.database, before, after)
            match = await store.create(
                self.database, outcome.match, place_id=self.place_id, channel_id=self.channel_id
            )
            await store.touch(self.database, self.user_id, self.channel_id, match.id)
        return replace(outcome, match=match)

    def draw(
        self, state: tuple[Channel, Match], command: Open, outcome: opening.Outcome
    ) -> Reply | None:
        if not isinstance(outcome, Opened):
            return None  # a question needs the request stored first
        shown = Shown(outcome.match, outcome.notes, range(len(outcome.match.log)))
        board = screens.scoreboard(shown, self.setting)
        return Reply(board, redraw=None if self.is_rematch else Screen("Game on."))


async def _ask(interaction: Interaction, wanted: Wanted, question: Question) -> Screen:
    """Store the request, and put the question with a button for each answer."""
    if isinstance(question, opening.StartedSince):
        return Screen("A match has started since. `/darts show` finds it.", private=True)
    if isinstance(question, WhatLevel):
        wanted.asking = question.player.name
    elif isinstance(question, WhoIs):
        wanted.asking, wanted.options = question.typed, [answer for _, answer in question.options]
    request = await pending.keep(interaction, REQUEST_KIND, wanted.model_dump_json(), days=1)
    latest = await store.newest_id(interaction.client.database, context.channel_id(interaction))

    def button(label: str, style: ButtonStyle = ButtonStyle.primary, **answer: Any) -> Button:
        return Button(label, actions.Start(request=request, latest=latest, **answer), style)

    rows: list[Row]
    if isinstance(question, InTheWay):
        text = stack(*(f"{escape(render.versus(m))} is under way." for m in question.running))
        rows = [[button("Play alongside", alongside=True), Button("Cancel", Cancel())]]
        if old := question.replaceable:
            label = "Abandon it" if len(question.running) == 1 else "Abandon mine"
            agreed = {"abandon": old.id, "abandon_at": old.revision, "alongside": True}
            rows.append([button(label, ButtonStyle.danger, **agreed)])
    elif isinstance(question, WhatLevel):
        return level_question(
            wanted.asking, lambda n: actions.Start(request=request, latest=latest, average=n)
        )
    elif isinstance(question, WhoIs):
        text, labels = escape(question.text), (label for label, _ in question.options)
        rows = in_rows([button(label, option=n) for n, label in enumerate(labels)], 2)
    else:
        text = f"Is {escape(quoted(wanted.players))} one player, or several?"
        rows = [[button("One player", several=False), button("Several players", several=True)]]
    return Screen(text, rows, private=True)
