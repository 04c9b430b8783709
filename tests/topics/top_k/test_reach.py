"""A large min_length among many items: pruned, but with the same result."""

import pickle
import random
from collections import Counter
from itertools import combinations

import pytest

import apriori_lab as al
from apriori_lab.topics.top_k.reach import in_at_least
from tests.helpers import as_sets, events


def top_of(baskets, k, min_length, max_length=99):
    """The top k, from every long enough subset of every basket."""
    counts = Counter(
        frozenset(subset)
        for basket in baskets
        for size in range(min_length, min(max_length, len(basket)) + 1)
        for subset in combinations(basket, size)
    )
    least = min(sorted(counts.values())[-k:])
    return {itemset: count for itemset, count in counts.items() if count >= least}


def many_items(seed):
    """Eight common items and many rare ones. Some baskets come twice."""
    rng = random.Random(seed)
    chances = [rng.uniform(0.3, 0.9) for _ in range(8)] + [0.06] * 16
    baskets = [[i for i, p in enumerate(chances) if rng.random() < p] for _ in range(30)]
    return [*baskets, *rng.sample(baskets, 8), *([i] for i in range(24))]


@pytest.mark.parametrize("seed", range(25))
def test_every_length_agrees_with_brute_force(seed):
    baskets, k = many_items(seed), [1, 2, 7, 40, 900][seed % 5]
    for min_length in range(3, max(map(len, baskets)) + 1):
        cap = [None, min_length, min_length + 1][seed % 3]
        run = al.top_k(baskets, k, min_length, max_length=cap)
        expected = top_of(baskets, k, min_length, cap or 99)
        assert as_sets(run.itemsets) == expected
        assert run.min_count == (min(expected.values()) if len(expected) >= k else 1)
        (end,) = events(run, "top_ended")
        assert (end.found, end.min_count) == (len(expected), run.min_count)


def test_the_baskets_in_enough_lists():
    rng = random.Random(0)
    for need in range(1, 20):
        lists = [rng.getrandbits(50) for _ in range(2 * need)]
        enough = [b for b in range(50) if sum(tids >> b & 1 for tids in lists) >= need]
        assert in_at_least(need, lists) == sum(1 << b for b in enough)


@pytest.mark.parametrize("seed", range(6))
def test_the_replay_and_why_tell_of_the_pruning(seed):
    baskets = many_items(seed)
    run = pickle.loads(pickle.dumps(al.top_k(baskets, 5, min_length=7)))
    start = run.trace[0]
    assert "Only the baskets with 7 or more items are searched" in start.text
    assert f"starts at {start.event.min_count}," in start.text
    assert start.event.min_count <= run.min_count
    for item in range(24):
        lengths = [len(basket) for basket in baskets if item in basket]
        long, why = sum(length >= 7 for length in lengths), run.why([item])
        assert why.fate == ("too short" if len(lengths) >= run.min_count else "too rare")
        if why.fate == "too short":
            assert f"{long or 'none'} of those baskets" in why.text
            assert ("Nothing built on it can join" in why.text) == (long < run.min_count)
            assert "waits" not in why.run.trace[why.step].text


def test_short_itemsets_are_not_searched_on_the_way():
    baskets = [range(60), range(60), range(1, 61)]
    run = al.top_k(baskets, 10, min_length=59, limit=20_000)
    assert as_sets(run.itemsets) == top_of(baskets, 10, 59)


def test_long_ties_that_explode_are_refused():
    with pytest.raises(al.TooLargeError, match="count of 2 or less, and ties are kept"):
        al.top_k([range(60)] * 2, 10, min_length=30)


def test_a_long_search_is_refused_though_its_result_is_small():
    assert len(al.top_k(many_items(0), 3, min_length=6).itemsets) < 100
    with pytest.raises(al.TooLargeError, match="limit of 100 steps"):
        al.top_k(many_items(0), 3, min_length=6, limit=100)


def test_groceries(real_data):
    db = al.read(real_data / "groceries.csv")
    assert as_sets(al.top_k(db, 10, min_length=28).itemsets) == top_of(db, 10, 28)
    long = [set(basket) for basket in db if len(basket) >= 16]
    shared = {frozenset(a & b) for a, b in combinations(long, 2) if len(a & b) >= 16}
    assert as_sets(al.top_k(db, 1, min_length=16).itemsets) == dict.fromkeys(shared, 2)
    with pytest.raises(al.TooLargeError, match="count of 1, and ties are kept"):
        al.top_k(db, 10, min_length=20)
