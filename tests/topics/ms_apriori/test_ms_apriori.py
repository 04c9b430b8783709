"""The examples are from Liu, Web Data Mining, section 2.4."""

from fractions import Fraction

import pytest

import apriori_lab as al
from apriori_lab.topics.candidates.algorithm import join
from apriori_lab.topics.ms_apriori.algorithm import ms_prune
from tests.helpers import (
    as_sets,
    events,
    ms_brute_force,
    named,
    random_case,
    random_minimums,
    table,
    words,
)


def test_the_seven_baskets():
    run = al.ms_apriori(al.datasets.liu_seven(), {"Bread": 0.7, "Milk": 0.5}, default=0.25)
    assert run.seeds == ["Beef", "Cheese", "Clothes", "Milk", "Bread"]
    assert " ".join(words(run.level(2).joined)) == (
        "BeefCheese BeefClothes BeefMilk BeefBread CheeseClothes CheeseMilk CheeseBread "
        "ClothesMilk ClothesBread"
    )
    assert named(run.itemsets) == table(
        "Beef:3 Cheese:3 Clothes:3 Bread:6 BeefCheese:2 BeefBread:3 BreadCheese:2 ClothesMilk:2 "
        "BreadClothes:3 BeefBreadCheese:2 BreadClothesMilk:2"
    )
    assert named(run.tail_counts) == table(
        "BeefCheese:3 BeefBread:6 BreadCheese:6 ClothesMilk:3 BreadClothes:6 BeefBreadCheese:2 "
        "BreadClothesMilk:3"
    )
    assert [e.subset for e in events(run, "excused")] == [("Milk", "Bread")]
    lost = [step.event.candidate for step in run.trace if "would have lost" in step.text]
    assert words(lost) == ["ClothesMilk", "ClothesMilkBread"]


@pytest.mark.parametrize(("difference", "pairs"), [(0.1, [(3, 1)]), (None, [(3, 1), (3, 2)])])
def test_level_two(difference, pairs):
    minimums = {1: 0.1, 2: 0.2, 3: 0.05, 4: 0.06}
    run = al.ms_apriori(al.datasets.liu_hundred(), minimums, max_difference=difference)
    assert (run.seeds, list(run.level(1).frequent)) == ([3, 1, 2], [(3,), (2,)])
    assert run.level(2).joined == pairs


@pytest.mark.parametrize(("least", "kept"), [(1, ["1235", "1345"]), (3, ["1235"])])
def test_the_prune_and_its_exception(least, kept):
    f3 = [tuple(map(int, digits)) for digits in ["123", "125", "134", "135", "145", "146", "235"]]
    assert words(join(f3)) == ["1235", "1345", "1456"]
    assert words(ms_prune(join(f3), f3, {i: max(i, least) for i in range(1, 7)})) == kept


@pytest.mark.parametrize("seed", range(150))
def test_by_definition(seed):
    baskets, _ = random_case(seed)
    options = random_minimums(seed, list(al.Transactions(baskets).items))
    assert as_sets(al.ms_apriori(baskets, **options).itemsets) == ms_brute_force(baskets, **options)


@pytest.mark.parametrize("seed", range(20))
def test_with_equal_minimums_it_is_apriori(seed):
    baskets, _ = random_case(seed)
    ours, plain = al.ms_apriori(baskets, {}, default=0.3), al.apriori(baskets, 0.3)
    assert ours.itemsets == plain.itemsets
    assert events(ours, "pruned") == events(plain, "pruned")


def test_minimums_from_a_function():
    run = al.ms_apriori(al.datasets.liu_seven(), lambda support: max(support / 2, Fraction(1, 4)))
    assert (run.min_counts["Bread"], run.min_counts["Boots"]) == (3, 2)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"minimums": {"Milk": 0.5}}, "default="),
        ({"minimums": {"milk": 0.5}, "default": 0.3}, "Did you mean 'Milk'"),
        ({"minimums": {"Milk": 5}, "default": 0.3}, "5%"),
        ({"minimums": 0.3}, "dict"),
        (
            {"minimums": {}, "default": 0.3, "cannot_be_together": ["Milk", "Beef"]},
            "list of itemsets",
        ),
    ],
)
def test_bad_options(options, message):
    with pytest.raises((TypeError, ValueError), match=message):
        al.ms_apriori(al.datasets.liu_seven(), **options)


def test_closed_itemsets_are_refused_with_the_reason():
    with pytest.raises(ValueError, match="one threshold"):
        al.ms_apriori([["p"]], {}, default=1).closed()


def test_tail_counts_do_not_mine_again(monkeypatch):
    run = al.ms_apriori([["p", "q"], ["p"], ["r"]], {"q": "30%"}, default=1)
    monkeypatch.delattr("apriori_lab.topics.ms_apriori.algorithm.ms_apriori")
    assert run.tail_counts == {("p", "q"): 2}
