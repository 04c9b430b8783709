"""What each of a student's functions should do, and the classic ways of getting it wrong."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple

from ..data.items import Itemset
from ..data.transactions import Transactions
from ..runs.why import Why
from ..topics.apriori.run import apriori
from ..topics.candidates.algorithm import join, join_unordered, prune
from ..topics.eclat.run import eclat

Expected = dict[Any, Any]  # from each thing in a result to its count, or to None


class Case(NamedTuple):
    """Baskets of letters, with whichever of the other values a function needs."""

    baskets: tuple[Itemset, ...]
    min_count: int = 1
    itemset: Itemset = ()
    confidence: Fraction = Fraction(1)


class CountMap(dict[Itemset, int]):
    """Sorted tuples to counts. A set, or a tuple in another order, is as good a key."""

    def __missing__(self, key: Any) -> int:
        if not dict.__contains__(self, ordered := tuple(sorted(key))):
            raise KeyError(key)
        return self[ordered]

    def __contains__(self, key: Any) -> bool:
        return dict.__contains__(self, tuple(sorted(key)))

    def get(self, key: Any, default: Any = None) -> Any:
        return dict.get(self, tuple(sorted(key)), default)


@dataclass(frozen=True)
class Spec:
    """`mistakes` maps the name of each to what a function that makes it would return."""

    arguments: Callable[[Case], dict[str, Any]]
    right: Callable[[Case], Expected]
    read: Callable[[Any], list[tuple[Any, Any]]]
    why: Callable[[Case, Any], Why] | None  # None where the function is given no baskets or counts
    mistakes: Mapping[str, Callable[[Case], Expected]] = field(default_factory=dict)
    duplicates: str = "It returns duplicates."
    takes_a_level: bool = False  # its "baskets" are the frequent itemsets of one size
    gives_a_count: bool = False


def _itemset(given: Iterable[Any]) -> Itemset:
    return tuple(sorted(given))


def _itemsets(given: Iterable[Any]) -> list[tuple[Any, Any]]:
    return [(_itemset(itemset), None) for itemset in given]


def _counted(given: Any) -> list[tuple[Any, Any]]:
    pairs = given.items() if hasattr(given, "items") else given
    return [(_itemset(itemset), count + 0) for itemset, count in pairs]


def _rules(given: Iterable[Any]) -> list[tuple[Any, Any]]:
    sides = ((r.antecedent, r.consequent) if hasattr(r, "antecedent") else tuple(r) for r in given)
    return [((_itemset(pair[0]), _itemset(pair[1])), None) for pair in sides]


def _found(case: Case, extra: int = 0) -> Any:
    return eclat(case.baskets, min_count=case.min_count + extra)


def _baskets(case: Case) -> list[set[Any]]:
    return [set(basket) for basket in case.baskets]


def _counts(case: Case) -> dict[str, Any]:
    return {"counts": CountMap(_found(case).itemsets.in_order())}


def _closed(case: Case) -> Expected:
    return dict.fromkeys(_found(case).closed().itemsets)


def _maximal(case: Case) -> Expected:
    return dict.fromkeys(_found(case).maximal().itemsets)


def _confident(case: Case, keep: Callable[[Any], bool] = lambda _: True) -> Expected:
    return {
        (r.antecedent, r.consequent): None for r in _found(case).rules(case.confidence) if keep(r)
    }


GREATER = "It uses > where it should use ≥: a value on the threshold passes."
CONFUSED = "It confuses closed with maximal: closed compares counts, and maximal does not."
DUPLICATES = "It returns duplicates: join two itemsets only if all but their last items are equal."

SPECS = {
    "support_count": Spec(
        lambda c: {"transactions": _baskets(c), "itemset": set(c.itemset)},
        lambda c: {c.itemset: _found(c).db.count(c.itemset)},
        lambda given: [(None, given + 0)],
        lambda c, _: _found(c._replace(min_count=1)).why(c.itemset),
        {
            "It counts the baskets with any of the items, not with all of them.": lambda c: {
                c.itemset: sum(not set(c.itemset).isdisjoint(basket) for basket in c.baskets)
            },
            "It uses < where it should use ≤: a basket may equal the itemset.": lambda c: {
                c.itemset: sum(set(c.itemset) < set(basket) for basket in c.baskets)
            },
        },
        gives_a_count=True,
    ),
    "apriori_gen": Spec(
        lambda c: {"frequent": sorted(c.baskets)},
        lambda c: dict.fromkeys(prune(join(sorted(c.baskets)), c.baskets)),
        _itemsets,
        None,
        {
            "It does no pruning: drop a candidate if any of its subsets is not frequent.": (
                lambda c: dict.fromkeys(join(sorted(c.baskets)))
            ),
            "It does no pruning, and joins any two that differ in one item.": lambda c: (
                dict.fromkeys(join_unordered(c.baskets, Transactions(c.baskets)))
            ),
        },
        duplicates=DUPLICATES,
        takes_a_level=True,
    ),
    "frequent_itemsets": Spec(
        lambda c: {"transactions": _baskets(c), "min_count": c.min_count},
        lambda c: dict(_found(c).itemsets.items()),
        _counted,
        lambda c, itemset: apriori(c.baskets, min_count=c.min_count).why(itemset),
        {GREATER: lambda c: dict(_found(c, extra=1).itemsets.items())},
    ),
    "closed": Spec(
        _counts, _closed, _itemsets, lambda c, x: _found(c).closed().why(x), {CONFUSED: _maximal}
    ),
    "maximal": Spec(
        _counts, _maximal, _itemsets, lambda c, x: _found(c).maximal().why(x), {CONFUSED: _closed}
    ),
    "rules": Spec(
        lambda c: {**_counts(c), "min_confidence": float(c.confidence)},
        _confident,
        _rules,
        lambda c, rule: _found(c).rules(c.confidence).why(*rule),
        {
            GREATER: lambda c: _confident(c, lambda r: r.confidence > c.confidence),
            "It misses the one-item consequents, as ap-genrules does as it is printed.": (
                lambda c: _confident(c, lambda r: len(r.consequent) > 1)
            ),
            "It has only one-item consequents.": lambda c: _confident(
                c, lambda r: len(r.consequent) == 1
            ),
        },
    ),
}
