"""The Lab, driven through its widgets."""

import ipywidgets as w
import pytest

import apriori_lab as al
from apriori_lab.data.datasets import DATASETS
from apriori_lab.widgets.lab import MENU
from tests.helpers import AWKWARD, as_sets, brute_force


def upload(lab, name, content):
    file = {"name": name, "type": "", "size": len(content), "last_modified": 0}
    lab.baskets.upload.set_state({"value": [file | {"content": memoryview(content)}]})


def positions(control):
    """Every choice of a menu; or a slider's ends, and a place between them."""
    if isinstance(control, w.Dropdown):
        return [value for _, value in control.options]
    return control.min, (control.min + control.max) // 2, control.max


@pytest.mark.parametrize("algorithm", MENU)
def test_the_code_that_is_shown_makes_the_run(algorithm):
    lab = al.Lab([AWKWARD[:3], AWKWARD[1:4], AWKWARD[:3], AWKWARD[1:2]])
    lab.algorithm.value = algorithm
    for control in lab._row.children[3:]:
        shown, first = set(), control.value
        for position in positions(control):
            control.value, names = position, {}
            exec(lab.code, names)
            assert repr(names["run"]) == repr(lab.run)
            assert names["run"].trace.to_jsonl() == lab.run.trace.to_jsonl()
            assert "<b>" not in lab.change.value + lab._python.value
            shown.add(lab.code)
        assert len(shown) == len(positions(control))
        control.value = first


def test_the_code_is_what_a_student_would_write():
    lab = al.Lab()
    lab.algorithm.value = "Rules"
    assert lab.code.endswith('run = al.eclat(db, min_count=2).rules("70%")')
    lab.algorithm.value = "MSApriori"
    assert lab.code.splitlines() == [
        "from fractions import Fraction",
        "import apriori_lab as al",
        "",
        "db = al.datasets.market_basket()",
        "run = al.ms_apriori(db, lambda s: max(s * 50 / 100, Fraction(2, len(db))))",
    ]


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


@pytest.mark.parametrize(
    "names", [["salt, coarse", "7up", "pepper"], ["a;b", "c", "d;e"], ['12" pizza', "{x}", "y"]]
)
def test_the_text_that_the_lab_offers_to_edit_keeps_each_name_whole(names):
    baskets = [names, names[:1], names[1:]]
    lab = al.Lab(baskets)
    lab.baskets.text.value += "\n"
    assert lab.baskets.menu.value.endswith("edited")
    assert list(map(set, lab.run.db)) == list(map(set, baskets))
