"""Step through association analysis, one decision at a time.

>>> import apriori_lab as al
>>> run = al.apriori(al.datasets.market_basket(), min_support=0.6)
>>> run.itemsets[{"Beer", "Diapers"}]
3
"""

from .data import datasets
from .data.reading import read
from .data.transactions import Transactions
from .mining.limits import TooLargeError
from .runs.apriori import apriori
from .runs.fp_growth import fp_growth
from .runs.hash_tree import hash_tree

__all__ = ["TooLargeError", "Transactions", "apriori", "datasets", "fp_growth", "hash_tree", "read"]
