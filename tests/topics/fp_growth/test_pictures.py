"""FP-Growth on a student's homework."""

import random
import re
from collections import Counter
from itertools import combinations

import pytest

import apriori_lab as al
from apriori_lab.engine.scene import Box, Edge
from apriori_lab.shapes.layout import along
from tests.cases import CASES, HOMEWORK, PRODUCTS, case
from tests.helpers import brute_force
from tests.pictures import assert_teachable, faults, lit_baskets, marks, texts

NAMES = PRODUCTS.split(", ")[6:18]


def mined(name, **options):
    db, min_count = case(name)
    return al.fp_growth(db, min_count=min_count, **options)


def steps_of(run, kind):
    return [(i, step.event) for i, step in enumerate(run.trace) if step.event.kind == kind]


def in_view(scene, step, kind):
    looks = ((shape, shape.track.at(step)) for shape in scene.shapes if isinstance(shape, kind))
    return [(shape.at(step), look) for shape, look in looks if look.style]


def by_hand(run, suffix):
    """The pattern base of a suffix, from the baskets."""
    top = run.order.index(suffix[0])
    holders = [basket for basket in run.db if set(suffix) <= set(basket)]
    above = [
        item
        for item in run.order[:top]
        if len(suffix) == 1 or run.db.count((item, *suffix[1:])) >= run.min_count
    ]
    paths = (tuple(item for item in above if item in basket) for basket in holders)
    return Counter(path for path in paths if path)


@pytest.mark.parametrize("name", CASES)
def test_fp_growth_can_be_taught_from(name):
    assert_teachable(mined(name), most_steps=100)


def test_a_base_that_is_too_long_to_stand_beside_its_trees_is_still_shown_whole():
    rng = random.Random(1)
    baskets = [[item for item in NAMES if rng.random() < 0.7] for _ in range(30)]
    run = al.fp_growth(baskets, min_count=14)
    assert len(run.tree()) > 120
    assert_teachable(run, most_steps=100)
    step, longest = max(steps_of(run, "base_collected"), key=lambda pair: len(pair[1].base))
    dots = [
        box for _, box, styles, _ in marks(run._board.frames[step].stage, step) if "dot" in styles
    ]
    assert len(dots) == sum(map(len, by_hand(run, longest.suffix)))
    assert "The FP-tree is folded, to make room" in texts(run, step)


@pytest.mark.parametrize(
    "baskets", [[["a"], ["b"]], [["milk"]] * 2, [[], ["a", "b"], ["a"]], [NAMES[:8]] * 2]
)
def test_corner_cases_can_be_taught_from(baskets):
    assert_teachable(al.fp_growth(baskets, min_count=2), most_steps=40)


@pytest.mark.parametrize("name", ["nine_groceries", "weather", 1, 2])
def test_each_node_is_in_the_row_of_its_item_and_no_line_runs_through_one(name):
    run = mined(name)
    step = run.step(phase="build")
    (scene,) = run._board.frames[step].choices["Rows"].scenes
    boxes = in_view(scene, step, Box)
    rows = {box.y: box.itemset[0] for box, look in boxes if look.style == "cell"}
    nodes = [(box, look) for box, look in boxes if look.style == "node" and box.itemset]
    paths = [tuple(item for item in run.order if item in basket) for basket in run.db]
    expected = Counter(path[:k] for path in paths for k in range(1, len(path) + 1))
    shown = Counter((rows[box.y], int(look.content)) for box, look in nodes)
    assert shown == Counter((path[-1], count) for path, count in expected.items())
    for (a, _), (b, _) in combinations(nodes, 2):
        assert a.y != b.y or abs(a.x - b.x) > (a.width + b.width) / 2
    for edge, look in in_view(scene, step, Edge):
        for (x0, y0), (x1, y1) in edge.strokes:
            assert y0 == y1 or (x0 == x1 and look.style == "branch")
            for box, _ in nodes:
                nearest = sorted([x0, box.x, x1])[1], sorted([y0, box.y, y1])[1]
                assert not box.covers(nearest, -0.5)


@pytest.mark.parametrize("db", ["fp_tree_example", "all_electronics"])
def test_the_links_of_the_books_tree_go_round_its_nodes(db):
    run = al.fp_growth(getattr(al.datasets, db)(), min_count=2)
    step = run.step(phase="build")
    (scene,) = run._board.frames[step].stage.scenes
    nodes = [box for box, look in in_view(scene, step, Box) if look.style == "node"]
    links = [s for e, look in in_view(scene, step, Edge) if look.style == "link" for s in e.strokes]
    assert len(links) == len(nodes) - 1
    points = [along(link, t / 20) for link in links for t in range(1, 20)]
    assert not any(box.covers(point, -2) for box in nodes for point in points)


def test_a_basket_is_shown_before_and_after_sorting():
    run = mined("breakfast")
    step = run.step(transaction=9, phase="build")
    shown = texts(run, step)
    start = shown.index("Basket 9")
    stage = run._board.frames[step].stage
    placed = sorted(
        (box.y, x, text)
        for x, box, _, text in marks(stage, step)
        if text in shown[start:] and x > stage.offsets[stage.scenes[-1]]
    )
    words = " ".join(text for *_, text in placed)
    assert words == "Basket 9 Bananas, Milk, Yogurt In the tree’s order Milk +1 Bananas new"
    assert [text for *_, styles, text in marks(stage, step) if "pruned" in styles] == ["Yogurt"]


@pytest.mark.parametrize("name", ["breakfast", "monkey"])
def test_the_basket_that_is_going_into_a_small_tree_is_lit(name):
    run = mined(name)
    for step, told in enumerate(run.trace):
        if told.place.crumbs[0] == "build" and told.place.tid is not None:
            assert lit_baskets(run, step) == {str(told.place.tid)}


@pytest.mark.parametrize("name", ["nine_groceries", "market_basket", "dense_letters"])
def test_a_single_path_is_read_off_beside_the_trees_that_it_came_from(name):
    """Each of those marks the item that leads to the next, with its count from the baskets."""
    run = mined(name)
    for step, e in steps_of(run, "combination_found"):
        scenes = run._board.frames[step].choices["Rows"].scenes
        *sources, _ = (in_view(scene, step, Box) for scene in scenes if scene.tree)
        assert sources
        for depth, boxes in enumerate(reversed(sources)):
            suffix = run.db.itemset(e.suffix[depth:])
            chosen = [(box, look) for box, look in boxes if look.style == "node chosen"]
            assert {box.itemset for box, _ in chosen} == {suffix}
            holders = sum(set(suffix) <= set(basket) for basket in run.db)
            assert sum(int(look.content) for _, look in chosen) == holders


def test_a_pattern_base_stands_between_its_source_and_its_tree():
    run = mined("nine_groceries")
    step = run.step(suffix=["butter"])
    source, base, tree = (in_view(s, step, Box) for s in run._board.frames[step].stage.scenes)
    assert [look.content for _, look in source if look.style == "suffix"] == ["1", "1"]
    struck = {look.content for _, look in base if "pruned" in look.style}
    assert struck == {"rolls", "other vegetables,"}
    nodes = {box.itemset: look.content for box, look in tree if look.style == "node"}
    assert nodes == {("butter", "whole milk"): "2", ("butter", "yogurt"): "2"}


@pytest.mark.parametrize("name", ["breakfast", "weather", 1, 3])
def test_every_recount_is_in_view_with_its_verdict(name):
    run = mined(name)
    for step, _ in steps_of(run, "base_recounted"):
        suffix, shown = run.trace[step].place.suffix, marks(run._board.frames[step].stage, step)
        verdicts = {
            box.itemset: "frequent" in styles
            for _, box, styles, _ in shown
            if box.itemset and styles & {"about", "ring"}
        }
        pairs = [run.db.itemset({item, *suffix}) for path in by_hand(run, suffix) for item in path]
        assert verdicts == {pair: run.db.count(pair) >= run.min_count for pair in pairs}


@pytest.mark.parametrize("name", ["nine_groceries", "breakfast", "market_basket"])
def test_the_story_has_two_presses_a_basket_and_tells_every_itemset(name):
    run = mined(name)
    story = [step for step in run.trace if step.in_story]
    presses = Counter(step.place.tid for step in story if step.place.tid is not None)
    assert presses == dict.fromkeys(run.db.tids, 2)
    found = (step for step in story if step.event.kind in ("suffix_found", "combination_found"))
    told = [frozenset(step.sentence[0].itemset) for step in found]
    assert Counter(told) == Counter(list(brute_force(list(run.db), run.min_count)))


def test_the_end_of_a_path_says_what_the_folded_steps_did():
    run = al.fp_growth(al.Transactions.from_letters("ab abcd abc"), min_count=1)
    assert [run.trace[run.step(transaction=tid, phase="build")].text for tid in (1, 2, 3)] == [
        "In all, the path shared no node. The root had no child a, so the path made 2 new nodes "
        "(a:1 and b:1), with node links.",
        "In all, the path shared 2 nodes, whose counts rose by 1 (now a:2 and b:2). The last had "
        "no child c, so the path made 2 new nodes (c:1 and d:1), with node links.",
        "In all, the path shared 3 nodes, whose counts rose by 1 (now a:3, b:3 and c:2). It needed "
        "no new node, because an earlier path began the same way.",
    ]


def test_the_end_of_a_long_path_tells_where_each_stretch_starts_and_ends():
    rng = random.Random(2)
    run = al.fp_growth([[i for i in NAMES if rng.random() < 0.5] for _ in range(20)], min_count=7)
    tree = Counter()
    for tid, basket in run.db.rows():
        path = tuple(item for item in run.order if item in basket)
        nodes = [path[: k + 1] for k in range(len(path))]
        tree.update(nodes)
        text = run.trace[run.step(transaction=tid, phase="build")].text
        shared, made = [n for n in nodes if tree[n] > 1], [n for n in nodes if tree[n] == 1]
        assert f"shared {len(shared) or 'no'} node" in text
        assert f"{len(made) or 'no'} new node" in text
        for node in shared[:1] + shared[-1:] + made[:1] + made[-1:]:
            assert f"{node[-1]}:{tree[node]}" in text
        assert len(text) < 250


def test_the_books_tree_is_the_first_choice_for_a_few_short_names_only():
    def choices(run):
        return list(run._board.frames[0].choices)

    assert choices(al.fp_growth(al.datasets.fp_tree_example(), min_count=2)) == ["Tree", "Rows"]
    assert choices(mined("market_basket")) == ["Rows", "Tree"]
    named = mined("nine_groceries")
    assert choices(named) == ["Rows"]
    assert "whole milk:8" in named.figure(phase="build", view="book").svg
    assert "W:8" in named.figure(phase="build", view="book", names="short").svg


def test_a_tree_can_be_had_alone_at_any_later_step():
    run = mined("nine_groceries")
    alone = run.figure(suffix=["butter"], view="tree").svg
    assert "of {butter}</text>" in alone
    assert "Pattern base" not in alone
    assert ">FP-tree</text>" not in alone
    assert ">FP-tree</text>" in run.figure(view="tree").svg
    assert ">FP-tree</text>" in mined(2).figure(view="tree").svg


def test_the_run_and_its_worked_solution_end_with_the_itemsets(tmp_path):
    run = mined("nine_groceries")
    stage, step = run._board.frames[-1].stage, len(run.trace) - 1
    shown = {frozenset(box.itemset) for _, box, *_ in marks(stage, step) if box.itemset}
    assert shown == set(brute_force(list(run.db), 2))
    page = run.worked().save(tmp_path / "worked.html").read_text(encoding="utf-8")
    collected = page[page.index("Collect the itemsets") : page.index("<h4>Result")]
    listed = re.findall(r"\{(.*?)\}: (\d+)", collected)
    counts = {frozenset(names.split(", ")): int(count) for names, count in listed}
    assert counts == brute_force(list(run.db), 2)


@pytest.mark.parametrize("name", [*HOMEWORK, 0, 1])
def test_the_examples_of_an_outline_are_real(name):
    run = mined(name, shortcuts=True)
    baskets = [set(basket) for basket in run.db]
    for step, e in steps_of(run, "item_mined"):
        stage, words = run._board.frames[step].stage, " ".join(texts(run, step))
        assert not list(faults(stage, step))
        holders = [basket for basket in baskets if e.item in basket]
        above = run.order[: run.order.index(e.item)]
        counts = {item: n for item in above if (n := sum(item in basket for basket in holders))}
        fates = {
            item: "implied"
            if n == len(holders)
            else "infrequent"
            if n < run.min_count
            else "frequent"
            for item, n in counts.items()
        }
        cards = [pair for pair in in_view(stage.scenes[-1], step, Box) if pair[0].itemset]
        styles = [look.style.split()[0] for _, look in cards]
        assert sorted(styles) == (sorted(set(fates.values())) or ["frequent"])
        for (box, _), style in zip(cards, styles, strict=True):
            for item in set(box.itemset) - {e.item}:
                assert fates[item] == style
                assert style == "implied" or f" {counts[item]}, " in words
