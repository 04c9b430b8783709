"""The hash tree of candidates (Tan et al., section 5.2.4)."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from ...data.items import Item, Itemset
from ...engine.events import SILENT, Emit
from .events import (
    Branches,
    CandidateCompared,
    CandidateHashed,
    CandidatePlaced,
    HashTreeBuilt,
    HashTreeStarted,
    ItemHashed,
    ItemsSkipped,
    LeafReached,
    LeafSplit,
    MatchingEnded,
    MatchingStarted,
    ProbeStarted,
)


def compare(
    candidates: Iterable[Itemset], basket: Itemset, emit: Emit = SILENT
) -> tuple[list[Itemset], int]:
    """Check candidates against a basket one by one: those that it holds, and how many checks."""
    items = set(basket)
    held, comparisons = [], 0
    for candidate in candidates:
        comparisons += 1
        if emit.details: emit(CandidateCompared(candidate, tuple(i for i in candidate if i not in items)))
        if items.issuperset(candidate):
            held.append(candidate)
    return held, comparisons


@dataclass(frozen=True)
class Hashing:
    """The shape of a hash tree: each item's branch, and what a leaf may hold."""

    branch: Mapping[Item, int]
    branches: int
    leaf_size: int


@dataclass
class HashNode:
    """A leaf, with candidates, or an inner node, with children."""

    path: Branches
    candidates: list[Itemset] = field(default_factory=list)
    children: dict[int, "HashNode"] = field(default_factory=dict)

    def child(self, branch: int) -> "HashNode":
        """The node on a branch, made if it is not there yet."""
        if branch not in self.children:
            self.children[branch] = HashNode((*self.path, branch))
        return self.children[branch]

    def leaves(self) -> Iterator["HashNode"]:
        """The leaves at or under this node, from left to right."""
        if not self.children:
            yield self
        for branch in sorted(self.children):
            yield from self.children[branch].leaves()


class HashTree:
    """Candidates of k items, in leaves found by hashing their first items."""

    def __init__(self, candidates: list[Itemset], hashing: Hashing, emit: Emit = SILENT) -> None:
        self.root = HashNode(())
        self.k = len(candidates[0])
        self.h = hashing.branch
        self.leaf_size = hashing.leaf_size
        if emit.details: emit(HashTreeStarted(len(candidates), self.k))
        for candidate in candidates:
            self.insert(candidate, emit)
        if emit.details: emit(HashTreeBuilt(tuple((n.path, (*n.candidates,)) for n in self.root.leaves())))

    def insert(self, candidate: Itemset, emit: Emit = SILENT) -> None:
        """At depth d, hash the candidate's next item, until a leaf is reached."""
        node = self.root
        while node.children:
            node = node.child(self.h[candidate[len(node.path)]])
            if emit.details: emit(CandidateHashed(candidate, node.path))
        node.candidates.append(candidate)
        if emit.details: emit(CandidatePlaced(candidate, node.path, len(node.candidates)))
        self.split(node, emit)

    def split(self, leaf: HashNode, emit: Emit = SILENT) -> None:
        """Share out an overfull leaf by the next item. At depth k there is none: it overflows."""
        depth = len(leaf.path)
        if len(leaf.candidates) <= self.leaf_size or depth == self.k:
            return
        moves = tuple((candidate, self.h[candidate[depth]]) for candidate in leaf.candidates)
        leaf.candidates = []
        for candidate, branch in moves:
            leaf.child(branch).candidates.append(candidate)
        if emit.details: emit(LeafSplit(leaf.path, moves))
        for child in leaf.children.values():
            self.split(child, emit)

    def probe(self, basket: Itemset, emit: Emit = SILENT) -> Iterator[HashNode]:
        """The leaves that a basket reaches, each once. It can hold no candidate of any other."""
        visited: set[Branches] = set()

        def visit(node: HashNode, hashed: Itemset, rest: Itemset) -> Iterator[HashNode]:
            if not node.children:
                again = node.path in visited
                if emit.details: emit(LeafReached(hashed, node.path, (*node.candidates,), again))
                if not again:
                    visited.add(node.path)
                    yield node
                return
            usable = len(rest) - (self.k - len(hashed) - 1)
            for i, item in enumerate(rest[:usable]):
                child = node.children.get(self.h[item])
                if emit.details: emit(ItemHashed((*hashed, item), (*node.path, self.h[item]), bool(child)))
                if child:
                    yield from visit(child, (*hashed, item), rest[i + 1:])
            if emit.details and rest[usable:]: emit(ItemsSkipped(hashed, node.path, rest[usable:]))

        if len(basket) >= self.k:
            yield from visit(self.root, (), basket)


class Matching(NamedTuple):
    """A tree's leaves, those that the basket reached, and the candidates that it holds."""
    leaves: list[list[Itemset]]
    visited: list[list[Itemset]]
    matched: list[Itemset]


def match(
    candidates: list[Itemset], basket: Itemset, hashing: Hashing,
    emit: Emit = SILENT,
) -> Matching:
    """Build a hash tree, and probe it once."""
    if emit.phases: emit(MatchingStarted(tuple(candidates), basket))
    tree = HashTree(candidates, hashing, emit)
    if emit.details: emit(ProbeStarted(basket))
    visited, matched = [], []
    for leaf in tree.probe(basket, emit):
        visited.append(leaf.candidates)
        matched += compare(leaf.candidates, basket, emit)[0]
    leaves = [leaf.candidates for leaf in tree.root.leaves()]
    if emit.phases: emit(MatchingEnded(len(leaves), len(visited), sum(map(len, visited)), (*matched,)))
    return Matching(leaves, visited, matched)
