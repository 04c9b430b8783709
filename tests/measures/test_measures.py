"""tan_values.csv has the tables of Tan et al., chapter 5, with independently computed measures."""

import csv
import math
import random
from pathlib import Path

import pytest
from scipy import stats
from scipy.special import rel_entr

import apriori_lab as al
from apriori_lab.measures.catalogue import MEASURES

D = al.datasets
ROWS = list(csv.reader((Path(__file__).parent / "tan_values.csv").read_text().splitlines()))


@pytest.fixture
def own_measures():
    built_in = dict(MEASURES)
    yield
    MEASURES.clear()
    MEASURES.update(built_in)


@pytest.mark.parametrize("row", ROWS[1:], ids=lambda row: row[0])
def test_the_books_tables(row):
    table = al.Contingency(*map(int, row[1:5]))
    assert [table.measure(name) for name in ROWS[0][5:]] == pytest.approx([*map(float, row[5:])])


@pytest.mark.parametrize("seed", range(20))
def test_against_scipy_and_the_definitions_by_probability(seed):
    a, b, c, d = cells = random.Random(seed).choices(range(1, 60), k=4)
    n, grid = sum(cells), [[a, b], [c, d]]
    p_a, p_b, confidence = (a + b) / n, (a + c) / n, a / (a + b)
    odds = stats.contingency.odds_ratio(grid, kind="sample").statistic
    h_a, h_b = stats.entropy([p_a, 1 - p_a]), stats.entropy([p_b, 1 - p_b])
    test = stats.chi2_contingency(grid, correction=False)

    def purity(p):
        return p**2 + (1 - p) ** 2

    errors = min(a + c, b + d)
    expected = {
        "chi_square": test.statistic,
        "phi": stats.pearsonr([1] * (a + b) + [0] * (c + d), [1] * a + [0] * b + [1] * c + [0] * d)[
            0
        ],
        "odds_ratio": odds,
        "yules_q": (odds - 1) / (odds + 1),
        "yules_y": (odds**0.5 - 1) / (odds**0.5 + 1),
        "mutual_information": (h_a + h_b - stats.entropy(cells)) / min(h_a, h_b),
        "j_measure": p_a
        * rel_entr([confidence, 1 - confidence], [p_b, 1 - p_b]).sum()
        / math.log(2),
        "gini": p_a * purity(confidence) + (1 - p_a) * purity(c / (c + d)) - purity(p_b),
        "goodman_kruskal": (errors - min(a, b) - min(c, d)) / errors,
        "added_value": confidence - p_b,
        "klosgen": (a / n) ** 0.5 * (confidence - p_b),
        "laplace": stats.beta.mean(a + 1, b + 1),
    }
    table = al.Contingency(*cells)
    assert {name: table.measure(name) for name in expected} == pytest.approx(expected)
    assert table.expected == pytest.approx(test.expected_freq.ravel())


@pytest.mark.parametrize("name", MEASURES)
def test_the_numbers_shown_give_the_value_shown(name):
    table = al.Contingency(7, 3, 12, 5)
    ((_, value, _, working, source),) = table.measures(name).rows
    for shown, python in {"·": "*", "−": "-", "²": "**2", "√": "sqrt", "log₂": "log2"}.items():
        working = working.replace(shown, python)
    computed = eval(working.replace("|", "abs(", 1).replace("|", ")"), vars(math).copy())
    assert float(value.replace("−", "-")) == pytest.approx(computed, rel=1e-3)
    assert "(" in source


def test_infinite_and_undefined():
    assert al.Contingency(2, 1, 0, 1).measure("odds_ratio") == math.inf
    assert al.Contingency(2, 1, 0, 1).measures("odds_ratio").rows[0][1] == "+∞"
    assert al.Contingency(2, 0, 0, 0).measures("odds_ratio").rows[0][1] == "undefined"
    assert al.Contingency(2, 0, 0, 2).measure("mutual_information") == 1
    for cells in (0, 0, 0, 0), (0, 0, 3, 1), (5, 0, 0, 0):
        table = al.Contingency(*cells)
        assert table._repr_mimebundle_()["image/png"]
        assert table.replay().trace[-1].event.cells == cells


def test_the_rankings():
    expected = {
        "phi": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
        "odds_ratio": [3, 1, 2, 8, 7, 9, 6, 10, 4, 5],
        "kappa": [1, 2, 4, 3, 6, 5, 7, 8, 9, 10],
        "lift": [6, 7, 4, 3, 2, 5, 9, 8, 10, 1],
        "cosine": [2, 3, 5, 7, 9, 6, 1, 8, 4, 10],
        "leverage": [2, 5, 1, 3, 6, 4, 8, 7, 9, 10],
        "collective_strength": [1, 2, 3, 4, 6, 5, 7, 8, 9, 10],
        "jaccard": [2, 3, 6, 7, 9, 5, 1, 8, 4, 10],
        "all_confidence": [2, 3, 8, 5, 9, 6, 1, 6, 4, 10],
    }
    ranks = al.rank_tables(D.ten_tables(), expected).ranks
    assert {name: list(rank.values()) for name, rank in ranks.items()} == expected


def test_the_invariances():
    holders = {
        "inversion": "phi odds_ratio kappa leverage collective_strength chi_square",
        "null_addition": "confidence cosine jaccard all_confidence max_confidence kulczynski "
        "imbalance_ratio",
        "scaling": "odds_ratio",
        "symmetry": " ".join(set(ROWS[0][5:]) - {"confidence", "conviction"}),
    }
    table = al.invariances(*ROWS[0][5:])
    for name, properties in table.items():
        assert properties == {key: name in names.split() for key, names in holders.items()}
        for example in filter(None, table.counter_examples[name].values()):
            values = [al.Contingency(*cells).measure(name) for cells in example[:2]]
            assert values == [example.was, example.now]
            assert example.was != pytest.approx(example.now)


@pytest.mark.parametrize("formula", ["2*f11 / (f1_ + f_1)", lambda t: 2 * t.f11 / (t.f1_ + t.f_1)])
def test_a_users_own_measure(own_measures, formula):
    al.add_measure("dice", formula)
    assert al.Contingency(2, 1, 0, 1).measure("dice") == 0.8
    assert math.isnan(al.Contingency(0, 0, 0, 1).measure("dice"))
    assert list(al.invariances("dice")["dice"].values()) == [True, False, True, False]
    best = al.apriori(D.market_basket(), 0.6).rules(0.5).sort_by("dice")[0]
    assert best.measure("dice") == 6 / 7


@pytest.mark.parametrize("formula", ["f11 /", "f12", "open('x')", "f11.real", "f11 % 2"])
def test_a_bad_formula_is_refused(formula):
    with pytest.raises(ValueError, match="It may use f11"):
        al.add_measure("mine", formula)


def test_the_operations():
    table = al.Contingency(1, 2, 3, 4)
    assert table.inverted().cells == (4, 3, 2, 1)
    assert table.transposed().cells == (1, 3, 2, 4)
    assert table.with_nulls(6).cells == (1, 2, 3, 10)
    assert al.Contingency(30, 20, 40, 10).scaled(columns=(2, 3)).cells == (60, 60, 80, 30)


def test_the_pitfall_of_confidence_is_pointed_out():
    table = D.tea_and_coffee().table("Tea", "Coffee")
    assert table.cells == (150, 50, 650, 150)
    assert "= 75%, but Coffee is in 800/1,000 = 80%" in repr(table)
    assert "less likely" in repr(table)


def test_simpsons_paradox():
    groups = D.hdtv().table("HDTV=Yes", "Exercise machine=Yes").split("Group=Student")
    assert [table.cells for table in groups.values()] == [(1, 9, 4, 30), (98, 72, 50, 36)]
    assert "in every group it is the reverse: Simpson’s paradox" in repr(groups)
    berkeley = D.berkeley().table("Gender=Male", "Admit=Admitted").split("Dept")
    assert berkeley.reversed == ["Dept=A", "Dept=B", "Dept=D", "Dept=F"]
    with pytest.raises(ValueError, match="overlap"):
        D.market_basket().table("Beer", "Cola").split(["Milk", "Bread"])


def test_the_workbench():
    bench = al.Workbench(al.Contingency(700, 100, 100, 100), ["lift", "cosine", "odds_ratio"])
    cells, buttons = bench.children[0].children, bench.children[1].children
    next(button for button in buttons if button.description == "Top row × 2").click()
    assert (bench.table.cells, bench.moved) == ((1400, 200, 100, 100), ["lift", "cosine"])
    cells[3].value = 5
    assert (bench.table.cells, bench.moved) == ((1400, 200, 100, 5), ["lift", "odds_ratio"])
    cells[0].value = -1
    assert "0 or more" in bench.children[2].value


def test_long_names_are_written_and_not_keyed():
    names = "semi-skimmed organic milk", "wholemeal sourdough bread"
    table = al.Contingency(1, 2, 3, 4, names=names)
    for figure in table.figure(), table.replay().figure():
        words = " ".join(mark.text for group in figure.drawing.groups for mark in group.marks)
        assert all(f"not {name}" in words for name in names)
        assert "A: " not in words
