"""Bidding and playing, by clicks."""

import pytest


def on_turn(room):
    return room.four[room.table.match.progress.waiting[0]]


def playing(room):
    return lambda: not room.table.match.state.deal.bidding


async def test_looking_ends_the_right_to_blind_nil_even_across_a_restart(room):
    await room.start("spades", *room.four)
    bidder = on_turn(room)
    blind = (await bidder.press("blind")).controls["bid:blind"]["custom_id"]
    await bidder.press("hand", bidder.panel)
    panel = await bidder.press("look")
    await room.restart()
    assert "blind" not in (await bidder.press("hand")).actions
    assert "blind nil is closed" in (await bidder.press_id(blind, panel)).text


async def test_a_blind_bidder_sees_the_hand_once_the_bid_is_placed(room):
    await room.start("spades", *room.four)
    question = await on_turn(room).press("blind")
    assert "200 points" in question.text
    assert room.table.match.state.deal.bids == (None,) * 4
    panel = await on_turn(room).press("bid:blind")
    assert "blind nil" in panel.text
    assert "look" not in panel.actions


async def test_anothers_look_does_not_make_a_click_stale(room):
    await room.start("spades", *room.four)
    bidder = on_turn(room)
    panel = await bidder.press("look")
    bid = panel.controls["bid:4"]["custom_id"]
    await next(person for person in room.four if person is not bidder).press("look")
    await bidder.press_id(bid, panel)
    assert 4 in room.table.match.state.deal.bids


async def test_a_doubled_click_plays_one_card_and_gets_a_fresh_panel(room):
    await room.start("spades")
    await room.play(until=playing(room))
    panel = room.ana.panel
    ids = [panel.controls[move]["custom_id"] for move in panel.moves]
    await room.ana.press(panel.moves[0])
    after = room.table
    for custom_id in ids:
        assert (await room.ana.press_id(custom_id, panel)).moves
    assert room.table is after


async def test_a_bystander_is_refused_in_private_and_changes_nothing(room):
    await room.start("spades")
    look, before = room.ana.panel.controls["look"]["custom_id"], room.table
    for answer in (await room.ben.press("hand"), await room.ben.press_id(look, room.ben.board)):
        assert answer.private
        assert "no seat" in answer.text
    assert room.table is before


async def test_a_move_out_of_turn_or_against_the_rules_says_what_to_do(room):
    await room.start("spades", *room.four)
    await room.play(*room.four, until=playing(room))
    leader = on_turn(room)
    other = next(person for person in room.four if person is not leader)
    for person, suit, reason in ((other, "", "not your turn"), (leader, "S", "not broken")):
        panel = person.panel
        action = next(a for a in panel.controls if a.startswith("play:") and a.endswith(suit))
        assert action not in panel.actions
        assert reason in (await person.press_id(panel.controls[action]["custom_id"], panel)).text


async def test_cards_keep_their_places_for_the_whole_deal(room):
    def places():
        return {action: place for place, action in enumerate(room.ana.panel.controls)}

    await room.start("spades")
    await room.play(until=playing(room))
    first, lines = places(), room.ana.panel.text.count("\n")
    for _ in range(11):
        await room.ana.move()
        assert {(a, place) for a, place in places().items() if "gap" not in a} < first.items()
        assert room.ana.panel.text.count("\n") == lines


async def test_a_deal_ends_on_its_itemised_score_and_the_next_keeps_the_board(room):
    await room.restart(pace=6)
    await room.start("spades", *room.four)
    first = room.ana.board
    await room.ana.press("look")
    while not room.table.match.progress.deals_scored:
        if "bid:nil" in room.ana.panel.actions:
            await room.ana.press("bid:nil")
        elif not any([await person.move() for person in reversed(room.four[1:])]):
            await room.ana.move() or await room.wait(6)
    ours, theirs = room.table.match.state.sheets[0].sides
    took = ours.nils[0].tricks
    assert (f"Ana broke nil · Took {took}" if took else "Ana kept nil") in first.text
    assert f"Bid {theirs.contract}, took" in first.text
    await room.wait(60)
    assert "Deal 2" in first.text
    assert room.ana.panel.id > room.ana.board.id == first.id


@pytest.mark.parametrize("phase", ["lobby", "face down", "bidding", "play", "score", "ended"])
async def test_after_a_restart_in_any_phase_the_old_buttons_carry_on(room, phase):
    await room.restart(pace=1 if phase == "score" else 0)
    # One deal can reach 100, and would end the match in place of resting at its score.
    await room.ana.command("spades start", level="normal", target=200 if phase == "score" else 100)
    if phase != "lobby":
        await room.ana.press("start")
    if phase == "bidding":
        await room.ana.press("look")
    if phase == "play":
        await room.play(until=lambda: len(room.table.match.state.deal.done) == 3)
    while phase == "score" and not room.table.match.progress.deals_scored:
        await room.ana.move() or await room.wait(1)
    if phase == "ended":
        await room.play()

    await room.restart(down_for=3600)
    if phase in ("lobby", "ended"):
        await room.ana.press("start" if phase == "lobby" else "rematch")
    if phase == "score" and room.table:
        await room.ana.press("hand")
    await room.play()
    assert "🏆" in room.ana.board.text
    assert "counts as a loss" not in room.ana.board.text
    matches = "2 matches" if phase == "ended" else "1 match"
    assert matches in (await room.ana.command("leaderboard")).text
