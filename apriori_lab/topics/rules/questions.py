"""What a student is asked to predict in rule generation."""

from ...data.items import Itemset
from ...engine.naming import Naming
from ...engine.questions import Asker, Question, choose
from ..candidates.events import Kept, Pruned
from . import events


class RulesAsker(Asker):
    """Whether a rule is kept, and whether it is evaluated at all."""

    def __init__(self, naming: Naming) -> None:
        super().__init__(naming)
        self.whole: Itemset = ()  # the itemset whose rules are being made

    def on_itemset_taken(self, e: events.ItemsetTaken) -> None:
        self.whole = e.itemset

    def on_rule_tested(self, e: events.RuleTested) -> Question:
        prompt = (
            f"{self.set(self.whole)} has a count of {e.count:,}, {self.set(e.antecedent)} of "
            f"{e.antecedent_count:,} and {self.set(e.consequent)} of {e.consequent_count:,}. "
            f"What becomes of {self.naming.arrow(e.antecedent, e.consequent)}?"
        )
        return choose(prompt, ("fails", "kept"), e.confident)

    def on_pruned(self, e: Pruned | Kept) -> Question:
        prompt = f"What becomes of the rule with the consequent {self.set(e.candidate)}?"
        return choose(prompt, ("evaluated", "pruned"), isinstance(e, Pruned))
