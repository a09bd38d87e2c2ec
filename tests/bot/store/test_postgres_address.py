"""URLs as PostgreSQL's hosts hand them out."""

import pytest

from bot.base.errors import HostError
from bot.store import open_store
from bot.store.postgres.address import connection_options


def with_options(url, options):
    return f"{url}{'&' if '?' in url else '?'}{options}"


@pytest.mark.parametrize(
    ("given", "used"),
    [
        ("sslmode=require&channel_binding=require", "sslmode=require"),
        ("channel_binding=require", "sslmode=require"),
        ("ssl=true&connect_timeout=10", "sslmode=require"),
        ("sslmode=verify-full&supa=base-pooler.x", "sslmode=verify-full"),
        ("schema=club&options=endpoint%3Dep-1", "search_path=club&options=endpoint%3Dep-1"),
    ],
)
def test_encryption_is_kept_and_other_clients_options_are_not(given, used):
    assert connection_options(f"postgres://h/d?{given}")["dsn"] == f"postgres://h/d?{used}"


async def test_a_url_with_other_clients_options_opens(postgres_url):
    options = "sslmode=prefer&channel_binding=prefer&connect_timeout=10&schema=public"
    async with open_store(with_options(postgres_url, options)) as store:
        assert await store.tables.load_live() == []


@pytest.mark.parametrize(
    ("options", "cause"), [("sslmode=require", "does not offer TLS"), ("colour=red", "remove that")]
)
async def test_a_url_that_cannot_work_names_the_cause(postgres_url, options, cause):
    with pytest.raises(HostError, match=cause):
        async with open_store(with_options(postgres_url, options)):
            pass
