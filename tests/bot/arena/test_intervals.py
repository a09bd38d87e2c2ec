from random import Random

import pytest

from bot.arena.intervals import average, percentile, share


@pytest.mark.parametrize(("count", "t"), [(2, 12.706), (5, 2.776), (7, 2.447), (30, 2.045)])
def test_an_average_of_equal_sets_has_students_interval(count, t):
    # One set of 1 among zeros has a standard error equal to its mean.
    value, low, high = average([(1, 1)] + [(0, 1)] * (count - 1))
    assert value == 1 / count
    assert (value - low, high - value) == pytest.approx((t / count, t / count), rel=1e-3)


@pytest.mark.parametrize("estimate", [average, share])
def test_copies_within_a_set_do_not_narrow_the_interval(estimate):
    sets = [(number % 3 == 0, 1) for number in range(30)]
    assert estimate([(4 * won, 4) for won, _ in sets]) == pytest.approx(estimate(sets), abs=1e-9)
    assert estimate([(1, 2)]) == (0.5, None, None)


def test_a_clean_sweep_of_ten_sets_is_not_a_certainty():
    assert share([(2, 2)] * 10) == pytest.approx((1, 0.7225, 1), abs=1e-4)


@pytest.mark.parametrize("estimate", [average, share])
def test_the_interval_holds_the_truth_about_95_times_in_100(estimate):
    rng, held = Random(0), 0
    for _ in range(1000):
        lucks = [rng.uniform(0.2, 1) for _ in range(40)]
        _, low, high = estimate([(sum(rng.random() < p for _ in range(4)), 4) for p in lucks])
        held += low <= 0.6 <= high
    assert 930 <= held <= 975


def test_percentile():
    assert percentile(range(200, 0, -1), 0.99) == 198
    assert percentile([5], 0.99) == 5
