"""What a student is asked to predict in the hash tree."""

from ...data.words import many
from ...engine import fields
from ...engine.naming import Naming
from ...engine.questions import Asker, Question, whether
from . import events
from .leaf_by_leaf import leaf_name
from .nodes import Hashing


class LeafAsker(Asker):
    """Where a candidate goes, whether its leaf splits and how, and where a basket gets to."""

    def __init__(self, naming: Naming, hashing: Hashing) -> None:
        super().__init__(naming)
        self.leaf_size = hashing.leaf_size
        self.branches = sorted(set(hashing.branch.values()))
        self.at_root = 0  # the step at which the basket was

    def on_candidate_placed(self, e: events.CandidatePlaced) -> Question | None:
        """A leaf that is full, or about to be, has the harder question."""
        candidate, depth = self.set(e.candidate), len(e.path)
        if e.load >= max(2, self.leaf_size):
            prompt = (
                f"{candidate} joins {many(e.load - 1, 'candidate')} in {leaf_name(e.path)}. "
                f"A leaf may hold {self.leaf_size}. Does this one split?"
            )
            return whether(prompt, e.load > self.leaf_size and depth < len(e.candidate))
        prompt = f"{candidate} goes down to a leaf at depth {depth}. Which branches does it take?"
        return self._way(prompt, e.path)

    def on_leaf_split(self, e: events.LeafSplit) -> Question:
        """The sentence names the first few of each branch, so it has the first candidate."""
        candidate, branch = e.moves[0]
        prompt = (
            f"Now {leaf_name(e.path)} splits. "
            f"Which of its new branches does {self.set(candidate)} take?"
        )
        return Question(prompt, fields.branches(self.branches, 1), [str(branch)])

    def on_leaf_reached(self, e: events.LeafReached) -> Question | None:
        """It is asked in the tree as the basket found it, with no leaf marked yet."""
        if not isinstance(self.sight.board.events[self.shown], events.LeafReached):
            self.at_root = self.shown
        self.named.append(e.hashed)
        hashed = ", then ".join(map(self.naming.name, e.hashed))
        question = self._way(f"The basket hashes {hashed}. Which branches does it take?", e.path)
        return question and question._replace(picture=self.at_root)

    def _way(self, prompt: str, path: events.Branches) -> Question | None:
        field = fields.branches(self.branches, len(path))
        return Question(prompt, field, [",".join(map(str, path))]) if path else None
