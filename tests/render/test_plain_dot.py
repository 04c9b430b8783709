"""Graphs to edit: their nodes, edges and ranks, as Graphviz reads them, against brute force."""

from collections import Counter
from itertools import combinations, pairwise
from xml.etree import ElementTree

import pygraphviz
import pytest

import apriori_lab as al
from apriori_lab.render.theme import colour
from tests.cases import case
from tests.helpers import brute_force

D = al.datasets
NAMES = ["a:b", "a b", '<b>M&M\'s "x"</b>', "node", "back\\n\\"]


class Read:
    """A figure's graph. A node is known by the lines that `dot` draws in it."""

    def __init__(self, figure):
        self.source = figure.to_graphviz(pinned=False).source
        self.graph = graph = pygraphviz.AGraph(string=self.source)
        drawn = ElementTree.fromstring(
            pygraphviz.AGraph(self.source).draw(format="svg", prog="dot")
        )
        self.lines = {
            group.find("{*}title").text: [text.text for text in group.findall("{*}text")]
            for group in drawn.iterfind(".//{*}g[@class='node']")
        }
        levels = graph.subgraphs()
        assert all(level.graph_attr["rank"] == "same" for level in levels)
        self.ranks = {frozenset(level.nodes()) for level in levels}
        self.links = {tuple(e) for e in graph.edges() if e.attr["constraint"] == "false"}
        self.edges = {tuple(e) for e in graph.edges() if e.attr["constraint"] != "false"}
        assert all(e.attr["style"] == "dashed" for e in graph.edges() if tuple(e) in self.links)
        assert "pos=" not in self.source
        assert "layout" not in self.source

    def words(self, node):
        return " ".join(self.lines[node])

    def sets(self, separator=", "):
        """Each node's itemset, and the counts of those that have one."""
        sets, counts = {}, {}
        for node, lines in self.lines.items():
            counted = lines[-1].startswith("(")
            name = " ".join(lines[:-1] if counted else lines).replace("∅", "")
            sets[node] = frozenset(name.split(separator) if separator and name else name)
            if counted:
                counts[sets[node]] = int(lines[-1].strip("()"))
        return sets, counts

    def paths(self):
        """Each node of a tree, by the nodes that lead to it from below the root."""
        parents = {child: parent for parent, child in self.edges}
        assert len(parents) == len(self.edges) == len(self.lines) - 1

        def way(node):
            return (*way(parents[node]), node) if node in parents else ()

        ways = {node: way(node) for node in self.lines}
        self.assert_ranked(ways)
        return ways

    def assert_ranked(self, keys):
        sizes = set(map(len, keys.values()))
        assert self.ranks == {frozenset(n for n in keys if len(keys[n]) == k) for k in sizes}

    def assert_lattice(self, sets):
        above = {(a, b) for a in sets for b in sets if sets[a] < sets[b]}
        assert self.edges == {(a, b) for a, b in above if len(sets[b] - sets[a]) == 1}
        self.assert_ranked(sets)


def power_set(items):
    return {frozenset(c) for k in range(len(items) + 1) for c in combinations(items, k)}


def support(db, itemset):
    return sum(set(itemset) <= set(basket) for basket in db)


@pytest.mark.parametrize(("items", "separator"), [("abcd", ""), (NAMES, ", ")])
def test_the_lattice_of_some_items(items, separator):
    read = Read(al.figures.lattice(items))
    sets, _ = read.sets(separator)
    assert Counter(sets.values()) == Counter(power_set(items))
    read.assert_lattice(sets)


@pytest.mark.parametrize("name", ["market_basket", "nine_groceries", "near_twins"])
def test_a_runs_lattice_has_whole_names_counts_and_colours(name):
    db, min_count = case(name)
    read = Read(al.apriori(db, min_count=min_count).figure())
    (sets, counts), frequent = read.sets(), brute_force(db, min_count)
    read.assert_lattice(sets)
    assert counts == {c: support(db, c) for c in counts}
    assert counts.keys() >= frequent.keys()
    fills = {sets[node]: node.attr["fillcolor"] for node in read.graph.nodes()}
    assert {c for c in fills if fills[c] == colour("blue-wash", "light")} == frequent.keys()


def test_the_triangle_gives_way_to_that_steps_lattice():
    run = al.apriori(D.nine_groceries(), min_count=2)
    sets, counts = Read(run.figure(level=2, phase="join", names={"whole milk": "milk"})).sets()
    assert Counter(map(len, sets.values())) == {0: 1, 1: 9, 2: 36}
    assert len(counts) == 9
    assert counts[frozenset(["milk"])] == 8


def fp_tree(paths):
    """The counts of a tree's nodes in the order made, and its node links."""
    counts = Counter(path[:k] for path in paths for k in range(1, len(path) + 1))
    items = {path[-1] for path in counts}
    return counts, {pair for i in items for pair in pairwise(p for p in counts if p[-1] == i)}


def read_fp_tree(figure):
    read = Read(figure)
    parts = {node: read.words(node).rpartition(":") for node in read.lines}
    paths = {node: tuple(parts[n][0] for n in way) for node, way in read.paths().items()}
    counts = {path: int(parts[node][2]) for node, path in paths.items() if path}
    return counts, {(paths[a], paths[b]) for a, b in read.links}


@pytest.mark.parametrize(
    "db",
    [D.fp_tree_example(), D.nine_groceries(), al.Transactions([NAMES, NAMES[1:], NAMES[::2]])],
)
def test_the_fp_tree_and_its_conditional_trees(db):
    run = al.fp_growth(db, min_count=2)
    order = sorted((i for i in db.items if support(db, [i]) > 1), key=lambda i: -support(db, [i]))
    paths = [tuple(item for item in order if item in basket) for basket in db]
    assert read_fp_tree(run.figure(phase="build")) == read_fp_tree(run.figure()) == fp_tree(paths)
    assert read_fp_tree(run.figure(transaction=db.tids[1])) == fp_tree(paths[:2])
    for item in order[1:]:
        base = [path[: path.index(item)] for path in paths if item in path]
        kept = [tuple(i for i in path if support(base, [i]) > 1) for path in base]
        assert read_fp_tree(run.figure(suffix=[item]))[0] == fp_tree(kept)[0]


@pytest.mark.parametrize("name", ["market_basket", "nine_groceries"])
def test_eclats_search_tree(name):
    db, min_count = case(name)
    read, frequent = Read(al.eclat(db, min_count=min_count).figure()), brute_force(db, min_count)
    sets, counts = read.sets()
    tried = [
        c
        for k in range(1, len(db.items) + 1)
        for c in combinations(db.items, k)
        if {frozenset(c[:-1] or c), frozenset(c[:-2] + c[-1:])} <= frequent.keys()
    ]
    assert counts == {frozenset(c): support(db, c) for c in tried}
    assert {(sets[a], sets[b]) for a, b in read.edges} == {
        (frozenset(c[:-1]), frozenset(c)) for c in tried
    }
    read.assert_ranked(sets)


def test_tans_hash_tree():
    """Tan et al., figures 5.11 and 5.12."""
    book = "145|124 457|125✓ 458|159|136✓|234 567|345|356✓ 357 689|367 368"
    leaves = book.split("|")
    candidates = [tuple(map(int, c[:3])) for leaf in leaves for c in leaf.split()]
    read = Read(al.hash_tree(candidates, [1, 2, 3, 5, 6]).figure())
    ways, inner = read.paths(), {parent for parent, _ in read.edges}
    own = {node: sorted(read.lines[node]) for node in ways.keys() - inner}
    assert {" ".join(lines).replace(" ✓", "✓") for lines in own.values()} == set(leaves)
    for node, lines in own.items():
        for depth, pair in enumerate(pairwise(["root", *ways[node]])):
            taken = read.graph.get_edge(*pair).attr["label"].partition(":")[2]
            assert all(line[depth] in taken for line in lines)


def test_aprioris_hash_tree_has_the_counts_so_far():
    db = D.nine_groceries()
    run = al.apriori(db, min_count=2, counting="hash_tree")
    read, first = Read(run.figure(level=2, transaction=3)), list(db)[:3]
    leaves = read.paths().keys() - {parent for parent, _ in read.edges}
    assert sorted(line for leaf in leaves for line in read.lines[leaf]) == sorted(
        f"{a}, {b}: {support(first, [a, b])}" + (" ✓" if {a, b} <= set(first[-1]) else "")
        for a, b in combinations(db.items, 2)
    )


@pytest.mark.parametrize("items", [["p", "q", "r", "tea"], NAMES])
def test_the_rule_lattice(items):
    read = Read(al.figures.rule_lattice(items, failed=items[:1]))
    sides = {node: read.words(node).partition(" → ") for node in read.lines}
    sets = {node: frozenset(h.split(", ") if h else ()) for node, (_, _, h) in sides.items()}
    assert set(sets.values()) == power_set(items) - {frozenset(items)}
    assert all(set(x.split(", ")) == set(items) - sets[n] for n, (x, _, _) in sides.items())
    read.assert_lattice(sets)
    red = {n for n in read.graph.nodes() if n.attr["fillcolor"] == colour("red-wash", "light")}
    assert red == {node for node in sets if items[0] in sets[node]}


def test_a_runs_rules_have_their_confidence():
    """Han et al., example 6.4."""
    rules = al.apriori(D.all_electronics(), min_count=2).rules(0.7)
    read = Read(rules.figure(itemset=["I1", "I2", "I5"]))
    assert read.words("I1_I2_to_I5") == "I1, I2 → I5 (50%)"
    assert read.words("I5_to_I1_I2") == "I5 → I1, I2 (100%)"


def test_the_subset_tree_is_whole_even_where_its_picture_is_not():
    items = sorted(f"a rather long name {n}" for n in range(8))
    run = al.apriori([items[:4]] * 2, 1.0, counting="subsets")
    for figure, basket in (
        (al.figures.subset_tree(items, 3), items),
        (run.figure(level=3, transaction=1), items[:4]),
    ):
        read = Read(figure)
        ways = {tuple(map(read.words, way)) for way in read.paths().values() if len(way) == 3}
        assert ways == {tuple(", ".join(c[:k]) for k in (1, 2, 3)) for c in combinations(basket, 3)}


def test_an_instructor_can_edit_it_by_its_ids():
    figure = al.figures.lattice("abc", highlight=["ab"], hide=["bc"], theme="dark")
    edited = figure.to_graphviz(pinned=False)
    edited.node("ac", fillcolor="gold")
    edited.edge("abc", "abcd")
    graph = pygraphviz.AGraph(string=edited.source)
    assert sorted(graph.nodes()) == ["a", "ab", "abc", "abcd", "ac", "b", "c", "root"]
    assert graph.get_node("ab").attr["color"] == colour("amber", "dark")
    assert graph.get_node("ac").attr["fillcolor"] == "gold"


def test_short_names_come_with_their_key():
    read = Read(al.figures.lattice(["whole milk", "yogurt"], names="short"))
    assert "WY" in read.lines
    assert "W: whole milk" in read.graph.graph_attr["label"]


def test_a_blank_has_no_answer():
    figures = (al.apriori(D.market_basket(), s).figure(blank=True) for s in (0.2, 0.8))
    assert len({figure.to_graphviz(pinned=False).source for figure in figures}) == 1
    with pytest.raises(ValueError, match="lattice or a tree"):
        al.fp_growth(D.market_basket(), 0.6).figure(blank=True).to_graphviz(pinned=False)


def test_a_figure_with_no_lattice_or_tree_is_refused():
    db = D.market_basket()
    for figure in (
        db.table(["Beer"], ["Milk"]).figure(),
        al.fp_growth(db, 0.6).figure(0),
        al.apriori([range(10)] * 40, 0.5).figure(),
    ):
        with pytest.raises(ValueError, match="lattice or a tree"):
            figure.to_graphviz(pinned=False)
