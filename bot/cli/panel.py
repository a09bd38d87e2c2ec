"""What a start does on a hosting panel, where the host has no shell to do it in."""

import shlex
import subprocess
import sys

import webencodings

from bot.base.advice import ENV_FILE, PANEL_COMMAND_FILE
from bot.base.env_file import make_private
from bot.base.errors import HostError

_MOST_BYTES = 4096


def prepare() -> None:
    """Hides `.env` from other users, and runs the command in command.txt. Raises HostError."""
    make_private(ENV_FILE)
    if not PANEL_COMMAND_FILE.is_file() or (words := _take_command()) in ([], ["run"]):
        return
    print(f"Running `{shlex.join(words)}` from {PANEL_COMMAND_FILE}, once.", flush=True)
    if subprocess.run([sys.executable, sys.argv[0], *words], check=False).returncode:
        # After a failed restore, going on could put the bot online with an empty database.
        raise HostError("The bot was not started, because of the above. Press Start to start it.")


def _take_command() -> list[str]:
    """The file is removed first, so that no later start repeats a restore."""
    path = PANEL_COMMAND_FILE.absolute()
    try:
        with path.open("rb") as file:
            text, _ = webencodings.decode(file.read(_MOST_BYTES), "utf-8", "strict")
        words = shlex.split(text.strip().strip("`"))
        if "\0" in text:
            raise ValueError
        path.unlink()
    except OSError as error:
        raise HostError(f"{path} cannot be used ({error.strerror}); delete it.") from None
    except ValueError:
        raise HostError(f"{path} cannot be read; close any quotes, and save it as UTF-8.") from None
    return words[1:] if words[:1] == ["fourhand"] else words
