"""Rule generation on a student's homework."""

import re
from fractions import Fraction
from itertools import combinations

import pytest

import apriori_lab as al
from apriori_lab.data.table import Table
from apriori_lab.engine.scene import Box
from apriori_lab.topics.rules.examples import RuleExamples
from tests.cases import GALAXY, HOMEWORK, PRODUCTS, case, made_up
from tests.helpers import brute_force
from tests.pictures import assert_teachable, faults, lit_baskets, marks, texts

EIGHT = PRODUCTS.split(", ")[7:15]


def rules_of(name, confidence, **options):
    db, min_count = case(name)
    return al.eclat(db, min_count=min_count).rules(confidence, **options)


def long_rules(names):
    """The rules of one itemset, with every fate, beside 30 baskets."""
    baskets = [names] * 4 + [names[:-2], names[1:], names[:3], names[2:6], names[4:]] * 5 + [[]]
    return al.eclat(baskets, min_count=4).maximal().rules(0.5)


def steps(run, kind):
    return [(index, step.event) for index, step in enumerate(run.trace) if step.event.kind == kind]


def holders(db, items):
    return {str(tid) for tid, basket in db.rows() if set(items) <= set(basket)}


def nodes(run, step, style):
    """The antecedents of the rules in view that have a style."""
    shown = marks(run._board.frames[step].choices["List"], step)
    return {box.itemset for _, box, styles, _ in shown if style in styles and box.itemset}


@pytest.mark.parametrize("confidence", [0.5, 0.8])
@pytest.mark.parametrize("name", [*(name for name in HOMEWORK if name != "dense_letters"), 1, 5])
def test_rules_can_be_taught_from(name, confidence):
    assert_teachable(rules_of(name, confidence), most_steps=30)


def test_the_largest_homework_is_replayed_in_full():
    assert_teachable(rules_of("dense_letters", 0.8), most_steps=40)


@pytest.mark.parametrize("names", [EIGHT, [GALAXY.format(2**n) for n in range(7)]])
def test_all_that_a_step_names_is_in_view_however_long_the_itemset(names):
    run = long_rules(names)
    assert_teachable(run, most_steps=60)
    for index, e in steps(run, "joined")[::9]:
        assert (len(nodes(run, index, "ring")), len(nodes(run, index, "lit"))) == (2, 1), e
    assert steps(run, "pruned")
    for index, e in steps(run, "pruned")[::3]:
        assert set(names) - set(e.missing) in map(set, nodes(run, index, "thick"))


def test_a_failed_rule_shows_or_counts_each_rule_beneath_it():
    for run in long_rules(EIGHT), rules_of("breakfast", 0.7):
        for index, e in steps(run, "rule_tested"):
            if not e.confident:
                x = e.antecedent
                beneath = {c for k in range(1, len(x)) for c in combinations(x, k)}
                folded = re.findall(r"(\d+) ruled out by it", " | ".join(texts(run, index)))
                shown = nodes(run, index, "struck")
                assert shown <= beneath
                assert len(shown) + sum(map(int, folded)) == len(beneath)


@pytest.mark.parametrize("name", ["nine_groceries", "weather"])
def test_both_counts_of_a_confidence_are_in_the_baskets_and_in_the_fraction(name):
    run = rules_of(name, 0.7)
    for index, e in steps(run, "rule_tested"):
        both, left = holders(run.db, e.antecedent + e.consequent), holders(run.db, e.antecedent)
        assert lit_baskets(run, index) == both
        (baskets, _) = run._board.frames[index].stage.scenes
        looks = (s.track.at(index).style for s in baskets.shapes if isinstance(s, Box))
        assert sum("wash-outline" in style for style in looks) == len(left - both)
        fraction = {f"{len(both)} hold both sides", f"{len(left)} hold the antecedent"}
        assert fraction <= set(texts(run, index))


@pytest.mark.parametrize("name", ["market_basket", "nine_groceries", "breakfast"])
def test_the_story_takes_about_a_press_for_each_rule(name):
    run = rules_of(name, 0.7)
    story = [step.event.kind for step in run.trace if step.in_story]
    assert story.count("rule_tested") == run.work["evaluated"]
    assert len(story) <= 1.4 * run.work["evaluated"]
    assert {step.fold.title for step in run.trace if step.event.kind == "joined"} <= {"joins"}


def test_the_fraction_is_just_under_the_rules_and_only_a_tested_rule_has_a_scale():
    run = rules_of("breakfast", 0.7)
    for index, _ in steps(run, "rule_tested"):
        shown = list(marks(run._board.frames[index].stage, index))
        last = max(box.y for _, box, _, text in shown if "→" in text)
        (numerator,) = (box.y for _, box, _, text in shown if text.endswith("both sides"))
        assert 20 < numerator - last < 40
        scales = {box.y for _, box, styles, _ in shown if "bar" in styles}
        assert not scales & {box.y for _, box, styles, _ in shown if "ruled-out" in styles}


def test_the_baskets_of_an_itemset_stay_lit_through_its_turn():
    run = rules_of("breakfast", 0.7)
    for index, step in enumerate(run.trace[:-1]):
        itemset = step.place.itemset
        assert lit_baskets(run, index) == (holders(run.db, itemset) if itemset else set())


def test_a_worked_solution_of_long_names_has_a_short_row_for_each_rule():
    run = al.eclat(case("weather")[0], min_count=2).rules(0.7)
    blocks = run.worked().blocks
    tables = [b for b in blocks if isinstance(b, Table) and "verdict" in b.columns]
    assert {tuple(table.columns) for table in tables} == {("rule", "confidence", "verdict")}
    rows = [row for table in tables for row in table.rows]
    told = sum(int(rule.split()[0]) if verdict == "skipped" else 1 for rule, _, verdict in rows)
    assert told == sum(
        2 ** len(itemset) - 2 for itemset in brute_force(list(case("weather")[0]), 2)
    )
    assert sum(isinstance(block, str) for block in blocks) < 20


def test_the_lattice_is_the_first_choice_for_a_few_letters_only():
    letters = al.eclat(al.datasets.zaki_meira(), min_count=3).rules(0.8)
    assert list(letters._board.frames[0].choices) == ["Lattice", "List"]
    assert_teachable(letters, most_steps=30)
    named = rules_of("nine_groceries", 0.7)
    assert list(named._board.frames[0].choices) == ["List"]
    lattice = named.figure(itemset=["butter", "whole milk", "yogurt"], view="lattice")
    assert "yogurt → butter, whole milk" in lattice.svg
    assert "B: butter" in named.figure(level=3, names="short").svg


def test_the_last_picture_says_what_it_leaves_out():
    run = rules_of("breakfast", 0.5)
    shown = texts(run, -1)
    (left_out,) = re.findall(r"… and (\d+) more rules, .* down to 50%", " ".join(shown))
    assert sum("→" in text for text in shown) + int(left_out) == len(run)


@pytest.mark.parametrize("baskets", [[["a"], ["b"]], [[], []], [["a", "b"], ["a"], ["b"]]])
def test_a_run_without_rules_says_why(baskets):
    run = al.eclat(baskets, min_count=1).rules(0.9)
    assert "No rule is kept" in texts(run, -1)
    assert run.worked().blocks


def test_a_lattice_of_names_is_wrapped():
    figure = al.figures.rule_lattice(EIGHT[:4], failed=EIGHT[:1])
    assert list(faults(figure.shot.stage, 0)) == []
    struck = [
        set(box.itemset)
        for _, box, styles, _ in marks(figure.shot.stage, 0)
        if "struck" in styles and box.itemset
    ]
    assert len(struck) == 6
    assert all(EIGHT[0] in consequent for consequent in struck)


@pytest.mark.parametrize(("seed", "largest"), [(0, None), (2, 1), (4, 2)])
def test_an_outline_has_a_true_example_of_each_fate(seed, largest, monkeypatch):
    monkeypatch.setattr("apriori_lab.engine.recording.MOST_HOMEWORK_DECISIONS", 0)
    db, min_count = made_up(seed)
    run = al.eclat(db, min_count=min_count).rules(0.7, max_consequent=largest)
    counts = brute_force(list(db), min_count)

    def fate(itemset, h):
        def confident(side):
            return Fraction(counts[itemset], counts[itemset - set(side)]) >= Fraction(7, 10)

        if largest and len(h) > largest:
            return "too long"
        if not all(map(confident, combinations(h, len(h) - 1))):
            return "pruned"
        return "kept" if confident(h) else "fails"

    for index, e in steps(run, "size_done"):
        sized = [c for c in counts if len(c) == e.k]
        fates = [fate(c, h) for c in sized for m in range(1, e.k) for h in combinations(c, m)]
        shown = " | ".join(texts(run, index))
        assert list(faults(run._board.frames[index].stage, index)) == []
        examples = RuleExamples(run._narrator(), run._found, run._itemsets, run._supports)
        headings = set()
        for example in examples.of_size(e):
            name = fate(frozenset(example.itemset + example.consequent), example.consequent)
            assert example.fate == f"{name}: {fates.count(name):,}"
            assert example.fate in shown
            if name in ("kept", "fails"):
                both = counts[frozenset(example.itemset + example.consequent)]
                assert f" {both}/{counts[frozenset(example.itemset)]} " in example.reason
            headings.add(name)
        assert headings == set(fates)
