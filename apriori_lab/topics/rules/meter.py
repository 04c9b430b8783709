"""Measuring a run that is being recorded, so that the algorithm itself keeps no counters."""

from collections.abc import Sized

from ...data.items import Itemset
from ...engine.events import Emit, Event
from .algorithm import Generate
from .events import ItemsetDone, RulesEnded, SizeDone


class Meter(Emit):
    """Stands between ap-genrules and its `generate`, and adds the totals to its events.

    In an outline, an itemset is only counted.
    """

    def __init__(self, generate: Generate, rules: Sized, emit: Emit) -> None:
        super().__init__(emit.phases, emit.details)
        self._generate, self.rules, self.emit = generate, rules, emit
        self.generated = self.reported = 0  # consequents of this itemset; rules of those before
        self.done: list[ItemsetDone] = []  # of this size
        self.sizes: list[SizeDone] = []

    def generate(self, passed: list[Itemset], emit: Emit) -> list[Itemset]:
        """The next consequents, each of which will be evaluated."""
        consequents = self._generate(passed, emit)
        self.generated += len(consequents)
        return consequents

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
        evaluated, kept = len(itemset) + self.generated, len(self.rules) - self.reported
        self.generated, self.reported = 0, len(self.rules)
        self.done.append(ItemsetDone(itemset, evaluated, kept))
        return self.done[-1]

    def _size_done(self, k: int) -> SizeDone:
        done, self.done = self.done, []
        evaluated, kept = sum(e.evaluated for e in done), sum(e.kept for e in done)
        self.sizes.append(SizeDone(k, len(done), evaluated, kept))
        return self.sizes[-1]
