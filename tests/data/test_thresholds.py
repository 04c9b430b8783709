from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

import apriori_lab as al
from apriori_lab.data.thresholds import threshold


@pytest.mark.parametrize(
    "support", [0.6, Fraction(3, 5), Decimal("0.6"), "60%", " 60 % ", "3/5", np.float32(0.6)]
)
def test_ways_to_write_a_share(support):
    assert str(threshold(5, support, None)) == "minsup 60% → count ≥ 3"


def test_every_ratio_of_small_numbers_is_on_its_own_boundary():
    for n in range(1, 120):
        assert [threshold(n, c / n, None).count for c in range(1, n + 1)] == [*range(1, n + 1)]


def test_a_share_just_above_the_boundary_rounds_up():
    assert threshold(10, 0.3000001, None).count == 4
    assert threshold(10, 1e-30, None).count == 1


@pytest.mark.parametrize(
    ("options", "fix"),
    [
        ({"min_support": 2}, "min_count=2"),
        ({"min_support": 60}, '0.6 or "60%"'),
        ({"min_support": 0}, "above 0"),
        ({"min_support": -1}, "above 0"),
        ({"min_support": float("nan")}, "60%"),
        ({"min_support": float("inf")}, "60%"),
        ({"min_support": "120%"}, "up to 1"),
        ({"min_support": "lots"}, "60%"),
        ({"min_support": True}, "60%"),
        ({"min_count": 0.6}, "min_support=0.6"),
        ({"min_count": "60%"}, "min_support='60%'"),
        ({"min_count": 0}, "1 or more"),
        ({"min_count": 2.5}, "whole number"),
        ({"min_count": float("nan")}, "whole number"),
        ({}, "exactly one"),
        ({"min_support": 0.5, "min_count": 2}, "exactly one"),
    ],
)
@pytest.mark.parametrize("miner", [al.apriori, al.fp_growth])
def test_a_bad_threshold_names_the_fix(miner, options, fix):
    with pytest.raises((ValueError, TypeError), match=fix):
        miner([["p"]], **options)
