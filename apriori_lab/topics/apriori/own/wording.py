"""A function's faults and their cost in words, for the replay, `why` and the result alike."""

from ....data.words import agree, many
from ....engine.naming import Naming
from ....engine.narrator import in_baskets
from ....engine.text import Phrase, plain_text, series, sub, text
from .audit import Audit
from .events import Fault, LevelCompared, LostInTurn, Missed, Repeated, Unpruned


def incomplete(audit: Audit) -> str:
    """The warning that goes with all that a run shows, if it has lost anything."""
    if not audit.lost:
        return ""
    return f"Incomplete: your function loses {many(len(audit.lost), 'frequent itemset')}"


def verdict(audit: Audit) -> str:
    """A sentence on the function, over the whole run."""
    if not audit.levels:
        any_frequent = max(audit.db.counts.values(), default=0) >= audit.min_count
        why = "max_length=1" if any_frequent else "no item is frequent"
        return f"Your function was never called, because {why}."
    if audit.parts_at is None:
        return "On these baskets, your function agrees with apriori-gen at every level."
    parts = f"first parts from apriori-gen at level {audit.parts_at}"
    if audit.lost:
        return f"{incomplete(audit)}. It {parts}."
    levels, faults = audit.summaries, []
    if lucky := sum(level.lucky for level in levels):
        faults.append(f"misses {many(lucky, 'candidate')} (infrequent, by luck)")
    if wasted := sum(level.wasted for level in levels):
        faults.append(f"wastes the counting of {many(wasted, 'candidate')}")
    if repeated := sum(level.repeated for level in levels):
        faults.append(f"repeats {many(repeated, 'candidate')}")
    told = plain_text(text(series(faults)))
    return f"Nothing is lost, but your function is not right: it {told}. It {parts}."


def level_faults(e: LevelCompared) -> list[Phrase]:
    """What the function does wrong at one level, as a series of verbs."""
    faults: list[Phrase] = []
    if e.lost:
        faults.append(f"loses {many(e.lost, 'frequent itemset')}")
    if e.lucky:
        luck = f"{agree(e.lucky, 'is', 'are')} infrequent by luck"
        faults.append(f"misses {many(e.lucky, 'candidate')} that {luck}")
    if e.unpruned:
        faults.append(f"gives {many(e.unpruned, 'candidate')} that it should have pruned")
    if e.repeated:
        faults.append(f"repeats {many(e.repeated, 'candidate')}")
    return series(faults)


class Faults:
    """Tells each fault, with its reason and its cost."""

    def __init__(self, naming: Naming, audit: Audit) -> None:
        self.set, self.audit = naming.itemset, audit
        self.need = f"{audit.min_count:,}"

    def tell(self, fault: Fault) -> Phrase:
        """The sentences on one fault."""
        match fault:
            case Missed():
                return [self._missed(fault), self._cost(fault)]
            case Unpruned():
                return self._unpruned(fault)
            case Repeated():
                return self._repeated(fault)
            case LostInTurn():
                return self.lost_in_turn(fault)

    def lost_in_turn(self, e: LostInTurn) -> Phrase:
        """Why an itemset shares the fate of its subset."""
        return [
            self.set(e.candidate, "focus"),
            f" is frequent, {in_baskets(e.count)}, but is lost in turn: its subset ",
            self.set(e.missing, "bad"),
            " was lost, and without that not even the right apriori-gen would give it.",
        ]

    def _missed(self, e: Missed) -> Phrase:
        a, b = self.set(e.a, "good"), self.set(e.b, "good")
        missed: Phrase = ["Your function misses ", self.set(e.candidate, "focus"), ": "]
        if len(e.candidate) == 2:
            return [missed, a, " and ", b, " are both frequent, so they should be joined."]
        resorted = "" if e.a[:-1] == e.b[:-1] else " (as Python sorts them)"
        why = f" share a prefix{resorted}, so they should be joined, and no subset prunes it."
        return [missed, a, " and ", b, why]

    def _cost(self, e: Missed) -> str:
        if not e.lost:
            return (
                f" Their union is {in_baskets(e.count, few=True)}, so nothing is lost. That is "
                "lucky, not right: only counting could tell."
            )
        larger = sum(set(e.candidate) < set(other) for other in self.audit.lost)
        lost = f" Their union is {in_baskets(e.count)}, so a frequent itemset is lost"
        if not larger:
            return f"{lost}."
        return f"{lost}, as {agree(larger, 'is', 'are')} {many(larger, 'frequent superset')} of it."

    def _unpruned(self, e: Unpruned) -> Phrase:
        told: Phrase = [
            "Your function should have pruned ",
            self.set(e.candidate, "focus"),
            ": its subset ",
            self.set(e.missing, "bad"),
        ]
        if e.wasted:
            count = in_baskets(e.missing_count, few=True)
            return [told, f" is {count}, so it cannot reach {self.need}. Counting it is wasted."]
        return [
            told,
            f" is not in the {sub('F', len(e.missing))} that it was given. That subset is frequent "
            "and was lost, so by luck this candidate is worth counting.",
        ]

    def _repeated(self, e: Repeated) -> Phrase:
        return [
            "Your function gives ",
            self.set(e.candidate, "focus"),
            f" {e.times:,} times; it is counted once. To make each only once, join an itemset "
            "just with the later ones that differ only in their last item.",
        ]
