import asyncio
from contextlib import asynccontextmanager
from unittest.mock import AsyncMock, Mock

import discord
import pytest
from discord.webhook.async_ import async_context

from bot.discord_io.express import Express
from bot.discord_io.transport import Token
from bot.ui.kit.components import sentence

DONE = b"HTTP/1.1 204 No Content\r\n\r\n"
HANG_UP, STALL = b"", None


def response(status, body, *headers):
    head = [f"HTTP/1.1 {status} X", f"Content-Length: {len(body)}", *headers]
    return "\r\n".join([*head, "", body]).encode()


@asynccontextmanager
async def serving(*script, stalled=8):
    """Gives each request the next response, a few bytes at a time. Notes each by connection."""
    answers, connections = iter(script), []

    async def serve(reader, writer):
        connections.append(heard := [])
        try:
            while True:
                head = await reader.readuntil(b"\r\n\r\n")
                heard.append(head + await reader.readexactly(int(head.split()[-1])))
                if (answer := next(answers)) == HANG_UP:
                    return
                for start in range(0, len(answer or b""), 7):
                    writer.write(answer[start : start + 7])
                    await asyncio.sleep(0)
        except (asyncio.IncompleteReadError, ConnectionError):
            return
        finally:
            writer.close()

    async with await asyncio.start_server(serve, "127.0.0.1", 0) as server:
        port = server.sockets[0].getsockname()[1]
        express = Express(f"http://127.0.0.1:{port}/api", "Agent", stalled)
        try:
            yield express, connections
        finally:
            express.close()


@pytest.fixture
def library(monkeypatch):
    monkeypatch.setattr(async_context.get(), "request", request := AsyncMock())
    return request


def token_for(express):
    return Token(Mock(id=1, application_id=2, token="t", client=Mock(express=express)), 0)


async def test_one_connection_carries_every_kind_of_body():
    chunked = b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n2\r\nab\r\n1\r\nc\r\n0\r\n\r\n"
    hinted = b"HTTP/1.1 103 Early Hints\r\n\r\n" + response(200, "{}")
    async with serving(DONE, chunked, hinted) as (express, connections):
        answers = [await express.request("POST", "/x", "é".encode()) for _ in range(3)]
    assert [(a.status, a.body) for a in answers] == [(204, b""), (200, b"abc"), (200, b"{}")]
    [[first, _, _]] = connections
    assert first.startswith(b"POST /api/x HTTP/1.1\r\nHost: 127.0.0.1:")
    assert b"\r\nUser-Agent: Agent\r\n" in first
    assert first.endswith("Content-Length: 2\r\n\r\né".encode())


async def test_a_connection_that_was_closed_or_given_up_is_not_used_again():
    script = response(200, "", "Connection: close"), STALL, DONE
    async with serving(*script) as (express, connections):
        await express.request("POST", "/x", b"")
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(express.request("POST", "/x", b""), 0.2)
        assert (await express.request("POST", "/x", b"")).status == 204
    assert list(map(len, connections)) == [1, 1, 1]


async def test_every_stalled_request_fails_and_is_not_made_again(library):
    async with serving(STALL, STALL, STALL, stalled=0.05) as (express, _):
        for together in (2, 1):
            edits = [token_for(express).edit(5, sentence("Hello")) for _ in range(together)]
            failures = await asyncio.gather(*edits, return_exceptions=True)
            assert list(map(type, failures)) == [TimeoutError] * together
    library.assert_not_called()


async def test_a_follow_up_is_read_and_is_not_repeated_when_in_doubt(library):
    async with serving(response(200, '{"id": "7"}'), HANG_UP) as (express, _):
        assert await token_for(express).follow_up(sentence("Hello"), private=True) == 7
        with pytest.raises(ConnectionError):
            await token_for(express).follow_up(sentence("Hello"), private=True)
    library.assert_not_called()


async def test_with_no_connection_discord_py_takes_over_for_a_while(library, monkeypatch):
    connect = AsyncMock(side_effect=ConnectionRefusedError)
    monkeypatch.setattr(asyncio.get_running_loop(), "create_connection", connect)
    library.return_value = {"id": "7"}
    token = token_for(Express("http://127.0.0.1/api", "Agent", 8))
    for _ in range(2):
        assert await token.follow_up(sentence("Hello"), private=True) == 7
    assert connect.await_count == 1


async def test_an_answer_and_an_edit_go_without_discord_py(library):
    async with serving(DONE, response(200, "{}")) as (express, connections):
        await token_for(express).answer_in_place(sentence("Hello"))
        await token_for(express).edit(None, sentence("Hello"))
    assert [request.split(b" HTTP")[0] for request in connections[0]] == [
        b"POST /api/interactions/1/t/callback",
        b"PATCH /api/webhooks/2/t/messages/@original?with_components=1",
    ]
    library.assert_not_called()


@pytest.mark.parametrize(
    "answer",
    [
        HANG_UP,
        b"Not HTTP at all",
        response(307, ""),
        response(502, "<html>"),
        response(429, '{"retry_after": 0.01}', "Via: 1.1 google"),
    ],
)
async def test_what_may_pass_is_handed_to_discord_py(library, answer):
    async with serving(answer) as (express, _):
        await token_for(express).edit(5, sentence("Hello"))
    [route, _] = library.await_args.args
    assert route.url.endswith("/webhooks/2/t/messages/5")


@pytest.mark.parametrize(
    ("answer", "kind", "code"),
    [
        (response(404, '{"code": 10008}'), discord.NotFound, 10008),
        (response(401, '{"code": 50027}'), discord.HTTPException, 50027),
        (response(429, "<html>"), discord.HTTPException, 0),
    ],
)
async def test_a_refusal_is_raised_at_once_as_discord_py_would(library, answer, kind, code):
    async with serving(answer) as (express, _):
        with pytest.raises(kind) as refusal:
            await token_for(express).edit(5, sentence("Hello"))
    assert refusal.value.code == code
    library.assert_not_called()
