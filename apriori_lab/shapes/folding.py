"""Which rows of a long list are in view, and which are folded."""

from collections.abc import Collection, Sequence

FOLD = 18  # the height of the line that stands for folded rows
AIR = 10  # the most that is added between the rows of a short list


def folded(heights: Sequence[float], wanted: Collection[int], room: float) -> list[int | range]:
    """From the top: the number of each row in view, and a range for each stretch that is folded.

    The `wanted` rows are in view. The list turns a page at a time, so that it seldom moves.

    >>> folded([20] * 9, [4], room=100)
    [range(0, 3), 3, 4, 5, range(6, 9)]
    >>> folded([20] * 9, [0, 8], room=100)
    [0, 1, 2, range(3, 8), 8]
    """
    if sum(heights) <= room:
        return list(range(len(heights)))
    page = _page_with(min(wanted, default=0), heights, room - 2 * FOLD)
    shown = set(page)
    if not shown.issuperset(wanted):
        shown = set(wanted)
        for row in sorted(page, key=lambda row: abs(row - min(wanted))):
            if _height(_parts(shown | {row}, len(heights)), heights) > room:
                break
            shown.add(row)
    return _parts(shown, len(heights))


def air(rows: int, spare: float) -> int:
    """The space to add under each row, so that a short list is not huddled at the top.

    >>> air(3, spare=90), air(3, spare=15), air(3, spare=-15)
    (10, 5, 0)
    """
    return int(max(0, min(AIR, spare // max(1, rows))))


def _page_with(row: int, heights: Sequence[float], room: float) -> range:
    start, used = 0, 0.0
    for number, height in enumerate(heights):
        if used + height > room and number > start:
            if number > row:
                return range(start, number)
            start, used = number, 0
        used += height
    return range(start, len(heights))


def _parts(shown: Collection[int], rows: int) -> list[int | range]:
    parts: list[int | range] = []
    start = 0
    for row in [*sorted(shown), rows]:
        if start < row:
            parts.append(range(start, row))
        parts.append(row)
        start = row + 1
    return parts[:-1]


def _height(parts: Sequence[int | range], heights: Sequence[float]) -> float:
    return sum(FOLD if isinstance(part, range) else heights[part] for part in parts)
