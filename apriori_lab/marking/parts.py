"""The kinds of question that an exercise is made of. Each marks an answer, and says why."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..data.items import Itemset
from ..data.words import listed
from ..engine.naming import Naming
from ..measures.catalogue import shown
from ..runs.run import Run
from .answers import AnswerReader, is_number


class Reason(NamedTuple):
    """An explanation, and the step that shows it: of `run`, or else of the exercise's own."""

    text: str
    step: int | None = None
    run: Run | None = None


class Grade(NamedTuple):
    """A share of the part that is right, and the first thing that is not."""

    score: float
    wrong: str = ""
    reason: Reason = Reason("")


@dataclass
class Part(ABC):
    """One thing to answer. `explain` gives the reason behind one of its elements."""

    name: str
    prompt: str
    answer: Any
    explain: Callable[[Any], Reason]
    hint = ""

    @abstractmethod
    def mark(self, given: Any, reader: AnswerReader) -> Grade: ...

    @abstractmethod
    def written(self, naming: Naming) -> str:
        """The answer, in a form that can be typed back in."""

    def _compare(
        self, given: Mapping[Any, Any], right: Mapping[Any, Any], name: Callable[[Any], str]
    ) -> Grade:
        """A given value of None stands for any."""
        faults = []
        for key in [*right, *(key for key in given if key not in right)]:
            if key not in given or key not in right:
                faults.append(
                    (key, f"{name(key)} {'is missing' if key in right else 'does not belong'}.")
                )
            elif given[key] not in (None, right[key]):
                faults.append((key, f"The count of {name(key)} is not {given[key]}."))
        if not faults:
            return Grade(1)
        key, wrong = min(faults, key=lambda fault: len(fault[0]))
        return Grade(1 - len(faults) / len({*given, *right}), wrong, self.explain(key))


class ItemsetList(Part):
    """A list of itemsets; or a dict to their counts. A count may be left out, but not be wrong."""

    hint = "ab, ac  or  {a, b}, {a, c}"

    def mark(self, given: Any, reader: AnswerReader) -> Grade:
        right = {itemset: reader.db.count(itemset) for itemset in self.answer}
        return self._compare(reader.entries(given), right, Naming(reader.db).basket)

    def written(self, naming: Naming) -> str:
        counted = isinstance(self.answer, dict)
        parts = (naming.basket(c) + (f":{self.answer[c]}" if counted else "") for c in self.answer)
        return ", ".join(parts) or "none"


class Candidates(ItemsetList):
    """A list of itemsets that have no counts yet."""

    def mark(self, given: Any, reader: AnswerReader) -> Grade:
        entries, right = dict.fromkeys(reader.entries(given)), dict.fromkeys(self.answer)
        return self._compare(entries, right, Naming(reader.db).basket)


class PathList(Part):
    """A dict from paths to counts."""

    hint = "a:5, ab:3, abc:1"
    adding = False

    def mark(self, given: Any, reader: AnswerReader) -> Grade:
        entries = reader.entries(given, ordered=True, adding=self.adding)
        if None in entries.values():
            return Grade(0, "Give each path its count, as in ab:3.")
        return self._compare(entries, self.answer, lambda path: Naming(reader.db).path(path).text)

    def written(self, naming: Naming) -> str:
        return ", ".join(f"{naming.path(p).text}:{n}" for p, n in self.answer.items()) or "none"


class PatternBase(PathList):
    """A pattern base: equal paths may be listed apart."""

    adding = True


class Rules(Part):
    """A list of (antecedent, consequent)."""

    hint = "ab -> c, a -> bc"

    def mark(self, given: Any, reader: AnswerReader) -> Grade:
        rules, naming = dict.fromkeys(sorted(reader.rules(given), key=str)), Naming(reader.db)
        return self._compare(rules, dict.fromkeys(self.answer), lambda rule: naming.arrow(*rule))

    def written(self, naming: Naming) -> str:
        return "; ".join(naming.arrow(*rule) for rule in self.answer) or "none"


class Leaves(Part):
    """A list of leaves, each a list of itemsets."""

    hint = "124 457 | 125 458 | 136"

    def mark(self, given: Any, reader: AnswerReader) -> Grade:
        leaves = [tuple(sorted(leaf, key=reader.db.sort_key)) for leaf in reader.groups(given)]
        right = [tuple(sorted(leaf, key=reader.db.sort_key)) for leaf in self.answer]

        def name(leaf: Sequence[Itemset]) -> str:
            return f"A leaf with just {listed([*map(Naming(reader.db).basket, leaf)])}"

        return self._compare(dict.fromkeys(sorted(leaves, key=str)), dict.fromkeys(right), name)

    def written(self, naming: Naming) -> str:
        return " | ".join(", ".join(map(naming.basket, leaf)) for leaf in self.answer)


class ItemOrder(Part):
    """A list of items, in order."""

    hint = "c, a, b"

    def mark(self, given: Any, reader: AnswerReader) -> Grade:
        items = reader.items(given)
        for place, (ours, theirs) in enumerate(
            zip([*self.answer, None], [*items, None], strict=False), 1
        ):
            if ours != theirs:
                wrong = f"The list goes wrong at place {place}."
                stray = ours is None or theirs not in (*self.answer, None)
                return Grade(0, wrong, self.explain(theirs if stray else ours))
        return Grade(1)

    def written(self, naming: Naming) -> str:
        return ", ".join(map(naming.name, self.answer)) or "none"


class Tids(Part):
    """A list of basket ids."""

    hint = "1, 3, 4"

    def mark(self, given: Any, reader: AnswerReader) -> Grade:
        tids, right = (
            dict.fromkeys(sorted(reader.tids(given))),
            dict.fromkeys(map(str, self.answer)),
        )
        return self._compare(tids, right, "Basket {}".format)

    def written(self, naming: Naming) -> str:
        return ", ".join(map(naming.tid, self.answer)) or "none"


class Number(Part):
    """A count, a fraction or a float."""

    hint = "2/3, 0.67 or 67%"

    def mark(self, given: Any, reader: AnswerReader) -> Grade:
        if is_number(given, float(self.answer)):
            return Grade(1)
        return Grade(0, f"It is not {given}.", self.explain(None))

    def written(self, naming: Naming) -> str:
        return shown(self.answer) if isinstance(self.answer, float) else str(self.answer)
