"""The rows of the search's outline, and which of them are folded."""

from collections.abc import Container, Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from ...data.items import Itemset
from ...data.words import many

FOLD = 16  # the height of the line that stands for folded rows
UNMADE = "unmade"  # the style of the place that is kept for an itemset of an open class


class ListRow(NamedTuple):
    """An itemset, which is written as its last item, under its prefix."""

    path: Itemset
    style: str
    support: int | None
    bitmap: int | None  # its list, while the search may still need that
    found: int = 0  # the frequent itemsets that it stands for, once it is done
    note: str = ""  # beside its name
    mark: str = ""  # laid over its style
    band: str = ""  # the style of a band behind a row that has a remark
    remark: str = ""  # beside its count
    faded: int = 0  # the baskets of its list that do not pass to the new itemset


class Folded(NamedTuple):
    """Rows that follow one another, and are out of view."""

    rows: Sequence[ListRow]

    @property
    def path(self) -> Itemset:
        """The line stands where the shallowest of them would."""
        return min((row.path for row in self.rows), key=len)

    @property
    def words(self) -> str:
        found = sum(row.found for row in self.rows)
        styles = [row.style for row in self.rows if not row.found]
        tallies = {
            f"done: {many(found, 'itemset')}": found,
            f"{styles.count(UNMADE)} more to make": styles.count(UNMADE),
            f"{styles.count('frequent')} more to search": styles.count("frequent"),
            f"{styles.count('infrequent')} infrequent": styles.count("infrequent"),
            many(styles.count("candidate"), "more item"): styles.count("candidate"),
        }
        return "▸ " + "; ".join(words for words, tally in tallies.items() if tally)


def in_view(
    heights: Mapping[Itemset, int],
    needed: Iterable[Itemset],
    wishes: Iterable[Iterable[Itemset]],
    room: float,
) -> set[Itemset]:
    """The `needed` rows, and each group of `wishes` that there is still room for, in their order.

    A sibling that is folded alone takes nearly as much room as if it were not, so it is a wish too.
    """
    if sum(heights.values()) <= room:
        return set(heights)
    shown = set(needed)

    def folds(rows: set[Itemset]) -> list[list[Itemset]]:
        return [list(paths) for seen, paths in groupby(heights, rows.__contains__) if not seen]

    def grant(wish: Iterable[Itemset]) -> None:
        trial = shown.union(wish)
        spare = room - sum(map(heights.__getitem__, trial))
        if trial != shown and spare >= 0 and FOLD * len(folds(trial)) <= spare:
            shown.update(trial)

    for wish in wishes:
        grant(wish)
    for paths in folds(shown):
        if len(paths) == 1:
            grant(paths)
    return shown


def with_folds(rows: Iterable[ListRow], shown: Container[Itemset]) -> list[ListRow | Folded]:
    """From the top, each row that is in view and each stretch that is not."""
    parts: list[ListRow | Folded] = []
    for seen, stretch in groupby(rows, lambda row: row.path in shown):
        own = list(stretch)
        parts += own if seen else [Folded(own)]
    return parts
