"""Choosing a moment, and what to show of it."""

from itertools import combinations

import pytest

import apriori_lab as al
from apriori_lab.data.table import Table
from apriori_lab.engine.scene import Box
from tests.helpers import TEXTBOOK
from tests.pictures import ink

D = al.datasets
APRIORI = al.apriori(D.lattice_exercise(), 0.3)
FP = al.fp_growth(D.fp_tree_example(), min_count=2)
ECLAT = al.eclat(D.zaki_meira(), min_count=3)


def marks(figure):
    return [mark for group in figure.drawing.groups for mark in group.marks]


def texts(figure, style=""):
    return [mark.text for mark in marks(figure) if mark.text and style in mark.style]


@pytest.mark.parametrize(
    ("run", "meaning", "says"),
    [
        (APRIORI, {"level": 2}, "make up F₂"),
        (APRIORI, {"level": 3, "phase": "join"}, "C₃ has 6 candidates"),
        (APRIORI, {"level": 3, "phase": "prune"}, "1 of 6 candidates is pruned"),
        (APRIORI, {"level": 2, "phase": "hash_tree"}, "has its 10 candidates"),
        (APRIORI, {"transaction": 2}, "Basket 2 holds b, c and d"),
        (APRIORI, {"level": 3, "transaction": 2}, "Basket 2 holds {b, c, d}"),
        (APRIORI, {"itemset": "bce"}, "{b, c, e} is pruned"),
        (FP, {"transaction": 3}, "3 new nodes (c:1, d:1 and e:1)"),
        (FP, {"phase": "build"}, "in 14 nodes"),
        (FP, {"suffix": {"e"}}, "The conditional tree of {e} has 5 nodes"),
        (FP, {"suffix": {"e", "d"}}, "The conditional tree of {d, e} has 1 node"),
        (FP, {"suffix": {"c", "e"}}, "cannot grow"),
        (ECLAT, {"prefix": "AB"}, "starts with {A, B} has been searched"),
        (ECLAT.rules(0.8), {"itemset": "ABDE"}, "{A, B, D, E} gives"),
    ],
)
def test_a_moment_by_its_meaning(run, meaning, says):
    assert says in run.figure(**meaning).caption


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"level": 9}, "It has level 1"),
        ({"suffix": "e"}, "no step with suffix"),
        ({"step": 3, "level": 1}, "not both"),
        ({"theme": "blue"}, "'print'"),
        ({"colour": "red"}, "no option colour"),
        ({"view": "cube"}, "lattice"),
        ({"size": 3}, "pixels"),
        ({"highlight": ["xyz"]}, "not in this picture"),
    ],
)
def test_a_bad_choice_names_the_others(options, message):
    with pytest.raises((ValueError, TypeError), match=message):
        APRIORI.figure(**options)


def test_the_tree_after_three_baskets():
    nodes = [text for text in texts(FP.figure(transaction=3), "node") if ":" in text]
    assert sorted(nodes) == ["a:2", "b:1", "b:1", "c:1", "c:1", "d:1", "d:1", "e:1"]


def test_highlight_and_hide():
    assert texts(APRIORI.figure(highlight=["ab", {"d"}]), "ring") == ["d", "ab"]
    whole, hidden = APRIORI.figure(), APRIORI.figure(hide=["abcde"])
    assert set(texts(whole)) - set(texts(hidden)) == {"abcde"}
    assert whole.svg.count("L") - hidden.svg.count("L") == 5


def test_names_notation_legend_size_and_another_view():
    shop = al.apriori(D.market_basket(), 0.6)
    assert "Beer, Diapers" in texts(shop.figure(names="full"))
    assert "Beer" not in texts(shop.figure(names="short"))
    assert "frequent" not in texts(shop.figure(legend=False))
    han = " ".join(texts(APRIORI.figure(level=2, view="frame", notation="han")))
    assert "L₂" in han
    assert "F₂" not in han
    assert 'width="400" height="300"' in shop.figure(size=(400, 300)).svg
    assert "abcde" in texts(APRIORI.figure(level=3, transaction=2, view="lattice"))


def test_print_has_only_greys():
    colours = {part[:6] for part in APRIORI.figure(theme="print").svg.split('"#')[1:]}
    assert all(colour == colour[:2] * 3 for colour in colours)


def test_concept_figures():
    assert len(texts(al.figures.lattice("abcd"), "node")) == 16
    assert set(texts(al.figures.subsets("cd"), "frequent")) == {"∅", "c", "d", "cd"}
    assert set(texts(al.figures.supersets("abc"), "ruled-out")) == {"abcd", "abce", "abcde"}
    leaves = ["".join(c) for c in combinations("12356", 3)]
    assert texts(al.figures.subset_tree([1, 2, 3, 5, 6], 3), "frequent") == leaves
    assert texts(al.figures.rule_lattice("abc", failed="a"), "ruled-out") == ["c→ab", "b→ac"]
    with pytest.raises(ValueError, match="1 to 6 items"):
        al.figures.lattice("abcdefg")


def rows(run):
    return [
        list(row) for block in run.worked().blocks if isinstance(block, Table) for row in block.rows
    ]


def test_worked_solutions_have_the_books_rows():
    assert ["{b, c, e}", "{b, c} + {b, e}", "", "pruned: {c, e} is not frequent"] in rows(APRIORI)
    assert ["{e}", "3", "⟨a, c, d⟩:1, ⟨a, d⟩:1, ⟨b, c⟩:1", "a:2, c:2, d:2", ""] in rows(FP)
    assert ["{A, C}", "t{A} ∩ t{C}", "4, 5", "2", "infrequent"] in rows(ECLAT)
    assert ["{A} → {D}", "σ{A, D} / σ{A}", "3/4 = 75%", "fails"] in rows(ECLAT.rules(0.8))
    assert ["{A}", "4", "{A, E}: 4", "no", "no"] in rows(ECLAT.closed())


@pytest.mark.parametrize("name", [*TEXTBOOK, "long"])
def test_on_a_slide_no_text_overlaps_or_leaves_the_page(name):
    long = ["semi-finished bread", "semi-skimmed milk", "x" * 300, "whipped/sour cream"]
    db = al.Transactions([long, long[1:], long[:2]]) if name == "long" else getattr(D, name)()
    count = TEXTBOOK.get(name, 1)
    found = al.eclat(db, min_count=count)
    runs = (
        al.apriori(db, min_count=count),
        al.fp_growth(db, min_count=count),
        found,
        found.rules(0.7),
    )
    for run in runs:
        for step in range(len(run.trace) - 1, 0, -(len(run.trace) // 4 + 1)):
            spots = [
                (x + s * left, y + s * top, x + s * right, y + s * bottom)
                for x, y, s, group in run.figure(step, view="frame").drawing.groups
                for box, _, text in group
                if isinstance(box, Box) and text.strip()
                for left, top, right, bottom in [ink(box.x, box, text)]
            ]
            assert all(min(x0, y0, 1280 - x1, 720 - y1) >= 0 for x0, y0, x1, y1 in spots)
            for a, b in combinations(spots, 2):
                gaps = a[0] - b[2], b[0] - a[2], a[1] - b[3], b[1] - a[3]
                assert max(gaps) >= -0.5, run.title
