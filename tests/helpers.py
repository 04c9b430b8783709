"""Oracles and inputs that several test files use."""

import os
import random
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

import apriori_lab as al

letters = al.Transactions.from_letters

AWKWARD = ['<b>M&M\'s "x"</b>', "</script>", "牛奶", "$x$ and $y$", "<!--<script>"]

TEXTBOOK = {
    "market_basket": 3,
    "coke_and_diapers": 3,
    "eight_baskets": 3,
    "lattice_exercise": 3,
    "fp_tree_example": 2,
    "closed_example": 2,
    "all_electronics": 2,
    "agrawal_srikant": 2,
    "zaki_meira": 3,
    "liu_seven": 2,
    "liu_hundred": 5,
    "tea_and_coffee": 100,
    "hdtv": 30,
    "titanic": 221,
    "berkeley": 227,
}

GENERATIONS = [
    {"candidates": "F(k-1)xF(k-1)"},
    {"candidates": "F(k-1)xF(k-1)", "ordered": False},
    {"candidates": "F(k-1)xF1"},
    {"candidates": "F(k-1)xF1", "ordered": False},
    {"candidates": "brute_force"},
]
COUNTINGS = ["hash_tree", "naive", "subsets", "bitmaps"]
APRIORI_OPTIONS = [{**g, "counting": c} for g in GENERATIONS for c in COUNTINGS]


def need(thing, reason):
    """Skip a test that lacks something, or fail it where nothing may be skipped."""
    if not thing:
        (pytest.fail if os.environ.get("APRIORI_LAB_NO_SKIPS") else pytest.skip)(reason)
    return thing


def brute_force(baskets, min_count):
    """The frequent itemsets by their definition, as frozensets."""
    counts = Counter(
        frozenset(subset)
        for basket in map(set, baskets)
        for size in range(1, len(basket) + 1)
        for subset in combinations(basket, size)
    )
    return {itemset: count for itemset, count in counts.items() if count >= min_count}


def ms_brute_force(baskets, minimums, max_difference, must_have, cannot_be_together):
    """MSApriori's result by its definition."""
    counts, n = brute_force(baskets, 1), len(baskets)

    def wanted(itemset):
        supports = [Fraction(counts[frozenset([item])], n) for item in itemset]
        return (
            Fraction(counts[itemset], n) >= min(Fraction(minimums[item]) for item in itemset)
            and (
                max_difference is None or max(supports) - min(supports) <= Fraction(max_difference)
            )
            and (not must_have or itemset & set(must_have))
            and not any(together and set(together) <= itemset for together in cannot_be_together)
        )

    return {itemset: count for itemset, count in counts.items() if wanted(itemset)}


def as_sets(counts):
    return {frozenset(itemset): count for itemset, count in counts.items()}


def random_case(seed, most_items=7):
    """Baskets with repeats, empties and ties, and a threshold."""
    rng = random.Random(seed)
    items = "abcdefgh"[: rng.randint(1, most_items)]
    density = rng.uniform(0.25, 0.8)
    baskets = [[i for i in items if rng.random() < density] for _ in range(rng.randint(1, 9))]
    return baskets + rng.choices(baskets, k=rng.randint(0, 2)), rng.randint(1, 4)


def words(itemsets):
    """Itemsets as the books print them: ["ab", "ac"]."""
    return ["".join(map(str, itemset)) for itemset in itemsets]


def named(counts):
    return dict(zip(words(counts), counts.values(), strict=True))


def table(text):
    """Counts typed as "a:3 ab:2"."""
    return {name: int(count) for name, count in (pair.split(":") for pair in text.split())}


def events(run, kind):
    return [step.event for step in run.trace if step.event.kind == kind]


def step_of(run, kind, nth=0):
    return [i for i, step in enumerate(run.trace) if step.event.kind == kind][nth]


def random_runs(seed):
    """A run of each algorithm on one random case, with options that vary by seed."""
    baskets, min_count = random_case(seed)
    rng = random.Random(seed)
    shape = {"branches": rng.randint(2, 4), "leaf_size": rng.randint(1, 3)}
    options = APRIORI_OPTIONS[seed % len(APRIORI_OPTIONS)]
    items = sorted({item for basket in baskets for item in basket})
    order = rng.sample(items, len(items)) if seed % 2 else None
    level_wise = al.apriori(baskets, min_count=min_count, **options, **shape)
    closed, maximal = level_wise.closed(), level_wise.maximal()
    return baskets, [
        level_wise,
        al.fp_growth(baskets, min_count=min_count, order=order),
        al.eclat(baskets, min_count=min_count, diffsets=bool(seed % 2)),
        al.ms_apriori(baskets, **random_minimums(seed, items)),
        level_wise.rules(
            rng.choice([0, 0.5, "2/3", 0.8, 1]), max_consequent=[None, None, 2][seed % 3]
        ),
        closed,
        maximal,
        closed.recover(),
        maximal.recover(),
        level_wise.db.table(items[:1], items[1:3]).replay(),
    ]


def random_minimums(seed, items):
    """MSApriori's options, with ties among the minimums."""
    rng = random.Random(seed)
    return {
        "minimums": {item: Fraction(rng.choice([1, 2, 2, 3, 6]), 10) for item in items},
        "max_difference": rng.choice([None, None, 0, Fraction(1, 4), Fraction(1, 2)]),
        "must_have": rng.choice([None, None, items[:2]]),
        "cannot_be_together": rng.choice([[], [], [items[1:3]]]),
    }
