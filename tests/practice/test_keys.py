"""A worked key works the question that was asked, and no other."""

import pickle
import random
from itertools import combinations

import pytest

import apriori_lab as al
from apriori_lab.data.table import Table
from apriori_lab.engine.worked import Heading
from apriori_lab.practice.exercise import sheet
from apriori_lab.practice.setting import KINDS
from tests.helpers import brute_force, letters

MONKEY = letters("MONKEY DONKEY MAKE MUCKY COKIE")  # Han, Kamber and Pei, exercise 6.6


def working(kind, transactions=MONKEY, **options):
    if not options.keys() & {"min_count", "rule"}:
        options.setdefault("min_support", "60%")
    blocks = sheet("", [al.exercise(kind, transactions=transactions, **options)], True).blocks
    return blocks[blocks.index(Heading("Working")) + 1 :]


def rows(blocks, column):
    return [row for b in blocks if isinstance(b, Table) and column in b.columns for row in b.rows]


def headings(blocks):
    return [block for block in blocks if isinstance(block, Heading)]


def words(blocks):
    return " ".join(block for block in blocks if isinstance(block, str))


@pytest.mark.parametrize("kind", ["apriori", "fp_growth"])
def test_the_classic_goes_on_to_its_strong_rules(kind):
    blocks = working(kind, min_confidence="80%")
    assert "60% × 5 = 3" in blocks[0]
    certain = "{M} → {K}; {O} → {K}; {Y} → {K}; {O} → {E}; {E, O} → {K}; {K, O} → {E}; {O} → {E, K}"
    expected = dict.fromkeys(certain.split("; "), ("3/5 = 60%", "3/3 = 100%"))
    expected["{K} → {E}"] = "4/5 = 80%", "4/5 = 80%"
    expected["{E} → {K}"] = "4/5 = 80%", "4/4 = 100%"
    assert {rule: (s, c) for rule, s, c in rows(blocks, "strong rule")} == expected
    assert working(kind, min_confidence="80%", parts=["rules"])[0] == blocks[0]
    assert not rows(working(kind, min_confidence="80%", parts=["a"]), "confidence")


def test_apriori_stops_at_the_last_part_that_is_asked():
    assert headings(working("apriori", parts=["F1", "F2"])) == ["Level 1", "Level 2"]
    blocks = working("apriori", parts=["C3"])
    assert [row[0] for row in blocks[-1].rows if row[-1].startswith("kept")] == ["{E, K, O}"]
    assert "F₃" not in words(blocks)


def test_candidates_are_joined_and_pruned_but_not_counted():
    assert rows(blocks := working("candidates"), "verdict") == [
        ["{E, K, O}", "{E, K} + {E, O}", "kept: every subset is frequent"],
        ["{K, M, O}", "{K, M} + {K, O}", "pruned: {M, O} is not frequent"],
        ["{K, M, Y}", "{K, M} + {K, Y}", "pruned: {M, Y} is not frequent"],
        ["{K, O, Y}", "{K, O} + {K, Y}", "pruned: {O, Y} is not frequent"],
    ]
    assert not rows(blocks, "count")
    assert "pruned" not in repr(working("candidates", parts=["joined"]))


def test_the_lattice_has_its_ratios():
    """Tan et al.'s exercise has 16 nodes that are F, 5 that are I and 11 that are N."""
    db = al.datasets.lattice_exercise()
    blocks = working("lattice", db, min_support="30%")
    assert rows(blocks, "nodes")[-1] == ["all", "32", "16", "5", "11"]
    assert "is N: 11/32" in blocks[-2]
    assert "is I: 5/32" in blocks[-1]
    assert "ratio" not in words(working("lattice", db, min_support="30%", parts=["F"]))


def test_only_the_rules_of_the_itemset_are_worked():
    blocks = working("rules", min_confidence="80%")
    assert {
        rule: (confidence, verdict) for rule, _, confidence, verdict in rows(blocks, "rule")
    } == {
        "{K, O} → {E}": ("3/3 = 100%", "kept"),
        "{E, O} → {K}": ("3/3 = 100%", "kept"),
        "{E, K} → {O}": ("3/4 = 75%", "fails"),
        "{O} → {E, K}": ("3/3 = 100%", "kept"),
        "{K} → {E, O}": ("", "skipped: {E, K} → {O} fails"),
        "{E} → {K, O}": ("", "skipped: {E, K} → {O} fails"),
    }
    assert "6 − 4 = 2" in blocks[-1]


def test_measures_have_their_table_and_formulas():
    blocks = working("measures", rule="M -> O", measures=["support", "lift"], parts=["lift"])
    assert rows(blocks, "not O") == [
        ["M", "f₁₁ = 1", "f₁₀ = 2", "f₁₊ = 3"],
        ["not M", "f₀₁ = 2", "f₀₀ = 0", "f₀₊ = 2"],
        ["all", "f₊₁ = 3", "f₊₀ = 2", "N = 5"],
    ]
    assert rows(blocks, "formula") == [["lift", "N·f₁₁ / (f₁₊·f₊₁)", "5·1 / (3·3)", "0.5556"]]


def test_only_the_suffixes_that_are_asked_are_worked():
    blocks = working("pattern_base", suffix="O")
    assert headings(blocks)[2:] == ["The suffix {O}"]
    assert dict(rows(blocks, "prefix path")) == {"⟨K, E, M⟩": "1", "⟨K, E⟩": "2"}
    assert "K: 3, E: 3, M: 1" in words(blocks)
    assert "conditional tree" not in words(working("pattern_base", parts=["base"]))
    assert headings(working("fp_growth", parts=["found3"]))[2:] == ["The suffix {M}"]
    assert headings(working("fp_growth", parts=["found4"]))[2:] == ["The suffix {E}"]
    assert "the pattern base is empty" in working("pattern_base", suffix="K")[-1]
    assert headings(working("fp_tree"))[2:] == []


def test_eclat_searches_one_class():
    made = [row[0] for row in rows(working("eclat"), "verdict")]
    assert made == ["{E, K}", "{E, M}", "{E, O}", "{E, Y}", "{E, K, O}"]
    made = [row[0] for row in rows(working("eclat", parts=["c"]), "verdict")]
    assert made == ["{E, K}", "{E, O}", "{E, K, O}"]


def test_closed_itemsets_start_from_the_frequent_ones():
    blocks = working("closed_maximal", parts=["maximal"])
    assert rows(blocks, "size")[1:] == [
        ["2", "{E, K}: 4, {E, O}: 3, {K, M}: 3, {K, O}: 3, {K, Y}: 3"],
        ["3", "{E, K, O}: 3"],
    ]
    maximal = [row[0] for row in rows(blocks, "maximal") if row[-1] == "yes"]
    assert maximal == ["{K, M}", "{K, Y}", "{E, K, O}"]
    assert not rows(blocks, "closed")


def test_a_first_part_alone_is_worked_alone():
    assert headings(working("hash_tree", parts=["leaves"])) == ["Build the tree"]
    assert headings(working("ms_apriori", parts=["seeds"])) == ["The seeds"]


@pytest.mark.parametrize("seed", range(5))
def test_suffixes_find_every_itemset_once(seed):
    rng = random.Random(seed)
    baskets = [[item for item in "abcdef" if rng.random() < 0.6] for _ in range(9)]
    found = rows(working("fp_growth", baskets, min_count=2), "frequent itemset")
    frequent = brute_force(baskets, 2)
    first = al.fp_growth(baskets, min_count=2).order[0]
    del frequent[frozenset(first)]
    assert len(found) == len(frequent)
    assert {frozenset(row[0][1:-1].split(", ")): int(row[1]) for row in found} == frequent


@pytest.mark.parametrize("kind", KINDS)
def test_a_copy_has_the_same_key_for_any_parts(kind):
    names = [part.name for part in al.exercise(kind, difficulty="easy").parts]
    for parts in [names, *combinations(names, 1)]:
        task = al.exercise(kind, difficulty="easy", parts=parts)
        copy = pickle.loads(pickle.dumps(task))
        assert repr(sheet("", [copy], True)) == repr(sheet("", [task], True))
