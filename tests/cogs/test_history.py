"""/history and the record, by clicks."""

from dataclasses import replace

import pytest

from bot.cli.main import main
from bot.ui.catalogue import RETROSPECTS
from bot.ui.kit.cards import card_text
from bot.ui.kit.display import Display
from bot.ui.kit.words import LANGUAGES, words_for
from bot.ui.pages.history import deal_page, match_page
from bot.ui.table.scene import Scene
from bot.values.choices import Preferences
from engine.games import GAMES
from engine.shuffle import commitment
from engine.table import endings
from engine.table.state import Member
from engine.table.view import table_view
from tests.cogs.club import choose, finish, press
from tests.engine.played import SHORTEST, begun, played, store_match
from tests.wire.components import flatten

LOOK = Display(words_for("en"))


async def open_latest(person):
    listed = await person.command("history")
    return await person.choose("match:open", listed.controls["match:open"]["options"][0]["value"])


def downloaded(room, screen):
    [attachment] = screen.stored.attachments
    return room.env.backend.cdn.get(attachment["url"])


@pytest.mark.parametrize("game", GAMES)
async def test_a_match_is_stepped_through_downloaded_and_checked(room, game, tmp_path, capsys):
    ana = room.ana
    await ana.command(f"{game} start", level="easy", target=SHORTEST[game])
    table_id, promised = room.table.id, commitment(room.table.seed)
    assert promised in (await ana.press("options")).text
    await ana.press("start")
    await room.play()
    table = await room.store.tables.load(room.guild.id, table_id)
    deal = table.match.state.sheets[0].deal

    page = await choose(ana, await open_latest(ana), "deal:open", "Deal 1")
    assert page.private
    thrown = (
        [t.cards for t in deal.done] if game == "spades" else [r.groups[0] for r in deal.rounds]
    )
    for cards in thrown:
        page = await press(ana, page, "Next")
        assert all(card_text(LOOK, card) in page.text for card in cards)
        assert len(page.stored.attachments) == 1
    page = await press(ana, page, "Next")
    assert "Deal 1 · The score" in page.text
    assert "review:1:apart" in page.actions
    assert f"{len(thrown)}" in (await press(ana, page, "Back")).text.splitlines()[0]

    jumped = await choose(ana, page, f"deal:from:1:{len(thrown)}", "The score")
    assert "Deal 1 · The score" in jumped.text

    record = await press(ana, await press(ana, page, "Match"), "Download record")
    assert record.private
    (tmp_path / "match.txt").write_bytes(downloaded(room, record))
    assert main(["replay", str(tmp_path / "match.txt"), "--hash", promised]) == 0
    assert "Seat 1: Ana" in capsys.readouterr().out

    linked = await room.ben.press(f"history:{table_id}")
    assert linked.private
    assert "🏆" in linked.text


async def test_a_live_match_shows_its_finished_deals_and_nothing_else(room):
    await room.start("spades")
    await room.play(until=lambda: room.table.match.progress.deal == 2)
    table, board = room.table, room.ben.board
    page = await room.ben.press_id(f"fhx:history:{table.id}", board)
    assert [o["label"] for o in page.controls["deal:open"]["options"]] == ["Deal 1"]
    assert f"record:{table.id}" not in page.controls
    for forged, says in (
        (f"record:{table.id}", "only when the match has ended"),
        (f"deal:{table.id}:2:0:all:1", "not been played out"),
        (f"deal:{table.id}:0:0:all:1", "not been played out"),
        (f"deal:{table.id}:1:15:all:1", "not been played out"),
    ):
        assert says in (await room.ben.press_id(f"fhx:{forged}", board)).text
    assert not any(table.seed in screen.text for screen in room.ben.screens)


async def test_a_daily_deal_and_a_lobby_have_no_history(room):
    board = await room.ana.command("daily", game="hazari")
    await room.ana.press("daily-play:hazari")
    [daily] = room.bot.tables.of_member(room.ana.id)
    await room.ana.press("up")
    assert (await room.store.tables.load(room.guild.id, daily.id)).ending == "played"
    await room.ana.command("spades start")
    for table in (daily, room.table):
        for forged in (f"history:{table.id}", f"record:{table.id}", f"deal:{table.id}:1:0:all:1"):
            assert "no match to look back" in (await room.ben.press_id(f"fhx:{forged}", board)).text
    assert "Nobody has finished" in (await room.ana.command("history")).text


async def test_another_servers_match_and_forged_ids_are_refused(room):
    table = await store_match(room.store, begun("hazari", guild=room.guild.id, target=360))
    stranger = room.another_server().ana
    screen = await stranger.command("history")
    for forged in (f"history:{table.id}", f"record:{table.id}", f"match:{table.id}:1:all:1"):
        assert "not here any more" in (await stranger.press_id(f"fhx:{forged}", screen)).text
    for forged in ("history:", "record:\0", "matches:all:0", f"matches:{'9' * 19}:1", "deal:open"):
        assert "no longer does" in (await stranger.press_id(f"fhx:{forged}", screen)).text


async def test_the_list_pages_and_a_newcomer_sees_the_servers(room):
    for hours in range(7):
        await finish(room, [room.ana], (500 + hours, 0), ago=3600 * hours)
    await finish(room, [room.ben], (0, 777), ago=1)
    own = await room.ana.command("history")
    assert "Matches of Ana" in own.text
    assert own.text.count("won") == 5
    assert "777" not in own.text
    assert "**506** Ana & Cy 🏆" in (await press(room.ana, own, "Older")).text
    assert "777" in (await press(room.ana, own, "Everybody")).text
    assert "Matches here" in (await room.cleo.command("history")).text
    assert "lost" in (await room.cleo.command("history", member=room.ben.actor)).text


async def test_an_erased_player_and_a_screen_reader(room):
    table = begun("spades", guild=room.guild.id, target=100)
    await store_match(room.store, table.with_seat(0, member=Member(0, "")))
    await room.store.preferences.change(room.ben.id, lambda _: Preferences(text_only=True))
    assert "Former player & Cy" in (await room.ben.command("history")).text
    page = await open_latest(room.ben)
    assert b"seat 1: person ?" in downloaded(room, await press(room.ben, page, "Download record"))
    trick = await press(room.ben, await choose(room.ben, page, "deal:open", "Deal 1"), "Next")
    assert trick.text.count(" of ") >= 52
    assert not trick.stored.attachments


async def test_every_deal_of_a_long_match_can_be_reached(room):
    table = begun("spades", guild=room.guild.id, floor=None, target=1000)
    await store_match(room.store, table, whims=1)
    page = await open_latest(room.ana)
    for label in ("Later deals…", "Later deals…", "Earlier deals…", "Later deals…", "Deal 50"):
        page = await choose(room.ana, page, "deal:open", label)
    assert page.text.startswith("### Deal 50")


class AnyEmoji(dict):
    def __missing__(self, name):
        return 10**18


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("spades", {"solo": True, "pack": "jjdd"}),
        ("spades", {"blind_nil": "exchange", "pack": "jokers", "floor": None}),
        ("hazari", {"redeal": True, "throw_by_hand": True}),
    ],
)
def test_every_step_fits_discord_in_every_language_with_the_longest_names(game, rules):
    table = begun(game, (1, 2, 3, 4), **rules)
    table, _ = played(table, whims=0.3, until=lambda t: t.match.progress.deals_scored == 3)
    table = replace(table if table.ending else endings.void(table), id="f" * 16)
    for seat in range(4):
        table = table.with_seat(seat, member=Member(seat + 1, "*" * 32))
    view, back = table_view(table, None), f"{10**18}:999999"
    for words in map(words_for, LANGUAGES):
        for display in (
            Display(words),
            Display(words, text_only=True),
            Display(words, emoji=AnyEmoji(a=1)),
        ):
            scene = Scene(view, display)
            steps = range(len(RETROSPECTS[game].steps(scene)) + 1)
            pages = [deal_page(scene, view.deals_scored, step, back) for step in steps]
            for page in (match_page(scene, 1, back), *pages):
                parts = flatten(page.components)
                ids = [part["custom_id"] for part in parts if "custom_id" in part]
                assert len(parts) <= 40
                assert sum(len(part.get("content", "")) for part in parts) <= 4000
                assert len(set(ids)) == len(ids)
                assert max(map(len, ids)) <= 100
