"""Lattices, and the picture of a `why`, in real names."""

from itertools import combinations

import pytest

import apriori_lab as al
from apriori_lab.engine.clipping import clipped
from apriori_lab.engine.scene import PLAYER, Box, Edge
from apriori_lab.shapes.kin import Kin, kin_stage
from apriori_lab.topics.apriori.whole_lattice import lattice_to_label
from tests.cases import GALAXY, PRODUCTS, case, near_twins
from tests.pictures import faults

LONG = PRODUCTS.split(", ")[10:17]
TWINS = [GALAXY.format(2**n) for n in range(5, 12)]
LATTICES = {"six": al.datasets.market_basket().items, "four": LONG[:4], "twins": near_twins().items}


def nodes(figure):
    """Each itemset's node, with its style and its lines."""
    found = {}
    for shape, style, text in figure.drawing.groups[0].marks:
        if isinstance(shape, Box) and shape.itemset:
            found.setdefault(shape.itemset, (shape, style, []))[2].extend(
                text.split("\n") if text else ()
            )
    return found


@pytest.mark.parametrize("name", LATTICES)
def test_a_lattice_of_names_fits_a_slide_with_a_line_for_each_size(name):
    items = LATTICES[name]
    figure = al.figures.lattice(items)
    assert figure.drawing.width <= 1440
    assert figure.drawing.height <= 1440 * 9 / 16
    drawn = nodes(figure)
    assert len({" ".join(lines) for *_, lines in drawn.values()}) == 2 ** len(items) - 1
    assert len({box.y for box, *_ in drawn.values()}) == len(items)
    for (a, *_), (b, *_) in combinations(drawn.values(), 2):
        assert a.y != b.y or abs(a.x - b.x) > (a.width + b.width) / 2
    edges = [m.shape for m in figure.drawing.groups[0].marks if isinstance(m.shape, Edge)]
    strokes = [stroke for edge in edges for stroke in edge.strokes]
    assert len(strokes) == len(items) * 2 ** (len(items) - 1)
    for (_, top), (_, bottom) in strokes:
        assert not any(top < box.y < bottom for box, *_ in drawn.values())


def test_a_node_has_its_names_whole():
    for itemset, (*_, lines) in nodes(al.figures.lattice(LATTICES["six"])).items():
        assert " ".join(lines) == ", ".join(itemset)


def test_twins_keep_the_whole_word_that_tells_them_apart():
    for itemset, (*_, lines) in nodes(al.figures.lattice(LATTICES["twins"])).items():
        for size in "128", "256", "512":
            assert (size in " ".join(lines)) == (GALAXY.format(size) in itemset)
    twice = clipped(clipped(TWINS[2:5]).values(), head=14, tail=7)
    assert [form.split("…")[1] for form in twice.values()] == ["128", "256", "512"]


def test_the_lines_of_a_node_follow_its_look_and_go_with_it():
    run = al.apriori(al.datasets.market_basket(), 0.6)
    pair = ("Beer", "Cola")
    for step, style in (0, "unseen"), (-1, "ruled-out"):
        marks = run.figure(step, view="lattice", baskets=False).drawing.groups[0].marks
        looks = [(m.style, m.text) for m in marks if getattr(m.shape, "itemset", None) == pair]
        assert looks == [(style, ""), (f"{style} bare", "Beer,"), (f"{style} bare", "Cola")]
    assert pair not in nodes(al.figures.lattice(LATTICES["six"], hide=[pair]))


@pytest.mark.parametrize("names", [LONG, TWINS, ["x" * 300 + c for c in "abcdefg"]])
@pytest.mark.parametrize("k", range(1, 8))
def test_a_why_fits_the_player(names, k):
    run = al.apriori([names[:6], names[:6], names[1:], names[:3]], min_count=2)
    for items in names[:k], names[-k:]:
        for asked in run, run.closed():
            assert list(faults(asked.why(items)._stage(PLAYER), 0)) == []


def test_a_plain_text_is_wrapped_too():
    rule = f"{{{', '.join(LONG[:4])}}} → {{{', '.join(LONG[4:])}}}"
    stage = kin_stage(Kin(rule, "pruned"), [Kin(rule, "infrequent")], (), "")
    assert list(faults(stage, 0)) == []


@pytest.mark.parametrize("name", LATTICES)
def test_a_lattice_to_write_on_is_no_wider_than_a_page(name):
    baskets = [LATTICES[name], LATTICES[name][1:], LATTICES[name][:2]]
    handout = al.apriori(baskets, min_count=2).figure(blank=True)
    (exercise,) = lattice_to_label(al.Transactions(baskets))
    for figure in handout, exercise:
        assert len(nodes(figure)) == 2 ** len(LATTICES[name]) - 1
        assert figure.drawing.width <= 740


def test_a_lattice_with_no_edges_says_so():
    db, _ = case("breakfast")
    assert "Edges are left out" in al.apriori(db, min_count=3).figure(view="lattice").svg
    book = al.apriori(al.datasets.market_basket(), min_count=3)
    assert "Edges are left out" not in book.figure(view="lattice").svg
