"""The worked solution of the hash tree."""

from collections.abc import Iterator, Sequence

from ...engine.worked import Heading, Illustration, Passage, Writer, whole_table
from . import events
from .leaf_by_leaf import leaf_name


class MatchingWriter(Writer):
    """The hash tree: its splits, and the leaves that the basket reaches."""

    def on_matching_started(self, e: events.MatchingStarted) -> Sequence[Passage]:
        return [Heading("Build the tree")]

    def on_leaf_split(self, e: events.LeafSplit) -> Sequence[Passage]:
        return [self.text]

    def on_hash_tree_built(self, e: events.HashTreeBuilt) -> Sequence[Passage]:
        rows = [[leaf_name(path), ", ".join(map(self.set, leaf))] for path, leaf in e.leaves]
        return [whole_table(["leaf", "candidates"], rows)]

    def on_probe_started(self, e: events.ProbeStarted) -> Sequence[Passage]:
        return Illustration(self.index - 1), Heading("Probe it"), self.text

    def on_leaf_reached(self, e: events.LeafReached) -> None:
        leaf = "visited already" if e.again else ", ".join(map(self.set, e.candidates))
        self.rows[self.index] = [self.naming.names(e.hashed), ", ".join(map(str, e.path)), leaf]

    def on_matching_ended(self, e: events.MatchingEnded) -> Iterator[Passage]:
        return self.table("items hashed", "branches", "candidates in the leaf")
