"""The columns of an FP-tree that has a row for each item."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from ...data.items import Item, Itemset


class _Subtree(NamedTuple):
    """Columns count from that of its top node. Row r is level 2r, and the gap below it 2r + 1."""

    columns: dict[Itemset, int]
    spans: dict[int, tuple[int, int]]  # at each level, its first and last column


def packed(paths: Collection[Itemset], rows: Mapping[Item, int]) -> dict[Itemset, int]:
    """Each node's column. The root, (), is in row 0, and a first child is under its parent.

    A branch runs across just below its parent, and then down. No two cross, and a short subtree
    shares the columns that another needs only lower down: here b stands over e.

    >>> tree = [tuple(path) for path in ("a", "ac", "acd", "ace", "b")]
    >>> {"".join(p): x for p, x in packed(tree, dict(a=1, b=2, c=3, d=4, e=5)).items()}
    {'': 0, 'a': 0, 'ac': 0, 'acd': 0, 'ace': 1, 'b': 1}
    """
    children: dict[Itemset, list[Itemset]] = {path: [] for path in [(), *paths]}
    for path in paths:
        children[path[:-1]].append(path)

    def subtree(path: Itemset, top: int) -> _Subtree:
        level = 2 * rows[path[-1]] if path else 0
        below = [subtree(child, level + 2) for child in children[path]]
        tallest_first = sorted(below, key=lambda part: -max(part.spans))
        columns, spans = min(_side_by_side(below), _side_by_side(tallest_first), key=_width)
        if below:
            spans[level + 1] = 0, max(columns[child] for child in children[path])
        return _Subtree({path: 0} | columns, dict.fromkeys(range(top, level + 1), (0, 0)) | spans)

    return subtree((), 0).columns


def _side_by_side(parts: list[_Subtree]) -> _Subtree:
    """Each as far left as those before it allow."""
    columns: dict[Itemset, int] = {}
    spans: dict[int, tuple[int, int]] = {}
    for part in parts:
        shared = spans.keys() & part.spans.keys()
        shift = max((spans[at][1] + 1 - part.spans[at][0] for at in shared), default=0)
        columns |= {path: column + shift for path, column in part.columns.items()}
        for at, (first, last) in part.spans.items():
            spans[at] = spans[at][0] if at in shared else first + shift, last + shift
    return _Subtree(columns, spans)


def _width(part: _Subtree) -> int:
    return max(part.columns.values(), default=0)
