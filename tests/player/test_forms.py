"""Exercises on a saved page, offline, answered through their controls."""

import gzip
import json
import re
from base64 import b64decode
from fractions import Fraction

import pytest
from playwright.sync_api import expect

import apriori_lab as al
from apriori_lab.practice.setting import KINDS
from tests.cases import HOMEWORK
from tests.helpers import AWKWARD, letters

from .answering import enter, enter_list, enter_number, key_of, press
from .pages import PHONE

SMALL = {"transactions": letters("ab ab ac"), "min_count": 2}


@pytest.fixture
def opened(page, tmp_path):
    def opened(task, practice=True):
        page.context.set_offline(True)
        page.goto(task.save(tmp_path / "form.html", practice=practice).as_uri())
        form = page.locator(".apriori-lab-exercise")
        expect(form.get_by_role("button", name="Clear")).to_be_visible()
        return form

    return opened


def score(form):
    press(form, "Check")
    return float(form.get_attribute("data-score"))


def with_a_slip(task):
    """The key, but its first part lacks its last thing, or is one too many."""
    answers = key_of(task)
    name, right = next(iter(answers.items()))
    if isinstance(right, dict):
        return answers | {name: dict([*right.items()][:-1])}
    return answers | {name: right[:-1] if isinstance(right, list | tuple) else right + 1}


@pytest.mark.parametrize("kind", KINDS)
def test_the_key_passes(kind, opened):
    db, min_count = HOMEWORK["chinese" if len(kind) % 2 else "monkey"]
    own = al.exercise(kind, transactions=db, min_count=min_count)
    for task in al.exercise(kind, 1), al.exercise(kind, 2, difficulty="easy"), own:
        form = opened(task)
        enter(form, task, key_of(task))
        assert score(form) == 1
        expect(form.get_by_role("status")).to_have_text("✓ All right.")


@pytest.mark.parametrize("kind", KINDS)
def test_a_slip_gets_pythons_mark_and_reason_and_opens_the_replay(kind, opened):
    task = al.exercise(kind, 3)
    form, answers = opened(task), with_a_slip(task)
    enter(form, task, answers)
    result = task.check(answers)
    assert 0.5 < score(form) == pytest.approx(result.score)
    assert not result.correct
    reason = result.feedback.split(". ", 1)[1]
    expect(form.locator(".al-feedback").first).to_contain_text(reason)
    expect(form.locator(".al-player")).to_have_attribute("data-step", str(result.step))


def test_answers_survive_a_reload_and_a_change_clears_the_verdict(opened, page):
    form = opened(al.exercise("frequent_itemsets", **SMALL))
    enter_list(form, ["a", "b", "ab"])
    assert score(form) == 1
    page.reload()
    expect(form.get_by_role("status")).to_have_text("✓ All right.")
    form.get_by_label("The count of {a}", exact=True).fill("2")
    expect(form.get_by_role("status")).to_be_empty()
    page.reload()
    assert score(form) < 1
    expect(form).to_contain_text("The count of {a} is not 2.")
    press(form, "Clear")
    expect(form.locator(".al-chip")).to_have_count(0)
    press(form, "Undo")
    expect(form.locator(".al-chip")).to_have_count(3)
    other = opened(al.exercise("frequent_itemsets", **SMALL | {"min_count": 1}))
    expect(other.locator(".al-chip")).to_have_count(0)


@pytest.mark.parametrize("kind", KINDS)
def test_a_sheet_holds_no_answer(kind, tmp_path):
    page = al.exercise(kind, 1).save(tmp_path / "sheet.html").read_text()
    (packed,) = re.findall(r'<script type="application[^>]*>(.*?)</script>', page)
    data = json.loads(gzip.decompress(b64decode(packed)))
    assert data["key"] is None
    assert all(part.keys() == {"name", "points", "field"} for part in data["parts"])


def test_a_sheet_is_a_form_that_does_not_mark(opened):
    form = opened(al.exercise("frequent_itemsets", **SMALL), practice=False)
    enter_list(form, ["ab"])
    expect(form.locator(".al-chip")).to_contain_text("{a, b}")
    expect(form.get_by_role("button", name="Check")).to_have_count(0)


def test_a_tree_grows_by_the_keyboard_alone(opened, page):
    form = opened(al.exercise("fp_tree", **SMALL))
    # The root's +, then a; its +, then b and its count; back to a's count, and on to Check.
    keys = "Tab Enter Enter Enter Enter Control+a 2 Shift+Tab Shift+Tab 3 Tab Tab Tab Tab Enter"
    for key in keys.split():
        page.keyboard.press(key)
    expect(form.get_by_role("status")).to_have_text("✓ All right.")


@pytest.mark.parametrize("kind", KINDS)
def test_on_a_phone_every_control_is_in_view_and_takes_a_finger(kind, browser, tmp_path):
    page = browser.new_page(viewport=PHONE, has_touch=True, is_mobile=True)
    task = al.exercise(kind, 1)
    page.goto(task.save(tmp_path / "form.html", practice=True).as_uri())
    form = page.locator(".apriori-lab-exercise")
    enter(form, task, key_of(task))
    form.get_by_role("button", name="Check").tap()
    expect(form).to_have_attribute("data-score", "1")
    boxes = form.locator("button:visible, input").evaluate_all(
        "nodes => nodes.map((node) => node.getBoundingClientRect().toJSON())"
    )
    page.close()
    assert all(box["left"] >= 0 and box["right"] <= PHONE["width"] for box in boxes)
    assert min(min(box["width"], box["height"]) for box in boxes) >= 24


@pytest.mark.parametrize(
    ("right", "passing", "failing"),
    [
        (12, [12], [-12, 1, 13]),
        (2 / 3, [0.67, Fraction(4, 6), Fraction(67, 100)], [0.66, 0.7, Fraction(133, 199)]),
        (0.375, [0.37, 0.38, Fraction(3, 8)], [0.36, -0.38]),
        (float("inf"), [float("inf")], [float("nan"), 0]),
    ],
)
def test_a_number_has_a_range(right, passing, failing, opened):
    form = opened(al.quiz(("What is it?", right)))
    for given in *passing, *failing:
        enter_number(form, given)
        assert score(form) == (given in passing), given
        press(form, "Clear")


@pytest.mark.parametrize(
    ("right", "keys"), [(0.3, "30%"), (0.75, "0,75"), (2.5, "5/2"), (52, "52")]
)
def test_a_sign_that_is_typed_in_a_number_does_what_it_says(right, keys, opened):
    form = opened(al.quiz(("What is it?", right)))
    form.get_by_role("spinbutton").first.focus()
    form.page.keyboard.type(keys)
    assert score(form) == 1


def test_names_stay_text(opened):
    task = al.exercise("frequent_itemsets", transactions=[AWKWARD[:2], AWKWARD], min_count=2)
    form = opened(task)
    enter(form, task, with_a_slip(task))
    assert score(form) < 1
    for name in AWKWARD[:2]:
        expect(form.locator(".al-feedback")).to_contain_text(name)
