"""Figures of the ideas in a lecture, which need no run. Each takes `Run.figure`'s options.

Items are a list, or for letters a string such as "abcde".
"""

from collections.abc import Iterable
from typing import Any

from .data.items import Item
from .data.thresholds import whole_number
from .data.transactions import Transactions
from .engine.naming import Naming
from .limits import MOST_ITEMS_WHOLE
from .render.figure import Figure
from .render.options import FigureOptions
from .shapes.principle import principle_lattice
from .topics.apriori.subset_tree import whole_subset_tree
from .topics.apriori.whole_lattice import whole_lattice
from .topics.rules.concepts import failing_rule_lattice
from .topics.rules.counting import possible_rules

__all__ = ["lattice", "rule_lattice", "subset_tree", "subsets", "supersets"]


def lattice(items: Iterable[Item] = "abcde", **options: Any) -> Figure:
    """Every itemset of up to six items."""
    return whole_lattice(_naming(items, options), **options)


def subsets(frequent: Iterable[Item], of: Iterable[Item] = "abcde", **options: Any) -> Figure:
    """The Apriori principle: every subset of a frequent itemset is frequent."""
    naming = _naming(of, options)
    itemset = naming.db.known(frequent)
    caption = f"If {naming.basket(itemset)} is frequent, then so is each of its subsets."
    return Figure.of(principle_lattice(naming, frequent=itemset), caption, **options)


def supersets(infrequent: Iterable[Item], of: Iterable[Item] = "abcde", **options: Any) -> Figure:
    """Pruning: every superset of an infrequent itemset is infrequent."""
    naming = _naming(of, options)
    itemset = naming.db.known(infrequent)
    caption = f"If {naming.basket(itemset)} is infrequent, then so is each of its supersets."
    return Figure.of(principle_lattice(naming, infrequent=itemset), caption, **options)


def subset_tree(transaction: Iterable[Item], k: int, **options: Any) -> Figure:
    """A basket's subsets of k items, as the tree of their prefixes."""
    naming = _naming(transaction, options, most=8)
    if whole_number("k", k, 1) > len(naming.db.items):
        raise ValueError(f"The basket has fewer than {k} items.")
    caption = f"Choosing the items in order lists each subset of {k} just once."
    return Figure.of(whole_subset_tree(naming, k), caption, **options)


def rule_lattice(
    itemset: Iterable[Item] = "abcd", failed: Iterable[Item] = (), **options: Any
) -> Figure:
    """The rules of an itemset. `failed` is the consequent of one that is not confident."""
    naming = _naming(itemset, options)
    consequent, k = naming.db.known(failed), len(naming.db.items)
    if len(consequent) == k:
        raise ValueError("A rule needs an antecedent: leave an item out of failed=.")
    caption = f"An itemset of {k} items can be split into {possible_rules(k)} rules."
    if consequent:
        caption = "If a rule is not confident, neither is any with more of the items on its right."
    return Figure.of(failing_rule_lattice(naming, consequent), caption, **options)


def _naming(items: Iterable[Item], options: dict[str, Any], most: int = MOST_ITEMS_WHOLE) -> Naming:
    db = Transactions([list(items)])
    if not 1 <= len(db.items) <= most:
        raise ValueError(f"This figure is readable for 1 to {most} items, not {len(db.items)}.")
    naming = Naming(db)
    naming.name_style = FigureOptions.of(**options).names
    return naming
