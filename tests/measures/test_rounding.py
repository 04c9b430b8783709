"""No rounded number contradicts the words beside it. The oracle is exact arithmetic."""

import random
import re
from fractions import Fraction

import numpy as np
import pytest

import apriori_lab as al
from apriori_lab.data.thresholds import rounded
from apriori_lab.measures.catalogue import MEASURES, measure, shown

NUMBER = r"−?\d[\d,]*(?:\.\d+)?(?:e−\d+)?%?"


def value(text):
    digits = text.replace("−", "-").replace(",", "")
    return Fraction(digits.removesuffix("%")) / (100 if text.endswith("%") else 1)


def sign(x):
    return (x > 0) - (x < 0)


def agrees(text, true, *landmarks):
    """Is it the true value to its last digit, and on the same side of each landmark?"""
    digits, _, exponent = text.partition("e−")
    places = len(digits.removesuffix("%").partition(".")[2]) + int(exponent or 0)
    near = abs(value(text) - true) <= Fraction(1, 2 * 10**places) / (100 if "%" in text else 1)
    return near and all(sign(value(text) - x) == sign(true - x) for x in landmarks)


def close_call(seed):
    """A table that is independent or nearly so, and at times nearly all in one cell."""
    rng = random.Random(seed)
    a, b, c, d = (rng.randint(1, 10 ** rng.choice([1, 1, 2, 4, 9])) for _ in range(4))
    return tuple(n + rng.choice([0, 0, 1]) for n in (a * c, a * d, b * c, b * d))


def texts(figure, style=""):
    groups = figure.drawing.groups
    return [m.text for group in groups for m in group.marks if m.text and style in m.style]


def test_a_lift_just_above_one():
    last = al.Contingency(1000, 1000, 1000, 1001).replay().trace[-1].text
    assert last.endswith("more likely: the lift is 1.0002.")  # 4,001 / 4,000


@pytest.mark.parametrize("seed", range(200))
def test_a_tables_numbers_agree_with_its_verdict(seed):
    f11, f10, f01, f00 = cells = close_call(seed)
    table, n = al.Contingency(*cells), sum(cells)
    confidence, rate = Fraction(f11, f11 + f10), Fraction(f11 + f01, n)
    verdict, _, *rows = repr(table).splitlines()
    assert ["just as", "more", "less"][sign(confidence - rate)] + " likely" in verdict
    assert agrees(re.search(f"lift is ({NUMBER})", verdict)[1], confidence / rate, 0, 1)
    shares = re.findall(f"([=≈]) ({NUMBER})", verdict)
    for (equals, text), true in zip(shares, (confidence, rate), strict=True):
        assert agrees(text, true, 0, 1)
        assert (equals == "=") == (value(text) == true)
    assert sign(value(shares[0][1]) - value(shares[1][1])) == sign(confidence - rate)

    expected = [Fraction(r * c, n) for r in (f11 + f10, f01 + f00) for c in (f11 + f01, f10 + f00)]
    notes = re.findall(rf"\(({NUMBER})\)", " ".join(rows))
    for text, true, observed in zip(notes, expected, cells, strict=True):
        assert agrees(text, true, 0, observed)
        assert "." in text or value(text) == true

    tiles = [value(text) for text in texts(table.figure()) if text.endswith("%")]
    assert all(0 < tile < 1 for tile in tiles)
    if len(tiles) == 4:
        assert sign(tiles[0] - tiles[2]) == sign(confidence - rate)


@pytest.mark.parametrize("seed", range(200))
def test_a_measure_shows_independence_only_where_there_is(seed):
    f11, f10, f01, f00 = cells = close_call(seed)
    side = sign(f11 * f00 - f10 * f01)
    values = {row[0]: value(row[1]) for row in al.Contingency(*cells).measures().rows}
    for name in "lift", "conviction", "odds_ratio", "collective_strength":
        assert sign(values[name] - 1) == side, name
    for name in "leverage", "phi", "yules_q", "yules_y", "kappa", "added_value", "klosgen", "zhang":
        assert sign(values[name]) == side, name
    for name in "chi_square", "gini", "j_measure", "mutual_information":
        assert sign(values[name]) == abs(side), name
    assert all(0 < values[name] < 1 for name in ("support", "confidence", "cosine", "jaccard"))


@pytest.mark.parametrize("name", MEASURES)
def test_floats_are_0_or_1_only_where_the_precise_value_is(name):
    tables = [al.Contingency(*cells).cells for cells in np.ndindex(4, 4, 4, 4)]
    tables += [al.Contingency(n, 0, 0, 100_003).cells for n in range(99_990, 100_000)]
    tables += [al.Contingency(n, n + 1, n - 1, n).cells for n in range(30_000, 30_010)]
    each = [float(measure(name).precisely(cells)) for cells in tables]
    together = measure(name).of_all(tables)
    assert together == pytest.approx(each, nan_ok=True, rel=1e-9, abs=0)
    assert [v in (0, 1) for v in together] == [v in (0, 1) for v in each]


@pytest.mark.parametrize("seed", range(20))
def test_shown_is_never_0_or_1_by_rounding(seed):
    rng = random.Random(seed)
    for landmark in 0, 1, -1:
        number = landmark + rng.uniform(-1, 1) / 10 ** rng.randint(1, 14)
        assert agrees(shown(number), Fraction(str(number)), 0, 1, -1)


@pytest.mark.parametrize("seed", range(40))
def test_ranks_agree_with_the_values_beside_them(seed):
    cells = close_call(seed)
    tables = {"a": cells, "b": [3 * n for n in cells], "c": (*cells[:3], cells[3] + 1)}
    lifts = [Fraction(a * (a + b + c + d), (a + b) * (a + c)) for a, b, c, d in tables.values()]
    ranking = al.rank_tables(tables, ["lift", "phi"])
    assert list(ranking.ranks["lift"].values()) == [1 + sum(o > x for o in lifts) for x in lifts]
    assert ranking.ranks["phi"]["a"] == ranking.ranks["phi"]["b"]
    for column in 1, 2:
        pairs = [re.findall(NUMBER, row[column]) for row in ranking._table().rows]
        for rank, text in pairs:
            assert int(rank) == 1 + sum(value(other) > value(text) for _, other in pairs)


def test_a_counter_example_shows_two_values(monkeypatch):
    monkeypatch.setitem(MEASURES, "flat", None)
    al.add_measure("flat", "5 + f10 / 1000000")
    for row in al.invariances()._table().rows:
        for cell in (cell for cell in row[1:] if cell != "yes"):
            was, now = re.findall(r"(\S+) on", cell)
            assert was != now, row[0]
    assert not al.invariances("flat")["flat"]["symmetry"]


@pytest.mark.parametrize("seed", range(10))
def test_the_workbench_shows_a_move_where_it_says_so(seed):
    bench = al.Workbench(al.Contingency(*close_call(seed)))
    for button in bench.children[1].children:
        button.click()
        cells = re.findall(r"<td [^>]*>([^<]*)</td>", bench.children[2].value)
        assert len(cells) == 4 * len(MEASURES)
        for was, now, verdict in zip(cells[1::4], cells[2::4], cells[3::4], strict=True):
            assert (was != now) == (verdict == "moved")
        if "×" in button.description:
            assert "odds_ratio" not in bench.moved


def test_strata_show_which_share_is_larger():
    def group(name, *cells):
        kinds = zip((["a", "b"], ["a"], ["b"], []), cells, strict=True)
        return [[name, *basket] for basket, count in kinds for _ in range(count)]

    db = al.Transactions(group("g=1", 1000, 1000, 1000, 1001) + group("g=2", 2999, 1, 1, 2999))
    rows = db.table("a", "b").split("g")._table().rows
    shares = [[cell.split()[0] for cell in row[1:3]] for row in rows[1:]]
    assert shares == [["50.00%", "49.98%"], ["99.97%", "0.03%"]]
    always = al.Transactions(group("g=1", 2, 1, 0, 0)).table("a", "b").split("g")
    assert "Every basket holds a, so there is nothing to compare" in repr(always)


@pytest.mark.parametrize("seed", range(200))
def test_a_share_is_on_its_own_side_of_a_threshold(seed):
    rng = random.Random(seed)
    threshold = Fraction(rng.randint(0, 1000), 1000)
    gap = Fraction(rng.choice([-1, 0, 1]), rng.randint(1, 10 ** rng.randint(1, 25)))
    share = min(1, max(0, threshold + gap))
    equals, text = rounded(Fraction(share), threshold).split()
    assert agrees(text, share, 0, 1, threshold)
    assert (equals == "=") == (value(text) == share)


@pytest.mark.parametrize(
    ("both", "alone", "minconf", "text"),
    [(199, 51, "80%", "79.6%"), (5, 3, "62.5%", "62.5%"), (201, 49, "80.3%", "80.4%")],
)
def test_a_rules_confidence_is_on_its_own_side_of_minconf(both, alone, minconf, text):
    rules = al.eclat([["a", "b"]] * both + [["a"]] * alone, min_count=1).rules(minconf)
    assert any(f"{both}/{both + alone} = {text}" in step.text for step in rules.trace)
    assert f"= {text}" in repr(rules.worked())
    assert text in texts(rules.figure(itemset="ab"), "badge")
    assert (text in texts(rules.figure(view="tables"))) == (len(rules) == 2)


def test_the_graph_of_rules_rounds_to_neither_100_percent_nor_1():
    baskets = [["a", "b"]] * 999 + [["a"]] + [["b"]] * 997 + [[]] * 3
    axes = al.eclat(baskets, min_count=1).rules(0.9).plot_graph()
    assert "99.9%, 1.001" in [text.get_text() for text in axes.texts]  # 999 / 998


def test_a_threshold_that_is_rounded_up_is_not_shown_whole():
    run = al.eclat([["a"]] * 302, "1/301")
    assert "at least 2 of the 302 baskets (1/301 of 302 is about 1.003," in run.trace[0].text
