"""What a student is asked to predict in rule generation."""

from ...data.items import Itemset
from ...data.words import many
from ...engine.naming import Naming
from ...engine.questions import Asker, Question, choose, how_many, parts, whether
from ..candidates.events import Kept, Pruned
from . import events
from .goal import Goal


class RulesAsker(Asker):
    """How many rules an itemset has, whether each is kept, and whether one is evaluated at all."""

    def __init__(self, naming: Naming, goal: Goal) -> None:
        super().__init__(naming)
        self.goal = goal
        self.whole: Itemset = ()  # the itemset whose rules are being made
        self.passed: set[Itemset] = set()  # its consequents so far

    def on_itemset_taken(self, e: events.ItemsetTaken) -> Question | None:
        """Once for each size."""
        larger = len(e.itemset) > max(2, len(self.whole))
        self.whole, self.passed = e.itemset, set()
        right = self.goal.movable(e.itemset)
        only = ""
        if right != e.itemset:
            only = f", with nothing but {self.naming.basket(right)} on the right"
        prompt = f"Into how many rules can {self.set(e.itemset)} be split{only}?"
        return how_many(prompt, self.goal.possible(e.itemset)) if larger else None

    def on_rule_tested(self, e: events.RuleTested) -> Question:
        if e.confident:
            self.passed.add(e.consequent)
        self.named += e.antecedent, self.whole
        prompt = (
            f"What becomes of {self.naming.arrow(e.antecedent, e.consequent)}? Its left side has a "
            f"count of {e.antecedent_count:,}, its right side of {e.consequent_count:,}, and both "
            f"together of {e.count:,}."
        )
        passes = "it is kept" if self.goal.min_lift is None else "it is confident"
        return choose(prompt, (passes, "it fails"), 0 if e.confident else 1)

    def on_lift_tested(self, e: events.LiftTested) -> Question:
        self.named += e.antecedent, self.whole
        prompt = (
            f"Does {self.naming.arrow(e.antecedent, e.consequent)} reach a lift of "
            f"{self.goal.least_lift}? Its confidence is {e.count:,}/{e.antecedent_count:,}, and "
            f"its right side is in {e.consequent_count:,} of the {many(e.baskets, 'basket')}."
        )
        return whether(prompt, e.kept)

    def on_pruned(self, e: Pruned | Kept) -> Question:
        antecedent = tuple(item for item in self.whole if item not in e.candidate)
        self.named += antecedent, self.whole
        prompt = (
            f"Which rule, if any, prunes {self.naming.arrow(antecedent, e.candidate)}? "
            "Pick its right side."
        )
        causes = [subset for subset in parts(e.candidate) if subset not in self.passed]
        return self._pick(prompt, e.candidate, causes)
