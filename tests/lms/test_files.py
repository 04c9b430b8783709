"""The files for Moodle and Canvas, read back and answered."""

import math
import os
import pickle
import re
import subprocess
import sys
from fractions import Fraction
from itertools import combinations
from string import ascii_lowercase

import pytest

import apriori_lab as al
from apriori_lab.lms import moodle, qti, variant
from apriori_lab.marking.lists import ItemOrder, Leaves, Rules, Tids, TreeNodes
from apriori_lab.marking.parts import Number
from apriori_lab.practice.setting import KINDS
from tests.cases import HOMEWORK
from tests.helpers import brute_force, letters
from tests.lms.readers import read_moodle, read_qti

NONE = "None of these"
AWKWARD = [
    '<b>M&M\'s "x"</b>',
    "]]>",
    "a~b#c}",
    "$$x$$ \\(y\\) \\",
    "牛奶",
    "bell\x07\x00",
    "{1:SA:=x}{#1}",
    "&#35; &amp; &",
]


def both(task):
    """A task as a question in each system."""
    questions = [[variant(task)]]
    ((cloze,),) = read_moodle(moodle("Homework", questions)).values()
    ((_, _, (item,)),) = read_qti(qti("Homework", questions)).groups
    return cloze, item


def words(items):
    names = (str(item).replace("\x07", "\\x07").replace("\x00", "\\x00") for item in items)
    return ", ".join(names)


def worked_out(part):
    """The lines of a right answer, as a student would look for them among the options."""
    answer = part.answer
    if isinstance(part, Tids | ItemOrder):
        return {words(answer)}
    if isinstance(part, Leaves):
        return {
            f"{{{words(c)}}}: " + " → ".join(["root", *re.findall(r"\d+", home)])
            for c, home in part.homes.items()
        }
    if isinstance(part, Rules):
        lines = {f"{{{words(left)}}} → {{{words(right)}}}" for left, right in answer}
    elif isinstance(part, TreeNodes):
        lines = {f"⟨{words(path)}⟩: {count}" for path, count in answer.items()}
    elif part.values_required:
        lines = {f"{{{words(itemset)}}}: {count}" for itemset, count in answer.items()}
    else:
        lines = {f"{{{words(itemset)}}}" for itemset in answer}
    return lines or {NONE}


def chosen(part, options):
    """The options that a student who has the answer ticks."""
    if not isinstance(part, Number):
        return [option for option in options if option in worked_out(part)]
    if not math.isfinite(part.answer):
        return ["undefined" if math.isnan(part.answer) else "+∞"]
    numbers = [option for option in options if option[-1].isdigit()]
    if not isinstance(part.answer, float):
        return [option for option in numbers if Fraction(option) == part.answer]
    rounded = round(part.answer, 2)
    return [option for option in numbers if abs(float(option.replace("−", "-")) - rounded) < 0.015]


def response(part, field):
    if field.kind == "SHORTANSWER":
        return "undefined" if math.isnan(part.answer) else "infinity"
    if field.kind == "NUMERICAL":
        return f"{float(part.answer):.2f}"
    ticks = chosen(part, field.fractions)
    return ticks if field.kind == "MULTIRESPONSE" else ticks[0]


def changed(field, right):
    """Responses that are a little off."""
    if field.kind == "MULTIRESPONSE":
        return [set(right) ^ {option} for option in field.fractions]
    if field.kind == "MULTICHOICE_V":
        return [option for option in field.fractions if option != right]
    if field.kind == "NUMERICAL":
        return [float(right) - 0.02, float(right) + 0.02]
    return {"0", "undefined", "infinity"} - {right}


def play(task):
    """Only the right answer gets full marks, and ticking everything gets little."""
    cloze, item = both(task)
    ticks = []
    for letter, part, field in zip(ascii_lowercase, task.parts, cloze.fields, strict=False):
        assert part.prompt in cloze.shown.text
        assert part.prompt in item.shown.text
        right = response(part, field)
        assert field.score(right) == pytest.approx(1)
        others = changed(field, right)
        assert others
        assert all(field.score(other) < 0.999 for other in others)
        if field.kind == "MULTIRESPONSE":
            assert len(field.fractions) > 1
            assert field.score(field.fractions) == pytest.approx(0)
        options = [text[4:] for text in item.options if text.startswith(f"({letter}) ")]
        ticks += [f"({letter}) {text}" for text in chosen(part, options)]
    assert len(cloze.fields) == len(task.parts)
    assert item.score(ticks) == 1
    assert all(item.score(set(ticks) ^ {option}) < 1 for option in item.options)
    assert item.score(item.options) <= 0.4
    return cloze, item


@pytest.mark.parametrize("kind", KINDS)
def test_made_up_baskets(kind):
    for seed, difficulty in enumerate(["easy", "medium", "hard"] * 2):
        task = al.exercise(kind, seed, difficulty=difficulty)
        cloze, _ = play(task)
        for part, field in zip(task.parts, cloze.fields, strict=True):
            if field.kind == "MULTIRESPONSE":
                assert worked_out(part) <= field.fractions.keys()


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("name", ["nine_groceries", "monkey", "chinese", "dense_letters"])
def test_named_baskets(kind, name):
    db, min_count = HOMEWORK[name]
    options = {"min_confidence": "80%"} if kind in ("apriori", "fp_growth") else {}
    play(al.exercise(kind, transactions=db, min_count=min_count, **options))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("baskets", ["abc abc abc", "ab ab ac ac bc bc", "ab ab ac ac c"])
def test_each_part_alone_where_all_or_nothing_is_right(kind, baskets):
    given = {"transactions": letters(baskets), "min_count": 2}
    for part in al.exercise(kind, **given).parts:
        play(al.exercise(kind, parts=[part.name], **given))


def test_the_classic_against_brute_force():
    db, min_count = HOMEWORK["monkey"]
    frequent = brute_force(db, min_count)
    task = al.exercise("apriori", transactions=db, min_support="60%", min_confidence="80%")
    cloze, item = both(task)
    expected = {f"{{{words(sorted(c))}}}: {n}" for c, n in frequent.items()} | {
        f"{{{words(left)}}} → {{{words(sorted(c - set(left)))}}}"
        for c, n in frequent.items()
        for size in range(1, len(c))
        for left in combinations(sorted(c), size)
        if 5 * n >= 4 * frequent[frozenset(left)]
    }
    in_moodle = [text for field in cloze.fields for text, f in field.fractions.items() if f > 0]
    in_canvas = [text[4:] for text, right in item.options.items() if right]
    for keyed in in_moodle, in_canvas:
        assert {text for text in keyed if not re.fullmatch(r"\{[^}]*\}", text)} == expected
    assert "60%" in cloze.shown.text
    assert "C, E, I, K, O" in item.shown.runs


def test_an_empty_answer_is_a_tick_like_any_other():
    task = al.exercise("candidates", transactions=letters("abc abc"), min_count=2)
    joined, pruned = both(task)[0].fields
    assert (pruned.score([NONE]), pruned.score([]), joined.score([NONE])) == (1, 0, 0)
    assert NONE in joined.fractions


def test_measures_that_are_infinite_undefined_or_negative():
    names = ["conviction", "phi"]
    task = al.exercise("measures", transactions=letters("ab ab b"), rule="a -> b", measures=names)
    assert all(map(math.isnan, task.answer.values()))
    play(task)
    task = al.exercise("measures", transactions=letters("ab b c"), rule="a -> b", measures=names)
    assert task.answer["conviction"] == math.inf
    play(task)
    task = al.exercise("measures", transactions=letters("ab a a b b"), measures=["phi", "leverage"])
    assert task.answer == pytest.approx({"phi": -2 / 3, "leverage": -4 / 25})
    play(task)


def test_a_half_may_be_rounded_either_way():
    task = al.exercise("measures", transactions=letters("ab a a a b b b c"), measures=["support"])
    (field,) = both(task)[0].fields
    assert [field.score(typed) for typed in (0.11, 0.12, 0.125, 0.13, 0.14)] == [0, 1, 1, 1, 0]


def test_a_long_answer_is_sampled():
    task = al.exercise("frequent_itemsets", transactions=letters("abcdefgh ghijkl"), min_count=1)
    cloze, _ = play(task)
    assert len(cloze.fields[0].fractions) < 100 < len(task.answer)


@pytest.mark.parametrize("kind", KINDS)
def test_names_stay_text(kind):
    baskets = [AWKWARD[:5], AWKWARD[3:], AWKWARD[::2], AWKWARD[1::2], AWKWARD[:3], AWKWARD[5:]]
    task = al.exercise(kind, transactions=baskets * 2, min_count=3)
    for question in play(task):
        assert task._form.statement in question.shown.text
        assert not any(re.search(r"\$\$|\\[(\[]", run) for run in question.shown.runs)
        if task._form.baskets:
            assert all(words([name]) in question.shown.text for name in AWKWARD)


@pytest.mark.parametrize("title", ["Week 3/4 & <more> ]]> 牛奶", "/a//b/"])
def test_a_category_and_a_group_for_each_question(title):
    questions = [
        [variant(al.exercise("rules", seed, points=7.5)) for seed in range(3)],
        [variant(al.exercise("fp_tree"))],
    ]
    categories = read_moodle(moodle(title, questions))
    assert {path: len(found) for path, found in categories.items()} == {
        ("$course$", "top", title, "Question 1 (7.5 points)"): 3,
        ("$course$", "top", title, "Question 2 (1 point)"): 1,
    }
    quiz = read_qti(qti(title, questions))
    assert (quiz.title, quiz.points) == (title, 8.5)
    assert [(g.picks, g.points, len(g.items)) for g in quiz.groups] == [(1, 7.5, 3), (1, 1, 1)]
    quizzes = quiz, read_qti(qti("Another\x00", questions))
    assert len({item.ident for q in quizzes for g in q.groups for item in g.items}) == 8


@pytest.mark.parametrize("points", [(1, 3), (0.5, 2), (1 / 3, 1), (1.25, 0.1)])
def test_moodle_weighs_parts_by_their_points(points):
    task = al.exercise("rules", parts=dict(zip(["rules", "skipped"], points, strict=True)))
    cloze, _ = both(task)
    assert cloze.score([[], task.answer["skipped"]]) == pytest.approx(points[1] / sum(points))


def test_a_question_needs_a_variant():
    for write in moodle, qti:
        with pytest.raises(ValueError, match="one variant"):
            write("Homework", [[]])


@pytest.mark.parametrize("kind", ["apriori", "fp_tree", "hash_tree", "eclat", "measures"])
def test_the_place_of_an_option_does_not_give_it_away(kind):
    items = [both(al.exercise(kind, seed))[1] for seed in range(12)]
    for every_other in slice(0, None, 2), slice(1, None, 2):
        assert sum(item.score(list(item.options)[every_other]) for item in items) / 12 < 0.3
    for item in items:
        counted = [text.rpartition(":")[0] for text in item.options if ":" in text]
        assert all(counted.count(thing) == 2 for thing in counted)


def test_variants_are_plain_data():
    tasks = [al.exercise(kind) for kind in KINDS]
    tasks.append(al.exercise("measures", transactions=letters("ab ab b"), measures=["phi"]))
    variants = set(map(variant, tasks))
    assert len(variants) == len(tasks)
    assert variants == {pickle.loads(pickle.dumps(variant(task))) for task in tasks}


def test_the_same_bytes_in_any_process():
    program = (
        "import hashlib, apriori_lab as al, apriori_lab.lms as lms\n"
        f"questions = [[lms.variant(al.exercise(kind))] for kind in {list(KINDS)}]\n"
        "print(hashlib.sha256(lms.moodle('T', questions) + lms.qti('T', questions)).hexdigest())"
    )
    digests = {
        subprocess.check_output(
            [sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": seed, "TZ": zone}
        )
        for seed, zone in [("1", "UTC0"), ("2", "JST-9")]
    }
    assert len(digests) == 1
