import os
import subprocess
import sys
from html import escape
from itertools import combinations

import pytest

import apriori_lab as al
from tests.helpers import letters


def test_itemsets_look_up_any_iterable():
    itemsets = al.apriori(al.datasets.market_basket(), 0.6).itemsets
    for key in {"Milk", "Bread"}, ["Milk", "Bread"], iter(("Bread", "Milk")):
        assert itemsets[key] == 3
    assert itemsets["Milk"] == 4
    assert {"Cola"} not in itemsets
    assert {"Caviar"} not in itemsets


def test_the_frame_has_mlxtends_columns():
    frame = al.fp_growth(letters("pq p - p"), min_count=1).to_frame()
    assert frame.to_dict("list") == {
        "support": [0.75, 0.25, 0.25],
        "itemsets": [frozenset("p"), frozenset("q"), frozenset("pq")],
    }


def test_the_run_says_its_count_and_its_counting():
    assert "60% → count ≥ 3 · counting: hash tree" in repr(
        al.apriori(al.datasets.market_basket(), 0.6)
    )
    assert "10% → count ≥ 221 · counting: bitmaps" in repr(al.apriori(al.datasets.titanic(), 0.1))


def test_a_hash_function_for_names():
    pairs = list(combinations(["jam", "milk", "scone"], 2))
    run = al.hash_tree(pairs, ["milk", "scone"], branches=2, leaf_size=2, hash_function=len)
    assert run.leaves == [[("milk", "scone")], [("jam", "milk"), ("jam", "scone")]]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda db: al.apriori(db, 0.5, counting="fast"), "hash_tree"),
        (lambda db: al.apriori(db, 0.5, candidates="all"), "brute_force"),
        (lambda db: al.apriori(db, 0.5, branches=1), "branches.*2 or more"),
        (lambda db: al.apriori(db, 0.5, leaf_size=0), "leaf_size"),
        (lambda db: al.apriori(db, 0.5, hash_function=str), "whole number"),
        (lambda db: al.apriori(db, 0.5, hash_function={"p": 0}), "'q'"),
        (lambda db: al.apriori(db, 0.5).level(9), "ended at level 3"),
        (lambda db: al.fp_growth(db, 0.5, order=["p"]), "lacks 'q'"),
        (lambda db: al.fp_growth(db, 0.5, order=["p", "q", "z"]), "'z'"),
        (lambda db: al.fp_growth(db, 0.5, order=["p", "p", "q"]), "twice"),
        (lambda db: al.fp_growth(db, 0.5, order={"p", "q"}), "no order"),
        (lambda db: al.fp_growth(db, 0.5).tree({"r"}), "not frequent"),
        (lambda db: al.hash_tree([], [1]), "at least one"),
        (lambda db: al.hash_tree([(1,), (1, 2)], [1]), "one size"),
        (lambda db: al.hash_tree([(1, 2), (2, 1)], [1]), "twice"),
        (lambda db: al.hash_tree(letters("12"), [1, 2]), "numbers and as text"),
    ],
)
def test_a_bad_option_names_the_cause(call, message):
    with pytest.raises((ValueError, TypeError), match=message):
        call(letters("pq pq r"))


def test_the_five_item_exercise_is_small():
    assert (
        len(
            al.apriori(al.datasets.lattice_exercise(), 0.3)
            ._repr_mimebundle_()["text/html"]
            .encode()
        )
        < 250_000
    )


@pytest.mark.parametrize(
    "make",
    [
        lambda names: al.apriori([names[:8]] * 3, min_count=2),
        lambda names: al.apriori([names[:8]] * 9, min_count=2, counting="subsets"),
        lambda names: al.apriori([names[:20]] * 2, min_count=3, counting="naive"),
        lambda names: al.fp_growth([names[i : i + 4] for i in range(30)], min_count=1),
        lambda names: al.fp_growth([names[i::3900] * 2 for i in range(3900)], min_count=1),
        lambda names: al.hash_tree(list(combinations(names[:13], 3)), names[:13], leaf_size=1),
        lambda names: al.hash_tree(list(combinations(names[:60], 3)), names[:30]),
    ],
)
def test_no_output_passes_five_megabytes(make):
    bundle = make([f"{n} {'牛奶' * 40}" for n in range(3900)])._repr_mimebundle_()
    assert sum(len(part.encode()) for part in bundle.values()) < 5_000_000


def test_output_is_the_same_under_any_hash_seed_and_needs_no_program_on_path():
    script = """
import hashlib, apriori_lab as al
from apriori_lab.render.tex_figure import standalone
db = [set(basket) for basket in al.datasets.market_basket()]
runs = [al.apriori(db, min_count=2), al.apriori(db, min_count=2, ordered=False),
        al.fp_growth(db, min_count=2), al.hash_tree(db[1:], db[1] | db[2])]
for run in runs:
    frame = run.figure(9, view='frame')
    tex = standalone(frame.shot, frame.options)
    outputs = run._repr_mimebundle_(), frame.svg, tex, [step.event for step in run.trace]
    print(hashlib.sha256(repr(outputs).encode()).hexdigest())
"""
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", script], env={**os.environ, "PYTHONHASHSEED": seed, "PATH": ""}
        )
        for seed in "123"
    }
    assert [len(output.split()) for output in outputs] == [4]


def test_every_run_on_a_file_says_how_it_was_read(tmp_path):
    file = tmp_path / "M&M's.csv"
    file.write_text("Tea,milk\ntea,milk\ntea,jam,milk\n")
    db = al.read(file)
    assert "Tea" in db.reading
    run = al.apriori(db, min_count=2)
    derived = run.rules(0.5), run.closed(), run.maximal().recover(), run.focus(["milk"])
    for shown in run, *derived, db.table("jam", "milk").replay():
        bundle = shown._repr_mimebundle_()
        assert db.reading in bundle["text/plain"]
        for html in bundle["text/html"], shown.save(tmp_path / "x.html").read_text("utf-8"):
            assert f">{escape(db.reading)}</p>" in html
            assert "M&M" not in html
    unread = al.apriori(list(db), min_count=2)
    assert repr(unread.trace) == repr(run.trace)
    assert repr(unread) == repr(run).replace(f"{db.reading}\n", "")


def test_a_prefix_or_a_suffix_is_found_in_an_outline():
    db = al.datasets.lattice_exercise()
    eclat, fp_growth = (miner(db, 0.3, shortcuts=True) for miner in (al.eclat, al.fp_growth))
    assert eclat.trace[eclat.step(prefix="b")].event.item == "b"
    assert fp_growth.trace[fp_growth.step(suffix="b")].event.item == "b"
