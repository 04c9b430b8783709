"""What the pictures of a hash tree are drawn from."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from ...data.items import Itemset
from ...engine.board import Board
from ...engine.scene import Scene
from . import events
from .events import Branches


class TreePlan(NamedTuple):
    """A tree that is yet to be built: its candidates, and the most that each node holds."""

    candidates: list[Itemset]
    loads: dict[Branches, int]  # from left to right

    @classmethod
    def ahead(cls, board: Board) -> "TreePlan":
        """Of the next tree."""
        loads: Counter[Branches] = Counter()
        candidates = []
        for placed in board.ahead(events.CandidatePlaced, until=events.HashTreeBuilt):
            loads[placed.path] = placed.load
            candidates.append(placed.candidate)
        for split in board.ahead(events.LeafSplit, until=events.HashTreeBuilt):
            loads |= Counter((*split.path, branch) for _, branch in split.moves)
        return cls(candidates, dict(sorted(loads.items())))

    @property
    def depth(self) -> int:
        return max(map(len, self.loads))

    @property
    def inner(self) -> set[Branches]:
        """The nodes that will split."""
        return {path[:-1] for path in self.loads if path}


@dataclass
class TreeState:
    """A tree as it stands, and what one basket has done in it. A node is its path."""

    counts: dict[Itemset, int] = field(default_factory=dict)  # once baskets are being counted
    sizes: dict[Branches, int] = field(default_factory=lambda: {(): 0})  # candidates in or under
    leaves: dict[Branches, list[Itemset]] = field(default_factory=lambda: {(): []})
    followed: set[Branches] = field(default_factory=set)
    visited: set[Branches] = field(default_factory=set)
    held: dict[Itemset, bool] = field(default_factory=dict)  # of those that have been compared
    homes: dict[Itemset, Branches] = field(default_factory=dict)
    finished: bool = False  # has the basket been everywhere that it will go?

    def sprout(self, path: Branches) -> None:
        """Make an empty leaf, if there is no such node yet."""
        if path not in self.sizes:
            self.sizes[path], self.leaves[path] = 0, []

    def put(self, candidate: Itemset, path: Branches) -> None:
        """Add a candidate to a leaf."""
        self.sprout(path)
        self.leaves[path].append(candidate)
        self.homes[candidate] = path
        self.sizes[path] += 1

    def start_basket(self) -> None:
        """Forget the basket before."""
        self.followed, self.visited, self.held, self.finished = set(), set(), {}, False

    def leaf_style(self, path: Branches) -> str:
        if path in self.visited:
            return "slot compared"
        return "slot spared" if self.finished else "slot"

    def style(self, candidate: Itemset) -> str:
        if self.held.get(candidate):
            return "slot matched"
        return self.leaf_style(self.homes[candidate]) if candidate in self.homes else "unseen"

    def edge_style(self, path: Branches) -> str:
        return "trail" if path in self.followed else "branch"


class Shortlist(NamedTuple):
    """The candidates to show, for a picture that has no room for all of them."""

    title: str
    candidates: Sequence[Itemset]
    notes: Mapping[Itemset, str] = {}


class TreePicture(Protocol):
    """Only what changes is drawn again, because a tree has thousands of steps.

    In a step, `update` and `show` come before the marks, which last for that step.
    """

    scene: Scene

    def update(self, paths: Collection[Branches]) -> None:
        """These nodes have changed."""

    def show(self, node: Branches, shortlist: Shortlist | None, wanted: Sequence[Itemset]) -> None:
        """Bring a node into view, and the `wanted` candidates of a list; or keep the last list."""

    def holds(self, candidates: Sequence[Itemset]) -> bool:
        """Are all of these in view?"""

    def mark_way(self, path: Branches) -> None:
        """Light the branches from the root."""

    def mark_node(self, path: Branches) -> None:
        """Ring a node."""

    def mark_candidate(self, candidate: Itemset, mark: str) -> None:
        """Mark a candidate, which may have changed."""
