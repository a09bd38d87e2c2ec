import pytest

from engine.cards import PACK
from engine.hazari.groups import DESCRIPTIONS
from engine.hazari.players import train
from engine.hazari.players.odds import SCALE, SHIPPED, Odds


def test_training_repeats_for_a_seed_and_differs_between_seeds(tmp_path):
    def trained(seed):
        path = tmp_path / "odds.json"
        train.main([f"--seed={seed}", "--generations=2", "--deals=20", f"--output={path}"])
        return Odds.read(path)

    assert trained(1) == trained(1) != trained(2)


@pytest.mark.parametrize("options", [["--deals", "0"], ["--output", "no/such/odds.json"]])
def test_training_refuses_bad_options_before_it_starts(options, capsys):
    with pytest.raises(SystemExit):
        train.main(options)
    assert f"{options[0]} must" in capsys.readouterr().err


def test_an_equal_group_counts_as_beaten_half_the_time():
    opposition = train.Opposition()
    opposition.record([PACK[13 * suit : 13 * suit + 13] for suit in range(4)])
    odds = opposition.odds()
    equal = DESCRIPTIONS.index(("colour-run", "432"))
    assert odds.chance[0][equal - 1 : equal + 2] == [0, SCALE // 2, SCALE]
    assert odds.captured[0][equal + 1] == 45 * SCALE


def test_in_the_shipped_odds_a_stronger_group_never_does_worse():
    odds = Odds.read(SHIPPED)
    for row in (*odds.chance, *odds.captured):
        assert len(row) == len(DESCRIPTIONS)
        assert row == sorted(row)
    assert all(row[0] == 0 and 0.9 * SCALE < row[-1] <= SCALE for row in odds.chance)
