"""Thresholds to start with, on baskets that nobody has looked at yet."""

from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from ..data.transactions import Transactions
from ..engine.guard import TooLargeError
from ..limits import FEWEST_FIRST_BASKETS, FEWEST_FIRST_RULES, LAB_LIMIT, MOST_FIRST_RULES
from ..topics.registry import QUICKEST
from ..topics.top_k.run import top_k

ITEMSETS = 150, 75, 40, 20, 10, 5, 1  # of two items or more; dense data has many rules in few
CONFIDENCES = range(100, -1, -5)


class Start(NamedTuple):
    min_count: int
    confidence: int  # in percent
    rules: int


def for_a_lesson(db: Transactions) -> Start:
    """About a third of the baskets, as in the books; but low enough for a pair to be frequent."""
    count = max(_least(db), 3 * len(db) // 10)
    with suppress(TooLargeError):
        commonest_pair = top_k(db, 1, 2, max_length=2).min_count if len(db.longest()) > 1 else count
        count = max(_least(db), min(count, commonest_pair))
        return _at(db, count)
    return Start(count, 70, 0)


def for_rules(db: Transactions) -> Start:
    """The lowest count, and then the highest confidence, that give some tens of rules."""
    start = Start(max(db.counts.values(), default=1), 70, 0)
    for count in _counts(db):
        with suppress(TooLargeError):
            start = _at(db, count)
            if start.rules <= MOST_FIRST_RULES:
                break
    if start.min_count < FEWEST_FIRST_BASKETS:
        with suppress(TooLargeError):
            sounder = _at(db, FEWEST_FIRST_BASKETS)
            if FEWEST_FIRST_RULES <= sounder.rules <= MOST_FIRST_RULES:
                return sounder
    return start


def _least(db: Transactions) -> int:
    """What is in one basket alone is no pattern."""
    return 2 if len(db) > 1 else 1


def _counts(db: Transactions) -> Iterator[int]:
    """Counts that fewer and fewer itemsets reach."""
    if len(db.longest()) < 2:
        return
    for k in ITEMSETS:
        try:
            yield max(_least(db), top_k(db, k, 2, limit=LAB_LIMIT).min_count)
        except TooLargeError:
            continue


def _at(db: Transactions, count: int) -> Start:
    """The highest confidence that enough rules reach, or else half of all that there are."""
    rules = QUICKEST.mine(db, min_count=count, limit=LAB_LIMIT).rules(0, limit=LAB_LIMIT)
    percents = sorted(Fraction(100 * rule.count, rule.antecedent_count) for rule in rules)
    wanted = min(FEWEST_FIRST_RULES, (len(percents) + 1) // 2)
    starts = (Start(count, c, len(percents) - bisect_left(percents, c)) for c in CONFIDENCES)
    return next(start for start in starts if start.rules >= wanted)
