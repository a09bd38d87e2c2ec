"""Scheduled events and forms, whose requests are checked against Discord's schema."""

from tests.wire.routes.scheduled_events import remove
from tests.wire.sitting import eventually


async def test_an_event_is_listed_once_and_only_where_the_bot_may(
    discord, bot, guild, channel, ana
):
    wish = {"game": "spades", "format": "night", "starts": "every friday 8pm"}
    sign_up = (await ana.slash(channel, "event create", **wish)).message
    assert not [each for each in discord.rest.recent if "scheduled-events" in each.path]
    guild.may_create_events = True
    role = {"guild_id": str(guild.id), "role": guild.payload()["roles"][0]}
    guild.dispatch("GUILD_ROLE_UPDATE", role)
    await eventually(lambda: guild.scheduled_events)
    [(key, listed)] = guild.scheduled_events.items()
    assert listed["name"] == "Spades night"
    organise = next(each for each in sign_up.controls if each.endswith(":organise"))
    page = (await ana.click(sign_up, organise)).message
    await ana.click(page, organise.replace("organise", "when:move"))
    remove(guild, key)
    await channel.until(lambda: "It still takes place" in sign_up.text)
    assert not guild.scheduled_events
