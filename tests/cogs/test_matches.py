"""Whole matches, by clicks alone."""

from random import Random

import pytest

from engine.games import GAMES
from engine.table.view import table_view

TARGETS = {"spades": 500, "hazari": 1000}


async def sound_move(room, players):
    """Press what `normal` would, since a match of blind play takes three times as many deals."""
    table = room.table
    seat = table.match.progress.waiting[0]
    move = table.engine.choose(table_view(table, seat).match, "normal", Random(0))
    await players[seat].press("up" if move.startswith("up:") else move, players[seat].panel)


@pytest.mark.parametrize("people", [1, 4])
@pytest.mark.parametrize("game", GAMES)
async def test_a_match_is_played_out_and_counted_in_its_own_server(room, game, people):
    players = room.four[:people]
    await room.start(game, *players)
    table_id = room.table.id
    while room.table is not None:
        await sound_move(room, players)

    table = await room.store.tables.load(room.guild.id, table_id)
    score = table.match.progress.score
    assert table.ending == "won"
    assert max(score) >= TARGETS[game]
    assert "🏆" in room.ana.board.text
    assert {move.mover for move in await room.store.tables.moves(table_id)} <= {
        "person",
        "computer",
        "table",
    }
    assert (len(room.bot.tables), len(room.bot.publisher)) == (0, 0)

    standings = await room.ana.command("leaderboard", game=game)
    assert all(person.actor.name in standings.text for person in players)
    assert "1 match" in standings.text
    elsewhere = await room.another_server().ben.command("leaderboard", game=game)
    assert f"/{game} start" in elsewhere.text
    assert "Ana" not in elsewhere.text
