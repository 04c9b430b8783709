"""Closed and maximal itemsets, and their recovery, on a student's homework."""

import random
import re
from itertools import combinations

import pytest

import apriori_lab as al
from apriori_lab.shapes.examples import Examples
from tests.cases import CASES, PRODUCTS, case
from tests.helpers import brute_force
from tests.pictures import assert_teachable, faults, lit_baskets, marks, texts

D = al.datasets


def mined(name):
    db, min_count = case(name)
    return al.eclat(db, min_count=min_count)


def count(db, items):
    return sum(set(items) <= set(basket) for basket in db)


def steps(run, kind):
    return [(i, step.event) for i, step in enumerate(run.trace) if step.event.kind == kind]


def rows(run, step):
    """The table of supersets: for each name that is added, the texts to its right."""
    stage = run._board.frames[step].choices["Supersets"]
    written = sorted((x, box.y, text) for x, box, _, text in marks(stage, step) if text)
    added = [(x, y, text[2:]) for x, y, text in written if text.startswith("+ ")]
    return {
        name: [text for x, y, text in written if y == level and x > left][:3]
        for left, level, name in added
    }


def yes(holds):
    return "yes" if holds else "no"


@pytest.mark.parametrize("name", CASES)
def test_every_run_can_be_taught_from(name):
    found = mined(name)
    for run in found.closed(), found.closed().recover(), found.maximal().recover():
        assert_teachable(run, most_steps=12)


@pytest.mark.parametrize(
    "baskets",
    [
        [[], []],
        [["tea"], ["jam"]],
        [["tea"]] * 2,
        [[*"abcd"]] * 2,
        [["x" * 300, "y" * 300, "z"]] * 2,
    ],
)
def test_so_can_the_odd_ones(baskets):
    maximal = al.eclat(baskets, min_count=2).maximal()
    assert_teachable(maximal)
    assert_teachable(maximal.recover())


@pytest.mark.parametrize("name", ["nine_groceries", "monkey", "weather", 2])
def test_an_itemset_stands_over_every_superset_with_its_true_count(name):
    db, need = case(name)
    run = al.eclat(db, min_count=need).maximal()
    checks = steps(run, "supersets_checked")
    for step, e in checks[:: len(checks) // 15 + 1]:
        own = count(db, e.itemset)
        counts = {i: count(db, (*e.itemset, i)) for i in db.items if i not in e.itemset}
        assert rows(run, step) == {
            item: [str(n), yes(n == own), yes(n >= need)] for item, n in counts.items()
        }
        shown = texts(run, step)
        assert ("so it is closed" in shown) == (own not in counts.values())
        assert ("so it is maximal" in shown) == (max(counts.values()) < need)
        holders = {str(tid) for tid, basket in db.rows() if set(e.itemset) <= set(basket)}
        assert lit_baskets(run, step) == holders


@pytest.mark.parametrize(("items", "copies"), [(30, 1), (230, 1), (230, 9)])
def test_a_focus_shows_the_supersets_of_the_whole_run_and_sums_up_the_rest(items, copies):
    rng = random.Random(items)
    names = [f"item {i}" for i in range(items)]
    baskets = [{*rng.sample(names[:20], 8), *rng.sample(names, 3)} for _ in range(60)]
    baskets += [{name} for name in names] * copies
    run = al.eclat(baskets, min_count=9).focus(names[:3]).closed()
    assert_teachable(run)
    for step, e in steps(run, "supersets_checked"):
        counts = {i: count(baskets, (*e.itemset, i)) for i in names if i not in e.itemset}
        shown = rows(run, step)
        assert all(cells[0] == str(counts[item]) for item, cells in shown.items())
        rest = [n for item, n in counts.items() if item not in shown]
        (summary,) = filter(
            None, (re.match(r"(\d+) more, each ≤ (\d+)", t) for t in texts(run, step))
        )
        assert int(summary[1]) == len(rest)
        assert max(rest) <= int(summary[2]) <= max(8, *rest)
        frequent = sum(n >= 9 for n in rest)
        assert (f"{frequent} of them" if frequent else "none") in texts(run, step)


@pytest.mark.parametrize("kind", ["closed", "maximal"])
def test_a_recovered_itemset_stands_over_its_frequent_supersets(kind):
    db, need = case("breakfast")
    start = getattr(al.eclat(db, min_count=need), kind)()
    run, frequent = start.recover(), brute_force(db, need)
    for step, e in steps(run, "recovered"):
        expected = {}
        for item in set(db.items) - set(e.itemset):
            if (superset := frozenset((*e.itemset, item))) in frequent:
                bound = max(n for c, n in start.itemsets.items() if superset <= set(c))
                exact = kind == "closed" or superset in start.itemsets
                expected[item] = str(frequent[superset]) if exact else f"≥{bound}"
        assert {item: cells[0] for item, cells in rows(run, step).items()} == expected


def test_the_lattice_is_first_for_a_few_letters_and_has_its_verdicts_in_words():
    run = al.apriori(D.closed_example(), min_count=2).closed()
    assert list(run._board.frames[0].choices) == ["Lattice", "Supersets"]
    last = len(run.trace) - 1
    shown = list(marks(run._board.frames[last].stage, last))
    for word, expected in ("closed", "c d e ac bc"), ("maximal", "ce de abc acd"):
        assert ["".join(b.itemset) for _, b, _, text in shown if text == word] == expected.split()
    assert not {"M", "C"}.intersection(texts(run, last))
    assert next(iter(mined("nine_groceries").closed()._board.frames[0].choices)) == "Supersets"
    assert next(iter(run.focus("abd")._board.frames[0].choices)) == "Supersets"
    assert_teachable(run.focus("abd"))
    assert_teachable(run.focus("abd").recover())


def test_the_last_picture_has_the_result():
    run = mined("market_basket").maximal()
    assert {"Beer, Diapers", "Bread, Diapers", "Bread, Milk", "Diapers, Milk"} < set(texts(run, -1))
    assert "Bread" not in texts(run, -1)


def test_a_why_shows_that_each_superset_of_a_maximal_itemset_is_infrequent():
    why = mined("market_basket").maximal().why(["Beer", "Diapers"])
    shown = [mark.text for mark in why.figure().drawing.groups[0].marks]
    assert {"+ Bread", "+ Cola", "+ Eggs", "+ Milk", "so it is maximal"} < set(shown)


@pytest.fixture
def large():
    rng = random.Random(1)
    baskets = [rng.sample(PRODUCTS.split(", ")[:13], rng.randint(5, 8)) for _ in range(20)]
    return al.eclat(baskets, min_count=2), brute_force(baskets, 2)


@pytest.fixture
def examples(monkeypatch):
    """Every example that an outline shows."""
    shown, show = [], Examples.show
    monkeypatch.setattr(Examples, "show", lambda s, t, own: shown.extend(own) or show(s, t, own))
    return shown


def assert_fits(run):
    assert not run._board.detailed
    for step, frame in enumerate(run._board.frames):
        assert list(faults(frame.stage, step)) == []


@pytest.mark.parametrize("shortcuts", [False, True])
@pytest.mark.parametrize("kind", ["closed", "maximal"])
def test_an_outline_has_a_real_example_of_each_fate(large, examples, kind, shortcuts):
    found, frequent = large
    best = dict.fromkeys(frequent, 0)
    for itemset, n in frequent.items():
        for subset in map(frozenset, combinations(itemset, len(itemset) - 1)):
            best[subset] = max(best.get(subset, 0), n)
    fates = {
        c: "not closed" if best[c] == n else "closed only" if best[c] else "maximal"
        for c, n in frequent.items()
    }
    assert_fits(getattr(found, kind)(shortcuts=shortcuts))
    kinds = [(len(c), fate) for c, fate in fates.items()]
    assert len(examples) == len(set(kinds))
    for example in examples:
        itemset = frozenset(example.itemset)
        fate = fates[itemset]
        assert example.fate == f"{fate}: {kinds.count((len(itemset), fate)):,}"
        others = set(found.db.items) - itemset
        highest = max(count(found.db, itemset | {item}) for item in others)
        assert re.findall(r"\d+", example.reason) == [str(frequent[itemset]), str(highest)]


@pytest.mark.parametrize("kind", ["closed", "maximal"])
def test_the_outline_of_a_recovery_has_real_examples(large, examples, kind):
    found, frequent = large
    start = getattr(found, kind)()
    assert_fits(start.recover())
    assert {example.fate.split(":")[0] for example in examples} == {"known", "recovered"}
    for example in examples:
        assert example.fate.startswith("known") == (example.itemset in start.itemsets)
        bound = max(n for c, n in start.itemsets.items() if set(example.itemset) <= set(c))
        numbers = re.findall(r"\d+", example.reason)
        assert str(bound) in numbers
        assert numbers[-1] == str(frequent[frozenset(example.itemset)])


@pytest.mark.parametrize("kind", ["closed", "maximal"])
def test_a_frequent_superset_never_has_the_colour_of_the_infrequent(kind):
    run = getattr(mined("nine_groceries"), kind)()
    roles = {span.role for step in run.trace for span in step.sentence if span.itemset}
    assert "good" in roles
    assert "bad" not in roles


@pytest.mark.parametrize("kind", ["closed", "maximal"])
def test_the_legend_explains_every_node_among_the_supersets(kind):
    kept = getattr(mined("nine_groceries"), kind)()
    for run in kept, kept.recover():
        for step, frame in enumerate(run._board.frames):
            stage = frame.choices["Supersets"]
            if stage.title == "Supersets":
                nodes = (s for _, box, s, text in marks(stage, step) if box.itemset and not text)
                explained = {entry.style.split()[-1] for entry in stage.legend}
                assert set().union(*nodes) - {"lit"} <= explained
