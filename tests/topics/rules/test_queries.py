"""`where` and `recommend`."""

import pickle
import random
from collections.abc import Mapping
from fractions import Fraction

import pytest

import apriori_lab as al
from apriori_lab.cli import main
from tests.helpers import brute_force, random_case
from tests.topics.rules.test_rules import by_definition, found

MARKET = al.apriori(al.datasets.market_basket(), 0.4).rules(0.6)


@pytest.mark.parametrize("seed", range(15))
def test_where_keeps_the_rules_that_pass(seed):
    baskets, min_count = random_case(seed, most_items=5)
    rules = al.eclat(baskets, min_count=min_count).rules(0.3)
    every = by_definition(baskets, brute_force(baskets, min_count), Fraction(3, 10))
    assert [rule.lift for rule in rules] == rules.values("lift")
    short = rules.where(lambda rule: len(rule.antecedent) < 2)
    assert found(short) == {sides: n for sides, n in every.items() if len(sides[0]) < 2}
    assert found(short.where(lambda rule: rule.count > 2)) == {
        sides: n for sides, n in every.items() if len(sides[0]) < 2 and n[0] > 2
    }


@pytest.mark.parametrize(("least", "number"), [(1, 5), (2, 0)])
def test_where_gives_a_list_of_rules(least, number, tmp_path):
    rules = al.apriori(al.datasets.all_electronics(), min_count=2).rules(0.7)
    rules = rules.where(lambda rule: len(rule.consequent) == 1 and rule.confidence >= least)
    assert repr(rules).startswith(f"{number} rules")
    assert f"{number} rules" in rules._repr_html_()
    assert len(rules.sort_by("phi").to_frame()) == number
    assert len(rules.to_csv(tmp_path / "r.csv").read_text("utf-8").splitlines()) == number + 1
    assert len(rules.plot().collections[0].get_offsets()) == number


def test_where_keeps_each_rules_note_and_finding():
    ranked = MARKET.against({((), "Beer"): 0.5})
    longer = ranked.where(lambda rule: "Milk" in rule.antecedent)
    assert list(longer.findings.values()) == pytest.approx([2 / 3 - 1 / 2])
    assert "off by +0.17" in repr(longer)
    with pytest.raises(TypeError, match="lambda rule"):
        MARKET.where("lift > 2")


@pytest.mark.parametrize("seed", range(40))
def test_each_item_has_its_best_rule(seed):
    rng, (baskets, min_count) = random.Random(seed), random_case(seed, most_items=6)
    rules, counts = al.eclat(baskets, min_count=min_count).rules(0.25), brute_force(baskets, 1)
    items = list(rules.db.items)
    basket = set(rng.sample(items, len(items) // 2))
    every = by_definition(baskets, brute_force(baskets, min_count), Fraction(1, 4))

    def rank(sides):
        confidence = Fraction(*every[sides])
        lift = confidence / Fraction(counts[sides[1]], len(baskets))
        places = [(len(side), sorted(map(items.index, side))) for side in sides]
        return -confidence, -lift, -every[sides][0], places

    best = {
        item: min(leading, key=rank)
        for item in items
        if item not in basket and (leading := [s for s in every if s[0] <= basket and item in s[1]])
    }
    for listing in rules, rules[::-1]:
        chosen = listing.recommend(basket).items()
        assert [(i, (set(r.antecedent), set(r.consequent))) for i, r in chosen] == sorted(
            best.items(), key=lambda pair: rank(pair[1])
        )


def test_a_basket_is_taken_as_an_itemset_is():
    chosen = MARKET.recommend({"Beer", "Bread"})
    assert isinstance(chosen, Mapping)
    assert chosen == MARKET.recommend("Bread, Beer") == pickle.loads(pickle.dumps(chosen))
    assert repr(MARKET.recommend("Beer")["Diapers"]) == "{Beer} → {Diapers}"
    assert "Beer" not in chosen
    with pytest.raises(ValueError, match="Did you mean 'Milk'"):
        MARKET.recommend(["milk"])


@pytest.mark.parametrize("basket", ["Eggs", [], MARKET.db.items])
def test_no_match_is_empty_and_says_so(basket):
    chosen = MARKET.recommend(basket)
    assert dict(chosen) == {}
    assert repr(chosen).startswith("Nothing to recommend for {")


def test_the_table_has_the_rule_behind_each_item():
    chosen = al.eclat([["<b>", "tea"], ["tea"]], min_count=1).rules(0.5).recommend("tea")
    assert " ".join(repr(chosen).splitlines()[2].split()) == "<b> {tea} → {<b>} 1 0.5 0.5 1"
    assert "<b>" not in chosen._repr_html_()


def test_the_command_line_recommends(tmp_path):
    words = ["mine", "market_basket", "--min-count=2", "--recommend", "Beer", "Eggs"]
    main([*words, "--min-confidence=0.9", "-o", str(tmp_path / "r.csv")])
    rows = (tmp_path / "r.csv").read_text("utf-8-sig").splitlines()
    assert rows[1:] == ["{Diapers},{Beer},{Diapers},3,0.6,1.0,1.25"]
    with pytest.raises(SystemExit, match="add --min-confidence"):
        main(words)
