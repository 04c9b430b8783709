import random
from functools import partial

import pytest

import apriori_lab as al
from tests.helpers import as_sets, brute_force, events, letters, random_case, words

D = al.datasets


@pytest.mark.parametrize(
    ("db", "min_count", "closed", "maximal"),
    [
        (D.closed_example(), 2, "c d e ac bc ce de abc acd", "ce de abc acd"),
        (D.eight_baskets(), 3, "b c j m bc bm cj bcm", "cj bcm"),
        (D.agrawal_srikant(), 2, "3 13 25 235", "13 235"),
        (D.lattice_exercise(), 3, "a b c d ab bc bd cd de ade bde", "ab bc cd ade bde"),
        (D.zaki_meira(), 3, "B BC BD BE ABE BCE ABDE", "BCE ABDE"),
        (
            D.all_electronics(),
            2,
            "I1 I2 I3 I1I2 I1I3 I2I3 I2I4 I1I2I3 I1I2I5",
            "I2I4 I1I2I3 I1I2I5",
        ),
        (
            D.fp_tree_example(),
            2,
            "a b c d e ab ac ad bc bd cd ce abc abd acd ade bcd",
            "ce abc abd acd ade bcd",
        ),
        (
            D.market_basket(),
            3,
            "Bread Diapers Milk BeerDiapers BreadDiapers BreadMilk DiapersMilk",
            "BeerDiapers BreadDiapers BreadMilk DiapersMilk",
        ),
        (letters("pq pq pq"), 2, "pq", "pq"),
    ],
)
def test_the_textbooks(db, min_count, closed, maximal):
    run = al.fp_growth(db, min_count=min_count)
    assert words(run.closed().itemsets.in_order()) == closed.split()
    assert words(run.maximal().itemsets.in_order()) == maximal.split()


@pytest.mark.parametrize("seed", range(50))
def test_by_definition_and_back_again(seed):
    baskets, min_count = random_case(seed)
    run, frequent = al.eclat(baskets, min_count=min_count), brute_force(baskets, min_count)
    closed = {
        x: n for x, n in frequent.items() if not any(x < y and m == n for y, m in frequent.items())
    }
    maximal = {x: n for x, n in frequent.items() if not any(x < y for y in frequent)}
    assert as_sets(run.closed().itemsets) == closed
    assert as_sets(run.maximal().itemsets) == maximal
    assert as_sets(run.closed(shortcuts=True).itemsets) == closed
    assert as_sets(run.maximal(shortcuts=True).itemsets) == maximal
    for e in events(run.closed(), "supersets_checked"):
        above = [m for y, m in frequent.items() if set(e.itemset) < y]
        assert (
            e.witness_count == max(above, default=0) == frequent.get(frozenset(e.witness or ()), 0)
        )

    assert as_sets(run.closed().recover().itemsets) == frequent
    back = run.maximal().recover()
    bounds = {x: max(m for y, m in maximal.items() if x <= y) for x in frequent}
    assert as_sets(back.at_least) == bounds
    assert as_sets(back.lost) == {x: n for x, n in frequent.items() if n > bounds[x]}
    with pytest.raises(AttributeError, match="lower bounds"):
        back.itemsets  # noqa: B018


def linked_case(seed):
    """Thousands of itemsets, in few baskets, so that many items imply others."""
    rng = random.Random(seed)
    baskets = [rng.sample(range(19), rng.randint(11, 14)) for _ in range(rng.choice([8, 10]))]
    return baskets * rng.choice([1, 4])


@pytest.mark.parametrize(
    "miner", [al.apriori, al.eclat, al.fp_growth, partial(al.eclat, order="items")]
)
@pytest.mark.parametrize("seed", range(6))
def test_a_large_result_has_the_baskets_intersections_as_its_closed_itemsets(miner, seed):
    baskets, shared = linked_case(seed), set()
    for basket in map(frozenset, baskets):
        shared |= {basket, *(basket & other for other in shared)}
    min_count = len(baskets) // 4 - seed % 2
    counts = {x: sum(x <= set(basket) for basket in baskets) for x in shared if x}
    closed = {x: n for x, n in counts.items() if n >= min_count}
    run = miner(baskets, min_count=min_count)
    assert as_sets(run.closed().itemsets) == closed
    assert as_sets(run.maximal().itemsets) == {
        x: n for x, n in closed.items() if not any(x < y for y in closed)
    }


def test_the_outline_of_a_shortlist_has_the_true_numbers():
    run = al.eclat(linked_case(0), min_count=1)
    short, plain = run.closed(), run.closed(shortcuts=False)
    assert short.settings == plain.settings + " · shortcuts"
    assert [step.text for step in short.trace][2:] == [step.text for step in plain.trace][1:]
    assert f"only {short.work['tested']:,} of the {plain.work['tested']:,}" in short.trace[1].text
    assert short.work["closed"] <= short.work["tested"] < plain.work["tested"]
    assert short.why([0, 1]).text == plain.why([0, 1]).text
    assert short.recover().itemsets == run.itemsets
