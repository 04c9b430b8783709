"""Why a piece of an answer is right or wrong. A task binds all arguments but the last.

They are plain functions, and not closures, so that an exercise can be pickled.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache

from ..data.items import Itemset
from ..engine.events import Event
from ..engine.recording import record
from ..engine.steps import Step
from ..runs.itemset_run import ItemsetRun
from ..runs.run import Run
from ..runs.why import Why
from .parts import Moment, Reason


def fixed_reason(text: str, _: object) -> Reason:
    """One reason for any mistake, with the run's last step."""
    return Reason(text, lambda: Moment(-1))


def ending_reason(run: Run, _: object) -> Reason:
    """The run's last word."""
    return fixed_reason(every_step(run)[-1].text, None)


def fate_reason(run: ItemsetRun, itemset: Itemset) -> Reason:
    """What became of an itemset."""
    return because(run.why(itemset))


def because(why: Why) -> Reason:
    return Reason(why.text, lambda: Moment(why.step, why.run))


def told(run: Run, wanted: Callable[[Event], bool]) -> Reason:
    """The sentence of the last step whose event is the one wanted."""
    return Reason(every_step(run)[_last(run, wanted)].text, at_event(run, wanted))


def at_event(run: Run, wanted: Callable[[Event], bool]) -> Callable[[], Moment]:
    """The moment of the last such event."""
    return lambda: Moment(step_shown(run, every_step(run), _last(run, wanted)))


def _last(run: Run, wanted: Callable[[Event], bool]) -> int:
    return max(i for i, step in enumerate(every_step(run)) if wanted(step.event))


@lru_cache(maxsize=2)  # a form asks for hundreds of reasons from one run
def every_step(run: Run) -> Sequence[Step]:
    """A run in full, with nothing drawn, even if its replay is only an outline."""
    events = record(run._mine, details=True).events
    return list(map(run._narrator().tell, events))


def step_shown(run: Run, steps: Sequence[Step], index: int) -> int | None:
    """Where one of `every_step` is in the replay. An outline has no place for it."""
    if not run._board.detailed:
        return None
    return sum(step.size <= run.trace.finest for step in steps[: index + 1]) - 1
