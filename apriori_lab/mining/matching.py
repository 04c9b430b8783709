"""The hash tree on its own: one set of candidates, matched against one basket."""

from typing import NamedTuple

from ..data.items import Itemset
from .counting import compare
from .events import Emit, Phase
from .hash_tree import Hashing, HashTree


class MatchingStarted(Phase):
    """The task: which of these candidates does the basket hold?"""
    candidates: tuple[Itemset, ...]
    basket: Itemset


class ProbeStarted(Phase):
    """The basket is at the root."""
    basket: Itemset


class MatchingEnded(Phase):
    """The basket reached `visited` of the leaves, and was compared with their candidates."""
    leaves: int
    visited: int
    comparisons: int
    matched: tuple[Itemset, ...]


class Matching(NamedTuple):
    """A tree's leaves, those that the basket reached, and the candidates that it holds."""
    leaves: list[list[Itemset]]
    visited: list[list[Itemset]]
    matched: list[Itemset]


def match(
    candidates: list[Itemset], basket: Itemset, hashing: Hashing,
    emit: Emit = None, outline: bool = False,
) -> Matching:
    """Build a hash tree, and probe it once."""
    detail = None if outline else emit
    if emit: emit(MatchingStarted(tuple(candidates), basket))
    tree = HashTree(candidates, hashing, detail)
    if detail: detail(ProbeStarted(basket))
    visited, matched = [], []
    for leaf in tree.probe(basket, detail):
        visited.append(leaf.candidates)
        matched += compare(leaf.candidates, basket, detail)[0]
    leaves = [leaf.candidates for leaf in tree.root.leaves()]
    if emit: emit(MatchingEnded(len(leaves), len(visited), sum(map(len, visited)), (*matched,)))
    return Matching(leaves, visited, matched)
