"""What a hash tree is made of."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from ...data.items import Item, Itemset
from .events import Branches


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

    def contents(self) -> tuple[tuple[Branches, tuple[Itemset, ...]], ...]:
        """The path to each of those leaves, and its candidates."""
        return tuple((leaf.path, tuple(leaf.candidates)) for leaf in self.leaves())


class Matching(NamedTuple):
    """A tree's leaves, those that the basket reached, and the candidates that it holds."""

    leaves: list[list[Itemset]]
    visited: list[list[Itemset]]
    matched: list[Itemset]
