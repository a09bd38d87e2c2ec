"""House rules: chosen by clicks, shown, and played."""

import pytest

from engine.games import GAMES

PRESETS = [(name, preset) for name, game in GAMES.items() for preset in game.presets]


def one_deal_done(room):
    return lambda: room.table is None or room.table.match.progress.deals_scored > 0


@pytest.mark.parametrize(("game", "preset"), PRESETS)
async def test_a_deal_of_each_preset_is_played_by_clicks(room, game, preset):
    await room.start(game, preset=preset)
    assert room.table.rules == GAMES[game].rules_from(GAMES[game].presets[preset])
    await room.play(until=one_deal_done(room))
    if room.table is None:
        await room.ana.press("review:match")
    review = await room.ana.press("review:1")
    assert "in review" in review.text


async def test_the_lobby_and_the_rules_show_what_differs_from_classic(room):
    lobby = await room.ana.command("spades start", preset="whiz", target=300)
    await room.ana.press("options")
    await room.ana.choose_released("house-rules", "whiz", "bags-five")
    rules = await room.ben.command("spades rules")
    for screen in (lobby, rules):
        assert all(fact in screen.text for fact in ("Whiz", "Every 5 bags cost 50", "300"))
    await room.ana.choose("preset", "classic")
    assert "Whiz" not in lobby.text
    assert room.table.rules.target == 300
    await room.ana.choose("target", "500")
    assert "unlike Classic" not in (await room.ben.command("spades rules")).text


@pytest.mark.parametrize(
    ("switches", "reason"),
    [(("solo", "suicide"), "Solo has none"), (("mirror", "whiz"), "**Mirror** and **Whiz**")],
)
async def test_a_senseless_combination_is_refused_with_the_reason(room, switches, reason):
    await room.ana.command("spades start")
    await room.ana.press("options")
    assert reason in (await room.ana.choose_released("house-rules", *switches)).text
    assert room.table.rules == GAMES["spades"].rules_from({})


async def test_options_are_for_the_seated_and_only_before_the_start(room):
    await room.ana.command("spades start")
    assert "Join" in (await room.ben.press("options")).text
    await room.ana.press("options")
    await room.ana.choose("level", "easy")
    await room.ana.choose("target", "200")
    await room.ana.choose_released("clock", "120")
    await room.ana.press("start")
    assert "already started" in (await room.ana.choose("target", "300")).text
    assert (room.table.options.level, room.table.options.clock) == ("easy", 120)
    assert room.table.rules.target == 200


async def test_the_blind_nil_exchange_is_played_by_clicks(room):
    await room.ana.command("spades start", level="normal", target=1000)
    await room.ana.press("options")
    await room.ana.choose_released("house-rules", "blind-nil-exchange", "floor-off")
    await room.ana.press("start")
    while "blind" not in room.ana.panel.actions:
        bids = [move for move in room.ana.panel.moves if move[4:].isdigit()]
        await (room.ana.press(bids[-1]) if bids else room.ana.move())
    await room.ana.press("blind")
    panel = await room.ana.press("bid:blind")
    assert "Pass 2 cards" in panel.text
    await room.ana.move()
    await room.ana.move()
    assert "You were passed" in room.ana.panel.text
    assert sum(action.startswith("play:") for action in room.ana.panel.controls) == 13


async def test_hazari_is_thrown_by_hand(room):
    await room.ana.command("hazari start", level="normal")
    await room.ana.press("options")
    await room.ana.choose_released("house-rules", "throw-by-hand")
    await room.ana.press("start")
    await room.ana.press("up")
    for thrown in range(4):
        assert len(room.table.match.state.deal.rounds) == thrown
        await room.ana.press("throw")
    assert room.table.match.progress.deals_scored == 1


async def test_a_weak_hazari_hand_is_redealt_once(room, monkeypatch):
    monkeypatch.setattr("engine.hazari.deal.has_run_or_better", lambda _: False)
    await room.ana.command("hazari start")
    await room.ana.press("options")
    await room.ana.choose_released("house-rules", "redeal")
    for seat, person in enumerate(room.four[1:], 1):
        await person.press("join")
        assert room.table.seat_of(person.id) == seat
    await room.ana.press("start")
    before = list(room.ben.panel.controls)
    assert "redeal" not in (await room.ana.press("redeal")).actions
    assert "Ana asked for a redeal" in room.ben.panel.text
    assert list(room.ben.panel.controls)[:13] != before[:13]
