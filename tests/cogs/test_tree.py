from discord import app_commands


async def test_commands_fit_discords_limits_and_install_anywhere(pub):
    tree = pub.env.bot.tree
    assert pub.env.bot.intents.value == 1
    for command in tree.get_commands():
        payload = command.to_dict(tree)
        assert (payload["contexts"], payload["integration_types"]) == ([0, 1, 2], [0, 1])
    for command in tree.walk_commands():
        options = command.parameters if isinstance(command, app_commands.Command) else []
        # discord.py fills in an ellipsis for a missing description, and cuts a long one short.
        assert not any(each.description.endswith(("…", "...")) for each in (command, *options))
