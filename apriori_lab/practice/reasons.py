"""Why a piece of an answer is right or wrong. A task binds all arguments but the last.

They are plain functions, and not closures, so that an exercise can be pickled.
"""

from collections.abc import Callable

from ..data.items import Item, Itemset
from ..mining import candidates, eclat, fp_tree, hash_tree, rules
from ..mining import fp_growth as fp
from ..mining.events import Event
from ..mining.ms_apriori import SeedTested
from ..runs.apriori import AprioriRun
from ..runs.hash_tree import HashTreeRun
from ..runs.mining import ItemsetRun
from ..runs.ms_apriori import MsAprioriRun
from ..runs.rules import RulesRun
from ..runs.run import Run
from ..runs.why import Why
from ..trace.naming import Naming
from ..trace.steps import Step
from .parts import Reason

_AFTER_A_TREE = fp.SinglePathFound, fp.CombinationFound, fp.ItemMined, fp.FpGrowthEnded


def fixed(text: str, _: object) -> Reason:
    """One reason for any mistake, with the run's last step."""
    return Reason(text, -1)


def ending(run: Run, _: object) -> Reason:
    """The run's last word."""
    return Reason(run.trace[-1].text, -1)


def fate(run: ItemsetRun, itemset: Itemset) -> Reason:
    """What became of an itemset."""
    return _because(run.why(itemset))


def join(run: AprioriRun, itemset: Itemset) -> Reason:
    """Whether the join makes a triple."""
    return _triple(run, itemset, (candidates.Joined,))


def pruning(run: AprioriRun, itemset: Itemset) -> Reason:
    """Whether a triple is pruned."""
    return _triple(run, itemset, (candidates.Pruned, candidates.Kept))


def leaf(run: HashTreeRun, members: tuple[Itemset, ...]) -> Reason:
    """The last move that brought one of these candidates to its leaf."""
    for member in members:
        if member not in run.candidates:
            return match(run, member)

    def moves(event: Event) -> bool:
        if isinstance(event, hash_tree.LeafSplit):
            return any(candidate in members for candidate, _ in event.moves)
        return isinstance(event, hash_tree.CandidatePlaced) and event.candidate in members

    return _told(run, moves)


def match(run: HashTreeRun, itemset: Itemset) -> Reason:
    """Whether the basket holds a candidate."""
    if itemset not in run.candidates:
        return Reason(f"{Naming(run.db).basket(itemset)} is not one of the candidates.")
    return _because(run.why(itemset))


def node(run: Run, suffix: Itemset, path: Itemset) -> Reason:
    """The last change to a node of a suffix's conditional tree; or, with (), of the FP-tree."""
    steps = _every_step(run)
    growing: Itemset = ()
    found, last = None, 0
    for i, event in enumerate(step.event for step in steps):
        if isinstance(event, fp.SuffixFound):
            growing = event.suffix
        if growing == suffix and not isinstance(event, _AFTER_A_TREE):
            last = i
            if isinstance(event, fp_tree.NodeCreated | fp_tree.NodeShared) and event.path == path:
                found = i
    if found is None:
        return Reason("No path that goes into this tree starts that way.", _shown(run, steps, last))
    return Reason(steps[found].text, _shown(run, steps, found))


def pattern_base(run: Run, suffix: Itemset, _: object) -> Reason:
    """Where a pattern base comes from."""
    return _told(run, lambda e: isinstance(e, fp.BaseCollected) and e.suffix == suffix)


def tid_list(run: Run, itemset: Itemset, _: object) -> Reason:
    """The intersection that makes a tid-list."""
    return _told(run, lambda e: isinstance(e, eclat.Intersected) and e.union.itemset == itemset)


def in_class(run: ItemsetRun, item: Item, itemset: Itemset) -> Reason:
    """Whether an itemset is frequent and holds an item."""
    if item not in itemset:
        return Reason(f"It lacks {Naming(run.db).name(item)}.")
    return fate(run, itemset)


def rule(run: RulesRun, itemset: Itemset, sides: tuple[Itemset, Itemset]) -> Reason:
    """Whether a rule is a confident one of an itemset."""
    left, right = map(set, sides)
    if not left or not right or left & right or left | right != set(itemset):
        return Reason("It does not split that itemset in two.")
    return _because(run.why(*sides))


def savings(run: RulesRun, itemset: Itemset, _: object) -> Reason:
    """How many of an itemset's rules were evaluated."""
    return _told(run, lambda e: isinstance(e, rules.ItemsetDone) and e.itemset == itemset)


def seed(run: MsAprioriRun, item: Item) -> Reason:
    """Whether an item is a seed, and where it stands among the seeds."""
    text, step, _ = _told(run, lambda e: isinstance(e, SeedTested) and e.item == item)
    if item in run.seeds:
        text += f" L is in order of minimum, so it is at place {run.seeds.index(item) + 1}."
    return Reason(text, step)


def _triple(run: AprioriRun, itemset: Itemset, kinds: tuple[type[Event], ...]) -> Reason:
    if len(itemset) != 3:
        return Reason("A candidate at level 3 has three items.")
    if itemset not in run.level(3).joined:
        return fate(run, itemset)
    return _told(run, lambda e: isinstance(e, kinds) and vars(e)["candidate"] == itemset)


def _because(why: Why) -> Reason:
    return Reason(why.text, why.step, why.run)


def _told(run: Run, wanted: Callable[[Event], bool]) -> Reason:
    """The sentence of the last step whose event is the one wanted."""
    steps = _every_step(run)
    last = max(i for i, step in enumerate(steps) if wanted(step.event))
    return Reason(steps[last].text, _shown(run, steps, last))


def _every_step(run: Run) -> list[Step]:
    """A run in full, even if its replay is only an outline."""
    events: list[Event] = []
    run._mine(emit=events.append)
    return list(map(run._narrator().tell, events))


def _shown(run: Run, steps: list[Step], index: int) -> int | None:
    """Where one of `_every_step` is in the replay. An outline has no place for it."""
    if not run._board.detailed:
        return None
    return sum(step.size <= run.trace.finest for step in steps[: index + 1]) - 1
