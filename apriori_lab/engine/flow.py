"""A level-wise run as the books draw it: tables in a chain, with a labelled arrow to each."""

from typing import NamedTuple, Protocol

from .handouts import Asked
from .text import Text

Cells = tuple[Text, ...]


class Arrow(NamedTuple):
    """What is done to get a table, in short lines above and below the arrow."""

    above: tuple[str, ...] = ()
    below: tuple[str, ...] = ()


class FlowTable(NamedTuple):
    """A row is about the itemset of its first cell, if that has one."""

    arrow: Arrow
    title: str
    columns: tuple[str, ...]
    rows: tuple[Cells, ...]
    level: int = 0  # 0 for what is given
    sentence: Text = ()
    step: int = 0  # that the sentence tells of
    sample: tuple[str, ...] = ()  # for an empty table: a row for which it has to have room
    back: int = 1  # how many tables before it is the one that it is made from
    end: bool = False  # does it say why the run stops?
    lit: frozenset[int] = frozenset()  # the rows to highlight


class Flow(NamedTuple):
    """The tables in order, and what is needed to read them, such as the key to short names."""

    tables: tuple[FlowTable, ...]
    key: str = ""


class FlowSource(Protocol):
    """What makes the flow of one run."""

    def at(self, step: int) -> Flow:
        """The flow so far."""

    def blank(self, asked: Asked) -> Flow:
        """The same for a handout, from the task alone."""
