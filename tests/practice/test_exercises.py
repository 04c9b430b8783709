"""Exercises: their keys against brute force, and the marking of answers."""

import re
from fractions import Fraction
from itertools import combinations

import pytest

import apriori_lab as al
from apriori_lab.cli import main
from apriori_lab.engine.naming import Naming
from apriori_lab.practice.drawing import DIFFICULTIES
from apriori_lab.practice.setting import KINDS
from tests.helpers import AWKWARD, as_sets, brute_force, letters, ms_brute_force


def sets(itemsets):
    return set(map(frozenset, itemsets))


def survivors(frequent, items):
    """What Apriori counts: the itemsets whose every proper subset is frequent."""
    every = (c for k in range(1, len(items) + 1) for c in combinations(items, k))
    return sets(c for c in every if sets(combinations(c, len(c) - 1)) <= {frozenset(), *frequent})


def prefixes(paths):
    return {
        path[:n]: sum(other[:n] == path[:n] for other in paths)
        for path in paths
        for n in range(1, len(path) + 1)
    }


def split(candidates, depth=0):
    if len(candidates) <= 3 or depth == 3:
        return [candidates] if candidates else []
    groups = ([c for c in candidates if c[depth] % 3 == branch] for branch in range(3))
    return [leaf for group in groups for leaf in split(group, depth + 1)]


def agrees(task, min_count):
    """Does the key follow from the sheet's own words and baskets?"""
    db, key, words = task.transactions, task.answer, task.statement
    frequent, everything = brute_force(db, min_count), brute_force(db, 1)
    named = [tuple(text.split(", ")) for text in re.findall(r"\{(.*?)\}", words)]
    match task.kind:
        case "frequent_itemsets":
            return as_sets(key) == frequent
        case "apriori":
            counted = survivors(frequent, db.items)
            return all(
                as_sets(right) == {c: n for c, n in frequent.items() if len(c) == int(name[1])}
                if name[0] == "F"
                else sets(right) == {c for c in counted if len(c) == int(name[1])}
                for name, right in key.items()
            ) and max(map(len, counted)) == int([*key][-1][1])
        case "fp_growth":
            singles = (i for i in db.items if frozenset([i]) in frequent)
            order = sorted(singles, key=lambda i: (-frequent[frozenset([i])], i))
            paths = [tuple(i for i in order if i in basket) for basket in db]
            expected = {"tree": prefixes(paths)}
            for number, item in enumerate(order[:0:-1], 1):
                base = [p[: p.index(item)] for p in paths if item in p[1:]]
                expected[f"base{number}"] = {p: base.count(p) for p in base}
                ending = (c for c in frequent if max(c, key=order.index) == item)
                expected[f"found{number}"] = {tuple(sorted(c)): frequent[c] for c in ending}
            return key == expected
        case "candidates":
            joined = {a + b[1:] for a, b in combinations(named, 2) if a[0] == b[0]}
            pruned = {c for c in joined if c[1:] not in named}
            return pruned and (set(key["joined"]), set(key["pruned"])) == (joined, pruned)
        case "lattice":
            rare, nodes = survivors(frequent, db.items) - {*frequent}, 2 ** len(db.items)
            return (sets(key["F"]), sets(key["I"]), *[*key.values()][2:]) == (
                {*frequent},
                rare,
                Fraction(nodes - 1 - len(frequent) - len(rare), nodes),
                Fraction(len(rare), nodes),
            )
        case "hash_tree":
            *candidates, basket = [tuple(map(int, c)) for c in named]
            held = {c for c in candidates if {*c} <= {*basket}}
            return sets(key["leaves"]) == sets(split(candidates)) and {*key["matched"]} == held
        case "fp_tree" | "pattern_base":
            order = re.search(r"item order (.*?)\.", words)[1].split(", ")
            paths = [tuple(i for i in order if i in basket) for basket in db]
            if task.kind == "fp_tree":
                return key == prefixes(paths) and sets(order) == {c for c in frequent if len(c) < 2}
            base = [p[:-1] for p in paths if p[1:] and p[-1] == order[-1]]
            kept = [tuple(i for i in p if sum(i in q for q in base) >= min_count) for p in base]
            return key == {"base": {p: base.count(p) for p in base}, "tree": prefixes(kept)}
        case "eclat":
            item, (*lists, found) = task.parts[-1].prompt[-2], key.items()
            return as_sets(found[1]) == {c: n for c, n in frequent.items() if item in c} and all(
                list(tids) == [t for t, b in db.rows() if {*name[2:-1].split(", ")} <= {*b}]
                for name, tids in lists
            )
        case "rules":
            whole = frozenset(named[0])
            sides = sets(h for m in range(1, len(whole)) for h in combinations(whole, m))
            good = {h for h in sides if 10 * frequent[whole] >= 7 * frequent[whole - h]}
            skipped = sum(any(g < h for g in sides - good) for h in sides)
            return (sets(h for _, h in key["rules"]), key["skipped"]) == (good, skipped)
        case "closed_maximal":
            above = {c: [n for d, n in frequent.items() if d > c] for c in frequent}
            closed = {c for c in frequent if frequent[c] not in above[c]}
            maximal = {c for c in frequent if not above[c]}
            return maximal < closed == sets(key["closed"]) and sets(key["maximal"]) == maximal
        case "ms_apriori":
            minimums = {i: Fraction(int(n), len(db)) for i, n in re.findall(r"(\w): (\d)", words)}
            return as_sets(key["frequent"]) == ms_brute_force(db, minimums, None, None, [])
        case "measures":
            a, b = (everything[frozenset(side)] for side in named)
            both = everything[frozenset(named[0] + named[1])]
            expected = [both / len(db), both / a, both * len(db) / a / b, both / (a * b) ** 0.5]
            return [*key.values()][:4] == pytest.approx(expected[: len(key)])
    pytest.fail(f"Add a case that works out the key of a {task.kind} exercise.")


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("kind", KINDS)
def test_keys_are_right_and_only_they_pass(kind, difficulty):
    for seed in range(8):
        task = al.exercise(kind, seed, difficulty=difficulty)
        assert agrees(task, DIFFICULTIES[difficulty].min_count)
        assert task.check(task.answer).correct
        written = {part.name: part.written(Naming(task.run.db)) for part in task.parts}
        assert task.check(written).score == 1
        for part in task.parts:
            many = isinstance(part.answer, list | tuple | dict)
            changed = list(part.answer)[1:] if many else part.answer + 1
            if isinstance(part.answer, dict):
                changed = {key: part.answer[key] for key in changed}
            result = task.check(written | {part.name: changed})
            assert not result.correct
            assert 0 <= result.step < len(result.run.trace)


@pytest.mark.parametrize("kind", KINDS)
def test_an_instructors_own_baskets(kind, tmp_path):
    for db in al.datasets.market_basket(), [AWKWARD, AWKWARD[:3], AWKWARD[1:], AWKWARD[::2]]:
        task = al.exercise(kind, transactions=db, min_count=2)
        assert task.check(task.answer).correct
        assert "<b>M&M" not in task.save(tmp_path / "key.html", solved=True).read_text()
    task = al.exercise(kind, transactions=al.datasets.market_basket(), min_count=2)
    assert task.check({part.name: part.written(Naming(task.run.db)) for part in task.parts})


def test_a_seed_means_the_same_everywhere():
    """A pin, not an oracle: sheets that were handed out must still match their keys."""
    assert list(al.exercise("frequent_itemsets", 7).transactions) == list(
        letters("bcde bde ade bcde ae abce abd ade")
    )


@pytest.mark.parametrize(
    "typed",
    [
        "a, b, ab",
        "BA b a.",
        "{a, b, ab}",
        "∅, {}, a, b, ab",
        "{a}, {b}, {b, a}",
        "a:3; b:2; ab:2",
        "a (3)\nb (2)\nab (2)",
        "[('a',), ('b',), ('a', 'b')]",
        [{"a"}, {"b"}, {"b", "a"}],
        {"a": 3, "b": 2, "ab": 2},
    ],
)
def test_answers_as_people_type_them(typed):
    task = al.exercise("frequent_itemsets", transactions=letters("ab ab ac"), min_count=2)
    assert task.check(typed).correct


@pytest.mark.parametrize(
    ("typed", "feedback"),
    [
        ("a b", "{a, b} is missing. {a, b} is frequent: it needs 2, and is in 2 baskets"),
        ("a b ab ac", "{a, c} does not belong. {a, c} is never made, because its parent {c}"),
        ("a:2 b ab", "The count of {a} is not 2."),
        ("a:9 a:3 b ab", "listed twice"),
        ("a b z", "There is no item 'z'."),
        ("", "no answer yet"),
        (7, "Expected several things"),
    ],
)
def test_feedback_names_the_first_mistake(typed, feedback):
    task = al.exercise("frequent_itemsets", transactions=letters("ab ab ac"), min_count=2)
    assert feedback in task.check(typed).feedback


def test_a_count_that_was_not_asked_for_still_has_to_be_right():
    task = al.exercise("closed_maximal", transactions=letters("ab ab ac"), min_count=2)
    assert task.check(closed="a:3, ab:2", maximal="ab")
    assert "The count of {a} is not 9." in task.check(closed="a:9, ab:2", maximal="ab").feedback


def test_one_right_of_five_is_twenty_percent():
    task = al.exercise("frequent_itemsets", transactions=letters("a b c d e"), min_count=1)
    assert repr(task.check("a")).startswith("20% right.")


def test_a_reason_does_not_depend_on_how_much_the_replay_shows(monkeypatch):
    monkeypatch.setattr("apriori_lab.engine.recording.MOST_HOMEWORK_DECISIONS", 100)
    task = al.exercise("eclat", transactions=letters("abcdefgh abcdefgh"), min_count=2)
    assert "too large" in task.run.trace.notice
    assert "The lists of {a} and {b} share tids 1, 2" in task.check({"t(a, b)": "1"}).feedback


def test_a_wrong_seed_list_is_told_of_the_item_that_is_wrong():
    task = al.exercise("ms_apriori", transactions=letters("ab ab ab c"), min_count=2)
    assert "c is in only 1 basket" in task.check(seeds="c, a, b").feedback
    assert "so it is at place 1" in task.check(seeds="b, a").feedback


def test_answers_about_items_with_names():
    db = al.datasets.market_basket()
    assert al.exercise("frequent_itemsets", transactions=db, min_count=4).check(
        "Bread, milk, Diapers"
    )
    task = al.exercise("frequent_itemsets", transactions=[["tea", "jam"]], min_count=1)
    for typed in "tea, jam, {jam, tea}", "tea\njam\ntea, jam", "tea, jam, tea jam":
        assert task.check(typed), typed
    task = al.exercise("rules", transactions=db, min_count=3)
    assert task.check(rules="Beer -> Diapers, Diapers -> Beer", skipped="none")
    for kind in "eclat", "candidates":
        with pytest.raises(ValueError, match="Too little is frequent"):
            al.exercise(kind, transactions=db, min_count=5)


def test_a_pattern_base_may_repeat_a_path_and_a_tree_may_not():
    task = al.exercise("pattern_base", transactions=letters("ab ab a"), min_count=2)
    assert task.check(base="a:1, a:1", tree="a:2")
    assert not task.check(base="a:2", tree="a:1, a:1")


def test_variants_differ_and_sheets_hold_no_answers(tmp_path):
    kinds = ["lattice", "fp_tree", "rules"]
    main(["exercise", *kinds, "--variants", "4", "--format", "tex", "-o", str(tmp_path)])
    sheets = [path.read_text() for path in sorted(tmp_path.glob("sheet-*.tex"))]
    keys = [path.read_text() for path in sorted(tmp_path.glob("key-*.tex"))]
    assert len({re.sub(r"Variant \d", "", sheet) for sheet in sheets}) == len(keys) == 4
    for word in "Answer", "Working":
        assert all(word in key for key in keys)
        assert not any(word in sheet for sheet in sheets)
    with pytest.raises(SystemExit, match="lattice"):
        main(["exercise", "latice", "-o", str(tmp_path / "other")])
    assert not (tmp_path / "other").exists()
