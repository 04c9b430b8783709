"""Step through association analysis, one decision at a time.

>>> import apriori_lab as al
>>> run = al.apriori(al.datasets.market_basket(), min_support=0.6)
>>> run.itemsets[{"Beer", "Diapers"}]
3
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .data import datasets
from .data.asking import AmbiguousError
from .data.reading import read, read_minimums
from .data.transactions import Transactions
from .measures.catalogue import add_measure
from .mining.limits import TooLargeError
from .practice.checking import check
from .practice.exercise import exercise
from .runs import figures
from .runs.apriori import apriori
from .runs.contingency import Contingency
from .runs.cost import compare
from .runs.eclat import eclat
from .runs.evaluation import invariances, rank_tables
from .runs.fp_growth import fp_growth
from .runs.growth import growth
from .runs.hash_tree import hash_tree
from .runs.ms_apriori import ms_apriori
from .runs.plots import plot_items

if TYPE_CHECKING:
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
    "ms_apriori",
    "plot_items",
    "rank_tables",
    "read",
    "read_minimums",
]


def __getattr__(name: str) -> Any:
    """The widgets are imported when they are first used, because ipywidgets is slow to import."""
    if name not in ("Lab", "Workbench"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".widgets.{name.lower()}", __name__), name)


def __dir__() -> list[str]:
    return __all__
