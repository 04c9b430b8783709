"""Apriori's other ways to count, on a student's homework."""

from math import comb

import pytest

import apriori_lab as al
from apriori_lab.engine.naming import Naming
from apriori_lab.engine.scene import PLAYER
from apriori_lab.topics.apriori.subset_tree import whole_subset_tree
from tests.cases import PRODUCTS, case
from tests.pictures import assert_teachable, faults, marks, texts


def thirty_baskets():
    db, _ = case(4)  # its ids run to T3000
    return al.Transactions({tid: basket[:5] for tid, basket in db.rows()}), 11


@pytest.mark.parametrize("counting", ["naive", "subsets", "bitmaps"])
@pytest.mark.parametrize("name", ["monkey", "near_twins", "breakfast", "thirty"])
def test_each_way_to_count_can_be_taught_from(name, counting):
    db, min_count = thirty_baskets() if name == "thirty" else case(name)
    run = al.apriori(db, min_count=min_count, counting=counting)
    titles = {frame.stage.title for frame in run._board.frames}
    assert titles & {"Candidates against baskets", "Subsets of a basket", "Bitmaps"}
    assert_teachable(run, most_steps=60)


def test_the_and_has_a_bit_for_each_basket_that_holds_the_candidate():
    db, min_count = thirty_baskets()
    run = al.apriori(db, min_count=min_count, counting="bitmaps")
    for step, told in enumerate(run.trace):
        if told.event.kind == "bitmap_counted":
            drawn = list(marks(run._board.frames[step].stage, step))
            ids = {x: text for x, box, _, text in drawn if box.turned}
            ones = {ids[x] for x, _, styles, _ in drawn if "matched" in styles}
            assert ones == {tid for tid, t in db.rows() if set(told.event.candidate) <= set(t)}


def test_naive_counting_ticks_each_comparison():
    run = al.apriori(al.datasets.market_basket(), 0.6, counting="naive")
    shown = texts(run, run.step(level=2, transaction=5))
    assert (shown.count("✓"), shown.count("✗")) == (16, 14)  # counts of 2, 3, 2, 3, 3 and 3


@pytest.mark.parametrize("items", ["abcdefgh", PRODUCTS.split(", ")[10:18], ["Bread", "Milk"]])
def test_a_figure_of_subsets_fits_and_says_what_it_folds(items):
    for k in range(1, len(items) + 1):
        stage = whole_subset_tree(Naming(al.Transactions([list(items)])), k, PLAYER)
        assert list(faults(stage, 0)) == []
        drawn = list(marks(stage, 0))
        more = sum(int(text.split()[2]) for *_, text in drawn if text.startswith("… and"))
        assert sum("frequent" in styles for _, _, styles, _ in drawn) + more == comb(len(items), k)
