"""URLs as PostgreSQL's hosts hand them out."""

import asyncio
import shutil
import ssl
import subprocess
from contextlib import suppress

import pytest

from bot.base.errors import HostError
from bot.store import open_store
from bot.store.postgres.address import connection_options


@pytest.fixture(autouse=True)
def no_settings_of_libpq(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in ("PGSSLMODE", "PGSSLROOTCERT"):
        monkeypatch.delenv(name, raising=False)


def with_options(url, options):
    return f"{url}{'&' if '?' in url else '?'}{options}"


@pytest.mark.parametrize(
    ("given", "used"),
    [
        ("sslmode=require&channel_binding=prefer&gssencmode=disable", "sslmode=require"),
        ("sslmode=require&channel_binding=require", "sslmode=verify-full"),
        ("channel_binding=require&sslrootcert=ca.crt", "sslrootcert=ca.crt&sslmode=verify-full"),
        ("sslrootcert=ca.crt", "sslrootcert=ca.crt&sslmode=verify-ca"),
        ("sslMode=prefer&requiressl=1", "sslmode=require"),
        ("ssl=true&connect_timeout=10", "sslmode=require"),
        ("sslmode=verify-full&supa=base-pooler.x", "sslmode=verify-full"),
        ("schema=club&options=endpoint%3Dep-1", "search_path=club&options=endpoint%3Dep-1"),
    ],
)
def test_encryption_is_kept_and_other_clients_options_are_not(given, used):
    assert connection_options(f"postgres://h/d?{given}")["dsn"] == f"postgres://h/d?{used}"


@pytest.mark.parametrize(
    "given",
    [
        "channel_binding=require",
        "channelBinding=REQUIRE&sslmode=disable",
        "channel%5Fbinding=requir%65",
        "sslaccept=strict",
        "sslmode=verify-full",
        "sslrootcert=system",
    ],
)
def test_asking_for_the_right_server_gets_a_verified_certificate(given):
    context = connection_options(f"postgres://h/d?{given}")["ssl"]
    assert (context.verify_mode, context.check_hostname) == (ssl.CERT_REQUIRED, True)


@pytest.mark.parametrize(
    "url",
    [
        "h/d?gssencmode=require",
        "h/d?require_auth=scram-sha-256",
        "h/d?requirepeer=postgres",
        "h/d?sslcertmode=require",
        "h/d?sslcrldir=revoked",
        "h/d?sslcrl=revoked.crl",
        "h/d?ssl_min_protocol_version=TLSv1.3&sslrootcert=system",
        "/d?channel_binding=require&host=/run/postgresql",
    ],
)
def test_a_protection_that_cannot_be_given_is_refused_by_name(url):
    option = url.partition("?")[2].partition("=")[0]
    with pytest.raises(HostError, match=f"option {option} .* remove it"):
        connection_options(f"postgres://{url}")


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl to make a certificate")
async def test_channel_binding_tells_nothing_to_a_server_that_cannot_be_verified(tmp_path):
    key, certificate, heard = tmp_path / "key", tmp_path / "certificate", []
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=db"
    make += " -addext subjectAltName=IP:127.0.0.1"
    command = [*make.split(), "-keyout", key, "-out", certificate]
    await asyncio.to_thread(subprocess.run, command, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)

    async def offer_tls(reader, writer):
        await reader.readexactly(8)
        writer.write(b"S")
        with suppress(OSError):
            await writer.start_tls(context)
            heard.append(await reader.read(1000))
        writer.close()

    async with await asyncio.start_server(offer_tls, "127.0.0.1", 0) as server:
        port = server.sockets[0].getsockname()[1]
        url = f"postgresql://ana:secret@127.0.0.1:{port}/d?sslmode=require&channel_binding=require"
        with pytest.raises(HostError, match=r"TLS failed.* channel_binding .* remove that option"):
            await open_store(url).__aenter__()
        assert not any(heard)
        with pytest.raises(HostError, match="connection was closed"):
            await open_store(f"{url}&sslrootcert={certificate}").__aenter__()
        assert b"ana" in heard[-1]


async def test_a_url_with_other_clients_options_opens(postgres_url):
    options = "sslmode=prefer&channel_binding=prefer&connect_timeout=10&schema=public"
    async with open_store(with_options(postgres_url, options)) as store:
        assert await store.tables.load_live() == []


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("sslmode=require", "does not offer TLS"),
        ("colour=red", "remove that"),
        ("channel_binding=require", "channel_binding .* remove"),
    ],
)
async def test_a_url_that_cannot_work_names_the_cause(postgres_url, options, cause):
    with pytest.raises(HostError, match=cause):
        async with open_store(with_options(postgres_url, options)):
            pass
