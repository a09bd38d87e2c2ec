"""How to tell the host to run, start, stop or install something, as this process was started.

Every message that gives a command takes it from `launch()`. Each method returns a clause, such as
"run `...`", that can be followed as it is written.
"""

import getpass
import os
import re
import shlex
import shutil
import sys
import sysconfig
from contextlib import suppress
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

STARTED_BY = "FOURHAND_STARTED_BY"
"""Set by the Dockerfile and by compose.yaml, since nothing else tells their containers apart."""
ENV_FILE = Path(".env")
PANEL_COMMAND_FILE = Path("command.txt")

_SOURCE = Path(__file__).parents[2]
_SERVICE_FOLDER = Path("/var/lib/fourhand")


class Shell:
    """Started from a Unix shell. Advice may be read in another, with no virtualenv activated."""

    def to_run(self, *arguments: str | Path) -> str:
        return self._to_type(self._in_this_setup([*_program(), *map(str, arguments)]))

    def to_start(self) -> str:
        return self.to_run("run")

    def to_stop(self) -> str:
        return "press Ctrl-C in the bot's window"

    def to_install(self, extra: str) -> str:
        return self._to_type(self._line(_install_command(extra)))

    def to_make_private(self, path: Path) -> str:
        return self._to_type(self._line(["chmod", "600", str(path.absolute())]))

    def to_take_over(self, path: Path) -> str:
        """How to make a file or a folder the bot's user's."""
        return self._to_type(shlex.join(["sudo", "chown", str(os.getuid()), str(path)]))

    def to_set(self, line: str) -> str:
        """`line` is NAME=value."""
        return f"put the line {line} in {ENV_FILE.absolute()}"

    def environment(self) -> str:
        """Where the host changes a variable that did not come from `.env`."""
        return "the environment that the bot is started in"

    def _to_type(self, line: str) -> str:
        return f"run `{line}`"

    def _line(self, words: list[str]) -> str:
        return shlex.join(words)

    def _in_this_setup(self, words: list[str]) -> str:
        variables = "".join(f"{name}={shlex.quote(value)} " for name, value in _database().items())
        return f"cd {shlex.quote(os.getcwd())} && {variables}{shlex.join(words)}"


class PowerShell(Shell):
    """Started on Windows."""

    def to_take_over(self, path: Path) -> str:
        return f"give yourself full control of {path}, under Properties and Security"

    def _to_type(self, line: str) -> str:
        return f"run `{line}` in PowerShell"

    def _line(self, words: list[str]) -> str:
        return " ".join(["&", *map(self._quoted, words)])

    def _in_this_setup(self, words: list[str]) -> str:
        variables = [f"$env:{name} = {self._string(value)}" for name, value in _database().items()]
        folder = f"cd -LiteralPath {self._quoted(os.getcwd())}"
        return "; ".join([folder, *variables, self._line(words)])

    def _quoted(self, word: str) -> str:
        return word if re.fullmatch(r"[\w-]+", word) else self._string(word)

    def _string(self, text: str) -> str:
        return "'" + re.sub("['‘’]", r"\g<0>\g<0>", text) + "'"


class Systemd(Shell):
    """A systemd service, or a command that was run in its folder. It has a user of its own."""

    def to_start(self) -> str:
        return self._to_type(self._line(["systemctl", "restart", self._unit()]))

    def to_stop(self) -> str:
        return self._to_type(self._line(["systemctl", "stop", self._unit()]))

    def environment(self) -> str:
        return f"the environment of the service {self._unit()}"

    def _line(self, words: list[str]) -> str:
        return shlex.join(["sudo", *words])

    def _in_this_setup(self, words: list[str]) -> str:
        return self._line(["-u", getpass.getuser(), "sh", "-c", super()._in_this_setup(words)])

    def _unit(self) -> str:
        with suppress(OSError):
            groups = Path("/proc/self/cgroup").read_text("utf-8")
            if _is_a_service() and (found := re.search(r"(?m)([^/]+)\.service$", groups)):
                return found[1]
        return "fourhand"


class Panel(Shell):
    """Started by a hosting panel, which has a file manager and buttons, but no shell."""

    def to_run(self, *arguments: str | Path) -> str:
        line, file = shlex.join(map(str, arguments)), PANEL_COMMAND_FILE.absolute()
        return f"write `{line}` in a new file {file} and restart the bot"

    def to_start(self) -> str:
        return "press Start or Restart on the panel"

    def to_stop(self) -> str:
        return "press Stop on the panel"

    def to_install(self, extra: str) -> str:
        return f"set the panel's requirements file to {_SOURCE / 'deploy/requirements.txt'}"

    def to_make_private(self, path: Path) -> str:
        return "restart the bot, which makes it private"

    def to_take_over(self, path: Path) -> str:
        return f"ask the panel's provider to make {path} yours"

    def environment(self) -> str:
        return "the panel's variables"


class Container(Shell):
    """The Dockerfile's image, started by `docker run` or by a platform."""

    def to_run(self, *arguments: str | Path) -> str:
        line = shlex.join(map(str, arguments))
        return f"run the image with the same volume and variables, and `{line}` as its command"

    def to_start(self) -> str:
        return "start the bot's container again"

    def to_stop(self) -> str:
        return "stop the bot's container"

    def to_install(self, extra: str) -> str:
        return f"add {extra} to the extras in the Dockerfile, and build the image again"

    def to_make_private(self, path: Path) -> str:
        return f"give the file that is mounted at {path.absolute()} to user 10001, with mode 600"

    def to_take_over(self, path: Path) -> str:
        return f"outside the container, give what is mounted at {path} to user {os.getuid()}"

    def to_set(self, line: str) -> str:
        return f"add {line} to {self.environment()}"

    def environment(self) -> str:
        return "the container's variables (-e or --env-file)"


class Compose(Container):
    """The image, started by deploy/compose.yaml."""

    def to_run(self, *arguments: str | Path) -> str:
        return self._compose("run", "--rm", "bot", *map(str, arguments))

    def to_start(self) -> str:
        return self._compose("up", "-d", "--force-recreate")

    def to_stop(self) -> str:
        return self._compose("stop")

    def environment(self) -> str:
        return "the .env file beside the Dockerfile"

    def _compose(self, *words: str) -> str:
        line = shlex.join(["docker", "compose", "-f", "deploy/compose.yaml", *words])
        return f"run `{line}` in the folder with the Dockerfile"


def launch() -> Shell:
    """How this process was started."""
    if started_by := {"compose": Compose, "image": Container}.get(os.environ.get(STARTED_BY, "")):
        return started_by()
    # deploy/app.py, under whatever name the panel wants, is the only script that starts the bot.
    if sys.argv[0].endswith(".py") and sys.modules["__main__"].__spec__ is None:
        return Panel()
    if sys.platform == "win32":
        return PowerShell()
    return Systemd() if _is_a_service() or Path.cwd() == _SERVICE_FOLDER else Shell()


def _program() -> list[str]:
    """The words that start this installation of Fourhand, whatever is on the PATH."""
    script = shutil.which("fourhand", path=sysconfig.get_path("scripts"))
    return [script] if script else [sys.executable, "-m", "bot.cli"]


def as_typed() -> str:
    """What starts Fourhand from the terminal that this process was started in."""
    words = _program()
    if shutil.which("fourhand") == words[0]:
        return "fourhand"
    return PowerShell()._line(words) if sys.platform == "win32" else shlex.join(words)


def _is_a_service() -> bool:
    return os.environ.get("SYSTEMD_EXEC_PID") == str(os.getpid()) and os.getppid() == 1


def _database() -> dict[str, str]:
    """The variable that another shell would lack. Only a file is shown: a URL has a password."""
    value = os.environ.get("FOURHAND_DATABASE", "")
    return {"FOURHAND_DATABASE": value} if os.path.isfile(os.path.expanduser(value)) else {}


def _install_command(extra: str) -> list[str]:
    """The command that installs an extra, by its packages: the source folder may be gone."""
    try:
        listed = (each.partition(";") for each in metadata.requires("fourhand") or ())
        packages = [name.strip() for name, _, marker in listed if extra in marker]
    except metadata.PackageNotFoundError:
        packages = [f"{_SOURCE}[{extra}]"]
    if find_spec("pip") is None and (uv := shutil.which("uv")):
        return [uv, "pip", "install", "--python", sys.executable, *packages]
    return [sys.executable, "-m", "pip", "install", *packages]
