"""Where the nodes of a tree go, and how a curve gets from one box to another."""

from collections.abc import Hashable, Mapping, Sequence
from math import dist

from ..engine.scene import Box, Point, Stroke


def tree_columns[K: Hashable](
    widths: Mapping[tuple[K, ...], float], gap: float, left: float
) -> dict[tuple[K, ...], float]:
    """The x of each node's centre. A node is its path; siblings keep the order of `widths`.

    Each subtree has a strip to itself, and a parent is centred over its children.

    >>> tree_columns({(): 10, ("a",): 10, ("b",): 10}, gap=2, left=0)
    {('a',): 5.0, ('b',): 17.0, (): 11.0}
    """
    children: dict[tuple[K, ...], list[tuple[K, ...]]] = {path: [] for path in widths}
    for path in widths:
        if path:
            children[path[:-1]].append(path)
    spans: dict[tuple[K, ...], float] = {}
    for path in sorted(widths, key=len, reverse=True):
        spans[path] = max(widths[path] + gap, sum(spans[child] for child in children[path]))
    xs: dict[tuple[K, ...], float] = {}

    def place(path: tuple[K, ...], start: float) -> None:
        below, half = children[path], widths[path] / 2
        x = start + (spans[path] - sum(spans[child] for child in below)) / 2
        for child in below:
            place(child, x)
            x += spans[child]
        middle = (xs[below[0]] + xs[below[-1]]) / 2 if below else start
        xs[path] = min(max(middle, start + half), start + spans[path] - gap - half)

    place((), left)
    return xs


def way[K: Hashable](path: tuple[K, ...]) -> list[tuple[K, ...]]:
    """The nodes after the root, down to this one.

    >>> way((2, 0))
    [(2,), (2, 0)]
    """
    return [path[: depth + 1] for depth in range(len(path))]


def along(curve: Stroke, t: float) -> Point:
    """The point a share `t` of the way along a quadratic curve."""
    (x0, y0), (x1, y1), (x2, y2) = curve
    a, b, c = (1 - t) ** 2, 2 * t * (1 - t), t**2
    return a * x0 + b * x1 + c * x2, a * y0 + b * y1 + c * y2


def route(start: Box, end: Box, boxes: Sequence[Box], bends: Sequence[float]) -> Stroke:
    """A curve from one box's rim to another's: the first bend that crosses the fewest boxes."""
    a, b = (start.x, start.y), (end.x, end.y)
    length, reach = dist(a, b), max(map(abs, bends)) / 2 + 60
    near = [
        box
        for box in boxes
        if box not in (start, end)
        and min(a[0], b[0]) - reach < box.x < max(a[0], b[0]) + reach
        and min(a[1], b[1]) - reach < box.y < max(a[1], b[1]) + reach
    ]
    samples = [i / 20 for i in range(1, 20)]

    def bent(bend: float) -> Stroke:
        dx, dy = (a[1] - b[1]) * bend / length, (b[0] - a[0]) * bend / length
        return a, ((a[0] + b[0]) / 2 + dx, (a[1] + b[1]) / 2 + dy), b

    def crossings(curve: Stroke) -> int:
        points = [along(curve, t) for t in samples]
        outside = sum(min(point) < 4 for point in points)
        return 9 * outside + sum(box.covers(point, 3) for point in points for box in near)

    best, fewest = bent(bends[0]), crossings(bent(bends[0]))
    for curve in map(bent, bends[1:]):
        if fewest and (count := crossings(curve)) < fewest:
            best, fewest = curve, count
    t0, t1 = _rim(best, start, 0.0), _rim(best, end, 1.0)
    # The control point of the stretch between t0 and t1 (de Casteljau).
    weights = (1 - t0) * (1 - t1), t0 * (1 - t1) + t1 * (1 - t0), t0 * t1
    x, y = (sum(w * p[axis] for w, p in zip(weights, best, strict=True)) for axis in (0, 1))
    return along(best, t0), (x, y), along(best, t1)


def _rim(curve: Stroke, box: Box, inside: float) -> float:
    """Where a curve leaves the box at one of its ends."""
    outside = 1 - inside
    for _ in range(10):
        middle = (inside + outside) / 2
        inside, outside = (
            (middle, outside) if box.covers(along(curve, middle)) else (inside, middle)
        )
    return inside
