"""What a student answers in, in an exercise or in Predict: web/fields.js draws each of these.

An answer is a dict from the key of each thing that was chosen to its number, or to None. A key is
made of positions, so the page compares answers without reading any name.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from typing import Any, Literal

from ..data.items import Item, Itemset
from .naming import Naming

type Field = dict[str, Any]
type Counts = Literal["none", "optional", "required"]

ROUNDED = 0.005  # a decimal may be this far from its value: it is then right to two places
EXACT = 1e-9


def key(naming: Naming, items: Iterable[Item]) -> str:
    """Of an itemset or a path."""
    return ",".join(str(naming.db.rank[item]) for item in items)


def rule_key(naming: Naming, antecedent: Itemset, consequent: Itemset) -> str:
    """Of a rule."""
    return f"{key(naming, antecedent)}>{key(naming, consequent)}"


def number(whole: bool = True, unbounded: bool = False) -> Field:
    """A count; or a decimal or a fraction; which may also be ∞ or undefined, if `unbounded`."""
    return {"kind": "number", "whole": whole, "unbounded": unbounded}


def accepted(value: float, whole: bool = True) -> dict[str, object]:
    """What a `number` has to be: within a range, as a decimal and as a fraction; or a word."""
    if not math.isfinite(value):
        return {"word": "undefined" if math.isnan(value) else "∞"}
    slack = EXACT if whole else ROUNDED + EXACT
    return {"decimal": (value - slack, value + slack), "fraction": (value - EXACT, value + EXACT)}


def choice(options: Sequence[str]) -> Field:
    """One of some words. Its key is its position."""
    return {"kind": "choice", "options": list(options)}


def ticks(options: Mapping[str, str], struck: bool = False) -> Field:
    """Any of some things, given by key with their words, to tick or to strike out."""
    return {"kind": "ticks", "rows": [list(options.items())], "struck": struck}


def strikes(naming: Naming, source: str) -> Field:
    """Any of the itemsets that the student gave for another part, to strike out."""
    return {**ticks({}, struck=True), **_items(naming), "source": source}


def lattice(naming: Naming, beside: str = "") -> Field:
    """Any nodes of the lattice. Those that were marked for the part `beside` it are greyed."""
    items = naming.db.items
    letters = _letters(naming)

    def label(itemset: Itemset) -> str:
        return "".join(map(naming.name, itemset)) if letters else naming.names(itemset)

    rows = [
        [(key(naming, itemset), label(itemset)) for itemset in combinations(items, size)]
        for size in range(1, len(items) + 1)
    ]
    return {"kind": "ticks", "rows": rows, "lattice": True, "edges": letters, "beside": beside}


def itemset(naming: Naming, among: Itemset | None = None) -> Field:
    """One itemset, picked item by item."""
    return {"kind": "itemset", **_items(naming, among)}


def itemsets(naming: Naming, counts: Counts = "none", size: int = 0) -> Field:
    """A list of itemsets. If they have one `size`, each is added once it is picked."""
    return {"kind": "itemsets", "counts": counts, "size": size, **_items(naming)}


def paths(naming: Naming) -> Field:
    """A list of paths with their counts, each as the set of its items. Equal paths add up."""
    return {"kind": "itemsets", "counts": "required", "adding": True, **_items(naming)}


def order(naming: Naming, among: Itemset | None = None) -> Field:
    """Some items in an order. The keys are each item, and each pair with its earlier item first."""
    return {"kind": "order", **_items(naming, among)}


def path(naming: Naming, among: Itemset) -> Field:
    """One path, picked item by item from its start."""
    return {"kind": "path", "ordered": True, **_items(naming, among)}


def branches(numbers: Sequence[int], depth: int) -> Field:
    """A way down a hash tree: one of the numbered branches at each depth. Its key is as "0,2"."""
    return {"kind": "branches", "numbers": list(numbers), "depth": depth}


def rules(naming: Naming, whole: Itemset) -> Field:
    """A list of rules that split an itemset in two."""
    return {"kind": "rules", **_items(naming, whole)}


def any_rules(naming: Naming) -> Field:
    """A list of rules, each side of which is picked item by item."""
    return {"kind": "anyRules", **_items(naming)}


def tree(naming: Naming, order: Sequence[Item] | None) -> Field:
    """An FP-tree, grown node by node, of any items if no order is given. A key is a path."""
    return {"kind": "tree", "letters": _letters(naming), **_items(naming, order)}


def leaves(naming: Naming, candidates: Sequence[Itemset], branches: Sequence[str]) -> Field:
    """A hash tree to split and to fill. A candidate has its leaf's branches, as in "0,2"."""
    pool = [(key(naming, candidate), naming.basket(candidate)) for candidate in candidates]
    shape = {"branches": branches, "depth": len(candidates[0]), "letters": _letters(naming)}
    return {"kind": "leaves", "pool": pool, **shape}


def _letters(naming: Naming) -> bool:
    return all(len(naming.name(item)) == 1 for item in naming.db.items)


def _items(naming: Naming, among: Sequence[Item] | None = None) -> Field:
    """Every item's name, and the positions of those that are offered."""
    db = naming.db
    offered = [db.rank[item] for item in (db.items if among is None else among)]
    return {"names": [naming.name(item) for item in db.items], "offered": offered}
