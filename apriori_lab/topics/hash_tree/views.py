"""The hash tree, as it is built and as a basket goes through it."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace

from ...data.items import Itemset
from ...data.words import many
from ...engine.board import Board, View
from ...engine.scene import HALL, Entry, Stage
from ...engine.text import ordinal
from ...shapes.layout import way
from . import events, item_pane, leaf_by_leaf, whole_tree
from .events import Branches
from .graph import TreeGraph
from .item_pane import ItemPane
from .leaf_by_leaf import LeafByLeaf, leaf_name
from .nodes import Hashing
from .state import Shortlist, TreePicture, TreePlan, TreeState
from .whole_tree import WholeTree

WHOLE, BY_LEAF = "Whole tree", "Leaf by leaf"
FATES = (
    Entry("slot compared", "compared"),
    Entry("slot matched", "in the basket"),
    Entry("slot spared", "spared"),
    Entry("trail", "followed", line=True),
    *item_pane.LEGEND,
)


class HashTreeView(View):
    """Keeps the state of each hash tree of a run, and tells its pictures what has changed."""

    pictures: list[TreePicture]

    def __init__(self, board: Board, hashing: Hashing, baskets: Iterable[str]) -> None:
        """`baskets` has the title of each."""
        self.board, self.hashing = board, hashing
        self.items = ItemPane(board, hashing, baskets)

    def on_candidate_hashed(self, e: events.CandidateHashed) -> None:
        self.state.sprout(e.path)
        self.items.write("Candidate", e.candidate)
        self._draw(e.path, [e.path], self._leaf(e.path))
        self._mark_hashing(e.candidate[: len(e.path)], e.path)

    def on_candidate_placed(self, e: events.CandidatePlaced) -> None:
        self.state.put(e.candidate, e.path)
        for depth in range(len(e.path)):
            self.state.sizes[e.path[:depth]] += 1
        self.items.write("Candidate", e.candidate)
        self.items.mark(e.candidate[: len(e.path)], "lit")
        self._draw(e.path, [(), *way(e.path)], self._leaf(e.path), [e.candidate])
        self._mark(e.path, e.path, [e.candidate], "lit")

    def on_leaf_split(self, e: events.LeafSplit) -> None:
        del self.state.leaves[e.path]
        for candidate, branch in e.moves:
            self.state.put(candidate, (*e.path, branch))
        depth, moves = len(e.path), sorted(e.moves, key=lambda move: move[1])
        self.items.write("Items")
        self.items.mark({candidate[depth] for candidate, _ in moves}, "cell lit")
        notes = {candidate: f"to branch {branch}" for candidate, branch in moves}
        shortlist = Shortlist(f"Split on the {ordinal(depth + 1)} item", list(notes), notes)
        changed = [e.path, *dict.fromkeys((*e.path, branch) for _, branch in moves)]
        self._draw(e.path, changed, shortlist, self.board.named)
        self._mark(e.path, e.path, notes, "lit")

    def on_hash_tree_built(self, e: events.HashTreeBuilt) -> None:
        self.items.write("Items")
        notes = {candidate: leaf_name(path) for path, leaf in e.leaves for candidate in leaf}
        self._draw((), (), Shortlist("The candidates, leaf by leaf", list(notes), notes))

    def on_item_hashed(self, e: events.ItemHashed) -> None:
        if e.exists:
            self.state.followed.add(e.path)
            self._draw(e.path, [e.path], self._leaf(e.path))
        else:
            self._draw(e.path[:-1])
        self._mark_hashing(e.hashed, e.path)

    def on_items_skipped(self, e: events.ItemsSkipped) -> None:
        self.items.mark(e.hashed, "chosen")
        self.items.strike(e.skipped)
        self._draw(e.path)
        self._mark(e.path, e.path)

    def on_leaf_reached(self, e: events.LeafReached) -> None:
        state, self.leaf = self.state, e.path
        changed = [node for node in way(e.path) if node not in state.followed]
        state.followed.update(changed)
        state.visited.add(e.path)
        self.items.mark(e.hashed, "lit")
        self._draw(e.path, [*changed, e.path], self._leaf(e.path), e.candidates[:3])
        self._mark(e.path, e.path, e.candidates, "about" if e.again else "ring")

    def on_candidate_compared(self, e: events.CandidateCompared) -> None:
        self.state.held[e.candidate] = not e.missing
        self.items.mark((item for item in e.candidate if item not in e.missing), "lit")
        self.items.mark(e.missing, "pruned about")
        self._draw(self.leaf, (), self._leaf(self.leaf), [e.candidate])
        self._mark((), self.leaf, [e.candidate], "ring")

    def _plant(self, most: int = 0) -> Iterator[tuple[str, TreePicture, Stage]]:
        """The pictures of the next tree, the best first, with room for counts up to `most`."""
        board = self.board
        room = board.room._replace(width=int(board.room.width - self.items.scene.width))
        plan = TreePlan.ahead(board)
        self.candidates, self.state = plan.candidates, TreeState()
        self.graph = TreeGraph(board, self.state, self.hashing) if board.every_picture else None
        whole = WholeTree(board, plan, self.state, self.hashing, room, most)
        book = WHOLE, whole, self._stage("Whole hash tree", whole, whole_tree.LEGEND)
        if not whole.fits and board.room == HALL:  # the branches' labels may do the pane's job
            alone = WholeTree(board, plan, self.state, self.hashing, HALL, most, self.items)
            if alone.fits:
                whole, book = alone, (WHOLE, alone, replace(book[2], scenes=(alone.scene,)))
        if whole.fits:
            yield book
        by_leaf = LeafByLeaf(board, plan, self.state, room, most)
        yield BY_LEAF, by_leaf, self._stage("Hash tree, leaf by leaf", by_leaf, leaf_by_leaf.LEGEND)
        if not whole.fits and (board.every_picture or board.naming.name_style == "short"):
            yield book

    def _stage(self, title: str, picture: TreePicture, legend: tuple[Entry, ...]) -> Stage:
        picture.scene.graph = self.graph.at if self.graph else None
        return Stage(title, (self.items.scene, picture.scene), (*legend, *FATES), self.items.key)

    def _start(self, title: str, basket: Itemset = ()) -> None:
        """Show the empty root."""
        self.items.write(title, basket)
        waiting = many(len(self.candidates), "candidate")
        self._draw((), [()], Shortlist(f"{waiting} to place", self.candidates))

    def _take(self, title: str, basket: Itemset, shortlist: Shortlist | None = None) -> None:
        """Put a basket at the root."""
        self.state.start_basket()
        self.items.write(title, basket)
        self._draw((), self.state.sizes, shortlist)
        self._mark((), ())

    def _finish(self, matched: Sequence[Itemset], shortlist: Shortlist) -> None:
        """Show what the basket held, and the leaves that it was spared."""
        self.state.finished = True
        self.state.held |= dict.fromkeys(matched, True)
        self._draw((), self.state.leaves, shortlist, matched)
        self._mark((), None, matched, "about")

    def _leaf(self, path: Branches) -> Shortlist | None:
        leaf = self.state.leaves.get(path)
        return None if leaf is None else Shortlist(f"In {leaf_name(path)}", tuple(leaf))

    def _draw(
        self,
        node: Branches,
        changed: Collection[Branches] = (),
        shortlist: Shortlist | None = None,
        wanted: Sequence[Itemset] = (),
    ) -> None:
        for picture in self.pictures:
            picture.show(node, shortlist, wanted)
            picture.update(changed)
        if self.graph:
            self.graph.update([node, *changed])

    def _mark_hashing(self, hashed: Itemset, path: Branches) -> None:
        """The last of some items takes the last branch of a path."""
        self.items.mark(hashed[:-1], "chosen")
        self.items.mark(hashed[-1:], "lit")
        self._mark(path, path[:-1])

    def _mark(
        self,
        path: Branches,
        node: Branches | None,
        candidates: Iterable[Itemset] = (),
        mark: str = "",
    ) -> None:
        for picture in self.pictures:
            picture.mark_way(path)
            if node is not None:
                picture.mark_node(node)
            for candidate in candidates:
                picture.mark_candidate(candidate, mark)


class MatchingView(HashTreeView):
    """One tree and one basket, with a choice of pictures."""

    def __init__(self, board: Board, hashing: Hashing) -> None:
        super().__init__(board, hashing, ["Basket"])

    def on_matching_started(self, e: events.MatchingStarted) -> None:
        self.offered = list(self._plant())
        self.pictures = [picture for _, picture, _ in self.offered]
        self.board.offer(*(choice for choice, _, _ in self.offered))
        for choice, _, stage in self.offered:
            self.board.show(choice, stage)
        self._start("Basket", e.basket)

    def on_hash_tree_started(self, e: events.HashTreeStarted) -> None:
        self._start("Items")

    def on_probe_started(self, e: events.ProbeStarted) -> None:
        self._take("Basket", e.basket)

    def on_matching_ended(self, e: events.MatchingEnded) -> None:
        state = self.state
        compared = [c for c in self.candidates if state.homes[c] in state.visited]
        state.held = dict.fromkeys(compared, False)
        spared = {c: "spared" for c in self.candidates if c not in compared}
        listed = list(dict.fromkeys([*e.matched, *compared, *spared]))
        self._finish(e.matched, Shortlist("The candidates", listed, spared))
        for choice, picture, stage in self.offered:
            if not picture.holds(e.matched):
                self.board.show(choice, replace(stage, abridged=True))
