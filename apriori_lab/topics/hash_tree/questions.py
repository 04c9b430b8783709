"""What a student is asked to predict in the hash tree."""

from collections.abc import Iterable

from ...data.items import Itemset
from ...engine.naming import Naming
from ...engine.questions import Asker, Question
from . import events


class LeafAsker(Asker):
    """Where a candidate goes, and where a basket gets to."""

    def __init__(self, naming: Naming) -> None:
        super().__init__(naming)
        self.leaves: dict[events.Branches, list[Itemset]] = {}

    def on_hash_tree_started(self, e: events.HashTreeStarted) -> None:
        self.leaves = {(): []}

    def on_candidate_placed(self, e: events.CandidatePlaced) -> Question | None:
        leaf = self.leaves.setdefault(e.path, [])
        question = self._leaf(f"Where does {self.set(e.candidate)} go?", e.path, leaf)
        leaf.append(e.candidate)
        return question

    def on_leaf_split(self, e: events.LeafSplit) -> None:
        for candidate, branch in e.moves:
            self.leaves.setdefault((*e.path, branch), []).append(candidate)

    def on_leaf_reached(self, e: events.LeafReached) -> Question | None:
        prompt = f"The basket hashes {self.naming.names(e.hashed)}. Which leaf does that reach?"
        return self._leaf(prompt, e.path, e.candidates)

    def _leaf(self, prompt: str, path: events.Branches, held: Iterable[Itemset]) -> Question | None:
        how = " Type the branches, as in 0 2, or click a candidate in that leaf if you see one."
        return Question(prompt + how, [" ".join(map(str, path))], list(held)) if path else None
