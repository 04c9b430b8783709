"""Figures of the ideas in a lecture, which need no run. Each takes `Run.figure`'s options.

Items are a list, or for letters a string such as "abcde".
"""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from .data.items import Item, Itemset
from .data.thresholds import whole_number
from .data.transactions import Transactions
from .engine.naming import Naming
from .engine.scene import Room, Stage
from .limits import MOST_ITEMS_WHOLE
from .render.figure import Figure
from .render.options import FigureOptions
from .shapes.principle import principle_lattice
from .topics.apriori.subset_tree import whole_subset_tree
from .topics.apriori.whole_lattice import whole_lattice
from .topics.rules.concepts import failing_rule_lattice
from .topics.rules.counting import possible_rules

__all__ = ["lattice", "rule_lattice", "subset_tree", "subsets", "supersets"]

type Captioned = tuple[Stage, str]
type Draw = Callable[[Naming, Room], Captioned]


def lattice(items: Iterable[Item] = "abcde", **options: Any) -> Figure:
    """Every itemset of up to six items."""
    return _figure(whole_lattice, _items(items), options)


def subsets(frequent: Iterable[Item], of: Iterable[Item] = "abcde", **options: Any) -> Figure:
    """The Apriori principle: every subset of a frequent itemset is frequent."""
    db = _items(of)
    return _figure(partial(_subsets, db.known(frequent)), db, options)


def supersets(infrequent: Iterable[Item], of: Iterable[Item] = "abcde", **options: Any) -> Figure:
    """Pruning: every superset of an infrequent itemset is infrequent."""
    db = _items(of)
    return _figure(partial(_supersets, db.known(infrequent)), db, options)


def subset_tree(transaction: Iterable[Item], k: int, **options: Any) -> Figure:
    """A basket's subsets of k items, as the tree of their prefixes."""
    db = _items(transaction, most=8)
    if whole_number("k", k, 1) > len(db.items):
        raise ValueError(f"The basket has fewer than {k} items.")
    return _figure(partial(_subset_tree, k), db, options)


def rule_lattice(
    itemset: Iterable[Item] = "abcd", failed: Iterable[Item] = (), **options: Any
) -> Figure:
    """The rules of an itemset. `failed` is the consequent of one that is not confident."""
    db = _items(itemset)
    consequent = db.known(failed)
    if len(consequent) == len(db.items):
        raise ValueError("A rule needs an antecedent: leave an item out of failed=.")
    return _figure(partial(_rule_lattice, consequent), db, options)


def _subsets(itemset: Itemset, naming: Naming, room: Room) -> Captioned:
    caption = f"If {naming.basket(itemset)} is frequent, then so is each of its subsets."
    return principle_lattice(naming, frequent=itemset, room=room), caption


def _supersets(itemset: Itemset, naming: Naming, room: Room) -> Captioned:
    caption = f"If {naming.basket(itemset)} is infrequent, then so is each of its supersets."
    return principle_lattice(naming, infrequent=itemset, room=room), caption


def _subset_tree(k: int, naming: Naming, room: Room) -> Captioned:
    caption = f"Choosing the items in order lists each subset of {k} just once."
    return whole_subset_tree(naming, k, room), caption


def _rule_lattice(failed: Itemset, naming: Naming, room: Room) -> Captioned:
    k = len(naming.db.items)
    caption = f"An itemset of {k} items can be split into {possible_rules(k)} rules."
    if failed:
        caption = "If a rule is not confident, neither is any with more of the items on its right."
    return failing_rule_lattice(naming, failed, room), caption


def _items(items: Iterable[Item], most: int = MOST_ITEMS_WHOLE) -> Transactions:
    db = Transactions([list(items)])
    if not 1 <= len(db.items) <= most:
        raise ValueError(f"This figure is readable for 1 to {most} items, not {len(db.items)}.")
    return db


def _figure(draw: Draw, db: Transactions, options: dict[str, Any]) -> Figure:
    FigureOptions.of(**options).check_names(db)
    return Figure.of(partial(_named, draw, db), **options)


def _named(draw: Draw, db: Transactions, options: FigureOptions) -> Captioned:
    naming = Naming(db._called(options._renamed))
    naming.name_style = options.names
    return draw(naming, options.room)
