"""Connections to PostgreSQL, and what differs from SQLite on the way there and back."""

import asyncio
import re
import ssl
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import lru_cache
from itertools import count

import asyncpg  # type: ignore[import-untyped]

from bot.base.errors import HostError
from bot.store.location import name_of
from bot.store.postgres.address import connection_options, verifying_options

FAULTS = (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError, OSError)
"""What a connection can raise. OSError includes TimeoutError."""


_QUOTED_OR_PLACEHOLDER = re.compile(r"'[^']*'|\"[^\"]*\"|--[^\n]*|\?")
_WAYS_OUT: dict[type[Exception], str] = {
    asyncpg.InvalidAuthorizationSpecificationError: "check the user and password in its URL",
    asyncpg.InvalidCatalogNameError: (
        "correct the name in its URL, or create it, in the provider's console or with createdb"
    ),
    asyncpg.InsufficientPrivilegeError: "make the user in its URL the owner of the database",
    asyncpg.UndefinedObjectError: "remove that option from its URL",
    ssl.SSLCertVerificationError: "name the server's authority in sslrootcert in its URL",
    asyncpg.TooManyConnectionsError: "raise max_connections in PostgreSQL",
}


@lru_cache(maxsize=1024)
def numbered(sql: str) -> str:
    """`?` placeholders as `$1`, `$2` and so on."""
    numbers = count(1)
    return _QUOTED_OR_PLACEHOLDER.sub(
        lambda found: f"${next(numbers)}" if found[0] == "?" else found[0], sql
    )


def cause_of(error: BaseException) -> str:
    """An error in a few words, without its detail, which can quote a seed or a hand."""
    if isinstance(error, TimeoutError):
        return "no answer in time"
    if isinstance(error, ssl.SSLError):
        return f"TLS failed: {getattr(error, 'verify_message', None) or error.reason}"
    if _offers_no_tls(error):
        return "the server does not offer TLS, which the URL asks for"
    if isinstance(error, OSError):
        return "the server cannot be reached"
    if isinstance(error, asyncpg.PostgresError) and not isinstance(error, asyncpg.DataError):
        return str(error).partition("\n")[0]
    return type(error).__name__


async def open_connection(url: str) -> asyncpg.Connection:
    """A new connection. Raises one of FAULTS, or HostError for an option in the URL."""
    try:
        return await asyncpg.connect(**connection_options(url))
    except ssl.SSLError:
        raise  # A refused certificate is a ValueError too.
    except (ValueError, OverflowError):
        # The text of these can quote any part of the URL.
        raise asyncpg.ClientConfigurationError("the URL cannot be read") from None


async def close_connection(connection: asyncpg.Connection) -> None:
    """Close a connection, cleanly if it can, so that its locks are free on return."""
    with suppress(*FAULTS):
        await asyncio.wait_for(connection.close(), 1)
    connection.terminate()


@contextmanager
def as_host_error(url: str) -> Iterator[None]:
    """Turn a connection's faults into a HostError that names the way out."""
    try:
        yield
    except FAULTS as error:
        raise HostError(
            f"The database {name_of(url)} cannot be used ({cause_of(error)}); "
            f"{_way_out(url, error)}."
        ) from None


def _way_out(url: str, error: Exception) -> str:
    if (isinstance(error, ssl.SSLError) or _offers_no_tls(error)) and verifying_options(url):
        return (
            f"{verifying_options(url)[0]} in its URL needs a certificate that can be verified, so "
            "name the server's authority in sslrootcert, or remove that option"
        )
    return next(
        (advice for kind, advice in _WAYS_OUT.items() if isinstance(error, kind)),
        "check that PostgreSQL is running, and the host, port and options in its URL",
    )


def _offers_no_tls(error: BaseException) -> bool:
    return isinstance(error, ConnectionError) and "rejected SSL upgrade" in str(error)


@asynccontextmanager
async def connected(url: str) -> AsyncIterator[asyncpg.Connection]:
    """A connection for the length of a block. Raises HostError."""
    with as_host_error(url):
        connection = await open_connection(url)
    try:
        yield connection
    finally:
        await close_connection(connection)


async def read_numeric_as_number(connection: asyncpg.Connection) -> None:
    """Read NUMERIC, which SUM and AVG give, as an int or a float, as SQLite does."""
    await connection.set_type_codec(
        "numeric",
        schema="pg_catalog",
        encoder=str,
        decoder=lambda text: float(text) if "." in text else int(text),
    )
