"""`check` passes right functions, however they are written, and names wrong ones."""

from itertools import combinations

import pytest

import apriori_lab as al
from tests.helpers import brute_force


def joined(frequent):
    return [a + b[-1:] for a, b in combinations(frequent, 2) if a[:-1] == b[:-1]]


def unions(frequent):
    made = (tuple(sorted({*a, *b})) for a, b in combinations(frequent, 2))
    return [c for c in made if len(c) == len(frequent[0]) + 1]


def pruned(candidates, frequent):
    return [c for c in candidates if all(s in frequent for s in combinations(c, len(c) - 1))]


def closed(counts):
    return [c for c in counts if all(counts[d] < counts[c] for d in counts if {*d} > {*c})]


def maximal(counts):
    return (set(c) for c in counts if not any({*d} > {*c} for d in counts))


def rules(counts, minimum, shortest=1, strict=False):
    for whole in counts:
        for size in range(shortest, len(whole)):
            for right in combinations(whole, size):
                left = frozenset(whole) - {*right}
                confidence = counts[whole] / counts[left]
                if confidence > minimum or (confidence == minimum and not strict):
                    yield left, right


def destructive(baskets, itemset):
    count = 0
    while baskets:
        count += itemset <= baskets.pop()
    itemset.clear()
    return count


@pytest.mark.parametrize(
    ("name", "function"),
    [
        ("support_count", destructive),
        ("support_count", lambda baskets, x: len([b for b in baskets if all(i in b for i in x)])),
        ("apriori_gen", lambda frequent: pruned(joined(frequent), frequent)),
        ("apriori_gen", lambda frequent: {*map(frozenset, pruned(unions(frequent), frequent))}),
        ("frequent_itemsets", brute_force),
        ("frequent_itemsets", lambda *given: [([*c], n) for c, n in brute_force(*given).items()]),
        ("closed", closed),
        ("maximal", maximal),
        ("rules", rules),
    ],
)
def test_right_functions_pass(name, function):
    result = al.check(name, function)
    assert result.passed, result
    result.raise_if_failed()


@pytest.mark.parametrize(
    ("name", "function", "mistake"),
    [
        ("support_count", lambda baskets, x: sum(x < b for b in baskets), "may equal"),
        ("support_count", lambda baskets, x: sum(bool(x & b) for b in baskets), "any of the items"),
        ("apriori_gen", joined, "no pruning"),
        ("apriori_gen", lambda frequent: set(unions(frequent)), "no pruning"),
        ("apriori_gen", lambda frequent: pruned(unions(frequent), frequent), "duplicates"),
        ("frequent_itemsets", lambda baskets, n: brute_force(baskets, n + 1), "uses >"),
        ("closed", maximal, "closed with maximal"),
        ("maximal", closed, "closed with maximal"),
        ("rules", lambda *given: rules(*given, strict=True), "uses >"),
        ("rules", lambda *given: rules(*given, shortest=2), "one-item consequents"),
    ],
)
def test_classic_mistakes_are_named_on_a_tiny_input(name, function, mistake):
    result = al.check(name, function)
    assert mistake in result.mistake
    assert result.message.splitlines()[0].count("'") <= 2 * 12
    assert "<pre" in result._repr_html_()
    with pytest.raises(AssertionError, match=mistake):
        result.raise_if_failed()


def test_another_mistake_is_explained_but_not_named():
    result = al.check("frequent_itemsets", lambda baskets, n: {})
    assert (result.passed, result.mistake, result.why.fate) == (False, None, "frequent")


def test_subtler_mistakes_fail():
    assert not al.check("support_count", lambda baskets, x: max(1, sum(x <= b for b in baskets)))
    assert "not the kind" in al.check("frequent_itemsets", lambda baskets, n: {"a": {1}}).message
    assert "no candidate" in al.check("apriori_gen", lambda frequent: frequent).message


def test_the_students_exception_is_shown_as_theirs():
    def mine(counts):
        return counts["z"]

    message = al.check("closed", mine).message
    assert "closed(counts={" in message
    assert "Your code raised KeyError" in message
    assert 'return counts["z"]' in message
    assert "It returned None" in al.check("closed", lambda counts: None).message


def test_a_function_that_never_returns_is_shown_with_a_small_input():
    def mine(frequent):
        while len(frequent) > 2:
            pass
        return pruned(joined(frequent), frequent)

    result = al.check("apriori_gen", mine, seconds=0.3)
    call, stopped, where, _ = result.message.splitlines()
    assert not result.passed
    assert call.startswith("✗ apriori_gen(frequent=[(")
    assert call.count("(") - 1 >= 3
    assert stopped == "Your code was still running after 0.3 s, so it was stopped."
    assert where.startswith("  in mine, line ")


def test_a_wrong_function_that_hangs_on_a_smaller_input_is_stopped_too():
    def mine(baskets, itemset):
        while len(baskets) < 3:
            pass
        return -1

    assert "was stopped" in al.check("support_count", mine, seconds=0.3).message


def test_endless_recursion_and_an_endless_generator_are_failures():
    def recursive(counts):
        return recursive(counts)

    def endless(counts):
        while True:
            yield ("a",)

    assert "RecursionError" in al.check("closed", recursive).message
    assert "was stopped" in al.check("closed", endless, seconds=0.1).message
    with pytest.raises(ValueError, match="seconds"):
        al.check("closed", closed, seconds=0)
