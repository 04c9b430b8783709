"""The shortcuts, held to brute force and to the book's own procedures."""

import json
import pickle
import random
from itertools import combinations

import pytest

import apriori_lab as al
from apriori_lab.engine.events import Size
from apriori_lab.topics.apriori import bulk_counting
from tests.helpers import as_sets, brute_force, events, letters, random_case

SHOP = al.datasets.synthetic(400, 60, 4, seed=1)


def mixed_case(seed):
    """Rare and common items, some that always come with another, and perhaps one in all."""
    rng = random.Random(seed)
    baskets = []
    for _ in range(rng.choice([63, 64, 65, 200])):
        basket = rng.sample(range(rng.choice([20, 300])), rng.randint(0, 4))
        basket += [f"common {n}" for n in range(3) if rng.random() < 0.6]
        basket += [f"with {n}" for n in (1, 2) if n in basket]
        baskets.append([*basket, "all"] if seed % 2 else basket)
    return baskets, rng.randint(1, 3)


def check_against_the_book(baskets, min_count):
    quick = al.apriori(baskets, min_count=min_count, shortcuts=True)
    book = al.apriori(baskets, min_count=min_count, shortcuts=False, counting="bitmaps")
    assert as_sets(quick.itemsets) == brute_force(baskets, min_count)
    assert list(quick.itemsets.items()) == list(book.itemsets.items())
    assert quick.levels == book.levels
    for counter in "generated", "pruned", "counted":
        assert quick.work[counter] == book.work[counter]
    return quick


@pytest.mark.parametrize("seed", range(60))
def test_every_level_is_the_books(seed):
    check_against_the_book(*random_case(seed))


@pytest.mark.parametrize("seed", range(10))
def test_so_it_is_with_short_bitmaps_and_many_batches(seed, monkeypatch):
    monkeypatch.setattr(bulk_counting, "SHORTEN_FROM", 0)
    monkeypatch.setattr(bulk_counting, "MOST_SORTED", 50)
    monkeypatch.setattr(bulk_counting, "BATCH", 16)
    monkeypatch.setattr("apriori_lab.topics.apriori.shortcuts.BATCH", 16)
    check_against_the_book(*mixed_case(seed))


@pytest.mark.parametrize("baskets", ["", "- -", "a", "a b", "ab ab"])
@pytest.mark.parametrize("min_count", [1, 3])
def test_next_to_nothing(baskets, min_count):
    run = check_against_the_book(list(letters(baskets)), min_count)
    assert run.trace[-1].event.found == len(run.itemsets)


@pytest.mark.parametrize("seed", range(30))
def test_a_count_is_inferred_just_if_a_subset_is_not_minimal(seed):
    baskets, min_count = random_case(seed)
    count = brute_force(baskets, 1) | {frozenset(): len(baskets)}

    def minimal(itemset):
        return all(count[itemset - {item}] > count[itemset] for item in itemset)

    run = al.apriori(baskets, min_count=min_count, shortcuts=True)
    counted = [c for level in run.levels[1:] for c in level.counts]
    anded = [c for c in counted if all(minimal(frozenset(s)) for s in combinations(c, len(c) - 1))]
    assert run.work["inferred"] == len(counted) - len(anded)
    assert run.work["ANDs"] == sum(len(c) - 1 for c in anded)
    assert run.work["scans"] == 1


def test_without_shortcuts_the_pairs_have_no_scan_of_their_own():
    book, quick = (al.apriori(SHOP, 0.02, shortcuts=taken) for taken in (False, True))
    assert (book.work["scans"], quick.work["scans"]) == (1, 2)
    assert book.work["ANDs"] >= book.work["counted"] - len(SHOP.items)
    assert ("shortcuts" in book.settings, "shortcuts" in quick.settings) == (False, True)


@pytest.mark.parametrize(
    ("baskets", "counting", "shortcuts"),
    [
        ([range(12), *[[0]] * 29], "hash_tree", False),  # an outline, but a textbook's size
        ([range(12), *[[0]] * 30], "bitmaps", True),
        ([range(13)], "bitmaps", True),
        ([[n, n + 1] for n in range(12)], "bitmaps", False),  # small enough to draw
        ([range(3)] * 31, "bitmaps", False),
        ([[n] for n in range(41)], "bitmaps", True),
    ],
)
def test_the_defaults(baskets, counting, shortcuts):
    run = al.apriori(baskets, min_count=1)
    assert (run.counting, run.shortcuts) == (counting, shortcuts)
    if shortcuts:
        assert al.apriori(baskets, min_count=1, shortcuts=False).trace.finest == Size.PHASE
        assert "too large" in run.trace.notice


def test_a_small_run_with_shortcuts_says_why_it_has_no_detail():
    run = al.apriori(al.datasets.lattice_exercise(), 0.3, shortcuts=True)
    assert {step.size for step in run.trace} == {Size.PHASE}
    assert "shortcuts" in run.trace.notice
    assert {step.python.listing.title for step in run.trace} == {
        "apriori",
        "count_items",
        "eliminate",
    }
    why = run.why("bce")
    assert why.run.trace[why.step].event.missing == ("c", "e")


def test_events_read_as_tuples_and_survive_pickling():
    quick, book = (al.apriori(SHOP, 0.02, shortcuts=taken) for taken in (True, False))
    ours, theirs = (events(run, "level_generated") for run in (quick, book))
    assert ours == theirs
    assert hash(ours[0]) == hash(theirs[0])
    for index in 0, -1, slice(2, 5):
        assert ours[0].candidates[index] == theirs[0].candidates[index]
    assert pickle.loads(pickle.dumps(quick)).trace == quick.trace
    moment = {"level": 2, "phase": "count", "view": "tables"}
    drawn = [run.figure(**moment).svg.partition("</desc>")[2] for run in (quick, book)]
    assert "the 40 commonest of 820" in drawn[0]
    assert drawn[0] == drawn[1]


@pytest.mark.parametrize(
    "options",
    [{"counting": "naive"}, {"candidates": "F(k-1)xF1"}, {"ordered": False}, {"branches": 4}],
)
def test_another_way_to_generate_or_count_has_no_shortcuts(options):
    assert not al.apriori(SHOP, 0.1, **options).shortcuts
    with pytest.raises(ValueError, match="shortcuts=True"):
        al.apriori(SHOP, 0.1, shortcuts=True, **options)


def test_an_exported_trace_lists_the_candidates():
    run = al.apriori(letters("ab ab ac"), min_count=1, shortcuts=True)
    steps = map(json.loads, run.trace.to_jsonl().splitlines())
    fields = next(step["fields"] for step in steps if step["event"] == "level_generated")
    assert fields["candidates"] == [["a", "b"], ["a", "c"], ["b", "c"]]


def test_shortcuts_is_a_flag():
    with pytest.raises(TypeError, match="True or False"):
        al.apriori(SHOP, 0.1, shortcuts="no")


@pytest.mark.parametrize("shortcuts", [False, True])
def test_the_limits_are_exact(shortcuts):
    db = letters("abc bcd cde")  # 15 itemsets, and 10 candidates at level 2
    assert len(al.apriori(db, min_count=1, shortcuts=shortcuts, limit=15).itemsets) == 15
    with pytest.raises(al.TooLargeError, match="15 frequent itemsets"):
        al.apriori(db, min_count=1, shortcuts=shortcuts, limit=14)
    with pytest.raises(al.TooLargeError, match="10 candidates at level 2"):
        al.apriori(letters("a b c d e"), min_count=1, shortcuts=shortcuts, limit=9)
