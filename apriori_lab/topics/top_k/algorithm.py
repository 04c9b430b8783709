"""The k commonest itemsets: ECLAT's search, commonest first, under a threshold that rises.

The threshold is the k-th highest count so far. An itemset is a row: its items, the bitmap of its
baskets, and its count. Siblings differ only in their last item.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from heapq import heappop, heappush
from itertools import count

from ...data.items import Itemset
from ...engine.events import SILENT, Emit
from ..eclat.events import Row
from .events import Ranked, Taken, ThresholdRaised, TopEnded, TopStarted
from .ranking import Ranking

type Extend = Callable[[Row, list[Row]], Iterable[Row]]  # as `unions` does


def top_k(
    items: list[Row], top: Ranking, max_length: int, extend: Extend, emit: Emit = SILENT
) -> None:
    """Take the commonest itemset that is waiting, and combine it with those taken before it."""
    if emit.phases: emit(TopStarted(top.minsup))
    waiting: list[tuple[int, int, Row]] = []  # a heap: the highest count, then the first to come
    taken: dict[Itemset, list[Row]] = defaultdict(list)  # by their prefixes
    arrivals = count()
    new: Iterable[Row] = items
    while True:
        for X, t, sup in new:
            rank(X, sup, top, emit)
            if sup >= top.minsup and len(X) < max_length:
                heappush(waiting, (-sup, next(arrivals), (X, t, sup)))
        if not waiting or -waiting[0][0] < top.minsup:
            break
        _, _, A = heappop(waiting)
        siblings = taken[A[0][:-1]]
        if emit.details: emit(Taken(A[0], A[2], tuple(B[0] for B in siblings)))
        new = extend(A, siblings.copy())
        siblings.append(A)
    if emit.phases: emit(TopEnded(top.size, top.minsup))


def rank(X: Itemset, sup: int, top: Ranking, emit: Emit) -> None:
    """An itemset that reaches the threshold joins the top. That may raise the threshold."""
    joins = sup >= top.minsup and len(X) >= top.min_length
    if emit.details: emit(Ranked(X, sup, top.minsup, joins))
    if joins:
        top.add(X, sup)
        before, dropped = top.minsup, top.tighten()
        if emit.phases and top.minsup > before:
            emit(ThresholdRaised(X, sup, before, top.minsup, dropped))


def unions(A: Row, siblings: list[Row]) -> Iterable[Row]:
    """Combine A with each sibling B: t(AB) = t(A) ∩ t(B)."""
    Xa, t_a, _ = A
    for Xb, t_b, _ in siblings:
        t_ab = t_a & t_b
        yield Xa + Xb[-1:], t_ab, t_ab.bit_count()
