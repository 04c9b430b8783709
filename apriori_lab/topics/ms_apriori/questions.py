"""What a student is asked to predict in MSApriori."""

from ...engine.questions import Question, choose
from ..apriori.questions import LevelAsker
from . import events


class MsAsker(LevelAsker):
    """Apriori's questions, and those on seeds and exceptions."""

    def on_seed_tested(self, e: events.SeedTested) -> Question:
        return choose(
            f"Does {self.naming.name(e.item)} join the seed list L?", ("no", "yes"), e.seed
        )

    def on_excused(self, e: events.Excused) -> Question:
        self.excused.add(e.subset)
        return choose(f"Does {self.set(e.subset)} prune {self.set(e.candidate)}?", ("yes", "no"), 1)
