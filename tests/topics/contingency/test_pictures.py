"""Contingency tables on a student's homework."""

import pytest

import apriori_lab as al
from apriori_lab.engine.naming import Naming
from tests.cases import CASES, case, near_twins
from tests.pictures import assert_teachable, faults, lit_baskets, marks, texts


def tables(db):
    items = db.items
    return db.table(items[-1:], items[-2:-1]), db.table(items[:3], items[-2:])


def letters(stage):
    """All that is written, whatever the line breaks."""
    return "".join(text for *_, text in marks(stage, 0)).replace(" ", "")


@pytest.mark.parametrize("name", CASES)
def test_a_table_can_be_taught_from(name):
    db, _ = case(name)
    for table in tables(db):
        assert_teachable(table.replay())
        for figure in table.figure(), table.figure(blank=True):
            stage = figure.shot.stage
            assert list(faults(stage, 0)) == []
            assert all(f"not{side}".replace(" ", "") in letters(stage) for side in table.names)
        split = table.split(db.items[1:2])
        assert list(faults(split.figure().shot.stage, 0)) == []


def test_sides_of_six_items_fit_beside_thirty_baskets():
    db, _ = case(0)
    assert_teachable(db.table(db.items[:6], db.items[6:]).replay())


def test_each_basket_is_lit_as_it_is_placed():
    db = al.datasets.nine_groceries()
    run = db.table("yogurt", "other vegetables").replay()
    assert [lit_baskets(run, step) for step in range(1, 10)] == [{str(tid)} for tid in db.tids]
    assert lit_baskets(run, 10) == {"3", "7", "9"}
    assert {"yogurt", "not yogurt"} <= set(texts(run, 5))


def test_a_split_names_both_sides_and_each_group():
    db = near_twins()
    a, b, by = db.items[2:]
    written = letters(db.table(a, b).split([by]).figure().shot.stage)
    assert all(Naming(db).name(item).replace(" ", "") in written for item in (a, b, by))


def test_berkeleys_departments_fit_the_room():
    split = al.datasets.berkeley().table("Gender=Male", "Admit=Admitted").split("Dept")
    assert list(faults(split.figure().shot.stage, 0)) == []


def test_each_item_of_a_side_is_ticked_or_crossed():
    db = al.datasets.nine_groceries()
    run = db.table(["butter", "other vegetables"], "yogurt").replay()
    for step, basket in enumerate(db, 1):
        shown = list(marks(run._board.frames[step].stage, step))
        held = {text for *_, styles, text in shown if "good" in styles} - {"✓"}
        lacked = {text for *_, styles, text in shown if "bad" in styles} - {"✗"}
        wanted = {"butter", "other vegetables", "yogurt"}
        assert (held, lacked) == (wanted & set(basket), wanted - set(basket))
    assert not {"✓", "✗"} & set(texts(run, -1))
