"""Stopping a student's function that never returns, with no thread, process or signal.

`sys.monitoring` calls back at every turn of a loop and at every call, and the callback raises.
A debugger or a coverage tracer has another tool's id, or `sys.settrace`, and is left alone.

Nothing calls back during one long call into C, such as `sum(itertools.count())`, `10**10**10`,
`time.sleep` or `input`. That is stopped only once it has returned.
"""

import sys
import tracemalloc
from collections.abc import Callable, Iterator
from pathlib import Path
from threading import get_ident
from time import monotonic
from traceback import extract_tb
from types import CodeType
from typing import Any

from ..limits import MOST_BYTES_TAKEN, SECONDS_TO_TIDY, SECONDS_WEIGHED

TOOLS = 4, 3, 5, 2  # ids; 0 is for debuggers, and 1 for coverage
EVENTS = sys.monitoring.events.JUMP, sys.monitoring.events.PY_START, sys.monitoring.events.PY_RESUME
PACKAGE = Path(__file__).parent.parent
LAST_FRAMES = 20  # of a traceback; those of a recursion are a thousand


class RunawayError(TimeoutError):
    """A function was stopped. The message says why, and on which line."""


class _Stop(BaseException):
    """Raised inside the function, where `except Exception` lets it pass."""


class _Watch:
    """One call's allowance of time and of memory."""

    def __init__(self, seconds: float) -> None:
        self.seconds, self.thread = seconds, get_ident()
        self.stop: _Stop | None = None
        self.owns_scales = not tracemalloc.is_tracing()
        self._restart()
        self.weighed_until = monotonic() + SECONDS_WEIGHED

    def __call__(self, code: CodeType, *_: int) -> None:
        if get_ident() != self.thread or code is limited.__code__:
            return
        now = monotonic()
        if self.stop:
            if now > self.deadline:  # a bare `except` has caught it, and has to be outrun
                raise _Stop
        elif now > self.deadline:
            self._halt(f"was still running after {round(self.seconds, 1):g} s")
        elif now < self.weighed_until:
            if tracemalloc.get_traced_memory()[0] > self.most_bytes:
                self._halt(f"had filled {MOST_BYTES_TAKEN // 10**6} MB of memory")
        elif self.owns_scales:
            self.owns_scales = False
            tracemalloc.stop()

    def _restart(self) -> None:
        self.deadline, self.modules = monotonic() + self.seconds, len(sys.modules)
        self.most_bytes = tracemalloc.get_traced_memory()[0] + MOST_BYTES_TAKEN

    def _halt(self, reason: str) -> None:
        if len(sys.modules) > self.modules:  # an import is slow, and must not be left half done
            self._restart()
            return
        self.stop, self.deadline = _Stop(reason), monotonic() + SECONDS_TO_TIDY
        raise self.stop


def limited[T](work: Callable[[], T], seconds: float) -> T:
    """What `work` returns; or a RunawayError, if it takes too long or fills the memory."""
    monitoring = sys.monitoring
    tool = next((tool for tool in TOOLS if monitoring.get_tool(tool) is None), None)
    if tool is None:
        return work()
    watch = _Watch(seconds)
    monitoring.use_tool_id(tool, PACKAGE.name)
    try:
        for event in EVENTS:
            monitoring.register_callback(tool, event, watch)
        if watch.owns_scales:
            tracemalloc.start()
        monitoring.set_events(tool, sum(EVENTS))
        result = work()
    except (_Stop, Exception):
        if not watch.stop:
            raise
    finally:
        monitoring.set_events(tool, 0)
        for event in EVENTS:
            monitoring.register_callback(tool, event, None)
        monitoring.free_tool_id(tool)
        if watch.owns_scales:
            tracemalloc.stop()
    if watch.stop:  # even if the function caught that, and returned
        lines = [f"Your code {watch.stop}, so it was stopped.", *their_lines(watch.stop)]
        watch.stop.__traceback__ = None  # which holds all that the function has filled
        raise RunawayError("\n".join(lines))
    return result


def listed_out(result: Any) -> Any:
    """An iterator as a list. Unlike `list(result)`, this loop can be stopped."""
    if not isinstance(result, Iterator):
        return result
    return [each for each in result]  # noqa: C416


def their_lines(error: BaseException) -> list[str]:
    """The last few lines that an exception came through, less those of this package."""
    frames = extract_tb(error.__traceback__, limit=-LAST_FRAMES)
    theirs = (f for f in frames if not Path(f.filename).is_relative_to(PACKAGE))
    lines = (f"  in {f.name}, line {f.lineno}: {f.line}".removesuffix(": ") for f in theirs)
    return list(dict.fromkeys(lines))[-3:]
