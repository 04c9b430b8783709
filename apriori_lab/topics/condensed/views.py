"""Closed and maximal itemsets on the lattice, and the way back from them."""

from collections.abc import Mapping, Sequence

from ...data.items import Itemset
from ...data.words import listed
from ...engine.board import Board, View
from ...engine.fonts import SMALL, text_width
from ...engine.scene import MARGIN, Entry, Scene, Stage, node_width
from ...engine.text import Span
from ...engine.tracks import HIDDEN
from ...limits import MOST_ON_BORDER, MOST_TIDS_WRITTEN
from ...shapes.labels import Labels
from ...shapes.lattice import ItemsetLattice
from ...shapes.layout import route
from ...shapes.sheets import itemsets_sheet
from . import events

LEGEND = (
    Entry("maximal", "M: maximal"),
    Entry("frequent", "C: closed"),
    Entry("implied", "not closed"),
    Entry("candidate", "frequent"),
    Entry("unseen", "infrequent"),
    Entry("border", "border", line=True),
)


class CondenseView(View):
    """Each frequent itemset against its supersets, inside the border of the frequent ones."""

    def __init__(self, board: Board, border: Sequence[Itemset]) -> None:
        self.board = board
        self.counts = dict(next(board.ahead(events.CondensingStarted)).frequent)
        inside = {(), *self.counts}
        drawn = [*inside, *border] if len(border) <= MOST_ON_BORDER else inside
        self.lattice = ItemsetLattice(board.scene(), board.naming, drawn, first=inside)
        self.stage = Stage(
            "Itemset lattice", (self.lattice.scene,), LEGEND, self.lattice.labels.key
        )
        self.sheet = board.sheet("Frequent itemsets", "itemset", "tids", "verdict")
        self.rings: dict[str, list[Itemset]] = {"implied": [], "frequent": [], "maximal": []}

    def on_condensing_started(self, e: events.CondensingStarted) -> None:
        self.board.stage, self.board.sheets = self.stage, (self.sheet,)
        lattice, naming, db = self.lattice, self.board.naming, self.board.db
        for itemset in list(lattice.nodes)[1:]:
            lattice.reveal(len(itemset))
            lattice.node(itemset).show("unseen")
        lattice.scene.edge(lattice.border({(), *self.counts}), "border")
        digits = all(len(naming.tid(tid)) == 1 for tid in db.tids) and len(db) <= MOST_TIDS_WRITTEN
        for itemset, count in sorted(self.counts.items(), key=lambda pair: db.sort_key(pair[0])):
            lattice.node(itemset).show("candidate")
            lattice.badge(itemset, count)
            self._row(itemset, "")
            if digits and len(lattice.lines) == len(lattice.level_y) - 1:
                node, text = lattice.nodes[itemset], "".join(naming.tids(db.holding(itemset)))
                width = text_width(text, SMALL) + 2
                lattice.scene.box(
                    (node.x, node.y + 22), width, text, "value", height=14, size=SMALL
                )

    def on_supersets_checked(self, e: events.SupersetsChecked) -> None:
        lattice, closed = self.lattice, e.closed
        style = "maximal" if e.maximal else "frequent" if closed else "implied"
        self.rings[style].append(e.itemset)
        for superset in lattice.above(e.itemset):
            if len(superset) == len(e.itemset) + 1 and superset != e.witness:
                lattice.edge(e.itemset, superset).flash("branch")
        if e.witness:
            edge = "trail" if closed else "lead"
            point_to(self.board, lattice, e.itemset, e.witness, f"{e.witness_count:,}", edge)
        lattice.node(e.itemset).show(style)
        lattice.node(e.itemset).flash("ring")
        if closed:
            letter = "C" if e.witness else "M"
            lift = -31 if lattice.lift else 0  # a wide count needs the whole top edge
            lattice.scene.badge(lattice.nodes[e.itemset], letter, "badge-mark", lift, -1)
        self.board.decide(e.itemset)
        verdict = Span("closed" if e.witness else "maximal", "good")
        if e.witness and not closed:
            verdict = Span(f"same as {superset_span(self.board, lattice, e.witness).text}")
        self._row(e.itemset, verdict)
        self.sheet.rows[e.itemset].flash("lit")

    def on_nested(self, e: events.Nested) -> None:
        self.board.stage = nested(self.board.scene(), e, self.rings, self.lattice.labels)

    def on_condensing_ended(self, e: events.CondensingEnded) -> None:
        self.board.stage = self.stage

    def _row(self, itemset: Itemset, verdict: Span | str) -> None:
        tids = self.board.naming.first_tids(self.board.db.holding(itemset), 8)
        self.sheet.write(itemset, self.lattice.labels.span(itemset), tids, verdict)


def superset_span(board: Board, lattice: ItemsetLattice, superset: Itemset) -> Span:
    """A superset for a table's cell. One that reaches outside a focus has no short name."""
    if superset in lattice.nodes:
        return lattice.labels.span(superset)
    return board.naming.itemset(superset)


def point_to(
    board: Board,
    lattice: ItemsetLattice,
    itemset: Itemset,
    superset: Itemset,
    count: str,
    edge: str,
) -> None:
    """Flash the way to a superset. One that reaches outside a focus stands under the lattice."""
    if superset in lattice.nodes:
        lattice.point(itemset, superset, edge, superset)
        return
    scene, node = lattice.scene, lattice.nodes[itemset]
    text = f"{board.naming.basket(superset)}: {count}"
    width = node_width([text])
    x = max(MARGIN + width / 2, min(node.x, scene.width - MARGIN - width / 2))
    box = scene.box((x, lattice.level_y[-1]), width, text)
    box.track.flash("candidate thick")
    caption = scene.label((x - width / 2, box.y + 24), "outside the focus", HIDDEN)
    caption.track.flash("caption")
    between = [other for other in lattice.nodes.values() if other.y > node.y]
    scene.edge([route(node, box, between, (0, 30, -30, 60, -60))]).flash(edge)


def nested(
    scene: Scene, sizes: events.Nested, rings: Mapping[str, list[Itemset]], labels: Labels | None
) -> Stage:
    """Three boxes, one inside another, each with the itemsets that are in no smaller one."""
    rows = [
        (f"frequent: {sizes.frequent:,}", "implied", "node bar"),
        (f"closed: {sizes.closed:,}", "frequent", "compared bar"),
        (f"maximal: {sizes.maximal:,}", "maximal", "frequent bar"),
    ]
    lists = [listed([labels(c) for c in rings[ring]], 10) if labels else "" for _, ring, _ in rows]
    width = max(300, *(text_width(text, SMALL) for text in lists)) + 4 * 24 + 32
    for depth, ((title, _, style), members) in enumerate(zip(rows, lists, strict=True)):
        left, top, bottom = MARGIN + 24 * depth, MARGIN + 70 * depth, MARGIN + 240 - 14 * depth
        centre = MARGIN + width / 2, (top + bottom) / 2
        scene.box(centre, width - 48 * depth, style=style, height=bottom - top, layer=0)
        scene.label((left + 14, top + 20), title, "name")
        scene.label((left + 14, top + 44), members)
    return Stage(
        "Maximal within closed within frequent", (scene,), key=labels.key if labels else ""
    )


class KeptView(View):
    """The last step's table."""

    def __init__(self, board: Board, title: str, kept: Mapping[Itemset, int]) -> None:
        self.board, self.title, self.kept = board, title, kept

    def on_condensing_ended(self, e: events.CondensingEnded) -> None:
        self.board.sheets = (itemsets_sheet(self.board, self.title, self.kept.items()),)


class RecoverView(View):
    """Counts spread from the known itemsets to their subsets. From maximal ones they are bounds."""

    def __init__(self, board: Board, kind: str, truth: Mapping[Itemset, int]) -> None:
        self.board, self.exact, self.truth = board, kind == "closed", truth
        self.lattice = ItemsetLattice(board.scene(), board.naming, truth)
        legend = (
            Entry("frequent", f"{kind}: known"),
            Entry("implied", "recovered" if self.exact else "count is only a bound"),
            Entry("unseen", "not known to be frequent"),
        )
        self.stage = Stage(
            "Itemset lattice", (self.lattice.scene,), legend, self.lattice.labels.key
        )
        columns = ("itemset", "count", "from") + (() if self.exact else ("true",))
        self.sheet = board.sheet("Frequent itemsets", *columns)

    def on_recovery_started(self, e: events.RecoveryStarted) -> None:
        self.board.stage, self.board.sheets = self.stage, (self.sheet,)
        for k in range(len(self.lattice.level_y)):
            self.lattice.reveal(k)
        for itemset in self.truth:
            self.lattice.node(itemset).show("unseen")
        for itemset, count in e.known:
            self._write(itemset, f"{count:,}", "frequent", "known")

    def on_recovered(self, e: events.Recovered) -> None:
        text = f"{'' if self.exact else '≥'}{e.count:,}"
        self._write(e.itemset, text, "implied", superset_span(self.board, self.lattice, e.source))
        self.lattice.node(e.itemset).flash("lit")
        point_to(self.board, self.lattice, e.itemset, e.source, text, "lead")
        self.sheet.rows[e.itemset].flash("lit")

    def _write(self, itemset: Itemset, count: str, style: str, source: Span | str) -> None:
        self.lattice.node(itemset).show(style)
        self.lattice.badge(itemset, count, "badge-good" if style == "frequent" else "")
        self.board.decide(itemset)
        true = f"{self.truth[itemset]:,}"
        lost = [] if self.exact else [Span(true, "" if count.lstrip("≥") == true else "bad")]
        self.sheet.write(itemset, self.lattice.labels.span(itemset), count, source, *lost)
