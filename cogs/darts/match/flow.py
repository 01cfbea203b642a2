"""The path of everything that is asked of a match once it has begun."""

from collections.abc import Hashable

from bot.client import Interaction
from bot.flow import Flow
from bot.ui.screens import Form, Reply, Screen
from cogs.darts.match import screens, settings, store
from cogs.darts.match.settings import Setting
from core.actor import Actor
from core.darts.scoring import decisions
from core.darts.scoring.decisions import Asked, Channel, Outcome, Request, Shown, WhichMatch
from core.errors import Outdated


def lock_key(place_id: int) -> Hashable:
    """A place's darts take turns, since its history, players and nights span its channels."""
    return "darts", place_id


class MatchFlow(Flow[Request, Channel, Outcome]):
    command: decisions.Command

    def __init__(self, interaction: Interaction) -> None:
        super().__init__(interaction)
        self.settings: dict[int, Setting] = {}

    @property
    def key(self) -> Hashable:
        return lock_key(self.place_id)

    async def load(self, request: Request) -> Channel:
        self.command, touched = request.command, None
        if request.match_id is None:
            touched = await store.last_touched(self.database, self.user_id, self.channel_id)
            matches = await store.in_channel(self.database, self.channel_id, touched)
        elif match := await store.by_id(self.database, self.place_id, request.match_id):
            matches = [match]
        else:
            raise Outdated
        # A form cannot be deferred, so it must not wait for a strategy.
        solved = not isinstance(request.command, decisions.AskVisit | decisions.AskBed)
        for match in matches:
            self.settings[match.id] = await settings.load(self.interaction, match, solved=solved)
        return Channel(matches, self.settings, touched)

    def decide(self, channel: Channel, request: Request, actor: Actor, now: float) -> Outcome:
        return decisions.decide(channel, request, actor, now)

    def receipt(self, outcome: Outcome) -> str | None:
        return outcome.receipt if isinstance(outcome, Shown) else None

    async def save(self, state: Channel, outcome: Outcome) -> Outcome:
        if isinstance(outcome, Shown) and outcome.before:
            async with self.database.transaction():
                await store.save(self.database, outcome.before, outcome.match)
                await store.touch(self.database, self.user_id, self.channel_id, outcome.match.id)
        return outcome

    def draw(self, state: Channel, command: Request, outcome: Outcome) -> Screen | Form | Reply:
        if isinstance(outcome, WhichMatch):
            return screens.which_match(outcome)
        if isinstance(outcome, Asked):
            question = screens.question_about(outcome)
            if isinstance(question, Form) or self.command == decisions.End(sure=True):
                return question
            return Reply(question)
        if outcome.ask == decisions.Look("rules"):
            return Reply(screens.explanation(outcome.match))
        board = screens.scoreboard(outcome, self.settings[outcome.match.id])
        match self.command:
            case decisions.Post(in_place=False):
                return Reply(board, redraw=board)
            case decisions.End():
                return Reply(board, redraw=Screen("Match abandoned."))
            case decisions.Amend(sure=True):
                return Reply(board, redraw=Screen("Changed."))
        return board
