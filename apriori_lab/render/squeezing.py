"""Making a drawing lower by closing up the space between its rows."""

from dataclasses import replace

import numpy as np

from ..engine.scene import Box, Edge
from .drawing import Drawing, Mark

LEAST_GAP = 12  # that is left between rows, for the edges that join them


def squeezed(drawing: Drawing, height: float) -> Drawing:
    """Nodes and text keep their sizes. The gaps between them shrink alike, as far as they can."""
    gaps = _gaps(drawing)
    spare = sum(bottom - top - LEAST_GAP for top, bottom in gaps)
    if drawing.height <= height or not spare:
        return drawing
    share = min(1, (drawing.height - height + 1) / spare)
    levels, rises = [0.0], [0.0]  # how far each level of the drawing moves up
    for top, bottom in gaps:
        levels += top, bottom
        rises += rises[-1], rises[-1] + share * (bottom - top - LEAST_GAP)

    def moved(shape: Box | Edge, origin: float) -> Box | Edge:
        def up(y: float) -> float:
            return y - float(np.interp(origin + y, levels, rises))

        if isinstance(shape, Edge):
            strokes = tuple(tuple((x, up(y)) for x, y in stroke) for stroke in shape.strokes)
            return replace(shape, strokes=strokes)
        top, bottom = up(shape.top[1]), up(shape.bottom[1])
        return replace(shape, y=(top + bottom) / 2, height=bottom - top)

    groups = (
        group._replace(marks=[Mark(moved(shape, group.y), *look) for shape, *look in group.marks])
        for group in drawing.groups
    )
    return Drawing(drawing.width, drawing.height - rises[-1], tuple(groups))


def _gaps(drawing: Drawing) -> list[tuple[float, float]]:
    """The top and bottom of each high stretch that has only edges and backgrounds."""
    rows = sorted(
        (group.y + box.top[1], group.y + box.bottom[1])
        for group in drawing.groups
        for box, _, text in group.marks
        if isinstance(box, Box) and (text or box.layer > 0)
    )
    gaps, reached = [], 0.0
    for top, bottom in [*rows, (drawing.height, drawing.height)]:
        if top - reached > LEAST_GAP:
            gaps.append((reached, top))
        reached = max(reached, bottom)
    return gaps
