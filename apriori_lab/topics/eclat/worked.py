"""The worked solution of ECLAT."""

from collections.abc import Iterator

from ...data.words import listed
from ...engine.naming import Naming
from ...engine.worked import Heading, Passage, Writer
from ...limits import WATCHABLE
from . import events


class EclatWriter(Writer):
    """ECLAT: the lists, and a row for each intersection."""

    def __init__(self, naming: Naming, diffsets: bool) -> None:
        super().__init__(naming)
        self.diffsets = diffsets
        self.lists = "diffset" if diffsets else "tid-list"

    def on_lists_made(self, e: events.ListsMade) -> Iterator[Passage]:
        for member in e.members:
            self.rows[member] = [
                self.set(member.itemset),
                self._tids(member),
                f"{member.support:,}",
            ]
        yield from (Heading("The vertical layout"), self.text)
        yield from self.table("item", self.lists, "count")
        yield Heading("The search")

    def on_intersected(self, e: events.Intersected) -> None:
        a, b, union = (self.set(member.itemset) for member in (e.a, e.b, e.union))
        how = f"d{b} − d{a}" if self.diffsets else f"t{a} ∩ t{b}"
        verdict = "frequent" if e.frequent else "infrequent"
        self.rows[e.union] = [union, how, self._tids(e.union), f"{e.union.support:,}", verdict]

    def on_eclat_ended(self, e: events.EclatEnded) -> Iterator[Passage]:
        return self.table("itemset", "from", self.lists, "count", "verdict")

    def _tids(self, member: events.Member) -> str:
        return listed(self.naming.tids(member.bitmap), WATCHABLE) or "∅"
