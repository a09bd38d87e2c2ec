"""The training commands, on a few deals."""

import shutil

import numpy as np
import pytest

from engine.spades.players.search.encoding import numbering
from engine.spades.players.search.holdings import TRUMP_KIND
from engine.spades.players.search.tables import SHIPPED, Tables
from engine.spades.players.search.training.__main__ import main
from tests.engine.spades.search.tables import CLASSIC


def learn(table, folder, seed, deals):
    main([table, "--folder", str(folder), "--seed", str(seed), "--deals", str(deals)])
    return np.load(folder / f"{table}.npy")


@pytest.mark.parametrize(
    ("table", "deals"), [("holdings-jjdd", 500), ("policy-solo", 400), ("odds", 2000)]
)
def test_a_seed_gives_the_same_table_in_the_shipped_shape(table, deals, tmp_path):
    shutil.copytree(SHIPPED.folder, tmp_path, dirs_exist_ok=True)
    first, again, other = (learn(table, tmp_path, seed, deals) for seed in (1, 1, 2))
    shipped = np.load(SHIPPED.folder / f"{table}.npy")
    assert (first.shape, first.dtype) == (shipped.shape, shipped.dtype)
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


def test_a_resumed_policy_goes_on_from_the_table(tmp_path):
    shutil.copytree(SHIPPED.folder, tmp_path, dirs_exist_ok=True)
    main(["policy-club", "--folder", str(tmp_path), "--resume", "--deals", "9000"])
    before, after = (np.load(folder / "policy-club.npy") for folder in (SHIPPED.folder, tmp_path))
    assert 0 < np.abs(after.astype(int) - before).max() <= 6


def test_high_trumps_are_learnt_to_take_tricks_and_to_spoil_a_nil(tmp_path):
    learn("holdings-standard", tmp_path, 1, 20_000)
    trumps, cards = Tables(tmp_path).holdings(CLASSIC)[TRUMP_KIND], numbering(CLASSIC.deck)
    tricks, nil = trumps[cards.mask(["AS", "KS", "4S"])] - trumps[cards.mask(["2S", "3S", "4S"])]
    assert 1 < tricks < 2.5
    assert nil < -2


def test_a_missing_table_is_named(tmp_path, capsys):
    with pytest.raises(SystemExit):
        main(["odds", "--folder", str(tmp_path)])
    assert "holdings-standard.npy is missing" in capsys.readouterr().err
