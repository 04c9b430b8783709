"""The three things that a frequent itemset can be, in a picture's words and styles."""

from typing import NamedTuple

from .events import SupersetsChecked


class Verdict(NamedTuple):
    words: str
    style: str


MAXIMAL = Verdict("maximal", "maximal")
CLOSED = Verdict("closed only", "frequent")
NEITHER = Verdict("not closed", "implied")
VERDICTS = MAXIMAL, CLOSED, NEITHER


def verdict(check: SupersetsChecked) -> Verdict:
    """What a check has found."""
    return MAXIMAL if check.maximal else CLOSED if check.closed else NEITHER
