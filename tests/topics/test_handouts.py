"""A blank gives nothing away: the same givens make the same handout, whatever the answers."""

import random
import shutil
import subprocess
from dataclasses import replace
from itertools import combinations

import pytest
from pptx import Presentation

import apriori_lab as al
from apriori_lab.engine.fonts import text_width
from apriori_lab.engine.scene import Box
from apriori_lab.engine.text import plain_text
from apriori_lab.render import tex_figure
from apriori_lab.render.figure import Figure
from apriori_lab.render.options import FigureOptions
from apriori_lab.render.shot import VIEWS, shoot
from tests.helpers import AWKWARD, COUNTINGS, letters, need

MONKEY = letters("MONKEY DONKEY MAKE MUCKY COKIE")  # Han, Kamber and Pei, exercise 6.6
MOMENTS = {
    "Apriori": [{"level": 2}, {"level": 3, "phase": "prune"}, {"phase": "hash_tree"}],
    "MSApriori": [{"level": 2}],
    "FP-Growth": [{"phase": "count"}, {"transaction": 2}, {"suffix": "a"}],
    "ECLAT": [{"phase": "lists"}, {"prefix": "a"}],
    "Rules": [{"itemset": "abc"}, {"level": 2}],
}


def runs(db, counting="hash_tree"):
    found = al.apriori(db, min_count=2, counting=counting)
    yield from (found, found.rules(0.7), found.closed(), found.maximal())
    yield from (al.fp_growth(db, min_count=2), al.eclat(db, min_count=2))
    yield al.ms_apriori(db, {db.items[0]: 0.6}, default=0.3)
    yield found.closed().recover()
    yield db.table(db.items[:1], db.items[1:3]).replay()


def random_baskets(rng, items, density):
    """Six baskets, which between them hold every item."""
    baskets = [[item for item in items if rng.random() < density] for _ in range(6)]
    for item in items:
        rng.choice(baskets).append(item)
    return al.Transactions(baskets)


def written(figure):
    """A figure in each format. PNG and PDF are made from the SVG."""
    tex = tex_figure.standalone(figure.shot, figure.options)
    return figure.svg, figure.html(), repr(figure), tex, figure.to_graphviz().source


def texts(figure):
    return [mark.text for group in figure.drawing.groups for mark in group.marks if mark.text]


def handout(run, view="frame", step=0, **moment):
    options = FigureOptions.of(blank=True, view=view)
    return Figure(lambda chosen: shoot(run._board, step, chosen, moment), options)


@pytest.mark.parametrize("seed", range(8))
def test_only_the_table_of_givens_depends_on_the_baskets(seed):
    rng, items = random.Random(seed), "abcdefghi"[: (4, 6, 7, 9)[seed // 2]]
    sparse, dense = (random_baskets(rng, items, density) for density in (0.15, 0.8))
    counting = COUNTINGS[seed % 4]
    for one, other in zip(runs(sparse, counting), runs(dense, counting), strict=True):
        assert one._result() != other._result()
        for moment in {}, *MOMENTS.get(one.title, ()):
            for view in (view for view in VIEWS if view != "flow"):  # see test_flow.py
                a = handout(one, view, rng.randrange(len(one.trace)), **moment)
                b = handout(other, view, rng.randrange(len(other.trace)), **moment)
                givens = (b.shot.tables[0], *a.shot.tables[1:])
                shot = replace(a.shot, tables=givens)
                a = Figure(lambda _, shot=shot: shot, a.options)
                assert written(a) == written(b), (one.title, moment, view)


def test_the_threshold_changes_only_the_line_that_states_it():
    for miner in al.apriori, al.fp_growth, al.eclat:
        low, high = (miner(MONKEY, min_count=n).figure(blank=True, view="frame") for n in (2, 4))
        assert low.svg.replace("count ≥ 2", "count ≥ 4") == high.svg


def test_the_monkey_handout_has_the_givens_and_no_candidate():
    run = al.apriori(MONKEY, min_count=3)
    picture = {text for text in texts(run.figure(level=3, blank=True)) if "k=" not in text}
    assert picture == {"∅", *"ACDEIKMNOUY"}
    words = texts(handout(run, level=3))
    assert {"Apriori › level 3", "Candidates C₃", "E, K, M, N, O, Y", "k=3"} <= set(words)
    assert any("count ≥ 3" in text for text in words)
    (table,) = handout(run, level=3).shot.forms
    assert [any(row.cells) for row in table.rows] == [False] * 20


def test_a_small_lattice_is_whole():
    nodes = {"".join(c) for k in (1, 2, 3, 4) for c in combinations("abcd", k)}
    blank = al.apriori(letters("ab ab cd"), min_count=2).figure(blank=True)
    assert nodes <= set(texts(blank))


def test_a_blank_tree_is_its_root():
    words = texts(al.fp_growth(MONKEY, min_count=3).figure(phase="build", blank=True))
    assert words == ["FP-tree", "item", "count", "null"]
    assert texts(al.eclat(MONKEY, min_count=3).figure(blank=True))[1:] == ["∅"]


def test_a_picture_that_is_all_answer_gives_way():
    run = al.apriori(MONKEY, min_count=3, counting="naive")
    assert run.figure(view="candidates", blank=True).svg == run.figure(blank=True).svg
    with pytest.raises(ValueError, match="view must be"):
        run.figure(view="cube", blank=True)


def test_every_basket_is_given_in_full():
    run = al.apriori([range(20), *[[1]] * 29], min_count=2)
    (given,) = run.figure(blank=True, view="frame").shot.tables
    assert len(given.rows) == 30
    assert plain_text(given.rows[0].cells[1]) == ", ".join(map(str, range(20)))


def test_a_hash_tree_is_its_root_whatever_the_candidates():
    sets = [(1, 2), (1, 3), (1, 4), (1, 5)], [(1, 2), (2, 3), (3, 4), (4, 5)]
    one, other = (al.hash_tree(c, (1, 2, 5), leaf_size=1).figure(blank=True) for c in sets)
    assert written(one) == written(other)


@pytest.mark.parametrize("view", ["picture", "frame"])
def test_figures_without_a_run(view):
    def split(baskets):
        return letters(baskets).table("a", "b").split("g")

    options = {"blank": True, "view": view}
    pairs = [
        (al.Contingency(1, 2, 3, 4), al.Contingency(4000, 0, 7, 1)),
        (split("abg ag bg g ab a"), split("abg g g ab b a")),
        (
            al.rank_tables({"x": (1, 2, 3, 4), "y": (9, 1, 1, 9)}),
            al.rank_tables({"x": (9, 1, 1, 9), "y": (9, 1, 1, 9)}),
        ),
        tuple(al.apriori(MONKEY, min_count=n).why("EKO") for n in (3, 5)),
    ]
    for one, other in pairs:
        assert written(one.figure(**options)) == written(other.figure(**options))
    for draw in al.figures.subsets, al.figures.supersets:
        assert written(draw("ab", **options)) == written(draw("c", **options))
    failed = (al.figures.rule_lattice("abcd", side, **options) for side in ("a", "bc"))
    assert len({written(figure) for figure in failed}) == 1
    assert "123" not in texts(al.figures.subset_tree([1, 2, 3, 5], 3, **options))


@pytest.mark.parametrize(
    "names", [AWKWARD, ["x" * 300, "semi-skimmed organic milk", "salt, fine"], "abcdefghijk"]
)
def test_no_text_overlaps_or_leaves_the_slide(names):
    for run in runs(al.Transactions([[*names], [*names[1:3]], [*names[:2]]] * 3), "bitmaps"):
        spots = [
            (x + s * box.x, y + s * box.y, s * text_width(text, box.size) / 2, s * box.size / 2)
            for x, y, s, group in run.figure(blank=True, view="frame").drawing.groups
            for box, _, text in group
            if isinstance(box, Box) and text.strip()
        ]
        assert all(w <= x <= 1280 - w and h <= y <= 720 - h for x, y, w, h in spots)
        for (x1, y1, w1, h1), (x2, y2, w2, h2) in combinations(spots, 2):
            assert abs(x1 - x2) >= w1 + w2 - 0.1 or abs(y1 - y2) >= 0.95 * (h1 + h2), run.title


@pytest.mark.parametrize("view", ["frame", "tables"])
def test_a_handout_compiles_in_latex(view, tmp_path):
    program = need(shutil.which("pdflatex"), "needs pdflatex")
    names = ["[x]", "50% & $5", "a_b"]
    al.eclat([names, names[:1]], min_count=1).figure(blank=True, view=view).save(tmp_path / "x.tex")
    command = [program, "-interaction=nonstopmode", "x.tex"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, check=False)
    assert done.returncode == 0, done.stdout[-800:]


def test_a_handout_is_of_the_moment_that_is_named():
    run = al.fp_growth(MONKEY, min_count=3)
    assert "Conditional tree of {Y}" in texts(run.figure(suffix="Y", blank=True))
    run = al.apriori(MONKEY, min_count=3)
    assert run.figure(level=3, blank=True, view="frame").svg == handout(run, level=3).svg


def test_a_blank_deck_has_the_givens_the_picture_and_the_tables_whatever_the_answer(tmp_path):
    run, other = al.apriori(MONKEY, min_count=3), al.apriori(MONKEY, min_count=2)
    slides = Presentation(run.save(tmp_path / "x.pptx", blank=True)).slides
    assert [s.shapes.title.text for s in slides] == [f"Apriori ({n}/3)" for n in (1, 2, 3)]
    assert not any(s.has_notes_slide and s.notes_slide.notes_text_frame.text for s in slides)
    assert other.save(tmp_path / "x.tex", blank=True).read_text("utf-8").count("begin{frame}") == 3
    with pytest.raises(ValueError, match="handout"):
        run.worked(blank=True)
    with pytest.raises(ValueError, match="jsonl"):
        run.save(tmp_path / "x.jsonl", blank=True)


def test_a_handout_gives_the_order_and_the_filters_but_not_which_items_are_frequent():
    ordered = al.fp_growth(MONKEY, min_count=3, order=list("KEMOY"))
    assert "K, E, M, O, Y, A, C, D, I, N, U" in texts(ordered.figure(blank=True, view="tables"))
    filtered = al.ms_apriori(MONKEY, {"K": 0.8}, default=0.4, must_have=["Y"])
    assert {"must have one of", "{Y}"} <= set(texts(filtered.figure(blank=True, view="tables")))
