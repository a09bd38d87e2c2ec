"""A third game needs its engine, its screens, its words and a cog, and no edit elsewhere."""

import pytest

from bot.routing.cog import GameCog, table_button
from bot.ui.kit.figures import result_text
from engine.table.daily import day_of
from engine.table.kinds import daily_id
from tests.cogs.conftest import (  # noqa: F401
    no_stray_tasks,
    repeatable_seeds,
    room,
    simcord_bot,
    store,
)
from tests.tiny.game import points


class TinyCog(GameCog):
    game, targets = "tiny", (20, 50)

    @table_button("drop")
    async def drop(self, press):
        await self.move(press)


@pytest.fixture
async def club(room):  # noqa: F811
    await room.bot.add_cog(TinyCog(room.bot))
    await room.bot.tree.sync()
    return room


def drops(person):
    """Lowest first."""
    open_now = [action for action in person.panel.actions if action.startswith("drop:")]
    return sorted(open_now, key=lambda action: points(action.removeprefix("drop:")))


async def test_the_lowest_score_wins_a_match_and_tops_the_leaderboard(club):
    ana, *others = club.four
    await club.start("tiny", *club.four, target=50)
    while club.table is not None:
        last = club.table
        person = club.four[last.match.progress.waiting[0]]
        await person.press("hand")
        await person.press(drops(person)[0 if person is others[-1] else -1], person.panel)

    table = await club.store.tables.load(club.guild.id, last.id)
    scores = {table.seats[r.seat].member.name: r.score for r in table.results}
    assert min(scores, key=scores.get) == "Dev"
    assert "🏆 Dev" in ana.board.text

    standings = await ana.command("leaderboard", game="tiny")
    assert "🥇 **Dev**" in standings.text
    assert "Ana" in (await ana.press("standings:tiny:1:rating:s1:people", standings)).text

    history = await ana.command("history")
    ranked = [line for line in history.text.splitlines() if line.startswith("-# **")]
    assert [int(line.split("**")[1]) for line in ranked] == sorted(scores.values())
    assert ranked[0].endswith("Dev 🏆")
    [option] = history.controls["match:open"]["options"]
    match = await ana.choose("match:open", option["value"])
    assert " · ".join(map(str, scores.values())) in match.text

    stats = await others[-1].command("stats", game="tiny")
    assert "Tiny" in stats.text
    assert "100%" in stats.text


async def test_the_lowest_score_leads_the_daily_deal(club):
    for person, choice in ((club.ana, -1), (club.ben, 0)):
        await person.command("daily", game="tiny")
        await person.press("daily-play:tiny")
        await person.press(drops(person)[choice], person.panel)
    today = daily_id(club.guild.id, "tiny", day_of(club.bot.clock.now()))
    deal = await club.store.challenges.load(club.guild.id, today)
    high, low = (each.result(1) for each in deal.entrants)
    assert low < high
    board = await club.ana.press("daily:tiny")
    assert board.text.splitlines()[-3:-1] == [
        f"`1` Ben **{result_text(low)}**",
        f"`2` Ana **{result_text(high)}**",
    ]


async def test_its_help_and_options_are_drawn_though_it_has_no_house_rules(club):
    await club.ana.command("help")
    await club.ana.press("learn")
    assert "lowest total wins" in (await club.ana.press("learn-next:tiny")).text
    await club.ana.command("tiny start")
    options = await club.ana.press("options")
    assert options.controls.keys() & {"preset", "house-rules", "target"} == {"target"}
