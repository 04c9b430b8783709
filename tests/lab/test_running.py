"""The Lab's algorithms and thresholds, its table's Python, and its panes."""

import csv
import io
import random
from base64 import b64decode
from fractions import Fraction

import pytest

import apriori_lab as al
from apriori_lab.data.datasets import DATASETS
from apriori_lab.lab.bench import BESIDE, Bench
from apriori_lab.lab.settings import MENU
from tests.cases import HOMEWORK
from tests.helpers import AWKWARD, as_sets, brute_force, letters
from tests.pictures import faults

from .asking import ask, choose, executed, form, upload


def positions(control):
    """Every choice of a menu; or a number's ends, and a place between them."""
    if control["choices"]:
        return list(control["choices"].values())
    most = min(control["most"], 3)
    return range(control["least"], most + 1)


@pytest.mark.parametrize("algorithm", MENU)
def test_the_code_that_is_shown_makes_the_run(algorithm):
    bench = Bench(al.Transactions([AWKWARD[:3], AWKWARD[1:4], AWKWARD[:3], AWKWARD[1:2]]))
    for control in choose(bench, algorithm=algorithm)["settings"]["controls"]:
        shown = set()
        for position in positions(control):
            choose(bench, **{control["name"]: position})
            run = executed(bench.code)["run"]
            assert repr(run) == repr(bench.listing.run)
            assert run.trace.to_jsonl() == bench.listing.run.trace.to_jsonl()
            shown.add(bench.code)
        assert len(shown) == len(positions(control))
        choose(bench, **{control["name"]: control["value"]})


def test_the_code_is_what_a_student_would_write():
    bench = Bench()
    choose(bench, algorithm="Rules", confidence=62.5, lift=1.1, length=2, support=40)
    line = 'run = al.eclat(db, min_support="40%", max_length=2).rules("62.5%", min_lift=1.1)'
    assert bench.code.endswith(line)
    choose(bench, algorithm="MSApriori", length=None)
    assert bench.code.splitlines() == [
        "from fractions import Fraction",
        "import apriori_lab as al",
        "",
        "db = al.datasets.market_basket()",
        "run = al.ms_apriori(db, lambda s: max(s * 50 / 100, Fraction(2, len(db))))",
    ]


def test_the_lab_has_its_run_and_code_with_no_page():
    lab = al.Lab([["tea", "milk"], ["tea", "milk"], ["tea"]])
    assert as_sets(lab.run.itemsets) == brute_force(lab.run.db, 2)
    assert executed(lab.code)["run"].itemsets == lab.run.itemsets
    assert al.Lab([range(40)]).run is None


def test_the_code_reads_the_file_that_the_lab_was_given(tmp_path):
    (tmp_path / "shop.txt").write_text("tea;milk\n" * 300)
    assert (
        'db = al.read("shop.txt", separator=";")' in al.Lab(al.read("shop.txt", separator=";")).code
    )


@pytest.mark.parametrize("name", DATASETS)
def test_every_data_set_starts_with_a_pair_and_a_rule(name):
    bench = Bench()
    ask(bench, "pick", name=name)
    choose(bench, algorithm="Rules")
    assert 0 < len(bench.listing.run) < 100


@pytest.mark.parametrize(
    "name", ["groceries.csv", "store_data.csv", "mushroom.dat", "chess.dat", "weather.nominal.arff"]
)
def test_a_real_file_starts_with_some_tens_of_rules(real_data, name):
    bench = Bench()
    upload(bench, name, (real_data / name).read_bytes(), part=10**6)
    assert 20 <= len(bench.listing.run) < 100


def test_a_threshold_says_what_it_changed():
    bench = Bench(letters("ab ab a"))
    assert choose(bench, count=3)["change"] == "1 itemset, from 3. Gone: {b}, {a, b}."
    assert choose(bench, algorithm="FP-Growth")["change"] == "The same 1 itemset."


@pytest.mark.parametrize(
    ("value", "count"),
    [
        ({"count": -4}, 1),
        ({"count": 99}, 5),
        ({"support": 41}, 3),
        ({"support": 0}, 1),
        ({"support": 250}, 5),
    ],
)
def test_a_number_out_of_range_stops_at_the_end(value, count):
    bench = Bench()
    assert choose(bench, **value)["settings"]["controls"][0]["value"] == count
    assert bench.listing.run.min_count == count


def test_a_refusal_names_the_controls_that_would_help():
    bench = Bench(al.Transactions([range(40)] * 2))
    refusal = choose(bench, algorithm="Rules")["refusal"]
    assert refusal.endswith("100,000. Raise the minimum count, or set a low maximum length.")
    assert not choose(bench, length=2)["refusal"]
    assert len(bench.listing.run) == 40 * 39

    bench = Bench(al.Transactions([range(14)] * 2))
    assert "raise the minimum confidence" in choose(bench, algorithm="Rules")["refusal"]


def downloaded(bench):
    text = ask(bench, "download")["text"]
    return list(csv.reader(io.StringIO(text.removeprefix("\ufeff"))))[1:]


@pytest.mark.parametrize("seed", range(30))
def test_the_download_and_the_code_have_the_rules_that_were_asked_for(seed):
    chance, db = random.Random(seed), al.datasets.nine_groceries()
    bench = Bench(db)
    choose(bench, algorithm="Rules", confidence=0)
    terms = [
        {"items": chance.sample(range(9), chance.choice([0, 1, 1, 1, 3, 5])), "side": side}
        for side in chance.sample(["antecedent", "consequent", "either"], seed % 3)
    ]
    keys = {
        "support": lambda x, y: db.count(x + y),
        "confidence": lambda x, y: Fraction(db.count(x + y), db.count(x)),
        "lift": lambda x, y: Fraction(db.count(x + y), db.count(x) * db.count(y)),
        "items": lambda x, y: (x, y),
    }
    order = {"by": chance.choice(list(keys)), "ascending": seed % 2 == 0}
    ask(bench, "arrange", terms=terms, order=order)

    def wanted(x, y):
        sides = {"antecedent": x, "consequent": y, "either": x + y}
        return all(any(db.items[i] in sides[t["side"]] for i in t["items"]) for t in terms)

    every = [(rule.antecedent, rule.consequent) for rule in bench.listing.run]
    expected = [sides for sides in every if wanted(*sides)]
    expected.sort(key=lambda sides: keys[order["by"]](*sides), reverse=not order["ascending"])
    assert [(r.antecedent, r.consequent) for r in executed(bench.code)["rules"]] == expected
    braced = [[f"{{{', '.join(side)}}}" for side in sides] for sides in expected]
    assert [row[:2] for row in downloaded(bench)] == braced


def test_itemsets_are_searched_and_sorted_too():
    bench = Bench(letters("abc abc ab bc b"))
    order = {"by": "count", "ascending": False}
    code = ask(bench, "arrange", terms=[{"items": [0], "side": "either"}], order=order)["code"]
    assert code.endswith(
        'itemsets = run.itemsets.where(lambda itemset: "a" in itemset).sort_by("count")'
    )
    assert [*map("".join, executed(code)["itemsets"])] == ["a", "ab", "ac", "abc"]
    assert [row[0] for row in downloaded(bench)] == ["{a}", "{a, b}", "{a, c}", "{a, b, c}"]


def test_a_rules_panes_are_about_that_rule():
    bench = Bench(al.datasets.tea_and_coffee())
    choose(bench, count=100, confidence=50)
    row = [[bench.listing.run.db.rank[item]] for item in ("Tea", "Coffee")]
    html = ask(bench, "pane", kind="contingency", narrow=True, row=row)["html"]
    assert "1000·150 / (200·800)" in html
    step = ask(bench, "pane", kind="derivation", narrow=True, row=row)["step"]
    assert "150/200" in bench.listing.run.trace[step].text
    for plot in "rules", "graph", "items":
        image = ask(bench, "pane", kind="plots", narrow=True, plot=plot)["image"]
        assert b64decode(image).startswith(b"\x89PNG")


def test_names_stay_text_in_a_pane():
    bench = Bench(al.Transactions([AWKWARD[:2]] * 2))
    choose(bench, algorithm="Rules")
    html = ask(bench, "pane", kind="contingency", narrow=True, row=[[0], [1]])["html"]
    assert "&lt;/script&gt;" in html
    assert "<b>" not in html


@pytest.mark.parametrize("name", ["nine_groceries", "monkey", "near_twins", "weather"])
def test_the_replay_fits_beside_the_table(name):
    db, count = HOMEWORK[name]
    bench = Bench(db)
    for algorithm in MENU:
        choose(bench, algorithm=algorithm, count=count)
        board = bench.listing.run._replay_in(BESIDE).board
        story = [i for i, step in enumerate(board.trace) if step.in_story]
        for step in {*story[:: len(story) // 25 + 1], story[-1]}:
            stage = board.frames[step].stage
            assert list(faults(stage, step)) == [], (algorithm, step)
            assert all(a * 12 / 13 <= b + 12 for a, b in zip(stage.size, BESIDE, strict=True))


def test_the_form_is_there_with_no_baskets():
    bench = Bench()
    assert "empty" in form(bench, "type", text="")["baskets"]["problem"]
