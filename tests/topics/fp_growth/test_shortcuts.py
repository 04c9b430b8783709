"""Each shortcut can be taken or left, is shown, and changes nothing that is true of the data."""

import pickle
import random
from itertools import combinations

import pytest

import apriori_lab as al
from apriori_lab.engine.events import Size
from apriori_lab.engine.recording import record
from apriori_lab.topics.fp_growth.shortcuts import SHORTCUTS
from tests.helpers import as_sets, brute_force, events, letters, random_case

MIXES = [names for size in range(4) for names in combinations(SHORTCUTS, size)]


def tied_case(seed):
    """Some items always come with another, so there is something to set aside."""
    rng = random.Random(seed)
    baskets = [set(rng.sample("abcdef", rng.randint(0, 4))) for _ in range(rng.randint(8, 40))]
    for item, companion in zip(rng.sample("abcdef", 2), rng.sample("abcdefg", 2), strict=True):
        baskets = [basket | {companion} if item in basket else basket for basket in baskets]
    items = sorted(set().union(*baskets))
    return baskets, rng.randint(1, 4), rng.sample(items, len(items))


def all_events(run, kind):
    return [e for e in record(run._mine, details=True).events if e.kind == kind]


@pytest.mark.parametrize("seed", range(12))
def test_no_mix_of_shortcuts_changes_the_result(seed):
    baskets, min_count, order = tied_case(seed)
    expected = brute_force(baskets, min_count)
    for names in MIXES:
        run = al.fp_growth(baskets, min_count=min_count, order=order, shortcuts=names)
        assert (as_sets(run.itemsets), len(run.itemsets)) == (expected, len(expected))
        assert run.shortcuts == names
        assert run.work["itemsets"] == len(expected)


@pytest.mark.parametrize("names", MIXES)
def test_any_mix_of_shortcuts_can_be_shown(names):
    run = al.fp_growth(al.datasets.market_basket(), min_count=3, shortcuts=names)
    assert run.trace[-1].event.found == len(run.itemsets)
    assert run.worked().blocks


@pytest.mark.parametrize(
    ("baskets", "items", "expected"),
    [
        (30, 12, ()),
        (30, 14, ()),
        (31, 3, ("bulk count", "equal paths")),
        (200, 12, ("bulk count", "equal paths")),
        (200, 13, SHORTCUTS),
    ],
)
def test_the_default_is_the_books_on_small_data_and_is_shown(baskets, items, expected):
    run = al.fp_growth([range(items)] * baskets, min_count=2)
    assert run.shortcuts == expected
    assert run.settings.partition(" · shortcuts: ")[2] == ", ".join(expected)


def test_without_shortcuts_each_of_many_baskets_goes_in_alone():
    baskets = [["p", "q"], ["p"]] * 16
    plain, quick = (al.fp_growth(baskets, min_count=2, shortcuts=s) for s in (False, None))
    assert [e.count for e in events(plain, "basket_sorted")] == [1] * 32
    assert [(e.tid, e.count) for e in events(quick, "basket_sorted")] == [(1, 16), (2, 16)]
    assert plain.tree() == quick.tree() == {("p",): 32, ("p", "q"): 16}
    assert plain.focus("q").shortcuts == ()
    assert plain.figure(transaction=32).svg


def test_titanic_is_replayed_step_by_step():
    assert al.fp_growth(al.datasets.titanic(), 0.1).trace.finest == Size.COMPARISON


def test_a_small_run_with_free_items_says_why_it_is_an_outline():
    run = al.fp_growth(letters("pq pq pr pr q"), min_count=2, shortcuts=True)
    assert "with shortcuts" in run.trace.notice
    assert "set aside" in next(s.text for s in run.trace if s.event.kind == "item_mined")
    assert run.focus("pqr").trace.finest == Size.COMPARISON
    assert run.tree("r") == {("p",): 2}
    assert pickle.loads(pickle.dumps(run)).itemsets == run.itemsets


@pytest.mark.parametrize("seed", range(12))
def test_the_outline_counts_what_was_really_built(seed):
    baskets, min_count, order = tied_case(seed)
    run = al.fp_growth(baskets, min_count=min_count, order=order, shortcuts=True)
    assert run.work["conditional trees"] == len(all_events(run, "conditional_tree_built"))
    made = len(all_events(run, "node_created"))
    assert run.work["FP-tree nodes"] + run.work["their nodes"] == made
    lasts = [max(itemset, key=order.index) for itemset in brute_force(baskets, min_count)]
    for e in events(run, "item_mined"):
        assert e.found == lasts.count(e.item)


@pytest.mark.parametrize("seed", range(12))
def test_why_calls_too_rare_just_what_was_counted(seed):
    baskets, min_count, order = tied_case(seed)
    run = al.fp_growth(baskets, min_count=min_count, order=order, shortcuts=True)
    dropped, suffix = set(), ()
    for e in record(run._mine, details=True).events:
        if e.kind == "suffix_found":
            suffix = e.suffix
        elif e.kind == "item_recounted" and not e.frequent:
            dropped.add(frozenset((e.item, *suffix)))
    frequent = brute_force(baskets, min_count)
    for size in range(2, 6):
        for itemset in map(frozenset, combinations(order, size)):
            why = run.why(itemset)
            assert (why.fate == "too rare") == (itemset in dropped)
            assert (why.fate == "frequent") == (itemset in frequent)
            assert why.cause is None or frozenset(why.cause) not in frequent


@pytest.mark.parametrize("seed", range(12))
def test_a_conditional_tree_holds_the_baskets_of_its_suffix(seed):
    baskets, min_count = random_case(seed)
    run = al.fp_growth(baskets, min_count=min_count, shortcuts=bool(seed % 2))
    frequent = brute_force(baskets, min_count)
    for suffix in frequent:
        above = run.order[: min(map(run.order.index, suffix))]
        kept = [item for item in above if suffix | {item} in frequent]
        expected = {}
        for basket in (basket for basket in baskets if suffix <= set(basket)):
            path = tuple(item for item in kept if item in basket)
            for depth in range(1, len(path) + 1):
                expected[path[:depth]] = expected.get(path[:depth], 0) + 1
        assert run.tree(suffix) == expected


@pytest.mark.parametrize("shortcuts", [False, True])
def test_closed_itemsets_of_a_large_dense_result(shortcuts):
    rng = random.Random(5)
    baskets = [set(rng.sample(range(16), 13)) for _ in range(12)]
    counts = brute_force(baskets, 2)
    closed = {
        itemset: count
        for itemset, count in counts.items()
        if itemset == set.intersection(*(basket for basket in baskets if itemset <= basket))
    }
    run = al.fp_growth(baskets, min_count=2, shortcuts=shortcuts)
    assert as_sets(run.itemsets) == counts
    assert as_sets(run.closed().itemsets) == closed


@pytest.mark.parametrize(
    ("shortcuts", "error", "words"),
    [("yes", ValueError, "True or False.*'equal paths'"), (2, TypeError, "True or False")],
)
def test_a_bad_option_says_what_is_allowed(shortcuts, error, words):
    with pytest.raises(error, match=words):
        al.fp_growth([["p"]], 1, shortcuts=shortcuts)
