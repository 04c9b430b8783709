"""The hash tree on its own, as users call it."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import partial

from ...data.items import Item, Itemset
from ...data.table import Table
from ...data.transactions import Transactions
from ...data.words import listed, many
from ...engine.board import Board, Counters, View
from ...engine.events import Emit, Event
from ...engine.guard import Guard
from ...engine.handouts import Form, given_form
from ...engine.naming import Naming
from ...engine.questions import Asker
from ...engine.steps import Step
from ...engine.worked import whole_table
from ...limits import MOST_ITEMSETS_DRAWN, MOST_ROWS
from ...runs.run import Run
from ...runs.why import Why
from ...shapes.kin import Kin, kin_stage
from .algorithm import match
from .events import CandidatePlaced, HashTreeStarted, LeafReached
from .narration import MatchingNarrator
from .nodes import Hashing, Matching
from .options import HashFunction, hashing
from .questions import LeafAsker
from .storyboard import matching_views
from .work import MatchingWork
from .worked import MatchingWriter

STYLES = {"spared": "unseen", "compared": "infrequent", "matched": "frequent"}


class HashTreeRun(Run):
    """A hash tree, built and probed once. See `hash_tree`."""

    title = "Hash tree"

    def __init__(self, db: Transactions, shape: Hashing) -> None:
        """`db` has the candidates, and last of all the basket."""
        self.db, self.hashing = db, shape
        *self.candidates, self.transaction = db
        self.leaves, self.visited, self.matched = self._mine()

    @property
    def settings(self) -> str:
        return (
            f"{many(len(self.candidates), 'candidate')} · {self.hashing.branches} branches · "
            f"leaves of {self.hashing.leaf_size}"
        )

    def why(self, candidate: Iterable[Item]) -> Why:
        """Whether a candidate was compared with the basket, and whether it matched."""
        return self._why(self.db.known(candidate), {})

    def _why(self, itemset: Itemset, names: Mapping[str, str]) -> Why:
        naming = self._called(names)._narrator()
        name, lacks = naming.basket(itemset), tuple(i for i in itemset if i not in self.transaction)
        if itemset not in self.candidates:
            raise ValueError(f"{name} is not one of the candidates.")
        if not any(itemset in leaf for leaf in self.visited):
            fate, text = (
                "spared",
                f"{name} is never compared: no subset of the basket reaches its leaf.",
            )
        elif lacks:
            fate, text = (
                "compared",
                f"{name} is compared, but the basket lacks {naming.names(lacks)}.",
            )
        else:
            fate, text = "matched", f"{name} is compared, and the basket holds all of it."
        basket = Kin(naming.basket(self.transaction), "cell")
        stage = partial(kin_stage, Kin(name, STYLES[fate]), [basket], (), "", "")
        moment = partial(self._decided_at, itemset)
        return Why(fate, text, None, stage, moment, partial(self._why, itemset))

    def _decided_at(self, candidate: Itemset) -> tuple[Run, int | None]:
        return self, self._board.decided.get(candidate)

    def _algorithm(self, guard: Guard, emit: Emit) -> Matching:
        return match(self.candidates, self.transaction, self.hashing, emit)

    def _new_narrator(self) -> MatchingNarrator:
        return MatchingNarrator(self.db, self.hashing)

    def _views(self, board: Board) -> list[View]:
        board.db = Transactions([self.transaction])
        return matching_views(board, self.hashing)

    def _drawable(self, events: list[Event]) -> bool:
        return len(self.candidates) <= MOST_ITEMSETS_DRAWN

    def _opening(self, board: Board) -> Sequence[Form]:
        rows = [(board.naming.basket(candidate),) for candidate in self.candidates]
        return [given_form("Candidates", ("itemset",), rows, len(rows))]

    def _in_lecture(self, number: int, step: Step) -> Hashable:
        """Of the candidates that stay in the root, only the one that makes it split."""
        match step.event:
            case HashTreeStarted():
                return None
            case CandidatePlaced(path=(), load=load) if load <= self.hashing.leaf_size:
                return None
            case LeafReached(again=again):
                return LeafReached, again
        return super()._in_lecture(number, step)

    def _askers(self, naming: Naming) -> list[Asker]:
        return [LeafAsker(naming, self.hashing)]

    def _writer(self) -> MatchingWriter:
        return MatchingWriter(self._narrator())

    def _work(self, counters: Counters, detailed: bool) -> View:
        return MatchingWork(counters)

    def _answer(self) -> Table:
        rows = [[self._narrator().basket(candidate)] for candidate in self.matched]
        return whole_table(["candidate that the basket holds"], rows)

    def _result(self) -> str:
        basket = self._narrator().basket

        def itemsets(leaf: list[Itemset]) -> str:
            return listed([basket(itemset) for itemset in leaf], MOST_ROWS)

        return (
            f"{basket(self.transaction)} reaches {len(self.visited):,} of "
            f"{many(len(self.leaves), 'leaf', 'leaves')}, with "
            f"{many(sum(map(len, self.visited)), 'candidate')}, "
            f"and holds {itemsets(self.matched) or 'none'}"
        )


def hash_tree(
    candidates: Iterable[Iterable[Item]],
    transaction: Iterable[Item],
    *,
    branches: int = 3,
    leaf_size: int = 3,
    hash_function: HashFunction | None = None,
) -> HashTreeRun:
    """Build a hash tree of candidates, in the order given, and find those that a basket holds.

    branches: the most children that a node has.
    leaf_size: a leaf with more candidates splits, unless all their items have been hashed.
    hash_function: a function or a dict from an item to a whole number, taken modulo `branches`.
        By default numbers hash by (item − 1), and other items by their position in item order.

    The run has `.leaves` and `.visited`, each a list of leaves, and `.matched`.

    >>> hash_tree([(1, 2), (1, 3), (2, 4), (3, 4)], (1, 3, 4)).matched
    [(1, 3), (3, 4)]
    """
    given = list(candidates)
    if any(isinstance(candidate, str) for candidate in given):
        raise TypeError("Write each candidate as a tuple of items: (1, 4, 5), or tuple('abc').")
    itemsets = list(Transactions(given))
    sizes = sorted({len(itemset) for itemset in itemsets})
    if not sizes or sizes == [0]:
        raise ValueError("A hash tree needs at least one candidate, such as [(1, 2), (1, 3)].")
    if len(sizes) > 1:
        raise ValueError(f"The candidates must have one size, but they have sizes {sizes}.")
    if len(set(itemsets)) < len(itemsets):
        twice = next(itemset for itemset in itemsets if itemsets.count(itemset) > 1)
        raise ValueError(f"The candidate {twice} is given twice. List each once.")
    if isinstance(transaction, str) or not isinstance(transaction, Iterable):
        raise TypeError(
            f"transaction must be a list of items, such as [1, 2, 3], not {transaction!r}."
        )
    db = Transactions([*itemsets, transaction])
    if isinstance(candidates, Transactions):
        db.reading, db.file = candidates.reading, candidates.file
    if len(set(map(str, db.items))) < len(db.items):
        raise ValueError(
            'Some items are given both as numbers and as text, like 1 and "1". Use one.'
        )
    return HashTreeRun(db, hashing(db.items, branches, leaf_size, hash_function))
