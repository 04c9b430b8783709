"""Narration of the hash tree, inside Apriori and on its own."""

from ...data.items import Itemset
from ...data.transactions import Transactions
from ...data.words import agree, many
from ...engine.narrator import Narrator, Said, say
from ...engine.steps import Line, Listing, Place
from ...engine.text import Phrase, joined, ordinal, series
from . import events
from .events import CandidateCompared, MatchingEnded, MatchingStarted, ProbeStarted
from .nodes import Hashing

BUILD = Listing(
    "build-hash-tree(Cₖ)",
    start="start with one empty leaf",
    each="for each candidate c:",
    descend="  hash c’s items, down to a leaf",
    place="  put c in that leaf",
    full="  if it is overfull, at depth < k:",
    split="    split it on the next item",
    done="return the tree",
)
PROBE = Listing(
    "probe(node, items)",
    start="start with the root and the basket",
    leaf="if node is a leaf, not yet visited:",
    compare="  compare its candidates",
    each="if not a leaf, for each item i:",
    skip="  stop if too few items follow i",
    descend="  probe(child h(i), items after i)",
    done="the basket holds those that matched",
)


class HashTreeNarrator(Narrator):
    """Tells how a hash tree is built and probed."""

    hashing: Hashing
    k: int
    compare_line: Line = PROBE["compare"]

    def on_hash_tree_started(self, e: events.HashTreeStarted) -> Said:
        self.k = e.k
        self.within("build the hash tree")
        return say(
            BUILD["start"],
            f"The {many(e.candidates, 'candidate')} {agree(e.candidates, 'goes', 'go')} into a "
            "hash tree, so that a basket need only meet those that hash as its own items do. "
            f"A leaf with more than {many(self.hashing.leaf_size, 'candidate')} splits, into "
            f"at most {self.hashing.branches} branches.",
        )

    def on_candidate_hashed(self, e: events.CandidateHashed) -> Said:
        depth = len(e.path)
        node = "The root" if depth == 1 else f"A node at depth {depth - 1}"
        return say(
            BUILD["descend"],
            f"{node} hashes a candidate’s {ordinal(depth)} item. For ",
            self.itemset(e.candidate, "focus"),
            f" that is {self.name(e.candidate[depth - 1])}, which goes to branch {e.path[-1]}.",
        )

    def on_candidate_placed(self, e: events.CandidatePlaced) -> Said:
        size, depth = self.hashing.leaf_size, len(e.path)
        if e.path:
            how = f" reaches a leaf by hashing {self._route(e.candidate[:depth], e.path)}."
        else:
            how = " stays in the root, which is still a leaf."
        if e.load <= size:
            then = f"The leaf now holds {e.load} and may hold {size}, so it does not split."
        elif depth < self.k:
            then = f"The leaf now holds {e.load}, more than {size}, so it has to split."
        else:
            then = f"The leaf overflows to {e.load}, more than {size}: no item is left to hash."
        line = BUILD["place" if e.load <= size else "full"]
        return say(line, self.itemset(e.candidate, "focus"), how, " ", then)

    def on_leaf_split(self, e: events.LeafSplit) -> Said:
        depth, size = len(e.path), self.hashing.leaf_size
        groups: dict[int, list[Itemset]] = {}
        for candidate, branch in sorted(e.moves, key=lambda move: move[1]):
            groups.setdefault(branch, []).append(candidate)
        moves: list[Phrase] = [
            [series([self.itemset(c) for c in group], most=3), f" to branch {branch}"]
            for branch, group in groups.items()
        ]
        then = ""
        if len(groups) == 1:
            then = " They all hash alike, so " + (
                "the new leaf must split too."
                if depth + 1 < self.k
                else "the new leaf overflows: no item is left to hash."
            )
        return say(
            BUILD["split"],
            f"With more than {many(size, 'candidate')}, the leaf splits on each one’s "
            f"{ordinal(depth + 1)} item: ",
            joined(moves, "; "),
            f".{then}",
        )

    def on_hash_tree_built(self, e: events.HashTreeBuilt) -> Said:
        candidates = many(sum(len(leaf) for _, leaf in e.leaves), "candidate")
        if len(e.leaves) == 1:
            return say(
                BUILD["done"],
                f"The tree has its {candidates} in a single leaf, so a basket that reaches that "
                "leaf is spared no comparison.",
            )
        return say(
            BUILD["done"],
            f"The tree has its {candidates} in {len(e.leaves)} leaves. A candidate that a basket "
            "holds hashes as some of the basket’s items do, so only the leaves that those items "
            "reach need checking.",
        )

    def on_item_hashed(self, e: events.ItemHashed) -> Said:
        *before, item = e.hashed
        after = f"After {self.names(before)}, " if before else "At the root, "
        empty = "" if e.exists else " That branch is empty, so no candidate starts this way."
        return say(
            PROBE["descend"],
            after,
            self.item(item, "focus"),
            f" is the {ordinal(len(e.hashed))} item of a {self.k}-item subset of the basket, so it "
            "is hashed: "
            f"it goes to branch {e.path[-1]}.{empty}",
        )

    def on_items_skipped(self, e: events.ItemsSkipped) -> Said:
        count, position = len(e.skipped), len(e.hashed) + 1
        return say(
            PROBE["skip"],
            f"After {self.names(e.hashed)}, " if e.hashed else "At the root, ",
            series([self.item(item, "bad") for item in e.skipped]),
            f" {agree(count, 'is', 'are')} not hashed: the {ordinal(position)} item of a "
            f"{self.k}-itemset needs {self.k - position} more after it, and the basket runs out.",
        )

    def on_leaf_reached(self, e: events.LeafReached) -> Said:
        candidates = series([self.itemset(c, "" if e.again else "focus") for c in e.candidates], 3)
        if not e.path:
            how = "The root is a leaf"
        else:
            how = f"Hashing {self._route(e.hashed, e.path)} reaches a leaf"
        if e.again:
            return say(
                PROBE["leaf"],
                f"{how} that this basket has visited already. Checking ",
                candidates,
                " again could count a match twice, so the leaf is passed over.",
            )
        return say(PROBE["leaf"], f"{how}, so the basket is compared with ", candidates, ".")

    def on_candidate_compared(self, e: CandidateCompared) -> Said:
        if e.missing:
            return say(
                self.compare_line,
                self.itemset(e.candidate, "bad"),
                " does not match: the basket lacks ",
                series([self.name(item) for item in e.missing]),
                ".",
            )
        return say(
            self.compare_line,
            self.itemset(e.candidate, "good"),
            " matches: every item of it is in the basket.",
        )

    def _route(self, items: Itemset, path: events.Branches) -> str:
        steps = [f"{self.name(i)} (branch {b})" for i, b in zip(items, path, strict=True)]
        return ", then ".join(steps)


class MatchingNarrator(HashTreeNarrator):
    """Tells a run of the hash tree on its own."""

    outline = "in outline"

    def __init__(self, db: Transactions, hashing: Hashing) -> None:
        super().__init__(db)
        self.hashing = hashing

    def on_matching_started(self, e: MatchingStarted) -> Said:
        self.place, self.total = Place(("build",), "build"), len(e.candidates)
        self.k = len(e.candidates[0])
        return say(
            BUILD["start"],
            f"Which candidates does the basket {self.basket(e.basket)} hold? "
            f"Checking each would take {many(self.total, 'comparison')}, so a hash tree is "
            "built to narrow the search.",
        )

    def within(self, crumb: str) -> None:
        """The phases, build and probe, say all there is to say."""

    def on_probe_started(self, e: ProbeStarted) -> Said:
        self.place = Place(("probe",), "probe")
        basket = f"The basket {self.basket(e.basket)}"
        if len(e.basket) < self.k:
            return say(
                PROBE["skip"],
                f"{basket} has fewer than {many(self.k, 'item')}, so it can hold no candidate.",
            )
        return say(
            PROBE["start"],
            f"{basket} starts at the root. It will follow every branch that one of its own "
            f"{self.k}-item subsets would take, so that it misses no candidate that it holds.",
        )

    def on_matching_ended(self, e: MatchingEnded) -> Said:
        self.place = Place(("probe",), "probe")
        held = series([self.itemset(c, "good") for c in e.matched]) or "no candidate"
        return say(
            PROBE["done"],
            "The basket holds ",
            held,
            f". It reached {e.visited:,} of {many(e.leaves, 'leaf', 'leaves')}, so it was compared "
            f"with {e.comparisons:,} of {many(self.total, 'candidate')}: "
            f"{many(self.total - e.comparisons, 'comparison')} saved.",
        )
