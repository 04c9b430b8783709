"""Slides of Apriori, MSApriori, closed itemsets, contingency tables and the figures of ideas."""

import re
from fractions import Fraction
from itertools import combinations

import pytest

import apriori_lab as al
from apriori_lab.engine.text import plain_text
from tests.cases import HOMEWORK, case
from tests.slides import assert_fit_for_a_hall, faults, texts

NAMED = ["other vegetables", "rolls", "whole milk", "yogurt"]
GROCERIES = al.datasets.nine_groceries()
TEA = al.Contingency(150, 50, 650, 150, names=("Tea", "Coffee"))


def apriori(name, **options):
    db, min_count = case(name)
    return al.apriori(db, min_count=min_count, **options)


def ms_apriori(name):
    db, min_count = case(name)
    first, second, third, *_, last = sorted(db.items, key=lambda item: -db.counts[item])
    return al.ms_apriori(
        db,
        {first: 0.7, second: 0.6, last: 0.9},
        default=Fraction(min_count, len(db)),
        max_difference=0.5,
        cannot_be_together=[[second, third]],
    )


def slides(*parts, **options):
    return list(al.lecture(*parts, **options)._own_slides())


def words(shown):
    return [text for slide in shown for text, *_ in texts(slide)]


def cells(shown):
    return {text for slide in shown if slide.grids for text, *_ in texts(slide)}


@pytest.mark.parametrize("name", HOMEWORK)
def test_every_lecture_is_fit_for_a_hall(name):
    run, (db, _) = apriori(name), case(name)
    table = db.table(db.items[:2], db.items[2:3])
    for part in run, ms_apriori(name), run.closed(), run.maximal().recover(), table:
        assert_fit_for_a_hall(al.lecture(part))


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("near_twins", {"counting": "naive"}),
        ("near_twins", {"counting": "subsets"}),
        ("nine_groceries", {"counting": "bitmaps"}),
        ("near_twins", {"candidates": "F(k-1)xF1"}),
        ("near_twins", {"candidates": "brute_force", "counting": "bitmaps"}),
    ],
)
def test_every_comparison_is_fit_for_a_hall(name, options):
    assert_fit_for_a_hall(apriori(name, **options).slides(by="comparison"))


def test_thirty_baskets_of_twelve_names_are_whole():
    for slide in slides(apriori(0, counting="bitmaps").slides(stop={"level": 2})):
        assert list(faults(slide)) == []
        assert not slide.settings.startswith("part ")


def test_bitmaps_that_are_too_many_fold_to_the_candidates():
    (slide,) = (s for s in slides(apriori("weather", counting="bitmaps")) if s.alt == "Bitmaps")
    assert "… 10 more items" in words([slide])


@pytest.mark.parametrize("name", ["market_basket", "monkey"])
def test_apriori_on_five_baskets_is_about_a_dozen_slides(name):
    told = [plain_text(slide.sentence) for slide in slides(apriori(name))]
    assert 10 <= len(told) == len(set(told)) <= 13


def test_a_lecture_has_one_example_of_each_decision():
    told = [plain_text(slide.sentence) for slide in slides(apriori("monkey"))]
    for phrase in (
        "share the prefix",
        "} is pruned",
        "} is kept",
        "} is infrequent",
        "} is frequent",
    ):
        assert sum(phrase in sentence for sentence in told) == 1, phrase


def test_the_baskets_keep_their_place_and_size_from_level_to_level():
    pictures = slides(apriori("market_basket"))[1:-1]
    places = {(size, at[0]) for s in pictures for text, size, at in texts(s) if text == "Baskets"}
    assert len(places) == 1


def test_a_level_that_folds_is_followed_by_all_its_rows():
    db, min_count = case("breakfast")
    pairs = [c for c in combinations(db.items, 2) if db.count(c) >= min_count]
    joined = {f"{{{a}, {b}, {d}}}" for (a, b), (c, d) in combinations(pairs, 2) if a == c}
    shown = slides(apriori("breakfast"))
    assert joined <= cells(slide for slide in shown if "all of C₃" in slide.title)
    assert not any("all of" in slide.title for slide in slides(apriori("market_basket")))


def test_nested_boxes_that_fold_are_followed_by_every_verdict():
    shown = slides(apriori("nine_groceries").closed())
    every = (c for k in range(1, 5) for c in combinations(GROCERIES.items, k))
    frequent = {f"{{{', '.join(c)}}}" for c in every if GROCERIES.count(c) >= 2}
    assert frequent <= cells(slide for slide in shown if "every verdict" in slide.title)


def test_an_excused_subset_is_not_marked_as_a_failure():
    minimums = {"other vegetables": 0.6, "whole milk": 0.7}
    run = al.ms_apriori(GROCERIES, minimums, default=Fraction(2, 9))
    shown = slides(run, by="story")
    kept = [slide for slide in shown if "} is kept" in plain_text(slide.sentence)]
    assert any("is excused" in text for text in words(kept))
    assert "✗" not in words(kept)


@pytest.mark.parametrize("table", [TEA, al.datasets.market_basket().table("Milk", "Beer")])
def test_a_contingency_table_is_four_slides(table):
    for part in table, table.replay():
        crumbs = [slide.title.rpartition(" › ")[2] for slide in slides(part)]
        assert crumbs == ["fill", "fill", "done", "measures"]


def figures():
    for items in "abcde", NAMED:
        yield al.figures.lattice(items)
        yield al.figures.subsets(items[1:], of=items)
        yield al.figures.supersets(items[:2], of=items)
        yield al.figures.subset_tree(items, 3)
    for db in al.datasets.all_electronics(), GROCERIES.only([*NAMED, "root vegetables"]):
        run = al.apriori(db, min_count=2)
        yield run.figure(view="lattice")
        yield run.closed().figure(view="lattice")
    yield apriori("near_twins").figure(view="lattice")
    yield TEA.figure()
    yield al.datasets.berkeley().table("Gender=Male", "Admit=Admitted").split("Dept")
    yield al.rank_tables(al.datasets.ten_tables())
    for name in "nine_groceries", "near_twins":
        run = apriori(name)
        for k in range(1, 6):
            yield run.why(run.db.items[:k])
        yield run.closed().why(run.db.items[:1])


def test_a_figure_is_one_whole_slide():
    for figure in figures():
        (slide,) = slides(figure)
        assert list(faults(slide)) == [], slide.title


def test_own_names_are_everywhere(tmp_path):
    names = {item: f"item{number}" for number, item in enumerate(GROCERIES.items)}
    run, table = apriori("nine_groceries"), GROCERIES.table(NAMED[:2], NAMED[2:])
    runs = run, ms_apriori("nine_groceries"), run.closed(), run.maximal().focus(NAMED).recover()
    whys = run.why(NAMED), run.closed().why(NAMED[2:]), run.rules(0.5).why(NAMED[3:], NAMED[2:3])
    reports = *whys, table.inverted(), GROCERIES.table("yogurt", "whole milk").split("rolls")
    written = words(slides(*runs, *reports, table, names=names))
    written += [each.figure(names=names).svg for each in reports]
    written += [each.worked(names=names).save(tmp_path / "w.html").read_text() for each in runs]
    assert not re.search("|".join(NAMED), " ".join(written))
