"""Apriori and MSApriori on a student's homework."""

from itertools import combinations

import pytest

import apriori_lab as al
from apriori_lab.engine.scene import Edge
from apriori_lab.topics.candidates.events import SubsetTested
from apriori_lab.topics.ms_apriori.events import SeedsChosen
from tests.cases import CASES, GALAXY, HOMEWORK, case
from tests.pictures import assert_teachable, faults, lit_baskets, marks, texts


def story(run):
    return [step for step in run.trace if step.in_story]


def several_minimums(db, min_count, slope=0.6):
    share = min_count / len(db)
    return al.ms_apriori(db, lambda support: max(slope * support, share))


@pytest.mark.parametrize("name", CASES)
def test_apriori_can_be_taught_from(name):
    db, min_count = case(name)
    assert_teachable(al.apriori(db, min_count=min_count))


@pytest.mark.parametrize("name", CASES)
def test_ms_apriori_can_be_taught_from(name):
    assert_teachable(several_minimums(*case(name)))


@pytest.mark.parametrize(
    ("name", "most"), [("market_basket", 30), ("nine_groceries", 80), ("breakfast", 120)]
)
def test_the_story_takes_about_a_press_for_each_candidate(name, most):
    db, min_count = HOMEWORK[name]
    run = al.apriori(db, min_count=min_count)
    assert len(story(run)) - 1 <= most
    told = {step.event.candidate for step in story(run) if step.event.kind in ("judged", "pruned")}
    assert told == {candidate for level in run.levels for candidate in level.joined}


@pytest.mark.parametrize("options", [{"counting": "hash_tree"}, {"branches": 3}, {"leaf_size": 2}])
def test_a_hash_tree_that_is_asked_for_is_not_folded(options):
    db = al.datasets.market_basket()
    assert "leaf_reached" not in {step.event.kind for step in story(al.apriori(db, 0.6))}
    assert "leaf_reached" in {step.event.kind for step in story(al.apriori(db, 0.6, **options))}


@pytest.mark.parametrize("name", ["nine_groceries", "weather", 0, 4])
def test_the_baskets_behind_each_count_are_lit(name):
    db, min_count = case(name)
    run = al.apriori(db, min_count=min_count)
    for index, step in enumerate(run.trace):
        if step.event.kind in ("judged", "pruned"):
            items = step.event.candidate if step.event.kind == "judged" else step.event.missing
            holders = {str(tid) for tid, basket in db.rows() if set(items) <= set(basket)}
            assert lit_baskets(run, index) == holders


def test_a_prune_shows_the_subset_and_its_count():
    run = al.apriori(al.datasets.nine_groceries(), min_count=2)
    shown = texts(run, run.step(itemset=["other vegetables", "root vegetables", "yogurt"]))
    assert "{root vegetables, yogurt} has a count of 1" in " ".join(shown)


def test_the_lattice_is_the_first_choice_for_a_few_letters_only():
    letters = al.apriori(al.datasets.lattice_exercise(), 0.3)
    assert list(letters._board.frames[0].choices) == ["Lattice", "Levels"]
    named = al.apriori(al.datasets.market_basket(), 0.6)
    assert list(named._board.frames[0].choices) == ["Levels"]
    assert ">Diapers,<" in named.figure(view="lattice").svg
    assert "BeBrM" in named.figure(names="short").svg


def test_a_highlight_finds_a_picture_that_has_its_itemset():
    run = al.apriori(al.datasets.market_basket(), 0.6)
    for itemset, title in (["Beer", "Diapers"], "Frequent itemsets"), (["Cola", "Eggs"], "lattice"):
        figure = run.figure(highlight=[itemset])
        marks = [mark for group in figure.drawing.groups for mark in group.marks]
        assert title in figure.shot.stage.title
        assert {mark.shape.itemset for mark in marks if "ring" in mark.style} == {tuple(itemset)}


def test_a_worked_solution_starts_with_the_baskets_and_has_them_once():
    run = al.apriori(al.datasets.lattice_exercise(), 0.3)
    heading, baskets, *_, picture, _ = run.worked().blocks
    assert heading == "Baskets"
    assert [row[1] for row in baskets.rows] == [", ".join(basket) for basket in run.db]
    assert "Baskets" in run.figure().svg
    assert "Baskets" not in picture.svg


@pytest.mark.parametrize("options", [{}, {"shortcuts": False}, {"mis": True}], ids=str)
def test_a_large_run_has_a_real_example_of_each_fate(options):
    db, need = al.datasets.synthetic(300, 50, 6, seed=3), 6
    run = (
        several_minimums(db, need, slope=0.1)
        if "mis" in options
        else al.apriori(db, min_count=need, **options)
    )
    baskets, seen = [set(basket) for basket in db], set()

    def is_frequent(itemset):
        least = min(run.min_counts[item] for item in itemset) if "mis" in options else need
        return sum(set(itemset) <= basket for basket in baskets) >= least

    for index, step in enumerate(run.trace):
        stage = run._board.frames[index].stage
        assert list(faults(stage, index)) == []
        if step.event.kind == "level_ended":
            level = run.level(step.event.k)
            shown = {
                fate: box.itemset
                for _, box, styles, _ in marks(stage, index)
                for fate in styles & {"pruned", "infrequent", "frequent"}
                if box.itemset
            }
            rare = len(level.counts) - len(level.frequent)
            totals = {
                "pruned": len(level.pruned),
                "infrequent": rare,
                "frequent": len(level.frequent),
            }
            assert set(shown) == {fate for fate, total in totals.items() if total}
            for fate, itemset in shown.items():
                assert f"{fate}: {totals[fate]:,}" in texts(run, index)
                assert is_frequent(itemset) == (fate == "frequent")
                assert (itemset in level.counts) == (fate != "pruned")
            seen |= set(shown)
    assert len(seen) == 3


def test_ms_apriori_shows_why_a_seed_need_not_be_frequent():
    # Liu, Web Data Mining, 2.4: Milk is in 3 of 7 baskets, between Beef's 25% and its own 50%.
    run = al.ms_apriori(al.datasets.liu_seven(), {"Bread": 0.7, "Milk": 0.5}, default=0.25)
    stage = run._board.frames[step := run.step(level=1)].stage
    boxes = [(box, text) for _, box, _, text in marks(stage, step) if text and not box.turned]
    (row,) = (box.y for box, text in boxes if text == "Milk")
    assert {"3", "50% → 4", "yes, ≥ 2", "not in F₁, < 4"} <= {t for box, t in boxes if box.y == row}


@pytest.mark.parametrize("name", ["liu_seven", "nine_groceries", "dense_letters"])
def test_every_edge_of_a_lattice_ends_at_a_node_that_is_drawn(name):
    run = several_minimums(*case(name))
    for level in run.levels:
        figure = run.figure(level=level.k, view="lattice", baskets=False, names="short")
        (group, _) = figure.drawing.groups
        strokes = [s for m in group.marks if isinstance(m.shape, Edge) for s in m.shape.strokes]
        assert all(group.attached(stroke[end]) for stroke in strokes for end in (0, -1))


@pytest.mark.parametrize("seed", [2, 38])
def test_a_kept_triple_has_all_three_of_its_subsets_in_view(seed):
    run = several_minimums(*case(seed), slope=0.1)
    assert_teachable(run, most_steps=40)
    for index, step in enumerate(run.trace):
        if step.event.kind == "kept" and len(step.event.candidate) == 3 and index % 10 == 0:
            boxes = marks(run._board.frames[index].stage, index)
            shown = {frozenset(box.itemset or ()) for _, box, _, _ in boxes}
            assert shown >= set(map(frozenset, combinations(step.event.candidate, 2)))


def test_a_long_name_is_wrapped_before_it_is_shortened():
    for name in "near_twins", 0:
        db, min_count = case(name)
        run = al.apriori(db, min_count=min_count)
        for step in range(0, len(run.trace), len(run.trace) // 12):
            shown = texts(run, step)
            assert [text for text in shown if "…" in text and not text.startswith("…")] == []


def test_the_list_of_parents_stays_put_while_a_candidates_subsets_are_checked():
    db, min_count = case("weather")
    run = al.apriori(db, min_count=min_count)

    def parents(step):
        shown = marks(run._board.frames[step].stage, step)
        return {(box.itemset, box.y) for _, box, styles, _ in shown if "frequent" in styles}

    tests = [i for i, step in enumerate(run.trace) if isinstance(step.event, SubsetTested)]
    again = [i for i in tests if run.trace[i].event.candidate == run.trace[i + 1].event.candidate]
    assert again
    assert all(parents(i) == parents(i + 1) for i in again)


def test_a_large_run_of_ms_apriori_says_why_a_seed_is_not_frequent():
    filler = [[f"item {i}" for i in range(10)]] * 10
    baskets = [*filler, *[["rare"]] * 3, *[["fussy"]] * 8, *[["tea"]] * 79]
    run = al.ms_apriori(baskets, {"fussy": "20%"}, default="5%")
    assert not run._board.detailed
    (step,) = (i for i, step in enumerate(run.trace) if isinstance(step.event, SeedsChosen))
    written = " ".join(texts(run, step))
    assert "fussy It is in 8 baskets. That misses its own 20, but reaches the 5 of" in written
    assert "not in L: 1 rare It is in only 3 baskets, and would need 5." in written


def test_results_too_large_to_list_fit_the_room():
    names = [GALAXY.format(16 * i) for i in range(8)]
    run = al.eclat([names], min_count=1)
    assert list(faults(run._board.frames[-1].stage, len(run.trace) - 1)) == []
    assert "Frequent itemsets: 255, with the commonest of each size first" in texts(run, -1)
