"""The forms in which a moderator says which column of a file holds what."""

from collections.abc import Mapping

from bot.ui.actions import Action
from bot.ui.limits import shorten
from bot.ui.screens import MENU_LENGTH, Choice, Form, TextField
from core.darts.files.choices import Chosen
from core.darts.files.columns import Column, Layout
from core.darts.lineup import MAX_TEAM

# For each field: its role, which of the role's entries it is (or None for all), and its label.
MAIN = {
    "side_1": ("sides", 0, "Side 1 (for a pair, pick both columns)"),
    "side_2": ("sides", 1, "Side 2"),
    "score": ("score", 0, "Score, side 1's legs, or the winner"),
    "legs_2": ("score", 1, "Side 2's legs, if they stand apart"),
    "date": ("date", 0, "Date"),
}
MORE = {
    "winner": ("winner", 0, "Winner"),
    "game": ("game", 0, "Game"),
    "averages": ("averages", None, "Both sides' averages"),
    "180s": ("180s", None, "Both sides' 180s"),
    "finishes": ("finishes", None, "Both sides' highest finishes"),
}


def form(layout: Layout, action: Action, *, more: bool) -> Form:
    options = {layout.reference(column): shorten(str(column), 100) for column in layout.columns}
    fields: list[TextField | Choice] = []
    for name, (role, number, label) in (MORE if more else MAIN).items():
        entries = layout.roles[role] if number is None else layout.roles[role][number : number + 1]
        taken = "+".join(layout.reference(column) for entry in entries for column in entry)
        required = role == "sides"
        if len(options) > MENU_LENGTH:
            hint = "A column's header or letter. Join two with +"
            fields.append(TextField(name, label, hint, taken or None, required))
        else:
            most = MAX_TEAM if required else 2 if number is None else 1
            fields.append(Choice(name, label, options, taken, required, most))
    return Form("More columns" if more else "Columns", action, fields)


def chosen(layout: Layout, values: Mapping[str, str], *, more: bool) -> Chosen:
    """Return the roles that a form was filled in with."""
    roles: dict[str, list[str]] = {}
    for name, (role, number, _) in (MORE if more else MAIN).items():
        columns = layout.find(values[name]) if values.get(name, "").strip() else ()
        entries = [columns] if number is not None else _for_each_side(layout, role, columns)
        references = ("+".join(map(layout.reference, entry)) for entry in entries if entry)
        roles.setdefault(role, []).extend(references)
    return roles


def _for_each_side(
    layout: Layout, role: str, columns: tuple[Column, ...]
) -> list[tuple[Column, ...]]:
    """Order two columns as they were, or else as the sides stand. A menu's values have no order."""
    sides, entries = layout.roles["sides"], [(column,) for column in columns]
    if {*entries} == {*layout.roles[role]}:
        return layout.roles[role]
    return sorted(entries, reverse=sides != sorted(sides))
