"""The options of reading, on text, frames, workbooks and the command line."""

import pickle
import shlex

import numpy as np
import openpyxl
import pandas as pd
import polars as pl
import pytest

import apriori_lab as al
from apriori_lab.cli import main

from .samples import CLEAR, DOUBTFUL, PENS, baskets_of
from .test_layouts import from_text, sets

FLAGS = DOUBTFUL["names and flags"][0]
AGES = "age,income,buys\n" + "\n".join(
    f"{20 + 3 * n},{1500 + 137 * n},{'ny'[n % 2]}" for n in range(14)
)
LONG = pd.DataFrame({"order_id": [1, 1, 2, 2], "item": list("abac")})


@pytest.mark.parametrize(
    "options", [{"drop": ["V1", "V2"]}, {"columns": ["pen", "INK", 4]}, {"columns": ["V1", "V2"]}]
)
def test_columns_are_kept_or_dropped(options):
    assert sets(from_text(FLAGS, **options)) == baskets_of(PENS)


def test_measurements_are_never_items_unasked():
    for options in {}, {"bins": {"age": 3}}:
        with pytest.raises(al.AmbiguousError, match=r"income.*bins=.*drop=") as raised:
            from_text(AGES, **options)
        assert all(len(from_text(AGES, **r).items) <= 8 for r in raised.value.readings[:2])
    assert pickle.loads(pickle.dumps(raised.value)).readings == raised.value.readings


@pytest.mark.parametrize("bins", [3, 4, [20, 30, 59]])
def test_bins_hold_what_numpys_do(bins):
    db = from_text(AGES, bins={"age": bins}, columns=["age"])
    assert list(db.counts.values()) == np.histogram(range(20, 60, 3), bins)[0].tolist()


def test_no_number_is_lost_outside_the_edges():
    db = from_text("age;sex\n5;f\n18;m\n64,5;f\n65;m\n90;f\nNA;m", bins={"age": [18, 65]})
    ages = {item: n for item, n in db.counts.items() if item.startswith("age")}
    assert ages == {"age=(−∞, 18)": 1, "age=[18, 65]": 3, "age=(65, ∞)": 1}


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        (AGES, {"bins": {"buys": 2}, "drop": ["age", "income"]}, "needs numbers"),
        (AGES, {"bins": {"age": [3, 1]}, "drop": "income"}, "rising edges"),
        (AGES, {"bins": {"age": 2}, "layout": "one_hot"}, "is for layout"),
        (AGES, {"drop": ["height"]}, "no column 'height'"),
        ('n,a\n"1,500",u\n"2,750",v', {"bins": {"n": 2}}, "thousands or decimals"),
        ("order,item\n1,a\n1,b", {"item": "item", "drop": ["item"]}, "drop= leaves it out"),
        ("a,b\nb", {"sheet": "One"}, "sheet= has no meaning"),
        ("a,b\nb", {"encoding": "utf-8"}, "encoding= has no meaning"),
        (CLEAR["sparse ARFF"][0], {"separator": ";"}, "separator= has no meaning"),
        ("1 -1 2 3 -1 -2\n2 -1 1 -1 -2", {}, "SPMF's sequence format"),
        ("1 2:9:4 5\n2 3:8:5 3", {}, "SPMF's utility format"),
        ('{"T1": ["a"], "T1": ["b"]}', {}, "'T1' twice"),
        ('[\n["a"],\n["b"', {}, "Line 3 is not valid JSON"),
    ],
)
def test_what_cannot_be_honoured_is_an_error(text, options, message):
    with pytest.raises(ValueError, match=message):
        from_text(text, **options)


def test_an_arff_file_takes_a_layout():
    text = "@relation s\n@attribute pen {0,1}\n@attribute ink {0,1}\n@data\n1,1\n1,0\n0,0"
    assert list(from_text(text, layout="one_hot")) == [("ink", "pen"), ("pen",), ()]
    assert from_text(text, drop="ink").items == ("pen=0", "pen=1")


def test_ids_that_are_left_with_no_item_are_counted():
    assert "2 ids are left with no item" in from_text(CLEAR["returns"][0]).note


@pytest.mark.parametrize(
    ("frame", "options", "right"),
    [
        (pd.DataFrame({"TID": [1, 2, 3], "items": ["1,2", "2,3", "1,3"]}), {}, "1 2 | 2 3 | 1 3"),
        (pd.DataFrame({"TID": [1, 2], "items": ["a b c", "b"]}), {}, "a b c | b"),
        (pd.DataFrame({"items": ["Milk"] * 7 + ["Milk,Bread"]}), {}, "Milk | " * 7 + "Milk Bread"),
        (LONG.set_index("order_id"), {}, "a b | a c"),
        (LONG.assign(tags=[["x"]] * 4), {"basket": "order_id", "item": "item"}, "a b | a c"),
        (pd.Series([["a", "b"], ["a", "c"]], name="w").explode().to_frame(), {}, "a b | a c"),
        (pd.DataFrame({"order": [7, 8, 8, 9], "item": ["p", "P", "q", None]}), {}, "p | p q"),
        (
            pd.DataFrame({"tea,jam": ["tea,ham", "jam"]}),
            {"header": False},
            "tea jam | tea ham | jam",
        ),
        (pd.DataFrame({"w": [["a", "b"], ["a", "c"], ["b"]]}), {}, "a b | a c | b"),
        (pd.DataFrame([[1, 2], [3, None]]), {}, "1 2 | 3"),
        (pl.DataFrame({"order_id": [1, 1, 2, 2], "item": list("abac")}), {}, "a b | a c"),
        (pl.DataFrame({"n": [5, 9], "w": [["a", "b"], ["a"]]}), {}, "a b | a"),
        (pl.DataFrame({"a": [True, True], "b": [True, None]}), {}, "a b | a"),
        (np.array([[2, 0, 1], [0, 1, 1], [1, 1, 0]]), {"layout": "one_hot"}, "0 2 | 1 2 | 0 1"),
    ],
)
def test_frames(frame, options, right):
    assert sets(al.Transactions(frame, **options)) == baskets_of(right)


def test_a_matrix_of_small_numbers_is_asked_about():
    with pytest.raises(al.AmbiguousError, match="one_hot"):
        al.Transactions(np.array([[2, 0, 1], [0, 1, 1], [1, 1, 0]]))


@pytest.mark.parametrize(
    "text", ["a,b,c\na,b\nb,c", "a b c; a b; b c", "a,b,c a,b b,c", "abc, ab bc"]
)
def test_letters_that_stand_apart(text):
    assert sets(al.Transactions.from_letters(text)) == baskets_of("a b c | a b | b c")


def workbook(path, rows, *merged):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for cells in merged:
        book.active.merge_cells(cells)
    book.save(path)
    return path


def test_merged_cells_and_line_breaks(tmp_path):
    rows = [
        ["Sales"],
        ["Bon", "Ware"],
        [1, "pen"],
        [None, "ink"],
        [2, "pen"],
        [3, "ink"],
        [None, "pad"],
    ]
    merged = workbook(tmp_path / "a.xlsx", rows, "A1:B1", "A3:A4", "A6:A7")
    assert sets(al.read(merged)) == baskets_of(PENS)
    broken = workbook(
        tmp_path / "b.xlsx", [["TID", "Items"], [1, "whole milk\ntea"], [2, "whole milk"]]
    )
    assert list(al.read(broken)) == [("tea", "whole milk"), ("whole milk",)]


def test_an_open_document_sheet(tmp_path):
    LONG.to_excel(tmp_path / "a.ods", index=False)
    assert sets(al.read(tmp_path / "a.ods")) == baskets_of("a b | a c")


def test_a_short_windows_file_with_many_accents(tmp_path):
    lines = [
        "thé,œufs,pâté",
        "pain",
        "pâté,pain,thé,bière",
        "bière",
        "gâteau,bière",
        "œufs,café",
        "pâté",
    ]
    (tmp_path / "a.csv").write_bytes("\n".join(lines).encode("cp1252"))
    assert sets(al.read(tmp_path / "a.csv")) == [set(line.split(",")) for line in lines]


@pytest.mark.parametrize("text", [AGES, *(text for text, _ in DOUBTFUL.values())])
def test_each_reading_works_as_the_command_line_spells_it(text, tmp_path, capsys):
    file = tmp_path / "a.csv"
    file.write_text(text, "utf-8")
    command = ["mine", str(file), "--min-count", "2"]
    with pytest.raises(SystemExit) as stopped:
        main(command)
    lines = str(stopped.value).splitlines()[1:]
    assert lines
    for arguments, preview in zip(lines[::2], lines[1::2], strict=True):
        main([*command, *shlex.split(arguments)])
        assert preview.split(",")[0].strip() in capsys.readouterr().err
