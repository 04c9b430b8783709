"""Oracles and inputs that several test files use."""

import os
import random
from collections import Counter
from fractions import Fraction
from functools import partial
from itertools import combinations

import pytest

import apriori_lab as al
from apriori_lab.topics.apriori import topic as apriori_topic
from apriori_lab.topics.ms_apriori import topic as ms_apriori_topic
from apriori_lab.topics.registry import MINERS, TOPICS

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

APRIORI_OPTIONS = apriori_topic.COMBINATIONS
COUNTINGS, GENERATIONS = apriori_topic.COUNTINGS, apriori_topic.GENERATIONS
random_minimums = ms_apriori_topic.random_minimums

VARIANTS = {  # every miner, with each of its sets of options
    f"{name} {options}": partial(miner.mine, **options)
    for name, miner in MINERS.items()
    for options in miner.variants
}


def need(thing, reason):
    """Skip a test that lacks something, or fail it where nothing may be skipped."""
    if not thing:
        (pytest.fail if os.environ.get("APRIORI_LAB_NO_SKIPS") else pytest.skip)(reason)
    return thing


def our_faults(errors):
    """A browser's errors, less that of JupyterLite's kernel, which JupyterLab tries to load."""
    return [error for error in errors if "Shared module @jupyterlite/" not in error]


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
    """The runs of every topic on one random case, with options that vary by seed."""
    baskets, min_count = random_case(seed)
    miner = random.Random(seed).choice(list(MINERS.values()))
    found = miner.mine(baskets, min_count=min_count)
    return baskets, [run for topic in TOPICS for run in topic.samples(found, seed)]
