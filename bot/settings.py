"""Settings, from the environment or from `.env` in the current folder."""

import logging
import re
from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from pathlib import Path
from typing import Annotated, NamedTuple
from urllib.parse import unquote, urlsplit

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
)

from bot.base.advice import ENV_FILE, STARTED_BY, launch
from bot.base.env_file import read_env_file
from bot.base.errors import HostError
from bot.base.logs import LogFormat, start_logging
from bot.base.variables import added_by_a_platform, check_value, checked_path, environment
from bot.store.location import check_location, is_postgres, passwords_in, plain_location
from bot.values.shards import Shards

log = logging.getLogger(__name__)

MOST_SHARDS = 4096
USUAL_REQUESTS_PER_SECOND = 50

_PREFIX = "FOURHAND_"
_TOKEN = "DISCORD_TOKEN"
_PATHS = ("FOURHAND_DATABASE", "FOURHAND_BACKUP_FOLDER")
_SCHEMES = {"api_url": ("https", "http"), "gateway_url": ("wss", "ws")}
# How alike two names must be for one to be surely a slip for the other.
_SURELY_MEANT = 0.8
# Names that people guess, which spelling alone would not lead to the setting.
_ALSO_CALLED = {
    **dict.fromkeys(("DB", "DB_PATH", "DB_FILE", "DB_URL", "POSTGRES_URL"), "FOURHAND_DATABASE"),
    **dict.fromkeys(("DATABASE_PATH", "DATABASE_FILE"), "FOURHAND_DATABASE"),
    "PACE": "FOURHAND_PACE_SECONDS",
    "SHARDS": "FOURHAND_SHARD_COUNT",
}


class Settings(BaseModel):
    """Every setting, checked. docs/hosting.md says what each one means."""

    model_config = ConfigDict(
        alias_generator=lambda field: _TOKEN if field == "token" else _PREFIX + field.upper(),
        frozen=True,
        hide_input_in_errors=True,
    )

    token: SecretStr | None = None
    database: str = Field(default="fourhand.db", repr=False)
    pace_seconds: float = Field(default=1.0, ge=0, le=60, allow_inf_nan=False)
    api_url: str | None = Field(default=None, repr=False)
    gateway_url: str | None = Field(default=None, repr=False)
    shard_count: int | None = Field(default=None, ge=1, le=MOST_SHARDS)
    shard_ids: tuple[int, ...] | None = None
    requests_per_second: int = Field(default=USUAL_REQUESTS_PER_SECOND, ge=1, le=100_000)
    log_format: Annotated[LogFormat, BeforeValidator(str.lower)] = "text"
    metrics_port: int | None = Field(default=None, ge=1, le=65535)
    metrics_host: str = "127.0.0.1"
    skip_unreadable: bool = False
    backup_folder: Path | None = None
    https_proxy: str | None = Field(default=None, alias="HTTPS_PROXY", repr=False)
    no_proxy: str | None = Field(default=None, alias="NO_PROXY")

    @property
    def shards(self) -> Shards:
        count = self.shard_count or 1
        return Shards(count, self.shard_ids or tuple(range(count)))

    @property
    def secrets(self) -> set[str]:
        """The token and the passwords, which must never be printed."""
        token = self.token and self.token.get_secret_value()
        found = {token, *passwords_in(self.database)}
        for url in (self.api_url, self.gateway_url, self.https_proxy):
            if password := re.match(r"(?:\w+://)?+[^:]*:(.*)@", url or ""):
                found |= {password[1], unquote(password[1])}
        return {secret for secret in found if secret}

    def required_token(self) -> str:
        if self.token is not None:
            return self.token.get_secret_value()
        if misnamed := misnamed_env_file():
            raise HostError(f"{_TOKEN} is not set; rename {misnamed} to .env, so that it is read.")
        raise HostError(f"{_TOKEN} is not set; {launch().to_set(f'{_TOKEN}=your-token')}.")

    @field_validator("token", mode="before")
    @classmethod
    def _bare_token(cls, token: str) -> str | None:
        text = re.sub(r"(?i)^bot\s+", "", token).strip("\"'“”‘’<>`;, \u200b")
        if not all("!" <= character <= "~" for character in text):
            raise ValueError("it holds a space or a character that no token has")
        if re.fullmatch(r"\d{17,20}|[0-9a-f]{64}", text):
            raise ValueError(
                "it holds the application's id or public key, not the token from the Bot page"
            )
        return text or None

    @field_validator("database")
    @classmethod
    def _location(cls, location: str) -> str:
        check_location(location := plain_location(location))
        return location

    @field_validator("api_url", "gateway_url")
    @classmethod
    def _address(cls, url: str, info: ValidationInfo) -> str:
        schemes = _SCHEMES[str(info.field_name)]
        try:
            parts = urlsplit(url)
            if parts.scheme in schemes and parts.hostname and parts.port != 0:
                return url
        except ValueError:
            pass  # its text can quote a password
        raise ValueError(f"it should be an address that starts {schemes[0]}:// or {schemes[1]}://")

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _listed_shards(cls, text: str, info: ValidationInfo) -> tuple[int, ...]:
        count = info.data.get("shard_count")
        if count is None:
            raise ValueError(f"it needs {_PREFIX}SHARD_COUNT, the whole bot's number of shards")
        ids: set[int] = set()
        for part in re.split(r"[,\s]+", re.sub(r"\s*-\s*", "-", text).strip("[], ")):
            span = re.fullmatch(r"([0-9]{1,9})(?:-([0-9]{1,9}))?", part)
            if span is None or (first := int(span[1])) > (last := int(span[2] or span[1])):
                raise ValueError("it should be whole numbers or ranges, such as 0,1 or 0-3")
            if last >= count:
                raise ValueError(f"it names shard {last}, but {count} run from 0 to {count - 1}")
            ids.update(range(first, last + 1))
        return tuple(sorted(ids))


NAMES = tuple(str(field.alias) for field in Settings.model_fields.values())


class Review(NamedTuple):
    """The settings, with what is wrong in them. A fault stops the start, and a doubt is logged."""

    settings: Settings | None
    """None if there is any fault."""
    faults: list[str]
    doubts: list[str]


def load_settings(env_file: Path = ENV_FILE) -> Settings:
    """The settings. Logs any doubts, and raises HostError for the first fault."""
    settings, faults, doubts = review_settings(env_file)
    if settings is None:
        raise HostError(faults[0])
    if doubts:
        start_logging(style=settings.log_format, secrets=settings.secrets)
    for doubt in doubts:
        log.warning("%s", doubt)
    return settings


def review_settings(env_file: Path = ENV_FILE) -> Review:
    """The settings and all that is wrong in them. The environment wins over the file."""
    try:
        saved = read_env_file(env_file)
    except HostError as error:
        return Review(None, [str(error)], [])
    faults: list[str] = []
    doubts: list[str] = []
    found: dict[str, _Found] = {}
    for name, each in _variables(saved, env_file):
        if not added_by_a_platform(name, each.value):
            found[name] = each
        elif name in NAMES:
            doubts.append(
                f"{name} holds the address of a linked service, and is ignored; to have health "
                f"and metrics served, set it to a port in {each.source}."
            )
    for name, meant, surely in _misspelt(found):
        # Ignoring it could start the bot on an empty database.
        (faults if surely or name in saved else doubts).append(
            f"{name} is not a setting; the nearest is {meant}, "
            f"so rename it or remove it in {found[name].source}."
        )
    values, wrong = {}, {}
    for name in filter(found.__contains__, NAMES):
        try:
            values[name] = _meant_value(name, found[name])
        except ValueError as error:
            wrong[name] = str(error)
    try:
        settings = Settings.model_validate(values)
    except ValidationError as error:
        wrong.update(_causes(error))
    if wrong:
        faults += (
            f"{n} is wrong: {why}; it is set in {found[n].source}." for n, why in wrong.items()
        )
        return Review(None, faults, doubts)
    if settings.shards.share < 1 and not is_postgres(settings.database):
        doubts.append(
            "FOURHAND_SHARD_IDS leaves shards to other processes, which cannot share a SQLite "
            "file; remove it, or set FOURHAND_DATABASE to a postgresql:// URL."
        )
    return Review(None if faults else settings, faults, doubts)


def token_is_in_the_environment() -> bool:
    """If so, it wins over any that is saved in `.env`."""
    return _TOKEN in environment()


def token_source() -> str:
    return launch().environment() if token_is_in_the_environment() else str(ENV_FILE.absolute())


class _Found(NamedTuple):
    """A variable's value, the text that it was read from, and where the host can change it."""

    value: str
    given: str
    source: str


def _variables(saved: Mapping[str, str], env_file: Path) -> Iterator[tuple[str, _Found]]:
    in_file, outside = str(env_file.absolute()), launch().environment()
    yield from ((name, _Found(value, value, in_file)) for name, value in saved.items())
    yield from ((name, _Found(*texts, outside)) for name, texts in environment().items())


def _meant_value(name: str, found: _Found) -> str:
    """Raises ValueError if syntax is left in the value."""
    if name in _PATHS and not is_postgres(plain_location(found.value)):
        return checked_path(found.value, found.given)
    # A token has a check of its own, and so has what a provider puts around a URL.
    if name != _TOKEN or "${" in found.value:
        check_value(plain_location(found.value))
    return found.value


def _causes(error: ValidationError) -> Iterator[tuple[str, str]]:
    for fault in error.errors(include_input=False):
        cause = fault["msg"].removeprefix("Value error, ").partition(", unable to parse")[0]
        yield str(fault["loc"][0]), cause.replace("Input should", "it should")


def _misspelt(values: Mapping[str, object]) -> Iterator[tuple[str, str, bool]]:
    """Each name that looks like one of Fourhand's but is not, the nearest, and whether surely."""
    for name in sorted(values.keys() - {*NAMES, STARTED_BY}):
        if name.startswith(f"{_PREFIX}TEST_"):
            continue
        head, _, rest = name.replace("-", "_").partition("_")
        if rest and _likeness(head, "FOURHAND") >= _SURELY_MEANT:
            scores = {each: _likeness(rest, each.partition("_")[2]) for each in NAMES}
            meant = _ALSO_CALLED.get(rest) or max(NAMES, key=scores.__getitem__)
            yield name, meant, rest in _ALSO_CALLED or scores[meant] >= _SURELY_MEANT
        elif _TOKEN not in values and (
            name in ("TOKEN", "BOT_TOKEN") or _likeness(name, _TOKEN) > 0.85
        ):
            yield name, _TOKEN, False


def _likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, one, other).ratio()


def misnamed_env_file() -> str | None:
    """A file that was meant as `.env`: Notepad adds .txt, and a leading dot can be hard to type."""
    files = map(Path, (".env.txt", "env.txt", "env"))
    return next((str(file.absolute()) for file in files if file.is_file()), None)
