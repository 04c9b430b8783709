"""Testing a student's own function, and explaining the smallest input on which it fails."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from html import escape
from itertools import combinations
from time import monotonic
from typing import Any, NamedTuple

from ..data import datasets
from ..data.items import Itemset
from ..engine.stopping import RunawayError, limited, listed_out, their_lines
from ..limits import SECONDS_PER_GUESS, SECONDS_TO_RETURN, SECONDS_TO_SHRINK
from ..runs.options import one_of
from ..runs.why import Why
from .specs import SPECS, Case, Expected, Spec

RANDOM_CASES = 60
ENDLESS = "Look for a loop that never ends, or a list that grows while it is looped over."


@dataclass(frozen=True, repr=False)
class Check:
    """Whether a function `passed`. If not, `mistake` names it, where it is a classic one."""

    passed: bool
    message: str
    mistake: str | None = None
    why: Why | None = None

    def __bool__(self) -> bool:
        return self.passed

    def raise_if_failed(self) -> None:
        """Raise an AssertionError with the explanation, for pytest and nbgrader."""
        if not self.passed:
            raise AssertionError(self.message)

    def __repr__(self) -> str:
        return self.message

    def _repr_html_(self) -> str:
        words = escape(self.message.removesuffix(f"\n{self.why}"))
        text = f'<pre class="mathjax_ignore" style="white-space:pre-wrap">{words}</pre>'
        return text + (self.why._html(self.why.figure()) if self.why else "")


class Outcome(NamedTuple):
    """What a function gave: an answer, with anything that it repeated; or else a complaint."""

    answer: Expected
    repeated: Any = None
    complaint: str = ""
    stopped: bool = False


class Trial:
    """Tries a function on cases, and gives it so many `seconds` for each."""

    def __init__(self, spec: Spec, function: Callable[..., Any], seconds: float) -> None:
        self.spec, self.function, self.seconds = spec, function, seconds

    def outcome(self, case: Case) -> Outcome:
        """The arguments are made afresh, so the function may change them."""
        call = partial(self.function, *self.spec.arguments(case).values())
        try:
            return limited(partial(_try, self.spec, call, case), self.seconds)
        except RunawayError as error:
            return Outcome({}, complaint=f"{error}\n{ENDLESS}", stopped=True)

    def first_failure(self, cases: Iterable[Case]) -> tuple[Case, Outcome] | None:
        """The first case on which it is not right."""
        for case in cases:
            outcome = self.outcome(case)
            if outcome != Outcome(self.spec.right(case)):
                return case, outcome
        return None

    def shrunk(self, case: Case, outcome: Outcome) -> tuple[Case, Outcome]:
        """A failure on as small a case as can be found. To wait is slow, so a stop ends that."""
        while not outcome.stopped:
            smaller = self.first_failure(_smaller(case, self.spec.takes_a_level))
            if smaller is None:
                return case, outcome
            case, outcome = smaller
        guess = self._seems_endless(case)
        if guess != case and (confirmed := self.outcome(guess)).stopped:
            return guess, confirmed
        return case, outcome

    def classic(self, cases: list[Case]) -> str | None:
        """The classic mistake that would give the same answer on every case, if there is one."""
        suspects = dict(self.spec.mistakes)
        for case in cases:
            outcome = self.outcome(case)
            suspects = {m: wrong for m, wrong in suspects.items() if wrong(case) == outcome.answer}
            if outcome.stopped or not suspects:
                return None
        return next(iter(suspects))

    def _seems_endless(self, case: Case) -> Case:
        """A smaller case on which it does not return at once."""
        hasty = Trial(self.spec, self.function, SECONDS_PER_GUESS)
        deadline = monotonic() + SECONDS_TO_SHRINK

        def hangs(smaller: Case) -> bool:
            return monotonic() < deadline and hasty.outcome(smaller).stopped

        while smaller := next(filter(hangs, _smaller(case, self.spec.takes_a_level)), None):
            case = smaller
        return case


def check(name: str, function: Callable[..., Any], *, seconds: float = SECONDS_TO_RETURN) -> Check:
    """Test your own function on textbook and random inputs. Items are letters.

    support_count(transactions, itemset) → a count. Baskets and the itemset are sets.
    apriori_gen(frequent) → the candidates after pruning, from sorted tuples of one size.
    frequent_itemsets(transactions, min_count) → a dict from itemset to count.
    closed(counts), maximal(counts) → itemsets, from a dict of all the frequent ones.
    rules(counts, min_confidence) → pairs (antecedent, consequent).

    seconds: how long one call may take before it is stopped. Raise it to use a debugger.
        One long call into C, such as `sum(itertools.count())`, cannot be stopped.

    >>> check("support_count", lambda baskets, itemset: sum(itemset <= b for b in baskets)).passed
    True
    """
    name = one_of("name", name, tuple(SPECS))
    if not callable(function):
        raise TypeError(
            f'Pass the function itself, not a call of it: check("{name}", my_function).'
        )
    if not (isinstance(seconds, int | float) and seconds > 0):
        raise ValueError(f"seconds must be a number above 0, not {seconds!r}.")
    spec, cases = SPECS[name], list(_cases(name))
    trial = Trial(spec, function, seconds)
    failure = trial.first_failure(cases)
    if failure is None:
        return Check(True, f"✓ {name} is right on all {len(cases)} inputs.")
    case, outcome = trial.shrunk(*failure)
    call = ", ".join(f"{key}={_shown(value)}" for key, value in spec.arguments(case).items())
    lines = [f"✗ {name}({call})"]
    if outcome.complaint:
        return Check(False, "\n".join([*lines, outcome.complaint]))
    if outcome.repeated:
        mistake = spec.duplicates
        return Check(
            False, f"{lines[0]}\ngives {outcome.repeated} more than once.\n{mistake}", mistake
        )
    right, classic = spec.right(case), trial.classic(cases)
    first = min(dict(outcome.answer.items() ^ right.items()), key=lambda key: (len(key), str(key)))
    written = (lambda a: str(*a.values())) if spec.gives_a_count else _written
    lines += [
        f"gives     {written(outcome.answer)}",
        f"should be {written(right)}",
        classic or "",
    ]
    why = None
    if spec.why is None:
        lines.append(_candidacy(first, case))
    else:
        with suppress(ValueError):  # what the function made up may be no itemset of these baskets
            why = spec.why(case, first)
    return Check(False, "\n".join(filter(None, [*lines, why.text if why else ""])), classic, why)


def _candidacy(itemset: Itemset, case: Case) -> str:
    size = len(case.baskets[0])
    if not len(itemset) == len(set(itemset)) == size + 1:
        return f"{itemset} is no candidate: one has {size + 1} different items."
    missing = [subset for subset in combinations(itemset, size) if subset not in case.baskets]
    if missing:
        return f"{itemset} is no candidate, because its subset {missing[0]} is not frequent."
    return f"{itemset} is a candidate, because all its subsets of {size} are frequent."


def _try(spec: Spec, call: Callable[[], Any], case: Case) -> Outcome:
    try:
        result = listed_out(call())
    except Exception as error:
        raised = f"Your code raised {type(error).__name__}: {error}"
        return Outcome({}, complaint="\n".join([raised, *their_lines(error)]))
    try:
        pairs = [(case.itemset if key is None else key, value) for key, value in spec.read(result)]
        times = Counter(key for key, _ in pairs)
        answer = {key: value for key, value in pairs if key}  # the empty set is no mistake
        return Outcome(answer, next((key for key in answer if times[key] > 1), None))
    except (TypeError, ValueError, IndexError):
        shown = repr(result)[:200]
        return Outcome(
            {}, complaint=f"It returned {shown}, which is not the kind of result asked for."
        )


def _cases(name: str) -> Iterator[Case]:
    rng = random.Random(name)
    books = (
        (datasets.lattice_exercise, 3),
        (datasets.closed_example, 2),
        (datasets.eight_baskets, 3),
    )
    drawn = [(tuple(make()), min_count) for make, min_count in books]
    for _ in range(RANDOM_CASES):
        baskets = (
            tuple(i for i in "abcde" if rng.random() < 0.6) for _ in range(rng.randint(2, 7))
        )
        drawn.append((tuple(filter(None, baskets)), rng.randint(1, 3)))
    for number, (rows, min_count) in enumerate(drawn):
        if SPECS[name].takes_a_level:
            rows = tuple(c for c in combinations("abcde", 1 + number % 3) if rng.random() < 0.7)
        if rows:
            itemset = tuple(item for item in "abcde" if rng.random() < 0.5) or rows[0]
            # Quarters are exact as floats, so a rule on the threshold is not lost to rounding.
            yield Case(rows, min_count, itemset, Fraction(2 + number % 3, 4))


def _smaller(case: Case, whole: bool) -> Iterator[Case]:
    """Cases with one basket, one item, or one from the count less."""
    rows = case.baskets
    for i, row in enumerate(rows):
        if len(rows) > 1:
            yield case._replace(baskets=rows[:i] + rows[i + 1 :])
            yield case._replace(
                baskets=rows[:i] + rows[i + 1 :], min_count=max(1, case.min_count - 1)
            )
        if len(row) > 1 and not whole:
            for part in combinations(row, len(row) - 1):
                yield case._replace(baskets=(*rows[:i], part, *rows[i + 1 :]))
    if len(case.itemset) > 1:
        for part in combinations(case.itemset, len(case.itemset) - 1):
            yield case._replace(itemset=part)


def _shown(value: Any) -> str:
    """Like repr, with sets in order."""
    if isinstance(value, set):
        return f"{{{', '.join(map(repr, sorted(value)))}}}"
    return f"[{', '.join(map(_shown, value))}]" if isinstance(value, list) else repr(value)


def _written(answer: Expected) -> str:
    ordered = sorted(answer.items(), key=lambda pair: (len(pair[0]), str(pair[0])))
    return ", ".join(f"{key}" + ("" if n is None else f": {n}") for key, n in ordered) or "nothing"
