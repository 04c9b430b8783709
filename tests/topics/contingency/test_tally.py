import random
from itertools import pairwise

import pytest

import apriori_lab as al
from tests.helpers import events


@pytest.mark.parametrize("n", [31, 40, 41, 333])
def test_an_outlines_batches_place_each_basket_once(n):
    rng = random.Random(n)
    baskets = [set(rng.sample("pqr", rng.randint(0, 3))) for _ in range(n)]
    batches = events(al.Transactions(baskets).table("p", "qr").replay(), "batch_placed")
    assert (batches[0].first, batches[-1].last) == (1, n)
    assert all(b.first == a.last + 1 for a, b in pairwise(batches))
    for e in batches:
        kinds = [("p" in b, {"q", "r"} <= b) for b in baskets[e.first - 1 : e.last]]
        assert list(e.added) == [kinds.count((a, b)) for a in (1, 0) for b in (1, 0)]
