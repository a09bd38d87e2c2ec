"""Where each deal stands alone, no page speaks of a target or of a lost match."""

import re

import pytest

from tests.cogs.test_duplicate import begun

OF_A_MATCH = re.compile(r"\b500\b|\b1000\b|You lose|a loss|loses the match|The clock")


async def rules_at_the_table(person):
    await person.press("more")
    page, said = await person.press("rules"), ""
    while "rules:1" not in page.actions:
        said += page.text
        page = await person.press(next(a for a in page.actions if a.startswith("rules:")))
    return said + page.text


@pytest.mark.parametrize("game", ["hazari", "spades"])
async def test_a_duplicate_table_gives_its_own_rules(room, game):
    [[person, *_]] = await (await begun(room, game, 4)).tables()
    await person.press("hand")
    for said in (await rules_at_the_table(person), (await person.command(f"{game} rules")).text):
        assert "same cards" in said
        assert not OF_A_MATCH.search(said)


@pytest.mark.parametrize(
    ("command", "play"), [("challenge", "play"), ("daily", "daily-play:hazari")]
)
async def test_a_private_go_gives_its_own_rules(room, command, play):
    await room.ana.press(play, await room.ana.command(command, game="hazari"))
    assert not OF_A_MATCH.search(await rules_at_the_table(room.ana))


async def test_a_match_keeps_its_target_and_its_clock(room):
    await room.start("hazari")
    found = OF_A_MATCH.findall(await rules_at_the_table(room.ana))
    assert {"1000", "You lose", "The clock"} <= set(found)
