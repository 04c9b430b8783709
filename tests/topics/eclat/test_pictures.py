"""ECLAT on a student's homework, and its outline of a large run."""

import random
import re

import pytest

import apriori_lab as al
from apriori_lab.engine.scene import Edge, Scene
from apriori_lab.engine.tracks import Clock
from apriori_lab.render.legend import swatch
from apriori_lab.render.theme import resolve
from apriori_lab.topics.eclat.examples import PrefixExamples
from tests.cases import GALAXY, HOMEWORK, case
from tests.helpers import brute_force
from tests.pictures import assert_teachable, faults, marks, texts


def mined(name, **options):
    db, min_count = case(name)
    return al.eclat(db, min_count=min_count, **options)


def deep():
    """Twelve long names in 30 baskets. Eight, with others between, are frequent together."""
    names = [GALAXY.format(size) for size in range(110, 122)]
    rare = names[1:8:2]
    baskets = [[name for name in names if name not in rare]] * 2 + [[name] for name in rare] * 7
    return {f"T{100 * number}": basket for number, basket in enumerate(baskets, 1)}


def steps(run, kind):
    return [(i, step.event) for i, step in enumerate(run.trace) if step.event.kind == kind]


def row_of(run, step, itemset):
    """What stands level with an itemset's node: the baskets over its dots, and the words."""
    shown = list(marks(run._board.frames[step].choices["Outline"], step))
    (node,) = (box for _, box, _, _ in shown if set(box.itemset or ()) == set(itemset))
    heads = {round(x): text for x, box, styles, text in shown if box.anchor == "middle" and text}
    level = [mark for mark in shown if mark[1].y == node.y]
    dots = {heads[round(x)] for x, _, styles, _ in level if "dot" in styles}
    return dots, [text for *_, text in level if text]


def holders(db, items):
    return {str(tid) for tid, basket in db.rows() if set(items) <= set(basket)}


@pytest.mark.parametrize("name", [*HOMEWORK, 1, 4])
def test_eclat_can_be_taught_from(name):
    assert_teachable(mined(name), most_steps=60)


@pytest.mark.parametrize("name", ["breakfast", "monkey", "near_twins", 0])
def test_diffsets_can_be_taught_from(name):
    assert_teachable(mined(name, diffsets=True), most_steps=60)


@pytest.mark.parametrize(
    ("baskets", "min_count"),
    [(deep(), 2), ([["a"], ["b"]], 2), ([["tea"]], 1), ([[], []], 1), (al.datasets.titanic(), 100)],
)
def test_unusual_baskets_can_be_taught_from(baskets, min_count):
    assert_teachable(al.eclat(baskets, min_count=min_count), most_steps=60)


@pytest.mark.parametrize("name", ["nine_groceries", "weather", 1])
def test_the_parents_lists_are_in_view_with_their_intersection(name):
    run = mined(name)
    for step, e in steps(run, "intersected"):
        for member, role in (e.a, "parent"), (e.b, "parent"), (e.union, "intersection"):
            expected = holders(run.db, member.itemset)
            dots, words = row_of(run, step, member.itemset)
            assert dots == expected
            assert {role, str(len(expected))} <= set(words)


def test_a_diffset_shows_what_is_subtracted_and_how_the_count_follows():
    run = mined("breakfast", diffsets=True)
    for step, e in steps(run, "intersected"):
        before, after = holders(run.db, e.a.itemset), holders(run.db, e.union.itemset)
        fall = f"= {len(before)} − {len(before - after)}"
        for (path, _, _), role in (e.a, "subtract this"), (e.b, "from this"), (e.union, fall):
            dots, words = row_of(run, step, path)
            assert dots == holders(run.db, path[:-1]) - holders(run.db, path)
            assert role in words


@pytest.mark.parametrize("name", ["nine_groceries", "dense_letters"])
def test_what_is_done_adds_up_to_what_has_been_found(name):
    run = mined(name)
    frequent = brute_force(run.db, run.min_count)
    for step, e in steps(run, "class_opened"):
        if len(e.prefix.itemset) == 1:
            shown = " ".join(texts(run, step))
            done = sum(map(int, re.findall(r"done: (\d+) itemset", shown)))
            assert done == sum(min(itemset) < e.prefix.itemset[0] for itemset in frequent)


def edges(stage, step, style):
    shapes = (shape for shape in stage.scenes[-1].shapes if isinstance(shape, Edge))
    return [s for e in shapes if e.track.at(step).style == style for s in e.at(step).strokes]


@pytest.mark.parametrize("name", ["near_twins", "weather"])
def test_the_guides_end_with_the_last_row(name):
    run = mined(name)
    for step, frame in enumerate(run._board.frames[:-1]):
        shown = marks(frame.stage, step)
        rows = [box for _, box, styles, _ in shown if box.itemset or "unmade" in styles]
        last = max(box.bottom[1] for box in rows)
        guides = edges(frame.stage, step, "faint")
        assert len(guides) == len(run.db)
        assert all(last <= end <= last + 6 for _, (_, end) in guides)


def test_no_row_moves_while_a_class_that_fits_is_made():
    run = mined("all_electronics")

    def places(step):
        shown = marks(run._board.frames[step].stage, step)
        return {box.itemset: box.y for _, box, _, _ in shown if box.itemset}

    for step, _ in steps(run, "intersected"):
        assert places(step - 1).items() < places(step).items()


def test_the_tree_marks_the_later_siblings_and_no_line_crosses_a_count():
    run = mined("monkey")
    step = next(i for i, e in steps(run, "class_opened") if e.prefix.itemset == ("K", "M"))
    stage = run._board.frames[step].stage
    shown = list(marks(stage, step))
    assert {text for *_, styles, text in shown if "ring" in styles} == {"KO", "KY"}
    assert [text for *_, styles, text in shown if "cell" in styles] == ["1", "3", "4"]
    badges = [box for _, box, styles, _ in shown if "badge" in styles and len(box.itemset) == 1]
    points = [
        (x0 + (x1 - x0) * t / 50, y0 + (y1 - y0) * t / 50)
        for (x0, y0), (x1, y1) in edges(stage, step, "branch")
        for t in range(50)
    ]
    assert not any(badge.covers(point, -1) for badge in badges for point in points)


def test_the_story_has_every_intersection_and_no_housekeeping():
    run = mined("nine_groceries")
    told = [step.event for step in run.trace if step.in_story]
    assert all(event in told for _, event in steps(run, "intersected"))
    assert not {"basket_read", "class_closed"} & {event.kind for event in told}
    assert run.trace[1].fold.title == "first scan"


def test_a_long_prefix_is_told_once():
    run = al.eclat([["other vegetables", "root vegetables", "whole milk", "yogurt"]], min_count=1)
    assert run.trace[run.step(itemset=run.db.items)].text.startswith(
        "The lists of {…, whole milk} and {…, yogurt} share tid 1, so {other vegetables, root"
    )


def test_the_tree_is_the_first_choice_for_a_few_letters_only():
    def choices(run):
        return list(run._board.frames[0].choices)

    assert choices(al.eclat(al.datasets.zaki_meira(), min_count=3)) == ["Tree", "Outline"]
    assert choices(mined("market_basket")) == ["Outline", "Tree"]
    assert choices(mined("dense_letters")) == choices(mined("breakfast")) == ["Outline"]
    assert "Bread, Butter, Milk" in mined("breakfast").figure(view="search tree").svg


@pytest.mark.parametrize("seed", range(8))
def test_an_outlines_examples_are_real(seed):
    rng = random.Random(seed)
    baskets = [[item for item in "abcdefg" if rng.random() < 0.6] for _ in range(40)]
    baskets = [[*basket, "h"] if "a" in basket else basket for basket in baskets]
    order = ("items", "rarest_first")[seed % 2]
    run = al.eclat(baskets, min_count=7, shortcuts=True, order=order, diffsets=seed > 5)
    counts, fates = brute_force(baskets, 7), set()
    examples = PrefixExamples(run._board.naming, run.trace[1].event.order, 7, run._found)
    for step, e in steps(run, "prefix_mined"):
        assert not list(faults(run._board.frames[step].stage, step))
        for example in examples.under(e.item):
            assert example.itemset[0] == e.item
            assert example.fate in texts(run, step)
            count, fate = len(holders(run.db, example.itemset)), example.fate.split(":")[0]
            assert (frozenset(example.itemset) in counts) == (fate in ("frequent", "set aside"))
            if fate == "never made":
                assert run.why(example.itemset).fate == "never made"
            else:
                assert str(count or "no") in re.findall(r"\w+", example.reason)
            if fate == "infrequent":
                assert run.why(example.itemset).fate == "too rare"
            if fate == "frequent":
                assert example.fate == f"frequent: {e.found}"
            fates.add(fate)
    assert fates == {"frequent", "set aside", "infrequent", "never made"}


def test_the_outline_of_groceries_fits_the_player(real_data):
    run = al.eclat(al.read(real_data / "groceries.csv"), 0.005)
    for step, frame in enumerate(run._board.frames):
        assert not list(faults(frame.stage, step))


@pytest.mark.parametrize("diffsets", [False, True])
def test_each_dot_of_a_list_has_its_like_in_the_legend(diffsets):
    run = mined("nine_groceries", diffsets=diffsets)
    for step, frame in enumerate(run._board.frames):
        stage = frame.choices["Outline"]
        samples = (swatch(Scene(Clock()), entry, (0, 0)) for entry in stage.legend)
        dots = [resolve(box.track.style) for box in samples if box.width == box.height]
        for shape in stage.scenes[-1].shapes:
            style = shape.track.at(step).style
            assert "dot" not in style.split() or resolve(style) in dots


@pytest.mark.parametrize("baskets", [1, 3, 9, 14, 18, 22, 30])
@pytest.mark.parametrize("form", ["Order-2024-{:03}", "receipt{:05}", "T{}00", "{} March, Ann"])
def test_long_basket_ids_keep_apart(form, baskets):
    db = {form.format(n): ["tea", "jam", "egg"][n % 2 :] for n in range(baskets)}
    assert_teachable(al.eclat(db, min_count=1), most_steps=15)
