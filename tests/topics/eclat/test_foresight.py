"""A refusal comes from a count, and the number that it quotes is never too high."""

import random
import re

import pytest

import apriori_lab as al
from apriori_lab.engine.guard import FIRST_LOOK, Guard
from apriori_lab.topics.eclat.foresight import foresee
from tests.helpers import brute_force


def quoted(refusal):
    return int(re.search("at least ([0-9,]+)", str(refusal.value))[1].replace(",", ""))


@pytest.mark.parametrize("seed", range(30))
def test_the_count_is_exact_and_a_refusal_quotes_a_lower_bound(seed):
    rng = random.Random(seed)
    baskets = [rng.sample(range(10), rng.randint(5, 9)) for _ in range(rng.randint(4, 12))]
    db, min_count = al.Transactions(baskets), rng.randint(1, 2)
    total = len(brute_force(baskets, min_count))
    assert foresee(db, min_count, total)
    assert len(al.eclat(db, min_count=min_count, limit=total, shortcuts=True).itemsets) == total
    for limit in 1, total // 3, total - 1:
        with pytest.raises(al.TooLargeError) as refusal:
            foresee(db, min_count, limit)
        assert limit < quoted(refusal) <= total
        for shortcuts in False, True:
            with pytest.raises(al.TooLargeError) as refusal:
                al.eclat(db, min_count=min_count, limit=limit, shortcuts=shortcuts)
            assert limit < quoted(refusal) <= total


@pytest.mark.parametrize("shortcuts", [False, True])
def test_a_search_deeper_than_pythons_stack_is_refused(shortcuts):
    baskets = [[item for item in range(1_100) if item != n] for n in range(1_100)]
    with pytest.raises(al.TooLargeError):
        al.eclat(baskets, min_count=1, shortcuts=shortcuts)


@pytest.mark.parametrize(("finishes", "looks"), [(True, [False]), (False, [False, True])])
def test_the_guard_looks_early_and_again_only_if_that_settled_nothing(finishes, looks):
    calls = []
    guard = Guard(foresee=lambda patient: calls.append(patient) or finishes)
    guard.found(guard.limit, steps=FIRST_LOOK)
    assert calls == []
    for size in FIRST_LOOK + 1, FIRST_LOOK + 2, guard.limit // 2, guard.limit:
        guard.found(size)
    assert calls == looks
