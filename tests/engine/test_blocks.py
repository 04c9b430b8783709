"""Blocks stand for the itemsets that they would list."""

import pickle
import random
from itertools import combinations

import pytest

import apriori_lab as al
from apriori_lab.engine.blocks import Blocks
from apriori_lab.engine.guard import Guard
from apriori_lab.runs.itemsets import Itemsets

DB = al.Transactions([range(100)])


@pytest.mark.parametrize("free", range(12))
def test_a_block_is_its_itemset_with_any_of_the_free_items(free):
    rng = random.Random(free)
    for size in 1, 2, 5:
        items = tuple(rng.sample(DB.items, size + free))
        blocks = Blocks(DB, Guard())
        blocks.keep(items[:size], 7, items[size:])
        choices = [c for k in range(free + 1) for c in combinations(items[size:], k)]
        expected = [(tuple(sorted(items[:size] + choice)), 7) for choice in choices]
        assert sorted(blocks.items()) == sorted(expected)
        assert len(blocks) == blocks.size == len(expected)


def test_a_large_result_is_listed_by_the_shapes_of_its_blocks():
    rng, blocks, expected = random.Random(1), Blocks(DB, Guard()), []
    for count in range(400):
        items, size = tuple(rng.sample(DB.items, rng.randint(3, 10))), rng.randint(1, 3)
        blocks.keep(items[:size], count, items[size:])
        choices = [c for k in range(10) for c in combinations(items[size:], k)]
        expected += [(tuple(sorted(items[:size] + choice)), count) for choice in choices]
    assert blocks.compact
    assert sorted(blocks.items()) == sorted(expected)


def test_blocks_serve_as_a_dict_does():
    blocks = Blocks(DB, Guard(foresee=lambda patient: True))
    blocks.keep((3, 1), 5)
    blocks.keep((2,), 4, (0,))
    plain = Itemsets(DB, {(1, 3): 5, (2,): 4, (0, 2): 4})
    for itemsets in Itemsets(DB, blocks), pickle.loads(pickle.dumps(Itemsets(DB, blocks))):
        assert itemsets == plain
        assert list(itemsets.items()) == list(zip(itemsets, itemsets.values(), strict=True))
        assert itemsets[{2, 0}] == 4
        assert (0,) not in itemsets
        assert repr(itemsets) == repr(plain)


def test_too_many_itemsets_are_refused_from_their_number():
    with pytest.raises(al.TooLargeError, match="at least 1,099,511,627,775 frequent"):
        Blocks(DB, Guard()).keep((0,), 1, DB.items[1:40])
