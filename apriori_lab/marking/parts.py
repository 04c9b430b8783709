"""A question of an exercise, and how an answer to it is marked."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass
from types import NoneType
from typing import Any, ClassVar, NamedTuple, Self

from ..data.items import Itemset
from ..engine import fields
from ..engine.naming import Naming
from ..measures.catalogue import shown
from ..runs.run import Run
from .answers import AnswerReader
from .numerals import is_number
from .scoring import Answer, Fault, Scheme, faults_in, score_of
from .unreadable import UnreadableError, not_from_a_page, quoted

BLIND_SCORE = 1 / 3  # of the best answer that needs no look at the baskets

type Entries = Mapping[Any, Any]  # each thing that is listed, with its value or None


class Moment(NamedTuple):
    """A step of `run`, or else of the exercise's own; -1 is the last."""

    step: int | None = None
    run: Run | None = None


class Reason(NamedTuple):
    """An explanation. Its `moment` is found on demand, as that takes drawing the replay."""

    text: str
    moment: Callable[[], Moment] = Moment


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
    _: KW_ONLY
    points: float = 1

    @abstractmethod
    def scheme(self, naming: Naming) -> dict[str, Any]:
        """All that its score depends on, as plain data."""

    @abstractmethod
    def mark(self, given: Any, reader: AnswerReader, scheme: Scheme) -> Grade:
        """Mark a typed answer, or a Python value."""

    @abstractmethod
    def mark_entered(self, answer: Answer, naming: Naming, scheme: Scheme) -> Grade:
        """Mark what was entered in its field, which comes from a file and may be anything."""

    @abstractmethod
    def written(self, naming: Naming) -> str:
        """The answer, in a form that can be typed back in."""

    @abstractmethod
    def field(self, naming: Naming) -> fields.Field:
        """What it is answered in, on a page. That says nothing of the answer."""

    @abstractmethod
    def key(self, naming: Naming, numbered: Callable[[Reason], int]) -> dict[str, object]:
        """What a page needs to mark it. The reasons are `numbered`, as many are the same."""

    def among_parts(self, names: Collection[str]) -> Self:
        """The same question, where only the parts with these names are asked."""
        return self


class ListPart(Part):
    """A part whose answer is several things, each of which may have a value."""

    values: ClassVar[tuple[type, ...]] = NoneType, int, float  # what a thing's value may be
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

    def unkeyed(self, key: str, naming: Naming) -> Any:
        """The thing that has a key."""
        return items_at(key, naming)

    def blind(self, naming: Naming) -> Iterable[Collection[Hashable]]:
        """Answers that can be given with no work."""
        return [list(self.possible(naming))]

    def listed(self, entries: Entries, naming: Naming) -> str:
        """Some things, with their counts."""
        parts = (self.named(c, naming) + ("" if n is None else f":{n}") for c, n in entries.items())
        return ", ".join(parts) or "none"

    def scheme(self, naming: Naming) -> dict[str, Any]:
        return {
            "right": {self.keyed(c, naming): value for c, value in self.right(naming).items()},
            "valuesRequired": self.values_required,
            "hasPairs": self.has_pairs,
            "cost": self._cost(naming),
        }

    def mark(self, given: Any, reader: AnswerReader, scheme: Scheme) -> Grade:
        naming = Naming(reader.db)
        entries = self.read(given, reader)
        answer = {self.keyed(thing, naming): value for thing, value in entries.items()}
        return self.mark_entered(answer, naming, scheme)

    def mark_entered(self, answer: Answer, naming: Naming, scheme: Scheme) -> Grade:
        for key, value in answer.items():
            if not (key and isinstance(value, self.values)):
                raise not_from_a_page({key: value})
        entries = {self.unkeyed(key, naming): value for key, value in answer.items()}
        read, faults = self.listed(entries, naming), faults_in(answer, scheme)
        if not faults:
            return Grade(1, read=read)
        in_order = (self.keyed(thing, naming) for thing in self.possible(naming))
        key = next((key for key in in_order if key in faults), next(iter(faults)))
        thing = self.unkeyed(key, naming)
        wrong = self.verdict or self._told(faults[key], self.named(thing, naming), answer.get(key))
        return Grade(score_of(answer, scheme), wrong, self.explain(thing), read)

    def key(self, naming: Naming, numbered: Callable[[Reason], int]) -> dict[str, object]:
        notes = [
            {
                "key": self.keyed(thing, naming),
                "name": self.named(thing, naming),
                "reason": numbered(self.explain(thing)),
            }
            for thing in self.possible(naming)
        ]
        return self.scheme(naming) | {
            "misplaced": self.misplaced,
            "verdict": self.verdict,
            "notes": notes,
            "otherwise": numbered(self.unforeseen()),
        }

    def _told(self, fault: Fault, name: str, value: object) -> str:
        match fault:
            case Fault.MISSING:
                return f"{name} is missing."
            case Fault.EXTRA:
                return f"{name} does not belong."
            case Fault.NO_VALUE:
                return f"{name} needs its count."
        return (
            f"{name} {self.misplaced}."
            if self.misplaced
            else f"The count of {name} is not {value}."
        )

    def _cost(self, naming: Naming) -> float:
        """Of each mistake. With as many as the best blind answer makes, little is left."""
        right = self.right(naming).keys()
        mistakes = (len(right ^ set(blind)) for blind in [(), *self.blind(naming)])
        return (1 - BLIND_SCORE) / min(filter(None, mistakes), default=1)


def items_at(key: str, naming: Naming) -> Itemset:
    """The items whose positions are in a key. One from a file may be anything."""
    places = {str(position): item for position, item in enumerate(naming.db.items)}
    positions = key.split(",") if key else []
    if len(set(positions) & places.keys()) < len(positions):
        raise not_from_a_page(key)
    return tuple(places[position] for position in positions)


class Number(Part):
    """A count, a fraction or a float."""

    def scheme(self, naming: Naming) -> dict[str, Any]:
        accepted = fields.accepted(float(self.answer), isinstance(self.answer, int))
        return {"accepted": accepted, "value": str(self.answer)}

    def mark(self, given: Any, reader: AnswerReader, scheme: Scheme) -> Grade:
        read = " ".join(str(given).split()).removesuffix(".")
        return self._graded(is_number(given, type(self.answer)(scheme["value"])), read)

    def mark_entered(self, answer: Answer, naming: Naming, scheme: Scheme) -> Grade:
        accepted = scheme["accepted"]
        match list(answer.items()):
            case [("word", "∞" | "undefined" as word)]:
                return self._graded(word == accepted.get("word"), word)
            case [("decimal" | "fraction" as form, int() | float() as value)]:
                least, most = accepted.get(form, (1, 0))
                return self._graded(
                    least <= value <= most,
                    f"{value:.6g}" if isinstance(value, float) else quoted(value),
                )
        raise not_from_a_page(answer)

    def _graded(self, right: bool, read: str) -> Grade:
        if right:
            return Grade(1, read=read)
        return Grade(0, f"It is not {read}.", self.explain(None), read)

    def written(self, naming: Naming) -> str:
        return shown(self.answer) if isinstance(self.answer, float) else str(self.answer)

    def field(self, naming: Naming) -> fields.Field:
        return fields.number(isinstance(self.answer, int), isinstance(self.answer, float))

    def key(self, naming: Naming, numbered: Callable[[Reason], int]) -> dict[str, object]:
        return self.scheme(naming) | {"otherwise": numbered(self.explain(None))}


class YesOrNo(Part):
    """True or False."""

    def scheme(self, naming: Naming) -> dict[str, Any]:
        return {"right": {"0" if self.answer else "1": None}, "cost": 1}

    def mark(self, given: Any, reader: AnswerReader, scheme: Scheme) -> Grade:
        word = str(given).strip().rstrip(".!").casefold()
        if word not in ("yes", "y", "true", "no", "n", "false"):
            raise UnreadableError(f"{quoted(given)} is neither yes nor no.")
        said = word in ("yes", "y", "true")
        read = "yes" if said else "no"
        if said == self.answer:
            return Grade(1, read=read)
        return Grade(0, "It is the other way.", self.explain(None), read)

    def mark_entered(self, answer: Answer, naming: Naming, scheme: Scheme) -> Grade:
        word = {"0": "yes", "1": "no"}.get(",".join(answer))
        if word is None:
            raise not_from_a_page(answer)
        return self.mark(word, AnswerReader(naming.db), scheme)

    def written(self, naming: Naming) -> str:
        return "yes" if self.answer else "no"

    def field(self, naming: Naming) -> fields.Field:
        return fields.choice(["yes", "no"])

    def key(self, naming: Naming, numbered: Callable[[Reason], int]) -> dict[str, object]:
        return self.scheme(naming) | {
            "verdict": "It is the other way.",
            "notes": [],
            "otherwise": numbered(self.explain(None)),
        }
