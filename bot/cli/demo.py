"""`fourhand demo`: the real bot against a simulated Discord, in the browser."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from importlib.util import find_spec

from bot.base.advice import launch
from bot.base.errors import HostError


def add_parser(add: Callable[..., ArgumentParser]) -> None:
    summary = "play in the browser against a simulated Discord; needs no token"
    parser = add("demo", summary, _demo)
    parser.add_argument("--no-browser", action="store_true", help="only print the page's address")
    parser.add_argument("--fresh", action="store_true", help="forget earlier demos and start over")
    parser.add_argument("--port", type=int, default=0, help="on 127.0.0.1 (default: any free one)")


def _demo(arguments: Namespace) -> None:
    if not 0 <= arguments.port <= 65535:
        raise HostError(f"--port {arguments.port} is not a port; choose one from 1 to 65535.")
    if find_spec("simcord") is None:
        raise HostError(f"The demo needs its extra; {launch().to_install('demo')}.")
    from bot.cli.signals import run_until_stopped
    from bot.demo.stage import serve_demo
    from bot.settings import load_settings

    pace = load_settings().pace_seconds
    browse = not arguments.no_browser
    run_until_stopped(serve_demo(pace, arguments.port, open_browser=browse, fresh=arguments.fresh))
