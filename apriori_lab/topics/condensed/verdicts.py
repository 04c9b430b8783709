"""The three things that a frequent itemset can be, in a picture's words and styles."""

from typing import NamedTuple

from .events import SupersetsChecked


class Standing(NamedTuple):
    words: str
    style: str


MAXIMAL = Standing("maximal", "maximal")
CLOSED = Standing("closed only", "frequent")
NEITHER = Standing("not closed", "implied")
VERDICTS = MAXIMAL, CLOSED, NEITHER


def verdict(check: SupersetsChecked) -> Standing:
    """What a check has found."""
    return MAXIMAL if check.maximal else CLOSED if check.closed else NEITHER
