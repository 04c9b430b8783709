"""The Lab, driven through its widgets."""

import pytest

import apriori_lab as al
from apriori_lab.data.datasets import DATASETS
from apriori_lab.widgets.lab import CALLS
from tests.helpers import AWKWARD, as_sets, brute_force


def upload(lab, name, content):
    file = {"name": name, "type": "", "size": len(content), "last_modified": 0}
    lab.baskets.upload.set_state({"value": [file | {"content": memoryview(content)}]})


@pytest.mark.parametrize("algorithm", CALLS)
def test_the_code_that_is_shown_makes_the_run(algorithm):
    lab = al.Lab([AWKWARD[:3], AWKWARD[1:4], AWKWARD[:3]])
    lab.algorithm.value = algorithm
    names = {}
    exec(lab.code, names)
    assert repr(names["run"]) == repr(lab.run)
    assert "<b>" not in lab.change.value + lab._python.value


def test_every_data_set_starts_with_a_result():
    lab = al.Lab()
    for name in DATASETS:
        lab.baskets.menu.value = name
        assert lab.run.itemsets


def test_a_threshold_says_what_it_changed():
    lab = al.Lab(al.Transactions.from_letters("ab ab a"))
    lab.controls["count"].value = 3
    assert "1 itemset, from 3. Gone: {b}" in lab.change.value
    lab.algorithm.value = "FP-Growth"
    assert "The same 1 itemset." in lab.change.value


def test_the_threshold_survives_retyping():
    lab = al.Lab()
    lab.controls["count"].value = 3
    for lines in range(1, 5):
        lab.baskets.text.value = "tea, milk\n" * lines
    assert lab.run.min_count == 3


def test_a_mistake_loses_nothing():
    lab = al.Lab()
    editor = lab.baskets
    editor.text.value = "tea, milk\ntea"
    run, mine = lab.run, editor.menu.value
    editor.text.value = broken = 'tea, "milk\ntea'
    assert 'role="alert"' in editor.status.value
    assert (editor.text.value, lab.run) == (broken, run)
    editor.menu.value = "market_basket"
    assert len(lab.run.db) == 5
    editor.text.value = "jam"
    editor.menu.value = mine
    assert editor.text.value == broken


def test_ticks_change_the_baskets_and_the_text():
    lab = al.Lab(al.Transactions.from_letters("ab a a"))
    lab.baskets.tabs.selected_index = 1
    (_, _, b1), (_, a2, b2), _ = (row.children for row in lab.baskets.grid.children)
    b1.value, a2.value = False, False
    b2.value = b1.value = True
    assert lab.baskets.text.value == "{a, b}\n{b}\n{a}"
    assert as_sets(lab.run.itemsets) == brute_force(["ab", "b", "a"], 2)


def test_an_upload_is_read_or_explained():
    lab = al.Lab()
    upload(lab, "till.csv", b"Order,Item\n1,tea\n1,scone\n2,tea\n")
    assert list(lab.run.db) == [("scone", "tea"), ("tea",)]
    assert "al.read('till.csv')" in lab.code
    upload(lab, "broken.xlsx", b"no workbook")
    assert "broken.xlsx" in lab.baskets.status.value
    assert len(lab.run.db) == 2


def test_a_refusal_is_shown_in_place():
    lab = al.Lab([range(40)])
    assert lab.run is None
    assert "limit" in lab.change.value
