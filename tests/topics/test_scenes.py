from itertools import combinations

import pytest

import apriori_lab as al
from tests.helpers import AWKWARD, COUNTINGS, TEXTBOOK, brute_force, random_runs, step_of
from tests.pictures import faults

LONG = ["semi-finished bread", "semi-skimmed milk", "x" * 300, "whipped/sour cream", "salt, fine"]


def styled(run, step, style):
    """The itemsets that have a style on Apriori's lattice, with their text."""
    groups = run.figure(step, view="lattice", baskets=False, legend=False).drawing.groups
    own = [mark for group in groups for mark in group.marks if style in mark.style.split()]
    return {mark.shape.itemset: mark.text for mark in own if mark.shape.itemset is not None}


def counters(run, step=-1):
    return {k: t.at(step % len(run.trace)).content for k, t in run._board.counters.items()}


@pytest.mark.parametrize("seed", range(40))
def test_the_last_frame_shows_the_result(seed):
    baskets, runs = random_runs(seed)
    first = {run.title: run for run in reversed(runs)}
    apriori, fp_growth, eclat = first["Apriori"], first["FP-Growth"], first["ECLAT"]
    expected = {k: str(n) for k, n in brute_force(baskets, apriori.min_count).items()}
    assert set(map(frozenset, styled(apriori, -1, "frequent"))) == set(expected)
    assert {frozenset(c): n for c, n in styled(apriori, -1, "badge-good").items()} == expected
    for run in (apriori, fp_growth, eclat) if expected else ():
        rows = [row.content for row in run._board.frames[-1].sheets[-1].rows.values()]
        shown = {frozenset(itemset[0].itemset): count[0].text for itemset, count in rows}
        assert shown == expected or (len(shown) == 40 and shown.items() <= expected.items())


def test_an_infrequent_itemset_takes_its_supersets_with_it():
    run = al.apriori(al.datasets.market_basket(), 0.6)
    step = step_of(run, "judged", 2)  # Cola
    others = ["Beer", "Bread", "Diapers", "Eggs", "Milk"]
    supersets = {frozenset(["Cola", *c]) for k in range(1, 6) for c in combinations(others, k)}
    assert not styled(run, step - 1, "ruled-out")
    assert set(map(frozenset, styled(run, step, "ruled-out"))) == supersets


@pytest.mark.parametrize(
    ("counting", "work"), [("naive", 35), ("subsets", 25 + 16), ("bitmaps", 8)]
)
def test_work_counters(counting, work):
    # Six pairs and a triple, in one basket of two items and four baskets of four.
    run = al.apriori(al.datasets.market_basket(), 0.6, counting=counting)
    scans = 1 if counting == "bitmaps" else 3
    assert list(counters(run).values()) == [scans, 13, 0, 13, work]


@pytest.mark.parametrize("seed", range(20))
def test_counters_end_the_same_in_detail_and_in_outline(seed):
    for run in random_runs(seed)[1]:
        assert counters(run) == run.work


def test_a_conditional_tree_stands_beside_its_parent():
    run = al.fp_growth(al.datasets.fp_tree_example(), min_count=2)
    figure = run.figure(step_of(run, "conditional_tree_built"), baskets=False, legend=False)
    parent, _, child, _ = (group.marks for group in figure.drawing.groups)
    assert sorted(mark.text for mark in parent if mark.style == "suffix") == ["e:1"] * 3
    nodes = sorted(mark.text for mark in child if ":" in mark.text)
    assert nodes == ["a:2", "c:1", "c:1", "d:1", "d:1"]


def derived_runs(db, min_count):
    run = al.eclat(db, min_count=min_count)
    yield from (run, run.rules(0.7), run.closed(), run.maximal().recover())
    yield al.ms_apriori(db, {db.items[0]: 0.6}, default=min_count / len(db))
    yield db.table(db.items[:1], db.items[1:2]).replay()


def picture_runs():
    for name, min_count in TEXTBOOK.items():
        db = getattr(al.datasets, name)()
        yield al.apriori(db, min_count=min_count)
        yield al.fp_growth(db, min_count=min_count)
        yield from derived_runs(db, min_count)
    for names in LONG, AWKWARD:
        db = [names, names[1:], names[:3], names[::2]]
        yield from (al.apriori(db, min_count=2, counting=counting) for counting in COUNTINGS)
        yield al.fp_growth(db, min_count=2)
        yield from derived_runs(al.Transactions(db), 2)
    yield al.hash_tree(*al.datasets.hash_tree_example())
    yield al.apriori([range(12)] * 2, min_count=2)
    yield al.fp_growth([range(12)] * 2, min_count=2)


@pytest.mark.parametrize("run", list(picture_runs()), ids=lambda run: run.title)
def test_no_text_overlaps_or_leaves_its_box_or_the_picture(run):
    steps = [i for i, step in enumerate(run.trace) if step.size == 0 or i % 17 == 0]
    for step in steps:
        for stage in run._board.frames[step].choices.values():
            assert list(faults(stage, step)) == [], run.trace[step]
