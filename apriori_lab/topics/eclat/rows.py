"""The rows of the search's outline, and which of them are folded."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from ...data.items import Itemset
from ...data.words import many

FOLD = 16  # the height of the line that stands for folded rows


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
            f"{styles.count('frequent')} more to search": styles.count("frequent"),
            f"{styles.count('infrequent')} infrequent": styles.count("infrequent"),
            many(styles.count("candidate"), "more item"): styles.count("candidate"),
        }
        return "▸ " + "; ".join(words for words, tally in tallies.items() if tally)


def in_view(
    rows: Sequence[ListRow],
    needed: Iterable[Itemset],
    wishes: Iterable[Iterable[Itemset]],
    height: Callable[[ListRow], float],
    room: float,
) -> list[ListRow | Folded]:
    """The `needed` rows, and each group of `wishes` that there is still room for, in their order.

    A sibling that is folded alone takes nearly as much room as if it were not, so it is a wish too.
    """
    heights = {row.path: height(row) for row in rows}
    if sum(heights.values()) <= room:
        return list(rows)
    shown = set(needed)

    def grant(wish: Iterable[Itemset]) -> None:
        trial = shown.union(wish)
        folds = sum(not visible for visible, _ in groupby(heights, trial.__contains__))
        if sum(heights[path] for path in trial) + FOLD * folds <= room:
            shown.update(trial)

    def parts() -> list[ListRow | Folded]:
        parts: list[ListRow | Folded] = []
        for visible, stretch in groupby(rows, lambda row: row.path in shown):
            own = list(stretch)
            parts += own if visible else [Folded(own)]
        return parts

    for wish in wishes:
        grant(wish)
    for part in parts():
        if isinstance(part, Folded) and len(part.rows) == 1:
            grant([part.path])
    return parts()
