"""The self-test behind `/status`, on one process, with each of its steps refused."""

import json

import pytest
import pytest_asyncio

from bot.ui.pictures.emoji import EMOJI_NAMES
from tests.wire.ids import new_id

pytestmark = pytest.mark.asyncio(loop_scope="module")

OWNER = 4242
BY_TOKEN = [
    "First answer",
    "Private edit",
    "Follow-up",
    "Picture upload",
    "Emoji on buttons",
    "Private deletion",
]
IN_CHANNEL = ["Channel post", "Channel edit", "Channel deletion"]
REFUSAL = {"status": 403, "code": 50013}


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_bot(unstarted_bot):
    discord = unstarted_bot.discord
    discord.owner = OWNER
    for name in EMOJI_NAMES:
        number = new_id()
        discord.emojis[number] = {"id": str(number), "name": name, "available": True}
    await unstarted_bot.start()
    await discord.until(lambda: any("/emojis" in each.path for each in discord.rest.recent))
    return unstarted_bot


@pytest.fixture
def discord(shared_bot):
    yield shared_bot.discord
    shared_bot.discord.faults.clear()
    assert shared_bot.discord.violations == []
    assert " ERROR " not in shared_bot.output


def owner_in(guild):
    owner = guild.add_member("Host")
    owner.id, owner.user_payload["id"] = OWNER, str(OWNER)
    guild.members[OWNER] = owner
    return owner


async def self_test(guild):
    """Returns each step's verdict, the result's text, and whatever else was left."""
    owner, channel = owner_in(guild), guild.add_channel()
    await owner.press_raw(channel, "fhx:self-test")
    [result] = await channel.until(
        lambda: [each for each in owner.sees(channel) if "Self-test" in each.text], 20
    )
    lines = [line[2:].split(": ", 1) for line in result.text.splitlines() if line[0] in "✅❌➖"]
    assert result.ephemeral
    assert len(lines) == len(dict(lines))
    return dict(lines), result.text, lambda: [x for x in owner.sees(channel) if x is not result]


async def test_status_offers_it_and_only_the_owner_can_run_it(discord):
    guild = discord.add_guild()
    owner, channel = owner_in(guild), guild.add_channel()
    page = (await owner.slash(channel, "status")).message
    await channel.until(lambda: page.controls, 30)
    await owner.click(page, "fhx:self-test")
    await channel.until(lambda: page.text.count("works") == 9)
    assert (owner.sees(channel), page.form.files) == ([page], ())
    refused = await guild.add_member("Ben").press_raw(channel, "fhx:self-test")
    assert "Only the person who runs" in refused.message.text


@pytest.mark.parametrize("place", ["dm", "group", "server without the bot"])
async def test_it_works_outside_the_bots_servers(discord, place):
    guild = discord.add_chat(with_bot=place == "dm")
    verdicts, _, left = await self_test(
        discord.add_guild_without_bot() if place.startswith("server") else guild
    )
    if place != "dm":
        assert "cannot post here by itself" in verdicts.pop("Channel post")
    assert verdicts == dict.fromkeys(BY_TOKEN + IN_CHANNEL * (place == "dm"), "works")
    assert left() == []


@pytest.mark.parametrize(
    ("step", "method", "path", "when", "not_tried"),
    [
        ("First answer", "POST", "/interactions/*", lambda call: call.body["type"] == 7, []),
        ("Private edit", "PATCH", "/webhooks/*", None, []),
        ("Follow-up", "POST", "/webhooks/*", None, ["Private deletion"]),
        ("Picture upload", "*", "*", lambda call: call.uploads, []),
        ("Emoji on buttons", "*", "*", lambda call: '"emoji"' in json.dumps(call.body), []),
        ("Private deletion", "DELETE", "/webhooks/*", None, []),
        ("Channel post", "POST", "/channels/*", None, IN_CHANNEL[1:]),
        ("Channel edit", "PATCH", "/channels/*", None, []),
        ("Channel deletion", "DELETE", "/channels/*", None, []),
    ],
)
async def test_a_refused_step_is_the_one_that_fails(discord, step, method, path, when, not_tried):
    # A deletion that is always refused must leave something behind.
    times = 1 if method == "DELETE" else None
    discord.faults.inject(method, path, when=when or (lambda _: True), times=times, **REFUSAL)
    guild = discord.add_guild()
    verdicts, text, left = await self_test(guild)
    expected = dict.fromkeys(BY_TOKEN + IN_CHANNEL, "works") | dict.fromkeys(not_tried, "not tried")
    assert verdicts == expected | {step: "failed"}
    assert text.count("HTTP 403, code 50013: Missing Permissions") == 1
    await discord.until(lambda: left() == [])


async def test_a_post_that_was_taken_but_answered_with_an_error_is_removed(discord):
    discord.faults.inject("POST", "/channels/*", status=502, takes_effect=True)
    _, _, left = await self_test(discord.add_guild())
    assert left() == []


async def test_it_can_be_reached_where_uploads_are_refused(discord):
    discord.faults.inject(
        "*", "*", when=lambda call: call.uploads, times=None, status=400, code=400001
    )
    guild = discord.add_guild()
    owner, channel = owner_in(guild), guild.add_channel()
    await owner.slash(channel, "status")
    [page] = await channel.until(lambda: [x for x in owner.sees(channel) if x.controls], 15)
    await owner.click(page, "fhx:self-test")
    await channel.until(lambda: "Picture upload: failed" in page.text)
