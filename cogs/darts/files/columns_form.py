"""The forms in which a moderator says which column of a file holds what."""

from collections.abc import Mapping
from itertools import chain

from bot.ui.actions import Action
from bot.ui.limits import shorten
from bot.ui.screens import MENU_LENGTH, Choice, Form, TextField
from core.darts.files.choices import Chosen
from core.darts.files.columns import Layout, find, joined
from core.darts.files.headers import FIGURES
from core.darts.lineup import MAX_TEAM

# For each field: its role, which of the role's columns or sides it holds, and its label.
MAIN = {
    "side_1": ("sides", slice(0, 1), "Side 1 (for a pair, pick both columns)"),
    "side_2": ("sides", slice(1, 2), "Side 2"),
    "score": ("score", slice(0, 1), "Score, side 1's legs, or the winner"),
    "legs_2": ("score", slice(1, 2), "Side 2's legs, if they stand apart"),
    "date": ("date", slice(0, 1), "Date"),
}
MORE = {
    "winner": ("winner", slice(0, 1), "Winner"),
    "game": ("game", slice(0, 1), "Game"),
    "averages": ("averages", slice(0, 2), "Both sides' averages"),
    "180s": ("180s", slice(0, 2), "Both sides' 180s"),
    "finishes": ("finishes", slice(0, 2), "Both sides' highest finishes"),
}


def form(layout: Layout, action: Action, *, more: bool) -> Form:
    options = {column.reference: shorten(str(column), 100) for column in layout.columns}
    fields: list[TextField | Choice] = []
    for name, (role, part, label) in (MORE if more else MAIN).items():
        is_side = role == "sides"
        taken = joined(chain(*layout.sides[part]) if is_side else layout.roles[role][part])
        if len(options) > MENU_LENGTH:
            hint = "A column's header or letter. Join two with +"
            fields.append(TextField(name, label, hint, taken or None, required=is_side))
        else:
            most = MAX_TEAM if is_side else part.stop - part.start
            fields.append(Choice(name, label, options, taken, required=is_side, most=most))
    return Form("More columns" if more else "Columns", action, fields)


def chosen(layout: Layout, values: Mapping[str, str], *, more: bool) -> Chosen:
    """Return the roles that the user has named, now that a form is filled in."""
    roles: dict[str, list[str]] = {}
    is_reversed = layout.sides != sorted(layout.sides)
    for name, (role, _, _) in (MORE if more else MAIN).items():
        columns = find(values[name], layout.columns) if values.get(name, "").strip() else []
        if role in FIGURES:  # a menu's values have no order, so they stand as the sides do
            known = layout.roles[role]
            columns = known if {*columns} == {*known} else sorted(columns, reverse=is_reversed)
        roles.setdefault(role, []).extend([joined(columns)] if columns else [])
    return {**layout.chosen, **roles}
