"""Counts that arules and SPMF publish for public data sets."""

from collections import Counter

import pytest

import apriori_lab as al
from tests.helpers import as_sets, ms_brute_force


@pytest.mark.parametrize(
    ("name", "support", "min_count", "found"),
    [
        ("groceries.csv", 0.001, 10, 13492),
        ("groceries.csv", 0.006, 60, 747),
        ("chess.dat", 0.9, 2877, 622),
        ("chess.dat", 0.8, 2557, 8227),
        ("chess.dat", 0.7, 2238, 48731),
        ("chess.dat", 0.6, 1918, 254944),
        ("mushroom.dat", 0.4, 3250, 565),
        ("mushroom.dat", 0.3, 2438, 2735),
        ("mushroom.dat", 0.2, 1625, 53583),
        ("mushroom.dat", 0.1, 813, 574431),
        ("retail.dat", 0.001, 89, 7589),
    ],
)
def test_all_miners_find_the_published_number(real_data, name, support, min_count, found):
    db = al.read(real_data / name)
    run = al.apriori(db, support)
    assert (run.min_count, len(run.itemsets)) == (min_count, found)
    assert al.fp_growth(db, support).itemsets == al.eclat(db, support).itemsets == run.itemsets


@pytest.mark.parametrize(
    ("name", "support", "closed", "maximal"),
    [
        ("groceries.csv", 0.001, 13464, 7794),
        ("groceries.csv", 0.006, 747, 532),
        ("chess.dat", 0.9, 498, 34),
        ("chess.dat", 0.8, 5083, 226),
        ("chess.dat", 0.7, 23892, 891),
        ("mushroom.dat", 0.4, 140, 41),
        ("mushroom.dat", 0.3, 427, 63),
        ("mushroom.dat", 0.2, 1197, 158),
    ],
)
def test_closed_and_maximal(real_data, name, support, closed, maximal):
    run = al.eclat(al.read(real_data / name), support, diffsets=True)
    assert (len(run.closed().itemsets), len(run.maximal().itemsets)) == (closed, maximal)


@pytest.mark.parametrize(
    ("support", "confidence", "total", "by_length"),
    [(0.001, 0.5, 5829, [11, 1461, 3211, 939, 46]), (0.006, 0.25, 467, [150, 297, 16])],
)
def test_groceries_rules_are_arules(real_data, support, confidence, total, by_length):
    run = al.eclat(al.read(real_data / "groceries.csv"), support)
    assert len(run.rules(confidence)) == total
    sizes = Counter(len(rule.antecedent) for rule in run.rules(confidence, max_consequent=1))
    assert list(sizes.values()) == by_length
    herbs = run.db.table("herbs", "root vegetables")
    assert herbs.measure("lift") == pytest.approx(3.956477, abs=1e-6)


def test_a_courses_parameter_file(real_data):
    db = al.read(real_data / "cs583_small.txt")
    options = al.read_minimums(real_data / "cs583_small_parameters.txt")
    assert as_sets(al.ms_apriori(db, **options).itemsets) == ms_brute_force(db, **options)


def test_published_counts(real_data):
    assert al.read(real_data / "groceries.csv").count({"whole milk"}) == 2513
    assert al.read(real_data / "chess.dat").count({29, 58}) == 3180
    assert al.read(real_data / "mushroom.dat").count({34, 39, 59, 63, 85, 86, 90}) == 2504


def test_groceries_replays_level_by_level(real_data):
    run = al.apriori(al.read(real_data / "groceries.csv"), min_support=0.001)
    assert "level by level" in run.trace.notice
    assert len(run.level(1).frequent) == 157
    assert sum(len(run.level(k).frequent) for k in range(1, 7)) == 13492
    html = run._repr_mimebundle_()["text/html"]
    assert html.index('<div class="al-browser') < 250_000  # the player; the rest lists the results
    assert len(html) < 1_000_000
