"""Inputs that other libraries get wrong, for every miner."""

import pytest

import apriori_lab as al
from tests.helpers import VARIANTS, letters, named, table


@pytest.fixture(params=VARIANTS)
def miner(request):
    return VARIANTS[request.param]


@pytest.mark.parametrize(
    ("count", "n", "support"), [(7, 25, 0.28), (7, 50, 0.14), (5, 6, 5 / 6), (3, 10, 0.1 * 3)]
)
def test_support_on_the_boundary(miner, count, n, support):
    baskets = [["p", "q"]] * (count - 1) + [["p"]] + [[]] * (n - count)
    assert miner(baskets, support).itemsets == {("p",): count}


@pytest.mark.parametrize(
    ("baskets", "min_count", "expected"),
    [
        ("ppq pq q", 3, "q:3"),
        ("pq p pr", 2, "p:3"),
        ("p q r", 2, ""),
        ("", 1, ""),
        ("- -", 1, ""),
        ("pq pq pq", 2, "p:3 q:3 pq:3"),
        ("pqs pqs prs qrs pr", 2, "p:4 q:3 r:3 s:4 pq:2 pr:2 ps:3 qs:3 rs:2 pqs:2"),
    ],
)
def test_small_cases(miner, baskets, min_count, expected):
    assert named(miner(letters(baskets), min_count=min_count).itemsets) == table(expected)


def test_empty_baskets_count(miner):
    assert miner(letters("pq - p"), 0.5).itemsets == {("p",): 2}


def test_no_cap_on_length(miner):
    assert len(miner(letters("pqrs pqr pq"), min_count=1).itemsets) == 15
    assert len(miner([range(10)] * 2, min_count=2).itemsets) == 1023


def test_padding_and_mixed_types(miner):
    padded = [["p", "q", float("nan")], ["p", None], ["q"]]
    assert named(miner(padded, min_count=2).itemsets) == table("p:2 q:2")
    assert miner([[7, "p"], [7, "p"], ["p"]], min_count=2).itemsets[{7, "p"}] == 2


def test_a_generator_gives_the_same_trace(miner):
    baskets = [["p", "q"], ["p"], ["q", "p"]]
    assert list(miner(iter(baskets), 0.5).trace) == list(miner(baskets, 0.5).trace)


def test_later_changes_to_the_input_do_not_reach_the_trace(miner):
    baskets = [["p"], ["p"]]
    run = miner(baskets, min_count=2)
    baskets[0].clear()
    assert run.trace[-1].event.found == 1


def test_an_explosion_is_refused(miner):
    with pytest.raises(al.TooLargeError, match=r"at least 1,099,511,627,775 .*min_support"):
        miner([range(40)], min_count=1)


def test_an_explosion_among_other_items_is_refused(miner):
    with pytest.raises(al.TooLargeError, match="frequent itemsets"):
        miner([[*range(30), 100 + n] for n in range(5)] + [range(200, 260)], min_count=5)


def test_the_limit_is_exact_and_can_be_set(miner):
    db = letters("abc bcd cde")  # 15 itemsets
    assert len(miner(db, min_count=1, limit=15).itemsets) == 15
    with pytest.raises(al.TooLargeError, match="limit is 14"):
        miner(db, min_count=1, limit=14)


def test_slow_counting_is_refused_on_large_data():
    baskets = [[n % 997, n % 991 + 1000] for n in range(5000)]
    with pytest.raises(al.TooLargeError, match='counting="bitmaps"'):
        al.apriori(baskets, min_count=1, counting="naive")


def test_a_full_leaf_at_depth_k_overflows():
    run = al.hash_tree([(1, 3, 5), (1, 3, 7), (1, 5, 7)], [1, 3, 5], branches=2, leaf_size=2)
    assert run.leaves == [[(1, 3, 5), (1, 3, 7), (1, 5, 7)]]
    assert any("overflows" in step.text for step in run.trace)
