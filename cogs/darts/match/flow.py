"""The flows that start a match and score it, and what other parts of darts may ask of them."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.client import Interaction
from bot.errors import TryAgain
from bot.flow import Entry
from bot.interactions import replies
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
from core.darts.checkout.question import Question
from core.darts.competitions import counting
from core.darts.match import choosing, computers, decisions, forecast, opening
from core.darts.match.commands import (
    Agree,
    Amend,
    Command,
    CountIn,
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
from core.darts.results import Result
from core.errors import Outdated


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
        return MatchContext(
            matches,
            await occasions.by_id(self.bot, self.place_id, matches),
            {match.id: await self._levels(match, wait) for match in matches},
            touched,
            await self._nearby(matches[0]) if isinstance(command, GiveResult) else (),
        )

    def action(self, request: Request) -> Action:
        match, revision, command = request.match_id or 0, request.revision or 0, request.command
        if isinstance(command, Amend | CountIn):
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
        if not (isinstance(outcome, Shown) and outcome.before):
            return outcome
        before, after = outcome.before, outcome.match
        only_computers = computers.are_due(before) and before.revision == after.revision
        async with self.database.transaction():
            await store.save(self.database, before, after)
            if not only_computers:
                await store.touch(self.database, self.user_id, self.channel_id, after.id)
            if outcome.counted_in is None:
                return outcome
            await _count(self, after, outcome.counted_in)
        return replace(outcome, occasion=await occasions.of_match(self.bot, self.place_id, after))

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
        match_id = outcome.match.id
        occasion = outcome.occasion or state.occasions[match_id]
        board = screens.scoreboard(self.bot, outcome, state.levels[match_id], occasion)
        notice = notice_of(outcome, occasion.rights)
        # The bot cannot edit the scoreboard from a private screen, so it posts a new one.
        if pressed_private and _comes_from_a_private_screen(request.command):
            return Reply(notice or board, Screen("Done."), [board] if notice else [])
        if notice:
            return Reply(notice, redraw=board) if message else Reply(notice, then=[board])
        return Reply(board, redraw=board) if request.command == Post() else board

    async def _nearby(self, match: Match) -> list[Result]:
        roster, now = await players.roster(self.database, self.place_id), self.bot.now()
        return await results.like_one_at(
            self.database, self.place_id, roster, match.started_at, now
        )

    async def _levels(self, match: Match, wait: bool) -> Levels:
        known = await levels.load(self.database, self.place_id, match.players)
        found = Levels.of(match, known.of)
        if wait or computers.are_due(match):
            # The lock is held for a new level's solve, so that visits count in the order they came.
            found = await _with_strategies(self.interaction, match, found)
        if match.rules.practice:
            return replace(found, best_finishes=await store.best_finishes(self.database, match))
        return found


class StartFlow(DartsFlow[StartRequest, StartContext, Opened]):
    decide = staticmethod(opening.decide)

    async def load(self, request: StartRequest) -> StartContext:
        old = await store.by_id(self.database, self.place_id, request.start.rematch_of or 0)
        matches = await store.in_channel(self.database, self.channel_id, old.id if old else None)
        channel = MatchContext(matches, await occasions.by_id(self.bot, self.place_id, matches))
        roster, seated = await players.roster(self.database, self.place_id), None
        if wanted := request.start.competition:
            own = await competitions.required(self.database, self.place_id, wanted)
            seated = partial(counting.seated, own, roster, actor=self.actor, now=self.bot.now())
        return StartContext(channel, roster, seated)

    async def work(self, request: StartRequest, job: list[Player] | Unsolved) -> StartRequest:
        if isinstance(job, Unsolved):
            return replace(request, levels=await _with_strategies(self.interaction, *job))
        return replace(request, known=await levels.load(self.database, self.place_id, job))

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
            if opened.competition:
                await _count(self, match, opened.competition)
        occasion = await occasions.of_match(self.bot, self.place_id, match)
        return replace(opened, match=match, occasion=occasion)

    def draw(self, state: StartContext, request: StartRequest, opened: Opened) -> Reply:
        assert opened.occasion
        shown = Shown(opened.match, opened.notes, calls_from=0)
        return Reply(screens.scoreboard(self.bot, shown, opened.levels, opened.occasion))


async def post_scoreboard(
    interaction: Interaction, match_id: int, notes: Sequence[str] = (), ping: Sequence[int] = ()
) -> None:
    """Post a match's scoreboard or result as a new message. Call it with no lock held."""
    state = await MatchFlow(interaction).load(Request(Post(), match_id))
    shown = Shown(state.matches[0], tuple(notes))
    around = state.levels[match_id], state.occasions[match_id]
    board = await asyncio.to_thread(screens.scoreboard, interaction.client, shown, *around)
    if ping:
        called = f"{' '.join(map(mention, ping))} You are on: {escape(versus(shown.match))}."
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


async def _count(flow: MatchFlow | StartFlow, match: Match, competition_id: int) -> None:
    if competition_id == counting.NOWHERE:
        await competitions.release(flow.database, match.id)
        return
    whole = await competitions.required(flow.database, flow.place_id, competition_id)
    await competitions.count(flow.database, flow.place_id, whole, match, flow.bot.now())


def _comes_from_a_private_screen(command: Command) -> bool:
    """Return whether only More or a question gives this command, and never a scoreboard."""
    match command:
        case Score(number=int()) | Post(in_place=False):
            return True
        case Amend() | Dispute() | Agree() | CountIn():
            return command.sure
    return isinstance(command, Drop | WinBull | OpenScoring | GiveResult | End)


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
