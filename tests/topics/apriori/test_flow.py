"""The flow of tables: its rows against brute force, and its pages and slides."""

import re
from fractions import Fraction
from itertools import combinations, pairwise
from math import ceil

import pytest

import apriori_lab as al
from apriori_lab.engine.text import plain_text, sub
from tests.cases import HOMEWORK, case
from tests.helpers import APRIORI_OPTIONS, brute_force, random_case
from tests.render.test_formats import NAMES, compile_tex, has_names, pdf_text
from tests.slides import assert_fit_for_a_hall

D = al.datasets
HAN = al.apriori(D.all_electronics(), min_count=2)


def homework(name):
    db, min_count = case(name)
    return al.apriori(db, min_count=min_count)


def tables(run, **options):
    return {table.title: table for table in run.figure(view="flow", **options).shot.flow.tables}


def rows(table):
    """Each itemset's cells by their headings, and whether it is struck out."""
    return {
        frozenset(row[0][0].itemset): dict(zip(table.columns, map(plain_text, row), strict=True))
        | {"struck": row[0][0].role == "struck", "named": row[-1][-1:] and row[-1][-1].itemset}
        for row in table.rows
    }


def words(figure):
    return [mark.text for group in figure.drawing.groups for mark in group.marks if mark.text]


def lines(table):
    return [" ".join(filter(None, map(plain_text, row))) for row in table.rows]


def slides(deck):
    return list(deck._own_slides())


def name_of(grid):
    return grid.table.title.removesuffix(", cont.")


def made(items, frequent, k, candidates="F(k-1)xF(k-1)", ordered=True, **_):
    """The k-itemsets that a method generates, by its definition."""
    for c in combinations(items, k):
        lacking = [i for i in c if frozenset(c) - {i} in frequent]
        if candidates == "F(k-1)xF1":
            ways = [i for i in lacking if frozenset([i]) in frequent]
            wanted = c[-1] in ways if ordered else ways
        else:
            wanted = set(c[-2:]) <= set(lacking) if ordered else len(lacking) > 1
        if k == 1 or candidates == "brute_force" or wanted:
            yield frozenset(c)


@pytest.mark.parametrize("seed", range(40))
def test_rows_counts_and_fates_are_those_of_brute_force(seed):
    baskets, min_count = random_case(seed, most_items=6)
    options = APRIORI_OPTIONS[seed % len(APRIORI_OPTIONS)]
    run = al.apriori(baskets, min_count=min_count, **options)
    frequent, flow, titles = brute_force(baskets, min_count), tables(run), ["Baskets"]
    for k in range(1, max(map(len, frequent), default=0) + 2):
        if candidates := list(made(run.db.items, frequent, k, **options)):
            titles.append(sub("C", k))
            assert list(rows(flow[sub("C", k)])) == candidates
        for c, row in rows(flow[sub("C", k)]).items() if candidates else ():
            missing = [c - {i} for i in c if k > 1 and c - {i} not in frequent]
            assert row["struck"] == (c not in frequent)
            if missing:
                assert row.get("count", "–") == "–"
                assert row["fate"].startswith("pruned by {")
                assert frozenset(row["named"]) in missing
            else:
                assert row["count"] == str(sum(c <= set(basket) for basket in baskets))
                assert row.get("fate", "") == ("" if c in frequent else "infrequent")
        if level := {c: str(n) for c, n in frequent.items() if len(c) == k}:
            titles.append(sub("F", k))
            assert {c: row["count"] for c, row in rows(flow[sub("F", k)]).items()} == level
    assert list(flow) == [*titles, "Stop"]
    assert flow["Stop"].columns == (f"at level {k}",)


def test_hans_figure():
    """Han, Kamber and Pei, figures 6.2 and 6.3."""
    flow = tables(HAN, notation="han")
    assert list(flow) == ["Baskets", "C₁", "L₁", "C₂", "L₂", "C₃", "L₃", "C₄", "Stop"]
    assert [row["count"] for row in rows(flow["C₂"]).values()] == list("4412422010")
    assert lines(flow["C₃"]) == [
        "{I1, I2, I3} 2",
        "{I1, I2, I5} 2",
        "{I1, I3, I5} – pruned by {I3, I5}",
        "{I2, I3, I4} – pruned by {I3, I4}",
        "{I2, I3, I5} – pruned by {I3, I5}",
        "{I2, I4, I5} – pruned by {I4, I5}",
    ]
    assert flow["C₃"].arrow == (("join L₂", "and prune"), ("scan and", "count"))
    assert flow["L₃"].arrow == (("keep",), ("count ≥ 2",))
    assert "6 candidates. 4 are pruned" in plain_text(flow["C₃"].sentence)
    assert not any("F" in word for word in words(HAN.figure(view="flow", notation="han")))


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("all_electronics", "F₄ is empty: no candidate is left to count."),
        ("market_basket", "F₃ is empty: no candidate has a count of 3 or more."),
        ("monkey", "C₄ is empty: a join takes two itemsets, and F₃ has only one."),
    ],
)
def test_the_end_says_why_the_run_stops(name, why):
    assert lines(tables(homework(name))["Stop"]) == [why]


@pytest.mark.parametrize("seed", range(20))
def test_ms_apriori_against_its_definitions(seed):
    baskets, _ = random_case(seed, most_items=6)
    db = al.Transactions(baskets)
    mis = {item: Fraction(1 + (seed + 2 * n) % 5, 8) for n, item in enumerate(db.items)}
    need = {item: ceil(share * len(db)) for item, share in mis.items()}
    flow, order = tables(al.ms_apriori(db, mis)), sorted(db.items, key=mis.get)

    def count(itemset):
        return sum(set(itemset) <= set(basket) for basket in baskets)

    def passes(itemset):
        return count(itemset) >= min(need[item] for item in itemset)

    first = next((n for n, item in enumerate(order) if passes([item])), len(order))
    seeds = [{item} for item in order[first:] if count([item]) >= need[order[first]]]
    assert (list(rows(flow["L"])) if "L" in flow else []) == seeds
    for k in range(1, len(order) + 1):
        level = {frozenset(c) for c in combinations(order, k) if passes(c)}
        assert (set(rows(flow[sub("F", k)])) if sub("F", k) in flow else set()) == level
        for c, row in rows(flow[sub("C", k)]).items() if sub("C", k) in flow else ():
            assert row["needs"] == str(min(need[item] for item in c))
            assert row["struck"] == (c not in (seeds if k == 1 else level))
            if row.get("fate", "").startswith("pruned"):
                assert not passes(row["named"])
                assert set(row["named"]) < c
            else:
                assert row["count"] == str(count(c))


def test_ms_apriori_tells_of_its_constraints_and_makes_its_pairs_from_l():
    run = al.ms_apriori(
        D.liu_seven(), {"Milk": 0.5}, default=0.25, max_difference=0.35, must_have=["Beef"]
    )
    flow = tables(run)
    assert list(flow)[:5] == ["Baskets", "C₁", "L", "F₁", "C₂"]
    assert "{Milk} 4 3 seed only" in lines(flow["L"])
    assert "{Beef, Bread} 2 – too far apart" in lines(flow["C₂"])  # in 3 and in 6 of 7 baskets
    assert "{Bread} 6 filtered at the end" in lines(flow["F₁"])
    assert_fit_for_a_hall(run.slides(view="flow"))
    assert_fit_for_a_hall(al.lecture(run.figure(view="flow", blank=True)))


def test_a_moment_has_the_flow_so_far():
    assert list(tables(HAN, step=0)) == ["Baskets"]
    assert list(tables(HAN, level=2)) == ["Baskets", "C₁", "F₁", "C₂", "F₂"]
    assert tables(HAN, level=3, phase="join")["C₃"].columns == ("itemset",)
    pruned = tables(HAN, level=3, phase="prune")["C₃"]
    assert pruned.columns == ("itemset", "fate")
    assert pruned.arrow.below == ()
    assert [row["struck"] for row in rows(pruned).values()] == [False] * 2 + [True] * 4
    judged = rows(tables(HAN, itemset=["I1", "I4"])["C₂"])
    assert [c for c, row in judged.items() if row["struck"]] == [{"I1", "I4"}]


def test_every_step_can_be_drawn():
    db = al.Transactions.from_letters("abc ab ac d")
    for run in al.apriori(db, 0.5, counting="bitmaps"), al.ms_apriori(db, {"a": 1}, default=0.5):
        sizes = [len(words(run.figure(step, view="flow"))) for step in range(len(run.trace))]
        assert sizes == sorted(sizes)


@pytest.mark.parametrize("baskets", [[["a"]], [[], ["a"], ["b"]], [[], []]])
def test_the_smallest_runs(baskets):
    for run in al.apriori(baskets, 1.0), al.ms_apriori(baskets, {}, default=1.0):
        assert list(tables(run))[-1] == "Stop"
        assert slides(run.slides(view="flow", baskets=False))
        assert slides(al.lecture(run.figure(view="flow", blank=True)))


@pytest.mark.parametrize("miner", [al.apriori, lambda db, s: al.ms_apriori(db, {}, default=s)])
def test_a_blank_says_nothing_of_the_answer(miner):
    sparse, dense = (
        miner(al.Transactions.from_letters(baskets), 0.5)
        for baskets in ("ab cd ef g", "abcdefg abcdefg abcde abc")
    )
    for options in {}, {"level": 1}, {"step": 3}:
        a, b = (
            r.figure(view="flow", blank=True, baskets=False, **options) for r in (sparse, dense)
        )
        assert a.svg == b.svg
        assert repr(al.lecture(a)) == repr(al.lecture(b))
    blank = tables(dense, blank=True, level=2)
    assert lines(blank["Baskets"])[-1] == "4 a, b, c"
    assert lines(blank["F₂"]) == [""] * 21
    assert "C₃" not in blank
    assert "Stop" not in blank


def test_names_highlight_and_hide():
    run = homework("nine_groceries")
    figure = run.figure(view="flow", names={"whole milk": "milk"})
    assert "{milk}" in words(figure)
    assert "whole" not in figure.svg
    short = words(run.figure(view="flow", names="short"))
    assert "{W, Y}" in short
    assert "W: whole milk" in " ".join(short)
    (_, second, _) = slides(al.lecture(HAN.figure(view="flow", highlight=[["I2", "I1"]])))
    lit = [plain_text(row.cells[0]) for grid in second.grids for row in grid.table.rows if row.lit]
    assert lit == ["{I1, I2}"] * 2
    assert "{I1, I2}" not in words(HAN.figure(view="flow", hide=[["I1", "I2"]]))
    with pytest.raises(ValueError, match="not in this flow"):
        HAN.figure(view="flow", highlight=[["I1", "I4", "I5"]])


def test_other_runs_and_outlines_are_refused():
    for run in al.eclat(D.market_basket(), 0.6), HAN.rules(0.7):
        with pytest.raises(ValueError, match="Apriori or MSApriori"):
            run.figure(view="flow")
    large = al.apriori([range(10)] * 40, 0.5)
    with pytest.raises(ValueError, match=r"run\.focus"):
        large.figure(view="flow")
    shown = words(large.focus([1, 2]).figure(view="flow"))
    assert {"Baskets: the first 10 of 40", "Only the chosen items are shown"} <= set(shown)


@pytest.mark.parametrize("name", HOMEWORK)
def test_slides_suit_a_hall_and_lose_no_row(name):
    run = homework(name)
    for blank in False, True:
        figure = run.figure(view="flow", blank=blank)
        every = [(table.title, row) for table in figure.shot.flow.tables for row in table.rows]
        assert_fit_for_a_hall(al.lecture(figure))
        grids = [grid for slide in slides(al.lecture(figure)) for grid in slide.grids]
        shown = [(name_of(g), row.cells) for g in grids for row in g.table.rows]
        # An empty table has fewer rows on a slide than on a handout.
        assert [*dict.fromkeys(shown)] == [*dict.fromkeys(every)] if blank else shown == every
    assert_fit_for_a_hall(run.slides(view="flow"))
    new = []
    for slide in slides(run.slides(view="flow")):
        title = re.sub(r".* › | \(\d+/\d+\)", "", slide.title)
        assert slide.sentence
        assert name_of(slide.grids[-1]) == title
        new += [(title, r.cells) for g in slide.grids if name_of(g) == title for r in g.table.rows]
    assert new == [(title, row) for title, table in tables(run).items() for row in table.rows]


def test_a_deck_adds_one_table_a_slide_and_the_others_stay_put():
    deck = slides(HAN.slides(view="flow"))
    assert len(deck) == 9
    assert len(al.lecture(HAN.figure(view="flow"))) == 3
    for before, slide in pairwise(deck):
        turned = [g.table for g in slide.grids[:-1]] == [before.grids[-1].table]
        assert slide.grids[:-1] == before.grids or turned
    part = slides(HAN.slides(view="flow", start={"level": 1}, stop={"level": 2}))
    assert [slide.title for slide in part] == ["Apriori › F₁", "Apriori › C₂", "Apriori › F₂"]


def test_numbered_images_have_one_more_table_each(tmp_path):
    HAN.save(tmp_path / "flow.svg", view="flow")
    assert len(list(tmp_path.glob("flow-*.svg"))) == 9


def test_awkward_names_come_out_of_a_pdf_and_of_tex(tmp_path):
    figure = al.apriori([NAMES[:4], NAMES[:2], NAMES[4:]], min_count=2).figure(view="flow")
    assert figure.save(tmp_path / "x.png").stat().st_size
    assert has_names(pdf_text(figure.save(tmp_path / "x.pdf")))
    compile_tex(figure.save(tmp_path / "y.tex"))
    assert "infrequent" in pdf_text(tmp_path / "y.pdf")
