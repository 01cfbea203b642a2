from discord import ButtonStyle, SelectOption, ui

from bot.ui.actions import Action
from bot.ui.screens import Button, Menu, Screen


class Pick(Action, route="test:1:pick"):
    number: int


async def test_rows_are_written_as_discord_py_writes_them():
    one = Button("One", Pick(number=1), ButtonStyle.danger)
    two = Button("Two", Pick(number=2), disabled=True)
    ours = Screen("Hello", [[one, two], [], Menu("Which?", [one])]).view()

    theirs = ui.LayoutView()
    theirs.add_item(ui.TextDisplay("Hello"))
    theirs.add_item(
        ui.ActionRow(
            ui.Button(label="One", custom_id="test:1:pick:1", style=ButtonStyle.danger),
            ui.Button(label="Two", custom_id="test:1:pick:2", disabled=True),
        )
    )
    option = SelectOption(label="One", value="test:1:pick:1")
    menu = ui.Select(custom_id="menu:1", placeholder="Which?", options=[option])
    theirs.add_item(ui.ActionRow(menu))

    assert ours.to_components() == theirs.to_components()
    assert ours.has_components_v2()
