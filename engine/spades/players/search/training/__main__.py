"""python -m engine.spades.players.search.training TABLE"""

from argparse import ArgumentParser
from pathlib import Path

import numpy as np

from engine.spades.players.search.tables import FOLDER, POLICY_STEP, load_holdings, load_policy
from engine.spades.players.search.training.card_play import learn_policy
from engine.spades.players.search.training.hand_values import learn_holdings
from engine.spades.players.search.training.match_odds import learn_odds

_SHIPPED_DEALS = {"holdings": 400_000, "policy": 1_200_000, "odds": 500_000}


def main(arguments: list[str] | None = None) -> None:
    parser = ArgumentParser(description="Learn a table. Each needs those listed before it.")
    parser.add_argument("table", choices=list(_SHIPPED_DEALS))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--deals", type=int, help="by default, as many as for the shipped table")
    parser.add_argument("--folder", type=Path, default=FOLDER, help="where the tables are kept")
    options = parser.parse_args(arguments)
    rng, folder = np.random.default_rng(options.seed), options.folder
    deals = options.deals or _SHIPPED_DEALS[options.table]
    path = folder / f"{options.table}.npy"
    folder.mkdir(parents=True, exist_ok=True)
    if options.table == "holdings":
        np.save(path, learn_holdings(rng, deals))
    elif options.table == "policy":
        policy = learn_policy(rng, deals, load_holdings(folder))
        np.save(path, np.round(policy / POLICY_STEP).astype(np.int8))
    else:
        np.save(path, learn_odds(rng, deals, load_holdings(folder), load_policy(folder)))
    print(f"Wrote {path}")


if __name__ == "__main__":
    main()
