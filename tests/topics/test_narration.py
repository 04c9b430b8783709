import dataclasses
import re

import pytest

import apriori_lab as al
from apriori_lab.engine.events import Event, Size
from tests.helpers import letters, random_runs, step_of


def leaf_classes(cls):
    return {leaf for sub in cls.__subclasses__() for leaf in leaf_classes(sub)} or {cls}


def careless(frequent):
    """It misses a pair, repeats the others, and never prunes."""
    joined = [a + b[-1:] for a in frequent for b in frequent if a < b and a[:-1] == b[:-1]]
    return [c for c in joined * 2 if c != ("a", "b")]


def test_every_kind_of_event_has_a_sentence_and_a_line():
    runs = [run for seed in range(60) for run in random_runs(seed)[1]]
    runs.append(al.hash_tree(*al.datasets.hash_tree_example()))
    runs.append(al.Contingency(150, 50, 650, 150).replay())
    runs.append(al.ms_apriori(al.datasets.liu_hundred(), {1: 0.1, 2: 0.2, 4: 0.08}, default=0.09))
    runs.append(al.ms_apriori(letters("ab ab bc b c"), {"a": 0.2, "b": 0.7, "c": 0.9}))
    runs.append(al.apriori(letters("abc abc abd acd bd"), min_count=1, shortcuts=True))
    runs.append(al.eclat([range(12), range(11)] * 2, min_count=2, shortcuts=True).closed())
    runs.append(al.eclat(letters("abc abc abd"), min_count=1).closed(shortcuts=True))
    runs.append(al.apriori(letters("abc abc abd acd bd"), min_count=2, candidates=careless))
    runs.append(al.fp_growth(letters("abc abc abd"), min_count=1, max_length=2))
    steps = [step for run in runs for step in run.trace]
    assert {type(step.event) for step in steps} == leaf_classes(Event)
    for step in steps:
        assert re.fullmatch(r"\S.{20,330}\.", step.text), step
        assert not re.search(r"  | [.,;]|\.\.|\b1 (basket|item|candidate|node)s\b", step.text), step
        assert step.line
        hash(step.event)  # nothing mutable inside


@pytest.mark.parametrize("seed", range(40))
def test_what_a_sentence_says_of_an_itemset_is_true(seed):
    baskets, runs = random_runs(seed)
    verb = "(?: is frequent[:,]| is infrequent:|, which)?(?: it)?(?: is)?"
    claim = rf"\{{([a-h, ]+)\}}{verb} in (?:only )?(\d+|no) basket"
    claims = [m for run in runs for step in run.trace for m in re.findall(claim, step.text)]
    assert claims or not any(baskets)
    for items, count in claims:
        holders = sum(set(items.split(", ")) <= set(basket) for basket in baskets)
        assert count == str(holders or "no")


def test_events_are_frozen_and_hold_the_users_items():
    run = al.apriori(al.datasets.market_basket(), 0.6)
    event = run.trace[step_of(run, "joined", -1)].event
    assert event.candidate == ("Bread", "Diapers", "Milk")
    with pytest.raises(dataclasses.FrozenInstanceError):
        event.candidate = ()


@pytest.mark.parametrize(
    ("kind", "nth", "parts"),
    [
        ("started", 0, ["at least 3 of the 10 baskets", "30% of 10 is 3"]),
        ("joined", 10, ["{a, b} and {a, d}", "prefix ⟨a⟩", "{a, b, d}"]),
        ("scan_stopped", 0, ["{a, b} stops at {b, c}", "sorted"]),
        ("pruned", 0, ["{b, c, e}", "{c, e} is in only 2 baskets", "reach 3"]),
        ("judged", 6, ["{a, c} is infrequent", "its 7 supersets"]),
        ("apriori_ended", 0, ["15 frequent itemsets", "level 4"]),
    ],
)
def test_sentences_give_the_reason_with_this_runs_numbers(kind, nth, parts):
    run = al.apriori(al.datasets.lattice_exercise(), 0.3)
    text = run.trace[step_of(run, kind, nth)].text
    assert [part for part in parts if part not in text] == []


def test_a_threshold_that_is_rounded_says_so():
    assert "30% of 9 is 2.7, rounded up" in al.apriori([["p"]] * 9, 0.3).trace[0].text


@pytest.mark.parametrize("miner", [al.apriori, al.fp_growth])
@pytest.mark.parametrize(
    ("baskets", "why"),
    [
        ("p q r", "in only 1 basket, and the threshold is 2"),
        ("", "no baskets"),
        ("- -", "no items"),
    ],
)
def test_a_run_that_finds_nothing_says_why(miner, baskets, why):
    run = miner(letters(baskets), min_count=2)
    assert why in run.trace[-1].text
    assert why in run._repr_mimebundle_()["text/html"]


def test_a_long_run_keeps_every_decision_and_says_what_it_dropped():
    run = al.apriori([list("abcdefg")] * 12, min_count=2, counting="naive")
    assert run.trace.finest == Size.COMPARISON
    run = al.apriori([list("abcdefg")] * 30, min_count=2, counting="naive")
    assert run.trace.finest == Size.DECISION
    assert "decision by decision" in run.trace.notice
    assert sum(step.event.kind == "judged" for step in run.trace) == 127


def test_an_unabridged_run_has_every_comparison_and_leaves_the_run_as_it_was():
    run = al.apriori([list("abcdefg")] * 30, min_count=2, counting="naive")
    abridged, whole = run.trace, run.unabridged()
    assert "run.unabridged()" in abridged.notice
    assert whole.trace.notice == ""
    compared = sum(step.event.kind == "candidate_compared" for step in whole.trace)
    assert compared == 30 * (127 - 7)  # each basket with each candidate but the single items
    assert run.trace is abridged
    assert whole.itemsets == run.itemsets


@pytest.mark.parametrize(
    ("miner", "how"), [(al.apriori, "level by level"), (al.fp_growth, "item by item")]
)
def test_a_large_run_is_replayed_in_outline_and_says_so(miner, how):
    run = miner([range(12)] * 2, min_count=2)
    assert run.trace.finest == Size.PHASE
    assert how in run.trace.notice
    assert run.trace[-1].event.found == 4095


def test_an_outline_that_is_still_too_long_is_cut_and_says_so():
    run = al.fp_growth([[n] for n in range(4100)], min_count=1)
    assert "main phases" in run.trace.notice
    assert run.trace[-1].event.found == 4100
