"""Which steps of rule generation a lecture has: a rule of each fate, and what a failure saves."""

from collections.abc import Hashable

from ...engine.steps import Step
from ..candidates.events import Joined, Pruned
from . import events


def example_of(step: Step, detailed: bool) -> Hashable:
    """What a step is an example of, or None. A lecture has the first of each."""
    match e := step.event:
        case events.RuleTested() if len(e.consequent) > 1:
            return "a merged consequent", e.confident
        case events.RuleTested() if e.confident:
            return "kept"
        case events.RuleTested():
            return "fails", len(e.antecedent) > 1  # and takes others with it?
        case events.LiftTested():
            return e.kind, e.kept
        case events.ItemsetTaken():
            return e.kind, len(e.itemset) > 2
        case events.ItemsetDone() if step.in_story:
            return e.kind
        case Joined() | Pruned():
            return e.kind
        case events.SizeDone() if not detailed:
            return e.kind, e.k
    return None
