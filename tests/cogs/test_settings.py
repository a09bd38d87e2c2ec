"""/settings, /preferences and /help."""

import pytest

from bot.discord_io.emoji import find_emoji
from bot.ui.pictures.emoji import EMOJI_NAMES
from engine.games import GAMES


@pytest.fixture
async def manager(room):
    person = room.person("Mo", manage_guild=True)
    await person.command("settings")
    return person


async def test_the_servers_defaults_are_what_start_alone_opens(room, manager):
    await manager.press("settings:spades")
    await manager.choose("set-spades-preset", "jjdd")
    await manager.choose_released("set-spades-house-rules", "jjdd", "bags-off")
    await manager.choose("set-spades-target", "300")
    await manager.choose("set-spades-clock", "3600")
    await manager.choose("set-spades-timeout", "forfeit")
    await room.restart()
    await room.ana.command("spades start")
    [table] = room.bot.tables.in_guild(room.guild.id)
    options = table.options
    assert table.channel == room.channel.threads[0].id
    assert table.rules == GAMES["spades"].rules_from({"pack": "jjdd", "bags": "off", "target": 300})
    assert (options.clock, options.timeout) == (3600, "forfeit")

    await room.ana.command("spades start", preset="classic", timeout="cover", clock=30)
    assert (room.table.rules, room.table.options.timeout) == (
        GAMES["spades"].rules_from({}),
        "cover",
    )


async def test_settings_need_manage_server_at_every_press(room):
    page = await room.ana.command("help")
    assert "Manage Server" in (await room.ana.press_id("fhx:set-threads:on", page)).text
    assert not (await room.store.servers.of(room.guild.id)).threads


async def test_tables_open_only_in_the_channels_allowed(room, manager):
    games = room.guild.create_text_channel("games")
    await manager.choose("set-channels", games)
    assert f"<#{games.id}>" in (await room.ana.command("spades start")).text
    assert "start" in (await room.ana.at(games).command("spades start")).actions
    await manager.choose("set-channels")
    assert "start" in (await room.ana.command("spades start")).actions


async def test_deleting_the_only_allowed_channel_allows_every_channel(room, manager):
    games = room.guild.create_text_channel("games")
    await manager.choose("set-channels", games)
    await room.bot.get_channel(games.id).delete()
    await room.env.settle()
    assert "start" in (await room.ana.command("spades start")).actions


async def test_each_table_can_open_its_own_thread(room, manager):
    await manager.press("set-threads:on")
    answers = [await person.command("hazari start", clock=3600) for person in room.four[:2]]
    first, second = room.channel.threads
    assert f"<#{first.id}>" in answers[0].text
    await room.ben.at(second).press("start")
    assert "up" in room.ben.at(second).panel.actions


async def test_text_only_spells_cards_out_at_once_on_a_live_panel(room):
    await find_emoji(room.bot, room.bot.pacer, room.bot.readers.emoji, upload=True)
    await room.start("hazari")
    panel = room.ana.panel
    cards = [part for action, part in panel.controls.items() if action.startswith("pick:")]
    assert all(part["emoji"]["name"] in EMOJI_NAMES for part in cards)
    await room.ana.command("preferences")
    await room.ana.press("prefer:four-colours:off")
    assert "_4c_" not in str(panel.parts)
    await room.ana.press("prefer:text-only:on")
    cards = [part for action, part in panel.controls.items() if action.startswith("pick:")]
    assert all(" of " in part["label"] and "emoji" not in part for part in cards)


async def test_the_deck_is_uploaded_once_and_used_only_when_whole(room):
    assert not await find_emoji(room.bot, room.bot.pacer, room.bot.readers.emoji, upload=False)
    assert room.bot.readers.emoji == {}
    for _ in range(2):
        assert await find_emoji(room.bot, room.bot.pacer, room.bot.readers.emoji, upload=True)
    assert len(room.env.backend.application_emojis) == len(EMOJI_NAMES)


async def test_pings_can_be_turned_off(room):
    await room.start("spades")
    await room.ana.command("preferences")
    await room.ana.press("prefer:pings:off")
    await room.wait(20)
    assert not any(f"<@{room.ana.id}>" in screen.text for screen in room.ana.screens)


@pytest.mark.parametrize("wanted", [False, True])
async def test_a_forced_card_plays_itself_only_on_request(room, wanted):
    await room.ana.command("preferences")
    if wanted:
        await room.ana.press("prefer:auto-play:on")
    await room.start("spades", target=1000)
    choices = []
    while room.table.match.progress.deal < 3:
        choices += [sum(move.startswith("play:") for move in room.ana.panel.moves)]
        await room.ana.move()
    assert (1 in choices) != wanted


async def test_only_a_first_match_has_guidance(room):
    await room.start("hazari", target=360)
    assert "New to this?" in room.ana.panel.text
    await room.play()
    await room.ana.press("rematch")
    assert "New to this?" not in room.ana.panel.text


@pytest.mark.parametrize("game", GAMES)
async def test_help_leads_to_each_games_lessons_and_rules(room, game):
    await room.ana.command("help")
    await room.ana.press("learn")
    assert "Lesson 1 of" in (await room.ana.press(f"learn-next:{game}")).text
    await room.ana.press(f"lessons:{game}")
    assert "The clock" in (await room.ana.press(f"rules:{game}")).text


async def test_a_servers_clock_and_timeout_can_be_taken_back(room, manager):
    await manager.command("settings")
    await manager.press("settings:spades")
    for menu, value in (("clock", "60"), ("timeout", "forfeit"), ("timeout", "usual")):
        await manager.choose(f"set-spades-{menu}", value)
    await room.ana.command("spades start")
    options = room.table.options
    assert (options.clock, options.timeout, options.waits) == (30, "cover", True)


async def test_the_settings_are_redrawn_in_the_language_just_chosen(room, manager):
    await manager.command("settings")
    assert "Server settings" not in (await manager.choose("set-language", "de")).text


@pytest.mark.parametrize("zone", ["UTC+6", "UTC-5"])
async def test_a_zone_in_hours_is_shown_as_it_was_typed(room, manager, zone):
    assert f"`{zone}`" in (await manager.command("settings", timezone=zone)).text
