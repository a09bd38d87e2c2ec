"""Cogs load in any order, and can be reloaded while tables are live."""

from random import Random

import pytest

import cogs
from bot.client import Fourhand


async def loaded(store, names):
    bot = Fourhand(store, pace=0, limits=None)
    for name in names:
        await bot.load_extension(f"cogs.{name}")
    return {each.qualified_name for each in bot.tree.walk_commands()}, set(bot.router.routes)


@pytest.mark.parametrize("seed", range(3))
async def test_any_order_gives_the_same_commands_and_buttons(store, seed):
    commands, routes = await loaded(store, Random(seed).sample(cogs.COGS, len(cogs.COGS)))
    assert {"spades table", "hazari table"} <= commands
    assert (commands, routes) == await loaded(store, cogs.COGS)


async def test_a_match_plays_on_after_every_cog_is_reloaded(room):
    await room.start("spades")
    routes = set(room.bot.router.routes)
    for name in cogs.COGS:
        await room.bot.reload_extension(f"cogs.{name}")
    assert set(room.bot.router.routes) == routes
    assert "hand" in (await room.ana.command("spades table")).actions
    await room.play(until=lambda: room.table.match.progress.underway)


async def test_an_unloaded_cogs_buttons_are_refused(room):
    await room.start("spades")
    await room.bot.unload_extension("cogs.bidding")
    assert "no longer does anything" in (await room.ana.press("look")).text
