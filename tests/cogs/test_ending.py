"""The question before a match ends early, a match that waits, Break, and Speed."""

import re

import pytest

from engine.cards import RANKS
from engine.games import GAMES
from engine.table import outages
from engine.table.view import table_view

DAY = 24 * 60 * 60


async def at_stake(room, game, *people, **options):
    await room.start(game, *people, **options)
    await room.play(*people, until=lambda: room.table.at_stake)


async def press(person, action):
    await person.press("more", person.panel)
    return await person.press(action, person.panel)


@pytest.mark.parametrize("game", GAMES)
async def test_stopping_alone_says_that_it_is_a_loss_and_asks(room, game):
    await at_stake(room, game)
    question = await room.ana.command(f"{game} stop")
    assert "counts as a loss" in question.text
    assert question.actions == ["stop:confirm", "hand"]
    assert room.table is not None
    await room.ana.press("stop:confirm")
    assert "Ana stopped the match" in room.ana.board.text
    outcome = "lost" if game == "spades" else "4th of 4"
    assert outcome in (await room.ana.command("history")).text


async def test_one_games_command_never_ends_the_others_match(room):
    await room.start("spades")
    for command in ("stop", "leave", "table"):
        assert "`/spades`" in (await room.ana.command(f"hazari {command}")).text
    assert "no result" in (await room.ana.command("spades stop")).text


async def test_the_question_names_every_cost_and_partners_concede_together(room):
    await at_stake(room, "spades", room.ana, room.ben, room.cleo)
    question = await room.ana.command("spades stop")
    assert question.actions == ["stop:confirm", "concede:confirm", "leave:confirm", "hand"]
    for cost in ("if an opponent agrees", "Ben, Cleo must agree", "loss for your team"):
        assert cost in question.text
    await room.ana.press("concede:confirm")
    assert "Ana offers to concede" in room.ben.board.text
    assert "You offered to concede" in room.ana.panel.text
    assert "It ends if you agree" in room.cleo.panel.text
    assert "concede" not in room.ben.panel.actions
    await room.cleo.press("concede", room.cleo.panel)
    await room.cleo.press("concede:confirm")
    assert "Ben & Dee win" in room.ben.board.text
    assert "Ana conceded" in room.ben.board.text


async def test_a_wish_to_stop_can_be_agreed_to_without_a_command_but_not_by_one_tap(room):
    await at_stake(room, "spades", room.ana, room.ben)
    await room.ana.command("spades stop")
    await room.ana.press("stop:confirm")
    question = await room.ben.press("stop:ask", room.ben.panel)
    assert "costs you nothing" in question.text
    assert room.table is not None
    await room.ben.press("stop", question)
    assert room.table is None


async def out_of_reach(room, person):
    def pause(table, now):
        return outages.out_of_reach(table, table.seat_of(person.id), now - DAY)

    await room.as_the_bot(room.bot.tables.change(room.table, pause))


@pytest.mark.parametrize(
    ("game", "cost"), [("spades", "yours too"), ("hazari", "rated by the score now")]
)
async def test_stop_waiting_names_its_cost_and_the_loser_sees_the_result(room, game, cost):
    await at_stake(room, game, room.ana, room.ben, room.cleo)
    panel = room.ana.panel
    await out_of_reach(room, room.ana)
    assert cost in (await room.cleo.command(f"{game} stop")).text
    table = room.table
    await room.cleo.press("end-wait")
    result = await room.ana.press_id(f"fh:{table.id}:0:hand", panel)
    assert "rematch" in result.actions
    assert "A computer has your seat" not in result.text


async def test_bringing_the_board_down_counts_as_coming_back(room):
    await at_stake(room, "spades", room.ana, room.ben)
    await out_of_reach(room, room.ana)
    await room.ana.command("spades table")
    assert room.table.seats[0].unreached_since is None


@pytest.mark.parametrize("page", [None, "leave"])
async def test_keep_playing_takes_back_a_stop_that_could_become_a_loss(room, page):
    await at_stake(room, "spades", room.ana, room.ben)
    await room.ana.command("spades stop")
    await room.ana.press("stop:confirm")
    assert "can become a loss for you" in room.ana.panel.text
    shown = await press(room.ana, page) if page else room.ana.panel
    await room.ana.press("stop:cancel", shown)
    await room.ben.command("spades leave")
    await room.ben.press("leave:confirm")
    assert room.table.ending is None
    assert "stop:cancel" not in room.ana.panel.actions


async def test_whoever_has_agreed_to_stop_is_told_who_has_not(room):
    cleo = room.person("Cleo")
    await at_stake(room, "hazari", room.ana, room.ben, cleo)
    for person in (room.ana, room.ben):
        await person.command("hazari stop")
        await person.press("stop:confirm")
    panel = await room.ben.press("hand", room.ben.board)
    assert "Cleo must agree" in panel.text
    assert "To agree" not in panel.text
    assert "Ana, Ben want to stop. To agree" in cleo.panel.text


async def test_a_lobby_says_when_its_match_would_wait(room):
    assert "the match waits for you" in (await room.ana.command("spades start")).text
    await room.ben.press("join:1", room.ben.board)
    assert "waits" not in room.ben.board.text


async def test_the_end_screen_and_the_history_give_a_leaver_no_trophy(room):
    await at_stake(room, "hazari", room.ana, room.ben)
    await room.ben.command("hazari leave")
    assert "counts as a loss" in (await room.ben.press("leave:confirm")).text
    await room.ana.command("hazari stop")
    await room.ana.press("stop:confirm")
    for screen in (room.ana.board, await room.ana.command("history")):
        crowned = "".join(line for line in screen.text.splitlines() if "🏆" in line)
        assert {"Ana", "Ben"}.isdisjoint(re.findall(r"\w+", crowned))
        assert "Cy" in crowned or "Dee" in crowned


async def test_a_match_that_ends_at_the_floor_says_so(room):
    await room.start("spades")
    while room.table is not None:
        table = room.table
        if "bid:13" in table_view(table, 0).actions:
            bid = f"fh:{table.id}:{table.match.progress.steps[0]}:bid:13"
            await room.ana.press_id(bid, room.ana.panel)
        else:
            await room.ana.move()
    assert "200 or below" in room.ana.board.text


async def test_a_player_is_warned_one_miss_before_the_match_is_lost(room):
    await room.start("spades", timeout="cover")
    for warned in (False, True):
        await room.wait(31)
        await room.ana.move()
        assert ("Another miss would be over a quarter" in room.ana.panel.text) == warned


async def test_a_break_stops_the_clock_for_three_minutes(room):
    await room.start("spades", timeout="forfeit")
    await room.wait(10)
    assert "Ana is on a break" in (await press(room.ana, "break")).text
    await room.restart()
    await room.wait(175)
    assert room.table is not None
    await room.wait(40)
    assert "a clock ran out" in room.ana.board.text


@pytest.mark.parametrize("game", GAMES)
async def test_a_match_alone_waits_frees_its_channel_and_resumes_in_another(room, game):
    await at_stake(room, game)
    before = room.table
    await room.wait(3600)
    assert "Put aside" in room.ana.board.text
    assert "Press **My hand**" in room.ana.board.text
    await room.restart()
    await room.ben.command(f"{game} start")
    assert "in a free channel" in (await room.ana.press("hand")).text

    ana = room.ana.at(room.guild.create_text_channel("other"))
    assert "counts as a loss" in (await ana.command(f"{game} start")).text
    await ana.press("resume")
    assert room.bot.tables.in_channel(ana.channel.id).match == before.match
    assert "hand" in ana.board.actions
    assert not any("Put aside" in s.text for s in room.ben.screens)
    await room.restart()
    await ana.press("hand", ana.board)
    assert await ana.move()


async def test_resuming_through_start_leaves_one_panel(room):
    await at_stake(room, "spades")
    await room.wait(31)
    assert "Put aside" in room.ana.panel.text
    await room.ana.command("spades start")
    await room.ana.press("resume")
    assert [bool(screen.moves) for screen in room.ana.screens if screen.private] == [True]


async def test_my_hand_resumes_it_and_a_new_match_or_a_week_ends_it_as_a_stop(room):
    await at_stake(room, "spades")
    await room.wait(31)
    assert (await room.ana.press("hand", room.ana.board)).moves
    await room.wait(31)
    await room.ana.command("spades start", target=250, level="easy", hints=True)
    await room.ana.press("anew:250,,,easy,,1")
    options = room.table.options
    assert (options.rules["target"], options.level, options.hints) == (250, "easy", True)

    await room.ana.press("start")
    await room.play(until=lambda: room.table.at_stake)
    await room.wait(31)
    await room.wait(7 * DAY)
    assert (await room.ana.command("history")).text.count("lost") == 2


async def test_speed_follows_the_preference_at_once_and_plays_forced_cards(room):
    await room.start("spades")
    await room.ana.command("preferences")
    await room.ana.choose("prefer-speed", "fast")
    table = room.table
    assert table.seats[0].member.speed == "fast"
    await room.play(until=lambda: room.table.match.progress.deal == 2)
    moves = await room.store.tables.moves(table.id)
    assert sum(move.seat == 0 and move.mover == "table" for move in moves) > 1


async def test_lists_use_the_name_last_seen(room):
    await at_stake(room, "spades")
    await room.ana.command("spades leave")
    await room.ana.press("leave:confirm")
    room.env.backend.users[room.ana.id].global_name = "Anita"
    await room.ana.command("help")
    listed = (await room.ben.command("leaderboard")).text
    assert ("Anita" in listed, "Ana" in listed) == (True, False)


async def test_a_hazari_player_whose_clock_forfeits_is_told_at_once(room):
    await room.start("hazari", room.ana, room.ben, timeout="forfeit")
    await room.ana.move()
    await room.wait(91)
    assert "Ben ran out of time" in [s for s in room.ben.screens if s.private][-1].text


async def test_claim_takes_the_rest_in_one_press_and_outlasts_a_restart(room):
    await room.start("spades", target=1000)
    while not table_view(room.table, 0).may_claim:
        cards = [move for move in room.ana.panel.moves if move.startswith("play:")]
        if cards:
            # Keep the trumps and the high cards for last.
            await room.ana.press(min(cards, key=lambda c: (c[-1] == "S", RANKS.index(c[-2]))))
        else:
            await room.ana.move()
    deal = room.table.match.progress.deal
    await room.ana.press("claim")
    before = room.table.match
    assert before.progress.deals_scored == deal
    await room.restart()
    assert room.table.match == before
