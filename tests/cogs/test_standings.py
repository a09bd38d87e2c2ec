"""/leaderboard, /season and /stats, by clicks."""

import pytest

from engine.table.state import DAY_SECONDS, Member
from tests.cogs.club import LOSS, WIN, choose, finish, press


async def test_one_match_shows_its_rating_change_and_puts_the_player_on_the_board(room):
    await room.start("hazari", target=360)
    table_id = room.table.id
    await room.play()
    result = (await room.store.tables.load(room.guild.id, table_id)).results[0]
    change, place = result.rating, "🥇" if result.won else "`1`"
    assert str(change.after) in room.ana.board.text.replace(",", "")

    board = await room.ana.command("leaderboard")
    assert not board.private
    assert "Hazari leaderboard" in board.text
    assert f"{place} **Ana** · {change.after}?" in board.text
    assert "you are #1" in board.text
    assert "provisional" in board.text
    assert "finish one match" in (await room.ben.command("leaderboard")).text

    stats = await room.ana.command("stats")
    assert f"1000 → {change.after}" in stats.text
    assert "Points a deal" in stats.text
    assert "Troys" in stats.text
    assert len(stats.stored.attachments) == 1


async def test_an_unrated_win_counts_and_ten_rated_matches_settle_a_rating(room):
    await finish(room, [room.ben], hinted=True)
    for _ in range(10):
        last = await finish(room, [room.ana], LOSS)
    text = (await room.ben.command("leaderboard")).text
    assert f"`2` **Ana** · {last.results[0].rating.after}\n" in text
    assert "🥇 **Ben** · unrated\n-# 1 match · 1 win · 100%" in text
    assert "provisional" not in text


@pytest.mark.parametrize("view", ["rating", "wins", "partners"])
async def test_a_medal_needs_a_win(room, view):
    await finish(room, [room.ana, None, room.cleo], LOSS)
    text = (await room.ana.command("leaderboard", view=view)).text
    assert "`1` **Ana" in text
    await finish(room, [room.ben, None, room.dev], WIN)
    text = (await room.ana.command("leaderboard", view=view)).text
    assert [medal in text for medal in ("🥇 **Ben", "🥈", "🥉")] == [True, False, False]


async def test_every_view_is_a_click_away_and_private_to_whoever_clicks(room):
    ana = room.ana
    await finish(room, room.four, ago=40 * DAY_SECONDS)
    await finish(room, [room.ben])
    await finish(room, [room.ben])
    public = await ana.command("leaderboard")

    wins = await choose(ana, public, "standings:order", "By wins")
    assert wins.private
    assert "🥇 **Ben**\n-# 3 matches · 2 wins · 67%" in wins.text
    month = await choose(ana, wins, "standings:period", "This month")
    assert month.id == wins.id
    assert "🥇 **Ben**\n-# 2 matches" in month.text
    assert "you have no place" in month.text
    nobody = await press(ana, month, "People only")
    assert "No match among four people" in nobody.text
    people = await choose(ana, nobody, "standings:period", "All time")
    assert "🥇 **Ana**\n-# 1 match · 1 win · 100%\n🥇 **Cleo**" in people.text
    pairs = await choose(ana, people, "standings:order", "Partnerships")
    assert "🥇 **Ana & Cleo**" in pairs.text
    assert "your best partnership is #1" in pairs.text
    assert "Hazari leaderboard" in (await press(ana, pairs, "Hazari")).text
    assert "By rating" in public.text

    typed = await ana.command("leaderboard", view="partners", period="all", people_only=True)
    assert "Partnerships · All time · Four people only" in typed.text
    assert "no partners" in (await ana.command("leaderboard", game="hazari", view="partners")).text


async def test_pages_turn_and_keep_the_readers_place_with_hostile_names(room):
    for first in range(1, 25, 4):
        names = [Member(n, f"@everyone **{'宽' * 30}") for n in range(first, first + 4)]
        await finish(room, names)
    await finish(room, [room.ana], hinted=True)
    page = await room.ana.command("leaderboard")
    for number in (1, 2, 3):
        assert f"Page {number} of 3" in page.text
        assert "you are #13" in page.text
        assert "@everyone" not in page.text
        page = await press(room.ana, page, "Next" if number < 3 else "Back")
    assert "Page 2 of 3" in page.text


async def test_a_manager_starts_a_season_and_the_old_one_stays(room):
    manager = room.person("Mo", manage_guild=True)
    await finish(room, [room.ana])
    assert "Manage Server" in (await room.ana.command("season")).text

    await manager.command("season")
    assert "still season 1" in (await manager.press("season-keep")).text
    question = await manager.command("season")
    assert question.private
    assert await room.store.seasons.current(room.guild.id) == 1
    await manager.press("season:2")
    assert "Season 2 has begun" in room.ana.screens[-1].text
    assert "Spades, season 1: Ana" in room.ana.screens[-1].text
    assert "already in season 2" in (await manager.press_id("fhx:season:2", question)).text

    board = await room.ana.command("leaderboard")
    assert "Manage Server" in (await room.ana.press_id("fhx:season:3", board)).text
    assert "Season 2" in board.text
    assert "Ana" not in board.text
    assert "🥇 **Ana**" in (await choose(room.ana, board, "standings:period", "Season 1")).text
    assert "🥇 **Ana**" in (await room.ben.command("leaderboard", season=1)).text
    assert "from 1 to 2" in (await room.ben.command("leaderboard", season=3)).text
    assert "No rating in season 2 yet" in (await room.ana.command("stats")).text
    assert (await finish(room, [room.ana])).results[0].rating.before == 1000
    assert "2 matches" in (await room.ana.command("leaderboard", period="all")).text
    assert "in season 2" in (await room.ana.command("stats")).text


async def end_season_with_a_role(room, **fault):
    """Ana is its champion, Dev has the role, and Discord fails once."""
    manager, role = room.person("Mo", manage_guild=True), room.guild.create_role("Champion")
    await room.store.servers.change(
        room.guild.id, lambda old: old.model_copy(update={"champion_role": role.id})
    )
    await room.bot.actions.rankings.champions.crown(room.guild.id, [room.dev.id])
    await finish(room, [room.ana])
    await manager.command("season")
    room.env.inject_error("PUT", "/guilds/*", times=1, **fault)
    members = room.env.backend.guilds[room.guild.id].members
    answer = await manager.press("season:2")
    return manager, answer, lambda: {m for m in members if role.id in members[m].role_ids}


@pytest.mark.parametrize(
    ("status", "code", "cause"),
    [(403, 50013, "Manage Roles"), (404, 10011, "Choose another"), (503, 0, "having trouble")],
)
async def test_a_seasons_role_that_was_not_given_can_be_given_again(room, status, code, cause):
    manager, answer, holders = await end_season_with_a_role(room, status=status, code=code)
    news = room.ben.screens[-1]
    assert answer.private
    assert all(cause in s.text and s.actions == ["season-role:1"] for s in (answer, news))
    await room.restart()
    assert "Manage Server" in (await room.ben.press("season-role:1", news)).text
    assert holders() == {room.dev.id}
    for _ in range(2):
        answer = await manager.press("season-role:1", news)
        assert ("has passed" in answer.text, answer.actions) == (True, [])
        assert holders() == {room.ana.id}


@pytest.mark.parametrize("since", ["event", "season", "erasure"])
async def test_an_old_seasons_button_takes_the_role_from_nobody(room, since):
    manager, _, holders = await end_season_with_a_role(room, status=403, code=50013)
    if since == "event":
        await room.bot.actions.rankings.champions.crown(room.guild.id, [room.dev.id])
    elif since == "season":
        await room.store.seasons.start(room.guild.id, 3, 0)
    else:
        await room.ana.press_id("fhx:privacy-erase:confirm", await room.ana.command("privacy"))
    assert "no role left" in (await manager.press("season-role:1")).text
    assert holders() == {room.dev.id}


async def test_the_period_menu_fits_any_number_of_seasons(room):
    for number in range(2, 41):
        await room.store.seasons.start(room.guild.id, number, 0)
    options = (await room.ana.command("leaderboard", season=1)).controls["standings:period"]
    assert len(options["options"]) == 25
    assert [o["label"] for o in options["options"] if o["default"]] == ["Season 1"]


@pytest.mark.parametrize("name", ["Noor", "a:b *c*", "🂡" * 32])
async def test_stats_of_somebody_who_never_played_keep_their_name(room, name):
    stranger = room.person(name)
    first = await room.ben.command("stats", member=stranger.actor)
    assert all(
        len(each["custom_id"].encode("utf-16-le")) <= 200 for each in first.controls.values()
    )
    other = await press(room.ben, first, "Hazari")
    assert other.text.split(" has not")[0] == first.text.split(" has not")[0]
    older = await room.ben.press_id(f"fhx:stats:hazari:{stranger.id}", first)
    assert f"<@{stranger.id}>" in older.text


async def test_a_partner_who_never_won_with_you_is_not_your_best(room):
    await finish(room, room.four, LOSS)
    stats = await room.ana.command("stats")
    assert "1 match" in stats.text
    assert "Best partner" not in stats.text


async def test_stats_of_another_member(room):
    for score in (LOSS, WIN, WIN):
        await finish(room, room.four, score)
    stats = await room.ben.command("stats", member=room.ana.actor)
    for line in ("Ana at Spades", "Won the last 2", "Best partner: **Cleo**", "Over 3 rated"):
        assert line in stats.text
    for line in ("Contracts made", "Nils kept", "Bags a deal"):
        assert line in stats.text
    assert "Matches of Ana" in (await press(room.ben, stats, "History")).text
    assert "**Ana** has not finished" in (await press(room.ben, stats, "Hazari")).text
    assert "Ben at Spades" in (await room.ben.press_id("fhx:stats:spades", stats)).text
    elsewhere = await room.another_server().ben.command("stats")
    assert "/spades start" in elsewhere.text


@pytest.mark.parametrize(
    "forged",
    [
        "standings:chess:1",
        "standings:spades:1:rating:s0:all",
        "standings:spades:1:wins DESC:all:all",
        "standings:order",
        "stats:spades:9999999999999999999",
        "stats:",
    ],
)
async def test_a_forged_button_is_refused_in_private(room, forged):
    answer = await room.ana.press_id(f"fhx:{forged}", await room.ana.command("leaderboard"))
    assert answer.private
    assert "no longer does anything" in answer.text


async def test_a_first_match_conceded_after_one_card_lists_its_winners_on_top(room):
    await room.start("spades", *room.four)
    await room.play(*room.four, until=lambda: room.table.at_stake)
    for person in (room.ben, room.dev):
        await person.press("concede")
        await person.press("concede:confirm")
    text = (await room.ana.command("leaderboard")).text
    assert ("🥇 **Ana** · unrated" in text, "`3` **Ben**" in text) == (True, True)
    assert "a whole deal was played" in (await room.ana.command("stats")).text


async def hazari_for_two(room, *, hinted):
    """Plays until Ana has won and Ben has come second, each in their only match."""
    while True:
        club = room.another_server()
        await club.start("hazari", club.ana, club.ben, level="normal", target=360, hints=True)
        table_id = club.table.id
        if hinted:
            await club.ana.press("hint")
            await club.ana.press("hint:confirm")
        await club.play(club.ana, club.ben)
        results = (await room.store.tables.load(club.guild.id, table_id)).results
        if [result.place for result in results[:2]] == [1, 2]:
            return club, results


async def test_a_winner_who_had_a_hint_is_listed_above_a_runner_up_who_gained(room):
    club, results = await hazari_for_two(room, hinted=True)
    assert (results[0].rating, results[1].rating.after > 1000) == (None, True)
    assert "🥇 **Ana** · unrated" in (await club.ana.command("leaderboard")).text
    stats = (await club.ben.command("stats")).text
    assert ("Last match: 2nd of 4" in stats, "Lost" in stats) == (True, False)


async def test_only_matches_without_places_make_a_run_of_losses(room):
    for _ in range(2):
        await finish(room, [room.ana], LOSS)
    assert "Lost the last 2 matches" in (await room.ana.command("stats")).text


async def test_the_list_of_matches_says_why_a_forfeiter_lost(room):
    await room.start("hazari", room.ana, room.ben, level="easy", target=360, timeout="forfeit")
    await room.ana.press("up")
    await room.wait(91)
    await room.play(room.ana)
    assert "Ben ran out of time" in (await room.ana.command("history")).text
