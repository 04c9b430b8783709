"""FP-Growth on slides."""

import pytest

import apriori_lab as al
from tests.cases import HOMEWORK, case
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


def mined(name, **options):
    db, min_count = case(name)
    return al.fp_growth(db, min_count=min_count, **options)


@pytest.mark.parametrize("name", HOMEWORK)
def test_homework_is_fit_for_a_hall(name):
    assert_run_fit_for_a_hall(mined(name))


@pytest.mark.parametrize("seed", [0, 3])
def test_made_up_baskets_can_be_read(seed):
    assert_readable(mined(seed).slides())


def test_the_outline_of_groceries_is_short_and_whole(real_data):
    deck = al.fp_growth(al.read(real_data / "groceries.csv"), 0.01).slides()
    assert_readable(deck)
    assert len(deck) <= 12


def test_a_lecture_tells_the_books_example():
    """Han, Kamber and Pei, example 6.5."""
    deck = mined("all_electronics").slides()
    told = " ".join(sentences(deck))
    assert 10 <= len(deck) <= 18
    assert "the path shared 1 node, whose count rose by 1 (now I2:2)" in told
    assert "The pattern base of {I5} is ⟨I2, I1⟩:1 and ⟨I2, I1, I3⟩:1" in told
    assert "The conditional tree of {I5} has 2 nodes" in told
    assert "{I2, I1, I5} is frequent, in 2 baskets" in told
    assert "The conditional tree of {I3} has 3 nodes" in told


def test_the_tree_keeps_its_place_from_the_first_basket_to_the_first_recount():
    slides = list(mined("nine_groceries").slides()._own_slides())[3:10]
    roots = [place for slide in slides for text, _, place in texts(slide) if text == "null"]
    assert roots == [pytest.approx(roots[0], abs=1)] * 7


@pytest.mark.parametrize("name", BOOKS)
@pytest.mark.parametrize("options", [{"view": "tree"}, {"phase": "build", "view": "book"}])
def test_the_tree_is_one_slide(name, options):
    slide = only_slide(al.fp_growth(getattr(al.datasets, name)(), min_count=2).figure(**options))
    assert {"FP-tree", "null"} <= {text for text, *_ in texts(slide)}


def test_own_names_are_everywhere(tmp_path):
    run = mined("market_basket", order=["Diapers", "Milk", "Bread", "Beer"])
    assert_renamed(run, "Diapers", tmp_path)


def test_a_title_names_its_suffix_however_long():
    run = mined("near_twins")
    step = run.step(suffix=[run.order[-1]], phase="conditional tree")
    titles = [text for text in in_player(run, step) if "of " in text]
    assert titles
    assert all("512" in title for title in titles)


def test_earlier_trees_each_have_their_own_place():
    stages = {frame.stage for frame in mined("dense_letters")._board.frames}
    assert all(len(set(stage.scenes)) == len(stage.scenes) for stage in stages)
