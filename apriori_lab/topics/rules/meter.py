"""Measuring a run that is being recorded, so that the algorithm itself keeps no counters."""

from collections.abc import Sized

from ...data.items import Itemset
from ...engine.events import Emit, Event
from .algorithm import Found, Generate, Test
from .counting import possible_rules
from .events import ItemsetDone, RulesEnded, SizeDone
from .goal import Goal


class Meter(Emit):
    """Stands between ap-genrules and what it is handed, and adds the totals to its events.

    In an outline, an itemset is only counted.
    """

    def __init__(self, goal: Goal, generate: Generate, rules: Sized, emit: Emit) -> None:
        super().__init__(emit.phases, emit.details)
        self.goal, self._generate, self.rules, self.emit = goal, generate, rules, emit
        self.low_lift = 0  # rules of this itemset
        self.generated = self.reported = 0  # consequents of this itemset; rules of those before
        self.done: list[ItemsetDone] = []  # of this size
        self.sizes: list[SizeDone] = []

    def generate(self, passed: list[Itemset], emit: Emit) -> list[Itemset]:
        """The next consequents, each of which will be evaluated."""
        consequents = self._generate(passed, emit)
        self.generated += len(consequents)
        return consequents

    def counting(self, test: Test) -> Test:
        """The same test, with a count of the rules that fail it."""

        def counted(rule: Found, emit: Emit) -> bool:
            kept = test(rule, emit)
            self.low_lift += not kept
            return kept

        return counted

    def __call__(self, event: Event) -> None:
        if isinstance(event, ItemsetDone):
            event = self._itemset_done(event.itemset)
            if not self.details:
                return
        elif isinstance(event, SizeDone):
            event = self._size_done(event.k)
        elif isinstance(event, RulesEnded):
            possible = sum(size.possible for size in self.sizes)
            evaluated = sum(size.evaluated for size in self.sizes)
            event = RulesEnded(possible, evaluated, len(self.rules))
        self.emit(event)

    def _itemset_done(self, itemset: Itemset) -> ItemsetDone:
        goal, kept = self.goal, len(self.rules) - self.reported
        right = len(goal.movable(itemset))
        evaluated, possible = right + self.generated, possible_rules(len(itemset), right)
        done = ItemsetDone(
            itemset, evaluated, kept, possible, goal.too_long(itemset), self.low_lift
        )
        self.generated, self.low_lift, self.reported = 0, 0, len(self.rules)
        self.done.append(done)
        return done

    def _size_done(self, k: int) -> SizeDone:
        done, self.done = self.done, []
        size = SizeDone(
            k,
            len(done),
            evaluated=sum(e.evaluated for e in done),
            kept=sum(e.kept for e in done),
            possible=sum(e.possible for e in done),
            too_long=sum(e.too_long for e in done),
            low_lift=sum(e.low_lift for e in done),
        )
        self.sizes.append(size)
        return size
