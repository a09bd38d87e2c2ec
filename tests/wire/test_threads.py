"""Tables' threads in each type of channel, and the reason given where there can be none."""

import asyncio

from tests.wire.channels import (
    ANNOUNCEMENT_THREAD,
    ANNOUNCEMENTS,
    FORUM,
    PRIVATE_THREAD,
    PUBLIC_THREAD,
    VOICE,
)
from tests.wire.sitting import eventually


class Night:
    """One person's event, with one table."""

    def __init__(self, channel, person=None):
        self.channel, self.person = channel, person or channel.guild.add_member("Ana")

    async def create(self):
        made = await self.person.slash(self.channel, "event create", game="spades", format="night")
        self.message = made.message
        self.id = next(iter(self.message.controls)).split(":")[1]
        await self.press("join")
        return self

    async def press(self, action):
        await self.person.press_raw(self.channel, f"fhe:{self.id}:{action}", message=self.message)

    async def begin(self):
        """Returns the channel to which the person is called."""
        before = self.called_to()
        await self.press("begin")
        await eventually(lambda: self.called_to() - before)
        [where] = self.called_to() - before
        return where

    def called_to(self):
        channels = self.channel.guild.channels.values()
        return {c for c in channels if any("your table is ready" in m.text for m in c.messages)}

    @property
    def told_in_private(self):
        return " ".join(message.text for message in self.person.ephemerals(self.channel))


async def test_an_event_has_threads_where_it_can_and_else_says_why(discord, make_bot):
    def channel(channel_type=0, denied=None):
        made = discord.add_guild().add_channel(channel_type=channel_type)
        made.deny(*filter(None, [denied]))
        return made

    forum, tagged, news = channel(FORUM), channel(FORUM), channel(ANNOUNCEMENTS)
    tagged.required_tags = (77,)
    full = channel()
    full.guild.most_active_threads = 0
    with_threads = [
        (forum.add_thread(), forum, PUBLIC_THREAD),
        (tagged.add_thread(), tagged, PUBLIC_THREAD),
        (news, news, ANNOUNCEMENT_THREAD),
        (
            news_thread := channel(ANNOUNCEMENTS).add_thread(),
            news_thread.parent,
            ANNOUNCEMENT_THREAD,
        ),
    ]
    without = [
        (channel(VOICE), "has no threads"),
        (channel(denied="create_public_threads"), "**Create Public Threads**"),
        (channel(denied="send_messages_in_threads"), "**Send Messages in Threads**"),
        (channel(FORUM, denied="send_messages").add_thread(), "**Create Posts**"),
        (full, "as many open threads"),
    ]
    await make_bot().start()

    async def has_a_thread(home, parent, thread_type):
        night = await Night(home).create()
        thread = await night.begin()
        assert (thread.parent, thread.type, thread is home) == (parent, thread_type, False)
        assert "share" not in night.told_in_private + night.message.text

    async def shares(home, reason):
        night = await Night(home).create()
        if home is not full:
            await eventually(lambda: reason in night.told_in_private)
        assert await night.begin() is home
        await eventually(lambda: reason in night.message.text)

    await asyncio.gather(
        *(has_a_thread(*each) for each in with_threads), *(shares(*each) for each in without)
    )


async def test_a_thread_left_by_a_kill_is_used_once_and_no_other_is_taken(channel, ana, make_bot):
    name = "Round 1, table 1: Ana"
    used, left_over = channel.add_thread(name), channel.add_thread(name)
    used.bury(ana, 1)
    await make_bot().start()
    threads = [await (await Night(channel, ana).create()).begin() for _ in range(3)]
    assert [thread.name for thread in threads] == [name] * 3
    assert threads[0] is left_over
    assert len({used, *threads}) == 4


async def test_a_tables_own_thread_follows_its_channel(discord, guild, make_bot):
    news, voice = (guild.add_channel(channel_type=each) for each in (ANNOUNCEMENTS, VOICE))
    mo = guild.add_member("Mo", permissions=["manage_guild"])
    await make_bot().start()
    await mo.click((await mo.slash(news, "settings")).message, "fhx:set-threads:on")
    await mo.slash(news, "spades start", clock=3600)
    assert [each.type for each in guild.channels.values() if each.parent] == [ANNOUNCEMENT_THREAD]
    slow = (await mo.slash(voice, "spades start", clock=3600)).message.text
    assert "has no threads. A clock over 300 seconds" in slow
    assert any(
        ":start" in each for each in (await mo.slash(voice, "spades start")).message.controls
    )
    guild.most_active_threads = 1
    assert "as many open threads" in (await mo.slash(news, "hazari start")).message.text


async def test_an_event_in_a_private_thread_stays_private(discord, make_bot):
    parents = [discord.add_guild().add_channel() for _ in range(2)]
    parents[1].deny("create_private_threads")
    homes = [parent.add_thread(channel_type=PRIVATE_THREAD) for parent in parents]
    for home in homes:
        home.shuts_bot_out = True
    await make_bot().start()
    allowed, denied = [await Night(home).create() for home in homes]
    await eventually(lambda: not any(home.shuts_bot_out for home in homes))

    table = await allowed.begin()
    assert (table.type, table is homes[0]) == (PRIVATE_THREAD, False)
    assert any(allowed.person.id in message.pinged for message in table.messages)
    outsider = parents[0].guild.add_member("Ben")
    listed = (await outsider.slash(parents[0], "tables")).message.text
    assert "Ana" not in listed
    assert "Spades night" not in listed

    assert await denied.begin() is homes[1]
    await eventually(lambda: "**Create Private Threads**" in denied.message.text)
    assert [each for each in parents[1].guild.channels.values() if each.parent] == [homes[1]]
    assert [parent.messages for parent in parents] == [[], []]
