"""A tiny game with Fourhand's button ids, to test the loopback and the clicking player."""

import io

import discord
from discord import app_commands, ui

from tests.benchmarks.idle_bot import run_on_loopback

client = discord.AutoShardedClient(intents=discord.Intents(guilds=True, guild_messages=True))
tree = app_commands.CommandTree(client)
toy = app_commands.Group(name="toy", description="Play cards until none are left")
tree.add_command(toy)


def layout(text, *controls):
    view = ui.LayoutView().add_item(ui.Container(ui.TextDisplay(text), ui.ActionRow(*controls)))
    view.stop()
    return view


def button(cards_left, action, *, disabled=False):
    return ui.Button(label=action, custom_id=f"fh:toy:{cards_left}:{action}", disabled=disabled)


def panel(cards_left):
    cards = button(cards_left, "play:AS"), button(cards_left, "play:2C", disabled=True)
    return layout(f"{cards_left} left", *cards)


@toy.command(description="Open a table")
async def start(interaction, cards: app_commands.Range[int, 1, 13]):
    await interaction.response.send_message(view=layout("Board", button(cards, "hand")))


@toy.command(description="Upload a file into a new thread, and offer a menu")
async def tour(interaction, guest: discord.Member):
    await interaction.response.defer(ephemeral=True)
    emoji = await client.create_application_emoji(name="AS", image=b"\x89PNG\r\n\x1a\n")
    thread = await interaction.channel.create_thread(name=guest.display_name)
    await thread.send(guest.mention, file=discord.File(io.BytesIO(b"score"), "score.txt"))
    menu = ui.Select(custom_id="menu", options=[discord.SelectOption(label="Ace", emoji=emoji)])
    await interaction.edit_original_response(view=layout("Choose", menu))


@client.event
async def setup_hook():
    await tree.sync()


@client.event
async def on_interaction(interaction):
    match interaction.data.get("custom_id", "").split(":"):
        case ["menu"]:
            await interaction.response.send_message(interaction.data["values"][0], ephemeral=True)
        case ["fh", _, cards_left, "hand"]:
            await interaction.response.send_message(view=panel(cards_left), ephemeral=True)
        case ["fh", _, cards_left, "play", "AS"]:
            await interaction.response.defer()
            await interaction.delete_original_response()
            if cards_left == "1":
                await interaction.channel.send(view=layout("Over", button(0, "rematch")))
            else:
                await interaction.followup.send(view=panel(int(cards_left) - 1), ephemeral=True)


@client.event
async def on_socket_event_type(event):
    print("event", event)


if __name__ == "__main__":
    run_on_loopback(client)
