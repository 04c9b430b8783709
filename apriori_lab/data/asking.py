"""Asking the user where the evidence leaves a doubt, with answers that are known to work."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple

from .items import printable
from .options import ReadOptions
from .sheet import Parsed
from .spellings import merge_spellings
from .words import listed, many

type Answer = dict[str, Any]  # options of `read`
type Reader = Callable[[ReadOptions], Parsed]

MOST_OFFERED = 8  # more would not be looked at
MOST_TRIED = 24  # each try reads the whole source


class Doubt(Exception):
    """Raised by a step of reading that cannot decide. Each answer settles it, best first."""

    def __init__(self, problem: str, answers: Iterable[Answer]) -> None:
        self.problem, self.answers = problem, list(answers)


class Offer(NamedTuple):
    """Options that read the source, the same in words, and the start of what they give."""

    options: Answer
    how: str
    preview: str


class AmbiguousError(ValueError):
    """The data can be read in several ways. The message shows the first baskets under each.

    `readings` lists them, best first. Each is a dict of options, with any that you gave:
    `al.read(path, **error.readings[0])`.
    """

    def __init__(self, problem: str, offers: Sequence[Offer], call: str) -> None:
        super().__init__(problem, offers, call)
        self.problem, self.offers, self._call = problem, offers, call
        self.readings = [offer.options for offer in offers]

    def __str__(self) -> str:
        return self.spelled(self._python)

    def spelled(self, spell: Callable[[Answer], str]) -> str:
        """The message, with each reading's options as `spell` writes them."""
        choices = [f"  {spell(options)}\n      {preview}" for options, _, preview in self.offers]
        return "\n".join([f"{self.problem} Say which you mean:", *choices])

    def _python(self, options: Answer) -> str:
        arguments = ", ".join(f"{name}={value!r}" for name, value in options.items())
        return f"{self._call}, {arguments})"


def read_or_ask(reader: Reader, given: Mapping[str, Any], call: str, source: str = "") -> Parsed:
    """Read with the options given. On a doubt, try each answer, and offer those that work.

    `call` is the start of the Python to suggest, and `source` goes before any message.
    """
    try:
        return _read(reader, given)
    except Doubt as raised:
        doubt = raised
    except ValueError as error:
        raise ValueError(f"{source}{error}") from None
    offers: dict[int, Offer] = {}  # by their baskets, since two answers may come to the same
    errors = []
    for options, outcome in _outcomes(reader, given, doubt):
        if isinstance(outcome, ValueError):
            errors.append(outcome)
            continue
        baskets = hash(tuple(frozenset(basket) - {""} for basket in outcome.baskets))
        if not offers:
            best = outcome
        offers.setdefault(baskets, Offer(options, " ".join(outcome.notes), _preview(outcome)))
        if len(offers) == MOST_OFFERED:
            break
    if not offers:
        raise ValueError(f"{source}{errors[0] if errors else doubt.problem}")
    if len(offers) == 1 and not errors and len(doubt.answers) > 1:
        return best
    raise AmbiguousError(source + doubt.problem, list(offers.values()), call)


def _read(reader: Reader, given: Mapping[str, Any]) -> Parsed:
    options = ReadOptions(**given)
    parsed = reader(options)
    return parsed if options.exact else merge_spellings(parsed)


def _outcomes(
    reader: Reader, given: Mapping[str, Any], doubt: Doubt
) -> Iterator[tuple[Answer, Parsed | ValueError]]:
    """What comes of each answer. One that meets another doubt goes on to that one's answers."""
    answers = {repr(answer): answer for answer in doubt.answers}
    waiting = [{**given, **answer} for answer in answers.values()]
    for _ in range(MOST_TRIED):
        if not waiting:
            return
        options = waiting.pop(0)
        try:
            yield options, _read(reader, options)
        except Doubt as further:
            deeper = [options | answer for answer in further.answers]
            waiting = deeper[:3] + waiting + deeper[3:]
        except ValueError as error:
            yield options, error


def _preview(parsed: Parsed) -> str:
    items = set(chain.from_iterable(parsed.baskets)) - {""}
    first = [
        "{"
        + listed([printable(item)[:40] for item in dict.fromkeys(basket) if item != ""], 4)
        + "}"
        for basket in parsed.baskets[:3]
    ]
    if len(parsed.baskets) > len(first):
        first.append("…")
    return f"{many(len(parsed.baskets), 'basket')}, {many(len(items), 'item')}: {' '.join(first)}"
