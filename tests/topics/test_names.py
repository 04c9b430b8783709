"""Whatever items are called, their names stay distinct, and a run is what it is on letters."""

import random
from collections import defaultdict
from itertools import combinations

import pytest

import apriori_lab as al
from apriori_lab.data.items import natural_key
from apriori_lab.data.table import Table
from apriori_lab.engine.clipping import clipped
from apriori_lab.engine.naming import Naming
from apriori_lab.marking.answers import AnswerReader
from apriori_lab.runs.itemset_run import ItemsetRun
from apriori_lab.shapes.labels import Labels

GALAXY = "Galaxy S23 Ultra 5G smartphone {} GB Phantom Black"
LONGER = "Samsung Galaxy S23 Ultra 5G Android smartphone {} GB {} with a two-year warranty"
NAMES = {
    "near twins": [*(GALAXY.format(size) for size in (128, 256, 512)), "case", "charger"],
    "twins in the middle": [
        LONGER.format(size, colour) for size in (256, 512) for colour in ("black", "green")
    ],
    "no words": ["x" * n for n in (60, 61, 300, 301)] + ["x" * 35 + "…" + "x" * 12],
    "digits": [1, 23, 12, 3, 123],
    "case": ["milk", "Milk", "MILK", "m", "M"],
    "commas": ["salt, fine", "salt", "fine", "salt,fine", ","],
    "short names that are taken": ["Be", "Beer", "Bread", "M", "Marmalade"],
    "a name that is a pair": ["B", "BC", "Cheese"],
    "arrows": ["a", "b", "a} → {b", "a→b", "a + b"],
}
PATTERN = (0, 1, 2, 3), (0, 1, 2), (0, 1, 4), (1, 2, 3, 4), (0, 2, 3), (0, 1, 2, 3, 4), (4,)


def baskets(names):
    items = sorted(names, key=natural_key)
    return al.Transactions([[items[i] for i in row if i < len(items)] for row in PATTERN])


def runs(db):
    found = al.apriori(db, min_count=2, hash_function=dict(db.rank))
    yield from (found, found.rules(0.6), found.closed(), found.maximal().recover())
    yield from (al.fp_growth(db, min_count=2), al.eclat(db, min_count=2))
    yield al.ms_apriori(db, {db.items[0]: 0.6}, default=0.25)
    yield db.table(db.items[:2], db.items[2:]).replay()


def outline(run):
    """A run without its names: each table's rows, and the step that decides each itemset."""
    board = run._board
    rank = board.naming.db.rank
    steps = [
        (event.kind, [len(sheet.rows) for sheet in frame.sheets])
        for event, frame in zip(board.events, board.frames, strict=True)
    ]
    found = run.itemsets if isinstance(run, ItemsetRun) else ()
    steps += [(board.decided.get(c), [rank[item] for item in c]) for c in found]
    tables = [block.rows for block in run.worked().blocks if isinstance(block, Table)]
    return steps, [(len(rows), len({tuple(row) for row in rows})) for rows in tables]


@pytest.mark.parametrize("kind", NAMES)
@pytest.mark.parametrize("longest", [0, 10**6])  # each way of laying out the pattern bases
def test_a_run_has_the_rows_and_decisions_that_it_has_on_letters(kind, longest, monkeypatch):
    monkeypatch.setattr("apriori_lab.topics.fp_growth.worked.LONGEST_BASE_IN_A_CELL", longest)
    named, lettered = baskets(NAMES[kind]), baskets("abcde"[: len(NAMES[kind])])
    for run, plain in zip(runs(named), runs(lettered), strict=True):
        assert outline(run) == outline(plain), run.title


@pytest.mark.parametrize("style", ["auto", "full", "short"])
@pytest.mark.parametrize("kind", NAMES)
def test_no_two_itemsets_are_written_alike(kind, style):
    db = baskets(NAMES[kind])
    naming = Naming(db)
    naming.name_style = style
    itemsets = [c for k in range(1, 6) for c in combinations(db.items, k)]
    for write in naming.basket, Labels(naming, db.items), lambda c: db.table(c, c).names[0]:
        assert len(set(map(write, itemsets))) == len(itemsets)
    (group, _) = al.figures.lattice(db.items, names=style).drawing.groups
    nodes = defaultdict(tuple)
    for mark in group.marks:
        if "node" in mark.style.split() and mark.text:
            nodes[mark.shape.itemset] += (mark.text,)
    assert len(set(map(" ".join, nodes.values()))) == len(itemsets) + 1
    for items in itemsets:
        for item, label in Labels(naming, items).of.items():
            assert label not in {db.names[other] for other in db.items if other != item}


@pytest.mark.parametrize("kind", NAMES)
def test_the_last_picture_has_each_rule_in_full(kind):
    rules = al.eclat(baskets(NAMES[kind]), min_count=2).rules(0.1)
    marks = rules.figure().drawing.groups[0].marks
    lines = [m.text for m in marks if m.style == "frequent bare"]
    labels = Labels(Naming(rules.db), rules.db.items)
    strongest = sorted(rules, key=lambda rule: (-rule.confidence, -rule.count))
    written = "".join(f"{labels(r.antecedent)}→{labels(r.consequent)}" for r in strongest)
    assert len(lines) >= 10
    assert written.replace(" ", "").startswith("".join(lines).replace(" ", ""))


def test_a_long_name_may_be_answered_as_it_is_shown():
    db = baskets(NAMES["near twins"])
    for items in combinations(db.items, 2):
        assert set(AnswerReader(db).itemset(Naming(db).basket(items))) == set(items)


def test_a_short_name_keeps_what_tells_it_apart():
    db = baskets(NAMES["twins in the middle"])
    for item in db.items:
        name = Naming(db).name(item)
        assert " ".join(item.split()[7:10]) in name
        assert len(name) <= 48
    db = baskets(NAMES["near twins"])
    naming = Naming(db)
    naming.name_style = "short"
    assert list(Labels(naming, db.items).of.values()) == ["Ca", "Ch", "G128", "G256", "G512"]
    a, b = al.Contingency(1, 2, 3, 4, names=NAMES["twins in the middle"][::2]).names
    assert ("256" in a, "512" in b) == (True, True)


@pytest.mark.parametrize("seed", range(100))
def test_clipped_names_are_distinct(seed):
    rng = random.Random(seed)
    stem = rng.choices("ab …", k=rng.randint(40, 200))
    names = set()
    for _ in range(12):
        at = rng.randrange(len(stem))
        names.add("".join([*stem[:at], *rng.choices("ab …", k=rng.randint(0, 2)), *stem[at + 1 :]]))
    names |= set(rng.sample(sorted(clipped(names).values()), 2))
    assert len(set(clipped(names).values())) == len(names)


def test_long_ids_name_their_own_baskets():
    ids = [LONGER.format(size, "black") for size in (256, 512)]
    run = al.fp_growth(dict(zip(ids, (["a"], ["a", "b"]), strict=True)), min_count=1)
    assert [run.trace[run.step(transaction=tid)].event.path for tid in ids] == [("a",), ("a", "b")]


def test_groups_and_ranked_tables_are_not_merged():
    twins = NAMES["twins in the middle"]
    db = al.Transactions([[name, "a", "b"] for name in [*twins, "the rest", "all"]] + [["a"]])
    strata = db.table("a", "b").split([*twins, "the rest", "all"])
    assert [table.n for table in strata.values()] == [1] * 7
    assert sum("bar" in m.style for m in strata.figure().drawing.groups[0].marks) == 2 * 8
    assert len(al.rank_tables({1: (1, 2, 3, 4), "1": (4, 2, 3, 1)}).ranks["phi"]) == 2


def test_a_highlight_is_of_one_itemset():
    def ringed(items, chosen):
        marks = al.figures.lattice(items, highlight=[chosen]).drawing.groups[0].marks
        return [mark.shape.itemset for mark in marks if "ring" in mark.style]

    assert ringed(["a", "b", "ab"], "ab") == [("ab",)]
    assert ringed(["a", "b", "ab"], ["a", "b"]) == [("a", "b")]
    assert ringed(["tea", "milk", "jam"], "{tea, milk}") == [("milk", "tea")]
    assert ringed([7, "7"], [7]) == [(7,)]
    assert ringed([1, 2, 3], "12") == [(1, 2)]
