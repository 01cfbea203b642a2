"""The path of every command and press on a board, from the stored game to the reply."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import replace

from cachetools import LRUCache

from bot.client import Interaction
from bot.db.database import Database
from bot.errors import TryAgain
from bot.flow import Entry, Flow
from bot.interactions import replies
from bot.ui.markdown import escape
from bot.ui.screens import Reply, Screen
from cogs.fifteen import cards, manage, route_cards, screens, searches
from cogs.fifteen.actions import Confirmed
from cogs.fifteen.store import challenges, games, marks, players, results, routes
from core.errors import Outdated
from core.fifteen import Board, commands, contests, decisions, records
from core.fifteen.commands import Request, Seen
from core.fifteen.deals import Scramble
from core.fifteen.decisions import PuzzleContext
from core.fifteen.game import Game, Names, Plan, Slot, is_contest
from core.fifteen.outcomes import ChallengeSet, Exported, Managing, Outcome, Shown, Solved
from core.fifteen.route import MAX_POSITIONS
from core.fifteen.route_search import RouteSearch

_route_searches = LRUCache[tuple[Database, int], RouteSearch](2 * MAX_POSITIONS, getsizeof=len)
"""Kept between presses, so that a press need not search all of a route's turns again."""


class BoardFlow(Flow[Request, PuzzleContext, Outcome]):
    decide = staticmethod(decisions.decide)

    def __init__(self, interaction: Interaction, slot: Slot, private: bool | None = None) -> None:
        """`private` overrules the user's stored choice."""
        super().__init__(interaction)
        self.slot, self.private = slot, private
        self.holder = self.channel_id if slot == "shared" else self.user_id
        self.route_id = contests.route_in(slot)
        if is_contest(slot):
            replies.expect_private(interaction)

    @property
    def key(self) -> Hashable:
        """All tries at a route share one lock, since each of their moves may change it."""
        return "fifteen", self.slot, self.route_id or self.holder

    def entry(self, request: Request) -> Entry[Request] | None:
        if not isinstance(command := request.command, commands.Move | commands.Undo):
            return None
        # The same moves can be written in many ways, so any that follow a lost reply are doubted.
        name = f"fifteen {self.user_id} {self.slot} {type(command).__name__}"
        show = Request(commands.Show())
        return Entry(name, show, lambda shown: Request(command, Seen.of(shown.game)))

    def action(self, request: Request) -> Confirmed:
        return Confirmed(slot=self.slot, on=request.on, command=request.command)

    async def load(self, request: Request) -> PuzzleContext:
        database = self.database
        state = await games.context(
            database, self.slot, self.holder, self.user_id, self.channel_id, self.actor.name
        )
        if self.private is not None:
            state = replace(state, private=self.private)
        if self._is_private(state.private):
            replies.expect_private(self.interaction)
        if others := decisions.games_named(request) - {state.game.id if state.game else None}:
            state = replace(state, earlier=await games.by_ids(database, others))
        match request.command:
            case commands.Hint() | commands.Teach() | commands.Solve():
                running = await marks.running(
                    database, self.user_id, self.channel_id, self.place_id, self.bot.now()
                )
                state = replace(state, running=running)
            case commands.Redraw():  # the player may have gone on to another board
                state = replace(state, in_focus=True)
        if self.route_id:
            return await self._with_tried_route(state)
        return await self._with_own_route(state, request) if self.slot == "shared" else state

    async def work(self, request: Request, job: Board | Scramble | Game) -> Request:
        match job:
            case Board():
                found = await searches.solution(self.bot, job, self.user_id)
                return replace(request, plan=Plan(job, found.moves, found.optimal))
            case Scramble():
                board = await self.bot.workers.run(searches.WORKER, self.user_id, job.board)
                return replace(request, scrambled=board)
            case Game():
                return replace(request, review=await searches.reviewed(self.bot, job, self.user_id))

    async def save(self, state: PuzzleContext, outcome: Outcome) -> Outcome:
        database = self.database
        if not state.in_focus and isinstance(outcome, Shown | ChallengeSet):
            await players.set_focus(
                database, self.user_id, self.channel_id, self.place_id, self.actor.name, self.slot
            )
        match outcome:
            case Shown():
                outcome = await self._save_board(outcome)
                if self.route_id and state.search:
                    _route_searches[database, self.route_id] = state.search
            case Solved(marked=marked, game=game):
                await self._save_help(game, marked)
            case ChallengeSet(game, closes_at):
                challenge = await challenges.find_or_create(
                    database, game, self.place_id, now=self.bot.now(), closes_at=closes_at
                )
                return replace(outcome, id=challenge)
        return outcome

    def draw(
        self, state: PuzzleContext, request: Request, outcome: Outcome
    ) -> Screen | Reply | None:
        private = self._is_private(state.private)
        match outcome:
            case Shown():
                return self._draw_board(state, request, outcome)
            case Solved(game=game):
                return screens.solution(outcome, state.letters, self._names(game), private)
            case Managing():
                panel = manage.screen(outcome, self.user_id)
                return panel if request.command != commands.Manage() else Reply(panel)
            case Exported(game):
                return screens.export(game, self._names(game), private)
            case ChallengeSet():
                return None  # its card follows, read as Refresh reads it

    async def follow_up(self, request: Request, outcome: Outcome) -> None:
        """Post a card in the channel, or show a board again with its optimum or its next hint."""
        interaction = self.interaction
        match outcome:
            case ChallengeSet():
                standings = await cards.of_challenge(interaction, outcome.id)
                await replies.send(interaction, cards.screen(standings, self.user_id))
            case Shown(saving=saving) if saving and self.route_id:
                card = await route_cards.stored(interaction, self.route_id, saving)
                await replies.send(interaction, card)
            case Shown(game) if outcome.wants_optimum or outcome.wants_plan:
                with suppress(TryAgain):  # the reply stands without it
                    if outcome.wants_optimum:
                        await searches.measure(self.bot, game)
                    redraw = commands.Redraw(outcome.note, silent=outcome.new_message)
                    await self.run(Request(redraw, Seen.of(game)))

    async def _with_own_route(self, state: PuzzleContext, request: Request) -> PuzzleContext:
        """Add the route of the solved shared game that is pressed, or else in play."""
        pressed = state.earlier.get(request.on.game) if request.on else None
        game = pressed if pressed and pressed.finished else state.game
        if not (game and game.finished and (route := await routes.by_id(self.database, game.id))):
            return state
        record = await routes.record(self.database, self.place_id, game.deal.board.size)
        return replace(state, route=route, record=record)

    async def _with_tried_route(self, state: PuzzleContext) -> PuzzleContext:
        route = await routes.by_id(self.database, self.route_id)
        if route is None or route.game.holder != self.channel_id:
            raise Outdated
        search = _route_searches.get((self.database, route.game.id))
        if search is None or search.turns > route.turns:  # ahead if a turn could not be saved
            search = RouteSearch(route.game.deal.board)
        unsearched = await routes.turns_after(self.database, route.game.id, search.turns)
        return replace(state, route=route, search=search, unsearched=unsearched)

    async def _save_board(self, shown: Shown) -> Shown:
        database, game, route = self.database, shown.game, shown.route
        match shown.change:
            case "dealt":
                return replace(shown, game=await games.create(database, game, self.place_id))
            case "turn" if not (game.finished or route):
                await games.save(database, game)  # nearly every tap, so it needs no transaction
            case "turn":
                async with database.transaction():
                    await games.save(database, game)
                    if game.finished:
                        await results.save(database, records.results(game))
                    if route and route.unsaved:
                        await routes.save(database, route)
            case "undo":
                await games.save_undo(database, game)
            case "guide":
                await self._save_help(game, shown.marked)
            case "private" | "public":
                await players.set_private(database, self.user_id, shown.change == "private")
        return shown

    async def _save_help(self, game: Game | None, marked: Sequence[str]) -> None:
        async with self.database.transaction():
            await marks.add(self.database, self.user_id, marked)
            if game:
                await games.save_help(self.database, game)

    def _draw_board(
        self, state: PuzzleContext, request: Request, shown: Shown
    ) -> Screen | Reply | None:
        game, message = shown.game, self.interaction.message
        private = self._is_private(state.private)
        # A private board must not take the place of a public message.
        is_new = shown.new_message or bool(private and message and not message.flags.ephemeral)
        if isinstance(request.command, commands.Redraw) and (request.command.silent or is_new):
            return None
        if shown.route and game.slot == "shared":
            names = self._names(shown.route.game)
            board = route_cards.card(shown.route, state.record, names, shown.closed)
        else:
            private = shown.change == "private" or (private and shown.change != "public")
            board = screens.board(shown, self._names(game), private)
        if not is_new:
            return board
        rows = manage.shut_out_offers(game, shown.harmers, self._names(state.game))
        return Reply(board, Screen(escape(shown.closing), rows) if shown.closing else None)

    def _is_private(self, chosen: bool) -> bool:
        return chosen if self.slot == "own" else is_contest(self.slot)

    def _names(self, game: Game | None) -> Names:
        return {**(game.names if game else {}), self.user_id: self.actor.name}
