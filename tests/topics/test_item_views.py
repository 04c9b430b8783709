"""The pictures that the depth-first miners share."""

import pytest

import apriori_lab as al
from apriori_lab.limits import MOST_ITEMS_WITH_EXAMPLES
from tests.cases import case
from tests.pictures import faults, lit_baskets, texts


@pytest.mark.parametrize("name", ["nine_groceries", "near_twins", "monkey", 4])
def test_the_item_counts_stand_beside_the_baskets(name):
    db, _ = case(name)
    run = al.fp_growth(db, min_count=len(db) // 2)
    for step, (tid, _) in enumerate(db.rows(), 1):
        assert lit_baskets(run, step) == {str(tid)}
    for step in range(len(db) + 2):
        assert not list(faults(run._board.frames[step].stage, step))
    counts = [sum(item in basket for basket in db) for item in db.items]
    shown = texts(run, len(db) + 1)
    assert shown.count("dropped") == sum(count < len(db) // 2 for count in counts)
    assert set(map(str, counts)) <= set(shown)


def test_of_very_many_items_those_that_yield_most_have_examples():
    last = MOST_ITEMS_WITH_EXAMPLES + 20
    baskets = [[item] for item in range(last)] + [[last, last + 1]]
    run = al.eclat(baskets, min_count=1, order="items")
    assert "frequent: 2" in texts(run, run.step(prefix=[last]))
    assert any(text.startswith("Only the") for text in texts(run, run.step(prefix=[last - 1])))
