"""ECLAT on slides."""

import pytest

import apriori_lab as al
from tests.cases import HOMEWORK, case
from tests.slides import texts
from tests.topic_slides import (
    BOOKS,
    assert_readable,
    assert_renamed,
    assert_run_fit_for_a_hall,
    only_slide,
    sentences,
)


def mined(name, **options):
    db, min_count = case(name)
    return al.eclat(db, min_count=min_count, **options)


@pytest.mark.parametrize("diffsets", [False, True])
@pytest.mark.parametrize("name", HOMEWORK)
def test_homework_is_fit_for_a_hall(name, diffsets):
    assert_run_fit_for_a_hall(mined(name, diffsets=diffsets))


@pytest.mark.parametrize("seed", [0, 3])
def test_made_up_baskets_can_be_read(seed):
    assert_readable(mined(seed).slides())


def test_the_outline_of_groceries_is_short_and_whole(real_data):
    deck = al.eclat(al.read(real_data / "groceries.csv"), 0.01).slides()
    assert_readable(deck)
    assert len(deck) <= 12
    assert not [t for s in deck._own_slides() for t, *_ in texts(s) if t.endswith(" …")]


def test_a_lecture_has_an_intersection_kept_and_one_dropped():
    deck = mined("all_electronics").slides()
    told = " ".join(sentences(deck))
    assert 10 <= len(deck) <= 18
    # Han, Kamber and Pei, tables 6.4 and 6.5
    assert "share tids T100, T400, T800, T900, so {I1, I2} is in 4 baskets: frequent" in told
    assert "share tid T400, so {I1, I4} is in only 1 basket" in told
    assert "share tids T800, T900, so {I1, I2, I3} is in 2 baskets: frequent" in told


@pytest.mark.parametrize("name", [*BOOKS, "nine_groceries"])
def test_the_search_tree_is_one_slide_with_every_frequent_itemset(name):
    run = al.eclat(getattr(al.datasets, name)(), min_count=2)
    slide = only_slide(run.figure(view="search tree"))
    nodes = [m for g in slide.picture.groups for m in g.marks if m.style == "frequent"]
    drawn = {frozenset(m.shape.itemset) for m in nodes if m.shape.itemset}
    assert drawn == set(map(frozenset, run.itemsets))


def test_a_lecture_on_letters_ends_with_the_books_tree():
    *_, last = al.eclat(al.datasets.zaki_meira(), min_count=3).slides()._own_slides()
    assert {"∅", "ABDE", "BCE"} <= {text for text, *_ in texts(last)}


def test_own_names_are_everywhere(tmp_path):
    assert_renamed(mined("market_basket"), "Diapers", tmp_path)
