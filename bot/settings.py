"""Settings, from the environment or from `.env` in the current folder."""

import codecs
from pathlib import Path
from urllib.parse import urlsplit

from pydantic import Field, SecretStr, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.errors import HostError

_SCHEMES = {"api_url": ("https", "http"), "gateway_url": ("wss", "ws")}


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="FOURHAND_", env_ignore_empty=True, extra="ignore", hide_input_in_errors=True
    )

    token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    database: str = "fourhand.db"
    pace_seconds: float = Field(default=1.0, ge=0, le=60, allow_inf_nan=False)
    api_url: str | None = None
    gateway_url: str | None = None

    @field_validator("token")
    @classmethod
    def _bare_token(cls, token: SecretStr | None) -> SecretStr | None:
        if token is None:
            return None
        text = token.get_secret_value().strip().strip("\"'").removeprefix("Bot ").strip()
        if not all("!" <= character <= "~" for character in text):
            raise ValueError("it holds a space or a character that no token has")
        return SecretStr(text) if text else None

    @field_validator("database")
    @classmethod
    def _file_path(cls, location: str) -> str:
        if "://" in location:
            raise ValueError("it should be the path of a SQLite file")
        return location

    @field_validator("api_url", "gateway_url")
    @classmethod
    def _address(cls, url: str | None, info: ValidationInfo) -> str | None:
        if url is None:
            return None
        schemes, parts = _SCHEMES[str(info.field_name)], urlsplit(url.strip())
        if parts.scheme not in schemes or not parts.hostname or parts.port == 0:
            raise ValueError(
                f"it should be an address that starts {schemes[0]}:// or {schemes[1]}://"
            )
        return url.strip()

    def required_token(self) -> str:
        if self.token is None:
            raise HostError(
                "DISCORD_TOKEN is not set; put your bot's token in the environment or in .env, "
                "or try `fourhand demo`, which needs none."
            )
        return self.token.get_secret_value()


def load_settings(env_file: Path = Path(".env")) -> Settings:
    """Raises HostError."""
    try:
        return Settings(_env_file=env_file, _env_file_encoding=_encoding_of(env_file))
    except (OSError, UnicodeError) as error:
        cause = error.strerror if isinstance(error, OSError) else "it is not UTF-8 or UTF-16 text"
        raise HostError(f"{env_file} cannot be read ({cause}); save it again as UTF-8.") from None
    except ValidationError as error:
        fault = error.errors(include_input=False)[0]
        name = str(fault["loc"][0]).upper()
        name = name if name == "DISCORD_TOKEN" else f"FOURHAND_{name}"
        cause = fault["msg"].removeprefix("Value error, ").replace("Input should", "it should")
        raise HostError(f"{name} is wrong: {cause}; see .env.example.") from None


def _encoding_of(path: Path) -> str:
    """Notepad and PowerShell save with a byte-order mark, often as UTF-16."""
    if path.is_file() and path.read_bytes()[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        return "utf-16"
    return "utf-8-sig"
