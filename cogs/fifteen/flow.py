"""The path of every command and press on a board, from the stored game to the reply."""

from collections.abc import Hashable
from contextlib import suppress
from dataclasses import replace
from typing import Self

from bot.client import Interaction
from bot.errors import TryAgain
from bot.flow import Flow
from bot.interactions import context, replies
from bot.ui.screens import Reply, Screen
from cogs.fifteen import cards, screens, searches
from cogs.fifteen.screens import Company
from cogs.fifteen.store import challenges, games, players, positions, results
from core.actor import Actor
from core.fifteen import Board, decisions, records
from core.fifteen.commands import Command, Move, Picture, Redraw, Solve
from core.fifteen.deals import Scramble
from core.fifteen.decisions import Table
from core.fifteen.fairness import Help
from core.fifteen.game import Game, Slot, is_private
from core.fifteen.hints import Plan
from core.fifteen.moves import Letters
from core.fifteen.outcomes import (
    AlreadyReplaced,
    AskToReplace,
    Dared,
    Exported,
    Outcome,
    Shown,
    Solved,
    Unplanned,
)

MOST_SEARCHES = 3
"""For one interaction. The board may move on during each."""


class BoardFlow(Flow[Command, Table, Outcome]):
    def __init__(self, interaction: Interaction, slot: Slot) -> None:
        super().__init__(interaction)
        self.slot = slot
        self.holder = self.channel_id if slot == "shared" else self.user_id
        self.name = context.actor(interaction).name
        self.company = Company({self.user_id: self.name})
        self.in_focus = False
        self.plan: Plan | None = None
        self.scrambled: Board | None = None
        self.card: cards.ChallengeCard | None = None
        if is_private(slot):
            replies.expect_private(interaction)

    @classmethod
    async def meant(cls, interaction: Interaction) -> Self:
        """For the board that a typed command means."""
        focus, filled = await players.slots(
            interaction.client.database, interaction.user.id, context.channel_id(interaction)
        )
        return cls(interaction, decisions.slot_meant(focus, filled))

    async def play(self, command: Command) -> None:
        """Run a command, asking the solver before or after if need be, but never under the lock."""
        outcome = await self.run(command)
        for _ in range(MOST_SEARCHES):
            if isinstance(outcome, Unplanned):
                self.plan = await searches.plan(self.bot, outcome.board, self.user_id)
            elif isinstance(outcome, Scramble):
                self.scrambled = await searches.scrambled(self.bot, outcome, self.user_id)
            else:
                break
            outcome = await self.run(command)
        if isinstance(outcome, Unplanned | Scramble):
            raise TryAgain("The board changed while I searched. Ask again.")
        if isinstance(outcome, Shown):
            with suppress(TryAgain):  # the board stands, and upkeep or the Hint button makes up
                await self._complete(outcome)

    async def _complete(self, shown: Shown) -> None:
        """A board is shown at once, and again when its optimum or its next hint is known."""
        redraw = Redraw(shown.note, on=Picture(shown.game.id, shown.game.revision))
        if shown.wants_optimum:
            await searches.measure(self.bot, shown.game, self.user_id)
            if not (shown.apart or shown.confirmed):
                await self.run(redraw)
        outcome: Outcome = shown
        for _ in range(MOST_SEARCHES):
            if not (isinstance(outcome, Shown) and outcome.wants_plan) or shown.apart:
                break
            self.plan = await searches.plan(self.bot, outcome.game.board, self.user_id)
            outcome = await self.run(redraw)

    @property
    def key(self) -> Hashable:
        return "fifteen", self.slot, self.holder

    async def load(self, command: Command) -> Table:
        game, name = await games.current_with_focus(
            self.database, self.slot, self.holder, user_id=self.user_id, channel_id=self.channel_id
        )
        # A redraw is not the player's doing, and they may have gone on to another board.
        self.in_focus = name == self.name or isinstance(command, Redraw)
        others = decisions.games_named(command) - {game.id if game else 0}
        earlier = await games.by_ids(self.database, others) if others else {}
        letters: Letters = "gap"
        if isinstance(command, Move | Solve):
            letters = await players.letters(self.database, self.user_id)
        return Table(self.slot, self.holder, game, earlier, letters, self.plan, self.scrambled)

    def decide(self, state: Table, command: Command, actor: Actor, now: float) -> Outcome:
        return decisions.decide(state, command, actor, now)

    def receipt(self, outcome: Outcome) -> str | None:
        return outcome.receipt if isinstance(outcome, Shown) else None

    async def save(self, state: Table, outcome: Outcome) -> Outcome:
        if isinstance(outcome, Shown | Unplanned | Solved) and await self._guarded(outcome.help):
            outcome = decisions.withheld(outcome)
        match outcome:
            case Shown():
                await self._focus()
                return await self._save_board(outcome)
            case Solved(game=game):
                async with self.database.transaction():
                    await positions.add_given(self.database, outcome.help.given, self.bot.now())
                    if game:
                        await games.save_help(self.database, game)
            case Dared(game, closes_at):
                await self._focus()
                challenge = await challenges.open_for(
                    self.database, game.id, self.place_id, now=self.bot.now(), closes_at=closes_at
                )
                self.card = await cards.of_challenge(self.interaction, challenge)
        return outcome

    def draw(self, state: Table, command: Command, outcome: Outcome) -> Screen | Reply | None:
        match outcome:
            case Shown(confirmed=True):
                return Reply(screens.board(outcome, self.company), Screen("New board dealt."))
            case Shown(apart=True):
                return Reply(screens.board(outcome, self.company))
            case Shown():
                return screens.board(outcome, self.company)
            case AskToReplace(confirmed=True):
                return screens.replace_question(outcome, self.company)
            case AskToReplace():
                return Reply(screens.replace_question(outcome, self.company))
            case AlreadyReplaced():
                return Screen("That game has been replaced already.")
            case Solved():
                return screens.solution(outcome, self.company)
            case Exported(game):
                return screens.export(game, self.company)
            case Dared() if self.card:
                return Reply(cards.screen(self.card))
        return None

    async def _guarded(self, help_: Help | None) -> bool:
        if help_ is None:
            return False
        return await positions.any_attempted(self.database, help_.day, help_.asked)

    async def _focus(self) -> None:
        """This comes before a game is saved, so that a failure changes no game."""
        if not self.in_focus:
            await players.set_focus(
                self.database, self.user_id, self.channel_id, self.place_id, self.name, self.slot
            )

    async def _save_board(self, shown: Shown) -> Shown:
        database, since = self.database, shown.game.deal.dealt_at
        if shown.passed and await positions.any_given(database, shown.passed, since):
            shown = decisions.found_helped(shown)
        if shown.change == "dealt":
            shown = replace(shown, game=await games.create(database, shown.game, self.place_id))
        elif shown.change == "turn" and not (shown.given or shown.attempted or shown.passed):
            await games.save(database, shown.game)  # nearly every tap: one statement
        elif shown.change or shown.given:
            await self._save_with_positions(shown)
        if self.slot == "shared":
            self.company = await self._company(shown.game)
        return shown

    async def _save_with_positions(self, shown: Shown) -> None:
        database, game = self.database, shown.game
        async with database.transaction():
            if shown.change == "turn":
                await games.save(database, game)
            elif shown.change == "guide":
                await games.save_help(database, game)
            if shown.given:
                await positions.add_given(database, shown.given, self.bot.now())
            if shown.attempted and game.deal.day:
                await positions.add_attempted(database, game.deal.day, shown.attempted)
            if game.finished:
                await results.save(database, records.results(game))

    async def _company(self, game: Game) -> Company:
        ranking = records.together(game.deal.board.size)
        record = await results.record(self.database, self.place_id, ranking, game.finished_at)
        names = await players.of_shared(self.database, game)
        return Company(names, record.moves if record else None)
