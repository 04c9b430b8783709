"""Seeded random cases against the definitions."""

import random
from itertools import combinations

import pytest

import apriori_lab as al
from tests.helpers import APRIORI_OPTIONS, VARIANTS, as_sets, brute_force, events, random_case


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_miner_agrees_with_brute_force(variant):
    mine = VARIANTS[variant]
    for seed in range(20):
        baskets, min_count = random_case(seed)
        run, expected = mine(baskets, min_count=min_count), brute_force(baskets, min_count)
        assert as_sets(run.itemsets) == expected
        assert run.trace[-1].event.found == len(expected)
        many = mine(baskets * 41, min_count=min_count * 41)  # too many to watch one by one
        assert as_sets(many.itemsets) == {itemset: 41 * n for itemset, n in expected.items()}


@pytest.mark.parametrize("options", APRIORI_OPTIONS, ids=str)
def test_apriori_traced_untraced_and_brute_force_agree(options):
    for seed in range(25):
        baskets, min_count = random_case(seed)
        run = al.apriori(baskets, min_count=min_count, leaf_size=1 + seed % 3, **options)
        traced = {c: n for e in events(run, "level_ended") for c, n in e.frequent}
        assert as_sets(run.itemsets) == as_sets(traced) == brute_force(baskets, min_count)


@pytest.mark.parametrize("seed", range(60))
def test_fp_growth_traced_untraced_and_brute_force_agree(seed):
    baskets, min_count = random_case(seed)
    baskets *= 1 + 40 * (seed % 3 == 0)  # many baskets: equal paths go in together
    items = al.Transactions(baskets).items
    order = random.Random(seed).sample(items, len(items)) if seed % 2 else None
    run = al.fp_growth(baskets, min_count=min_count, order=order)
    traced = [(e.suffix, e.count) for e in events(run, "suffix_found")]
    traced += [(e.nodes + e.suffix, e.count) for e in events(run, "combination_found")]
    assert as_sets(run.itemsets) == as_sets(dict(traced)) == brute_force(baskets, min_count)
    assert len(traced) == len(run.itemsets)


@pytest.mark.parametrize("seed", range(30))
def test_exactly_the_itemsets_with_all_subsets_frequent_are_counted(seed):
    baskets, min_count = random_case(seed)
    run = al.apriori(baskets, min_count=min_count, **APRIORI_OPTIONS[seed % 20])
    frequent, items = brute_force(baskets, min_count), run.db.items
    assert [e.candidate for e in events(run, "judged")] == [
        c
        for k in range(1, len(items) + 1)
        for c in combinations(items, k)
        if k == 1 or all(frozenset(s) in frequent for s in combinations(c, k - 1))
    ]


@pytest.mark.parametrize(("method", "copies"), [("F(k-1)xF(k-1)", 6), ("F(k-1)xF1", 4)])
def test_an_unordered_join_makes_duplicates(method, copies):
    run = al.apriori([list("abcd")], min_count=1, candidates=method, ordered=False)
    assert [e.candidate for e in events(run, "joined")].count(tuple("abcd")) == copies
    assert events(run, "level_generated")[2].duplicates == copies - 1


@pytest.mark.parametrize("seed", range(60))
def test_a_hash_tree_finds_what_a_basket_holds(seed):
    rng = random.Random(seed)
    items = rng.choice([range(9), "abcdefghi", [1, "b", 2.5, ("x", 1), 7, "tea"]])
    pool = list(combinations(items, rng.randint(1, 4)))
    candidates = rng.sample(pool, rng.randint(1, min(25, len(pool))))
    basket = rng.sample(list(items), rng.randint(0, 6))
    function = {item: rng.randint(-5, 5) for item in items} if seed % 2 else None
    size = rng.randint(1, 3)
    run = al.hash_tree(
        candidates, basket, branches=2 + seed % 3, leaf_size=size, hash_function=function
    )
    held = [frozenset(c) for c in candidates if set(c) <= set(basket)]
    assert (len(run.matched), set(map(frozenset, run.matched))) == (len(held), set(held))
    assert sum(map(len, run.leaves)) == len(candidates)
    (built,) = events(run, "hash_tree_built")
    assert all(len(leaf) <= size or len(path) == len(leaf[0]) for path, leaf in built.leaves)
    assert run.figure().svg
