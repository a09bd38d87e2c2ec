"""What FOURHAND_DATABASE holds: the path of a SQLite file, or a PostgreSQL URL."""

import os
import re
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import parse_qs, unquote, urlsplit

from bot.base.advice import launch
from bot.base.errors import HostError


def is_postgres(location: str) -> bool:
    return location.startswith(("postgresql://", "postgres://"))


def plain_location(location: str) -> str:
    """A location without what a provider's page puts around a URL for `psql`, JDBC or the like."""
    found = re.fullmatch(
        r"""(?:psql\s+)?["']?(?:jdbc:)?postgres(?:ql)?(?:\+\w+)?(://.*?)["']?""", location
    )
    return location if found is None or is_postgres(location) else f"postgresql{found[1]}"


def sqlite_path(location: str) -> Path:
    """The file's one true path, so that it has one lock however it is reached."""
    return Path(location).expanduser().resolve()


def name_of(location: str) -> str:
    """A name for the database that is safe to print: a URL loses its user, password and options."""
    if not is_postgres(location):
        return str(sqlite_path(location))
    parts = urlsplit(location)
    return f"postgresql://{parts.netloc.rpartition('@')[2]}{parts.path}"


def passwords_in(location: str) -> set[str]:
    if not is_postgres(location):
        return set()
    parts = urlsplit(location)
    options, typed = parse_qs(parts.query), parts.password or ""
    found = {typed, unquote(typed), *options.get("password", ()), *options.get("sslpassword", ())}
    return found - {""}


def check_location(location: str) -> None:
    """Check the form of a location. Raises ValueError, whose text never quotes it."""
    if is_postgres(location):
        if not _is_unambiguous(location):
            raise ValueError(
                "it should look like postgresql://USER:PASSWORD@HOST:PORT/NAME, with any "
                "@ : / ? # [ ] or space in the password percent-encoded (@ is %40)"
            )
    elif re.search(r"://|^postgres(ql)?:|\b(password|dbname)=", location, re.IGNORECASE):
        raise ValueError("it should be the path of a SQLite file, or start postgresql://")
    elif re.search(r"[\x00-\x1f]", location):
        raise ValueError("it holds a tab or another control character")
    elif location == ":memory:":
        raise ValueError("it should be a file, since tables must outlast a restart")
    elif location.startswith("~") and os.path.expanduser(location) == location:
        raise ValueError("it starts with the home folder of an unknown user")
    else:
        try:
            os.fsencode(location)
        except UnicodeError:
            raise ValueError(
                "it has a letter that this locale lacks, so set LANG=C.UTF-8"
            ) from None


def require_postgres_extra() -> None:
    if find_spec("asyncpg") is None:
        raise HostError(f"PostgreSQL needs its extra; {launch().to_install('postgres')}.")


def _is_unambiguous(url: str) -> bool:
    """Whether no part of a password could be taken for the host or the name, and so be printed."""
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    hosts = parts.netloc.rpartition("@")[2]
    host = r"(\[[\w:.%]+\]|[\w.%-]*)(:\d{1,5})?"
    return (
        parts.netloc.count("@") <= 1
        and "@" not in parts.path
        and all("=" in option.partition("@")[0] for option in parts.query.split("&") if option)
        and not re.search(r"[\s#]", url)
        and re.fullmatch(f"{host}(,{host})*", hosts) is not None
    )
