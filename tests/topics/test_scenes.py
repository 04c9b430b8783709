from itertools import combinations

import pytest

import apriori_lab as al
from apriori_lab.engine.fonts import text_width
from apriori_lab.engine.scene import Box
from tests.helpers import AWKWARD, COUNTINGS, TEXTBOOK, brute_force, random_runs, step_of

LONG = ["semi-finished bread", "semi-skimmed milk", "x" * 300, "whipped/sour cream", "salt, fine"]


def boxes(run, step):
    """Each visible box with its look, scene by scene."""
    step %= len(run.trace)
    for scene in run._board.frames[step].stage.scenes:
        looks = [(s, s.track.at(step)) for s in scene.shapes if isinstance(s, Box)]
        yield scene, [(box, look) for box, look in looks if look.style]


def styled(run, step, style):
    looks = [pair for _, pairs in boxes(run, step) for pair in pairs]
    return {box.itemset: look.content for box, look in looks if style in look.style.split()}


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
        rows = [row.looks[-1].content for row in run._board.frames[-1].sheets[-1].rows.values()]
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
    parent, _, child = (pairs for _, pairs in boxes(run, step_of(run, "conditional_tree_built")))
    assert sorted(look.content for _, look in parent if look.style == "suffix") == ["e:1"] * 3
    nodes = sorted(look.content for _, look in child if ":" in look.content)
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
        for scene, pairs in boxes(run, step):
            texts = [
                (box, text_width(look.content, box.size)) for box, look in pairs if look.content
            ]
            for box, width in texts:
                assert width <= box.width
                assert box.width / 2 <= box.x <= scene.width - box.width / 2
                assert box.height / 2 <= box.y <= scene.height - box.height / 2
            for (a, wa), (b, wb) in combinations(texts, 2):
                assert abs(a.x - b.x) >= (wa + wb) / 2 or abs(a.y - b.y) >= 13, (step, a, b)
