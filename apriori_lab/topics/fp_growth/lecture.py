"""Which steps of FP-Growth a lecture has: the tree built, and one item's turn from start to end."""

from collections.abc import Hashable

from ...engine.events import Size
from ...engine.steps import Trace
from . import events


def example_of(trace: Trace, number: int) -> Hashable:
    """What a step is an example of, or None. A lecture has the first of each."""
    step = trace[number]
    e, depth = step.event, len(step.place.suffix)
    if isinstance(e, events.ItemsOrdered | events.TreeBuilt):
        return e.kind
    if trace.finest == Size.PHASE:  # an outline has an item of each magnitude
        return (bool(e.kept), len(str(e.found))) if isinstance(e, events.ItemMined) else None
    match e:
        case events.BasketSorted() if e.path:
            return e.kind
        case events.ItemMined() if e.kept:
            return e.kind
        case events.NodeCreated() if step.in_story:
            at_root = trace[number - len(e.path) + 1].event
            return e.kind, isinstance(at_root, events.NodeShared)
        case events.SuffixFound() if depth == 1:
            return e.kind
        case events.BaseCollected() if depth == 2 and e.base:
            return "a base in a conditional tree"
        case events.BaseCollected() if depth == 1 and e.base and _early(trace, number):
            coming = (later.event for later in trace[number:])
            return e.kind, bool(next(r.kept for r in coming if isinstance(r, events.BaseRecounted)))
        case events.BaseRecounted() if depth == 1:
            return e.kind, bool(e.kept)
        case events.ConditionalTreeBuilt() if depth == 1:
            forks = isinstance(trace[number + 1].event, events.SuffixFound)
            return (e.kind, forks) if forks or _early(trace, number) else None
        case events.HeaderReadOff():
            return e.kind
        case events.SinglePathFound() if step.in_story:
            return e.kind
        case events.CombinationFound() if not isinstance(trace[number + 1].event, type(e)):
            several = len(e.nodes) > 1
            wanted = several or (depth <= 2 and _early(trace, number))
            return (e.kind, several) if wanted else None
    return None


def _early(trace: Trace, number: int) -> bool:
    """Is it before the end of the first item that has a conditional tree?"""
    return not any(isinstance(s.event, events.ItemMined) and s.event.kept for s in trace[:number])
