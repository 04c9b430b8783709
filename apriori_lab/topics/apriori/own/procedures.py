"""What Apriori is handed, so that it runs with a student's function."""

from collections.abc import Callable

from ....data.items import Itemset
from ....data.transactions import Transactions
from ....engine.events import Emit
from ...candidates.events import Enumerated
from ..events import LevelGenerated, LevelPruned
from ..procedures import Counted
from ..strategies import ByTheBook, Counting, Generation
from ..watch import LevelWatch
from .audit import Answer


class OwnProcedures(ByTheBook):
    """The function both joins and prunes. The counting is the book's."""

    def __init__(
        self,
        db: Transactions,
        answer: Callable[[int, Counted], Answer],
        counting: Counting,
        watch: LevelWatch,
        emit: Emit,
    ) -> None:
        super().__init__(db, Generation(), counting, watch, emit)
        self.answer = answer

    def generate(self, k: int, frequent: Counted) -> list[Itemset]:
        self.watch.found(len(frequent))
        given, faults, summary = self.answer(k, frequent)
        self.watch.will_make(k, len(given))
        candidates, emit = list(dict.fromkeys(given)), self.emit
        if emit.details:
            for candidate in candidates:
                emit(Enumerated(candidate))
        if emit.phases:
            emit(LevelGenerated(k, tuple(candidates), len(given) - len(candidates)))
        if emit.details:
            for fault in faults:
                emit(fault)
        if emit.phases:
            emit(summary)
        return candidates

    def prune(self, k: int, candidates: list[Itemset], frequent: Counted) -> list[Itemset]:
        if self.emit.phases:
            self.emit(LevelPruned(k, tuple(candidates)))
        return candidates
