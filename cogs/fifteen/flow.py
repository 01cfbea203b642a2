"""The path of every command and press on a board, from the stored game to the reply."""

from collections.abc import Hashable, Sequence
from contextlib import nullcontext, suppress
from dataclasses import replace
from functools import partial

from cachetools import LRUCache

from bot.client import Interaction
from bot.db.database import Database
from bot.errors import TryAgain
from bot.flow import Entry, Flow
from bot.interactions import replies
from bot.ui.markdown import escape
from bot.ui.screens import Reply, Screen
from cogs.fifteen import manage, route_cards, screens, searches
from cogs.fifteen.actions import Confirmed
from cogs.fifteen.store import games, marks, players, results, routes
from core.fifteen import Board, commands, contests, deals, decisions, records, review
from core.fifteen.commands import Request, Seen
from core.fifteen.deals import Order
from core.fifteen.decisions import PuzzleContext
from core.fifteen.game import Game, Names, Plan, Slot
from core.fifteen.outcomes import Exported, Managing, Outcome, Shown, Solved
from core.fifteen.route import MAX_POSITIONS, Route, Saving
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
        if slot not in ("own", "shared"):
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
        if state.private:
            replies.expect_private(self.interaction)
        if on := request.on:
            in_play = state.game and state.game.id == on.game
            pressed = state.game if in_play else await games.by_id(database, on.game)
            state = replace(state, pressed=pressed)
        match request.command:
            case commands.Hint() | commands.Teach() | commands.Solve():
                running = await marks.running(
                    database, self.user_id, self.channel_id, self.place_id, self.bot.now()
                )
                state = replace(state, running=running)
            case commands.Redraw():  # the player may have gone on to another board
                state = replace(state, in_focus=True)
        if self.route_id:
            return await self._with_tried_route(state, self.route_id)
        if self.slot == "shared" and (game := state.meant) and game.finished:
            record = await routes.record(database, self.place_id, game.deal.board.size)
            return replace(state, route=await routes.by_id(database, game.id), record=record)
        return state

    async def work(self, request: Request, job: Board | Order | Game) -> Request:
        run = partial(self.bot.workers.run, searches.WORKER, self.user_id)
        match job:
            case Board():
                found = await searches.solution(self.bot, job, self.user_id)
                return replace(request, plan=Plan(job, found.moves, found.optimal))
            case Order():
                return replace(request, scrambled=await run(deals.deal, job))
            case Game():
                return replace(request, review=await run(review, job.deal.board, job.moves))

    async def save(self, state: PuzzleContext, outcome: Outcome) -> Outcome:
        database = self.database
        if isinstance(outcome, Shown) and not state.in_focus:
            await players.set_focus(
                database, self.user_id, self.channel_id, self.place_id, self.actor.name, self.slot
            )
        match outcome:
            case Shown(game) if not game.id:
                outcome = replace(outcome, game=await games.create(database, game, self.place_id))
            case Shown(switched=True):
                await players.set_private(database, self.user_id, outcome.private)
            case Shown():
                await self._save_game(state, outcome.game, outcome.marked, outcome.route)
            case Solved():
                await self._save_game(state, outcome.game, outcome.marked)
        if self.route_id and state.search:
            _route_searches[database, self.route_id] = state.search
        return outcome

    def draw(self, state: PuzzleContext, request: Request, outcome: Outcome) -> Screen | Reply:
        match outcome:
            case Shown():
                return self._draw_board(state, outcome)
            case Solved(game=game):
                return screens.solution(outcome, state.letters, self._names(game))
            case Managing():
                panel = manage.screen(outcome, self.user_id)
                return panel if request.command != commands.Manage() else Reply(panel)
            case Exported(game):
                return screens.export(game, self._names(game), state.private)

    async def follow_up(self, request: Request, outcome: Outcome) -> None:
        """Tell the channel of a saving, or show a board again with its optimum or its next hint."""
        match outcome:
            case Shown(route=Route() as route, saving=Saving() as saving):
                news = await route_cards.news(self.interaction, route.game.id, saving)
                await replies.send(self.interaction, news)
            case Shown(game) if game.wants_optimum or game.wants_plan:
                with suppress(TryAgain):  # the reply stands without it
                    if game.wants_optimum:
                        await searches.measure(self.bot, game)
                    if not self._is_posted_by_press(outcome):  # such a message cannot be edited
                        await self.run(Request(commands.Redraw(outcome.note), Seen.of(game)))

    async def _with_tried_route(self, state: PuzzleContext, route_id: int) -> PuzzleContext:
        route = await routes.in_channel(self.database, self.channel_id, route_id)
        search = _route_searches.get((self.database, route_id))
        if search is None or search.turns > route.turns:  # ahead if a turn could not be saved
            search = RouteSearch(route.game.deal.board)
        unsearched = await routes.turns_after(self.database, route_id, search.turns)
        return replace(state, route=route, search=search, unsearched=unsearched)

    async def _save_game(
        self,
        state: PuzzleContext,
        game: Game | None,
        marked: Sequence[str],
        route: Route | None = None,
    ) -> None:
        """Store what has changed in the game in play, and all that follows from it."""
        database, before = self.database, state.game
        if not (before and game) or game in (before, state.pressed):
            await marks.add(database, self.user_id, marked)
            return
        # Nearly every tap is one statement, which is quicker without a transaction.
        async with database.transaction() if marked or route or game.finished else nullcontext():
            await games.save(database, before, game)
            await marks.add(database, self.user_id, marked)
            if game.finished:
                await results.save(database, records.results(game))
            if route and route.unsaved:
                await routes.save(database, route)

    def _draw_board(self, state: PuzzleContext, shown: Shown) -> Screen | Reply:
        game = shown.game
        if shown.route and game.slot == "shared":
            names = self._names(shown.route.game)
            board = route_cards.card(shown.route, state.record, names, shown.closed)
        else:
            board = screens.board(shown, self._names(game))
        if not self._is_posted_by_press(shown):
            return board
        rows = manage.shut_out_offers(game, shown.harmers, self._names(state.game))
        return Reply(board, Screen(escape(shown.closing), rows) if shown.closing else None)

    def _is_posted_by_press(self, shown: Shown) -> bool:
        """A private board must not take the place of a public message, so it is posted too."""
        if (pressed := self.interaction.message) is None:
            return False
        return shown.new_message or (shown.private and not pressed.flags.ephemeral)

    def _names(self, game: Game | None) -> Names:
        return {**(game.names if game else {}), self.user_id: self.actor.name}
