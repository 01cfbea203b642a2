"""The path of every command and press on a board, from the stored game to the reply."""

from collections.abc import Collection, Hashable
from contextlib import suppress
from dataclasses import replace

from bot.client import Interaction
from bot.errors import TryAgain
from bot.flow import Entry, Flow
from bot.interactions import replies
from bot.ui.markdown import escape
from bot.ui.screens import Reply, Screen
from cogs.fifteen import cards, manage, screens, searches
from cogs.fifteen.actions import OnBoard
from cogs.fifteen.store import challenges, games, players, positions, results
from core.fifteen import Board, decisions, fairness, records
from core.fifteen.commands import (
    Hint,
    Manage,
    Move,
    Redraw,
    Request,
    Seen,
    Show,
    Solve,
    Teach,
    Undo,
)
from core.fifteen.contests import day_of
from core.fifteen.deals import Scramble
from core.fifteen.decisions import PuzzleContext
from core.fifteen.game import Game, Names, Plan, Slot, is_contest
from core.fifteen.outcomes import ChallengeSet, Exported, Managing, Outcome, Shown, Solved


class BoardFlow(Flow[Request, PuzzleContext, Outcome]):
    decide = staticmethod(decisions.decide)

    def __init__(self, interaction: Interaction, slot: Slot, private: bool | None = None) -> None:
        """`private` overrules the user's stored choice."""
        super().__init__(interaction)
        self.slot, self.private = slot, private
        self.holder = self.channel_id if slot == "shared" else self.user_id
        self.name = self.actor.name
        if is_contest(slot):
            replies.expect_private(interaction)

    @property
    def key(self) -> Hashable:
        return "fifteen", self.slot, self.holder

    async def load(self, request: Request) -> PuzzleContext:
        database = self.database
        state = await games.context(
            database, self.slot, self.holder, self.user_id, self.channel_id, self.name
        )
        if self.private is not None:
            state = replace(state, private=self.private)
        if self._is_private(state.private):
            replies.expect_private(self.interaction)
        if others := decisions.games_named(request) - {state.game.id if state.game else None}:
            state = replace(state, earlier=await games.by_ids(database, others))
        match request.command:
            case Hint() | Teach() | Solve():
                open_games = await games.open_for(
                    database, self.user_id, self.place_id, self.bot.now()
                )
                return replace(state, open_games=open_games)
            case Redraw():  # the player may have gone on to another board, so leave the focus
                return replace(state, in_focus=True)
        return state

    async def work(self, request: Request, job: Board | Scramble | Game | Shown) -> Request:
        match job:
            case Board():
                found = await searches.solution(self.bot, job, self.user_id)
                return replace(request, plan=Plan(job, found.moves, found.optimal))
            case Scramble():
                board = await self.bot.workers.run(searches.WORKER, self.user_id, job.board)
                return replace(request, scrambled=board)
            case Game():
                await searches.require_reviewable(self.bot, job)
                return replace(request, review=await searches.reviewed(self.bot, job, self.user_id))
            case Shown():
                if job.wants_optimum:
                    await searches.measure(self.bot, job.game, self.user_id)
                return Request(Redraw(job.note, silent=job.new_message), Seen.of(job.game))

    def action(self, request: Request) -> OnBoard:
        assert request.on
        on, command = request.on, request.command
        return OnBoard(slot=self.slot, game=on.game, revision=on.revision, command=command)

    def entry(self, request: Request) -> Entry[Request] | None:
        if not isinstance(command := request.command, Move | Undo):
            return None
        # The same moves can be written in many ways, so any that follow a lost reply are doubted.
        name = f"fifteen {self.user_id} {self.slot} {type(command).__name__}"
        return Entry(name, Request(Show()), lambda shown: Request(command, Seen.of(shown.game)))

    async def save(self, state: PuzzleContext, outcome: Outcome) -> Outcome:
        database = self.database
        match outcome:
            case Shown():
                if await self._is_attempted(outcome.guarded):
                    outcome = decisions.withheld(outcome)
                if self._is_private(state.private) and self._is_pressed_in_public():
                    outcome = replace(outcome, new_message=True)
                await self._focus(state)
                return await self._with_record(await self._save_board(outcome))
            case Solved(plan, helped_starts, game, discreet):
                if await self._is_attempted([plan.board]):
                    raise fairness.Guarded
                async with database.transaction():
                    await positions.add_helped(database, self.user_id, helped_starts)
                    if game and not discreet:
                        await games.save_help(database, game)
            case ChallengeSet(game, closes_at):
                await self._focus(state)
                challenge = await challenges.find_or_create(
                    database, game, self.place_id, now=self.bot.now(), closes_at=closes_at
                )
                standings = await cards.of_challenge(self.interaction, challenge)
                return replace(outcome, standings=standings)
        return outcome

    def draw(
        self, state: PuzzleContext, request: Request, outcome: Outcome
    ) -> Screen | Reply | None:
        private = self._is_private(state.private)
        match outcome:
            case Shown(game, change):
                if isinstance(request.command, Redraw) and request.command.silent:
                    return None
                private = change == "private" or (private and change != "public")
                board = screens.board(outcome, self._names(game), private)
                closing = Screen(escape(outcome.closing)) if outcome.closing else None
                if closing and state.game and change == "undo":
                    rows = manage.after_taking_back(state.game, game, self.user_id)
                    closing = replace(closing, rows=rows)
                return Reply(board, closing) if outcome.new_message else board
            case Solved(game=game):
                return screens.solution(outcome, state.letters, self._names(game), private)
            case Managing():
                panel = manage.screen(outcome, self.user_id)
                return panel if request.command != Manage() else Reply(panel)
            case Exported(game):
                return screens.export(game, self._names(game), private)
            case ChallengeSet(standings=standings):
                assert standings
                return Reply(cards.screen(standings, self.user_id))

    async def follow_up(self, request: Request, outcome: Outcome) -> None:
        """Show a board again once its optimum or its next hint has been found."""
        if isinstance(outcome, Shown) and (outcome.wants_optimum or outcome.wants_plan):
            with suppress(TryAgain):  # the reply stands without it
                await self.run(await self.work(request, outcome))

    def _is_private(self, chosen: bool) -> bool:
        return chosen if self.slot == "own" else is_contest(self.slot)

    def _is_pressed_in_public(self) -> bool:
        message = self.interaction.message
        return message is not None and not message.flags.ephemeral

    def _names(self, game: Game | None) -> Names:
        return {**(game.names if game else {}), self.user_id: self.name}

    async def _is_attempted(self, boards: Collection[Board]) -> bool:
        return await positions.any_attempted(self.database, day_of(self.bot.now()), boards)

    async def _focus(self, state: PuzzleContext) -> None:
        """Send the user's typed commands in this channel to this slot from now on."""
        if not state.in_focus:
            await players.set_focus(
                self.database, self.user_id, self.channel_id, self.place_id, self.name, self.slot
            )

    async def _save_board(self, shown: Shown) -> Shown:
        database, game = self.database, shown.game
        match shown.change:
            case "dealt":
                async with database.transaction():
                    game = await games.create(database, game, self.place_id)
                    if game.shut_out:
                        await games.save_shut_out(database, game)
                return replace(shown, game=game)
            case "turn" if not (game.finished or shown.attempted):
                await games.save(database, game)  # nearly every tap, so it needs no transaction
            case "turn":
                async with database.transaction():
                    await games.save(database, game)
                    if game.deal.day:
                        await positions.add_attempted(database, game.deal.day, shown.attempted)
                    if game.finished:
                        await results.save(database, records.results(game))
            case "undo":
                await games.save_undo(database, game)
            case "guide":
                async with database.transaction():
                    await games.save_help(database, game)
                    await positions.add_helped(database, self.user_id, shown.helped_starts)
            case "private" | "public":
                await players.set_private(database, self.user_id, shown.change == "private")
        return shown

    async def _with_record(self, shown: Shown) -> Shown:
        game = shown.game
        if game.slot != "shared" or game.marks:
            return shown
        ranking = records.together(game.deal.board.size)
        record = await results.record(self.database, self.place_id, ranking, game.finished_at)
        return replace(shown, record=record.moves) if record else shown
