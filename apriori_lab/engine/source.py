"""The line of Python that is running, for the player to show beside the pseudocode."""

import inspect
from functools import cache
from textwrap import dedent
from types import CodeType

from .steps import Line, Listing


def running_line() -> Line | None:
    """The innermost line on the call stack that is in a topic's `algorithm.py`.

    That is the line that emits an event; or, if something that the algorithm was handed emits it,
    the line that calls on that.
    """
    frame = inspect.currentframe()
    while frame is not None:
        code = frame.f_code
        if code.co_filename.endswith("algorithm.py") and not code.co_name.startswith("<"):
            listing, first = _source(code)
            return Line(listing, frame.f_lineno - first)
        frame = frame.f_back
    return None


@cache
def _source(code: CodeType) -> tuple[Listing, int]:
    """A function's lines, and the number of the first in its file."""
    lines, first = inspect.getsourcelines(code)
    numbered = {str(n): line for n, line in enumerate(dedent("".join(lines)).splitlines(), first)}
    return Listing(code.co_qualname.replace(".<locals>", ""), **numbered), first
