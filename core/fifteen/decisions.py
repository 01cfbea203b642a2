"""Deciding what comes of a command: who may act, what counts, and what is asked next."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from core.actor import Actor
from core.errors import InputError, Outdated
from core.fifteen import commands, deals, fairness, managing, route, shared
from core.fifteen.board import Board
from core.fifteen.coach import coach, praise
from core.fifteen.commands import Request, Seen, Start
from core.fifteen.deals import Deal, Order
from core.fifteen.game import Game, Slot
from core.fifteen.moves import Letters, read_moves
from core.fifteen.outcomes import Exported, Outcome, Shown, Solved
from core.fifteen.route import Route
from core.fifteen.route_search import RouteSearch, Turn, goals_met
from core.outcomes import Answer, Ask, Needs
from core.text import plural

Decision = Outcome | Ask[Request] | Needs[Board | Order | Game]
"""The job of a `Needs` is a board to solve, an order to deal, or a game to review."""


@dataclass(frozen=True, slots=True)
class PuzzleContext:
    """One holder's slot, with all that a command there may need."""

    slot: Slot
    holder: int
    game: Game | None
    """The one in play."""
    letters: Letters
    private: bool
    """This slot's boards are shown only to the actor."""
    had_help: bool
    """The actor has had help with the game in play."""
    in_focus: bool
    """The actor's typed commands in this channel go to this slot already."""
    pressed: Game | None = None
    """The game that the request names."""
    running: Sequence[fairness.Running] = ()
    """What help could mark, if the command asks for help."""
    route: Route | None = None
    """That of the solved shared game which is meant, or the one that is tried."""
    record: Route | None = None
    """The server's best route of that size, for a solved shared game."""
    search: RouteSearch | None = None
    """The search of the route that is tried, as it was kept from an earlier press."""
    unsearched: Sequence[Turn] = ()
    """The route's stored turns that `search` has yet to take in."""

    @property
    def meant(self) -> Game | None:
        """A pressed result stays as it is. A game that was thrown away gives way to the next."""
        return self.pressed if self.pressed and self.pressed.finished else self.game


def decide(context: PuzzleContext, request: Request, actor: Actor, now: float) -> Decision:
    if request.on:
        _require_holders(context)
    if context.search:
        for turn in context.unsearched:
            context.search.add(turn)
    decision = _decide(context, request, actor, now)
    return _completed(decision, context, now) if isinstance(decision, Shown) else decision


def _require_holders(context: PuzzleContext) -> None:
    """Refuse a press on a game that is not this holder's."""
    pressed = context.pressed
    if pressed is None or pressed.slot != context.slot:
        raise Outdated
    if pressed.holder != context.holder:
        if context.slot == "shared":
            raise Outdated
        raise InputError("That board is someone else's. Start your own.", "/fifteen play")


def _completed(shown: Shown, context: PuzzleContext, now: float) -> Shown:
    """Add what any board is shown with: its route, its lit tile, and who may see it."""
    game, found = shown.game, shown.route or context.route
    if found and found.game.id not in (game.id, game.deal.route):
        found = None
    coaching = game.guide == "coach" and not game.finished
    return replace(
        shown,
        route=found,
        closed=found.is_closed(now) if found else game.deal.is_closed(now),
        advice=coach(game.board) if coaching else game.hint,
        progress=praise(context.game.board, game.board) if coaching and context.game else None,
        private=context.private != shown.switched,
    )


def _decide(context: PuzzleContext, request: Request, actor: Actor, now: float) -> Decision:
    pressed, game = context.pressed, context.meant
    match request.command:
        case commands.Open() if context.slot == "daily":
            return _enter(context, deals.daily(now), actor, now)
        case commands.Open():
            has_open_route = context.route and not context.route.is_closed(now)
            if game and (has_open_route or not game.finished):
                return Shown(game, new_message=True)
            deal = deals.deal(Order(game.deal.board.size if game else None))
            return Shown(_dealt(context, deal, actor, now), new_message=True)
        case commands.Enter(deal):
            return _enter(context, deal, actor, now)
        case commands.Try(rows) if context.route:
            context.route.require_open(now)
            return Shown(_dealt(context, context.route.deal(rows), actor, now))
        case commands.Start() as start:
            if request.confirmed and pressed is not context.game:
                raise InputError("That game has been replaced already.")
            return _start(context, request, start, actor, now)
        case commands.New() | commands.Retry() if pressed:
            return _again(context, request, pressed, actor, now)
        case commands.Solve(str(position)):
            return _solve_pasted(context, deals.read_position(position), request, now)
        case commands.Manage() | commands.BackToBest() | commands.TakeBack() | commands.LetIn():
            if pressed is not context.game or pressed is None or pressed.slot != "shared":
                raise Outdated
            return managing.decide(pressed, request, actor, now)
    if game is None:
        raise Outdated
    if isinstance(request.command, commands.Redraw):
        game = game.following(request.plan)
        return Needs(game.board) if game.wants_plan else Shown(game, request.command.note)
    if pressed and (game.finished or pressed is not game):
        return Shown(game)
    return _play(context, game, request, actor, now)


# Dealing


def _enter(context: PuzzleContext, deal: Deal, actor: Actor, now: float) -> Shown:
    """Show one's latest try at a contest, or deal the first. The daily's slot outlasts its day."""
    if context.game and context.game.deal.day == deal.day:
        return Shown(context.game, new_message=True)
    return Shown(_dealt(context, deal, actor, now), new_message=True)


def _again(
    context: PuzzleContext, request: Request, pressed: Game, actor: Actor, now: float
) -> Decision:
    """Handle New or Retry."""
    game, retry = context.game, isinstance(request.command, commands.Retry)
    if game and game is not pressed and not (pressed.finished and (retry or game.finished)):
        # The next game has been dealt already, perhaps by the first half of a double tap.
        return Shown(game, new_message=pressed.finished)
    if pressed.deal.contest:
        start = Start(deal=pressed.deal)
    elif retry:
        start = Start(deal=replace(pressed.deal, retry=True))
    else:
        start = Start(deals.another_like(pressed.deal))
    return _start(context, request, start, actor, now)


def _start(
    context: PuzzleContext, request: Request, start: Start, actor: Actor, now: float
) -> Decision:
    """Replace the game in play. A pressed result stays, so the new game is posted below it."""
    game, order = context.game, start.order
    deal = deals.daily(now) if context.slot == "daily" else start.deal or request.scrambled
    if deal is None and not order.distance:
        deal = deals.deal(order)
    dealt = _dealt(context, deal, actor, now) if deal else None  # it may refuse, so before asking
    if game:
        shared.require_not_shut_out(game, actor)
    if game and game.in_progress:
        shared.require_may_replace(game, actor, now)
        if not request.confirmed or request.on != Seen.of(game):
            whose = "The shared board" if game.slot == "shared" else "Your board"
            return Ask(
                f"{whose} is {plural(game.move_count, 'move')} in. Throw it away?",
                [Answer("Yes, new game", Request(start, Seen.of(game)), destructive=True)],
                cancel="Keep playing",
            )
    if dealt is None:
        return Needs(order)
    if request.confirmed:
        return Shown(dealt, new_message=True, closing="New board dealt.")
    return Shown(dealt, new_message=bool(context.pressed and context.pressed.finished))


def _dealt(context: PuzzleContext, deal: Deal, actor: Actor, now: float) -> Game:
    if deal.is_closed(now):
        raise InputError("That challenge has closed. Press Challenge on a solved board to set one.")
    game = Game(0, context.slot, context.holder, replace(deal, dealt_at=now))
    if context.slot != "shared":
        return game
    starter = shared.next_starter(context.game, actor, now)
    return replace(game, starter=starter, shut_out=shared.still_shut_out(context.game))


# Playing


def _play(
    context: PuzzleContext, game: Game, request: Request, actor: Actor, now: float
) -> Decision:
    if isinstance(request.command, commands.Export):
        return Exported(game)
    shared.require_not_shut_out(game, actor)
    is_current = request.on in (None, Seen.of(game))
    match request.command:
        case commands.Tap(tile) if request.on:
            after = game.tap(tile, request.on.revision, actor.user_id, now)
            if after is not game:
                return _moved(context, game, after, actor, now)
            if is_current:
                return Shown(game, f"{tile} is not in line with the gap.")
        case commands.Move(text) if is_current:
            game.require_unfinished()
            moves = read_moves(text, game.board, context.letters, one_slide=game.deal.relay)
            return _moved(context, game, game.play(moves, actor.user_id, now), actor, now)
        case commands.Undo() if is_current:
            after = game.undo(actor.user_id)
            note = f"Undid {plural(game.move_count - after.move_count, 'move')}."
            return Shown(after, None if request.on else note)
        case commands.Hint() | commands.Teach() | commands.Solve():
            return _help(context, game, request, actor, now)
        case commands.GuideOff():
            return Shown(replace(game, guide=None))
        case commands.SetPrivate(private) if game.slot == "own":
            closing = f"{actor.name} plays in {'private' if private else 'public'}."
            switched = private != context.private
            return Shown(game, switched=switched, new_message=True, closing=closing)
    return Shown(game)


def _moved(context: PuzzleContext, before: Game, after: Game, actor: Actor, now: float) -> Shown:
    """Describe a turn, and what it means for a shared board or a route."""
    if context.had_help and after.slot == "shared":
        if after.finished:
            shared.require_may_finish_helped(before, actor)
        if after.helped_from is None:
            after = replace(after, helped_from=before.move_count)
    if after.slot == "shared" and after.finished and "helped" not in after.marks:
        return Shown(after, route=route.begin(after, now))
    tried, search = context.route, context.search
    if tried is None or search is None or after.helped or tried.is_closed(now):
        return Shown(after)
    route.require_room(search, actor.user_id)
    turn = Turn(bytes(before.board.tiles), after.turns[-1], actor.user_id)
    new = tried.after([turn], search, now)
    row_done = goals_met(after.board.tiles) > goals_met(before.board.tiles)
    return Shown(after, route=new, saving=new.saving_since(tried), row_done=row_done)


# Helping


def _help(
    context: PuzzleContext, game: Game, request: Request, actor: Actor, now: float
) -> Decision:
    """Handle Hint, Teach or Solve on a game."""
    game.require_unfinished()
    fairness.require_help_allowed(game, now)
    command, on = request.command, Seen.of(game)
    counts_for_all = game.slot == "shared" and not game.helped
    marked = fairness.marked_by_help(game, context.running)
    if counts_for_all and not isinstance(command, commands.Solve):
        if not shared.may_manage(game, actor):
            return Ask(
                f"That is help for everyone on this board, so only {shared.MANAGERS} can ask.",
                [Answer("Show me the solution", Request(commands.Solve(), on))],
                note=fairness.warning(marked) if marked else "",
            )
        if not request.confirmed:
            return fairness.ask_for_everyone(game, marked, Request(command, on))
    # Help with one's own board needs no question: that is what was asked for.
    is_theirs = not (counts_for_all or game.deal.route)
    costs = [name for name in marked if not (is_theirs and name == game.contest_name)]
    if costs and not request.confirmed:
        return fairness.ask_first(costs, Request(command, on))
    helped = replace(game, helped=True).following(request.plan)
    if isinstance(command, commands.Teach):
        return Shown(replace(helped, guide="coach", coached=True), marked=marked)
    if helped.rest_of_plan is None:
        return Needs(game.board)
    if isinstance(command, commands.Hint):
        return Shown(replace(helped, guide="hints"), marked=marked)
    private = context.private or counts_for_all or game.deal.loaded or bool(costs)
    return Solved(helped.rest_of_plan, marked, game if counts_for_all else helped, private)


def _solve_pasted(context: PuzzleContext, board: Board, request: Request, now: float) -> Decision:
    pasted = Game(0, "pasted", context.holder, Deal(board, loaded=True))
    fairness.require_not_todays(pasted.deal, now)
    marked = fairness.marked_by_help(pasted, context.running)
    if marked and not request.confirmed:
        return fairness.ask_first(marked, Request(request.command))
    return Solved(request.plan, marked) if request.plan else Needs(board)
