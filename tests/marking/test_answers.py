"""Typed answers, one by one. What each should mean is written out by hand."""

import pickle
import random
import re
from fractions import Fraction
from itertools import combinations

import pytest

import apriori_lab as al
from apriori_lab.limits import LONGEST_ANSWER, MOST_TOKENS
from apriori_lab.marking.answers import AnswerReader
from apriori_lab.marking.numerals import is_number
from apriori_lab.marking.unreadable import UnreadableError

HIGHER = "ad, bc, bd, be, cd, ce, bcd, bce"
FREQUENT = f"a, b, c, d, e, {HIGHER}".split(", ")
NODES = "c:7 cb:5 cbd:4 cbde:3 cbdea:2 cbda:1 cd:1 ce:1 b:1 be:1 bea:1"


def nodes(glue, form="{}:{}"):
    pairs = (node.split(":") for node in NODES.split())
    return ", ".join(form.format(glue.join(path), count) for path, count in pairs)


def reader(items, tids=(1,)):
    return AnswerReader(al.Transactions(dict.fromkeys(tids, tuple(items))))


def check(kind, part, typed):
    task = al.exercise(kind, seed=1)
    return task.check({each.name: each.answer for each in task.parts} | {part: typed})


RIGHT = {
    ("frequent_itemsets", "frequent"): [
        "\n".join(map(", ".join, FREQUENT)),
        "; ".join(map(",".join, FREQUENT)),
        ", ".join(map(" ".join, FREQUENT)),
        "{a, b, c, d, e}, {ad, bc, bd, be, cd, ce}, {bcd, bce}",
        "{a, b, c, d, e}\n{ad, bc, bd, be, cd, ce}\n{bcd, bce}",
        "a, b, c, d, e\nad, bc, bd, be, cd, ce\nbcd, bce",
        "a, b, c, d, e, ad, bc, bd, be, cd, ce, bcd and bce.",
        "a, b, c, d, e, ad, bc, bd, be, cd, ce, bcd, and bce",
        f"F1: {{a}}: 3, {{b}}: 7, {{c}}: 7, {{d}}: 4, {{e}}: 6.\nF2: {HIGHER}",
        "L1 = {{a}, {b}, {c}, {d}, {e}}, L2 = {ad, bc, bd, be, cd, ce}, L3 = {{b,c,d}, {b,c,e}}",
        "## Level 1\n* a, b, c, d, e\n## Level 2\nad bc bd be cd ce\nLevel 3: bcd; bce\nF4: none",
        f"1-itemsets: {{a, b, c, d, e}}\nFrequent 2-itemsets: {HIGHER}",
    ],
    ("candidates", "pruned"): ["c,d,e", "c d e", "E, D and C.", "C3 = {{c, d, e}}", "- c, d, e"],
    ("candidates", "joined"): ["a,b,c a,b,e a,c,e b,c,e c,d,e", "abc, {a, b, e}, a c e; bce, cde"],
    ("hash_tree", "leaves"): [
        "{179}, {127, 459}, {167}, {169, 136, 139}, {239, 569, 237}, {679}",
        "179, 127 459, 167, 169 136 139, 239 569 237, 679",
        "179 | 127, 459 | 167\n169, 136, 139 | 239, 569, 237 | 679",
        "1,7,9\n1,2,7; 4,5,9\n1,6,7\n1,6,9; 1,3,6; 1,3,9\n2,3,9; 5,6,9; 2,3,7\n6,7,9",
        "leaf 0·0: 179 leaf 0·1: 127\n459\nleaf 3: 167\nleaf 4: 169 136 139\n"
        "| leaf 1 | {2, 3, 9}, {5, 6, 9}, {2, 3, 7} |\n| leaf 2 | {6, 7, 9} |",
    ],
    ("fp_tree", "tree"): [
        nodes(",", "<{}>:{}"),
        nodes(" -> "),
        nodes("-"),
        nodes(","),
        nodes(" > ", "{} ({})"),
        "null:8, " + nodes("-"),
        "null:8, " + nodes(" → ", "null → {}: {}"),
        nodes(", ", "⟨root, {}⟩:{}"),
        "c:7 -> b:5 -> d:4 -> e:3 -> a:2\nc:7 -> b:5 -> d:4 -> a:1\nc:7 -> d:1; ce:1\n"
        "⟨b: 1, e: 1, a: 1⟩",
        "null:8\n c:7\n  b:5\n   d:4\n    e:3\n     a:2\n    a:1\n  d:1\n  e:1\n"
        " b:1\n  e:1\n   a:1",
    ],
    ("pattern_base", "base"): [
        "{e,c,d,a:1}, {e,c,d:2}, {d:1}",
        "{{e, c, d, a: 1}, {e, c, d: 2}, {d: 1}}",
        "{(ecda:1), (ecd:1), (ecd:1), (d:1)}",
    ],
    ("rules", "rules"): [
        "a,c -> b\na,b -> c\na -> b,c",
        "a,c -> b, a,b -> c, a -> b,c",
        "ac=>b ab=>c a=>bc",
        "{ac → b, ab → c, a → bc}",
        "(a c > b), (a b > c) and (a > b c).",
        "1. a and c --> b\n2. a and b --> c\n3. a --> b and c",
        ["ac -> b", ("ab", "c"), [{"a"}, {"b", "c"}]],
    ],
    ("eclat", "t(a, b)"): ["1567", "t(a, b) = {1, 5, 6, 7}", "T1, t5, T6 and T7."],
    ("ms_apriori", "seeds"): ["adbce", "L = ⟨a, d, b, c, e⟩.", "1. a\n2. d\n3. b\n4. c\n5. e"],
    ("lattice", "pruning_ratio"): ["14/32 = 43.75%", "14 out of 32", "ratio ≈ 0,44."],
}


@pytest.mark.parametrize(
    ("kind", "part", "typed"), [(*asked, typed) for asked, ways in RIGHT.items() for typed in ways]
)
def test_a_right_answer_passes(kind, part, typed):
    result = check(kind, part, typed)
    assert result.correct, result


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("kind", ["frequent_itemsets", "ms_apriori"])
def test_the_working_in_a_key_passes(kind, seed, tmp_path):
    key = al.exercise(kind, seed).save(tmp_path / "key.md", solved=True).read_text("utf-8")
    levels = "\n".join(re.findall(r"^F[₁-₉]: .*", key, re.MULTILINE))
    task = al.exercise(kind, seed)
    assert task.check({part.name: part.answer for part in task.parts} | {"frequent": levels})


@pytest.mark.parametrize(
    ("items", "typed", "meant"),
    [
        (["milk", "milk (2%)"], "Milk (2%) (3), milk (2)", {("milk (2%)",): 3, ("milk",): 2}),
        (["Milk, whole", "tea"], "{Milk, whole, tea}", [("Milk, whole", "tea")]),
        (["Milk, whole", "tea"], "milk, whole, tea", [("Milk, whole",), ("tea",)]),
        (["a", "a, b", "b"], "{a, b}, {“a, b”}", [("a", "b"), ("a, b",)]),
        (["a", "ab", "b"], "ab, a b", [("ab",), ("a", "b")]),
        ([1, 3, 12, 23], "{1, 23}, 3 12", [(1, 23), (3, 12)]),
        ([1, 2, 3], "(1, 2) (3)", [(1, 2), (3,)]),
        ([1, 2, 3], "1. {1, 2} (3)\n2. {3}: 1", {(1, 2): 3, (3,): 1}),
        (["I1", "I2", "I12"], "I1I2, i12", [("I1", "I2"), ("I12",)]),
        (["F1", "F2"], "F1: F1: 3, F2: 2", {("F1",): 3, ("F2",): 2}),
        ("CFL", "C: 3, F: 2, L = 1", {("C",): 3, ("F",): 2, ("L",): 1}),
        (["牛奶", "面包"], "牛奶面包：3，牛奶：2", {("牛奶", "面包"): 3, ("牛奶",): 2}),
        (["and", "none", "tea"], "{and, none}, none, and", [("and", "none"), ("none",), ("and",)]),
        ("ADN", "a, d and AN", [("A",), ("D",), ("A", "N")]),
        ("adn", "and, an", [("a", "d", "n"), ("a", "n")]),
        (["m", "M", "tea"], "m, M, TEA", [("m",), ("M",), ("tea",)]),
        (["7 Up", "etc."], "7  up, etc..", [("7 Up",), ("etc.",)]),
        (["crème", "M&M's"], "{cre\u0300me, m&m’s}", [("crème", "M&M's")]),
        ("ab", "{a}\t3\n{a, b} - 2", {("a",): 3, ("a", "b"): 2}),
        ("abc", "{a, b,\n c}, ∅, set()", [("a", "b", "c")]),
        ("ab", r"$\{a, b\}$", [("a", "b")]),
        ("abc", "{a, b}, {bc}", [("a", "b"), ("b", "c")]),
        ("ab", "{a, b}, {ab}", [("a",), ("b",), ("a", "b")]),
        (["none", "tea"], "none", []),
        (["none", "tea"], "{none}", [("none",)]),
        ("ab", "None.", []),
        ("ab", " - ", []),
    ],
)
def test_names_are_found_whatever_they_hold(items, typed, meant):
    assert reader(items).entries(typed) == (meant if type(meant) is dict else dict.fromkeys(meant))


@pytest.mark.parametrize(
    ("items", "method", "typed", "named"),
    [
        ("abc", "entries", "ab, abz", "There is no item 'z', as in 'abz'."),
        (["tea", "whole milk"], "entries", "tea, whole mlik, tea", "no item 'whole mlik'."),
        (["tea", "jam"], "entries", "teas", "There is no item 'teas'."),
        ([1, 2, 23], "entries", "123", "There is no item '123'."),
        (["m", "M", "ab", "AB"], "entries", "Ab", "There is no item 'Ab'."),
        ("abcd", "entries", "a,d b,c", "'a,d b,c' can be read in more"),
        ("abcd", "entries", "a,d, b,c", "'a,d, b,c' can be read in more"),
        ("abcd", "entries", "a and d, b and c", "can be read in more"),
        ("abcd", "entries", "a, b, a, b", "{a} is listed twice."),
        ("adn", "entries", "a and d", "'and' can be read in more"),
        ("abc", "entries", "a, b,\nc", "can be read in more"),
        ("abc", "entries", "{a, b, {c}", "'{a, b, {c}' is not closed"),
        ("abc", "entries", "{a, b)", "')' closes no bracket"),
        ("abc", "entries", "a, b, …", "'…' cannot be read"),
        ("abc", "entries", "a -> b", "'-> b' is out of place"),
        ("abc", "entries", "a:-2", "'a:-2' cannot be read"),
        ("abc", "entries", "a:1/2", "'a:1/2' cannot be read"),
        ("abc", "entries", "a:2.5", "'a:2.5' cannot be read"),
        ("abc", "entries", "a, 7", "', 7' is not the count"),
        ("abc", "entries", "aab", "'aab' names something twice"),
        ("abc", "entries", "F1:", "'F1:' lists nothing"),
        ("abc", "entries", "infrequent: a", "'infrequent'"),
        ("abc", "nodes", "a:3(b:2)", "'a:3(b:2)' can be read in more"),
        ("abc", "nodes", "a:3, a:3", "listed twice"),
        ("abc", "nodes", "a:3 -> b:1; a:2 -> c:1", "listed twice"),
        ("abc", "rules", "ab, c", "'ab, c' is not a rule"),
        ("abc", "rules", "a -> b -> c", "'a -> b -> c' can be read in more"),
        ("abc", "rules", "a -> b\nc", "'c' is not a rule"),
        ("abc", "rules", "a ->", "Nothing follows '->'"),
        ([1, 2, 3], "items", "3, 12", "'3, 12' can be read in more"),
        ("ab", "tids", "1-3", "'1-3' can be read in more"),
        ("ab", "tids", "1/2", "'1/2' can be read in more"),
        ("ab", "tids", "-2", "'-2' is out of place"),
        ("ab", "tids", "1, 9", "There is no basket '9'."),
    ],
)
def test_a_refusal_names_the_piece_and_gives_an_example(items, method, typed, named):
    read = reader(items, tids=(1, 2, 3))
    with pytest.raises(UnreadableError, match=re.escape(named)) as refusal:
        getattr(read, method)(typed)
    first = "1" if method == "tids" else str(read.db.items[0])
    assert first in str(refusal.value).partition("Write")[2].partition("as in")[2]


def test_a_wrong_answer_does_not_pass():
    task = al.exercise("frequent_itemsets", transactions=[[1, 23], [1, 23], [3, 12]], min_count=2)
    assert task.check("1; 23; 1, 23")
    assert not task.check("1; 23; 3, 12")
    for value, wrong in (12, "1/2"), (12, "1 2"), (12, "1,2"), (2, "-2"), (2, "2 = 3"):
        assert not al.quiz(("How many?", value)).check(wrong)
    for wrong in "c, de", "c; d; e", "{c}, {d}, {e}", "c,d":
        assert not check("candidates", "pruned", wrong)
    assert not check("fp_tree", "tree", nodes("-").replace("c-b:5", "b-c:5"))
    assert not check("hash_tree", "leaves", "{179, 127, 459}, {167}, {169 136 139}, {239 569 237}")


def test_a_reading_does_not_depend_on_the_right_answer():
    pair, singles = (
        al.exercise("closed_maximal", transactions=al.Transactions.from_letters(text), min_count=2)
        for text in ("ab ab", "a a b b")
    )
    for typed in "a, b", "{a, b}", "a b", "a; b":
        assert pair.check(maximal=typed).read == singles.check(maximal=typed).read


def test_the_result_shows_the_reading_or_says_that_there_is_none():
    assert "Read pruned as: {c, d, e}" in repr(check("candidates", "pruned", "e,d,c"))
    result = check("candidates", "pruned", "<b>I think cde")
    assert not result.understood
    assert repr(result).startswith("Part 2: Not understood.")
    assert "as in {a, b, c}" in repr(result)
    assert "<b>" not in check("candidates", "pruned", "{<b>, c")._repr_html_()


@pytest.mark.parametrize(
    ("value", "right", "wrong"),
    [
        (1023, ["1,023", "1 023", "1023.", "n = 1023", 1023.0], ["1.023", "1023.4", "-1023"]),
        (2**70, [str(2**70)], [str(2**70 + 1)]),
        (Fraction(3, 7), ["3/7 ≈ 43%", "6 / 14", ".43", "42.9 %"], ["0.4", "3/7 = 0.5", "inf"]),
        (1.2, ["1,200", "12e-1", Fraction(6, 5)], ["1200", "1e999", "undefined"]),
        (-0.0625, ["−0.0625", "-1/16"], ["0.0625"]),
        (float("inf"), ["+∞", "Infinity"], ["−∞", "1e999"]),
        (float("nan"), ["undefined", float("nan")], ["0"]),
        (0, ["none", "Zero."], ["1"]),
    ],
)
def test_numbers(value, right, wrong):
    assert [given for given in right + wrong if is_number(given, value)] == right


@pytest.mark.parametrize("given", ["1/0", "1 2", "1e999999999", "9" * 5000, "2 or 3", [2], True])
def test_what_is_no_number(given):
    with pytest.raises(UnreadableError, match="is not a number"):
        is_number(given, 2)


def readings(read, text):
    """Each way of reading some text gives an answer or a short refusal, and no other error."""
    for method, *size in (
        ("entries",), ("entries", 2), ("nodes",), ("paths",), ("rules", 3), ("groups", 2),
        ("items",), ("tids",),
    ):  # fmt: skip
        try:
            yield getattr(read, method)(text, *size)
        except UnreadableError as error:
            yield error


@pytest.mark.parametrize("items", ["abc", [1, 2, 3], ["a", "b", "and", "c, 1"]])
def test_any_text_is_read_or_refused(items):
    rng, read = random.Random(1), reader(items, tids=(1, 2, 3))
    marks = [*map(str, items)] * 4 + [*"{}{}()<>[],,;|\n -.'", ", ", " and ", "->", ":2", "(3)"]
    marks += ["F1:", "null", "frozenset(", "leaf 1:", "{a}", "{{1, 2}}", "\n  "]
    found = [
        reading
        for _ in range(600)
        for reading in readings(read, "".join(rng.choices(marks, k=rng.randint(1, 9))))
    ]
    assert 200 < sum(isinstance(reading, UnreadableError) for reading in found) < len(found) - 200


@pytest.mark.parametrize("unit", ["{", " ", "9", "t(", "-", "a", "a:1->", "a->", "\0"])
def test_long_text_gets_a_short_refusal(unit):
    for times in 1500, MOST_TOKENS + 1, LONGEST_ANSWER + 1:
        for reading in readings(reader("abc"), unit * times):
            assert not reading or isinstance(reading, UnreadableError)
            assert len(str(reading)) < 400


def test_the_longest_key_is_within_the_limits():
    names = [f"{number}, {'x' * 44}" for number in range(8)]
    counts = {c: 1 for size in range(1, 9) for c in combinations(names, size)}
    for typed in repr(counts), ", ".join(f"{{“{'”, “'.join(c)}”}}: 1" for c in counts):
        assert reader(names).entries(typed) == counts


def test_an_exercise_that_has_marked_text_can_be_pickled():
    task = al.exercise("candidates", seed=1)
    assert task.check(pruned="cde") == pickle.loads(pickle.dumps(task)).check(pruned="cde")
