"""The hash tree, as it is built and as a basket goes through it."""

from collections import Counter

from ...data.items import Itemset
from ...engine.board import Board, View
from ...engine.fonts import SMALL, text_width
from ...engine.scene import MARGIN, Box, Entry, Scene, Stage, node_width
from ...engine.text import ordinal
from ...engine.tracks import HIDDEN, Track
from ...shapes.labels import Labels
from ...shapes.layout import tree_columns
from . import events
from .events import Branches
from .nodes import Hashing

LEGEND = (
    Entry("hasher", "inner node: hashes that item"),
    Entry("slot", "candidate"),
    Entry("slot compared", "compared"),
    Entry("slot matched", "in the basket"),
    Entry("slot spared", "spared"),
    Entry("trail", "followed", line=True),
)
TOP, LEVEL, SLOT, TAG = 78, 84, 23, 18


class Strip:
    """Above the tree: the items of the candidate or the basket whose turn it is."""

    def __init__(self, board: Board, scene: Scene, labels: Labels, k: int) -> None:
        self.labels = labels
        titles = ["candidate", *(f"basket {board.naming.tid(tid)}" for tid in board.db.tids)]
        self.title = scene.label(
            (MARGIN, 24), max(titles, key=lambda text: text_width(text, SMALL)), HIDDEN
        )
        left, cell = MARGIN + self.title.width + 10, node_width(labels.of.values(), 28)
        longest = max(k, *map(len, board.db))
        self.cells = [scene.box((left + cell * (i + 0.5), 24), cell).track for i in range(longest)]

    def write(self, title: str = "", items: Itemset = ()) -> None:
        """Show other items, or none."""
        self.items = items
        self.title.track.show("caption" if title else HIDDEN, title)
        for cell, item in zip(self.cells, items, strict=False):
            cell.show("cell", self.labels.of[item])
        for cell in self.cells[len(items) :]:
            cell.show(HIDDEN)

    def flash(self, items: Itemset, mark: str) -> None:
        """Mark some of the items."""
        for item in items:
            self.cells[self.items.index(item)].flash(mark)


class HashTreeScene:
    """One tree. A node shows as a stack of candidates while it is a leaf."""

    def __init__(self, board: Board, labels: Labels, hashing: Hashing, k: int) -> None:
        self.scene, self.labels = board.scene(), labels
        loads: Counter[Branches] = Counter({(): 0})
        texts = []
        for placed in board.ahead(events.CandidatePlaced, until=events.HashTreeBuilt):
            loads[placed.path] = placed.load
            texts.append(labels(placed.candidate))
        for split in board.ahead(events.LeafSplit, until=events.HashTreeBuilt):
            loads |= Counter((*split.path, branch) for _, branch in split.moves)
        taken = {
            branch: [labels.of[item] for item, b in hashing.branch.items() if b == branch]
            for branch in sorted(set(hashing.branch.values()))
        }
        tags = {branch: "/".join(items) for branch, items in taken.items()}
        if any(text_width(tag, SMALL) > 70 for tag in tags.values()):
            tags = {branch: str(branch) for branch in taken}
        width = max(node_width(texts, 62), *(text_width(tag, SMALL) + 8 for tag in tags.values()))
        xs = tree_columns(dict.fromkeys(sorted(loads), width), gap=7, left=MARGIN)

        self.strip = Strip(board, self.scene, labels, k)
        shift = max(0.0, (self.scene.width - max(xs.values()) - width / 2 - MARGIN) / 2)
        self.hashers: dict[Branches, Box] = {}
        self.stacks: dict[Branches, list[tuple[float, float]]] = {}
        self.edges: dict[Branches, Track[str]] = {}
        self.tags: dict[Branches, Track[str]] = {}
        self.slots: dict[tuple[Branches, Itemset], Track[str]] = {}
        self.leaves: dict[Branches, list[Itemset]] = {}
        self.width = width
        for path in sorted(loads):
            x, y = xs[path] + shift, TOP + LEVEL * len(path)
            text = f"{ordinal(len(path) + 1)} item"
            self.hashers[path] = self.scene.box((x, y), width, text, height=SLOT, size=SMALL)
            self.stacks[path] = [(x, y + SLOT * i) for i in range(loads[path])]
            self.scene.reach((x + shift + width / 2, y + SLOT * (loads[path] - 0.5)))
            if path:
                tag_width = text_width(tags[path[-1]], SMALL) + 8
                centre = x, y - SLOT / 2 - TAG / 2 - 3
                tag = self.scene.box(centre, tag_width, tags[path[-1]], height=TAG, size=SMALL)
                self.tags[path] = tag.track
                self.edges[path] = self.scene.edge([(self.hashers[path[:-1]].bottom, tag.top)])
        rule = "; ".join(f"{branch} takes {'/'.join(items)}" for branch, items in taken.items())
        key = " · ".join(filter(None, [f"Branch {rule}", labels.key]))
        self.stage = Stage("Hash tree", (self.scene,), LEGEND, key)

    def put(self, path: Branches, candidate: Itemset) -> Track[str]:
        """Add a candidate to a leaf."""
        leaf = self.leaves.setdefault(path, [])
        centre, text = self.stacks[path][len(leaf)], self.labels(candidate)
        slot = self.scene.box(centre, self.width, text, height=SLOT, itemset=candidate).track
        slot.show("slot")
        leaf.append(candidate)
        self.slots[path, candidate] = slot
        self.open(path)
        return slot

    def open(self, path: Branches) -> None:
        """Show the branch that leads to a node."""
        if path:
            self.edges[path].show("branch")
            self.tags[path].show("tag")

    def follow(self, path: Branches, keep: bool = False) -> None:
        """Light the way from the root; with `keep`, leave a trail for the rest of the basket."""
        for depth in range(1, len(path) + 1):
            if path[:depth] in self.edges:
                if keep:
                    self.edges[path[:depth]].hold("trail")
                self.edges[path[:depth]].flash("lead")
                self.tags[path[:depth]].flash("lit")


class HashTreeView(View):
    """Draws each hash tree of a run."""

    def __init__(self, board: Board, labels: Labels, hashing: Hashing) -> None:
        self.board, self.labels, self.hashing = board, labels, hashing

    def on_matching_started(self, e: events.MatchingStarted) -> None:
        self._plant(len(e.candidates[0]))
        self.tree.strip.write("basket", e.basket)

    def on_hash_tree_started(self, e: events.HashTreeStarted) -> None:
        self._plant(e.k)

    def on_candidate_hashed(self, e: events.CandidateHashed) -> None:
        self.tree.strip.write("candidate", e.candidate)
        self.tree.strip.flash(e.candidate[len(e.path) - 1 : len(e.path)], "lit")
        self.tree.hashers[e.path[:-1]].track.flash("ring")
        self.tree.open(e.path)
        self.tree.follow(e.path)

    def on_candidate_placed(self, e: events.CandidatePlaced) -> None:
        self.tree.strip.write("candidate", e.candidate)
        self.tree.strip.flash(e.candidate[: len(e.path)], "lit")
        self.tree.put(e.path, e.candidate).flash("lit")
        self.tree.follow(e.path)

    def on_leaf_split(self, e: events.LeafSplit) -> None:
        for candidate in self.tree.leaves.pop(e.path):
            self.tree.slots.pop((e.path, candidate)).show(HIDDEN)
        self.tree.strip.write()
        self.tree.hashers[e.path].track.show("hasher")
        self.tree.hashers[e.path].track.flash("ring")
        for candidate, branch in e.moves:
            self.tree.put((*e.path, branch), candidate).flash("lit")

    def on_hash_tree_built(self, e: events.HashTreeBuilt) -> None:
        self.tree.strip.write()
        self.slots = {c: self.tree.slots[path, c] for path, leaf in e.leaves for c in leaf}

    def on_probe_started(self, e: events.ProbeStarted) -> None:
        self._take("basket", e.basket)

    def on_item_hashed(self, e: events.ItemHashed) -> None:
        self.tree.strip.flash(e.hashed[:-1], "chosen")
        self.tree.strip.flash(e.hashed[-1:], "lit")
        self.tree.hashers[e.path[:-1]].track.flash("ring")
        self.tree.follow(e.path, keep=True)

    def on_items_skipped(self, e: events.ItemsSkipped) -> None:
        self.tree.strip.flash(e.hashed, "chosen")
        self.tree.strip.flash(e.skipped, "struck")
        self.tree.hashers[e.path].track.flash("ring")

    def on_leaf_reached(self, e: events.LeafReached) -> None:
        self.tree.strip.flash(e.hashed, "lit")
        self.tree.follow(e.path, keep=True)
        for candidate in e.candidates:
            if not e.again:
                self.slots[candidate].hold("compared")
                self.reached.add(candidate)
            self.slots[candidate].flash("ring")

    def on_candidate_compared(self, e: events.CandidateCompared) -> None:
        self.tree.strip.flash(tuple(i for i in e.candidate if i not in e.missing), "lit")
        if not e.missing:
            self.slots[e.candidate].hold("matched")
        self.slots[e.candidate].flash("ring")

    def on_matching_ended(self, e: events.MatchingEnded) -> None:
        self._finish(e.matched)

    def _plant(self, k: int) -> None:
        self.tree = HashTreeScene(self.board, self.labels, self.hashing, k)
        root = self.tree.hashers[()]
        self.tree.scene.box((root.x, root.y), root.width, "empty", height=SLOT).track.flash("cell")
        self.board.stage = self.tree.stage

    def _take(self, title: str, basket: Itemset) -> None:
        self.board.clock.release()
        self.reached: set[Itemset] = set()
        self.tree.strip.write(title, basket)

    def _finish(self, matched: tuple[Itemset, ...]) -> None:
        for candidate, slot in self.slots.items():
            if candidate in matched or candidate not in self.reached:
                slot.hold("matched" if candidate in matched else "spared")
