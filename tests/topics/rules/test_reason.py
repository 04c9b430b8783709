"""The picture of a rule's `why`, on the five baskets of Tan et al."""

import pytest

import apriori_lab as al
from apriori_lab.engine.scene import PLAYER
from tests.pictures import marks

FOUND = al.apriori(al.datasets.market_basket(), min_count=2)


def written(why):
    return {text for *_, text in marks(why._stage(PLAYER), 0)}


@pytest.mark.parametrize(
    ("rule", "both", "base", "verdict"),
    [
        (("Beer", "Diapers"), 3, 3, "✓ reaches 80%: kept"),
        (("Diapers", "Beer"), 3, 4, "✗ below 80%: fails"),
    ],
)
def test_it_has_the_two_counts_and_minconf(rule, both, base, verdict):
    why = FOUND.rules(0.8).why(*rule)
    assert written(why) >= {f"{both} hold both sides", f"{base} hold the antecedent", verdict}
    assert "minconf 80%" in why.figure().svg


def test_a_rule_that_is_skipped_stands_under_the_one_that_failed():
    why = FOUND.rules(0.8).why("Milk", ["Beer", "Diapers"])
    assert written(why) >= {"Diapers, Milk → Beer", "2/3", "Milk → Beer, Diapers", "ruled out"}


def test_a_rule_that_is_too_long_has_no_counts():
    shown = written(FOUND.rules(0.1, max_consequent=1).why("Milk", ["Beer", "Diapers"]))
    assert "too long" in shown
    assert not any("/" in text for text in shown)
