"""The parts whose answer is a list: of itemsets, paths, rules, leaves, items or baskets."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, combinations_with_replacement
from typing import Any, Self

from ..data.items import Item, Itemset
from ..data.words import many
from ..engine import fields
from ..engine.naming import Naming
from ..limits import MOST_ITEMS_WHOLE
from .answers import AnswerReader
from .parts import Entries, ListPart, Reason, items_at
from .unreadable import UnreadableError, not_from_a_page, quoted

Sides = tuple[Itemset, Itemset]


def subsets(items: Sequence[Item], sizes: Iterable[int]) -> Iterator[Itemset]:
    """Of each of some sizes in turn."""
    return (subset for size in sizes for subset in combinations(items, size))


class _OfItemsets(ListPart):
    def named(self, thing: Itemset, naming: Naming) -> str:
        return naming.basket(thing)

    def keyed(self, thing: Itemset, naming: Naming) -> str:
        return fields.key(naming, thing)

    def written(self, naming: Naming) -> str:
        counted = isinstance(self.answer, dict)
        return self.listed(self.answer if counted else dict.fromkeys(self.answer), naming)


@dataclass
class ItemsetList(_OfItemsets):
    """A list of itemsets; or a dict to their counts. A count may be left out, but not be wrong."""

    frequent: Collection[Itemset]  # all that are, whether or not they are asked for
    holding: Itemset = ()  # what the question says that each of them holds

    def read(self, given: Any, reader: AnswerReader) -> Entries:
        return reader.entries(given)

    def right(self, naming: Naming) -> Entries:
        return {itemset: naming.db.count(itemset) for itemset in self.answer}

    def possible(self, naming: Naming) -> Iterable[Itemset]:
        """Those that are one item longer than a frequent one. Twelve items make too many others."""
        db = naming.db
        longer = {db.itemset({*c, item}) for c in [(), *self.frequent] for item in db.items}
        return sorted(longer, key=lambda c: (len(c), [db.rank[item] for item in c]))

    def unforeseen(self) -> Reason:
        return Reason("No subset with one item less is frequent, so it needs no counting.")

    def blind(self, naming: Naming) -> Iterable[Collection[Itemset]]:
        """All those of some sizes in a row, such as every single item and every pair."""
        sizes = range(1, max(map(len, self.answer), default=1) + 1)
        every = [c for c in subsets(naming.db.items, sizes) if set(self.holding) <= set(c)]
        for least, most in combinations_with_replacement(sizes, 2):
            yield [c for c in every if least <= len(c) <= most]

    def field(self, naming: Naming) -> fields.Field:
        return fields.itemsets(naming, "optional" if isinstance(self.answer, dict) else "none")


@dataclass
class CountedItemsets(ItemsetList):
    """A dict from itemsets to their counts, which are asked for too. They may have one `size`."""

    size: int = 0
    values_required = True

    def read(self, given: Any, reader: AnswerReader) -> Entries:
        return reader.entries(given, self.size)

    def possible(self, naming: Naming) -> Iterable[Itemset]:
        return subsets(naming.db.items, [self.size]) if self.size else super().possible(naming)

    def unforeseen(self) -> Reason:
        if self.size:
            return Reason(f"Each of these has {many(self.size, 'item')}.")
        return super().unforeseen()

    def blind(self, naming: Naming) -> Iterable[Collection[Itemset]]:
        return []  # none has the counts

    def field(self, naming: Naming) -> fields.Field:
        return fields.itemsets(naming, "required", self.size)


@dataclass
class LatticeNodes(ItemsetList):
    """Itemsets that are marked in the lattice, if that is small enough to show."""

    beside: str = ""  # the name of a part whose nodes cannot be these too

    def among_parts(self, names: Collection[str]) -> Self:
        return self if self.beside in names else replace(self, beside="")

    def field(self, naming: Naming) -> fields.Field:
        if len(naming.db.items) > MOST_ITEMS_WHOLE:
            return super().field(naming)
        return fields.lattice(naming, self.beside)


@dataclass
class Candidates(_OfItemsets):
    """A list of itemsets of one size, that have no counts yet."""

    size: int
    among: Sequence[Itemset] = ()  # that they are chosen from
    source: str = ""  # the name of the part that asks for those; or else they are given

    def read(self, given: Any, reader: AnswerReader) -> Entries:
        return dict.fromkeys(reader.entries(given, self.size))

    def right(self, naming: Naming) -> Entries:
        return dict.fromkeys(self.answer)

    def possible(self, naming: Naming) -> Iterable[Itemset]:
        if self.among and not self.source:
            return self.among
        return subsets(naming.db.items, [self.size])

    def unforeseen(self) -> Reason:
        return Reason(f"Each candidate has {many(self.size, 'item')}.")

    def blind(self, naming: Naming) -> Iterable[Collection[Itemset]]:
        return [self.among, list(subsets(naming.db.items, [self.size]))]

    def among_parts(self, names: Collection[str]) -> Self:
        return self if self.source in names else replace(self, source="")

    def field(self, naming: Naming) -> fields.Field:
        if self.source:
            return fields.strikes(naming, self.source)
        if self.among:
            return fields.ticks({self.keyed(c, naming): naming.basket(c) for c in self.among})
        return fields.itemsets(naming, size=self.size)


@dataclass
class TreeNodes(_OfItemsets):
    """A dict from the paths of an FP-tree's nodes to their counts."""

    order: Sequence[Item]
    order_given: bool = True  # or else it is for the student to find
    values_required = True

    def read(self, given: Any, reader: AnswerReader) -> Entries:
        return reader.nodes(given)

    def right(self, naming: Naming) -> Entries:
        return dict(self.answer)

    def named(self, thing: Itemset, naming: Naming) -> str:
        return naming.path(thing).text

    def possible(self, naming: Naming) -> Iterable[Itemset]:
        return list(self.answer)

    def unforeseen(self) -> Reason:
        return self.explain(())  # which is the path of no node

    def blind(self, naming: Naming) -> Iterable[Collection[Itemset]]:
        return []  # none has the counts

    def field(self, naming: Naming) -> fields.Field:
        return fields.tree(naming, self.order if self.order_given else None)


class PatternBase(TreeNodes):
    """A dict from paths to counts. A path's items may be in any order, and equal paths add up."""

    def read(self, given: Any, reader: AnswerReader) -> Entries:
        found: dict[Itemset, int | None] = {}
        for items, count in reader.paths(given):
            path = self._in_order(items)
            found[path] = None if count is None else count + (found.get(path) or 0)
        return found

    def keyed(self, thing: Itemset, naming: Naming) -> str:
        return fields.key(naming, naming.db.itemset(thing))

    def unkeyed(self, key: str, naming: Naming) -> Itemset:
        return self._in_order(items_at(key, naming))

    def field(self, naming: Naming) -> fields.Field:
        return fields.paths(naming)

    def _in_order(self, items: Itemset) -> Itemset:
        return tuple(dict.fromkeys([*(item for item in self.order if item in items), *items]))


@dataclass
class Rules(ListPart):
    """A list of (antecedent, consequent), each of which splits one of some itemsets."""

    itemsets: Sequence[Itemset]
    known: bool  # is there just one, which the question names?

    def read(self, given: Any, reader: AnswerReader) -> Entries:
        size = len(self.itemsets[0]) if self.known else 0
        return dict.fromkeys(sorted(reader.rules(given, size), key=str))

    def right(self, naming: Naming) -> Entries:
        return dict.fromkeys(self.answer)

    def possible(self, naming: Naming) -> list[Sides]:
        return [
            (tuple(item for item in whole if item not in right), right)
            for whole in self.itemsets
            for right in subsets(whole, range(1, len(whole)))
        ]

    def unforeseen(self) -> Reason:
        return Reason("Its two sides together are not a frequent itemset.")

    def blind(self, naming: Naming) -> Iterable[Collection[Sides]]:
        return [self.possible(naming)]

    def named(self, thing: Sides, naming: Naming) -> str:
        return naming.arrow(*thing)

    def keyed(self, thing: Sides, naming: Naming) -> str:
        return fields.rule_key(naming, *thing)

    def unkeyed(self, key: str, naming: Naming) -> Sides:
        left, _, right = key.partition(">")
        return items_at(left, naming), items_at(right, naming)

    def written(self, naming: Naming) -> str:
        return "; ".join(naming.arrow(*rule) for rule in self.answer) or "none"

    def field(self, naming: Naming) -> fields.Field:
        return fields.rules(naming, self.itemsets[0]) if self.known else fields.any_rules(naming)


@dataclass
class Leaves(_OfItemsets):
    """A list of leaves, each a list of itemsets. A candidate's value is the way to its leaf."""

    homes: Mapping[Itemset, str]  # in the order in which the candidates are placed
    branches: Sequence[str]
    values = (str,)
    values_required = True
    misplaced = "is in the wrong leaf"

    def read(self, given: Any, reader: AnswerReader) -> Entries:
        """A typed leaf has no place, so it stands for the right one that it is most like."""
        leaves = reader.groups(given, size=len(next(iter(self.homes))))
        groups = [sorted(group, key=reader.db.sort_key) for group in leaves]
        groups.sort(key=lambda group: list(map(reader.db.sort_key, group)))
        shared = Counter((n, self.homes.get(c)) for n, group in enumerate(groups) for c in group)
        places: dict[int, str] = {}
        for (number, home), _ in shared.most_common():
            if home is not None and number not in places and home not in places.values():
                places[number] = home
        entries: dict[Itemset, str] = {}
        for number, group in enumerate(groups):
            for candidate in group:
                place = places.get(number, f"leaf {number}")
                entries[candidate] = "several leaves" if candidate in entries else place
        return entries

    def right(self, naming: Naming) -> Entries:
        return self.homes

    def possible(self, naming: Naming) -> Iterable[Itemset]:
        return self.homes

    def blind(self, naming: Naming) -> Iterable[Collection[Itemset]]:
        """Each in a leaf of its own, which is right for one of each leaf."""
        return [[leaf[0] for leaf in self.answer]]

    def listed(self, entries: Entries, naming: Naming) -> str:
        leaves: dict[str, list[str]] = {}
        for candidate, place in entries.items():
            leaves.setdefault(place, []).append(naming.basket(candidate))
        return " | ".join(map(", ".join, leaves.values())) or "none"

    def written(self, naming: Naming) -> str:
        return " | ".join(", ".join(map(naming.basket, leaf)) for leaf in self.answer)

    def field(self, naming: Naming) -> fields.Field:
        return fields.leaves(naming, list(self.homes), self.branches)


class ItemOrder(_OfItemsets):
    """A list of items. Its things are each item, and each pair in order, so a swap costs little."""

    verdict = "That is not the list."
    has_pairs = True

    def read(self, given: Any, reader: AnswerReader) -> Entries:
        return dict.fromkeys(subsets(reader.items(given), [1, 2]))

    def right(self, naming: Naming) -> Entries:
        return dict.fromkeys(subsets(self.answer, [1, 2]))

    def possible(self, naming: Naming) -> Iterable[Itemset]:
        return [*subsets(naming.db.items, [1]), *subsets(self.answer, [2])]

    def blind(self, naming: Naming) -> Iterable[Collection[Itemset]]:
        return [list(subsets(naming.db.items, [1, 2]))]

    def listed(self, entries: Entries, naming: Naming) -> str:
        return naming.names(thing[0] for thing in entries if len(thing) == 1) or "none"

    def written(self, naming: Naming) -> str:
        return ", ".join(map(naming.name, self.answer)) or "none"

    def field(self, naming: Naming) -> fields.Field:
        return fields.order(naming)


class Tids(ListPart):
    """A list of basket ids."""

    def read(self, given: Any, reader: AnswerReader) -> Entries:
        tids, known = reader.tids(given), list(map(str, reader.db.tids))
        if unknown := tids - set(known):
            raise UnreadableError(f"There is no basket {quoted(min(unknown))}.")
        return dict.fromkeys(tid for tid in known if tid in tids)

    def right(self, naming: Naming) -> Entries:
        return dict.fromkeys(map(str, self.answer))

    def possible(self, naming: Naming) -> list[str]:
        return list(map(str, naming.db.tids))

    def named(self, thing: str, naming: Naming) -> str:
        return f"Basket {naming.tid(thing)}"

    def keyed(self, thing: str, naming: Naming) -> str:
        return str(self.possible(naming).index(thing))

    def unkeyed(self, key: str, naming: Naming) -> str:
        tids = {str(position): tid for position, tid in enumerate(self.possible(naming))}
        if key not in tids:
            raise not_from_a_page(key)
        return tids[key]

    def listed(self, entries: Entries, naming: Naming) -> str:
        return ", ".join(map(naming.tid, entries)) or "none"

    def written(self, naming: Naming) -> str:
        return ", ".join(map(naming.tid, self.answer)) or "none"

    def field(self, naming: Naming) -> fields.Field:
        return fields.ticks({str(n): naming.tid(tid) for n, tid in enumerate(naming.db.tids)})
