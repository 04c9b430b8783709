"""The exercises on MSApriori, and the reasons that mark them."""

from fractions import Fraction
from functools import partial
from itertools import combinations
from typing import TYPE_CHECKING

from ...data.items import Itemset
from ...marking.lists import ItemOrder, ItemsetList
from ...marking.parts import Part, Reason
from ...marking.reasons import fate_reason, told
from ...marking.task import Task
from .events import SeedTested
from .run import MsAprioriRun, ms_apriori

if TYPE_CHECKING:
    from ..apriori.run import AprioriRun


def ms_apriori_task(found: "AprioriRun") -> Task:
    db = found.db
    counts = db.counts
    ranked = sorted(db.items, key=counts.__getitem__)
    # The rarest items get the given minimum, and each commoner one a little more.
    needs = {item: min(len(db), found.min_count + max(0, i - 1)) for i, item in enumerate(ranked)}
    run = ms_apriori(db, {item: Fraction(need, len(db)) for item, need in needs.items()})
    minimums = ", ".join(f"{db.names[item]}: {needs[item]}" for item in db.items)
    seed, fate = partial(seed_reason, run), partial(fate_reason, run)
    statement = (
        f"Run MSApriori with these minimum counts: {minimums}. Items with equal minimums are "
        "sorted by name."
    )
    parts: list[Part] = [
        ItemOrder("seeds", "What is the seed list L, in order?", run.seeds, seed),
        ItemsetList(
            "frequent", "List the frequent itemsets.", run.itemsets.in_order(), fate, run.itemsets
        ),
    ]
    subsets = (s for c in run.itemsets if len(c) > 1 for s in combinations(c, len(c) - 1))
    worth = any(subset not in run.itemsets for subset in subsets)
    return Task(statement, parts, run, len(run.itemsets) if worth else 0)


def seed_reason(run: MsAprioriRun, items: Itemset) -> Reason:
    """Whether the first of some items is a seed, and where it stands among the seeds."""
    item = items[0]
    text, step, _ = told(run, lambda e: isinstance(e, SeedTested) and e.item == item)
    if item in run.seeds:
        text += f" L is in order of minimum, so it is at place {run.seeds.index(item) + 1}."
    return Reason(text, step)
