"""Requests that Discord takes but answers with an error, throttles, or will not take files in."""

import asyncio
from fnmatch import fnmatchcase

import pytest

from tests.wire.player import action_of
from tests.wire.sitting import Sitting, eventually

pytestmark = pytest.mark.asyncio(loop_scope="module")

CALLBACK = "/interactions/*/callback"


@pytest.fixture
def bot(shared_bot):
    logged = len(shared_bot.output)
    yield shared_bot
    shared_bot.discord.faults.clear()
    print(shared_bot.output[logged:])
    assert shared_bot.discord.take_violations() == []
    assert " ERROR " not in shared_bot.output[logged:]


def posts_to(discord, path):
    return [r for r in discord.rest.recent if r.method == "POST" and fnmatchcase(r.path, path)]


def is_follow_up(call):
    return call.path.startswith("/webhooks") and call.method == "POST"


@pytest.mark.parametrize("taken", [True, False])
async def test_a_first_answer_that_fails_is_shown_once_and_kept_true(bot, taken):
    table = Sitting(bot, "hazari")
    bot.discord.faults.inject("POST", CALLBACK, status=502, takes_effect=taken)
    start = await table.ana.slash(table.channel, "hazari start", clock=300)
    table.id = next(iter(start.message.controls)).split(":")[1]
    await table.press("join", table.guild.add_member("Ben"))
    await table.channel.until(lambda: "Ben" in start.message.text)
    assert table.channel.messages == [start.message]
    assert len(posts_to(bot.discord, f"*/{start.token}/callback")) == (1 if taken else 2)


@pytest.mark.parametrize("taken", [True, False])
async def test_a_hand_whose_answer_fails_is_shown_once_and_follows_the_match(bot, taken):
    table = await Sitting(bot, "hazari").start_with_ben()
    await table.settled()
    bot.discord.faults.inject("POST", CALLBACK, status=500, takes_effect=taken)
    hand = (await table.ana.tap(table.channel, "hand")).message
    await table.channel.until(lambda: table.ana.ephemerals(table.channel) == [hand])
    await table.press("leave:confirm", table.players[1])
    await table.channel.until(lambda: "Ben left" in hand.text)


@pytest.mark.parametrize("taken", [True, False])
async def test_a_panel_in_doubt_is_not_doubled_and_its_player_is_called(bot, taken):
    table = await Sitting(bot, "hazari").open()
    bot.discord.faults.inject("*", "*", status=502, takes_effect=taken, when=is_follow_up)
    await table.ana.tap(table.channel, "start")
    await table.channel.until(lambda: any(each.pinged for each in table.channel.messages))
    await asyncio.sleep(1.2)
    assert len(table.ana.ephemerals(table.channel)) == taken
    await table.ana.tap(table.channel, "hand")
    await table.decide()


@pytest.mark.parametrize("taken", [True, False])
async def test_a_board_in_doubt_in_a_group_dm_is_there_once(bot, taken):
    table = await Sitting(bot, "spades", guild=bot.discord.add_chat()).start_with_ben()
    await table.settled()

    def is_board(call):
        return is_follow_up(call) and f"{table.id}:0:leave" in str(call.body)

    fault = bot.discord.faults.inject("*", "*", status=502, takes_effect=taken, when=is_board)
    table.channel.delete_message(table.boards[0])
    await table.decide()
    await eventually(lambda: fault.hits)
    await table.decide()
    await table.settled()


async def test_an_old_panel_whose_edits_are_throttled_is_replaced_at_once(bot):
    table = await Sitting(bot, "hazari").start_with_ben()
    await table.settled()
    throttled = {"status": 429, "code": 30046, "retry_after": 60, "times": None}
    [old] = table.ana.ephemerals(table.channel)
    pick = next(each for each in old.enabled_ids if action_of(each) == "pick")
    fault = bot.discord.faults.inject(
        "POST", CALLBACK, when=lambda call: call.body["type"] == 7, **throttled
    )
    press = await table.ana.click(old, pick)
    assert (fault.hits, press.message is old, press.message.ephemeral) == (1, False, True)
    await table.channel.until(lambda: old.deleted)

    bot.discord.faults.clear()
    press = await table.ana.click(press.message, pick)
    fault = bot.discord.faults.inject(
        "PATCH", f"/webhooks/*/{press.token}/*/@original", **throttled
    )
    await table.press("leave:confirm", table.players[1])
    await table.channel.until(lambda: press.message.deleted and table.told("Ben left"))
    assert (fault.hits, len(table.ana.ephemerals(table.channel))) == (1, 1)


@pytest.mark.parametrize(("status", "code"), [(400, 400001), (403, 50013), (413, 40005)])
async def test_with_uploads_refused_a_page_comes_without_its_file(bot, status, code):
    table = Sitting(bot, "spades")
    fault = bot.discord.faults.inject(
        "*", "*", status=status, code=code, times=None, when=lambda call: call.uploads
    )
    page = (await table.ana.slash(table.channel, "privacy")).message
    export = next(each for each in page.enabled_ids if "export" in each)
    answer = (await table.ana.click(page, export)).message
    assert (fault.hits, answer.form.files) == (1, ())
    assert "would not take the file" in answer.text
