"""A worked solution leaves nothing out, and neither does a notebook's output."""

import re
from fractions import Fraction
from itertools import combinations

import pytest
from pypdf import PdfReader

import apriori_lab as al
from apriori_lab.data.table import Table
from apriori_lab.engine.worked import Heading, whole_table
from apriori_lab.render.document import Document
from apriori_lab.render.figure import Figure
from tests.cases import case, made_up
from tests.helpers import brute_force

DB, COUNT = made_up(0, most_itemsets=90)
FREQUENT = brute_force(list(DB), COUNT)
FOUND = al.eclat(DB, min_count=COUNT)
SMALL = al.eclat(al.datasets.market_basket(), min_count=3)


def items(written):
    return frozenset(written[1:-1].split(", "))


def tables(run, column):
    return [b for b in run.worked().blocks if isinstance(b, Table) and column in b.columns]


def answer(run):
    """The last table's rows. No picture after "Result" may fold anything."""
    blocks = run.worked().blocks
    figures = [b for b in blocks[blocks.index(Heading("Result")) :] if isinstance(b, Figure)]
    assert not any(re.search(r"\d (more|folded)", figure.svg) for figure in figures)
    return blocks[-1].rows


def counts(run):
    return {items(itemset): int(count) for itemset, count in answer(run)}


@pytest.mark.parametrize("miner", [al.apriori, al.eclat, al.fp_growth])
def test_a_miner_ends_with_every_itemset(miner):
    run = miner(DB, min_count=COUNT)
    assert " more" in run.figure().svg
    assert counts(run) == FREQUENT


def test_ms_apriori_ends_with_what_passes_its_filters():
    item = DB.items[0]
    run = al.ms_apriori(DB, {}, default=Fraction(COUNT, len(DB)), must_have=[item])
    assert counts(run) == {c: n for c, n in FREQUENT.items() if item in c}


def test_condensed_runs_end_with_every_itemset():
    closed = {c: n for c, n in FREQUENT.items() if all(FREQUENT[d] < n for d in FREQUENT if c < d)}
    maximal = {c: n for c, n in FREQUENT.items() if not any(c < d for d in FREQUENT)}
    bounds = {c: max(n for d, n in maximal.items() if c <= d) for c in FREQUENT}
    assert counts(FOUND.closed()) == closed
    assert counts(FOUND.maximal()) == maximal
    assert counts(FOUND.closed().recover()) == FREQUENT
    assert counts(FOUND.maximal().recover()) == bounds
    assert "count is at least" in FOUND.maximal().recover()._repr_mimebundle_()["text/html"]


def test_rules_end_with_every_rule():
    kept = {
        (left, itemset - left): f"{count}/{FREQUENT[left]}"
        for itemset, count in FREQUENT.items()
        for size in range(1, len(itemset))
        for left in map(frozenset, combinations(itemset, size))
        if 2 * count >= FREQUENT[left]
    }
    rows = answer(FOUND.rules(0.5))
    assert {tuple(map(items, rule.split(" → "))): c.split()[0] for rule, c in rows} == kept


def test_a_hash_tree_and_a_contingency_table_end_with_their_results():
    assert answer(al.hash_tree([[1, 2], [1, 4], [2, 3]], [1, 2, 3])) == [["{1, 2}"], ["{2, 3}"]]
    rule = next(r for r in SMALL.rules(1) if r.antecedent == ("Beer",))
    assert answer(rule.table.replay()) == [["3", "0", "1", "1"]]


@pytest.mark.parametrize(
    "of", [lambda run: run, lambda run: run.rules(0.5), lambda run: run.closed().recover()]
)
def test_a_table_stands_under_the_player_only_if_the_last_picture_folds(of):
    assert '<div class="al-browser">' in of(FOUND)._repr_mimebundle_()["text/html"]
    assert of(SMALL)._browser() not in of(SMALL)._repr_mimebundle_()["text/html"]


def test_a_tid_list_of_thirty_baskets_is_whole():
    (table,) = tables(al.eclat([["a"]] * 30, min_count=1), "tid-list")
    assert table.rows == [["{a}", ", ".join(map(str, range(1, 31))), "30"]]


def test_each_path_of_a_long_pattern_base_is_a_row():
    run = al.fp_growth(DB, min_count=COUNT)
    *order, last = (row[0] for row in tables(run, "item")[0].rows if "dropped" not in row)
    paths = [
        f"⟨{', '.join(item for item in order if item in basket)}⟩"
        for basket in DB
        if last in basket and set(order) & set(basket)
    ]
    base = tables(run, "prefix path")[0].rows
    assert dict(base) == {path: str(paths.count(path)) for path in paths}
    assert not tables(run, "pattern base")


def test_ms_apriori_says_what_each_candidate_needs():
    db, _ = case("market_basket")
    needs = dict.fromkeys(db.items, 4) | {"Cola": 2, "Beer": 3}
    levels = tables(al.ms_apriori(db, {i: Fraction(n, 5) for i, n in needs.items()}), "needs")
    assert len(levels) > 1
    for candidate, *_, count, need, verdict in (row for t in levels for row in t.rows if row[-2]):
        least = min(needs[item] for item in items(candidate))
        assert need.partition(",")[0] == str(least)
        assert (verdict == "frequent") == (int(count) >= least)
    assert not tables(al.apriori(db, min_count=3), "needs")


@pytest.mark.parametrize(("rows", "words"), [(1, 3000), (12, 250), (14, 60)])
def test_a_table_of_few_tall_rows_goes_on_to_the_next_page(rows, words, tmp_path):
    table = whole_table(["a", "b"], [["x", "itemset " * words]] * rows)
    pages = PdfReader(Document("Tall", [table]).save(tmp_path / "tall.pdf")).pages
    assert sum("itemset" in page.extract_text() for page in pages) > 1
