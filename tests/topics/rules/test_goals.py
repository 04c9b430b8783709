"""min_lift= and consequents=, against their definitions."""

import pickle
import random
import re
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

import apriori_lab as al
from apriori_lab.cli import main
from apriori_lab.data.table import Table
from apriori_lab.engine.questions import NO, YES, choose
from apriori_lab.topics.rules import counting
from apriori_lab.topics.rules.examples import RuleExamples
from apriori_lab.topics.rules.questions import RulesAsker
from tests.cases import HOMEWORK, case, made_up
from tests.helpers import brute_force, events, letters, random_case, random_minimums
from tests.pictures import assert_teachable, faults, marks, texts
from tests.slides import texts as on_slide
from tests.topic_slides import assert_readable, assert_renamed, assert_run_fit_for_a_hall
from tests.topics.rules.test_rules import arrows, by_definition, found

MARKET = al.apriori(al.datasets.market_basket(), 0.4)


def fates(baskets, itemsets, confidence, min_lift=None, consequents=None, max_consequent=None):
    """What should become of each rule of some itemsets."""
    counts = brute_force(baskets, 1)

    def fate(y, h):
        if consequents and not h <= set(consequents):
            return "barred"
        sizes = range(1, min(len(h), max_consequent or len(h)) + 1)
        above = [frozenset(part) for m in sizes for part in combinations(h, m)]
        if failing := [g for g in above if counts[y] < confidence * counts[y - g]]:
            return "fails" if failing == [h] else "skipped"
        if h not in above:
            return "too long"
        lift = Fraction(counts[y] * len(baskets), counts[y - h] * counts[h])
        return "kept" if lift >= (min_lift or 0) else "low lift"

    return {(x, h): fate(x | h, h) for x, h in by_definition(baskets, itemsets, 0)}


def random_goal(seed, items):
    rng = random.Random(seed)
    options = {
        "min_lift": rng.choice([None, 0, 1, 1, Fraction(6, 5), Fraction(3, 2)]),
        "consequents": rng.sample(items, rng.randint(0, len(items))) or None,
        "max_consequent": rng.choice([None, None, 1, 2]),
    }
    return Fraction(rng.randint(0, 8), 10), options


def sides(rules):
    return {(frozenset(rule.antecedent), frozenset(rule.consequent)) for rule in rules}


def having(expected, *wanted):
    return {rule for rule, fate in expected.items() if fate in wanted}


@pytest.mark.parametrize("seed", range(40))
def test_the_rules_of_every_source(seed):
    baskets, min_count = random_case(seed, most_items=6)
    run = [al.eclat, al.apriori, al.fp_growth][seed % 3](baskets, min_count=min_count)
    items = list(run.db.items)
    confidence, options = random_goal(seed, items)
    sources = [run, run.closed(), run.maximal()]
    sources.append(al.ms_apriori(baskets, **random_minimums(seed, items)))
    for source in *sources, *([run.focus(items[:3])] if items else []):
        kept = having(fates(baskets, source.itemsets, confidence, **options), "kept")
        every = by_definition(baskets, source.itemsets, 0)
        rules = source.rules(confidence, **options)
        assert (found(rules), len(rules)) == ({rule: every[rule] for rule in kept}, len(kept))


@pytest.mark.parametrize("seed", range(40))
def test_the_trace_its_totals_and_why(seed):
    baskets, min_count = random_case(seed, most_items=5)
    run = al.eclat(baskets, min_count=min_count)
    confidence, options = random_goal(seed, list(run.db.items))
    rules = run.rules(confidence, **options)
    expected = fates(baskets, run.itemsets, confidence, **options)
    number, by_lift = Counter(expected.values()), options["min_lift"] is not None
    evaluated = having(expected, "kept", "low lift", "fails")
    assert sides(events(rules, "rule_tested")) == evaluated
    if by_lift:
        assert sides(events(rules, "lift_tested")) == having(expected, "kept", "low lift")
    work = {
        "evaluated": len(evaluated),
        "saved": number["skipped"] + number["too long"],
        **({"low lift": number["low lift"]} if by_lift else {}),
        "kept": number["kept"],
    }
    assert rules.work == work
    assert {name: track.content for name, track in rules._board.counters.items()} == work
    for (x, h), fate in expected.items():
        why = rules.why(x, h)
        assert why.fate == fate
        e = why.run.trace[why.step].event
        if fate == "barred":
            assert set(why.cause) == h - set(options["consequents"])
            assert e.kind in ("itemset_taken", "rules_started")
        elif fate in ("kept", "low lift") and by_lift:
            assert (e.kind, sides([e]), e.kept) == ("lift_tested", {(x, h)}, fate == "kept")
    for step in rules.trace:
        if claim := re.search(r"so must the (\d*) ?(allowed )?rules? beneath", step.text):
            x, h = next(iter(sides([step.event])))
            beneath = [r for r in expected if r[0] | r[1] == x | h and r[1] > h]
            assert int(claim[1] or 1) == sum(expected[rule] != "barred" for rule in beneath)


@pytest.mark.parametrize("seed", range(12))
def test_an_outline_has_true_totals_and_examples(seed, monkeypatch):
    monkeypatch.setattr("apriori_lab.engine.recording.MOST_HOMEWORK_DECISIONS", 0)
    db, min_count = made_up(seed)
    run = al.eclat(db, min_count=min_count)
    confidence, options = random_goal(seed, list(db.items))
    rules, most = run.rules(confidence, **options), options["max_consequent"]
    expected = {
        rule: "too long" if most and len(rule[1]) > most else fate.replace("skipped", "pruned")
        for rule, fate in fates(list(db), run.itemsets, confidence, **options).items()
        if fate != "barred"
    }
    examples = RuleExamples(rules._narrator(), rules._found, rules._itemsets, rules._supports)
    for index, step in enumerate(rules.trace):
        assert list(faults(rules._board.frames[index].stage, index)) == []
        if (e := step.event).kind == "size_done":
            number = Counter(fate for (x, h), fate in expected.items() if len(x | h) == e.k)
            assert Counter(examples.totals(e)) == number
            assert len(list(examples.of_size(e))) == len(number)
            for example in examples.of_size(e):
                fate = expected[frozenset(example.itemset), frozenset(example.consequent)]
                assert example.fate == f"{fate}: {number[fate]:,}"
                assert example.fate in texts(rules, index)


@pytest.mark.parametrize("seed", range(10))
def test_the_answers_to_predict(seed):
    db, min_count = made_up(seed)
    run = al.eclat(db, min_count=min_count).focus(sorted(db.items, key=db.count)[-4:])
    right = run.db.items[1:3]
    rules = run.rules(0.5, min_lift=1.1, consequents=right)
    expected = fates(list(db), run.itemsets, Fraction(1, 2), Fraction(11, 10), right)
    asker = RulesAsker(rules._narrator(), rules._goal)
    for step in rules.trace:
        question, e = asker.hear(step.event), step.event
        if e.kind == "itemset_taken" and question:
            own = [fate for (x, h), fate in expected.items() if x | h == set(e.itemset)]
            assert question.number == len(own) - own.count("barred")
        elif e.kind in ("rule_tested", "lift_tested"):
            fate = expected[frozenset(e.antecedent), frozenset(e.consequent)]
            passes = fate == "kept" if e.kind == "lift_tested" else fate != "fails"
            options = ("it is confident", "it fails") if e.kind == "rule_tested" else (YES, NO)
            assert question == choose(question.prompt, options, 0 if passes else 1)


def test_a_rule_that_is_low_in_lift_prunes_nothing():
    rules = al.eclat(letters("abc bd cd bd cd bc"), min_count=1).rules(1, min_lift=2)
    assert [rules.why(rule).fate for rule in ("ab -> c", "ac -> b")] == ["low lift"] * 2
    assert arrows(rules) == ["a>bc"]
    assert "lift 1/1 ÷ 4/6 = 1.5" in rules.why("ab -> c").text


@pytest.mark.parametrize("least", [10 / 9, "10/9", Fraction(10, 9)])
def test_a_rule_on_the_threshold_is_kept(least):
    rule = ["Milk", "Diapers"], "Beer"
    assert MARKET.rules(0.6, min_lift=least).why(*rule).fate == "kept"
    just_over = MARKET.rules(0.6, min_lift=Fraction(10, 9) + Fraction(1, 10**30))
    assert just_over.why(*rule).fate == "low lift"


def test_a_rules_own_lift_keeps_it_on_real_data(real_data):
    run = al.eclat(al.read(real_data / "groceries.csv"), 0.02)
    for rule in run.rules(0.3):
        assert rule in run.rules(0.3, min_lift=rule.lift)


@pytest.mark.parametrize("seed", range(30))
def test_allowed_rules_are_counted_without_being_made(seed):
    baskets, min_count = random_case(seed, most_items=7)
    run = al.eclat(baskets, min_count=min_count)
    confidence, options = random_goal(seed, list(run.db.items))
    right = options["consequents"]
    rules = run.rules(confidence, consequents=right)
    number = len(having(fates(baskets, run.itemsets, confidence, consequents=right), "kept"))
    given = rules._supports, confidence, right
    assert sum(counting.confident_rules(c, *given) for c in rules._itemsets) == number


def test_the_limit_is_on_the_rules_that_are_made(monkeypatch):
    run = al.eclat([range(10), [10]], min_count=1)
    assert len(run.rules(0.5, consequents=0, limit=511)) == 511
    assert len(run.rules(0.5, min_lift=3, limit=1)) == 0
    with pytest.raises(al.TooLargeError, match="at least 511 rules"):
        run.rules(0.5, consequents=0, limit=510)
    with pytest.raises(al.TooLargeError, match="the limit is 10"):
        run.rules(0.5, min_lift=2, limit=10)
    monkeypatch.setattr("apriori_lab.topics.rules.run.LIMIT", 1000)
    with pytest.raises(al.TooLargeError, match="confident rules to test for lift"):
        run.rules(0.5, min_lift=3, limit=10)


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"min_lift": -1}, ValueError, "out of range"),
        ({"min_lift": float("nan")}, ValueError, "not a number"),
        ({"min_lift": "120%"}, ValueError, "such as 1.2"),
        ({"min_lift": True}, TypeError, "cannot be True"),
        ({"consequents": []}, ValueError, "at least one item"),
        ({"consequents": ["milk"]}, ValueError, "Did you mean 'Milk'"),
    ],
)
def test_bad_options(options, error, message):
    with pytest.raises(error, match=message):
        MARKET.rules(0.5, **options)


def test_a_focus_keeps_a_consequent_that_it_leaves_out():
    rules = MARKET.rules(0.6, min_lift=1.2, consequents="Beer").focus(["Bread", "Milk"])
    assert rules.settings == "5 baskets · minconf 60% · minlift 1.2 · consequents from {Beer}"
    assert len(rules) == 0
    assert "{Beer}" in rules.trace[0].text
    assert pickle.loads(pickle.dumps(rules.why("Diapers", "Beer"))).fate == "kept"


def rules_of(name):
    db, min_count = case(name)
    right = sorted(db.items, key=db.count)[-3:]
    return al.eclat(db, min_count=min_count).rules(0.6, min_lift=1.2, consequents=right)


def test_the_examples_of_groceries_are_whole(real_data):
    run = al.eclat(al.read(real_data / "groceries.csv"), 0.003)
    deck = run.rules(0.2, min_lift=3, consequents=["yogurt", "whole milk"]).slides()
    assert_readable(deck)
    assert not [t for s in deck._own_slides() for t, *_ in on_slide(s) if t.endswith(" …")]


@pytest.mark.parametrize("name", HOMEWORK)
def test_homework_can_be_taught(name):
    assert_teachable(rules_of(name), most_steps=60)
    assert_readable(rules_of(name).slides())


def test_slides_and_new_names(tmp_path):
    assert_run_fit_for_a_hall(rules_of("nine_groceries"), most_steps=30)
    assert_renamed(rules_of("market_basket"), "Diapers", tmp_path)


def test_the_worked_solution_has_each_lift():
    blocks = MARKET.rules(0.7, min_lift=1.2, consequents="Diapers")._working()
    pairs = next(block for block in blocks if isinstance(block, Table))
    assert [row[-2:] for row in pairs.rows[:2]] == [
        ["3/3 ÷ 4/5 = 1.25", "kept"],
        ["3/4 ÷ 4/5 ≈ 0.94", "low lift"],
    ]


def test_the_result_has_each_lift():
    rules = MARKET.rules(0.7, min_lift=1.2, consequents="Beer")
    assert rules._working()[-1].rows[0] == ["{Diapers} → {Beer}", "3/4 = 75%", "3/4 ÷ 3/5 = 1.25"]
    assert "75% · lift 1.25" in texts(rules, -1)
    assert "1.25" in rules.figure(view="tables").svg


@pytest.mark.parametrize("name", ["dense_letters", "breakfast"])
@pytest.mark.parametrize("allowed", [1, 2, 3])
def test_a_handout_draws_only_the_allowed_rules(name, allowed):
    db, min_count = case(name)
    run = al.eclat(db, min_count=min_count)
    itemset = next(c for c in run.itemsets if len(c) == 4)
    figure = run.rules(0.6, consequents=itemset[:allowed]).figure(blank=True, itemset=itemset)
    drawn = [text for *_, text in marks(figure.shot.stage, 0) if "→" in text]
    assert len(drawn) == 2**allowed - 1


def test_an_outline_has_room_for_all_five_fates(real_data):
    run = al.eclat(al.read(real_data / "groceries.csv"), 0.003)
    rules = run.rules(0.3, min_lift=3, max_consequent=2)
    step, deck = rules.step(level=4), rules.slides()
    assert list(faults(rules._board.frames[step].stage, step)) == []
    assert_readable(deck)
    on_slides = [text for slide in deck._own_slides() for text, *_ in on_slide(slide)]
    for shown in texts(rules, step), on_slides:
        assert not [text for text in shown if text.endswith(" …")]
        headings = {text.partition(":")[0] for text in shown if re.search(r": [\d,]+$", text)}
        assert headings >= {"kept", "low lift", "fails", "pruned", "too long"}


def test_the_command_line(capsys):
    words = ["mine", "market_basket", "--min-count=3", "--min-lift=1.25"]
    main([*words, "--min-confidence=0.7", "--consequents", "Beer", "Milk"])
    result, settings = capsys.readouterr()
    assert result.startswith("1 rule\n")
    assert "{Diapers} → {Beer}" in result
    assert "minlift 1.25 · consequents from {Beer, Milk}" in settings
    with pytest.raises(SystemExit, match="--min-lift is for rules"):
        main(words)
