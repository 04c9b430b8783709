"""The rules of one itemset, with no run."""

from dataclasses import replace
from itertools import combinations, groupby

from ...data.items import Itemset
from ...data.words import many
from ...engine.canvas import EDGE, PADDING, Canvas, Rect, bend, node_height
from ...engine.naming import Naming
from ...engine.scene import PICTURE_WIDTH, Entry, Scene, Stage
from ...engine.tracks import Clock
from ...shapes import blanks
from ...shapes.labels import Labels
from ...shapes.lattice import Lattice
from ...shapes.names import widest
from .lattice_view import rule_texts
from .rows import written
from .splits import splits

LEGEND = (
    Entry("infrequent", "not confident"),
    Entry("ruled-out struck", "so not confident either"),
)
TOP, GAP, CURVES, NARROWEST = 28, 12, 60, 170


def failing_rule_lattice(naming: Naming, failed: Itemset) -> Stage:
    """The rules of an itemset; with a `failed` consequent, the rules that fail with it."""
    blank = plain_rule_lattice(naming, naming.db.items, "Rule lattice")
    scene = _lattice(naming, naming.db.items, failed)
    return Stage(blank.title, (scene,), LEGEND, blank.key, blank=blank)


def plain_rule_lattice(naming: Naming, itemset: Itemset, title: str) -> Stage:
    """Every rule of an itemset, all alike."""
    return Stage(title, (_lattice(naming, itemset),), key=Labels(naming, itemset).key)


def _lattice(naming: Naming, itemset: Itemset, failed: Itemset = ()) -> Scene:
    """The book's picture; or, where names would break up its levels, the same on its side."""
    labels = Labels(naming, itemset)
    drawn = Lattice(Scene(Clock()), rule_texts(labels, itemset), letter="m")
    blanks.show_alike(drawn)
    if failed:
        drawn.node(failed).show("infrequent ring")
        drawn.rule_out(failed)
    if labels.separator and len(drawn.lines) > len(itemset):
        return replace(_sideways(naming, itemset, failed), graph=drawn.scene.graph)
    return drawn.scene


def _sideways(naming: Naming, itemset: Itemset, failed: Itemset) -> Scene:
    """A column for each size of consequent."""
    canvas, rules = Canvas(Clock()), list(splits(itemset))
    columns = [list(column) for _, column in groupby(rules, lambda rule: len(rule.consequent))]
    room = (PICTURE_WIDTH - 2 * EDGE + CURVES) / len(columns) - CURVES - 2 * PADDING
    lines, _ = written(naming, rules, max(NARROWEST, room))
    width = max(NARROWEST, *map(widest, lines.values())) + 2 * PADDING
    pitch = node_height(max(map(len, lines.values()))) + GAP
    fallen = {h for _, h in rules if failed and set(failed) <= set(h)}
    rects: dict[Itemset, Rect] = {}
    for m, column in enumerate(columns, 1):
        left = EDGE + (m - 1) * (width + CURVES)
        top = TOP + pitch * (max(map(len, columns)) - len(column)) / 2
        canvas.text(m, (left, 11), f"{many(m, 'item')} on the right", "caption")
        for row, rule in enumerate(column):
            h = rule.consequent
            rect = rects[h] = Rect(left, top + pitch * row, width, pitch - GAP)
            style = "ruled-out struck" if h in fallen else "node"
            style = "infrequent ring" if h == failed else style
            canvas.node(h, rect, style, lines[rule], itemset=h)
            for above in combinations(h, m - 1) if m > 1 else ():
                curve = bend((rects[above].right, rects[above].y), (left, rect.y))
                style, layer = ("fallout", 1) if above in fallen else ("ruled", 0)
                canvas.edge((above, h), curve, style, layer=layer)
    return canvas.scene
