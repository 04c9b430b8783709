"""A question of an exercise, and how an answer to it is scored.

web/marking.js scores an answer from the page in the same way, with the key that `Part.key` gives.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..engine import fields
from ..engine.naming import Naming
from ..measures.catalogue import shown
from ..runs.run import Run
from .answers import AnswerReader
from .numerals import is_number
from .unreadable import UnreadableError, quoted

BLIND_SCORE = 1 / 3  # of the best answer that needs no look at the baskets

type Entries = Mapping[Any, Any]  # each thing that is listed, with its value or None


class Reason(NamedTuple):
    """An explanation, and the step that shows it: of `run`, or else of the exercise's own."""

    text: str
    step: int | None = None
    run: Run | None = None


class Grade(NamedTuple):
    """A share of the part that is right, the first thing that is not, and how it was `read`."""

    score: float
    wrong: str = ""
    reason: Reason = Reason("")
    read: str = ""


@dataclass
class Part(ABC):
    """One thing to answer. `explain` gives the reason behind one of its elements."""

    name: str
    prompt: str
    answer: Any
    explain: Callable[[Any], Reason]

    @abstractmethod
    def mark(self, given: Any, reader: AnswerReader) -> Grade:
        """Mark a typed answer, or a Python value."""

    @abstractmethod
    def written(self, naming: Naming) -> str:
        """The answer, in a form that can be typed back in."""

    @abstractmethod
    def field(self, naming: Naming) -> fields.Field:
        """What it is answered in, on a page. That says nothing of the answer."""

    @abstractmethod
    def key(self, naming: Naming, numbered: Callable[[Reason], int]) -> dict[str, object]:
        """What a page needs to mark it. The reasons are `numbered`, as many are the same."""


class ListPart(Part):
    """A part whose answer is several things, each of which may have a value."""

    values_required = False
    misplaced = ""  # what is said of a thing whose value is wrong, if that is no count
    verdict = ""  # what is said of any mistake, if the things have no names
    has_pairs = False  # of its other things: a pair is not held against an answer that lacks one

    @abstractmethod
    def read(self, given: Any, reader: AnswerReader) -> Entries: ...

    @abstractmethod
    def right(self, naming: Naming) -> Entries: ...

    @abstractmethod
    def possible(self, naming: Naming) -> Iterable[Hashable]:
        """What an answer is likely to list, in the order in which it is worked out."""

    def unforeseen(self) -> Reason:
        """Why anything else is wrong."""
        return Reason("")

    @abstractmethod
    def named(self, thing: Any, naming: Naming) -> str: ...

    @abstractmethod
    def keyed(self, thing: Any, naming: Naming) -> str:
        """Its key in the part's field."""

    def blind(self, naming: Naming) -> Iterable[Collection[Hashable]]:
        """Answers that can be given with no work."""
        return [list(self.possible(naming))]

    def listed(self, entries: Entries, naming: Naming) -> str:
        """Some things, with their counts."""
        parts = (self.named(c, naming) + ("" if n is None else f":{n}") for c, n in entries.items())
        return ", ".join(parts) or "none"

    def mark(self, given: Any, reader: AnswerReader) -> Grade:
        naming, entries = Naming(reader.db), self.read(given, reader)
        right, read = self.right(naming), self.listed(entries, naming)
        things = dict.fromkeys([*right, *entries])
        faults = {thing: fault for thing in things if (fault := self._fault(thing, entries, right))}
        if self.has_pairs:
            alone = {thing[0] for thing in faults if len(thing) == 1}
            faults = {c: fault for c, fault in faults.items() if len(c) == 1 or not alone & {*c}}
        if not faults:
            return Grade(1, read=read)
        score = min(1 - len(faults) / len(things), 1 - len(faults) * self._cost(naming))
        first = next((thing for thing in self.possible(naming) if thing in faults), None)
        first = next(iter(faults)) if first is None else first
        wrong = self.verdict or faults[first](self.named(first, naming))
        return Grade(max(0, score), wrong, self.explain(first), read)

    def key(self, naming: Naming, numbered: Callable[[Reason], int]) -> dict[str, object]:
        notes = [
            {
                "key": self.keyed(thing, naming),
                "name": self.named(thing, naming),
                "reason": numbered(self.explain(thing)),
            }
            for thing in self.possible(naming)
        ]
        return {
            "right": {self.keyed(c, naming): value for c, value in self.right(naming).items()},
            "valuesRequired": self.values_required,
            "misplaced": self.misplaced,
            "verdict": self.verdict,
            "hasPairs": self.has_pairs,
            "cost": self._cost(naming),
            "notes": notes,
            "otherwise": numbered(self.unforeseen()),
        }

    def _fault(
        self, thing: Hashable, given: Entries, right: Entries
    ) -> Callable[[str], str] | None:
        """What is wrong with a thing, as a function of its name."""
        if thing not in given:
            return "{} is missing.".format
        if thing not in right:
            return "{} does not belong.".format
        if given[thing] == right[thing] or (given[thing] is None and not self.values_required):
            return None
        if given[thing] is None:
            return "{} needs its count.".format
        if self.misplaced:
            return f"{{}} {self.misplaced}.".format
        return f"The count of {{}} is not {given[thing]}.".format

    def _cost(self, naming: Naming) -> float:
        """Of each mistake. With as many as the best blind answer makes, little is left."""
        right = self.right(naming).keys()
        mistakes = (len(right ^ set(blind)) for blind in [(), *self.blind(naming)])
        return (1 - BLIND_SCORE) / min(filter(None, mistakes), default=1)


class Number(Part):
    """A count, a fraction or a float."""

    def mark(self, given: Any, reader: AnswerReader) -> Grade:
        read = " ".join(str(given).split()).removesuffix(".")
        if is_number(given, self.answer):
            return Grade(1, read=read)
        return Grade(0, f"It is not {read}.", self.explain(None), read)

    def written(self, naming: Naming) -> str:
        return shown(self.answer) if isinstance(self.answer, float) else str(self.answer)

    def field(self, naming: Naming) -> fields.Field:
        return fields.number(isinstance(self.answer, int), isinstance(self.answer, float))

    def key(self, naming: Naming, numbered: Callable[[Reason], int]) -> dict[str, object]:
        accepted = fields.accepted(float(self.answer), isinstance(self.answer, int))
        return {"accepted": accepted, "otherwise": numbered(self.explain(None))}


class YesOrNo(Part):
    """True or False."""

    def mark(self, given: Any, reader: AnswerReader) -> Grade:
        word = str(given).strip().rstrip(".!").casefold()
        if word not in ("yes", "y", "true", "no", "n", "false"):
            raise UnreadableError(f"{quoted(given)} is neither yes nor no.")
        said = word in ("yes", "y", "true")
        read = "yes" if said else "no"
        if said == self.answer:
            return Grade(1, read=read)
        return Grade(0, "It is the other way.", self.explain(None), read)

    def written(self, naming: Naming) -> str:
        return "yes" if self.answer else "no"

    def field(self, naming: Naming) -> fields.Field:
        return fields.choice(["yes", "no"])

    def key(self, naming: Naming, numbered: Callable[[Reason], int]) -> dict[str, object]:
        return {
            "right": {"0" if self.answer else "1": None},
            "verdict": "It is the other way.",
            "cost": 1,
            "notes": [],
            "otherwise": numbered(self.explain(None)),
        }
