"""A PostgreSQL URL as a provider hands it out, as asyncpg takes it."""

import ssl
from typing import Any
from urllib.parse import unquote, urlsplit

import truststore

# For libpq, JDBC or Prisma. asyncpg would send them to the server, which refuses them.
_OTHER_CLIENTS = frozenset(
    "channel_binding channelbinding connect_timeout connection_limit fallback_application_name"  # noqa: SIM905
    " gssencmode keepalives keepalives_count keepalives_idle keepalives_interval load_balance_hosts"
    " pgbouncer pool_timeout preparethreshold socket_timeout sslaccept sslcompression sslsni"
    " statement_cache_size supa uselibpqcompat".split()
)
_RENAMED = {"schema": "search_path", "currentschema": "search_path"}
_SSL_MODES = {"true": "require", "1": "require", "false": "disable", "no-verify": "require"}


def connection_options(url: str) -> dict[str, Any]:
    """Keywords for `asyncpg.connect`."""
    address, _, _ = url.partition("?")
    query = (option.partition("=") for option in urlsplit(url).query.split("&") if option)
    options = {_RENAMED.get(name.lower(), name): value for name, _, value in query}
    if (switch := options.pop("ssl", None)) is not None:
        options.setdefault("sslmode", switch)
    if options.get("channel_binding") == "require":
        # asyncpg cannot bind, but what asks for it must at least be encrypted.
        options.setdefault("sslmode", "require")
    if "sslmode" in options:
        options["sslmode"] = _SSL_MODES.get(options["sslmode"].lower(), options["sslmode"])
    keywords: dict[str, Any] = {"timeout": 5, "server_settings": {"application_name": "fourhand"}}
    if unquote(options.get("sslrootcert", "")) == "system":
        del options["sslrootcert"]
        keywords["ssl"] = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    kept = "&".join(f"{k}={v}" for k, v in options.items() if k.lower() not in _OTHER_CLIENTS)
    return keywords | {"dsn": f"{address}?{kept}" if kept else address}
