"""Every explanation is true by the definitions."""

import random
from fractions import Fraction
from itertools import combinations

import pytest

import apriori_lab as al
from tests.helpers import (
    AWKWARD,
    GENERATIONS,
    brute_force,
    ms_brute_force,
    random_case,
    random_minimums,
)


def subsets(items, smallest=1):
    return [c for k in range(smallest, len(items) + 1) for c in combinations(items, k)]


@pytest.mark.parametrize("seed", range(40))
def test_the_fate_of_every_itemset(seed):
    baskets, min_count = random_case(seed, 5)
    frequent = brute_force(baskets, min_count)
    level_wise = al.apriori(baskets, min_count=min_count, **GENERATIONS[seed % 5])
    counted = {c for level in level_wise.levels for c in level.counts}
    pruned = {c for level in level_wise.levels for c in level.pruned}
    eclat = al.eclat(baskets, min_count=min_count, diffsets=bool(seed % 2))
    events = [step.event for step in eclat.trace]
    met = {frozenset(e.union.itemset) for e in events if hasattr(e, "union")}
    for run in level_wise, eclat, al.fp_growth(baskets, min_count=min_count):
        for itemset in subsets(run.db.items):
            why = run.why(itemset)
            assert (why.fate == "frequent") == (frozenset(itemset) in frequent)
            assert 0 <= why.step < len(why.run.trace)
            if why.cause:
                assert set(why.cause) < set(itemset)
                assert frozenset(why.cause) not in frequent
            if run is level_wise:
                assert (why.fate in ("frequent", "too rare")) == (itemset in counted)
                assert (why.fate == "pruned") == (itemset in pruned) or why.fate == "infrequent"
            elif run is eclat and itemset[1:]:
                assert (why.fate != "never made") == (frozenset(itemset) in met), why


@pytest.mark.parametrize("seed", range(150))
def test_fates_with_multiple_minimums(seed):
    baskets, _ = random_case(seed, 5)
    options = random_minimums(seed, sorted({item for basket in baskets for item in basket}))
    run, wanted = al.ms_apriori(baskets, **options), ms_brute_force(baskets, **options)
    unfiltered = ms_brute_force(baskets, **options | {"must_have": None, "cannot_be_together": []})
    counted = {frozenset(c) for level in run.levels for c in level.counts}
    for itemset in subsets(run.db.items):
        why = run.why(itemset)
        assert (why.fate == "frequent") == (frozenset(itemset) in wanted), why
        assert (why.fate in ("frequent", "filtered")) == (frozenset(itemset) in unfiltered), why
        was_counted = why.fate in ("frequent", "filtered", "too rare")
        assert was_counted == (frozenset(itemset) in counted), why
        if "failed" in why.text:
            assert frozenset(why.cause) not in unfiltered


@pytest.mark.parametrize("seed", range(25))
def test_fates_of_closed_itemsets_and_rules(seed):
    baskets, min_count = random_case(seed, 4)
    counts, run = brute_force(baskets, min_count), al.eclat(baskets, min_count=min_count)
    minimum = random.Random(seed).choice([Fraction(1, 2), Fraction(3, 4), 1])
    closed, rules = run.closed(), run.rules(minimum)
    for whole, count in counts.items():
        above = [n for other, n in counts.items() if other > whole]
        fate = "not closed" if count in above else "closed" if above else "maximal"
        assert closed.why(whole).fate == fate
        if fate == "not closed":
            assert counts[frozenset(closed.why(whole).cause)] == count
        for right in subsets(sorted(whole))[:-1]:
            why = rules.why(whole - {*right}, right)
            fails = [Fraction(count, counts[whole - {*h}]) < minimum for h in subsets(right)]
            assert why.fate == ("skipped" if any(fails[:-1]) else "fails" if fails[-1] else "kept")
            assert why.run.trace[why.step].event.consequent == (why.cause or right)


def test_the_explanation_follows_the_chain_and_leads_to_the_step():
    run = al.apriori(al.datasets.market_basket(), min_support=0.6)
    why = run.why(["Milk", "Bread", "Cola"])
    assert why.fate == "never made"
    assert "{Cola} is counted, and is too rare: it is in only 2 baskets, and needs 3" in str(why)
    assert run.trace[why.step].event.candidate == ("Cola",)
    assert run.rules(0.5).why("Cola", "Milk").fate == "no itemset"
    assert ">1<" not in why.figure().svg  # the count of {Bread, Cola}, which is never counted
    assert ">Cola<" in why.figure().svg
    with pytest.raises(ValueError, match=r"[Dd]id you mean 'Diapers'"):
        run.why(["Diaper"])
    with pytest.raises(ValueError, match="no item on both"):
        run.rules(0.5).why("Milk", "Milk")


def test_a_seed_that_is_too_rare_for_its_partner_has_not_failed():
    run = al.ms_apriori(al.Transactions.from_letters("ab a a bc c"), {"a": 0.6, "b": 0.9, "c": 0.1})
    assert "it would need 3, and {b} is in only 2" in run.why("ab").text


def test_a_candidate_of_a_hash_tree():
    run = al.hash_tree([(1, 2), (1, 5), (2, 3), (3, 6)], (1, 2), branches=3, leaf_size=1)
    assert [run.why(c).fate for c in run.candidates] == ["matched", "compared", "spared", "spared"]


def test_items_stay_text():
    why = al.eclat([AWKWARD, AWKWARD[:2]], min_count=2).why(AWKWARD[:3])
    assert "<b>M&M" not in why._repr_mimebundle_()["text/html"].partition("<script")[0]


@pytest.mark.parametrize("miner", [al.apriori, al.eclat, al.fp_growth])
def test_groceries(real_data, miner):
    db = al.read(real_data / "groceries.csv")
    run, rng = miner(db, 0.001), random.Random(1)
    common = sorted(db.items, key=db.counts.get)[-30:]
    for itemset in (rng.sample(common, 1 + n % 5) for n in range(20)):
        count = sum(set(itemset) <= set(basket) for basket in db)
        assert (run.why(itemset).fate == "frequent") == (count >= 10)
    why = run.why(["whole milk", "yogurt"])
    assert "551" in why.text
    assert "551" in why.run.trace[why.step].text
