"""A lattice or a tree as its structure alone: nodes, the links between them, and ranks."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any, NamedTuple

from ..data.items import Itemset


class Node(NamedTuple):
    """`name` has words that tell it from the others, and `lines` all that it says."""

    name: str
    lines: tuple[str, ...]
    style: str
    rank: int
    itemset: Itemset | None = None


class Link(NamedTuple):
    """From one node's key to another's. One that leads `aside` says nothing of their ranks."""

    start: Hashable
    end: Hashable
    style: str = ""  # if it is not like most
    lines: tuple[str, ...] = ()
    aside: bool = False


class Graph(NamedTuple):
    """The nodes are in order, from the top and from the left. `note` is needed to read them."""

    nodes: Mapping[Any, Node]
    links: Sequence[Link]
    note: str = ""
    lattice: bool = False  # or a tree
