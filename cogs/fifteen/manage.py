"""The private screen on which a shared board's starter, or a moderator, takes moves back."""

from collections.abc import Sequence
from functools import partial

from discord import ButtonStyle

from bot.ui.markdown import small, stack
from bot.ui.screens import MENU_LENGTH, Button, Menu, Row, Screen
from cogs.fifteen.actions import OnBoard
from cogs.fifteen.screens import name_of
from core.fifteen import shared
from core.fifteen.commands import BackToBest, Command, LetIn, Manage, TakeBack
from core.fifteen.game import Game, Names
from core.fifteen.outcomes import Managing
from core.text import clip, plural

RUNS_SHOWN = 3
NAME_COLUMNS = 12


def screen(managing: Managing, reader: int) -> Screen:
    game, runs = managing.game, managing.runs

    def button(label: str, command: Command, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        return Button(label, OnBoard.of(game, command), style)

    name = partial(_name, game.names)
    rows: list[Row] = []
    if shared.has_moves_by_others(game, reader):
        rows.append([button("Back to its best position", BackToBest(), ButtonStyle.primary)])
    # A helped move that begins a run shown below has its button there.
    if game.helped_from not in (None, *(run.after for run in runs[:RUNS_SHOWN])):
        assert game.helped_from is not None
        helped = TakeBack(game.helped_from, game.mover_of_each_move[game.helped_from])
        rows.append([button("Back to before the helped moves", helped)])
    for run in runs[:RUNS_SHOWN]:
        moves = plural(run.moves, "helped move" if run.after == game.helped_from else "move")
        row = [button(f"Undo {name(run.user_id)}'s {moves}", TakeBack(run.after, run.user_id))]
        if run.user_id not in (None, reader, *game.shut_out):
            shut_out = TakeBack(run.after, run.user_id, shut_out=True)
            row.append(button(f"Undo, shut {name(run.user_id)} out", shut_out, ButtonStyle.danger))
        rows.append(row)
    earlier = (run.user_id for run in runs[RUNS_SHOWN:] if run.user_id)
    others = [button(name(user_id), Manage(user_id)) for user_id in earlier]
    let_in = [button(name(user_id), LetIn(user_id)) for user_id in sorted(game.shut_out)]
    rows.append(Menu("Someone else's moves", others[:MENU_LENGTH]))
    rows.append(Menu("Let back in", let_in[:MENU_LENGTH]))
    note = small("All later moves go too, whoever made them.") if game.turns else None
    moved_on = "Others have moved since, so nothing changed." if managing.moved_on else None
    return Screen(stack("### Manage the shared board", moved_on, note), rows, private=True)


def shut_out_offers(game: Game, harmers: Sequence[int], names: Names) -> list[Row]:
    """Offer to shut out those whose moves have just gone, since `screen` no longer lists them."""
    rows: list[Row] = []
    for user_id in harmers[:RUNS_SHOWN]:
        shut_out = OnBoard.of(game, TakeBack(game.move_count, user_id, shut_out=True))
        rows.append([Button(f"Shut {_name(names, user_id)} out", shut_out, ButtonStyle.danger)])
    return rows


def _name(names: Names, user_id: int | None) -> str:
    return clip(names[user_id], NAME_COLUMNS) if user_id in names else name_of(user_id, names)
