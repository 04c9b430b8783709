"""The facts that the hash tree establishes."""

from ...data.items import Itemset
from ...engine.events import Comparison, Decision, Phase

type Branches = tuple[int, ...]  # the branches taken from the root


class CandidateCompared(Comparison):
    """A candidate was checked against the basket, which lacks its `missing` items."""

    candidate: Itemset
    missing: Itemset


class HashTreeStarted(Decision):
    """An empty tree is made for this many candidates of k items."""

    candidates: int
    k: int


class CandidateHashed(Comparison):
    """A candidate went down one branch, to the node at `path`."""

    candidate: Itemset
    path: Branches


class CandidatePlaced(Decision):
    """A candidate arrived in a leaf, which now holds `load` of them."""

    candidate: Itemset
    path: Branches
    load: int


class LeafSplit(Decision):
    """An overfull leaf became an inner node; `moves` has each candidate's branch."""

    path: Branches
    moves: tuple[tuple[Itemset, int], ...]


class HashTreeBuilt(Phase):
    """Every candidate is in a leaf."""

    leaves: tuple[tuple[Branches, tuple[Itemset, ...]], ...]


class ItemHashed(Comparison):
    """The last of the `hashed` items led to `path`, where there may be no node."""

    hashed: Itemset
    path: Branches
    exists: bool


class ItemsSkipped(Comparison):
    """After `hashed`, these last items of the basket have too few behind them to reach k."""

    hashed: Itemset
    path: Branches
    skipped: Itemset


class LeafReached(Decision):
    """The `hashed` items led to a leaf, perhaps `again` for this basket."""

    hashed: Itemset
    path: Branches
    candidates: tuple[Itemset, ...]
    again: bool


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
