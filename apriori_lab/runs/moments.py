"""Finding a step by what happens in it, so that a script survives a change in step numbers."""

from collections.abc import Iterable
from operator import index
from typing import Any

from ..engine.board import Board
from ..engine.events import Event

MEANINGS = "level", "phase", "transaction", "suffix", "prefix", "itemset"
_SYNONYMS = {"join": "generate", "scan": "first scan", "hash_tree": "build the hash tree"}


def find_step(board: Board, step: int | None = None, **meaning: Any) -> int:
    """See `Run.step`."""
    trace, last = board.trace, len(board.trace) - 1
    meaning = {name: value for name, value in meaning.items() if value is not None}
    if unknown := [name for name in meaning if name not in MEANINGS]:
        raise TypeError(f"A moment is chosen by {', '.join(MEANINGS)}, not by {unknown[0]}=.")
    if not meaning:
        if step is not None and not -last - 1 <= index(step) <= last:
            raise ValueError(f"There is no step {step}: this run has steps 0 to {last}.")
        return last if step is None else step % (last + 1)
    if step is not None:
        raise ValueError(f"Give a step number or {next(iter(meaning))}=, not both.")
    steps: Iterable[int] = range(last + 1)
    if "transaction" in meaning and trace[0].place.crumbs[0] == "level 1":
        meaning.setdefault("level", 1)
    for name, value in meaning.items():
        steps = _matching(board, steps, name, value)
    if not steps:
        wanted = " and ".join(f"{name}={value!r}" for name, value in meaning.items())
        phases = dict.fromkeys(crumb for told in trace for crumb in told.place.crumbs)
        named = [crumb for crumb in phases if not crumb.startswith(("basket ", "{"))][:14]
        raise ValueError(
            f"This run has no step with {wanted}. It has {', '.join(named)}. {trace.notice}".strip()
        )
    return max(steps)


def first_step(board: Board, kind: type[Event], **fields: object) -> int | None:
    """The first step whose event is of this kind and has these values."""
    for step, event in enumerate(board.events):
        if isinstance(event, kind) and all(vars(event)[name] == fields[name] for name in fields):
            return step
    return None


def _matching(board: Board, steps: Iterable[int], name: str, value: Any) -> list[int]:
    naming, trace = board.naming, board.trace
    if name in ("level", "phase"):
        crumbs = {f"level {value}", f"size {value}", f"{value}-itemsets"}
        if name == "phase":
            crumbs = {_SYNONYMS.get(value, str(value).replace("_", " "))}
        ending = [len(trace) - 1] * (name == "level")  # the run's last word is not a level's
        return [i for i in steps if crumbs & set(trace[i].place.crumbs) and i not in ending]
    if name == "transaction":
        tid = naming.tid(value)
        return [
            i
            for i in steps
            if f"basket {tid}" in trace[i].place.crumbs
            or (hasattr(trace[i].event, "tid") and naming.tid(vars(trace[i].event)["tid"]) == tid)
        ]
    itemset = naming.db.known(value)
    if name == "itemset":
        own = [i for i in steps if naming.basket(itemset) in trace[i].place.crumbs]
        return own or [i for i in steps if i == board.decided.get(itemset)]
    # A suffix or a prefix is written in the algorithm's own order of items.
    parts = (getattr(trace[i].event, name, None) for i in steps)
    orders = (getattr(part, "itemset", part) for part in parts)
    order = next((o for o in orders if isinstance(o, tuple) and set(o) == set(itemset)), None)
    crumb = order and f"{name} {naming.basket(order)}"
    own = [
        i for i in steps if [c for c in trace[i].place.crumbs if c.startswith(name)][-1:] == [crumb]
    ]
    growing = [i for i in own if not trace[i].event.afterword]
    return growing or own
