"""The order and the shortcuts change how ECLAT searches, and all that is said about it."""

import pickle
import random
from itertools import combinations, product

import pytest

import apriori_lab as al
from apriori_lab.engine.events import Size
from apriori_lab.engine.recording import record
from tests.helpers import as_sets, brute_force, events, letters

OPTIONS = [
    {"diffsets": diffsets, "order": order, "shortcuts": shortcuts}
    for diffsets, order, shortcuts in product(
        [False, True], ["items", "rarest_first"], [False, True]
    )
]


def linked_case(seed):
    """Six items, of which f is in every basket with a, and e in every one with both b and c."""
    rng = random.Random(seed)
    baskets = [set(rng.sample("abcdef", rng.randint(0, 5))) for _ in range(rng.choice([9, 40]))]
    for basket in baskets:
        basket.update(["f"] if "a" in basket else [], ["e"] if {"b", "c"} <= basket else [])
    return [sorted(basket) for basket in baskets], len(baskets) // 4


@pytest.mark.parametrize("options", OPTIONS)
@pytest.mark.parametrize("seed", range(8))
def test_the_result_why_and_diffsets_are_those_of_the_search_that_ran(seed, options):
    baskets, min_count = linked_case(seed)
    run = al.eclat(baskets, min_count=min_count, **options)
    assert as_sets(run.itemsets) == brute_force(baskets, min_count)
    assert pickle.loads(pickle.dumps(run)).itemsets == run.itemsets

    steps = record(run._mine, details=True).events
    unions = [e.union.itemset for e in steps if e.kind == "intersected"]
    counted = set(map(frozenset, unions))
    for size in range(3 if run.shortcuts else 2, 7):  # a projection counts the pairs in bulk
        for itemset in combinations(run.db.items, size):
            if itemset not in run.itemsets:
                assert (run.why(itemset).fate == "too rare") == (frozenset(itemset) in counted)
    for *prefix, last in (e.prefix.itemset for e in steps if e.kind == "class_opened"):
        lost = [tid for tid, b in enumerate(baskets, 1) if {*prefix} <= {*b} and last not in b]
        assert run.diffset([*prefix, last]) == lost

    assert sum(e.found for e in events(run, "prefix_mined")) == len(run.itemsets)
    if not run.shortcuts:
        assert run.work["differences" if run.diffsets else "intersections"] == len(unions)


@pytest.mark.parametrize(
    ("baskets", "items", "shown"),
    [(30, 17, ""), (31, 17, " · rarest first"), (30, 18, " · shortcuts")],
)
def test_the_defaults_are_shown_and_can_be_turned_off(baskets, items, shown):
    db = [[n % items] for n in range(baskets)]
    plain = al.eclat(db, min_count=1, order="items", shortcuts=False)
    assert al.eclat(db, min_count=1).settings == plain.settings + shown
    assert not events(plain, "lists_made")[0].shortcuts


@pytest.mark.parametrize(("order", "first"), [("items", "abc"), ("rarest_first", "cba")])
def test_a_focus_keeps_the_order_and_has_every_step(order, first):
    run = al.eclat(letters("abcd abd ad a"), min_count=1, order=order, shortcuts=True)
    assert "with shortcuts" in run.trace.notice
    focus = run.focus("abc")
    assert focus.trace.finest == Size.COMPARISON
    assert "".join(e.item for e in events(focus, "prefix_mined")) == first


def test_a_wrong_option_is_named():
    with pytest.raises(ValueError, match="order must be one of 'items', 'rarest_first'"):
        al.eclat([["a"]], 1.0, order="commonest")
    with pytest.raises(TypeError, match="shortcuts must be True or False"):
        al.eclat([["a"]], 1.0, shortcuts="yes")
