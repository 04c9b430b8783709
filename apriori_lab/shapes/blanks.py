"""Pictures with nothing worked out in them: a starting point, and room to work."""

from collections.abc import Sequence
from fractions import Fraction

from ..data.items import Itemset
from ..data.thresholds import percent
from ..engine.fonts import SMALL, text_width
from ..engine.naming import Naming
from ..engine.scene import MARGIN, WIDTH, Point, Scene, Stage, node_width
from ..engine.tracks import Clock
from ..engine.wrapping import broken
from ..limits import BLANK_LEVELS, MOST_ITEMS_DRAWN, MOST_ITEMS_WHOLE
from .lattice import GUTTER, ItemsetLattice, Lattice
from .names import Names

HEIGHT = 620  # of the room for a tree
LINE = 30  # that a person can write on
LONGEST_NAME = 140  # of a line in a node


def room(scene: Scene, top_left: Point, height: float, width: float = WIDTH) -> None:
    """An empty area that reaches to the right margin of a picture of this width."""
    (left, top), right = top_left, width - MARGIN
    centre = (left + right) / 2, top + height / 2
    scene.box(centre, right - left, style="band", height=height, layer=0)


def page(title: str) -> Stage:
    """Nothing but room."""
    scene = Scene(Clock())
    scene.label((MARGIN, 16), title, "name")
    room(scene, (MARGIN, 34), HEIGHT / 3)
    return Stage(title, (scene,))


def show_alike(lattice: Lattice) -> None:
    """Show every node of a lattice in the same style."""
    for itemset in lattice.nodes:
        if itemset:
            lattice.node(itemset).show("node")


def lattice(naming: Naming, levels: int | None = None) -> Stage:
    """Every itemset of a few items. Of more, the items and an empty band for each later level."""
    items, scene = naming.db.items, Scene(Clock())
    if len(items) <= MOST_ITEMS_WHOLE:
        whole = ItemsetLattice(scene, naming, (), widest=WIDTH)
        show_alike(whole)
        return Stage("Itemset lattice", (scene,), key=whole.labels.key)
    first, key = 1, ""
    if len(items) <= MOST_ITEMS_DRAWN:
        names = Names(naming, items, LONGEST_NAME, most_lines=3)
        singles: dict[Itemset, str] = {(item,): "\n".join(names.of[item]) for item in items}
        show_alike(Lattice(scene, {(): "∅", **singles}, size=SMALL))
        first, key = 2, names.key
    width = max(WIDTH, scene.width)
    for k in range(first, min(levels or BLANK_LEVELS, len(items)) + 1):
        top = max(MARGIN, scene.height - 4)
        room(scene, (GUTTER - 8, top), 6 * LINE, width)
        scene.label((8, top + 3 * LINE), f"k={k}")
    return Stage("Itemset lattice", (scene,), key=key)


def tree(title: str, root: str, key: str = "") -> Stage:
    """A root, with room beneath it."""
    scene = Scene(Clock())
    scene.label((MARGIN, 16), title, "name")
    width = max(WIDTH, node_width([root]) + 4 * MARGIN)
    room(scene, (MARGIN, 34), HEIGHT, width)
    scene.box((width / 2, 62), node_width([root], 56), root, "node")
    return Stage(title, (scene,), key=key)


def grid(naming: Naming, title: str) -> Stage:
    """An empty cell for each item in each basket, and one for the item's count."""
    db, scene = naming.db, Scene(Clock())
    if not db.watchable or len(db.items) > MOST_ITEMS_DRAWN:
        return page(title)
    left = MARGIN + node_width(map(naming.name, db.items), 58)
    scene.label((left - 8, 22), "basket", anchor="end")
    ys = {item: 52 + LINE * row for row, item in enumerate(db.items)}
    for item, y in ys.items():
        scene.label((left - 8, y), naming.name(item), "name", "end", (item,))
    for heading in *map(naming.tid, db.tids), "count":
        width = max(LINE + 6, text_width(heading, SMALL) + 10)
        scene.box((left + width / 2, 22), width, heading, "caption", height=22, size=SMALL)
        for y in ys.values():
            scene.box((left + width / 2, y), width, style="cell", height=LINE)
        left += width
    return Stage(title, (scene,))


def shares(title: str, rows: Sequence[str], least: Fraction | None = None) -> Stage:
    """A scale from 0% to 100% for each row. A row with no label has a line to write one on."""
    scene = Scene(Clock())
    lines = broken(title, WIDTH - 2 * MARGIN)
    for number, line in enumerate(lines):
        scene.label((MARGIN, 16 + 16 * number), line, "name")
    left = MARGIN + max(text_width(row, SMALL) + 10 if row else 290 for row in rows)
    length, top = max(300, WIDTH - 2 * MARGIN - left), 40 + 16 * len(lines)
    bottom = top + LINE * len(rows)
    for number, row in enumerate(rows, 1):
        y = top + LINE * number
        scene.label((left - 8, y - LINE / 2), row, "name", "end")
        scene.edge([((MARGIN, y), (left + length, y))], "ruled")
    for tenth in range(11):
        x = left + length * tenth / 10
        scene.edge([((x, top), (x, bottom))], "faint" if tenth else "branch", layer=0)
        if tenth % 5 == 0:
            scene.box((x, top - 12), 40, f"{10 * tenth}%", "caption", height=16, size=SMALL)
    if least is not None:
        x = left + length * float(least)
        scene.edge([((x, top), (x, bottom + 4))], "blame")
        scene.label((x, bottom + 14), f"minconf {percent(least)}", anchor="end")
    scene.reach((left + length, bottom))
    return Stage(title, (scene,))
