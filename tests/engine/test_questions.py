"""Predict's questions and their keys."""

from collections import Counter, defaultdict

import pytest

import apriori_lab as al
from apriori_lab.engine.events import Size
from apriori_lab.player.predictions import predictions
from tests.predictions import CASES, TOPICS, asked_in, in_items, items_of

NOT_ASKED = {
    "basket_read": "a tally of single items",
    "level_started": "an announcement",
    "hash_tree_started": "an announcement",
    "basket_taken": "an announcement",
    "suffix_found": "the next row of the header table, with its count",
    "class_closed": "an announcement",
    "enumerated": "brute force lists everything",
    "path_filtered": "the picture has struck out its rare items already",
    "too_far_apart": "it is asked with the join before it",
}


def every_run():
    return [asked_in(topic, name) for topic in TOPICS for name in CASES]


def every_question():
    return [(run, each) for run, asked in every_run() for each in asked]


@pytest.mark.parametrize("topic", TOPICS)
def test_the_key_has_every_right_answer_and_no_other(topic):
    for name in CASES:
        run, asked = asked_in(topic, name)
        for kind, step, question, right in asked:
            key = {in_items(run, question, key) for key in question.right} or {question.number}
            assert key == right, (name, kind, step, question.prompt)


def test_every_decision_is_asked_about_or_has_a_reason_not_to_be():
    runs = [run for run, _ in every_run()]
    decisions = {s.event.kind for run in runs for s in run.trace if s.size == Size.DECISION}
    asked = {run.trace[each.step].event.kind for run, each in every_question()}
    assert decisions - asked == NOT_ASKED.keys()


@pytest.mark.parametrize("folds_open", [True, False])
def test_no_answer_is_always_right(folds_open):
    """A student sees a prompt and a field, and not the kind of event that is to come."""
    times, rights = Counter(), defaultdict(Counter)
    for run, (_, step, question, right) in every_question():
        fold = run.trace[step].fold
        if folds_open or not (fold and fold.title):
            words = question.prompt.replace("{", " {").split()
            opening = "" if words[0].startswith("{") else words[0]
            look = run.title, opening, question.field["kind"], tuple(question.words)
            if question.field["kind"] == "choice":
                right = question.right  # always the first button is as blind as always "no"
                look += (len(question.field["options"]),)
            elif question.field["kind"] in ("itemset", "path"):
                offered = tuple(items_of(run)[i] for i in question.field["offered"])
                right = {"all of them" if answer == offered else answer for answer in right}
            times[look] += 1
            rights[look].update(right)
    assert len(times) > 20
    for look, total in times.items():
        assert max(rights[look].values()) < 0.95 * total, (look, rights[look].most_common(2), total)


def test_a_picture_that_folds_the_level_before_has_the_subsets_counts_in_the_prompt():
    def prompt(letters):
        run = al.apriori(al.Transactions.from_letters(letters), min_count=2)
        prompts = (q["prompt"] for q in predictions(run._board)["questions"].values())
        return next(prompt for prompt in prompts if "pruned" in prompt)

    assert "Without" not in prompt("ab ab ac ac")
    halves = "abcdef abcdef ghijkl ghijkl"
    assert prompt(f"{halves} abc ab").endswith("it is in 3 baskets; its 2nd, 3; its 3rd, 4.")


def test_the_id_changes_with_the_questions_and_names_are_sent_once():
    def sent(min_count):
        return predictions(al.apriori(al.datasets.nine_groceries(), min_count=min_count)._board)

    assert sent(2)["id"] == sent(2)["id"] != sent(3)["id"]
    assert "whole milk" in sent(2)["names"]
    assert "whole milk" not in str(sent(2)["fields"])
