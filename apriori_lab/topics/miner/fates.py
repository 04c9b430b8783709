"""An itemset's fate, the chain of failures behind it, and their picture."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple

from ...data.items import Item, Itemset
from ...data.transactions import Transactions
from ...data.words import agree, many
from ...engine.board import Board
from ...engine.lengths import ANY_LENGTH
from ...engine.naming import Naming
from ...engine.narrator import in_baskets
from ...engine.scene import Entry, Room, Stage, at_most
from ...limits import MOST_LINES_REPEATED, MOST_LINKS_TOLD, MOST_SUBSETS_DRAWN
from ...shapes.kin import Kin, kin_room, kin_stage
from ...shapes.names import Names

LEGEND = (
    Entry("frequent", "frequent"),
    Entry("infrequent", "infrequent"),
    Entry("pruned", "never counted"),
)
FILTERED = Entry("implied", "filtered out")
# Of the fates in which an itemset has a count.
STYLES = {
    "frequent": "frequent",
    "too rare": "infrequent",
    "filtered": "implied",
    "too short": "implied",
}


class Verdict(NamedTuple):
    """What became of one itemset. If `blames`, the fate of its `cause` is the rest of the story."""

    itemset: Itemset
    fate: str
    sentence: str
    cause: Itemset | None = None
    blames: bool = False


class Fates(ABC):
    """Knows how one miner treats any itemset of its baskets."""

    max_length = ANY_LENGTH

    def __init__(self, db: Transactions) -> None:
        self.db, self.naming = db, Naming(db)

    def name(self, itemset: Itemset) -> str:
        """An itemset as it stands in a sentence."""
        return self.naming.basket(itemset)

    @abstractmethod
    def verdict(self, itemset: Itemset) -> Verdict:
        """What becomes of an itemset that is not too long."""

    @abstractmethod
    def step(self, verdict: Verdict, board: Board) -> int | None:
        """The step of a replay at which the miner reaches this verdict, if the replay has it."""

    @abstractmethod
    def need(self, itemset: Itemset) -> int:
        """An itemset's threshold."""

    def passes(self, itemset: Itemset) -> bool:
        """Can the miner build on it?"""
        return self.db.count(itemset) >= self.need(itemset)

    def fate(self, itemset: Itemset) -> Verdict:
        """What becomes of any itemset."""
        return self.too_long(itemset) if len(itemset) > self.max_length else self.verdict(itemset)

    def moment(self, verdict: Verdict, board: Board) -> int | None:
        """The step of any verdict. An itemset that is too long has none of its own."""
        return None if verdict.fate == "too long" else self.step(verdict, board)

    def chain(self, itemset: Itemset) -> list[Verdict]:
        """An itemset's verdict, then that of the itemset that it blames, and so on."""
        chain = [self.fate(itemset)]
        while chain[-1].blames and chain[-1].cause:
            chain.append(self.verdict(chain[-1].cause))
        return chain

    def counted(self, itemset: Itemset) -> Verdict:
        """The verdict on an itemset whose count the miner learns."""
        name, count, need = self.name(itemset), self.db.count(itemset), self.need(itemset)
        if count < need:
            told = f"it is {in_baskets(count, few=True)}, and needs {need:,}"
            return Verdict(itemset, "too rare", f"{name} is counted, and is too rare: {told}.")
        tids = self.naming.first_tids(self.db.holding(itemset), 10)
        told = (
            f"it needs {need:,}, and is {in_baskets(count)} ({agree(count, 'TID', 'TIDs')} {tids})"
        )
        return Verdict(itemset, "frequent", f"{name} is frequent: {told}.")

    def too_long(self, itemset: Itemset) -> Verdict:
        """The verdict on an itemset that the search stops short of."""
        count, need = self.db.count(itemset), self.need(itemset)
        evidence = f"it is {in_baskets(count, few=count < need)}, and needs {need:,}"
        outcome = "It would fail without the cap too"
        if self.passes(itemset):
            outcome = f"It is frequent all the same: {evidence}"
        elif count < need:
            outcome += f": {evidence}"
        sentence = (
            f"{self.name(itemset)} is never looked for: it has {len(itemset)} items, and the "
            f"search stops at max_length={self.max_length}. {outcome}."
        )
        return Verdict(itemset, "too long", sentence)

    def pruned(self, itemset: Itemset, subset: Itemset) -> Verdict:
        """The verdict on a candidate that a subset prunes."""
        how = "is made, but pruned without being counted: its subset"
        return self._blaming(itemset, "pruned", how, subset)

    def never_made(self, itemset: Itemset, parent: Itemset) -> Verdict:
        """The verdict on an itemset whose parent failed."""
        return self._blaming(itemset, "never made", "is never made, because its parent", parent)

    def ruled_out(self, itemset: Itemset, subset: Itemset) -> Verdict:
        """The verdict on an itemset that is never reached, where no one parent is the reason."""
        how = "is never counted, and is infrequent, because its subset"
        return self._blaming(itemset, "infrequent", how, subset)

    def set_aside(self, itemset: Itemset, free: Item, held_with: Itemset) -> Verdict:
        """The verdict on an infrequent itemset with an item that a shortcut sets aside."""
        rest = tuple(item for item in itemset if item != free)
        sentence = (
            f"{self.name(itemset)} is never counted: {self.naming.name(free)} is in every basket "
            f"with {self.name(self.db.itemset(held_with))}, so it is set aside, and changes no "
            f"count. Without it, {self.name(rest)} failed."
        )
        return Verdict(itemset, "infrequent", sentence, rest, blames=True)

    def first_failed(self, itemsets: Iterable[Itemset]) -> Itemset:
        """The first that the miner cannot build on, in item order; or () if all of them pass."""
        return self.db.itemset(next((c for c in itemsets if not self.passes(c)), ()))

    def brief(self, chain: list[Verdict]) -> str:
        """The story of a chain, by its two ends."""
        first, last = chain[0], chain[-1]
        if first is last:
            return first.sentence
        told = "is never counted, and the reason goes back to a subset."
        return f"{self.name(first.itemset)} {told} {last.sentence}"

    def stage(self, chain: list[Verdict], room: Room) -> Stage:
        """The itemset under its subsets, and under the one at the root of its failure."""
        for size in dict.fromkeys([room, at_most(room)]):
            stage, legible = self._stage(chain, size)
            if legible and stage.size[1] <= size.height:
                break
        return stage

    def _stage(self, chain: list[Verdict], size: Room) -> tuple[Stage, bool]:
        """And whether its names are whole."""
        itemset, root = chain[0].itemset, chain[-1].cause or chain[-1].itemset
        blamed = [c for c in (root, chain[0].cause) if c and c != itemset]
        subsets = [subset for subset in combinations(itemset, len(itemset) - 1) if subset]
        kindred = list(dict.fromkeys([*blamed, *subsets]))
        shown = sorted(kindred[: MOST_SUBSETS_DRAWN + 1], key=self.db.sort_key)
        room = kin_room(len(shown), size)
        names = Names(self.naming, itemset, room - 5, most_lines=3)
        texts = {c: names.itemset(c, room) for c in shown}
        if len(itemset) > 3 and any(len(lines) > MOST_LINES_REPEATED for lines in texts.values()):
            for subset in set(subsets).intersection(shown):
                texts[subset] = "all but", *names.itemset(set(itemset) - set(subset), room)
        alone = kin_room(1, size)
        texts[itemset] = Names(self.naming, itemset, alone - 5).itemset(itemset, alone)

        def kin(items: Itemset) -> Kin:
            fate, edge = self.fate(items).fate, "blame" if items in blamed else "branch"
            text = "\n".join(texts[items])
            if fate in STYLES:
                return Kin(text, STYLES[fate], f"{self.db.count(items):,}", edge)
            return Kin(text, "pruned", edge=edge)

        subject, others = kin(itemset), [kin(c) for c in shown]
        filtered = any(node.style == FILTERED.style for node in (subject, *others))
        more = len(kindred) - len(shown)
        note = f"Not drawn: {many(more, 'more subset')} with one item fewer." if more else ""
        legend = (*LEGEND, FILTERED) if filtered else LEGEND
        return kin_stage(subject, others, legend, "", note, size), names.whole_words

    def _blaming(self, itemset: Itemset, fate: str, how: str, cause: Itemset) -> Verdict:
        sentence = f"{self.name(itemset)} {how} {self.name(cause)} failed."
        return Verdict(itemset, fate, sentence, cause, blames=True)


def story(chain: list[Verdict]) -> str:
    """The sentences of a chain, without the middle of a long one."""
    sentences = [verdict.sentence for verdict in chain]
    if len(sentences) > MOST_LINKS_TOLD:
        sentences[2:-2] = ["And so it goes on, through ever smaller subsets."]
    return " ".join(sentences)


def deciding(chain: list[Verdict]) -> Verdict:
    """The first verdict of a chain that has a step: what is never reached has none."""
    return next(verdict for verdict in chain if verdict.fate == "pruned" or not verdict.blames)
