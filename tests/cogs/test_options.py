"""Options' groups, the time limit, and rules saved under a name."""

import pytest

from bot.actions.opening import Wishes
from bot.tables.registry import new_table_id
from bot.ui.kit.ids import table_id
from engine.games import GAMES

CLUB = GAMES["spades"].rules_from(GAMES["spades"].presets["club"])


def offered(screen, rule):
    return [option["value"].split(":")[1] for option in screen.controls[f"rule:{rule}"]["options"]]


async def test_only_what_applies_and_fits_is_offered(room):
    await room.ana.command("spades start", preset="club")
    await room.ana.press("options")
    page = await room.ana.press("group:bidding")
    assert offered(page, "blind") == ["blind-off", "6", "7"]
    assert not any("nil" in action for action in page.controls)
    page = await room.ana.press("rule:solo:solo")
    assert offered(page, "bidding") == ["bidding-free", "mirror", "whiz"]
    assert not any("minimum" in action or action == "rule:blind" for action in page.controls)
    assert (room.table.rules.blind_bid, room.table.rules.sets) == (None, 2)
    stale = await room.ana.press_id(f"fh:{room.table.id}:0:rule:bidding:team", page)
    assert "Solo has none" in stale.text


async def test_two_people_who_each_tick_a_rule_get_both(room):
    await room.ana.command("spades start")
    await room.ben.press("join:1")
    for person in (room.ana, room.ben):
        await person.press("options")
        await person.press("group:cards")
    await room.ana.press("rule:misdeal:misdeal")
    await room.ben.press("rule:deuces-high:deuces-high")
    assert room.table.rules.misdeal
    assert room.table.rules.deuces_high


@pytest.mark.parametrize(("target", "kept"), [(None, 350), (200, 200), (500, 500)])
async def test_a_preset_leaves_a_chosen_target(room, target, kept):
    await room.ana.command("spades start", **({"target": target} if target else {}))
    await room.ana.press("options")
    await room.ana.choose("preset", "quick")
    await room.ana.choose("preset", "club")
    assert room.table.rules == CLUB.model_copy(update={"target": kept})

    manager = room.person("Mo", manage_guild=True)
    await manager.command("settings")
    await manager.press("settings:spades")
    if target:
        await manager.choose("set-spades-target", str(target))
    await manager.choose("set-spades-preset", "club")
    assert (await room.store.servers.of(room.guild.id)).defaults("spades").rules["target"] == kept


@pytest.mark.parametrize("game", ["spades", "hazari"])
async def test_minutes_count_only_charged_time_and_make_the_deal_the_last(room, game):
    await room.ana.command(f"{game} start", level="easy", clock=300)
    await room.ana.press("options")
    await room.ana.press("group:end")
    await room.ana.choose("rule:minutes", "minutes:5")
    await room.ben.press("join" if game == "hazari" else "join:1")
    await room.ana.press("start")
    await room.ana.press("break")
    await room.wait(400)
    await room.restart(down_for=3600)
    await room.wait(70)
    assert not room.table.match.progress.time_up
    await room.ana.press("hand", room.ana.board)
    await room.ben.press("hand", room.ben.board)
    while not room.table.match.progress.time_up:
        await room.wait(60)
        assert await room.ana.move() or await room.ben.move()
    assert "this is the last deal" in (await room.ana.press("hand", room.ana.board)).text
    await room.play(room.ana, room.ben)
    assert "Time was called" in room.ana.board.text


async def test_save_takes_the_managers_own_table_in_a_thread_or_says_that_there_is_none(room):
    await room.store.servers.change(room.guild.id, lambda s: s.model_copy(update={"threads": True}))
    manager = room.person("Mo", manage_guild=True)
    assert "server's defaults" in (await manager.command("spades save", name="Usual")).text
    await manager.command("spades start", preset="club")
    assert "server's defaults" not in (await manager.command("spades save", name="Friday")).text
    friday, usual = (await room.store.servers.of(room.guild.id)).saved_for("spades")
    assert (friday.rules["target"], usual.rules["target"]) == (350, 500)


async def test_saved_rules_are_offered_by_start_and_can_be_deleted(room):
    manager, name = room.person("Mo", manage_guild=True), "Friday **@everyone**"
    await room.ana.command("spades start", preset="club")
    assert "Manage Server" in (await room.ana.command("spades save", name=name)).text
    assert "visible" in (await manager.command("spades save", name="\u200b")).text
    assert "Friday \\*\\*@\u200beveryone" in (await manager.command("spades save", name=name)).text
    assert "in place of" in (await manager.command("spades save", name=name.upper())).text
    await room.ana.command("spades leave")
    await room.restart()
    [choice] = await room.ana.actor.autocomplete(room.channel, "spades start", "saved", "fri")
    assert choice["value"] == name.upper()
    assert "No rules" in (await room.ana.command("hazari start", saved=name)).text
    assert "one of them" in (await room.ana.command("spades start", saved=name, preset="solo")).text
    await room.ana.command("spades start", saved=f" {name} ")
    assert room.table.rules == CLUB
    page = await room.ana.press("options")
    [option] = page.controls["saved"]["options"]
    await room.ana.choose("preset", "classic")
    await room.ana.choose("saved", option["value"])
    assert room.table.rules == CLUB
    await manager.command("settings")
    await manager.press("settings:spades")
    await manager.choose("set-spades-forget", option["value"])
    assert "No rules" in (await room.ana.choose("saved", option["value"])).text
    for number in range(26):
        answer = await manager.command("spades save", name=str(number))
    assert "delete one" in answer.text


async def test_an_event_has_the_same_pages(room):
    await room.ana.command("event create", game="spades", format="night")
    await room.ana.press("organise")
    await room.ana.press("plan")
    await room.ana.choose("preset", "club")
    page = await room.ana.press("group:end")
    assert [o["value"] for o in page.controls["rule:deals"]["options"] if o["default"]] == [
        "deals:4"
    ]
    await room.ana.choose("rule:deals", "deals:6")
    await room.ana.choose("rule:minutes", "minutes:30")
    assert "6 deals a table · 30 minutes · Club" in room.ana.screens[0].text


def test_the_longest_wishes_fit_a_buttons_id():
    member = 2**63 - 1
    for preset, saved in (("suicide", None), (None, "012345")):
        wishes = Wishes(1000, 86400, "forfeit", "expert", preset, True, member, member, saved)
        assert len(table_id(new_table_id(), 99999, f"anew:{wishes.packed()}")) <= 100
        assert Wishes.unpacked(wishes.packed()) == wishes
