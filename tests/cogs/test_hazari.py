"""Arranging and the reveal, by clicks."""

from bot.ui.hazari.groups import group_name
from bot.ui.kit.display import Display
from bot.ui.kit.words import words_for
from engine.hazari.splits import groups_of, out_of_order


def split_shown(person):
    return tuple(action[5:] for action in person.panel.controls if action.startswith("pick:"))


async def spoil_the_order(person):
    """Swap the first and third groups, which are never equal in these deals."""
    split = split_shown(person)
    for place in range(3):
        await person.press(f"pick:{split[place]}")
        await person.press(f"pick:{split[place + 6]}")
    assert out_of_order(split_shown(person))


def test_groups_are_named():
    display = Display(words_for("en"))
    names = {
        "9C 8C 7C": "Colour Run, 9 high",
        "AS 2H 3D": "Run, A-2-3",
        "KS AH 2D": "Indi, A high",
        "QS QH QD 2C": "Troy of queens",
        "TS TH 2D": "Pair of 10s",
    }
    assert {cards: group_name(display, tuple(cards.split())) for cards in names} == names


async def test_a_bad_order_says_why_and_fix_undo_and_the_menu_mend_it(room):
    await room.start("hazari")
    opening = split_shown(room.ana)
    await spoil_the_order(room.ana)
    spoilt = split_shown(room.ana)
    assert "beats group" in room.ana.panel.text
    assert "up" not in room.ana.panel.actions

    assert "up" in (await room.ana.press("fix")).actions
    await room.ana.press("undo")
    assert split_shown(room.ana) == spoilt
    await room.ana.choose("split", room.ana.panel.controls["split"]["options"][0]["value"])
    assert groups_of(split_shown(room.ana))[0] == groups_of(opening)[0]


async def test_a_half_finished_swap_survives_a_restart(room):
    await room.start("hazari")
    await spoil_the_order(room.ana)
    first, *middle, last = split_shown(room.ana)
    await room.ana.press(f"pick:{first}")
    await room.restart()
    await room.ana.press(f"pick:{last}")
    assert split_shown(room.ana) == (last, *middle, first)


async def test_the_clock_calls_up_on_the_nearest_legal_split(room):
    await room.start("hazari", timeout="cover")
    opening = split_shown(room.ana)
    await spoil_the_order(room.ana)
    await room.wait(91)
    assert room.table.match.state.sheets[0].hands[0] == opening


async def test_up_can_be_taken_back_until_the_last_player_calls_it(room):
    await room.start("hazari", room.ana, room.ben)
    up = room.ana.panel.controls["up"]["custom_id"]
    panel = await room.ana.press("up")
    assert "✅ Ana" in room.ben.board.text
    assert (await room.ana.press_id(up, panel)).actions == ["down", "more"]
    await room.ana.press("down")
    assert "⏳ Ana" in room.ben.board.text
    down = (await room.ana.press("up")).controls["down"]["custom_id"]
    await room.ben.press("up")
    await room.ana.press_id(down, room.ana.panel)
    assert room.table.match.progress.deals_scored == 1


async def test_the_rounds_reveal_one_by_one_and_stay_readable(room):
    await room.restart(pace=1)
    await room.start("hazari", *room.four)
    board = room.ana.board
    for person in room.four:
        await person.press("up")
    seen = []
    while room.table.match.progress.deal == 1:
        seen.append((sheet := board.text).count(" takes "))
        await room.wait(1)
    assert list(dict.fromkeys(seen)) == [0, 1, 2, 3, 4]
    assert sheet.count("👑") == 1
    assert "Last deal: you took" in room.ana.panel.text
    assert "up" in room.ana.panel.actions
    again = await room.ana.press("sheet:1")
    assert again.text.count("👑") == 4
    assert all(again.text.count(name) >= 4 for name in ("Ben", "Cleo", "Dev", "You"))
    assert room.ana.board.id == board.id


async def test_a_deal_opens_with_the_last_result_though_somebody_has_left(room):
    await room.start("hazari", room.ana, room.ben)
    await room.ben.command("hazari leave")
    await room.ben.press("leave:confirm")
    await room.ana.press("up")
    assert "Ben left" in room.ana.panel.text
    assert "you took" in room.ana.panel.text
