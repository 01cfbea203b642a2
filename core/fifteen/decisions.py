"""Deciding what comes of a command: who may act, what counts, and what is asked next."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

from core.actor import Actor
from core.errors import InputError, Outdated
from core.fifteen import commands, deals, fairness, route, shared
from core.fifteen.board import Board
from core.fifteen.coach import coach, praise
from core.fifteen.commands import Request, Seen, Start
from core.fifteen.contests import DAY_SECONDS
from core.fifteen.deals import Deal, Order, Scramble
from core.fifteen.game import Game, Plan, Slot
from core.fifteen.moves import Letters, read_moves
from core.fifteen.outcomes import ChallengeSet, Exported, Managing, Outcome, Shown, Solved
from core.fifteen.route import Route
from core.fifteen.route_search import RouteSearch, Turn, goals_met
from core.outcomes import Answer, Ask, Needs
from core.text import plural

Decision = Outcome | Ask[Request] | Needs[Board | Scramble | Game]
"""The job of a `Needs` is a board to solve, a scramble to deal, or a game to review."""


@dataclass(frozen=True, slots=True)
class PuzzleContext:
    """One holder's slot, with all that a command there may need."""

    slot: Slot
    holder: int
    game: Game | None
    """The one in play."""
    letters: Letters = "gap"
    private: bool = False
    """The actor has chosen to play their own board in private."""
    had_help: bool = False
    """The actor has had help with the game in play."""
    in_focus: bool = True
    """The actor's typed commands in this channel go to this slot already."""
    earlier: Mapping[int, Game] = field(default_factory=dict)
    """Any other games that the request names."""
    running: Sequence[fairness.Running] = ()
    """What help could mark, if the command asks for help."""
    route: Route | None = None
    """That of the solved shared game which is pressed or in play, or the one that is tried."""
    record: Route | None = None
    """The server's best route of that size, for a solved shared game."""
    search: RouteSearch | None = None
    """The search of the route that is tried, as it was kept from an earlier press."""
    unsearched: Sequence[Turn] = ()
    """The route's stored turns that `search` has yet to take in."""


def slot_meant(focus: Slot | None, filled: Collection[Slot]) -> Slot:
    """Choose a typed command's board: the last touched here, else the channel's, else one's own."""
    for slot in (focus, "shared", "own"):
        if slot is not None and slot in filled:
            return slot
    raise InputError("You have no board yet. Deal one first.", "/fifteen play")


def games_named(request: Request) -> set[int]:
    pressed = request.on.game if request.on else None
    retried = request.command.retry if isinstance(request.command, Start) else None
    return {game_id for game_id in (pressed, retried) if game_id is not None}


def decide(context: PuzzleContext, request: Request, actor: Actor, now: float) -> Decision:
    """Decide a command. A board that has a route, or is a try at one, is shown with it."""
    if context.search:
        for turn in context.unsearched:
            context.search.add(turn)
    decision = _decide(context, request, actor, now)
    if not (isinstance(decision, Shown) and (found := decision.route or context.route)):
        return decision
    if found.game.id not in (decision.game.id, decision.game.deal.route):
        return decision
    return replace(decision, route=found, closed=found.is_closed(now))


def _decide(context: PuzzleContext, request: Request, actor: Actor, now: float) -> Decision:
    pressed = _named(context, request.on.game) if request.on else None
    match request.command:
        case commands.Open(new_message) if context.slot == "daily":
            return replace(_enter(context, deals.daily(now), actor, now), new_message=new_message)
        case commands.Open(new_message):
            return _open(context, request, actor, now, new_message)
        case commands.Enter(deal):
            return replace(_enter(context, deal, actor, now), new_message=True)
        case commands.Try(rows) if context.route:
            context.route.require_open(now)
            return _dealt(context, context.route.deal(rows), actor, now)
        case commands.Start() as start:
            if request.confirmed and pressed is not context.game:
                raise InputError("That game has been replaced already.")
            return _start(context, request, start, actor, now)
        case commands.New() | commands.Retry() if pressed:
            return _again(context, request, pressed, actor, now)
        case commands.Solve(str(position)):
            return _solve_pasted(context, deals.read_position(position), request, now)
        case commands.SetChallenge() if pressed:
            return _set_challenge(context, pressed, actor, now)
        case commands.Manage() | commands.BackToBest() | commands.TakeBack() | commands.LetIn():
            if pressed is not context.game or pressed is None or pressed.slot != "shared":
                raise Outdated
            return _manage(pressed, request, actor, now)
    if context.game is None:
        raise Outdated
    # A result stays as it is, and a game that was thrown away gives way to the one in play.
    game = pressed if pressed and pressed.finished else context.game
    if isinstance(request.command, commands.Redraw):
        return _redraw(game, request.plan, request.command.note, now)
    if pressed and (game.finished or pressed is not game):
        return _shown(game, now)
    return _play(context, game, request, actor, now)


def _named(context: PuzzleContext, game_id: int) -> Game:
    """Return the game that a button names, which must be this holder's."""
    if context.game and context.game.id == game_id:
        return context.game
    game = context.earlier.get(game_id)
    if game and (game.slot, game.holder) == (context.slot, context.holder):
        return game
    if game and game.slot == context.slot != "shared":
        raise InputError("That board is someone else's. Start your own.", "/fifteen play")
    raise Outdated


# Dealing


def _open(
    context: PuzzleContext, request: Request, actor: Actor, now: float, new_message: bool
) -> Decision:
    game = context.game
    if game and (not game.finished or (context.route and not context.route.is_closed(now))):
        return replace(_shown(game, now), new_message=new_message)
    order = Order(game.deal.board.size if game else None)
    return _start(context, request, Start(order), actor, now, new_message)


def _enter(context: PuzzleContext, deal: Deal, actor: Actor, now: float) -> Shown:
    """Show one's latest try at a contest, or deal the first. The daily's slot outlasts its day."""
    if context.game and context.game.deal.day == deal.day:
        return _shown(context.game, now)
    _require_open(deal, now)
    return _dealt(context, deal, actor, now)


def _again(
    context: PuzzleContext, request: Request, pressed: Game, actor: Actor, now: float
) -> Decision:
    """Handle New or Retry. A pressed result stays, and the next game gets a message of its own."""
    game, retry = context.game, isinstance(request.command, commands.Retry)
    if game and game is not pressed and not (pressed.finished and (retry or game.finished)):
        # The next game has been dealt already, perhaps by the first half of a double tap.
        return replace(_shown(game, now), new_message=pressed.finished)
    start = Start(Order(), pressed.id) if retry else Start(deals.another_like(pressed.deal))
    return _start(context, request, start, actor, now, new_message=pressed.finished)


def _start(
    context: PuzzleContext,
    request: Request,
    start: Start,
    actor: Actor,
    now: float,
    new_message: bool = False,
) -> Decision:
    game, confirmed = context.game, request.confirmed
    deal = _deal(context, start, request.scrambled, now)  # refuses a bad order before asking
    if game:
        shared.require_not_shut_out(game, actor)
    if game and game.in_progress:
        shared.require_may_replace(game, actor, now)
        if not confirmed or request.on != Seen.of(game):
            return _ask_to_replace(game, start)
    if isinstance(deal, Scramble):
        return Needs(deal)
    closing = "New board dealt." if confirmed else None
    dealt = _dealt(context, deal, actor, now)
    return replace(dealt, new_message=new_message or confirmed, closing=closing)


def _ask_to_replace(game: Game, start: Start) -> Ask[Request]:
    whose = "The shared board" if game.slot == "shared" else "Your board"
    return Ask(
        f"{whose} is {plural(game.move_count, 'move')} in. Throw it away?",
        [Answer("Yes, new game", Request(start, Seen.of(game)), destructive=True)],
        cancel="Keep playing",
    )


def _deal(
    context: PuzzleContext, start: Start, scrambled: Board | None, now: float
) -> Deal | Scramble:
    if context.slot == "daily":
        return deals.daily(now)
    if context.game and context.game.deal.contest:
        _require_open(context.game.deal, now)
        return context.game.deal
    if start.retry is not None:
        return replace(_named(context, start.retry).deal, retry=True)
    return deals.deal(start.order, scrambled)


def _dealt(context: PuzzleContext, deal: Deal, actor: Actor, now: float) -> Shown:
    game = Game(0, context.slot, context.holder, replace(deal, dealt_at=now))
    if context.slot == "shared":
        starter = shared.next_starter(context.game, actor, now)
        game = replace(game, starter=starter, shut_out=shared.still_shut_out(context.game))
    return Shown(game, "dealt")


def _require_open(deal: Deal, now: float) -> None:
    if deal.is_closed(now):
        raise InputError("That challenge has closed. Press Challenge on a solved board to set one.")


def _set_challenge(context: PuzzleContext, game: Game, actor: Actor, now: float) -> ChallengeSet:
    if not game.finished or game.deal.day or game.deal.route:
        raise Outdated
    to_beat = context.route.as_game() if context.route else game
    if game.slot == "shared" and actor.user_id not in (*game.movers, *to_beat.movers):
        raise InputError("Only those who solved this board can make a challenge of it.")
    return ChallengeSet(to_beat, now + DAY_SECONDS)


# Playing


def _play(
    context: PuzzleContext, game: Game, request: Request, actor: Actor, now: float
) -> Decision:
    if not isinstance(request.command, commands.Export):
        shared.require_not_shut_out(game, actor)
    match request.command:
        case commands.Tap(tile) if request.on:
            after = game.tap(tile, request.on.revision, actor.user_id, now)
            if after is not game:
                return _moved(context, game, after, actor, now)
            if request.on.revision == game.revision:
                return replace(_shown(game, now), note=f"{tile} is not in line with the gap.")
        case commands.Move(text) if request.on in (None, Seen.of(game)):
            return _move(context, game, text, actor, now)
        case commands.Undo() if request.on in (None, Seen.of(game)):
            shown = _turned(game, game.undo(actor.user_id), now)
            note = f"Undid {plural(len(game.turns[-1]), 'move')}."
            return shown if request.on else replace(shown, note=note)
        case commands.Hint() | commands.Teach() | commands.Solve():
            return _help(context, game, request, actor, now)
        case commands.GuideOff():
            return replace(_shown(replace(game, guide=None), now), change="guide")
        case commands.Export():
            return Exported(game)
        case commands.SetPrivate(private) if game.slot == "own":
            closing = f"{actor.name} plays in {'private' if private else 'public'}."
            shown = replace(_shown(game, now), new_message=True, closing=closing)
            return replace(shown, change="private" if private else "public")
    return _shown(game, now)


def _move(context: PuzzleContext, game: Game, text: str, actor: Actor, now: float) -> Shown:
    game.require_unfinished()
    moves = read_moves(text, game.board, context.letters, one_slide=game.deal.relay)
    after = game.play(moves, actor.user_id, now)
    return _moved(context, game, after, actor, now)


def _moved(context: PuzzleContext, before: Game, after: Game, actor: Actor, now: float) -> Shown:
    """Describe a turn, and what it means for a shared board or a route."""
    if context.had_help and after.slot == "shared":
        if after.finished:
            shared.require_may_finish_helped(before, actor)
        if after.helped_from is None:
            after = replace(after, helped_from=before.move_count)
    shown = _turned(before, after, now)
    if after.slot == "shared" and after.finished and "helped" not in after.marks:
        return replace(shown, route=route.begin(after, now))
    tried, search = context.route, context.search
    if tried is None or search is None or after.helped or tried.is_closed(now):
        return shown
    turn = Turn(bytes(before.board.tiles), after.turns[-1], actor.user_id)
    new = tried.after([turn], search, now)
    row_done = goals_met(after.board.tiles) > goals_met(before.board.tiles)
    return replace(shown, route=new, saving=new.saving_since(tried), row_done=row_done)


def _turned(before: Game, after: Game, now: float) -> Shown:
    """Describe a turn that was made or taken back."""
    coached = after.guide == "coach" and not after.finished
    return replace(
        _shown(after, now),
        change="undo" if len(after.turns) < len(before.turns) else "turn",
        progress=praise(before.board, after.board) if coached else None,
    )


# Managing a shared board


def _manage(game: Game, request: Request, actor: Actor, now: float) -> Decision:
    game.require_unfinished()
    shared.require_manager(game, actor)
    keep, shut_out, harmers = game.move_count, game.shut_out, []
    match request.command:
        case commands.Manage(user_id):
            runs = [run for run in shared.last_runs(game) if user_id in (None, run.user_id)]
            return Managing(game, runs)
        case commands.BackToBest():
            if not shared.has_moves_by_others(game, actor.user_id):
                raise InputError("Only you have moved, so that would be a hint. Use Undo or Hint.")
            fairness.require_not_todays(game.deal, now)
            review = request.review
            if review is None or (best := shared.moves_to_best(game, review)) is None:
                return Needs(game)
            keep, harmers = best, shared.harmers(game, review, best)
        case commands.TakeBack(after, user_id, also_shut_out):
            if game.mover_of_each_move[after : after + 1] == [user_id]:  # or it is gone already
                if request.on and shared.has_moves_by_others(game, user_id, request.on.revision):
                    return Managing(game, shared.last_runs(game), moved_on=True)
                keep, harmers = after, [user_id] if user_id else []
            if also_shut_out and user_id is not None:
                shut_out |= {user_id}
        case commands.LetIn(user_id):
            shut_out -= {user_id}
    taken = plural(game.move_count - keep, "move")
    if keep < game.move_count:
        note = f"{actor.name} took back {taken}."
    elif shut_out != game.shut_out:
        note = f"{actor.name} changed who may play."
    else:
        raise InputError("The board is like that already, so nothing changed.")
    shown = _shown(replace(game.rewind(keep, now), shut_out=shut_out), now)
    shown = replace(shown, harmers=[h for h in harmers if h not in (actor.user_id, *shut_out)])
    return replace(shown, change="undo", note=note, new_message=True, closing="Done.")


# Helping


def _shown(game: Game, now: float) -> Shown:
    """Show a game, with its next tile lit if a guide is on."""
    closed = game.deal.is_closed(now)
    if game.guide is None or game.finished:
        return Shown(game, closed=closed)
    advice = coach(game.board) if game.guide == "coach" else _plan_at(game.board, game.plan)
    return Shown(game, advice=advice, wants_plan=advice is None, closed=closed)


def _redraw(game: Game, found: Plan | None, note: str | None, now: float) -> Decision:
    replanned = game.guide == "hints" and _plan_at(game.board, found)
    shown = _shown(replace(game, plan=found) if replanned else game, now)
    if shown.wants_plan:
        return Needs(game.board)
    return replace(shown, change="guide" if replanned else None, note=note)


def _help(
    context: PuzzleContext, game: Game, request: Request, actor: Actor, now: float
) -> Decision:
    """Handle Hint, Teach or Solve on a game."""
    game.require_unfinished()
    fairness.require_help_allowed(game, now)
    command, on = request.command, Seen.of(game)
    is_bystander = not (game.helped or shared.may_manage(game, actor))
    marked = fairness.marked_by_help(game, context.running)
    if is_bystander and not isinstance(command, commands.Solve):
        return Ask(
            f"That would be help for everyone on this board, so only {shared.MANAGERS} can ask.",
            [Answer("Show me the solution", Request(commands.Solve(), on))],
            note=fairness.warning(marked) if marked else "",
        )
    # Help with a board that only the asker has played needs no question: that is what they asked.
    is_theirs = not (
        is_bystander or game.deal.route or shared.has_moves_by_others(game, actor.user_id)
    )
    costs = [name for name in marked if not (is_theirs and name == game.contest_name)]
    if costs and not request.confirmed:
        return fairness.ask_first(costs, Request(command, on))
    plan = _plan_at(game.board, game.plan, request.plan)
    helped = replace(game, helped=True, plan=plan or game.plan)
    if isinstance(command, commands.Teach):
        helped = replace(helped, guide="coach", coached=True)
    elif plan is None:
        return Needs(game.board)
    elif isinstance(command, commands.Solve):
        private = is_bystander or game.deal.loaded or bool(costs)
        return Solved(plan, marked, game if is_bystander else helped, private)
    else:
        helped = replace(helped, guide="hints")
    return replace(_shown(helped, now), change="guide", marked=marked)


def _solve_pasted(context: PuzzleContext, board: Board, request: Request, now: float) -> Decision:
    pasted = Game(0, "pasted", context.holder, Deal(board, loaded=True))
    fairness.require_not_todays(pasted.deal, now)
    marked = fairness.marked_by_help(pasted, context.running)
    if marked and not request.confirmed:
        return fairness.ask_first(marked, Request(request.command))
    return Solved(request.plan, marked) if request.plan else Needs(board)


def _plan_at(board: Board, *plans: Plan | None) -> Plan | None:
    """Return the rest of the first of `plans` that passes through `board`."""
    return next(filter(None, (plan.rest_from(board) for plan in plans if plan)), None)
