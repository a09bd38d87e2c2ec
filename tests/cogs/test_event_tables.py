"""A table that the bot opens by itself, with no command behind it."""

from dataclasses import replace

from engine.table import play
from engine.table.kinds import Event
from engine.table.state import Member, Seat
from tests.engine.played import begun


async def test_it_posts_its_own_board_keeps_its_seats_and_tells_of_its_end(room):
    ana, ben, told = room.ana, room.ben, []

    async def follower(table, receipt):
        await room.store.database.commit(receipt)
        told.append((table.kind.owner, table.ending))

    table = replace(
        begun("hazari", guild=room.guild.id, target=360),
        channel=room.channel.id,
        seats=(Seat(Member(ana.id, "Ana")), Seat(), Seat(), Seat()),
        event=Event("night:1"),
        match=None,
    )
    await room.as_the_bot(room.bot.tables.open(play.begin(table, room.bot.clock.now())))
    await room.wait(1)
    assert ben.board.actions == ["hand", "leave"]
    await ben.press_id(f"fh:{table.id}:0:sit:1", ben.board)
    assert room.table.claimants == ()

    await room.restart()
    await room.as_the_bot(room.bot.tables.follow("event", follower))
    await ana.press("hand")
    await room.play(until=lambda: room.table is None)
    await room.wait(1)
    assert told == [("night:1", "won")]
    assert "🏆" in ben.board.text
    assert "rematch" not in ben.board.controls
    await ana.press_id(f"fh:{table.id}:0:rematch", ana.board)
    assert room.table is None
    assert "Ana" in (await ben.command("leaderboard", game="hazari")).text
