"""A large run, replayed for a few of its items."""

from collections.abc import Iterable
from dataclasses import replace

from ..data.items import Item, Itemset
from ..data.transactions import Transactions
from ..mining.apriori import Judged
from ..trace.steps import Step, Trace
from ..trace.text import text

MOST_FOCUSED = 7
# These tell of one itemset or rule, whose fate does not depend on the other items.
_TRUE_OF_THE_WHOLE = {
    *("joined", "subset_tested", "pruned", "kept", "bitmap_counted", "excused", "too_far_apart"),
    *("intersected", "itemset_taken", "rule_tested", "itemset_done"),
}


def chosen_items(db: Transactions, items: Iterable[Item]) -> Itemset:
    """The items to focus on."""
    chosen = db.known(items)
    if not 1 <= len(chosen) <= MOST_FOCUSED:
        raise ValueError(f"Focus on 1 to {MOST_FOCUSED} items, not {len(chosen)}.")
    return chosen


def qualified(trace: Trace) -> Trace:
    """The trace, with a word of caution before each sentence that the other items would change."""

    def qualify(step: Step) -> Step:
        event = step.event
        if event.kind in _TRUE_OF_THE_WHOLE or (isinstance(event, Judged) and event.frequent):
            return step
        return replace(step, sentence=text("With only these items: ", list(step.sentence)))

    notice = "Only the chosen items are shown. The counts and the threshold are the whole run’s."
    return Trace(tuple(map(qualify, trace)), trace.finest, f"{notice} {trace.notice}".strip())
