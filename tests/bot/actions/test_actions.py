"""What a person may do, with no interaction."""

import pytest

from bot.actions.caller import Caller, Place
from bot.actions.opening import Wishes
from bot.values.choices import ServerSettings
from engine.errors import Refused
from engine.table.state import Member

HERE = Place(server=1, channel=2)
ANA, BEN = (Caller(Member(n, name), HERE, salt="7") for n, name in ((10, "Ana"), (11, "Ben")))


async def test_two_people_open_join_start_and_move(actions):
    table = await actions.opening.lobby(ANA, "spades", Wishes(target=200))
    await actions.lobbies.join(BEN, table, side=0)
    table = await actions.lobbies.start(BEN, table)
    table = await actions.playing.move(BEN, table, table.match.progress.steps[2], "look")
    assert (table.rules.target, table.seat_of(BEN.id)) == (200, 2)
    assert table.match.last[1:] == (2, "look", "person")


async def test_a_server_that_wants_threads_gets_one(actions):
    place = HERE._replace(settings=ServerSettings(threads=True), takes_threads=True)
    table = await actions.opening.lobby(ANA._replace(place=place), "hazari", Wishes(clock=3600))
    assert (table.channel, table.options.clock) == (99, 3600)


@pytest.mark.parametrize(
    ("place", "code"),
    [
        (HERE._replace(bot_may=lambda name: name != "send_messages"), "missing-permissions"),
        (HERE._replace(settings=ServerSettings(channels=(3,))), "channel-not-allowed"),
    ],
)
async def test_a_table_opens_only_where_it_may(actions, place, code):
    with pytest.raises(Refused, match=code):
        await actions.opening.lobby(ANA._replace(place=place), "spades", Wishes())


async def test_only_a_manager_changes_settings_and_seasons(actions):
    for attempt in (
        actions.choices.set(ANA, "threads", True),
        actions.rankings.start_season(ANA, 2),
    ):
        with pytest.raises(Refused, match="manager"):
            await attempt
    await actions.rankings.start_season(ANA._replace(manager=True), 2)
    assert await actions.rankings.season(BEN) == 2
