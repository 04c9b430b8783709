"""A large run, replayed for a few of its items."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from ..data.items import Item, Itemset
from ..data.transactions import Transactions
from ..engine.board import Board
from ..engine.steps import Step, Trace
from ..engine.text import text
from ..limits import MOST_FOCUSED

if TYPE_CHECKING:
    from ..topics.rules.run import RulesRun
    from .itemset_run import ItemsetRun
    from .run import Run


def chosen_items(db: Transactions, items: Iterable[Item]) -> Itemset:
    """The items to focus on."""
    chosen = db.known(items)
    if not 1 <= len(chosen) <= MOST_FOCUSED:
        raise ValueError(f"Focus on 1 to {MOST_FOCUSED} items, not {len(chosen)}.")
    return chosen


def closest_look(
    run: "ItemsetRun | RulesRun", items: Itemset, find: Callable[[Board], int | None]
) -> "tuple[Run, int | None]":
    """The replay that shows a decision about some items best, and the step that `find` picks.

    That is the run's own, or else its focus on the items. A focus may search in another way, and
    never make the decision: then it is the whole run's, if only in outline.
    """

    def step_in(shown: "Run") -> int | None:
        return find(shown._board) if shown._board.detailed else None

    if run.db.rank.keys() >= set(items) and (step := step_in(run)) is not None:
        return run, step
    if len(items) <= MOST_FOCUSED and (step := step_in(focus := run.focus(items))) is not None:
        return focus, step
    return run._whole, find(run._whole._board)


def qualified(trace: Trace) -> Trace:
    """The trace, with a word of caution before each sentence that the other items would change."""

    def qualify(step: Step) -> Step:
        if step.event.holds_beyond_focus():
            return step
        return replace(step, sentence=text("With only these items: ", list(step.sentence)))

    notice = "Only the chosen items are shown. The counts and the threshold are the whole run’s."
    return Trace(tuple(map(qualify, trace)), trace.finest, f"{notice} {trace.notice}".strip())
