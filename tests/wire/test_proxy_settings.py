"""HTTPS_PROXY as a host meets it: in `.env`, on the first run, in the doctor and in the log."""

import asyncio
import os
from base64 import b64encode

import pytest
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.base.errors import HostError
from bot.base.logs import masked
from bot.cli import first_run
from bot.hosting.doctor.application import check_discord
from bot.settings import load_settings

LOGIN = b64encode(b"ana:hunter@2").decode()


@pytest.fixture
async def proxy(tmp_path, monkeypatch):
    """One that refuses every login."""
    asked = []

    async def refuse(reader, writer):
        asked.append((await reader.readuntil(b"\r\n\r\n")).decode())
        writer.write(b"HTTP/1.1 407 No\r\nContent-Length: 0\r\nConnection: close\r\n\r\n")
        writer.close()

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(Route, "BASE", Route.BASE)
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", DiscordWebSocket.DEFAULT_GATEWAY)
    async with await asyncio.start_server(refuse, "127.0.0.1") as server:
        server.asked, server.address = asked, f"127.0.0.1:{server.sockets[0].getsockname()[1]}"
        yield server


@pytest.mark.parametrize("scheme", ["http", "https"])
async def test_the_first_run_and_the_doctor_use_it_and_name_it(
    discord, proxy, tmp_path, monkeypatch, scheme
):
    (tmp_path / ".env").write_text(
        f"HTTPS_PROXY=http://ana:hunter%402@{proxy.address}\nDISCORD_TOKEN={discord.token}\n"
        f"FOURHAND_API_URL={discord.api_url.replace('http', scheme, 1)}"
    )
    settings = load_settings()
    monkeypatch.setattr(first_run, "getpass", lambda _: discord.token)
    with pytest.raises(HostError) as refused:
        await asyncio.to_thread(first_run.ask_for_token, settings)
    [finding] = [each async for each in check_discord(settings, None)]
    assert [LOGIN in request for request in proxy.asked] == [True, True]
    assert finding.text == str(refused.value)
    assert finding.text.startswith(f"The proxy {proxy.address} refused")

    proxy.close()
    [gone] = [each async for each in check_discord(settings, None)]
    assert f"through the proxy {proxy.address}" in gone.text
    assert "hunter" not in finding.text + gone.text + repr(settings)
    assert {"hunter%402", "hunter@2"} <= settings.secrets


def test_a_proxys_password_is_masked_however_a_library_spells_it():
    said = f"http://ana:hunter%402@proxy.test:3128 <'Proxy-Authorization': 'Basic {LOGIN}'>"
    assert masked(said, ()) == "http://ana:***@proxy.test:3128 <'Proxy-Authorization': 'Basic ***'>"
