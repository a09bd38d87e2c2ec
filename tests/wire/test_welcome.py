"""The welcome and the lessons, through the real gateway."""

import asyncio

from tests.wire.guilds import Guild


def with_a_system_channel(discord):
    guild = Guild(discord, "Card club", "de")
    guild.system_channel = guild.add_channel()
    discord.guilds[guild.id] = guild
    return guild


async def test_only_a_new_server_is_welcomed_and_lessons_work_in_a_group_dm(discord, make_bot):
    old = with_a_system_channel(discord)
    old.invite_bot()
    await make_bot().start()
    # Until discord.py has stopped waiting for the servers of the login.
    await asyncio.sleep(3)
    new, last = with_a_system_channel(discord), with_a_system_channel(discord)
    for guild in (old, new):
        guild.invite_bot()
    await discord.until(lambda: new.system_channel.messages)
    new.kick_bot()
    for guild in (new, last):
        guild.invite_bot()
    await discord.until(lambda: last.system_channel.messages)
    [welcome] = new.system_channel.messages
    assert "Spiel hier" in welcome.text
    assert not welcome.pinged
    assert not old.system_channel.messages

    chat = discord.add_chat()
    channel, ana = chat.add_channel(), chat.add_member("Ana")
    await ana.slash(channel, "learn", game="spades")
    await ana.tap(channel, "play:6H")
    await channel.until(lambda: "must play one" in ana.ephemerals(channel)[-1].text)
    await ana.press_raw(channel, "fhx:first-match:spades")
    await ana.tap(channel, "look")
