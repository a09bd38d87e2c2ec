"""Every command and option of a release is still offered."""

import json
from pathlib import Path

from bot.client import Fourhand
from bot.store import open_store

HERE = Path(__file__).parent


def assert_still_offered(released, current):
    for key, value in released.items():
        if key == "options":
            options = {each["name"]: each for each in current["options"]}
            for option in value:
                assert_still_offered(option, options.pop(option["name"]))
            assert not any(added.get("required") for added in options.values())
        elif key == "choices":
            assert set(value) <= {choice["value"] for choice in current["choices"]}
        else:
            assert current[key] == value


async def test_every_released_command_and_option_is_still_offered(tmp_path):
    async with open_store(str(tmp_path / "fourhand.db")) as store:
        bot = Fourhand(store, pace=0, limits=None)
        await bot.load_cogs()
    for line in (HERE / "0.1.0-commands.jsonl").read_text().splitlines():
        released = json.loads(line)
        assert_still_offered(released, bot.tree.get_command(released["name"]).to_dict(bot.tree))
