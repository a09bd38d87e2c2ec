"""`fourhand doctor`, as a real process."""

import sqlite3
import sys
from contextlib import closing

import pytest

from bot.discord_io.permissions import NEEDED
from bot.hosting.doctor.application import check_discord
from bot.hosting.doctor.database import check_database
from bot.hosting.doctor.servers import MOST_IN_DEPTH
from bot.settings import Settings
from bot.store import open_store
from bot.store.schema import script_for
from bot.values.shards import Shards

DOCTOR = (sys.executable, "-m", "bot.cli", "doctor")


@pytest.fixture
def doctor(make_bot):
    async def run(*options, **env):
        process = make_bot(command=(*DOCTOR, *options), env=env)
        await process.launch()
        code = await process.wait_for_exit(90)
        assert "Traceback" not in process.output
        return code, process.output

    return run


async def test_before_the_first_run_it_says_what_is_left_and_changes_nothing(
    discord, doctor, tmp_path
):
    code, report = await doctor()
    assert code == 0
    assert "is new; the next start will set it up" in report
    assert "warning Commands: Discord does not have" in report
    assert "in no server yet; invite it with https://" in report
    assert discord.token not in report
    assert {exchange.method for exchange in discord.rest.recent} == {"GET"}
    assert discord.gateway.identifies == 0
    assert [path.suffix for path in tmp_path.iterdir()] == [".log"]


async def test_beside_a_running_bot_it_checks_each_server(
    discord, doctor, make_bot, location, guild, channel, ana
):
    await make_bot(env={"FOURHAND_DATABASE": location}).start()
    await ana.slash(channel, "spades start")
    quiet, shut = discord.add_guild("[red]Quiet\x1b"), discord.add_guild("Shut")
    quiet.add_channel()
    quiet.add_channel("news").deny("attach_files")
    shut.add_channel().deny("send_messages")

    code, report = await doctor(FOURHAND_DATABASE=location)
    assert code == 1
    assert "; live tables: 1." in report
    assert "ok      Commands:" in report
    assert f"ok      Server: Card club ({guild.id}): tables can open in 1 of 1" in report
    assert rf"warning Server: [red]Quiet\x1b ({quiet.id}): tables can open in 2 of 2" in report
    assert "#news (Attach Files)" in report
    assert f"fault   Server: Shut ({shut.id}): tables can open in 0 of 1" in report
    assert "#cards (Send Messages" in report
    assert "Faults found: 1." in report
    assert discord.gateway.identifies == 1
    assert (await ana.tap(channel, "start")).answered


async def test_it_reports_every_wrong_setting_at_once(discord, doctor):
    code, report = await doctor(FOURHAND_DATABSE="x", FOURHAND_SHARD_COUNT="many")
    assert (code, report.count("fault   Settings:")) == (1, 2)
    assert not discord.rest.recent


async def test_it_goes_on_from_a_bad_database_to_a_bad_token(discord, doctor, tmp_path):
    (tmp_path / "fourhand.db").write_text("not a database at all" * 100)
    code, report = await doctor(DISCORD_TOKEN="an.old.token")
    assert code == 1
    assert "/fourhand restore /" in report
    assert (
        "fault   Token: Discord rejected DISCORD_TOKEN, which is set in the environment" in report
    )
    assert len(discord.take_violations()) == 1


async def test_a_big_bot_is_checked_by_role_or_one_server_at_a_time(discord, doctor, monkeypatch):
    monkeypatch.setattr("bot.hosting.doctor.servers._PAUSE_SECONDS", 0)
    monkeypatch.setattr("discord.http.Route.BASE", discord.api_url)
    discord.rate_limits.enabled = False
    discord.shards, discord.gateway.identifies = 3, 800
    guilds = [discord.add_guild() for _ in range(MOST_IN_DEPTH + 400)]
    for guild in guilds:
        guild.add_channel()
    settings = Settings(DISCORD_TOKEN=discord.token, FOURHAND_API_URL=discord.api_url)
    found = [finding async for finding in check_discord(settings, None)]
    report = "\n".join(f"{each.verdict} {each.subject}: {each.text}" for each in found)
    assert report.count("ok Server:") == MOST_IN_DEPTH
    assert "have what it needs in 400 more" in report
    assert "Discord recommends 3 shards" in report
    assert "warning Logins: 200 of today's 1,000" in report

    guilds[-1].kick_bot()
    code, report = await doctor("--server", str(guilds[-1].id))
    assert (code, report.count("Server:")) == (1, 1)
    assert f"The bot is not in server {guilds[-1].id}" in report


async def findings(location, **shards):
    settings = Settings.model_validate({"FOURHAND_DATABASE": location, **shards})
    return [f"{each.verdict} {each.text}" async for each in check_database(settings)]


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ("INSERT INTO schema_migrations VALUES (9999);", "from a newer Fourhand"),
        ("DROP TABLE moves;", "lacks all or part of the table moves"),
    ],
)
async def test_a_schema_that_cannot_be_used_is_a_fault(location, change, said):
    async with open_store(location) as store:
        await store.database.commit_script(change)
    [finding] = await findings(location)
    assert finding.startswith("fault")
    assert said in finding


async def test_an_older_schema_is_left_as_it_is(tmp_path):
    path = tmp_path / "old.db"
    with closing(sqlite3.connect(path)) as old:
        old.executescript(f"PRAGMA journal_mode = WAL; {script_for({1})}")
    before = path.read_bytes()
    assert "will back it up and migrate it" in (await findings(str(path)))[0]
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], before)


async def test_it_names_shards_that_nobody_runs_and_a_count_that_differs(postgres_url):
    async with open_store(postgres_url, Shards(4, (0, 2))):
        _, idle = await findings(postgres_url, FOURHAND_SHARD_COUNT="4")
        _, differs = await findings(postgres_url)
    assert idle.startswith("warning No process is running shards 1,3 of 4")
    assert differs.startswith("fault The running processes have a shard count of 4")


def link(*scopes, permissions=0):
    return {"oauth2_install_params": {"scopes": scopes, "permissions": str(permissions)}}


@pytest.mark.parametrize(
    ("installs", "said"),
    [
        ({"0": link("applications.commands", "bot", permissions=NEEDED.value), "1": {}}, None),
        ({"0": {}}, "tick User Install"),
        ({"1": {}}, "tick Guild Install"),
        ({"0": link("applications.commands"), "1": {}}, "add the `bot` scope"),
        ({"0": link("applications.commands", "bot"), "1": {}}, "Send Messages in Threads"),
    ],
)
async def test_it_checks_the_installation_tab(discord, monkeypatch, installs, said):
    monkeypatch.setattr("discord.http.Route.BASE", discord.api_url)
    discord.installs = installs
    settings = Settings(DISCORD_TOKEN=discord.token, FOURHAND_API_URL=discord.api_url)
    found = [f.text async for f in check_discord(settings, None) if f.subject == "Installation"]
    assert [said in text for text in found] == ([True] if said else [])
