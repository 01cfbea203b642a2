"""The flows that start a match and score it, and what other parts of darts may ask of them."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from typing import cast

from bot.client import Interaction
from bot.errors import TryAgain
from bot.interactions import context, replies
from bot.ui.actions import Action
from bot.ui.markdown import mention, stack
from bot.ui.screens import Form, Reply, Screen
from cogs.darts import strategies
from cogs.darts.flow import DartsFlow
from cogs.darts.games.actions import OnScoreboard
from cogs.darts.match import competitions, screens, store
from cogs.darts.match.actions import OnMatch, StartMatch
from cogs.darts.people import levels, players
from cogs.darts.store import results
from core.darts.checkout.question import Question
from core.darts.match import choosing, computers, decisions, forecast, opening
from core.darts.match.commands import (
    Amend,
    Command,
    Drop,
    End,
    GiveResult,
    OpenScoring,
    Post,
    Redraw,
    Request,
    Score,
    WinBull,
)
from core.darts.match.context import MatchContext
from core.darts.match.decisions import FormWanted, Outcome, Shown, ViewWanted
from core.darts.match.levels import Levels, Solve, Solved
from core.darts.match.match import Match
from core.darts.match.opening import Opened, StartContext, StartRequest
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
        return MatchContext(
            matches,
            {match.id: await competitions.of_match(self.bot, match.id) for match in matches},
            {match.id: await self._levels(match, request.solved) for match in matches},
            touched,
            await self._entered_since(matches[0]) if isinstance(command, GiveResult) else (),
        )

    def follow_up(self, request: Request, outcome: Outcome) -> Needs[Shown] | None:
        return Needs(outcome) if isinstance(outcome, Shown) and outcome.provisional else None

    async def work(self, request: Request, job: Solve | Shown) -> Request:
        if isinstance(job, Shown):  # deciding the redraw then asks for the strategy
            return Request(Redraw(job.notes, job.calls_from), job.match.id)
        return replace(request, solved=await _solve(self.interaction, job))

    def action(self, request: Request) -> Action:
        match, revision, command = request.match_id or 0, request.revision or 0, request.command
        if isinstance(command, Amend):
            return OnMatch(match=match, command=command)
        return OnScoreboard(match=match, revision=revision, command=command)

    def receipt(self, outcome: Outcome) -> str | None:
        return outcome.receipt if isinstance(outcome, Shown) else None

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
        board = _scoreboard(state, outcome)
        # The bot cannot edit the scoreboard from a private screen, so it posts a new one.
        if pressed_private and _comes_from_a_private_screen(request.command):
            return Reply(board, redraw=Screen("Done."))
        return Reply(board, redraw=board) if request.command == Post() else board

    async def _entered_since(self, match: Match) -> list[Result]:
        roster = await players.roster(self.database, self.place_id)
        span = Span("all", match.started_at - SAME_RESULT_SECONDS)
        found = await results.load(self.database, self.place_id, roster, span, urgent=True)
        return [result for result in found if result.match_id > match.id]

    async def _levels(self, match: Match, solved: Solved) -> Levels:
        known = await levels.load(self.database, self.place_id, match.players)
        found = Levels.of(match, known.of).given(solved)
        # Visits may be queuing behind a computer's, and the cache would let this one pass them.
        job = None if computers.are_due(match) else found.unsolved
        if job and (cached := strategies.cached(job.averages, job.out)):
            found = found.given({job: cached})
        if match.rules.practice:
            return replace(found, best_finishes=await store.best_finishes(self.database, match))
        return found


class StartFlow(DartsFlow[StartRequest, StartContext, Opened]):
    decide = staticmethod(opening.decide)

    async def load(self, request: StartRequest) -> StartContext:
        start, actor = request.start, context.actor(self.interaction)
        old = await store.by_id(self.database, self.place_id, start.rematch_of or 0)
        matches = await store.in_channel(self.database, self.channel_id, old.id if old else None)
        around = {match.id: await competitions.of_match(self.bot, match.id) for match in matches}
        channel = MatchContext(matches, around)
        roster = await players.roster(self.database, self.place_id)
        # The names are read here, because they say whose levels to load.
        sides = await asyncio.to_thread(opening.sides_for, start, channel, roster, actor)
        playing = () if isinstance(sides, Ask) else chain(*sides)
        return StartContext(
            channel, sides, await levels.load(self.database, self.place_id, playing)
        )

    async def work(self, request: StartRequest, job: Solve) -> StartRequest:
        return replace(request, solved=await _solve(self.interaction, job))

    def action(self, request: StartRequest) -> Action:
        return StartMatch(command=request.start)

    async def save(self, state: StartContext, opened: Opened) -> Opened:
        async with self.database.transaction():
            for match in opened.closing:
                await store.save(self.database, match, match.abandon())
            match = await store.create(
                self.database, opened.match, place_id=self.place_id, channel_id=self.channel_id
            )
            await store.touch(self.database, self.user_id, self.channel_id, match.id)
        return replace(opened, match=match)

    def draw(self, state: StartContext, request: StartRequest, opened: Opened) -> Reply:
        shown = Shown(opened.match, opened.notes, calls_from=0)
        return Reply(screens.scoreboard(shown, opened.levels, None))


async def post_scoreboard(
    interaction: Interaction, match_id: int, notes: Sequence[str] = (), ping: Sequence[int] = ()
) -> None:
    """Post a match's scoreboard or result as a new message. Call it with no lock held."""
    flow, request = MatchFlow(interaction), Request(Post(), match_id)
    state = await flow.load(request)
    if job := state.levels[match_id].unsolved:
        state = await flow.load(await flow.work(request, job))
    board = await asyncio.to_thread(_scoreboard, state, Shown(state.matches[0], tuple(notes)))
    text = stack(" ".join(map(mention, ping)), board.text)
    await replies.send(interaction, replace(board, text=text, ping=ping))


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
        case Score(number=int()) | Post(in_place=False) | Amend(sure=True):
            return True
    return isinstance(command, Drop | WinBull | OpenScoring | GiveResult | End)


def _scoreboard(state: MatchContext, shown: Shown) -> Screen:
    competition = cast(competitions.Competition | None, state.competitions[shown.match.id])
    return screens.scoreboard(shown, state.levels[shown.match.id], competition)


async def _solve(interaction: Interaction, job: Solve) -> Solved:
    try:
        # Those who want the same strategies queue, so that they go on in the order they came.
        async with interaction.client.locks[job]:
            return {job: await strategies.fetch(interaction, job.averages, job.out)}
    except TryAgain:
        if job.required:
            raise
        return {job: None}
