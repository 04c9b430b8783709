"""Every explanation is true by the definitions."""

import copy
import pickle
import random
from fractions import Fraction
from itertools import combinations

import pytest

import apriori_lab as al
from tests.helpers import (
    AWKWARD,
    GENERATIONS,
    brute_force,
    letters,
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
                assert (why.fate == "pruned") == (itemset in pruned)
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


def test_fp_growth_never_meets_items_that_share_no_basket():
    why = al.fp_growth(letters("ab ab c c"), min_count=2).why({"a", "c"})
    assert (why.fate, why.cause) == ("never met", None)
    assert "{a, c} is never counted: it is in no basket" in why.text
    assert why.run.trace[why.step].text.startswith("The pattern base of {c} is empty")
    assert ">0<" not in why.figure().svg


def test_eclat_never_counts_an_itemset_with_an_item_that_it_sets_aside():
    """Each of the 18 numbers is one more frequent item, so the search takes its shortcuts."""
    baskets = [*letters("abc abc abd abd"), *([str(n)] for n in range(18) for _ in "12")]
    run = al.eclat([*baskets, *letters("c c d d")], min_count=2)
    why = run.why("a, b, c, d")
    assert (why.fate, why.cause) == ("infrequent", ("a", "c", "d"))
    assert "b is in every basket with {a}, so it is set aside" in why.text
    assert set(why.run.trace[why.step].event.union.itemset) == {"a", "c", "d"}


def test_brute_force_prunes_at_a_level_that_only_other_items_let_it_reach():
    run = al.apriori(letters("ab ab c d e"), min_count=2, candidates="brute_force")
    for asked in run, run.focus("cde"):
        why = asked.why("cde")
        assert (why.fate, why.run) == ("pruned", run)
        assert run.trace[why.step].event.candidate == ("c", "d", "e")
    assert run.why("abcd").fate == "infrequent"


def test_a_long_chain_of_failures_keeps_its_ends():
    why = al.apriori([range(40), [0]], min_count=2).why(range(40))
    assert why.text.count(" is never made") == 3
    assert why.text.endswith(
        "{1} is counted, and is too rare: it is in only 1 basket, and needs 2."
    )


def test_a_focus_of_apriori_has_a_hash_tree_of_its_own_items():
    focus = al.apriori(al.datasets.market_basket(), 0.6).focus(["Bread", "Milk"])
    assert focus.counting == "hash_tree"
    assert focus.trace[-1].event.found == 3


def test_a_focus_says_only_what_is_true_of_the_whole_run():
    run = al.apriori(letters("abc abc abc d"), min_count=2)
    focus = run.focus(["a", "b"])
    why = focus.maximal().why({"a", "b"})
    assert (why.fate, why.cause) == ("not closed", ("a", "b", "c"))
    assert focus.maximal().itemsets == focus.closed().itemsets == {}
    assert focus.closed().recover().itemsets == {("a",): 3, ("b",): 3, ("a", "b"): 3}
    assert list(focus.closed().rules(0.5)) == []
    assert focus.why("d") == run.why("d")
    assert focus.rules(0.5).why("a", "c").fate == "kept"
    assert focus.focus("cd").itemsets == {("c",): 3}
    assert al.eclat(run.db, min_count=2).focus("a").tids("d") == [4]


@pytest.mark.parametrize("typed", ["Bread, Milk", "{Bread, Milk}", " Milk,Bread "])
def test_an_itemset_may_be_typed(typed):
    db = al.datasets.market_basket()
    run, tree = al.apriori(db, 0.4), al.hash_tree([("Bread", "Milk")], ["Bread"])
    for asked in run, run.closed(), run.focus(typed), al.ms_apriori(db, {}, default=0.4), tree:
        assert asked.why(typed) == asked.why(["Bread", "Milk"])
    rules = run.rules(0.5)
    assert rules.why(typed, "Diapers") == rules.why(["Bread", "Milk"], ["Diapers"])
    assert rules.why("Diapers", typed) == rules.why(["Diapers"], ["Bread", "Milk"])


def test_a_name_with_a_comma_is_one_item():
    run = al.eclat([["salt, fine"], ["salt, fine"], ["salt", "fine"]], min_count=2)
    assert run.why("salt, fine").fate == "frequent"


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))])
def test_a_copy_shows_the_same_before_and_after_the_original_is_shown(duplicate):
    db = letters("abc abd ab c")
    run = al.apriori(db, min_count=2, hash_function=lambda item: ord(item))
    several = al.ms_apriori(db, lambda support: support / 2)
    for thing in run, several, run.why("abc"), run.rules(1).why("a", "b"), run.focus("a").closed():
        before, shown = duplicate(thing), thing._repr_mimebundle_()
        assert before._repr_mimebundle_() == duplicate(thing)._repr_mimebundle_() == shown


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


@pytest.mark.parametrize("typed", ["Beer -> Diapers", "{Beer} → {Diapers}"])
def test_a_rule_may_be_typed_as_it_is_shown(typed):
    rules = al.apriori(al.datasets.market_basket(), 0.6).rules(0.8)
    assert "3/3" in rules.why(typed).text
    assert rules.why(typed).text == rules.why(["Beer"], ["Diapers"]).text
