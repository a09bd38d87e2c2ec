"""A discord.py bot that only answers clicks: the floor that Fourhand is measured against."""

import gc
import os
import sys

import discord
from discord.gateway import DiscordWebSocket
from yarl import URL


def loopback_url(setting):
    url = URL(os.environ.get(setting, ""))
    if url.host != "127.0.0.1":
        sys.exit(f"{setting} must point at a Discord on 127.0.0.1.")
    return url


def run_on_loopback(client):
    discord.http.Route.BASE = str(loopback_url("FOURHAND_API_URL"))
    DiscordWebSocket.DEFAULT_GATEWAY = loopback_url("FOURHAND_GATEWAY_URL")
    gc.freeze()
    client.run(os.environ["DISCORD_TOKEN"])


class IdleBot(discord.Client):
    async def on_interaction(self, interaction):
        if interaction.type is not discord.InteractionType.component:
            return
        button = discord.ui.Button(label="Again", custom_id=interaction.data["custom_id"])
        view = discord.ui.LayoutView().add_item(discord.ui.ActionRow(button))
        view.stop()  # or discord.py would keep it
        await interaction.response.edit_message(view=view)


if __name__ == "__main__":
    run_on_loopback(IdleBot(intents=discord.Intents(guilds=True)))
