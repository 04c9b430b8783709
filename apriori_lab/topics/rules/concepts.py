"""The rules of one itemset, with no run."""

from collections.abc import Container
from dataclasses import replace
from itertools import combinations, groupby

from ...data.items import Item, Itemset
from ...data.words import many
from ...engine.canvas import EDGE, PADDING, Canvas, Rect, bend, node_height
from ...engine.naming import Naming
from ...engine.scene import HALL, PLAYER, WIDTH, Entry, Room, Scene, Stage, at_most
from ...engine.tracks import Clock
from ...shapes import blanks
from ...shapes.labels import Labels
from ...shapes.lattice import Lattice
from ...shapes.names import widest
from .lattice_view import rule_texts
from .rows import written
from .splits import Split, splits

LEGEND = (
    Entry("infrequent", "not confident"),
    Entry("ruled-out struck", "so not confident either"),
)
TOP, GAP, NARROWEST = 28, 12, 170
CURVES, SHORT_CURVES = 60, 30  # between the columns: on a page, and on a slide


def failing_rule_lattice(naming: Naming, failed: Itemset, room: Room) -> Stage:
    """The rules of an itemset; with a `failed` consequent, the rules that fail with it."""
    blank = plain_rule_lattice(naming, naming.db.items, "Rule lattice", room)
    scene = _lattice(naming, naming.db.items, room, failed)
    return Stage(blank.title, (scene,), LEGEND, blank.key, blank=blank)


def plain_rule_lattice(
    naming: Naming,
    itemset: Itemset,
    title: str,
    room: Room,
    consequents: Container[Item] | None = None,
) -> Stage:
    """Every rule of an itemset with only `consequents` on the right, all alike."""
    scene = _lattice(naming, itemset, room, consequents=consequents)
    return Stage(title, (scene,), key=Labels(naming, itemset).key)


def _lattice(
    naming: Naming,
    itemset: Itemset,
    room: Room,
    failed: Itemset = (),
    consequents: Container[Item] | None = None,
) -> Scene:
    """The book's picture; or, where names would break up its levels, the same on its side."""
    labels = Labels(naming, itemset)
    texts = rule_texts(labels, itemset, consequents)
    width = at_most(room).width if room == HALL else WIDTH
    drawn = Lattice(Scene(Clock()), texts, letter="m", width=width, height=room.height)
    blanks.show_alike(drawn)
    if failed:
        drawn.node(failed).show("infrequent ring")
        drawn.rule_out(failed)
    if labels.separator and drawn.wrapped:
        rules = list(splits(itemset, consequents))
        scene = _sideways(naming, rules, room, failed)
        if scene.height > room.height and room == HALL:
            scene = _sideways(naming, rules, at_most(room), failed)
        return replace(scene, graph=drawn.scene.graph)
    return drawn.scene


def _sideways(naming: Naming, rules: list[Split], room: Room, failed: Itemset) -> Scene:
    """A column for each size of consequent."""
    canvas = Canvas(Clock())
    columns = [list(column) for _, column in groupby(rules, lambda rule: len(rule.consequent))]
    on_slide, longest = room.width < PLAYER.width, max(map(len, columns))
    curves = SHORT_CURVES if on_slide else CURVES
    share = (room.width - 2 * EDGE + curves) / len(columns) - curves - 2 * PADDING
    lines, _ = written(naming, rules, max(NARROWEST, share))
    width = max(NARROWEST, *map(widest, lines.values())) + 2 * PADDING
    height = node_height(max(map(len, lines.values())))
    pitch: float = height + GAP
    if on_slide:
        pitch = max(height + 2, min(pitch, (room.height - TOP - EDGE) // longest))
    fallen = {h for _, h in rules if failed and set(failed) <= set(h)}
    rects: dict[Itemset, Rect] = {}
    for m, column in enumerate(columns, 1):
        left = EDGE + (m - 1) * (width + curves)
        top = TOP + pitch * (longest - len(column)) / 2
        canvas.text(m, (left, 11), f"{many(m, 'item')} on the right", "caption")
        for row, rule in enumerate(column):
            h = rule.consequent
            rect = rects[h] = Rect(left, top + pitch * row, width, height)
            style = "ruled-out struck" if h in fallen else "node"
            style = "infrequent ring" if h == failed else style
            canvas.node(h, rect, style, lines[rule], itemset=h)
            for above in combinations(h, m - 1) if m > 1 else ():
                curve = bend((rects[above].right, rects[above].y), (left, rect.y))
                style, layer = ("fallout", 1) if above in fallen else ("ruled", 0)
                canvas.edge((above, h), curve, style, layer=layer)
    return canvas.scene
