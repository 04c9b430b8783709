"""The hash tree on a student's homework: on its own, and inside Apriori."""

from itertools import combinations

import pytest

import apriori_lab as al
from apriori_lab.render.theme import FOCUS
from tests.cases import HOMEWORK, case
from tests.pictures import assert_teachable, marks, texts
from tests.slides import assert_fit_for_a_hall


def alone(name, k, most=40, **shape):
    db, _ = case(name)
    candidates = list(combinations(db.items, k))
    return al.hash_tree(candidates[:: len(candidates) // most + 1], db.longest(), **shape)


def in_view(run, step, *styles):
    """The itemsets that are drawn in any of some styles."""
    drawn = marks(run._board.frames[step].stage, step)
    return {box.itemset for _, box, own, _ in drawn if box.itemset and own.intersection(styles)}


def beside(run, step, itemset):
    """The texts on an itemset's line, from its box rightwards."""
    drawn = list(marks(run._board.frames[step].stage, step))
    ((x, row),) = [(x, box) for x, box, _, _ in drawn if box.itemset == itemset]
    line = [(at, text) for at, box, _, text in drawn if text and abs(box.y - row.y) < 1 and at > x]
    return [text for _, text in sorted(line)]


@pytest.mark.parametrize(
    ("name", "k", "shape"),
    [
        ("near_twins", 3, {}),
        ("chinese", 2, {"leaf_size": 20}),
        ("weather", 2, {"branches": 12, "leaf_size": 1}),
        ("weather", 3, {"hash_function": lambda item: 0}),
        (0, 8, {"branches": 2, "leaf_size": 1}),
        (2, 4, {"branches": 5}),
        (2, 1, {}),
    ],
)
def test_a_tree_of_any_shape_can_be_taught_from(name, k, shape):
    assert_teachable(alone(name, k, **shape), most_steps=60)


def test_the_books_tree_comes_first_where_it_fits():
    book = al.hash_tree(*al.datasets.hash_tree_example())
    assert_teachable(book)
    assert list(book._board.frames[0].choices) == ["Whole tree", "Leaf by leaf"]
    assert {"0: 1/4/7", "1: 2/5/8", "2: 3/6/9"} <= set(texts(book, -1))
    last = len(book.trace) - 1
    assert in_view(book, last, "matched") == {(1, 2, 5), (1, 3, 6), (3, 5, 6)}
    assert len(in_view(book, last, "spared")) == 15 - 9  # Tan et al., section 5.2.4
    named = alone("nine_groceries", 2)
    assert list(named._board.frames[0].choices) == ["Leaf by leaf"]
    assert "whole milk, yogurt" in named.figure(view="whole").svg


def test_folded_branches_account_for_every_candidate():
    run, folds = alone(0, 4, most=100), 0
    for step in range(run.step(phase="build"), len(run.trace), 3):
        words = [text.split() for text in texts(run, step)]
        folded = [int(w[0]) for w in words if w[1:] == ["below"]]
        leaves = [int(w[2]) for w in words if w[:2] == ["leaf", "of"]]
        assert sum(folded) + sum(leaves) == len(run.candidates)
        folds += bool(folded)
    assert folds


def test_each_items_branch_is_in_the_picture():
    run = alone("nine_groceries", 2, hash_function=len)
    drawn = sorted((box.y, x, text) for x, box, _, text in marks(run._board.stage, 0) if x < 180)
    lines = [text for *_, text in drawn if text]
    for item in run.db.items:
        assert lines[lines.index(item) + 1] == str(len(item) % 3)


@pytest.mark.parametrize(
    ("name", "counting"),
    [
        ("market_basket", "hash_tree"),
        ("breakfast", "hash_tree"),
        (3, "hash_tree"),  # so long that it has no comparisons
        ("weather", "naive"),
        ("breakfast", "subsets"),
    ],
)
def test_what_a_basket_holds_is_lit_with_its_count_so_far(name, counting):
    db, min_count = case(name)
    run = al.apriori(db, min_count=min_count, counting=counting)
    for step, told in enumerate(run.trace):
        named = {span.itemset for span in told.sentence if span.itemset}
        if told.event.kind in ("leaf_reached", "candidate_compared", "basket_counted"):
            assert named <= in_view(run, step, *FOCUS), told
        if told.event.kind == "basket_counted":
            so_far = list(db)[: db.tids.index(told.event.tid) + 1]
            for itemset in named:
                count = str(sum(set(itemset) <= set(basket) for basket in so_far))
                assert {count, f"count {count}"} & set(beside(run, step, itemset)[:2]), told


def test_a_worked_solution_lists_the_leaves_that_its_picture_folds():
    run = alone("nine_groceries", 3)
    table = next(block for block in run.worked().blocks if "leaf" in getattr(block, "columns", ()))
    assert sum(row[1].count("{") for row in table.rows) == len(run.candidates)


def test_matches_that_the_last_picture_folds_follow_it_in_a_deck():
    db, _ = case("weather")
    run = al.hash_tree(combinations(db.items, 2), db.items)
    rows = [
        row for slide in run.slides()._own_slides() for g in slide.grids for row in g.table.rows
    ]
    assert len(rows) == 30 + 12 * 11 // 2  # the first candidates, and every match


@pytest.mark.parametrize("k", [2, 3])
@pytest.mark.parametrize("name", HOMEWORK)
def test_its_slides_are_fit_for_a_hall(name, k):
    assert_fit_for_a_hall(alone(name, k, most=20).slides(by="story"))


def test_the_books_tree_is_whole_on_its_slides():
    deck = al.hash_tree(*al.datasets.hash_tree_example()).slides()
    assert_fit_for_a_hall(deck)
    assert {slide.alt for slide in deck._own_slides()} == {"", "Whole hash tree"}
