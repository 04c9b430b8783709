"""Apriori and MSApriori on a student's homework."""

import pytest

import apriori_lab as al
from tests.homework import CASES, HOMEWORK, case
from tests.pictures import assert_teachable, lit_baskets, texts


def story(run):
    return [step for step in run.trace if step.in_story]


def several_minimums(db, min_count, **options):
    share = min_count / len(db)
    return al.ms_apriori(db, lambda support: max(0.6 * support, share), **options)


@pytest.mark.parametrize("name", CASES)
def test_apriori_can_be_taught_from(name):
    db, min_count = case(name)
    assert_teachable(al.apriori(db, min_count=min_count))


@pytest.mark.parametrize("name", CASES)
def test_ms_apriori_can_be_taught_from(name):
    assert_teachable(several_minimums(*case(name)))


@pytest.mark.parametrize(
    ("name", "most"), [("market_basket", 30), ("nine_groceries", 80), ("breakfast", 120)]
)
def test_the_story_takes_about_a_press_for_each_candidate(name, most):
    db, min_count = HOMEWORK[name]
    run = al.apriori(db, min_count=min_count)
    assert len(story(run)) - 1 <= most
    told = {step.event.candidate for step in story(run) if step.event.kind in ("judged", "pruned")}
    assert told == {candidate for level in run.levels for candidate in level.joined}


@pytest.mark.parametrize("options", [{"counting": "hash_tree"}, {"branches": 3}, {"leaf_size": 2}])
def test_a_hash_tree_that_is_asked_for_is_not_folded(options):
    db = al.datasets.market_basket()
    assert "leaf_reached" not in {step.event.kind for step in story(al.apriori(db, 0.6))}
    assert "leaf_reached" in {step.event.kind for step in story(al.apriori(db, 0.6, **options))}


@pytest.mark.parametrize("name", ["nine_groceries", "weather", 0, 4])
def test_the_baskets_behind_each_count_are_lit(name):
    db, min_count = case(name)
    run = al.apriori(db, min_count=min_count)
    for index, step in enumerate(run.trace):
        if step.event.kind in ("judged", "pruned"):
            items = step.event.candidate if step.event.kind == "judged" else step.event.missing
            holders = {str(tid) for tid, basket in db.rows() if set(items) <= set(basket)}
            assert lit_baskets(run, index) == holders


def test_a_prune_shows_the_subset_and_its_count():
    run = al.apriori(al.datasets.nine_groceries(), min_count=2)
    shown = texts(run, run.step(itemset=["other vegetables", "root vegetables", "yogurt"]))
    assert "{root vegetables, yogurt} has a count of 1" in " ".join(shown)


def test_the_lattice_is_the_first_choice_for_a_few_letters_only():
    letters = al.apriori(al.datasets.lattice_exercise(), 0.3)
    assert list(letters._board.frames[0].choices) == ["Lattice", "Levels"]
    named = al.apriori(al.datasets.market_basket(), 0.6)
    assert list(named._board.frames[0].choices) == ["Levels"]
    assert "Beer, Bread, Milk" in named.figure(view="lattice").svg
    assert "BeBrM" in named.figure(names="short").svg
