"""ECLAT and its diffset variant (Zaki, 2000; Zaki and Gouda, 2003), as in Zaki and Meira, 8.2.2.

A class P is a list of itemsets that differ only in their last item, each with its list of baskets
and its count. A list of baskets is a bitmap: an integer whose bit i stands for basket i.
"""

from collections.abc import Callable, Iterable

from ...data.items import Item, Itemset
from ...data.transactions import Transactions
from ...engine.events import SILENT, Emit, Started
from ..miner.algorithm import first_scan
from .events import ClassClosed, ClassOpened, EclatEnded, Intersected, ListsMade, PrefixMined, Row

type Class = list[Row]
type Extend = Callable[[Row, Class, int, Emit], Class]  # as `intersect` and `subtract` do
type Keep = Callable[[Itemset, int], None]


def eclat(
    db: Transactions, minsup: int, max_length: int, in_order: Callable[[Iterable[Item]], Itemset],
    list_of: Callable[[Item], int], extend: Extend, keep: Keep, emit: Emit = SILENT,
) -> None:
    """Give each frequent item its list of baskets, and search from those."""
    if emit.phases: emit(Started(len(db), len(db.items), minsup))
    sup = first_scan(db, emit)
    frequent = in_order(i for i in db.items if sup[i] >= minsup)
    P: Class = [((i,), list_of(i), sup[i]) for i in frequent]
    if emit.phases: emit(ListsMade.of(P, sup, minsup))
    search(P, minsup, max_length, extend, keep, emit)
    if emit.phases: emit(EclatEnded())


def search(P: Class, minsup: int, max_length: int, extend: Extend, keep: Keep, emit: Emit) -> None:
    """Keep each itemset of a class, and all the frequent ones that start with it."""
    for a, (Xa, _, sup) in enumerate(P):
        later = P[a + 1:] if len(Xa) < max_length else []
        if emit.details: emit(ClassOpened.of(P[a], later))
        Pa = extend(P[a], later, minsup, emit)
        keep(Xa, sup)
        if Pa:
            search(Pa, minsup, max_length, extend, keep, emit)
            if emit.details: emit(ClassClosed.of(Xa, Pa))
        if emit.phases and len(Xa) == 1: emit(PrefixMined(Xa[0]))


def intersect(A: Row, later: Class, minsup: int, emit: Emit) -> Class:
    """Extend A by each later sibling B, with tid-lists: t(AB) = t(A) ∩ t(B)."""
    Xa, t_a, _ = A
    Pa = []
    for Xb, t_b, sup_b in later:
        t_ab = t_a & t_b
        sup_ab = t_ab.bit_count()
        if emit.details: emit(Intersected.of(A, (Xb, t_b, sup_b), t_ab, sup_ab, minsup))
        if sup_ab >= minsup:
            Pa.append((Xa + Xb[-1:], t_ab, sup_ab))
    return Pa


def subtract(A: Row, later: Class, minsup: int, emit: Emit) -> Class:
    """Extend A by each later sibling B, with diffsets: d(AB) = d(B) − d(A)."""
    Xa, d_a, sup_a = A
    Pa = []
    for Xb, d_b, sup_b in later:
        d_ab = d_b & ~d_a
        sup_ab = sup_a - d_ab.bit_count()
        if emit.details: emit(Intersected.of(A, (Xb, d_b, sup_b), d_ab, sup_ab, minsup))
        if sup_ab >= minsup:
            Pa.append((Xa + Xb[-1:], d_ab, sup_ab))
    return Pa
