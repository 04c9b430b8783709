"""What a topic offers the command line, the Lab, `compare`, the exercises and the tests."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from ..data.transactions import Transactions
from ..marking.task import Kind
from ..runs.run import Run
from .menu import MenuEntry

if TYPE_CHECKING:
    from .miner.run import MiningRun


class Option(NamedTuple):
    """A keyword, as a flag: leaf_size is --leaf-size. A flag has one `kind` in every topic."""

    name: str
    kind: type = str  # or bool, int or Path
    help: str = ""
    metavar: str | None = None
    words: int | None = None  # if it takes several


class Request(NamedTuple):
    """A command line, apart from the algorithm's own options. The dicts are of keywords."""

    data: str
    load: Callable[[], Transactions]
    threshold: dict[str, Any]  # for a miner
    confidence: dict[str, Any]  # for `run.rules`
    miner: Callable[..., MiningRun]

    def mined(self) -> MiningRun:
        """The frequent itemsets, for a topic that starts from them."""
        return self.miner(self.load(), **self.threshold)


class Command(NamedTuple):
    """An --algorithm of `trace`. `start` takes a Request, and the options that were set."""

    start: Callable[..., Run]
    options: Sequence[Option] = ()


class Strategy(NamedTuple):
    """A row of `compare`: a way to mine, and the steps that it would take (miner/forecast.py)."""

    name: str
    mine: Callable[..., MiningRun]
    steps: Iterable[int]


class Miner(NamedTuple):
    """A function that finds every frequent itemset, and is called as `eclat` is."""

    name: str  # as an --algorithm of `mine` and `trace`
    mine: Callable[..., MiningRun]
    strategies: Callable[[MiningRun], Iterable[Strategy]]  # given a finished run on the same data
    columns: Mapping[str, Sequence[str]]  # of `compare`, each the sum of these work counters
    curves: Sequence[str] = ()  # the columns that `growth` plots
    growth_options: Mapping[str, Any] = {}
    options: Sequence[Option] = ()
    variants: Sequence[Mapping[str, Any]] = ({},)  # sets of keywords, all with the same result

    def start(self, request: Request, **options: Any) -> MiningRun:
        """The run that a command line asks for."""
        return self.mine(request.load(), **request.threshold, **options)


@dataclass(frozen=True, kw_only=True)
class Topic:
    """All that the rest of the package knows of a topic.

    `samples` gives the property tests some runs. It takes a miner's run on random baskets, and a
    seed by which to vary the options.
    """

    samples: Callable[[MiningRun, int], Iterable[Run]]
    miner: Miner | None = None
    commands: Mapping[str, Command] = field(default_factory=dict)
    menu: Mapping[str, MenuEntry] = field(default_factory=dict)
    exercises: Mapping[str, Kind] = field(default_factory=dict)
