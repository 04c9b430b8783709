"""Step through association analysis, one decision at a time.

>>> import apriori_lab as al
>>> run = al.apriori(al.datasets.market_basket(), min_support=0.6)
>>> run.itemsets[{"Beer", "Diapers"}]
3
"""

import sys
from importlib import import_module
from typing import TYPE_CHECKING, Any

if sys.platform == "emscripten":
    from .wasm import fetch_on_import

    fetch_on_import()

from . import figures
from .data import datasets
from .data.asking import AmbiguousError
from .data.reading import read, read_minimums
from .data.transactions import Transactions
from .engine.guard import TooLargeError
from .lectures import lecture
from .measures.catalogue import add_measure
from .practice.checking import check
from .runs.plots import plot_items
from .topics.apriori.run import apriori
from .topics.contingency.evaluation import invariances, rank_tables
from .topics.contingency.run import Contingency
from .topics.eclat.run import eclat
from .topics.fp_growth.run import fp_growth
from .topics.hash_tree.run import hash_tree
from .topics.ms_apriori.run import ms_apriori
from .topics.top_k.run import top_k

if TYPE_CHECKING:
    from .cost.comparison import compare
    from .cost.growth import growth
    from .practice.exercise import exercise
    from .practice.quiz import quiz
    from .widgets.lab import Lab
    from .widgets.workbench import Workbench

__all__ = [
    "AmbiguousError",
    "Contingency",
    "Lab",
    "TooLargeError",
    "Transactions",
    "Workbench",
    "add_measure",
    "apriori",
    "check",
    "compare",
    "datasets",
    "eclat",
    "exercise",
    "figures",
    "fp_growth",
    "growth",
    "hash_tree",
    "invariances",
    "lecture",
    "ms_apriori",
    "plot_items",
    "quiz",
    "rank_tables",
    "read",
    "read_minimums",
    "top_k",
]

# These are imported when they are first used: they need every topic, or ipywidgets, which is slow.
_LATE = {
    "compare": ".cost.comparison",
    "growth": ".cost.growth",
    "exercise": ".practice.exercise",
    "quiz": ".practice.quiz",
    "Lab": ".widgets.lab",
    "Workbench": ".widgets.workbench",
}


def __getattr__(name: str) -> Any:
    if name not in _LATE:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_LATE[name], __name__), name)


def __dir__() -> list[str]:
    return __all__
