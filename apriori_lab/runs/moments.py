"""Finding a step by what happens in it, so that a script survives a change in step numbers."""

from collections.abc import Iterable
from operator import index
from typing import Any

from ..data.items import Tid
from ..engine.board import Board
from ..engine.events import AboutBasket, Event
from ..engine.steps import Place, Step, Trace

MEANINGS = "level", "phase", "transaction", "suffix", "prefix", "itemset"
_SYNONYMS = {"join": "generate", "scan": "first scan", "hash_tree": "build the hash tree"}


def find_step(board: Board, step: int | None = None, **meaning: Any) -> int:
    """See `Run.step`."""
    trace, last = board.trace, len(board.trace) - 1
    meaning = {name: value for name, value in meaning.items() if value is not None}
    if unknown := [name for name in meaning if name not in MEANINGS]:
        raise TypeError(f"A moment is chosen by {', '.join(MEANINGS)}, not by {unknown[0]}=.")
    if not meaning:
        return last if step is None else numbered_step(trace, step)
    if step is not None:
        raise ValueError(f"Give a step number or {next(iter(meaning))}=, not both.")
    steps: Iterable[int] = range(last + 1)
    if "transaction" in meaning and trace[0].place.level == 1:
        meaning.setdefault("level", 1)
    for name, value in meaning.items():
        steps = _matching(board, steps, name, value)
    if not steps:
        wanted = " and ".join(f"{name}={value!r}" for name, value in meaning.items())
        named = list(dict.fromkeys(crumb for told in trace for crumb in _phases(told.place)))[:14]
        raise ValueError(
            f"This run has no step with {wanted}. It has {', '.join(named)}. {trace.notice}".strip()
        )
    return max(steps)


def numbered_step(trace: Trace, step: int) -> int:
    """A step's number from 0, if it was counted from the end."""
    if not -len(trace) <= index(step) < len(trace):
        raise ValueError(f"There is no step {step}: this run has steps 0 to {len(trace) - 1}.")
    return step % len(trace)


def first_step(board: Board, kind: type[Event], **fields: object) -> int | None:
    """The first step whose event is of this kind and has these values."""
    for step, event in enumerate(board.events):
        if isinstance(event, kind) and all(vars(event)[name] == fields[name] for name in fields):
            return step
    return None


def _matching(board: Board, steps: Iterable[int], name: str, value: Any) -> list[int]:
    naming, trace = board.naming, board.trace
    places = {i: trace[i].place for i in steps}
    if name == "level":
        places.pop(len(trace) - 1, None)  # the run's last word is not a level's
        return [i for i, place in places.items() if str(place.level) == str(value)]
    if name == "phase":
        word = _SYNONYMS.get(value, str(value).replace("_", " "))
        return [i for i, place in places.items() if word in place.crumbs]
    if name == "transaction":
        tids = {i: _tid(trace[i]) for i in places}
        wanted = naming.tid(value)
        return [i for i, tid in tids.items() if tid is not None and naming.tid(tid) == wanted]
    itemset = naming.db.known(value)
    if name == "itemset":
        own = [i for i, place in places.items() if place.itemset and place.itemset == itemset]
        return own or [i for i in places if i == board.decided.get(itemset)]
    # A suffix or a prefix is written in the algorithm's own order of items.
    parts = {i: place.prefix if name == "prefix" else place.suffix for i, place in places.items()}
    own = [i for i, part in parts.items() if part and set(part) == set(itemset)]
    growing = [i for i in own if not trace[i].event.afterword]
    return growing or own


def _tid(step: Step) -> Tid | None:
    """The id of the basket whose turn it is."""
    return step.event.tid if isinstance(step.event, AboutBasket) else step.place.tid


def _phases(place: Place) -> tuple[str, ...]:
    """The breadcrumbs, less a last one that names a single basket or itemset."""
    return place.crumbs[:-1] if place.tid is not None or place.itemset else place.crumbs
