"""Every miner with a cap on the length of its itemsets."""

import pickle
import re
from fractions import Fraction
from functools import partial
from itertools import combinations
from math import comb

import pytest

import apriori_lab as al
from apriori_lab.cli import main
from apriori_lab.player.predictions import predictions
from apriori_lab.topics.candidates.algorithm import join, prune
from apriori_lab.topics.eclat.foresight import foresee
from tests.cases import HOMEWORK
from tests.helpers import (
    APRIORI_OPTIONS,
    VARIANTS,
    as_sets,
    brute_force,
    events,
    letters,
    ms_brute_force,
    random_case,
    random_minimums,
)
from tests.pictures import assert_teachable


def ms_apriori(db, min_count, **options):
    return al.ms_apriori(db, {}, default=Fraction(min_count, len(db)), **options)


def apriori_gen(frequent):
    return list(prune(join(sorted(frequent)), set(frequent)))


MINERS = {
    "apriori": al.apriori,
    "eclat": al.eclat,
    "fp_growth": al.fp_growth,
    "ms_apriori": ms_apriori,
}
OWN = partial(al.apriori, candidates=apriori_gen)
EVERY_WAY = VARIANTS | {str(o): partial(al.apriori, **o) for o in APRIORI_OPTIONS} | {"own": OWN}
SHORTCUTS = {name: partial(MINERS[name], shortcuts=True) for name in list(MINERS)[:3]}
each_miner = pytest.mark.parametrize("mine", MINERS.values(), ids=MINERS)
with_shortcuts_too = pytest.mark.parametrize("mine", [*MINERS.values(), *SHORTCUTS.values()])


def up_to(cap, counts):
    return {itemset: count for itemset, count in counts.items() if len(itemset) <= cap}


def traced(run):
    """The frequent itemsets that the steps tell of."""
    found = [pair for e in events(run, "level_ended") for pair in e.frequent]
    found += [(e.prefix.itemset, e.prefix.support) for e in events(run, "class_opened")]
    found += [(e.suffix, e.count) for e in events(run, "suffix_found")]
    found += [(e.nodes + e.suffix, e.count) for e in events(run, "combination_found")]
    return found + [pair for e in events(run, "header_read_off") for pair in e.found]


@pytest.mark.parametrize("way", EVERY_WAY)
def test_traced_untraced_and_brute_force_agree(way):
    for seed in range(12):
        (baskets, min_count), cap = random_case(seed), 1 + seed % 4
        run = EVERY_WAY[way](baskets, min_count=min_count, max_length=cap)
        expected = up_to(cap, brute_force(baskets, min_count))
        assert as_sets(run.itemsets) == expected
        assert len(run.itemsets) == run.trace[-1].event.found == len(expected)
        if run._board.detailed:
            assert len(traced(run)) == len(expected)
            assert as_sets(dict(traced(run))) == expected
        for step in run.trace:
            assert re.fullmatch(r"\S.{20,330}\.", step.text), step
            assert not re.search(r"  | [.,;]|\.\.|\b1 (item|node|itemset)s\b", step.text), step
        many = EVERY_WAY[way](baskets * 41, min_count=min_count * 41, max_length=cap)
        assert as_sets(many.itemsets) == {itemset: 41 * n for itemset, n in expected.items()}


@pytest.mark.parametrize("seed", range(30))
def test_ms_apriori_agrees_with_brute_force(seed):
    baskets, cap = random_case(seed)[0], 1 + seed % 3
    options = random_minimums(seed, al.Transactions(baskets).items)
    run = al.ms_apriori(baskets, **options, max_length=cap)
    assert as_sets(run.itemsets) == up_to(cap, ms_brute_force(baskets, **options))
    assert run.trace[-1].event.found == len(run.itemsets)


@with_shortcuts_too
def test_long_baskets_are_refused_only_if_the_capped_result_is_too_large(mine):
    baskets, size = [range(60)] * 2, 60 + comb(60, 2)
    run = mine(baskets, min_count=2, max_length=2, limit=size)
    assert len(list(run.itemsets)) == run.trace[-1].event.found == size
    assert run.figure().svg
    for options in {"max_length": 2, "limit": size - 1}, {"max_length": 6}:
        with pytest.raises(al.TooLargeError):
            mine(baskets, min_count=2, **options)


@pytest.mark.parametrize("seed", range(40))
def test_foresight_counts_only_the_itemsets_within_the_cap(seed):
    (baskets, min_count), cap = random_case(seed), 1 + seed % 4
    db, total = al.Transactions(baskets), len(up_to(cap, brute_force(baskets, min_count)))
    assert foresee(db, min_count, total, max_length=cap)
    if total:
        with pytest.raises(al.TooLargeError):
            foresee(db, min_count, total - 1, max_length=cap)


@with_shortcuts_too
@pytest.mark.parametrize("cap", [1, 2])
def test_the_run_says_why_it_stopped(mine, cap):
    run = mine(letters("abcd abcd abc bd"), min_count=2, max_length=cap)
    assert f"max length {cap}" in run.settings
    assert f"max_length={cap}" in run.trace[0].text
    assert f"max_length={cap}" in run.trace[-1].text
    assert not re.search("larger (frequent )?itemset", run.trace[-1].text)


def test_apriori_blames_no_cap_that_it_never_reached():
    run = al.apriori(letters("ab ab c"), min_count=2, max_length=3)
    assert "no larger itemset can be frequent" in run.trace[-1].text


@pytest.mark.parametrize("mine", [al.apriori, ms_apriori, OWN])
def test_the_flow_ends_with_the_cap(mine):
    svg = mine(letters("abc abc"), min_count=2, max_length=2).figure(view="flow").svg
    assert "max_length=2" in svg
    assert "is empty" not in svg


@pytest.mark.parametrize("mine", [*MINERS.values(), *SHORTCUTS.values(), OWN])
def test_why_tells_of_the_cap(mine):
    run = mine(letters("abcd abc abc bd"), min_count=2, max_length=2)
    for items, words in ("abc", "frequent all the same"), ("abcd", "would fail without the cap"):
        why = run.why(set(items))
        assert (why.fate, why.step) == ("too long", len(why.run.trace) - 1)
        assert words in why.text
        assert why.figure().svg
    assert [run.why(set(items)).fate for items in ("ab", "ad")] == ["frequent", "too rare"]


@with_shortcuts_too
def test_a_focus_and_a_copy_keep_the_cap(mine):
    baskets = [list("abcde")] * 2
    run = pickle.loads(pickle.dumps(mine(baskets, min_count=2, max_length=2)))
    assert as_sets(run.itemsets) == up_to(2, brute_force(baskets, 2))
    assert as_sets(run.focus(set("abc")).itemsets) == up_to(2, brute_force(["abc"] * 2, 2))


@pytest.mark.parametrize("seed", range(24))
def test_rules_are_those_of_the_short_itemsets(seed):
    (baskets, min_count), cap = random_case(seed), 1 + seed % 4
    counts = up_to(cap, brute_force(baskets, min_count))
    expected = {
        (left, itemset - left)
        for itemset, count in counts.items()
        for size in range(1, len(itemset))
        for left in map(frozenset, combinations(itemset, size))
        if 3 * count >= 2 * counts[left]
    }
    run = list(SHORTCUTS.values())[seed % 3](baskets, min_count=min_count, max_length=cap)
    rules = run.rules("2/3")
    assert {(frozenset(r.antecedent), frozenset(r.consequent)) for r in rules} == expected


@pytest.mark.parametrize("seed", range(36))
def test_closed_and_maximal_are_right_or_refused(seed):
    baskets, min_count = random_case(seed)
    counts, mine = brute_force(baskets, min_count), list(SHORTCUTS.values())[seed % 3]
    longest = max(map(len, counts), default=1)
    run = mine(baskets, min_count=min_count, max_length=longest)
    closed = {c: n for c, n in counts.items() if all(counts[s] < n for s in counts if c < s)}
    maximal = {c: n for c, n in counts.items() if not any(c < s for s in counts)}
    for shortcuts in True, False:
        assert as_sets(run.closed(shortcuts=shortcuts).itemsets) == closed
        assert as_sets(run.maximal(shortcuts=shortcuts).itemsets) == maximal
    if longest > 1:
        cut = mine(baskets, min_count=min_count, max_length=longest - 1)
        for derive in cut.closed, cut.maximal, cut.focus(cut.db.items[:1]).closed:
            with pytest.raises(ValueError, match=f"max_length={longest - 1} cut off"):
                derive()


@each_miner
@pytest.mark.parametrize(("name", "cap"), [("breakfast", 1), ("breakfast", 2), ("chinese", 3)])
def test_the_pictures_fit_and_the_documents_name_the_cap(mine, name, cap, tmp_path):
    db, min_count = HOMEWORK[name]
    run = mine(db, min_count=min_count, max_length=cap)
    assert_teachable(run, most_steps=60)
    assert "max" in run.worked().save(tmp_path / "worked.md").read_text("utf-8").split("Result")[-1]
    assert run.slides().save(tmp_path / "deck.tex").exists()
    assert run._repr_mimebundle_()["text/html"]


def test_a_single_path_is_read_off_up_to_the_cap():
    run = al.fp_growth([list("abcde")] * 2, min_count=2, max_length=3)
    step = next(step for step in run.trace if step.event.kind == "single_path_found")
    assert f"Each of the {4 + comb(4, 2)} choices of up to 2 nodes" in step.text


def test_predict_asks_only_for_what_the_cap_allows():
    def asked(mine, words):
        run = mine([list("abcde")] * 2, min_count=2, max_length=3)
        questions = predictions(run._board)["questions"].values()
        return [question for question in questions if words in question["prompt"]]

    assert asked(al.fp_growth, "of up to 3 items can be read off")[0]["number"] == 4 + comb(4, 2)
    combined = asked(al.eclat, "will it be combined")
    assert {question["prompt"].count(",") for question in combined} == {0, 1}


@each_miner
@pytest.mark.parametrize("bad", [0, -1, 1.5, "2", True])
def test_a_cap_is_a_whole_number(mine, bad):
    with pytest.raises((TypeError, ValueError), match="max_length must be a whole number"):
        mine(letters("ab"), min_count=1, max_length=bad)


@pytest.mark.parametrize("algorithm", ["apriori", "eclat", "fp-growth", "ms-apriori"])
def test_the_command_line_takes_a_cap(algorithm, tmp_path):
    out = tmp_path / "run.jsonl"
    options = ["--min-support=0.4", "--max-length=2", f"--algorithm={algorithm}", f"-o={out}"]
    main(["trace", "market_basket", *options])
    assert "max_length=2" in out.read_text("utf-8").splitlines()[-1]


@pytest.mark.parametrize("miner", [al.apriori, al.eclat, al.fp_growth])
def test_what_comes_of_a_capped_run_names_the_cap(miner):
    run = miner(al.datasets.market_basket(), min_count=3, max_length=2)
    closed, rules = run.closed(), run.rules(0.5)
    focused = closed.focus(["Beer", "Milk"]), rules.focus(["Beer", "Milk"])
    for derived in rules, closed, run.maximal(), closed.recover(), closed.rules(0.5), *focused:
        assert derived.settings.count("max length 2") == 1
    assert "With max_length=2, no rule has more than 2 items" in rules.trace[0].text
    assert "max_length=1" in miner(run.db, min_count=3, max_length=1).rules(0.5).trace[0].text
