"""The exercises on MSApriori, and the reasons that mark them."""

from collections.abc import Mapping
from fractions import Fraction
from functools import partial
from itertools import combinations
from typing import Any

from ...data.items import Item, Itemset
from ...data.thresholds import Share, exact_share, percent
from ...engine.naming import Naming
from ...marking.lists import ItemOrder, ItemsetList
from ...marking.parts import Part, Reason
from ...marking.reasons import fate_reason, told
from ...marking.task import Given, Task
from ...render.paper import Listing
from .events import SeedTested
from .key import ms_apriori_working
from .run import MsAprioriRun, ms_apriori


def ms_apriori_task(given: Given, *, minimums: Mapping[Any, Share] | None = None) -> Task:
    """An item that `minimums` lacks has the threshold."""
    db, naming = given.db, Naming(given.db)
    shares = _rising(given) if minimums is None else _own(given, minimums)
    run = ms_apriori(db, shares)
    if minimums is None and given.min_support is None:
        what, written = "counts", {item: str(share * len(db)) for item, share in shares.items()}
    else:
        what, written = "supports", {item: percent(share) for item, share in shares.items()}
    listing = [f"{naming.name(item)}: {written[item]}" for item in db.items]
    seed, fate = partial(seed_reason, run), partial(fate_reason, run)
    opening = f"Run MSApriori with these minimum {what}:"
    closing = "Items with equal minimums are sorted by name."
    parts: list[Part] = [
        ItemOrder("seeds", "What is the seed list L, in order?", run.seeds, seed),
        ItemsetList(
            "frequent", "List the frequent itemsets.", run.itemsets.in_order(), fate, run.itemsets
        ),
    ]
    subsets = (s for c in run.itemsets if len(c) > 1 for s in combinations(c, len(c) - 1))
    worth = any(subset not in run.itemsets for subset in subsets)
    return Task(
        f"{opening} {', '.join(listing)}. {closing}",
        parts,
        run,
        len(run.itemsets) if worth else 0,
        partial(ms_apriori_working, run, shares if what == "supports" else {}),
        on_paper=[opening, Listing.of(listing), closing],
    )


def _rising(given: Given) -> dict[Item, Fraction]:
    """The two rarest items get the threshold, and each commoner one a basket more."""
    db, least = given.db, given.threshold
    shares = {}
    for place, item in enumerate(sorted(db.items, key=db.counts.__getitem__)):
        share = Fraction(min(len(db), least.count + max(0, place - 1)), len(db))
        if least.support:  # then each is printed as a percentage: a whole one, of the same count
            share = (
                max(least.support, Fraction(int(100 * share), 100)) if place > 1 else least.support
            )
        shares[item] = share
    return shares


def _own(given: Given, minimums: Mapping[Any, Share]) -> dict[Item, Fraction]:
    if not isinstance(minimums, Mapping):
        raise TypeError('minimums has a minimum support for each item, like {"tea": "20%"}.')
    db = given.db
    shares = {db.known([i])[0]: exact_share(f"minimums[{i!r}]", s) for i, s in minimums.items()}
    if len(shares) == len(db.items):
        return shares
    rest = given.threshold.support or Fraction(given.threshold.count, len(db))
    return dict.fromkeys(db.items, rest) | shares


def seed_reason(run: MsAprioriRun, items: Itemset) -> Reason:
    """Whether the first of some items is a seed, and where it stands among the seeds."""
    item = items[0]
    text, moment = told(run, lambda e: isinstance(e, SeedTested) and e.item == item)
    if item in run.seeds:
        text += f" L is in order of minimum, so it is at place {run.seeds.index(item) + 1}."
    return Reason(text, moment)
