"""Turning a PostgreSQL URL, as a provider hands it out, into what asyncpg takes.

An option that asks for safety is honoured, or refused by name. Only the others are ever dropped.
"""

import os
import ssl
from typing import Any
from urllib.parse import parse_qsl, quote, unquote, urlencode, urlsplit

import truststore

from bot.base.errors import HostError

# For libpq, JDBC or Prisma. asyncpg would send them to the server, which refuses them.
_OTHER_CLIENTS = frozenset(
    "connect_timeout connection_limit fallback_application_name keepalives keepalives_count"  # noqa: SIM905
    " keepalives_idle keepalives_interval load_balance_hosts pgbouncer pool_timeout"
    " preparethreshold socket_timeout sslcompression sslsni statement_cache_size supa"
    " uselibpqcompat".split()
)
_RENAMED = {
    "schema": "search_path",
    "currentschema": "search_path",
    "channelbinding": "channel_binding",
    "requireauth": "require_auth",
}
# Protections that asyncpg lacks, each with the values that do not insist on it.
_UNSUPPORTED = {
    "gssencmode": ("disable", "allow", "prefer"),
    "require_auth": (),
    "requirepeer": (),
    "sslcertmode": ("allow",),
    "sslcrldir": (),
}
# Likewise, but a fully verified certificate guards against the same attack.
_MET_BY_VERIFYING = {
    "channel_binding": ("disable", "prefer"),
    "sslaccept": ("accept_invalid_certs",),
}
# asyncpg applies these only to a TLS context of its own making.
_NEED_A_ROOT_FILE = ("sslcert", "sslcrl", "ssl_min_protocol_version", "ssl_max_protocol_version")
# Weakest first.
_SSL_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")
_SSL_SYNONYMS = {
    "true": "require",
    "1": "require",
    "no-verify": "require",
    "false": "disable",
    "0": "prefer",
}


def connection_options(url: str) -> dict[str, Any]:
    """Keywords for `asyncpg.connect`. Raises HostError."""
    options = _options_of(url)
    if unsupported := _insisted_on(options, _UNSUPPORTED):
        raise _refusal(unsupported[0], "Fourhand's driver lacks it")
    verifying = verifying_options(url)
    if verifying and _uses_a_socket_file(url, options):
        raise _refusal(verifying[0], "a socket file has no TLS")
    mode = _ssl_mode(options, verify=bool(verifying))
    dropped = {*_OTHER_CLIENTS, *_UNSUPPORTED, *_MET_BY_VERIFYING, "ssl", "requiressl"}
    kept = {name: value for name, value in options.items() if name not in dropped}
    if mode is not None:
        kept["sslmode"] = mode
    keywords: dict[str, Any] = {"timeout": 5, "server_settings": {"application_name": "fourhand"}}
    if _uses_system_roots(options, mode):
        if clash := next((name for name in _NEED_A_ROOT_FILE if name in options), None):
            raise _refusal(clash, "it works only when sslrootcert names a file")
        kept.pop("sslrootcert", None)
        keywords["ssl"] = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    address, query = url.partition("?")[0], urlencode(kept, quote_via=quote)
    return keywords | {"dsn": f"{address}?{query}" if query else address}


def verifying_options(url: str) -> list[str]:
    """The options of a URL that are met by verifying the server's certificate."""
    return _insisted_on(_options_of(url), _MET_BY_VERIFYING)


def _options_of(url: str) -> dict[str, str]:
    named = ((name.lower(), value) for name, value in parse_qsl(urlsplit(url).query))
    return {_RENAMED.get(name, name): value for name, value in named}


def _insisted_on(options: dict[str, str], lenient: dict[str, Any]) -> list[str]:
    return [
        name for name in options if name in lenient and options[name].lower() not in lenient[name]
    ]


def _ssl_mode(options: dict[str, str], *, verify: bool) -> str | None:
    """The strictest `sslmode` that any option asks for, or None for asyncpg's default."""
    asked = []
    for name in options.keys() & {"sslmode", "ssl", "requiressl"}:
        value = options[name].lower()
        asked.append(_SSL_SYNONYMS.get(value, value))
        if asked[-1] not in _SSL_MODES:
            raise HostError(
                f"The option {name} in FOURHAND_DATABASE has an unknown value; "
                f"make it one of {', '.join(_SSL_MODES)}."
            )
    if not asked and os.environ.get("PGSSLMODE") in _SSL_MODES:
        asked.append(os.environ["PGSSLMODE"])
    if verify or options.get("sslrootcert") == "system":
        asked.append("verify-full")
    # Below `require`, asyncpg would not look at these files.
    if options.keys() & {"sslrootcert", "sslcrl"} and asked != ["disable"]:
        asked.append("verify-ca")
    return max(asked, key=_SSL_MODES.index, default=None)


def _uses_system_roots(options: dict[str, str], mode: str | None) -> bool:
    if root := options.get("sslrootcert") or os.environ.get("PGSSLROOTCERT"):
        return root == "system"
    usual_file = os.path.expanduser("~/.postgresql/root.crt")
    return mode in ("verify-ca", "verify-full") and not os.path.exists(usual_file)


def _uses_a_socket_file(url: str, options: dict[str, str]) -> bool:
    hosts = unquote(urlsplit(url).netloc.rpartition("@")[2])
    hosts = hosts or options.get("host") or os.environ.get("PGHOST") or "/"
    return any(host.startswith("/") for host in hosts.split(","))


def _refusal(option: str, reason: str) -> HostError:
    return HostError(
        f"The option {option} in FOURHAND_DATABASE cannot be honoured ({reason}); "
        "remove it from the URL."
    )
