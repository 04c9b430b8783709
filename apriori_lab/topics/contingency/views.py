"""A contingency table with its margins, and its mosaic."""

from collections.abc import Iterable
from fractions import Fraction

from ...data.digits import apart
from ...data.thresholds import percentage
from ...engine.board import Board, View
from ...engine.fonts import SMALL, text_width
from ...engine.scene import MARGIN, Entry, Scene, Stage, node_width
from ...engine.tracks import HIDDEN, Clock
from ...measures.cells import Cells
from ...shapes.sheets import baskets_sheet
from . import events
from .narration import CELL_NAMES, negated

LEGEND = (Entry("blame", "where the cut would be if they were independent", line=True),)
MOSAIC_WIDTH, MOSAIC_HEIGHT = 280, 170
MOST_NAME_WIDTH = 330  # of a row's heading and two columns' together


class CellGrid:
    """Four cells and their margins, with room for any of the `names`, and for a note in a cell."""

    def __init__(self, scene: Scene, names: Iterable[tuple[str, str]], n: int, note: str = ""):
        names = list(names)
        side = max(text_width(n, SMALL) for a, _ in names for n in (a, negated(a))) + 10
        cell = max(
            node_width([f"{n:,}", note]),
            *(text_width(n, SMALL) + 8 for _, b in names for n in (b, negated(b))),
        )
        last, height = node_width([f"{n:,}", "all"]), 50 if note else 32
        xs = [
            MARGIN + side + cell * 0.5,
            MARGIN + side + cell * 1.5,
            MARGIN + side + 2 * cell + last / 2,
        ]
        ys = [66 + height * 0.5, 66 + height * 1.5, 66 + 2 * height + 16]
        title = max((f"{a} → {b}" for a, b in names), key=lambda text: text_width(text, SMALL))
        self.title = scene.label((MARGIN, 24), title, HIDDEN).track
        self.heads = [
            *(
                scene.box((x, 52), w, height=20, size=SMALL).track
                for x, w in zip(xs, (cell, cell, last), strict=True)
            ),
            *(scene.box((MARGIN + side / 2, y), side, height=20, size=SMALL).track for y in ys),
        ]
        centres = [(x, y) for y in ys[:2] for x in xs[:2]]
        self.cells = [scene.box(centre, cell, height=height).track for centre in centres]
        up = 9 if note else 0
        self.counts = [scene.box((x, y - up), cell, height=18).track for x, y in centres]
        self.notes = [scene.box((x, y + 11), cell, height=16, size=SMALL).track for x, y in centres]
        margins = [(xs[2], ys[0]), (xs[2], ys[1]), (xs[0], ys[2]), (xs[1], ys[2]), (xs[2], ys[2])]
        self.margins = [scene.box(centre, last).track for centre in margins]

    def rule(self, a: str, b: str) -> None:
        """Show the headings and the cells' outlines."""
        self.title.show("name", f"{a} → {b}")
        for head, text in zip(
            self.heads, (b, negated(b), "all", a, negated(a), "all"), strict=True
        ):
            head.show("caption", text)
        for box in self.cells:
            box.show("cell")

    def write(self, cells: Cells, a: str, b: str, notes: Iterable[str] = ()) -> None:
        """Show a table."""
        self.rule(a, b)
        for number, count in zip(self.counts, cells, strict=True):
            number.show("name", f"{count:,}")
        for track, note in zip(self.notes, notes, strict=False):
            track.show("caption", note)
        symbols = cells.symbols()
        for track, name in zip(self.margins, ("f1_", "f0_", "f_1", "f_0", "N"), strict=True):
            track.show("name", f"{symbols[name]:,}")

    def hide(self) -> None:
        """Show nothing."""
        for track in self.title, *self.heads, *self.cells, *self.counts, *self.margins:
            track.show(HIDDEN)


def mosaic(scene: Scene, cells: Cells, a: str, b: str, top: int = 66) -> Scene:
    """A row for A and one for the rest, each cut by its share of B. Areas are counts."""
    n = sum(cells)
    if not n:
        return scene
    width = max(MOSAIC_WIDTH, text_width(f"{b} {negated(b)}", SMALL) + 30)
    left = MARGIN + max(text_width(name, SMALL) for name in (a, negated(a))) + 8
    for label in (
        scene.label((left, top - 14), b, HIDDEN),
        scene.label((left + width, top - 14), negated(b), HIDDEN, "end"),
        scene.label((left - 8, top + 8), a, HIDDEN, "end"),
        scene.label((left - 8, top + MOSAIC_HEIGHT - 2), negated(a), HIDDEN, "end"),
    ):
        label.track.show("caption")
    level, y = left + width * (cells.f11 + cells.f01) / n, float(top)
    for row, other in (cells[:2], cells[2:]), (cells[2:], cells[:2]):
        h, x = MOSAIC_HEIGHT * sum(row) / n, float(left)
        for count, rival, style in zip(row, other, ("frequent bar", "cell bar"), strict=True):
            if count:
                w = width * count / sum(row)
                scene.box((x + w / 2, y + h / 2), w, height=h, layer=0).track.show(style)
                # The share goes in the larger part of the tile that the dashed line leaves.
                cut = min(x + w, max(x, level))
                low, high = (x, cut) if cut - x > x + w - cut else (cut, x + w)
                text = percentage(Fraction(count, sum(row)), Fraction(rival, sum(other) or 1))
                if high - low >= text_width(text, SMALL) + 4 and h >= 17:
                    at, room = ((low + high) / 2, y + h / 2), text_width(text, SMALL)
                    box = scene.box(at, room, text, height=SMALL + 3, size=SMALL)
                    box.track.show("name")
                x += w
        y += h + 6
    scene.edge([((level, top - 4), (level, top + MOSAIC_HEIGHT + 10))]).show("blame")
    scene.reach((left + width, top + MOSAIC_HEIGHT + 6))
    return scene


def expected_notes(cells: Cells) -> list[str]:
    """The counts under independence, each told apart from the count that was observed."""
    return [
        f"({apart(expected, observed, 0, places=0 if expected.denominator == 1 else 1)})"
        for observed, expected in zip(cells, cells.expected(), strict=True)
    ]


def drawn_names(a: str, b: str) -> tuple[tuple[str, str], list[str]]:
    """The sides as a picture has room to write them, and the key to any that are replaced."""
    if text_width(a, SMALL) + 2 * text_width(b, SMALL) <= MOST_NAME_WIDTH:
        return (a, b), []
    return ("A", "B"), [f"A: {a}", f"B: {b}"]


def blank_table(a: str, b: str) -> Stage:
    """A table with no numbers, and room for any."""
    scene, (names, keys) = Scene(Clock()), drawn_names(a, b)
    grid = CellGrid(scene, [names], 1_000_000, note="(1,000,000)")
    grid.rule(*names)
    return Stage("Contingency table", (scene,), key=" · ".join(keys))


def table_stage(cells: Cells, a: str, b: str) -> Stage:
    """A table, with the counts expected under independence, beside its mosaic."""
    clock, notes, blank = Clock(), expected_notes(cells), blank_table(a, b)
    scene, ((a, b), keys) = Scene(clock), drawn_names(a, b)
    CellGrid(scene, [(a, b)], sum(cells), max(notes, key=len)).write(cells, a, b, notes)
    key = " · ".join([*keys, "In brackets: the counts expected under independence"])
    scenes = scene, mosaic(Scene(clock), cells, a, b)
    return Stage("Contingency table", scenes, LEGEND, key, blank=blank)


class TallyView(View):
    """The cells fill, and then the mosaic appears beneath them."""

    def __init__(self, board: Board, names: tuple[str, str]) -> None:
        self.board, self.baskets = board, baskets_sheet(board)
        self.names, self.keys = drawn_names(*names)
        self.scene = board.scene()
        self.grid = CellGrid(self.scene, [self.names], len(board.db), note="f₁₁")

    def on_tally_started(self, e: events.TallyStarted) -> None:
        self.board.stage = Stage("Contingency table", (self.scene,), LEGEND, " · ".join(self.keys))
        self.board.sheets = (self.baskets,)
        self.grid.write(Cells(0, 0, 0, 0), *self.names, CELL_NAMES)

    def on_basket_placed(self, e: events.BasketPlaced) -> None:
        self.grid.write(e.cells, *self.names)
        self.grid.cells[e.cell].flash("lit")
        self.baskets.rows[e.tid].flash("lit")

    def on_batch_placed(self, e: events.BatchPlaced) -> None:
        self.grid.write(e.cells, *self.names)
        for cell, added in zip(self.grid.cells, e.added, strict=True):
            cell.flash("lit" if added else "")

    def on_tally_ended(self, e: events.TallyEnded) -> None:
        mosaic(self.scene, e.cells, *self.names, top=250)
