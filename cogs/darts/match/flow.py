"""The flows that start a match and score it, and what other parts of darts may ask of them."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, cast

from bot.client import Interaction
from bot.errors import TryAgain
from bot.flow import Entry
from bot.interactions import context, replies
from bot.ui.actions import Action
from bot.ui.markdown import escape, mention
from bot.ui.screens import Form, Reply, Screen
from cogs.darts import strategies
from cogs.darts.flow import DartsFlow
from cogs.darts.games.actions import OnScoreboard
from cogs.darts.match import occasions, screens, store
from cogs.darts.match.actions import OnMatch, StartMatch
from cogs.darts.match.results import notice_of
from cogs.darts.people import levels, players
from cogs.darts.store import competitions, results
from core.actor import Actor
from core.darts.checkout.question import Question
from core.darts.competitions import counting
from core.darts.competitions.competition import Competition
from core.darts.competitions.rights import Rights
from core.darts.match import choosing, computers, decisions, forecast, opening
from core.darts.match.commands import (
    Agree,
    Amend,
    Command,
    Dispute,
    Drop,
    End,
    FormCommand,
    GiveResult,
    OpenScoring,
    Post,
    Request,
    Score,
    Undo,
    WinBull,
)
from core.darts.match.context import MatchContext
from core.darts.match.decisions import FormWanted, Outcome, Shown, ViewWanted
from core.darts.match.levels import Levels
from core.darts.match.match import Match
from core.darts.match.opening import Opened, StartContext, StartRequest, Unsolved
from core.darts.match.render import versus
from core.darts.players import Player
from core.darts.records.periods import Span
from core.darts.results import SAME_RESULT_SECONDS, Result
from core.errors import Outdated
from core.outcomes import Ask, Needs


class MatchFlow(DartsFlow[Request, MatchContext, Outcome]):
    decide = staticmethod(decisions.decide)

    async def load(self, request: Request) -> MatchContext:
        touched, command = None, request.command
        if request.match_id is None:
            touched = await store.last_touched(self.database, self.user_id, self.channel_id)
            matches = await store.in_channel(self.database, self.channel_id, touched)
        elif match := await store.by_id(self.database, self.place_id, request.match_id):
            matches = [match]
        else:
            raise Outdated
        # A form cannot be deferred, so it does not wait for a strategy.
        wait = not isinstance(command, FormCommand)
        gives = isinstance(command, GiveResult)
        return replace(
            await context_of(self.interaction, matches),
            levels={match.id: await self._levels(match, wait) for match in matches},
            touched=touched,
            entered_since=await self._entered_since(matches[0]) if gives else (),
        )

    def action(self, request: Request) -> Action:
        match, revision, command = request.match_id or 0, request.revision or 0, request.command
        if isinstance(command, Amend):
            return OnMatch(match=match, command=command)
        return OnScoreboard(match=match, revision=revision, command=command)

    def entry(self, request: Request) -> Entry[Request] | None:
        if not isinstance(command := request.command, Score | Undo):
            return None
        text = "".join(command.text.casefold().split()) if isinstance(command, Score) else "(undo)"
        return Entry(
            f"darts {text}",
            Request(Post()),
            lambda shown: Request(command, shown.match.id, shown.match.revision),
        )

    async def save(self, state: MatchContext, outcome: Outcome) -> Outcome:
        if isinstance(outcome, Shown) and (before := outcome.before):
            after = outcome.match
            only_computers = computers.are_due(before) and before.revision == after.revision
            async with self.database.transaction():
                await store.save(self.database, before, after)
                if not only_computers:
                    await store.touch(self.database, self.user_id, self.channel_id, after.id)
        return outcome

    def draw(
        self, state: MatchContext, request: Request, outcome: Outcome
    ) -> Screen | Form | Reply:
        message = self.interaction.message
        pressed_private = message is not None and message.flags.ephemeral
        if isinstance(outcome, FormWanted):
            return screens.form(outcome)
        if isinstance(outcome, ViewWanted):
            view = screens.private_view(*outcome, state.levels[outcome.match.id])
            return view if pressed_private and view.rows else Reply(view)
        board, match = draw_scoreboard(state, outcome), outcome.match
        notice = outcome.before and notice_of(
            outcome.before, match, cast(Rights, state.rights[match.id])
        )
        # The bot cannot edit the scoreboard from a private screen, so it posts a new one.
        if pressed_private and _comes_from_a_private_screen(request.command):
            return Reply(notice or board, Screen("Done."), [board] if notice else [])
        if notice:
            return Reply(notice, redraw=board) if message else Reply(notice, then=[board])
        return Reply(board, redraw=board) if request.command == Post() else board

    async def _entered_since(self, match: Match) -> list[Result]:
        roster = await players.roster(self.database, self.place_id)
        span = Span("all", match.started_at - SAME_RESULT_SECONDS)
        found = await results.load(self.database, self.place_id, roster, span, urgent=True)
        return [result for result in found if result.match_id > match.id]

    async def _levels(self, match: Match, wait: bool) -> Levels:
        known = await levels.load(self.database, self.place_id, match.players)
        found = Levels.of(match, known.of)
        if wait or computers.are_due(match):
            # The lock is held for a new level's solve, so that visits count in the order they came.
            found = await _with_strategies(self.interaction, match, found)
        if match.rules.practice:
            return replace(found, best_finishes=await store.best_finishes(self.database, match))
        return found


class Starting(NamedTuple):
    context: StartContext
    competition: Competition | None


class StartFlow(DartsFlow[StartRequest, Starting, Opened]):
    async def load(self, request: StartRequest) -> Starting:
        competition = None
        if wanted := request.start.competition:
            competition = await competitions.required(self.database, self.place_id, wanted)
        old = await store.by_id(self.database, self.place_id, request.start.rematch_of or 0)
        matches = await store.in_channel(self.database, self.channel_id, old.id if old else None)
        roster = await players.roster(self.database, self.place_id)
        channel = await context_of(self.interaction, matches)
        return Starting(StartContext(channel, roster), competition)

    def decide(
        self, state: Starting, request: StartRequest, actor: Actor, now: float
    ) -> Opened | Ask[StartRequest] | Needs[list[Player] | Unsolved]:
        own, roster = state.competition, state.context.roster
        seated = partial(counting.seated, own, roster, actor=actor, now=now) if own else None
        return opening.decide(state.context, request, actor, now, seated)

    async def work(self, request: StartRequest, job: list[Player] | Unsolved) -> StartRequest:
        if isinstance(job, Unsolved):
            return replace(request, levels=await _with_strategies(self.interaction, *job))
        return replace(request, known=await levels.load(self.database, self.place_id, job))

    def action(self, request: StartRequest) -> Action:
        return StartMatch(command=request.start)

    async def save(self, state: Starting, opened: Opened) -> Opened:
        async with self.database.transaction():
            for match in opened.closing:
                await store.save(self.database, match, match.abandon())
            match = await store.create(
                self.database, opened.match, place_id=self.place_id, channel_id=self.channel_id
            )
            await store.touch(self.database, self.user_id, self.channel_id, match.id)
            if state.competition:
                now = self.bot.now()
                await competitions.count(
                    self.database, self.place_id, state.competition, match, now
                )
        saved = await context_of(self.interaction, [match])
        return replace(opened, match=match, saved=replace(saved, levels={match.id: opened.levels}))

    def draw(self, state: Starting, request: StartRequest, opened: Opened) -> Reply:
        assert opened.saved
        shown = Shown(opened.match, opened.notes, calls_from=0)
        return Reply(draw_scoreboard(opened.saved, shown))


async def context_of(interaction: Interaction, matches: Sequence[Match]) -> MatchContext:
    """Load what each match is a part of, and who may do what to it."""
    bot, place_id = interaction.client, context.place_id(interaction)
    parts = {match.id: await occasions.of_match(bot, place_id, match) for match in matches}
    return MatchContext(matches, parts, {m.id: parts[m.id].rights(m) for m in matches})


async def post_scoreboard(
    interaction: Interaction, match_id: int, notes: Sequence[str] = (), ping: Sequence[int] = ()
) -> None:
    """Post a match's scoreboard or result as a new message. Call it with no lock held."""
    state = await MatchFlow(interaction).load(Request(Post(), match_id))
    board = await asyncio.to_thread(draw_scoreboard, state, Shown(state.matches[0], tuple(notes)))
    if ping:
        called = f"{' '.join(map(mention, ping))} You are on: {escape(versus(state.matches[0]))}."
        await replies.send(interaction, Screen(called, ping=ping))
    await replies.send(interaction, board)


async def current_visit(interaction: Interaction) -> tuple[str, Question] | None:
    """Return who is throwing and what they face, in the match that the user's commands go to."""
    flow = MatchFlow(interaction)
    state = await flow.load(Request(Post()))
    match = await asyncio.to_thread(choosing.match_to_advise, state, flow.user_id, flow.bot.now())
    if not match:
        return None
    return match.state.thrower.name, forecast.question(match, state.levels[match.id], ())


def _comes_from_a_private_screen(command: Command) -> bool:
    match command:
        case (
            Score(number=int())
            | Post(in_place=False)
            | Amend(sure=True)
            | Dispute(sure=True)
            | Agree(sure=True)
        ):
            return True
    return isinstance(command, Drop | WinBull | OpenScoring | GiveResult | End)


def draw_scoreboard(state: MatchContext, shown: Shown) -> Screen:
    occasion = cast(occasions.Occasion, state.occasions[shown.match.id])
    own = cast(Rights, state.rights[shown.match.id])
    return screens.scoreboard(shown, state.levels[shown.match.id], occasion, own)


async def _with_strategies(interaction: Interaction, match: Match, found: Levels) -> Levels:
    if not (averages := found.to_solve(match)):
        return found
    try:
        solved = await strategies.fetch(interaction, averages, match.format.out)
    except TryAgain:
        # People can be scored without advice, but a computer or a new handicap needs it.
        computer = any(player.kind == "computer" for player in match.players)
        if computer or (match.format.averages and not match.id):
            raise
        return found
    return replace(found, strategies=solved)
