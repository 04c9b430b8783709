from fractions import Fraction
from itertools import combinations

import pandas as pd
import pytest
from mlxtend.frequent_patterns import association_rules

import apriori_lab as al
from apriori_lab.topics.rules import counting
from apriori_lab.topics.rules.supports import Supports
from tests.helpers import brute_force, events, letters, random_case, random_minimums

D = al.datasets


def arrows(rules):
    return sorted(f"{''.join(r.antecedent)}>{''.join(r.consequent)}" for r in rules)


def by_definition(baskets, itemsets, min_confidence):
    counts = brute_force(baskets, 1)
    return {
        (x, y - x): (counts[y], counts[x])
        for y in map(frozenset, itemsets)
        for size in range(1, len(y))
        for x in map(frozenset, combinations(y, size))
        if Fraction(counts[y], counts[x]) >= min_confidence
    }


def found(rules):
    return {
        (frozenset(r.antecedent), frozenset(r.consequent)): (r.count, r.antecedent_count)
        for r in rules
    }


def test_han():
    rules = al.apriori(D.all_electronics(), min_count=2).rules(0.7)
    assert arrows(rules) == ["I1I5>I2", "I2I5>I1", "I4>I2", "I5>I1", "I5>I1I2", "I5>I2"]


def test_tan():
    assert len(al.apriori(D.market_basket(), 0.6).rules(0.6)) == 8
    rules = al.apriori(D.market_basket(), 0.4).rules(0.6)
    (rule,) = rules.filter(antecedent={"Milk", "Diapers"}, consequent="Beer", without="Bread")
    assert (rule.support, rule.confidence, rule.lift) == pytest.approx((0.4, 2 / 3, 10 / 9))
    assert rule.table.cells == (2, 1, 1, 1)


@pytest.mark.parametrize(
    ("baskets", "confidence", "expected"),
    [
        ("pq pq q", 1, ["p>q"]),
        ("pq pq pq p " + "q " * 43, 0.75, ["p>q"]),
        ("pqr pqr p q r", 1, ["pq>r", "pr>q", "qr>p"]),
        ("p q r", 0.5, []),
        ("", 0.5, []),
    ],
)
def test_pitfalls(baskets, confidence, expected):
    rules = al.fp_growth(letters(baskets), min_count=2).rules(confidence)
    assert arrows(rules) == expected
    assert len(rules.to_frame()) == len(expected)
    assert rules.trace[-1].event.kept == len(expected)


@pytest.mark.parametrize("seed", range(40))
def test_rules_of_any_run_are_those_of_the_definition(seed):
    baskets, min_count = random_case(seed, most_items=6)
    confidence = Fraction(seed % 7, 6)
    run = al.eclat(baskets, min_count=min_count)
    several = al.ms_apriori(baskets, **random_minimums(seed, list(run.db.items)))
    for source in run, run.closed(), run.maximal(), several:
        rules = source.rules(confidence)
        expected = by_definition(baskets, source.itemsets, confidence)
        assert (found(rules), len(rules)) == (expected, len(expected))
    short = {
        k: v for k, v in by_definition(baskets, run.itemsets, confidence).items() if len(k[1]) < 2
    }
    assert found(run.rules(confidence, max_consequent=1)) == short


@pytest.mark.parametrize("seed", range(20))
def test_a_rule_is_evaluated_just_if_every_rule_above_it_passed(seed):
    baskets, min_count = random_case(seed, most_items=5)
    run = al.apriori(baskets, min_count=min_count)
    passed = by_definition(baskets, run.itemsets, Fraction(3, 5))
    expected = {
        (x, h)
        for x, h in by_definition(baskets, run.itemsets, 0)
        if len(h) == 1 or all((x | {item}, h - {item}) in passed for item in h)
    }
    tested = events(run.rules(0.6), "rule_tested")
    assert {(frozenset(e.antecedent), frozenset(e.consequent)) for e in tested} == expected


def test_the_frame_is_mlxtends():
    run = al.eclat(D.lattice_exercise(), 0.2)
    ours, theirs = run.rules(0.55).to_frame(), association_rules(run.to_frame(), min_threshold=0.55)
    frames = [
        frame.set_index(
            frame.antecedents.map(sorted).astype(str) + frame.consequents.map(sorted).astype(str)
        )
        for frame in (ours, theirs)
    ]
    pd.testing.assert_frame_equal(*(frame.sort_index() for frame in frames))


def test_sorting_puts_undefined_values_last():
    rules = al.apriori(letters("pqr pq pr pq pqr"), min_count=1).rules(0)
    for ascending in False, True:
        values = rules.sort_by("phi", ascending=ascending).values("phi")
        defined = [value for value in values if value == value]
        assert values[: len(defined)] == sorted(defined, reverse=not ascending)
        assert len(defined) < len(values)


@pytest.mark.parametrize("seed", range(20))
def test_redundancy_by_its_definition(seed):
    baskets, min_count = random_case(seed, most_items=5)
    rules = al.eclat(baskets, min_count=min_count).rules(0.4)

    def beats(simple, rule):
        general = simple.consequent == rule.consequent and {*simple.antecedent} < {*rule.antecedent}
        return general and simple.confidence >= rule.confidence

    kept = list(rules.without_redundant())
    assert kept == [rule for rule in rules if not any(beats(other, rule) for other in rules)]
    causes = rules.redundant().findings
    assert len(causes) + len(kept) == len(rules)
    assert all(beats(cause, rule) and cause in kept for rule, cause in causes.items())


def test_rules_against_beliefs():
    rules = (
        al.eclat(D.titanic(), 0.05).rules(0).filter(consequent="Survived=Yes", without="Age=Adult")
    )
    beliefs = {((), "Survived=Yes"): 0.3, ("Sex=Female", "Survived=Yes"): "70%"}
    gaps = {repr(rule): gap for rule, gap in rules.against(beliefs).findings.items()}
    assert list(gaps)[:2] == [
        "{Class=1st} → {Survived=Yes}",
        "{Class=1st, Sex=Female} → {Survived=Yes}",
    ]
    assert list(gaps.values())[:2] == pytest.approx([203 / 325 - 0.3, 141 / 145 - 0.7])


@pytest.mark.parametrize("seed", range(30))
def test_rules_are_counted_without_being_made(seed):
    baskets, min_count = random_case(seed, most_items=7)
    confidence, run = Fraction(seed % 7, 6), al.eclat(baskets, min_count=min_count)
    itemsets = [itemset for itemset in run.itemsets.in_order() if len(itemset) > 1]
    given = itemsets, Supports(run.db, {}), confidence
    number = len(by_definition(baskets, itemsets, confidence))
    assert sum(counting.confident_rules(itemset, *given[1:]) for itemset in itemsets) == number
    for limit in 0, number // 2, max(0, number - 1), number:
        bound = counting.at_least(*given, limit)
        assert bound <= number
        assert (bound > limit) == (number > limit)


@pytest.mark.parametrize("largest", [None, 1, 2])
@pytest.mark.parametrize("seed", range(8))
def test_the_totals_are_those_of_the_rules_tested(seed, largest):
    baskets, min_count = random_case(seed, most_items=5)
    rules = al.eclat(baskets, min_count=min_count).rules(0.5, max_consequent=largest)
    tested, end = events(rules, "rule_tested"), rules.trace[-1].event
    assert rules.work["evaluated"] == end.evaluated == len(tested)
    assert rules.work["kept"] == end.kept == sum(e.confident for e in tested)
    assert end.possible == len(by_definition(baskets, brute_force(baskets, min_count), 0))


def test_bad_options_and_the_limit():
    run = al.apriori([range(10)], min_count=1)
    with pytest.raises(ValueError, match=r'0\.7 or "70%"'):
        run.rules(70)
    with pytest.raises(al.TooLargeError, match="min_confidence"):
        run.rules(0.5, limit=1000)
    with pytest.raises(ValueError, match="Did you mean 'Milk'"):
        al.apriori(D.market_basket(), 0.6).rules(0.5).filter(consequent="milk")
