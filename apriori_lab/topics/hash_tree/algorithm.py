"""The hash tree of candidates (Tan et al., section 5.2.4)."""

from collections.abc import Iterable, Iterator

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
from .nodes import Hashing, HashNode, Matching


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
        if emit.details: emit(HashTreeBuilt(self.root.contents()))

    def insert(self, candidate: Itemset, emit: Emit = SILENT) -> None:
        """At depth d, hash the candidate's next item, until a leaf is reached."""
        node = self.root
        while node.children:
            depth = len(node.path)
            node = node.child(self.h[candidate[depth]])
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

    def probe(self, t: Itemset, emit: Emit = SILENT) -> Iterator[HashNode]:
        """The leaves that a basket t reaches, each once. It can hold no candidate of any other."""
        if len(t) < self.k:
            return
        visited: set[Branches] = set()
        for hashed, leaf in self.descend(self.root, (), t, emit):
            again = leaf.path in visited
            if emit.details: emit(LeafReached(hashed, leaf.path, tuple(leaf.candidates), again))
            if not again:
                visited.add(leaf.path)
                yield leaf

    def descend(
        self, node: HashNode, hashed: Itemset, rest: Itemset, emit: Emit = SILENT
    ) -> Iterator[tuple[Itemset, HashNode]]:
        """Hash each item that could come next in a subset of k, and follow it down to a leaf."""
        if not node.children:
            yield hashed, node
            return
        to_follow = self.k - len(hashed) - 1  # the items that must come after the next one
        usable = len(rest) - to_follow
        for i, item in enumerate(rest[:usable]):
            branch = self.h[item]
            exists = branch in node.children
            if emit.details: emit(ItemHashed((*hashed, item), (*node.path, branch), exists))
            if exists:
                yield from self.descend(node.children[branch], (*hashed, item), rest[i + 1:], emit)
        if emit.details and to_follow: emit(ItemsSkipped(hashed, node.path, rest[usable:]))


def compare(candidates: Iterable[Itemset], t: set[Item], emit: Emit = SILENT) -> list[Itemset]:
    """Check candidates against a basket t one by one, and return those that it holds."""
    held = []
    for c in candidates:
        if emit.details: emit(CandidateCompared(c, tuple(item for item in c if item not in t)))
        if t.issuperset(c):
            held.append(c)
    return held


def match(candidates: list[Itemset], t: Itemset, hashing: Hashing, emit: Emit = SILENT) -> Matching:
    """Build a hash tree, and probe it with one basket t."""
    if emit.phases: emit(MatchingStarted(tuple(candidates), t))
    tree = HashTree(candidates, hashing, emit)
    if emit.details: emit(ProbeStarted(t))
    visited, matched = [], []
    for leaf in tree.probe(t, emit):
        visited.append(leaf.candidates)
        matched += compare(leaf.candidates, set(t), emit)
    leaves = [leaf.candidates for leaf in tree.root.leaves()]
    compared = sum(map(len, visited))
    if emit.phases: emit(MatchingEnded(len(leaves), len(visited), compared, tuple(matched)))
    return Matching(leaves, visited, matched)
