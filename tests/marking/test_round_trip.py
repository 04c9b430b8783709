"""Every kind of answer, written in many ways: the right one passes, and a changed one does not."""

import random
from itertools import groupby

import pytest

import apriori_lab as al
from apriori_lab.engine.naming import Naming
from apriori_lab.marking import lists
from apriori_lab.marking.answers import AnswerReader
from apriori_lab.practice.setting import KINDS
from tests.cases import GALAXY, HOMEWORK
from tests.helpers import AWKWARD

NAMES = {
    "punctuation": ["milk (2%)", "Milk, whole", "M&M's", "salt; fine", "St. John’s wort."],
    "prefixes": ["a", "ab", "abc", "b", "bc"],
    "numbers": [1, 23, 12, 3, 123],
    "words of the notation": ["and", "none", "null", "F1", "Level 2"],
    "case": ["milk", "Milk", "MILK", "m", "M"],
    "commas": ["salt, fine", "salt", "fine", "salt,fine", "tea"],
    "attributes": ["age=[20, 30)", "age<30", "play=yes", "size: 2", "x->y"],
    "clipped": [*(GALAXY.format(size) + ", unlocked" for size in (128, 256, 512)), "x" * 60, "y"],
    "markup": AWKWARD,
}
DATA = [*range(3), *NAMES, *HOMEWORK]
WAYS_TRIED = 6


def exercise(kind, data):
    if isinstance(data, int):
        return al.exercise(kind, data, difficulty=["easy", "medium", "hard"][data])
    if data in NAMES:
        rng = random.Random(data)
        baskets = [rng.sample(NAMES[data], rng.randint(2, 4)) for _ in range(9)]
        return al.exercise(kind, transactions=baskets, min_count=2)
    db, min_count = HOMEWORK[data]
    commonest = sorted(db.items, key=db.counts.get)[-6:]
    baskets = {tid: [item for item in basket if item in commonest] for tid, basket in db.rows()}
    return al.exercise(kind, transactions=baskets, min_count=min_count)


def on_lines(texts):
    """Ways to set some things apart that hold commas."""
    yield "\n".join(texts)
    yield "; ".join(texts) + "."
    yield "".join(f"- {text}\r\n" for text in texts)
    yield "\n".join(f"{number}. {text}" for number, text in enumerate(texts, 1))


def in_a_row(texts):
    """More ways, for things that hold no comma outside a bracket."""
    yield from on_lines(texts)
    yield ", ".join(texts)
    yield "{" + ", ".join(texts) + "}"


class Student:
    """Writes answers in every style that is clear for these names."""

    def __init__(self, naming):
        self.name = naming.name
        self.letters = all(len(name) == 1 for name in naming.db.names.values())
        self.has_and = "and" in naming.db.items

    def joined(self, items, glue):
        return glue.join(map(self.name, items))

    def bracketed(self, items):
        return "{" + self.joined(items, ", ") + "}"

    def glues(self):
        return ["/", *([] if self.has_and else [" "]), *([""] if self.letters else [])]

    def itemsets(self, itemsets, size=0):
        yield from in_a_row(list(map(self.bracketed, itemsets)))
        yield " ".join(f"({self.joined(c, ', ')})" for c in itemsets)
        yield repr(itemsets)
        yield repr(set(map(frozenset, itemsets)))
        if not self.has_and:
            yield " and ".join(map(self.bracketed, itemsets))
        if len(itemsets) > 1 or size:
            yield from on_lines([self.joined(c, ", ") for c in itemsets])
            for glue in self.glues():
                yield ", ".join(self.joined(c, glue) for c in itemsets)
        every_item = {item for itemset in itemsets for item in itemset}
        levels = [(k, list(level)) for k, level in groupby(sorted(itemsets, key=len), key=len)]
        yield "\n".join(
            f"L{k} = {{{', '.join(map(self.bracketed, level))}}}" for k, level in levels
        )
        for glue in self.glues():
            rows = {k: ", ".join(self.joined(c, glue) for c in level) for k, level in levels}
            yield "\n".join(f"{k}-itemsets: {row}" for k, row in rows.items())
            if max(rows) > 1 and {c[0] for c in itemsets if len(c) == 1} == every_item:
                yield ", ".join(f"{{{row}}}" for row in rows.values())

    def counted(self, counts, glues=()):
        yield repr(counts)
        for form in "{{{}}}: {}", "<{}>:{}", "{{{}: {}}}", "[{}] ({})", "{}={}":
            yield from in_a_row([form.format(self.joined(c, ", "), n) for c, n in counts.items()])
        for glue in *self.glues(), *glues:
            yield from in_a_row([f"{self.joined(c, glue)}:{n}" for c, n in counts.items()])

    def rules(self, rules):
        yield repr(rules)
        yield from in_a_row([" → ".join(map(self.bracketed, rule)) for rule in rules])
        for glue in ", ", *self.glues():
            yield from in_a_row([" -> ".join(self.joined(s, glue) for s in r) for r in rules])

    def leaves(self, leaves):
        yield repr(leaves)
        yield from on_lines([", ".join(map(self.bracketed, leaf)) for leaf in leaves])
        yield ", ".join(f"[{', '.join(map(self.bracketed, leaf))}]" for leaf in leaves)
        for glue in self.glues():
            rows = [", ".join(self.joined(c, glue) for c in leaf) for leaf in leaves]
            yield " | ".join(rows)
            yield "\n".join(f"Leaf {number}: {row}" for number, row in enumerate(rows))
            if max(map(len, leaves)) > 1:
                yield ", ".join(f"{{{row}}}" for row in rows)

    def ways(self, part, answer):
        if not answer:
            return ["{}", "∅", "nothing", "[]"]
        match part:
            case lists.Leaves():
                return self.leaves(answer)
            case lists.Rules():
                return self.rules(answer)
            case lists.TreeNodes():
                return self.counted(answer, [" -> ", "-"])
            case lists.ItemOrder():
                return [repr(answer), *in_a_row(list(map(self.name, answer)))]
            case lists.Tids():
                return [repr(answer), *in_a_row(list(map(str, answer)))]
            case lists.Candidates():
                return self.itemsets(answer, part.size)
        counted = self.counted(answer) if isinstance(answer, dict) else []
        return counted if part.values_required else [*self.itemsets(list(answer)), *counted]


def changed(part, naming, rng):
    """The answer with one thing more or one less; a count that is off; or two things swapped."""
    answer = part.answer
    if isinstance(part, lists.TreeNodes) and answer:
        path = rng.choice(list(answer))
        return answer | {path: answer[path] + 1}
    if isinstance(part, lists.Leaves) and len(answer) > 1:
        return [answer[0] + answer[1], *answer[2:]]
    if isinstance(part, lists.ItemOrder) and len(answer) > 1:
        return [answer[1], answer[0], *answer[2:]]
    if not answer:
        first = naming.db.items[:1]
        if isinstance(part, lists.ItemOrder):
            return list(first)
        return {first: 1} if isinstance(answer, dict) else [next(iter(part.possible(naming)))]
    kept = rng.sample(list(answer), len(answer) - 1)
    return {c: answer[c] for c in kept} if isinstance(answer, dict) else kept


def some(ways, rng):
    """A few for each answer, so that every way is tried on many."""
    ways = list(ways)
    return rng.sample(ways, min(len(ways), WAYS_TRIED))


@pytest.mark.parametrize("data", DATA)
@pytest.mark.parametrize("kind", KINDS)
def test_right_answers_pass_and_changed_ones_fail(kind, data):
    task, rng = exercise(kind, data), random.Random(f"{kind} {data}")
    naming = Naming(task.run._mined)
    student, reader = Student(naming), AnswerReader(naming.db)
    assert task.check({part.name: part.written(naming) for part in task.parts}).correct
    for part in task.parts:
        if not isinstance(part, lists.ListPart):
            continue
        scheme = part.scheme(naming)
        for typed in some(student.ways(part, part.answer), rng):
            assert part.mark(typed, reader, scheme).score == 1, typed
        wrong = changed(part, naming, rng)
        meant = part.read(wrong, reader)
        for typed in some(student.ways(part, wrong), rng):
            assert part.mark(typed, reader, scheme).score < 1, typed
            read = part.read(typed, reader)
            assert read.keys() == meant.keys(), typed
            assert all(value in (None, meant[thing]) for thing, value in read.items()), typed
