"""MSApriori, as users call it."""

import re
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import replace
from difflib import get_close_matches
from fractions import Fraction
from numbers import Real
from typing import Any, NoReturn

from ...data.items import Item, Itemset
from ...data.thresholds import Share, Threshold, exact_share, percent, threshold, whole_number
from ...data.transactions import Baskets, Transactions, as_transactions
from ...data.words import listed, many
from ...engine.board import Board, Counters, View
from ...engine.events import Emit
from ...engine.guard import Guard
from ...engine.lengths import length_cap
from ...engine.naming import Naming
from ...engine.questions import Asker
from ...engine.steps import Step
from ...limits import LIMIT
from ...runs.itemsets import Itemsets
from ..apriori.events import LevelCounted
from ..apriori.levels import LevelWise
from ..apriori.watch import LevelWatch
from ..miner.run import Focusable
from . import algorithm, events
from .constraints import Constraints
from .fates import MsAprioriFates
from .narration import MsNarrator
from .procedures import MsProcedures
from .questions import MsAsker
from .storyboard import ms_apriori_views
from .work import MsWork
from .worked import MsWriter


class MsAprioriRun(LevelWise, Focusable):
    """A run of MSApriori. See `ms_apriori`."""

    title = "MSApriori"

    def __init__(self, db: Transactions, constraints: Constraints, limit: int) -> None:
        self.db, self._constraints, self._limit = db, constraints, limit
        self._max_length = constraints.max_length
        self.itemsets = Itemsets.sorting(db, self._mine())

    @property
    def min_counts(self) -> dict[Item, int]:
        """The count that each item's minimum came to."""
        return self._constraints.need

    @property
    def seeds(self) -> list[Item]:
        """The list L, from which the pairs are made."""
        order = self._constraints.in_order(self.db.items)
        return algorithm.choose_seeds(order, self.db.counts, self.min_counts)

    @property
    def tail_counts(self) -> Itemsets:
        """For each itemset of two items or more, its count without its lowest-minimum item."""
        tails = {c: self._constraints.in_order(c)[1:] for c in self.itemsets if len(c) > 1}
        return Itemsets(self.db, {c: self.db.count(tail) for c, tail in tails.items()})

    @property
    def settings(self) -> str:
        counts, apart = self.min_counts.values(), self._constraints.max_difference
        span = " to ".join(
            f"{n:,}" for n in sorted({min(counts, default=1), max(counts, default=1)})
        )
        difference = "" if apart is None else f" · supports within {percent(apart)}"
        return f"{many(len(self.db), 'basket')} · min counts {span}{difference}{self._cap_setting}"

    def closed(self) -> NoReturn:
        """Not defined here: with several minimums, a frequent itemset's subsets need not be."""
        raise ValueError(
            "Closed and maximal itemsets need one threshold for all items, since they rely on "
            "every subset of a frequent itemset being frequent. Use apriori, eclat or fp_growth."
        )

    maximal = closed

    def _fates(self) -> MsAprioriFates:
        return MsAprioriFates(self.db, self._constraints)

    def _on(self, db: Transactions) -> "MsAprioriRun":
        whole, has = self._constraints, db.rank.__contains__
        constraints = replace(
            whole,
            minimum={item: whole.minimum[item] for item in db.items},
            must_have=whole.must_have and tuple(filter(has, whole.must_have)),
            cannot_be_together=tuple(c for c in whole.cannot_be_together if all(map(has, c))),
        )
        return MsAprioriRun(db, constraints, self._limit)

    def _algorithm(self, guard: Guard, emit: Emit) -> dict[Itemset, int]:
        db, given = self.db, self._constraints
        if given.max_difference is None:
            guard.explosion(db, max(given.need.values(), default=1), given.max_length)
        return algorithm.ms_apriori(db, given, MsProcedures(db, LevelWatch(guard), emit), emit)

    def _in_lecture(self, number: int, step: Step) -> Hashable:
        """As for Apriori; and once each, the decisions that are MSApriori's own."""
        match step.event:
            case LevelCounted() | events.FiltersApplied():  # the next step shows as much
                return None
            case events.SeedTested(seed=seed):
                return "a seed" if seed else "no seed"
            case events.TooFarApart() | events.FilteredOut() if step.in_story:
                return step.event.kind
        return super()._in_lecture(number, step)

    def _new_narrator(self) -> MsNarrator:
        return MsNarrator(self.db, self._constraints)

    def _views(self, board: Board) -> list[View]:
        return ms_apriori_views(board, self._constraints)

    def _askers(self, naming: Naming) -> list[Asker]:
        return [MsAsker(naming, self._constraints)]

    def _writer(self) -> MsWriter:
        return MsWriter(self._narrator(), self.min_counts)

    def _work(self, counters: Counters, detailed: bool) -> View:
        return MsWork(counters, "bitmaps")


def ms_apriori(
    db: Baskets,
    minimums: Mapping[Any, Share] | Callable[[Fraction], Share],
    *,
    default: Share | None = None,
    max_difference: Share | None = None,
    must_have: Iterable[Item] | None = None,
    cannot_be_together: Iterable[Iterable[Item]] = (),
    max_length: int | None = None,
    limit: int = LIMIT,
) -> MsAprioriRun:
    """Find the itemsets whose support reaches the lowest minimum among their items.

    minimums: a minimum support for each item, as a dict; or a function from an item's support
        to its minimum, such as `lambda support: max(0.5 * support, 0.01)`.
    default: the minimum of the items that the dict lacks.
    max_difference: the most by which the supports of two items in an itemset may differ.
    must_have: a result must hold at least one of these items.
    cannot_be_together: a list of itemsets, none of which a result may contain.
    max_length: the most items in an itemset. The search stops there.

    >>> list(ms_apriori([["p", "q"], ["p"], ["r"]], {"q": "30%"}, default=1).itemsets)
    [('q',), ('p', 'q')]
    """
    db = as_transactions(db)
    apart = None if max_difference is None else exact_share("max_difference", max_difference, True)
    forbidden = []
    for given in cannot_be_together:
        if isinstance(given, str) or not isinstance(given, Iterable):
            raise TypeError(
                f"cannot_be_together is a list of itemsets, as in [['a', 'b']], but has {given!r}."
            )
        items = list(given)
        if items and len(present := _present(db, items)) == len(items):
            forbidden.append(db.itemset(present))
    if isinstance(must_have, str):
        must_have = [must_have]
    wanted = None if must_have is None else list(must_have)
    constraints = Constraints(
        _minimums(db, minimums, default),
        apart,
        tuple(_present(db, wanted)) if wanted else None,
        tuple(forbidden),
        length_cap(max_length),
    )
    return MsAprioriRun(db, constraints, whole_number("limit", limit, 1))


def _present(db: Transactions, items: Iterable[Item]) -> list[Item]:
    """The items that the baskets have. A course's parameters often name others too."""
    spellings = {name.casefold(): item for item, name in db.names.items()}
    present = []
    for item in items:
        if db.count([item]):
            present += db.resolve([item])
        elif not re.search(r"\d", name := str(item).casefold().strip()):  # 20 is no typo for 200
            for other in get_close_matches(name, spellings, n=1, cutoff=0.8):
                raise ValueError(f"No basket holds {item!r}. Did you mean {spellings[other]!r}?")
    return present


def _minimums(db: Transactions, minimums: object, default: Share | None) -> dict[Item, Threshold]:
    given: dict[Item, object]
    if isinstance(minimums, Mapping):
        given = {item: value for key, value in minimums.items() for item in _present(db, [key])}
    elif callable(minimums):
        given = {item: minimums(Fraction(n, len(db))) for item, n in db.counts.items()}
        for item, value in given.items():
            if isinstance(value, Real) and not 0 < float(value) <= 1:
                raise ValueError(
                    f"minimums gave {float(value):.3g} for {item!r}, but a minimum is above 0 and "
                    "at most 1. Bound it with min and max."
                )
    else:
        raise TypeError(
            'minimums must be a dict, such as {"Milk": 0.05}, or a function of support.'
        )
    if default is not None:
        given = dict.fromkeys(db.items, exact_share("default", default)) | given
    if lacking := [repr(item) for item in db.items if item not in given]:
        raise ValueError(
            f"There is no minimum for {listed(lacking, 5)}. Give default=, or add them."
        )
    return {
        item: threshold(len(db), exact_share(f"minimums[{item!r}]", given[item]), None)
        for item in db.items
    }
