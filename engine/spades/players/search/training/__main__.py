"""python -m engine.spades.players.search.training TABLE"""

from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.spades.players.search.records import Weights
from engine.spades.players.search.tables import SHIPPED, Tables
from engine.spades.players.search.training.card_play import VARIANTS, learn_policy
from engine.spades.players.search.training.hand_values import learn_holdings
from engine.spades.players.search.training.match_odds import PRACTICE, learn_odds
from engine.spades.rules import SpadesRules

_SHIPPED_DEALS = {
    "holdings-standard": 400_000,
    "holdings-jokers": 400_000,
    "holdings-jjdd": 400_000,
    "policy-pairs": 5_000_000,
    "policy-club": 450_000,
    "policy-solo": 400_000,
    **dict.fromkeys(PRACTICE, 150_000),
    "odds": 500_000,
}


def main(arguments: list[str] | None = None) -> None:
    parser = ArgumentParser(description="Learn a table. Each needs those listed before it.")
    parser.add_argument("table", choices=list(_SHIPPED_DEALS))
    parser.add_argument("--seed", type=_whole_number, default=1)
    parser.add_argument(
        "--deals", type=_whole_number, help="by default, as many as the shipped one had"
    )
    parser.add_argument("--folder", type=Path, default=SHIPPED.folder, help="where tables are kept")
    parser.add_argument("--resume", action="store_true", help="go on from the folder's policy")
    options = parser.parse_args(arguments)
    if options.resume and not options.table.startswith("policy"):
        parser.error("only a policy can be resumed; leave out --resume")
    deals = options.deals or _SHIPPED_DEALS[options.table]
    path = options.folder / f"{options.table}.npy"
    try:
        options.folder.mkdir(parents=True, exist_ok=True)
        rng = np.random.default_rng(options.seed)
        start = np.load(path) if options.resume else None
        np.save(path, _learn(options.table, rng, deals, Tables(options.folder), start))
    except FileNotFoundError as error:
        parser.error(f"{error.filename} is missing: learn that table first")
    except OSError as error:
        parser.error(f"cannot write {path}: {error.strerror}; choose another --folder")
    print(f"Wrote {path}")


def _learn(
    table: str, rng: np.random.Generator, deals: int, tables: Tables, start: Weights | None
) -> NDArray[Any]:
    kind, _, variant = table.partition("-")
    if kind == "holdings":
        return learn_holdings(rng, deals, SpadesRules.model_validate({"pack": variant}))
    if kind == "policy":
        return learn_policy(rng, deals, tables, VARIANTS[variant], start)
    return learn_odds(rng, deals, tables, PRACTICE[table])


def _whole_number(text: str) -> int:
    if not text.isdecimal():
        raise ArgumentTypeError(f"{text!r} is not a whole number")
    return int(text)


if __name__ == "__main__":
    main()
