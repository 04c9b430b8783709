"""Each library, as a function from a list of baskets and a count to its itemsets and counts."""

from collections.abc import Callable, Iterable
from contextlib import redirect_stdout
from importlib import import_module
from io import StringIO
from typing import Any

Baskets = list[list[str]]
Miner = Callable[[Baskets, int], Iterable[tuple[Iterable[str], int]]]


def ours(name: str) -> Miner:
    mine = getattr(import_module("apriori_lab"), name)
    return lambda baskets, count: mine(baskets, min_count=count).itemsets.items()


def efficient_apriori(_: str) -> Miner:
    from efficient_apriori import itemsets_from_transactions

    def mine(baskets: Baskets, count: int) -> Any:
        levels, _ = itemsets_from_transactions(baskets, (count - 0.5) / len(baskets), 99)
        return (pair for level in levels.values() for pair in level.items())

    return mine


def mlxtend_frame(name: str, baskets: Baskets, count: int) -> Any:
    import pandas
    from mlxtend import frequent_patterns
    from mlxtend.preprocessing import TransactionEncoder

    encoder = TransactionEncoder()
    table = pandas.DataFrame(encoder.fit_transform(baskets), columns=encoder.columns_)
    options = {"low_memory": True} if name == "apriori" else {}  # else it needs tens of gigabytes
    support = (count - 0.5) / len(baskets)
    return getattr(frequent_patterns, name)(table, support, use_colnames=True, **options)


def mlxtend(name: str) -> Miner:
    def mine(baskets: Baskets, count: int) -> Any:
        found = mlxtend_frame(name, baskets, count)
        return zip(found.itemsets, (round(s * len(baskets)) for s in found.support), strict=True)

    return mine


def pami(name: str) -> Miner:
    import pandas

    algorithm = getattr(import_module(f"PAMI.frequentPattern.basic.{name}"), name)

    def mine(baskets: Baskets, count: int) -> Any:
        run = algorithm(pandas.DataFrame({"Transactions": map("\t".join, baskets)}), count, "\t")
        with redirect_stdout(StringIO()):
            run.mine()
        return run.getPatterns().items()

    return mine


def pyfim(name: str) -> Miner:
    mine = getattr(import_module("fim"), name)
    return lambda baskets, count: mine(baskets, supp=-count)


LIBRARIES = {
    "ours": ours,
    "efficient-apriori": efficient_apriori,
    "mlxtend": mlxtend,
    "PAMI": pami,
    "pyfim": pyfim,
}
