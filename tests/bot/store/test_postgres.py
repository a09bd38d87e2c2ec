"""Shard locks, fencing, and connections that break at the worst moment."""

import asyncio
import contextlib
from urllib.parse import urlsplit

import pytest

from bot.base.errors import HostError
from bot.store import open_store
from bot.store.database import StoreError
from bot.values.shards import UNSHARDED, Shards

asyncpg = pytest.importorskip("asyncpg")
COMMIT = b"Q\0\0\0\x0bCOMMIT\0"


def member(number):
    return "INSERT INTO members (member_id, preferences) VALUES (?, '{}')", (number,)


class Relay:
    """The network between the bot and the test's database."""

    def __init__(self, url):
        self.server = urlsplit(url)
        self.up = True
        self.at_commit = None  # "lose the request", "lose the answer" or "vanish"
        self.broke = asyncio.Event()
        self._near, self._far, self._silent = [], [], set()

    async def listen(self):
        self._listener = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        user = self.server.netloc.rpartition("@")[0]
        address = f"{user}@127.0.0.1:{self._listener.sockets[0].getsockname()[1]}"
        self.url = self.server._replace(netloc=address, query="sslmode=disable").geturl()

    def cut(self, *, server_notices=True):
        self.up = False
        for writer in self._near + (self._far if server_notices else []):
            writer.close()
        self.broke.set()

    def go_silent(self):
        """The connections that are open now carry nothing more, as after a failover."""
        self._silent = {*self._near, *self._far}

    async def _serve(self, from_bot, to_bot):
        if not self.up:
            return to_bot.close()
        from_server, to_server = await asyncio.open_connection(
            self.server.hostname, self.server.port or 5432
        )
        self._near.append(to_bot)
        self._far.append(to_server)
        await asyncio.gather(self._carry(from_bot, to_server), self._carry(from_server, to_bot))
        return None

    async def _carry(self, reader, writer):
        with contextlib.suppress(ConnectionError):
            while data := await reader.read(1 << 16):
                fault = self.at_commit
                request = data == COMMIT and fault in ("lose the request", "vanish")
                if request or (fault == "lose the answer" and b"C\0\0\0\x0bCOMMIT" in data):
                    self.at_commit = None
                    return self.cut(server_notices=fault != "vanish")
                if writer not in self._silent:
                    writer.write(data)
        return writer.close() if writer in self._near else None


@pytest.fixture
async def relay(postgres_url):
    relay = Relay(postgres_url)
    await relay.listen()
    yield relay
    relay.cut()
    relay._listener.close()


@pytest.fixture
async def admin(postgres_url):
    connection = await asyncpg.connect(postgres_url)
    yield connection
    await connection.close()


@pytest.fixture
async def ousted():
    return asyncio.get_running_loop().create_future()


async def members(admin):
    return [row[0] for row in await admin.fetch("SELECT member_id FROM members ORDER BY 1")]


async def commit_once_back(database, statement):
    async with asyncio.timeout(30):
        while True:
            with contextlib.suppress(StoreError):
                return await database.commit(statement)


@pytest.mark.parametrize(
    ("newcomer", "cause"),
    [
        (Shards(4, (1, 2)), "for shard 1 of 4; stop it"),
        (Shards(8, (7,)), "shard count of 4, and this one has 8"),
        (UNSHARDED, "shard count of 4, and this one has 1"),
    ],
)
async def test_no_server_gets_two_owners(postgres_url, monkeypatch, newcomer, cause):
    monkeypatch.setattr("bot.store.postgres.claim.PATIENCE_SECONDS", 0)
    async with open_store(postgres_url, Shards(4, (0, 1))) as first:
        with pytest.raises(HostError, match=cause):
            await open_store(postgres_url, newcomer).__aenter__()
        async with open_store(postgres_url, Shards(4, (2, 3))) as second:
            await first.database.commit(member(1))
            await second.database.commit(member(2))
            assert len(await first.database.fetch("SELECT * FROM members")) == 2


@pytest.mark.parametrize("still_running", [True, False])
@pytest.mark.parametrize("successor", [Shards(4, (1,)), Shards(8, (7,))])
async def test_a_process_that_lost_its_shards_cannot_write(
    postgres_url, relay, admin, ousted, successor, still_running
):
    async with (
        open_store(relay.url, Shards(4, (0, 1)), ousted.set_result) as first,
        contextlib.AsyncExitStack() as later,
    ):
        relay.cut()
        second = await later.enter_async_context(open_store(postgres_url, successor))
        await second.database.commit(member(2))
        if not still_running:
            await later.aclose()
        relay.up = True
        assert "has taken over shards 0,1 of 4" in str(await asyncio.wait_for(ousted, 30))
        with pytest.raises(StoreError):
            await first.database.commit(member(1))
    assert await members(admin) == [2]


async def test_an_outage_refuses_writes_and_then_ends(postgres_url, relay, admin, ousted):
    async with open_store(relay.url, Shards(2, (0,)), ousted.set_result) as store:
        await store.database.fetch("SELECT 1")
        relay.cut()
        for attempt in (store.database.commit(member(1)), store.database.fetch("SELECT 1")):
            with pytest.raises(StoreError):
                await attempt
        async with open_store(postgres_url, Shards(2, (1,))):
            relay.up = True
            await commit_once_back(store.database, member(2))
        assert await store.database.fetch("SELECT member_id FROM members") == [(2,)]
        with pytest.raises(HostError, match="for shard 0 of 2"):
            await open_store(postgres_url, Shards(2, (0,))).__aenter__()
    assert not ousted.done()


@pytest.mark.parametrize(
    ("fault", "stored"), [("lose the answer", [1]), ("lose the request", []), ("vanish", [])]
)
async def test_a_commit_in_doubt_is_settled_truthfully(relay, admin, fault, stored):
    async with open_store(relay.url) as store:
        relay.at_commit = fault
        doubtful = asyncio.create_task(store.database.commit(member(1)))
        await asyncio.wait_for(relay.broke.wait(), 30)
        with pytest.raises(StoreError):
            await store.database.commit(member(2))
        assert not doubtful.done()

        relay.up = True
        [outcome] = await asyncio.wait_for(asyncio.gather(doubtful, return_exceptions=True), 30)
        assert outcome is None if stored else isinstance(outcome, StoreError)
        await commit_once_back(store.database, member(3))
    assert await members(admin) == [*stored, 3]


async def test_connections_that_go_silent_are_replaced(relay, admin, monkeypatch):
    async with open_store(relay.url) as store:
        await store.database.fetch("SELECT 1")
        relay.go_silent()
        with monkeypatch.context() as impatient:
            impatient.setattr("bot.store.postgres._READ_SECONDS", 0.2)
            impatient.setattr("bot.store.postgres.session._SILENCE_SECONDS", 0.2)
            with pytest.raises(StoreError, match="no answer in time"):
                await store.database.fetch("SELECT 1")
            with pytest.raises(StoreError):
                await store.database.commit(member(1))
        await commit_once_back(store.database, member(2))
        assert await store.database.fetch("SELECT member_id FROM members") == [(2,)]
        relay.go_silent()


async def test_a_database_that_went_back_in_time_stops_the_process(relay, admin, ousted):
    async with open_store(relay.url, UNSHARDED, ousted.set_result) as store:
        await store.database.commit(member(1))
        relay.cut()
        await admin.execute("DELETE FROM members; UPDATE process_claims SET commits = commits - 1")
        relay.up = True
        assert "without moves that it had confirmed" in str(await asyncio.wait_for(ousted, 30))


async def test_a_locked_table_refuses_the_write_instead_of_hanging(postgres_url, admin):
    async with open_store(postgres_url) as store:
        async with admin.transaction():
            await admin.execute("LOCK members")
            with pytest.raises(StoreError, match="lock timeout"):
                await store.database.commit(member(1))
        await store.database.commit(member(2))
    assert await members(admin) == [2]


async def test_a_refused_connection_names_the_way_out_and_not_the_password(postgres_url, relay):
    parts = urlsplit(postgres_url)
    stranger = f"nobody:hunter2@{parts.netloc.rpartition('@')[2]}"
    relay.cut()
    for url, way_out in (
        (parts._replace(netloc=stranger).geturl(), "check the user and password"),
        (f"{postgres_url}_missing", "createdb"),
        (f"{postgres_url}?sslmode=hunter2", "sslmode .* make it one of"),
        (relay.url, "check that PostgreSQL is running"),
    ):
        with pytest.raises(HostError, match=way_out) as refusal:
            await open_store(url).__aenter__()
        assert "hunter2" not in str(refusal.value)
        assert (parts.password or "hunter2") not in str(refusal.value)


async def test_a_process_whose_claim_is_deleted_stops_at_its_next_write(
    postgres_url, admin, ousted
):
    async with open_store(postgres_url, UNSHARDED, ousted.set_result) as store:
        await admin.execute("DELETE FROM process_claims")
        with pytest.raises(StoreError):
            await store.database.commit(member(1))
        assert "has taken over" in str(await asyncio.wait_for(ousted, 30))
    assert await members(admin) == []
