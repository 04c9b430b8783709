"""Rule generation on slides."""

from fractions import Fraction
from itertools import combinations

import pytest

import apriori_lab as al
from tests.cases import HOMEWORK, case
from tests.helpers import brute_force
from tests.pictures import texts as in_player
from tests.slides import texts
from tests.topic_slides import (
    BOOKS,
    assert_readable,
    assert_renamed,
    assert_run_fit_for_a_hall,
    only_slide,
    sentences,
)


def rules_of(name):
    db, min_count = case(name)
    return al.eclat(db, min_count=min_count).rules(0.7)


@pytest.mark.parametrize("name", HOMEWORK)
def test_homework_is_fit_for_a_hall(name):
    assert_run_fit_for_a_hall(rules_of(name))


def test_made_up_baskets_can_be_read():
    assert_readable(rules_of(3).slides())


def test_the_examples_of_groceries_are_whole(real_data):
    deck = al.eclat(al.read(real_data / "groceries.csv"), 0.01).rules(0.3).slides()
    assert_readable(deck)
    assert not [t for s in deck._own_slides() for t, *_ in texts(s) if t.endswith(" …")]


def test_a_lecture_has_a_rule_of_each_fate():
    deck = rules_of("nine_groceries").slides()
    told = " ".join(sentences(deck))
    assert 10 <= len(deck) <= 18
    assert "{butter} → {whole milk} has confidence 2/2" in told
    assert "{whole milk} → {butter} has confidence 2/8" in told
    assert "so must the 2 rules beneath it" in told


def test_rules_that_the_last_picture_leaves_out_follow_in_a_table():
    db, min_count = case("nine_groceries")
    counts = {frozenset(itemset): n for itemset, n in brute_force(db, min_count).items()}
    kept = sum(
        Fraction(n, counts[frozenset(left)]) >= Fraction(7, 10)
        for itemset, n in counts.items()
        for size in range(1, len(itemset))
        for left in combinations(itemset, size)
    )
    tables = [s for s in rules_of("nine_groceries").slides()._own_slides() if "result" in s.title]
    assert sum("→" in text for slide in tables for text, *_ in texts(slide)) == kept


@pytest.mark.parametrize("name", BOOKS)
def test_the_lattice_is_one_slide(name):
    run = al.eclat(getattr(al.datasets, name)(), min_count=2)
    largest = max(run.itemsets, key=len)
    of_run = run.rules(0.7).figure(itemset=largest, view="lattice")
    for figure in of_run, al.figures.rule_lattice(largest):
        marks = [mark for group in only_slide(figure).picture.groups for mark in group.marks]
        assert sum("→" in mark.text for mark in marks) == 2 ** len(largest) - 2


def test_a_blank_scale_is_one_slide():
    only_slide(rules_of("weather").figure(blank=True))


def test_own_names_are_everywhere(tmp_path):
    assert_renamed(rules_of("market_basket"), "Diapers", tmp_path)


def test_a_join_in_the_lattice_has_no_table_of_an_earlier_rule():
    run = rules_of("monkey")
    join = next(n for n, step in enumerate(run.trace) if type(step.event).__name__ == "Joined")
    assert "all" in in_player(run, join - 1, "Lattice")
    assert "all" not in in_player(run, join, "Lattice")
