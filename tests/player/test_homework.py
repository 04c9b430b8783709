"""Every run of every piece of homework, followed in a browser with the → key alone."""

import re
from fractions import Fraction
from pathlib import Path

import pytest

import apriori_lab as al
from apriori_lab.shapes.labels import short_forms
from tests.cases import CASES, case

from .pages import CELL, PHONE, settle

WALK = (Path(__file__).parent / "walk.js").read_text(encoding="utf-8")


def ms_apriori(db, count):
    return al.ms_apriori(db, lambda support: max(support / 2, Fraction(count, len(db))))


def table(db, _):
    return db.table(*sorted(db.items, key=db.counts.get)[-2:]).replay()


RUNS = {
    "apriori": lambda db, count: al.apriori(db, min_count=count),
    "fp_growth": lambda db, count: al.fp_growth(db, min_count=count),
    "eclat": lambda db, count: al.eclat(db, min_count=count),
    "rules": lambda db, count: al.eclat(db, min_count=count).rules(0.8),
    "closed": lambda db, count: al.eclat(db, min_count=count).closed(),
    "maximal": lambda db, count: al.eclat(db, min_count=count).maximal(),
    "ms_apriori": ms_apriori,
    "table": table,
}


def resize(page, size):
    page.set_viewport_size(size)
    settle(page)


def walk(page, db, whole=True, folds=False):
    """The steps at which → stops, all of which must be fit to see.

    Unless the `whole` picture has to be in the frame, some of each step's subject has to be.
    """
    names = list(db.names.values())
    codes = sorted(set(short_forms(names, taken=names)) - set(names))
    # One letter may as well be the book's, as C and L are; two make a code.
    patterns = [re.escape(code) for code in codes if len(code) > 1]
    patterns += [re.escape(a + b) for a in codes for b in codes]
    page.emulate_media(reduced_motion="reduce")
    seen = page.evaluate(WALK, {"codes": patterns, "whole": whole, "folds": folds})
    assert seen["faults"] == []
    return seen["stops"]


@pytest.mark.parametrize("kind", RUNS)
@pytest.mark.parametrize("name", CASES)
def test_the_story_can_be_followed_with_one_key(page, show, name, kind):
    db, count = case(name)
    run = RUNS[kind](db, count)
    assert run._board.detailed, run.trace.notice
    player = show(run)
    assert player.bounding_box()["width"] == 960
    assert player.bounding_box()["height"] <= 536
    resize(page, CELL)
    assert player.bounding_box()["height"] <= 536
    assert walk(page, db) == [i for i, step in enumerate(run.trace) if step.in_story]


@pytest.mark.parametrize("name", ["nine_groceries", "near_twins", "chinese"])
def test_so_can_what_is_folded(page, show, name):
    db, count = case(name)
    run = al.apriori(db, min_count=count)
    show(run)
    titled = {i for i, step in enumerate(run.trace) if step.fold and step.fold.title}
    assert {i for i in titled if run.trace[i].size <= 1} <= set(walk(page, db, folds=True))


@pytest.mark.parametrize("kind", ["apriori", "fp_growth", "eclat"])
def test_so_can_the_other_picture(page, show, kind):
    db, count = case("all_electronics")
    show(RUNS[kind](db, count)).press("v")
    walk(page, db)


@pytest.mark.parametrize("kind", RUNS)
def test_with_the_code_open_the_picture_is_whole(page, show, kind):
    db, count = case("nine_groceries")
    page.set_viewport_size(CELL)
    player = show(RUNS[kind](db, count))
    player.press("c")
    assert player.bounding_box()["height"] <= 672
    walk(page, db)


@pytest.mark.parametrize("kind", RUNS)
def test_on_a_phone_the_text_is_as_large_and_the_subject_in_view(page, show, kind):
    db, count = case("nine_groceries")
    page.set_viewport_size(PHONE)
    show(RUNS[kind](db, count))
    walk(page, db, whole=False)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_on_a_phone_the_legend_of_diffsets_is_whole(page, show):
    db, count = case("nine_groceries")
    page.set_viewport_size(PHONE)
    show(al.eclat(db, min_count=count, diffsets=True))
    walk(page, db, whole=False)
