"""Deciding what comes of a command: who may act, what counts, and what is asked next."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

from core.actor import Actor
from core.errors import InputError, Outdated
from core.fifteen import commands, deals, fairness, shared
from core.fifteen.board import Board
from core.fifteen.coach import coach, praise
from core.fifteen.commands import Replace, Request, Seen, Start
from core.fifteen.contests import DAY_SECONDS, day_of
from core.fifteen.deals import Deal, Order, Scramble
from core.fifteen.distance import far_positions
from core.fifteen.game import Game, Guide, Plan, Slot
from core.fifteen.moves import Letters, read_moves
from core.fifteen.outcomes import ChallengeSet, Exported, Managing, Outcome, Shown, Solved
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
    """The actor has had help with the start of the game in play."""
    in_focus: bool = True
    """The actor's typed commands in this channel go to this slot already."""
    earlier: Mapping[int, Game] = field(default_factory=dict)
    """Any other games that the request names."""
    open_games: Sequence[Game] = ()
    """The unfinished games that the actor can move, if the command asks for help."""


def slot_meant(focus: Slot | None, filled: Collection[Slot]) -> Slot:
    """Choose a typed command's board: the last touched here, else the channel's, else one's own."""
    for slot in (focus, "shared", "own"):
        if slot is not None and slot in filled:
            return slot
    raise InputError("You have no board yet. Deal one first.", "/fifteen play")


def games_named(request: Request) -> set[int]:
    pressed = request.on.game if request.on else None
    retried = request.command.retry if isinstance(request.command, Replace) else None
    return {game_id for game_id in (pressed, retried) if game_id is not None}


def decide(context: PuzzleContext, request: Request, actor: Actor, now: float) -> Decision:
    pressed = _named(context, request.on.game) if request.on else None
    match request.command:
        case commands.Open(new_message) if context.slot == "daily":
            return replace(_enter(context, deals.daily(now), actor, now), new_message=new_message)
        case commands.Open():
            return _open(context, request, actor, now)
        case commands.Enter(deal):
            return replace(_enter(context, deal, actor, now), new_message=True)
        case commands.Start() as start:
            return _start(context, request, start, actor, now)
        case commands.Replace() as confirmed:
            if pressed is not context.game:
                raise InputError("That game has been replaced already.")
            return _start(context, request, confirmed.start, actor, now)
        case commands.New() | commands.Retry() if pressed:
            return _again(context, request, pressed, actor, now)
        case commands.Solve(str(position)):
            return _solve(context, deals.read_position(position), request.plan, now)
        case commands.SetChallenge() if pressed:
            return _set_challenge(pressed, actor, now)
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


def withheld(shown: Shown) -> Shown:
    """Take away advice whose position turns out to be on an attempt at today's daily."""
    if shown.helped_starts:
        raise fairness.Guarded
    return replace(shown, advice=None, wants_plan=False, note=fairness.GUARDED)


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


def _open(context: PuzzleContext, request: Request, actor: Actor, now: float) -> Decision:
    game = context.game
    if game and not game.finished:
        return _shown(game, now)
    order = Order(game.deal.board.size if game else None)
    return _start(context, request, Start(order), actor, now)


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
    game, confirmed = context.game, isinstance(request.command, Replace)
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
        [Answer("Yes, new game", Request(Replace.of(start), Seen.of(game)), destructive=True)],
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


def _set_challenge(game: Game, actor: Actor, now: float) -> ChallengeSet:
    if not game.finished or game.deal.day:
        raise Outdated
    if game.slot == "shared" and actor.user_id not in game.movers:
        raise InputError("Only those who solved this board can make a challenge of it.")
    return ChallengeSet(game, now + DAY_SECONDS)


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
                return _turned(game, _with_help(context, game, after, actor), now)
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


def _with_help(context: PuzzleContext, before: Game, after: Game, actor: Actor) -> Game:
    """Note a turn on a shared board by someone who has had help with it in private."""
    if not (context.had_help and after.slot == "shared"):
        return after
    if after.finished:
        shared.require_may_finish_helped(before, actor)
    return replace(after, helped_from=before.move_count) if after.helped_from is None else after


def _move(context: PuzzleContext, game: Game, text: str, actor: Actor, now: float) -> Shown:
    game.require_unfinished()
    moves = read_moves(text, game.board, context.letters, one_slide=game.deal.relay)
    after = game.play(moves, actor.user_id, now)
    return _turned(game, _with_help(context, game, after, actor), now)


def _turned(before: Game, after: Game, now: float) -> Shown:
    """Describe a turn that was made or taken back."""
    undone = len(after.turns) < len(before.turns)
    if not (undone or after.guide or after.deal.contest):
        return Shown(after, "turn")  # nearly every tap
    in_daily = after.deal.day is not None and not undone
    coached = after.guide == "coach" and not after.finished
    return replace(
        _shown(after, now),
        change="undo" if undone else "turn",
        progress=praise(before.board, after.board) if coached else None,
        attempted=far_positions(before.board, after.turns[-1]) if in_daily else (),
    )


# Managing a shared board


def _manage(game: Game, request: Request, actor: Actor, now: float) -> Decision:
    game.require_unfinished()
    shared.require_manager(game, actor)
    keep, shut_out = game.move_count, game.shut_out
    match request.command:
        case commands.Manage(user_id):
            runs = [run for run in shared.last_runs(game) if user_id in (None, run.user_id)]
            return Managing(game, runs)
        case commands.BackToBest():
            if not shared.has_moves_by_others(game, actor.user_id):
                raise InputError("Only you have moved, so that would be a hint. Use Undo or Hint.")
            best = shared.moves_to_best(game, request.review) if request.review else None
            if best is None:
                return Needs(game)
            keep = best
        case commands.TakeBack(after, user_id, also_shut_out):
            if game.mover_of_each_move[after : after + 1] == [user_id]:  # or it is gone already
                if request.on and shared.has_moves_by_others(game, user_id, request.on.revision):
                    return Managing(game, shared.last_runs(game), moved_on=True)
                keep = after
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
    return replace(shown, change="undo", note=note, new_message=True, closing="Done.")


# Helping


def _shown(game: Game, now: float) -> Shown:
    """Show a game, with its next tile lit if a guide is on and today's daily allows it."""
    shown = Shown(game, closed=game.deal.is_closed(now))
    if game.guide is None or game.finished:
        return shown
    board = game.board
    advice = coach(board) if game.guide == "coach" else _plan_at(board, game.plan)
    if game.guide == "coach" and fairness.is_own_endgame(game.deal, board):
        return replace(shown, advice=advice)
    try:
        guarded = fairness.guard(board, "", now)
    except fairness.Guarded:
        return replace(shown, note=fairness.GUARDED)
    return replace(shown, advice=advice, guarded=guarded, wants_plan=advice is None)


def _redraw(game: Game, found: Plan | None, note: str | None, now: float) -> Decision:
    replanned = game.guide == "hints" and _plan_at(game.board, found)
    shown = _shown(replace(game, plan=found) if replanned else game, now)
    if shown.wants_plan:
        return Needs(game.board)
    return replace(shown, change="guide" if replanned else None, note=shown.note or note)


def _help(
    context: PuzzleContext, game: Game, request: Request, actor: Actor, now: float
) -> Decision:
    """Handle Hint, Teach or Solve on a game."""
    game.require_unfinished()
    if game.deal.day == day_of(now):
        raise InputError("That is today's daily board: no hints or solutions until midnight UTC.")
    fairness.guard(game.board, "", now)
    plan = _plan_at(game.board, game.plan, request.plan)
    if isinstance(request.command, commands.Solve):
        solved = _solve(context, game.board, plan, now, game)
        if isinstance(solved, Needs) or not shared.may_manage(game, actor):
            return solved
        return replace(solved, game=replace(game, helped=True, plan=plan), discreet=False)
    if game.can_be_ranked and not shared.may_manage(game, actor):
        return Ask(
            f"That would unrank this board, so only {shared.MANAGERS} can ask for it.",
            [Answer("Show me the solution", Request(commands.Solve(), Seen.of(game)))],
            note="Only you would see it, and your later moves here would count as helped.",
        )
    if isinstance(request.command, commands.Teach):
        return _guided(context, replace(game, coached=True), "coach", now)
    return _guided(context, replace(game, plan=plan), "hints", now) if plan else Needs(game.board)


def _guided(context: PuzzleContext, game: Game, guide: Guide, now: float) -> Shown:
    starts = fairness.helped_starts(game.board, [game, *context.open_games], now)
    shown = _shown(replace(game, helped=True, guide=guide), now)
    return replace(shown, change="guide", helped_starts=starts)


def _solve(
    context: PuzzleContext, board: Board, plan: Plan | None, now: float, game: Game | None = None
) -> Solved | Needs[Board]:
    fairness.guard(board, plan.moves if plan else "", now)
    open_games = [game, *context.open_games] if game else context.open_games
    starts = fairness.helped_starts(board, open_games, now)
    discreet = any(each.deal.board in starts for each in open_games)
    return Solved(plan, starts, game, discreet) if plan else Needs(board)


def _plan_at(board: Board, *plans: Plan | None) -> Plan | None:
    """Return the rest of the first of `plans` that passes through `board`."""
    return next(filter(None, (plan.rest_from(board) for plan in plans if plan)), None)
