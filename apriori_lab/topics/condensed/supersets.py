"""What the table of supersets says, for a check and for a count that is recovered."""

from collections.abc import Sequence

from ...data.items import Item
from .events import Recovered, SupersetsChecked
from .results import CondensedResults, Recovery, added
from .superset_table import Cell, SupersetRow, Supersets

YES, NO = Cell("yes", "wash name-lit"), Cell("no")


def checked(e: SupersetsChecked, results: CondensedResults) -> Supersets:
    """Has any superset the same count? Is any frequent?"""
    counts, need = results.extensions(e.itemset), results.min_count
    witness = [added(e.itemset, e.witness)] if e.witness else []
    uncounted = len(results.db.items) - len(e.itemset) - len(counts)

    def row(item: Item, count: int) -> SupersetRow:
        style = "infrequent" if count < need else "node ring" if item in witness else "node"
        cells = YES if count == e.count else NO, YES if count >= need else NO
        return SupersetRow(item, f"{count:,}", style, cells, (count, item in witness))

    def rest(folded: Sequence[SupersetRow]) -> list[Cell]:
        if not folded and not uncounted:
            return [] if counts else [Cell("No item is left to add.")]
        hidden = [counts[row.item] for row in folded]
        highest = max([*hidden, need - 1] if uncounted else hidden)
        return [
            Cell(f"{len(hidden) + uncounted:,} more, each ≤ {highest:,}"),
            _how_many(hidden.count(e.count)),
            _how_many(sum(count >= need for count in hidden)),
        ]

    return Supersets(
        "The itemset, with each other item added",
        e.itemset,
        f"{e.count:,}",
        (("same count?", f"(also {e.count:,})"), ("frequent?", f"({need:,} or more)")),
        [row(*pair) for pair in counts.items()],
        rest,
        (_answer("closed", e.closed), _answer("maximal", e.maximal)),
    )


def recovered(e: Recovered, recovery: Recovery) -> Supersets:
    """Where does each frequent superset's count come from? Is it the highest?"""
    counts, source = recovery.extensions(e.itemset), added(e.itemset, e.source)

    def row(item: Item, count: int) -> SupersetRow:
        superset = recovery.truth.db.itemset((*e.itemset, item))
        known = superset in recovery.known
        style = known_style(recovery) if known else "implied"
        cells = (
            Cell(f"it is {recovery.kind}" if known else "recovered"),
            YES if count == e.count else NO,
        )
        style = f"{style} ring" if item == source else style
        return SupersetRow(item, recovery.written(superset), style, cells, (count, item == source))

    def rest(folded: Sequence[SupersetRow]) -> list[Cell]:
        hidden = [counts[row.item] for row in folded]
        if not hidden:
            return []
        words = f"{len(hidden):,} more, none higher"
        return [Cell(words), Cell(""), _how_many(hidden.count(e.count))]

    answer = f"so it has {e.count:,}" if recovery.exact else f"so at least {e.count:,}"
    return Supersets(
        "The itemset, with each item that leaves it frequent",
        e.itemset,
        recovery.written(e.itemset),
        (("how is it", "known?"), ("is its count", "the highest?")),
        [row(*pair) for pair in counts.items()],
        rest,
        (Cell(""), Cell(answer, "wash-good good about")),
    )


def known_style(recovery: Recovery) -> str:
    """That of the itemsets that a recovery starts from."""
    return "frequent" if recovery.exact else "maximal"


def _how_many(number: int) -> Cell:
    return YES._replace(text=f"{number:,} of them") if number else Cell("none")


def _answer(kind: str, holds: bool) -> Cell:
    if holds:
        return Cell(f"so it is {kind}", "wash-good good about")
    return Cell(f"so not {kind}", "wash-bad bad about")
