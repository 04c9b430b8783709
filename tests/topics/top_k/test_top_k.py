"""The top k against its definition."""

import pickle
import random
from itertools import combinations

import pytest

import apriori_lab as al
from apriori_lab.cli import main
from tests.cases import CASES, case
from tests.helpers import as_sets, brute_force, events, letters, random_case
from tests.pictures import assert_teachable


def top_by_brute_force(baskets, k, min_length=1, max_length=99):
    counts = {
        c: n for c, n in brute_force(baskets, 1).items() if min_length <= len(c) <= max_length
    }
    return {c: n for c, n in counts.items() if sum(other > n for other in counts.values()) < k}


def asked(seed):
    baskets, rng = random_case(seed)[0], random.Random(-seed)
    longest = max(1, *map(len, baskets))
    return baskets, rng.choice([1, 2, 3, 5, 9, 200]), min(longest, rng.randint(1, 3))


@pytest.mark.parametrize("seed", range(60))
def test_traced_untraced_and_brute_force_agree(seed):
    baskets, k, min_length = asked(seed)
    cap = [None, min_length, min_length + 1][seed % 3]
    run = al.top_k(baskets, k, min_length, max_length=cap)
    expected = top_by_brute_force(baskets, k, min_length, cap or 99)
    assert as_sets(run.itemsets) == expected
    assert list(run.itemsets.values()) == sorted(expected.values(), reverse=True)
    counts, threshold = [], 1
    for e in events(run, "ranked"):
        assert e.min_count == threshold
        counts += [e.count] if len(e.itemset) >= min_length else []
        threshold = max(1, sorted(counts)[-k]) if len(counts) >= k else 1
    assert run.min_count == threshold
    joined = {e.itemset: e.count for e in events(run, "ranked") if e.joins}
    dropped = {c for e in events(run, "threshold_raised") for c, _ in e.dropped}
    assert as_sets({c: n for c, n in joined.items() if c not in dropped}) == expected
    assert run.work["intersections"] == sum(len(e.itemset) > 1 for e in events(run, "ranked"))


@pytest.mark.parametrize("seed", range(30))
def test_the_shortcut_for_many_items_agrees_with_brute_force(seed):
    rng = random.Random(seed)
    baskets = [{int(25 * rng.random() ** 2) for _ in range(rng.randint(0, 6))} for _ in range(60)]
    k, min_length = rng.choice([1, 7, 40, 900]), 1 + seed % 3
    run = al.top_k(baskets, k, min_length)
    assert run.shortcuts
    assert as_sets(run.itemsets) == top_by_brute_force(baskets, k, min_length)
    assert run.trace[-1].event.found == len(run.itemsets)
    assert run.figure().svg


@pytest.mark.parametrize("seed", range(20))
def test_rules_why_and_a_focus_are_right(seed):
    baskets, k, min_length = asked(seed)
    run = pickle.loads(pickle.dumps(al.top_k(baskets, k, min_length)))
    counts, top = brute_force(baskets, 1), top_by_brute_force(baskets, k, min_length)
    assert {(frozenset(r.antecedent), frozenset(r.consequent)) for r in run.rules("2/3")} == {
        (left, itemset - left)
        for itemset, count in top.items()
        for size in range(1, len(itemset))
        for left in map(frozenset, combinations(itemset, size))
        if 3 * count >= 2 * counts[left]
    }
    for itemset in list(counts)[:8]:
        why = run.why(itemset)
        assert (why.fate == "frequent") == (itemset in top)
        assert why.figure().svg
        assert why.run.trace[why.step]
    if few := set(run.db.items[:3]):
        assert as_sets(run.focus(few).itemsets) == {c: n for c, n in top.items() if c <= few}


@pytest.mark.parametrize("seed", range(20))
def test_closed_and_maximal_are_those_of_the_last_threshold(seed):
    baskets, k, _ = asked(seed)
    run, top = al.top_k(baskets, k), top_by_brute_force(baskets, k)
    closed = {c: n for c, n in top.items() if all(top[s] < n for s in top if c < s)}
    assert as_sets(run.closed().itemsets) == closed
    assert set(as_sets(run.maximal().itemsets)) == {c for c in top if not any(c < s for s in top)}


def test_closed_itemsets_are_refused_without_the_short_ones():
    with pytest.raises(ValueError, match="min_length=2 leaves out"):
        al.top_k(letters("ab ab c"), 1, min_length=2).closed()


def test_why_does_not_promise_a_place_to_an_itemset_past_the_cap():
    why = al.top_k(letters("ab ab c"), 2, max_length=1).why({"a", "b"})
    assert why.fate == "too long"
    assert "2 baskets, which would have reached this run’s threshold of 2" in why.text


def test_ties_that_explode_are_refused():
    with pytest.raises(al.TooLargeError, match="Lower k"):
        al.top_k([range(60)] * 2, 10)
    assert len(al.top_k([range(60)] * 2, 10, max_length=2).itemsets) == 60 + 60 * 59 // 2


@pytest.mark.parametrize(
    ("baskets", "k", "words"),
    [("ab a", 5, "only 3 itemsets, not 5"), ("ab ab", 2, "ties"), ("", 1, "finds nothing")],
)
def test_the_end_says_why_there_are_not_just_k(baskets, k, words):
    run = al.top_k(letters(baskets), k)
    assert words in run.trace[-1].text
    assert run.figure().svg


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"k": 0}, "k must be a whole number, 1 or more"),
        ({"k": 0.5}, "k must be a whole number"),
        ({"k": 1, "min_length": 0}, "min_length must be"),
        ({"k": 1, "min_length": 3}, "longest basket has 2 items"),
        ({"k": 1, "min_length": 2, "max_length": 1}, "more than max_length"),
    ],
)
def test_bad_options_are_refused(options, words):
    with pytest.raises(ValueError, match=words):
        al.top_k(letters("ab a"), **options)


@pytest.mark.parametrize("name", CASES)
def test_the_pictures_fit(name, tmp_path):
    run = al.top_k(case(name)[0], 8, min_length=2)
    assert_teachable(run, most_steps=60)
    assert run.worked().save(tmp_path / "worked.md").exists()
    assert run.slides().save(tmp_path / "deck.tex").exists()


def test_the_command_line(capsys, tmp_path):
    main(["mine", "market_basket", "--top-k=4", "--min-length=2"])
    expected = top_by_brute_force(list(al.datasets.market_basket()), 4, 2)
    assert f"{len(expected)} itemsets" in capsys.readouterr().out
    for more in [], ["--algorithm=closed"], ["--min-confidence=0.5"]:
        main(["trace", "market_basket", "--top-k=4", *more, "-o", str(tmp_path / "run.jsonl")])
    for flag in "--min-count=2", "--algorithm=eclat", "--diffsets":
        with pytest.raises(SystemExit, match="--top-k"):
            main(["mine", "market_basket", "--top-k=4", flag])
