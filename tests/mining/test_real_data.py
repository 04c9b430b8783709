"""Counts that arules and SPMF publish for public data sets."""

import pytest

import apriori_lab as al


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
def test_both_miners_find_the_published_number(real_data, name, support, min_count, found):
    db = al.read(real_data / name)
    run = al.apriori(db, support)
    assert (run.min_count, len(run.itemsets)) == (min_count, found)
    assert al.fp_growth(db, support).itemsets == run.itemsets


def test_published_counts(real_data):
    assert al.read(real_data / "groceries.csv").count({"whole milk"}) == 2513
    assert al.read(real_data / "chess.dat").count({29, 58}) == 3180
    assert al.read(real_data / "mushroom.dat").count({34, 39, 59, 63, 85, 86, 90}) == 2504


def test_groceries_replays_level_by_level(real_data):
    run = al.apriori(al.read(real_data / "groceries.csv"), min_support=0.001)
    assert "level by level" in run.trace.notice
    assert len(run.level(1).frequent) == 157
    assert sum(len(run.level(k).frequent) for k in range(1, 7)) == 13492
    assert len(run._repr_mimebundle_()["text/html"]) < 250_000
