import numpy as np
import pandas as pd
import pytest

import apriori_lab as al
from tests.helpers import AWKWARD, letters


def test_every_source_gives_the_same_baskets():
    lists = [["b", "a"], [], ["c"]]
    for db in (
        al.Transactions(lists),
        al.Transactions({"x": {"a", "b"}, "y": (), "z": iter("c")}),
        al.Transactions(iter(basket) for basket in lists),
        al.Transactions(pd.Series(lists)),
        letters("ba - c"),
        al.Transactions.from_text("b, a\n{}\nc"),
    ):
        assert list(db) == [("a", "b"), (), ("c",)]


def test_ids_come_from_a_dict_or_count_from_one():
    assert al.Transactions({"T9": ["a"], 4: []}).tids == ("T9", 4)
    assert letters("a b").tids == (1, 2)


@pytest.mark.parametrize("padding", [None, float("nan"), np.nan, pd.NA, pd.NaT, "", " "])
def test_padding_is_not_an_item(padding):
    assert list(al.Transactions([["p", "q", padding], ["p", padding]])) == [("p", "q"), ("p",)]


def test_items_sort_as_people_sort_them():
    db = al.Transactions([["I10", 10, "I2", 2, "milk", "Bread", "éclair"]])
    assert db.items == (2, 10, "Bread", "éclair", "I2", "I10", "milk")


def test_numpy_values_become_plain_ones():
    assert [type(item) for item in al.Transactions(np.array([[3, 4], [4, 5]])).items] == [int] * 3


def test_count_takes_items_in_any_form():
    db = letters("pq pq q -")
    assert [db.count(x) for x in ({"p", "q"}, "qp", ["q", "q"], (), ["z"])] == [2, 2, 3, 4, 0]
    assert al.datasets.market_basket().count("Milk") == 4
    assert al.Transactions.from_text("29 58\n29").count({29, 58}) == 1


@pytest.mark.parametrize(
    ("baskets", "message"),
    [
        (["milk", "bread"], "from_text.*from_letters"),
        ("ab bc", "from_text.*from_letters.*read"),
        ([1, 2], "a basket is a list"),
        ([{"milk": 0}], "a basket is a list"),
        ([[["a"]]], "nested"),
        (None, "Expected baskets"),
        ([[1, 0, 1], [0, 0, 1]], "binary matrix"),
    ],
)
def test_what_is_not_baskets_is_refused(baskets, message):
    with pytest.raises((TypeError, ValueError), match=message):
        al.Transactions(baskets)


def test_letters_refuses_braces():
    with pytest.raises(ValueError, match="from_text"):
        letters("{a, b} {c}")


def test_three_displays():
    db = al.Transactions({"T1": ["a"], "T2": ["a", "b"]})
    assert repr(db).splitlines() == ["2 baskets, 2 items", "TID  items", "T1   a", "T2   a, b"]
    assert db.matrix().rows == [["T1", "1", "0"], ["T2", "1", "1"]]
    assert db.tid_lists().rows == [["a", "2", "T1, T2"], ["b", "1", "T2"]]


def test_a_large_display_says_what_it_leaves_out():
    assert repr(al.datasets.titanic()).endswith("… and 2,191 more")


def test_names_stay_text_in_html():
    db = al.Transactions({"<i>": AWKWARD[:4]})
    for shown in db, db.matrix(), db.tid_lists(), al.apriori(db, 1.0).itemsets:
        html = shown._repr_html_()
        assert "&lt;/script&gt;" in html
        assert not any(tag in html for tag in ("<b>", "<i>", "<script"))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Bread, Milk", ("Bread", "Milk")),
        (" {Milk,Bread} ", ("Bread", "Milk")),
        ("salt, fine", ("salt, fine",)),
        ("{Bread, “salt, fine”}", ("Bread", "salt, fine")),
    ],
)
def test_an_itemset_may_be_typed_as_it_is_shown(typed, meant):
    assert al.Transactions([["Bread", "Milk", "salt, fine"]]).itemset(typed) == meant
    assert al.Transactions.from_letters("abc").itemset("{c, a}") == ("a", "c")
