"""What each algorithm's handout has: the givens, a blank picture, and tables to fill in.

A handout is not a solved picture with its words rubbed out, whose shape would be the answer.
It is drawn afresh from the task and from the moment that was asked for. Nothing here sees a
trace, so nothing here can give one away.
"""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import comb
from typing import Any, NamedTuple, TypeAlias

from ..data.items import Item, Itemset
from ..data.thresholds import Threshold, percent
from ..data.transactions import WATCHABLE
from ..mining.events import Counts
from ..mining.hash_tree import Hashing
from ..trace.naming import Naming
from ..trace.text import sub
from . import blanks, concepts
from .lattice import MOST_ITEMS_WHOLE
from .scene import Stage

ROWS = 20  # of an empty table, unless the task could not have as many

Asked: TypeAlias = Mapping[str, Any]  # a moment as the user gave it, such as {"level": 3}


class Form(NamedTuple):
    """A table. A row may have fewer cells than there are columns: the rest are to be filled in."""

    title: str
    columns: tuple[str, ...]
    rows: Sequence[Sequence[str]]


class Handout(NamedTuple):
    """The first picture is the usual one. The others can be asked for by name."""

    given: tuple[Form, ...]
    pictures: tuple[Stage, ...]
    forms: tuple[Form, ...]


def apriori(naming: Naming, hashing: Hashing | None, asked: Asked) -> Handout:
    """The lattice, and a table of candidates."""
    k, d = _level(asked), len(naming.db.items)
    pictures = [blanks.lattice(naming, k), blanks.grid(naming, "Bitmaps")]
    if hashing:
        wanted = asked.get("phase") in ("hash_tree", "build the hash tree")
        pictures.insert(0 if wanted else 1, blanks.hash_tree(naming, hashing))
    if k is None:
        form = _empty("Candidates, level by level", ("itemset", "count", "verdict"), 2**d - 1)
    else:
        columns = (
            ("itemset", "count", "verdict") if k == 1 else ("itemset", "from", "count", "verdict")
        )
        form = _empty(f"Candidates {sub('C', k)}", columns, comb(d, k))
    return Handout((baskets(naming),), tuple(pictures), (form,))


def ms_apriori(naming: Naming, minimum: Mapping[Item, Threshold], asked: Asked) -> Handout:
    """Apriori's, with each item's minimum support."""
    handout = apriori(naming, None, asked)
    rows = [(naming.name(i), percent(minimum[i].support or Fraction())) for i in naming.db.items]
    minimums = _given("Minimum supports", ("item", "MIS"), rows, len(rows))
    return handout._replace(given=(*handout.given, minimums))


def fp_growth(naming: Naming, asked: Asked) -> Handout:
    """The root and an empty header table; the baskets' paths, or a suffix's pattern base."""
    db, given = naming.db, (baskets(naming),)
    found = _empty("Frequent itemsets", ("itemset", "count"), 2 ** len(db.items) - 1)
    tree = blanks.fp_tree("FP-tree", len(db.items))
    if "suffix" in asked:
        suffix = db.known(asked["suffix"])
        name, others = naming.basket(suffix), len(db.items) - len(suffix)
        base = _empty(f"Pattern base of {name}", ("prefix path", "count"), min(8, len(db)))
        return Handout(
            given, (blanks.fp_tree(f"Conditional tree of {name}", others), tree), (base, found)
        )
    counts = blanks.grid(naming, "Items against baskets")
    if asked.get("phase") == "count":
        return Handout(given, (counts, tree), (_by_item(naming, "Item counts", "count", "rank"),))
    paths = Form(
        "Baskets as paths", ("TID", "frequent items, in order"), [r[:1] for r in given[0].rows]
    )
    building = "transaction" in asked or asked.get("phase") == "build"
    return Handout(given, (tree, counts), (paths,) if building else (paths, found))


def eclat(naming: Naming, diffsets: bool, asked: Asked) -> Handout:
    """The root of the search, the items' lists and a table of intersections."""
    db, given, lists = naming.db, (baskets(naming),), "diffset" if diffsets else "tids"
    prefix = db.known(asked.get("prefix", ()))
    search = blanks.tree("Search tree of prefix classes", naming.basket(prefix) if prefix else "∅")
    grid, items = blanks.grid(naming, "Tid-lists"), _by_item(naming, "Lists", lists, "count")
    if "transaction" in asked or asked.get("phase") == "lists":
        return Handout(given, (grid, search), (items,))
    larger = _empty("Larger itemsets", ("itemset", lists, "count"), 2 ** len(db.items) - 1)
    return Handout(given, (search, grid), (items, larger))


def matching(naming: Naming, hashing: Hashing, asked: Asked) -> Handout:
    """The candidates and the basket, which comes last in the data; and the root."""
    *candidates, basket = naming.db
    rows = [(naming.basket(candidate),) for candidate in candidates]
    given = Form("Basket", ("items",), [(_in_full(naming, basket),)])
    form = _given("Candidates", ("itemset", "compared?", "in the basket?"), rows, len(rows))
    return Handout((given,), (blanks.hash_tree(naming, hashing),), (form,))


def rules(naming: Naming, min_confidence: Fraction, asked: Asked) -> Handout:
    """A scale of confidence, or every rule of the itemset that was asked for."""
    itemset, columns = naming.db.known(asked.get("itemset", ())), ("rule", "confidence", "verdict")
    picture = blanks.shares("Confidence of the rules kept", [""] * ROWS, min_confidence)
    form = _empty("Rules", columns, 3 ** len(naming.db.items))
    if itemset:
        title = f"Rules of {naming.basket(itemset)}"
        form = _empty(title, columns, 2 ** len(itemset) - 2)
        if len(itemset) <= MOST_ITEMS_WHOLE:
            picture = concepts.plain_rule_lattice(naming, itemset, title)
    return Handout((baskets(naming),), (picture,), (form,))


def condense(naming: Naming, asked: Asked) -> Handout:
    """The lattice, and a table of verdicts."""
    columns = "itemset", "count", "closed?", "maximal?"
    form = _empty("Frequent itemsets", columns, 2 ** len(naming.db.items) - 1)
    return Handout((baskets(naming),), (blanks.lattice(naming, _level(asked)),), (form,))


def recover(naming: Naming, kind: str, known: Counts, asked: Asked) -> Handout:
    """The known itemsets take the place of the baskets, which would tell the counts."""
    rows = [(naming.basket(itemset), f"{count:,}") for itemset, count in known[:WATCHABLE]]
    given = _given(f"{kind.capitalize()} itemsets", ("itemset", "count"), rows, len(known))
    form = _empty("Frequent itemsets", ("itemset", "count", "from"), 2 ** len(naming.db.items) - 1)
    return Handout((given,), (blanks.lattice(naming),), (form,))


def tally(naming: Naming, table: Stage, asked: Asked) -> Handout:
    """The baskets, and an empty contingency table."""
    return Handout((baskets(naming),), (table,), ())


def baskets(naming: Naming) -> Form:
    """All the baskets, or the first ten if they are too many to work by hand."""
    db = naming.db
    tids = db.tids if db.watchable else db.tids[:10]
    rows = [(naming.tid(tid), _in_full(naming, db.basket(i))) for i, tid in enumerate(tids)]
    return _given("Baskets", ("TID", "items"), rows, len(db))


def _in_full(naming: Naming, basket: Itemset) -> str:
    return ", ".join(map(naming.name, basket)) or "∅"


def _given(title: str, columns: tuple[str, ...], rows: Sequence[Sequence[str]], total: int) -> Form:
    rows = rows[:WATCHABLE]
    cut = f": the first {len(rows)} of {total:,}" if len(rows) < total else ""
    return Form(title + cut, columns, rows)


def _by_item(naming: Naming, title: str, *columns: str) -> Form:
    rows = [(naming.name(item),) for item in naming.db.items]
    return _given(title, ("item", *columns), rows, len(rows))


def _empty(title: str, columns: tuple[str, ...], most: int) -> Form:
    """`most` is the number of rows that any data with these items could fill."""
    return Form(title, columns, [()] * min(most, ROWS))


def _level(asked: Asked) -> int | None:
    return int(asked["level"]) if "level" in asked else None
