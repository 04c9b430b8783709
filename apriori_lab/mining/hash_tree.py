"""The hash tree of candidates (Tan et al., section 5.2.4)."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from ..data.items import Item, Itemset
from .events import Comparison, Decision, Emit, Phase

Path: TypeAlias = tuple[int, ...]  # the branches taken from the root


class HashTreeStarted(Decision):
    """An empty tree is made for this many candidates of k items."""
    candidates: int
    k: int


class CandidateHashed(Comparison):
    """A candidate went down one branch, to the node at `path`."""
    candidate: Itemset
    path: Path


class CandidatePlaced(Decision):
    """A candidate arrived in a leaf, which now holds `load` of them."""
    candidate: Itemset
    path: Path
    load: int


class LeafSplit(Decision):
    """An overfull leaf became an inner node; `moves` has each candidate's branch."""
    path: Path
    moves: tuple[tuple[Itemset, int], ...]


class HashTreeBuilt(Phase):
    """Every candidate is in a leaf."""
    leaves: tuple[tuple[Path, tuple[Itemset, ...]], ...]


class ItemHashed(Comparison):
    """The last of the `hashed` items led to `path`, where there may be no node."""
    hashed: Itemset
    path: Path
    exists: bool


class ItemsSkipped(Comparison):
    """After `hashed`, these last items of the basket have too few behind them to reach k."""
    hashed: Itemset
    path: Path
    skipped: Itemset


class LeafReached(Decision):
    """The `hashed` items led to a leaf, perhaps `again` for this basket."""
    hashed: Itemset
    path: Path
    candidates: tuple[Itemset, ...]
    again: bool


@dataclass(frozen=True)
class Hashing:
    """The shape of a hash tree: each item's branch, and what a leaf may hold."""

    branch: Mapping[Item, int]
    branches: int
    leaf_size: int


@dataclass
class Node:
    """A leaf, with candidates, or an inner node, with children."""

    path: Path
    candidates: list[Itemset] = field(default_factory=list)
    children: dict[int, "Node"] = field(default_factory=dict)

    def child(self, branch: int) -> "Node":
        """The node on a branch, made if it is not there yet."""
        if branch not in self.children:
            self.children[branch] = Node((*self.path, branch))
        return self.children[branch]

    def leaves(self) -> Iterator["Node"]:
        """The leaves at or under this node, from left to right."""
        if not self.children:
            yield self
        for branch in sorted(self.children):
            yield from self.children[branch].leaves()


class HashTree:
    """Candidates of k items, in leaves found by hashing their first items."""

    def __init__(self, candidates: list[Itemset], hashing: Hashing, emit: Emit = None) -> None:
        self.root = Node(())
        self.k = len(candidates[0])
        self.h = hashing.branch
        self.leaf_size = hashing.leaf_size
        if emit: emit(HashTreeStarted(len(candidates), self.k))
        for candidate in candidates:
            self.insert(candidate, emit)
        if emit: emit(HashTreeBuilt(tuple((n.path, (*n.candidates,)) for n in self.root.leaves())))

    def insert(self, candidate: Itemset, emit: Emit = None) -> None:
        """At depth d, hash the candidate's next item, until a leaf is reached."""
        node = self.root
        while node.children:
            node = node.child(self.h[candidate[len(node.path)]])
            if emit: emit(CandidateHashed(candidate, node.path))
        node.candidates.append(candidate)
        if emit: emit(CandidatePlaced(candidate, node.path, len(node.candidates)))
        self.split(node, emit)

    def split(self, leaf: Node, emit: Emit = None) -> None:
        """Share out an overfull leaf by the next item. At depth k there is none: it overflows."""
        depth = len(leaf.path)
        if len(leaf.candidates) <= self.leaf_size or depth == self.k:
            return
        moves = tuple((candidate, self.h[candidate[depth]]) for candidate in leaf.candidates)
        leaf.candidates = []
        for candidate, branch in moves:
            leaf.child(branch).candidates.append(candidate)
        if emit: emit(LeafSplit(leaf.path, moves))
        for child in leaf.children.values():
            self.split(child, emit)

    def probe(self, basket: Itemset, emit: Emit = None) -> Iterator[Node]:
        """The leaves that a basket reaches, each once. It can hold no candidate of any other."""
        visited: set[Path] = set()

        def visit(node: Node, hashed: Itemset, rest: Itemset) -> Iterator[Node]:
            if not node.children:
                again = node.path in visited
                if emit: emit(LeafReached(hashed, node.path, (*node.candidates,), again))
                if not again:
                    visited.add(node.path)
                    yield node
                return
            usable = len(rest) - (self.k - len(hashed) - 1)
            for i, item in enumerate(rest[:usable]):
                child = node.children.get(self.h[item])
                if emit: emit(ItemHashed((*hashed, item), (*node.path, self.h[item]), bool(child)))
                if child:
                    yield from visit(child, (*hashed, item), rest[i + 1:])
            if emit and rest[usable:]: emit(ItemsSkipped(hashed, node.path, rest[usable:]))

        if len(basket) >= self.k:
            yield from visit(self.root, (), basket)
