"""The baseline for the load benchmark: it answers with the same buttons, and does nothing else."""

import os

import discord
import yarl
from discord import ui
from discord.gateway import DiscordWebSocket

TEXT = "**Board**\n```\n" + " 1  2  3  4\n" * 4 + "```\n12 moves · 3/16 in place"
LABELS = [[f"{4 * row + column:02}" for column in range(4)] for row in range(4)]


class BareBot(discord.Client):
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        view = ui.LayoutView(timeout=None)
        view.add_item(ui.TextDisplay(TEXT))
        for row in (*LABELS, ["Undo", "Hint", "New"]):
            buttons: list[ui.Button[ui.LayoutView]] = [
                ui.Button(label=label, custom_id=f"fifteen:1:tap:own:1:12:{label}") for label in row
            ]
            view.add_item(ui.ActionRow(*buttons))
        view.stop()
        if interaction.message:
            await interaction.response.edit_message(view=view)
        else:
            await interaction.response.send_message(view=view)


if __name__ == "__main__":
    discord.http.Route.BASE = os.environ["PUBNIGHT_API_URL"]
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["PUBNIGHT_GATEWAY_URL"])
    bot = BareBot(intents=discord.Intents(guilds=True), max_messages=None)
    bot.run(os.environ["DISCORD_TOKEN"], log_handler=None)
