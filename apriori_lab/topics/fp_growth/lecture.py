"""Which steps of FP-Growth a lecture has: the tree built, and one suffix from start to end."""

from collections.abc import Hashable

from ...engine.events import Size
from ...engine.steps import Trace
from . import events


def example_of(trace: Trace, number: int) -> Hashable:
    """What a step is an example of, or None. A lecture has the first of each."""
    step = trace[number]
    depth = len(step.place.suffix)
    match e := step.event:
        case events.ItemsOrdered() | events.TreeBuilt() | events.SinglePathFound():
            return e.kind
        case events.BasketSorted() if e.path:
            return e.kind
        case events.NodeCreated() if step.in_story:
            at_root = trace[number - len(e.path) + 1].event
            return e.kind, isinstance(at_root, events.NodeShared)
        case events.SuffixFound() if depth <= 2:
            return e.kind, depth
        case events.BaseCollected() if depth == 1 and e.base:
            return _base_example(trace, number)
        case events.BaseRecounted() if depth == 1:
            return e.kind, bool(e.kept)
        case events.ConditionalTreeBuilt() if depth == 1 and trace.finest != Size.PHASE:
            forks = isinstance(trace[number + 1].event, events.SuffixFound)
            return e.kind, forks
        case events.ItemMined() if trace.finest == Size.PHASE:
            return e.kind, bool(e.kept), len(str(e.found))
        case events.ItemMined() if e.kept:
            return e.kind
    return None


def _base_example(trace: Trace, number: int) -> Hashable:
    """The first base that gives a tree; and the very first, even if it gives none."""
    coming = (step.event for step in trace[number:])
    if next(e.kept for e in coming if isinstance(e, events.BaseRecounted)):
        return "a base that gives a tree"
    if any(isinstance(step.event, events.BaseRecounted) for step in trace[:number]):
        return None
    return "the first base"
