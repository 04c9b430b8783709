"""A blind answer gets little, and one slip costs little."""

import pickle
from itertools import combinations
from statistics import mean

import pytest

import apriori_lab as al
from apriori_lab.marking import lists
from apriori_lab.practice.drawing import DIFFICULTIES
from apriori_lab.practice.setting import KINDS
from tests.cases import HOMEWORK


def up_to(size, items):
    return [c for k in range(1, size + 1) for c in combinations(items, k)]


def blind(part, task, size):
    """Every itemset up to a size, or else everything that there is to tick."""
    items = task.run.db.items
    match part:
        case lists.Tids():
            return task.transactions.tids
        case lists.ItemOrder():
            return items
        case lists.Rules():
            return [({*c} - {*side}, side) for c in part.itemsets for side in up_to(len(c) - 1, c)]
        case lists.Candidates():
            return part.among or list(combinations(items, part.size))
        case lists.ItemsetList():
            return [c for c in up_to(size, items) if {*part.holding} <= {*c}]
    return None


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("kind", KINDS)
def test_a_blind_answer_gets_at_most_forty_percent(kind, difficulty):
    tasks = [al.exercise(kind, seed, difficulty=difficulty) for seed in range(10)]
    if kind == "ms_apriori":  # whose seed list may be all the items in order: that is then right
        tasks = [t for t in tasks if tuple(t.answer["seeds"]) != t.transactions.items]
    for size in 1, 2, 3, 6:
        scores = [t.check({p.name: blind(p, t, size) for p in t.parts}).score for t in tasks]
        assert mean(scores) <= 0.4


@pytest.mark.parametrize("kind", KINDS)
def test_one_slip_keeps_most_of_the_marks(kind):
    scores = []
    for task in (al.exercise(kind, seed) for seed in range(10)):
        key = {part.name: part.answer for part in task.parts}
        for name, right in key.items():
            if isinstance(right, dict):
                slip = dict([*right.items()][:-1])
            else:
                slip = right[:-1] if isinstance(right, list | tuple) else right + 1
            scores.append(task.check(key | {name: slip}).score)
    assert min(scores) >= 0.5
    assert mean(scores) >= 0.65


@pytest.mark.parametrize("case", ["nine_groceries", "breakfast", "monkey", "near_twins", "weather"])
@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_takes_homework(kind, case):
    db, min_count = HOMEWORK[case]
    task = pickle.loads(pickle.dumps(al.exercise(kind, transactions=db, min_count=min_count)))
    assert task.check(task.answer).correct
    assert len(task._repr_mimebundle_()["text/html"]) < 3_000_000


def test_a_nodes_reason_names_the_baskets_that_make_it():
    db = al.Transactions.from_letters("ab abc ac bd")
    tree = al.exercise("fp_tree", transactions=db, min_count=2)
    feedback = tree.check({"a": 2, "ab": 2, "abc": 1, "ac": 1, "b": 1}).feedback
    assert feedback.endswith("baskets 1, 2, 3 start that way. So its count is 3.")
    assert "no basket starts that way" in tree.check(tree.answer | {("b", "c"): 1}).feedback


def test_a_quiz_marks_numbers_and_yes_or_no():
    quiz = al.quiz(("Half?", 0.5), ("Is it?", False, "It never is."), title="<b>")
    assert quiz.check(["1/2", "No"]).correct
    assert quiz.check(["50%", True]).feedback == "Part 2: It is the other way. It never is."
    assert "<h3>&lt;b&gt;</h3>" in quiz._repr_mimebundle_()["text/html"]
    with pytest.raises(TypeError, match="Question 1 must be"):
        al.quiz(("Which?", "milk"))
