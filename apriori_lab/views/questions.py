"""What a student is asked to predict, before each decision of a trace."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from ..data.items import Itemset
from ..mining import (
    apriori,
    candidates,
    condensed,
    counting,
    eclat,
    fp_tree,
    hash_tree,
    rules,
    tally,
)
from ..mining import fp_growth as fp
from ..mining import ms_apriori as ms
from ..mining.events import Event, Size
from ..mining.listening import Listener
from ..trace.naming import Naming
from ..trace.tally import CELL_NAMES
from .board import Board


class Question(NamedTuple):
    """An answer is right if it is one of the `words`, or names one of the `itemsets`."""

    prompt: str
    words: Sequence[str] = ()
    itemsets: Sequence[Itemset] = ()
    choices: Sequence[str] = ()  # offered as buttons
    free: bool = True  # can an answer be typed, or clicked in the picture?


def questions(board: Board) -> dict[int, tuple[int, Question]]:
    """For each step that has a question: the step to show while asking, and the question."""
    asked, shown = {}, 0
    for step, event in enumerate(board.events):
        for asker in board.askers:
            asker.before = board.events[shown]
            question = asker.hear(event)
            if question and board.frames[shown].stage is board.frames[step].stage:
                asked[step] = shown, question
        if event.size <= Size.DECISION:
            shown = step
    return asked


def choose(prompt: str, choices: Sequence[str], right: int) -> Question:
    """A question that is answered with a button."""
    return Question(prompt, [choices[right]], choices=choices, free=False)


class Asker(Listener[Question]):
    """Decisions that share a situation share a prompt, so that the prompt gives nothing away."""

    before: Event  # of the step that is on show while the question is asked

    def __init__(self, naming: Naming) -> None:
        self.naming, self.set = naming, naming.basket

    def _count(self, itemset: Itemset, count: int) -> Question:
        return Question(f"What is the count of {self.set(itemset)}?", [str(count)])


class LevelAsker(Asker):
    """Joins, prunes, counts and verdicts."""

    def __init__(self, naming: Naming) -> None:
        super().__init__(naming)
        self.frequent: set[Itemset] = set()
        self.excused: set[Itemset] = set()  # subsets that prune nothing

    def on_level_ended(self, e: apriori.LevelEnded) -> None:
        self.frequent = {itemset for itemset, _ in e.frequent}

    def on_joined(self, e: candidates.Joined) -> Question | None:
        return self._join(e.a, e.b, [e.candidate])

    def on_scan_stopped(self, e: candidates.ScanStopped) -> Question | None:
        return self._join(e.a, e.b, [])

    def on_pruned(self, e: candidates.Pruned) -> Question:
        subsets = combinations(e.candidate, len(e.candidate) - 1)
        missing = [s for s in subsets if s not in self.frequent and s not in self.excused]
        return self._prune(e.candidate, [e.missing, *missing])

    def on_kept(self, e: candidates.Kept) -> Question:
        return self._prune(e.candidate, [])

    def on_basket_counted(self, e: counting.BasketCounted) -> Question | None:
        prompt = (
            f"How many candidates does basket {self.naming.tid(e.tid)}, {self.set(e.basket)}, hold?"
        )
        unseen = isinstance(self.before, counting.BasketTaken)
        return Question(prompt, [str(len(e.matched))]) if unseen else None

    def on_bitmap_counted(self, e: counting.BitmapCounted) -> Question | None:
        return self._count(e.candidate, e.count) if self.naming.db.watchable else None

    def on_judged(self, e: apriori.Judged) -> Question:
        return choose(f"Is {self.set(e.candidate)} frequent?", ("no", "yes"), e.frequent)

    def _join(self, a: Itemset, b: Itemset, made: list[Itemset]) -> Question:
        prompt = f"Which candidate do {self.set(a)} and {self.set(b)} make, if any?"
        return Question(prompt, [] if made else ["none"], made, ["none"])

    def _prune(self, candidate: Itemset, missing: list[Itemset]) -> Question:
        prompt = (
            f"Will {self.set(candidate)} be pruned? If so, click or type a subset that prunes it."
        )
        return Question(prompt, [] if missing else ["not pruned"], missing, ["not pruned"])


class MsAsker(LevelAsker):
    """Apriori's questions, and those on seeds and exceptions."""

    def on_seed_tested(self, e: ms.SeedTested) -> Question:
        return choose(
            f"Does {self.naming.name(e.item)} join the seed list L?", ("no", "yes"), e.seed
        )

    def on_excused(self, e: ms.Excused) -> Question:
        self.excused.add(e.subset)
        return choose(f"Does {self.set(e.subset)} prune {self.set(e.candidate)}?", ("yes", "no"), 1)


class LeafAsker(Asker):
    """Where a candidate goes, and where a basket gets to."""

    def __init__(self, naming: Naming) -> None:
        super().__init__(naming)
        self.leaves: dict[hash_tree.Path, list[Itemset]] = {}

    def on_hash_tree_started(self, e: hash_tree.HashTreeStarted) -> None:
        self.leaves = {(): []}

    def on_candidate_placed(self, e: hash_tree.CandidatePlaced) -> Question | None:
        leaf = self.leaves.setdefault(e.path, [])
        question = self._leaf(f"Where does {self.set(e.candidate)} go?", e.path, leaf)
        leaf.append(e.candidate)
        return question

    def on_leaf_split(self, e: hash_tree.LeafSplit) -> None:
        for candidate, branch in e.moves:
            self.leaves.setdefault((*e.path, branch), []).append(candidate)

    def on_leaf_reached(self, e: hash_tree.LeafReached) -> Question | None:
        prompt = f"The basket hashes {self.naming.names(e.hashed)}. Which leaf does that reach?"
        return self._leaf(prompt, e.path, e.candidates)

    def _leaf(self, prompt: str, path: hash_tree.Path, held: Iterable[Itemset]) -> Question | None:
        how = " Click a candidate in that leaf, or type the branches, as in 0 2."
        return Question(prompt + how, [" ".join(map(str, path))], list(held)) if path else None


class FpAsker(Asker):
    """Nodes, pattern bases and counts."""

    def __init__(self, naming: Naming) -> None:
        super().__init__(naming)
        self.path: Itemset = ()

    def on_basket_sorted(self, e: fp_tree.BasketSorted | fp_tree.PathFiltered) -> None:
        self.path = e.path

    def on_node_created(self, e: fp_tree.NodeCreated | fp_tree.NodeShared) -> Question:
        after = f"after {self.naming.name(e.path[-2])}" if e.path[1:] else "first"
        prompt = (
            f"The path {self.naming.path(self.path).text} is going in. Which node comes {after}, "
            "and what will its count be? Type it as item:count."
        )
        return Question(
            prompt, [f"{name}:{e.count}" for name in self.naming.spellings(e.path[-1:])]
        )

    def on_base_collected(self, e: fp.BaseCollected) -> Question:
        return Question(f"How many prefix paths has {self.set(e.suffix)}?", [str(len(e.base))])

    def on_base_recounted(self, e: fp.BaseRecounted) -> Question:
        kept = tuple(item for item, _ in e.kept)
        prompt = "Count the items in this pattern base. Which of them stay? Type them all."
        return Question(prompt, [] if kept else ["none"], [kept] if kept else [], ["none"])

    def on_combination_found(self, e: fp.CombinationFound) -> Question:
        return self._count(e.nodes + e.suffix, e.count)


class EclatAsker(Asker):
    """The count of each intersection."""

    def on_intersected(self, e: eclat.Intersected) -> Question | None:
        return self._count(e.union.itemset, e.union.support) if self.naming.db.watchable else None


class RulesAsker(Asker):
    """Whether a rule is kept, and whether it is evaluated at all."""

    def __init__(self, naming: Naming) -> None:
        super().__init__(naming)
        self.whole: Itemset = ()  # the itemset whose rules are being made

    def on_itemset_taken(self, e: rules.ItemsetTaken) -> None:
        self.whole = e.itemset

    def on_rule_tested(self, e: rules.RuleTested) -> Question:
        prompt = (
            f"{self.set(self.whole)} has a count of {e.count:,}, {self.set(e.antecedent)} of "
            f"{e.antecedent_count:,} and {self.set(e.consequent)} of {e.consequent_count:,}. "
            f"What becomes of {self.naming.arrow(e.antecedent, e.consequent)}?"
        )
        return choose(prompt, ("fails", "kept"), e.confident)

    def on_pruned(self, e: candidates.Pruned | candidates.Kept) -> Question:
        prompt = f"What becomes of the rule with the consequent {self.set(e.candidate)}?"
        return choose(prompt, ("evaluated", "pruned"), isinstance(e, candidates.Pruned))


class CondensedAsker(Asker):
    """Closed or maximal; and the count that is recovered."""

    def on_supersets_checked(self, e: condensed.SupersetsChecked) -> Question:
        right = e.closed + e.maximal
        return choose(
            f"Is {self.set(e.itemset)} closed, or maximal?",
            ("neither", "closed only", "maximal"),
            right,
        )

    def on_recovered(self, e: condensed.Recovered) -> Question:
        return Question(
            f"What count does {self.set(e.itemset)} get from its supersets?", [str(e.count)]
        )


class TallyAsker(Asker):
    """Each basket's cell."""

    def on_basket_placed(self, e: tally.BasketPlaced) -> Question:
        prompt = f"Which cell does basket {self.naming.tid(e.tid)}, {self.set(e.basket)}, go in?"
        return choose(prompt, CELL_NAMES, e.cell)
