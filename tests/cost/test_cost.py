from statistics import mean

import pytest

import apriori_lab as al


def test_compare_on_tans_baskets():
    work = al.compare(al.datasets.market_basket(), 0.6)
    # Tan et al., section 5.2.2: 6 + 15 + 20 candidates by brute force, and 6 + 6 + 1 by the join.
    assert work["Apriori, brute force, bitmaps"]["candidates"] == 41
    assert work["Apriori, join, naive counting"] == {
        "scans": 3,
        "candidates": 13,
        "counted": 13,
        "comparisons": 5 * 7,
    }
    assert work["ECLAT"]["intersections"] == 6 + 1
    assert work["FP-Growth"]["scans"] == 2


def test_a_strategy_that_is_too_slow_is_named_and_the_rest_run():
    work = al.compare(al.datasets.synthetic(2000, 300, 8), 0.01)
    assert work["Apriori, join, naive counting"] == {}
    assert "too slow" in repr(work)
    assert work["ECLAT"]["intersections"] > 0


@pytest.mark.parametrize("factor", ["threshold", "items", "transactions", "width"])
def test_work_grows_with_each_factor(factor):
    growth = al.growth(factor)
    comparisons = growth.work["Apriori: comparisons"]
    assert comparisons == sorted(comparisons)
    assert list(growth.plot().lines[0].get_ydata()) == comparisons


def test_generated_baskets_have_the_size_asked_for_and_follow_the_seed():
    db = al.datasets.synthetic(2000, 50, 7, seed=3)
    assert (len(db), len(db.items)) == (2000, 50)
    assert mean(map(len, db)) == pytest.approx(7, rel=0.03)
    assert list(db) == list(al.datasets.synthetic(2000, 50, 7, seed=3))
    assert list(db) != list(al.datasets.synthetic(2000, 50, 7, seed=4))
    assert al.eclat(db, 0.02).rules(0.5).sort_by("lift")[0].lift > 2


def skipped(comparison):
    return [name for name, work in comparison.items() if not work]


def test_long_baskets_are_not_walked_through_a_hash_tree():
    """A basket of 40 items has 77 million subsets of 8, though there are few leaves to reach."""
    baskets = [[*range(9), *range(100 * n, 100 * n + 31)] for n in range(1, 4)]
    work = al.compare(baskets, min_count=3)
    slow = ["Apriori, brute force, bitmaps", "Apriori, join, subsets", "Apriori, join, hash tree"]
    assert skipped(work) == slow
    assert all(f"{name} (too slow to run)" in repr(work) for name in slow)
    assert work["Apriori, join, naive counting"]["comparisons"] == 3 * (2**9 - 1 - 9)


def test_compare_on_mushroom(real_data):
    work = al.compare(al.read(real_data / "mushroom.dat"), 0.4)
    assert [name.split(", ")[-1] for name in skipped(work)] == ["bitmaps", "subsets", "hash tree"]
    naive = work["Apriori, join, naive counting"]
    assert naive["comparisons"] == 8124 * (naive["counted"] - 119)
