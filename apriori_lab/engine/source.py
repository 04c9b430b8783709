"""The line of Python that is running, for the player to show beside the pseudocode."""

import inspect
import os
from functools import cache
from textwrap import dedent
from types import CodeType

from .steps import Line, Listing

ALGORITHM = f"{os.sep}algorithm.py"


def running_line() -> Line | None:
    """The innermost line on the call stack that is in a topic's `algorithm.py`.

    That is the line that emits an event; or, if something that the algorithm was handed emits it,
    the line that calls on that.
    """
    frame = inspect.currentframe()
    while frame is not None:
        code = frame.f_code
        if code.co_filename.endswith(ALGORITHM) and not code.co_name.startswith("<"):
            listing, first = _source(code)
            position = frame.f_lineno - first
            return Line(listing, position) if 0 <= position < len(listing.lines) else None
        frame = frame.f_back
    return None


@cache
def _source(code: CodeType) -> tuple[Listing, int]:
    """A function's lines, and the number of the first in its file.

    There are no lines if the file is gone, or if an upgrade has since put another function there.
    """
    try:
        lines, first = inspect.getsourcelines(code)
    except OSError:
        lines, first = [], 0
    heads = f"def {code.co_name}(", f"def {code.co_name}["
    if first != code.co_firstlineno or not any(line.lstrip().startswith(heads) for line in lines):
        lines = []
    numbered = {str(n): line for n, line in enumerate(dedent("".join(lines)).splitlines(), first)}
    return Listing(code.co_qualname.replace(".<locals>", ""), **numbered), first
