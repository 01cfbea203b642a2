"""Deciding what comes of a command: who may act, what counts, and what is asked next."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

from core.actor import Actor
from core.errors import InputError, Outdated
from core.fifteen import commands, deals, fairness
from core.fifteen.board import Board
from core.fifteen.coach import coach, praise
from core.fifteen.commands import Command, Picture, Start
from core.fifteen.contests import DAY_SECONDS
from core.fifteen.deals import Deal, Order, Scramble
from core.fifteen.fairness import Guarded, Help
from core.fifteen.game import Game, Guide, Slot
from core.fifteen.hints import Plan
from core.fifteen.moves import Letters, read_moves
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
from core.text import plural


@dataclass(frozen=True, slots=True)
class Table:
    """One holder's slot, with all that a command there may need."""

    slot: Slot
    holder: int
    game: Game | None
    """The one in play."""
    earlier: Mapping[int, Game] = field(default_factory=dict)
    """Any other games that the command names."""
    letters: Letters = "gap"
    plan: Plan | None = None
    """The solver's answer to `Unplanned`."""
    scrambled: Board | None = None
    """Its answer to `Scramble`."""


def slot_meant(focus: Slot | None, filled: Collection[Slot]) -> Slot:
    """For a typed command: the board last touched here, else the channel's, else one's own."""
    for slot in (focus, "shared", "own"):
        if slot is not None and slot in filled:
            return slot
    raise InputError("You have no board yet. Deal one first.", "/fifteen play")


def games_named(command: Command) -> set[int]:
    pressed = command.on.game if command.on else None
    retried = command.retry if isinstance(command, Start) else None
    return {game_id for game_id in (pressed, retried) if game_id is not None}


def decide(table: Table, command: Command, actor: Actor, now: float) -> Outcome:
    pressed = _named(table, command.on.game) if command.on else None
    match command:
        case commands.Open(apart):
            opened = _open(table, now)
            return replace(opened, apart=apart) if isinstance(opened, Shown) else opened
        case commands.Enter(deal):
            return _enter(table, deal, now)
        case commands.Start():
            return _start(table, command, pressed, actor, now)
        case commands.Solve(str(position)):
            return _solve_position(table, deals.read_position(position), now)
        case commands.Dare() if pressed:
            return _dare(pressed, actor, now)
    if table.game is None:
        raise Outdated
    # A result stays as it is, and a game that was thrown away gives way to the one in play.
    game = pressed if pressed and pressed.finished else table.game
    if isinstance(command, commands.Redraw):
        return _redrawn(game, table.plan, command.note, now)
    if pressed and (game.finished or pressed is not game):
        return _shown(game, now)
    return _play(table, game, command, actor, now)


def withheld(outcome: Shown | Unplanned | Solved) -> Shown:
    """What comes of help whose position turns out to be on an attempt at the daily."""
    if not isinstance(outcome, Shown) or outcome.asked_for_help:
        raise Guarded
    return replace(outcome, advice=None, help=None, note=fairness.GUARDED)


def found_helped(shown: Shown) -> Shown:
    """What comes of a finished game that passed through a position that help was given for."""
    if shown.game.helped:
        return shown
    note = "It passed through a position that I had helped someone with."
    return replace(shown, game=replace(shown.game, helped=True), note=note)


def _named(table: Table, game_id: int) -> Game:
    """The game that a button names, which must be this holder's."""
    if table.game and table.game.id == game_id:
        return table.game
    game = table.earlier.get(game_id)
    if game and (game.slot, game.holder) == (table.slot, table.holder):
        return game
    if game and game.slot == table.slot != "shared":
        raise InputError("That board is someone else's. Start your own.", "/fifteen play")
    raise Outdated


def _is_current(picture: Picture | None, game: Game) -> bool:
    return picture in (None, Picture(game.id, game.revision))


# Dealing


def _open(table: Table, now: float) -> Shown | Scramble:
    game = table.game
    if table.slot == "daily":
        deal = deals.daily(now)
        return _shown(game, now) if game and game.deal.day == deal.day else _dealt(table, deal)
    if game and not game.finished:
        return _shown(game, now)
    shuffled = deals.deal(Order(game.deal.board.size if game else None), now)
    return _dealt(table, shuffled) if isinstance(shuffled, Deal) else shuffled


def _enter(table: Table, deal: Deal, now: float) -> Shown:
    if table.game:
        return replace(_shown(table.game, now), apart=True)
    _require_open(deal, now)
    return replace(_dealt(table, deal), apart=True)


def _start(table: Table, start: Start, pressed: Game | None, actor: Actor, now: float) -> Outcome:
    game = table.game
    on_result = pressed is not None and pressed.finished and not start.confirmed
    if game and pressed and pressed is not game:
        if start.confirmed:
            return AlreadyReplaced()
        if not on_result or (start.retry is None and not game.finished):
            return replace(_shown(game, now), apart=on_result)
    if start.order is None and start.retry is None and pressed and not pressed.deal.contest:
        start = replace(start, order=deals.another_like(pressed.deal))
    deal = _deal(table, start, now)
    if game and game.in_progress:
        if game.slot == "shared" and actor.user_id not in game.movers and not actor.moderator:
            raise InputError(
                "Only its players, or a member who may manage messages, can replace the shared "
                "game. Join in, or start your own.",
                "/fifteen play",
            )
        if not (start.confirmed and _is_current(start.on, game)):
            return AskToReplace(game, _settled(start, deal), start.confirmed)
    if isinstance(deal, Scramble):
        return deal
    return replace(_dealt(table, deal), apart=on_result, confirmed=start.confirmed)


def _deal(table: Table, start: Start, now: float) -> Deal | Scramble:
    if table.slot == "daily":
        return deals.daily(now)
    if table.game and table.game.deal.contest:
        _require_open(table.game.deal, now)
        return table.game.deal
    if start.retry is not None:
        return replace(_named(table, start.retry).deal, retry=True)
    return deals.deal(start.order or Order(), now, table.scrambled)


def _settled(start: Start, deal: Deal | Scramble) -> Start:
    """With a typed position as the board that it was read as."""
    if start.order and isinstance(deal, Deal) and deal.loaded:
        return Start(Order(position=str(deal.board), relay=deal.relay))
    return start


def _dealt(table: Table, deal: Deal) -> Shown:
    return Shown(Game(0, table.slot, table.holder, deal), "dealt")


def _require_open(deal: Deal, now: float) -> None:
    if deal.contest and deal.contest.is_over(now):
        raise InputError("That challenge has closed. Press Challenge on a solved board to set one.")


def _dare(game: Game, actor: Actor, now: float) -> Dared:
    if not game.finished or game.deal.day:
        raise Outdated
    if game.slot == "shared" and actor.user_id not in game.movers:
        raise InputError("Only those who solved this board can make a challenge of it.")
    return Dared(game, now + DAY_SECONDS)


# Playing


def _play(table: Table, game: Game, command: Command, actor: Actor, now: float) -> Outcome:
    match command:
        case commands.Tap(tile, on=Picture(revision=seen)):
            after = game.tap(tile, seen, actor.user_id, now)
            if after is not game:
                return _turned(game, after, now)
            if seen == game.revision:
                return replace(_shown(game, now), note=f"{tile} is not in line with the gap.")
        case commands.Move(text):
            return _move(game, text, table.letters, actor, now)
        case commands.Undo(on=None):
            return _typed_undo(game, actor, now)
        case commands.Undo() if _is_current(command.on, game):
            return _turned(game, game.undo(actor.user_id), now)
        case commands.Hint():
            return _hint(game, table.plan, now)
        case commands.Teach():
            _asking(game, now)
            return _guided(game, "coach", now)
        case commands.GuideOff():
            return replace(_shown(replace(game, guide=None), now), change="guide")
        case commands.Solve():
            return _solve_game(table, game, now)
        case commands.Export():
            return Exported(game)
    return _shown(game, now)


def _move(game: Game, text: str, letters: Letters, actor: Actor, now: float) -> Shown:
    if _repeats_unanswered(game, text, letters, actor):
        note = "Those moves were counted already. Did you mean them twice? Then send them again."
        return replace(_shown(game, now), note=note, receipt=actor.unanswered)
    game.require_unfinished()
    moves = read_moves(text, game.board, letters, one_slide=game.deal.relay)
    after = game.play(moves, actor.user_id, now)
    return replace(_turned(game, after, now), receipt=_receipt(after, len(after.turns)))


def _repeats_unanswered(game: Game, text: str, letters: Letters, actor: Actor) -> bool:
    """Whether `text`, read where the unconfirmed turn was made, is that turn again."""
    if actor.unanswered is None:
        return False
    for number, turn in enumerate(game.turns, 1):
        if actor.unanswered == _receipt(game, number):
            before = game.deal.board.play("".join(game.turns[: number - 1]))
            try:
                return read_moves(text, before, letters) == turn
            except InputError:
                return False
    return False


def _typed_undo(game: Game, actor: Actor, now: float) -> Shown:
    receipt = f"fifteen {game.id} undo"
    if actor.unanswered == receipt:
        note = "Your undo was counted already. To go further back, undo again."
        return replace(_shown(game, now), note=note, receipt=receipt)
    shown = _turned(game, game.undo(actor.user_id), now)
    return replace(shown, note=f"Undid {plural(len(game.turns[-1]), 'move')}.", receipt=receipt)


def _receipt(game: Game, turn: int) -> str:
    return f"fifteen {game.id} {turn} {game.turns[turn - 1]}"


def _turned(before: Game, after: Game, now: float) -> Shown:
    if not (after.guide or after.finished or after.deal.contest):
        return Shown(after, "turn")
    coached = after.guide == "coach" and not after.finished
    return replace(
        _shown(after, now),
        change="turn",
        progress=praise(before.board, after.board) if coached else None,
        attempted=fairness.attempted(before, after),
        passed=after.deal.board.walk(after.moves) if after.finished else (),
    )


# Helping


def _shown(game: Game, now: float) -> Shown:
    """With the next tile lit, if a guide is on and the daily allows it."""
    shown = Shown(game, closed=game.deal.contest is not None and game.deal.contest.is_over(now))
    if game.guide is None or game.finished:
        return shown
    board = game.board
    advice = coach(board) if game.guide == "coach" else _plan_at(board, game.plan)
    if game.guide == "coach" and fairness.is_common_ground(game.deal, board):
        # Else pupils would be stopped by, and would mark, strangers who solve as they do.
        return replace(shown, advice=advice)
    try:
        help_ = fairness.for_position(board, now, advice.moves if advice else "")
    except Guarded:
        return replace(shown, note=fairness.GUARDED)
    return replace(shown, advice=advice, help=help_)


def _redrawn(game: Game, found: Plan | None, note: str | None, now: float) -> Shown:
    if game.guide == "hints" and _plan_at(game.board, found):
        shown = replace(_shown(replace(game, plan=found), now), change="guide")
    else:
        shown = _shown(game, now)
    return replace(shown, note=shown.note or note)


def _guided(game: Game, guide: Guide, now: float) -> Shown:
    shown = _shown(replace(game, helped=True, guide=guide), now)
    return replace(shown, change="guide", asked_for_help=True)


def _asking(game: Game, now: float) -> Help:
    """Refuse help where the game or the daily rules it out."""
    game.require_unfinished()
    fairness.require_not_todays(game, now)
    return fairness.for_position(game.board, now)


def _plan_at(board: Board, *plans: Plan | None) -> Plan | None:
    return next(filter(None, (plan.rest_from(board) for plan in plans if plan)), None)


def _hint(game: Game, found: Plan | None, now: float) -> Shown | Unplanned:
    help_ = _asking(game, now)
    plan = _plan_at(game.board, game.plan, found)
    if plan is None:
        return Unplanned(game.board, help_)
    return _guided(replace(game, plan=plan), "hints", now)


def _solve_game(table: Table, game: Game, now: float) -> Solved | Unplanned:
    help_ = _asking(game, now)
    plan = _plan_at(game.board, game.plan, table.plan)
    if plan is None:
        return Unplanned(game.board, help_)
    help_ = fairness.for_solution(plan.board, plan.moves, now)
    return Solved(plan, table.letters, help_, replace(game, helped=True, plan=plan), pasted=False)


def _solve_position(table: Table, board: Board, now: float) -> Solved | Unplanned:
    if table.plan is None:
        return Unplanned(board, fairness.for_position(board, now))
    own, helped = table.game, None
    # This also catches a shuffle that is too near solved for the rules of `fairness`.
    if own and not own.finished and board in (own.deal.board, own.board):
        helped = replace(own, helped=True, plan=table.plan)
    help_ = fairness.for_solution(board, table.plan.moves, now)
    return Solved(table.plan, table.letters, help_, helped, pasted=True)
