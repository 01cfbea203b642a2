"""How a board, a hint and a solution look."""

from discord import ButtonStyle

from bot.ui.markdown import code_block, mention, small, stack
from bot.ui.screens import Attachment, Button, Screen, in_rows
from cogs.fifteen.actions import Hint, New, Tap, Undo
from core.fifteen import render
from core.fifteen.game import Game
from core.fifteen.hints import Plan
from core.fifteen.moves import Letters, as_written, meaning
from core.text import plural

MAX_CREDITS = 60
# As wide as a digit, and the joiner keeps Discord from trimming it: all tiles get one width.
_PAD = "\N{WORD JOINER}\N{FIGURE SPACE}"


def title(game: Game) -> str:
    if game.slot == "shared":
        return "**Shared board**"
    if game.slot == "daily":
        return f"**Daily board** · {game.deal.day}"
    return f"**{mention(game.holder)}'s board**"


def board_screen(game: Game, note: str | None = None, hint: Plan | None = None) -> Screen:
    board = game.board
    progress = f"{plural(game.move_count, 'move')} · {board.in_place}/{len(board.tiles)} in place"
    text = stack(
        _result(game) if game.finished else None,
        _hint(hint) if hint else None,
        title(game),
        code_block(render.grid(board.tiles)),
        progress,
        _company(game),
        f"Shortest: {game.optimum} moves" if game.optimum and game.slot == "daily" else None,
        small(f"Not ranked: {', '.join(game.marks)}") if game.marks else None,
        note and small(note),
    )
    tiles = [_tile(game, cell, hint) for cell in range(len(board.tiles))]
    rows = [*in_rows(tiles, board.size), _controls(game)]
    return Screen(text, rows, private=game.slot == "daily")


def solution_screen(plan: Plan, letters: Letters, game: Game | None = None) -> Screen:
    text = stack(
        f"### {plural(len(plan.moves), 'move')}, {_proof(plan)}",
        title(game) if game else None,
        code_block(render.grid(plan.board.tiles)),
        f"||{render.letters(as_written(plan.moves, letters))}||",
        f"Tiles: ||{' '.join(map(str, plan.board.tiles_moved(plan.moves)))}||",
        small(meaning(letters)),
    )
    return Screen(text, private=game is not None and game.slot == "daily")


def export_screen(game: Game) -> Screen:
    page = Attachment("fifteen.html", render.html_page(game.board.tiles).encode())
    return Screen(f"{title(game)}\n`{game.board}`", attachment=page, private=game.slot == "daily")


def _hint(plan: Plan) -> str:
    return f"### Slide {plan.next_tile}\n{plural(len(plan.moves), 'move')} to go, {_proof(plan)}"


def _proof(plan: Plan) -> str:
    return "the fewest possible" if plan.optimal else "not proven shortest"


def _result(game: Game) -> str:
    line = (
        f"### 🎉 Solved in {plural(game.move_count, 'move')}\nTime {render.duration(game.seconds)}"
    )
    if game.optimum is None:
        return line
    over = game.move_count - game.optimum
    return f"{line} · {f'{over} over the optimum of {game.optimum}' if over else 'optimal!'}"


def _company(game: Game) -> str | None:
    if not game.movers:
        return None
    if not game.finished:
        return f"Last move: {_player(game.movers[-1])}"
    credited = game.credits()
    names = [f"{_player(user)} {moves}" for user, moves in credited[:MAX_CREDITS]]
    others = len(credited) - len(names)
    return "Moves by " + ", ".join(names) + (f" and {others} more" if others else "")


def _player(user_id: int | None) -> str:
    return mention(user_id) if user_id else "a former player"


def _tile(game: Game, cell: int, hint: Plan | None) -> Button:
    tile = game.board.tiles[cell]
    style = ButtonStyle.secondary
    if hint and tile == hint.next_tile:
        style = ButtonStyle.primary
    elif tile and game.board.is_in_place(cell):
        style = ButtonStyle.success
    digits = str(tile or "")
    label = _PAD * (2 - len(digits)) + (digits or "\N{WORD JOINER}")
    # Tiles out of line stay enabled: the next tap may come before the picture is redrawn.
    action = Tap.on(game, tile=tile)
    return Button(label, action, style, disabled=game.finished or not tile)


def _controls(game: Game) -> list[Button]:
    return [
        Button("Undo", Undo.on(game), disabled=not game.in_progress),
        Button("Hint", Hint.on(game), disabled=game.finished),
        Button("Retry" if game.slot == "daily" else "New", New.on(game)),
    ]
