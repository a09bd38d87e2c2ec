"""The file that a hosting panel starts. It does what `fourhand run` does, with nothing installed
but requirements.txt. It may stay in deploy/, or sit in or beside the Fourhand folder."""

import sys
from importlib.util import find_spec
from pathlib import Path

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Fourhand needs Python 3.11 or later; choose it in the panel's start-up settings.")
    here = Path(__file__).resolve().parent
    folders = (here, here.parent, *sorted(here.iterdir()))
    sys.path[:0] = [str(each) for each in folders if (each / "bot/cli/main.py").is_file()][:1]
    if find_spec("bot") is None:
        sys.exit(f"Fourhand is not here; upload its whole folder to {here}, and start again.")
    if not all(map(find_spec, ("discord", "webencodings"))):
        listed = Path(sys.path[0], "deploy", "requirements.txt")
        sys.exit(f"The libraries are missing; set the panel's requirements file to {listed}.")

    from bot.cli.main import main

    sys.exit(main(sys.argv[1:] or ["run"]))
